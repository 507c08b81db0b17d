import type { JSX } from "preact";
import { distinct, groupBy } from "../../../model/collections.js";
import { type Currency, toCents } from "../../../model/money.js";
import type { AnswerLine, AnswerView, Proof, Verification } from "../../../model/verdict.js";
import { useDesk } from "../desk.js";
import { Card, Difference } from "../lib/parts.js";
import { classes, counted, figure, moneyColumn, titled } from "../lib/words.js";

interface Comparison {
  readonly names: readonly [string, string];
  readonly left: AnswerView;
  readonly right: AnswerView | undefined;
  readonly currency: Currency;
}

/** Two answers side by side, slot by slot. The second shows only where it differs. */
export function Answers({ names, left, right, currency }: Comparison): JSX.Element {
  const amounts = [...left.lines, ...(right?.lines ?? [])].map(({ amount = 0 }) => toCents(amount));
  const inColumn = moneyColumn(amounts, currency);
  const money = (amount: number | undefined): string => (amount === undefined ? "" : inColumn(toCents(amount)));
  const total = ({ total: amount, unit }: AnswerView): string => (unit ? `${amount} ${unit}` : money(amount));
  const inSlot = (answer: AnswerView | undefined, slot: string): { label: string; amount: string } => {
    const lines: readonly AnswerLine[] = answer?.lines.filter((line) => line.slot === slot) ?? [];
    return {
      label: lines.map(({ label }) => label).join("\n") || "none",
      amount: lines.map(({ amount }) => money(amount)).join("\n"),
    };
  };
  const slots = distinct([...left.lines, ...(right?.lines ?? [])].map(({ slot }) => slot));
  return (
    <table class={classes("answers", right && "paired")}>
      <thead class={right ? undefined : "unseen"}>
        <tr>
          <td />
          <th colSpan={2}>{names[0]}</th>
          {right && <th colSpan={2}>{names[1]}</th>}
        </tr>
      </thead>
      <tbody>
        {slots.map((slot) => {
          const [ours, theirs] = [inSlot(left, slot), inSlot(right ?? left, slot)];
          const differs = ours.label !== theirs.label || ours.amount !== theirs.amount;
          const texts = { from: ours.label, to: theirs.label };
          return (
            <tr key={slot} class={differs ? "differs" : undefined}>
              <th scope="row">{titled(slot)}</th>
              <td class="label">{differs ? <Difference {...texts} only="old" /> : ours.label}</td>
              <td class="amount">{ours.amount}</td>
              {right && <td class="other">{differs ? <Difference {...texts} only="new" /> : "same"}</td>}
              {right && <td class="amount">{differs && theirs.amount}</td>}
            </tr>
          );
        })}
      </tbody>
      {left.total !== undefined && (
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td class="amount" colSpan={2}>
              {total(left)}
            </td>
            {right && (
              <td class="amount other" colSpan={2}>
                {total(right)}
              </td>
            )}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

/** Where answers are not ranked, each choice has a runner-up of its own: the candidate that comes closest. */
function NearestMisses({ answer, ruledOut }: { answer: AnswerView; ruledOut: Proof["ruledOut"] }): JSX.Element {
  return (
    <table class="answers paired misses">
      <thead>
        <tr>
          <td />
          <th>Key</th>
          <th>Nearest miss</th>
        </tr>
      </thead>
      <tbody>
        {[...groupBy(answer.lines, ({ slot }) => slot)].map(([slot, lines]) => {
          const miss = ruledOut.find((candidate) => candidate.slot === slot);
          return (
            <tr key={slot}>
              <th scope="row">{titled(slot)}</th>
              <td class="label">{lines.map(({ label }) => label).join("\n")}</td>
              <td class="other">
                {miss && <mark>{miss.candidate}</mark>}
                {miss ? `: ${miss.reason}` : "–"}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Reasons({
  verification: { verdict, summary, details, findings },
}: {
  verification: Verification;
}): JSX.Element {
  const { plain } = useDesk();
  const notes = [...details, ...findings.map(({ code, message }) => `${code}: ${message}`)];
  return (
    <div class={classes("reasons", (verdict !== "unique" || findings.length > 0) && "unsound")}>
      <p>{plain(summary)}</p>
      <ul class="notes">
        {notes.map((note, place) => (
          <li key={place}>{plain(note)}</li>
        ))}
      </ul>
    </div>
  );
}

export function KeyCard({ verification, currency }: { verification: Verification; currency: Currency }): JSX.Element {
  const { verdict, key, best, rival, proof } = verification;
  const others = [
    ["Rival", rival],
    ["Best", verdict === "wrong-key" ? best : undefined],
    [key?.total === undefined ? "Nearest miss" : "Runner-up", proof?.runnerUp],
  ] as const;
  const [name = "", other] = others.find(([, answer]) => answer) ?? [];
  const notes = [proof && `found by ${proof.solver.name} ${proof.solver.version}, proven by exact search`];
  const shown = key ?? best;
  return (
    <Card title="Answer key" name="key" aside={notes.filter(Boolean).join(" · ")}>
      <Reasons verification={verification} />
      {shown &&
        (proof && !other && shown.total === undefined ? (
          <NearestMisses answer={shown} ruledOut={proof.ruledOut} />
        ) : (
          <Answers names={["Key", name]} left={shown} right={other} currency={currency} />
        ))}
    </Card>
  );
}

export function Funnels({ proof: { funnels, ruledOut } }: { proof: Proof }): JSX.Element {
  return (
    <Card title="Candidates left" name="funnels" aside={<span class="legend trap">known only from the tools</span>}>
      <div class="multiples">
        {funnels.map(({ slot, steps }, index) => (
          <div key={index}>
            <h4>{titled(slot)}</h4>
            <ol>
              {steps.map(({ label, left, environment }, place) => (
                <li key={place} class={classes(environment && "trap", left === steps[place - 1]?.left && "idle")}>
                  {/* On a log scale, or every step but the first would be a sliver. */}
                  <i style={{ width: `${(100 * Math.log1p(left)) / Math.log1p(steps[0]?.left || 1)}%` }} />
                  <span>{label}</span>
                  <b>{figure(left)}</b>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {ruledOut.length > 0 && (
        <details>
          <summary>Why {counted(ruledOut.length, "near candidate")} can't be the answer</summary>
          <ul class="notes">
            {ruledOut.map(({ slot, candidate, reason }, place) => (
              <li key={place}>
                <b>{titled(slot)}</b> {candidate}: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
