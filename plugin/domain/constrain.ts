import { z } from "zod";
import type { Setback } from "../../generator/core/retry.js";
import { describeIssues } from "../../model/issues.js";
import type { Values } from "../../model/request.js";
import type { Difficulty } from "../../model/task.js";
import { PluginError } from "../error.js";
import type { Drawn, Start } from "../types/domain.js";
import type { Drawing } from "../types/kind.js";
import type { ProblemEditor } from "./editor.js";
import { kindNamed, type Parts } from "./parts.js";

const CONSTRAINT_COUNTS: Record<Difficulty, number> = { easy: 1, standard: 2, hard: 3, expert: 4 };

/** Adds a spec's constraints, completed by their kinds, and then those that the domain or the difficulty asks for. */
export function drawConstraints(
  parts: Parts,
  { spec, kinds: allowed, difficulty, random }: Start,
  drawn: Drawn,
  editor: ProblemEditor,
  drawing: (...name: (string | number)[]) => Drawing,
): Setback | undefined {
  const add = (name: string, given?: Values): boolean => {
    const { params: shape, draw } = kindNamed(parts, name);
    const schema = z.object(shape);
    const isComplete = given !== undefined && schema.safeParse(given).success;
    const context = { ...drawing("kind", name, editor.problem.constraints.length), given: given ?? {} };
    const filled = isComplete ? {} : draw?.(context);
    if (!filled) return false;
    const { data, error } = schema.safeParse({ ...filled, ...given });
    if (error) {
      const cause = `\`draw\` of the kind ${name} gave parameters that do not fit its \`params\` (${describeIssues(error)})`;
      throw new PluginError(cause, "Return undefined where no value fits.");
    }
    editor.constrain({ kind: name, params: data as Values });
    return true;
  };

  const fixed = spec?.constraints ?? [];
  const unsuited = fixed.find(({ kind, params }) => !add(kind, params));
  if (unsuited) return { setback: `${unsuited.kind} does not suit the sandbox`, wayOut: "Give all its parameters." };
  if (spec?.closed) return undefined;

  const isOpen = (name: string): boolean => allowed.includes(name) && !fixed.some(({ kind }) => kind === name);
  if (drawn.kinds) {
    // Another plug-in's kinds are allowed only when asked for, and the domain can't know of them.
    const added = allowed.filter((name) => kindNamed(parts, name).isAdded);
    const failed = [...drawn.kinds, ...added].filter(isOpen).find((name) => !add(name));
    return failed === undefined ? undefined : { setback: `${failed} does not suit the sandbox` };
  }
  const drawable = allowed.filter((name) => kindNamed(parts, name).draw);
  const wanted = Math.min(CONSTRAINT_COUNTS[difficulty], drawable.length);
  for (const name of random.fork("kinds").shuffle(drawable.filter(isOpen)))
    if (editor.problem.constraints.length < wanted) add(name);
  return editor.problem.constraints.length < wanted
    ? { setback: `fewer than ${wanted} kinds suit the sandbox` }
    : undefined;
}
