import type { JSX } from "preact";
import type { Day, MapPoint } from "../../../model/picture.js";
import { classes } from "../lib/words.js";

export const [WIDTH, HEIGHT] = [440, 320];
const [MARGIN, EDGE] = [36, 10];
const KILOMETERS_PER_DEGREE = 111.2;
const SCALE_LENGTHS = [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1];
const LINE_HEIGHT = 12;

type Placed = MapPoint & { readonly label: string; readonly x: number; readonly y: number };

/** Fits `focus` in the frame. Within a country, longitude scaled by the cosine of the latitude is true enough. */
export function project(
  points: readonly MapPoint[],
  focus: readonly MapPoint[],
): { placed: Placed[]; perKilometer: number } {
  const extent = (values: number[]): [middle: number, size: number] => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, Math.max(high - low, 0.005)];
  };
  const [latitude, height] = extent(focus.map((point) => point.latitude));
  const [longitude, width] = extent(focus.map((point) => point.longitude));
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const scale = Math.min((WIDTH - 2 * MARGIN) / (width * squeeze), (HEIGHT - 2 * MARGIN) / height);
  const placed = points.map((point) => ({
    ...point,
    label: point.name,
    x: WIDTH / 2 + (point.longitude - longitude) * squeeze * scale,
    y: HEIGHT / 2 - (point.latitude - latitude) * scale,
  }));
  return { placed, perKilometer: scale / KILOMETERS_PER_DEGREE };
}

/** A point beyond the frame is drawn on its edge, in its true direction, with its distance from the middle. */
function withinFrame(point: Placed, perKilometer: number): Placed {
  const [east, south] = [point.x - WIDTH / 2, point.y - HEIGHT / 2];
  const excess = Math.max(Math.abs(east) / (WIDTH / 2 - EDGE), Math.abs(south) / (HEIGHT / 2 - EDGE));
  if (excess <= 1) return point;
  const label = `${point.name}, ${Math.round(Math.hypot(east, south) / perKilometer)} km out`;
  return { ...point, label, x: WIDTH / 2 + east / excess, y: HEIGHT / 2 + south / excess };
}

/** Each label takes the first free spot round its point, or is left out. */
export function labelsFor(points: readonly Placed[]): { name: string; left: number; width: number; y: number }[] {
  const taken: { name: string; left: number; width: number; y: number }[] = [];
  for (const { label: name, x, y } of points) {
    const width = name.replace(/\p{sc=Han}/gu, "..").length * 5.4;
    const centred = Math.min(Math.max(x - width / 2, 3), WIDTH - 3 - width);
    const spots = [
      { left: x + 8, y: y + 3 },
      { left: x - 8 - width, y: y + 3 },
      { left: centred, y: y - 9 },
      { left: centred, y: y + 16 },
    ];
    const free = spots.find(
      (spot) =>
        spot.left >= 0 &&
        spot.left + width <= WIDTH &&
        !points.some(
          (point) => Math.abs(point.y + 3 - spot.y) < 8 && point.x > spot.left - 4 && point.x < spot.left + width + 4,
        ) &&
        !taken.some(
          (other) =>
            Math.abs(other.y - spot.y) < LINE_HEIGHT &&
            other.left < spot.left + width &&
            spot.left < other.left + other.width,
        ),
    );
    if (free) taken.push({ name, width, ...free });
  }
  return taken;
}

interface Props {
  readonly points: readonly MapPoint[];
  readonly days: readonly Day[];
  /** Shows this day alone. */
  readonly chosen: number | undefined;
}

export function RouteMap({ points, days, chosen }: Props): JSX.Element {
  const shown = days.filter((_, day) => chosen === undefined || day === chosen);
  const visited = new Set(shown.flatMap(({ route }) => route));
  const isStop = ({ name }: MapPoint): boolean => visited.has(name);
  // An airport far out of town would shrink the town to a dot, so the frame is fitted without it.
  const inTown = points.filter((point) => isStop(point) && point.tone !== "move");
  const { placed, perKilometer } = project(points, inTown.length > 1 ? inTown : points);
  const stops = placed
    .filter(isStop)
    .map((stop) => withinFrame(stop, perKilometer))
    .sort((left, right) => Number(right.inKey) - Number(left.inKey));
  const named = stops.filter(({ inKey, tone }) => inKey || tone === "move" || tone === "stay" || chosen !== undefined);
  const kilometers = SCALE_LENGTHS.find((length) => length * perKilometer <= WIDTH / 4) ?? 0.1;
  const lineOf = (route: readonly string[]): string =>
    route.flatMap((name) => stops.filter((stop) => stop.name === name).map(({ x, y }) => `${x},${y}`)).join(" ");
  return (
    <div class="map">
      <h4>
        Map <small>{chosen === undefined ? "choose a day to see it alone" : shown[0]?.title}</small>
      </h4>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`The routes between ${stops.length} places`}>
        {placed.map(
          ({ name, x, y }) => !visited.has(name) && <circle key={name} class="other" cx={x} cy={y} r={1.3} />,
        )}
        {shown.map(({ title, route }) => (
          <polyline key={title} points={lineOf(route)} />
        ))}
        {stops.toReversed().map(({ name, x, y, tone, inKey }) => (
          <circle
            key={name}
            class={classes("stop", `tone-${tone}`, inKey && "solid")}
            cx={x}
            cy={y}
            r={inKey ? 5 : 3.2}
          >
            <title>{name}</title>
          </circle>
        ))}
        {labelsFor(named).map(({ name, left, y }) => (
          <text key={name} x={left} y={y}>
            {name}
          </text>
        ))}
        <path d={`M10 ${HEIGHT - 12}v4h${kilometers * perKilometer}v-4`} />
        <text x={14 + kilometers * perKilometer} y={HEIGHT - 7}>
          {kilometers} km
        </text>
      </svg>
    </div>
  );
}
