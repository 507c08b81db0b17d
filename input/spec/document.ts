import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from "yaml";
import { groupBy } from "../../model/collections.js";
import { InputError, messageOf } from "../../model/errors.js";
import { readText } from "../files.js";

export const LARGEST_SPEC_BYTES = 1024 * 1024;
const MOST_ENTRIES = 500;
const LARGEST_MAPPING_BYTES = 16 * 1024 * 1024;
const MOST_MAPPING_ENTRIES = 10_000;
const DEEPEST = 20;

export type Path = readonly (string | number)[];

/** YAML or JSON data that knows the line of each of its parts. */
export interface SpecDocument {
  readonly file: string;
  readonly data: unknown;
  /** Of the part at the path, or of the nearest part around it that exists. Counted from 1. */
  lineOf(path: Path): number;
}

function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = isNode(root) ? (root.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    const start = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

/** Refuses what would take long to read or never end. The parser's own search for repeated keys is quadratic. */
function refuseIllFormed(document: Document, file: string, lines: LineCounter, entries: number): void {
  const refuse = (node: unknown, cause: string, fix: string): never => {
    const { line } = lines.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0);
    throw new InputError({ file, place: `line ${line}`, cause, fix });
  };
  visit(document, {
    Alias(_, alias, around) {
      if (around.some((node) => isNode(node) && node.anchor === alias.source))
        refuse(alias, `*${alias.source} stands inside the value that it names`, "Write the value out.");
    },
    Collection(_, node, around) {
      // Each mapping on the way down counts twice, with its pair.
      if (around.length > 2 * DEEPEST) refuse(node, `this is nested over ${DEEPEST} deep`, "See docs/write-a-task.md.");
      const most = node === document.contents && isSeq(node) ? Infinity : entries;
      if (node.items.length > most)
        refuse(
          node,
          `this has ${node.items.length} entries, and the limit is ${entries}`,
          "Check that this is the right file.",
        );
      const keys = isMap(node) ? node.items.map(({ key }) => key) : [];
      for (const [name, [, again]] of groupBy(keys, String))
        if (again) refuse(again, `"${name}" is given twice`, "Keep one.");
    },
  });
}

function readDocuments(file: string, bytes: number, entries: number): SpecDocument[] {
  // Text pasted from a web page often has no-break spaces, which YAML does not take for spaces.
  const text = readText(file, bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const lineCounter = new LineCounter();
  return parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    logLevel: "silent",
    uniqueKeys: false,
  }).flatMap((document) => {
    const [error] = document.errors;
    const refuse = (cause: string, offset: number): never => {
      const fix = "Mend the YAML or JSON: indent with spaces, and put text that holds a colon in quotes.";
      throw new InputError({ file, place: `line ${lineCounter.linePos(offset).line}`, cause, fix });
    };
    if (error) refuse(error.message, error.pos[0]);
    refuseIllFormed(document, file, lineCounter, entries);
    let data: unknown;
    try {
      data = document.toJS();
    } catch (problem) {
      refuse(messageOf(problem), document.range[0]);
    }
    const at = (part: unknown, prefix: Path): SpecDocument => ({
      file,
      data: part,
      lineOf: (path) => lineCounter.linePos(offsetOf(document.contents, [...prefix, ...path])).line,
    });
    return Array.isArray(data) ? data.map((part, index) => at(part, [index])) : data === null ? [] : [at(data, [])];
  });
}

/** A file that holds one mapping, which may have a line for every column of a folder of tables. */
export function readYamlDocument(file: string): SpecDocument {
  const [only, other] = readDocuments(file, LARGEST_MAPPING_BYTES, MOST_MAPPING_ENTRIES);
  if (only && !other) return only;
  throw new InputError({
    file,
    cause: only ? "this holds a list or several documents" : "it is empty",
    fix: "Start from the mapping.yaml that an import writes into its pack.",
  });
}

/** A file may hold several specs: documents parted by `---`, or a list. */
export function readSpecDocuments(file: string): SpecDocument[] {
  const documents = readDocuments(file, LARGEST_SPEC_BYTES, MOST_ENTRIES);
  if (documents.length > 0) return documents;
  throw new InputError({
    file,
    cause: "there is no spec in this file",
    fix: "Start with `domain: travel` or `domain: shopping`.",
  });
}
