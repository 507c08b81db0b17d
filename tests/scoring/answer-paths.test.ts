import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { AnswerFolder } from "../../input/answers.js";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { scratchFolder } from "../support/scratch.js";

/** The path of the file that is taken for the case's answer. */
function found(id, files, below = "") {
  const folder = scratchFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file.endsWith(".json") ? JSON.stringify(file) : file);
  }
  const { answerPaths } = id.startsWith("travel") ? travelScoring : shoppingScoring;
  const { answer } = new AnswerFolder(join(folder, below)).find(id, answerPaths(id));
  return answer.json ?? answer.text;
}

describe("where answers are found", () => {
  it.each([
    ["travel/en/3", "reference/en/id_3.txt", ["", "reference", "reference/en"]],
    ["travel/en/3", "results/m_en/reports/id_3.txt", ["", "results", "results/m_en", "results/m_en/reports"]],
    ["shopping/level2/3", "reference/level2/case_3/cart.json", ["", "reference", "reference/level2"]],
    ["shopping/level2/3", "shoppingplanning/database_level2/case_3/cart.json", ["", "shoppingplanning"]],
    ["shopping/level2/3", "database_infered/database_m_level2_0915/case_3/cart.json", ["", "database_infered"]],
  ])("finds %s at %s", (id, file, folders) => {
    for (const below of folders) expect(found(id, [file], below), below).toBe(file);
  });

  it("prefers JSON to text", () => {
    const json = "m_zh/converted_plans/id_3_converted.json";
    expect(found("travel/zh/3", ["m_zh/reports/id_3.txt", json])).toBe(json);
  });

  it("takes an export's reference, not the empty cart in its task", () => {
    const reference = "reference/level1/case_3/cart.json";
    expect(found("shopping/level1/3", ["shoppingplanning/database_level1/case_3/cart.json", reference])).toBe(
      reference,
    );
  });

  it("takes no answer from another language or level", () => {
    expect(found("travel/en/3", ["m_zh/reports/id_3.txt"], "m_zh")).toBeUndefined();
    expect(found("shopping/level1/3", ["level2/case_3/cart.json"], "level2")).toBeUndefined();
  });
});
