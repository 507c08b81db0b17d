import { z } from "zod";
import { parametersOf } from "../../model/parameters.js";
import { FIELDS, labelOf } from "../../model/shopping/fields.js";
import { type Feature, OPERATORS, TEXT_OPERATORS } from "../../model/shopping/problem.js";
import { attributeOf, fold } from "../../model/shopping/product.js";
import { type Phrase, say } from "../grammar.js";
import { choice, type FeatureKind, type Phrases } from "./kind.js";
import { bounded, withUnit } from "./number-kinds.js";

interface TextRow {
  readonly kind: string;
  readonly field: string;
  readonly summary: string;
  readonly published?: false;
  /** Of an item stating it. */
  readonly chance?: number;
  readonly is: (value: string) => Phrases;
  readonly contains?: (value: string) => Phrases;
}

function seasonWords(season: string): string {
  return /^[a-z /]+$/i.test(season) ? fold(season) : season;
}

const PLAIN_COLOR =
  /^(?:(?:light|dark|navy|olive|wine) )?(?:black|white|gr[ae]y|silver|gold|red|burgundy|pink|purple|blue|navy|green|olive|yellow|orange|brown|beige|khaki|camel)$/i;

/** Before a noun, these would name a material. */
const METAL_OR_HIDE = /silver|gold|camel/i;

export const inTheName = (words: string): Phrase =>
  say`"${words}" {in the name|in the product name|in the title|somewhere in the name|in the product title}`;

const ROWS: readonly TextRow[] = [
  {
    kind: "name",
    field: "name",
    summary: "The product's name contains some words, or is exactly these.",
    chance: 0.3,
    is: (name) => ({
      clauses: say`{be the one named exactly|go by the exact name|be listed under the exact name|be called exactly} "${name}"`,
    }),
    contains: (words) => ({ clauses: say`{have|say|include} ${inTheName(words)}` }),
  },
  {
    kind: "category",
    field: "category",
    summary: "The product is in a category of the catalog.",
    published: false,
    is: (category) => ({
      tails: say`{from the ${category} category|{listed|filed} under ${category}|in your ${category} category}`,
    }),
  },
  {
    kind: "brand",
    field: "brand",
    summary: "The product is of a brand.",
    chance: 0.55,
    is: (brand) => ({ tails: say`{by|made by|from} ${brand}` }),
  },
  {
    kind: "color",
    field: "color",
    summary: "The product has a color.",
    chance: 0.4,
    is: (color) =>
      PLAIN_COLOR.test(color)
        ? { tails: `in ${fold(color)}`, adjective: METAL_OR_HIDE.test(color) ? undefined : fold(color) }
        : { tails: say`{in the color|in the shade} "${color}"` },
  },
  {
    kind: "size",
    field: "size",
    summary: "The product has a size. Without it, the sizes in the shopper's profile apply.",
    chance: 0.15,
    is: (size) => ({ tails: `in size ${size}` }),
  },
  {
    kind: "demographic",
    field: "target_demographic",
    summary: "The product is for Men, Women, Kids and so on. Without it, the gender in the shopper's profile applies.",
    chance: 0.12,
    is: (who) => ({
      tails: [/^(?:men|women|kids|boys|girls|children)$/i.test(who) ? `for ${fold(who)}` : `labeled ${who}`],
      adjective: /^(?:men|women)$/i.test(who) ? `${fold(who)}'s` : undefined,
    }),
  },
  {
    kind: "season",
    field: "suitable_season",
    summary: "The product is for a season.",
    chance: 0.25,
    is: (season) => ({ clauses: say`be {meant|made|designed|intended} for ${seasonWords(season)}` }),
  },
];

