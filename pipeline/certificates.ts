import type { Failure } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import type { Solving } from "../model/ilp.js";
import type { OutputFile } from "../model/pack.js";
import type { Case } from "../model/task.js";
import { readLedger, type Written } from "../output/ownership.js";
import { certify } from "../solver/certificate/certify.js";
import { domainNamed } from "./domains.js";

export interface CertificateFiles {
  /** The files are this with `.opb` and `.pbp`. */
  readonly name: string;
  readonly files: readonly OutputFile[];
}

/** `travel/zh/16` gives `travel.zh.16`. Ids may be users' own, so odd marks are escaped, and no two share a name. */
function nameOf(id: string): string {
  const escaped = (mark: string): string => Buffer.from(mark).toString("hex").replace(/../g, "%$&");
  return id.replace(/[^\p{L}\p{N}_/-]/gu, escaped).replaceAll("/", ".");
}

/** The certificate of a case that is `unique`, under the id by which the user knows it. */
export function certificateOf(id: string, taskCase: Case, solving: Solving): CertificateFiles | Failure {
  const uniqueness = domainNamed(taskCase.domain).uniqueness?.(taskCase, solving);
  if (!uniqueness) return { failed: `The domain ${taskCase.domain} gives no program to certify.` };
  const certificate = certify(`the task ${id} (${taskCase.domain}, ${taskCase.language})`, uniqueness, solving);
  if ("failed" in certificate) return certificate;
  const name = nameOf(id);
  return {
    name,
    files: Object.entries(certificate).map(([ending, content]) => ({ path: `${name}.${ending}`, content })),
  };
}

/** Certificates may replace only earlier ones. */
export function claimEarlierCertificates(folder: string): Written {
  const written = readLedger(folder);
  if (written.size > 0 && [...written.keys()].every((path) => /\.(opb|pbp)$/.test(path))) return written;
  const cause = "this folder holds files and no earlier certificates, so it is left as it is";
  throw new InputError({ file: folder, cause, fix: "Choose a new or empty folder for --certificates." });
}
