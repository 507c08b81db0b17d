// How to run an export in the official DeepPlanning harness, whose scripts assume its own set of tasks.
import { distinct, groupBy } from "../model/collections.js";

export const HARNESS_FILE = "HARNESS.md";

/** `travelplanning/run.py` runs the ids below this. */
const TRIPS_RUN = 120;

export interface HarnessGuide {
  readonly text: string;
  readonly warnings: readonly string[];
}

/** The numbers of a domain's cases, by level or language, from ids such as `travel/en/7`. */
function seriesOf(caseIds: readonly string[], domain: string): [series: string, numbers: number[]][] {
  const own = caseIds.map((id) => id.split("/")).filter(([name]) => name === domain);
  return [...groupBy(own, ([, series = ""]) => series)]
    .map(([series, cases]): [string, number[]] => [series, cases.map(([, , number]) => Number(number))])
    .sort();
}

const commands = (...lines: readonly string[]): string => ["```sh", ...lines, "```"].join("\n");

function idList(ids: readonly number[]): string {
  return ids.every((id, index) => id === index) ? `"$(seq -s, 0 ${ids.length - 1})"` : ids.join();
}

/** Undefined if the harness can run none of the cases. `folder` is their layout's place in the export. */
export function harnessGuide(caseIds: readonly string[], folder: string): HarnessGuide | undefined {
  const levels = seriesOf(caseIds, "shopping").map(([level]) => level.replace("level", ""));
  const trips = seriesOf(caseIds, "travel");
  const domains = [...(trips.length > 0 ? ["travel"] : []), ...(levels.length > 0 ? ["shopping"] : [])];
  if (domains.length === 0) return undefined;
  const beyond = trips.filter(([, ids]) => ids.some((id) => id >= TRIPS_RUN));
  const settings = [
    `DOMAINS="${domains.join(" ")}"`,
    ...(levels.length > 0 ? [`SHOPPING_LEVELS="${levels.join(" ")}"`] : []),
    ...(trips.length > 0 ? [`TRAVEL_LANGUAGE="${trips.length === 1 ? trips[0]?.[0] : ""}"`] : []),
  ];
  const steps = [
    "Start from a fresh copy of the harness, without its data. A used one scores its old `case_*` folders beside these, and takes its old reports for these tasks.",
    `Copy these tasks into it, where HARNESS is the folder that holds \`run_all.sh\`:\n\n${commands(`cp -R ${domains.map((domain) => `${domain}planning`).join(" ")} HARNESS/`)}`,
    `In that folder, install what it needs. Its requirements lack two packages, without which every travel tool is "not found":\n\n${commands("pip install -r requirements.txt soundfile tqdm")}`,
    `Open \`run_all.sh\`, and give these lines these values. They are set inside the script, so the environment can't change them.\n\n${commands(...settings)}`,
    `Name your model as the harness's README says, and run it:\n\n${commands("bash run_all.sh")}`,
    ...(beyond.length > 0
      ? [
          `\`travelplanning/run.py\` runs only the ids 0 to ${TRIPS_RUN - 1}, but divides by all tasks, so that score is too low. Judging by its source, \`--rerun-ids\` runs them all. We have not tried it, so check that its report counts every task. In \`travelplanning\`:\n\n${commands(...beyond.map(([language, ids]) => `python run.py --model MODEL --language ${language} --rerun-ids ${idList(ids)}`))}`,
        ]
      : []),
  ];
  const guide = folder ? `${folder}/${HARNESS_FILE}` : HARNESS_FILE;
  const isPartial = levels.length < 3 || trips.length < 2;
  return {
    text: `# Running these tasks in the official DeepPlanning harness\n\n${steps.map((step, index) => `${index + 1}. ${step.replace(/\n(?=.)/g, "\n   ")}`).join("\n\n")}\n`,
    warnings: distinct([
      ...(isPartial
        ? [
            `The official run_all.sh expects every level and both languages, and would run its own tasks or stop. Set ${settings.join(", ")} inside it, as ${guide} says.`,
          ]
        : []),
      ...beyond.map(
        () =>
          `The official harness runs only the first ${TRIPS_RUN} trips, but divides by all. ${guide} gives a way round.`,
      ),
    ]),
  };
}
