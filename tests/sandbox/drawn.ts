import { domainNamed } from "../../pipeline/domains.js";
import { assembleTask, streamsFor } from "../../pipeline/task.js";
import { loadSolving } from "../../solver/load.js";

/** Tasks from the built-in pack, going round its sorts of task. Each has a case for each of its languages. */
export async function drawnTasks(name, count, { difficulty = "standard", kinds = undefined } = {}) {
  const domain = domainNamed(name);
  const pack = domain.packs.open([]).data;
  const solving = await loadSolving();
  const variants = domain.generation.variants({ difficulty, kinds, flags: {} }, pack);
  return Array.from({ length: count }, (_, index) => {
    const { settings } = variants[index % variants.length];
    const draft = domain.generation.draw({ settings, ...streamsFor("tools", index) }, pack, solving);
    if ("failed" in draft) throw new Error(draft.failed);
    const task = assembleTask(domain, { version: "", packs: [], settings, seed: "tools", index }, draft);
    return { task, cases: domain.cases(task) };
  });
}
