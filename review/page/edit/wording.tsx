import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WordingCheck } from "../../../wording/check.js";
import type { QuestionView } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { Button, Card } from "../lib/parts.js";
import { useAnswer } from "../lib/use-answer.js";
import { useKeys } from "../lib/use-keys.js";
import { LANGUAGE_NAMES, LANGUAGE_TAGS } from "../lib/words.js";
import { TaskBody } from "../task/body.js";
import { MarkedText, type Pointer, QuestionColumn } from "../task/question.js";
import { type EditorProps, hasChanges, WaysOut, withTexts } from "./draft.js";

const TYPING_PAUSE = 150;

/** Spans belong to the text that was checked. Until the next check, the problems stay and the marks go. */
function withoutSpans({ problems, doubts }: WordingCheck): WordingCheck {
  const unplaced = (found: typeof problems): typeof problems => found.map(({ span: _span, ...problem }) => problem);
  return { problems: unplaced(problems), doubts: unplaced(doubts), spans: [] };
}

export function WordingEditor({ view, draft, onDraft, onDiscard, onLeave, onSave }: EditorProps): JSX.Element {
  const { say } = useDesk();
  const { id, revision } = view.summary;
  const { texts = {}, override = "" } = draft;
  const form = useRef<HTMLDivElement>(null);
  const focus = (selector: string): void => form.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => focus("textarea"), []);

  const typed = view.questions.map((question) => ({ ...question, text: texts[question.language] ?? question.text }));
  const checked = useAnswer(
    [texts, revision],
    (signal) =>
      Promise.all(
        typed.map(async ({ language, text }) => ({
          text,
          check: await post<WordingCheck>(`tasks/${id}/check`, { language, text }, signal),
        })),
      ),
    TYPING_PAUSE,
  );
  const questions = view.questions.map((stored, place): QuestionView => {
    const text = texts[stored.language] ?? stored.text;
    if (text === stored.text) return stored;
    const last = checked.value?.[place] ?? stored;
    const edited = { ...stored, text, source: "person", meaning: "unconfirmed", differences: undefined } as const;
    if (last.text === text) return { ...edited, check: last.check };
    return { ...edited, check: withoutSpans(last.check), unchecked: checked.error ? "Not checked" : "Checking…" };
  });
  const fails = questions.some((question) => !view.questions.includes(question) && question.check.problems.length > 0);

  const save = (): void => {
    // The server has the last word, so a check that is still on its way need not be awaited.
    const needsReason = checked.current && fails && !override.trim();
    if (needsReason) {
      say("The rules found a problem. Mend the text, or give a reason to override them.");
      focus(".override input");
    } else if (hasChanges(draft, view)) onSave({ texts, override });
    else onDiscard();
  };
  useKeys({ "Ctrl+Enter": save, Escape: onLeave });

  const editor = (pointer: Pointer): JSX.Element => (
    <Card
      title="Edit the wording"
      name="question editing"
      aside={checked.error ?? "Rules compare figures, names and dates, not meaning"}
    >
      <div ref={form}>
        <div class="languages">
          {questions.map((question) => (
            <QuestionColumn key={question.language} question={question}>
              <div class="typing">
                <div aria-hidden="true">
                  <MarkedText question={question} pointer={pointer} />
                </div>
                <textarea
                  class="text"
                  aria-label={`Question in ${LANGUAGE_NAMES[question.language]}`}
                  lang={LANGUAGE_TAGS[question.language]}
                  value={question.text}
                  onInput={(event) =>
                    onDraft(withTexts(draft, { [question.language]: event.currentTarget.value }, view))
                  }
                />
              </div>
            </QuestionColumn>
          ))}
        </div>
        {fails && (
          <label class="field override">
            To save it despite the problem, say why it is right
            <input
              maxLength={500}
              value={override}
              onInput={(event) => onDraft({ ...draft, override: event.currentTarget.value })}
            />
          </label>
        )}
        <footer>
          <Button look="primary" keys="Ctrl+↵" onClick={save}>
            {fails ? "Override and save" : "Save"}
          </Button>
          <WaysOut onLeave={onLeave} onDiscard={onDiscard} />
        </footer>
      </div>
    </Card>
  );
  return <TaskBody view={view} content={{ ...view, questions }} editor={editor} />;
}
