import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pictures } from "../../../model/picture.js";
import { LedgerTable } from "./ledger.js";
import { RouteMap } from "./map.js";
import { Routes } from "./routes.js";
import { Timeline } from "./timeline.js";

export function Reference({
  pictures: { currency, ledgers, days, points, routes },
}: {
  pictures: Pictures;
}): JSX.Element {
  const [day, setDay] = useState<number>();
  if (ledgers.length + days.length === 0) return <p class="none">There is no valid answer to show.</p>;
  return (
    <div class="reference">
      {routes && <Routes routes={routes} />}
      {days.length > 0 && <Timeline days={days} chosen={day} onChoose={setDay} />}
      {points.length > 0 && <RouteMap points={points} days={days} chosen={day} />}
      {ledgers.map((ledger) => (
        <LedgerTable key={ledger.title} ledger={ledger} currency={currency} />
      ))}
    </div>
  );
}