function textKind({ kind, field, summary, published, chance, is, contains }: TextRow): FeatureKind {
  return {
    kind,
    summary,
    published: published ?? true,
    perItem: true,
    parameters: parametersOf({
      value: z.string().describe(`The ${labelOf(field)}. Letter case does not matter.`),
      operator: choice("Whether the value is all of it or a part.", TEXT_OPERATORS, contains ? "contains" : "equals"),
    }),
    ...(chance ? { drawing: { as: "choice", fields: [field], chance } } : {}),
    paramsOf: ({ field: other, operator, value }) => {
      if (other !== field) return undefined;
      return { value, ...(operator === (contains ? "contains" : "equals") ? {} : { operator }) };
    },
    fieldOf: () => field,
    phrases: ({ operator, value }) => {
      if (operator === "equals") return is(String(value));
      return contains?.(String(value)) ?? { clauses: [`have "${value}" somewhere in the ${labelOf(field)}`] };
    },
  };
}

export const TEXT_KINDS: readonly FeatureKind[] = ROWS.map(textKind);

const OPEN_PARAMETERS = {
  operator: choice("Text takes equals or contains; a number takes any but contains.", OPERATORS, "equals"),
  value: z
    .union([z.string(), z.number()])
    .describe("What it is compared with; a number is in the attribute's own unit."),
} as const;

/** Said without its value: "come with noise cancelling". */
export function isYesOrNo({ field, operator, value }: Feature): boolean {
  return attributeOf(field) !== undefined && operator === "equals" && ["yes", "no"].includes(fold(String(value)));
}

const openPhrases: FeatureKind["phrases"] = ({ field, operator, value }, { unitOf }) => {
  const label = labelOf(field);
  if (typeof value === "number") {
    const unit = unitOf(field);
    const amounts = bounded(operator, withUnit(value, unit));
    const article =
      /[^s]s$/.test(label) || /^(?:memory|storage|ram|power)$/i.test(label)
        ? ""
        : /^[aeio]/i.test(label)
          ? "an "
          : "a ";
    return {
      clauses: article ? say`have ${article}${label} of ${amounts}` : say`have ${amounts}${unit ? " of" : ""} ${label}`,
    };
  }
  if (isYesOrNo({ field, operator, value })) {
    const isAdjective = /(?:proof|less|[ai]ble|ic|ed|ant|vegan)$/i.test(label);
    const [yes, no] = isAdjective
      ? [`be ${label}`, `be marked as not ${label}`]
      : [`come with ${label}`, `come without ${label}`];
    return { clauses: [fold(value) === "yes" ? yes : no] };
  }
  if (operator === "contains") return { clauses: say`{mention|say|include} "${value}" under ${label}` };
  return { clauses: say`{have|list} "${value}" as the ${label}` };
};

/** Any column that a catalog brings. The generator finds its fields in the products. */
export const ATTRIBUTE_KIND: FeatureKind = {
  kind: "attribute",
  summary: "One of the catalog's own attributes, such as memory or length, has a value or lies beyond one.",
  published: false,
  perItem: true,
  parameters: parametersOf({ name: z.string().describe("The attribute's name in the catalog."), ...OPEN_PARAMETERS }),
  paramsOf: ({ field, operator, value }) => {
    const name = attributeOf(field);
    return name === undefined ? undefined : { name, operator, value };
  },
  fieldOf: ({ name }) => (name === undefined ? undefined : `attributes.${name}`),
  phrases: openPhrases,
  literals: ({ field }) => [{ type: "name", text: labelOf(field), about: "name", optional: true }],
};

/** Takes every feature that no other kind does, so it comes last. */
export const DETAIL_KIND: FeatureKind = {
  kind: "detail",
  summary: "Any other field of a product, such as its fit, thickness or material, has a value.",
  published: false,
  perItem: true,
  parameters: parametersOf({
    field: z.string().describe(`A path into a product, such as ${[...FIELDS.keys()].slice(7, 12).join(", ")}.`),
    ...OPEN_PARAMETERS,
  }),
  drawing: { as: "choice", fields: ["version_type", "elasticity"], chance: 0.2 },
  paramsOf: ({ field, operator, value }) => ({ field, operator, value }),
  fieldOf: ({ field }) => (field === undefined ? undefined : String(field)),
  phrases: openPhrases,
};
