/**
 * Personal constraints that span the trip. Each is drawn between what the best tour so far has and the best that any
 * tour could have, so that it binds and can be met.
 */
import { fromCents, money, say, sumOf, toCents, z } from "../../plugin/index.js";
import { type TourDrawing, type TourKind, tourKind } from "./kind.js";
import { type Limit, type Part, partsOf, type Rule } from "./parts.js";
import type { TourProblem } from "./problem.js";
import { bestTours } from "./search.js";
import { WISHES } from "./wishes.js";
import { counted, durationText, moneyText } from "./words.js";

/** A value of the sum that is part of the way from the best tour's to the least. Undefined if the two are one. */
function tighter(
  weigh: Limit["weigh"],
  { problem, random }: TourDrawing,
): { value: number; least: number } | undefined {
  const [parts, rules] = [partsOf(problem), rulesOf(problem) ?? []];
  const [[best] = [], [extreme] = []] = [bestTours(parts, rules), bestTours(parts, rules, { aim: weigh })];
  if (!best || !extreme) return undefined;
  const [now, least] = [sumOf(best.parts, weigh), extreme.objective];
  return now > least ? { value: now - (now - least) * random.between(0.35, 0.7), least } : undefined;
}

/** A round figure near a tighter value, that some tour keeps to. */
function roundLimit(
  weigh: Limit["weigh"],
  stepOf: (value: number) => number,
  drawing: TourDrawing,
): number | undefined {
  const found = tighter(weigh, drawing);
  if (!found) return undefined;
  const step = stepOf(found.value);
  return step * Math.max(Math.floor(found.value / step), Math.ceil(found.least / step));
}

const minutesOf = (part: Part): number => part.minutes;

const transitTimeCap = tourKind({
  kind: "transit_time_cap",
  summary: "A cap on the total time in trains, flights and taxis",
  params: { hours: z.number().positive().describe("The most hours in transit") },
  draw(drawing) {
    const minutes = roundLimit(minutesOf, () => 30, drawing);
    return minutes === undefined ? undefined : { hours: minutes / 60 };
  },
  rule: ({ hours }) => ({ weigh: minutesOf, max: Math.floor(hours * 60 + 1e-9) }),
  fault: ({ hours }, { minutes }) =>
    minutes / 60 > hours && `The tour is in transit for ${durationText(minutes)}, more than ${hours} hours.`,
  wordings: {
    en: ({ hours }, { we, We, our }) => [
      say`{The time in transit|Time on the move|Total travel time}, {taxis included|counting taxis|with the taxi rides}, {must|has to|should} {add up to|come to} {at most|no more than} ${hours} hours.`,
      say`${We} {don't want|would hate} to spend the {whole|entire} {trip|time} {getting around|on the move}: {no more than|at most} ${hours} hours in transit {altogether|in all}, {counting the taxis|taxis included}.`,
      say`{Keep|Please keep|Hold} ${our} total {travel time|time in transit}, {with the taxi rides|taxis included|counting taxis}, to ${hours} hours or less.`,
      say`{Sitting still is hard on the back|Long rides are tiring|Travel days are draining}, so ${we} can {take|manage|stand} {at most|no more than} ${hours} hours of trains, planes and taxis {in all|altogether|in total}.`,
    ],
    zh: ({ hours }, { zh }) => [
      say`{全程|整趟}{路上|花在交通上}的时间（{含打车|打车也算}）{加起来|合计|总共}不超过${hours}小时。`,
      say`${zh}不想把{假期|时间}都{耗|花}在路上，{连打车在内|算上打车}，路上{总共|合计}{最多|不超过}${hours}小时。`,
      say`{坐久了腰受不了|赶路太累|坐车太久吃不消}，火车、飞机{加|和}出租车的{总时长|总用时}{请|要|得}控制在${hours}小时以内（含）。`,
    ],
  },
  literals: ({ hours }) => [{ type: "number", value: hours, comparison: "at_most", about: "hours" }],
});

const costOf = (part: Part): number => part.cost;

const budget = tourKind({
  kind: "tour_budget",
  summary: "A cap on the total cost, after any refund",
  params: { amount: money().describe("The most that the whole party may spend") },
  draw(drawing) {
    const cents = roundLimit(costOf, (value) => 5 * 10 ** Math.floor(Math.log10(value) - 2), drawing);
    return cents === undefined ? undefined : { amount: fromCents(cents) };
  },
  rule: ({ amount }) => ({ weigh: costOf, max: toCents(amount) }),
  fault: ({ amount }, { cost }, world) =>
    cost > toCents(amount) && `The tour costs ${moneyText(cost, world)}, over ${moneyText(toCents(amount), world)}.`,
  wordings: {
    en({ amount }, { we, We, our }, world) {
      const sum = moneyText(toCents(amount), world);
      return [
        say`The {total|overall} cost {must|has to|should} {be|come to} {at most|no more than} ${sum}.`,
        say`${We} have {put money aside|saved up|set a sum aside} for this{| trip}, and {${we} can|can} spend {no more than|at most} ${sum} {in total|in all|altogether}.`,
        say`For {travel|transport} and {hotels|rooms} {together|combined}, {${our}|the} budget is {at most|no more than} ${sum}.`,
      ];
    },
    zh({ amount }, { zh }, world) {
      const sum = moneyText(toCents(amount), world);
      return [
        `总花费不超过${sum}。`,
        say`${zh}{为这趟|为了这次旅行|专门}{攒|存}了些钱，{总共|一共|加起来}最多花${sum}。`,
        say`{交通加住宿|路费和房费加起来|连交通带住宿}，总预算{不能超过|不超过|最多}${sum}。`,
      ];
    },
  },
  literals: ({ amount }) => [{ type: "number", value: amount, comparison: "at_most", about: "budget" }],
});

