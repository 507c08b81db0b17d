import type { GenerateOptions } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import type { OpenPack } from "../../model/pack.js";
import { Random } from "../../model/random.js";
import type { Task } from "../../model/task.js";
import { unpackBody } from "../../store/body.js";
import type { TaskRecord } from "../../store/record.js";
import { domainNamed } from "../domains.js";
import { seriesFor } from "../series.js";
import { draw, openPack, type Shortfall } from "./draw.js";

/** Names one task that is stored nowhere. */
export interface Demand extends GenerateOptions {
  readonly domain: string;
  readonly seed: string;
}

/** A draw fails by the same count of work everywhere, so the next index stands in for it everywhere. */
const INDEXES_TRIED = 3;

/** A pool's threads serve one server, whose pack folders never change. */
const packs = new Map<string, OpenPack>();

/** Finding what a pack supports costs more than a trip, and is the same for every seed. */
const offers = new Map<string, ReturnType<typeof seriesFor>>();
const OFFERS_KEPT = 256;

function offerFor({ domain, difficulty, kinds, flags }: Demand, pack: OpenPack): ReturnType<typeof seriesFor> {
  const key = hashOf({ domain, difficulty, kinds, flags });
  const offer = offers.get(key) ?? seriesFor(domainNamed(domain), pack, { difficulty, kinds, flags, seed: "" });
  if (offers.size >= OFFERS_KEPT) offers.clear();
  offers.set(key, offer);
  return offer;
}

function taskOf({ body, wording }: TaskRecord): Task {
  const longTexts = new Map(body.longTexts);
  return { ...(unpackBody(body.bytes, (hash) => must(longTexts.get(hash))) as Task), wording: JSON.parse(wording) };
}

/** The first task that `generate` makes with this seed, in a level or trip length that the seed picks. */
export async function demand(job: Demand & { readonly packFolders: readonly string[] }): Promise<Task | Shortfall> {
  const { domain, packFolders, seed } = job;
  const pack = packs.get(domain) ?? openPack(domain, packFolders);
  packs.set(domain, pack);
  const { group, series: unseeded } = new Random(seed, "group").pick(offerFor(job, pack));
  const series = { ...unseeded, seed };
  for (let index = 0; ; index++) {
    const drawn = await draw({ domain, packFolders, series, group, indexes: [index], solver: "glpk", limits: {} });
    if (drawn.records[0]) return taskOf(drawn.records[0]);
    const shortfall = must(drawn.shortfalls[0]);
    if ("timedOut" in shortfall || index + 1 === INDEXES_TRIED) return shortfall;
  }
}
