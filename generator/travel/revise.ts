import type { Mistake } from "../../model/domain.js";
import type { Solving } from "../../model/ilp.js";
import type { Request } from "../../model/request.js";
import { addDays, daysBetween } from "../../model/time.js";
import { DIRECTIONS, type JourneyRow, legOf } from "../../model/travel/journeys.js";
import type { TravelProblem, Trip } from "../../model/travel/problem.js";
import type { TravelSandbox } from "../../model/travel/sandbox.js";
import { solveTrip } from "../../solver/travel/solve.js";
import { verificationOf } from "../../solver/travel/verify.js";
import { withNames } from "../../templates/travel/localize.js";
import { tripFieldsIn } from "../../templates/travel/trip.js";
import { facetsOf, selectsAlikeInEachLanguage, type TravelDraft } from "./draft.js";
import { Workbench } from "./edits.js";
import { environmentOf } from "./environment.js";
import { hardnessOf } from "./hardness.js";
import { mistakesInRequest, unknownNames } from "./mistakes.js";
import { namesInSandbox, spellingIn } from "./names.js";
import { dropNarrowMisses, pruneRivals, withDeciders } from "./prune.js";

/** Every journey runs daily, so a timetable follows the trip to its new dates. */
function onNewDates(sandbox: TravelSandbox, before: Trip, after: Trip): TravelSandbox {
  const shifts = DIRECTIONS.map((direction) => ({
    from: legOf(before, direction).from,
    days: daysBetween(legOf(before, direction).date, legOf(after, direction).date),
  }));
  if (shifts.every(({ days }) => days === 0)) return sandbox;
  const move = <Row extends JourneyRow>(row: Row): Row => {
    const days = shifts.find(({ from }) => from === row.origin_city)?.days ?? 0;
    const moved = (cell: string): string => addDays(cell.slice(0, 10), days) + cell.slice(10);
    return {
      ...row,
      dep_date: moved(row.dep_date),
      dep_datetime: moved(row.dep_datetime),
      arr_datetime: moved(row.arr_datetime),
    };
  };
  return { ...sandbox, trains: sandbox.trains.map(move), flights: sandbox.flights.map(move) };
}

function changedCities({ skeleton }: Request, problem: TravelProblem): Mistake[] {
  const spell = spellingIn(problem);
  return (["origin", "destination"] as const)
    .filter((field) => spell(String(skeleton[field])) !== problem.trip[field])
    .map((field) => ({
      path: ["skeleton", field],
      cause: `the ${field} cannot change, because this task's sandbox was cut for ${problem.trip[field]}`,
      fix: "Write a spec for a task between other cities.",
    }));
}

export function reviseTrip(
  draft: TravelDraft,
  request: Request,
  { prune }: { prune: boolean },
  solving: Solving,
): TravelDraft | { mistakes: readonly Mistake[] } {
  const before = draft.problem;
  const malformed = mistakesInRequest(request, false);
  if (malformed.length > 0) return { mistakes: malformed };
  const spell = spellingIn(before);
  const constraints = request.constraints.map(({ kind, params }) => withNames({ kind, params }, spell));
  const known = namesInSandbox(before);
  const mistakes = [
    ...changedCities(request, before),
    ...unknownNames(
      constraints,
      "this task's sandbox",
      (name) => known.has(name),
      () => known,
    ),
  ];
  if (mistakes.length > 0) return { mistakes };

  const { origin, destination } = before.trip;
  const trip = { ...before.trip, ...tripFieldsIn(request.skeleton), origin, destination };
  const bench = new Workbench({ ...before, trip, constraints, sandbox: onNewDates(before.sandbox, before.trip, trip) });
  if (!selectsAlikeInEachLanguage(bench.problem)) {
    const cause = "a name in these constraints matches different records in the task's two languages";
    return { mistakes: [{ path: ["constraints"], cause, fix: "Use a more specific one." }] };
  }
  const first = prune
    ? pruneRivals(bench, draft.key, solving)
    : solveTrip(bench.problem, solving, { prefer: draft.key });
  if (prune && first.status === "unique") dropNarrowMisses(bench, first.key, solving);
  const problem = first.status === "unique" ? withDeciders(bench.problem, first.key) : bench.problem;
  const solution = prune && first.status === "unique" ? solveTrip(problem, solving, { prefer: first.key }) : first;
  const answer = solution.status === "infeasible" ? undefined : solution;
  const key = answer?.key ?? draft.key;
  return {
    facets: facetsOf(problem, draft.facets.difficulty),
    problem,
    environment: environmentOf(problem, key),
    key,
    ...(answer?.plan && { reference: answer.plan }),
    verification: verificationOf(problem, solution, solving),
    edits: [...draft.edits, ...bench.edits],
    ...(answer?.key && hardnessOf(problem, answer.key)),
  };
}
