import { type Language, type Literal, type Phrase, type Random, say, weekdayOf, wordsOf } from "../../plugin/index.js";
import { lastDate, type TourProblem } from "./problem.js";
import { counted, dateText, listed, voiceOf } from "./words.js";

/** Who asks and why, for a party of one, of two, and of more. None of it is a constraint. */
const REASONS: Readonly<Record<Language, readonly Phrase[]>> = {
  en: [
    [
      say`{I'm between jobs|I've just retired|My thesis is handed in|I have leave to use up}, {and|so} I {finally|at last|now} have time for a {proper|real|decent} trip.`,
      say`I'm {a photographer|an illustrator|a writer}, {and I'm putting together|working on|and I've started} a {series|book|project} on {street life|old towns|city markets}.`,
      say`I have {customers|suppliers|clients} to {call on|visit|see}, and {for once|this time} the {schedule|route} is up to me.`,
    ],
    [
      say`My {partner|wife|husband} and I {have an anniversary coming up|are overdue a holiday|want to get away together}.`,
      say`I promised my {mother|father|sister} a trip, and {it's time I kept my word|now I have to deliver|we finally have the dates}.`,
      say`My {old roommate|brother|best friend} and I have {talked about this for {years|ages}|managed to get time off together|long wanted to do this}.`,
      say`A {colleague|coworker} and I are {doing the rounds of|visiting|calling on} our {branch offices|suppliers|clients}.`,
    ],
    [
      say`{Some university friends|My old classmates|My cousins} and I are {having a reunion on the road|going away together|taking a trip}, and {I got stuck with the planning|I'm the organiser|the booking falls to me}.`,
      say`I'm {organising|arranging|in charge of} {this year's|our} {family holiday|team outing|club trip}.`,
      say`Our {band|film crew|research group} is {going on the road|off on a field trip|heading out of town}, and I {look after the bookings|make the arrangements|do the planning}.`,
    ],
  ],
  zh: [
    [
      say`{我刚辞职|我今年退休了|论文总算交了|我攒了些年假}，{想|打算|准备}{好好出去走走|出门散散心|到处转转}。`,
      say`我是{摄影师|插画师|写专栏的}，{最近在做|手头有个|正在准备}{街头生活|老城|集市}的专题。`,
      say`我要去{拜访|见}{客户|供应商}，{这回|这次}{日程|路线}{难得|可以}由我自己定。`,
    ],
    [
      say`我和{爱人|老婆|老公}{的结婚纪念日快到了|好久没出门了|想出去走走}。`,
      say`{早就|去年就}答应带{我妈|我爸|我妹}出去玩，{这回该兑现了|现在总算有空了}。`,
      say`我和{大学室友|我哥|发小}{念叨这趟旅行好多年了|好不容易把假凑到了一起|约好了出去玩}。`,
      say`我和同事要去{各地|外地}{分公司转转|见客户|看供应商}。`,
    ],
    [
      say`{老同学们|朋友们|表兄妹们}{约着边玩边聚|约好了出去玩|想结伴旅行}，{做攻略的活儿落到了我头上|我负责订行程|由我来张罗}。`,
      say`{今年|这回}的{家庭旅行|部门出游|社团活动}{由我来张罗|归我安排|是我负责}。`,
      say`我们{乐队|摄制组|课题组}{要外出采风|准备出趟远门|要去外地跑跑}，{行程由我来订|订票订房归我管}。`,
    ],
  ],
};

interface Sentences {
  readonly route: Phrase;
  readonly party: Phrase;
  readonly pace: Phrase;
  readonly goal: Phrase;
}

