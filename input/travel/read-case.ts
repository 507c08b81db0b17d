import { basename, dirname, join } from "node:path";
import { z } from "zod";
import type { CaseLocation, ExportedCase } from "../../model/domain.js";
import { InputError, must } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { YUAN } from "../../model/money.js";
import { oncePer } from "../../model/once.js";
import type { Case } from "../../model/task.js";
import { isIsoDate } from "../../model/time.js";
import { entriesOf, kindOfEntry } from "../../model/travel/entries.js";
import type { KeyPart, TravelConstraint, TravelKey, TravelProblem, Trip } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { TABLES, type TravelSandbox } from "../../model/travel/sandbox.js";
import { readEntry } from "../../templates/travel/entry.js";
import type { Entry } from "../../templates/travel/kind.js";
import { mistakesIn } from "../../templates/travel/kinds.js";
import { namesIn } from "../../templates/travel/localize.js";
import { conform, isFile, isFolder, readJson } from "../files.js";
import { dateFindings } from "./date-findings.js";
import { type Twin, withMissingParameters } from "./missing-parameters.js";
import { staleValueFindings } from "./noted-figures.js";
import { readSandbox, readTable } from "./tables.js";
import { type ListedTask, listedTask, listName, listNear, tasksIn } from "./task-list.js";

const LONGEST_TRIP = 30;
const LARGEST_PARTY = 1000;

const whole = (min: number, max: number): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === "string" && value.trim() ? Number(value) : value),
    z.int().min(min).max(max),
  );
const city = z.string().trim().min(1);
const date = z.string().trim().refine(isIsoDate, "expected a date such as 2026-05-03");
const entries = z.record(z.string(), z.record(z.string(), z.unknown()));

const task = z.object({
  query: z.string(),
  query_with_constraints: z.string().nullish(),
  meta_info: z.object({
    org: city,
    dest: z.union([z.tuple([city]).transform(([name]) => name), city], "expected a list of one city"),
    days: whole(2, LONGEST_TRIP),
    depart_date: date,
    return_date: date.optional(),
    depart_weekday: whole(1, 7).optional(),
    people_number: whole(1, LARGEST_PARTY),
    room_number: whole(1, LARGEST_PARTY),
    currency: z.object({ code: z.string(), symbol: z.string() }).optional(),
    hard_constraints: entries,
  }),
});
const twinTask = z.object({ meta_info: z.object({ depart_date: z.string(), hard_constraints: entries }) });

/** A task as its list has it. */
interface Listing {
  readonly file: string;
  readonly language: Language;
  readonly task: ListedTask;
}

function partsOf(id: string): { language: Language; taskId: string } {
  const [, code, taskId = ""] = id.split("/");
  return {
    language: must(
      LANGUAGES.find((one) => one === code),
      `a language in ${id}`,
    ),
    taskId,
  };
}

/** Where a case belongs in a whole layout, with its entry as its list has it. */
export function travelHome({ id, folder }: CaseLocation): { folder: string; listing?: ExportedCase["listing"] } {
  const { language, taskId } = partsOf(id);
  const file = listNear(folder, language);
  const entry = file && tasksIn(file).get(taskId)?.[0];
  return {
    folder: `travelplanning/database/database_${language}/id_${taskId}`,
    ...(entry && { listing: { path: `travelplanning/data/${listName(language)}`, entry } }),
  };
}

