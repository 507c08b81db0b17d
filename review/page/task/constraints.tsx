import type { JSX } from "preact";
import { groupBy } from "../../../model/collections.js";
import type { EnvironmentConstraint } from "../../../model/task.js";
import type { QuestionView } from "../../api.js";
import { Card } from "../lib/parts.js";
import { classes, counted, LANGUAGE_NAMES, titled } from "../lib/words.js";
import type { Pointer } from "./question.js";

type Listed = QuestionView["wishes"][number] & {
  readonly index: number;
  readonly missingFrom: readonly QuestionView[];
};

/** The start that these sentences share with the first, such as "The gloves must". It needs saying only once. */
function sharedStart(sentences: readonly string[]): string {
  const words = sentences[0]?.match(/\S+ /g) ?? [];
  const alike = sentences.filter((sentence) => sentence.startsWith(words[0] ?? ""));
  const starts = words.map((_, last) => words.slice(0, last + 1).join(""));
  return starts.findLast((start) => alike.length > 1 && alike.every((sentence) => sentence.startsWith(start))) ?? "";
}

function WishList({
  item,
  wishes,
  pointer,
}: {
  item?: number;
  wishes: readonly Listed[];
  pointer: Pointer;
}): JSX.Element {
  const start = item ? sharedStart(wishes.map(({ sentence }) => sentence)) : "";
  return (
    <div class={item ? "item" : "whole"}>
      {item && <b title={`Item ${item}`}>{item}</b>}
      <ul>
        {start && <li class="start">{start}</li>}
        {wishes.map(({ index, sentence, constraint, missingFrom }) => (
          <li key={index}>
            <button
              type="button"
              class={classes(
                pointer.lit.includes(index) && "lit",
                missingFrom.length > 0 && "missing",
                constraint === undefined && "frame",
              )}
              onPointerEnter={() => pointer.point([index])}
              onPointerLeave={() => pointer.point([])}
              onFocus={() => pointer.point([index])}
              onBlur={() => pointer.point([])}
            >
              {start && sentence.startsWith(start) ? sentence.slice(start.length).replace(/\.$/, "") : sentence}
              {missingFrom.length > 0 && (
                <small>
                  Missing or changed in {missingFrom.map(({ language }) => LANGUAGE_NAMES[language]).join(" and ")}
                </small>
              )}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Wishes({ questions, pointer }: { questions: readonly QuestionView[]; pointer: Pointer }): JSX.Element {
  const wishes = (questions[0]?.wishes ?? []).map((wish, index) => ({
    ...wish,
    index,
    missingFrom: questions.filter(({ check }) => check.problems.some((problem) => problem.wish === index)),
  }));
  const missing = wishes.filter(({ missingFrom }) => missingFrom.length > 0).length;
  const found = missing > 0 ? <span class="fault">{missing} not in the text</span> : undefined;
  const aside = questions.find(({ unchecked }) => unchecked)?.unchecked?.toLowerCase() ?? found;
  return (
    <Card title="Constraints" name="wishes" aside={aside}>
      {[...groupBy(wishes, ({ item }) => item)].map(([item, group]) => (
        <WishList key={item ?? 0} item={item} wishes={group} pointer={pointer} />
      ))}
    </Card>
  );
}

export function Environment({ facts }: { facts: readonly EnvironmentConstraint[] }): JSX.Element {
  const traps = facts.filter(({ wrongAnswer }) => wrongAnswer !== undefined);
  const harmless = facts.filter(({ wrongAnswer }) => wrongAnswer === undefined);
  return (
    <Card title="Only the tools reveal" name="environment" aside={counted(traps.length, "trap")}>
      <ul>
        {traps.map(({ kind, fact, wrongAnswer }, place) => (
          <li key={place} class="trap">
            <b>{titled(kind)}.</b> {fact}
            <p>
              <b>Wrong answer</b> {wrongAnswer}
            </p>
          </li>
        ))}
      </ul>
      {harmless.length > 0 && (
        <details open={traps.length === 0}>
          <summary>{counted(harmless.length, "harmless fact")}</summary>
          <ul class="notes">
            {harmless.map(({ fact }, place) => (
              <li key={place}>{fact}</li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
