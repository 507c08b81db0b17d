import { expect, test } from "vitest";
import { shoppingAuthoring } from "../../generator/shopping/authoring.js";
import { Random } from "../../model/random.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { answerText, search, storedAnswer } from "./support/exhaustive.js";
import { expectSound } from "./support/promises.js";
import { exported, generate, readBack, solving } from "./support/tasks.js";

const WORDS = ["zero", "one", "two", "three", "four", "five", "six"];

function isStated(literal, question) {
  const text = question.toLowerCase().replace(/(?<=\d),(?=\d)/g, "");
  if (literal.type === "name")
    return [literal.text, ...(literal.aliases ?? [])].some((name) => text.includes(name.toLowerCase()));
  return (
    literal.type !== "number" ||
    new RegExp(`(?<![\\d.])${literal.value}(?!\\d)|\\b${WORDS[literal.value]}\\b`).test(text)
  );
}

/** For a feature of an item, one that no product can have along with it. */
function spoilt({ kind, params, item }, request, task) {
  const feature =
    task.problem.items[item - 1]?.features[
      request.constraints.filter((each) => each.item === item).findIndex((each) => each.kind === kind)
    ];
  const opposite = { greater_than: "at_most", at_least: "less_than", less_than: "at_least", at_most: "greater_than" }[
    params.operator
  ];
  if (!feature) return undefined;
  return opposite ? { ...feature, operator: opposite } : { ...feature, value: "no such thing" };
}

test.each(shoppingStatement.kinds.map(({ kind }) => kind))("the kind %s keeps its contract", (kind) => {
  const [task] = generate(1, {
    kinds: [kind],
    level: kind === "budget" ? "2" : "1",
    items: "2",
    products: "60",
    seed: kind,
  });
  const { problem, key } = task;
  const request = shoppingStatement.request(problem, "en");
  const position = request.constraints.findIndex((constraint) => constraint.kind === kind);
  const constraint = request.constraints[position];
  expect(constraint).toBeDefined();

  // The reference passes, here and after an export.
  expectSound(task);
  expect(verifyCase(readBack(task), solving).proof.hash).toBe(task.verification.proof.hash);

  // The wording holds its facts.
  const wish = shoppingStatement.wishes(problem, "en").find((each) => each.constraint === position);
  for (const literal of wish.literals.filter(({ optional }) => !optional)) {
    expect(isStated(literal, task.wording.en.text), JSON.stringify(literal)).toBe(true);
    expect(isStated(literal, wish.sentence), wish.sentence).toBe(true);
  }

  // Its parameters say all that there is to it.
  const again = shoppingAuthoring.revise(task, request, { prune: false, random: new Random(kind) }, solving);
  expect(again.problem).toEqual(problem);
  expect(again.key).toEqual(key);

  // An answer that breaks only this constraint fails.
  const broken = spoilt(constraint, request, task);
  if (broken) {
    const own = problem.items[constraint.item - 1];
    const items = problem.items.with(constraint.item - 1, { ...own, features: [...own.features, broken] });
    expect(verifyCase({ problem: { ...problem, items }, key, findings: [] }, solving).verdict).toBe("infeasible");
    return;
  }
  const files = exported(task);
  const single = answerText(
    key.products.map(({ id }) => [id, 1]),
    [],
  );
  const lenient =
    kind === "quantity"
      ? single
      : search({ ...files, validation: { ...files.validation, budget: undefined } }, { ignore: ["rules"] }).answers[0];
  expect(lenient).not.toBe(storedAnswer(files));
  const products = [...lenient.matchAll(/(\w+)×(\d+)/g)].map(([, id, quantity]) => ({
    id,
    quantity: Number(quantity),
  }));
  expect(verifyCase({ problem, key: { products, coupons: {} }, findings: [] }, solving)).toMatchObject({
    verdict: "wrong-key",
    details: expect.arrayContaining([expect.any(String)]),
  });
});
