import { z } from "zod";
import { compareText } from "../../model/collections.js";
import { parameterOf } from "../../model/parameters.js";
import { count, number, text } from "../../sandbox/arguments.js";
import { defineTool, type Tool } from "../../sandbox/toolbox.js";
import type { Search, ToolContext } from "../types/agents.js";
import type { Schemas } from "../types/problem.js";
import type { AnyRecord, Parts } from "./parts.js";

const DEFAULT_PAGE_SIZE = 10;

export interface Page<T> {
  readonly total: number;
  readonly page: number;
  readonly pages: number;
  readonly results: readonly T[];
}

/** Pages count from 1. */
export function pageOf<T>(all: readonly T[], page = 1, size = DEFAULT_PAGE_SIZE): Page<T> {
  const results = all.slice((page - 1) * size, page * size);
  return { total: all.length, page, pages: Math.ceil(all.length / size), results };
}

interface Filter {
  readonly name: string;
  readonly schema: z.ZodType;
  holds(record: AnyRecord, wanted: unknown): boolean;
}

const fold = (value: unknown): string => String(value).trim().toLowerCase();

function compare(left: unknown, right: unknown): number {
  return typeof left === "number" && typeof right === "number" ? left - right : compareText(fold(left), fold(right));
}

function filtersFor(field: string, schema: z.core.$ZodType, isRequired: boolean): Filter[] {
  const isFlag = z.safeParse(schema, true).success;
  const parameter = parameterOf(field, schema);
  if (!parameter && !isFlag) return [];
  const { type = "text", description = field, choices } = parameter ?? {};
  const isNumber = ["integer", "integers", "number", "money"].includes(type);
  const isList = type === "texts" || type === "integers";
  const valued = (about: string): z.ZodType =>
    isFlag ? z.boolean().describe(about) : isNumber ? number(about) : text(about);
  const equal = valued(
    `${description}${isList ? ": one that it must hold" : ""}${choices ? ` (${choices.join(", ")})` : ""}`,
  );
  const bound = (name: string, about: string, sign: number): Filter => ({
    name: `${name}_${field}`,
    schema: valued(`${description}: ${about}`).optional(),
    holds: (record, wanted) => record[field] !== undefined && sign * compare(record[field], wanted) >= 0,
  });
  const isOrdered = !isList && (isNumber || type === "date" || type === "clock");
  return [
    {
      name: field,
      schema: isRequired ? equal : equal.optional(),
      holds: (record, wanted) => [record[field]].flat().some((value) => fold(value) === fold(wanted)),
    },
    ...(isOrdered && !isRequired ? [bound("min", "at least", 1), bound("max", "at most", -1)] : []),
  ];
}

function toolsFor(table: string, schema: z.ZodObject, search: Search<Schemas, string>): Tool<ToolContext>[] {
  const { requires = [], shows, pageSize = DEFAULT_PAGE_SIZE } = search;
  // A field that results hide can't be searched by either, or the search would give it away.
  const shown = Object.keys(schema.shape).filter((field) => !shows || ["id", ...requires, ...shows].includes(field));
  const filters = shown.flatMap((field) => filtersFor(field, schema.shape[field], requires.includes(field)));
  const about = schema.description ? ` ${schema.description}` : "";
  const searchTool = defineTool({
    name: `search_${table}`,
    description: {
      en: `Lists the ${table} that match every filter given, ${pageSize} to a page.${about}`,
      zh: `列出符合所有筛选条件的 ${table} 记录，每页 ${pageSize} 条。${about}`,
    },
    parameters: {
      ...Object.fromEntries(filters.map(({ name, schema: filter }) => [name, filter])),
      sort_by: z.enum(shown).describe("The field to sort by, lowest first").optional(),
      page: count("The page, from 1").optional(),
    },
    run({ sort_by: order, page, ...rest }, { problem }: ToolContext) {
      const wanted: Record<string, unknown> = rest;
      const found = (problem.tables[table] ?? []).filter((record) =>
        filters.every(({ name, holds }) => wanted[name] === undefined || holds(record, wanted[name])),
      );
      if (order) found.sort((left, right) => compare(left[order], right[order]));
      const { results, ...place } = pageOf(found, page, pageSize);
      const trimmed = results.map((record) => Object.fromEntries(shown.map((field) => [field, record[field]])));
      return { data: { ...place, results: trimmed } };
    },
  });
  const getTool = defineTool({
    name: `get_${table}`,
    description: {
      en: `Gives every field of one of the ${table}: ${Object.keys(schema.shape).join(", ")}.`,
      zh: `返回一条 ${table} 记录的全部字段：${Object.keys(schema.shape).join("、")}。`,
    },
    parameters: { id: text("Its id") },
    run({ id }, { problem }: ToolContext) {
      const record = problem.tables[table]?.find((each) => each.id === id);
      return record ? { data: record } : { refused: `There is no "${id}" among the ${table}. Use search_${table}.` };
    },
  });
  return search.lookUp === false && !shows ? [searchTool] : [searchTool, getTool];
}

/** A paged search and a look-up for each table that has them. */
export function searchTools({ schemas, search = {} }: Parts): Tool<ToolContext>[] {
  return Object.entries(schemas.tables).flatMap(([table, schema]) => {
    const options = search[table] ?? {};
    return options ? toolsFor(table, schema, options) : [];
  });
}
