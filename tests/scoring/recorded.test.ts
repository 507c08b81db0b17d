import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { describeWithShared, recordedResults } from "../support/shared.js";
import { publishedCase, recordedJson, recordedLines, recordedText } from "./recorded.js";

const modelPlans = () =>
  Object.entries(recordedJson("model-plans/official-scores.json")).map(([id, official]) => ({
    id,
    official,
    file: `model-plans/zh/id_${id.split("/")[2]}`,
  }));

describeWithShared("scores recorded with the official harness", () => {
  it("agrees on every check and metric of the models' plans", () => {
    expect(modelPlans()).toHaveLength(66);
    for (const { id, official, file } of modelPlans()) {
      const json = recordedJson(`${file}_converted.json`);
      const { checks, metrics } = travelScoring.score(publishedCase(id), { json }, "official");
      expect(checks, id).toEqual(official.checks);
      expect(metrics, id).toEqual({
        commonsense_score: official.scores.commonsense_weighted_score,
        personalized_score: official.scores.personalized_score,
        composite_score: official.scores.composite_score,
        case_accuracy: official.scores.case_acc,
      });
    }
  });

  it("reads the same verdicts from their text, but for three", () => {
    const differences = {};
    for (const { id, official, file } of modelPlans()) {
      const { checks, failures } = travelScoring.score(
        publishedCase(id),
        { text: recordedText(`${file}.txt`) },
        "official",
      );
      const differing = Object.keys(checks).filter((check) => checks[check] !== official.checks[check]);
      if (differing.length > 0) differences[id] = failures[0].check === "answer" ? failures[0].message : differing;
    }
    expect(differences).toEqual({
      // The model gave no plan, and the official converter made one up.
      "travel/zh/59": expect.stringContaining("no plan"),
      // A line has neither an end time nor a type. The converter supplied both.
      "travel/zh/85": ["readable_plan"],
      // The converter dropped a bracket from a name here, and kept such brackets elsewhere.
      "travel/zh/103": ["validated_attractions", "diverse_attraction_options"],
    });
  });

  it("agrees on the changed plans, under both rule sets", () => {
    const plans = recordedLines("changed-plans.jsonl");
    expect(plans).toHaveLength(364);
    for (const { task, change, plan, official, strict_passes } of plans) {
      const score = (rules) => travelScoring.score(publishedCase(task), { json: plan }, rules);
      expect(score("official").checks, `${task}, ${change}`).toEqual(official);
      expect(score("strict").passed, `${task}, ${change}`).toBe(strict_passes);
    }
  });

  it("agrees on the models' carts", () => {
    let carts = 0;
    for (const run of readdirSync(join(recordedResults(), "model-carts"))) {
      for (const [id, official] of Object.entries(recordedJson(`model-carts/${run}/official-scores.json`))) {
        const json = recordedJson(`model-carts/${run}/${shoppingScoring.answerPaths(id)[0]}`);
        expect(shoppingScoring.score(publishedCase(id), { json }, "official"), `${run} ${id}`).toMatchObject({
          score: official.score,
          passed: official.score === 1,
          metrics: {
            hits: official.matched_count,
            key_size: official.expected_count,
            extra_products: official.extra_products_count,
          },
        });
        carts++;
      }
    }
    expect(carts).toBe(277);
  });
});
