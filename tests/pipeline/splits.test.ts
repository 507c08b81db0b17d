import { join } from "node:path";
import { expect, it } from "vitest";
import { range } from "../../model/collections.js";
import { Overlap, runsOf } from "../../model/overlap.js";
import { harnessGuide } from "../../output/harness.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { recordFor } from "../../pipeline/task.js";
import { withWorkspace } from "../../store/workspace.js";
import { storedWorkspace } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";

const exported = (workspace, holdOut) =>
  exportTasks({
    workspace,
    out: join(scratchFolder(), "out"),
    format: "huggingface",
    includeUnreviewed: true,
    split: { train: 1, test: 0 },
    holdOut,
  });

it.each([
  ["a cart's last item", "belt", 1],
  ["a kind that both trips have", "hotel_cheapest_brand", 2],
])("%s can be held out", async (_, topic, test) => {
  expect((await exported(storedWorkspace(scratchFolder()), [topic])).splits).toEqual({ train: 3 - test, test });
});

it("an export measures what its test tasks share with training, and warns of much", async () => {
  const workspace = storedWorkspace(scratchFolder());
  expect(await exported(workspace, ["Guiyang"])).toMatchObject({
    shared: [{ domain: "travel", keyRecords: 0 }],
    warnings: [],
  });

  await withWorkspace(workspace, {}, (store) => {
    const task = store.task(store.list({ search: "Guiyang" })[0].id);
    const problem = { ...task.problem, trip: { ...task.problem.trip, people: task.problem.trip.people + 1 } };
    store.add([recordFor({ ...task, id: "0".repeat(16), problem, facets: { ...task.facets, theme: "Elsewhere" } })]);
  });
  const { shared, warnings } = await exported(workspace, ["Guiyang"]);
  expect(shared).toEqual([{ split: "test", domain: "travel", tasks: 1, keyRecords: 1, wishes: 1, wording: 1 }]);
  expect(warnings).toEqual([
    expect.stringContaining("100% of the key records"),
    expect.stringContaining("100% of the runs"),
  ]);
});

it("overlap counts runs of eight words, whatever their case and punctuation", () => {
  const overlap = new Overlap([runsOf("One two three four, five six seven eight nine ten eleven.", "en")]);
  overlap.train(runsOf("Zero: ONE two three four five six seven eight!", "en"));
  expect(overlap.share).toBe(0.25);
  expect(runsOf("我们三个人想从北京去上海玩", "zh")).toHaveLength(2);
});

it("the harness guide has the export's own values, and warns only where they are not the harness's", () => {
  const trips = (language, count) => range(count).map((id) => `travel/${language}/${id}`);
  const carts = [1, 2, 3].map((level) => `shopping/level${level}/1`);
  expect(harnessGuide([...carts, ...trips("en", 120), ...trips("zh", 120)], "").warnings).toEqual([]);

  const { text, warnings } = harnessGuide(trips("en", 121), "test");
  expect(text).toMatch(/DOMAINS="travel"\s+TRAVEL_LANGUAGE="en"[\s\S]*--language en --rerun-ids "\$\(seq -s, 0 120\)"/);
  expect(warnings).toEqual([expect.stringContaining("test/HARNESS.md"), expect.stringContaining("first 120")]);
  expect(harnessGuide(carts.slice(1), "").text).toMatch(/DOMAINS="shopping"\s+SHOPPING_LEVELS="2 3"/);
});

it("a domain that training lacks is not reported as merely sharing nothing", async () => {
  const { shared } = await exported(storedWorkspace(scratchFolder()), ["belt"]);
  expect(shared).toMatchObject([{ domain: "shopping", untrained: true }]);
});
