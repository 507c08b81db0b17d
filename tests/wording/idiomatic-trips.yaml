# Rewordings of trips that go out of their way to avoid stock phrases, written and labelled by a model.
# The rules are tuned on them.

travel:
  - trip:
      { origin: [Xi'an, 西安], destination: [Urumqi, 乌鲁木齐], departDate: 2026-11-22, days: 2, people: 4, rooms: 2 }
    constraints:
      restaurant_cheapest_nearby_attraction: { attraction_name: [Cuiping Observation Tower, 翠屏观光塔] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 10300 }
    en:
      - "My in-laws are visiting and want to see Xinjiang, so that makes four of us heading from Xi'an to Urumqi on Sunday 22 November 2026 and home again the following day. Two rooms. Money matters: ¥10,300 is the ceiling for everything, and I'd like the transport-plus-hotel pairing that leaves the smallest dent once you add up the return fares, the rooms and the direct cab between the hotel and the station or airport at both ends. Don't skip a single one of the recommended Art Exhibition spots. For one meal, take us wherever costs least per head around Cuiping Observation Tower."
    zh:
      - 公婆来了想去新疆看看，我们四口人2026年11月22日周日从西安动身去乌鲁木齐，第二天就回，开两个房间。全部花销一万零三百封顶。往返车票机票、房费、再加车站机场到酒店来回打车，这几样凑一块儿怎么省钱怎么订。推荐的艺术展览类景点一个都别落下。翠屏观光塔边上哪家馆子人均花得最少，就去哪家吃一顿。
  - trip: { origin: [Jinan, 济南], destination: [Shanghai, 上海], departDate: 2026-03-13, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_earliest_airline_direct: { airline: [Juneyao Airlines, 吉祥航空], direction: outbound }
      hotel_price_range: { min_price: 1100, max_price: 1200 }
      restaurant_highest_rated: { attraction_name: [Wanhe Sculpture Garden, 万和雕塑园] }
      attraction_top_rated_must_visit: {}
      daily_travel_cap: { max_minutes: 100 }
    en:
      - |-
        Subject: Shanghai overnight, 13–14 March 2026

        Our delegation of four will depart Jinan for Shanghai on Friday the 13th and return on Saturday the 14th. Kindly reserve two rooms at a nightly rate of no less than ¥1,100 and no more than ¥1,200 each. We wish to be on Juneyao Airlines' first nonstop of the day on the way out. The programme should take in the three recommended attractions that visitors score most highly, and one meal at the restaurant with the strongest rating in the vicinity of Wanhe Sculpture Garden. Local transfers, including those on foot, should not exceed an hour and forty minutes per day.
    zh:
      - |-
        济南→上海，2026/3/13（五）去，3/14（六）回，4人，2间。
        去程：吉祥航空直飞，头一班。
        住：每间每晚1100～1200。
        玩：推荐景点按评分取前三。
        吃：万和雕塑园周边评分第一的餐厅来一顿。
        市内通勤每天别超过一小时四十分钟。
  - trip:
      { origin: [Nanchang, 南昌], destination: [Tianjin, 天津], departDate: 2026-10-29, days: 2, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_airline_direct: { airline: [China Southern Airlines, 南方航空], direction: inbound }
      hotel_brand_highest_rated: { brand: [Orange Hotel, 桔子] }
      restaurant_must_eat_named: { restaurant_name: [Tongfu Seafood Restaurant (Wenhua Road), 同福海鲜酒楼(文化路店)] }
      attraction_type_highest_rated: { attraction_type: [Theme Park, 主题乐园] }
      visit_on_day: { attraction_name: [Heming Botanical Garden, 鹤鸣植物园], day: 2 }
    en:
      - Solo getaway! I'm leaving Nanchang for Tianjin on Thursday, Oct 29, 2026, and I'm back Friday. A room for myself at whichever Orange Hotel guests rate above all the others, please. Save Heming Botanical Garden for the second day. I'm a roller-coaster nut, so the Theme Park attraction that tops the ratings is a must, and so is a meal at the Wenhua Road branch of Tongfu Seafood Restaurant. Fly me home nonstop on China Southern, for as little as possible.
    zh:
      - 一个人散散心，2026年10月29日星期四南昌去天津，隔天回。给我在桔子酒店里挑口碑分最好的那家订一间。头一天随意，第二天要去鹤鸣植物园。主题乐园类的，哪个评分高去哪个。同福海鲜酒楼文化路店得吃一顿。回程坐南航直飞，票价越低越好。
  - trip:
      { origin: [Changchun, 长春], destination: [Jinan, 济南], departDate: 2026-03-13, days: 2, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_closest_to_attraction: { attraction_name: [Heming Square, 鹤鸣广场] }
      attraction_all_free_attractions: {}
      visit_before: { first: [Cuiping Art Museum, 翠屏美术馆], second: [Lanting Observation Tower, 兰汀观光塔] }
    en:
      - "ok so: me, myself and I, Changchun > Jinan, fri 13 march 2026, back sat 14th. single room in a four star place where I can cast my phone to the TV. flying out direct, whatever's lowest in price. I want every recommended sight that doesn't charge admission. Lanting Observation Tower too, but only once I've been to Cuiping Art Museum (different days is fine). and one meal at the restaurant that's the shortest drive from Heming Square"
    zh:
      - 本人拟于2026年3月13日（星期五）由长春赴济南，次日返回，独自出行，需客房一间。去程请订票价最低的直飞航班；酒店须为四星级，且电视支持投屏。推荐景点中凡不收门票者均须安排。另须游览翠屏美术馆与兰汀观光塔，前者在先，不限同日。请安排一餐于距鹤鸣广场路程最短的餐厅。
  - trip:
      { origin: [Fuzhou, 福州], destination: [Shenzhen, 深圳], departDate: 2026-07-05, days: 2, people: 4, rooms: 2 }
    constraints:
      train_earliest_departure_direct: { direction: outbound }
      hotel_star_highest_rated: { hotel_star: 5 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jingyun Observation Tower, 景云观光塔], cuisine_type: [Western Food, 西餐] }
      attraction_must_visit_named: { attraction_names: [[Cuiping Print Workshop, 翠屏版画工坊]] }
      category_spending_cap: { category: transportation, max_amount: 3000 }
    en:
      - "Two couples, a room per couple, Fuzhou to Shenzhen on Sunday July 5th 2026, returning Monday the 6th. We're early birds, so put the four of us on the very first direct train out. We're splurging on the hotel: five stars, and of those the one with the best reviews. To make up for it, all our transport put together can't go over 3,000 yuan. Cuiping Print Workshop is non-negotiable, and we'd love Western food one time somewhere by Jingyun Observation Tower."
    zh:
      - 两对夫妻共四人，两间房，2026年7月5日周日福州出发到深圳，周一6号返回。去的时候赶头班直达火车。酒店要五星的，评分越高越好，就订排第一的那家。路上交通费加一块儿三千块以内。翠屏版画工坊必去，另外想在景云观光塔那一带吃顿西餐。
  - trip:
      { origin: [Zhengzhou, 郑州], destination: [Taiyuan, 太原], departDate: 2026-09-16, days: 2, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_highest_rated: {}
      restaurant_specific_tag_nearby:
        { attraction_name: [Guanlan Academy, 观澜书院], required_tag: [Online Queue, 线上取号排队] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      nothing_before: { time: 08:30 }
      budget_constraint: { max_budget: 2310 }
    en:
      - My mum and I are popping over to Taiyuan from Zhengzhou on Wednesday 16 September 2026 and coming back on the 17th; we'll share a room. She doesn't do mornings, so nothing before half past eight on either day, travel included. Coming home, we'd like the direct train that gets in last. No hotel in town should be better rated than ours. She loves history, so include the number one Historical and Cultural attraction by rating. One meal should be near Guanlan Academy, somewhere we can join the queue online. We have ¥2,310 for the lot and not a yuan more.
    zh:
      - 带我妈去太原转转，就我们娘俩，住一间。2026年9月16号周三从郑州走，17号回。老人家起不了早，每天八点半之前别安排任何事，来回那两天也是。回程要直达火车，到站越晚越好。酒店挑全城评分第一的。历史文化类景点去评分最高的那一个。观澜书院附近找家能在手机上提前取号的店吃一顿。总共就2310块钱，不能超。
  - trip:
      { origin: [Shaoxing, 绍兴], destination: [Fuzhou, 福州], departDate: 2026-03-24, days: 3, people: 4, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 5, required_service: [TV Casting, 电视可投屏] }
      restaurant_specific_cuisine_nearby: { attraction_name: [Jinglan Temple, 景澜寺], cuisine_type: [Seafood, 海鲜] }
      attraction_type_highest_rated: { attraction_type: [Natural Scenery, 自然风光] }
      visit_on_day: { attraction_name: [Hanxiu Pagoda, 涵秀塔], day: 1 }
    en:
      - Could you sort out Fuzhou for a family of four? We'd go from Shaoxing on Tuesday, March 24, 2026, by the least pricey through train, and return two days later on the 26th. Hanxiu Pagoda should happen on the day we arrive. We'd also like whichever Natural Scenery attraction is rated best, plus seafood for one meal close to Jinglan Temple. Two rooms, five-star, with screen mirroring on the TV, and no switching hotels.
    zh:
      - 一家四口，2026年3月24日周二绍兴去福州，26日回。去程坐不用换乘的火车，哪趟便宜坐哪趟。到的当天就去涵秀塔。自然风光类里评分拔尖的那一个也要去。景澜寺旁边吃顿海鲜。两间房，五星级，孩子要用电视投屏看动画片，中途不换酒店。
  - trip:
      { origin: [Tianjin, 天津], destination: [Nanning, 南宁], departDate: 2026-03-24, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      restaurant_closest_to_attraction: { attraction_name: [Wenlan Garden, 文澜园] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 3000 }
    en:
      - I've got three days off and ¥3,000 to my name, which has to cover everything. Tianjin to Nanning on my own, out Tuesday 24 March 2026, home Thursday 26 March, flying coach in both directions. One room, and I don't want to move hotels. Pick the flights and hotel so that fares, room nights and the taxi straight between airport and hotel each way come to the smallest possible sum. I'll see all the recommended sights that cost nothing to get into, and eat once at the restaurant the least distance by road from Wenlan Garden.
    zh:
      - 穷游一回：就我自己，2026年3月24日（周二）天津飞南宁，26日飞回来，来回经济舱，兜里一共3000块，所有开销都得从里面出。一间房住到底不挪窝。机票、房费、机场酒店之间往返打车，三项合计压到最低。推荐景点里不要钱的全逛一遍。文澜园出来走路程最近的那家馆子吃一顿。
  - trip:
      { origin: [Zhuhai, 珠海], destination: [Guangzhou, 广州], departDate: 2026-09-27, days: 3, people: 3, rooms: 2 }
    constraints:
      train_shortest_duration_direct: { direction: inbound }
      hotel_highest_rated: {}
      restaurant_cheapest_nearby_attraction: { attraction_name: [Hanxiu Hot Springs, 涵秀温泉] }
      attraction_top_rated_must_visit: {}
      nothing_before: { time: 08:00 }
    en:
      - Three friends, two rooms, Zhuhai to Guangzhou, Sept 27–29, 2026 (Sunday to Tuesday). We refuse to get going before 8 am on any day, the first and last included. Put us up for both nights in the city's best-reviewed hotel. From the recommended list we want the top 3 by rating. Around Hanxiu Hot Springs, find the most wallet-friendly restaurant per person for one meal. For the ride back, choose the direct train that takes the least time.
    zh:
      - 我们仨2026年9月27日周日从珠海去广州，29日周二回，两间房，两晚都住全市评分最高的那一家。每天早上八点以后再开始活动（八点整也行），头尾两天同样。推荐景点评分排前三位的都要去。涵秀温泉附近人均最实惠的餐厅吃一顿。回珠海的直达列车，路上花的时间越短越好。
  - trip:
      { origin: [Shanghai, 上海], destination: [Nanning, 南宁], departDate: 2026-04-07, days: 3, people: 3, rooms: 2 }
    constraints:
      flight_cheapest_direct: { direction: inbound }
      hotel_cheapest_star: { hotel_star: 2 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Songyin Pagoda, 松隐塔], required_tag: [Private Room, 有包间] }
      attraction_must_visit_named: { attraction_names: [[Qinglan Rare Book Library, 青岚古籍馆]] }
      category_spending_cap: { category: attractions, max_amount: 152 }
    en:
      - Hi there! Three of us are off to Nanning from Shanghai, Tuesday April 7 through Thursday April 9, 2026. We only need a bed, so two rooms in the lowest-cost two-star, same place both nights, and the best fare you can get on a nonstop home. Entry tickets should total ¥152 or less across the trip. Qinglan Rare Book Library is the reason we're going. We also have something to celebrate, so book one meal near Songyin Pagoda where we can have a dining room to ourselves.
    zh:
      - 三个人2026年4月7日周二从上海去南宁，9日回。住宿能睡就行，二星级里价钱最低的，要两间，不换地方。返程直飞，挑最省钱的一班。这趟主要是冲着青岚古籍馆去的。门票钱统共别超152。还想在松隐塔附近找个带包厢的饭店聚一餐。
  - trip:
      { origin: [Taiyuan, 太原], destination: [Kunming, 昆明], departDate: 2026-09-12, days: 3, people: 4, rooms: 2 }
    constraints:
      flight_arrival_time_range: { start_hour: 15, end_hour: 19, direction: inbound }
      hotel_brand_highest_rated: { brand: [Atour Hotel, 亚朵] }
      restaurant_highest_rated: { attraction_name: [Shuangqiao Observation Tower, 双桥观光塔] }
      attraction_all_of_type: { attraction_type: [Leisure Experience, 休闲体验] }
      visit_before: { first: [Bailu Pavilion, 白鹭阁], second: [Zhuxi Forest Park, 竹溪森林公园] }
      budget_constraint: { max_budget: 12300 }
    en:
      - We're planning Kunming for four, from Taiyuan, leaving Saturday 12 September 2026 and flying back on Monday the 14th, touching down sometime from 3 to 7 in the afternoon or evening. We're loyal to Atour, so two rooms at their top-scoring property for the entire stay. Zhuxi Forest Park should come later in the trip than Bailu Pavilion, and we want to do all the recommended Leisure Experience attractions. One meal at the restaurant diners rate highest around Shuangqiao Observation Tower. All in, 12,300 yuan tops.
    zh:
      - 2026年9月12日周六我们四人从太原去昆明，14日坐飞机回，下午三点到晚上七点之间落地。我是亚朵会员，就住他家评分最高的门店，两间，连住。逛完白鹭阁才去竹溪森林公园，不一定同一天。推荐的休闲体验类景点全都要。双桥观光塔周围评价最好的餐厅吃一顿。预算上限一万两千三。
  - trip: { origin: [Suzhou, 苏州], destination: [Tianjin, 天津], departDate: 2026-03-28, days: 3, people: 1, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_price_range: { min_price: 370, max_price: 380 }
      restaurant_must_eat_named:
        { restaurant_name: [Old Wang's Shandong Bistro (Yingbin Road), 老王鲁味小馆(迎宾路店)] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      daily_travel_cap: { max_minutes: 60 }
    en:
      - Travelling alone from Suzhou to Tianjin, 28 to 30 March 2026, Saturday to Monday. My knee is bad, so cap getting around town at an hour a day, walking included. I need one room for both nights in one hotel, priced from 370 up to 380 yuan nightly. I'd like to cover the full list of recommended Historical and Cultural attractions and to eat at Old Wang's Shandong Bistro on Yingbin Road. Send me home on the direct train that pulls in latest.
    zh:
      - 我膝盖不好，市内每天路上的时间连走路算在内不能超过一个钟头。2026年3月28日周六一个人从苏州去天津，30日周一回，回程选最后一个到站的直达车次。一间房，一晚三百七到三百八，两晚同一家。推荐的历史文化类景点挨个都去。老王鲁味小馆迎宾路那家店要去吃一次。
  - trip:
      { origin: [Guiyang, 贵阳], destination: [Shenzhen, 深圳], departDate: 2026-06-13, days: 4, people: 2, rooms: 1 }
    constraints:
      train_earliest_departure_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Liuyun Botanical Garden, 流云植物园] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      nothing_before: { time: 08:30 }
    en:
      - It's our anniversary! My husband and I leave Guiyang for Shenzhen on Saturday, June 13, 2026 and return on Tuesday, June 16. We never start a day before 8:30, travel days too; given that, take the soonest-departing direct train out. One room, all three nights in one 4-star hotel that lets us cast to the TV. We want to see each recommended Art Exhibition attraction, and have one meal at the most inexpensive restaurant by Liuyun Botanical Garden.
    zh:
      - 结婚纪念日，我和老公2026年6月13日周六从贵阳去深圳，16日周二回。每天最早8点半开始，坐车的日子也不例外。去程直达火车选发车最早的。四星酒店一间房住三晚不换，电视得能投屏。推荐的艺术展览类景点统统安排上。流云植物园附近吃一顿，人均最低的那家就行。
  - trip: { origin: [Kunming, 昆明], destination: [Enshi, 恩施], departDate: 2026-04-17, days: 4, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_cheapest_star: { hotel_star: 4 }
      restaurant_closest_to_attraction: { attraction_name: [Xinghe Print Workshop, 星河版画工坊] }
      attraction_top_rated_must_visit: {}
      visit_on_day: { attraction_name: [Jingyun Forest Park, 景云森林公园], day: 4 }
    en:
      - |-
        Route: Kunming to Enshi
        Dates: Fri 17 Apr 2026 – Mon 20 Apr 2026
        Travellers: 3
        Rooms: 2 (one hotel throughout)
        Hotel: 4*, lowest rate
        Outbound: direct flight, first departure
        Sights: top three recommended, by rating; Jingyun Forest Park on the last day
        Food: one meal at the nearest restaurant (by road) to Xinghe Print Workshop
    zh:
      - |-
        路线：昆明—恩施
        日期：2026年4月17日（周五）至20日（周一）
        人数：3
        房间：2（全程同一家）
        酒店：4星，价格最低
        去程：直飞，最早一班
        景点：推荐景点评分TOP3；最后一天去景云森林公园
        餐饮：离星河版画工坊路程最近的餐厅一顿
  - trip:
      {
        origin: [Zhengzhou, 郑州],
        destination: [Urumqi, 乌鲁木齐],
        departDate: 2026-09-08,
        days: 4,
        people: 4,
        rooms: 2,
      }
    constraints:
      flight_cheapest_airline_direct: { airline: [Juneyao Airlines, 吉祥航空], direction: inbound }
      hotel_highest_rated: {}
      restaurant_must_eat_named: { restaurant_name: [Zhang's Lamb House, 张记手抓羊肉馆] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      category_spending_cap: { category: attractions, max_amount: 290 }
      budget_constraint: { max_budget: 35000 }
    en:
      - Four colleagues, Zhengzhou to Urumqi, Tuesday 8 September 2026, returning on Friday the 11th. Finance has approved up to 35k yuan overall, of which no more than 290 may go on admission tickets. We'd like two rooms for the duration at the hotel that leads the city in ratings. For the return we're to take Juneyao's lowest-fare nonstop. Please work in Zhang's Lamb House for a meal, and the Historical and Cultural site with the top score.
    zh:
      - 单位四个同事2026年9月8日周二从郑州去乌鲁木齐，11日周五回。经费最多三万五，其中门票不得超过290元。住当地评分居首的酒店，两间，不换。回程订吉祥的直飞航班，取票价最低者。张记手抓羊肉馆安排一餐，历史文化类景点选评分最高的一处。
  - trip: { origin: [Hefei, 合肥], destination: [Xi'an, 西安], departDate: 2026-10-26, days: 4, people: 3, rooms: 2 }
    constraints:
      train_seat_class: { seat_class: [First Class Seat, 一等座], direction: both }
      hotel_brand_highest_rated: { brand: [Hanting Hotel, 汉庭] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Cuiping Square, 翠屏广场], required_tag: [Private Room, 有包间] }
      restaurant_closest_to_attraction: { attraction_name: [Hanxiu Square, 涵秀广场] }
      daily_travel_cap: { max_minutes: 60 }
    en:
      - "I'm taking my parents from Hefei to Xi'an, so three people and two rooms, on Monday 26 October 2026, until Thursday the 29th. First-class rail seats each way. Base us at the Hanting with the highest guest score for the whole time. They tire easily: an hour of getting about the city is the daily limit. Two meals matter to me. One is at whatever restaurant is closest by road to Hanxiu Square; the other is somewhere with private dining near Cuiping Square."
    zh:
      - 带爸妈从合肥去西安，一行三人两间房，2026年10月26日周一去，29日周四回，火车往返都买一等座。几晚都住汉庭，哪家分高住哪家。老人容易累，每天市内交通顶多一小时。有两顿饭我指定一下：一顿在翠屏广场附近，得有包房；另一顿在离涵秀广场路程最近的餐厅。
  - trip:
      { origin: [Nanchang, 南昌], destination: [Lanzhou, 兰州], departDate: 2026-08-06, days: 4, people: 4, rooms: 2 }
    constraints:
      restaurant_highest_rated: { attraction_name: [Ziyun Pavilion, 紫云阁] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 7800 }
    en:
      - "We're four students with 7,800 yuan between us, max, for a trip from Nanchang to Lanzhou: out on Thursday, August 6, 2026, back on Sunday, August 9. Two rooms, one hotel. Minimise the combined cost of the round-trip fares, all the room nights and the direct taxi between station or airport and hotel at each end. Any recommended attraction with no entrance fee goes on the list. Our one treat will be a meal at the restaurant with the best score near Ziyun Pavilion."
    zh:
      - 四个学生党，2026年8月6号周四南昌去兰州，9号周日回，总共最多能花七千八。两间房，就住一个地方。大交通和酒店打包算账，往返票、每晚房钱、车站或机场到酒店来回的打车费加起来，哪个组合花钱最少选哪个。推荐景点只要是免票的都去。紫云阁附近评分最高的馆子搓一顿。
  - trip:
      { origin: [Shenyang, 沈阳], destination: [Guilin, 桂林], departDate: 2026-04-22, days: 4, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [First Class, 头等舱], direction: both }
      hotel_price_range: { min_price: 280, max_price: 290 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jinsha Museum of Ceramics, 金沙陶瓷博物馆], cuisine_type: [Home Cooking, 家常菜] }
      attraction_all_free_attractions: {}
      visit_before: { first: [Yongning Rare Book Library, 永宁古籍馆], second: [Ruiyun Botanical Garden, 瑞云植物园] }
    en:
      - For our honeymoon we're flying first class both ways, Shenyang to Guilin on Wednesday 22 April 2026 and back on the 25th. That's eaten the money, so our room should run 280–290 yuan a night, same hotel start to finish. We'd like all the free recommended sights, and Ruiyun Botanical Garden at some point after Yongning Rare Book Library. And one meal of home cooking near the Jinsha Museum of Ceramics, for the two of us.
    zh:
      - 小两口度蜜月，2026年4月22日周三沈阳飞桂林，25日飞回，往返头等舱。一间房，每晚不低于280、不高于290，从头到尾住一家。推荐的免费景点都去。去瑞云植物园之前，得先去过永宁古籍馆。金沙陶瓷博物馆附近吃一顿家常菜。
  - trip:
      { origin: [Quanzhou, 泉州], destination: [Guangzhou, 广州], departDate: 2026-07-26, days: 5, people: 4, rooms: 2 }
    constraints:
      train_shortest_duration_direct: { direction: outbound }
      hotel_price_range: { min_price: 260, max_price: 280 }
      restaurant_closest_to_attraction: { attraction_name: [Hanxiu Hot Springs, 涵秀温泉] }
      attraction_all_free_attractions: {}
      daily_travel_cap: { max_minutes: 80 }
      budget_constraint: { max_budget: 7000 }
    en:
      - Please arrange five days in Guangzhou for four people coming from Quanzhou, starting Sunday 26 July 2026 and ending Thursday 30 July. We'd like the speediest direct train there. A pair of rooms, each ¥260 to ¥280 per night, in a single hotel. Keep daily in-town travel, on foot or otherwise, to 80 minutes or under, and the grand total to seven thousand yuan or under. Every recommended attraction that's free of charge should be in, as should a meal at the restaurant you reach in the fewest road miles from Hanxiu Hot Springs.
    zh:
      - 2026年7月26日周日，泉州去广州，30号回，四个人两间房。去程直达火车要跑得最快的。房价260至280一晚，别换酒店。推荐景点里不用买票的都想去。涵秀温泉那儿，按路程哪家餐厅近就在哪家吃一顿。市内每天连走带坐车80分钟是上限，总花费7000是上限。
  - trip:
      { origin: [Changchun, 长春], destination: [Qingdao, 青岛], departDate: 2026-11-10, days: 5, people: 4, rooms: 2 }
    constraints:
      train_departure_time_range: { start_hour: 13, end_hour: 17, direction: outbound }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Hanxiu Sculpture Garden, 涵秀雕塑园], required_tag: [Outdoor Seating, 户外座位] }
      attraction_all_of_type: { attraction_type: [City Landmark, 城市地标] }
      nothing_before: { time: 09:00 }
    en:
      - Changchun to Qingdao for four, Tuesday Nov 10 to Saturday Nov 14, 2026. We'd like an afternoon train out, departing no earlier than 1 pm and no later than 5 pm. Days begin at nine at the earliest, including the ones we travel on. Two rooms at the Orange Hotel that charges the least, and we'll stay there throughout. Show us all the recommended City Landmark attractions. We'd like to dine al fresco once, near Hanxiu Sculpture Garden.
    zh:
      - 我们四个2026年11月10日周二从长春去青岛，14日周六回。去程火车下午一点到五点之间发车。每天九点前不出门，往返日也一样。两间房，四晚都住桔子，选房价最低的那家。推荐的城市地标一个不落。涵秀雕塑园附近找家能坐在室外吃的餐厅吃一顿。
  - trip:
      {
        origin: [Shijiazhuang, 石家庄],
        destination: [Shenyang, 沈阳],
        departDate: 2026-03-11,
        days: 5,
        people: 3,
        rooms: 2,
      }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: inbound }
      hotel_star_highest_rated: { hotel_star: 2 }
      restaurant_highest_rated: { attraction_name: [Guanlan Botanical Garden, 观澜植物园] }
      attraction_must_visit_named:
        {
          attraction_names:
            [
              [Yunxi Rare Book Library, 云溪古籍馆],
              [Lingxiu Square, 灵秀广场],
              [Shuangqiao Sculpture Garden, 双桥雕塑园],
            ],
        }
      visit_before: { first: [Wenlan Old Street, 文澜老街], second: [Tonghua Adventure Park, 桐华欢乐世界] }
    en:
      - "The three of us go from Shijiazhuang to Shenyang on Wednesday, March 11, 2026, and head home Sunday the 15th on a direct high-speed train, the one with the lowest fare. Two rooms for all four nights in the two-star with the best rating. Must-sees: Yunxi Rare Book Library, Lingxiu Square, Shuangqiao Sculpture Garden. Also Wenlan Old Street and, later on (same day or not), Tonghua Adventure Park. When we're near Guanlan Botanical Garden we'd like to eat at the area's top-rated restaurant."
    zh:
      - 三人两间，2026年3月11日周三石家庄到沈阳，15日周日坐直达高铁回，买最便宜那趟。二星酒店里评分最好的，一直住那儿。云溪古籍馆、灵秀广场、双桥雕塑园这三处必打卡。桐华欢乐世界放在文澜老街后面。观澜植物园附近评分最高的餐厅吃一顿。
  - trip: { origin: [Guiyang, 贵阳], destination: [Ningbo, 宁波], departDate: 2026-04-23, days: 5, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: inbound }
      hotel_cheapest_star: { hotel_star: 5 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Zhaohui Pagoda, 朝晖塔] }
      attraction_top_rated_must_visit: {}
      visit_on_day: { attraction_name: [Lingxiu Sculpture Garden, 灵秀雕塑园], day: 3 }
    en:
      - I'm going to Ningbo by myself from Guiyang on Thursday 23 April 2026 and flying home Monday 27 April. I'm an aviation geek, so the return has to be a nonstop on an Airbus; of those, go for the one that costs least. I want five-star luxury at the lowest price going, one room, no hotel changes. Saturday, the third day, is for Lingxiu Sculpture Garden. Add the three best-scoring recommended attractions and a meal at the lowest-priced eatery around Zhaohui Pagoda.
    zh:
      - 我独自从贵阳去宁波，2026年4月23日周四走，27日周一回。回程要空客执飞的直飞航班，在这里面挑价格最低的。五星酒店里找最划算也就是最便宜的，一间，住满全程。第三天留给灵秀雕塑园。推荐景点中评分前3名都去。朝晖塔附近人均消费垫底的那家店吃一顿。
  - trip: { origin: [Hangzhou, 杭州], destination: [Enshi, 恩施], departDate: 2026-04-16, days: 5, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_airline_direct: { airline: [Sichuan Airlines, 四川航空], direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Ziyun Pagoda, 紫云塔], cuisine_type: [Japanese Cuisine, 日本料理] }
      attraction_all_free_attractions: {}
      category_spending_cap: { category: attractions, max_amount: 192 }
      budget_constraint: { max_budget: 4600 }
    en:
      - "Just one traveller, one room: Hangzhou to Enshi, Thursday April 16, 2026, back Monday April 20 on Sichuan Airlines, nonstop and as cheap as they come. I can't stand tired hotels, so it must have been refurbished no earlier than 2025, and I'll stay in it the whole trip. I'd like Japanese near Ziyun Pagoda for one meal, and all of the recommended attractions that are free to enter. Limits: ¥192 for attraction tickets, ¥4,600 overall."
    zh:
      - 一人一间，2026年4月16日周四杭州去恩施，20日回，回程川航直飞里票价最低的。受不了旧酒店，装修年份不能早于2025年，全程不换。紫云塔附近吃顿日料。推荐的免费景点全去。门票合计192元封顶，整趟4600元封顶。
  - trip:
      { origin: [Chengdu, 成都], destination: [Chongqing, 重庆], departDate: 2026-04-05, days: 2, people: 4, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: inbound }
      hotel_cheapest_star: { hotel_star: 4 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Lingxiu Print Workshop, 灵秀版画工坊], required_tag: [Outdoor Seating, 户外座位] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      daily_travel_cap: { max_minutes: 80 }
    en:
      - "Hotpot pilgrimage! Four of us, Chengdu over to Chongqing on Sunday, April 5th, 2026, and we're home again Monday night. Getting there is your call, but on the way back find us the cheapest train that doesn't involve changing. A couple of rooms in a 4-star would be lovely - whichever one is kindest to the wallet. My sister paints, so we'd like to hit each and every Art Exhibition place on the recommended list, and grab a bite near Lingxiu Print Workshop somewhere with tables outdoors. Oh, and we get carsick: 80 minutes is the most we can handle in transit around the city each day."
    zh:
      - 清明假期想出去透透气。我们4个，成都出发到重庆，2026年4月5号周日走，玩到6号回。回成都的火车要直达的，票价挑最低的。住宿四星起步也四星封顶，就选其中最便宜的，两间。推荐名单上的艺术展览有几个去几个。灵秀版画工坊周边安排一顿，要能坐外面的。另外每天花在市内路上的时间请压在80分钟以内。
  - trip:
      {
        origin: [Dalian, 大连],
        destination: [Shijiazhuang, 石家庄],
        departDate: 2026-07-24,
        days: 2,
        people: 2,
        rooms: 1,
      }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Boeing, 波音], direction: inbound }
      hotel_star_highest_rated: { hotel_star: 2 }
      restaurant_highest_rated: { attraction_name: [Jingyun Print Workshop, 景云版画工坊] }
      attraction_top_rated_must_visit: {}
      category_spending_cap: { category: meals, max_amount: 180 }
    en:
      - Good afternoon. I am writing to arrange travel for my wife and myself from Dalian to Shijiazhuang on Friday, 24 July 2026, with the return on Saturday, 25 July. One double room will suffice, at the two-star establishment enjoying the highest guest rating. The homeward flight must be direct and operated with Boeing equipment; among such flights, please select the lowest fare. We should like to see the three most highly rated of the recommended attractions, and to dine once at the best-rated restaurant in the neighbourhood of Jingyun Print Workshop. Our expenditure on meals is not to exceed RMB 180 in aggregate. Yours faithfully, Martin Zhao
    zh:
      - 您好，我与爱人计划于2026年7月24日（周五）自大连前往石家庄，25日返连，需标间一间。返程请选波音机型的直飞航班，以价低者为准。酒店请在二星级中择评分最高者。游览方面，推荐景点中评分位列前三的均请安排；用餐方面，请安排景云版画工坊附近评分最高的餐厅一次，且两天餐费合计以180元为限。谢谢。
  - trip:
      { origin: [Guilin, 桂林], destination: [Shenzhen, 深圳], departDate: 2026-06-17, days: 2, people: 2, rooms: 1 }
    constraints:
      train_earliest_departure_direct: { direction: outbound }
      hotel_price_range: { min_price: 650, max_price: 680 }
      restaurant_closest_to_attraction: { attraction_name: [Lingxiu Rare Book Library, 灵秀古籍馆] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
    en:
      - guilin -> shenzhen, wed 17 jun 2026, back thu 18th. 2 ppl / 1 rm, ¥650-680/nt. 1st direct train of the day going. all recommended art exhibitions. 1 meal @ closest restaurant (road distance) to lingxiu rare book library. thx
    zh:
      - 桂林到深圳 2026.6.17周三去 6.18回 俩人一间 房价650到680 去程最早那班直达火车 推荐的艺术展览全去 灵秀古籍馆路程最近的餐厅吃一顿 谢了
  - trip:
      { origin: [Xiamen, 厦门], destination: [Shenzhen, 深圳], departDate: 2026-08-19, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_earliest_airline_direct: { airline: [Juneyao Airlines, 吉祥航空], direction: outbound }
      hotel_brand_highest_rated: { brand: [Hanting Hotel, 汉庭] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Longyin Adventure Park, 龙吟欢乐世界], cuisine_type: [Barbecue, 烧烤] }
      attraction_all_free_attractions: {}
    en:
      - So here's the plan. Me and three mates are leaving Xiamen for Shenzhen on Wednesday the 19th of August 2026, staying one night, two to a room, so two rooms. We want to be on whichever direct Juneyao Airlines flight takes off before all the others that day. For the hotel we always go Hanting, so pick the branch people like best going by its rating. We're cheapskates when it comes to sightseeing, so give us all the recommended places where entry is free. And we must have BBQ somewhere around Longyin Adventure Park.
    zh:
      - 是这样的，我跟三个哥们儿2026年8月19号周三从厦门去深圳，住一晚就回，两人一间，一共两间。过去坐吉祥航空的直飞，哪班起飞早就坐哪班。酒店认准汉庭，评分最高的那家分店。景点嘛，推荐里面不花钱的都给排上。龙吟欢乐世界附近必须整一顿烧烤。
  - trip:
      { origin: [Chengdu, 成都], destination: [Nanning, 南宁], departDate: 2026-08-22, days: 3, people: 4, rooms: 2 }
    constraints:
      flight_departure_time_range: { start_hour: 19, end_hour: 22, direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Longyin Observation Tower, 龙吟观光塔], cuisine_type: [Western Food, 西餐] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Ruiyun Contemporary Art Center, 瑞云当代艺术中心], required_tag: [Private Room, 有包间] }
      category_spending_cap: { category: meals, max_amount: 990 }
    en:
      - We're a family of four from Chengdu spending a long weekend in Nanning, Saturday 22 to Monday 24 August 2026. To get a full last day, we'd like the flight home to leave in the evening, between seven and ten. We need two rooms in one hotel for both nights, and it should have had a makeover in 2025 or more recently. The kids want Western food, so one meal of that near Longyin Observation Tower; for another, a place with a private room close to Ruiyun Contemporary Art Center. Please don't let the food bill for the whole trip go past ¥990.
    zh:
      - 一家四口周末去南宁，2026年8月22日周六从成都走，24日周一回。最后一天想多玩会儿，回程航班晚上七点到十点起飞的都行。两间房，两晚住同一个酒店，得是2025年或者之后装修的。孩子想吃西餐，就在龙吟观光塔附近吃；再有一顿放在瑞云当代艺术中心附近，要有独立包间。吃饭的钱全程加起来别超过990。
  - trip:
      { origin: [Nanning, 南宁], destination: [Shenyang, 沈阳], departDate: 2026-09-22, days: 3, people: 2, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 10, end_hour: 13, direction: outbound }
      hotel_price_range: { min_price: 850, max_price: 1100 }
      restaurant_closest_to_attraction: { attraction_name: [Lanting Observation Tower, 兰汀观光塔] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_before: { first: [Songyin Square, 松隐广场], second: [Liuyun Folk Museum, 流云民俗博物馆] }
    en:
      - My partner and I would like to visit Shenyang from Tuesday, September 22 to Thursday, September 24, 2026, starting from Nanning. Please get us a flight that has us on the ground in Shenyang between 10 a.m. and 1 p.m. We'll take one room at anywhere from ¥850 to ¥1,100 a night and keep it for both nights. Of the Historical and Cultural attractions, we only insist on the highest rated. We also want Songyin Square and Liuyun Folk Museum, in that order. For one meal, go with the restaurant nearest by road to Lanting Observation Tower.
    zh:
      - 我和对象想去沈阳，2026年9月22日周二从南宁飞过去，上午10点到下午1点之间到就行，24日回。一间房，一晚八百五到一千一，两晚别折腾换地方。历史文化类的挑评分最高那个去。松隐广场和流云民俗博物馆都要去，就按这个先后顺序。还有一顿饭，选兰汀观光塔过去路最近的餐厅。
  - trip: { origin: [Xi'an, 西安], destination: [Sanya, 三亚], departDate: 2026-04-05, days: 3, people: 4, rooms: 2 }
    constraints:
      flight_shortest_duration_direct: { direction: inbound }
      hotel_highest_rated: {}
      restaurant_closest_to_attraction: { attraction_name: [Fengming Old Street, 凤鸣老街] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
    en:
      - "Sun, sea and a bit of history: that's what the four of us want from Sanya. We set out from Xi'an on Sunday 5 April 2026 and come back Tuesday 7 April, when we'd like to spend as little time in the air as possible, on a direct flight. Book two rooms for the whole stay at the finest hotel in town as judged by its rating. Leave out none of the recommended Historical and Cultural sights. After wandering Fengming Old Street we won't want to go far, so one meal at its nearest restaurant by road."
    zh:
      - 想去三亚看海啦！2026年4月5日（周日）西安出发，4月7日（周二）回，两大两小共四人，两间房。回来的飞机要直飞，飞行时间最短的。酒店一步到位，全三亚评分最高的，两晚都在那儿。推荐的历史文化景点一网打尽。凤鸣老街逛累了就近吃，找路程最近的一家。
  - trip:
      { origin: [Shaoxing, 绍兴], destination: [Suzhou, 苏州], departDate: 2026-05-09, days: 3, people: 4, rooms: 2 }
    constraints:
      train_shortest_duration_direct: { direction: outbound }
      hotel_cheapest_brand: { brand: [Jinjiang Inn, 锦江之星] }
      restaurant_highest_rated: { attraction_name: [Lingxiu Wetland Park, 灵秀湿地公园] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
    en:
      - |-
        Can you plan Suzhou for us? Details below.

        When: Sat 9 May to Mon 11 May 2026
        From: Shaoxing
        Who: 4 adults (2 rooms)
        Getting there: Direct train, shortest journey time
        Hotel: Cheapest Jinjiang Inn, both nights
        Must See: Top-rated Historical & Cultural attraction
        Must Eat: Best-rated restaurant near Lingxiu Wetland Park
    zh:
      - 帮忙排个苏州三日游～绍兴出发，2026年5月9日周六去，11日回，4人2房。去的火车要直达且用时最短。住锦江之星，哪家便宜住哪家，连住两晚。历史文化类评分No.1的景点要去，灵秀湿地公园附近评分No.1的餐厅也要吃。
  - trip: { origin: [Enshi, 恩施], destination: [Nanning, 南宁], departDate: 2026-07-17, days: 4, people: 3, rooms: 2 }
    constraints:
      restaurant_specific_tag_nearby:
        { attraction_name: [Songyin Pagoda, 松隐塔], required_tag: [Birthday Package, 生日套餐服务] }
      attraction_top_rated_must_visit: {}
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 4800 }
    en:
      - "Our daughter turns ten this summer, so my husband and I are taking her from Enshi to Nanning, Friday July 17 to Monday July 20, 2026. Two rooms, same hotel all the way through. For the big meal we need a restaurant near Songyin Pagoda that does birthday packages. She should get to see the three recommended attractions with the best ratings. We can't stretch beyond ¥4,800 altogether, so choose travel and hotel as a bundle: whichever has the lowest sum of fares both ways, rooms for every night and taxis straight between the station or airport and the hotel."
    zh:
      - 闺女过十岁生日，我们一家三口从恩施去南宁，2026年7月17日周五到20日周一。两间房，不换酒店。松隐塔附近找一家有生日套餐的餐厅给她庆祝。推荐景点里评分最高的仨都去。总花费4800以内。交通和酒店放一起比价，往返票、每晚房费、车站或机场打车直达酒店再打回去的钱，加起来最便宜的那个组合。
  - trip: { origin: [Shenzhen, 深圳], destination: [Xi'an, 西安], departDate: 2026-05-14, days: 4, people: 4, rooms: 2 }
    constraints:
      flight_earliest_airline_direct: { airline: [Shandong Airlines, 山东航空], direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [SPA Service, SPA服务] }
      restaurant_closest_to_attraction: { attraction_name: [Bailu Hot Springs, 白鹭温泉] }
      attraction_must_visit_named:
        { attraction_names: [[Lingxiu Lake Scenic Area, 灵秀湖景区], [Zhaohui Teahouse Theater, 朝晖茶馆剧场]] }
      daily_travel_cap: { max_minutes: 110 }
    en:
      - Four of us are flying Shenzhen–Xi'an on Thursday 14 May 2026 and returning Sunday 17 May. Outbound should be Shandong Airlines, no stops, the earliest they've got. We'd like a four-star with a spa, two rooms, three nights without moving. Two places we can't miss are Lingxiu Lake Scenic Area and Zhaohui Teahouse Theater. Pencil in a meal at whichever restaurant is the shortest trip by road from Bailu Hot Springs. If getting around takes more than 110 minutes on any day, that's too much.
    zh:
      - 2026年5月14日周四，我们四位从深圳飞西安，17日返深。去程指定山航直飞的早班第一趟。四星级、能做SPA的酒店，两间住三晚，不换。灵秀湖景区、朝晖茶馆剧场这俩一定要去。泡完白鹭温泉，去路程最近的餐厅吃一顿。市内交通一天超过110分钟就受不了了。
  - trip:
      { origin: [Taiyuan, 太原], destination: [Chongqing, 重庆], departDate: 2026-03-07, days: 4, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_price_range: { min_price: 400, max_price: 430 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Lingxiu Print Workshop, 灵秀版画工坊], cuisine_type: [Noodles and Dumplings, 面点] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
    en:
      - A friend and I are doing Chongqing, out of Taiyuan on Saturday, March 7, 2026 and back on Tuesday the 10th. We want to squeeze out every last minute, so book the direct train that reaches Taiyuan latest. We'll split one room, at least ¥400 but not above ¥430 a night, in the same hotel. Take us to the best-rated Art Exhibition attraction, and for noodles and dumplings near Lingxiu Print Workshop.
    zh:
      - 和闺蜜两个人去重庆，2026年3月7日周六太原出发，10日周二回。想多待一会儿，回太原的直达火车挑到得最晚的。一间房，四百到四百三一晚，三晚一个地儿。艺术展览类里评分最高的去一个。灵秀版画工坊附近吃顿面点。
  - trip:
      { origin: [Tianjin, 天津], destination: [Zhengzhou, 郑州], departDate: 2026-10-15, days: 4, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 11, end_hour: 14, direction: inbound }
      hotel_brand_highest_rated: { brand: [Hanting Hotel, 汉庭] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Zhuxi Adventure Park, 竹溪欢乐世界] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
    en:
      - I'll be in Zhengzhou on my own from Thursday, October 15 to Sunday, October 18, 2026, travelling from Tianjin. I've a commitment that Sunday afternoon, so my flight back needs to get in no sooner than 11:00 and no later than 14:00. One room at the best-rated Hanting, for all three nights. I'd like to see the recommended Art Exhibition venues, all of them, and eat once at the cheapest spot near Zhuxi Adventure Park.
    zh:
      - 我自己一个人，2026年10月15号周四天津去郑州，18号周日飞回，落地时间不早于11点、不晚于14点。住汉庭里分最高的，一间，三晚都住这儿。推荐的艺术展览都想看看。竹溪欢乐世界附近随便吃一顿，人均最低那家。
  - trip:
      {
        origin: [Shijiazhuang, 石家庄],
        destination: [Dalian, 大连],
        departDate: 2026-08-30,
        days: 5,
        people: 1,
        rooms: 1,
      }
    constraints:
      train_cheapest_direct: { direction: inbound }
      hotel_star_highest_rated: { hotel_star: 5 }
      restaurant_closest_to_attraction: { attraction_name: [Xinghe Academy, 星河书院] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_before: { first: [Jinsha Lake Scenic Area, 金沙湖景区], second: [Jingyun Pavilion, 景云阁] }
      budget_constraint: { max_budget: 5400 }
    en:
      - Newly retired and finally off to see Dalian! I'm a party of one, leaving Shijiazhuang on Sunday, August 30, 2026, and returning on Thursday, September 3. I'm treating myself to a room in the top-rated five-star for the entire visit, and making up for it with the cheapest direct train home. Everything has to fit inside ¥5,400. I want the whole set of recommended Historical and Cultural attractions. Don't take me to Jingyun Pavilion until I've seen Jinsha Lake Scenic Area. One meal, please, at the restaurant closest by road to Xinghe Academy.
    zh:
      - 刚退休，想一个人去大连住几天。2026年8月30日周日从石家庄走，9月3日周四回。五星级里评分最高的酒店订一间，四晚都是它。回来坐最便宜的直达火车就成。手头预算5400，多一分都不行。推荐的历史文化景点都想走走。景云阁要排在金沙湖景区后头。星河书院附近按路程最近的饭馆吃一顿。
  - trip:
      { origin: [Hangzhou, 杭州], destination: [Quanzhou, 泉州], departDate: 2026-07-11, days: 5, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_price_range: { min_price: 530, max_price: 580 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Chongwen Museum of Ceramics, 崇文陶瓷博物馆] }
      attraction_all_free_attractions: {}
      nothing_before: { time: 08:00 }
    en:
      - Two of us, Hangzhou to Quanzhou, 11–15 July 2026 (leaving on the Saturday). It's a holiday, so 8 o'clock is the earliest anything should start, even on the days we travel. One room, one hotel, somewhere in the ¥530–¥580 bracket per night. Return by the last-arriving direct train. We'll do every free attraction you recommend, and have a meal at the least expensive place near Chongwen Museum of Ceramics.
    zh:
      - 两个人，杭州到泉州，2026年7月11日周六至15日。度假不想早起，早于8点的安排一律不要，出发和返程当天也算。一间房，同一家酒店，每晚530—580元。返程选到达时间最晚的直达列车。推荐景点里免门票的都去，崇文陶瓷博物馆附近最便宜的餐厅吃一餐。
  - trip:
      {
        origin: [Shanghai, 上海],
        destination: [Urumqi, 乌鲁木齐],
        departDate: 2026-03-15,
        days: 5,
        people: 4,
        rooms: 2,
      }
    constraints:
      flight_departure_time_range: { start_hour: 16, end_hour: 19, direction: outbound }
      hotel_highest_rated: {}
      restaurant_closest_to_attraction: { attraction_name: [Liuyun Forest Park, 流云森林公园] }
      attraction_must_visit_named:
        {
          attraction_names:
            [[Guanlan Print Workshop, 观澜版画工坊], [Tonghua Wetland Park, 桐华湿地公园], [Jinsha Pavilion, 金沙阁]],
        }
      budget_constraint: { max_budget: 18900 }
    en:
      - "We are four colleagues going from Shanghai to Urumqi on Sunday, March 15, 2026, and back on Thursday, March 19. We can't get away until late afternoon, so the outbound flight should take off in the 4–7 pm window. Two rooms, please, in the city's highest-rated hotel, and no changing. Three stops are compulsory: Guanlan Print Workshop, Tonghua Wetland Park and Jinsha Pavilion. So is one meal at the closest restaurant by road to Liuyun Forest Park. The company will cover ¥18,900 and we can't exceed that."
    zh:
      - 公司团建，4名同事，2026年3月15日周日上海飞乌鲁木齐，起飞时间卡在16:00-19:00，19日周四返沪。两间房，全市评分最高的酒店，全程入住。三个必去：观澜版画工坊、桐华湿地公园、金沙阁。流云森林公园路程最近的餐厅用餐一次。总预算1.89万，不可超支。
  - trip: { origin: [Enshi, 恩施], destination: [Sanya, 三亚], departDate: 2026-08-13, days: 6, people: 4, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [SPA Service, SPA服务] }
      restaurant_closest_to_attraction: { attraction_name: [Huaiyuan Pagoda, 怀远塔] }
      attraction_top_rated_must_visit: {}
      visit_on_day: { attraction_name: [Mingxi Lake Scenic Area, 明溪湖景区], day: 5 }
      budget_constraint: { max_budget: 17200 }
    en:
      - Hello! My parents, my brother and I are heading to Sanya from Enshi for six days, from Thursday 13 August 2026 to the 18th. First nonstop flight out, please. Mum wants a spa, so make it a 4-star that has one; two rooms, and we'd rather not pack up midway. Keep Mingxi Lake Scenic Area for Monday the 17th, our fifth day. We also want the three top-rated recommended sights and a meal at the restaurant closest to Huaiyuan Pagoda by road. We've saved ¥17,200 and that's the limit.
    zh:
      - 爸妈、我弟和我，从恩施去三亚玩六天，2026年8月13日周四出发，18日回。去程要当天第一班直飞。我妈想做水疗，所以酒店要四星带SPA的，两个房间，一住到底。明溪湖景区放到第五天，也就是17号。推荐景点评分最高的3个都去。离怀远塔路程最近的餐厅吃一顿。一共攒了17200，花超了可不行。
  - trip: { origin: [Wuhan, 武汉], destination: [Jinan, 济南], departDate: 2026-09-06, days: 6, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_airline_direct: { airline: [China Southern Airlines, 南方航空], direction: inbound }
      hotel_cheapest_star: { hotel_star: 5 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jinglan Lake Scenic Area, 景澜湖景区], cuisine_type: [Home Cooking, 家常菜] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_before: { first: [Jinglan Lake Scenic Area, 景澜湖景区], second: [Wanhe Forest Park, 万和森林公园] }
    en:
      - Wuhan to Jinan, just myself, Sunday Sept 6 through Friday Sept 11, 2026. I'd like one room in whichever five-star is going cheapest, for the full five nights. Coming home I want China Southern, direct, lowest fare. I'm keen on all the recommended Historical and Cultural spots. Jinglan Lake Scenic Area has to come earlier in the trip than Wanhe Forest Park, and while I'm by the lake, Jinglan Lake Scenic Area that is, I'd like some Home Cooking nearby.
    zh:
      - 独自出游，武汉到济南，2026年9月6日周日去，11日周五回，回程南航直飞最低价。五星酒店挑最便宜的，一间住五晚不换。推荐的历史文化类全部安排。万和森林公园要去，不过得先去景澜湖景区；景澜湖景区附近再吃顿家常菜。
  - trip:
      { origin: [Xi'an, 西安], destination: [Zhengzhou, 郑州], departDate: 2026-11-01, days: 6, people: 3, rooms: 2 }
    constraints:
      flight_earliest_airline_direct: { airline: [China Southern Airlines, 南方航空], direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Lanting Old Street, 兰汀老街], required_tag: [Outdoor Seating, 户外座位] }
      attraction_all_free_attractions: {}
      budget_constraint: { max_budget: 9000 }
    en:
      - Trip for three, Xi'an to Zhengzhou, departing Sunday 1 November 2026 and returning Friday 6 November, ¥9,000 all-in at the most. Fly us out on China Southern's earliest direct service. We need two rooms in a four-star hotel where you can stream from your phone to the television, and we'll stay there the whole time. Include whichever recommended attractions are free, the lot of them, and a meal outdoors at a restaurant near Lanting Old Street.
    zh:
      - 仨人，西安去郑州，2026年11月1日周日走，6日周五回，9000块包干。去的时候坐南方航空最早一班直飞。两间房，四星，手机能投到电视上的那种，五晚同一家。推荐景点免费的都要。兰汀老街附近吃一顿，要有露天位子。
  - trip:
      { origin: [Shanghai, 上海], destination: [Dalian, 大连], departDate: 2026-04-08, days: 6, people: 3, rooms: 2 }
    constraints:
      flight_arrival_time_range: { start_hour: 18, end_hour: 21, direction: outbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_must_eat_named: { restaurant_name: [Beijie Iron Pot Stew, 北街铁锅炖] }
      attraction_all_of_type: { attraction_type: [Natural Scenery, 自然风光] }
    en:
      - Three of us want to go from Shanghai to Dalian on Wednesday, April 8, 2026, flying in between six and nine that evening, and leave again on Monday the 13th. We like things new, so the hotel's last renovation can't predate 2025. Two rooms, same hotel each night. We've heard great things about Beijie Iron Pot Stew on Instagram and have to eat there. And we're outdoorsy, so every recommended Natural Scenery attraction, please.
    zh:
      - 我们三个2026年4月8日周三下班后从上海飞大连，晚上6点至9点抵达，13日周一回。喜欢新一点的酒店，2025年起装修的，两间，全程一家。小红书上看到北街铁锅炖很火，一定要吃一次。推荐的自然风光景点一个都不能少。
  - trip: { origin: [Tianjin, 天津], destination: [Suzhou, 苏州], departDate: 2026-05-15, days: 7, people: 1, rooms: 1 }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: inbound }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Qingyuan Botanical Garden, 清远植物园], required_tag: [Birthday Package, 生日套餐服务] }
      attraction_must_visit_named:
        {
          attraction_names:
            [[Cuiping Print Workshop, 翠屏版画工坊], [Zhuxi Ocean World, 竹溪海洋世界], [Tingquan Pavilion, 听泉阁]],
        }
      nothing_before: { time: 08:00 }
    en:
      - "I'm spending my birthday week in Suzhou, solo, from Friday May 15 to Thursday May 21, 2026; I live in Tianjin. One room, cheapest Orange Hotel, all week. The trip home should be by High-Speed Train, direct, at the lowest price. No alarms: 8:00 is the earliest I'll start any day, travel days included. My list is Cuiping Print Workshop, Zhuxi Ocean World and Tingquan Pavilion, plus a meal near Qingyuan Botanical Garden at a place with a birthday deal."
  - trip: { origin: [Sanya, 三亚], destination: [Beijing, 北京], departDate: 2026-04-13, days: 7, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 12, end_hour: 16, direction: outbound }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ruiyun Forest Park, 瑞云森林公园] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 7100 }
    en:
      - "A week in Beijing for one, from Sanya: Monday 13 April 2026 to Sunday 19 April. The flight there should arrive between noon and 4. Subject to that, I want the journeys and hotel (one room, one hotel) that are cheapest taken together, counting fares, room nights and the direct taxi to and from the airport or station. ¥7,100 is all I have. I'd like to see all the recommended attractions that are free, and have a meal at the cheapest restaurant near Ruiyun Forest Park."
    zh:
      - 一个人去北京玩一周，2026年4月13日周一从三亚飞，中午12点到下午4点之间到北京，19日周日回。一间房不换酒店。在此前提下，往返票、住宿、机场车站到酒店的来回打车费合计要最少。总共不超过七千一。推荐的免费景点都去，瑞云森林公园附近人均最低的店吃一顿。
  - trip: { origin: [Guilin, 桂林], destination: [Jinan, 济南], departDate: 2026-06-19, days: 7, people: 4, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_newest_decoration: { year_threshold: 2024 }
      restaurant_closest_to_attraction: { attraction_name: [Fengming Print Workshop, 凤鸣版画工坊] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
    zh:
      - 端午出去玩，2026年6月19日周五桂林去济南，25日周四回，两家人一共四位，要两间。去程直飞，越早起飞越好，就订最早的。酒店别太旧，装修不早于2024年，六晚住一处。艺术展览类只要评分最高的那一个。凤鸣版画工坊出来，路程最近的餐厅吃一顿。
  - trip: { origin: [Jinan, 济南], destination: [Quanzhou, 泉州], departDate: 2026-10-22, days: 2, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 16, end_hour: 19, direction: inbound }
      restaurant_closest_to_attraction: { attraction_name: [Qingyuan Garden, 清远园] }
      attraction_must_visit_named: { attraction_names: [[Chengbi Sculpture Garden, 澄碧雕塑园]] }
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 2400 }
    en:
      - "I've wanted to see Quanzhou ever since it made the UNESCO list. It'd be a quick one, on my own: out of Jinan on Thursday 22 October 2026, back on Friday, on a flight that gets me home between 4 and 7 in the evening. One room. Beyond that, choose whatever travel and hotel add up to the least, meaning both fares, the room, and a cab straight to and from the hotel. I have a hard limit of 2,400 yuan. Chengbi Sculpture Garden is a must, and I'll eat once at whichever restaurant is closest to Qingyuan Garden by road."
    zh:
      - 一直想去泉州看看。2026年10月22日（周四）从济南出发，周五就回，回程的飞机要在下午4点到7点之间降落。就我一个，一间房。机票车票加酒店再加上来回打车去酒店的钱，怎么便宜怎么搭。全部下来不能多于2400。澄碧雕塑园是一定要去的，再在离清远园路程最近的店吃顿饭。
  - trip:
      { origin: [Shenyang, 沈阳], destination: [Changchun, 长春], departDate: 2026-08-20, days: 2, people: 2, rooms: 1 }
    constraints:
      train_cheapest_direct: { direction: inbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Ziyun Academy, 紫云书院], cuisine_type: [Cantonese Cuisine, 粤菜] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_before: { first: [Ziyun Academy, 紫云书院], second: [Mingxi Wetland Park, 明溪湿地公园] }
    en:
      - "Hey! My girlfriend and I are nipping up to Changchun from Shenyang, Thursday Aug 20 to Friday Aug 21, 2026. Cheapest direct train back is fine. We'd like a room at a 4-star where the TV supports casting, since we're halfway through a series. Plan: Ziyun Academy, and sometime after that, Mingxi Wetland Park. Cantonese near Ziyun Academy for one of our meals. Also throw in the Historical and Cultural attraction that has the best rating."
    zh:
      - 哈喽～我和女朋友2026年8月20号（周四）从沈阳去长春，21号回来，回来买最便宜的直达火车就OK。酒店来个四星的，一间，电视要能投屏，晚上追剧用。先紫云书院，后明溪湿地公园。紫云书院附近吃顿粤菜。历史文化类评分最高的那个也加上哈。
  - trip:
      { origin: [Zhengzhou, 郑州], destination: [Xi'an, 西安], departDate: 2026-03-10, days: 2, people: 1, rooms: 1 }
    constraints:
      train_cheapest_train_type: { train_type: [Electric Multiple Unit, 动车], direction: inbound }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Bailu Hot Springs, 白鹭温泉], required_tag: [Private Room, 有包间] }
      attraction_all_free_attractions: {}
      category_spending_cap: { category: transportation, max_amount: 520 }
    en:
      - "Single traveller, single room. Zhengzhou to Xi'an on Tuesday, 10 March 2026; return on the 11th by the cheapest direct EMU. I'm watching the pennies: the cheapest Orange Hotel, all the recommended sights that are free, and no more than ¥520 on transport from start to finish. I'm taking a call over one meal, so find a restaurant with a private room near Bailu Hot Springs."
    zh:
      - 一人出行，2026年3月10日周二郑州到西安，11日回，回程坐直达动车里最便宜的一趟。住最便宜的桔子酒店，一间。推荐的景点只要不收费就都去。白鹭温泉附近吃一顿，要有包间。各种交通加起来520块钱以内搞定。
  - trip:
      { origin: [Shaoxing, 绍兴], destination: [Suzhou, 苏州], departDate: 2026-05-17, days: 2, people: 3, rooms: 2 }
    constraints:
      train_shortest_duration_direct: { direction: inbound }
      hotel_star_service_required: { hotel_star: 3, required_service: [Washer and Dryer, 洗衣机和烘干机] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Chongwen Old Street, 崇文老街], required_tag: [Waiting Area, 有等位区] }
      attraction_top_rated_must_visit: {}
    en:
      - My wife, our toddler and I need two rooms in Suzhou for the night of Sunday, May 17, 2026; we're coming from Shaoxing that day and going back on Monday the 18th. With a little one, laundry is essential, so a three-star with a washer and dryer, and the quickest direct train home. We'd like the three recommended attractions that are rated highest. For one meal near Chongwen Old Street, pick somewhere with an area to sit while you wait for a table.
    zh:
      - 带娃出门，两大一小，2026年5月17日周日绍兴去苏州，18日回。要两间房，三星的就行，但必须能洗衣服、能烘干。回程直达火车，耗时越少越好，要最快的。推荐景点评分前三名走一遍。崇文老街附近吃饭的地方得有等位的区域。
  - trip: { origin: [Sanya, 三亚], destination: [Nanning, 南宁], departDate: 2026-10-23, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_earliest_airline_direct: { airline: [China Eastern Airlines, 东方航空], direction: outbound }
      hotel_highest_rated: {}
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Qinglan Rare Book Library, 青岚古籍馆], cuisine_type: [Seafood, 海鲜] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      nothing_before: { time: 10:00 }
    en:
      - I am not a morning person. Nothing on this trip, flights included, may begin until 10 am. With that in mind, put me on the earliest direct China Eastern flight from Sanya to Nanning on Friday, October 23, 2026; I return on Sunday the 25th. It's only me, in one room, at the number-one-rated hotel in town for both nights. I'd like the top Historical and Cultural sight by rating, and a seafood meal in the area of Qinglan Rare Book Library.
    zh:
      - 本人起床困难户，每天的安排都请从上午十点或更晚开始，坐飞机那两天也不例外。2026年10月23日周五三亚飞南宁，坐东航直飞里最早的一班，25日周日回。一个人一间房，住全城评分最高的酒店，两晚不换。历史文化类评分最高的景点要去，青岚古籍馆附近吃顿海鲜。
  - trip:
      {
        origin: [Shijiazhuang, 石家庄],
        destination: [Taiyuan, 太原],
        departDate: 2026-08-02,
        days: 3,
        people: 2,
        rooms: 1,
      }
    constraints:
      restaurant_specific_tag_nearby:
        { attraction_name: [Yuquan Folk Museum, 玉泉民俗博物馆], required_tag: [Birthday Package, 生日套餐服务] }
      attraction_top_rated_must_visit: {}
      trip_cheapest_together: {}
    en:
      - "It's my husband's 40th! The two of us will go from Shijiazhuang to Taiyuan on Sunday 2 August 2026 and come back Tuesday 4 August, in one room at one hotel. I'd like to surprise him at a restaurant near Yuquan Folk Museum with a birthday package. We'll see the recommended attractions ranked first, second and third by rating. To save for the present, go for the journeys and hotel with the lowest combined cost: return fares, two nights, and taxis directly between the station or airport and the hotel."
    zh:
      - 老公四十岁生日，我俩2026年8月2日周日从石家庄去太原，4日回，一间房两晚同一家。玉泉民俗博物馆附近找个有生日套餐的餐厅给他个惊喜。推荐景点评分最高的三处都去。往返交通、酒店和车站到酒店的来回打车合在一起算，选总价最低的。
  - trip:
      { origin: [Tianjin, 天津], destination: [Beijing, 北京], departDate: 2026-09-24, days: 3, people: 2, rooms: 1 }
    constraints:
      train_seat_class: { seat_class: [First Class Seat, 一等座], direction: both }
      hotel_price_range: { min_price: 200, max_price: 210 }
      restaurant_must_eat_named: { restaurant_name: [Xunwei Beijing Kitchen (Jinxiu Road), 寻味京味馆(锦绣路店)] }
      restaurant_highest_rated: { attraction_name: [Ningcui Print Workshop, 凝翠版画工坊] }
      visit_on_day: { attraction_name: [Jinsha Teahouse Theater, 金沙茶馆剧场], day: 2 }
      budget_constraint: { max_budget: 2010 }
    en:
      - We're two retirees from Tianjin visiting Beijing, Thursday 24 to Saturday 26 September 2026, first class on the train in each direction. We'd share a room at ¥200 to ¥210 a night and remain at that hotel. On Friday we want to go to Jinsha Teahouse Theater. Our son recommends Xunwei Beijing Kitchen, the one on Jinxiu Road, so we'll eat there, and also at the best-rated restaurant near Ningcui Print Workshop. The total should come to ¥2,010 or less.
    zh:
      - 我们老两口2026年9月24日星期四从天津去北京，26日星期六回，来回火车都坐一等座。一间房，每晚二百到二百一之间，不换酒店。周五那天去金沙茶馆剧场。儿子推荐了寻味京味馆（锦绣路店），要去尝尝；凝翠版画工坊附近评分最高的馆子也吃一顿。总共花费别过2010元。
  - trip: { origin: [Enshi, 恩施], destination: [Ningbo, 宁波], departDate: 2026-06-27, days: 3, people: 3, rooms: 2 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_highest_rated: {}
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Yingyue Rare Book Library, 映月古籍馆], cuisine_type: [Hot Pot, 火锅] }
      restaurant_highest_rated: { attraction_name: [Fengming Old Street, 凤鸣老街] }
    en:
      - "Girls' trip!!! 3 of us, Enshi to Ningbo, Sat June 27 – Mon June 29 2026. Economy flights both legs, because we're blowing it all on the highest rated hotel in the city (2 rooms, both nights). Food is the priority: hotpot near Yingyue Rare Book Library + whatever's rated #1 near Fengming Old Street 🙌"
    zh:
      - 姐妹三人行！2026.6.27（周六）恩施飞宁波，6.29飞回，都是经济舱。钱花在酒店上：全宁波评分最高的，2间×2晚，不换。吃是重点：映月古籍馆附近涮一顿火锅，凤鸣老街附近评分天花板的那家也冲！
  - trip:
      { origin: [Tianjin, 天津], destination: [Harbin, 哈尔滨], departDate: 2026-08-27, days: 4, people: 4, rooms: 2 }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: outbound }
      hotel_cheapest_star: { hotel_star: 5 }
      restaurant_highest_rated: { attraction_name: [Lingxiu Square, 灵秀广场] }
      attraction_all_of_type: { attraction_type: [Leisure Experience, 休闲体验] }
      daily_travel_cap: { max_minutes: 120 }
      budget_constraint: { max_budget: 9800 }
    en:
      - We'd like to escape the heat in Harbin. There are four adults, leaving Tianjin on Thursday, August 27, 2026 on the lowest-priced direct bullet train and returning Sunday, August 30. Two rooms at the most affordable five-star, with no change of hotel. We want to do all of the recommended Leisure Experience attractions without spending over two hours a day on local travel, and to try the top-rated restaurant by Lingxiu Square. Our budget tops out at ¥9,800.
    zh:
      - 去哈尔滨避暑，四个大人，2026年8月27日周四天津出发，坐直达高铁里票价最低的，30日周日返程。五星级里最便宜的酒店开两间，一直住。推荐的休闲体验类都体验一下，不过每天市内交通别超过俩小时。灵秀广场附近评分最高的餐厅吃一次。预算九千八，只能少不能多。
  - trip: { origin: [Ningbo, 宁波], destination: [Enshi, 恩施], departDate: 2026-08-22, days: 4, people: 3, rooms: 2 }
    constraints:
      train_departure_time_range: { start_hour: 6, end_hour: 10, direction: outbound }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jinlin Academy, 锦麟书院], cuisine_type: [Home Cooking, 家常菜] }
      attraction_top_rated_must_visit: {}
      trip_cheapest_together: {}
    en:
      - "Ningbo to Enshi, three people in two rooms, from Saturday 22 August 2026 for three nights in one hotel. We want a morning train out, any time from 6 to 10. Otherwise let price decide: the cheapest overall mix of fares, rooms and direct station-hotel taxis. Include the three best of the recommended attractions, going by ratings, and some home-style cooking near Jinlin Academy."
    zh:
      - 宁波去恩施，三人两间，2026年8月22日周六出发，玩四天，酒店不换。去程坐早上6点到10点发车的火车。其余看价格：来回票、房费、车站酒店往返打车加总最低的方案。推荐景点里评分最高的三个要去，锦麟书院附近吃顿家常菜。
  - trip:
      { origin: [Qingdao, 青岛], destination: [Harbin, 哈尔滨], departDate: 2026-06-19, days: 4, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_price_range: { min_price: 240, max_price: 260 }
      restaurant_must_eat_named:
        { restaurant_name: [Jinyue Northeastern Kitchen (Xinhua Road), 锦悦东北菜馆(新华路店)] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Cuiping Adventure Park, 翠屏欢乐世界], cuisine_type: [Seafood, 海鲜] }
      category_spending_cap: { category: transportation, max_amount: 3900 }
    en:
      - "To whom it may concern: three members of staff will travel from Qingdao to Harbin on Friday 19 June 2026, returning on Monday 22 June. They are to take the earliest available non-stop flight on the outward leg. Two rooms are required at a single property, with a nightly room rate falling between CNY 240 and CNY 260. Company policy caps total transportation costs at CNY 3,900. Please arrange one meal at Jinyue Northeastern Kitchen (Xinhua Road) and one at a seafood restaurant near Cuiping Adventure Park."
    zh:
      - 我司三名员工将于2026年6月19日（周五）由青岛前往哈尔滨，6月22日返回。去程请订当日最早的直飞航班。住宿两间，单价240元至260元/晚，期间不更换。按规定，交通费用总额不得高于3900元。请安排锦悦东北菜馆(新华路店)用餐一次，翠屏欢乐世界附近海鲜一次。
  - trip:
      { origin: [Quanzhou, 泉州], destination: [Lanzhou, 兰州], departDate: 2026-09-16, days: 4, people: 3, rooms: 2 }
    constraints:
      flight_departure_time_range: { start_hour: 10, end_hour: 13, direction: outbound }
      hotel_newest_decoration: { year_threshold: 2024 }
      restaurant_must_eat_named: { restaurant_name: [Yuelai Lamb House, 悦来手抓羊肉馆] }
      restaurant_highest_rated: { attraction_name: [Ruiyun Garden, 瑞云园] }
    en:
      - Can you help with Lanzhou? I'm going with two cousins, from Quanzhou, on Wednesday, September 16, 2026, and we're back on Saturday. We live far from the airport, so a departure between ten in the morning and one in the afternoon for the flight there. Two rooms in one place for the three nights, somewhere done up in 2024 or since. We're going for the lamb, so Yuelai Lamb House is a given, plus the restaurant near Ruiyun Garden with the highest rating.
    zh:
      - 我和两个表妹2026年9月16日周三从泉州去兰州，19日回。家离机场远，去程航班上午十点到下午一点间起飞比较合适，就按这个来。两间房，三晚一家，2024年以来装修过的。悦来手抓羊肉馆必吃，瑞云园附近评分最高的也来一顿。
  - trip: { origin: [Xiamen, 厦门], destination: [Nanning, 南宁], departDate: 2026-09-11, days: 5, people: 2, rooms: 1 }
    constraints:
      train_cheapest_direct: { direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ziyun Adventure Park, 紫云欢乐世界] }
      attraction_top_rated_must_visit: {}
      category_spending_cap: { category: transportation, max_amount: 1850 }
    en:
      - "A couple here, Xiamen to Nanning, Friday 11 Sept 2026 until Tuesday 15 Sept. One room throughout in a hotel renovated no earlier than 2025. Return leg: direct train, cheapest. Getting from A to B, all told, mustn't cost us more than ¥1,850. Sights: the three recommended ones with the highest ratings. Food: once at the cheapest place near Ziyun Adventure Park."
    zh:
      - 情侣两人，厦门到南宁，2026年9月11日周五至15日周二。一间房，从头住到尾，酒店得是2025年或更新装修的。返程最便宜的直达火车。整趟花在路上的钱最多1850。景点要推荐里评分最高的前三。紫云欢乐世界附近最便宜的店吃一顿。
  - trip:
      { origin: [Changsha, 长沙], destination: [Ningbo, 宁波], departDate: 2026-04-30, days: 5, people: 2, rooms: 1 }
    constraints:
      train_cheapest_train_type: { train_type: [Electric Multiple Unit, 动车], direction: outbound }
      hotel_brand_highest_rated: { brand: [Marriott, 万豪] }
      restaurant_highest_rated: { attraction_name: [Shuangqiao Temple, 双桥寺] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      daily_travel_cap: { max_minutes: 70 }
    en:
      - For the May Day break my dad and I are going from Changsha to Ningbo, Thursday April 30 to Monday May 4, 2026. We'll go by EMU, direct, whichever is cheapest. I've got Bonvoy points to earn, so one room at the best-rated Marriott for the whole stay. Dad's a history buff and wants every recommended Historical and Cultural site, but he's 78, so hold local travel to 70 minutes a day. One meal at the best-rated restaurant near Shuangqiao Temple.
    zh:
      - 五一带我爸从长沙去宁波，2026年4月30日周四走，5月4日回。去程直达动车，选便宜的那趟，越便宜越好。万豪里评分最高的一家，一间，住满四晚。老爷子爱看古迹，推荐的历史文化景点全去，但他78了，每天市内交通限70分钟。双桥寺附近评分最高的餐厅吃一顿。
  - trip:
      { origin: [Guangzhou, 广州], destination: [Kunming, 昆明], departDate: 2026-10-23, days: 5, people: 4, rooms: 2 }
    constraints:
      flight_departure_time_range: { start_hour: 8, end_hour: 12, direction: outbound }
      hotel_brand_highest_rated: { brand: [Hilton, 希尔顿] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Bailu Pavilion, 白鹭阁], required_tag: [Online Queue, 线上取号排队] }
      attraction_all_free_attractions: {}
      budget_constraint: { max_budget: 21500 }
    en:
      - "Two couples, two rooms, Guangzhou to Kunming. We fly out on Friday, October 23, 2026, leaving between 8 a.m. and midday, and come home on Tuesday the 27th. Stay: the Hilton with the best rating, no switching. We hate standing in line, so for our meal near Bailu Pavilion choose a place where you can take a number online. See every recommended attraction that's free. Don't exceed ¥21,500."
    zh:
      - 两对情侣，两间房，2026年10月23日周五广州飞昆明，起飞时间8点至12点，27日回。希尔顿里评分最高的，不换店。不想干排队，白鹭阁附近那顿找能网上排号的。推荐的免费景点一个不漏。预算两万一千五。
  - trip: { origin: [Xi'an, 西安], destination: [Nanning, 南宁], departDate: 2026-04-29, days: 6, people: 2, rooms: 1 }
    constraints:
      flight_shortest_duration_direct: { direction: outbound }
      hotel_price_range: { min_price: 510, max_price: 540 }
      restaurant_must_eat_named: { restaurant_name: [Li's Hunan Kitchen, 李记湘菜馆] }
      attraction_must_visit_named:
        { attraction_names: [[Qinglan Rare Book Library, 青岚古籍馆], [Wenlan Garden, 文澜园]] }
      visit_on_day: { attraction_name: [Yunxi Sculpture Garden, 云溪雕塑园], day: 2 }
    en:
      - My sister and I leave Xi'an for Nanning on Wednesday 29 April 2026 and return on Monday 4 May. Of the nonstop flights there, we want the one that takes least time. We'll share a twin at 510–540 yuan a night and stay put. The day after we arrive is for Yunxi Sculpture Garden; fit in Qinglan Rare Book Library and Wenlan Garden whenever. And dinner or lunch at Li's Hunan Kitchen.
    zh:
      - 我们姐妹俩2026年4月29日周三西安去南宁，5月4日回。去程直飞里用时最少的。一间双床房，510到540一晚，不换。到了之后的第二天，也就是30号，去云溪雕塑园；青岚古籍馆和文澜园哪天都行，但都得去。李记湘菜馆吃一顿。
  - trip:
      { origin: [Xi'an, 西安], destination: [Guangzhou, 广州], departDate: 2026-08-31, days: 6, people: 2, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 18, end_hour: 22, direction: inbound }
      hotel_cheapest_star: { hotel_star: 4 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Hanxiu Hot Springs, 涵秀温泉] }
      attraction_type_highest_rated: { attraction_type: [Leisure Experience, 休闲体验] }
      category_spending_cap: { category: attractions, max_amount: 213 }
      budget_constraint: { max_budget: 9800 }
    en:
      - "Two people, one room, Xi'an to Guangzhou from Monday 31 August to Saturday 5 September 2026. The plane home should be wheels down between 6 pm and 10 pm. Cheapest four-star, same one throughout. We'd like the best-rated Leisure Experience attraction and the cheapest restaurant near Hanxiu Hot Springs. There are two caps: ¥9,800 on the trip and, within it, ¥213 on getting into attractions."
    zh:
      - 2人1间，西安—广州，2026年8月31日（周一）—9月5日。返程航班18—22点到西安。四星最低价，全程不换。休闲体验类评分最高的景点、涵秀温泉附近人均最低的餐厅各一个。两条红线：总花费≤9800，景点门票≤213。
  - trip: { origin: [Hefei, 合肥], destination: [Tianjin, 天津], departDate: 2026-05-05, days: 6, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 13, end_hour: 16, direction: outbound }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Songyin Ocean World, 松隐海洋世界], cuisine_type: [Shandong Cuisine, 鲁菜] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
    en:
      - "I've quit my job and am taking myself to Tianjin from Hefei, Tuesday May 5 to Sunday May 10, 2026. I'd like to land there between 1 and 4 pm. One room, one hotel. Since I'm now unemployed: all the free recommended sights, and the cheapest possible package of journeys plus hotel, with the taxi straight to and from the hotel counted in. One meal of Shandong food near Songyin Ocean World."
  - trip: { origin: [Beijing, 北京], destination: [Wuhan, 武汉], departDate: 2026-07-15, days: 6, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_brand_highest_rated: { brand: [Home Inn, 如家] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ningcui Garden, 凝翠园] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
      budget_constraint: { max_budget: 7500 }
    zh:
      - 暑假带俩孩子去武汉，加我一共三人，2026年7月15日周三北京出发，20日回。去程赶最早的直飞。如家里面口碑最好的，两间，不换。艺术展览类评分最高的带他们看看。凝翠园附近找最便宜的吃一顿。七千五是上限。
  - trip: { origin: [Hefei, 合肥], destination: [Beijing, 北京], departDate: 2026-06-04, days: 7, people: 2, rooms: 1 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_newest_decoration: { year_threshold: 2024 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Lanting Pagoda, 兰汀塔], cuisine_type: [Beijing Cuisine, 北京菜] }
      attraction_top_rated_must_visit: {}
      daily_travel_cap: { max_minutes: 130 }
    en:
      - "A week in the capital for my wife and me: Hefei to Beijing on Thursday 4 June 2026 by the day's first direct flight, and back on Wednesday 10 June. One room, one hotel, refurbished 2024 onwards. We want the three highest-scoring recommended attractions, and Beijing cuisine near Lanting Pagoda. Traffic there is notorious, so no day should have more than two hours ten minutes of getting around."
  - trip:
      { origin: [Guangzhou, 广州], destination: [Sanya, 三亚], departDate: 2026-09-16, days: 7, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Business Class, 公务舱], direction: both }
      hotel_star_service_required: { hotel_star: 3, required_service: [Swimming Pool, 泳池] }
      restaurant_highest_rated: { attraction_name: [Zhuxi Wetland Park, 竹溪湿地公园] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_on_day: { attraction_name: [Hanxiu Museum of Ceramics, 涵秀陶瓷博物馆], day: 3 }
      budget_constraint: { max_budget: 10900 }
    zh:
      - 结婚十周年，夫妻二人2026年9月16日周三从广州去三亚，22日回，往返都坐公务舱。酒店三星足矣，但要能游泳，一间，六晚不动。第三天去涵秀陶瓷博物馆。历史文化类评分最高的景点、竹溪湿地公园附近评分最高的餐厅都安排上。总额一万零九百以内。
  - trip:
      {
        origin: [Changsha, 长沙],
        destination: [Shijiazhuang, 石家庄],
        departDate: 2026-08-21,
        days: 7,
        people: 1,
        rooms: 1,
      }
    constraints:
      flight_cheapest_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Zhaohui Sculpture Garden, 朝晖雕塑园], cuisine_type: [Noodles and Dumplings, 面点] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Bailu Garden, 白鹭园] }
    en:
      - "Changsha to Shijiazhuang, me only, Friday 21 August 2026, returning Thursday 27 August. Get me there on the cheapest flight with no layover. I need one room for the week in a four-star hotel with Chromecast-style TV casting. Two meals to plan: dumplings and noodles near Zhaohui Sculpture Garden, and the cheapest restaurant around Bailu Garden."
  - trip: { origin: [Guilin, 桂林], destination: [Nanjing, 南京], departDate: 2026-08-15, days: 2, people: 1, rooms: 1 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_cheapest_brand: { brand: [Marriott, 万豪] }
      restaurant_highest_rated: { attraction_name: [Wenlan Pavilion, 文澜阁] }
      attraction_top_rated_must_visit: {}
      visit_on_day: { attraction_name: [Chengbi Folk Museum, 澄碧民俗博物馆], day: 2 }
      budget_constraint: { max_budget: 4500 }
    en:
      - Hi there, hope your week's going well! I've been working flat out since Spring Festival and have finally carved out a weekend for myself. I'd love to go from Guilin to Nanjing on Saturday, August 15, 2026, and come back the day after. Since it's such a short trip, I want to make the most of it, so please put me on the very earliest direct flight out. I'm a Marriott loyalist, though not a rich one, so one room at whichever of theirs costs the least. Sunday is when I'd like to visit Chengbi Folk Museum, and at some stage I want to see the three recommended attractions with the best ratings. A friend told me the food around Wenlan Pavilion is the best in the city, so let's do the highest-rated restaurant there. All told, I'd like to stay within ¥4,500. Thanks a million!
    zh:
      - 你好呀！最近加班加得快不行了，好不容易有个周末，想一个人出去放空一下。打算2026年8月15日周六从桂林去南京，周日晚上回来。时间紧，所以去的时候想坐最早的那班直飞，能多玩一点是一点。酒店就住万豪吧，挑最便宜的那家，一间就够。第二天想去澄碧民俗博物馆，另外推荐景点里评分最高的三个也别落下。听说文澜阁那边好吃的最多，就去附近评分最高的那家吧。整趟下来别超过四千五，万分感谢！
  - trip: { origin: [Beijing, 北京], destination: [Enshi, 恩施], departDate: 2026-03-17, days: 2, people: 2, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: outbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Chengbi Sculpture Garden, 澄碧雕塑园], required_tag: [Birthday Package, 生日套餐服务] }
      attraction_all_free_attractions: {}
      category_spending_cap: { category: meals, max_amount: 235 }
    en:
      - "My best friend is turning thirty and I'm whisking her away, so it's the two of us and one room. We leave Beijing for Enshi on Tuesday 17 March 2026 and return Wednesday 18 March. She's a nervous flyer who only trusts Airbus, so for the way there find the cheapest direct flight on one of those. The hotel ought to feel brand new: renovated in 2025 at the earliest. The centrepiece is a meal near Chengbi Sculpture Garden at a restaurant offering a birthday package, but even so, what we spend on food over the two days can't top ¥235. For sightseeing, every one of the recommended attractions that won't cost us a thing."
    zh:
      - 最好的朋友要过三十岁生日了，我想带她出去玩两天，两个人住一间。2026年3月17日周二从北京出发去恩施，18号回北京。她坐飞机只认空客，所以去程在空客的直飞航班里选个最便宜的。酒店要新，最早也得是2025年装修的。重头戏是在澄碧雕塑园附近找一家提供生日套餐的餐厅，不过两天吃饭总共不能超过235元。景点的话，推荐的里面免费的我们都想去。
  - trip: { origin: [Xi'an, 西安], destination: [Lanzhou, 兰州], departDate: 2026-11-21, days: 2, people: 3, rooms: 2 }
    constraints:
      train_departure_time_range: { start_hour: 12, end_hour: 15, direction: inbound }
      hotel_newest_decoration: { year_threshold: 2024 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Hanxiu Square, 涵秀广场], cuisine_type: [Japanese Cuisine, 日本料理] }
      restaurant_must_eat_named:
        { restaurant_name: [Juxiang Northwestern Kitchen (Yuhua Road), 聚香西北菜馆(育华路店)] }
      budget_constraint: { max_budget: 3000 }
    en:
      - "I'm organising a weekend in Lanzhou for my two brothers and myself. We'll set off from Xi'an on Saturday, November 21, 2026. On Sunday the 22nd we'd like to head back by train, pulling out no earlier than midday and no later than three. They can share, and I'll have my own, so that's two rooms, in a hotel whose most recent renovation was in 2024 or after. We never agree on food, so as a compromise: one Japanese meal near Hanxiu Square, and one at Juxiang Northwestern Kitchen (Yuhua Road). We're each putting in the same amount, and the pot comes to ¥3,000, which we can't go beyond."
    zh:
      - 我们哥仨想2026年11月21日周六从西安去兰州转一圈，22号坐火车回，发车时间在中午十二点到下午三点这个区间。他俩住一间，我自己一间，一共两间，酒店最近一次装修得在2024年或以后。吃饭众口难调，所以一顿在涵秀广场附近吃日本料理，一顿去聚香西北菜馆育华路店。三个人凑了三千块，就这么多。
  - trip:
      { origin: [Guiyang, 贵阳], destination: [Lanzhou, 兰州], departDate: 2026-06-25, days: 3, people: 1, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_highest_rated: {}
      restaurant_cheapest_nearby_attraction: { attraction_name: [Fengming Old Street, 凤鸣老街] }
      restaurant_must_eat_named: { restaurant_name: [Jiahe Barbecue, 家和烧烤] }
      category_spending_cap: { category: meals, max_amount: 140 }
      budget_constraint: { max_budget: 3100 }
    en:
      - "I'm a grad student heading from Guiyang to Lanzhou alone after my thesis defence, Thursday June 25 to Saturday June 27, 2026. My one indulgence is sleep, so give me a room at the highest-rated hotel in Lanzhou for both nights. Everywhere else I'm scrimping: the trip can't come to more than 3,100 yuan, with meals making up 140 of that at most. I'd like to eat at Jiahe Barbecue, and at the cheapest restaurant you can find near Fengming Old Street. I'm in no hurry to get back, so choose the direct train with the latest arrival time."
    zh:
      - 答辩终于结束了，想独自去兰州走走。2026年6月25日周四贵阳出发，27日周六返回，回去不着急，直达火车里哪趟到得最晚就坐哪趟。唯一想奢侈一把的是住，全城评分最高的酒店，一间房住两晚。其他能省就省：总共3100以内，其中吃饭最多140。家和烧烤想去一次，凤鸣老街附近最便宜的小馆子也去一次。
  - trip: { origin: [Taiyuan, 太原], destination: [Wuhan, 武汉], departDate: 2026-05-06, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Boeing, 波音], direction: inbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [Washer and Dryer, 洗衣机和烘干机] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Qinglan Pavilion, 青岚阁], cuisine_type: [Hubei Cuisine, 湖北菜] }
      attraction_top_rated_must_visit: {}
      daily_travel_cap: { max_minutes: 130 }
    en:
      - Could you draw up an itinerary for me? Origin is Taiyuan, destination Wuhan, dates Wednesday 6 May to Friday 8 May 2026, one adult, one room. I travel with just a backpack, so the hotel, which should be four-star and the same on both nights, needs both a washer and a dryer. I would like to return on a Boeing, nonstop, paying the lowest fare on offer. While there I want the three top-rated attractions from the recommended list, and a taste of Hubei cooking near Qinglan Pavilion. Wuhan is huge, I'm told, so please make sure I never spend over 130 minutes in a day getting from place to place.
    zh:
      - 请帮我做份攻略：太原到武汉，2026年5月6日（周三）去，8日（周五）回，1位成人，1间房。我只背一个包，所以酒店要有洗衣机和烘干机，四星级，中间不换。回程想坐波音的飞机，直飞，票价最低。推荐景点去评分最高的三个，青岚阁附近尝一次湖北菜。武汉三镇太大了，每天在路上的时间务必控制在两小时十分钟之内。
  - trip: { origin: [Enshi, 恩施], destination: [Shenzhen, 深圳], departDate: 2026-10-22, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_shortest_duration_direct: { direction: outbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_must_eat_named: { restaurant_name: [Hongyun Beef Hot Pot (Fuxing Road), 鸿运牛肉火锅(复兴路店)] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      budget_constraint: { max_budget: 3200 }
    en:
      - Shenzhen, here I come! Flying solo from Enshi on Thursday, Oct. 22, 2026, home on Saturday, Oct. 24. I hate being stuck on planes, so the outbound flight should be direct and as short as they make them. One room, one hotel, and make it one that's been renovated since the start of 2025. People say the city has no history; prove them wrong with its top-rated Historical and Cultural attraction. I've been dreaming about Hongyun Beef Hot Pot, the Fuxing Road location. I can go as high as ¥3,200 for everything.
    zh:
      - 深圳我来啦！2026年10月22日周四从恩施起飞，24日周六回家，就我一人。最烦在飞机上久坐，去程要直飞而且飞得最快的那班。一间房，一家酒店住两晚，2025年（含）以后装修的。都说深圳没历史，我偏要去历史文化类评分最高的景点看看。鸿运牛肉火锅复兴路店馋了好久了。所有花销3200顶天了。
  - trip:
      { origin: [Nanjing, 南京], destination: [Guiyang, 贵阳], departDate: 2026-05-14, days: 4, people: 1, rooms: 1 }
    constraints:
      train_departure_time_range: { start_hour: 6, end_hour: 9, direction: inbound }
      hotel_cheapest_brand: { brand: [Marriott, 万豪] }
      restaurant_closest_to_attraction: { attraction_name: [Yingyue Academy, 映月书院] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      category_spending_cap: { category: attractions, max_amount: 91 }
      budget_constraint: { max_budget: 4500 }
    en:
      - Please plan four days in Guiyang for one person, in one room, from Thursday 14 May 2026 (leaving Nanjing) to Sunday 17 May. I have to be at my desk on Monday, so I want an early train back, one that sets off at some point from 6 a.m. up to 9 a.m. Use the least expensive Marriott for all three nights. I'd like to see the Historical and Cultural attraction with the highest rating and to have a meal at the restaurant with the shortest road distance to Yingyue Academy. Admission fees should stay at or under ¥91, and the whole thing at or under ¥4,500.
    zh:
      - 一个人从南京去贵阳四天，2026年5月14日周四走，17日周日回。周一还得上班，所以回来坐早上六点至九点开的火车。三晚都住最便宜的那家万豪，一间。想去历史文化类评分最高的地方，再到映月书院路程最近的餐厅吃个饭。门票预算91元，总预算4500元，都不能超。
  - trip:
      { origin: [Changchun, 长春], destination: [Nanning, 南宁], departDate: 2026-05-14, days: 4, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_brand_highest_rated: { brand: [Ji Hotel, 全季] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Heming Botanical Garden, 鹤鸣植物园], required_tag: [Must-Eat Top 10, 必吃榜top10] }
      attraction_all_free_attractions: {}
      visit_before: { first: [Cuiping Contemporary Art Center, 翠屏当代艺术中心], second: [Lanting Temple, 兰汀寺] }
    en:
      - We're three old university roommates having a reunion in Nanning. We all set out from Changchun on Thursday, May 14, 2026 (on the first direct flight, please) and go home on Sunday, May 17. Two rooms will do, at the Ji Hotel that has the best reviews, and we'd like to stay in that one throughout. We'll happily see all the free attractions on the recommended list. We also want Lanting Temple, though we'd like Cuiping Contemporary Art Center to precede it. Last but not least, a meal near Heming Botanical Garden at one of the restaurants on the Must-Eat Top 10.
    zh:
      - 大学室友三人毕业十年聚一次，2026年5月14日周四一起从长春飞南宁，要头班直飞，17日周日散伙回家。全季里评分最高的那家，两间房，不换。推荐的免费景点通通去一遍。兰汀寺之前先安排翠屏当代艺术中心。最后，鹤鸣植物园附近找一家上了必吃榜前十的餐厅。
  - trip:
      { origin: [Jinan, 济南], destination: [Changchun, 长春], departDate: 2026-04-03, days: 4, people: 3, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: outbound }
      hotel_cheapest_brand: { brand: [Home Inn, 如家] }
      restaurant_highest_rated: { attraction_name: [Zhaohui Ocean World, 朝晖海洋世界] }
      attraction_top_rated_must_visit: {}
    en:
      - "Taking my mother and my son to Changchun over Qingming, from Jinan: there on Friday 3 April 2026, back on Monday 6 April. We don't need luxury. The least expensive direct train there, and two rooms at the least expensive Home Inn for the duration. Where we do want the best is in what we see and eat, namely the three highest-rated recommended attractions and the highest-rated restaurant near Zhaohui Ocean World."
    zh:
      - 清明带我妈和儿子去长春，2026年4月3日周五从济南走，6日回。不讲究排场，去的直达火车和如家都挑最便宜的，两间房住三晚不换。玩和吃要好的：推荐景点评分最高的三个，还有朝晖海洋世界附近评分最高的餐厅。
  - trip:
      { origin: [Tianjin, 天津], destination: [Changchun, 长春], departDate: 2026-05-08, days: 5, people: 4, rooms: 2 }
    constraints:
      flight_seat_class: { seat_class: [Business Class, 公务舱], direction: both }
      hotel_price_range: { min_price: 410, max_price: 450 }
      restaurant_highest_rated: { attraction_name: [Qingyuan Pavilion, 清远阁] }
      attraction_top_rated_must_visit: {}
      visit_on_day: { attraction_name: [Wenlan Pavilion, 文澜阁], day: 2 }
    en:
      - Our party comprises four persons and will require two rooms. We depart Tianjin for Changchun on Friday, 8 May 2026 and return on Tuesday, 12 May, travelling in Business Class on both flights. The room rate is to be ¥410 at minimum and ¥450 at maximum per night, and we do not wish to change hotels. Wenlan Pavilion is to be visited on 9 May. The itinerary should further comprise the three recommended attractions that rank highest by rating, together with a meal at the foremost-rated restaurant near Qingyuan Pavilion.
    zh:
      - 一行四人，需房两间。2026年5月8日（星期五）天津启程赴长春，12日返津，往返均乘公务舱。房价每间夜410元以上、450元以下（含），全程不更换酒店。文澜阁定于次日即5月9日参观。另请安排推荐景点中评分居前三位者，及清远阁附近评分最高之餐厅一餐。
  - trip: { origin: [Xi'an, 西安], destination: [Hefei, 合肥], departDate: 2026-09-03, days: 5, people: 4, rooms: 2 }
    constraints:
      train_departure_time_range: { start_hour: 7, end_hour: 10, direction: inbound }
      hotel_cheapest_brand: { brand: [Marriott, 万豪] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Qinglan Contemporary Art Center, 青岚当代艺术中心], required_tag: [Waiting Area, 有等位区] }
      restaurant_closest_to_attraction: { attraction_name: [Ruiyun Art Museum, 瑞云美术馆] }
      daily_travel_cap: { max_minutes: 80 }
    en:
      - "Hi! Family of 4 here (me, hubby, 2 teens), Xi'an → Hefei, Thu 3 Sep – Mon 7 Sep 2026. Need 2 rooms at the cheapest Marriott, not moving around. Train home should leave 7–10am. Kids get cranky so max 1h20 of city travel per day. 2 meals to lock in: somewhere with a waiting area near Qinglan Contemporary Art Center, and the closest place by road to Ruiyun Art Museum. TIA!"
    zh:
      - 一家4口（我、老公、俩娃），西安→合肥，2026年9月3日周四—9月7日。最便宜的万豪2间，不挪地儿。回程火车早7点-10点发。娃坐不住，市内交通每天≤80分钟。有2顿先定下：青岚当代艺术中心附近带等位区的一家，瑞云美术馆路程最近的一家。
  - trip: { origin: [Lanzhou, 兰州], destination: [Jinan, 济南], departDate: 2026-10-14, days: 5, people: 3, rooms: 2 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_price_range: { min_price: 380, max_price: 420 }
      restaurant_highest_rated: { attraction_name: [Yunxi Old Street, 云溪老街] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Shuangqiao Print Workshop, 双桥版画工坊], required_tag: [Online Queue, 线上取号排队] }
      budget_constraint: { max_budget: 11000 }
    en:
      - "Three of us are visiting Jinan from Lanzhou between Wednesday, October 14 and Sunday, October 18, 2026, flying economy there and back. We'd like two rooms in the same hotel all trip, for no less than 380 and no more than 420 a night per room. We're foodies first and foremost: one meal at the top-rated restaurant around Yunxi Old Street, and another near Shuangqiao Print Workshop, at a spot that lets you get in line from your phone. Eleven thousand yuan is our absolute maximum."
  - trip:
      { origin: [Shenyang, 沈阳], destination: [Ningbo, 宁波], departDate: 2026-05-18, days: 6, people: 1, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Business Class, 公务舱], direction: both }
      hotel_cheapest_brand: { brand: [Jinjiang Inn, 锦江之星] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ruiyun Folk Museum, 瑞云民俗博物馆] }
      attraction_must_visit_named:
        { attraction_names: [[Lanting Museum of Ceramics, 兰汀陶瓷博物馆], [Lingxiu Sculpture Garden, 灵秀雕塑园]] }
      visit_before: { first: [Tingquan Botanical Garden, 听泉植物园], second: [Tonghua Print Workshop, 桐华版画工坊] }
    en:
      - "I'm due some leave, so I'll be going from Shenyang to Ningbo on Monday 18 May 2026 and returning on Saturday 23 May, unaccompanied. My air miles cover business class in both directions, but the hotel's on me, so one room in the cheapest Jinjiang Inn, start to finish. I have to see Lanting Museum of Ceramics and Lingxiu Sculpture Garden. Tonghua Print Workshop should follow Tingquan Botanical Garden, not necessarily on the same day. And one cheap eat: the lowest-priced restaurant near Ruiyun Folk Museum."
    zh:
      - 攒了几天年假，2026年5月18日周一自己从沈阳去宁波，23日周六回，来回飞机都要公务舱。住就省点，锦江之星最便宜的一家，一间住到走。兰汀陶瓷博物馆、灵秀雕塑园必看。听泉植物园和桐华版画工坊也去，植物园在前，工坊在后。瑞云民俗博物馆附近最便宜的店吃一顿。
  - trip:
      { origin: [Harbin, 哈尔滨], destination: [Dalian, 大连], departDate: 2026-09-12, days: 6, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: inbound }
      hotel_brand_highest_rated: { brand: [Orange Hotel, 桔子] }
      restaurant_closest_to_attraction: { attraction_name: [Wanhe Rare Book Library, 万和古籍馆] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Shuangqiao Print Workshop, 双桥版画工坊] }
      category_spending_cap: { category: attractions, max_amount: 167 }
    en:
      - "One person, one room, Harbin to Dalian, Saturday September 12 to Thursday September 17, 2026. I'll settle into the top-rated Orange Hotel and not budge. For getting home, the cheapest Airbus flight that goes direct. Two lunches or dinners are fixed: the restaurant nearest Wanhe Rare Book Library by road, and the one near Shuangqiao Print Workshop with the lowest spend per head. I don't want to pay more than ¥167 in total for tickets to attractions."
  - trip:
      {
        origin: [Zhengzhou, 郑州],
        destination: [Changchun, 长春],
        departDate: 2026-10-24,
        days: 6,
        people: 3,
        rooms: 2,
      }
    constraints:
      train_seat_class: { seat_class: [First Class Seat, 一等座], direction: both }
      hotel_star_service_required: { hotel_star: 5, required_service: [Gym, 健身房] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Chongwen Square, 崇文广场], cuisine_type: [Seafood, 海鲜] }
      attraction_top_rated_must_visit: {}
    zh:
      - 我跟我爸我妈2026年10月24日周六从郑州去长春，29日回，路远，火车来回都买一等座。我爸每天雷打不动要锻炼，所以五星级酒店得带健身房，两间，别换。推荐景点里评分数一数二数三的那三个都去。崇文广场附近吃一回海鲜。
  - trip: { origin: [Hefei, 合肥], destination: [Shaoxing, 绍兴], departDate: 2026-08-04, days: 7, people: 2, rooms: 1 }
    constraints:
      train_departure_time_range: { start_hour: 13, end_hour: 17, direction: outbound }
      hotel_price_range: { min_price: 170, max_price: 190 }
      restaurant_highest_rated: { attraction_name: [Yunxi Folk Museum, 云溪民俗博物馆] }
      attraction_must_visit_named:
        { attraction_names: [[Longyin Ocean World, 龙吟海洋世界], [Huaiyuan Rare Book Library, 怀远古籍馆]] }
      nothing_before: { time: 09:00 }
    en:
      - My fiancé and I want a slow week in Shaoxing, from Tuesday 4 August to Monday 10 August 2026. Slow means nothing earlier than 9 in the morning on any day, including the days we travel, and an afternoon train out of Hefei, leaving between one and five. We'd like one room in a single hotel for about what we pay at home, which is to say ¥170 to ¥190 a night. Longyin Ocean World and Huaiyuan Rare Book Library are the only must-sees, and the best-rated restaurant near Yunxi Folk Museum is the only must-eat.
    zh:
      - 和未婚夫想去绍兴慢慢待一周，2026年8月4日周二到10日周一。每天睡到自然醒，最早九点出门，路上那两天也一样。从合肥过去坐下午1点到5点之间的火车，指的是发车时间。一间房，一百七到一百九一晚，就住一家。龙吟海洋世界、怀远古籍馆必去，云溪民俗博物馆附近评分最高的餐厅必吃。
  - trip:
      { origin: [Guangzhou, 广州], destination: [Jinan, 济南], departDate: 2026-06-19, days: 7, people: 4, rooms: 2 }
    constraints:
      flight_cheapest_airline_direct: { airline: [Shenzhen Airlines, 深圳航空], direction: outbound }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_must_eat_named: { restaurant_name: [Ruyi Shandong Bistro, 如意鲁味小馆] }
      attraction_all_free_attractions: {}
      visit_before:
        { first: [Shuangqiao Print Workshop, 双桥版画工坊], second: [Fengming Print Workshop, 凤鸣版画工坊] }
      budget_constraint: { max_budget: 19900 }
    en:
      - "There's four of us going up to Jinan from Guangzhou for Dragon Boat Festival, Friday 19 June 2026, back on Thursday 25 June. We want Shenzhen Airlines on the way up, direct, cheapest they have. Two rooms at the cheapest Orange Hotel, all six nights. We'd like to do all the free recommended sights, see Shuangqiao Print Workshop ahead of Fengming Print Workshop, and eat at Ruyi Shandong Bistro. We have just shy of twenty grand: ¥19,900, to be precise, and no more."
  - trip:
      { origin: [Shanghai, 上海], destination: [Beijing, 北京], departDate: 2026-06-13, days: 7, people: 4, rooms: 2 }
    constraints:
      flight_shortest_duration_direct: { direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_must_eat_named: { restaurant_name: [Qingshi Roast Duck (Yingbin Road), 青石烤鸭店(迎宾路店)] }
      attraction_all_free_attractions: {}
      budget_constraint: { max_budget: 14100 }
    zh:
      - 高考结束带孩子们去北京，两个大人两个孩子，两间房。2026年6月13日周六上海出发，19日周五回，回程坐全程耗时最短的直飞航班。酒店住一家就好，要2025年往后装修的（2025年也算）。推荐的免费景点都带他们看看，青石烤鸭店迎宾路店的烤鸭得吃一次。预算一万四千一以内。
  - trip: { origin: [Guilin, 桂林], destination: [Chengdu, 成都], departDate: 2026-10-15, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_arrival_time_range: { start_hour: 8, end_hour: 11, direction: outbound }
      restaurant_closest_to_attraction: { attraction_name: [Zhuxi Ocean World, 竹溪海洋世界] }
      attraction_type_highest_rated: { attraction_type: [Leisure Experience, 休闲体验] }
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 6600 }
    en:
      - "Pandas are calling! Four adults, two rooms, Guilin to Chengdu on Thursday 15 October 2026, and back Friday 16th. We want the whole first afternoon there, so book a flight that's due in from 8 to 11 that morning. Past that, money decides: tot up both fares, the rooms and a taxi straight to the hotel and back, and take the lowest. The entire trip gets ¥6,600, not a fen over. Put in the Leisure Experience attraction nobody outscores, and feed us once at the restaurant you'd reach first by road from Zhuxi Ocean World."
    zh:
      - 去成都看熊猫！四位大人两个房间，2026年10月15号礼拜四从桂林飞，礼拜五16号回。飞机得赶在早上八点到十一点这段时间到成都。别的就看钱了，来回票钱、房钱、打车去酒店再回来的钱，合起来哪种最少用哪种。整趟最多六千六。休闲体验类里分数最高的去一下。竹溪海洋世界周围哪家饭店开车过去最近，就去那儿吃一顿。
  - trip: { origin: [Guiyang, 贵阳], destination: [Enshi, 恩施], departDate: 2026-04-22, days: 2, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_cheapest_star: { hotel_star: 3 }
      restaurant_must_eat_named: { restaurant_name: [Old Wang's Vegetarian Kitchen, 老王素食馆] }
      attraction_must_visit_named: { attraction_names: [[Cuiping Wetland Park, 翠屏湿地公园]] }
      visit_before: { first: [Qingyuan Square, 清远广场], second: [Yingyue Rare Book Library, 映月古籍馆] }
    en:
      - My aunt, my grandmother and I would like to make an overnight trip from Guiyang to Enshi on Wednesday, April 22, 2026, returning April 23. Grandma rises at dawn, so the first direct flight of the morning suits us; whichever is earliest. Two rooms in the three-star with the lowest rate. She's Buddhist, hence a meal at Old Wang's Vegetarian Kitchen. Cuiping Wetland Park is essential. We'd also like Qingyuan Square and Yingyue Rare Book Library, the square first.
    zh:
      - 我、姑姑和奶奶，2026年4月22日周三从贵阳去恩施，23日回。奶奶起得早，去程就订最早的直飞。两间房，三星级里房价最低的。奶奶吃素，安排一顿老王素食馆。翠屏湿地公园不能少。映月古籍馆和清远广场也去，广场在先。
  - trip:
      { origin: [Zhengzhou, 郑州], destination: [Xi'an, 西安], departDate: 2026-11-15, days: 2, people: 2, rooms: 1 }
    constraints:
      flight_seat_status: { direction: both }
      hotel_price_range: { min_price: 370, max_price: 380 }
      restaurant_specific_cuisine_nearby: { attraction_name: [Hanxiu Square, 涵秀广场], cuisine_type: [Hot Pot, 火锅] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      daily_travel_cap: { max_minutes: 140 }
    en:
      - "Quick one for two: Zhengzhou–Xi'an, Sunday 15/11/2026, back 16/11. We'll fly both ways, so just make sure the flights still have seats for us. A double at 370 to 380 yuan. The full set of recommended Historical and Cultural attractions, with no more than 2 hours 20 a day spent getting between things. Hot pot near Hanxiu Square."
    zh:
      - 两个人，郑州去西安，2026年11月15日周日去16日回，来回都坐飞机，得是还有票的航班。一间房，三百七八，也就是370到380之间。推荐的历史文化景点全走完，每天市内交通不超过2小时20分。涵秀广场附近吃火锅。
  - trip:
      {
        origin: [Guangzhou, 广州],
        destination: [Urumqi, 乌鲁木齐],
        departDate: 2026-07-01,
        days: 3,
        people: 2,
        rooms: 1,
      }
    constraints:
      flight_cheapest_direct: { direction: outbound }
      hotel_star_highest_rated: { hotel_star: 3 }
      restaurant_must_eat_named: { restaurant_name: [Baiwei Hunan Kitchen, 百味湘菜馆] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      nothing_before: { time: 08:00 }
    en:
      - It's a long way from Guangzhou to Urumqi, so my husband and I want a direct flight out, and the cheapest one going. That's on Wednesday, July 1, 2026; we return on Friday, July 3. Please don't schedule anything, travel included, ahead of 8:00 on any of the three days. For our room, the three-star that guests have rated highest, both nights. We'd like to get round all the recommended Historical and Cultural places and to have one meal at Baiwei Hunan Kitchen.
    zh:
      - 广州到乌鲁木齐太远了，我和先生去程只考虑直飞，最便宜的那班。2026年7月1日周三去，3日周五回。三天里哪天都别在8点前安排事情，赶飞机也一样。三星级里住客评分最高的酒店，一间，两晚都住那。推荐的历史文化景点都转转，百味湘菜馆吃一顿。
  - trip:
      { origin: [Fuzhou, 福州], destination: [Guangzhou, 广州], departDate: 2026-03-04, days: 3, people: 2, rooms: 1 }
    constraints:
      train_seat_status: { direction: both }
      hotel_highest_rated: {}
      restaurant_highest_rated: { attraction_name: [Xinghe Adventure Park, 星河欢乐世界] }
      attraction_must_visit_named:
        { attraction_names: [[Shuangqiao Museum of Ceramics, 双桥陶瓷博物馆], [Cuiping Wetland Park, 翠屏湿地公园]] }
      visit_on_day: { attraction_name: [Tingquan Sculpture Garden, 听泉雕塑园], day: 3 }
      budget_constraint: { max_budget: 4700 }
    en:
      - "Two sisters, one room, Fuzhou to Guangzhou by rail in both directions (on trains with tickets left), Wednesday 4 March to Friday 6 March 2026. We want the best hotel in Guangzhou by rating for our two nights, and the best restaurant by rating near Xinghe Adventure Park for one meal. Shuangqiao Museum of Ceramics and Cuiping Wetland Park can go anywhere; Tingquan Sculpture Garden is for the day we go home. Budget: 4.7k."
    zh:
      - 姐俩住一间，2026年3月4日周三福州去广州，6日周五回，来回都坐火车，要有余票的。两晚都住广州评分最高的酒店，星河欢乐世界附近评分最高的餐厅吃一顿。双桥陶瓷博物馆和翠屏湿地公园随便哪天，听泉雕塑园留到走的那天。预算4700。
  - trip:
      { origin: [Harbin, 哈尔滨], destination: [Xiamen, 厦门], departDate: 2026-08-16, days: 3, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_price_range: { min_price: 180, max_price: 200 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Zhaohui Forest Park, 朝晖森林公园], required_tag: [Private Room, 有包间] }
      attraction_type_highest_rated: { attraction_type: [Natural Scenery, 自然风光] }
      daily_travel_cap: { max_minutes: 70 }
    en:
      - "I'm proposing! So: the two of us, Harbin to Xiamen, Sunday August 16 to Tuesday August 18, 2026, in economy both ways because the ring wasn't cheap. For the same reason our room should be ¥180-200 a night, same place both nights. I need a restaurant near Zhaohui Forest Park where we can dine behind closed doors in a private room, and I want to pop the question at the top-rated Natural Scenery attraction. She hates traffic, so an hour and ten minutes a day is all the city travel we can take."
    zh:
      - 我要求婚啦！我和女朋友2026年8月16日周日哈尔滨飞厦门，18日飞回，戒指太贵，来回经济舱就好。一间房每晚180到200，两晚一家。朝晖森林公园附近订个带包间的餐厅，求婚地点就选自然风光类评分最高的景点。她最烦堵车，每天市内交通最多一小时十分钟。
  - trip: { origin: [Chengdu, 成都], destination: [Enshi, 恩施], departDate: 2026-08-09, days: 4, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_closest_to_attraction: { attraction_name: [Qingyuan Square, 清远广场] }
      attraction_all_free_attractions: {}
      visit_before: { first: [Cuiping Wetland Park, 翠屏湿地公园], second: [Jingyun Forest Park, 景云森林公园] }
    en:
      - "Me plus one, sharing a room, from Chengdu to Enshi on Sunday, 9 August 2026 and back on Wednesday, 12 August. Economy seats on the plane each way. We'd like a hotel that was redecorated in or after 2025, and only the one hotel. Sights: anything recommended that's free, all of it; also Jingyun Forest Park, with Cuiping Wetland Park at some earlier point. Food: the nearest restaurant to Qingyuan Square by road, once."
    zh:
      - 我带一个朋友，俩人一间，2026年8月9日周日成都去恩施，12日周三回，飞机来回经济舱。酒店2025年及之后翻新的，只住一家。推荐景点里免费的全要；景云森林公园也去，在那之前先去翠屏湿地公园。清远广场按路程最近的餐厅吃一次。
  - trip: { origin: [Changsha, 长沙], destination: [Enshi, 恩施], departDate: 2026-03-07, days: 4, people: 2, rooms: 1 }
    constraints:
      train_seat_class: { seat_class: [Business Seat, 商务座], direction: both }
      hotel_price_range: { min_price: 330, max_price: 340 }
      restaurant_highest_rated: { attraction_name: [Jinlin Academy, 锦麟书院] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      daily_travel_cap: { max_minutes: 70 }
      budget_constraint: { max_budget: 5000 }
    en:
      - My father has a bad back, so the two of us will take business seats on the train, Changsha to Enshi on Saturday, March 7, 2026 and home on Tuesday, March 10, and he can manage 70 minutes of local transport a day at the outside. One room with a nightly price of 330 to 340 yuan, no hotel hopping. He'd like every recommended Historical and Cultural attraction and the best-reviewed restaurant near Jinlin Academy. Five thousand has to cover it.
    zh:
      - 父亲腰不好，我们爷俩火车来回都坐商务座，2026年3月7日周六长沙去恩施，10日回。每天市内坐车走路加起来70分钟到头了。一间房，330到340一晚，不来回换。推荐的历史文化景点他都想看，锦麟书院附近评分最高的餐厅吃一顿。五千块得够。
  - trip:
      { origin: [Nanjing, 南京], destination: [Chengdu, 成都], departDate: 2026-06-01, days: 4, people: 1, rooms: 1 }
    constraints:
      flight_departure_time_range: { start_hour: 11, end_hour: 15, direction: outbound }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ruiyun Lake Scenic Area, 瑞云湖景区] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      trip_cheapest_together: {}
    en:
      - Travelling by myself from Nanjing to Chengdu on Monday 1 June 2026, back on Thursday 4 June, one room in one hotel. I have a meeting first thing, so the outbound flight has to leave after that, from 11 am through 3 pm. Pick travel and lodging together for the lowest overall outlay (fares, nights, and taxis straight to and from the hotel). I'd like the highest-rated Historical and Cultural attraction and the cheapest meal going near Ruiyun Lake Scenic Area.
    zh:
      - 2026年6月1日周一上午开完会，我自己从南京飞成都，航班11点至15点起飞，4日回。单间，一家住到底。票、房、酒店往返打车三项捆一起取最低。历史文化类评分最高的景点去一个，瑞云湖景区附近最便宜的馆子吃一顿。
  - trip: { origin: [Nanning, 南宁], destination: [Jinan, 济南], departDate: 2026-09-17, days: 5, people: 3, rooms: 2 }
    constraints:
      flight_departure_time_range: { start_hour: 9, end_hour: 12, direction: outbound }
      hotel_brand_highest_rated: { brand: [Hilton, 希尔顿] }
      restaurant_highest_rated: { attraction_name: [Liuyun Wetland Park, 流云湿地公园] }
      attraction_must_visit_named:
        {
          attraction_names:
            [[Songyin Pagoda, 松隐塔], [Liuyun Wetland Park, 流云湿地公园], [Zhaohui Sculpture Garden, 朝晖雕塑园]],
        }
      visit_on_day: { attraction_name: [Yingyue Wetland Park, 映月湿地公园], day: 3 }
    en:
      - Three of us, two rooms. Nanning to Jinan, Thursday September 17, 2026, taking off between 9 and noon; return Monday September 21. We'll be at the highest-rated Hilton from check-in to check-out. Saturday is Yingyue Wetland Park. On other days, or the same one, Songyin Pagoda, Zhaohui Sculpture Garden and Liuyun Wetland Park, and at that last one we'd like to eat at the best-rated restaurant nearby.
    zh:
      - 三个人两间房，2026年9月17日周四南宁飞济南，9点到12点起飞，21日周一回。从入住到退房都在评分最高的那家希尔顿。周六去映月湿地公园。松隐塔、朝晖雕塑园、流云湿地公园也得去，流云湿地公园附近评分最高的餐厅吃一顿。
  - trip:
      { origin: [Beijing, 北京], destination: [Quanzhou, 泉州], departDate: 2026-03-12, days: 5, people: 3, rooms: 2 }
    constraints:
      flight_cheapest_airline_direct: { airline: [Hainan Airlines, 海南航空], direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Bailu Art Museum, 白鹭美术馆], required_tag: [Waiting Area, 有等位区] }
      attraction_all_free_attractions: {}
      nothing_before: { time: 08:00 }
      budget_constraint: { max_budget: 9200 }
    en:
      - Kindly prepare an itinerary for three travellers (two rooms) from Beijing to Quanzhou, 12 to 16 March 2026, commencing on the Thursday. The inbound flight shall be the lowest-priced direct service of Hainan Airlines. Accommodation shall be at a single hotel renovated not before 2025. No day's programme, inclusive of travel, shall commence prior to 08:00. All recommended attractions offering free admission shall be included, as shall one meal near Bailu Art Museum at a restaurant equipped with a waiting area. Total costs shall not surpass ¥9,200.
    zh:
      - 烦请安排三人（两间）北京至泉州行程，2026年3月12日（周四）至16日。返程乘海航直飞中票价最低者。住宿须为2025年以后（含当年）装修，且不更换。每日行程（含往返）不得先于8:00开始。推荐景点中免费开放者悉数列入，并于白鹭美术馆附近设有等位区之餐厅用餐一次。费用总额以9200元为上限。
  - trip:
      { origin: [Harbin, 哈尔滨], destination: [Shanghai, 上海], departDate: 2026-09-07, days: 5, people: 4, rooms: 2 }
    constraints:
      flight_arrival_time_range: { start_hour: 13, end_hour: 17, direction: outbound }
      hotel_highest_rated: {}
      restaurant_must_eat_named: { restaurant_name: [Fuman Sushi, 福满寿司] }
      attraction_all_of_type: { attraction_type: [Natural Scenery, 自然风光] }
      visit_before: { first: [Bailu Temple, 白鹭寺], second: [Heming Museum of Ceramics, 鹤鸣陶瓷博物馆] }
    en:
      - Two couples from Harbin, off to Shanghai on Monday, Sept 7, 2026 until Friday, Sept 11. Get us there by air, arriving early-to-late afternoon, 1 to 5. Each couple gets a room, at the hotel with the highest rating in all of Shanghai, for the whole four nights. We want all the recommended Natural Scenery, a meal at Fuman Sushi, and Bailu Temple followed at some point by Heming Museum of Ceramics.
  - trip:
      { origin: [Guilin, 桂林], destination: [Chongqing, 重庆], departDate: 2026-09-08, days: 6, people: 3, rooms: 2 }
    constraints:
      train_earliest_departure_direct: { direction: outbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_tag_nearby:
        { attraction_name: [Cuiping Hot Springs, 翠屏温泉], required_tag: [Online Queue, 线上取号排队] }
      attraction_top_rated_must_visit: {}
      daily_travel_cap: { max_minutes: 80 }
      budget_constraint: { max_budget: 8200 }
    en:
      - "Hi, planning for me and my two daughters: Guilin to Chongqing on Tuesday 8 September 2026, on the day's earliest through train, and back on Sunday 13 September. Two rooms at one hotel, 2025 renovation or newer. We'd like the recommended attractions with the three highest ratings, and a meal near Cuiping Hot Springs somewhere you can queue through an app. Hills are tiring, so limit getting around to 80 minutes daily. And limit the cost to ¥8,200."
    zh:
      - 我带俩闺女，2026年9月8日周二桂林去重庆，坐当天最早的直达火车，13日周日回。两间房不换酒店，装修年份2025或更近。推荐景点挑评分最高的三个，翠屏温泉附近找家能用小程序排队的餐厅。山城爬坡累，每天市内交通以80分钟为限，总花费以8200为限。
  - trip:
      { origin: [Lanzhou, 兰州], destination: [Nanjing, 南京], departDate: 2026-09-11, days: 6, people: 2, rooms: 1 }
    constraints:
      flight_departure_time_range: { start_hour: 8, end_hour: 12, direction: inbound }
      hotel_price_range: { min_price: 390, max_price: 420 }
      restaurant_must_eat_named: { restaurant_name: [Linli Dim Sum House, 邻里茶楼] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      category_spending_cap: { category: transportation, max_amount: 6200 }
    en:
      - Lanzhou to Nanjing for my roommate and me, Friday 11 to Wednesday 16 September 2026. On the last day we'd like a morning flight, departing 8:00 at the earliest and 12:00 at the latest. One room, ¥390–420/night, one hotel. Best-rated Historical and Cultural sight; a meal at Linli Dim Sum House. Planes, trains and taxis together can't be more than ¥6,200.
    zh:
      - 我和室友2026年9月11日周五兰州去南京，16日周三回，回去的航班最早8点、最晚12点起飞。一间房，390-420/晚，一家酒店。历史文化评分最高的景点，邻里茶楼吃一顿。机票车票打车这些加起来不超过6200。
  - trip: { origin: [Enshi, 恩施], destination: [Xiamen, 厦门], departDate: 2026-05-22, days: 6, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Business Class, 公务舱], direction: both }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ningcui Hot Springs, 凝翠温泉] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
    en:
      - "We're an odd pair: we insist on business class flights both ways and then pinch pennies on everything else. Enshi to Xiamen, Friday May 22 to Wednesday May 27, 2026, both in one room, one hotel. Given the cabin, choose the flights and hotel that cost the least in combination, direct airport taxis included. We'll see all the free recommended sights and eat at the cheapest place near Ningcui Hot Springs."
  - trip:
      { origin: [Nanchang, 南昌], destination: [Xiamen, 厦门], departDate: 2026-11-20, days: 7, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 12, end_hour: 16, direction: outbound }
      restaurant_specific_tag_nearby:
        { attraction_name: [Yingyue Art Museum, 映月美术馆], required_tag: [Waiting Area, 有等位区] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
    zh:
      - 独自去厦门住一周，2026年11月20日周五从南昌飞，中午12点到下午4点落地，26日回。一间房不换。往返票加房费加酒店接驳打车，总和最小的方案。推荐的免费景点都逛，映月美术馆附近吃一顿，排队时得有地方坐着等。
  - trip: { origin: [Kunming, 昆明], destination: [Guilin, 桂林], departDate: 2026-08-24, days: 7, people: 2, rooms: 1 }
    constraints:
      flight_cheapest_direct: { direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_closest_to_attraction: { attraction_name: [Songyin Pavilion, 松隐阁] }
      attraction_top_rated_must_visit: {}
      category_spending_cap: { category: transportation, max_amount: 1840 }
    en:
      - My wife and I have a week off, Monday 24 to Sunday 30 August 2026, and want to spend it in Guilin. We live in Kunming. Homeward, the cheapest nonstop flight. We'd like one room for the full week, in a hotel renovated in 2025 or after. Please include the top three recommended attractions by rating and the restaurant closest to Songyin Pavilion by road. Transport of every kind should total ¥1,840 at the most.
  - trip:
      { origin: [Hangzhou, 杭州], destination: [Quanzhou, 泉州], departDate: 2026-03-10, days: 7, people: 1, rooms: 1 }
    constraints:
      flight_shortest_duration_direct: { direction: outbound }
      hotel_star_service_required: { hotel_star: 3, required_service: [Robot Service, 机器人送餐服务] }
      restaurant_must_eat_named: { restaurant_name: [Juxiang Barbecue, 聚香烧烤] }
      attraction_must_visit_named:
        { attraction_names: [[Liuyun Observation Tower, 流云观光塔], [Wenlan Observation Tower, 文澜观光塔]] }
      visit_on_day: { attraction_name: [Heming Ocean World, 鹤鸣海洋世界], day: 5 }
      budget_constraint: { max_budget: 4100 }
    en:
      - I'm a gadget fan travelling alone, so I'd love a room in a 3-star where robots bring the room service, for my whole stay. Hangzhou to Quanzhou, Tuesday March 10 to Monday March 16, 2026, going out on the direct flight with the least flying time. I want to go up both Liuyun Observation Tower and Wenlan Observation Tower, visit Heming Ocean World on day five, and eat at Juxiang Barbecue. ¥4,100 max.
  - trip: { origin: [Xiamen, 厦门], destination: [Zhuhai, 珠海], departDate: 2026-05-26, days: 2, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_cheapest_brand: { brand: [Ji Hotel, 全季] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Ziyun Adventure Park, 紫云欢乐世界] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
      visit_before: { first: [Tonghua Academy, 桐华书院], second: [Wenlan Square, 文澜广场] }
      budget_constraint: { max_budget: 3500 }
    en:
      - Hello! My boyfriend and I fancy a night in Zhuhai. We'd head over from Xiamen on Tuesday, May 26, 2026, and take the direct train that gets us back latest on Wednesday the 27th. A room at the lowest-priced Ji Hotel is all we need. We'd like to see Tonghua Academy and move on to Wenlan Square at some later point, and to catch the highest-rated Art Exhibition. Near Ziyun Adventure Park, just find us the cheapest place to eat. We'd rather not part with more than 3,500 yuan in all.
    zh:
      - 跟男朋友去珠海住一晚，2026年5月26日周二厦门出发，27号坐到得最晚的直达火车回来。全季最便宜的那家开一间。逛过桐华书院以后再去文澜广场，艺术展览类看评分最高的。紫云欢乐世界附近最便宜的店对付一顿。两人总共花销三千五以内。
  - trip:
      {
        origin: [Shijiazhuang, 石家庄],
        destination: [Xiamen, 厦门],
        departDate: 2026-06-24,
        days: 2,
        people: 3,
        rooms: 2,
      }
    constraints:
      flight_departure_time_range: { start_hour: 20, end_hour: 23, direction: inbound }
      restaurant_closest_to_attraction: { attraction_name: [Qinglan Teahouse Theater, 青岚茶馆剧场] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      trip_cheapest_together: {}
    en:
      - There'll be three of us in two rooms, Shijiazhuang to Xiamen, on Wednesday 24 June 2026. We'll fly back late on the 25th, with take-off no earlier than 8 pm and no later than 11 pm. Whatever combination of fares, hotel and straight-there-and-back taxi is cheapest is the one we want. Every recommended Historical and Cultural attraction should be on the plan, as well as a meal at the restaurant closest by road to Qinglan Teahouse Theater.
    zh:
      - 三人两间，2026年6月24日周三石家庄去厦门，25日晚上飞回来，八点到十一点之间起飞。票价、房费和酒店来回打车合计最省的组合就行。推荐的历史文化景点每个都去，青岚茶馆剧场路程最近的餐厅吃一顿。
  - trip:
      { origin: [Changchun, 长春], destination: [Quanzhou, 泉州], departDate: 2026-04-28, days: 2, people: 1, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Business Class, 公务舱], direction: both }
      hotel_price_range: { min_price: 490, max_price: 520 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Shuangqiao Lake Scenic Area, 双桥湖景区], cuisine_type: [Seafood, 海鲜] }
      attraction_must_visit_named:
        { attraction_names: [[Tingquan Teahouse Theater, 听泉茶馆剧场], [Jinsha Temple, 金沙寺]] }
      category_spending_cap: { category: transportation, max_amount: 5600 }
    en:
      - I need a business trip booked for myself, Changchun to Quanzhou, on Tuesday, April 28, 2026, returning the next day, business class on both flights. One room at ¥490 to ¥520. In my free time I'd like to see Tingquan Teahouse Theater and Jinsha Temple and have seafood near Shuangqiao Lake Scenic Area. Our travel policy won't reimburse transportation beyond ¥5,600, so stay within it.
    zh:
      - 本人2026年4月28日周二从长春到泉州出差，翌日返回，一个人，往返公务舱。一间房，490到520元。空档去听泉茶馆剧场和金沙寺，双桥湖景区附近吃顿海鲜。交通费报销额度5600元，不能超。
  - trip:
      { origin: [Hefei, 合肥], destination: [Changchun, 长春], departDate: 2026-08-08, days: 3, people: 1, rooms: 1 }
    constraints:
      restaurant_highest_rated: { attraction_name: [Chongwen Square, 崇文广场] }
      attraction_must_visit_named: { attraction_names: [[Chongwen Square, 崇文广场], [Qingyuan Pavilion, 清远阁]] }
      trip_cheapest_together: {}
      budget_constraint: { max_budget: 2130 }
    en:
      - "Just me this time: Hefei to Changchun from Saturday 8 August to Monday 10 August 2026, on ¥2,130 or less. I need a room, in the same hotel for both nights, and I'd like transport and hotel chosen so their total with the direct taxi rides is as low as can be. Chongwen Square and Qingyuan Pavilion are what I'm going for, and while at the square I'll try the highest-rated restaurant near Chongwen Square."
  - trip:
      { origin: [Hefei, 合肥], destination: [Changchun, 长春], departDate: 2026-07-18, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_direct: { direction: inbound }
      hotel_star_service_required: { hotel_star: 4, required_service: [TV Casting, 电视可投屏] }
      restaurant_closest_to_attraction: { attraction_name: [Xinghe Old Street, 星河老街] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      daily_travel_cap: { max_minutes: 110 }
    en:
      - Could you plan a solo trip from Hefei to Changchun? I leave on Saturday, July 18, 2026 and want the cheapest direct flight back on Monday, July 20. I'd like one room for both nights in a 4-star hotel with screen casting. I'm an art teacher, so please include all the recommended Art Exhibition attractions, while keeping my daily travel around town to 110 minutes or fewer. I'd also like to eat at the restaurant nearest Xinghe Old Street.
    zh:
      - 麻烦规划下，我一个人2026年7月18日周六合肥去长春，20日坐最便宜的直飞回来。四星级可投屏的酒店，一间，两晚都住这家。我是美术老师，推荐的艺术展览都想看，但每天市内交通别多过110分钟。星河老街附近路程最近的餐厅吃一顿。
  - trip:
      { origin: [Enshi, 恩施], destination: [Chongqing, 重庆], departDate: 2026-07-10, days: 3, people: 4, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: outbound }
      hotel_price_range: { min_price: 1000, max_price: 1250 }
      restaurant_specific_cuisine_nearby: { attraction_name: [Bailu Pavilion, 白鹭阁], cuisine_type: [Hot Pot, 火锅] }
      attraction_all_free_attractions: {}
      visit_on_day: { attraction_name: [Longyin Sculpture Garden, 龙吟雕塑园], day: 2 }
    en:
      - Four of us are going from Enshi to Chongqing for the weekend, Friday July 10 to Sunday July 12, 2026. We'll rough it on the cheapest direct train there and then live it up in two rooms costing between 1,000 and 1,250 a night each, in one hotel. Longyin Sculpture Garden is for the middle day. We want all the recommended free attractions and, obviously, hot pot, near Bailu Pavilion.
    zh:
      - 我们四个周末去重庆，2026年7月10日周五恩施出发，12日回。去程最便宜的直达火车，住好点，每间一千到一千二百五，两间，同一家。中间那天去龙吟雕塑园。推荐的免费景点都去，白鹭阁附近必须吃顿火锅。
  - trip: { origin: [Hefei, 合肥], destination: [Beijing, 北京], departDate: 2026-09-09, days: 4, people: 3, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: inbound }
      hotel_cheapest_brand: { brand: [Home Inn, 如家] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Tonghua Square, 桐华广场] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Ruiyun Forest Park, 瑞云森林公园], required_tag: [Birthday Package, 生日套餐服务] }
      category_spending_cap: { category: attractions, max_amount: 260 }
    en:
      - It's Grandpa's 80th, and my sister and I are bringing him to Beijing from Hefei, Wednesday 9 to Saturday 12 September 2026. Two rooms at the cheapest Home Inn, for all three nights; the cheapest direct train home. The birthday meal should be near Ruiyun Forest Park at a restaurant with a birthday package, and another meal at the cheapest restaurant by Tonghua Square. Keep sightseeing tickets to ¥260 in total.
    zh:
      - 爷爷八十大寿，我和姐姐陪他去北京，共三人，2026年9月9日周三合肥出发，12日坐最便宜的直达火车回。如家最便宜的那家，两间，住三晚不换。寿宴放在瑞云森林公园附近有生日套餐的餐厅，桐华广场附近最便宜的店再吃一顿。门票总共控制在260。
  - trip: { origin: [Tianjin, 天津], destination: [Enshi, 恩施], departDate: 2026-09-06, days: 4, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Boeing, 波音], direction: outbound }
      hotel_star_highest_rated: { hotel_star: 4 }
      restaurant_highest_rated: { attraction_name: [Ruiyun Contemporary Art Center, 瑞云当代艺术中心] }
      attraction_type_highest_rated: { attraction_type: [Theme Park, 主题乐园] }
      daily_travel_cap: { max_minutes: 70 }
    en:
      - "One adult, one room. Tianjin to Enshi on Sunday 6 September 2026 by the cheapest direct Boeing flight; return Wednesday 9 September. Best-rated four-star, no changes. Best-rated theme park. Best-rated restaurant near Ruiyun Contemporary Art Center. In-city travel: 70 min/day max."
    zh:
      - 1人1间。2026/9/6周日天津→恩施，波音直飞最低价；9/9回。四星评分最高，不换。主题乐园评分最高的。瑞云当代艺术中心附近评分最高的餐厅。市内交通70分钟/天封顶。
  - trip: { origin: [Zhuhai, 珠海], destination: [Nanjing, 南京], departDate: 2026-09-14, days: 4, people: 2, rooms: 1 }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: outbound }
      hotel_star_service_required: { hotel_star: 3, required_service: [Free Parking, 免费停车] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Tonghua Wetland Park, 桐华湿地公园], required_tag: [Private Room, 有包间] }
      attraction_must_visit_named:
        {
          attraction_names:
            [[Yunxi Rare Book Library, 云溪古籍馆], [Chengbi Folk Museum, 澄碧民俗博物馆], [Ningcui Academy, 凝翠书院]],
        }
      nothing_before: { time: 10:00 }
      budget_constraint: { max_budget: 4000 }
    en:
      - My wife and I are going from Zhuhai to Nanjing on Monday, September 14, 2026, on the cheapest direct high-speed train, and returning on Thursday the 17th. Friends will be driving over to see us, so our three-star hotel needs free parking (one room, the same hotel throughout), and we'd like a private room at a restaurant near Tonghua Wetland Park. We want to visit Yunxi Rare Book Library, Chengbi Folk Museum and Ningcui Academy. Please leave every morning free until ten, travel days too. We can spend up to ¥4,000.
    zh:
      - 我和老婆2026年9月14日周一从珠海坐最便宜的直达高铁去南京，17日周四返程。三星酒店，停车得免费，一间房住同一家。桐华湿地公园附近订个包间吃饭。云溪古籍馆、澄碧民俗博物馆、凝翠书院都要去。每天十点前什么都别排，来回那天也是。最多花四千。
  - trip:
      { origin: [Shanghai, 上海], destination: [Hangzhou, 杭州], departDate: 2026-11-13, days: 5, people: 1, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_price_range: { min_price: 370, max_price: 410 }
      restaurant_must_eat_named: { restaurant_name: [Yipin Hunan Bistro, 一品湘味小馆] }
      attraction_top_rated_must_visit: {}
      daily_travel_cap: { max_minutes: 120 }
    en:
      - I'm escaping Shanghai for Hangzhou by myself, Friday 13 to Tuesday 17 November 2026, and I'd like to put off coming back as long as I can, so give me the direct train with the last arrival. One room in one hotel, ¥370–410 per night. I'd like the three highest-rated recommended attractions, a meal at Yipin Hunan Bistro, and no more than a couple of hours, 120 minutes, of getting around each day.
    zh:
      - 一个人从上海逃去杭州，2026年11月13日周五到17日周二，回程坐最晚到上海的直达火车。一家酒店一间房，370到410。推荐景点评分最高的三个，一品湘味小馆吃一顿，每天市内交通两小时以内。
  - trip:
      { origin: [Suzhou, 苏州], destination: [Quanzhou, 泉州], departDate: 2026-03-28, days: 5, people: 3, rooms: 2 }
    constraints:
      train_seat_class: { seat_class: [First Class Seat, 一等座], direction: both }
      hotel_star_service_required: { hotel_star: 5, required_service: [SPA Service, SPA服务] }
      restaurant_highest_rated: { attraction_name: [Shuangqiao Lake Scenic Area, 双桥湖景区] }
      attraction_all_free_attractions: {}
      visit_before: { first: [Guanlan Pavilion, 观澜阁], second: [Tonghua Contemporary Art Center, 桐华当代艺术中心] }
    en:
      - I'm treating my parents to Quanzhou, so three of us will go from Suzhou on Saturday, March 28, 2026 and come back on Wednesday, April 1, in first-class train seats each way. Two rooms in a five-star with a spa, where we'll stay all four nights. We'd like the top-rated restaurant near Shuangqiao Lake Scenic Area, all the free recommended attractions, and Guanlan Pavilion prior to Tonghua Contemporary Art Center.
    zh:
      - 请爸妈去泉州玩，连我三个人，2026年3月28日周六苏州出发，4月1日回，高铁也好动车也好，来回火车都要一等座。五星带SPA的酒店两间，不换。双桥湖景区附近评分最高的餐厅吃一顿，推荐的免费景点都去，观澜阁排在桐华当代艺术中心前面。
  - trip: { origin: [Xi'an, 西安], destination: [Hangzhou, 杭州], departDate: 2026-10-22, days: 6, people: 4, rooms: 2 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: inbound }
      hotel_newest_decoration: { year_threshold: 2024 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jingyun Lake Scenic Area, 景云湖景区], cuisine_type: [Hot Pot, 火锅] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_on_day: { attraction_name: [Yunxi Observation Tower, 云溪观光塔], day: 3 }
    en:
      - Four friends, two rooms, Xi'an to Hangzhou, leaving Thursday 22 October 2026. On Tuesday the 27th we'll fly back on the cheapest nonstop Airbus. Any hotel renovated in 2024 or later is fine provided we don't have to move. Yunxi Observation Tower on day 3, please, plus the top-rated Historical and Cultural site and hot pot near Jingyun Lake Scenic Area.
    zh:
      - 四个好朋友两间房，2026年10月22日周四西安去杭州，27日飞回来，选空客直飞里最便宜的。酒店2024年及以后装修就行，别搬来搬去。第3天去云溪观光塔，历史文化类去评分最高的，景云湖景区附近吃火锅。
  - trip:
      { origin: [Lanzhou, 兰州], destination: [Taiyuan, 太原], departDate: 2026-08-17, days: 6, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_cheapest_star: { hotel_star: 2 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Longyin Sculpture Garden, 龙吟雕塑园] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
      visit_before: { first: [Wenlan Wetland Park, 文澜湿地公园], second: [Wanhe Adventure Park, 万和欢乐世界] }
      budget_constraint: { max_budget: 6600 }
    en:
      - "We're three teachers on a shoestring: ¥6,600 at most for Lanzhou to Taiyuan, Monday August 17 to Saturday August 22, 2026. Earliest direct flight out. Two rooms in the cheapest 2-star, the whole time. All the recommended Historical and Cultural attractions. Wanhe Adventure Park as a reward after Wenlan Wetland Park. The cheapest restaurant near Longyin Sculpture Garden for one meal."
    zh:
      - 三位老师穷游，兰州到太原，2026年8月17日周一至22日，总共不超6600。最早的直飞过去。二星最便宜的两间，一直住。推荐的历史文化景点全看。文澜湿地公园之后去万和欢乐世界。龙吟雕塑园附近最便宜的餐厅吃一顿。
  - trip:
      { origin: [Chengdu, 成都], destination: [Urumqi, 乌鲁木齐], departDate: 2026-05-13, days: 7, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Boeing, 波音], direction: outbound }
      hotel_newest_decoration: { year_threshold: 2022 }
      restaurant_closest_to_attraction: { attraction_name: [Qingyuan Botanical Garden, 清远植物园] }
      attraction_type_highest_rated: { attraction_type: [Natural Scenery, 自然风光] }
      visit_before: { first: [Longyin Temple, 龙吟寺], second: [Zhaohui Adventure Park, 朝晖欢乐世界] }
    en:
      - A week alone in Urumqi, from Chengdu, Wednesday 13 May to Tuesday 19 May 2026. Going, I'd like the cheapest direct flight on a Boeing. A room in one hotel, renovated from 2022 on. I want the best-rated Natural Scenery attraction, Longyin Temple before Zhaohui Adventure Park, and one meal at the closest restaurant to Qingyuan Botanical Garden.
  - trip:
      { origin: [Shaoxing, 绍兴], destination: [Shenyang, 沈阳], departDate: 2026-03-08, days: 7, people: 3, rooms: 2 }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: outbound }
      hotel_highest_rated: {}
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Shuangqiao Sculpture Garden, 双桥雕塑园], cuisine_type: [Sichuan Cuisine, 川菜] }
      attraction_must_visit_named:
        { attraction_names: [[Ziyun Lake Scenic Area, 紫云湖景区], [Wenlan Old Street, 文澜老街]] }
      daily_travel_cap: { max_minutes: 80 }
      budget_constraint: { max_budget: 11200 }
    zh:
      - 妇女节和两位闺蜜去沈阳，2026年3月8日周日绍兴出发，坐最便宜的直达高铁，14日回。全城评分最高的酒店两间，六晚不换。紫云湖景区、文澜老街必去，双桥雕塑园附近吃川菜。每天市内交通80分钟以下（含），总预算11200。
