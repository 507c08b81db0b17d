import type { Mistake } from "../../model/domain.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint, Request } from "../../model/request.js";
import { mistakesInValues } from "../../model/values.js";
import { asksTheSame, kindOf, mistakesIn } from "../../templates/travel/kinds.js";
import { namesIn } from "../../templates/travel/localize.js";
import { SKELETON } from "../../templates/travel/trip.js";

const within = (mistakes: readonly Mistake[], ...path: Mistake["path"]): Mistake[] =>
  mistakes.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] }));

const FIRST_YEAR = "1970";
const LAST_YEAR = "2999";

function mistakesInSkeleton({ skeleton }: Request, partial: boolean): Mistake[] {
  const mistakes = mistakesInValues(SKELETON, skeleton, partial);
  if (mistakes.length > 0) return mistakes;
  const { people, rooms, depart_date } = skeleton;
  if (Number(rooms) > Number(people)) {
    mistakes.push({
      path: ["rooms"],
      cause: `${rooms} rooms are more than ${people} people can use`,
      fix: "Lower rooms, or raise people.",
    });
  }
  const year = String(depart_date ?? FIRST_YEAR).slice(0, 4);
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    mistakes.push({
      path: ["depart_date"],
      cause: `the year must be from ${FIRST_YEAR} to ${LAST_YEAR}, but is ${year}`,
    });
  }
  return mistakes;
}

function mistakesInConstraint(constraint: Constraint, at: number, request: Request, partial: boolean): Mistake[] {
  const mistakes = mistakesIn(constraint, partial);
  if (mistakes.length > 0) return mistakes;
  if (request.constraints.slice(0, at).some((earlier) => asksTheSame(earlier, constraint))) {
    const fix = "Remove one, or give them different parameters.";
    return [{ path: ["kind"], cause: `${constraint.kind} is there twice, and asks the same both times`, fix }];
  }
  const clash = kindOf(constraint).clash?.(constraint.params, request.skeleton);
  return clash ? [{ path: ["params", clash.parameter], cause: clash.cause }] : [];
}

/** What is wrong with a request whatever the data. With `partial`, fields and parameters may be left out. */
export function mistakesInRequest(request: Request, partial: boolean): Mistake[] {
  return [
    ...within(mistakesInSkeleton(request, partial), "skeleton"),
    ...request.constraints.flatMap((it, at) =>
      within(mistakesInConstraint(it, at, request, partial), "constraints", at),
    ),
  ];
}

/** The names in well-formed constraints that `source` lacks, each with the nearest that it has. */
export function unknownNames(
  constraints: readonly Constraint[],
  source: string,
  isKnown: (name: string) => boolean,
  known: () => Iterable<string>,
): Mistake[] {
  return constraints.flatMap(({ kind, params }, at) =>
    Object.entries(params).flatMap(([parameter, value]) =>
      namesIn({ kind, params: { [parameter]: value } })
        .filter((name) => !isKnown(name))
        .map((name) => ({
          path: ["constraints", at, "params", parameter],
          cause: `${source} has nothing called "${name}"`,
          fix: suggest(name, known()),
        })),
    ),
  );
}
