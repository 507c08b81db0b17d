# Rewordings of other tasks, written and labelled by a model that never saw the rules. Whoever tunes the rules on these must write new ones.

travel:
  - trip:
      { origin: [Nanchang, 南昌], destination: [Zhengzhou, 郑州], departDate: 2026-10-26, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Boeing, 波音], direction: inbound }
      hotel_price_range: { min_price: 440, max_price: 470 }
      restaurant_must_eat_named: { restaurant_name: [Sanhe Braised Noodle House, 三合烩面馆] }
      attraction_all_free_attractions: {}
    en:
      - Hello! My two sisters, my mum and I (so four people, two rooms) are going from Nanchang to Zhengzhou on Monday 26 October 2026, and we're back the very next day. Mum loves a bargain, so every one of the recommended attractions that doesn't charge admission has to be in there. She has also been talking for weeks about Sanhe Braised Noodle House, so we need a meal there. The hotel should run somewhere between ¥440 and ¥470 a night for each room. For getting home, look at the direct flights on Boeing aircraft and give us whichever is cheapest. Could you lay it out by day with the costs?
      - need a quick plan pls. nanchang -> zhengzhou, out Mon Oct 26 2026, home Oct 27. 4 adults, 2 rooms, 440-470 yuan per room per night. flight back has to be the cheapest nonstop that's on a Boeing. we want to do all the free recommended sights and eat once at Sanhe Braised Noodle House. thx
    zh:
      - 你好呀，我们宿舍四个人打算2026年10月26日星期一从南昌去郑州，第二天就回。学生党嘛，推荐景点里凡是不要门票的，一个都别落下。三合烩面馆种草很久了，必须去吃一顿。酒店开两间，单间一晚的价格在440到470元之间。回程坐飞机，在波音执飞的直飞航班里挑票价最低的。帮忙排一下行程，顺便算算花多少钱～
      - 烦请安排郑州两日行程。我方一行4人，需客房2间，定于2026年10月26日（星期一）自南昌启程，27日返回。返程请订波音机型直飞航班中价格最低者；住宿标准为每间每晚440至470元。在郑期间，须于三合烩面馆用餐一次，并游览全部免费的推荐景点。谢谢。
  - trip:
      {
        origin: [Shijiazhuang, 石家庄],
        destination: [Kunming, 昆明],
        departDate: 2026-07-19,
        days: 2,
        people: 1,
        rooms: 1,
      }
    constraints:
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Yunxi Lake Scenic Area, 云溪湖景区], cuisine_type: [Seafood, 海鲜] }
      attraction_must_visit_named:
        { attraction_names: [[Lingxiu Wetland Park, 灵秀湿地公园], [Ruiyun Art Museum, 瑞云美术馆]] }
      trip_cheapest_together: {}
    en:
      - "I've finally got a couple of days to myself, so I'm going solo from Shijiazhuang to Kunming on Sunday, July 19th, 2026 and returning Monday the 20th. One room, obviously. The two places I refuse to miss are Lingxiu Wetland Park and Ruiyun Art Museum, and I'd like one meal at a Seafood restaurant near Yunxi Lake Scenic Area. As for getting there and sleeping, treat it as one sum: tickets in both directions, plus the room, plus a taxi straight from the station or airport to the hotel and back again. Whichever workable combination makes that sum smallest is the one I want. Can you map out the days and tell me what it comes to?"
    zh:
      - 一个人出去散散心，石家庄到昆明，2026年7月19号周日走，20号回，订一间房。灵秀湿地公园、瑞云美术馆这两处我肯定要去，另外想在云溪湖景区附近找家海鲜馆子吃一顿。班次和酒店别分开挑，把来回的票钱、房费，还有车站或机场跟酒店之间往返直接打车的钱加到一块儿，符合条件的搭配里哪套最省就用哪套。行程你帮我排吧。
  - trip:
      { origin: [Chongqing, 重庆], destination: [Taiyuan, 太原], departDate: 2026-07-15, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_shortest_duration_direct: { direction: inbound }
      hotel_cheapest_brand: { brand: [Hilton, 希尔顿] }
      restaurant_closest_to_attraction: { attraction_name: [Cuiping Folk Museum, 翠屏民俗博物馆] }
      attraction_must_visit_named: { attraction_names: [[Tingquan Old Street, 听泉老街]] }
    en:
      - We're two couples from Chongqing making an overnight visit to Taiyuan, leaving Wednesday, July 15, 2026 and heading home on Thursday. That's four travellers and two rooms. My husband is loyal to Hilton, and I'm loyal to our bank account, so please book the least expensive Hilton there. None of us enjoys sitting on planes, so on the way home put us on the direct flight that takes the least time. Tingquan Old Street is a must, and one of our meals should be at the restaurant that's the shortest distance by road from Cuiping Folk Museum. A full itinerary would be lovely.
      - "Tingquan Old Street is the whole reason for this trip, so make sure it's in. Here's the rest: four people, two rooms, Chongqing to Taiyuan on Wed 15 July 2026, returning 16 July. Hotel: lowest-priced one under the Hilton brand. Return leg: quickest direct flight. Food: one meal at the closest restaurant to Cuiping Folk Museum, going by road distance. Send me the complete schedule when it's ready."
    zh:
      - 我们两对夫妻，一共四个人，想去太原转转。2026年7月15日周三从重庆过去，住一晚，16日回来，房间要两间。酒店就在希尔顿旗下挑价格最低的那家。回重庆的时候不想在天上耗着，要直飞里面飞行时间最短的一班。听泉老街是一定得逛的，还有，看看哪家餐厅到翠屏民俗博物馆的路程最近，我们在那儿吃一顿。麻烦按天排好，费用也列一下。
      - 听泉老街我惦记好久了，这回去太原说啥也得去！时间定的是2026年7月15号（礼拜三），重庆出发，隔天返程。四个人两间房，住最便宜的希尔顿就成。吃饭有一顿放在离翠屏民俗博物馆路程最近的那家店。哦对，返程机票要用时最短的直飞。剩下的你看着排。
  - trip:
      { origin: [Chengdu, 成都], destination: [Chongqing, 重庆], departDate: 2026-11-18, days: 3, people: 4, rooms: 2 }
    constraints:
      restaurant_specific_tag_nearby:
        { attraction_name: [Heming Teahouse Theater, 鹤鸣茶馆剧场], required_tag: [Private Room, 有包间] }
      attraction_all_free_attractions: {}
      trip_cheapest_together: {}
    en:
      - Hi there, I'm organising a little reunion for four old classmates, myself included. We'll go from Chengdu to Chongqing on Wednesday, November 18, 2026 and come back on the 20th, sharing two rooms and staying put in one hotel. We have a lot of catching up to do, so one meal needs to be at a restaurant near Heming Teahouse Theater that has a private room. For sightseeing, include all the recommended attractions that cost nothing to enter. When you pick the transport and hotel, add together the round-trip fares, the rooms for every night and the direct taxi ride between the station or airport and the hotel in each direction, then take the combination that fits and has the lowest total. Times and costs in the plan, please.
    zh:
      - 老同学聚会，连我在内四人，2026年11月18日周三从成都去重庆，20日回成都。要两间房，中途不换酒店。大家想坐下来好好聊聊，所以有一顿得订在鹤鸣茶馆剧场附近带包间的餐厅。景点方面，当地推荐的免费景点全都去。至于坐哪班、住哪家，请把往返票价、每晚的房费和车站或机场到酒店来回直接打车的费用合起来比，在满足要求的组合中取总价最低的。时间和花费都写清楚哈。
  - trip:
      { origin: [Qingdao, 青岛], destination: [Tianjin, 天津], departDate: 2026-11-16, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_arrival_time_range: { start_hour: 15, end_hour: 18, direction: outbound }
      hotel_star_service_required: { hotel_star: 3, required_service: [TV Casting, 电视可投屏] }
      restaurant_closest_to_attraction: { attraction_name: [Huaiyuan Rare Book Library, 怀远古籍馆] }
      attraction_must_visit_named:
        { attraction_names: [[Huaiyuan Rare Book Library, 怀远古籍馆], [Tingquan Print Workshop, 听泉版画工坊]] }
    en:
      - I'm a bit of a book and print nerd, and I'm treating myself to three days in Tianjin, on my own, from Monday, November 16, 2026 to November 18. I'll be flying out of Qingdao and want to touch down between 3 and 6 in the afternoon. Huaiyuan Rare Book Library and Tingquan Print Workshop both have to be on the plan, and I'd like one meal at the restaurant closest by road to that library. I need one room at a three-star hotel that offers TV casting, the same place for both nights. Could you draw that up for me?
      - |-
        Please prepare an itinerary for one traveller, Qingdao to Tianjin, departing Monday 16 November 2026 and returning Wednesday 18 November.

        The outbound journey must be a flight arriving between 3 p.m. and 6 p.m. One room is required, in a 3-star property with TV casting, with no change of hotel during the stay.

        Visits to Tingquan Print Workshop and Huaiyuan Rare Book Library are essential. One meal is to be taken at the nearest restaurant, by road, to Huaiyuan Rare Book Library.

        Kind regards
    zh:
      - 我自己一个人，2026年11月16日周一从青岛飞天津，18号回。去的那班飞机要在下午三点到六点之间落地。平时爱看旧书和版画，所以怀远古籍馆和听泉版画工坊都得去，再到按路程算离怀远古籍馆最近的餐厅吃顿饭。酒店要三星级、电视能投屏的，一间房，两晚都住那儿。请给我一份带时间和花费的行程。
      - |-
        帮我做个天津三日游攻略呗
        青岛出发，2026年11月16日（周一）去，11月18日回，1人1间
        住：3星酒店，电视可投屏，全程不换
        行：去程坐飞机，15点至18点之间到达
        玩：听泉版画工坊、怀远古籍馆必去
        吃：有一餐在距怀远古籍馆路程最近的餐厅
  - trip: { origin: [Shenyang, 沈阳], destination: [Sanya, 三亚], departDate: 2026-10-02, days: 3, people: 1, rooms: 1 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: inbound }
      hotel_cheapest_brand: { brand: [Hanting Hotel, 汉庭] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Yongning Garden, 永宁园], required_tag: [Private Room, 有包间] }
      attraction_top_rated_must_visit: {}
    en:
      - "Escaping Shenyang for some Sanya sunshine! It's only me, leaving Friday, Oct. 2, 2026 and back on Oct. 4. Book me one room at whichever Hanting Hotel is cheapest and keep me there the whole time. Of the city's recommended attractions I want to see the three with the best ratings. I like eating in peace, so find me a restaurant with a private room near Yongning Garden for one of my meals. And since I'm a plane geek, the flight home has to be an Airbus: direct, and the lowest fare among those. Let me see the timings and costs."
    zh:
      - 想去三亚晒晒太阳，就我自己。2026年10月2日周五从沈阳动身，4日往回走。返程我想坐空客的飞机，要直飞，这里头哪班最便宜订哪班。住汉庭，选最便宜的那家，一间房从头住到尾。推荐景点按评分排，前三名我都要去。还想在永宁园附近吃一顿，餐厅得有包间。帮我把每天的交通、吃住、景点和费用都整理出来吧。
  - trip:
      { origin: [Zhengzhou, 郑州], destination: [Jinan, 济南], departDate: 2026-06-10, days: 4, people: 4, rooms: 2 }
    constraints:
      train_seat_status: { direction: both }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Fengming Print Workshop, 凤鸣版画工坊] }
      attraction_all_free_attractions: {}
      daily_travel_cap: { max_minutes: 80 }
    en:
      - I'm taking my elderly parents and my aunt to Jinan, so there will be four of us in two rooms. We leave Zhengzhou on Wednesday, June 10, 2026 and return on June 13, by train in both directions. They tire easily, so the time we spend getting around town, all added up, can't exceed 80 minutes on any single day, and we'll stay in the same hotel throughout. Make that the cheapest Orange Hotel in the city. We'd like to see each of the recommended attractions that's free to get into, and have one meal at the place near Fengming Print Workshop where the per-person price is lowest. Thank you so much for your help.
      - Four days in Jinan, party of 4, 2 rooms. Train from Zhengzhou on Wednesday 10th June 2026, train home on the 13th. Stick us in the lowest-priced Orange Hotel for all three nights. Cover all the free attractions on the recommended list, but cap in-city travel at 80 minutes total per day. Also, of the restaurants near Fengming Print Workshop, we'll have a meal at the cheapest per head. That's it, go ahead.
    zh:
      - 带家里老人去济南，总共四口人，两间房。2026年6月10日星期三从郑州走，13日回，去和回都坐火车。老人经不起折腾，每天在市内路上花的时间，连走路在内，加起来不能超过80分钟；酒店也别换来换去，就一直住桔子旗下最便宜的那家。推荐景点中免费的全部安排上。另外在凤鸣版画工坊周边挑人均最低的餐厅吃一顿。麻烦按天列出来，并算一下费用。
      - 郑州去济南玩四天，2026年6月10号周三出发，6月13号返程，火车往返。我们4个人开2间，哪家桔子酒店最便宜就住哪家，三晚都在那儿。不花钱的推荐景点想全部打卡，凤鸣版画工坊附近人均消费最低的馆子也要去吃一回。注意一点：市内交通每天合计顶多80分钟，步行也算在里面。
  - trip: { origin: [Hefei, 合肥], destination: [Guiyang, 贵阳], departDate: 2026-10-23, days: 4, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_star_service_required: { hotel_star: 3, required_service: [Robot Service, 机器人送餐服务] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Tonghua Square, 桐华广场] }
      attraction_all_of_type: { attraction_type: [City Landmark, 城市地标] }
    en:
      - My partner and I are off to Guiyang from Hefei on Friday, October 23, 2026, coming home Monday, October 26. We're in no hurry to get back, so for the return choose the direct train that gets in last. We need one room for the whole stay in a single 3-star hotel, and it has to have robot service, because we find that hilarious. Please work in all of the recommended attractions classed as City Landmark, along with a meal at the least expensive restaurant near Tonghua Square. Could you plan out the transport, hotel, food and sights?
    zh:
      - 我和对象两个人准备2026年10月23日（周五）从合肥去贵阳，26日回来。不着急到家，所以回程选直达列车里到得最晚的那趟。一间房就够，想住有机器人送餐服务的三星级酒店，几晚都在同一家。推荐景点里属于城市地标的，我们想挨个儿走一遍。桐华广场周边哪家餐厅人均最低，就在哪家安排一顿。请把吃住行游都规划好。
  - trip: { origin: [Guilin, 桂林], destination: [Enshi, 恩施], departDate: 2026-10-29, days: 4, people: 2, rooms: 1 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_brand_highest_rated: { brand: [Hanting Hotel, 汉庭] }
      restaurant_closest_to_attraction: { attraction_name: [Jinlin Academy, 锦麟书院] }
      attraction_all_free_attractions: {}
      budget_constraint: { max_budget: 3400 }
    en:
      - "Money's a little tight, so I'll say it up front: ¥3,400 is the ceiling for this entire trip. It's for two people sharing one room, Guilin to Enshi, leaving on Thursday, October 29, 2026 and returning November 1. We'll fly Economy Class there and back. We'd like the Hanting Hotel with the best rating, and we'll stay there every night. Do include all the recommended attractions with free admission, and a meal at the restaurant nearest Jinlin Academy by road. Anything else is your call; just show the times and what things cost."
      - Hey, could you sort out Enshi for my best friend and me? We're flying from Guilin on Thursday 29 Oct 2026 and flying home Sunday 1 Nov, economy class both times. One room is fine, at the top-rated Hanting Hotel, no switching hotels partway. We want to eat once at whatever restaurant is closest to Jinlin Academy by road, and get round every recommended sight that's free. All in, we can't go over 3,400 yuan.
    zh:
      - 先说预算，整趟下来不能超过3400块。我们两个人，2026年10月29日周四从桂林飞恩施，11月1日飞回来，来回都是经济舱。要一间房，住汉庭里评分最高的那家，期间不换酒店。当地推荐的景点只要是免费的就都排上，再找按路程算离锦麟书院最近的餐厅吃一顿。请帮忙出个完整行程。
      - 跟闺蜜约好了去恩施啦！2026年10月29号星期四从桂林出发，11月1号回，往返都坐飞机经济舱。我俩住一间，全程就住评分最高的那家汉庭。想尝尝离锦麟书院路程最近的那家餐厅，免门票的推荐景点也要全部逛到。两个人所有花销加一起最多三千四，拜托帮我们安排一下～
  - trip: { origin: [Xiamen, 厦门], destination: [Wuhan, 武汉], departDate: 2026-10-26, days: 5, people: 3, rooms: 2 }
    constraints:
      train_cheapest_train_type: { train_type: [High-Speed Train, 高铁], direction: inbound }
      hotel_star_highest_rated: { hotel_star: 2 }
      restaurant_closest_to_attraction: { attraction_name: [Fengming Folk Museum, 凤鸣民俗博物馆] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
      visit_on_day: { attraction_name: [Jingyun Garden, 景云园], day: 5 }
      budget_constraint: { max_budget: 5600 }
    en:
      - Three of us are spending five days in Wuhan, travelling from Xiamen on Monday, October 26, 2026 and going back on October 30. We'll need two rooms at the best-rated two-star hotel, the same one all the way through. Save Jingyun Garden for the fifth day. At some point we also want the Art Exhibition attraction with the highest rating, and a meal at the restaurant that is nearest by road to Fengming Folk Museum. Coming home, we'll take a direct High-Speed Train, whichever is cheapest. Everything together needs to come to ¥5,600 or less. Please show times and costs.
      - I've been put in charge of the family trip and I'm hopeless at this, so help! Xiamen to Wuhan, Monday October 26 through Friday October 30, 2026, three people, two rooms. Dad says the total must not exceed 5,600 yuan, and that we're coming back on the cheapest direct high-speed train. Mom wants Jingyun Garden on day 5, plus the top-rated attraction in the Art Exhibition category. My only request is one meal at the closest restaurant to Fengming Folk Museum by road. We've all agreed on the highest-rated 2-star hotel, and on staying there every night.
    zh:
      - 一家三口去武汉，2026年10月26日周一从厦门出发，30日返回，订两间房。酒店在二星级里选评分最高的，每晚都住这家。景云园留到第五天去；艺术展览类的景点，去评分最高的那个。有一顿饭请放在离凤鸣民俗博物馆路程最近的餐厅。回厦门坐直达的高铁，挑最便宜的一趟。全部费用不要超过5600元，麻烦给个完整方案。
      - 总共就5600元预算，不能超，看看怎么安排：三个人两间房，厦门到武汉，2026年10月26号（周一）到10月30号，一共五天。返程要最便宜的直达高铁。住宿固定一家，要2星级酒店中评分第一的。评分最高的艺术展览类景点得去，第5天去景云园。另外按路程算哪家餐厅离凤鸣民俗博物馆最近，就去哪家吃一顿。
  - trip:
      { origin: [Nanning, 南宁], destination: [Zhengzhou, 郑州], departDate: 2026-03-15, days: 5, people: 3, rooms: 2 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_brand_highest_rated: { brand: [Ji Hotel, 全季] }
      restaurant_must_eat_named: { restaurant_name: [Changle Cantonese Restaurant, 常乐粤菜酒家] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
    en:
      - I teach history and am travelling with two colleagues, so it won't surprise you that we want to see every recommended attraction of the Historical and Cultural type in Zhengzhou. The three of us leave Nanning on Sunday, 15 March 2026 and return on 19 March, taking whichever direct train home has the latest arrival time. Kindly reserve two rooms at the Ji Hotel with the highest rating, for the entire stay. We should also like to have one meal at Changle Cantonese Restaurant. I look forward to seeing the itinerary.
    zh:
      - 我们三位退休教师都爱好历史，想去郑州看看，推荐景点中历史文化类的请全部列入。2026年3月15日星期日由南宁出发，3月19日返回，回程乘直达列车，选到达时间最晚的一班。住宿需两间房，选全季旗下评分最高的酒店，中间不再更换。另外，朋友介绍过常乐粤菜酒家，请安排在那里用一餐。其余由你做主，请注明时间和花费。
  - trip:
      { origin: [Lanzhou, 兰州], destination: [Zhengzhou, 郑州], departDate: 2026-07-18, days: 5, people: 2, rooms: 1 }
    constraints:
      train_seat_class: { seat_class: [Business Seat, 商务座], direction: both }
      hotel_price_range: { min_price: 450, max_price: 490 }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Guanlan Forest Park, 观澜森林公园] }
      attraction_type_highest_rated: { attraction_type: [Natural Scenery, 自然风光] }
    en:
      - It's our anniversary, so we're splashing out on Business Seat train tickets both ways between Lanzhou and Zhengzhou. We leave Lanzhou on Saturday, July 18, 2026 and head home July 22. The two of us need one room, priced from ¥450 to ¥490 a night, in the same hotel for the duration. Among the Natural Scenery attractions, take us to the one rated highest. And to make up for those train tickets, one meal should be at the cheapest restaurant near Guanlan Forest Park! Could we have it day by day, with costs?
    zh:
      - 结婚纪念日，我们两口子想从兰州去郑州玩，2026年7月18日周六启程，22日回。难得享受一回，来回火车都买商务座。房间一间，每晚450～490元，全程住一家。自然风光类景点里评分最高的那个一定要去。吃饭倒可以省点，有一顿就去观澜森林公园附近人均最便宜的餐厅。麻烦按天安排好，再算算总共多少钱。
  - trip:
      { origin: [Zhengzhou, 郑州], destination: [Shenyang, 沈阳], departDate: 2026-09-19, days: 6, people: 3, rooms: 2 }
    constraints:
      flight_shortest_duration_direct: { direction: inbound }
      hotel_price_range: { min_price: 310, max_price: 330 }
      restaurant_must_eat_named: { restaurant_name: [Nanmen Sichuan Kitchen, 南门川菜馆] }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Qingyuan Pagoda, 清远塔], cuisine_type: [Cantonese Cuisine, 粤菜] }
    en:
      - This one's mostly an eating trip. Three friends, two rooms, Zhengzhou to Shenyang on Saturday, September 19, 2026, back on the 24th. One meal has to be at Nanmen Sichuan Kitchen, and another at a place near Qingyuan Pagoda that's listed under Cantonese Cuisine. Find us one hotel for all five nights where a room goes for between 310 and 330 yuan a night. We'll be stuffed and sleepy by the end, so fly us home on the direct flight with the shortest journey time. Cheers!
      - Could I get a six-day Shenyang itinerary for 3 people? We start from Zhengzhou on Sat, Sept 19, 2026, and return Thu, Sept 24 on the fastest nonstop flight. We'd like 2 rooms at ¥310–¥330 each per night and don't want to move hotels. For meals, please fit in a restaurant serving Cantonese Cuisine near Qingyuan Pagoda, as well as Nanmen Sichuan Kitchen.
    zh:
      - 三个吃货要去沈阳待六天！2026年9月19日周六从郑州出发，24日回。南门川菜馆必须吃一顿，清远塔附近再找一家粤菜餐厅吃一顿。酒店订两间，每间一晚310块到330块，住下就不挪窝了。回来坐飞机，直飞的里面哪班最快坐哪班。别的你定，时间和花费标一下就行。
      - 您好，想咨询一下郑州到沈阳的行程。出发日期是2026年9月19日，星期六，返程是9月24日，返程希望乘坐耗时最短的直飞航班。我们共三人，需要两个房间，每间每晚不低于310元、不高于330元，整个行程住同一家酒店。用餐方面有两个要求：一是在清远塔附近的粤菜馆吃一餐，二是在南门川菜馆吃一餐。辛苦您了。
  - trip:
      { origin: [Changsha, 长沙], destination: [Suzhou, 苏州], departDate: 2026-03-17, days: 6, people: 4, rooms: 2 }
    constraints:
      train_seat_class: { seat_class: [Business Seat, 商务座], direction: both }
      hotel_cheapest_brand: { brand: [Marriott, 万豪] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Xinghe Lake Scenic Area, 星河湖景区] }
      attraction_type_highest_rated: { attraction_type: [Art Exhibition, 艺术展览] }
    en:
      - I'm arranging travel for my manager and three guests, four people in total, who will need two rooms. They depart Changsha for Suzhou on Tuesday, March 17, 2026 and return on Sunday, March 22. Both legs are to be by rail, in Business Seat class. They should be at one hotel throughout, namely the lowest-priced Marriott. Please schedule a visit to the best-rated Art Exhibition attraction, and one meal at the restaurant near Xinghe Lake Scenic Area with the lowest cost per person. I'd appreciate the complete itinerary.
    zh:
      - 替领导问一下行程：一行四人，2026年3月17日周二从长沙去苏州，22日返长沙，往返均乘火车商务座。酒店订万豪旗下价格最低的一家，两间房，每晚都住同一处。其间要参观艺术展览类中评分最高的景点，并在星河湖景区附近人均消费最低的餐厅用餐一次。请逐日列明交通、住宿、餐饮、景点及费用。
  - trip: { origin: [Wuhan, 武汉], destination: [Xi'an, 西安], departDate: 2026-06-04, days: 7, people: 4, rooms: 2 }
    constraints:
      train_shortest_duration_direct: { direction: outbound }
      hotel_brand_highest_rated: { brand: [Ji Hotel, 全季] }
      restaurant_must_eat_named: { restaurant_name: [Changle Beef Hot Pot (Xinhua Road), 常乐牛肉火锅(新华路店)] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
    en:
      - Our sketching group, four of us altogether, is spending a week in Xi'an. We set out from Wuhan on Thursday, June 4, 2026, on the quickest direct train, and come back on June 10. Art is the point, so don't skip any of the recommended attractions in the Art Exhibition category. We've also promised ourselves a meal at Changle Beef Hot Pot (Xinhua Road). We'd like two rooms at the top-rated Ji Hotel, and we'll stay there all week. Would you write up a daily plan and what it'll cost?
    zh:
      - 我们画室四个人想去西安待一周，2026年6月4日周四从武汉出发，6月10日回。去的时候坐火车，要直达车里用时最短的。这趟主要为了看展，推荐景点里艺术展览类的一个也不能少。常乐牛肉火锅(新华路店)要去吃一顿。住宿就定评分最高的那家全季，两间房，一直住到走。帮忙按天排一下，把费用也算上。
  - trip:
      { origin: [Tianjin, 天津], destination: [Harbin, 哈尔滨], departDate: 2026-06-05, days: 7, people: 4, rooms: 2 }
    constraints:
      flight_departure_time_range: { start_hour: 14, end_hour: 18, direction: outbound }
      hotel_highest_rated: {}
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Tingquan Contemporary Art Center, 听泉当代艺术中心], cuisine_type: [Home Cooking, 家常菜] }
      attraction_top_rated_must_visit: {}
      budget_constraint: { max_budget: 17100 }
    en:
      - We're a family of four from Tianjin heading to Harbin on Friday, June 5, 2026, and returning June 11. We're not morning people, so the flight out should take off between 2pm and 6pm. We want two rooms in the best-rated hotel in the whole city, for every night of the trip. Of the recommended attractions, the top three by rating are non-negotiable, and I'd love a meal at a Home Cooking restaurant near Tingquan Contemporary Art Center. We have up to ¥17,100 to cover everything. Over to you!
      - "Budget: 17,100 yuan max, all included. With that I'd like seven days in Harbin for four people (two rooms), starting from Tianjin on Friday 5 June 2026 and coming back on the 11th. Get us there on a flight leaving in the 14:00–18:00 window. No hotel hopping, just the one with the highest rating in town. We need to see the 3 highest-rated recommended attractions, and eat once near Tingquan Contemporary Art Center at somewhere whose cuisine is Home Cooking."
    zh:
      - 我们一家四口2026年6月5日周五从天津去哈尔滨，11日回来。早上起不来，去程航班的起飞时间放在下午2点到6点之间。酒店要全城评分最高的，两间房，这几晚都不换。当地推荐的景点里，评分排前三的都得去。还想在听泉当代艺术中心附近找个做家常菜的馆子吃一顿。所有开销加起来别超过17100元，请帮我们规划完整。
      - 哈尔滨七日游，预算上限一万七千一，啥都算在里头。四个人，两间房，天津出发，2026年6月5号周五走，6月11号回。去的飞机要14:00-18:00起飞的。全市哪家酒店评分最高就一直住哪家。听泉当代艺术中心周边的家常菜餐厅安排一顿，评分最高的三个推荐景点安排上，就这些。
shopping:
  - level: 1
    items:
      - - [name, contains, Trousers]
        - [suitable_season, equals, Spring/Autumn]
        - [brand, equals, Corvane]
        - [rating.average_score, at_least, 4.8]
        - [rating.total_reviews, greater_than, 250]
      - - [name, contains, Reversible Belt]
        - [brand, equals, Ashcombe]
        - [color, equals, Purple]
        - [rating.total_reviews, greater_than, 150]
      - - [name, contains, Loafers]
        - [brand, equals, Pellam]
        - [rating.distribution.5_star, greater_than, 450]
        - [rating.average_score, greater_than, 4.6]
        - 2
      - - [name, contains, Coat]
        - [brand, equals, Ashcombe]
        - [transport_time, less_than, 6]
        - [rating.distribution.3_star, less_than, 70]
        - [sales_volume.total, greater_than, 350]
        - [rating.average_score, greater_than, 4.3]
        - 2
      - - [name, contains, Blazer]
        - [size, equals, M]
        - [brand, equals, Corvane]
        - [color, equals, Brown]
        - [rating.average_score, greater_than, 4]
      - - [name, contains, Pleated Skirt]
        - [brand, equals, Qingmu]
        - [transport_time, less_than, 4]
        - [stock_quantity, at_least, 140]
    en:
      - |-
        I got the job! Now I need to look the part. Could you find me Corvane trousers for spring/autumn, rated 4.8 or better with more than 250 reviews, and a brown Corvane blazer in size M that's rated above 4? From Ashcombe I'd like a purple belt with "Reversible Belt" in its name and over 150 reviews, plus two of the same coat. The coat should have sold more than 350 in total, be rated over 4.3, have fewer than 70 three-star reviews and get here in under 6 days. Then two matching pairs of Pellam loafers, rated above 4.6 with more than 450 five-star reviews. Last, a Qingmu skirt with "Pleated Skirt" in the name, at least 140 in stock, arriving in less than 4 days.

        For the others, the word I used for the item should be in the product name. Take my size and gender from my profile wherever I haven't given them, keep the total as low as it can go, and don't add any extras.
  - level: 1
    items:
      - - [category, equals, Hoodies]
        - [brand, equals, Tarnwick]
        - [elasticity, equals, Moderate-stretch]
        - [suitable_season, equals, Spring/Autumn]
        - [transport_time, less_than, 5]
        - [rating.average_score, greater_than, 4.4]
      - - [name, contains, Tapered Jeans]
        - [color, equals, Brown]
        - [rating.total_reviews, greater_than, 650]
        - 2
      - - [suitable_season, equals, All Seasons]
        - [brand, equals, Pellam]
        - [name, contains, Commuter Backpack]
        - [sales_volume.total, greater_than, 900]
    en:
      - hey, moving into the dorms and I need a few things. first something from your Hoodies category by Tarnwick, meant for spring/autumn, elasticity listed as Moderate-stretch, rated higher than 4.4, and it has to get to me in under 5 days. then two pairs of the same brown jeans, with "Tapered Jeans" in the name and more than 650 reviews. and a Pellam "Commuter Backpack" (those words in the name) that's for all seasons and has sold over 900 in total. it's all for me so check my profile for what fits. I'm broke so cheapest combo that works, and nothing else in the cart pls
      - Good afternoon. I am about to move onto campus and would be grateful for help with an order. I need a backpack for all seasons made by Pellam, whose name includes "Commuter Backpack" and whose total sales exceed 900 units. I also need two identical pairs of brown jeans, with a name that includes "Tapered Jeans" and a review count above 650. Finally, I would like a spring/autumn hoodie by Tarnwick, from the shop's Hoodies category. Its elasticity should be "Moderate-stretch", its average rating above 4.4, and its delivery time shorter than five days. Everything is for me, so my profile will tell you what fits. Please choose the least expensive combination and buy nothing further.
  - level: 1
    items:
      - - [name, contains, Cap]
        - [color, equals, Light Grey]
        - [brand, equals, Dockhouse]
        - [stock_quantity, at_least, 90]
        - [rating.average_score, greater_than, 4.5]
      - - [name, contains, Polo]
        - [brand, equals, Kinetta]
        - [transport_time, at_most, 2]
        - [rating.total_reviews, greater_than, 50]
      - - [name, contains, Shorts]
        - [brand, equals, Qingmu]
        - [rating.average_score, greater_than, 4.6]
      - - [name, contains, Training Tank]
        - [rating.distribution.2_star, at_most, 15]
        - [sales_volume.total, greater_than, 550]
      - - [name, contains, Dress]
        - [color, equals, Black]
        - [sales_volume.total, greater_than, 1100]
    en:
      - Beach, here I come! I'm picturing a black dress, a proper bestseller with over 1,100 sold altogether, and a light grey Dockhouse cap, which should be rated above 4.5 and have at least 90 in stock. I also need Qingmu shorts rated higher than 4.6, and a Kinetta polo with more than 50 reviews that can be here within two days. Oh, and a tank with "Training Tank" in the name, more than 550 sold in total and 15 two-star reviews at most. The dress, cap, shorts and polo should each have that word in the product name. It's all for me, so use my profile for the fit. Just those, at the lowest total you can manage.
      - Can you fill my cart for a seaside holiday? Go for the cheapest set that ticks every box, add nothing on top, and size it all from my profile since I'm the one wearing it. I want a polo from Kinetta (over 50 reviews, delivered in 2 days or less), shorts from Qingmu (average rating over 4.6), a cap from Dockhouse (light grey, average rating over 4.5, no fewer than 90 left in stock), a Training Tank (total sales above 550, no more than 15 two-star reviews) and a dress (black, total sales above 1,100). What I've called each one needs to appear in its product name.
  - level: 1
    items:
      - - [name, contains, Sandals]
        - [brand, equals, Norrfjell]
        - [transport_time, less_than, 4]
        - [stock_quantity, greater_than, 50]
      - - [name, contains, Quick-Dry Shorts]
        - [rating.distribution.3_star, less_than, 30]
        - [sales_volume.monthly, greater_than, 50]
        - [stock_quantity, at_least, 140]
      - - [brand, equals, Kestrel Ridge]
        - [name, contains, Merino T-Shirt]
        - [color, equals, Orange]
        - [transport_time, at_most, 4]
        - [rating.distribution.1_star, less_than, 30]
        - [stock_quantity, greater_than, 250]
      - - [target_demographic, equals, Men]
        - [name, contains, Packable Windbreaker]
        - [color, equals, Light Grey]
        - [rating.total_reviews, at_least, 150]
        - [rating.average_score, greater_than, 4.3]
      - - [name, contains, Pants]
        - [color, equals, Dark Green]
        - [transport_time, at_most, 3]
        - [stock_quantity, at_least, 300]
        - [rating.average_score, greater_than, 4.4]
        - [rating.total_reviews, greater_than, 100]
      - - [name, contains, Running Cap]
        - [transport_time, less_than, 5]
        - [rating.average_score, at_least, 4.8]
        - [rating.total_reviews, greater_than, 150]
    en:
      - |-
        We're going camping and my old gear has had it. Starting from the top: a cap with "Running Cap" in the name, rated at least 4.8, with more than 150 reviews and arriving in less than 5 days. A men's windbreaker in light grey, with "Packable Windbreaker" in the name, a rating over 4.3 and 150 or more reviews. Under that, an orange Kestrel Ridge tee with "Merino T-Shirt" in the name; it needs fewer than 30 one-star reviews, more than 250 in stock and delivery within 4 days.

        For the legs, dark green pants rated above 4.4, with over 100 reviews and at least 300 in stock, taking 3 days at most to arrive. Also shorts with "Quick-Dry Shorts" in the name, selling more than 50 a month, with at least 140 in stock and under 30 three-star reviews. And on my feet, Norrfjell sandals with more than 50 in stock that arrive in fewer than 4 days.

        The pants and sandals should be called that in their product names. My profile covers sizes and gender where I haven't said. Cheapest combination, please, and nothing besides.
  - level: 1
    items:
      - - [name, contains, Cardigan]
        - [size, equals, XS]
        - [brand, equals, Qingmu]
        - [target_demographic, equals, Women]
        - [rating.average_score, at_least, 4.4]
      - - [name, contains, Linen Blazer]
        - [color, equals, Pink]
        - [brand, equals, Qingmu]
        - [sales_volume.monthly, greater_than, 30]
        - [rating.total_reviews, greater_than, 200]
      - - [name, contains, Penny Loafers]
        - [transport_time, at_most, 5]
        - [sales_volume.monthly, at_least, 70]
        - [rating.average_score, greater_than, 4.4]
        - [rating.total_reviews, at_least, 200]
      - - [name, contains, Belt]
        - [brand, equals, Pellam]
        - [sales_volume.total, at_least, 300]
      - - [name, contains, Skirt]
        - [suitable_season, equals, Spring/Autumn]
        - [brand, equals, Pellam]
        - [stock_quantity, greater_than, 40]
    en:
      - 'I start at a new office soon and I''ll admit I''m fussy. Two things should be from Qingmu: a women''s cardigan in XS with an average rating of 4.4 or higher, and a pink blazer that has "Linen Blazer" in its name, more than 200 reviews and sales of over 30 a month. Two should be from Pellam: a belt that has sold at least 300 overall, and a spring/autumn skirt with more than 40 left in stock. Then there are the shoes, which must have "Penny Loafers" in the name, at least 200 reviews, a rating above 4.4 and monthly sales of 70 or more, and must reach me within 5 days. Cardigan, belt and skirt should each appear in the respective product''s name. Where I haven''t specified, follow the sizes and gender on my profile. I want to pay as little as possible in total, with nothing else added.'
      - Work clothes, lowest total price please. I need Penny Loafers that'll arrive in five days or fewer, rated more than 4.4, with a minimum of 200 reviews and at least 70 sold per month. I need a Pellam skirt made for spring/autumn, stock above 40. I need a Pellam belt with total sales of 300 or more. I need a Qingmu Linen Blazer in pink, with over 200 reviews and over 30 sold per month. And I need a Qingmu cardigan for women, size XS, rated no lower than 4.4. The product names should contain what I've called the items. Any size or gender I left out is in my profile. Don't put in anything I haven't asked for.
  - level: 2
    items:
      - - [category, equals, Scarves]
        - [color, equals, Yellow]
        - [brand, equals, Yunling]
        - [transport_time, at_most, 2]
        - [rating.distribution.1_star, less_than, 20]
        - [attributes.weight, at_most, 215]
        - 2
      - - [name, contains, Boots]
        - [color, equals, Grey]
        - [rating.average_score, at_least, 4.4]
        - [sales_volume.total, greater_than, 1100]
      - - [name, contains, Pants]
        - [brand, equals, Yunling]
        - [color, equals, Black]
        - [rating.average_score, at_least, 4.7]
        - [attributes.weight, at_most, 440]
      - - [name, contains, Parka]
        - [size, equals, L]
        - [brand, equals, Alderpeak]
        - [attributes.weight, at_most, 1425]
    budget: [2890, 2930]
    en:
      - I'm heading up north and I hate heavy luggage, so bear with me on the weights. I'd like an Alderpeak parka in size L weighing no more than 1425 g, and black Yunling pants that weigh 440 g at most and are rated at least 4.7. I also need grey boots rated 4.4 or above, with more than 1,100 sold in total. Those should have Parka, Pants and Boots in their names. From your Scarves category, add two of the same yellow Yunling scarf, no heavier than 215 g each, with fewer than 20 one-star reviews and delivery within 2 days. The bill has to be at least ¥2,890 and at most ¥2,930, and as low as possible inside that range. It's all for me, so check my profile for fit unless I've said otherwise, and leave everything else out.
  - level: 2
    items:
      - - [name, contains, Jacket]
        - [color, equals, Light Grey]
        - [rating.average_score, greater_than, 4.4]
        - [sales_volume.monthly, greater_than, 20]
        - [stock_quantity, greater_than, 70]
      - - [name, contains, Backpack]
        - [suitable_season, equals, Spring/Autumn]
        - [transport_time, at_most, 3]
        - [rating.average_score, greater_than, 4.7]
        - [sales_volume.monthly, at_least, 170]
      - - [suitable_season, equals, Spring/Autumn]
        - [color, equals, Beige]
        - [name, contains, Pocket T-Shirt]
        - [transport_time, at_most, 2]
        - [rating.distribution.1_star, at_most, 1]
        - [rating.average_score, greater_than, 4.7]
      - - [name, contains, Cap]
        - [color, equals, Light Grey]
        - [rating.total_reviews, at_least, 70]
        - [rating.average_score, greater_than, 4.4]
      - - [name, contains, Sneakers]
        - [brand, equals, Kinetta]
        - [rating.average_score, greater_than, 4.4]
        - [rating.total_reviews, greater_than, 150]
        - [rating.distribution.1_star, less_than, 10]
        - 4
    budget: [3321, 3400]
    en:
      - New semester, new stuff. My total has to land between ¥3,321 and ¥3,400, both ends included, and the lower in that range the better. The big one is four identical pairs of Kinetta sneakers, rated above 4.4, with over 150 reviews and fewer than 10 one-star reviews. I want a light grey jacket that's rated over 4.4, sells more than 20 a month and has more than 70 in stock, and a light grey cap to go with it, also rated over 4.4, with at least 70 reviews. Next, a spring/autumn backpack rated above 4.7 that sells at least 170 a month and arrives within 3 days. And a beige spring/autumn tee with "Pocket T-Shirt" in the name, rated higher than 4.7, with at most one 1-star review, here within 2 days. For the rest, my word for the item should be in its name. Sizes and gender are on my profile. Nothing extra, thanks.
      - |-
        Could you put together my back-to-school order? I've written the word that has to be in each product's name first.

        1. Jacket. Light grey, monthly sales above 20, average rating above 4.4, more than 70 in stock.
        2. Backpack. For spring/autumn, monthly sales of 170 or more, average rating above 4.7, no more than 3 days to arrive.
        3. Pocket T-Shirt. Beige, for spring/autumn, average rating above 4.7, no more than 1 one-star review, no more than 2 days to arrive.
        4. Cap. Light grey, 70+ reviews, average rating above 4.4.
        5. Sneakers. Kinetta, four pairs of the same product, average rating above 4.4, under 10 one-star reviews, more than 150 reviews in all.

        Use the sizes and gender from my profile and buy only these. I'm after the cheapest cart that totals from ¥3,321 to ¥3,400 inclusive.
  - level: 2
    items:
      - - [name, contains, Sweater]
        - [color, equals, Pink]
        - [stock_quantity, at_least, 50]
        - [rating.average_score, at_least, 4.2]
        - [rating.total_reviews, greater_than, 30]
      - - [size, equals, XS]
        - [name, contains, Down Parka]
        - [target_demographic, equals, Men]
        - [rating.total_reviews, greater_than, 500]
        - [sales_volume.monthly, greater_than, 150]
        - 3
      - - [name, contains, Scarf]
        - [brand, equals, Ombrio]
        - [stock_quantity, at_least, 200]
        - 4
      - - [name, contains, Boots]
        - [brand, equals, Norrfjell]
        - [transport_time, less_than, 5]
        - [sales_volume.total, at_least, 350]
    budget: [6730, 6800]
    en:
      - Winter's coming and I'm stocking up. Please get three of the same men's parka in size XS, with "Down Parka" in the name, more than 500 reviews and over 150 sold a month. I'd also like four identical Ombrio scarves, from a listing with at least 200 in stock. Then a pink sweater rated 4.2 or higher, with more than 30 reviews and at least 50 in stock, and a pair of Norrfjell boots that have sold 350 or more in total and will take less than 5 days to arrive. The scarf, sweater and boots should say what they are in the product name. Where I've given no size or gender, use my profile. I want to spend no less than 6,730 yuan and no more than 6,800, so pick the cheapest cart in that range, with only these things in it.
      - I feel the cold terribly these days, dear, so I hope you can help me. I'd love a sweater in pink. It ought to have over thirty reviews, an average rating of at least 4.2, and fifty or more in stock. My boots should be Norrfjell ones, with at least 350 sold altogether, and they must come in under five days. I'd like four scarves by Ombrio, all exactly alike, and there should be no fewer than 200 in stock. And then three Down Parkas for men, again all alike, size XS, selling more than 150 a month and with over 500 reviews. Do make sure each product's name has my words for it in there. My profile has the sizes and gender for whatever I haven't told you. The whole lot must come to at least ¥6,730 but not more than ¥6,800, the cheapest you can do within that, and please don't slip anything else in.
  - level: 2
    items:
      - - [name, contains, Dress]
        - [color, equals, Purple]
        - [brand, equals, Pellam]
        - [sales_volume.monthly, greater_than, 30]
      - - [name, contains, Coat]
        - [color, equals, Black]
        - [transport_time, at_most, 4]
        - [rating.total_reviews, at_least, 100]
      - - [name, contains, Shirt]
        - [color, equals, Light Grey]
        - [stock_quantity, greater_than, 90]
        - [sales_volume.monthly, at_least, 90]
        - [rating.average_score, greater_than, 4.3]
      - - [name, contains, Reversible Belt]
        - [sales_volume.monthly, greater_than, 30]
        - [rating.average_score, greater_than, 4.3]
      - - [suitable_season, equals, Spring/Autumn]
        - [name, contains, Linen Blazer]
        - [stock_quantity, at_least, 10]
      - - [name, contains, Trousers]
        - [size, equals, XXL]
        - [brand, equals, Ashcombe]
        - [sales_volume.total, at_least, 270]
        - [rating.distribution.3_star, at_most, 40]
    budget: [3567, 3580]
    en:
      - 'My friend''s getting married and I have nothing to wear. Here''s what I''m thinking: a purple Pellam dress that sells over 30 a month, with a black coat on top that has at least 100 reviews and can reach me within 4 days. I also want a light grey shirt rated above 4.3, selling 90 or more a month, with more than 90 in stock. Add Ashcombe trousers in XXL, with at least 270 sold in total and no more than 40 three-star reviews. The belt should have "Reversible Belt" in its name, a rating over 4.3 and monthly sales over 30, and the blazer should have "Linen Blazer" in its name, be meant for spring/autumn and have at least 10 in stock. Everything else should be named with the word I used for it. Go by my profile for any sizes and gender I haven''t mentioned. I need the total to be ¥3,567 at minimum and ¥3,580 at maximum; choose the cheapest cart that does that, and buy nothing more.'
  - level: 2
    items:
      - - [name, contains, Backpack]
        - [brand, equals, Stridon]
        - [rating.distribution.4_star, at_least, 20]
        - [stock_quantity, greater_than, 80]
      - - [name, contains, Hoodie]
        - [color, equals, Yellow]
        - [rating.total_reviews, greater_than, 400]
        - [stock_quantity, greater_than, 190]
      - - [name, contains, T-Shirt]
        - [brand, equals, Veloq]
        - [sales_volume.monthly, greater_than, 60]
        - [stock_quantity, at_least, 90]
      - - [name, contains, Leggings]
        - [brand, equals, Yunling]
        - [rating.distribution.5_star, greater_than, 140]
        - [sales_volume.monthly, at_least, 100]
      - - [name, contains, Shoes]
        - [suitable_season, equals, Summer]
        - [color, equals, Brown]
        - [transport_time, less_than, 2]
        - [stock_quantity, greater_than, 190]
        - [rating.average_score, at_least, 4.3]
      - - [name, contains, Joggers]
        - [color, equals, Red]
        - [suitable_season, equals, Spring/Autumn]
        - [size, equals, M]
        - [rating.average_score, at_least, 4.3]
    budget: [1802, 1830]
    en:
      - "Okay, this time I'm really going to stick with the gym. Kit me out with a Veloq T-shirt (more than 60 sold a month, at least 90 in stock), Yunling leggings (more than 140 five-star reviews, at least 100 sold a month) and red joggers in size M (spring/autumn, rated 4.3 or better). I'll need brown summer shoes too, rated at least 4.3, with over 190 in stock, and they have to show up in under 2 days, before I lose my nerve. Throw in a yellow hoodie with over 400 reviews and over 190 in stock, and a Stridon backpack with at least 20 four-star reviews and more than 80 in stock. Each item's name should include the word I used for it. Sizes and gender come from my profile unless I said otherwise. Total: at least ¥1,802, at most ¥1,830, lowest possible within that. No other items."
      - I'd like to spend between 1,802 and 1,830 yuan inclusive on workout gear, and as little as I can within those limits. The backpack has to be Stridon, with stock over 80 and 20 or more four-star reviews. The hoodie has to be yellow, with more than 400 reviews and more than 190 units available. For the T-shirt, go with Veloq, with monthly sales above 60 and no fewer than 90 units available. The leggings should be Yunling, with monthly sales of 100 or more and over 140 five-star reviews. The shoes should be brown, made for summer, rated no lower than 4.3, with stock above 190 and a delivery time of less than two days. Lastly, the joggers should be red, size M, meant for spring/autumn and rated no lower than 4.3. Those item words need to be in the product names. Please default to my profile for size and gender, and keep the cart to just these.
  - level: 3
    items:
      - - [name, contains, Coat]
        - [brand, equals, Qingmu]
        - [target_demographic, equals, Men]
        - [suitable_season, equals, Spring/Autumn]
        - [transport_time, less_than, 5]
        - [rating.average_score, greater_than, 4.4]
      - - [name, contains, Jeans]
        - [size, equals, S]
        - [brand, equals, Kinetta]
        - [sales_volume.total, at_least, 400]
      - - [name, contains, Scarf]
        - [brand, equals, Pellam]
        - [sales_volume.monthly, at_least, 50]
        - [rating.average_score, greater_than, 4.4]
        - 4
      - - [name, contains, Chinos]
        - [size, equals, XL]
        - [target_demographic, equals, Men]
        - [brand, equals, Qingmu]
        - [rating.total_reviews, greater_than, 300]
      - - [name, contains, Packable Backpack]
        - [color, equals, Yellow]
        - [rating.average_score, at_least, 4.5]
        - [rating.distribution.3_star, less_than, 50]
      - - [color, equals, Burgundy]
        - [suitable_season, equals, All Seasons]
        - [name, contains, Merino Sweater]
        - [rating.average_score, greater_than, 4.2]
        - [rating.distribution.4_star, greater_than, 20]
    orderDate: 2026-08-11
    en:
      - 'I''m off to see some old friends and will be ordering on 11 August 2026. From Qingmu I need two men''s pieces: a spring/autumn coat, rated above 4.4 and arriving in under 5 days, and chinos in XL with more than 300 reviews. I also want Kinetta jeans in size S that have sold at least 400 in total, and four of the same Pellam scarf, rated over 4.4 and selling 50 or more a month. Add a yellow backpack with "Packable Backpack" in the name, a rating of at least 4.5 and fewer than 50 three-star reviews. Finally, a burgundy all-seasons sweater with "Merino Sweater" in the name, rated above 4.2, with more than 20 four-star reviews. Otherwise the name just needs to contain my word for the item. Fill in missing sizes and gender from my profile, add nothing else, and apply my coupons so I end up paying as little as possible.'
  - level: 3
    items:
      - - [name, contains, Socks]
        - [brand, equals, Kestrel Ridge]
        - [stock_quantity, at_least, 240]
        - [rating.distribution.3_star, less_than, 5]
        - 2
      - - [name, contains, Windbreaker]
        - [size, equals, L]
        - [suitable_season, equals, Spring/Autumn]
        - [transport_time, at_most, 4]
        - [attributes.weight, at_most, 240]
        - [rating.total_reviews, greater_than, 150]
      - - [category, equals, Pullovers]
        - [color, equals, Brown]
        - [brand, equals, Tarnwick]
        - [elasticity, equals, Moderate-stretch]
        - [sales_volume.monthly, greater_than, 40]
      - - [name, contains, Vest]
        - [brand, equals, Tarnwick]
        - [rating.average_score, at_least, 4.3]
        - [rating.distribution.1_star, less_than, 30]
    orderDate: 2027-09-29
    en:
      - I've a long hill walk coming up. The order will go in on September 29th, 2027, and I've got coupons sitting in my account, so what I care about is the lowest total once they're used. I need a size L windbreaker for spring/autumn that weighs 240 g or less, has more than 150 reviews and takes at most 4 days to arrive. I'd like a Tarnwick vest rated at least 4.3 with under 30 one-star reviews, and a brown Tarnwick pullover from the Pullovers category, with Moderate-stretch elasticity and more than 40 sold a month. And two identical pairs of Kestrel Ridge socks, with fewer than five three-star reviews and at least 240 in stock. The windbreaker, vest and socks should have those words in their names. My profile has any sizes and gender I've not given. Nothing else in the basket, please.
  - level: 3
    items:
      - - [brand, equals, Ombrio]
        - [color, equals, Purple]
        - [name, contains, Quilted Vest]
        - [rating.distribution.3_star, less_than, 15]
      - - [name, contains, Jacket]
        - [color, equals, Light Blue]
        - [transport_time, less_than, 4]
        - [sales_volume.monthly, greater_than, 140]
        - [sales_volume.total, greater_than, 2500]
        - [stock_quantity, at_least, 240]
      - - [name, contains, Boots]
        - [target_demographic, equals, Men]
        - [color, equals, Dark Green]
        - [rating.average_score, greater_than, 4.6]
        - [sales_volume.total, greater_than, 650]
    orderDate: 2027-03-24
    en:
      - Hiking trip ahead, and I know exactly what I want. Men's boots in dark green, rated more than 4.6, with over 650 sold in total. A light blue jacket that has sold more than 2,500 overall and still moves over 140 a month, with at least 240 in stock and delivery in under 4 days. And a purple Ombrio vest with "Quilted Vest" in the name and fewer than 15 three-star reviews. The other two need "Boots" and "Jacket" in their names. I'm ordering on March 24, 2027. Work out the products and my coupons together so the final price is as low as it gets, use my profile for sizes and gender where I haven't given them, and buy only these.
      - hi, order date is 24 Mar 2027. looking for a Quilted Vest by Ombrio in purple, less than 15 three-star reviews. also a jacket, light blue, total sales over 2500, monthly sales over 140, 240 or more in stock, should take less than 4 days to get here. also dark green boots for men w/ avg rating above 4.6 and total sales above 650. what I called them should be in the product names. sizes/gender from my profile if I didn't say. pick whatever mix of products + my coupons gives the lowest final price, no extras
  - level: 3
    items:
      - - [name, contains, Vest]
        - [target_demographic, equals, Women]
        - [color, equals, Khaki]
        - [sales_volume.monthly, greater_than, 170]
        - [rating.average_score, greater_than, 4.3]
      - - [name, contains, T-Shirt]
        - [color, equals, Light Grey]
        - [sales_volume.total, greater_than, 1500]
        - [stock_quantity, greater_than, 20]
      - - [name, contains, Leggings]
        - [brand, equals, Jifeng]
        - [transport_time, at_most, 4]
        - [stock_quantity, greater_than, 100]
        - [rating.average_score, greater_than, 4.3]
        - [sales_volume.monthly, greater_than, 30]
      - - [name, contains, Cushioned Socks]
        - [brand, equals, Veloq]
        - [stock_quantity, at_least, 70]
      - - [target_demographic, equals, Women]
        - [name, contains, Packable Windbreaker]
        - [rating.distribution.3_star, less_than, 70]
        - [sales_volume.total, greater_than, 400]
    orderDate: 2027-10-09
    en:
      - So apparently I'm a runner now! It's October 9, 2027, and I want to order today. I need a women's windbreaker with "Packable Windbreaker" in the name, over 400 sold in total and fewer than 70 three-star reviews, and a women's khaki vest rated above 4.3 that sells more than 170 a month. I'd also like a light grey T-shirt with total sales over 1,500 and more than 20 in stock. The leggings should be Jifeng, rated above 4.3, with over 30 sold monthly and more than 100 in stock, arriving within 4 days. And Veloq socks with "Cushioned Socks" in the name and at least 70 in stock. Where I haven't quoted a name, my word for the thing should be in it, and where I haven't given a size or gender, use my profile. Pick the products and my coupons together for the lowest final price, and stop at these items.
      - |-
        Please place the following running order today, 9 October 2027, choosing the items and my coupons jointly so that I pay the least possible.

        For the socks, I want Veloq "Cushioned Socks" with 70 or more left. For leggings, Jifeng, delivered in no more than four days, with an average rating over 4.3, stock over 100 and monthly sales over 30. The T-shirt is to be light grey, with stock above 20 and more than 1,500 sold to date. The vest is to be khaki and for women, with an average rating over 4.3 and monthly sales over 170. The windbreaker, also for women, should be a "Packable Windbreaker" with under 70 three-star reviews and more than 400 sold to date.

        Each product name must include the quoted words or, failing those, my word for the item. My profile supplies any size or gender not stated. Nothing else should be bought.
  - level: 3
    items:
      - - [name, contains, Leather Sneakers]
        - [stock_quantity, greater_than, 90]
        - [sales_volume.monthly, greater_than, 40]
      - - [name, contains, Scarf]
        - [color, equals, Red]
        - [sales_volume.total, greater_than, 350]
        - [rating.average_score, at_least, 4.6]
      - - [brand, equals, Dockhouse]
        - [color, equals, Khaki]
        - [name, contains, Selvedge Jeans]
        - [transport_time, at_most, 6]
        - [rating.average_score, at_least, 4.7]
        - [sales_volume.total, greater_than, 400]
        - 3
      - - [name, contains, Backpack]
        - [suitable_season, equals, All Seasons]
        - [rating.average_score, at_least, 4.8]
        - [sales_volume.total, greater_than, 900]
        - [rating.distribution.2_star, less_than, 5]
      - - [brand, equals, Hanno]
        - [name, contains, Trench Coat]
        - [transport_time, less_than, 7]
        - [rating.average_score, greater_than, 4.6]
        - [rating.distribution.5_star, greater_than, 60]
    orderDate: 2027-06-03
    en:
      - I'm visiting some old friends and want to turn up looking decent. Today's June 3, 2027, and I'm ordering now. The main thing is a Hanno coat with "Trench Coat" in the name, rated above 4.6, with more than 60 five-star reviews, that arrives in less than 7 days. With it I'd like a red scarf rated at least 4.6 that has sold over 350 in all. I need three identical pairs of khaki Dockhouse jeans, with "Selvedge Jeans" in the name, a rating of 4.7 or more, over 400 sold in total and delivery within 6 days. For shoes, something with "Leather Sneakers" in the name, selling more than 40 a month, with over 90 in stock. And an all-seasons backpack rated at least 4.8, with more than 900 sold overall and fewer than 5 two-star reviews. The scarf and backpack should have those words in their names. Use my profile's sizes and gender, use my coupons to get the final price as low as possible, and don't add anything else.
      - "Order for today, June 3rd 2027, ahead of a trip to see old friends. Squeeze the most out of my coupons: I want the lowest final price. Backpack: good for all seasons, 4.8 average or higher, total sales above 900, under five 2-star reviews. Scarf: red, 4.6 average or higher, total sales above 350. Leather Sneakers: more than 90 in stock, more than 40 sold each month. Selvedge Jeans: Dockhouse, khaki, three pairs of the same one, 4.7 average or higher, total sales above 400, six days tops for delivery. Trench Coat: Hanno, average above 4.6, over sixty 5-star reviews, delivery in under seven days. Those labels must be in the product names. Sizes and gender as per my profile. That's the whole cart, nothing more."
