import type { Language } from "../../plugin/index.js";

/** For the system prompt: every rule that is scored. */
export const RULES: Readonly<Record<Language, string>> = {
  en: `You plan a tour of several cities and book it with the tools. What counts is your bookings as they stand when you finish. They pass only if they meet every rule below and every wish of the traveller, and no other such tour is better by the traveller's goal. Exactly one tour is best.

- The party leaves home on the start date, visits each city once, and travels home on the day after its last night. Each move is one journey, which leaves and arrives on the day of the move.
- In each city it has one stay in one hotel, of at least one night, from the day it arrives to the day it leaves.
- A journey can be booked on a date if it has a fare for that date with a seat left for everyone. A stay can be booked if it is at least the hotel's min_nights long, and each of its nights has a rate with enough rooms left.
- In each visited city the party takes a taxi from the station or airport where it arrives to its hotel, and another from the hotel to the one that it leaves from. These rides are listed in transfers and need no booking. A taxi seats four. No taxi is counted at home.
- The total cost is the fares for everyone, the rates for all rooms and nights, the taxis and any rail pass, less any refund.
- A rail pass, if one is on sale, is bought for everyone or for no one. It takes its percent_off from every train fare, to the nearest 0.01, whenever you buy it. It does nothing for flights.
- A chain's refund, if there is one, is paid once to the whole party, without being asked for, when its nights at that chain's hotels add up to at least the number given. They need not be in a row, and rooms do not multiply them.
- The time in transit is the minutes of all journeys and all taxi rides, counted once for the party.
- The mean rating is the hotels' rating averaged over the nights, unrounded.
- To attend an event, the party must spend the night that starts on one of the event's dates in its city.
- A journey with a change of planes counts as one flight. "At most" and "at least" include the figure itself.`,
  zh: `你要规划一次多城市旅行，并用工具完成预订。评分只看你结束时的预订。预订必须符合下列全部规则和旅客的全部要求，并且按旅客的目标衡量，没有别的合格方案比它更好，才算通过。最优方案恰好只有一个。

- 出发日从家所在的城市启程，每个城市恰好去一次，住完最后一晚的次日返回。每次转移是一段行程（journey），当天出发、当天到达。
- 每个城市只住一家酒店，至少一晚，到达当天入住，离开当天退房。
- 某段行程在某日有票价（fares）且余座（seats_left）够所有人，才能预订。住宿不短于酒店的最少晚数（min_nights），且每晚都有房价（rates）、余房（rooms_left）足够，才能预订。
- 在每个游览的城市，要从到达的车站或机场打车到酒店，再从酒店打车到出发的车站或机场。这些车程见 transfers，无需预订。每辆车坐四人。家所在的城市不计打车。
- 总花费 = 所有人的票价 + 所有房间每晚的房价 + 打车费 + 铁路通票（如购买）− 返现（如有）。
- 如有铁路通票（passes）在售，要么每人都买，要么都不买。无论何时购买，每张火车票都按 percent_off 的百分比减价，四舍五入到 0.01。通票对航班无效。
- 如有连锁酒店返现（refunds），在该连锁住宿的总晚数达到规定晚数即自动返现，全体只返一次。各晚不必相连，晚数不乘房间数。
- 路上时间是所有行程和所有打车的分钟数之和，不乘人数。
- 平均评分是酒店评分（rating）按住宿晚数的平均值，不作舍入。
- 要参加某项活动（events），须在它的某个举办日期当晚住在该城市。
- 需要转机的一段行程算一次飞行。“最多”“至少”“不超过”“不低于”均包含该数本身。`,
};
