# Free, faithful rewordings of generated tasks, written and labelled by a model. The rules were tuned on them.

travel:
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
shopping:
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
