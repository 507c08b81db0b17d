import { z } from "zod";
import { ModelClient } from "../../llm/client.js";
import { ModelUnavailable } from "../../llm/errors.js";
import { groupBy, range } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { parseOptions } from "../../model/options.js";
import { Random } from "../../model/random.js";
import type { Case, Task } from "../../model/task.js";
import type { TaskSummary } from "../../store/record.js";
import type { Workspace } from "../../store/workspace.js";
import { type Reader, readBack, type Subject, type Trial, tryReader } from "../../wording/reader.js";
import { domainNamed } from "../domains.js";

/** Template questions for each domain. The reader must get most of them right. */
const TRIALS = 3;

export const modelName = z.string("give the model's name, as its server knows it").trim().min(1, "the name is empty");

export const checkerOptions = {
  /** The model that reads questions back. */
  checkModel: modelName.optional(),
  /** Of an OpenAI-compatible server. Default: OPENAI_BASE_URL. */
  baseUrl: z.string().optional(),
  /** Default: OPENAI_API_KEY. */
  apiKey: z.string().optional(),
};
export type CheckerOptions = z.input<z.ZodObject<typeof checkerOptions>>;

/** A task in one language. */
export type Asked = Pick<Case, "domain" | "problem" | "key" | "language">;

export interface ReadBack {
  readonly language: Language;
  /** `unread`: no usable reading could be had, which says nothing of the question. */
  readonly outcome: "agrees" | "differs" | "unread";
  readonly reasons: readonly string[];
}

export function subjectOf({ domain, problem, key }: Omit<Asked, "language">, language: Language): Subject {
  const { statement } = domainNamed(domain);
  return {
    language,
    wishes: statement.wishes(problem, language),
    secrets: statement.secrets(problem, key, language),
    request: statement.request(problem, language),
    vocabulary: statement,
  };
}

export const askedIn = (task: Task): Asked[] => task.facets.languages.map((language) => ({ ...task, language }));

/** Enough of each domain's tasks for a trial. */
export function firstOfEach<T extends { readonly domain: string }>(tasks: readonly T[]): T[] {
  return [...groupBy(tasks, ({ domain }) => domain).values()].flatMap((same) => same.slice(0, TRIALS));
}

export function samplesOf(workspace: Workspace, tasks: readonly TaskSummary[]): Asked[] {
  return firstOfEach(tasks).flatMap(({ id }) => askedIn(workspace.task(id)));
}

function trialsFrom(samples: readonly Asked[]): Trial[] {
  return range(TRIALS).map((index) => {
    const { language, ...task } = must(samples[index % samples.length]);
    const text = domainNamed(task.domain).statement.question(task.problem, language, new Random("trial", index));
    return { ...subjectOf(task, language), text };
  });
}

/** A model that reads questions back, but only in a domain whose template questions it has read rightly. */
export class Checker {
  readonly reader: Reader;
  readonly #trials = new Map<string, Promise<void>>();

  constructor(reader: Reader) {
    this.reader = reader;
  }

  /** Throws `InputError` if the model fails, and `ModelUnavailable` if it does not answer. */
  async tryOn(samples: readonly Asked[]): Promise<void> {
    for (const [domain, same] of groupBy(samples, (it) => it.domain)) {
      const trial = this.#trials.get(domain) ?? tryReader(trialsFrom(same), this.reader);
      this.#trials.set(domain, trial);
      await trial.catch((error) => {
        if (error instanceof ModelUnavailable) this.#trials.delete(domain);
        throw error;
      });
    }
  }

  /** Like `tryOn`, for the start of a command: no answer is an `InputError` too. */
  async admit(samples: readonly Asked[]): Promise<void> {
    await this.tryOn(samples).catch((error) => {
      if (!(error instanceof ModelUnavailable)) throw error;
      throw new InputError({ place: "--check-model", cause: error.message, fix: "Check the server, and try again." });
    });
  }

  async read(asked: Asked, text: string, options?: { needsHouseRules: boolean }): Promise<ReadBack> {
    const { language } = asked;
    try {
      await this.tryOn([asked]);
      const reasons = await readBack(text, subjectOf(asked, language), this.reader, options);
      if (!Array.isArray(reasons)) return { language, outcome: "unread", reasons: [reasons.message] };
      return { language, outcome: reasons.length > 0 ? "differs" : "agrees", reasons };
    } catch (error) {
      if (error instanceof ModelUnavailable) return { language, outcome: "unread", reasons: [error.message] };
      throw error;
    }
  }
}

/** None without a `checkModel`. Throws `InputError` if no server is set. */
export function checkerFor(options: CheckerOptions, signal?: AbortSignal): Checker | undefined {
  const { checkModel, baseUrl, apiKey } = parseOptions(z.object(checkerOptions), options);
  if (checkModel === undefined) return undefined;
  return new Checker({ client: new ModelClient({ baseUrl, apiKey }), checkModel, signal });
}
