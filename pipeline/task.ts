import type { Domain, Order } from "../model/domain.js";
import { must } from "../model/errors.js";
import { hashOf } from "../model/hash.js";
import type { Language } from "../model/language.js";
import { Random } from "../model/random.js";
import type { Draft, Origin, Task } from "../model/task.js";
import { recordOf, type TaskRecord } from "../store/record.js";
import { domainNamed } from "./domains.js";

/** All that the tasks of one run share: everything in their origin but the index. */
export type Series = Omit<Origin, "index">;

/** Names a series by what it is made of. Packs count by their content, not their names. */
export function seriesHash(
  domain: string,
  { version, packs, plugins, settings, seed, family, rounds }: Series,
): string {
  return hashOf({ domain, version, packs: packs.map(({ hash }) => hash), plugins, settings, seed, family, rounds });
}

export function taskId(series: string, index: number): string {
  return hashOf([series, index]).slice(0, 16);
}

export function streamsFor(series: string, index: number): Omit<Order, "settings"> {
  return { index, random: new Random(series, "task", index), series: new Random(series, "series") };
}

export const wordingStream = (id: string, language: Language): Random => new Random(id, "wording", language);

/** The template question in each of the task's languages. */
export function templateWording(domain: Domain, id: string, { facets, problem }: Draft): Task["wording"] {
  return Object.fromEntries(
    facets.languages.map((language) => {
      const text = domain.statement.question(problem, language, wordingStream(id, language));
      return [language, { text, source: "template" }];
    }),
  );
}

export function assembleTask(domain: Domain, origin: Origin, draft: Draft): Task {
  const id = taskId(seriesHash(domain.name, origin), origin.index);
  return { id, domain: domain.name, origin, ...draft, wording: templateWording(domain, id, draft) };
}

/** Equal for two tasks that ask the same and have the same key, however they are worded or ordered. */
function fingerprintOf({ domain, facets, problem, verification }: Task): string {
  const { skeleton, constraints } = domainNamed(domain).statement.request(problem, must(facets.languages[0]));
  const key = (verification.key ?? verification.best)?.lines.map(({ label }) => label).sort();
  return hashOf([domain, skeleton, constraints.map(({ kind, params }) => hashOf([kind, params])).sort(), key]).slice(
    0,
    24,
  );
}

export function recordFor(task: Task): TaskRecord {
  return recordOf(task, fingerprintOf(task));
}
