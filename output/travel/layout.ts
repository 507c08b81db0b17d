import { distinct } from "../../model/collections.js";
import type { ExportedCase, Layout } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { YUAN } from "../../model/money.js";
import type { OutputFile } from "../../model/pack.js";
import type { Case } from "../../model/task.js";
import { weekdayOf } from "../../model/time.js";
import { entriesOf } from "../../model/travel/entries.js";
import { journeysOf } from "../../model/travel/journeys.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Direction, Mode } from "../../model/travel/requirement.js";
import { roadTable } from "../../model/travel/road-table.js";
import { cellsOf, ROADS_PATH, TABLE_NAMES, TABLES, type TravelSandbox } from "../../model/travel/sandbox.js";
import { knownTerm } from "../../model/travel/vocabulary.js";
import { writePlanText } from "../../scoring/travel/text/write.js";
import { keyFields, writeEntry } from "../../templates/travel/entry.js";
import type { Entry } from "../../templates/travel/kind.js";
import { kindOf } from "../../templates/travel/kinds.js";
import { travelStatement, voiceOf } from "../../templates/travel/statement.js";
import { returnDateOf } from "../../templates/travel/trip.js";
import { referenceIn, type TravelTask, travelCases } from "./cases.js";

type TravelCase = Case<TravelProblem, TravelKey>;

/** Cells are text and nothing is optional, which makes this several times as fast as csv-stringify. */
function csvLine(cells: readonly (string | undefined)[]): string {
  return `${cells.map((cell = "") => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",")}\n`;
}

function sandboxFiles(sandbox: TravelSandbox, folder: string): OutputFile[] {
  const tables = TABLE_NAMES.map((name) => ({
    path: `${folder}/${TABLES[name].path}`,
    content: [TABLES[name].columns, ...cellsOf(sandbox, name)].map(csvLine).join(""),
  }));
  return [...tables, { path: `${folder}/${ROADS_PATH}`, content: roadTable(sandbox) }];
}

function hardConstraints({ problem, key, language }: TravelCase, sealed: boolean): Record<string, Entry> {
  const entries = entriesOf(problem.constraints).map(([name, constraint]) => {
    const { kind, params } = constraint;
    const part = key[name];
    if (sealed || !part) return [name, writeEntry({ kind, params }, voiceOf(problem, language))];
    const modeOf = (direction: Direction): Mode =>
      must(
        journeysOf(problem.sandbox, problem.trip, direction).find(({ number }) => number === part[direction]),
        "the key's journey",
      ).mode;
    const entry = writeEntry(constraint, voiceOf(problem, language));
    // Where a name is both a parameter and the key, the question's own list stands.
    const answer = Object.entries(keyFields(part, modeOf)).filter(([field]) => !(field in entry));
    return [name, { ...entry, ...Object.fromEntries(answer) }];
  });
  return Object.fromEntries(entries);
}

function plainQuestion({ problem, language }: TravelCase): string {
  const [route, ...others] = travelStatement.wishes(problem, language).map(({ sentence }) => sentence);
  return [route, ...others.map((sentence) => `- ${sentence}`)].join("\n");
}

function listingEntry(taskCase: TravelCase, position: number, sealed: boolean): unknown {
  const { trip, currency } = taskCase.problem;
  return {
    id: String(position),
    query: taskCase.question,
    query_with_constraints: plainQuestion(taskCase),
    meta_info: {
      org: trip.origin,
      dest: [trip.destination],
      days: trip.days,
      depart_date: trip.departDate,
      return_date: returnDateOf(trip),
      depart_weekday: weekdayOf(trip.departDate),
      people_number: trip.people,
      room_number: trip.rooms,
      ...(currency.code !== YUAN.code && { currency }),
      hard_constraints: hardConstraints(taskCase, sealed),
    },
  };
}

function referenceFiles(task: TravelTask, language: Language, position: number): OutputFile[] {
  const plan = referenceIn(task, language);
  const stem = `reference/${language}/id_${position}`;
  return plan
    ? [
        { path: `${stem}_converted.json`, content: `${JSON.stringify(plan, null, 2)}\n` },
        { path: `${stem}.txt`, content: writePlanText(plan, language, task.problem.currency) },
      ]
    : [];
}

function write(task: TravelTask, position: number, { sealed }: { sealed: boolean }): ExportedCase[] {
  return travelCases(task).map((taskCase) => {
    const { language, problem } = taskCase;
    return {
      id: `${task.domain}/${language}/${position}`,
      files: [
        ...sandboxFiles(problem.sandbox, `travelplanning/database/database_${language}/id_${position}`),
        ...(sealed ? [] : referenceFiles(task, language, position)),
      ],
      listing: {
        path: `travelplanning/data/travelplanning_query_${language}.json`,
        entry: listingEntry(taskCase, position, sealed),
      },
    };
  });
}

/** The official tools' descriptions list the values that these parameters can take. */
const ENUMERATED = ["brand", "attraction_type", "seat_class"];

function warnings({ problem }: TravelTask): string[] {
  const unchecked = problem.constraints
    .filter((constraint) => !kindOf(constraint).published)
    .map(({ kind }) => `The official scorer cannot check ${kind}; planforge's strict rules do.`);
  const repeated = entriesOf(problem.constraints)
    .filter(([name, constraint]) => name !== constraint.kind && kindOf(constraint).published)
    .map(([name]) => `The official scorer knows each kind once, and not ${name}; planforge's strict rules check it.`);
  const unlisted = problem.constraints.flatMap(({ params }) =>
    ENUMERATED.filter((name) => name in params && !knownTerm(String(params[name]))).map(
      (name) =>
        `The official tools' descriptions do not offer the ${name} "${params[name]}", so an agent there may not think to ask for it.`,
    ),
  );
  const { code } = problem.currency;
  const foreign =
    code === YUAN.code ? [] : [`Prices are in ${code}, but the official harness's prompts and tools call them yuan.`];
  return distinct([...unchecked, ...repeated, ...unlisted, ...foreign]);
}

export const travelExport: Pick<Layout<TravelProblem, TravelKey, Plan>, "series" | "write" | "warnings"> = {
  series: () => "travel",
  write,
  warnings,
};
