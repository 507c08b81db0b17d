import { describe, expect, it } from "vitest";
import { Random } from "../../model/random.js";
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

  it("accepts free, faithful rewordings, but for its known false alarms", () => {
    const rejected = REWORDINGS.filter((it) => faultsOf(it).length > 0);
    expect(rejected.map(({ text }) => text.slice(0, 24))).toEqual(["There'll be three of us,"]);
  });

  it("takes no stray words for a sign of the party's size", () => {
    const text = "I'd like a place with a view, and I need a couple of things to go with my plans.";
    expect(checkWording(ask(text, [number(4, "people")])).problems.map(({ code }) => code)).toEqual(["missing"]);
  });

  it.each([
    ["There are three of us.", number(3, "people")],
    ["我和三个朋友一起去。", number(4, "people")],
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
  ])("reads %s", (text, literal) => expect(codes(text, [literal])).toEqual([]));

  const name = (text, about) => [{ type: "name", text, about }];
  const TWO_DAYS = [
    { type: "date", date: "2026-05-01", about: "depart_date" },
    { type: "date", date: "2026-05-02", about: "return_date" },
    { ...number(2, "days"), optional: true },
    { ...number(1, "nights"), optional: true },
  ];
  it.each([
    ["My wife and I are going.", "My wife and I are taking our son.", [number(2, "people")]],
    ["I'm going with my parents.", "My parents recommend it.", [number(3, "people")]],
    ["We are two couples.", "We are three couples.", [number(4, "people")]],
    ["我带爸妈去玩。", "我带我妈去玩。", [number(3, "people")]],
    ["I travel alone.", "I travel alone, with two rooms.", [number(1, "people"), number(1, "rooms")]],
    ["Go on May 1, 2026, back the next day.", "Go on May 1, 2026, back two days later.", TWO_DAYS],
    ["A two-day trip from May 1, 2026.", "A trip of at least two days from May 1, 2026.", TWO_DAYS],
    ["2026年5月1日走，住一晚。", "2026年5月1日走，房价按一晚算。", TWO_DAYS],
    ["We fly economy.", "We fly premium economy.", name("Economy Class", "seat_class")],
    ["Take China Eastern.", "Take China Southern.", name("China Eastern Airlines", "airline")],
    ["Take Xiamen Air.", "Fly from Xiamen.", name("Xiamen Airlines", "airline")],
    ["Eat at Cafe Noir on East Gate.", "Eat at Cafe Noir.", name("Café Noir (East Gate)", "restaurant_name")],
    ["Here within 72 hours.", "Here within 48 hours.", [number(3, "transport_time", "at_most")]],
    ["It's for our Sunday league.", "It must be here by Sunday.", []],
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

  it("rejects a changed sense or comparison", () => {
    const leave = [DEPART, time(18, "at_most")];
    expect(codes("Leave by 18:00.", leave)).toEqual([]);
    expect(codes("We leave on a train. Arrive by 18:00.", leave)).toEqual(["misplaced"]);
    const stock = [number(40, "stock_quantity", "greater_than")];
    expect(codes("More than 40 in stock.", stock)).toEqual([]);
    for (const words of ["At least", "Around", "No more than", "Just"])
      expect(codes(`${words} 40 in stock.`, stock)).toEqual(["comparison"]);
    expect(codes("More than 40 reviews.", stock)).toEqual(["misplaced"]);
  });

  /** What stops a draft, or else whether the read-back must settle something. */
  function verdict(question) {
    const { problems, doubts } = checkWording(question);
    if (problems.length > 0) return problems[0].code;
    return faultsOf(question).length > 0 ? "doubt" : doubts.length > 0 ? "reader" : "sure";
  }
  const CHEAP_MEAL = [...name("Maple Court"), { type: "sense", sense: "cheapest" }];
  const CAP = [number(900, "budget", "at_most")];
  const ORDER = [...name("Elm Park", "first"), { type: "sense", sense: "before" }, ...name("Oak Hall", "second")];
  it.each([
    ["Eat at the cheapest place near Maple Court.", "sure", CHEAP_MEAL],
    ["Near Maple Court, eat wherever is kindest to the purse.", "reader", CHEAP_MEAL],
    ["Maple Court附近，人均消费垫底的那家店就很合适，去那里吃一顿。", "reader", CHEAP_MEAL],
    ["Eat at a nice place near Maple Court.", "missing", CHEAP_MEAL],
    ["Eat at the priciest place near Maple Court.", "missing", CHEAP_MEAL],
    ["Eat near Maple Court. It is May. We are tired. It was the wettest spring.", "missing", CHEAP_MEAL],
    ["Any total over ¥900 is a deal-breaker.", "reader", CAP],
    ["The total must be over ¥900.", "comparison", CAP],
    ["Dad is coming, and he is 78.", "reader", []],
    ["I also want Quillon.", "doubt", []],
    ["We saw it on Instagram.", "reader", []],
    ["See Oak Hall, but not before Elm Park.", "sure", ORDER],
    ["See Oak Hall and Elm Park, the park before the hall.", "reader", ORDER],
    ["See Oak Hall, then Elm Park.", "misplaced", ORDER],
    ["We'll share a twin.", "reader", [number(1, "rooms")]],
    ["We'll share three twins.", "missing", [number(1, "rooms")]],
  ])("judges %s: %s", (text, expected, literals) => {
    expect(verdict(ask(text, literals))).toBe(expected);
  });

  it("follows a text that comes back to an item", () => {
    const item = (item, noun, stock) => ({
      item,
      sentence: "A wish.",
      literals: [...name(noun, "name"), ...name("Orrin", "brand"), number(stock, "stock_quantity", "greater_than")],
    });
    const judge = (text) => verdict({ ...ask(text, []), wishes: [item(1, "Vest", 40), item(2, "Cap", 70)] });
    const rest = "The vest needs over 40 in stock. The cap needs over 70 in stock.";
    expect(judge(`I want an Orrin vest and an Orrin cap. ${rest}`)).toBe("sure");
    expect(judge(`From Orrin, a vest and a cap. ${rest}`)).toBe("reader");
    expect(judge(`I want an Orrin vest and a cap. ${rest}`)).toBe("missing");
    expect(
      judge("An Orrin vest and an Orrin cap. The vest needs over 70 in stock. The cap needs over 40 in stock."),
    ).toBe("misplaced");
  });

  it("finds a wish missing when its sentence is left out", () => {
    for (const it of [...TRIPS.slice(0, 12), ...CARTS.slice(0, 6)]) {
      for (const [wish, { literals, item }] of it.wishes.entries()) {
        // The other wishes of an item repeat its name.
        if (literals.length === 0 || item !== undefined) continue;
        const text = it.wishes.flatMap(({ sentence }, index) => (index === wish ? [] : sentence)).join(" ");
        expect(checkWording({ ...it, text }).problems, `${it.wishes[wish].sentence} In: ${text}`).not.toEqual([]);
      }
    }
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
