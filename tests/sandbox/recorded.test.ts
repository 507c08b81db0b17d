import { expect, it } from "vitest";
import { shoppingEnvironment } from "../../sandbox/shopping/environment.js";
import { travelEnvironment } from "../../sandbox/travel/environment.js";
import { reachTrip } from "../../sandbox/travel/reach.js";
import { publishedCase, recordedLines } from "../scoring/recorded.js";
import { describeWithShared } from "../support/shared.js";

/** A result without the wording of its messages, or the `nan` of empty cells. */
function dataIn(text) {
  if (/^[[{]/.test(text)) {
    const data = JSON.parse(text, (_, value) => (value === "nan" ? "" : value));
    return data.error ? "error" : data;
  }
  return /^(Recommended attractions|推荐的景点|Attraction ID|景点ID)/.test(text)
    ? text.replace(/：nan$/gm, "：")
    : "message";
}

describeWithShared("calls recorded with the official tools", () => {
  it("gives the same data for each", () => {
    const calls = [...recordedLines("travel-calls.jsonl"), ...recordedLines("shopping-calls.jsonl")];
    expect(calls).toHaveLength(1485);
    const sessions = new Map();
    for (const { task, tool, arguments: args, result } of calls) {
      const environment = task.startsWith("travel") ? travelEnvironment : shoppingEnvironment;
      if (!sessions.has(task)) sessions.set(task, environment.open(publishedCase(task), "official"));
      const { text } = sessions.get(task).call(tool, args);
      expect.soft(dataIn(text), `${task} ${tool} ${JSON.stringify(args)}`).toEqual(dataIn(result));
    }
  });

  it("reaches every fact of the valid plans", () => {
    const valid = recordedLines("changed-plans.jsonl").filter((line) => line.strict_passes);
    expect(valid).toHaveLength(14);
    for (const { task, plan } of valid) {
      const { problem, key } = publishedCase(task);
      expect.soft(reachTrip(problem, key, plan), task).toEqual({ calls: expect.any(Number) });
    }
  });
});
