import type { Domain } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import type { PackTools } from "../../model/pack.js";
import type { Playing } from "../../model/player.js";
import { rankAlone } from "../../solver/rank.js";
import type { Problem } from "../types/problem.js";
import { authoringOf } from "./authoring.js";
import { environmentOf } from "./environment.js";
import { generationOf } from "./generation.js";
import { casesOf, layoutOf } from "./layout.js";
import { modelOf } from "./model.js";
import type { AnyAnswer, Parts, Reference } from "./parts.js";
import { picturingOf } from "./picturing.js";
import { playingOf } from "./playing.js";
import { scoringOf } from "./scoring.js";
import { statementOf } from "./statement.js";
import { judgeKey, rankTwo } from "./verify.js";

/** A domain may read packs, but `pack import` and `pack check` are for the two sorts that planforge knows. */
const NO_PACK_TOOLS: PackTools = {
  needs: "",
  fields: [],
  flags: {},
  claim: () => 0,
  fromTables() {
    throw new Error("A domain that claims no table was given one");
  },
  check: () => undefined,
};

/** All that the commands, the store and the servers ask of a domain, from its few parts. */
export function assemble(parts: Parts): Domain<Problem, AnyAnswer, Reference> {
  const { name } = parts;
  return {
    name,
    packs: {
      open(folders) {
        if (parts.packs) return parts.packs.open(folders);
        if (folders.length === 0) return { credits: [], data: undefined };
        throw new InputError({ place: "--pack", cause: `${name} uses no packs`, fix: "Leave it out." });
      },
      fromPublished: () => undefined,
    },
    packTools: NO_PACK_TOOLS,
    generation: generationOf(parts),
    statement: statementOf(parts),
    layout: layoutOf(parts),
    scoring: scoringOf(parts),
    picturing: picturingOf(parts),
    environment: environmentOf(parts),
    playing: playingOf(parts) as Playing<Problem, AnyAnswer>,
    authoring: authoringOf(parts),
    cases: (task) => casesOf(parts, task),
    verify({ problem, key, findings }, solving) {
      const verification = judgeKey(parts, problem, key, rankTwo(parts, problem, solving), solving);
      return { ...verification, findings: [...findings, ...verification.findings] };
    },
    uniqueness({ problem }, solving) {
      const model = modelOf(parts, problem);
      const [best] = rankAlone(model, solving, { count: 1 }).answers;
      return { program: model.program, cutOff: best ? model.cutOff(best.answer) : [] };
    },
    showReference: ({ facets, reference }) =>
      Object.fromEntries(facets.languages.map((language) => [language, reference && JSON.stringify(reference.key)])),
  };
}
