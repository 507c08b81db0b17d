import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const VERIPB = join(process.env.PLANFORGE_CACHE ?? join(homedir(), ".cache/planforge"), "veripb/bin/veripb");

/** What VeriPB makes of a program and a proof: "UNSATISFIABLE", "SATISFIABLE", or "rejected: " and its reason. */
export function veripb(folder, { opb, pbp }) {
  writeFileSync(join(folder, "check.opb"), opb);
  writeFileSync(join(folder, "check.pbp"), pbp);
  const { error, status, stdout, stderr } = spawnSync(VERIPB, ["check.opb", "check.pbp"], {
    cwd: folder,
    encoding: "utf8",
  });
  if (error) throw new Error(`Run .ci/setup/veripb.sh first: ${error.message}`);
  return status === 0 ? /^s VERIFIED (\w+)/m.exec(stdout)?.[1] : `rejected: ${stderr}`;
}

/** The check of the key, as docs/certificates.md gives it. */
export function ofKey({ opb, pbp }) {
  return {
    opb: opb.replace(/^@not_key_cut.*\n/gm, ""),
    pbp: [...pbp.matchAll(/^% key: (.*\n)/gm)].map(([, line]) => line).join(""),
  };
}
