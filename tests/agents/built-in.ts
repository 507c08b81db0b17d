import { Episode } from "../../agents/episode.js";
import { builtInAgent } from "../../agents/running/play.js";
import { loadSolving } from "../../solver/load.js";

/** How many of the tasks a built-in agent passes, taking their languages in turn, and its most calls on one. */
export async function passesOf(name, tasks) {
  const agent = builtInAgent(name, await loadSolving());
  const result = { passed: 0, mostCalls: 0 };
  for (const [index, { cases }] of tasks.entries()) {
    const taskCase = cases[index % cases.length];
    const episode = new Episode(taskCase);
    const { transcript } = await agent(taskCase, episode);
    result.passed += Number(episode.submit(transcript.finalMessage).score.passed);
    result.mostCalls = Math.max(result.mostCalls, episode.calls);
  }
  return result;
}
