import { sumOf } from "../../../model/collections.js";
import { InputError } from "../../../model/errors.js";
import type { Position } from "../../../model/travel/pack.js";
import { CUT_IT, type Element, EXTRACT_LIMITS, type Extract, type Tags } from "./extract.js";
import { type Sort, sortOf } from "./tags.js";

export interface Located extends Position {
  readonly tags: Tags;
}

export interface MapPlace extends Located {
  readonly file: string;
  readonly id: number;
  readonly sort: Sort;
}

/** A place that is drawn as a way or a relation, with a few of the nodes or ways that it is made of. */
interface Outline extends Pick<MapPlace, "id" | "tags" | "sort"> {
  readonly nodes: number[];
  readonly ways: readonly number[];
}

/** What a first reading finds, before it is known where the cities are. */
export interface Survey {
  readonly extract: Extract;
  readonly towns: readonly Located[];
  /** The first places that have a position of their own. */
  readonly sample: readonly Located[];
  readonly outlines: readonly Outline[];
}

const POINTS_OF_AN_OUTLINE = 8;
const SAMPLED = 2000;

/** Evenly spaced. A ring ends where it starts, and that point counts once. */
function someOf(ids: readonly number[]): number[] {
  const all = ids[0] === ids.at(-1) && ids.length > 1 ? ids.slice(1) : ids;
  return all.filter((_, index) => index % Math.ceil(all.length / POINTS_OF_AN_OUTLINE) === 0);
}

function positionOf({ lat, lon }: Element): Position | undefined {
  return lat === undefined || lon === undefined ? undefined : { latitude: lat, longitude: lon };
}

function refuseMore(file: string, count: number): void {
  if (count <= EXTRACT_LIMITS.places) return;
  const cause = `it has more than the limit of ${EXTRACT_LIMITS.places.toLocaleString("en-US")} places`;
  throw new InputError({ file, cause, fix: CUT_IT });
}

/** Villages are many, so only those that `isWanted` are kept among the towns. */
export async function survey(extract: Extract, isWanted: (tags: Tags) => boolean): Promise<Survey> {
  const [towns, sample, outlines]: [Located[], Located[], Outline[]] = [[], [], []];
  for await (const batch of extract.read(true)) {
    for (const element of batch) {
      const { id, tags, refs = [], members = [] } = element;
      if (!tags) continue;
      const [position, sort] = [positionOf(element), sortOf(tags)];
      const isTown = tags.place === "city" || tags.place === "town" || (tags.place === "village" && isWanted(tags));
      if (position && isTown && tags.name) towns.push({ ...position, tags });
      if (!sort) continue;
      const ofType = (type: string): number[] =>
        someOf(members.filter((member) => member.type === type && member.role !== "inner").map(({ ref }) => ref));
      if (!position)
        outlines.push({ id, tags, sort, nodes: [...someOf(refs), ...ofType("node")], ways: ofType("way") });
      else if (sample.length < SAMPLED) sample.push({ ...position, tags });
    }
    refuseMore(extract.file, outlines.length);
  }
  return { extract, towns, sample, outlines };
}

async function nodesOfWays({ extract, outlines }: Survey): Promise<Map<number, number[]>> {
  const ways = new Map<number, number[]>(outlines.flatMap(({ ways: ids }) => ids.map((id) => [id, []])));
  if (ways.size === 0) return ways;
  for await (const batch of extract.read(false))
    for (const { type, id, refs = [] } of batch) if (type === "way" && ways.has(id)) ways.set(id, someOf(refs));
  return ways;
}

/**
 * The places that `isNear` accepts, and the count of those that nothing locates. The extract is read again rather than
 * kept, since all its nodes would not fit in memory.
 */
export async function placesIn(
  surveyed: Survey,
  isNear: (place: MapPlace) => boolean,
): Promise<{ places: MapPlace[]; unlocated: number }> {
  const { extract } = surveyed;
  const { file } = extract;
  const ways = await nodesOfWays(surveyed);
  const nodesOf = (outline: Outline): number[] => [
    ...outline.nodes,
    ...outline.ways.flatMap((id) => ways.get(id) ?? []),
  ];
  const nodes = new Map<number, Position | undefined>(surveyed.outlines.flatMap(nodesOf).map((id) => [id, undefined]));
  const places: MapPlace[] = [];
  const add = (place: MapPlace): unknown => isNear(place) && places.push(place);
  for await (const batch of extract.read(true)) {
    for (const element of batch) {
      const { type, id, tags } = element;
      if (type === "node" && nodes.has(id)) nodes.set(id, positionOf(element));
      const sort = tags && sortOf(tags);
      const position = sort && positionOf(element);
      if (position) add({ file, id, tags, sort, ...position });
    }
    refuseMore(file, places.length);
  }
  let unlocated = 0;
  for (const outline of surveyed.outlines) {
    const points = nodesOf(outline).flatMap((id) => nodes.get(id) ?? []);
    const mean = (axis: keyof Position): number => sumOf(points, (point) => point[axis]) / points.length;
    const { id, tags, sort } = outline;
    if (points.length === 0) unlocated++;
    else add({ file, id, tags, sort, latitude: mean("latitude"), longitude: mean("longitude") });
  }
  return { places, unlocated };
}
