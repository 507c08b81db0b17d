import { type Context, Hono } from "hono";
import { z } from "zod";
import { answerError, conformRequest, Refusal, readBody } from "../http/refusal.js";
import { LANGUAGES } from "../model/language.js";
import { DIFFICULTIES } from "../model/task.js";
import type { Checker } from "../pipeline/read-back/checker.js";
import { readBackTask } from "../pipeline/read-back/stored.js";
import { noteOpen } from "../store/readers.js";
import { STATUSES, type TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import type { Preview, ReadBackView } from "./api.js";
import { currentAudit, drawAudit, LARGEST_SAMPLE } from "./audit.js";
import { ConcernError } from "./concerns.js";
import { confirmMeaning } from "./confirm.js";
import { type Decided, decide, decideAll, flagTask, undo } from "./decisions.js";
import { editLogic } from "./edit-logic.js";
import { checkDraft, editWording } from "./edit-wording.js";
import { requestSchema } from "./revise.js";
import type { Reviser } from "./reviser.js";
import { StaleError } from "./stale.js";
import { follow, takeNext } from "./team.js";
import { contentOf, queueView, tableView, taskView } from "./views.js";

const count = z.coerce.number().int().min(0);
const language = z.enum(LANGUAGES);
const note = z.string().max(2000).optional();
const signed = z.object({ reviewer: z.string().trim().min(1).max(100) });
const seen = signed.extend({ revision: z.int() });
const logic = z.object({ request: requestSchema, prune: z.boolean().default(false) });
const decision = signed.extend({
  status: z.enum(["approved", "rejected"]),
  reason: note,
  accepted: z.array(z.string()).optional(),
});

const filterSchema = z
  .object({
    status: z.enum(STATUSES),
    domain: z.string(),
    group: z.string(),
    difficulty: z.enum(DIFFICULTIES),
    flagged: z.stringbool(),
    search: z.string().max(500),
    audit: count,
    population: count,
  })
  .partial()
  .strict()
  .transform(({ status, domain, group, difficulty, ...rest }): TaskFilter => {
    const only = <T>(value: T | undefined): T[] | undefined => (value === undefined ? undefined : [value]);
    return {
      ...rest,
      statuses: only(status),
      domains: only(domain),
      groups: only(group),
      difficulties: only(difficulty),
    };
  });

const tab = z.string().min(1).max(100);
/** Someone who has given no name yet may still look. */
const reader = z.object({
  tab,
  reviewer: z.string().trim().max(100),
  filter: filterSchema,
  task: z.string().max(100).optional(),
});

function answerDecided(context: Context, { ids, ...rest }: Decided): Response {
  return context.json({ ...rest, changed: ids.length });
}

export function queueRoutes(workspace: Workspace): Hono {
  return new Hono()
    .onError(answerRefusal)
    .get("/queue", (context) => {
      const { after, ...filter } = context.req.query();
      return context.json(
        queueView(workspace, conformRequest(filterSchema, filter), conformRequest(count.optional(), after)),
      );
    })
    .post("/follow", async (context) => {
      const schema = reader.extend({ rows: z.int().min(1).max(LARGEST_SAMPLE), shown: z.array(z.string()) });
      return context.json(follow(workspace, await readBody(context, schema)));
    })
    .post("/next", async (context) => {
      const schema = reader.extend({ after: z.int().optional(), wraps: z.boolean() });
      return context.json(takeNext(workspace, await readBody(context, schema)));
    })
    .post("/leave", async (context) => {
      noteOpen(workspace, { ...(await readBody(context, z.object({ tab }))), reviewer: "" }, undefined);
      return context.json({});
    })
    .post("/decisions/chosen", async (context) => {
      const tasks = z.array(z.object({ id: z.string(), revision: z.int() }));
      const body = await readBody(context, decision.extend({ tasks }));
      return answerDecided(context, decide(workspace, body.tasks, { ...body, decided: "bulk" }));
    })
    .post("/decisions/matching", async (context) => {
      const { filter, upTo, ...body } = await readBody(
        context,
        decision.extend({ filter: filterSchema, upTo: z.int() }),
      );
      return answerDecided(context, decideAll(workspace, { ...filter, upTo }, body));
    })
    .post("/undo", async (context) => {
      const { reviewer, number } = await readBody(context, signed.extend({ number: z.int().optional() }));
      const { ids, kept } = undo(workspace, reviewer, number);
      return context.json({ changed: ids.length, kept, task: ids.length === 1 ? ids[0] : undefined });
    })
    .post("/audits", async (context) => {
      const schema = signed.extend({ size: z.int(), filter: filterSchema, like: z.int().optional() });
      const { like, ...body } = await readBody(context, schema);
      const earlier = like === undefined ? undefined : currentAudit(workspace, { number: like });
      return context.json(drawAudit(workspace, { ...body, filter: earlier?.filter ?? body.filter }));
    });
}

function answerRefusal(error: Error, context: Context): Response {
  if (error instanceof ConcernError)
    return answerError(new Refusal(409, error.message, { concerns: error.concerns }), context);
  return answerError(error instanceof StaleError ? new Refusal(409, error.message) : error, context);
}

export function taskRoutes(workspace: Workspace, reviser: Reviser, checker?: Checker): Hono {
  const idIn = (context: Context): string => context.req.param("id") ?? "";
  const answerTask = (context: Context): Response => context.json(taskView(workspace, idIn(context)));
  return new Hono()
    .onError(answerRefusal)
    .get("/", answerTask)
    .get("/table", (context) => {
      const schema = z.object({
        name: z.string().optional(),
        language: language.optional(),
        search: z.string().max(200).default(""),
        offset: count.default(0),
      });
      return context.json(tableView(workspace.task(idIn(context)), conformRequest(schema, context.req.query())));
    })
    .post("/decision", async (context) => {
      const { revision, ...body } = await readBody(context, decision.extend(seen.shape));
      return answerDecided(
        context,
        decide(workspace, [{ id: idIn(context), revision }], { ...body, decided: "opened" }),
      );
    })
    .post("/flag", async (context) => {
      const body = await readBody(context, seen.extend({ note }));
      flagTask(workspace, { id: idIn(context), revision: body.revision }, body.reviewer, body.note);
      return answerTask(context);
    })
    .post("/check", async (context) => {
      const body = await readBody(context, z.object({ language, text: z.string() }));
      return context.json(checkDraft(workspace.task(idIn(context)), body.language, body.text));
    })
    .post("/wording", async (context) => {
      const schema = seen.extend({ texts: z.partialRecord(language, z.string()), override: note });
      const { revision, ...edit } = await readBody(context, schema);
      editWording(workspace, { id: idIn(context), revision }, edit);
      return answerTask(context);
    })
    .post("/confirm", async (context) => {
      const { revision, ...body } = await readBody(context, seen.extend({ language }));
      confirmMeaning(workspace, { id: idIn(context), revision }, body);
      return answerTask(context);
    })
    .post("/read-back", async (context) => {
      if (!checker) throw new Refusal(400, "No model reads questions back here. Start `review` with --check-model.");
      const results = await readBackTask(workspace, idIn(context), checker);
      const unread = results.find(({ outcome }) => outcome === "unread")?.reasons[0];
      return context.json({ task: taskView(workspace, idIn(context)), unread } satisfies ReadBackView);
    })
    .post("/preview", async (context) => {
      const body = await readBody(context, logic);
      const revised = await reviser.run({ ...body, task: workspace.task(idIn(context)) }, context.req.raw.signal);
      const preview: Preview = "mistakes" in revised ? revised : contentOf(revised.task);
      return context.json(preview);
    })
    .post("/logic", async (context) => {
      const { revision, ...edit } = await readBody(context, logic.extend(seen.shape));
      await editLogic(workspace, { id: idIn(context), revision }, edit, (job) =>
        reviser.run(job, context.req.raw.signal),
      );
      return answerTask(context);
    });
}
