import { createReadStream } from "node:fs";
import { pipeline, type TransformCallback } from "node:stream";
import { OSMTransform } from "osm-pbf-parser-node";
import { InputError, messageOf } from "../../../model/errors.js";
import { peek, refuseLarger } from "../../files.js";
import { CUT_IT, type Element, EXTRACT_LIMITS, type Extract } from "./extract.js";

const CHUNK_BYTES = 2 ** 18;

/** The parser throws where a stream must pass its error on. */
class Parser extends OSMTransform {
  override _transform(chunk: Buffer, encoding: BufferEncoding, next: TransformCallback): void {
    try {
      super._transform(chunk, encoding, next);
    } catch (error) {
      next(error as Error);
    }
  }
}

function unreadable(file: string, error: unknown): InputError {
  const packing = /^inflating (\w+?)(?:_data)? not implemented/.exec(messageOf(error))?.[1];
  if (!packing)
    return new InputError({ file, cause: "the extract is damaged or cut short", fix: "Download it again." });
  const cause = `its blocks are stored as ${packing}, and only zlib is read`;
  return new InputError({ file, cause, fix: "Write it again: osmium cat FILE -o new.osm.pbf" });
}

async function* batchesIn(file: string, withTags: boolean): AsyncIterable<readonly Element[]> {
  const parser = new Parser({ withTags }, { highWaterMark: 1 });
  // An error in either stream ends the loop below.
  pipeline(createReadStream(file, { highWaterMark: CHUNK_BYTES }), parser, () => {});
  try {
    for await (const batch of parser) {
      const features: string[] | undefined = batch[0]?.required_features;
      if (!features) yield batch;
      else if (features.includes("HistoricalInformation")) {
        const cause = "it holds every past version of the map";
        throw new InputError({ file, cause, fix: "Download an extract without history." });
      }
    }
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(file, error);
  }
}

export function openPbf(file: string): Extract {
  refuseLarger(file, EXTRACT_LIMITS.pbfBytes, CUT_IT);
  if (!peek(file, 32).includes("OSMHeader"))
    throw new InputError({ file, cause: "this is not an OpenStreetMap PBF file", fix: "Download it again." });
  return { file, read: (withTags) => batchesIn(file, withTags) };
}
