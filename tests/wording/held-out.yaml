# Rewordings of other tasks, written and labelled by a model. Whoever tunes the rules on these must write new ones.

travel:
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
