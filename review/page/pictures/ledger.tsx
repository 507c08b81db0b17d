import type { JSX } from "preact";
import { sumOf } from "../../../model/collections.js";
import { type Currency, formatMoney } from "../../../model/money.js";
import type { Gauge, Ledger } from "../../../model/picture.js";
import { classes, moneyColumn } from "../lib/words.js";

const share = (part: number, whole: number): string => `${(100 * part) / (whole || 1)}%`;

function GaugeBar({
  gauge: { label, parts, room, floor },
  currency,
}: {
  gauge: Gauge;
  currency: Currency;
}): JSX.Element {
  const taken = sumOf(parts, (part) => part);
  const money = (cents: number): string => formatMoney(cents, currency);
  return (
    <div class="gauge">
      <p>
        <b>{label}</b> {money(taken)} of {floor ? `${money(floor)} to ` : ""}
        {money(room)}
        <span>{money(room - taken)} to spare</span>
      </p>
      <div class="bar" aria-hidden="true">
        {parts.map((part, place) => (
          <span key={place} style={{ width: share(part, room) }} />
        ))}
        {!!floor && <i style={{ left: share(floor, room) }} />}
      </div>
    </div>
  );
}

export function LedgerTable({
  ledger: { title, rows, gauges },
  currency,
}: {
  ledger: Ledger;
  currency: Currency;
}): JSX.Element {
  const money = moneyColumn(
    rows.map(({ amount = 0 }) => amount),
    currency,
  );
  const total = rows.at(-1)?.amount ?? 0;
  return (
    <div class="ledger">
      <h4>{title}</h4>
      <table>
        <tbody>
          {rows.map(({ label, note, amount, sum, tone }, place) => (
            <tr key={place} class={classes(sum && "sum", amount === undefined && "unused", (amount ?? 0) < 0 && "off")}>
              <th scope="row">
                {label} {note && <small>{note}</small>}
                {tone && <i class={`tone-${tone}`} style={{ width: share(amount ?? 0, total) }} />}
              </th>
              <td class="amount">{amount !== undefined && money(amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {gauges.map((gauge) => (
        <GaugeBar key={gauge.label} gauge={gauge} currency={currency} />
      ))}
    </div>
  );
}
