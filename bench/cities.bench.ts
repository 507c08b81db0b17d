import { cutSandbox } from "../generator/travel/cut.js";
import { drawSkeleton } from "../generator/travel/skeleton.js";
import { range } from "../model/collections.js";
import { Random } from "../model/random.js";
import { roadTable } from "../model/travel/road-table.js";
import { builtinTravelPack } from "../packs/travel/builtin.js";
import { type Measurement, secondsFor } from "./measure.js";

const SANDBOXES = 300;

export default async function (): Promise<Measurement[]> {
  const pack = builtinTravelPack();
  let sandboxes = [];
  const cutting = await secondsFor(() => {
    sandboxes = range(SANDBOXES).map((index) => {
      const random = new Random("bench", index);
      const trip = drawSkeleton(pack, { language: "en", days: 2 + (index % 6) }, random);
      if ("failed" in trip) throw new Error(trip.failed);
      return cutSandbox(pack, trip, { languages: pack.languages }, random).sandbox;
    });
  });
  const writing = await secondsFor(() => {
    for (const sandbox of sandboxes) roadTable(sandbox).bytes();
  });
  return [
    { name: "cut a travel sandbox", value: (1000 * cutting) / SANDBOXES, unit: "ms" },
    { name: "build a road table", value: (1000 * writing) / SANDBOXES, unit: "ms" },
  ];
}
