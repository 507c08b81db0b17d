import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { QuestionView } from "../../api.js";
import { Button, Dialog } from "../lib/parts.js";
import { LANGUAGE_NAMES, LANGUAGE_TAGS } from "../lib/words.js";
import { MarkedText, Remarks } from "./question.js";

interface Props {
  readonly question: QuestionView;
  readonly onConfirm: () => void;
  /** The text is wrong, and must be edited. */
  readonly onDeny: () => void;
  readonly onClose: () => void;
}

/** Takes a person through a question's constraints one at a time, and then asks whether that is all. */
export function ConfirmMeaning({ question, onConfirm, onDeny, onClose }: Props): JSX.Element {
  const { wishes, language } = question;
  const [step, setStep] = useState(0);
  const wish = wishes[step];
  const body = useRef<HTMLDivElement>(null);
  const yes = (): void => (wish ? setStep(step + 1) : onConfirm());
  const back = (): void => setStep(Math.max(0, step - 1));

  useLayoutEffect(() => {
    const actions: Readonly<Record<string, () => void>> = { y: yes, n: onDeny, backspace: back };
    const listener = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // A held key would confirm what nobody has read.
      if (!event.repeat) action();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
  useLayoutEffect(() => {
    for (const lit of body.current?.querySelectorAll(".lit") ?? []) lit.scrollIntoView({ block: "nearest" });
  }, [step]);

  return (
    <Dialog title={`Confirm the meaning in ${LANGUAGE_NAMES[language]}`} onClose={onClose}>
      <div class="confirming" ref={body}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and must do so by keyboard */}
        <section aria-label="The question" tabIndex={0}>
          <MarkedText question={question} pointer={{ lit: wish ? [step] : [], point: () => {} }} />
          <Remarks question={question} />
        </section>
        <div>
          <p class="ask" aria-live="polite">
            <small>
              {step + 1} of {wishes.length + 1}
            </small>
            {wish
              ? `Does the text say just this${wish.item ? ` of item ${wish.item}` : ""}?`
              : "Is that all that it asks for?"}
            {wish ? (
              <b lang={LANGUAGE_TAGS[language]}>{wish.sentence}</b>
            ) : (
              <b>Read the whole text once more. Nothing checks a wish that is not listed here.</b>
            )}
          </p>
          <ol lang={LANGUAGE_TAGS[language]}>
            {wishes.slice(0, step).map(({ sentence }, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ol>
        </div>
      </div>
      <footer>
        <Button look="primary" keys="Y" onClick={yes}>
          {wish ? "Yes" : "Yes, confirm"}
        </Button>
        <Button keys="N" onClick={onDeny}>
          No, edit the text
        </Button>
        <Button look="quiet" keys="Backspace" disabled={step === 0} onClick={back}>
          Back
        </Button>
        <Button look="quiet" keys="Esc" onClick={onClose}>
          Cancel
        </Button>
      </footer>
    </Dialog>
  );
}
