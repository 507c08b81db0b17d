import type { ComponentChildren, JSX } from "preact";
import { distinct } from "../../../model/collections.js";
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

/** The text, cut wherever a span starts or ends, since spans may overlap. */
export function MarkedText({ question, pointer }: { question: QuestionView; pointer: Pointer }): JSX.Element {
  const { text, check, language } = question;
  const faulty = [...check.problems, ...check.doubts].flatMap(({ span }) => span ?? []);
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

export function QuestionColumn({
  question,
  children,
}: {
  question: QuestionView;
  children: ComponentChildren;
}): JSX.Element {
  const { language, source, check, unchecked } = question;
  const { plain } = useDesk();
  const { length } = check.problems;
  return (
    <div class="language" data-language={language}>
      <p class="caption">
        <b lang={LANGUAGE_TAGS[language]}>{LANGUAGE_NAMES[language]}</b>
        <span>{SOURCES[source]}</span>
        <span class={unchecked ? undefined : length > 0 ? "fault" : "sound"} aria-live="polite">
          {unchecked ??
            (length > 0
              ? counted(length, "problem")
              : `✓ ${check.doubts.length > 0 ? counted(check.doubts.length, "doubt") : "Check passed"}`)}
        </span>
      </p>
      {children}
      <ul class="problems">
        {[...check.problems, ...check.doubts].map(({ message }, place) => (
          <li key={place} class={place < length ? undefined : "doubt"}>
            {plain(message)}
          </li>
        ))}
      </ul>
    </div>
  );
}
