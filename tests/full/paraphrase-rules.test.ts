import { beforeAll, describe, expect, it } from "vitest";
import { DOMAINS, domainNamed } from "../../pipeline/domains.js";
import { generate } from "../../pipeline/generate.js";
import { subjectOf } from "../../pipeline/read-back/checker.js";
import { withWorkspace } from "../../store/workspace.js";
import { checkWording } from "../../wording/check.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared, publishedTasks } from "../support/shared.js";
import { editedTexts, tally } from "../wording/corruptions.js";
import { faultsOf, REWORDINGS, rewordingsOf, tasksIn } from "../wording/fixtures.js";

// These print the figures of docs/wording.md.
const isRejected = (question) => checkWording(question).problems.length > 0;

const IDIOMATIC = ["idiomatic-trips.yaml", "idiomatic-carts.yaml"].map(tasksIn).flatMap(rewordingsOf);
const heldOut = tasksIn("held-out.yaml");
const SETS = { "Tuned on": [...REWORDINGS, ...IDIOMATIC], "Held out": rewordingsOf(heldOut) };

function expectCaught(title, sorts) {
  const shares = Object.entries(sorts)
    .filter(([, { all }]) => all > 0)
    .map(([sort, { all, missed }]) => `${sort} ${all - missed.length}/${all}`);
  console.log(`${title}: ${shares.join(", ")}`);
  expect(sorts.change.missed.length / sorts.change.all).toBeLessThan(0.1);
  expect(sorts.flip.missed.length / sorts.flip.all).toBeLessThan(0.15);
}

describe("the rule check, measured", () => {
  it.each([
    ["Tuned on", 0.95],
    ["Held out", 0.95],
  ])("accepts free rewordings: %s", (title, share) => {
    const accepted = SETS[title].filter((it) => !isRejected(it));
    const doubted = accepted.filter((it) => checkWording(it).doubts.length > 0);
    console.log(`${title}: ${accepted.length}/${SETS[title].length}, ${doubted.length} with doubts`);
    expect(accepted.length / SETS[title].length).toBeGreaterThanOrEqual(share);
  });

  it("rejects edited rewordings", () => {
    // An edit of a text that was rejected anyway would prove nothing.
    const accepted = SETS["Held out"].filter((it) => !isRejected(it));
    expectCaught("Held out, edited", tally(accepted, editedTexts, isRejected));
  });

  it("accepts the questions of generated tasks of every kind", async () => {
    const workspace = scratchFolder();
    for (const { name } of DOMAINS) await generate({ domain: name, count: 9, kinds: ["all"], workspace, workers: 1 });
    const questions = await withWorkspace(workspace, {}, (store) =>
      store.list().flatMap(({ id, languages }) => {
        const task = store.task(id);
        return languages.map((language) => ({ ...subjectOf(task, language), text: task.wording[language].text }));
      }),
    );
    expect(questions.flatMap((it) => faultsOf(it).map(({ message }) => `${message} In: ${it.text}`))).toEqual([]);
  });
});

describeWithShared("the rule check on DeepPlanning's own questions", () => {
  let cases = [];
  beforeAll(() => {
    cases = DOMAINS.flatMap(({ layout }) => layout.find(publishedTasks()).map((location) => layout.read(location)));
  });

  it.each([
    ["shopping", "en", 0.9],
    ["travel", "zh", 0.9],
  ])("accepts most of %s in %s", (domain, language, share) => {
    const questions = cases
      .filter((it) => it.domain === domain && it.language === language)
      .map(({ problem, question }) => {
        // Our house rules, such as one hotel throughout, are not theirs.
        const wishes = domainNamed(domain)
          .statement.wishes(problem, language)
          .filter(
            ({ constraint, literals }) => constraint !== undefined || literals.some(({ type }) => type !== "sense"),
          );
        return { text: question, language, wishes, secrets: [] };
      });
    const accepted = questions.filter((it) => !isRejected(it)).length;
    console.log(`Published ${domain} (${language}): ${accepted}/${questions.length}`);
    expect(accepted / questions.length).toBeGreaterThan(share);
  });
});
