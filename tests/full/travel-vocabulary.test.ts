import { join } from "node:path";
import { expect, test } from "vitest";
import { author } from "../../pipeline/author/index.js";
import { domainNamed } from "../../pipeline/domains.js";
import { withWorkspace } from "../../store/workspace.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { travelStatement, voiceOf } from "../../templates/travel/statement.js";
import { checkWording } from "../../wording/check.js";
import { passesOf } from "../agents/built-in.js";
import { drawnTasks } from "../sandbox/drawn.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { expectSoundExport } from "../travel/tasks.js";
import { wordingsOf } from "../wording/variants.js";

const TASKS = 3;
const KINDS = [
  "visit_at_time",
  "meal_at_time",
  "back_at_hotel_by",
  "every_meal_price_cap",
  "every_meal_min_rating",
  "every_meal_tag",
  "avoid_attraction_type",
  "hotel_near_place",
  "hotel_cheapest_near_place",
  "train_arrival_time_range",
];

/** The rule check's problems with each way to say each constraint, put among the plain statements of the others. */
function wordingProblems({ problem, language }) {
  const wishes = travelStatement.wishes(problem, language);
  return problem.constraints.flatMap(({ kind, params }, at) => {
    const template = TRAVEL_KINDS.find((it) => it.kind === kind);
    return (template.published ? [] : wordingsOf(template, params, voiceOf(problem, language))).flatMap((said) => {
      const text = wishes.map(({ constraint, sentence }) => (constraint === at ? said : sentence)).join(" ");
      return checkWording({ text, language, wishes, secrets: [] }).problems.map(({ message }) => `${message} ${said}`);
    });
  });
}

async function expectSoundAndPlayable(drawn) {
  expectSoundExport(
    scratchFolder(),
    drawn.map(({ task }) => task),
  );
  expect(drawn.flatMap(({ cases }) => cases.flatMap(wordingProblems))).toEqual([]);
  expect((await passesOf("careful", drawn)).passed).toBe(drawn.length);
}

test.each(KINDS)(
  "%s gives unique tasks, worded faithfully, that the careful agent solves through the tools",
  async (kind) => {
    const drawn = await drawnTasks("travel", TASKS, { kinds: [kind] });
    expect(drawn.every(({ task }) => task.facets.kinds.includes(kind))).toBe(true);
    await expectSoundAndPlayable(drawn);
  },
);

test("so does the example that has many of them at once", async () => {
  const workspace = scratchFolder();
  const [{ tasks }] = (await author({ specs: [join(ROOT, "examples/specs/business-trip.yaml")], workspace })).specs;
  const stored = await withWorkspace(workspace, {}, (store) => tasks.map(({ id }) => store.task(id)));
  expect(stored).toHaveLength(2);
  await expectSoundAndPlayable(stored.map((task) => ({ task, cases: domainNamed("travel").cases(task) })));
});
