import type { JSX } from "preact";
import { WEEKDAY_NAMES } from "../../../model/language.js";
import type { MapPoint, Route, RouteStop } from "../../../model/picture.js";
import { addDays, daysBetween, weekdayOf } from "../../../model/time.js";
import { classes } from "../lib/words.js";
import { HEIGHT, labelsFor, project, WIDTH } from "./map.js";

const STOP_RADIUS = 7;
/** How far a journey bows out, as a share of its length, so that one that passes a city is not taken to stop there. */
const BOW = 0.12;

function CityMap({ stops }: { stops: readonly RouteStop[] }): JSX.Element {
  const points = stops.map((stop): MapPoint => ({ ...stop, tone: "stay", inKey: true }));
  const { placed } = project(points, points);
  const cities = placed.slice(0, -1);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={stops.map(({ name }) => name).join(", then ")}>
      {cities.map((from, index) => {
        const to = placed[index + 1] ?? from;
        const bend = [(from.x + to.x) / 2 + (to.y - from.y) * BOW, (from.y + to.y) / 2 - (to.x - from.x) * BOW];
        const journey = stops[index + 1]?.journey;
        return (
          <path
            key={from.name}
            class={classes(journey?.byAir && "air")}
            d={`M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`}
          >
            <title>{journey?.label}</title>
          </path>
        );
      })}
      {cities.map(({ name, x, y }, index) => (
        <g key={name} class={index === 0 ? "tone-move" : "tone-stay"}>
          <circle class="stop solid" cx={x} cy={y} r={STOP_RADIUS} />
          <text class="order" x={x} y={y + 3}>
            {index === 0 ? "H" : index}
          </text>
        </g>
      ))}
      {labelsFor(cities).map(({ name, left, width, y }) => (
        <text key={name} x={left} y={y} textLength={width} lengthAdjust="spacingAndGlyphs">
          {name}
        </text>
      ))}
    </svg>
  );
}

/** One row a day. What the first route has otherwise on that day is marked. */
function Calendar({ stops, first }: { stops: readonly RouteStop[]; first: readonly RouteStop[] }): JSX.Element {
  const [start = "", end = ""] = [stops[0]?.date, stops.at(-1)?.date];
  const dates = Array.from({ length: daysBetween(start, end) + 1 }, (_, day) => addDays(start, day));
  const arrivalOn = (route: readonly RouteStop[], date: string) =>
    route.find((stop) => stop.journey && stop.date === date);
  return (
    <table class="calendar">
      <tbody>
        {dates.map((date) => {
          const [stop, other] = [arrivalOn(stops, date), arrivalOn(first, date)];
          const differs = (part: "journey" | "stay"): string | false =>
            JSON.stringify(stop?.[part]) !== JSON.stringify(other?.[part]) && "differs";
          return (
            <tr key={date}>
              <th scope="row">
                {WEEKDAY_NAMES.en[weekdayOf(date) - 1]?.slice(0, 3)} {date.slice(5)}
              </th>
              {stop && (
                <td rowSpan={stop.stay?.nights ?? 1} class={stop.stay ? "tone-stay" : "tone-move"}>
                  <p class={classes(differs("journey"))}>
                    <b>{stop.name}</b> <small>{stop.journey?.label}</small>
                  </p>
                  {stop.stay && <p class={classes(differs("stay"))}>{stop.stay.label}</p>}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Routes({ routes }: { routes: readonly Route[] }): JSX.Element {
  return (
    <div class="routes">
      {routes.map(({ title, summary, stops }) => (
        <div key={title} class="map">
          <h4>
            {title} <small>{summary}</small>
          </h4>
          <CityMap stops={stops} />
          <Calendar stops={stops} first={routes[0]?.stops ?? stops} />
        </div>
      ))}
      <small>
        Dashed lines are flights.{routes.length > 1 && " Bookings that differ from the key's are highlighted."}
      </small>
    </div>
  );
}
