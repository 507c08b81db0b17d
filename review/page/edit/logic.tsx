import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeProblem, must } from "../../../model/errors.js";
import type { Content, Preview, TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { Button, Card, VerdictBadge } from "../lib/parts.js";
import { useAnswer } from "../lib/use-answer.js";
import { useKeys } from "../lib/use-keys.js";
import { classes, counted } from "../lib/words.js";
import { TaskBody } from "../task/body.js";
import { Answers, Reasons } from "../task/proof.js";
import { type EditorProps, WaysOut } from "./draft.js";
import { RequestForm } from "./request-form.js";
import { requestFrom, typedRequest } from "./typed-request.js";

const TYPING_PAUSE = 350;

function Outcome({ view, content }: { view: TaskView; content: Content }): JSX.Element {
  const { verification, edits, questions, pictures } = content;
  const { key, rival, verdict } = verification;
  const before = view.verification.key;
  const moved = JSON.stringify(before?.lines) !== JSON.stringify(key?.lines);
  const pruned = edits.length - view.edits.length;
  const loses = view.questions.some(
    ({ source, text }, place) => source !== "template" && text !== questions[place]?.text,
  );
  return (
    <>
      <Reasons verification={verification} />
      {key && verdict !== "infeasible" && (
        <>
          <h4>{rival ? "Two answers are as good" : moved ? "The key changes" : "The key stays the same"}</h4>
          <Answers
            names={rival ? ["Key", "Rival"] : ["New key", "Saved key"]}
            left={key}
            right={rival ?? (moved ? before : undefined)}
            currency={pictures.currency}
          />
        </>
      )}
      {content.difficulty !== view.difficulty && (
        <p class="notice warn">
          Its difficulty changes from {view.difficulty} to {content.difficulty}.
        </p>
      )}
      {pruned > 0 && <p class="notice">The pruning log gains {counted(pruned, "edit")} to the sandbox.</p>}
      {loses && (
        <p class="notice warn">The question is written again from templates. The history keeps the present text.</p>
      )}
    </>
  );
}

export function LogicEditor({ view, draft, onDraft, onDiscard, onLeave, onSave }: EditorProps): JSX.Element {
  const { forms, say, plain } = useDesk();
  const { id, domain, revision } = view.summary;
  const form = must(forms[domain], "a form");
  const { request: typed = typedRequest(view.request), prune = false } = draft;
  const edit = { request: requestFrom(typed, form, view.request), prune };
  const solved = useAnswer(
    [edit, revision],
    (signal) => post<Preview>(`tasks/${id}/preview`, edit, signal),
    TYPING_PAUSE,
  );
  const mistakes = solved.value && "mistakes" in solved.value ? solved.value.mistakes : [];
  const content = solved.value && !("mistakes" in solved.value) ? solved.value : undefined;
  const verdict = content?.verification.verdict;
  const ready = solved.current && content !== undefined;

  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.querySelector<HTMLElement>("input, select")?.focus(), []);
  const save = (): void =>
    ready ? onSave(edit) : say(solved.current ? "Mend the mistakes first." : "Wait for the new verdict.");
  useKeys({ "Ctrl+Enter": save, Escape: onLeave });
  return (
    <>
      <div class="logic" ref={top}>
        <Card title="Edit the logic" name="editing" aside="Solved again as you type">
          <RequestForm
            form={form}
            request={typed}
            mistakes={mistakes}
            onRequest={(request) =>
              onDraft({ ...draft, base: draft.request ? draft.base : typed, request, prune: false })
            }
          />
        </Card>
        <Card
          title="If you save"
          name={classes("outcome", !solved.current && "waiting")}
          aside={
            <span aria-live="polite">
              {solved.current ? content && <VerdictBadge verification={content.verification} /> : "Solving…"}
            </span>
          }
        >
          {content && <Outcome view={view} content={content} />}
          <ul class="problems">
            {[...mistakes.map(describeProblem), ...(solved.error ? [solved.error] : [])].map((text, place) => (
              <li key={place}>{plain(text)}</li>
            ))}
          </ul>
          <footer>
            {verdict && verdict !== "infeasible" && verdict !== "invalid" && !prune && (
              <Button
                look={verdict === "unique" ? undefined : "primary"}
                onClick={() => onDraft({ ...draft, prune: true })}
              >
                Prune again
              </Button>
            )}
            <Button look={verdict === "unique" ? "primary" : undefined} keys="Ctrl+↵" disabled={!ready} onClick={save}>
              {verdict && verdict !== "unique" ? `Save as ${verdict}` : "Save"}
            </Button>
            <WaysOut onLeave={onLeave} onDiscard={onDiscard} />
          </footer>
        </Card>
      </div>
      {content && <TaskBody view={view} content={content} />}
    </>
  );
}
