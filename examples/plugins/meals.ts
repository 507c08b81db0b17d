// A whole domain in one file: a week's dinners at the lowest cost, with ingredients bought in whole packs.
//
//   planforge generate meals --count 5 --plugin examples/plugins/meals.ts

import {
  type AnswerOf,
  defineDomain,
  defineKind,
  definePlugin,
  fromCents,
  type Problem,
  type Random,
  type RecordOf,
  range,
  sumOf,
  type Term,
  termsOf,
  toCents,
  z,
} from "planforge/plugin";

const schemas = {
  skeleton: z.object({
    dinners: z.int().min(2).max(7).describe("How many dinners to plan"),
    people: z.int().min(1).max(4).describe("How many people eat"),
  }),
  tables: {
    recipes: z
      .object({
        id: z.string(),
        name: z.string(),
        vegetarian: z.boolean(),
        minutes: z.int().describe("Cooking time"),
        calories: z.int().describe("Calories in one serving"),
        protein: z.int().describe("Grams of protein in one serving"),
        needs: z.record(z.string(), z.int()),
      })
      .describe("`needs` gives the grams of each ingredient for one person."),
    packs: z
      .object({ id: z.string(), ingredient: z.string(), grams: z.int(), price: z.number(), in_stock: z.int() })
      .describe("What the shop sells, with prices in dollars."),
    pantry: z.object({ id: z.string(), grams: z.int() }).describe("What is at home already, by ingredient."),
  },
  answer: z.object({
    recipes: z.array(z.string()).describe("The id of each dinner's recipe, in any order"),
    packs: z.record(z.string(), z.int().min(1)).describe("How many of each pack to buy, by its id"),
  }),
};
type Meals = Problem<typeof schemas>;
type Plan = AnswerOf<typeof schemas>;
type Recipe = RecordOf<typeof schemas, "recipes">;

/** Calories, grams of protein and cents, each for 100 g. */
const FOODS = {
  chicken: [165, 31, 110],
  beef: [250, 26, 150],
  tofu: [145, 16, 70],
  lentils: [350, 25, 45],
  rice: [360, 7, 30],
  pasta: [370, 13, 35],
  potatoes: [80, 2, 20],
  spinach: [25, 3, 75],
  peppers: [30, 1, 60],
  mushrooms: [22, 3, 80],
} as const;
type Food = keyof typeof FOODS;
const MAINS: Food[] = ["chicken", "beef", "tofu", "lentils"];
const STAPLES: Food[] = ["rice", "pasta", "potatoes"];
const GREENS: Food[] = ["spinach", "peppers", "mushrooms"];
const DINNERS = { easy: 3, standard: 5, hard: 6, expert: 7 };
const MOST_IN_STOCK = 3;

function drawRecipes(count: number, random: Random): Recipe[] {
  const dishes = MAINS.flatMap((main) =>
    STAPLES.flatMap((staple) => GREENS.map((green) => [main, staple, green] as const)),
  );
  return random.sample(dishes, count).map(([main, staple, green], index) => {
    const portions = [main, staple, green].map((food) => ({ food, grams: 10 * random.integer(8, 16) }));
    const total = (column: 0 | 1) => Math.round(sumOf(portions, (it) => (FOODS[it.food][column] * it.grams) / 100));
    return {
      id: `R${index + 1}`,
      name: `${random.pick(["Baked", "Braised", "Spiced"])} ${main} with ${staple} and ${green}`,
      vegetarian: main === "tofu" || main === "lentils",
      minutes: 5 * random.integer(3, 12),
      calories: total(0),
      protein: total(1),
      needs: Object.fromEntries(portions.map(({ food, grams }) => [food, grams])),
    };
  });
}

const recipesOf = (plan: Plan, { tables }: Meals) => tables.recipes.filter(({ id }) => plan.recipes.includes(id));
const atHome = (food: string, { tables }: Meals) => tables.pantry.find(({ id }) => id === food)?.grams ?? 0;

