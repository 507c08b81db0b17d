import { z } from "zod";
import { distinct, groupBy, sumOf } from "../../model/collections.js";
import { spreadOf } from "../../pipeline/stats.js";

const rolloutSchema = z.object({
  _ng_task_index: z.number().default(0),
  _ng_rollout_index: z.number().default(0),
  /** NeMo Gym sets it on a rollout whose reward is no measurement. */
  mask_sample: z.boolean().nullish(),
  reward: z.number().nullish(),
  passed: z.boolean().transform(Number).nullish(),
  calls: z.number().nullish(),
  gap: z.number().nullish(),
});
type Rollout = z.infer<typeof rolloutSchema>;

export const aggregateSchema = z.object({ verify_responses: z.array(rolloutSchema) });

const MEASURES = ["reward", "passed", "calls", "gap"] as const;

/** Named as NeMo Gym's own servers name them: `mean/reward`. */
function figuresOf(rollouts: readonly Rollout[]): Record<string, number> {
  return Object.fromEntries(
    MEASURES.flatMap((measure) => {
      const values = rollouts.flatMap((rollout) => rollout[measure] ?? []);
      if (values.length === 0) return [];
      const { min, median, max } = spreadOf(values);
      const mean = sumOf(values, Number) / values.length;
      const std = Math.sqrt(sumOf(values, (value) => (value - mean) ** 2) / (values.length - 1));
      return Object.entries({ mean, max, min, median, ...(values.length > 1 && { std }) }).map(([name, figure]) => [
        `${name}/${measure}`,
        figure,
      ]);
    }),
  );
}

/** The answer to NeMo Gym's `/aggregate_metrics`, from the replies of `/verify` that it collected. */
export function aggregate(rollouts: readonly Rollout[]): object {
  const scored = rollouts.filter(({ mask_sample }) => !mask_sample);
  const overall = figuresOf(scored);
  const byTask = [...groupBy(scored, ({ _ng_task_index }) => _ng_task_index)].sort(([left], [right]) => left - right);
  return {
    agent_metrics: { ...overall, num_repeats: distinct(rollouts.map((rollout) => rollout._ng_rollout_index)).length },
    key_metrics: Object.fromEntries(Object.entries(overall).filter(([name]) => name.startsWith("mean/"))),
    group_level_metrics: byTask.map(([_ng_task_index, ofTask]) => ({ ...figuresOf(ofTask), _ng_task_index })),
  };
}
