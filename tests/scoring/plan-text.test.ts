import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { readPlanText } from "../../scoring/travel/text/read.js";
import { writePlanText } from "../../scoring/travel/text/write.js";
import { DUCK, failedChecks, key, planOf, problem } from "./small-trip.js";

const plan = planOf();
const TEXT = writePlanText(plan, "en", problem.currency);
const score = (text, rules = "strict") => travelScoring.score({ problem, key }, { text }, rules);

describe("reading a plan's text", () => {
  it.each([
    ["en", problem.currency],
    ["zh", problem.currency],
    ["en", { code: "USD", symbol: "$" }],
    ["zh", { code: "CHF", symbol: "Fr. " }],
  ])("gives back the plan that was written in %s with %j", (language, currency) => {
    const priced = { ...plan, budget_summary: { ...plan.budget_summary, currency: currency.code } };
    expect(readPlanText(writePlanText(priced, language, currency), { ...problem, currency })).toEqual({
      plan: priced,
      faults: [],
    });
  });

  it.each([
    [
      "tags after thinking",
      `<think><plan>\n${TEXT}</plan></think>\nHere it is:\n<PLAN>\n${TEXT}</Plan>\nTotal budget: 1`,
    ],
    ["tags that were only mentioned", `It is in <plan></plan> tags.\n<plan>${TEXT}</plan>`],
    ["a byte-order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
    [
      "full-width punctuation",
      TEXT.replace(/[,:|()]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)).replaceAll("¥", "￥"),
    ],
    [
      "Markdown",
      `\`\`\`text\n${TEXT.replace(/^Day \d:/gm, "---\n### **$&**").replace(/^(\d\S+) \| (\w+)/gm, "- **$1** | `$2`")}\`\`\``,
    ],
    [
      "a table",
      TEXT.replace(/^\d.*/gm, "| $& |").replace(/^Accommodation.*/gm, "$&\n| Time | Type | Details |\n|---|---|---|"),
    ],
    ["other dashes and short hours", TEXT.replace(/^0?(\d+:\d\d)-/gm, "$1 – ").replace(/(Tower|Park) - /g, "$1 → ")],
    [
      "notes in brackets",
      TEXT.replaceAll("/person", "$& (¥999 for 5, at most)").replace("| Park,", "| Park (by the lake),"),
    ],
    ["a note on its own line", TEXT.replace("\nDay 2:", "Note: bring a coat\n\nDay 2 (Tuesday, 5 May):")],
    ["free entry in words", TEXT.replace("Park, ¥0/person", "Park, Free")],
    ["days inside the budget", TEXT.replace("   **Meals", "Day 1: 500\nDay 2:\n- Total: 40\n$&")],
    ["a worked total", TEXT.replace("5762.5 RMB", "¥3,000 + ¥2,762.5 = ¥5,762.5 (for 5)")],
    ["a colon after a label", TEXT.replaceAll("Meal, ", "Dinner: ").replaceAll("Rest, ", "Rest: ")],
    ["a Chinese label", TEXT.replaceAll("Meal, ", "晚餐：").replaceAll("Rest, ", "办理入住")],
    [
      "labels in words",
      TEXT.replaceAll("Meal, ", "Dinner at ")
        .replaceAll("Rest, ", "Check-in and rest at ")
        .replace("| Park,", "| Visit Park,"),
    ],
    ["non-breaking hyphens and spaces", TEXT.replaceAll("-", "\u2011").replaceAll(" ", "\u202f")],
    ["a total on the next line", TEXT.replace("Budget: 5762.5 RMB**", "Budget:**\n\n¥5,762.5")],
    [
      "a total under a heading",
      TEXT.replace("**Budget Summary**:", "").replace(/ +\*\*Transp.*/s, "## Total cost\n5762.5 RMB"),
    ],
    ["a class before the fare", TEXT.replace("¥100/person", "Second class, 100 yuan")],
  ])("takes %s", (_, text) => {
    expect(text).not.toBe(TEXT);
    expect(score(text).failures).toEqual([]);
  });

  it.each([
    [
      "two drafts",
      `<plan>${TEXT}</plan> Or better: <plan>${TEXT.replace("Grill", "Noodles")}</plan>`,
      /more than one draft: line \d+/,
    ],
    ["two drafts without tags", TEXT + TEXT, /more than one draft/],
    ["no plan", "I ran out of tool calls. Day 1 would have been lovely.", /no plan/],
    ["a plan that was only thought", `<think><plan>${TEXT}</plan></think>Sorry.`, /no plan/],
    ["an endless answer", TEXT + " ".repeat(2_000_000), /limit of 1000000/],
    ["an endless plan", TEXT + "Note: more\n".repeat(2000), /limit of 2000 lines/],
  ])("scores %s as 0", (_, text, reason) => {
    expect(score(text)).toMatchObject({
      score: 0,
      failures: [{ check: "answer", message: expect.stringMatching(reason) }],
    });
  });

  it("does not work out a total that is missing, or choose between two", () => {
    expect(score(TEXT.replace(/.*Total.*/, ""), "official").failures).toEqual([
      { check: "cost_calculation_correctness", message: "The plan states no total" },
    ]);
    expect(failedChecks(score(`${TEXT}Total Estimated Budget: 9`, "official"))).toEqual([
      "readable_plan",
      "cost_calculation_correctness",
    ]);
  });

  it("does not complete a name, or take one branch for another", () => {
    expect(score(TEXT.replaceAll(DUCK, "Duck, Duck, Goose")).checks.validated_meals).toBe(false);
    expect(score(TEXT.replace("Meal, Grill", "Meal, Grill (West Branch)")).checks.validated_meals).toBe(false);
  });

  it("settles the vehicle by its number, but overrules none that is named", () => {
    const modesIn = (text) =>
      readPlanText(text, problem).plan.daily_plans.flatMap((day) =>
        day.activities.flatMap(({ details }) => details.mode ?? []),
      );
    expect(modesIn(TEXT.replace("train T1", "T1").replace("flight F9", "Swift F9"))).toEqual(["train", "flight"]);
    expect(modesIn(TEXT.replace("train T1", "bus T1").replace("flight F9", "F9 train"))).toEqual(["bus", "train"]);
    const flights = problem.sandbox.flights.map((row) => ({ ...row, flight_no: "T1" }));
    const shared = { ...problem, sandbox: { ...problem.sandbox, flights } };
    expect(readPlanText(TEXT.replace("train T1", "T1"), shared).faults).toEqual([
      expect.stringMatching(/^Line 4 .*both/),
    ]);
  });

  it("reads a meal that has only a label as one with no restaurant", () => {
    expect(failedChecks(score(TEXT.replace("Meal, Grill", "Dinner"), "official"))).toEqual(["validated_meals"]);
  });

  it("keeps an unknown name after a label as it is written", () => {
    expect(score(TEXT.replace("Meal, Grill", "Dinner at Bar at Grill"), "official").failures).toEqual([
      { check: "validated_meals", message: expect.stringContaining('named "Bar at Grill"') },
    ]);
  });

  it.each(["3000\n2762.5", "2 adults pay 5762.5"])("reports a total that is followed by %j", (next) => {
    expect(score(TEXT.replace("5762.5 RMB**", `**\n${next}`), "official").failures).toEqual([
      { check: "readable_plan", message: expect.stringMatching(/^Line \d+ .*no single amount/) },
      { check: "cost_calculation_correctness", message: "The plan states no total" },
    ]);
  });

  it.each([
    "16:00-17:00 | meal | Dinner near Grill, ¥80",
    "16:00-17:00 | hotel | Walk past Cheap Beds",
    "then a nap",
    "16:00 | buffer | Nap",
    "16:00-17:00 | nap | Hotel",
    "25:00-26:00 | buffer | Nap",
  ])("reports %j by its line", (line) => {
    const { passed, failures } = score(
      `Hello\n<plan>\n${TEXT.replace("12:00-14:00", `${line}\n$&`)}</plan>`,
      "official",
    );
    expect(passed).toBe(false);
    expect(failures).toEqual([{ check: "readable_plan", message: expect.stringMatching(/^Line 6 /) }]);
  });

  it("never throws on mangled text", () => {
    const scraps = fc.oneof(
      fc.string({ unit: "binary", maxLength: 8 }),
      fc.constantFrom(
        "\n",
        "|",
        ",",
        " - ",
        "(",
        "）",
        "**",
        "<plan>",
        "</plan>",
        "</think>",
        "Day 2:",
        "9".repeat(400),
        "constructor",
      ),
      fc
        .constantFrom(" ", ",", "(", "-", "1,000", " to ", "从", "|")
        .map((scrap) => scrap.repeat(Math.floor(900 / scrap.length))),
    );
    const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(30), scraps), { maxLength: 12 });
    const property = fc.property(edits, (changes) => {
      const text = changes.reduce((so, [at, cut, scrap]) => so.slice(0, at) + scrap + so.slice(at + cut), TEXT);
      const result = score(text);
      expect(result.passed).toBe(result.failures.length === 0);
    });
    fc.assert(property, { seed: 17, numRuns: 150 });
  });
});
