import { Episode } from "../../agents/episode.js";
import { tour } from "../../domains/tour/index.js";
import { assembleTask, streamsFor } from "../../pipeline/task.js";
import { loadSolving } from "../../solver/load.js";

/** One task of a run, with a case for each of its languages. */
export async function drawnTour(index, { difficulty = "standard", flags = {}, pack = tour.packs.open([]).data } = {}) {
  const [{ settings }] = tour.generation.variants({ difficulty, flags }, pack);
  const draft = tour.generation.draw({ settings, ...streamsFor("tours", index) }, pack, await loadSolving());
  if ("failed" in draft) throw new Error(`${difficulty} tour ${index}: ${draft.failed}`);
  const task = assembleTask(tour, { version: "", packs: [], settings, seed: "tours", index }, draft);
  return { task, cases: tour.cases(task) };
}

/** The key's total in the objective's units. */
export function totalOf({ problem, verification }) {
  return problem.skeleton.goal === "cost" ? Math.round(verification.key.total * 100) : verification.key.total;
}

/** An episode, and a function that calls a tool and gives its JSON. */
export function playing(taskCase) {
  const episode = new Episode(taskCase);
  return { episode, call: (tool, args) => JSON.parse(episode.call(tool, args).text) };
}
