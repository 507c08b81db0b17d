import { sumOf } from "../../../model/collections.js";
import { InputError } from "../../../model/errors.js";
import { peek, readJson, refuseLarger } from "../../files.js";
import { kindCalled } from "../pack/kinds.js";
import { CUT_IT, type Element, EXTRACT_LIMITS, type Extract, type Tags } from "./extract.js";
import { sortOf } from "./tags.js";

type Fields = Record<string, unknown>;

const BYTES_SAMPLED = 2 ** 20;

const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value !== null ? (value as Fields) : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function tagsOf(fields: Fields): Tags {
  const plain = Object.entries(fields).filter(([, value]) => value !== null && typeof value !== "object");
  return Object.fromEntries(plain.map(([key, value]) => [key, String(value).trim() || undefined]));
}

/** Of points given as [longitude, latitude]. Anything else among them is passed over. */
function middleOf(points: readonly unknown[]): Pick<Element, "lat" | "lon"> {
  const degrees = (value: unknown): number => (value === null || value === "" ? Number.NaN : Number(value));
  const sound = points
    .map((point) => listOf(point).map(degrees))
    .filter(([lon, lat]) => Number.isFinite(lon) && Number.isFinite(lat));
  const mean = (axis: number): number => sumOf(sound, (point) => point[axis] ?? 0) / sound.length;
  return sound.length > 0 ? { lat: mean(1), lon: mean(0) } : {};
}

/** As `out`, `out center`, `out bb` or `out geom` writes it. */
function fromOverpass(value: unknown): Element {
  const { type, id, tags, nodes, members, center, bounds, geometry } = fieldsOf(value);
  const { minlat, minlon, maxlat, maxlon } = fieldsOf(bounds);
  const points = [value, center, ...listOf(geometry)].map(fieldsOf).map(({ lat, lon }) => [lon, lat]);
  return {
    type: type as Element["type"],
    id: Number(id),
    tags: tagsOf(fieldsOf(tags)),
    ...middleOf([...points, [minlon, minlat], [maxlon, maxlat]]),
    refs: listOf(nodes).map(Number),
    members: listOf(members).map(fieldsOf) as never,
  };
}

/** GDAL keeps most tags in one text: "amenity"=>"restaurant","cuisine"=>"thai". */
function otherTags(text: unknown): Fields {
  const pairs = typeof text === "string" ? [...text.matchAll(/"([^"]+)"=>"((?:[^"\\]|\\.)*)"/g)] : [];
  return Object.fromEntries(pairs.map(([, key, value = ""]) => [key, value.replace(/\\(.)/g, "$1")]));
}

function pointsIn(coordinates: unknown): unknown[] {
  const list = listOf(coordinates);
  return Array.isArray(list[0]) ? list.flatMap(pointsIn) : [list];
}

function fromFeature(value: unknown, index: number): Element {
  const { id, properties, geometry } = fieldsOf(value);
  const given = fieldsOf(properties);
  const digits = /\d+$/.exec(String(given["@id"] ?? given.osm_id ?? id))?.[0];
  return {
    // With its own position, an outline is as good as a node.
    type: "node",
    id: Number(digits ?? index + 1),
    tags: tagsOf({ ...given, ...fieldsOf(given.tags), ...otherTags(given.other_tags) }),
    ...middleOf(pointsIn(fieldsOf(geometry).coordinates)),
  };
}

function dataIn(file: string): Fields {
  refuseLarger(file, EXTRACT_LIMITS.jsonBytes, `Use an .osm.pbf file. ${CUT_IT}`);
  return fieldsOf(readJson(file));
}

/** Overpass JSON, or GeoJSON with OpenStreetMap's tags. GeoJSON with our own columns is a table like any other. */
export function isOsmJson(file: string): boolean {
  // Without its zero bytes, UTF-16 reads like UTF-8.
  const start = peek(file, BYTES_SAMPLED).replaceAll("\0", "");
  if (/"elements"\s*:\s*\[/.test(start)) return /"osm3s"|"type"\s*:\s*"(?:node|way|relation)"/.test(start);
  if (!/"features"\s*:\s*\[/.test(start) || !/"Feature"/.test(start)) return false;
  if (!/"(?:amenity|tourism|historic|leisure|railway|aeroway|highway|building|place)\\?"/.test(start)) return false;
  const places = listOf(dataIn(file).features)
    .map((feature, index) => fromFeature(feature, index).tags ?? {})
    .filter(sortOf);
  const own = places.filter(({ type, city, price, rating }) => kindCalled(type) || city || price || rating);
  return 2 * own.length < places.length;
}

export function openOsmJson(file: string): Extract {
  const { elements, features, remark } = dataIn(file);
  if (typeof remark === "string" && /error/i.test(remark)) {
    const cause = `Overpass did not finish this answer (${remark.slice(0, 200)})`;
    throw new InputError({ file, cause, fix: "Ask again, for a smaller area or with a longer timeout." });
  }
  const all = [...listOf(elements).map(fromOverpass), ...listOf(features).map(fromFeature)];
  if (all.some(({ lat = 0, lon = 0 }) => Math.abs(lat) > 90 || Math.abs(lon) > 180)) {
    const cause = "its coordinates are not degrees of longitude and latitude, in that order";
    throw new InputError({ file, cause, fix: "Export it in WGS 84 (EPSG:4326)." });
  }
  return { file, read: () => [all] };
}
