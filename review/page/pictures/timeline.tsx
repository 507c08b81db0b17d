import type { JSX } from "preact";
import { range } from "../../../model/collections.js";
import type { Day } from "../../../model/picture.js";
import { formatClock } from "../../../model/time.js";
import { classes } from "../lib/words.js";

const TICK_MINUTES = 120;
const LEGEND = { move: "journey", visit: "visit", eat: "meal", stay: "hotel" } as const;

interface Props {
  readonly days: readonly Day[];
  readonly chosen: number | undefined;
  readonly onChoose: (day: number | undefined) => void;
}

export function Timeline({ days, chosen, onChoose }: Props): JSX.Element {
  const entries = days.flatMap((day) => day.entries);
  const first = Math.floor(Math.min(...entries.map(({ start }) => start)) / 60) * 60;
  const length = Math.max(...entries.map(({ end }) => end)) - first;
  const percent = (minutes: number): string => `${(100 * minutes) / length}%`;
  const listed = chosen === undefined ? undefined : days[chosen];
  return (
    <div class="timeline">
      <div class="toolbar">
        <h4>Days</h4>
        {Object.entries(LEGEND).map(([tone, name]) => (
          <span key={tone} class={`legend tone-${tone}`}>
            {name}
          </span>
        ))}
        <span class="legend solid">in the key</span>
      </div>
      <div class="hours" aria-hidden="true">
        {range(Math.ceil((length - 30) / TICK_MINUTES)).map((tick) => (
          <span key={tick} style={{ left: percent(tick * TICK_MINUTES) }}>
            {formatClock(first + tick * TICK_MINUTES)}
          </span>
        ))}
      </div>
      {days.map(({ title, entries: ofDay }, day) => (
        <button
          key={title}
          type="button"
          class="day"
          aria-pressed={day === chosen}
          onClick={() => onChoose(day === chosen ? undefined : day)}
        >
          <span class="date">{title}</span>
          <span class="track">
            {ofDay.map(({ start, end, label, tone, inKey }, place) => (
              <span
                key={place}
                class={classes("entry", `tone-${tone}`, inKey && "solid")}
                style={{ left: percent(start - first), width: percent(end - start) }}
                title={`${formatClock(start)}–${formatClock(end)} ${label}`}
              >
                {tone !== "idle" && <span>{label}</span>}
              </span>
            ))}
          </span>
        </button>
      ))}
      {listed && (
        <ol class="agenda">
          {listed.entries.map(({ start, end, label, tone }, place) => (
            <li key={place} class={tone}>
              <time>
                {formatClock(start)}–{formatClock(end)}
              </time>{" "}
              {label}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
