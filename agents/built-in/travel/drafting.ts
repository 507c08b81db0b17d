import type { Tools } from "../../../model/player.js";
import type { Plan } from "../../../model/travel/plan.js";
import type { TravelProblem } from "../../../model/travel/problem.js";
import { recordsOf } from "../../../model/travel/records.js";
import { selectRestaurants } from "../../../model/travel/select.js";
import { rankPackages } from "../../../model/travel/together.js";
import { writePlanText } from "../../../scoring/travel/text/write.js";
import { meaningsOf } from "../../../templates/travel/kinds.js";
import type { Notes, TravelWishes } from "./notes.js";
import { SketchMap } from "./sketch-map.js";

const MOST_DRAFTS = 16;
/** Each draft trusts the unknown roads less, so that the plan settles on known ones. */
const CAUTION_STEP = 0.1;
const HOPEFUL = 0.7;
/** Unknown taxis cost next to nothing, which makes a package's cost a lower bound. */
const RECKLESS = 1e-6;

/** Asks for the roads that a wish ranks by. */
function learnDecidingRoads(map: SketchMap, wishes: TravelWishes): void {
  const requirements = meaningsOf(wishes).flatMap((meaning) => meaning.requirements);
  for (const meal of requirements.filter((it) => it.type === "meal")) {
    const { near, rank, filters } = meal;
    if (near === undefined || ![rank, ...filters].some((part) => part?.field === "distance")) continue;
    const listed = selectRestaurants(recordsOf(map.problem()), { type: "meal", near, filters: [] }).chosen;
    map.learnAll(listed.map(({ name }) => [near, name]));
  }
  for (const { near } of requirements.filter((it) => it.type === "hotel")) {
    if (near !== undefined) map.learnAll(recordsOf(map.problem()).hotels.map(({ name }) => [name, near]));
  }
  for (let isNews = requirements.some(({ type }) => type === "cheapest-together"); isNews; ) {
    const ranked = rankPackages(recordsOf(map.problem(RECKLESS)), requirements);
    const cheapest = ranked.filter(({ cost }) => cost === ranked[0]?.cost);
    isNews = cheapest.some(({ outbound, inbound, hotel }) =>
      map.learnAll([
        [outbound.to, hotel.name],
        [hotel.name, inbound.from],
      ]),
    );
  }
}

/**
 * Plans on guessed roads, asks for those that the plan takes, and plans again, until it takes no guessed one. `planOn`
 * gets a wary or a hopeful guess in turn, beside the likeliest.
 */
export function draftTrip(
  wishes: TravelWishes,
  notes: Notes,
  tools: Tools,
  planOn: (problem: TravelProblem, likeliest: TravelProblem) => Plan | undefined,
): string {
  const map = new SketchMap(wishes, notes, tools);
  learnDecidingRoads(map, wishes);
  let latest: Plan | undefined;
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const likeliest = map.problem();
    const wary = draft > 1 ? planOn(map.problem(1 + (draft - 1) * CAUTION_STEP), likeliest) : undefined;
    const plan = wary ?? planOn(likeliest, likeliest) ?? planOn(map.problem(HOPEFUL), likeliest);
    latest = plan ?? latest;
    if (!plan || !map.learnRoadsOf(plan)) break;
  }
  if (!latest) return "I found no itinerary that meets the request.";
  return `<plan>\n${writePlanText(latest, wishes.language, wishes.currency)}</plan>`;
}
