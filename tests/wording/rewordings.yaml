# Free, faithful rewordings, written and labelled by a model. They depend on no seed.
# A name is [English, Chinese]. The rules were tuned on them.
travel:
  - trip:
      { origin: [Xiamen, 厦门], destination: [Chengdu, 成都], departDate: "2026-05-06", days: 3, people: 3, rooms: 2 }
    constraints:
      flight_departure_time_range: { direction: outbound, start_hour: 8, end_hour: 11 }
      hotel_cheapest_star: { hotel_star: 4 }
      restaurant_highest_rated: { attraction_name: [Willow Bank Park, 柳岸公园] }
      budget_constraint: { max_budget: 9500 }
    en:
      - Exams are finally over! Three of us are going from Xiamen to Chengdu on Wednesday, May 6, 2026 and coming back on the 8th. We'd like the flight out to take off between 8 and 11 in the morning. Two rooms, please, at the cheapest four-star you can find, and we're not switching hotels. One meal has to be at the top-rated restaurant near Willow Bank Park. We can't go over 9,500 yuan all told.
      - hey, xiamen to chengdu, wed 6 may 2026, back 8 may. 3 people, 2 rooms, same hotel both nights. outbound flight leaving 8am-11am. hotel = least expensive 4 star. want to eat at whichever place near willow bank park has the best rating. 9.5k max for everything
      - Good afternoon. Our party of three will travel from Xiamen to Chengdu from May 6 to May 8, 2026, setting out on the Wednesday. Total spending is capped at ¥9,500. Kindly book an outbound flight departing no earlier than 8:00 a.m. and no later than 11:00 a.m. We require two rooms in the lowest-priced 4-star hotel, the same one throughout. We should also like to dine at the most highly rated restaurant by Willow Bank Park.
    zh:
      - 终于考完啦！我们仨打算2026年5月6号周三从厦门去成都，8号回。去的航班要早上八点到十一点之间起飞的。酒店挑四星里最便宜的，开两间房，中途不换酒店。柳岸公园附近评分最高的那家馆子一定得吃一顿。总共别超过九千五。
      - 你好，麻烦安排一下：厦门出发去成都，2026年5月6日（星期三）走，5月8日返回，3人2间房，两晚住同一家。预算9500元以内。去程飞机8:00-11:00出发。住最实惠的4星级酒店。另外想在柳岸公园旁边口碑最好的餐厅吃个饭。
      - 想换换心情，2026年5月6号礼拜三从厦门飞成都，玩到5月8号。一行三人，要两个房间，就住四星级酒店里价格最低的那家，一直住那儿别换了。去的时候飞机得在上午8点到11点起飞。吃的嘛，柳岸公园周边哪家分最高就去哪家。全部花费最多9500块。
  - trip: { origin: [Jinan, 济南], destination: [Suzhou, 苏州], departDate: "2026-11-12", days: 2, people: 1, rooms: 1 }
    constraints:
      train_cheapest_direct: { direction: outbound }
      train_latest_arrival_direct: { direction: inbound }
      hotel_price_range: { min_price: 280, max_price: 350 }
      attraction_must_visit_named: { attraction_names: [[Nine Bridges Garden, 九桥园], [Silk Lane Museum, 丝巷博物馆]] }
    en:
      - I'm treating myself to a solo overnight from Jinan to Suzhou, Thursday November 12th, 2026, home on the 13th. Going there, put me on the cheapest train with no transfers. Coming back I want the direct train that gets in last. I need a room for ¥280–350 a night. Nine Bridges Garden and the Silk Lane Museum are both musts.
      - Just me, one room. I leave Jinan for Suzhou on Thursday 2026-11-12 and return 2026-11-13. I absolutely have to see Silk Lane Museum and Nine Bridges Garden. The hotel should run from 280 to 350 yuan per night. For the way out, the lowest fare on a direct train; for the way home, the latest-arriving direct train.
      - Night shifts have worn me out, so I'm off to Suzhou by myself on Thursday, Nov. 12, 2026, returning to Jinan on Nov. 13. Please get me the least expensive direct train for the trip out. On the return leg I'd like whichever nonstop train arrives latest. A single room is all I need, at least 280 but no more than 350 yuan a night. Don't leave out Nine Bridges Garden or Silk Lane Museum!
    zh:
      - 我自己一个人，2026年11月12号周四从济南去苏州，13号回来。去程坐直达火车里最便宜的，返程要到得最晚的那趟直达车。订一间房，每晚两百八到三百五。九桥园和丝巷博物馆这两个地方必须去。
      - 计划2026年11月12日（周四）独自从济南前往苏州，11月13日返回。必去景点是丝巷博物馆、九桥园。住宿一间，房价280-350元一晚。去的时候选票价最低的直达列车；回来的时候选最晚到达的直达列车。
      - 项目结束了想出去透透气。二〇二六年十一月十二日星期四，济南到苏州，十一月十三日回，就我1个人，1间房，一晚不低于280、不高于350元。过去坐最省钱的直达火车，回程想多玩会儿，要最晚到站的直达火车。九桥园、丝巷博物馆都给我排上哈。
  - trip:
      { origin: [Wuhan, 武汉], destination: [Qingdao, 青岛], departDate: "2027-03-19", days: 4, people: 4, rooms: 2 }
    constraints:
      flight_arrival_time_range: { direction: inbound, start_hour: 18, end_hour: 22 }
      hotel_star_service_required: { hotel_star: 5, required_service: [Swimming Pool, 泳池] }
      restaurant_specific_tag_nearby: { attraction_name: [Gull Point, 海鸥角], required_tag: [Private Room, 有包间] }
      attraction_top_rated_must_visit: {}
    en:
      - Four of us are doing a four-day getaway from Wuhan to Qingdao, Friday March 19 through March 22, 2027. The flight home needs to land between 6 and 10 pm. We'd love a five-star hotel with a pool, two rooms, same place all three nights. Find us a restaurant near Gull Point that has a private room, and fit in the three best-rated attractions.
      - We're a group of 4 heading from Wuhan to Qingdao on Friday the 19th of March 2027, back on the 22nd. Sightseeing first. We want the top 3 recommended sights by rating. For one dinner we need private dining somewhere around Gull Point. Book 2 rooms at a 5-star that has a swimming pool, and keep us in that one hotel. Our return flight should arrive 18:00–22:00.
      - Good news at work, so we're celebrating! It's Wuhan to Qingdao for four adults, out on Friday, March 19, 2027 and back on Monday, March 22. We want two rooms in the same hotel the whole time. It has to be five-star, and it has to have a swimming pool. We must see the three attractions with the highest ratings. Near Gull Point, we'd like a meal somewhere with a private room. Flying back, we should touch down no sooner than 6 p.m. and by 10 p.m.
    zh:
      - 我们四个人2027年3月19日周五从武汉去青岛玩四天，22号回。回程航班要晚上6点到10点之间落地。想住带游泳池的五星级酒店，两间房，三晚都住同一家。海鸥角附近找家有包厢的餐厅吃一顿。评分最高的三个景点都要去。
      - 帮忙排个行程呗，武汉到青岛，2027年3月19号（周五）至3月22号，4位，2间房。景点就去推荐里评分前三的。酒店要5星的，得有泳池，全程不换。有一顿安排在海鸥角那边，要有包间。返程坐飞机，18点到22点到达。
      - 被朋友种草了青岛！2027年3月19日星期五从武汉出发，3月22日返程，一共四人。住的话要五星，能游泳的，订两间，每晚都是同一家。海鸥角周边请订一家带包间的饭店。当地评分最高的3个景点别落下。回来的飞机请安排在傍晚六点至晚上十点抵达。
  - trip:
      { origin: [Harbin, 哈尔滨], destination: [Nanjing, 南京], departDate: "2026-09-27", days: 2, people: 2, rooms: 1 }
    constraints:
      flight_cheapest_airline_direct: { direction: outbound, airline: [Crane Air, 云鹤航空] }
      hotel_newest_decoration: { year_threshold: 2023 }
      restaurant_closest_to_attraction: { attraction_name: [Old Bell Tower, 古钟楼] }
      attraction_all_free_attractions: {}
    en:
      - My wife and I are flying from Harbin to Nanjing on Sunday, September 27, 2026, and returning September 28. On the way there we want Crane Air's cheapest nonstop. One room, in a hotel renovated in 2023 or later. We'll eat at whatever restaurant is nearest the Old Bell Tower, and we want to hit every free attraction you recommend.
      - Two travelers, one room, Harbin to Nanjing, Sun 27 Sept 2026 to 28 Sept. Hotel must have been refurbished no earlier than 2023. Include all the recommended sights that don't charge admission. Have us eat once at the closest restaurant to Old Bell Tower. For the outbound leg, the lowest-priced direct flight on Crane Air.
      - The two of us keep putting this off, so here goes. We leave Harbin for Nanjing on Sunday 9/27/2026 and come home 9/28. Of the direct Crane Air flights to Nanjing, book the one that costs the least. We'll share a room, in a hotel done up in or after 2023. Show us all of the free sights, and plan a meal at the restaurant closest to the Old Bell Tower.
    zh:
      - 我和老婆2026年9月27号周日从哈尔滨去南京，28号回。去程订云鹤航空最便宜的直飞。一间房就行，酒店要2023年及以后装修的。找离古钟楼最近的餐厅吃一顿，推荐的免费景点全都想逛逛。
      - 两人一间房，哈尔滨到南京，2026年9月27日星期天出发，9月28日返回。不要门票的推荐景点请全部安排。酒店装修时间不早于2023年。有一餐放在距离古钟楼最近的饭店。去的航班选云鹤航空直飞里票价最低的。
      - 咱俩想去南京转转，2026年9月27日（周日）从哈尔滨走，9月28日回家。飞过去的时候只坐云鹤航空，不转机，挑最便宜那班。房间要1间，得是2023年或之后翻新过的酒店。所有免费的景点都去，再到古钟楼边上最近的那家店吃顿饭。
  - trip:
      { origin: [Kunming, 昆明], destination: [Changsha, 长沙], departDate: "2026-12-01", days: 5, people: 5, rooms: 3 }
    constraints:
      train_seat_class: { seat_class: [First Class Seat, 一等座] }
      hotel_brand_highest_rated: { brand: [Maple Court, 枫庭] }
      visit_on_day: { attraction_name: [Lotus Island, 莲花洲], day: 3 }
      daily_travel_cap: { max_minutes: 90 }
      nothing_before: { time: "09:30" }
    en:
      - There'll be five of us going from Kunming to Changsha, Tuesday December 1 to December 5, 2026, first class on the train both ways. We need three rooms at the best-reviewed Maple Court, no hotel hopping. Save Lotus Island for the third day. Nothing before 9:30 am, ever, and no more than an hour and a half a day getting around town.
      - Kunming to Changsha, 5 people, 3 rooms, leaving Tuesday, Dec 1, 2026, back Dec 5. Round trip by rail in First Class. Same hotel each night, the Maple Court with the highest rating. Lotus Island goes on day 3. Keep local travel to 90 minutes a day or less. Days start at 09:30 at the earliest.
      - We're slow risers, so please don't schedule anything earlier than half past nine on any day. Five friends, three rooms, from Kunming to Changsha on Tuesday 1 December 2026, returning on 5 December. We'll take the train, first class seats. Put us in the highest-rated Maple Court hotel and leave us in the same one. On day three we visit Lotus Island. Daily travel in the city mustn't exceed 90 minutes.
    zh:
      - 我们五个人2026年12月1号周二从昆明去长沙，5号回，来回都坐火车一等座。订三间房，住枫庭里评分最高的那家，别换酒店。第三天去莲花洲。每天九点半之前不要安排任何事，市内交通一天不超过一个半小时。
      - 昆明至长沙，2026年12月1日（星期二）到12月5日，5人，3间房。往返乘火车，要一等座。全程同一家酒店，选枫庭旗下评价最好的。莲花洲放在第3天。每日市内通勤控制在90分钟以内，每天最早9:30开始。
      - 退休了不想赶路。我们一行5位，2026年12月1日周二由昆明去长沙，12月5日回，火车都买一等座。三间房，住评分最高的枫庭，几晚都是同一家。行程第三天留给莲花洲。每天上午九点半或之后再开始活动，在城里坐车走路加起来至多九十分钟。
  - trip:
      { origin: [Tianjin, 天津], destination: [Guilin, 桂林], departDate: "2026-07-18", days: 2, people: 6, rooms: 3 }
    constraints:
      flight_shortest_duration_direct: { direction: inbound }
      hotel_highest_rated: {}
      restaurant_cheapest_nearby_attraction: { attraction_name: [Reed Cave, 苇岩] }
      visit_before: { first: [Moon Terrace, 望月台], second: [Bamboo Wharf, 竹码头] }
      category_spending_cap: { category: meals, max_amount: 1200 }
    en:
      - Six of us, three rooms, Tianjin to Guilin on Saturday July 18, 2026, back July 19. For the flight home take the quickest nonstop. We want the best-rated hotel in town. See Moon Terrace first and then Bamboo Wharf. Eat once at the cheapest place near Reed Cave, and keep food to twelve hundred yuan or less overall.
      - We're 6 people travelling from Tianjin to Guilin, July 18-19, 2026 (we leave on the Saturday). Book 3 rooms in whichever hotel is rated highest. We want to visit Bamboo Wharf, but only after Moon Terrace. Our limit for meals is ¥1,200 in total. One of them should be at the restaurant near Reed Cave with the lowest price per head. Returning, we'd like the direct flight that takes the least time.
      - Can you sort out a weekend in Guilin for a party of six? We set off from Tianjin on Saturday, 18 July 2026 and get back on 19 July, on the fastest direct return flight. We need three rooms at the city's top-rated hotel. Moon Terrace has to come before Bamboo Wharf. We'll spend up to 1200 yuan on dining altogether, including a stop at the most affordable restaurant around Reed Cave.
    zh:
      - 六个人三间房，2026年7月18号周六从天津去桂林，19号回。回程坐用时最短的直飞航班。酒店要全城评分最高的。先去望月台再去竹码头。苇岩附近人均最低的馆子吃一顿，吃饭总共不超过一千二。
      - 2026年7月18日（周六）天津出发到桂林，7月19日返回，共6人，需3间房，住当地评分最高的酒店。竹码头要排在望月台之后。餐饮总开销上限1200元，其中一顿去苇岩周边最便宜的餐厅。返程选最快的直飞航班。
      - 周末想带大家去桂林，我们6个人，2026年7月18号星期六从天津走，7月19号回来，回来就坐飞行时间最短的直飞。哪家酒店评分最高就住哪家，要三间。望月台玩完之后再去竹码头。苇岩旁边最便宜的那家餐厅安排一下，整趟吃饭的钱控制在1200块以内。
  # A feature is [field, operator, value]. A number among them is the quantity.
  - trip:
      { origin: [Quanzhou, 泉州], destination: [Guiyang, 贵阳], departDate: 2026-07-10, days: 2, people: 3, rooms: 2 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_star_highest_rated: { hotel_star: 5 }
      restaurant_highest_rated: { attraction_name: [Xinghe Contemporary Art Center, 星河当代艺术中心] }
      attraction_type_highest_rated: { attraction_type: [City Landmark, 城市地标] }
      budget_constraint: { max_budget: 7300 }
    en:
      - "Hi there! My wife and I are taking our daughter from Quanzhou to Guiyang for a quick getaway, out on Friday 10 July 2026 and home the next day. We'll fly economy both ways. Put us in the best-reviewed five-star hotel, two rooms. We'd love to see whichever City Landmark attraction is rated highest, and to eat at the number one restaurant by rating near Xinghe Contemporary Art Center. One more thing: ¥7,300 is our ceiling for the whole trip."
      - |-
        Trip request
        - Route: Quanzhou → Guiyang
        - Dates: Fri July 10 – Sat July 11, 2026
        - Travellers: 3
        - Rooms: 2
        - Flights: economy class, round trip
        - Hotel: 5 stars, top rating
        - Meal: top-rated place near Xinghe Contemporary Art Center
        - Must see: top-rated City Landmark
        - Budget: 7.3k max
      - Long shot, but can you plan this by tonight? Party of 3 needing 2 rooms. We're in Quanzhou and want to see Guiyang, July 10 and 11, 2026 (Friday and Saturday). Economy seats on the plane, there and back. For once we're splashing out on a five-star, the one guests rate highest. Lunch or dinner at the best-rated spot close to Xinghe Contemporary Art Center, plus the highest-scoring City Landmark. I can't spend a penny over 7300.
      - There'll be three of us, me, my mum and my dad, and we'd like to go to Guiyang on Friday, 10th July 2026, coming back to Quanzhou on Saturday. They'll take one room and I'll take another, so two in total. Coach flights in both directions are fine. The hotel should be 5*, highest rated. We'd like to visit the highest rated of the city landmarks, and have a meal at the highest rated restaurant by the Xinghe Contemporary Art Centre. Please stay inside a total of 7,300 yuan.
    zh:
      - 我们一家三口想2026年7月10号（周五）从泉州去贵阳玩一下，第二天就回。来回都坐飞机，经济舱就行。酒店要五星的，哪家评分最高住哪家，开两间。城市地标里头评分第一的那个景点一定要去，再一起到星河当代艺术中心附近评价最好的馆子吃一顿。一共七千三封顶。
      - |-
        预算：7300以内
        人数：3人，2间房
        行程：泉州→贵阳，2026/7/10（周五）去，7/11回
        交通：往返经济舱
        住宿：评分最高的五星级
        吃饭：星河当代艺术中心周边评分最高的餐厅
        景点：城市地标类评分最高的
      - 哥几个商量好了，三个人，2026年7月10号礼拜五泉州飞贵阳，礼拜六11号飞回来，两趟都是经济舱。房间订俩，五星级里头评分排第一的酒店。城市地标里分数最高的得去看一看，星河当代艺术中心那一带评分最高的饭店也得尝一尝。钱嘛，全算上控制在7300块。
      - 在吗？想订个贵阳的行程。出发地泉州，2026年7月10日周五去，周六回。我们是三位大人，两间房。机票来回都订经济舱。酒店要5星的，评分要最高的。景点方面，城市地标里评分最高的那个必去；吃的方面，星河当代艺术中心附近评分最高的那家必吃。预算7千3，不能超。
  - trip: { origin: [Shenzhen, 深圳], destination: [Hefei, 合肥], departDate: 2026-11-22, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_cheapest_manufacturer_direct: { manufacturer: [Airbus, 空客], direction: outbound }
      hotel_price_range: { min_price: 390, max_price: 420 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Fengming Observation Tower, 凤鸣观光塔], cuisine_type: [Cantonese Cuisine, 粤菜] }
      attraction_must_visit_named:
        { attraction_names: [[Mingxi Pagoda, 明溪塔], [Zhuxi Teahouse Theater, 竹溪茶馆剧场]] }
    en:
      - Two couples here, so four adults and two rooms. We're heading to Hefei from Shenzhen on Sunday the 22nd of November 2026, back Monday the 23rd. Mingxi Pagoda and Zhuxi Teahouse Theater are non-negotiable. For the flight there, my brother will only get on an Airbus, so find the cheapest nonstop on one of those. Rooms should be 390 to 420 a night each. Oh, and at some point we want Cantonese food near Fengming Observation Tower.
      - "We're a family of four (two rooms please) doing Shenzhen to Hefei overnight, leaving Sun 22 Nov 2026 and returning Mon 23 Nov. Hotel: no cheaper than ¥390 and no dearer than ¥420 per room per night. Getting there: Airbus only, no layovers, whichever flight costs least. Two must-sees, Mingxi Pagoda and Zhuxi Teahouse Theatre. And one Cantonese meal within easy reach of Fengming Observation Tower."
    zh:
      - 哈喽～我和三个同事十一月二十二号，就是2026年那个周日，从深圳去合肥，二十三号回。过去的时候想坐空客的飞机，直飞里挑票价最低的。住的话两间房，一间一晚三百九到四百二。明溪塔、竹溪茶馆剧场都得逛一逛。对了还有一点，想在凤鸣观光塔边上找一家粤菜馆搓一顿。万分感谢！
      - 明溪塔和竹溪茶馆剧场是这一趟一定要打卡的。我们四位，2026年11月22日星期天深圳出发，目的地合肥，住一晚，23日返程。房间要两个，单价不低于390、不高于420。去程只考虑空客直飞，越便宜越好。凤鸣观光塔附近安排一餐粤菜。
      - 帮忙排个两日游。时间是2026年11月22日（周日）和23日，我们两对夫妻从深圳过去，目的地是合肥，两个标间，每间每晚390～420元。第一，去程飞机要空客的，不转机，选最便宜的；第二，明溪塔跟竹溪茶馆剧场两处必去；第三，在凤鸣观光塔附近吃一次粤菜。
      - 下个月……算了直接说，2026年11月22号周日，深圳到合肥，23号回。四个人分两间住，房价最低390最高420一晚。飞过去，机型必须是空客，直飞里面哪个便宜订哪个。这两天里一定要去一下明溪塔，还有竹溪茶馆剧场。另外一个要求是在凤鸣观光塔附近吃顿广东菜。
  - trip: { origin: [Hefei, 合肥], destination: [Wuhan, 武汉], departDate: 2026-07-12, days: 2, people: 2, rooms: 1 }
    constraints:
      train_cheapest_train_type: { train_type: [Electric Multiple Unit, 动车], direction: inbound }
      hotel_brand_highest_rated: { brand: [Atour Hotel, 亚朵] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Xinghe Square, 星河广场], required_tag: [Online Queue, 线上取号排队] }
      attraction_all_of_type: { attraction_type: [Historical and Cultural, 历史文化] }
    en:
      - My husband and I are history nuts, so please fit in every one of the recommended Historical and Cultural sights in Wuhan. We set off from Hefei on Sunday, July 12th 2026, stay one night and come back on the 13th. One double room at whichever Atour has the best rating. For the ride home, the cheapest direct Electric Multiple Unit train. We hate standing in line, so one meal should be somewhere near Xinghe Square that lets you queue online.
      - "Weekend-ish plan for me and a mate: Hefei to Wuhan on Sunday 12 July 2026, back on Monday. We'll split one twin room at the Atour Hotel with the top score. Don't skip a single recommended Historical and Cultural attraction, we want them all. Need a restaurant by Xinghe Square where you can join the queue online. Homeward, an Electric Multiple Unit with no changes, cheapest ticket going."
    zh:
      - 我跟我老婆2026年7月12号周日从合肥去武汉，13号回来，一间房就够了。酒店认准亚朵，选分最高的那一家。回来坐动车，要直达的，最省钱的那一班。推荐景点里历史文化类的一个都别落下。星河广场附近吃一顿，得能在线上取号，我们一点都不想干等。
      - 两人一间，合肥到武汉，2026年7月12日周日至13日。回程：直达动车，票价最低。住评分最高的亚朵。星河广场旁找家支持线上排队的店吃饭。历史文化类推荐景点全去。
      - 想和闺蜜去武汉，2026年7月12日星期日从合肥走，住一晚，周一回。我们住一间就行，要亚朵，评分最高那家。返程动车直达，哪趟便宜坐哪趟。推荐里凡是历史文化类的景点都想去。星河广场附近找个可以线上取号的餐厅。
  - trip:
      { origin: [Nanchang, 南昌], destination: [Chengdu, 成都], departDate: 2026-10-12, days: 3, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_newest_decoration: { year_threshold: 2023 }
      restaurant_closest_to_attraction: { attraction_name: [Bailu Pagoda, 白鹭塔] }
      attraction_type_highest_rated: { attraction_type: [Historical and Cultural, 历史文化] }
    en:
      - Me and two friends want a 3-day break in Chengdu, Monday Oct 12 to Wednesday Oct 14, 2026. We live in Nanchang. Book the first direct flight of the day going out. We need a pair of rooms in a hotel that was refurbished no earlier than 2023, and we don't want to move hotels. Of the Historical and Cultural attractions, take us to the one with the highest score. We'll have one meal at whatever restaurant is the shortest drive from Bailu Pagoda.
      - Chengdu, here we come! Three adults, two bedrooms, departing Nanchang Monday, October 12, 2026, for two nights. Get us on the earliest non-stop out. I'm fussy about tired decor, so the hotel's last renovation must date from 2023 onwards, and we'll keep it for the duration. Top of the list is the best-rated Historical and Cultural site. After Bailu Pagoda we'll be starving, so the nearest restaurant by road, please.
      - "Nanchang to Chengdu and back, for me, my wife and our son. Out Mon 12 Oct 2026, in Wed 14 Oct. Whatever direct flight leaves first that day is the one we want. 2 rooms, one hotel, renovated 2023 or newer. Include the #1 rated Historical and Cultural attraction and a meal at the closest restaurant to Bailu Pagoda."
    zh:
      - 三天两晚，南昌飞成都，2026年10月12日周一走，14号周三回，一共仨人，订两间。去的那天坐最早一班直飞。酒店得新一点，2023年或之后装修过的，两晚都住一家。历史文化类景点里挑评分最高的去一下。还有，白鹭塔逛完就在路程最近的那家餐厅吃。
      - 您好，我们一行3人计划于2026年10月12日（星期一）由南昌前往成都，并于10月14日返回，需客房2间，期间不更换酒店，且酒店装修时间不得早于2023年。去程请预订起飞时间最早的直飞航班。此外有两点要求：一是游览评分最高的历史文化类景点；二是在距白鹭塔最近的餐厅用餐一次。十分感谢。
      - 我带爸妈去成都，南昌出发，2026年10月12号是周一，那天走，14号返程。两个房间，别让老人折腾换酒店，装修年份2023年往后的（含2023年）。早上头一班直飞过去。历史文化景点只要评分最高的那一个。吃饭找离白鹭塔最近的一家。
      - 我和两个室友一块儿去成都，从南昌走，2026年10月12到14号，出发那天是周一。两间房，三天都住一个地方，酒店要2023年以来装修过的。去程直飞，航班越早越好。十有八九会去白鹭塔，就在离它最近的饭馆吃一顿。历史文化类的景点去评分最高那个。
  - trip:
      {
        origin: [Urumqi, 乌鲁木齐],
        destination: [Zhengzhou, 郑州],
        departDate: 2026-06-20,
        days: 3,
        people: 2,
        rooms: 1,
      }
    constraints:
      flight_cheapest_airline_direct: { airline: [China Eastern Airlines, 东方航空], direction: outbound }
      hotel_cheapest_star: { hotel_star: 5 }
      restaurant_must_eat_named:
        { restaurant_name: [Dexing Braised Noodle House (Guangming Road), 德兴烩面馆(光明路店)] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      budget_constraint: { max_budget: 13300 }
    en:
      - It's our tenth anniversary! The two of us fly from Urumqi to Zhengzhou on Saturday, June 20, 2026 for two nights, returning June 22. On the way there it must be China Eastern, nonstop, lowest fare. One room for the whole stay, in the most affordable 5-star. We have to eat at Dexing Braised Noodle House on Guangming Road, and see each and every recommended Art Exhibition attraction. All in, thirteen thousand three hundred yuan tops.
      - "I'm going with my sister, Urumqi to Zhengzhou, 20-22 June 2026 (we leave on the Saturday). We can share one room, at the cheapest five star hotel, no switching. Outbound, cheapest direct China Eastern Airlines flight. First things first, though: a meal at Dexing Braised Noodle House (Guangming Road). Then all the Art Exhibition places the city recommends. Keep it to 13.3k or less."
      - "Budget first: 13,300 RMB, not a yuan more. That's for 2 people in 1 room. Zhengzhou is where we're going, from Urumqi, Sat 20 June 2026 through Mon 22 June. Hotel - the 5-star with the lowest rate, both nights. Flight out - China Eastern, direct, cheapest. Food - the Guangming Road branch of Dexing Braised Noodle House. Sights - all recommended ones under Art Exhibition."
    zh:
      - 带我妈出去转转，就我们两个，2026年6月20号周六乌鲁木齐出发去郑州，22号回。去程坐东航，直飞里最便宜的。五星级酒店里选最便宜的，一间房连住不换。德兴烩面馆光明路店一定要去吃一次。推荐的艺术展览类景点全部安排上。总花销最多一万三千三。
      - 一万三千三是上限，千万别超。两个人，一个房间，2026年6月20日周六到22日，从乌鲁木齐到郑州。去的机票买东方航空直飞最低价的，酒店全程同一家，五星里房价最低的。想吃德兴烩面馆（光明路店）。艺术展览这一类的推荐景点，有一个算一个都去。
      - 小两口想去郑州看展，推荐的艺术展览一个不落都要看。2026年6月20日周六从乌鲁木齐起飞，东航直飞挑最便宜的，22日回家。两晚都住同一个五星酒店，要最便宜的，一间大床房。光明路那家德兴烩面馆安排一顿。手头一共就13300，不能再多了。
      - 跟男朋友一起，2026年6月20号星期六从乌鲁木齐去郑州，玩三天，22号回。一间房，住最便宜的五星，这几天就不换了。去的飞机选东方航空，不要中转的，价格最低就行。德兴烩面馆(光明路店)馋了好久，一定安排。推荐的艺术展览都想看一遍。两个人加起来别超过1.33万。
  - trip:
      { origin: [Qingdao, 青岛], destination: [Shenyang, 沈阳], departDate: 2026-08-25, days: 3, people: 2, rooms: 1 }
    constraints:
      train_latest_arrival_direct: { direction: inbound }
      hotel_brand_highest_rated: { brand: [Jinjiang Inn, 锦江之星] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Chongwen Print Workshop, 崇文版画工坊] }
      attraction_all_of_type: { attraction_type: [Art Exhibition, 艺术展览] }
      nothing_before: { time: 09:00 }
    en:
      - "Neither of us is a morning person, so nothing before 9 am on any day, even the days we travel. It's my partner and me, sharing a room, Qingdao to Shenyang, Tuesday 25 August 2026 till the 27th. Same hotel both nights: the top-rated Jinjiang Inn. We want to do all the recommended Art Exhibition spots and grab a bite at the least pricey place around Chongwen Print Workshop. Coming home, pick the direct train that pulls in the latest."
      - "2 pax, 1 room, Qingdao-Shenyang, Tue 25/08/2026, return 27/08. No hotel changes. Highest rated Jinjiang Inn. Return: direct train, latest arrival. Cheapest restaurant near Chongwen Print Workshop for a meal. All recommended Art Exhibition attractions. Days start 09:00 at the earliest, incl. travel days."
      - Good morning. I should like to arrange travel for two from Qingdao to Shenyang, departing Tuesday, 25 August 2026 and returning two days later, on the 27th. One room will suffice, at the Jinjiang Inn enjoying the highest rating, where we shall remain throughout. No day, including those on which we travel, is to begin before nine o'clock. Every recommended Art Exhibition should be included, as should a meal at the least expensive establishment near Chongwen Print Workshop. For our return, the last direct train to arrive.
      - My girlfriend and I like a lie-in, so please don't schedule anything earlier than 9, travel days too. We leave Qingdao on Tuesday, August 25, 2026, and spend three days in Shenyang, heading home August 27 on whichever direct train gets us back latest. We need just the one room, in the Jinjiang Inn with the best reviews, and we'd rather not pack up and move midway. Show us all the recommended art exhibitions. For one of our meals, find the cheapest place to eat near Chongwen Print Workshop.
    zh:
      - 我俩都起不来床，每天九点以前啥也别安排，来回那两天也一样。2026年8月25号周二从青岛去沈阳，27号回，一间房，从头到尾住评分最高的那家锦江之星。推荐的艺术展览类景点统统要看。崇文版画工坊附近找人均最低的店吃一顿。回青岛坐直达火车，到站越晚越好，就要最晚到的那趟。
      - 青岛—沈阳，2026.8.25（周二）—8.27，2大人1间房。锦江之星评分最高的，中间不换。每天最早9点开始，含往返日。艺术展览类推荐景点全要。崇文版画工坊附近最便宜的餐厅一顿。返程火车直达、到达最晚。
  - trip: { origin: [Xiamen, 厦门], destination: [Tianjin, 天津], departDate: 2026-03-04, days: 2, people: 4, rooms: 2 }
    constraints:
      flight_seat_class: { seat_class: [Economy Class, 经济舱], direction: both }
      hotel_price_range: { min_price: 270, max_price: 300 }
      restaurant_highest_rated: { attraction_name: [Cuiping Hot Springs, 翠屏温泉] }
      attraction_type_highest_rated: { attraction_type: [Leisure Experience, 休闲体验] }
      visit_before: { first: [Mingxi Academy, 明溪书院], second: [Yunxi Square, 云溪广场] }
    en:
      - Four of us are sneaking off from Xiamen to Tianjin on Wednesday, March 4, 2026, just for the night, back on the 5th. Economy flights there and back, and two rooms at 270 to 300 yuan a night apiece. We want to see Mingxi Academy first and Yunxi Square afterwards. We'd also like the top-rated Leisure Experience attraction, and a meal at whichever restaurant near Cuiping Hot Springs has the best rating.
    zh:
      - 我们四个人想2026年3月4号周三从厦门去天津玩，5号就回来，来回都坐飞机经济舱。住的不用太好，两间房，每间每晚二百七到三百就行。先逛明溪书院再去云溪广场，顺序别弄反了。休闲体验类评分最高的景点也安排一下，然后大家一起在翠屏温泉附近评分最高的餐厅吃一顿。
      - |-
        厦门去天津，4人2间。2026年3月4日周三去，3月5日回。
        1. 往返飞机经济舱
        2. 酒店每间270-300元/晚
        3. 云溪广场排在明溪书院之后
        4. 休闲体验类评分最高的景点
        5. 翠屏温泉附近评分最高的餐厅吃一餐
  - trip: { origin: [Enshi, 恩施], destination: [Shenzhen, 深圳], departDate: 2026-09-19, days: 2, people: 2, rooms: 1 }
    constraints:
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Yuquan Observation Tower, 玉泉观光塔], cuisine_type: [Barbecue, 烧烤] }
      restaurant_cheapest_nearby_attraction: { attraction_name: [Jinlin Rare Book Library, 锦麟古籍馆] }
      trip_cheapest_together: {}
    en:
      - Just the two of us, one room, Enshi to Shenzhen on Saturday, September 19, 2026, back Sunday the 20th. We fancy barbecue near Yuquan Observation Tower, and another meal at the cheapest restaurant near Jinlin Rare Book Library. For transport and hotel, go with the cheapest combination once you add up the fares both ways, the room for the night and the taxi straight from the station or airport to the hotel and back.
    zh:
      - 我俩2026年9月19号周六从恩施去深圳，20号回，住一间。车票机票和酒店怎么搭配总价最便宜就怎么来，往返票价、房费、车站或机场到酒店来回打车的钱都算进去。玉泉观光塔附近来一顿烧烤，锦麟古籍馆附近再找人均最低的店吃一顿。
  - trip: { origin: [Chengdu, 成都], destination: [Wuhan, 武汉], departDate: 2026-06-09, days: 3, people: 4, rooms: 2 }
    constraints:
      flight_cheapest_direct: { direction: outbound }
      hotel_star_highest_rated: { hotel_star: 3 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jinsha Forest Park, 金沙森林公园], cuisine_type: [Hubei Cuisine, 湖北菜] }
      attraction_top_rated_must_visit: {}
    en:
      - My wife and I and our two kids are going from Chengdu to Wuhan, Tuesday June 9 to Thursday June 11, 2026. Fly us there on the cheapest nonstop. We'll need two rooms at the best-rated three-star hotel, and we'll stay put for both nights. Of the recommended attractions, we'd like to do the top three by rating. We also want to try Hubei food somewhere near Jinsha Forest Park.
    zh:
      - 麻烦啦，我们一家四口2026年6月9号（周二）从成都去武汉，11号回。去的时候坐直飞航班，挑最便宜的。酒店三星就够了，选评分最高的，开两间，两晚都住这家。推荐景点里评分前三的都去一下。到了武汉总得尝尝湖北菜，就在金沙森林公园附近找一家吧。
  - trip: { origin: [Jinan, 济南], destination: [Nanning, 南宁], departDate: 2026-05-31, days: 4, people: 3, rooms: 2 }
    constraints:
      flight_earliest_departure_direct: { direction: outbound }
      hotel_cheapest_star: { hotel_star: 3 }
      restaurant_closest_to_attraction: { attraction_name: [Tonghua Wetland Park, 桐华湿地公园] }
      attraction_top_rated_must_visit: {}
    en:
      - 3 travellers, 2 rooms, Jinan to Nanning, Sunday 31 May to Wednesday 3 June 2026. Earliest direct flight out. Cheapest 3-star, same one all three nights. Must cover the three best-rated recommended sights. One meal at the restaurant nearest Tonghua Wetland Park.
      - "Hi, I'm organising a trip for myself and two old school friends. We'd be leaving Jinan for Nanning on Sunday, May 31st, 2026 and getting back on June 3rd. We're early birds, so put us on the first nonstop flight there. None of us cares much where we sleep: two rooms in the least expensive three-star will do, as long as we don't have to change hotels. Please work in the three recommended attractions with the highest ratings, and a meal at the closest restaurant to Tonghua Wetland Park."
    zh:
      - 我和两个朋友打算2026年5月31号星期天从济南出发去南宁，6月3号回来。去程要最早起飞的那班直飞。住宿能省就省，三星级里最便宜的，订两间，中途别换酒店。推荐的景点里评分最高的三个都想去。还有一顿饭放在离桐华湿地公园最近的餐厅。
  - trip:
      { origin: [Shaoxing, 绍兴], destination: [Zhuhai, 珠海], departDate: 2026-08-13, days: 4, people: 2, rooms: 1 }
    constraints:
      train_shortest_duration_direct: { direction: inbound }
      hotel_newest_decoration: { year_threshold: 2025 }
      restaurant_specific_cuisine_nearby:
        { attraction_name: [Jinlin Rare Book Library, 锦麟古籍馆], cuisine_type: [Cantonese Cuisine, 粤菜] }
      attraction_all_free_attractions: {}
      budget_constraint: { max_budget: 7600 }
    en:
      - My husband and I have four days off, so we're going from Shaoxing to Zhuhai on Thursday 13 August 2026 and coming home on Sunday the 16th. We've got 7.6k for the whole thing and can't go above it. One room, same hotel all the way through, renovated in 2025 or more recently. We love a freebie, so include every recommended attraction that's free to enter. We'd like a Cantonese restaurant near Jinlin Rare Book Library for one meal. For the trip home, the quickest direct train.
    zh:
      - 两个人，预算七千六以内，2026年8月13日周四绍兴出发去珠海，16日返回。一间房，全程不换酒店，要2025年及以后装修的。回程坐直达火车，耗时最短的那趟。推荐景点中不要门票的全都去。锦麟古籍馆附近吃一顿粤菜。
      - 我跟老公想去珠海待几天，2026年8月13号周四从绍兴走，周日16号回来。我这人有一点洁癖，酒店装修不能早于2025年，订一间，一直住同一家就好。免费的推荐景点一个都不想错过，全安排上。想在锦麟古籍馆旁边吃顿粤菜。回来的火车要直达，越快越好。总共花费别超7600。
  - trip:
      { origin: [Shanghai, 上海], destination: [Chongqing, 重庆], departDate: 2026-07-05, days: 4, people: 3, rooms: 2 }
    constraints:
      train_cheapest_direct: { direction: outbound }
      hotel_cheapest_brand: { brand: [Orange Hotel, 桔子] }
      restaurant_highest_rated: { attraction_name: [Yunxi Lake Scenic Area, 云溪湖景区] }
      restaurant_specific_tag_nearby:
        { attraction_name: [Wenlan Old Street, 文澜老街], required_tag: [Waiting Area, 有等位区] }
    en:
      - "We're three colleagues heading from Shanghai to Chongqing on Sunday 5 July 2026, returning on the 8th. Money's tight: cheapest direct train on the way there, and two rooms in the cheapest Orange Hotel for the entire stay. Food is the real point, and there are two meals we care about. One is at the highest-rated restaurant near Yunxi Lake Scenic Area. The other is near Wenlan Old Street, at a place with a waiting area."
    zh:
      - 上海到重庆，三个人两间房，2026年7月5号周日出发，8号返程。去程火车，直达里最便宜的。住桔子酒店，哪家最便宜住哪家，三晚不换。吃饭有两个要求：云溪湖景区附近去评分最高的那家；文澜老街附近找一家有等位区的。
      - 暑假想带爸妈去重庆，一共三人，2026年7月5日（周日）从上海坐火车过去，要票价最低的直达车，7月8日回上海。两间房，都住同一家桔子，选价格最低的那家。文澜老街那边吃一顿，老人站不了太久，餐厅得有等位的地方。云溪湖景区附近再吃一顿，要口碑最好的。