const meals = defineDomain({
  name: "meals",
  schemas,

  draw({ random, difficulty, given }) {
    const { dinners = DINNERS[difficulty], people = random.integer(2, 4) } = given;
    const packs = Object.entries(FOODS).flatMap(([ingredient, [, , cents]]) =>
      [400, 1000].map((grams) => ({
        id: `${ingredient}-${grams}`,
        ingredient,
        grams,
        price: fromCents(Math.round(((cents * grams) / 100) * random.between(0.8, 1.2))),
        in_stock: random.chance(0.25) ? 1 : MOST_IN_STOCK,
      })),
    );
    const pantry = random.sample(Object.keys(FOODS), 3).map((id) => ({ id, grams: 50 * random.integer(2, 10) }));
    return { skeleton: { dinners, people }, tables: { recipes: drawRecipes(dinners + 6, random), packs, pantry } };
  },

  // One variable for each recipe, and one for each pack on the shelf. For each food, what is bought covers what is
  // cooked, less what is at home.
  model(problem, ilp) {
    const { skeleton, tables } = problem;
    const cooked = tables.recipes.map((recipe) => ({
      recipe,
      on: ilp.choice(`cook ${recipe.id}`, { recipes: recipe.id }),
    }));
    const bought = tables.packs.flatMap((pack) => {
      const units = range(pack.in_stock).map((unit) => ilp.choice(`buy ${pack.id} #${unit + 1}`, { packs: pack.id }));
      // The second only after the first, so that each answer is one setting of the variables.
      for (const unit of units.slice(1)) ilp.implies(unit, unit - 1);
      return units.map((on) => ({ pack, on }));
    });
    ilp.exactly(termsOf(cooked.map(({ on }) => on)), skeleton.dinners);
    for (const food of Object.keys(FOODS)) {
      const used = cooked.map(({ recipe, on }): Term => [(recipe.needs[food] ?? 0) * skeleton.people, on]);
      const got = bought.map(({ pack, on }): Term => [pack.ingredient === food ? -pack.grams : 0, on]);
      ilp.atMost([...used, ...got], atHome(food, problem));
    }
    return {
      objective: bought.map(({ pack, on }): Term => [toCents(pack.price), on]),
      // What the kinds get: a figure of the recipes, summed over the week.
      variables: (figure: (recipe: Recipe) => number) => cooked.map(({ recipe, on }): Term => [figure(recipe), on]),
      decode(isOn) {
        const packs: Plan["packs"] = {};
        for (const { pack, on } of bought) if (isOn(on)) packs[pack.id] = (packs[pack.id] ?? 0) + 1;
        return { recipes: cooked.filter(({ on }) => isOn(on)).map(({ recipe }) => recipe.id), packs };
      },
    };
  },

  check(plan, problem) {
    const { skeleton, tables } = problem;
    const faults: string[] = [];
    const recipes = recipesOf(plan, problem);
    if (recipes.length !== skeleton.dinners || plan.recipes.length !== skeleton.dinners)
      faults.push(`The plan needs ${skeleton.dinners} different recipes that exist.`);
    for (const [id, count] of Object.entries(plan.packs)) {
      const left = tables.packs.find((pack) => pack.id === id)?.in_stock ?? 0;
      if (count > left) faults.push(`The shop has ${left} of ${id}, not ${count}.`);
    }
    const countOf = (id: string) => plan.packs[id] ?? 0;
    for (const food of Object.keys(FOODS)) {
      const needed = sumOf(recipes, ({ needs }) => (needs[food] ?? 0) * skeleton.people);
      const bought = sumOf(tables.packs, (pack) => (pack.ingredient === food ? pack.grams * countOf(pack.id) : 0));
      const short = needed - bought - atHome(food, problem);
      if (short > 0) faults.push(`The plan is ${short} g short of ${food}.`);
    }
    return faults.length > 0 ? { faults } : { total: sumOf(tables.packs, (it) => toCents(it.price) * countOf(it.id)) };
  },

  question: {
    en: ({ skeleton: { dinners, people } }) =>
      `Plan ${dinners} dinners for ${people} ${people === 1 ? "person" : "people"}, with the cheapest shopping list.`,
  },
  rules: {
    en: "Each dinner is a different recipe, with one serving for each person. What the pantry holds is free. The rest is bought in whole packs, no more than are in stock. The best plan is the one whose packs cost least.",
  },

  // All that follows is optional.
  margin: () => 25,
  // The prune may drop the very pack that made the wishes matter.
  reject: ({ problem, key, solve, isAuthored }) =>
    !isAuthored && solve({ ...problem, constraints: [] })?.total === key.total ? "no wish changes the plan" : undefined,
  search: { recipes: { shows: ["name", "vegetarian", "minutes"] } },
  lines: (plan, problem) => [
    ...recipesOf(plan, problem).map(({ name }) => ({ slot: "dinners", label: name })),
    ...problem.tables.packs.flatMap(({ id, ingredient, grams, price }) => {
      const count = plan.packs[id];
      return count ? [{ slot: ingredient, label: `${count} × ${grams} g ${ingredient}`, amount: count * price }] : [];
    }),
  ],
  facts: [
    {
      kind: "pantry",
      summary: "Some food is at home already",
      describe: ({ tables }) => `At home: ${tables.pantry.map(({ id, grams }) => `${grams} g ${id}`).join(", ")}.`,
      ignore: (problem) => ({ ...problem, tables: { ...problem.tables, pantry: [] } }),
    },
    {
      kind: "low_stock",
      summary: "The shop is nearly out of some packs",
      describe({ tables }) {
        const scarce = tables.packs.filter(({ in_stock }) => in_stock < MOST_IN_STOCK);
        return scarce.length > 0 ? `Only one is left of ${scarce.map(({ id }) => id).join(", ")}.` : undefined;
      },
      ignore(problem) {
        const packs = problem.tables.packs.map((pack) => ({ ...pack, in_stock: MOST_IN_STOCK }));
        return { ...problem, tables: { ...problem.tables, packs } };
      },
    },
  ],
});

