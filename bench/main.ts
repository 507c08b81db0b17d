// Runs every bench/*.bench.ts, or those named: npm run bench -- shopping travel
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Measurement } from "./measure.js";

const SUFFIX = ".bench.ts";
const all = readdirSync(import.meta.dirname).flatMap((file) =>
  file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : [],
);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all.sort()) {
  console.log(`\n${name}`);
  const measurements: Measurement[] = await (await import(`./${name}${SUFFIX}`)).default();
  for (const { name: label, value, unit, atLeast, atMost } of measurements) {
    const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
    const target = atLeast !== undefined ? `at least ${atLeast}` : atMost !== undefined ? `at most ${atMost}` : "";
    console.log(
      `  ${label}: ${Number(value.toPrecision(3))} ${unit}${target && `  (${target}: ${met ? "met" : "MISSED"})`}`,
    );
    if (!met) process.exitCode = 1;
  }
}
