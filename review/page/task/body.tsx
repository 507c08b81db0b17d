import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Content, QuestionView, TaskView } from "../../api.js";
import type { Draft } from "../edit/draft.js";
import { Card } from "../lib/parts.js";
import { useKeys } from "../lib/use-keys.js";
import { Environment, Wishes } from "./constraints.js";
import { Evidence } from "./evidence.js";
import { HardnessCard } from "./hardness.js";
import { Funnels, KeyCard } from "./proof.js";
import { MarkedText, type Pointer, QuestionColumn } from "./question.js";

interface Props {
  readonly view: TaskView;
  /** The stored task's, or that of an edit which is not saved yet. */
  readonly content: Content;
  /** Takes the place of the question. */
  readonly editor?: (pointer: Pointer) => JSX.Element;
  readonly onRestore?: (texts: Draft["texts"]) => void;
}

function Questions({ questions, pointer }: { questions: readonly QuestionView[]; pointer: Pointer }): JSX.Element {
  return (
    <Card title="Question" name="question">
      <div class="languages">
        {questions.map((question) => (
          <QuestionColumn key={question.language} question={question}>
            <MarkedText question={question} pointer={pointer} />
          </QuestionColumn>
        ))}
      </div>
    </Card>
  );
}

export function TaskBody({ view, content, editor, onRestore }: Props): JSX.Element {
  const { questions, verification, environment, hardness, pictures } = content;
  const [lit, point] = useState<readonly number[]>([]);
  const pointer = { lit, point };
  const wishCount = questions[0]?.wishes.length ?? 0;
  useKeys({ c: () => point([((lit[0] ?? -1) + 1) % wishCount]) });
  // Days and a map fill their column. Without them, the funnels move there.
  const hasDays = pictures.days.length > 0;
  const funnels = verification.proof && <Funnels proof={verification.proof} />;
  const figures = hardness && <HardnessCard hardness={hardness} />;
  return (
    <div class="task-body">
      <div class="column asked">{editor?.(pointer) ?? <Questions questions={questions} pointer={pointer} />}</div>
      <div class="column constraints">
        <Wishes questions={questions} pointer={pointer} />
        <Environment facts={environment} />
        {hasDays && figures}
      </div>
      <div class="column proof">
        <KeyCard verification={verification} currency={pictures.currency} />
        {hasDays ? funnels : figures}
      </div>
      <div class="column further">
        {!hasDays && funnels}
        <Evidence view={view} content={content} onRestore={onRestore} />
      </div>
    </div>
  );
}
