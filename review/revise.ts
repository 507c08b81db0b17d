import { z } from "zod";
import type { Mistake } from "../model/domain.js";
import { hashOf } from "../model/hash.js";
import { withoutConfirmations } from "../model/meaning.js";
import { Random } from "../model/random.js";
import type { Request } from "../model/request.js";
import type { Task } from "../model/task.js";
import { unlessVacuous } from "../model/verdict.js";
import { loadPlugins } from "../pipeline/plugins/load.js";
import { domainOfTask } from "../pipeline/plugins/missing.js";
import { templateWording } from "../pipeline/task.js";
import { loadSolving } from "../solver/load.js";
import { difficultyAfter } from "./difficulty.js";
import { requestOf } from "./views.js";

const text = z.string().max(500);
const values = z.record(
  text,
  z.union(
    [text, z.number(), z.boolean(), z.array(text).max(100), z.array(z.number()).max(100)],
    "expected short text, a number or a list of them",
  ),
);

/** The shape alone. What the values mean is the domain's to check. */
export const requestSchema: z.ZodType<Request> = z.strictObject({
  skeleton: values,
  constraints: z.array(z.strictObject({ kind: text, params: values.default({}), item: z.int().optional() })).max(200),
});

export interface ReviseJob {
  readonly task: Task;
  readonly request: Request;
  /** Remove rivals from the sandbox. */
  readonly prune: boolean;
  /** For a thread, which has yet to load them. */
  readonly plugins?: readonly string[];
}

export type Revised = { readonly task: Task } | { readonly mistakes: readonly Mistake[] };

/** The task as it would be with another request. The same job gives the same task, so a save matches its preview. */
export default async function revise({ task, request, prune, plugins }: ReviseJob): Promise<Revised> {
  await loadPlugins(plugins);
  const domain = domainOfTask(task);
  const { id, origin } = task;
  const random = new Random(id, "revise", hashOf(request));
  const draft = domain.authoring.revise(task, request, { prune, random }, await loadSolving());
  if ("mistakes" in draft) return draft;
  const facets = { ...draft.facets, difficulty: difficultyAfter(task, draft) };
  const verification = unlessVacuous(draft.verification);
  const revised = {
    ...draft,
    facets,
    verification,
    id,
    domain: domain.name,
    origin,
    wording: withoutConfirmations(task.wording),
  };
  // A question is kept only while it asks for the very same.
  const asksTheSame = hashOf(requestOf(revised)) === hashOf(requestOf(task));
  return { task: asksTheSame ? revised : { ...revised, wording: templateWording(domain, id, draft) } };
}
