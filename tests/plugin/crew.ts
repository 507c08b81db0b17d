import { defineDomain, defineKind, range, sumOf, termsOf, z } from "../../plugin/index.js";

const hiredIn = (answer, { tables }) => tables.sailors.filter(({ id }) => answer.sailors.includes(id));

/** A small domain with few wages, so that ties are common. The changes go into its definition and its kind's. */
export function crewWith(changes = {}, kindChanges = {}) {
  const crew = defineDomain({
    name: "crew",
    schemas: {
      skeleton: z.object({ size: z.int().min(2).max(6) }),
      tables: { sailors: z.object({ id: z.string(), wage: z.int(), years: z.int() }) },
      answer: z.object({ sailors: z.array(z.string()) }),
    },
    draw: ({ random, given }) => ({
      skeleton: { size: given.size ?? 3 },
      tables: {
        sailors: range(12).map((n) => ({ id: `S${n}`, wage: random.integer(10, 22), years: random.integer(0, 9) })),
      },
    }),
    model({ skeleton, tables }, ilp) {
      const hired = tables.sailors.map((sailor) => ({ sailor, on: ilp.choice(sailor.id, { sailors: sailor.id }) }));
      ilp.exactly(termsOf(hired.map(({ on }) => on)), skeleton.size);
      return {
        objective: hired.map(({ sailor, on }) => [100 * sailor.wage, on]),
        variables: hired,
        decode: (isOn) => ({ sailors: hired.filter(({ on }) => isOn(on)).map(({ sailor }) => sailor.id) }),
      };
    },
    check(answer, problem) {
      const hired = hiredIn(answer, problem);
      const isWhole = hired.length === problem.skeleton.size && answer.sailors.length === hired.length;
      return isWhole ? { total: 100 * sumOf(hired, ({ wage }) => wage) } : { faults: ["The crew has the wrong size."] };
    },
    margin: () => 200,
    question: { en: ({ skeleton }) => `Hire the cheapest crew of ${skeleton.size} sailors.` },
    rules: { en: "A crew costs the sum of its wages." },
    ...changes,
  });
  const yearsOf = (answer, problem) => sumOf(hiredIn(answer, problem), ({ years }) => years);
  const experience = defineKind(crew, {
    kind: "experience",
    summary: "Years at sea",
    params: { years: z.int().min(1) },
    draw: ({ best, problem }) => ({ years: yearsOf(best().answer, problem) + 2 }),
    rows: ({ years }, { ilp, variables }) =>
      ilp.atLeast(
        variables.map(({ sailor, on }) => [sailor.years, on]),
        years,
      ),
    check: ({ years }, answer, problem) => (yearsOf(answer, problem) < years ? "Too few years." : undefined),
    wording: { en: ({ years }) => `They need at least ${years} years at sea.` },
    ...kindChanges,
  });
  return crew.withKinds([experience]);
}