function english(problem: TourProblem): Sentences {
  const { home, start_date, nights, max_nights, people, rooms, goal } = problem.skeleton;
  const { we, We, us, our, are } = voiceOf(problem);
  const cities = listed(problem.skeleton.cities, "en");
  const [start, end] = [dateText(start_date, "en"), dateText(lastDate(problem.skeleton), "en")];
  const [most, roomCount] = [counted(max_nights, "night"), counted(rooms, "room")];
  return {
    route: [
      say`${We} {leave|set off from|start from} ${home} on ${start} for a {round trip|loop} of ${nights} nights, {visiting|taking in|stopping in} ${cities} in {any order|whatever order you like}.`,
      say`The {plan|idea} is ${nights} nights away from ${home}, {starting|beginning|leaving} on ${dateText(start_date, "en", true)}, with {stops|stays} in ${cities}. {The order is up to you|Any order will do|You choose the order}.`,
      say`${We} {would like|want|plan} to {see|visit} ${cities}, in {whichever order works|any order|whatever order suits|no particular order}. ${We} {set off from|leave} ${home} on ${start}, and {${we} ${are} due home|come home|return} on ${end}, {which makes|so that is|after} ${nights} nights.`,
      say`It's a {round trip|loop} from ${home} that {takes in|covers|goes through} ${cities}, {not necessarily in that order|in no fixed order|in any order}: {out|leaving|starting} on ${start}, for ${nights} nights {in all|in total|altogether}.`,
    ],
    party:
      people === 1
        ? [
            `It's for 1 person, in ${roomCount}.`,
            say`{I'm travelling alone|It's just me|I'm on my own}, so {book for|plan for|that's} 1 person and ${roomCount}.`,
          ]
        : [
            say`There {are|will be} ${people} of us{| in all| altogether}{, and|;} {we need|we want|we will take|book} ${roomCount}.`,
            say`{Book|Plan|Please book} for ${people} {people|travellers|adults} {in|sharing} ${roomCount}.`,
            say`We are ${people} {adults|people|travellers}{| in all} and {will take|need|want} ${roomCount} {wherever we stay|at each hotel|every night}.`,
          ],
    pace: [
      say`{Stay|Plan|Allow} {at most|no more than} ${most} in {any|each|any one} {city|place}.`,
      say`No {stay|stop|single stay} {should|may|can} {be|last|run} longer than ${most}.`,
      say`{Keep|Limit|Hold} {each|every} {stay|stop|visit} to ${most} or less.`,
      say`${We} {get restless|like to keep moving|soon get bored|hate to linger}, so {plan|allow|book|make it} {no more than|at most} ${most} {in each place|per city|at any stop|anywhere|per stop}.`,
      say`{Split|Divide|Spread} the nights {as you like|however you want|freely|any way}, {up to|with at most|but no more than|never more than} ${most} {per city|per stop|in each city}.`,
    ],
    goal:
      goal === "cost"
        ? [
            say`{Please book|Book|Go ahead and book} the {tour|trip|route} with the lowest {total|overall} {cost|price}.`,
            say`{Money is tight|The budget is tight|Price comes first}, so {find|work out|look for} the {cheapest|least expensive|lowest-cost} {way to do this|route|plan that fits}, {and|then} book it.`,
            say`{Could|Can|Would} you {work out|find} the {cheapest|least expensive} {trip|tour|plan} that {fits|meets all this|qualifies}, and {make the bookings|book it}?`,
            say`What ${we} {want|care about|need} is the lowest {total|overall} {cost|price}. {Go ahead and book it|Book whatever achieves that|Book accordingly}.`,
          ]
        : [
            say`{Please book|Book|Go ahead and book} the {tour|trip|route} with the {shortest|least} total {time in transit|travel time}.`,
            say`What {matters most to|counts for} ${us} is the {shortest|least} total {time in transit|travel time}, {taxis included|counting taxis}. {Please book that trip|Book accordingly|Go ahead and book it}.`,
            say`{Could|Can|Would} you {find|work out} the {trip|tour|route} that {makes|keeps} ${our} total {time in transit|travel time} {the shortest|as short as possible}, and book it?`,
          ],
  };
}