shopping:
  - items:
      - [[name, contains, Rain Jacket], [brand, equals, Alder], [rating.average_score, greater_than, 4.5]]
      - [
          [color, equals, Navy Blue],
          [sales_volume.monthly, greater_than, 300],
          [rating.distribution.1_star, less_than, 10],
        ]
    en:
      - I keep getting soaked, so I need an Alder with "Rain Jacket" in the name, rated above 4.5. I also want something navy blue that sells over 300 a month and has fewer than ten one-star reviews. Cheapest combo please, and nothing else.
      - Two things today. One is any Navy Blue item with monthly sales exceeding 300 and under 10 1-star ratings. The other is a "Rain Jacket" from Alder whose average score beats 4.5. Keep the total as low as you can and don't add any extras.
      - Could you find a 'Rain Jacket' made by Alder? It needs better than 4.5 stars. Then a navy-blue piece, where one-star reviews number less than 10 and more than three hundred are sold each month. I want to pay as little as possible, for only these.
      - Shopping for the new job! First, Alder's Rain Jacket, as long as the rating is higher than 4.5 out of 5. Second, something in navy blue that moves more than 300 units per month, with fewer than 10 reviews at one star. Go for the lowest total, no extras.
  - budget: [1500, 1800]
    items:
      - [[name, contains, Trail Shoes], [size, equals, "42"], [transport_time, less_than, 3]]
      - [[brand, equals, Norvik], [stock_quantity, at_least, 80], 2]
    en:
      - I need Trail Shoes in size 42 that get here in under three days. Plus two of the same Norvik product, with at least 80 in stock. I want to spend between 1,500 and 1,800 yuan, the cheapest option in that range, and nothing else in the cart.
      - Budget is ¥1500-¥1800, lowest total wins. Get me 2 units of something by Norvik that has 80 or more left in stock. Also a size 42 pair with "Trail Shoes" in the name, delivery in less than 3 days. Just those, thanks.
      - Race coming up! Find "Trail Shoes", size 42, with shipping taking fewer than 3 days. From Norvik I'd like one product, two of it, and the stock can't be below 80. The order must total no less than 1500 and no more than 1800. Minimize the price and buy nothing extra.
      - Please order a pair of Trail Shoes in a 42; they have to reach me in less than three days. I also want two identical Norvik items, stock of 80+. All in, I'm spending from 1.5k to 1.8k, as cheaply as that allows. Nothing more than that.
  - level: 3
    orderDate: "2026-04-09"
    items:
      - [[name, contains, Hoodie], [target_demographic, equals, Women], [rating.total_reviews, greater_than, 1200]]
      - [[name, contains, Chinos], [suitable_season, equals, Summer], [sales_volume.total, greater_than, 5000]]
    en:
      - It's April 9, 2026 and I've got coupons to burn. I want a women's "Hoodie" with over 1,200 reviews, and summer "Chinos" that have sold more than 5,000 in total. Get me the lowest final price, and nothing else.
      - Ordering on 9 April 2026. Item 1 is "Chinos" for summer, total sales above five thousand. Item 2 is a ladies' "Hoodie" whose review count tops 1200. Apply my coupons for the best possible price. No other items.
      - Hi! I'd like something called a Hoodie, for women, and more than twelve hundred people should have reviewed it. I also need Chinos meant for summer with lifetime sales north of 5k. I'm checking out on Apr 9th, 2026; use my vouchers so I pay the least. Don't throw in anything else.
      - Today's date is 2026-04-09. Find a Hoodie for women that has more than 1200 customer reviews. Next, a pair of summer Chinos, over 5000 sold overall. Work my coupons in to make it as cheap as possible, and stick to the list.
  - rules: [{ rule: none, field: brand, value: Kestrel }]
    items:
      - [[name, contains, Backpack], [price, at_most, 400], [rating.distribution.5_star, greater_than, 250]]
      - [[name, contains, Beanie], [color, equals, Gray], [transport_time, at_most, 2]]
    en:
      - Anything but Kestrel, please. I need a Backpack that costs ¥400 or less and has over 250 five-star reviews. And a grey Beanie that arrives within two days. Cheapest you can do, nothing else.
      - I'm after a gray "Beanie", delivered in 2 days at most. Then a "Backpack" priced no higher than 400 yuan, with five-star ratings above 250. Avoid Kestrel entirely. Only these two, at the lowest total.
      - My old bag died. The new Backpack shouldn't cost more than ¥400 and needs more than 250 5-star reviews. I'd also like a Beanie in gray, and I can't wait longer than 2 days for it. I don't buy Kestrel. Keep the bill as low as possible and add nothing else.
      - Looking for a Backpack, ¥400 tops, with upwards of 250 five-star ratings, plus a Beanie in gray that takes no more than two days to arrive. No Kestrel stuff. Pick the least expensive set and don't add anything extra.
  - rules: [{ rule: same, field: color }]
    items:
      - [
          [name, contains, Polo],
          [size, equals, M],
          [rating.distribution.2_star, less_than, 15],
          [rating.distribution.3_star, less_than, 40],
        ]
      - [[name, contains, Shorts], [brand, equals, Tamber], [rating.average_score, at_least, 4.2]]
    en:
      - I want a Polo in size M with fewer than 15 two-star and fewer than 40 three-star reviews. To go with it, Tamber Shorts rated 4.2 or higher. They need to be the same color. Lowest price, nothing else.
      - Matching colours, please! Shorts by Tamber with a minimum average rating of 4.2; and a medium Polo that has under 40 3-star reviews and under 15 2-star reviews. Buy only those, as cheaply as possible.
      - First a "Polo", size medium. Two-star reviews must be below 15, three-star reviews below 40. Second, "Shorts" from Tamber scoring at least 4.2. Both in the same color, for the cheapest total, with no add-ons.
      - Could you get me an M-size Polo? I'm picky, so less than fifteen two-star ratings and less than forty three-star ones. I also need Shorts from Tamber, nothing rated under 4.2. Make the colors match, spend the least you can, and get nothing else.
  - budget: [null, 6000]
    items:
      - [[name, contains, Laptop], [attributes.memory, at_least, 16], [attributes.weight, less_than, 1.5]]
      - [[name, contains, Mouse], [stock_quantity, greater_than, 50], 3]
    en:
      - I need a Laptop with at least 16GB of memory that weighs under 1.5 kg. Also three of the same Mouse, with more than 50 in stock. My budget is 6000 yuan. Cheapest possible, nothing else.
      - For the office I want 3 units of one "Mouse" model, stock above fifty. And a "Laptop" with weight below 1.5 and memory of 16 or more. Don't exceed ¥6,000 in total, go for the lowest price, and add nothing extra.
      - Up to six thousand yuan for the lot, and the cheapest cart that works. The Laptop must be lighter than 1.5 kg, with no less than 16 GB memory. The Mouse needs over 50 units available, and I'll take three. Only those, please.
      - New job, new gear. Find me a Laptop with 16 GB of memory minimum and a weight of less than 1.5 kg. Then add 3 of whichever Mouse has more than 50 left in stock. Stay within 6,000 yuan overall, lowest total, no extras.
  - items:
      - [[brand, equals, Orrin], [suitable_season, equals, All Seasons], [transport_time, less_than, 4]]
      - [[name, contains, Wool Scarf], [sales_volume.total, greater_than, 900], [transport_time, less_than, 4]]
      - [
          [color, equals, Olive],
          [target_demographic, equals, Men],
          [rating.total_reviews, at_least, 150],
          [transport_time, less_than, 4],
        ]
    en:
      - Everything has to arrive in under 4 days. I want an all-season piece from Orrin, a "Wool Scarf" with more than 900 sold, and something olive for men with at least 150 reviews. Cheapest total and nothing else.
      - Three things. A men's item in Olive with 150+ reviews, here in less than four days. A year-round Orrin product, also in less than four days. And a Wool Scarf with total sales over 900, again in under four days. Lowest price, no extras.
      - I need something by Orrin that's good for all seasons. I need a Wool Scarf that has sold over nine hundred units. And I need an olive men's item with no fewer than 150 reviews. Each of them must be delivered in fewer than 4 days. Spend as little as possible and buy nothing else.
      - Start with an Orrin item for all seasons. Add a "Wool Scarf" whose overall sales are greater than 900. Finish with anything olive for men that has 150 reviews or more. All three must ship to me in less than 4 days. Just these, at the lowest cost.
  - level: 1
    items:
      - [
          [name, contains, Scarf],
          [color, equals, Grey],
          [transport_time, at_most, 5],
          [stock_quantity, at_least, 50],
          [sales_volume.total, at_least, 300],
        ]
      - [
          [name, contains, Gloves],
          [brand, equals, Norrfjell],
          [stock_quantity, greater_than, 300],
          [rating.distribution.2_star, less_than, 4],
          4,
        ]
      - [
          [name, contains, Softshell Pants],
          [brand, equals, Kestrel Ridge],
          [transport_time, at_most, 5],
          [stock_quantity, greater_than, 280],
          3,
        ]
    en:
      - "Winter's coming and I'm one cold morning away from giving up. First off, a grey scarf (Scarf in the name) that gets here in 5 days or less, with 50 or more in stock and 300+ sold overall. Second, four pairs of the same Norrfjell Gloves: stock over 300, and not even 4 two-star reviews. One more thing: Kestrel Ridge Softshell Pants, three identical pairs, delivered within five days, with more than 280 sitting in the warehouse. Size and gender as in my profile. Cheapest total, no extras."
      - |-
        Shopping list:
        1. Softshell Pants x3, Kestrel Ridge, stock > 280, delivery <= 5 days
        2. Gloves x4, Norrfjell, stock > 300, 2-star reviews < 4
        3. Scarf, gray, delivery <= 5 days, stock >= 50, total sales >= 300
        Sizes from my profile. Lowest total, nothing else.
      - "Could you sort out a hiking order for me? The Softshell Pants need to be Kestrel Ridge and I'll take 3 of them; make sure there's more than 280 available and they take no longer than five days to come. Gloves next: Norrfjell, qty 4, with more than 300 in stock and under four 2-star ratings. Lastly any grey Scarf, so long as it's here inside 5 days, has sold 300 or more in all and stock isn't below 50. Cheapest you can manage, and leave it at that."
      - hey so i need like 3 pairs of those kestrel ridge softshell pants, same ones, 5 day shipping max, stock has to be over 280. and 4 pairs of norrfjell gloves w/ over 300 in stock and less than 4 2 star reviews. oh and a grey scarf, 5 days max too, 50+ in stock, 300+ sold. whatevers cheapest. dont get anything else thx
  - level: 1
    items:
      - [
          [brand, equals, Maison Verel],
          [name, contains, Pleated Trousers],
          [transport_time, less_than, 3],
          [rating.average_score, greater_than, 4.5],
          [sales_volume.total, at_least, 300],
        ]
      - [
          [name, contains, Belt],
          [color, equals, Beige],
          [suitable_season, equals, All Seasons],
          [brand, equals, Pellam],
          [sales_volume.total, greater_than, 500],
        ]
      - [
          [color, equals, Pink],
          [name, contains, Tassel Loafers],
          [brand, equals, Pellam],
          [rating.total_reviews, at_least, 2000],
        ]
    en:
      - "I've got an interview and nothing to wear! Could you find Maison Verel Pleated Trousers that will be with me in under three days? Their rating should beat 4.5 and they should've sold a minimum of 300. From Pellam I'd like two things: a beige Belt I can wear all year round, with over 500 sold, and pink Tassel Loafers that have been reviewed at least 2k times. Go by my profile for sizing, spend as little as you can and don't add anything."
      - Pink Tassel Loafers by Pellam please, two thousand reviews minimum. Also a Belt, Pellam again, beige, all-season, lifetime sales north of 500. Last one is Pleated Trousers from Maison Verel, better than 4.5 stars, no fewer than 300 sold, shipping time below 3 days. Use my saved size and gender. Just those, at the best price.
      - "Three bits for the office, all as cheap as they come. Pleated Trousers (Maison Verel): the average rating has to be above 4.5, at least 300 people must have bought them, and delivery has to take under 3 days. Belt (Pellam): beige, good in all four seasons, total sales above 500. Tassel Loafers (Pellam): pink, 2,000+ reviews. Please don't put anything else in."
      - I start a new job in a week or so and want to look the part without overspending, so pick the combination that comes out cheapest. The Belt and the Tassel Loafers should both be Pellam. I want the loafers in pink, with no less than 2000 reviews. The belt should be beige, wearable in every season, and have sales of more than 500 to date. As for the Pleated Trousers, they must be Maison Verel, average more than 4.5 stars, have 300 or more sales and reach me in less than three days. Those are the only things I want.
  - level: 2
    budget: [560, 580]
    items:
      - [
          [name, contains, Cap],
          [color, equals, Grey],
          [transport_time, less_than, 5],
          [rating.total_reviews, at_least, 50],
          [stock_quantity, at_least, 50],
        ]
      - [
          [name, contains, Backpack],
          [suitable_season, equals, All Seasons],
          [rating.average_score, greater_than, 4.3],
          [stock_quantity, greater_than, 200],
        ]
    en:
      - Hiya. I have somewhere between 560 and 580 yuan to spend, and within that I want to pay the least I can. I'm after a grey Cap, arriving in fewer than 5 days, with at least 50 reviews and at least 50 in stock. Plus a Backpack for any season, rated higher than 4.3, where the seller has strictly more than 200 in stock. My profile has my size. That's it, thanks a million!
      - |-
        Budget: ¥560-580, as low as possible.
        - Backpack: all seasons; avg rating over 4.3; inventory over 200
        - Cap: grey; takes less than five days to arrive; min. 50 reviews; min. 50 in stock
        Profile size/gender. Nothing more.
      - My old bag finally fell apart after one too many commutes. I want a year round Backpack scoring over 4.3 out of 5, provided they've got more than two hundred of them in stock. While you're at it, add a gray Cap. Fifty reviews at the very least, fifty in stock at the very least, and it can't take 5 days or more to arrive. Together they should cost 560 at minimum and 580 at most; go for the cheaper end, as low as you can get. No add-ons.
      - "Item one is a Cap. Colour: grey. Delivery: under 5 days. Reviews: 50 or more. Stock: 50 or more. Item two is a Backpack. Season: all. Rating: above 4.3. Stock: above 200. Spend: 560 to 580 yuan, cheapest option wins. Extras: none."
  - level: 2
    budget: [920, 1150]
    items:
      - [
          [brand, equals, Dockhouse],
          [suitable_season, equals, All Seasons],
          [name, contains, Baseball Cap],
          [transport_time, less_than, 4],
          [sales_volume.monthly, greater_than, 30],
          [stock_quantity, greater_than, 60],
          2,
        ]
      - [
          [name, contains, Polo],
          [color, equals, Pink],
          [brand, equals, Kinetta],
          [transport_time, less_than, 5],
          [stock_quantity, greater_than, 300],
          [rating.average_score, at_least, 4.6],
          3,
        ]
    en:
      - Our Sunday league needs kit. Get me a couple of Dockhouse caps, 2 of the same one, with Baseball Cap in the title and suitable for every season. They have to turn up in less than 4 days, sell more than 30 per month, and have over sixty in stock. Then three matching pink Kinetta Polos, rated 4.6 or better, more than 300 on hand, here in under 5 days. The bill should come to no less than 920 and no more than 1.15k, the lower the better. Profile sizes, and only these.
      - I'd like to order 3 × Polo (Kinetta, pink). Average score not below 4.6, stock exceeding 300, transit under 5 days. In addition, 2 × Baseball Cap (Dockhouse, all seasons), monthly sales exceeding 30, stock exceeding 60, transit under 4 days. Please keep the total from ¥920 to ¥1,150 and otherwise minimise it. Kindly refer to my profile for size and gender, and add nothing further.
      - Two things, in bulk. (1) Baseball Cap by Dockhouse, all-season, 2 pcs. Needs >30 sales/month, >60 stock, <4 days shipping. (2) Polo by Kinetta in pink, 3 pcs. Needs ≥4.6 rating, >300 stock, <5 days shipping. Total between ¥920 and ¥1150, minimum possible. Nothing besides.
      - We're off to the coast, so I want to spend at least 920 but not more than 1,150, and as close to the bottom of that as possible. I need the same pink Kinetta Polo three times over, with a 4.6 rating or higher, over 300 in stock and delivery in under five days. And two identical Dockhouse Baseball Caps for year-round wear, which sell over thirty a month, have over 60 in stock and come in under four days. I don't need anything more.
  - level: 3
    orderDate: 2026-01-22
    items:
      - [
          [name, contains, Sweater],
          [target_demographic, equals, Women],
          [brand, equals, Mulberry Yard],
          [color, equals, Navy Blue],
          [rating.distribution.2_star, less_than, 8],
        ]
      - [[name, contains, Coat], [color, equals, Beige], [rating.total_reviews, greater_than, 200]]
      - [
          [name, contains, Chinos],
          [brand, equals, Tarnwick],
          [stock_quantity, greater_than, 150],
          [sales_volume.monthly, greater_than, 70],
          [rating.distribution.5_star, greater_than, 250],
        ]
    en:
      - "Ordering today, 22 Jan 2026. Mum says I dress like a student, so here goes. A women's navy blue Sweater from Mulberry Yard, as long as fewer than eight people gave it two stars. A beige Coat with over two hundred reviews. And Tarnwick Chinos: more than 150 left, more than 70 sold each month, more than 250 five-star ratings. Anything I haven't said, take from my profile. Stack my coupons to get the price as low as it goes, and buy nothing else."
      - need chinos (tarnwick), 5* reviews over 250, monthly sales over 70, stock over 150. need coat, beige, review count over 200. need sweater, mulberry yard, ladies', navy blue, under 8 2-star reviews. order date 1/22/2026. use coupons, lowest final price, profile size, no other stuff
      - Today is January 22nd, 2026 and I have coupons burning a hole in my pocket, so use them to get me the rock-bottom price on the following and only the following. From Tarnwick, Chinos that move more than 70 a month, have more than 150 units in the warehouse and have earned over 250 five-star reviews. From Mulberry Yard, a navy blue Sweater for women whose two-star reviews number fewer than 8. And from any brand, a beige Coat that more than 200 customers have reviewed.
  - level: 1
    items:
      - [
          [name, contains, Coat],
          [suitable_season, equals, All Seasons],
          [brand, equals, Dockhouse],
          [color, equals, Brown],
          [sales_volume.total, greater_than, 800],
        ]
      - [
          [name, contains, Leather Sneakers],
          [brand, equals, Pellam],
          [stock_quantity, at_least, 270],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Shirt],
          [size, equals, XXL],
          [color, equals, White],
          [transport_time, at_most, 5],
          [rating.average_score, at_least, 4.8],
          [stock_quantity, greater_than, 60],
        ]
      - [
          [name, contains, Silk Scarf],
          [brand, equals, Dockhouse],
          [transport_time, less_than, 6],
          [sales_volume.total, greater_than, 1000],
          2,
        ]
    en:
      - "Time for a wardrobe refresh! From Dockhouse I want a brown Coat that works year-round and has sold more than 800 in total. I also want two of the same Dockhouse Silk Scarf, over 1k sold, arriving in under 6 days. Then Pellam Leather Sneakers rated above 4.4, with 270 or more in stock. And one more thing, a white Shirt in XXL: 4.8 stars or better, more than 60 in stock, here within five days. Lowest total you can find, and nothing else please."
      - |-
        - Shirt, white, XXL, rating 4.8+, stock over 60, arrives in 5 days at most
        - Leather Sneakers, Pellam, rating over 4.4, stock 270+
        - Coat, Dockhouse, brown, all seasons, over 800 sold
        - 2x Silk Scarf, Dockhouse, over 1000 sold, arrives in less than 6 days
        Cheapest overall. Only these.
  - level: 2
    budget: [570, 790]
    items:
      - [
          [name, contains, Shoes],
          [brand, equals, Stridon],
          [rating.distribution.3_star, less_than, 30],
          [sales_volume.monthly, greater_than, 40],
        ]
      - [
          [name, contains, Sun Cap],
          [suitable_season, equals, Summer],
          [brand, equals, Ombrio],
          [stock_quantity, greater_than, 180],
          [sales_volume.monthly, greater_than, 200],
        ]
    en:
      - I've finally taken up running, wish me luck. I need Stridon Shoes that sell more than forty a month and have fewer than thirty three-star reviews. To keep the sun off, an Ombrio Sun Cap for summer, selling over 200 a month with more than 180 in stock. I'd like the total to land between 570 and 790 yuan, and to be as low as it can be in that range. That's everything.
      - Please purchase the following at the lowest possible cost, subject to a total of not less than ¥570 and not more than ¥790. First, a summer Sun Cap made by Ombrio, of which over 180 are in stock and over 200 are sold monthly. Second, Shoes made by Stridon, with monthly sales above 40 and under 30 three-star reviews. No other purchases are required.
  - level: 3
    orderDate: 2026-07-11
    items:
      - [[name, contains, Belt], [brand, equals, Ashcombe], [rating.average_score, at_least, 4.6]]
      - [
          [name, contains, Trousers],
          [brand, equals, Corvane],
          [target_demographic, equals, Men],
          [transport_time, less_than, 5],
          [stock_quantity, greater_than, 130],
          [rating.distribution.4_star, greater_than, 10],
        ]
      - [
          [name, contains, Coat],
          [suitable_season, equals, Winter],
          [brand, equals, Ashcombe],
          [transport_time, less_than, 4],
          [sales_volume.monthly, greater_than, 100],
          [sales_volume.total, greater_than, 1900],
        ]
    en:
      - It's July 11, 2026, and yes, I'm buying a winter Coat in summer. It should be Ashcombe, get here in under four days, sell over a hundred a month and have more than 1.9k sales all time. I'd also like an Ashcombe Belt rated no lower than 4.6. Last, men's Corvane Trousers with more than ten four-star reviews, over 130 in stock and shipping under five days. Apply whatever coupons I have so I pay the least, and don't sneak anything else into the basket.
      - "order on 2026-07-11, use my coupons, want the lowest final price. trousers: corvane, mens, <5 days delivery, >130 stock, >10 four star reviews. belt: ashcombe, rated 4.6 and up. coat: ashcombe, winter, <4 days delivery, >100 sold per month, >1900 sold total. just those three thanks"
  - level: 3
    orderDate: 2027-11-26
    items:
      - [
          [name, contains, Jacket],
          [suitable_season, equals, Spring/Autumn],
          [sales_volume.monthly, at_least, 60],
          [rating.distribution.3_star, at_most, 30],
        ]
      - [
          [name, contains, Pullover],
          [brand, equals, Ombrio],
          [color, equals, Beige],
          [transport_time, at_most, 3],
          [rating.average_score, greater_than, 4.4],
          [sales_volume.total, greater_than, 250],
        ]
    en:
      - Hello! I'm ordering on the 26th of November 2027. Could you find me a Jacket for spring and fall that sells 60 or more a month and has no more than 30 three-star reviews? I'd love a beige Ombrio Pullover as well, one that arrives within three days, averages better than 4.4 and has sold over 250 altogether. Use my vouchers to bring the price down as far as it will go. I don't want anything else.
      - A beige Pullover by Ombrio (delivery in 3 days or fewer, rating above 4.4, total sales above two hundred and fifty) and a spring/autumn Jacket (at least sixty sold a month, thirty 3-star reviews at most). Nothing more. Order date is Nov 26, 2027; cheapest after coupons.
