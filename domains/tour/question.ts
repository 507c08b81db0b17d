import { type Language, type Literal, type Random, weekdayOf } from "../../plugin/index.js";
import { lastDate, type TourProblem } from "./problem.js";
import { counted, dateText, listed, oneOf, voiceOf } from "./words.js";

/** Who asks and why, for a party of one, of two, and of more. None of it is a constraint. */
const REASONS: Readonly<Record<Language, readonly (readonly string[])[]>> = {
  en: [
    [
      "I'm between jobs, and I finally have time for a proper trip.",
      "I'm a photographer, and I'm putting together a series on street life.",
      "My thesis is handed in and I need to get out of town.",
      "I have customers to call on, and for once the schedule is up to me.",
      "I retired this year and I'm making up for lost holidays.",
      "I write about regional food, and I'm off to do some research.",
    ],
    [
      "My partner and I have an anniversary coming up.",
      "I promised my mother a trip, and it's time I kept my word.",
      "My old roommate and I have been talking about this trip for years.",
      "A colleague and I are doing the rounds of our branch offices.",
      "We just got married, and we haven't had a minute to plan the honeymoon.",
      "My brother and I have managed to get time off together.",
    ],
    [
      "Some university friends and I are having a reunion on the road, and I got stuck with the planning.",
      "I'm organising this year's family holiday.",
      "Our band is going away to write songs, and I look after the money.",
      "I'm arranging a field trip for our small research group, and I'm going along.",
      "My cousins are visiting, and I've offered to travel around with them.",
      "We're a small documentary crew, scouting locations.",
    ],
  ],
  zh: [
    [
      "我刚辞职，下份工作开始前想好好出去走走。",
      "我是摄影师，最近在拍街头生活的专题。",
      "论文总算交了，我想出门散散心。",
      "我要去拜访几家客户，这回日程难得由我自己定。",
      "我今年退休了，想把以前没休的假补回来。",
      "我写地方美食专栏，准备出去采风。",
    ],
    [
      "我和爱人的结婚纪念日快到了。",
      "早就答应带我妈出去玩，这回该兑现了。",
      "我和大学室友念叨这趟旅行好多年了。",
      "我和同事要去各地分公司转转。",
      "我们刚办完婚礼，蜜月还完全没顾上安排。",
      "我和我哥好不容易把假凑到了一起。",
    ],
    [
      "几个老同学约着边玩边聚，做攻略的活儿落到了我头上。",
      "今年的家庭旅行由我来张罗。",
      "我们乐队想出去边走边写歌，账归我管。",
      "课题组要外出调研，行程由我来订，我也同行。",
      "表弟表妹们要来，我答应陪他们到处转转。",
      "我们是个纪录片小组，准备出去看景。",
    ],
  ],
};

interface Sentences {
  readonly route: readonly string[];
  readonly party: readonly string[];
  readonly pace: readonly string[];
  readonly goal: readonly string[];
}

function english(problem: TourProblem): Sentences {
  const { home, start_date, nights, max_nights, people, rooms, goal } = problem.skeleton;
  const { we, We, us, our, are } = voiceOf(problem);
  const cities = listed(problem.skeleton.cities, "en");
  const [start, end] = [dateText(start_date, "en"), dateText(lastDate(problem.skeleton), "en")];
  const [most, roomCount] = [counted(max_nights, "night"), counted(rooms, "room")];
  return {
    route: [
      `${We} leave ${home} on ${start} for a round trip of ${nights} nights, visiting ${cities} in any order.`,
      `The plan is ${nights} nights away from ${home}, starting on ${dateText(start_date, "en", true)}, with stops in ${cities}. The order is up to you.`,
      `${We} would like to see ${cities}, in whichever order works. ${We} set off from ${home} on ${start}, and ${we} ${are} due home on ${end}, which makes ${nights} nights.`,
      `It's a round trip from ${home} that takes in ${cities}, not necessarily in that order: out on ${start}, for ${nights} nights in all.`,
    ],
    party:
      people === 1
        ? [`It's for 1 person, in ${roomCount}.`, `I'm travelling alone, so ${roomCount} will do.`]
        : [
            `There are ${people} of us, and we need ${roomCount}.`,
            `Book for ${people} people in ${roomCount}.`,
            `We are ${people} adults and will take ${roomCount} wherever we stay.`,
          ],
    pace: [
      `Stay at most ${most} in any city.`,
      `${We} get restless, so no more than ${most} in each place.`,
      `Split the nights as you like, up to ${most} per city.`,
    ],
    goal:
      goal === "cost"
        ? [
            "Please book the tour with the lowest total cost.",
            `Money is tight, so find ${us} the cheapest way to do all this, and book it.`,
            "Could you work out the cheapest trip that fits, and make the bookings?",
            `What ${we} want is the lowest total cost. Go ahead and book it.`,
          ]
        : [
            "Please book the tour with the shortest total time in transit.",
            `What matters most to ${us} is the shortest total time in transit, taxis included. Please book that trip.`,
            `Could you find the trip that makes ${our} total time in transit the shortest, and book it?`,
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
      `${we}${start}从${home}出发，去${cities}，顺序不限，在外住${nights}晚后返回。`,
      `计划${dateText(start_date, "zh", true)}从${home}动身，玩${nights}晚再回来，${cities}都要去，先后你来定。`,
      `想去的城市是${cities}，怎么顺怎么走。${start}从${home}出发，${end}回到家，共${nights}晚。`,
      `从${home}出发绕一圈再回来，途经${cities}，不用按这个顺序；${start}启程，总共住${nights}晚。`,
    ],
    party:
      people === 1
        ? [`1个人，订${rooms}间房。`, `就我1个人，${rooms}间房就够。`]
        : [
            `我们${people}个人，要${rooms}间房。`,
            `按${people}位成人、${rooms}间房来订。`,
            `同行共${people}人，每到一处开${rooms}间房。`,
          ],
    pace: [
      `每个城市最多住${max_nights}晚。`,
      `${we}待不住，每个地方不超过${max_nights}晚。`,
      `各地住几晚你看着分，单个城市至多${max_nights}晚。`,
    ],
    goal:
      goal === "cost"
        ? [
            "请订总花费最低的方案。",
            `手头不宽裕，帮${we}找出最便宜的走法，直接订好。`,
            "能帮忙算算符合要求的方案里哪个最便宜，然后订下来吗？",
            `${we}要的是总价最低，定好就直接下单吧。`,
          ]
        : [
            "请订路上总时间最短的方案。",
            `${we}最看重的是路上总耗时最短（打车也算），请照这个订好。`,
            "能帮忙找出符合要求、路上总用时最短的走法并订下来吗？",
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
    .map((wordings) => oneOf(wordings, undefined))
    .join(SPACE[language]);
}

/** A whole question: as one message, as paragraphs, or as a brief with a list. */
export function compose(problem: TourProblem, wishes: readonly string[], language: Language, random: Random): string {
  const sentences = SENTENCES[language](problem);
  const [route, party, pace, goal] = [
    random.pick(sentences.route),
    random.pick(sentences.party),
    random.pick(sentences.pace),
    random.pick(sentences.goal),
  ];
  const reason = random.sample(
    REASONS[language][Math.min(problem.skeleton.people, 3) - 1] ?? [],
    Number(random.chance(0.85)),
  );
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
