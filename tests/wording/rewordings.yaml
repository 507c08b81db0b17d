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
