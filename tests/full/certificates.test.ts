import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { range } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { DOMAINS } from "../../pipeline/domains.js";
import { notAll, ProgramBuilder, termsOf } from "../../solver/builder.js";
import { certify } from "../../solver/certificate/certify.js";
import { findOptimum } from "../../solver/exact.js";
import { loadSolving } from "../../solver/load.js";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { ofKey, veripb } from "../support/veripb.js";

function read(folder, name) {
  const [opb, pbp] = ["opb", "pbp"].map((ending) => readFileSync(join(folder, `${name}.${ending}`), "utf8"));
  return { opb, pbp };
}

/**
 * Gives one of the key's records a twin, which does all that it does at the same price. The rows keep their numbers, so
 * the proof still reads. Undefined if the key has no choice to make.
 */
function withRival({ opb, pbp }) {
  const chosen = /^@not_key_cut.*? -1 (x\d+) /m.exec(opb)?.[1];
  if (!chosen) return undefined;
  const term = new RegExp(`([+-]\\d+) ${chosen} `);
  const twinned = opb.replace(/^@(?!not_key_cut).*$/gm, (row) => row.replace(term, "$&$1 twin "));
  const solution = ofKey({ opb, pbp }).pbp.replace(` ${chosen} `, ` ~${chosen} twin `);
  return { opb: twinned, pbp, solution };
}

async function generated(domain, count, cwd, ...more) {
  const made = await planforge(
    ["generate", domain, "--count", count, "--seed", "certificates", "--workers", 1, ...more],
    { cwd },
  );
  expect(made.code, made.stderr).toBe(0);
}

it.each([
  ...DOMAINS.map(({ name }) => [name, 20, []]),
  ["meals", 4, ["--plugin", join(ROOT, "examples/plugins/meals.ts")]],
])("VeriPB accepts certificates of %s, and none with a rival", async (domain, count, plugin) => {
  const cwd = scratchFolder();
  await generated(domain, count, cwd, ...plugin);
  const { code, json } = await planforge(["verify", "--certificates", "out", "--workers", 1, "--json", ...plugin], {
    cwd,
  });
  expect([code, json.tasks.length]).toEqual([0, count]);
  let rivals = 0;
  for (const { certificate: name } of json.tasks) {
    const certificate = read(join(cwd, "out"), name);
    expect(veripb(cwd, certificate), name).toBe("UNSATISFIABLE");
    expect(veripb(cwd, ofKey(certificate)), name).toBe("SATISFIABLE");
    expect(certificate.opb).not.toContain("(not named)");
    const rivalled = withRival(certificate);
    if (!rivalled) continue;
    rivals++;
    expect(veripb(cwd, { opb: rivalled.opb, pbp: rivalled.solution }), name).toBe("SATISFIABLE");
    expect(veripb(cwd, rivalled), name).toMatch(/^rejected.*reverse unit propagation/s);
  }
  expect(rivals).toBeGreaterThan(count / 2);
});

it.each(["deepplanning", "huggingface"])("a %s export ships certificates under verify's names", async (format) => {
  const cwd = scratchFolder();
  await generated("travel", 2, cwd);
  const args = [
    "export",
    "--out",
    "set",
    "--format",
    format,
    "--include-unreviewed",
    "--split",
    "test=1",
    "--certificates",
  ];
  expect((await planforge([...args, "--json"], { cwd })).json.exported).toBe(2);
  const { json } = await planforge(["verify", "set", "--certificates", "out", "--json"], { cwd });
  const names = json.tasks.map(({ certificate }) => certificate);
  const shipped = join(cwd, "set/certificates");
  expect(readdirSync(shipped).sort()).toEqual(names.flatMap((name) => [`${name}.opb`, `${name}.pbp`]).sort());
  for (const name of names) expect(veripb(cwd, read(shipped, name))).toBe("UNSATISFIABLE");

  const sealed = await planforge([...args, "--sealed"], { cwd });
  expect(sealed).toMatchObject({ code: 2, stderr: expect.stringContaining("holds its task's key") });
  expect((await planforge([...args.slice(0, -1), "--sealed"], { cwd })).code).toBe(0);
  expect(readdirSync(join(cwd, "set"))).not.toContain("certificates");
});

it("replaces earlier certificates, and nothing else", async () => {
  const cwd = scratchFolder();
  await generated("shopping", 1, cwd);
  const into = (folder) => planforge(["verify", "--certificates", folder], { cwd });
  expect((await into("out")).stdout).toContain("Wrote 1 certificate to out");
  writeFileSync(join(cwd, "out/notes.txt"), "mine");
  expect((await into("out")).code).toBe(0);
  expect(readFileSync(join(cwd, "out/notes.txt"), "utf8")).toBe("mine");
  expect(await into(".")).toMatchObject({ code: 2, stderr: expect.stringContaining("left as it is") });
});

/** One of each group under limits that pull against the cost, so that the search must branch. Names are awkward. */
function tradeOffs(random) {
  const awkward = ["a\n@not_key_cut9 >= 1 ;", "b\r+1 x1 >= 2 ;", "酒店\u2028\0\ud800 ; * %"];
  const builder = new ProgramBuilder();
  const groups = range(random.integer(8, 16)).map(() => range(5).map(() => builder.variable(random.pick(awkward))));
  const scale = random.pick([100, 10_000, 1e9]);
  const draw = () => groups.flat().map((variable) => [random.integer(0, 99) * scale + random.integer(-9, 9), variable]);
  builder.about(random.pick(awkward));
  for (const group of groups) builder.exactly(termsOf(group), 1);
  for (const _ of range(3))
    builder.row({ terms: draw(), min: 49 * scale * groups.length, max: 51 * scale * groups.length });
  builder.variable("in no row");
  builder.row({ terms: [], min: 0 });
  return { program: builder.minimize(draw()), choices: groups.flat() };
}

it("VeriPB accepts the proofs of deep searches, whatever the names hold", async () => {
  const [folder, solving] = [scratchFolder(), await loadSolving()];
  let branches = 0;
  for (const run of range(15)) {
    const { program, choices } = tradeOffs(new Random("trade-offs", run));
    const { solution } = findOptimum(program, solving);
    const certificate = certify(
      "a\n>= 1 ;",
      { program, cutOff: [notAll(choices.filter((one) => solution[one]))] },
      solving,
    );
    expect(certificate.failed, `run ${run}`).toBeUndefined();
    expect(veripb(folder, certificate), `run ${run}`).toBe("UNSATISFIABLE");
    expect(veripb(folder, ofKey(certificate)), `run ${run}`).toBe("SATISFIABLE");
    branches += certificate.pbp.match(/^rup /gm).length;
  }
  expect(branches).toBeGreaterThan(200);
});