export function travelReference({ id, folder }: CaseLocation): unknown {
  const { language, taskId } = partsOf(id);
  const file = join(folder, "../../../../reference", language, `id_${taskId}_converted.json`);
  try {
    return isFile(file) ? readJson(file) : undefined;
  } catch (error) {
    // A task is whole without its reference.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function listingOf({ id, folder }: CaseLocation): Listing {
  const { language, taskId } = partsOf(id);
  const file = listNear(folder, language);
  if (file) return { file, language, task: listedTask(file, taskId) };
  throw new InputError({
    file: folder,
    cause: `the task's question and constraints are in ${listName(language)}, which was not found`,
    fix: "Put it in a folder named data, beside the folder named database.",
  });
}

function twinOf({ folder }: CaseLocation, listing: Listing, name: string, departDate: string): Twin | undefined {
  const file = listing.language === "zh" ? undefined : listNear(folder, "zh");
  const { data } = twinTask.safeParse(file && tasksIn(file).get(listing.task.id)?.[0]);
  const entry = data?.meta_info.depart_date === departDate ? data.meta_info.hard_constraints[name] : undefined;
  const sandbox = join(dirname(dirname(folder)), "database_zh", basename(folder));
  return (
    entry && {
      params: readEntry(kindOfEntry(name), entry).constraint.params,
      table: (name) => (isFolder(sandbox) ? readTable(sandbox, name) : undefined),
    }
  );
}

/** The bounds of a proof take every price to be at least nothing. */
function refuseNegativePrices(sandbox: TravelSandbox, folder: string): void {
  const columns = {
    trains: "price",
    flights: "price",
    hotels: "price",
    attractions: "ticket_price",
    restaurants: "price_per_person",
  } as const;
  const fix = "Write 0 for what is free.";
  for (const [name, column] of Object.entries(columns) as [keyof typeof columns, string][]) {
    const rows: readonly Readonly<Record<string, string>>[] = sandbox[name];
    const negative = rows.find((row) => Number(row[column]) < 0)?.[column];
    if (negative === undefined) continue;
    throw new InputError({
      file: join(folder, TABLES[name].path),
      place: `column ${column}`,
      cause: `the price ${negative} is negative`,
      fix,
    });
  }
}

interface Stated {
  readonly kind: string;
  readonly name: string;
  readonly constraint: TravelConstraint;
  readonly entry: Entry;
  readonly part: KeyPart | undefined;
}

/** Scoring and serving never ask for them. V8 keeps a getter long, so this one must not close over the sandbox. */
function withFindings(
  taskCase: Omit<Case<TravelProblem, TravelKey>, "findings">,
  stated: readonly Stated[],
  dates: Parameters<typeof dateFindings>[1],
): Case<TravelProblem, TravelKey> {
  const findingsIn = oncePer((problem: TravelProblem) => [
    ...dateFindings(problem.trip, dates),
    ...stated.flatMap(({ name, entry, part }) => staleValueFindings(recordsOf(problem), name, entry, part ?? {})),
  ]);
  return {
    ...taskCase,
    get findings() {
      return findingsIn(this.problem);
    },
  };
}

/** Throws `InputError` with the file, the place in it and the cause. */
export function readTravelCase(location: CaseLocation): Case<TravelProblem, TravelKey> {
  const listing = listingOf(location);
  const { file, language } = listing;
  const where = `task ${listing.task.id}`;
  const { query, query_with_constraints, meta_info: meta } = conform(task, listing.task, file, where);
  const { org: origin, dest: destination, depart_date: departDate, days } = meta;
  const trip: Trip = { origin, destination, departDate, days, people: meta.people_number, rooms: meta.room_number };
  const sandbox = readSandbox(location.folder);
  refuseNegativePrices(sandbox, location.folder);

  const read = ([name, entry]: [string, Entry]): Stated => {
    const { constraint, key: part } = readEntry(kindOfEntry(name), entry);
    const twin = (): Twin | undefined => twinOf(location, listing, name, departDate);
    const sentence = String(entry.constraint_context ?? "");
    const whole = withMissingParameters(constraint, { sentence, key: part ?? {}, sandbox, twin });
    return { kind: constraint.kind, name, constraint: whole, entry, part };
  };
  const stated = Object.entries(meta.hard_constraints).map(read);
  const constraints = stated.map(({ constraint }) => constraint);
  const mistakes = stated.flatMap(({ name, constraint }) =>
    mistakesIn(constraint).map(({ cause, fix }) => ({
      file,
      place: `${where}, meta_info.hard_constraints.${name}`,
      cause,
      fix,
    })),
  );
  if (mistakes.length > 0) throw new InputError(mistakes);

  const problem = { language, currency: meta.currency ?? YUAN, trip, constraints, sandbox, glossaries: {} };
  const key = Object.fromEntries(entriesOf(stated).flatMap(([name, { part }]) => (part ? [[name, part]] : [])));
  const { id, domain } = location;
  return withFindings({ id, domain, language, group: `days${days}`, question: query, problem, key }, stated, {
    returnDate: meta.return_date,
    departWeekday: meta.depart_weekday,
    texts: { query, query_with_constraints: query_with_constraints ?? "" },
    names: constraints.flatMap(namesIn),
  });
}
