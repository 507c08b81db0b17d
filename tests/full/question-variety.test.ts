import { expect, it } from "vitest";
import { domainNamed, generate, stats, withWorkspace } from "../../index.js";
import { checkText } from "../../pipeline/faithfulness.js";
import { wordingStream } from "../../pipeline/task.js";
import { scratchFolder } from "../support/scratch.js";

it.each([
  ["shopping", "standard", ["en"], 0.15],
  ["travel", "standard", ["en", "zh"], 0.2],
  ["tour", "easy", ["en", "zh"], 0.25],
])(
  "120 %s questions are sound, and repeat each other little",
  async (domain, difficulty, languages, most) => {
    const workspace = scratchFolder();
    await generate({ domain, difficulty, count: 120, workspace, workers: 1 });
    const { overlap } = await stats({ workspace });
    expect(overlap).toMatchObject(languages.map((language) => ({ language, training: 96, test: 24 })));
    for (const { share } of overlap) expect(share).toBeLessThanOrEqual(most);

    const { statement } = domainNamed(domain);
    await withWorkspace(workspace, {}, (store) => {
      for (const task of store.list().map(({ id }) => store.task(id))) {
        for (const [language, { text }] of Object.entries(task.wording)) {
          const { problems, spans } = checkText(task, language, text);
          expect(problems, text).toEqual([]);
          expect(spans.map(({ length }) => length)).not.toContain(0);
          // The page gets the template's own marks.
          const { marks } = statement.markedQuestion(task.problem, language, wordingStream(task.id, language));
          for (const { wish, ...span } of marks) expect(spans[wish]).toContainEqual(span);
        }
      }
    });
  },
  600_000,
);
