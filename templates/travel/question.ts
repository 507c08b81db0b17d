import type { Random } from "../../model/random.js";
import type { TravelConstraint, Trip } from "../../model/travel/problem.js";
import {
  capital,
  GREETINGS,
  list,
  marked,
  type Phrase,
  paragraph,
  paragraphs,
  REGISTERS,
  say,
  THANKS,
} from "../grammar.js";
import type { Family, Forms, Voice } from "./kind.js";
import { kindOf, provisoOf } from "./kinds.js";
import { ENOUGH_SAID, LIST_HEADS, REASONS, REQUESTS } from "./small-talk.js";
import { factsOf } from "./trip.js";
import { weWantTo, 想, 我们 } from "./words.js";

/** A wish in the forms that it has. A plug-in's, or one about the whole trip, is only a sentence. */
type Said = Pick<Forms, "sentence"> & Partial<Forms>;

const CHANCES = { reason: 0.7, list: 0.25, onePiece: 0.25, joined: 0.35, askFirst: 0.35, enough: 0.5 };

function together(first: Phrase, second: Phrase, voice: Voice): Phrase {
  return voice.language === "zh"
    ? say`${我们(voice)}${想(voice)}${first}，{另外还要|还要|也要|同时还想}${second}。`
    : capital(say`${weWantTo(voice)} ${first}, and {to|also to|${weWantTo(voice)}} ${second}.`);
}

/** Sentences for wishes on one topic, of which some neighbours share one. */
function prose([first, ...rest]: readonly Said[], voice: Voice, random: Random): Phrase[] {
  if (!first) return [];
  const next = rest[0]?.action;
  return first.action && next && random.chance(CHANCES.joined)
    ? [together(first.action, next, voice), ...prose(rest.slice(1), voice, random)]
    : [first.sentence, ...prose(rest, voice, random)];
}

/** The template wording: every stated constraint, and no fact that the tools are meant to reveal. */
export function questionOf(trip: Trip, constraints: readonly TravelConstraint[], plain: Voice, random: Random): Phrase {
  const register = random.pick(REGISTERS);
  const voice = { ...plain, register };
  const { language } = voice;
  const sometimes = (chance: number, phrase: Phrase): Phrase => (random.chance(chance) ? phrase : "");

  const facts = factsOf(trip).map((fact, wish) => marked(wish, fact.phrasings[language](trip, voice)));
  const [route = "", party = "", ...lodging] = facts;
  const wishes = constraints.map((constraint, position) => {
    const kind = kindOf(constraint);
    const mark = (phrase: Phrase): Phrase => marked(facts.length + position, phrase);
    const proviso = provisoOf(constraint, voice);
    // A proviso must plainly belong to one wish, so that wish keeps a sentence to itself.
    const forms = proviso ? undefined : kind.forms?.[language](constraint.params, voice);
    return {
      family: kind.family,
      isWayHome: constraint.params.direction === "inbound",
      sentence: mark(paragraph([kind.phrasings[language](constraint.params, voice), proviso ?? ""], language)),
      ...(forms && { action: mark(forms.action), note: mark(forms.note) }),
    };
  });
  const about = (family: Family): Said[] =>
    random
      .shuffle(wishes.filter((wish) => wish.family === family))
      .sort((a, b) => Number(a.isWayHome) - Number(b.isWayHome));
  const stay: Said[] = [...about("hotel"), ...lodging.map((sentence) => ({ sentence }))];
  // Limits on the whole trip come last, since they may speak of "the journeys and hotels that fit".
  const topics = [
    ...random.shuffle([
      random.shuffle([about("journey"), stay]).flat(),
      random.shuffle([about("meal"), about("visits")]).flat(),
    ]),
    about("trip"),
  ];

  const request = REQUESTS[language](voice);
  const asksFirst = random.chance(CHANCES.askFirst);
  const opening = [
    GREETINGS[language][register],
    sometimes(CHANCES.reason, REASONS[language](trip, voice)),
    route,
    ...(asksFirst ? random.shuffle([party, request]) : [party]),
  ];
  const closing = [
    sometimes(asksFirst ? 1 : CHANCES.enough, ENOUGH_SAID[language](voice)),
    asksFirst ? "" : request,
    THANKS[language][register],
  ];
  const told = (parts: readonly (readonly Phrase[])[]): Phrase[] => parts.map((it) => paragraph(it, language));
  if (topics.flat().length > 2 && random.chance(CHANCES.list)) {
    const notes = topics
      .flat()
      .map(({ note, sentence }) => (note ? say`${note}${language === "zh" ? "。" : "."}` : sentence));
    const listing = say`${LIST_HEADS[language](voice)}\n${list(notes, random.chance(0.4))}`;
    return paragraphs(told([opening, [listing], closing]));
  }
  const middle = topics.map((topic) => prose(topic, voice, random));
  const isOnePiece = wishes.length < 5 && random.chance(CHANCES.onePiece);
  const [limits = []] = middle.splice(-1);
  return paragraphs(told([opening, ...(isOnePiece ? [middle.flat()] : middle), [...limits, ...closing]]));
}
