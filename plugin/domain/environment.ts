import { CALL_LIMIT, type Environment } from "../../model/environment.js";
import type { Language } from "../../model/language.js";
import { oncePer } from "../../model/once.js";
import { defineTool, toolboxOf } from "../../sandbox/toolbox.js";
import type { SessionDefinition, ToolContext } from "../types/agents.js";
import type { Problem, Schemas } from "../types/problem.js";
import { type AnyAnswer, inLanguage, type Parts } from "./parts.js";
import { searchTools } from "./search-tools.js";

const SUBMIT = "set_answer";

const FRAME: Record<Language, { opening: string; submit: string }> = {
  en: {
    opening: `You plan for the user with the tools given. Take every fact from the tools, and look at all the pages of a search that matter. Only the best answer that meets every rule and every wish passes. You have ${CALL_LIMIT} tool calls.`,
    submit: `Hand your answer in with ${SUBMIT}. The last one counts.`,
  },
  zh: {
    opening: `请使用所给工具为用户做规划。所有事实都以工具返回的结果为准，相关的搜索结果要逐页看完。只有满足全部规则和全部要求的最优方案才算通过。你最多可以调用 ${CALL_LIMIT} 次工具。`,
    submit: `请用 ${SUBMIT} 提交答案，以最后一次提交为准。`,
  },
};

function submitting({ schemas }: Parts): SessionDefinition<Schemas, { answer?: AnyAnswer }> {
  const submit = defineTool({
    name: SUBMIT,
    description: {
      en: "Hands in your answer, in place of any earlier one. It does not say whether the answer is right.",
      zh: "提交答案，并替换之前提交的答案。它不会告诉你答案是否正确。",
    },
    parameters: schemas.answer.shape,
    run(answer, { state }: ToolContext<Schemas, { answer?: AnyAnswer }>) {
      state.answer = answer;
      return { data: { received: true } };
    },
  });
  return {
    start: () => ({}),
    tools: [submit],
    answer: (state) => state.answer,
    enter: (answer, tools) => void tools.call(SUBMIT, answer),
  };
}

export const sessionOf = oncePer((parts: Parts): SessionDefinition => parts.session ?? submitting(parts));

/** Made on first use, since every command defines every domain and few call its tools. */
const toolboxFor = oncePer((parts: Parts) =>
  toolboxOf<ToolContext & { rules?: never }>([...searchTools(parts), ...sessionOf(parts).tools], (error) => ({
    data: { error },
  })),
);

export const environmentOf = oncePer((parts: Parts): Environment<Problem> => {
  const session = sessionOf(parts);
  return {
    tools: (language) => toolboxFor(parts).definitions(language),
    systemPrompt({ language }) {
      const { opening, submit } = FRAME[language];
      return [opening, inLanguage(parts.rules, language), ...(parts.session ? [] : [submit])].join("\n\n");
    },
    open({ language, problem }) {
      const context = { problem, language, state: session.start() };
      return {
        call: (tool, args) => toolboxFor(parts).call(tool, args, context),
        answer(finalMessage) {
          const json = session.answer(context.state, problem);
          return json
            ? { json }
            : parts.session
              ? { missing: "The tools were given no answer." }
              : { text: finalMessage };
        },
      };
    },
  };
});
