import { InputError, type InputProblem } from "../../model/errors.js";
import { loadPlugins } from "../plugins/load.js";
import { check } from "./check.js";
import { demand } from "./demand.js";
import { draw } from "./draw.js";
import { write } from "./write.js";

const JOBS = { check, demand, draw, write };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** An `InputError` would lose its class between threads, so it travels as data. */
export type Reply<Name extends JobName> = { output: JobOutput<Name> } | { problems: readonly InputProblem[] };

export default async function runJob<Name extends JobName>({
  name,
  input,
  plugins,
}: {
  name: Name;
  input: JobInput<Name>;
  plugins?: readonly string[];
}): Promise<Reply<Name>> {
  const job = JOBS[name] as (input: JobInput<Name>) => Promise<JobOutput<Name>>;
  try {
    await loadPlugins(plugins);
    return { output: await job(input) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}
