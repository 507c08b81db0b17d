import type { ComponentChildren, JSX } from "preact";
import { distinct } from "../../../model/collections.js";
import { MEANINGS } from "../../../model/meaning.js";
import type { Span } from "../../../wording/check.js";
import type { QuestionView } from "../../api.js";
import { useDesk } from "../desk.js";
import { classes, counted, LANGUAGE_NAMES, LANGUAGE_TAGS } from "../lib/words.js";

const SOURCES = { template: "from templates", model: "by a model", person: "edited" } as const;

/** The wishes that are pointed at, in the list or in the text. */
export interface Pointer {
  readonly lit: readonly number[];
  point(wishes: readonly number[]): void;
}

/** Once the meaning is established, they are settled. */
const doubtsOf = ({ meaning, check }: QuestionView): QuestionView["check"]["doubts"] =>
  meaning === "unconfirmed" ? check.doubts : [];

/** The text, cut wherever a span starts or ends, since spans may overlap. */
export function MarkedText({ question, pointer }: { question: QuestionView; pointer: Pointer }): JSX.Element {
  const { text, check, language } = question;
  const faulty = [...check.problems, ...doubtsOf(question)].flatMap(({ span }) => span ?? []);
  const ends = [...check.spans.flat(), ...faulty].flatMap(({ start, end }) => [start, end]);
  const gaps = [...text.matchAll(/(?<=\n)\n/g)].map(({ index }) => index);
  const cuts = distinct([0, ...ends, ...gaps, ...gaps.map((gap) => gap + 1)]).sort((left, right) => left - right);
  return (
    <div class="text" lang={LANGUAGE_TAGS[language]}>
      {cuts.map((cut, place) => {
        const words = text.slice(cut, cuts[place + 1]);
        if (gaps.includes(cut))
          return (
            <span key={cut} class="gap">
              {words}
            </span>
          );
        const covers = ({ start, end }: Span): boolean => start <= cut && cut < end;
        const wishes = check.spans.flatMap((spans, wish) => (spans.some(covers) ? [wish] : []));
        const wrong = faulty.some(covers);
        if (wishes.length === 0 && !wrong) return words;
        return (
          <mark
            key={cut}
            class={classes(wishes.some((wish) => pointer.lit.includes(wish)) && "lit", wrong && "wrong")}
            onPointerEnter={() => pointer.point(wishes)}
            onPointerLeave={() => pointer.point([])}
          >
            {words}
          </mark>
        );
      })}
    </div>
  );
}

/** What the rules and a model's reading have against a question. */
export function Remarks({ question }: { question: QuestionView }): JSX.Element {
  const { plain } = useDesk();
  const { check, meaning, differences = [] } = question;
  const faults = [...check.problems.map(({ message }) => message), ...(meaning === "confirmed" ? [] : differences)];
  return (
    <ul class="problems">
      {[...faults, ...doubtsOf(question).map(({ message }) => message)].map((message, place) => (
        <li key={place} class={place < faults.length ? undefined : "doubt"}>
          {plain(message)}
        </li>
      ))}
    </ul>
  );
}

export function QuestionColumn({
  question,
  children,
}: {
  question: QuestionView;
  children: ComponentChildren;
}): JSX.Element {
  const { language, source, meaning, check, unchecked } = question;
  const { length } = check.problems;
  // The rules get no tick: that they found nothing says nothing of the meaning.
  return (
    <div class="language" data-language={language}>
      <p class="caption">
        <b lang={LANGUAGE_TAGS[language]}>{LANGUAGE_NAMES[language]}</b>
        <span>{SOURCES[source]}</span>
        <span class={unchecked ? undefined : "fault"} aria-live="polite">
          {unchecked ?? (length > 0 && counted(length, "problem"))}
        </span>
        <span class={classes("meaning", meaning)} title={MEANINGS[meaning]}>
          Meaning: {meaning}
        </span>
      </p>
      {children}
      <Remarks question={question} />
    </div>
  );
}
