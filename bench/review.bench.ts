// The queue and a task, over HTTP, from a workspace of 100,000 tasks.
import { join } from "node:path";
import { generate, serveReview, withWorkspace } from "../dist/index.js";
import { range } from "../model/collections.js";
import { sha256 } from "../model/hash.js";
import { recordFor } from "../pipeline/task.js";
import { inScratchFolder, type Measurement, median, secondsFor } from "./measure.js";

const TASKS = 100_000;
const ORIGINALS_PER_DOMAIN = 48;
const BATCH = 1000;
const REPEATS = 21;
const NO_SANDBOX = { bytes: new Uint8Array(), longTexts: [] };

const idAt = (place: number): string => sha256(String(place)).slice(0, 16);

/**
 * Copies of generated tasks, each with its questions and search terms. Only the first of each batch keeps its sandbox,
 * which saves gigabytes: the queue reads none, and a task reads only its own.
 */
async function fill(folder: string): Promise<string> {
  const [source, workspace] = [join(folder, "source"), join(folder, "copies")];
  for (const domain of ["shopping", "travel"])
    await generate({ domain, count: ORIGINALS_PER_DOMAIN, workspace: source });
  const records = await withWorkspace(source, {}, (store) => store.list().map(({ id }) => recordFor(store.task(id))));
  const copyAt = (place: number) => {
    const record = records[(place + Math.floor(place / BATCH)) % records.length];
    const review = { status: place % 10 === 9 ? "approved" : "pending", flag: place % 997 === 996 ? "Look" : null };
    const columns = { ...record.columns, ...review, id: idAt(place), position: place };
    return { ...record, columns, body: place % BATCH === 0 ? record.body : NO_SANDBOX };
  };
  await withWorkspace(workspace, { create: true }, (store) => {
    for (const batch of range(TASKS / BATCH)) store.add(range(BATCH).map((step) => copyAt(batch * BATCH + step)));
  });
  return workspace;
}

const REQUESTS: Record<string, (repeat: number) => string> = {
  queue: () => "queue?status=pending",
  "queue, far down": () => `queue?status=pending&after=${2 ** 32 + TASKS - 500}`,
  "queue, filtered": () => "queue?status=pending&domain=travel&group=days5&difficulty=standard",
  "queue, where nothing matches": () => "queue?status=rejected",
  "search for common English words": () => "queue?status=pending&search=the+hotel",
  "search for a common Chinese word": () => "queue?status=pending&search=酒店",
  task: (repeat) => `tasks/${idAt(repeat * 4 * BATCH)}`,
};

export default function (): Promise<Measurement[]> {
  return inScratchFolder(async (folder) => {
    const { url, close } = await serveReview({ workspace: await fill(folder), port: 0 });
    const ask = async (path: string): Promise<void> => {
      const response = await fetch(`${url}/api/${path}`);
      const text = await response.text();
      if (!response.ok) throw new Error(text);
    };
    try {
      const measurements: Measurement[] = [];
      for (const [name, pathAt] of Object.entries(REQUESTS)) {
        const seconds: number[] = [];
        for (const repeat of range(REPEATS)) seconds.push(await secondsFor(() => ask(pathAt(repeat))));
        const value = 1000 * median(seconds);
        measurements.push({ name: `${name}, median with 100,000 tasks`, value, unit: "ms", atMost: 100 });
      }
      return measurements;
    } finally {
      await close();
    }
  });
}