/** A limit on the mean of a figure over the week. It is drawn just past the best plan so far, so that it matters. */
function limitOnMean(field: "protein" | "calories" | "minutes", bound: "least" | "most", step: number, unit: string) {
  const sign = bound === "least" ? 1 : -1;
  const meanOf = (plan: Plan, problem: Meals) =>
    sumOf(recipesOf(plan, problem), (recipe) => recipe[field]) / problem.skeleton.dinners;
  return defineKind(meals, {
    kind: `${field}_at_${bound}`,
    summary: `Dinners average at ${bound} so many ${unit}`,
    params: { limit: z.int().min(1).describe(`The mean, in ${unit}`) },
    draw: ({ best, problem }) => ({ limit: step * (Math.round(meanOf(best().answer, problem) / step) + sign) }),
    rows({ limit }, { ilp, variables: weekly, problem }) {
      const terms = weekly((recipe) => sign * recipe[field]);
      ilp.atLeast(terms, sign * limit * problem.skeleton.dinners);
    },
    check({ limit }, plan, problem) {
      const mean = meanOf(plan, problem);
      return sign * mean < sign * limit ? `The dinners average ${mean.toFixed(1)} ${unit}.` : undefined;
    },
    wording: { en: ({ limit }) => `On average, a serving should come to at ${bound} ${limit} ${unit}.` },
  });
}

const countVegetarian = (plan: Plan, problem: Meals) => recipesOf(plan, problem).filter((it) => it.vegetarian).length;

const meatDinners = defineKind(meals, {
  kind: "meat_dinners",
  summary: "At least so many dinners have meat",
  params: { count: z.int().min(1).max(7).describe("The fewest dinners with meat") },
  draw({ best, problem }) {
    const count = problem.skeleton.dinners - countVegetarian(best().answer, problem) + 1;
    return count < problem.skeleton.dinners ? { count } : undefined;
  },
  rows({ count }, { ilp, variables: weekly }) {
    const withMeat = weekly(({ vegetarian }) => (vegetarian ? 0 : 1));
    ilp.atLeast(withMeat, count);
  },
  check({ count }, plan, problem) {
    const found = problem.skeleton.dinners - countVegetarian(plan, problem);
    return found < count ? `Only ${found} of the dinners have meat.` : undefined;
  },
  wording: { en: ({ count }) => `At least ${count} of the meals should have meat.` },
});

export default definePlugin({
  name: "meals",
  version: "1.0.0",
  domains: [
    meals.withKinds([
      limitOnMean("protein", "least", 2, "grams of protein"),
      limitOnMean("calories", "most", 20, "calories"),
      limitOnMean("minutes", "most", 2, "minutes of cooking"),
      meatDinners,
    ]),
  ],
});