function chinese(problem: TourProblem): Sentences {
  const { home, start_date, nights, max_nights, people, rooms, goal } = problem.skeleton;
  const { zh: we } = voiceOf(problem);
  const cities = listed(problem.skeleton.cities, "zh");
  const [start, end] = [dateText(start_date, "zh"), dateText(lastDate(problem.skeleton), "zh")];
  return {
    route: [
      say`${we}${start}从${home}{出发|动身}，{去|要去|想去}${cities}，{顺序不限|先后随意|顺序都行}，{在外住|一共住|总共住}${nights}晚后{返回|回家}。`,
      say`{计划|打算|准备}${dateText(start_date, "zh", true)}从${home}{动身|出发}，{玩|在外住}${nights}晚再{回来|回家}，${cities}都要去，{先后你来定|顺序你看着排|顺序不限}。`,
      say`{想去|要去}的{城市|地方}是${cities}，{怎么顺怎么走|顺序随意|先后不限}。${start}从${home}{出发|动身}，${end}{回到家|返回}，{共|一共}${nights}晚。`,
      say`从${home}出发{绕|转|玩}一圈再{回来|回家}，{途经|要去|停留}${cities}，{不用按这个顺序|顺序可以调|先后不限}；${start}{启程|出发}，{总共|一共}住${nights}晚。`,
    ],
    party:
      people === 1
        ? [`1个人，订${rooms}间房。`, `就我1个人，${rooms}间房就够。`]
        : [
            `我们${people}个人，要${rooms}间房。`,
            say`{按|请按|就按}${people}{位成人|个人}、${rooms}间房{来订|预订|安排}。`,
            say`{同行共|我们一共|算上我共}${people}人，{每到一处|每个城市|每晚}{开|订|要}${rooms}间房。`,
          ],
    pace: [
      say`每{个城市|个地方|一站}{最多住|至多住|住宿不超过}${max_nights}晚。`,
      say`${we}{待不住|喜欢多走动|不爱久待}，每{个地方|个城市|一站}{不超过|最多}${max_nights}晚。`,
      say`{各地住几晚|晚数怎么分|每站住多久}{你看着办|你来定|都可以}，{单个城市|同一个地方|每个城市}{至多|最多|不超过}${max_nights}晚。`,
    ],
    goal:
      goal === "cost"
        ? [
            say`{请订|麻烦订|就订}{总花费|总费用|总价}最低的{方案|走法|行程}。`,
            say`{手头不宽裕|能省则省|价格最要紧}，帮${we}{找出|算出|挑}最{便宜|省钱}的{走法|方案}，{直接订好|然后订下来}。`,
            say`{能|可以}帮忙{算算|看看|比比}{符合要求|满足条件}的{方案|走法}里哪个最{便宜|省钱}，{然后|再}{订下来|订好}吗？`,
            say`${we}{要的是|只求|最在意}{总价|总花费}最低，{定好|排好|选好}就直接{下单|预订}吧。`,
          ]
        : [
            say`{请订|麻烦订|就订}路上{总时间|总用时|总耗时}最{短|少}的{方案|走法|行程}。`,
            say`${we}最{看重|在意}的是路上{总耗时|总时间}最短（{打车也算|含打车}），{请照这个订好|就按这个订|请据此预订}。`,
            say`{能|可以}帮忙{找出|算出}{符合要求|满足条件}、路上{总用时|总时间}最短的{走法|方案}并{订下来|订好}吗？`,
          ],
  };
}

const SENTENCES = { en: english, zh: chinese };
const SPACE = { en: " ", zh: "" };
const LEAD_INS = {
  en: ["A few conditions:", "Things to keep in mind:", "Some requirements:"],
  zh: ["还有几点要求：", "另外请注意：", "具体要求如下："],
};

/** The skeleton and the goal, plainly. */
export function opening(problem: TourProblem, language: Language): string {
  return Object.values(SENTENCES[language](problem))
    .map((wordings) => wordsOf(wordings))
    .join(SPACE[language]);
}

/** A whole question: as one message, as paragraphs, or as a brief with a list. */
export function compose(problem: TourProblem, wishes: readonly string[], language: Language, random: Random): string {
  const sentences = SENTENCES[language](problem);
  const [route, party, pace, goal] = [
    wordsOf(sentences.route, random),
    wordsOf(sentences.party, random),
    wordsOf(sentences.pace, random),
    wordsOf(sentences.goal, random),
  ];
  const reasons = REASONS[language][Math.min(problem.skeleton.people, 3) - 1];
  const reason = reasons && random.chance(0.85) ? [wordsOf(reasons, random)] : [];
  const conditions = random.shuffle([pace, ...wishes]);
  const joined = (...parts: readonly string[]): string => parts.join(SPACE[language]);
  const list = [random.pick(LEAD_INS[language]), ...conditions.map((sentence) => `- ${sentence}`)].join("\n");
  return random
    .pick([
      [joined(...reason, route, party, ...conditions, goal)],
      [joined(...reason, route, party), joined(...conditions), goal],
      [joined(...reason, party, route), joined(...conditions, goal)],
      [joined(...reason, route, party), list, goal],
    ])
    .join("\n\n");
}

export function openingLiterals({ skeleton: trip }: TourProblem): Literal[] {
  return [
    { type: "name", text: trip.home, about: "home" },
    ...trip.cities.map((text): Literal => ({ type: "name", text, about: "cities" })),
    { type: "date", date: trip.start_date, about: "start_date" },
    { type: "weekday", weekday: weekdayOf(trip.start_date), optional: true },
    { type: "date", date: lastDate(trip), optional: true },
    { type: "number", value: trip.nights, about: "nights" },
    { type: "number", value: trip.max_nights, comparison: "at_most", about: "max_nights" },
    { type: "number", value: trip.people, about: "people" },
    { type: "number", value: trip.rooms, about: "rooms" },
    { type: "sense", sense: trip.goal === "cost" ? "cheapest" : "shortest", about: "goal" },
  ];
}
