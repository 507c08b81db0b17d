/**
 * What a question says around its wishes. None of it may read as a wish or clash with the trip, so it names no season,
 * age, taste or means, and no number of people but a pair's.
 */
import type { Language } from "../../model/language.js";
import type { Trip } from "../../model/travel/problem.js";
import { type Phrase, say } from "../grammar.js";
import type { Voice } from "./kind.js";
import { inRegister, our, us, we, 我们 } from "./words.js";

type Talk = Readonly<Record<Language, (voice: Voice) => Phrase>>;

/** Who goes along: with one other in one room, with one other in two, or with more. */
const COMPANY: Readonly<Record<Language, readonly [Phrase, Phrase, Phrase]>> = {
  en: [
    say`{partner|wife|husband|sister|brother|best friend}`,
    say`{cousin|old roommate|colleague|sister|brother|best friend}`,
    say`{friends|cousins|old classmates|colleagues|teammates|former roommates}`,
  ],
  zh: [
    say`{爱人|对象|老公|老婆|我姐|好朋友}`,
    say`{表哥|大学室友|同事|我妹|发小|好朋友}`,
    say`{朋友们|老同学们|同事们|大学室友们|球友们|表兄妹们}`,
  ],
};
const companyOf = ({ people, rooms }: Trip, language: Language): Phrase =>
  COMPANY[language][people > 2 ? 2 : rooms > 1 ? 1 : 0];

/** Who is asking, and why. */
export const REASONS: Readonly<Record<Language, (trip: Trip, voice: Voice) => Phrase>> = {
  en: (trip, voice) => {
    const city = trip.destination;
    const why = [
      say`have {been meaning|wanted|been planning} to {see|visit|get to} ${city} for {years|ages|a long time}`,
      say`{finally|now} have {some time off|a gap in the calendar|some free days|time to travel}`,
      say`have {never|somehow never} {been to|seen|made it to} ${city}`,
      say`{keep hearing|have heard|have read} {good things|so much|a lot} about ${city}`,
      say`{could use|need|badly need} a {change of scene|break|little time away}`,
      say`have {just|finally} {finished|wrapped up} a {long|big|tiring} {project|assignment}`,
      say`have some {leave|vacation days|time off} {to use up|saved up|left over}`,
    ];
    const alone = say`{||, so I'm {taking|treating myself to|going on} a trip}`;
    const planner = say`{|, and {the planning has fallen to me|I'm in charge of the arrangements|I offered to sort out the trip}}`;
    return voice.people === 1 ? say`I ${why}${alone}.` : say`My ${companyOf(trip, "en")} and I ${why}${planner}.`;
  },
  zh: (trip, voice) => {
    const city = trip.destination;
    const why = [
      say`{早就|老早就|很久以前就}想去${city}{看看|转转|走走}了`,
      say`{好不容易|总算|难得}{有了假期|空出了时间|请到了假}`,
      say`{还从没|至今没|还没}{去过|到过}${city}`,
      say`{总听人|常听人|老听别人}{夸|说起|提到}${city}`,
      say`{最近|这阵子|前段时间}{太忙了|累得够呛|忙坏了}，想{出去散散心|换换环境|出门透透气}`,
      say`{刚|总算|终于}{忙完|做完}了{手头的项目|手上的活儿}，想{放松放松|出去走走|歇口气}`,
      say`{还有|攒了}些{年假|调休}{没用|没休}`,
    ];
    const planner = say`{|，{这回|这次}{由我来张罗|攻略归我做|我负责做计划}}`;
    return voice.people === 1 ? say`我${why}。` : say`我{和|跟}${companyOf(trip, "zh")}${why}${planner}。`;
  },
};

const TOPICS = {
  en: say`{transportation|travel|transport}, {accommodation|lodging|the hotel}, {meals|food|dining} and {sightseeing|sights|attractions}`,
  zh: say`交通、{住宿|酒店}、{餐饮|吃饭|用餐}和{景点|游玩|游览}`,
};

/** What is asked for: a whole itinerary. */
export const REQUESTS: Talk = {
  en: (voice) => {
    const plan = say`{the full|a complete|a day-by-day|a detailed|the whole} {itinerary|plan|schedule}`;
    const make = say`{put together|draw up|work out|lay out|prepare|write up} ${plan}`;
    const scope = say`{, with ${TOPICS.en}|, {covering|including} ${TOPICS.en}|, {with|showing} {times and costs|timings and prices|the cost of everything}| for ${us(voice)}}`;
    return inRegister(
      voice,
      say`{Please ${make}${scope}.|{Could|Would} you ${make}${scope}?|I'd {be grateful|appreciate it} if you could ${make}${scope}.}`,
      say`{{Can|Could} you ${make}${scope}?|{Go ahead and|Please} ${make}${scope}.}`,
    );
  },
  zh: (voice) => {
    const make = say`{规划|安排|整理|做|排}{一份|一个}{完整的|详细的|具体的}{行程|计划|旅行计划|方案}`;
    const scope = say`{{包括|涵盖|写清}${TOPICS.zh}|${TOPICS.zh}都{要有|写上|排进去}|{把|顺便把}{时间和花费|时间、费用|各项时间和开销}{写清楚|列出来|标明}}`;
    return inRegister(
      voice,
      say`{{请|麻烦|烦请|想请你}{|帮${我们(voice)}|为${我们(voice)}}${make}，${scope}。|{能否|可否}帮忙${make}？${scope}。}`,
      say`{{帮${我们(voice)}|给${我们(voice)}|麻烦你}${make}{吧|呗|}，${scope}。|{能不能帮${我们(voice)}${make}|可以帮${我们(voice)}${make}吗}？${scope}。}`,
    );
  },
};

export const ENOUGH_SAID: Talk = {
  en: (voice) => [
    say`{The rest|Everything else|Anything else} is {up to you|your call|for you to decide}.`,
    say`{That's|That is|I think that's} {everything|all}{| from ${us(voice)}}.`,
    say`{Beyond|Apart from|Other than} that, {use your judgment|${we(voice)} have no preferences|you have a free hand}.`,
    say`{I'll leave|I leave|I'm happy to leave} the {rest|details|other choices} to you.`,
  ],
  zh: () => [
    say`{其余的|别的|剩下的|其他的}{你来定|你看着安排|都听你的|由你决定}。`,
    say`{要求|需求}{就这些|就是这些|都在这儿了|说完了}。`,
    say`{除此之外|此外|别的方面}{没有要求|没什么讲究|都可以}。`,
  ],
};

export const LIST_HEADS: Talk = {
  en: (voice) => [
    say`{Here is|Here's|This is} what ${we(voice)} {need|want|have settled on}:`,
    say`{These are|Here are} ${our(voice)} {requirements|conditions|must-haves}:`,
    say`{The plan|The trip|It} {has to|must|needs to} {meet|satisfy} {all of these|the following}:`,
  ],
  zh: (voice) => [
    say`{具体|${我们(voice)}的|这次的}{要求|需求}{如下|有这些|列在下面}：`,
    say`{下面|以下|这}几{点|条|项}{都要满足|都得做到|是定好的}：`,
  ],
};