/** In hundredths of a point, for each night. Negative, since a limit is a cap. */
const ratingPoints = (part: Part): number =>
  part.type === "stay" ? -Math.round(part.hotel.rating * 100) * part.nights : 0;

const meanRatingFloor = tourKind({
  kind: "mean_rating_floor",
  summary: "A floor on the hotels' guest rating, averaged over the nights",
  params: { rating: z.number().positive().max(10).describe("The lowest mean rating allowed") },
  draw(drawing) {
    const { nights } = drawing.problem.skeleton;
    const points = roundLimit(ratingPoints, () => 5 * nights, drawing);
    return points === undefined || points >= 0 ? undefined : { rating: -points / nights / 100 };
  },
  rule: ({ rating }, { skeleton }) => ({ weigh: ratingPoints, max: -Math.ceil(rating * 100 * skeleton.nights - 1e-7) }),
  fault: ({ rating }, { meanRating }) =>
    meanRating < rating && `The hotels' mean rating is ${meanRating.toFixed(3)}, below ${rating}.`,
  wordings: {
    en: ({ rating }, { we, We }) => [
      say`Averaged {over|across} {all the nights|every night of the trip|the nights}, the hotels' guest rating {must|has to|should} {be|come to} at least ${rating}.`,
      say`${We} can {put up with|live with|accept} {a so-so|a plain|an ordinary} hotel {here and there|now and then}, {as long as|provided|so long as} the guest rating averages {at least|no less than} ${rating} {over|across} the nights.`,
      say`After {some bad luck with hotels|a few poor stays|a bad hotel last time}, ${we} {want|need|insist on} an average guest rating of ${rating} or higher, {with every night counted|counting each night}.`,
    ],
    zh: ({ rating }, { zh }) => [
      say`酒店评分按{住宿晚数|所住晚数}{平均|取平均}，{不低于|至少要|不能低于}${rating}分。`,
      say`{个别|有的}酒店{差点|一般}{没关系|也行|无所谓}，但{按每晚算下来|按晚数算}，平均评分{至少要|不能低于}${rating}分。`,
      say`${zh}{以前|上回}住酒店{踩过坑|吃过亏}，{这次|这回}各晚酒店的平均评分{不能低于|至少要}${rating}分。`,
    ],
  },
  literals: ({ rating }) => [{ type: "number", value: rating, comparison: "at_least", about: "rating" }],
});

const flightsOf = (part: Part): number => Number(part.type === "leg" && part.journey.mode === "flight");

const flightsCap = tourKind({
  kind: "flights_cap",
  summary: "At most so many of the journeys are by air",
  params: { flights: z.int().min(1).max(6).describe("The most journeys by air") },
  draw(drawing) {
    const flights = roundLimit(flightsOf, () => 1, drawing);
    return flights === undefined ? undefined : { flights: Math.max(1, flights) };
  },
  rule: ({ flights }) => ({ weigh: flightsOf, max: flights }),
  fault({ flights }, { tickets }) {
    const taken = tickets.filter(({ mode }) => mode === "flight").length;
    return taken > flights && `${taken} journeys are by air, more than ${flights}.`;
  },
  wordings: {
    en: ({ flights }, { We, are }) => [
      `Take at most ${counted(flights, "flight")} over the whole trip.`,
      `${We} ${are} trying to fly less, so no more than ${counted(flights, "flight")} in all.`,
      `I'm a nervous flyer: ${counted(flights, "flight")} at most, please.`,
    ],
    zh: ({ flights }, { zh }) => [
      `全程最多坐${flights}次飞机。`,
      `${zh}想少飞一点，整趟坐飞机不超过${flights}次。`,
      `我有点怕坐飞机，航班最多${flights}趟。`,
    ],
  },
  literals: ({ flights }) => [{ type: "number", value: flights, comparison: "at_most", about: "flights" }],
});

export const LIMITS = { transitTimeCap, budget, meanRatingFloor, flightsCap };
export const KINDS: readonly TourKind[] = [...WISHES, ...Object.values(LIMITS)];

/** What a problem's constraints mean. Undefined if one is of a kind that a plug-in has added. */
export function rulesOf(problem: TourProblem): Rule[] | undefined {
  const rules = problem.constraints.map(({ kind, params }) =>
    KINDS.find((known) => known.kind === kind)?.rule(params, problem),
  );
  return rules.every((rule) => rule !== undefined) ? rules : undefined;
}
