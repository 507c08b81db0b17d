import { z } from "zod";
import { groupBy } from "../../model/collections.js";
import { oncePer } from "../../model/once.js";
import type { Problem } from "../types/problem.js";
import type { Parts } from "./parts.js";

/** What a problem must look like, whether it is drawn or read back. */
export const problemSchema = oncePer(({ schemas, kinds }: Parts) => {
  const constraint = z
    .object({ kind: z.enum(kinds.map(({ kind }) => kind)), params: z.record(z.string(), z.unknown()) })
    .superRefine(({ kind, params }, context) => {
      const issues = z.strictObject(kinds.find((each) => each.kind === kind)?.params ?? {}).safeParse(params)
        .error?.issues;
      for (const { path, message } of issues ?? [])
        context.addIssue({ code: "custom", path: ["params", ...path], message });
    });
  const tableOf = (record: z.ZodType<{ id: string }>): z.ZodType =>
    z.array(record).superRefine((records, context) => {
      const twice = [...groupBy(records, ({ id }) => id)].find(([, same]) => same.length > 1);
      if (twice) context.addIssue({ code: "custom", message: `two records have the id "${twice[0]}"` });
    });
  const tables = Object.entries(schemas.tables).map(([name, record]) => [name, tableOf(record)]);
  const schema: z.ZodType = z.object({
    skeleton: schemas.skeleton,
    constraints: z.array(constraint),
    tables: z.object(Object.fromEntries(tables)),
  });
  return schema as z.ZodType<Problem>;
});
