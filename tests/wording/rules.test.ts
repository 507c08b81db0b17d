import { describe, expect, it } from "vitest";
import { Random } from "../../model/random.js";
import { nameLiteral } from "../../templates/travel/clauses.js";
import { checkWording } from "../../wording/check.js";
import { CARTS, faultsOf, REWORDINGS, TRIPS } from "./fixtures.js";

const languageOf = (text) => (/[\u4e00-\u9fff]/.test(text) ? "zh" : "en");
const ask = (text, literals, secrets = []) => ({
  text,
  language: languageOf(text),
  wishes: [{ constraint: 0, sentence: "A wish.", literals }],
  secrets,
});
const codes = (...given) => faultsOf(ask(...given)).map(({ code }) => code);
const number = (value, about, comparison) => ({ type: "number", value, about, comparison });
const time = (hour, comparison) => ({ type: "time", minutes: hour * 60, comparison });
const DEPART = { type: "sense", sense: "depart" };

describe("the rule check", () => {
  it("accepts the template wordings", () => {
    for (const [index, it] of [...TRIPS, ...CARTS].entries()) {
      const text = it.statement.question(it.problem, it.language, new Random(index));
      expect(faultsOf({ ...it, text }), text).toEqual([]);
    }
  });

  it("has no problem with free, faithful rewordings", () => {
    expect(REWORDINGS.flatMap((it) => checkWording(it).problems.map(({ message }) => message))).toEqual([]);
  });

  it.each([
    ["There are three of us.", number(3, "people")],
    ["At most an hour and a half.", number(90, "minutes", "at_most")],
    ["要两间。", number(2, "rooms")],
    ["Spend at most 1,200.", number(1200, "budget", "at_most")],
    ["Don't spend more than twelve hundred.", number(1200, "budget", "at_most")],
    ["预算一万二以内。", number(12_000, "budget", "at_most")],
    ["预算不超过１．２万元。", number(12_000, "budget", "at_most")],
    ["最多三千零五元。", number(3005, "budget", "at_most")],
    ["Be done by 6 pm.", time(18, "at_most")],
    ["最晚晚上六点半结束。", time(18.5, "at_most")],
    ["2025年11月12号走。", { type: "date", date: "2025-11-12" }],
    ["We go on the twelfth of November, 2025.", { type: "date", date: "2025-11-12" }],
    ["Stay at the 7 days inn.", { type: "name", text: "7 Days Inn" }],
    ["Eat at Cafe Noir (East Gate).", { type: "name", text: "Café Noir(East Gate)" }],
  ])("reads %s", (text, literal) =>
    expect(checkWording(ask(text, [literal]))).toMatchObject({ problems: [], doubts: [] }),
  );

  const name = (text, about) => [nameLiteral(text, about)];
  const TWO_DAYS = [
    { type: "date", date: "2026-05-01", about: "depart_date" },
    { type: "date", date: "2026-05-02", about: "return_date" },
    { ...number(2, "days"), optional: true },
    { ...number(1, "nights"), optional: true },
  ];
  it.each([
    ["My wife and I are going.", "Three people are going.", [{ ...number(2, "people"), units: ["people"] }]],
    ["Go on May 1, 2026, back the next day.", "Go on May 1, 2026, back on May 3.", TWO_DAYS],
    ["I'm after two vests.", "I want over two vests.", [number(2, "quantity")]],
    ["Here within 3 days.", "Here within 5 days.", [number(3, "transport_time", "at_most")]],
    ["Dad is turning 78.", "Add ¥78 for tips.", []],
    ["Any total over ¥900 is out.", "The total must be over ¥900.", [number(900, "budget", "at_most")]],
    ["Take China Eastern.", "Take China Southern.", name("China Eastern Airlines", "airline")],
    ["Take Xiamen Air.", "Fly from Xiamen.", name("Xiamen Airlines", "airline")],
    ["Eat at Cafe Noir on East Gate.", "Eat at Cafe Noir.", name("Café Noir (East Gate)", "restaurant_name")],
    ["Here within 72 hours.", "Here within 48 hours.", [number(3, "transport_time", "at_most")]],
  ])("accepts %s but not %s", (faithful, changed, literals) => {
    expect(codes(faithful, literals)).toEqual([]);
    expect(codes(changed, literals)).not.toEqual([]);
  });

  it("only doubts a missing weekday, but refuses a wrong one", () => {
    const friday = [TWO_DAYS[0], { type: "weekday", weekday: 5 }];
    expect(checkWording(ask("Go on May 1, 2026.", friday))).toMatchObject({ problems: [], doubts: [{}] });
    expect(checkWording(ask("Go on Monday, May 1, 2026.", friday)).problems).toMatchObject([{ code: "added" }]);
  });

  it("rejects a window that has moved", () => {
    const window = [DEPART, time(8, "at_least"), time(9, "at_most")];
    expect(codes("Leave from 8 to 9 am.", window)).toEqual([]);
    expect(codes("Leave from 1 to 4 pm.", window)).toEqual(["missing", "missing", "added", "added"]);
    expect(codes("Leave from 8 to 9 pm.", window)).not.toEqual([]);
  });

  it("rejects a plain comparison that has changed", () => {
    const stock = [number(40, "stock_quantity", "greater_than")];
    expect(codes("More than 40 in stock.", stock)).toEqual([]);
    for (const words of ["At least", "Around", "No more than", "Under"])
      expect(codes(`${words} 40 in stock.`, stock)).toEqual(["comparison"]);
  });

  it("finds a name missing when its wish is left out", () => {
    const found = TRIPS.slice(0, 12).flatMap((it) =>
      it.wishes.flatMap(({ literals }, wish) => {
        if (!literals.some(({ type }) => type === "name")) return [];
        const text = it.wishes.flatMap(({ sentence }, index) => (index === wish ? [] : sentence)).join(" ");
        const { problems, doubts } = checkWording({ ...it, text });
        return [[...problems, ...doubts].some((fault) => fault.wish === wish)];
      }),
    );
    expect(new Set(found)).toEqual(new Set([true]));
  });

  it("points each item's wishes at that item's words, and a wish without facts at its sentence", () => {
    const of = (item, ...texts) => texts.map((text) => ({ item, sentence: "A wish.", literals: name(text, "brand") }));
    const text = "An Orrin cap, please. Then a warm vest by Orrin. Keep the total lowest.";
    const wishes = [
      ...of(1, "Vest", "Orrin"),
      ...of(2, "Cap", "Orrin"),
      { sentence: "The lowest total.", literals: [] },
    ];
    const starts = checkWording({ ...ask(text, []), wishes }).spans.map(([{ start }]) => start);
    expect(starts).toEqual([
      text.indexOf("vest"),
      text.lastIndexOf("Orrin"),
      text.indexOf("cap"),
      3,
      text.indexOf("Keep"),
    ]);
  });

  it("finds leaks, but not inside other words or stated names", () => {
    const secrets = [
      { text: "Maple Court", reveals: "key" },
      { text: "size S", reveals: "environment" },
    ];
    expect(codes("We liked the maple court, in size S.", [], secrets)).toEqual(["leak", "leak"]);
    expect(
      codes("See Maple Court Park, and mind my sizes.", [{ type: "name", text: "Maple Court Park" }], secrets),
    ).toEqual([]);
  });

  it("leaves to a person what it only suspects", () => {
    const { problems, doubts } = checkWording(
      ask("11月12号走，顺便看看“松风阁”。", [{ type: "date", date: "2025-11-12" }]),
    );
    expect(problems).toEqual([]);
    expect(doubts.map(({ code }) => code)).toEqual(["missing", "added"]);
  });

  it("says where each wish is", () => {
    const text = "🙂 Ｈi İ: two rooms at the MAPLE court, for no more than ¥900.";
    const { spans } = checkWording(
      ask(text, [number(2, "rooms"), { type: "name", text: "Maple Court" }, number(900, "budget", "at_most")]),
    );
    expect(spans[0].map(({ start, end }) => text.slice(start, end))).toEqual([
      "two",
      "MAPLE court",
      "no more than ¥900",
    ]);
  });

  it("refuses an empty text, an endless one and the wrong language", () => {
    expect([codes(" \n", []), codes("a ".repeat(6000), [])]).toEqual([["length"], ["length"]]);
    expect(faultsOf({ ...ask("Hello there.", []), language: "zh" })).toMatchObject([{ code: "language" }]);
  });
});
