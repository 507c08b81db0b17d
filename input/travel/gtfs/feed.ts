import { createReadStream, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { promisify } from "node:util";
import { parse } from "csv-parse";
import type { Entry, Options, ZipFile } from "yauzl";
import { InputError, messageOf } from "../../../model/errors.js";
import { isFolder, namesIn, peek } from "../../files.js";

/** Of one file, unpacked. */
export const LARGEST_FEED_FILE_BYTES = 1024 * 2 ** 20;
const REQUIRED = ["stops.txt", "routes.txt", "trips.txt", "stop_times.txt"];
const LONGEST_LINE = 2 ** 20;

interface Part {
  readonly bytes: number;
  open(): Promise<Readable> | Readable;
}

/** One line of a feed's file. */
export class Line {
  constructor(
    readonly file: string,
    readonly row: number,
    private readonly columns: ReadonlyMap<string, number>,
    private readonly cells: readonly string[],
  ) {}

  /** Empty for a column that the file lacks. */
  get(column: string): string {
    return this.cells[this.columns.get(column) ?? -1]?.trim() ?? "";
  }

  /** The cell's parts by `pattern`. Throws `InputError` if it does not fit. */
  match(column: string, pattern: RegExp, what: string): string[] {
    return pattern.exec(this.get(column)) ?? this.refuse(column, what);
  }

  refuse(column: string, what: string): never {
    const [place, cause] = [`row ${this.row}, column ${column}`, `"${this.get(column).slice(0, 60)}" is not ${what}`];
    throw new InputError({ file: this.file, place, cause, fix: "Correct it, or download the feed again." });
  }
}

/** A GTFS feed, in a zip or a folder. Its files are streamed, never held. */
export class Feed {
  constructor(
    readonly path: string,
    private readonly parts: ReadonlyMap<string, Part>,
    readonly close: () => void = () => {},
  ) {}

  has(name: string): boolean {
    return this.parts.has(name);
  }

  /** Nothing, for a file that the feed lacks. */
  async each(name: string, required: readonly string[], visit: (line: Line) => void): Promise<void> {
    const [part, file] = [this.parts.get(name), join(this.path, name)];
    if (!part) return;
    const parser = parse({
      bom: true,
      relax_quotes: true,
      relax_column_count: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      max_record_size: LONGEST_LINE,
    });
    let [row, width] = [0, 0];
    let columns: Map<string, number> | undefined;
    try {
      // An error in either stream ends the loop below.
      pipeline(await part.open(), parser, () => {});
      for await (const cells of parser as AsyncIterable<string[]>) {
        row++;
        if (!cells.some((cell) => cell.trim())) continue;
        const fault = faultIn(cells, width);
        if (fault) throw new InputError({ file, place: `row ${row}`, ...fault });
        if (columns) visit(new Line(file, row, columns, cells));
        else [columns, width] = [columnsIn(cells, required, file), cells.length];
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError({ file, cause: `it is damaged (${messageOf(error)})`, fix: "Download the feed again." });
    }
  }

  async all(name: string, required: readonly string[] = []): Promise<Line[]> {
    const lines: Line[] = [];
    await this.each(name, required, (line) => lines.push(line));
    return lines;
  }
}

function faultIn(cells: readonly string[], width: number): { cause: string; fix: string } | undefined {
  if (cells.some((cell) => cell.includes("\uFFFD") || cell.includes("\0")))
    return { cause: "the text is not UTF-8", fix: "Save it as UTF-8." };
  if (width === 0 || cells.length <= width || !cells.slice(width).some(Boolean)) return undefined;
  return {
    cause: `it has ${cells.length} cells and the header has ${width}`,
    fix: "Put a cell with a comma in quotes.",
  };
}

function columnsIn(header: readonly string[], required: readonly string[], file: string): Map<string, number> {
  const columns = new Map(header.map((heading, column) => [heading.trim().toLowerCase(), column]));
  const lacking = required.filter((column) => !columns.has(column));
  if (lacking.length === 0) return columns;
  const fix = "In GTFS, the first line names the columns, with commas between them.";
  throw new InputError({ file, place: "header", cause: `there is no column ${lacking.join(" or ")}`, fix });
}

/** The zip, or the folder, of the feed that a file belongs to. */
export function feedOf(file: string): string | undefined {
  if (/\.zip$/i.test(file)) {
    // A zip lists its files at its end, and one that is cut short still begins with a name.
    const names = peek(file, 200) + peek(file, 2 ** 16, "last");
    return /(?:agency|calendar|calendar_dates|routes|shapes|stops|stop_times|trips)\.txt/.test(names)
      ? file
      : undefined;
  }
  if (!/(?:\.txt|locations\.geojson)$/.test(file)) return undefined;
  const names = namesIn(dirname(file));
  return REQUIRED.filter((name) => names.includes(name)).length > 1 ? dirname(file) : undefined;
}

async function openZip(file: string): Promise<[Map<string, Part>, () => void]> {
  const { default: yauzl } = await import("yauzl");
  try {
    const zip = await promisify<string, Options, ZipFile>(yauzl.open)(file, { autoClose: false });
    const entries: Entry[] = [];
    zip.on("entry", (entry: Entry) => entries.push(entry));
    await new Promise((resolve, reject) => zip.on("end", resolve).on("error", reject));
    const open = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
    // A feed is often zipped with its folder round it.
    const timetables = entries.filter(({ fileName }) => posix.basename(fileName) === "stop_times.txt");
    if (timetables.length > 1) throw new Error("it holds several feeds");
    const folder = posix.dirname(timetables[0]?.fileName ?? ".");
    const parts = entries
      .filter(({ fileName }) => posix.dirname(fileName) === folder)
      .map(
        (entry) =>
          [posix.basename(entry.fileName), { bytes: entry.uncompressedSize, open: () => open(entry) }] as const,
      );
    return [new Map(parts), () => zip.close()];
  } catch (error) {
    const fix = "Download it again, or unpack it and name its folder.";
    throw new InputError({ file, cause: `the zip can't be read (${messageOf(error)})`, fix });
  }
}

export async function openFeed(path: string): Promise<Feed> {
  const partAt = (file: string): Part => ({ bytes: statSync(file).size, open: () => createReadStream(file) });
  const [parts, close] = isFolder(path)
    ? [new Map(namesIn(path).map((name) => [name, partAt(join(path, name))]))]
    : await openZip(path);
  const calendar = parts.has("calendar_dates.txt") ? [] : ["calendar.txt"];
  const lacking = [...REQUIRED, ...calendar].filter((name) => !parts.has(name));
  const [large] =
    [...parts].find(([name, { bytes }]) => name !== "shapes.txt" && bytes > LARGEST_FEED_FILE_BYTES) ?? [];
  if (lacking.length === 0 && !large) return new Feed(path, parts, close);
  close?.();
  if (large) {
    const cause = `${large} is larger than the limit of ${LARGEST_FEED_FILE_BYTES / 2 ** 20} MB`;
    throw new InputError({ file: path, cause, fix: "Use a feed of the trains alone, or of one region." });
  }
  const fix = "Give the whole feed.";
  throw new InputError({ file: path, cause: `as a GTFS feed, it lacks ${lacking.join(", ")}`, fix });
}
