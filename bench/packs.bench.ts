import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvText } from "../input/tables/write.js";
import { range } from "../model/collections.js";
import { Random } from "../model/random.js";
import { importPack } from "../pipeline/pack/import.js";
import { inScratchFolder, type Measurement, secondsFor } from "./measure.js";

const HEADER = ["Name", "Brand", "Category", "Price", "Color", "Stock", "Weight (g)", "Storage", "SKU"];

function catalogOf(rows: number): string {
  const random = new Random("catalog bench");
  const row = (index: number): (string | number)[] => [
    `Model ${index}`,
    `Brand ${random.integer(1, 200)}`,
    `Category ${random.integer(1, 50)}`,
    `$${(random.integer(100, 200_000) / 100).toFixed(2)}`,
    random.pick(["Black", "White", "Red"]),
    random.integer(0, 500),
    random.integer(50, 5000),
    random.pick(["256 GB", "512 GB", "1 TB"]),
    `S-${index}`,
  ];
  return csvText(HEADER, range(rows).map(row));
}

function secondsToImport(rows: number): Promise<number> {
  return inScratchFolder((folder) => {
    const file = join(folder, "catalog.csv");
    writeFileSync(file, catalogOf(rows));
    return secondsFor(() => importPack({ sources: [file], out: join(folder, "pack") }));
  });
}

export default async function (): Promise<Measurement[]> {
  const small = await secondsToImport(20_000);
  const large = await secondsToImport(200_000);
  return [
    { name: "import a catalog of 20,000 rows", value: small, unit: "s" },
    { name: "import a catalog of 200,000 rows", value: large, unit: "s" },
    { name: "200,000 rows against 20,000", value: large / small, unit: "times", atMost: 10 },
  ];
}
