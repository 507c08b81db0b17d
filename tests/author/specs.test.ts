import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { readSpecDocuments } from "../../input/spec/document.js";
import { specJsonSchema } from "../../input/spec/json-schema.js";
import { readSpec } from "../../input/spec/read.js";
import { author } from "../../pipeline/author/index.js";
import { DOMAINS } from "../../pipeline/domains.js";
import { verify } from "../../pipeline/verify.js";
import { withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

const EXAMPLES = ["weekend-trip", "hiking-cart"].map((name) => join(ROOT, `examples/specs/${name}.yaml`));

function saved(content) {
  const file = join(scratchFolder(), "spec.yaml");
  writeFileSync(file, content);
  return file;
}

const specIn = (content) => readSpec(readSpecDocuments(saved(content))[0], DOMAINS).spec;
const authored = async (content, workspace = scratchFolder()) =>
  (await author({ specs: [saved(content)], workspace })).specs[0];

describe("reading a spec", () => {
  const clean = `domain: travel
skeleton: { depart_date: 2027-05-03, people: 2 }
constraints:
  budget_constraint: { max_budget: 3000 }
  nothing_before: { time: "09:00" }
`;

  it.each([
    ["Windows text", Buffer.from(`\uFEFF${clean.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["a month by name", clean.replace("2027-05-03", "3rd May 2027")],
    ["JSON with tabs", JSON.stringify(parse(clean), null, "\t")],
    [
      "other spellings",
      'Domain: Travel\nSkeleton: {Depart Date: 2027/5/3, people: "2"}\nconstraints:\n- Budget-Constraint: ¥3,000\n- {kind: nothing_before, time: 9am}',
    ],
  ])("as %s gives the same", (_, content) => {
    expect(specIn(content)).toEqual(specIn(clean));
    expect(specIn(clean).constraints[0]).toEqual({ kind: "budget_constraint", params: { max_budget: 3000 } });
  });

  it.each([
    [clean.replace("2027-05-03", "03/05/2027"), /line 2: "depart_date" must be a date/],
    [clean.replace("3000 }", '"3.000,50" }'), /line 4: "max_budget" must be an amount/],
    [clean.replace("budget_constraint", "budget_constrant"), /line 4: .*nearest is "budget_constraint"/],
    [clean.replace("skeleton", "skelton"), /line 2: .*nearest is "skeleton"/],
    [clean.replace("  nothing", "\tnothing"), /line 5: /],
    [`${clean}domain: shopping`, /line 6: .*given twice/],
    ["# nothing yet", /no spec in this file/],
    [`${clean}#${"x".repeat(2 ** 20)}`, /the limit is 1 MB/],
  ])("refuses mistake %# by its line and cause", (content, message) => {
    expect(() => specIn(content)).toThrow(message);
  });

  it("reads a comparison in words or signs, and refuses a number alone", () => {
    const cart = (item) => specIn(`domain: shopping\nitems: [{${item}}]`).constraints;
    expect(cart('rating: at least 4.5, stock: ">10", price: "under ¥1,500"')).toEqual(
      cart(
        "rating: {operator: at_least, value: 4.5}, stock: {operator: greater_than, value: 10}, price: {operator: less_than, value: 1500}",
      ),
    );
    expect(cart("delivery_days: within 3 days")[0].params).toEqual({ operator: "at_most", value: 3 });
    expect(() => cart("rating: 4.5")).toThrow(/rating needs a comparison. Write `at least 4.5`/);
  });

  it("reads a comparison after its figure, and hints in the author's own figures", () => {
    const cart = (item) => specIn(`domain: shopping\nitems: [{${item}}]`).constraints;
    expect(cart("total_reviews: 100+, price: $80 or less")).toEqual(
      cart("total_reviews: at least 100, price: at most 80"),
    );
    expect(() => cart("price: 100-200")).toThrow(/`price: at least 100` or `price: at most 200`/);
    expect(() => cart("price: about 300")).toThrow(/`at least 300`/);
  });

  it("lists the known fields beside an unknown one", () => {
    expect(() => specIn("domain: travel\nskeleton: {from: Beijing}")).toThrow(/Known here: .*origin/);
  });

  it("takes only a hotel's name as the wanted hotel", async () => {
    await expect(
      authored("domain: travel\nskeleton: {destination: Hangzhou}\nkey: {hotel: Orange Hotel}"),
    ).rejects.toThrow(/no hotel called "Orange Hotel". Give the whole name, such as "Orange Hotel /);
  });

  it("is helped by a JSON Schema that takes the examples and refuses a misspelt kind", () => {
    const isValid = new Ajv({ strict: false }).compile(specJsonSchema(DOMAINS));
    const texts = [
      ...EXAMPLES.map((file) => readFileSync(file, "utf8")),
      clean,
      clean.replace("nothing_before", "nothing_befor"),
    ];
    expect(texts.map((text) => isValid(parse(text)))).toEqual([true, true, true, false]);
  });
});

describe("author", () => {
  it("makes the examples into unique tasks, once, with variations in one lineage", async () => {
    const workspace = scratchFolder();
    const [trips, [cart]] = (await author({ specs: EXAMPLES, workspace })).specs.map(({ tasks }) => tasks);
    expect((await verify({ workspace })).summary.unique).toBe(4);
    expect((await author({ specs: EXAMPLES, workspace })).specs[0].tasks.map(({ added }) => added)).toEqual([
      false,
      false,
      false,
    ]);
    await withWorkspace(workspace, {}, (store) => {
      expect(new Set(trips.map(({ id }) => store.summary(id).lineage)).size).toBe(1);
      expect(store.task(trips[0].id).problem.trip).toMatchObject({
        origin: "Shanghai",
        destination: "Nanjing",
        days: 3,
        people: 2,
      });
      expect(store.task(cart.id).wording.en).toEqual({
        text: parse(readFileSync(EXAMPLES[1], "utf8")).question,
        source: "person",
      });
    });
  });

  it("stores no task whose question says something else, unless overridden, and then flags it", async () => {
    const wrong = readFileSync(EXAMPLES[1], "utf8").replace("at least 4.3", "at least 4.5");
    const workspace = scratchFolder();
    expect(await authored(wrong, workspace)).toMatchObject({
      tasks: [],
      failures: [{ failed: expect.stringContaining("question") }],
    });
    const { tasks } = await authored(`${wrong}\nquestion_override: I know better`, workspace);
    expect(await withWorkspace(workspace, {}, (store) => store.summary(tasks[0].id).flag)).toContain("I know better");
  });

  it("gives a misspelt name its line and the nearest match", async () => {
    await expect(authored("domain: travel\nskeleton:\n  destination: Chengdoo")).rejects.toThrow(/line 3: .*"Chengdu"/);
  });

  it("names just the lines that conflict, and a way out", async () => {
    const { failures } = await authored(`domain: shopping
skeleton:
  gender: Female
items:
  - - name: Jacket
    - rating: { operator: at_least, value: 4.6 }
    - color: Black
    - rating: { operator: less_than, value: 4.2 }
`);
    expect(failures[0].conflict.map(({ line }) => line)).toEqual([6, 8]);
    expect(failures[0].wayOut).toBeTruthy();
  });
});

it.each([
  [
    "unknown keys",
    Array.from({ length: 20_000 }, (_, index) => `k${index}: 1`).join("\n"),
    /line 1: this has 20001 entries/,
  ],
  ["an alias inside itself", "constraints: &a [*a]", /line 2: \*a stands inside/],
  ["deep lists", `constraints: ${"[".repeat(200)}${"]".repeat(200)}`, /line 2: this is nested over 20 deep/],
  ["a repeated key", "seed: 1\nseed: 2", /line 3: "seed" is given twice/],
])("a spec with %s is refused by its cause", (_, text, message) => {
  expect(() => specIn(`domain: travel\n${text}`)).toThrow(message);
});
