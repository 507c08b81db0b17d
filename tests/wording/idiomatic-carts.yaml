# Rewordings of carts that go out of their way to avoid stock phrases, written and labelled by a model.
# The rules are tuned on them.

shopping:
  - level: 1
    items:
      - [[name, contains, Selvedge Jeans], [color, equals, Purple], [rating.distribution.5_star, greater_than, 40], 2]
      - [
          [name, contains, Raglan Sweatshirt],
          [transport_time, at_most, 5],
          [sales_volume.total, greater_than, 950],
          [stock_quantity, at_least, 90],
        ]
      - [
          [suitable_season, equals, Spring/Autumn],
          [name, contains, Softshell Jacket],
          [brand, equals, Hanno],
          [sales_volume.total, at_least, 300],
          [rating.average_score, at_least, 4.5],
        ]
    en:
      - Moving into the dorms, so I need three things. A Hanno Softshell Jacket for spring and fall, with 300+ sold overall and an average no lower than 4.5. Two matching pairs of purple Selvedge Jeans that more than forty people have given five stars. And a Raglan Sweatshirt that can be here in five days or sooner; it should have sold upwards of 950 (more than that, I mean), with no fewer than 90 on the shelf. Spend as little as you can, use my profile for fit, and add nothing more.
  - level: 1
    items:
      - [
          [name, contains, Loafers],
          [color, equals, Camel],
          [brand, equals, Qingmu],
          [stock_quantity, greater_than, 230],
          [sales_volume.total, greater_than, 300],
          2,
        ]
      - [
          [name, contains, Shirt],
          [brand, equals, Maison Verel],
          [color, equals, Black],
          [transport_time, at_most, 3],
          [sales_volume.total, greater_than, 1000],
          [rating.distribution.3_star, less_than, 90],
        ]
      - [
          [name, contains, Cardigan],
          [size, equals, M],
          [brand, equals, Maison Verel],
          [suitable_season, equals, Spring/Autumn],
          [stock_quantity, greater_than, 150],
          3,
        ]
      - [
          [color, equals, Grey],
          [name, contains, Tapered Trousers],
          [brand, equals, Ashcombe],
          [stock_quantity, greater_than, 100],
          [sales_volume.total, greater_than, 400],
        ]
    en:
      - |-
        Business trip coming up. Please order:
        1) Loafers, Qingmu, camel, x2 (identical) – stock >230, total sold >300
        2) Shirt, Maison Verel, black – delivery ≤3 days, <90 three-star reviews, total sold >1,000
        3) Cardigan, Maison Verel, M, x3 (identical) – stock >150, spring/autumn
        4) Tapered Trousers, Ashcombe, grey – total sold >400, stock >100
        Those words should be in the product names. Minimise the bill. Sizes per my profile otherwise, no extras.
  - level: 1
    items:
      - [
          [name, contains, Belt],
          [suitable_season, equals, All Seasons],
          [sales_volume.total, at_least, 700],
          [stock_quantity, at_least, 80],
          [rating.distribution.1_star, at_most, 10],
        ]
      - [
          [name, contains, Cardigan],
          [brand, equals, Qingmu],
          [sales_volume.monthly, greater_than, 50],
          [stock_quantity, greater_than, 130],
        ]
      - [
          [name, contains, Penny Loafers],
          [brand, equals, Corvane],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, at_least, 4.2],
        ]
      - [[name, contains, Shirt], [brand, equals, Corvane], [rating.distribution.2_star, less_than, 20]]
    en:
      - "I start at a new office next week and need to look the part. From Corvane I'd like a Shirt and some Penny Loafers. The shirt should have fewer than 20 two-star reviews, while the loafers should be a spring/autumn style averaging 4.2 or up. I also need a Qingmu Cardigan that shifts more than 50 a month and has over 130 available. Last, a Belt I can wear in any season: ten one-star reviews at the very most, lifetime sales of 700 or more, and a minimum of 80 in the warehouse. Keep the cost down as far as it'll go and get only these."
  - level: 1
    items:
      - [
          [name, contains, T-Shirt],
          [brand, equals, Kinetta],
          [stock_quantity, greater_than, 230],
          [sales_volume.total, at_least, 1500],
        ]
      - [
          [name, contains, Leather Sandals],
          [color, equals, Black],
          [rating.average_score, greater_than, 4.3],
          [rating.distribution.3_star, less_than, 30],
        ]
      - [
          [name, contains, Shorts],
          [brand, equals, Hanno],
          [rating.average_score, greater_than, 4.4],
          [sales_volume.monthly, at_least, 40],
          [rating.distribution.1_star, less_than, 7],
        ]
      - [[name, contains, Polo], [color, equals, Orange], [rating.average_score, greater_than, 4.4]]
    en:
      - Beach time! I'm picky, so bear with me. The Polo has to be orange and score better than 4.4. The Shorts have to be Hanno, also better than 4.4, selling 40 or more each month, with fewer than seven one-star reviews. For my feet, black Leather Sandals whose rating beats 4.3 and whose three-star reviews number under 30. And a Kinetta T-Shirt, provided at least 1,500 have been sold and there are more than 230 left. Whatever combination costs me least, and nothing else.
  - level: 1
    items:
      - [[name, contains, Waterproof Shoes], [sales_volume.total, greater_than, 850]]
      - [
          [name, contains, Terry Joggers],
          [color, equals, Light Grey],
          [stock_quantity, at_least, 300],
          [rating.total_reviews, at_least, 50],
          2,
        ]
      - [
          [name, contains, Shorts],
          [brand, equals, Ombrio],
          [size, equals, L],
          [transport_time, at_most, 3],
          [sales_volume.monthly, greater_than, 80],
          [stock_quantity, greater_than, 160],
        ]
      - [
          [name, contains, Backpack],
          [color, equals, Burgundy],
          [suitable_season, equals, Spring/Autumn],
          [brand, equals, Ombrio],
          [rating.average_score, greater_than, 4.6],
          2,
        ]
    en:
      - "I've finally joined a gym. Ombrio is my brand for two of these: Shorts in a large (over 80 sold per month, more than 160 in stock, at my door within three days), and a couple of identical burgundy Backpacks for spring/autumn, rated over 4.6. Besides that I need Waterproof Shoes with all-time sales above 850, and two of the same light grey Terry Joggers, with a minimum of fifty reviews and 300 or more units on hand. Go by my profile for the rest, pay as little as possible, no other items."
  - level: 1
    items:
      - [
          [brand, equals, Tarnwick],
          [name, contains, Graphic T-Shirt],
          [rating.total_reviews, greater_than, 110],
          [rating.distribution.3_star, less_than, 200],
          [rating.average_score, greater_than, 4.4],
          2,
        ]
      - [
          [name, contains, Windbreaker],
          [brand, equals, Kestrel Ridge],
          [suitable_season, equals, Summer],
          [transport_time, at_most, 4],
          [sales_volume.monthly, at_least, 20],
          [rating.average_score, at_least, 4.3],
        ]
      - [
          [name, contains, Commuter Backpack],
          [suitable_season, equals, All Seasons],
          [stock_quantity, greater_than, 200],
          [sales_volume.monthly, greater_than, 100],
        ]
      - [
          [brand, equals, Alderpeak],
          [name, contains, Convertible Pants],
          [rating.average_score, greater_than, 4.3],
          [stock_quantity, at_least, 30],
          [rating.distribution.1_star, at_most, 50],
        ]
    en:
      - Dear shopping assistant, for a forthcoming camping trip I require the following. First, two identical Tarnwick Graphic T-Shirts, whose average rating exceeds 4.4 and whose review count exceeds 110, with fewer than 200 of those reviews being three-star. Second, a summer Windbreaker from Kestrel Ridge, rated no lower than 4.3, of which at least 20 are sold monthly, deliverable in no more than four days. Third, an all-season Commuter Backpack with monthly sales in excess of 100 and inventory in excess of 200. Fourth, Alderpeak Convertible Pants rated above 4.3, with 30 or more in stock and not more than 50 one-star reviews. Kindly secure the lowest aggregate price and purchase nothing further.
  - level: 1
    items:
      - [
          [name, contains, Shorts],
          [size, equals, XL],
          [suitable_season, equals, Summer],
          [stock_quantity, greater_than, 300],
          [attributes.weight, at_most, 210],
        ]
      - [
          [name, contains, Cap],
          [brand, equals, Ombrio],
          [transport_time, at_most, 4],
          [rating.distribution.2_star, less_than, 20],
          [stock_quantity, greater_than, 70],
        ]
      - [[name, contains, Socks], [color, equals, Orange], [price, less_than, 80], [stock_quantity, greater_than, 280]]
      - [
          [suitable_season, equals, All Seasons],
          [name, contains, Compression Leggings],
          [sales_volume.monthly, greater_than, 90],
          [stock_quantity, greater_than, 80],
        ]
    en:
      - "Marathon training kit, please! Compression Leggings first, good for all seasons, with stock above 80 and more than 90 going out the door every month. Then orange Socks, under 80 yuan each, over 280 in stock. I want XL summer Shorts that tip the scales at 210 grams or less, with more than 300 remaining. Oh, and an Ombrio Cap: fewer than twenty 2-star reviews, 70-plus in stock (strictly more than 70), and I can't wait longer than 4 days for it. Cheapest basket wins. Nothing else."
  - level: 1
    items:
      - [
          [name, contains, Hoodie],
          [brand, equals, Ombrio],
          [attributes.weight, at_most, 585],
          [price, less_than, 400],
          [stock_quantity, at_least, 180],
          [sales_volume.monthly, greater_than, 450],
        ]
      - [
          [name, contains, Shorts],
          [brand, equals, Kinetta],
          [color, equals, Navy Blue],
          [suitable_season, equals, Summer],
          [transport_time, less_than, 5],
          [stock_quantity, greater_than, 40],
        ]
      - [[brand, equals, Yunling], [name, contains, Compression Leggings], [stock_quantity, greater_than, 180]]
    en:
      - back to the gym lol. need an ombrio hoodie, 585g max, less than ¥400, sells over 450/month, min 180 in stock. kinetta summer shorts in navy blue, stock over 40, shipping under 5 days. yunling compression leggings w/ more than 180 in stock. cheapest combo, my usual sizes, thats it
  - level: 1
    items:
      - [
          [name, contains, Leggings],
          [brand, equals, Veloq],
          [rating.distribution.4_star, greater_than, 20],
          [attributes.weight, at_most, 210],
        ]
      - [
          [name, contains, Shorts],
          [color, equals, Olive Green],
          [brand, equals, Ombrio],
          [version_type, equals, Loose Fit (Oversize)],
          [transport_time, at_most, 7],
          [stock_quantity, greater_than, 240],
        ]
      - [
          [name, contains, Vest],
          [elasticity, equals, High-stretch],
          [brand, equals, Yunling],
          [sales_volume.total, at_least, 220],
          [attributes.weight, at_most, 300],
        ]
    en:
      - I've taken up running and I'm counting grams. The Veloq Leggings can't be heavier than 210 g, and the Yunling Vest can't be heavier than 300 g. Those leggings need more than 20 four-star reviews; the vest needs to be high-stretch and to have sold 220 or more in all. I'd also like olive green Ombrio Shorts in the Loose Fit (Oversize) cut, delivered inside a week at the latest, with over 240 in stock. Find the least expensive way to get just those.
  - level: 2
    budget: [860, 890]
    items:
      - [
          [color, equals, Burgundy],
          [name, contains, Commuter Backpack],
          [suitable_season, equals, All Seasons],
          [transport_time, at_most, 2],
          [stock_quantity, greater_than, 40],
          [sales_volume.total, at_least, 400],
        ]
      - [
          [name, contains, Cap],
          [color, equals, Yellow],
          [sales_volume.total, at_least, 1000],
          [rating.distribution.2_star, at_most, 90],
        ]
      - [
          [name, contains, Jeans],
          [color, equals, Orange],
          [brand, equals, Hanno],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, greater_than, 4.7],
        ]
      - [
          [name, contains, Training Hoodie],
          [color, equals, Camel],
          [brand, equals, Qingmu],
          [stock_quantity, greater_than, 80],
          [rating.total_reviews, greater_than, 200],
        ]
    en:
      - New semester, and I've set aside ¥860–890 for it; the order needs to land in that range, as near the bottom as you can manage. I want a camel Training Hoodie by Qingmu (reviewed more than 200 times, more than 80 in stock), orange Hanno Jeans for spring/autumn (rated north of 4.7), a yellow Cap (1,000 or more sold, no more than ninety 2-star reviews) and a burgundy year-round Commuter Backpack (400 or more sold, over 40 left, with me in two days tops). Sizes are in my profile. No extras.
  - level: 2
    budget: [660, 690]
    items:
      - [
          [brand, equals, Tarnwick],
          [color, equals, White],
          [name, contains, Poplin Shirt],
          [sales_volume.monthly, greater_than, 30],
          [rating.average_score, greater_than, 4.2],
        ]
      - [
          [name, contains, Polo],
          [brand, equals, Qingmu],
          [suitable_season, equals, Summer],
          [rating.average_score, greater_than, 4.4],
          [rating.distribution.2_star, less_than, 15],
          2,
        ]
      - [[name, contains, Cap], [brand, equals, Qingmu], [rating.average_score, greater_than, 3.9]]
    en:
      - Off to the coast. Both the Polos and the Cap should be Qingmu. I want two of the same summer polo, rated over 4.4 with fewer than 15 two-star reviews; the cap just has to be rated over 3.9. Then a white Poplin Shirt from Tarnwick, with an average above 4.2 and more than 30 sales a month. The bill mustn't drop below ¥660 or go above ¥690, and the lower the better. Only these, in my profile's sizes.
  - level: 2
    budget: [589, 650]
    items:
      - [
          [name, contains, Down Vest],
          [brand, equals, Ombrio],
          [color, equals, Pink],
          [sales_volume.total, greater_than, 400],
        ]
      - [
          [name, contains, Cap],
          [color, equals, White],
          [rating.average_score, greater_than, 4.5],
          [sales_volume.total, at_least, 1600],
        ]
      - [
          [name, contains, T-Shirt],
          [suitable_season, equals, All Seasons],
          [color, equals, Pink],
          [transport_time, at_most, 5],
          [rating.distribution.1_star, at_most, 50],
          [sales_volume.total, greater_than, 250],
        ]
    en:
      - "Could you put together some marathon gear for somewhere from 589 to 650 yuan, as cheaply as that allows? I'd like an Ombrio Down Vest and a T-Shirt, both pink. The vest should have sold more than 400. The T-shirt should have sold more than 250, suit every season, have 50 one-star reviews or fewer and get here within 5 days. Add a white Cap that's sold no fewer than 1,600 and is rated higher than 4.5, and we're done: nothing else."
  - level: 2
    budget: [3508, 3800]
    items:
      - [
          [name, contains, Oxford Shirt],
          [brand, equals, Ashcombe],
          [color, equals, Purple],
          [sales_volume.monthly, greater_than, 15],
          [rating.distribution.3_star, at_most, 50],
          3,
        ]
      - [
          [name, contains, Loafers],
          [color, equals, Dark Green],
          [rating.distribution.3_star, less_than, 15],
          [stock_quantity, greater_than, 300],
          3,
        ]
      - [
          [brand, equals, Maison Verel],
          [name, contains, Cashmere Sweater],
          [color, equals, Olive Green],
          [rating.distribution.4_star, greater_than, 70],
          [stock_quantity, greater_than, 80],
        ]
    en:
      - "My best friend is getting married and I'm dressing the ushers. Get me three of one purple Ashcombe Oxford Shirt: it needs to move over 15 units monthly and have a maximum of 50 three-star reviews. Likewise three matching pairs of dark green Loafers, where three-star reviews stay below 15 and stock is above 300. For myself, an olive green Maison Verel Cashmere Sweater with over seventy four-star reviews and more than eighty in stock. The floor is ¥3,508 and the ceiling ¥3,800; aim for the smallest total between them. Nothing else."
  - level: 2
    budget: [2049, 2080]
    items:
      - [
          [suitable_season, equals, All Seasons],
          [name, contains, Field Jacket],
          [rating.distribution.4_star, at_least, 10],
        ]
      - [
          [brand, equals, Kestrel Ridge],
          [name, contains, Utility Vest],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 70],
          2,
        ]
      - [
          [size, equals, XL],
          [color, equals, Beige],
          [name, contains, Grid Pullover],
          [sales_volume.monthly, greater_than, 20],
        ]
      - [
          [name, contains, Hiking Pants],
          [brand, equals, Yunling],
          [rating.distribution.2_star, less_than, 2],
          [sales_volume.monthly, greater_than, 30],
        ]
    en:
      - |-
        For a long hill walk:

        * Field Jacket — all-season; four-star reviews: 10 or more
        * Utility Vest (Kestrel Ridge), qty 2 — monthly sales: over 70; delivery: 4 days max
        * Grid Pullover — beige, XL; monthly sales: over 20
        * Hiking Pants (Yunling) — two-star reviews: under 2; monthly sales: over 30

        Total: ¥2,049 minimum, ¥2,080 maximum, lowest possible in that band. Just these.
  - level: 2
    budget: [1100, 1200]
    items:
      - [
          [suitable_season, equals, Summer],
          [brand, equals, Kinetta],
          [name, contains, Training Shoes],
          [sales_volume.total, greater_than, 1300],
          [rating.total_reviews, greater_than, 400],
        ]
      - [
          [name, contains, Windbreaker],
          [target_demographic, equals, Men],
          [rating.average_score, at_least, 4.6],
          [stock_quantity, at_least, 100],
        ]
      - [
          [name, contains, Leggings],
          [brand, equals, Veloq],
          [rating.distribution.1_star, less_than, 30],
          [rating.total_reviews, greater_than, 100],
        ]
      - [
          [name, contains, Cap],
          [color, equals, Pink],
          [brand, equals, Jifeng],
          [sales_volume.monthly, greater_than, 70],
          [rating.average_score, greater_than, 4.1],
        ]
    en:
      - I've caught the running bug. Start with Kinetta Training Shoes for summer; I trust crowds, so more than 400 reviews and more than 1,300 pairs sold. A men's Windbreaker next, 4.6 stars minimum, with a hundred or more in stock. Veloq Leggings, too, as long as they've over 100 reviews and fewer than 30 of them are one-star. Top it off with a pink Jifeng Cap that rates above 4.1 and sells more than 70 monthly. I want to pay between 1,100 and 1,200 yuan, and as little as possible within that. Don't add anything.
  - level: 2
    budget: [1950, 2100]
    items:
      - [
          [name, contains, Pants],
          [target_demographic, equals, Men],
          [brand, equals, Tarnwick],
          [rating.distribution.1_star, less_than, 70],
          [price, less_than, 500],
        ]
      - [
          [name, contains, Boots],
          [size, equals, "37"],
          [brand, equals, Yunling],
          [price, at_most, 900],
          [transport_time, at_most, 4],
          [attributes.weight, at_most, 1275],
        ]
      - [
          [name, contains, Commuter Backpack],
          [brand, equals, Alderpeak],
          [sales_volume.total, greater_than, 300],
          [sales_volume.monthly, at_least, 30],
        ]
      - [
          [name, contains, Windbreaker],
          [size, equals, S],
          [brand, equals, Norrfjell],
          [suitable_season, equals, Spring/Autumn],
          [rating.distribution.3_star, less_than, 20],
        ]
    en:
      - "Hill-walking order. Boots: Yunling, size 37, ¥900 or less, no heavier than 1,275 g, four days' delivery at most. Pants: Tarnwick menswear, priced below ¥500, with one-star reviews under 70. Commuter Backpack: Alderpeak, over 300 sold to date and at least 30 a month. Windbreaker: Norrfjell, small, for spring or autumn, under 20 three-star reviews. Keep it to these four, and as cheap as you can between ¥1,950 and ¥2,100."
  - level: 2
    budget: [2140, 2200]
    items:
      - [
          [name, contains, Boots],
          [color, equals, Beige],
          [suitable_season, equals, Spring/Autumn],
          [attributes.weight, at_most, 1255],
          [rating.average_score, greater_than, 4.2],
          [price, less_than, 1500],
        ]
      - [
          [name, contains, Lined Windbreaker],
          [brand, equals, Tarnwick],
          [transport_time, at_most, 4],
          [price, less_than, 500],
        ]
      - [
          [name, contains, Jacket],
          [elasticity, equals, Non-stretch],
          [brand, equals, Ombrio],
          [rating.distribution.3_star, less_than, 80],
        ]
      - [
          [name, contains, Grid Pullover],
          [color, equals, Yellow],
          [transport_time, less_than, 5],
          [sales_volume.total, greater_than, 700],
        ]
    en:
      - I'm going hiking and have between ¥2,140 and ¥2,200 to spend, ideally at the very low end. I need a yellow Grid Pullover that takes fewer than five days to come and has sold over 700; a non-stretch Ombrio Jacket with fewer than 80 three-star reviews; Tarnwick's Lined Windbreaker, cheaper than ¥500 and here within four days; and beige spring/autumn Boots, which should be rated above 4.2, weigh 1255 grams at most and set me back less than ¥1,500. That's all.
  - level: 3
    orderDate: 2027-08-24
    items:
      - [
          [name, contains, Trousers],
          [brand, equals, Qingmu],
          [transport_time, at_most, 3],
          [rating.distribution.5_star, greater_than, 40],
          [rating.average_score, at_least, 4.3],
          2,
        ]
      - [
          [brand, equals, Corvane],
          [name, contains, Suede Loafers],
          [color, equals, Orange],
          [transport_time, at_most, 4],
          [rating.average_score, greater_than, 4.3],
          [rating.distribution.2_star, less_than, 50],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Maison Verel],
          [suitable_season, equals, All Seasons],
          [transport_time, less_than, 5],
          [sales_volume.total, greater_than, 220],
          [rating.average_score, greater_than, 4.4],
        ]
    en:
      - "It's 24 August 2027 and I'm ordering for a work trip. Two identical pairs of Qingmu Trousers: 4.3 or better, more than 40 five-star reviews, three days' shipping at most. Orange Corvane Suede Loafers: better than 4.3, fewer than 50 two-star reviews, four days' shipping at most. An all-season Maison Verel Belt: better than 4.4, more than 220 sold, shipping in less than five days. Stack my coupons however saves the most, and leave it at that."
  - level: 3
    orderDate: 2026-11-14
    items:
      - [[name, contains, Backpack], [brand, equals, Ombrio], [rating.distribution.3_star, less_than, 7]]
      - [
          [name, contains, Shoes],
          [target_demographic, equals, Women],
          [transport_time, at_most, 4],
          [sales_volume.total, greater_than, 400],
          [rating.distribution.1_star, at_most, 20],
          [stock_quantity, greater_than, 60],
        ]
      - [
          [name, contains, Graphic T-Shirt],
          [brand, equals, Yunling],
          [sales_volume.total, greater_than, 3000],
          [rating.average_score, at_least, 4.7],
        ]
      - [
          [name, contains, Leggings],
          [target_demographic, equals, Women],
          [color, equals, Red],
          [brand, equals, Ombrio],
          [rating.total_reviews, greater_than, 400],
          4,
        ]
    en:
      - Order date is Nov 14, 2026. I'm getting back in shape and would like four pairs of the same red women's Leggings from Ombrio, with over 400 reviews, plus a Backpack from the same brand with fewer than 7 three-star reviews. Also a Yunling Graphic T-Shirt, a proven seller with more than 3k sold and a rating of 4.7 at minimum. And ladies' Shoes that arrive within four days, have sold over 400, have more than 60 in stock and haven't collected more than 20 one-star reviews. Use whichever coupons bring the final price down furthest, and don't pad the order.
  - level: 3
    orderDate: 2027-04-07
    items:
      - [
          [name, contains, Sweater],
          [brand, equals, Norrfjell],
          [color, equals, Brown],
          [rating.total_reviews, at_least, 70],
        ]
      - [
          [name, contains, Parka],
          [color, equals, Blue],
          [brand, equals, Yunling],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 210],
          [rating.average_score, at_least, 4.3],
        ]
      - [
          [name, contains, Boots],
          [size, equals, "38"],
          [color, equals, Pink],
          [brand, equals, Ombrio],
          [transport_time, less_than, 4],
          [rating.distribution.1_star, less_than, 10],
        ]
      - [[name, contains, Beanie], [color, equals, Grey], [rating.average_score, greater_than, 4.2], 4]
    en:
      - Heading north, ordering on April 7th, 2027. Four identical grey Beanies rated above 4.2, please. Pink Ombrio Boots in a 38, with one-star reviews fewer than ten, that arrive in under four days. A blue Yunling Parka, with monthly sales topping 210, a rating of 4.3 and up, and delivery in four days or less. Finally a brown Norrfjell Sweater that at least 70 people have reviewed. Apply my coupons for the best final price. Those four lines are the whole order.
  - level: 3
    orderDate: 2027-12-04
    items:
      - [
          [name, contains, Sneakers],
          [color, equals, White],
          [brand, equals, Mulberry Yard],
          [target_demographic, equals, Women],
          [rating.total_reviews, greater_than, 1000],
        ]
      - [[color, equals, Black], [name, contains, Merino Sweater], [rating.average_score, at_least, 4.4]]
      - [
          [name, contains, Scarf],
          [brand, equals, Qingmu],
          [color, equals, Black],
          [rating.average_score, greater_than, 4.4],
          [sales_volume.monthly, greater_than, 60],
        ]
      - [[name, contains, Car Coat], [brand, equals, Tarnwick], [stock_quantity, at_least, 20]]
    en:
      - City break shopping, today, 4 December 2027. In black, I want a Merino Sweater and a Qingmu Scarf. The sweater's rating must be 4.4 or higher; the scarf's must be strictly higher than 4.4, and it should sell over 60 a month. I also want white women's Sneakers from Mulberry Yard with more than a thousand reviews, and a Tarnwick Car Coat with twenty or more in stock. Make my coupons work as hard as they can so I pay the least. I need nothing besides.
  - level: 3
    orderDate: 2027-06-15
    items:
      - [
          [target_demographic, equals, Women],
          [brand, equals, Yunling],
          [name, contains, Running Leggings],
          [transport_time, less_than, 7],
          [price, less_than, 230],
          [stock_quantity, at_least, 180],
        ]
      - [
          [suitable_season, equals, Summer],
          [name, contains, Sun Cap],
          [brand, equals, Yunling],
          [rating.average_score, greater_than, 4.1],
          [attributes.weight, at_most, 90],
          3,
        ]
      - [
          [name, contains, Shorts],
          [color, equals, Orange],
          [attributes.weight, at_most, 225],
          [rating.total_reviews, at_least, 100],
          [rating.average_score, at_least, 4.3],
        ]
    en:
      - Hi! New runner here. I'm after women's Running Leggings by Yunling that cost below ¥230, turn up in less than a week and have at least 180 left. From Yunling again, three of the same summer Sun Cap, weighing up to 90 g, with a rating above 4.1. And orange Shorts, 225 g or lighter, that average at least 4.3 across 100 or more reviews. I'm ordering on 15 June 2027. Lowest total after coupons please, and no impulse buys.
  - level: 3
    orderDate: 2027-02-15
    items:
      - [
          [name, contains, Shoes],
          [size, equals, "41"],
          [transport_time, less_than, 5],
          [attributes.weight, at_most, 670],
        ]
      - [
          [name, contains, Shorts],
          [elasticity, equals, Slightly-stretch],
          [brand, equals, Stridon],
          [rating.average_score, greater_than, 4.2],
          [stock_quantity, greater_than, 70],
          4,
        ]
      - [
          [size, equals, S],
          [brand, equals, Kinetta],
          [name, contains, Quick-Dry T-Shirt],
          [transport_time, at_most, 4],
          [rating.distribution.5_star, greater_than, 70],
          [rating.total_reviews, at_least, 90],
        ]
    en:
      - I'll be checking out on 15 February 2027, with coupons, and want the final amount as small as it can be. Shoes in a size 41, 670 g at the heaviest, taking under five days to get here. Stridon Shorts, four identical pairs, slightly-stretch, rated above 4.2, over 70 in stock. One size-S Kinetta Quick-Dry T-Shirt, here within four days, with 90+ reviews of which more than 70 are five-star. Nothing besides.
  - level: 1
    items:
      - [
          [name, contains, Tassel Loafers],
          [rating.distribution.3_star, less_than, 50],
          [rating.total_reviews, at_least, 300],
        ]
      - [
          [name, contains, Coat],
          [brand, equals, Corvane],
          [stock_quantity, at_least, 70],
          [sales_volume.total, greater_than, 650],
          2,
        ]
      - [
          [name, contains, Shirt],
          [brand, equals, Qingmu],
          [suitable_season, equals, Spring/Autumn],
          [stock_quantity, at_least, 70],
        ]
      - [
          [name, contains, Unstructured Blazer],
          [brand, equals, Maison Verel],
          [transport_time, at_most, 4],
          [stock_quantity, greater_than, 110],
          [sales_volume.monthly, at_least, 40],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Corvane],
          [transport_time, less_than, 5],
          [rating.distribution.1_star, less_than, 10],
        ]
      - [[name, contains, Trousers], [brand, equals, Maison Verel], [rating.distribution.5_star, greater_than, 120], 2]
    en:
      - "I've been promoted and my wardrobe hasn't. Two labels do most of the work here. From Corvane: two of the same Coat (70 or more in stock, over 650 sold) and a Belt (under ten one-star reviews, delivered in fewer than 5 days). From Maison Verel: an Unstructured Blazer (here within 4 days, over 110 in stock, at least 40 sold a month) and two identical pairs of Trousers (more than 120 five-star reviews). That leaves a Qingmu Shirt for spring/autumn, with at least 70 in stock, and Tassel Loafers with 300+ reviews, fewer than 50 of them three-star. Cheapest total, nothing extra."
  - level: 1
    items:
      - [
          [name, contains, Shirt],
          [brand, equals, Corvane],
          [transport_time, less_than, 6],
          [sales_volume.total, greater_than, 4000],
          [rating.distribution.4_star, at_least, 110],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Corvane],
          [transport_time, less_than, 6],
          [rating.total_reviews, greater_than, 150],
          4,
        ]
      - [
          [name, contains, Coat],
          [color, equals, Olive Green],
          [sales_volume.total, at_least, 1500],
          [rating.average_score, at_least, 4.2],
          4,
        ]
    en:
      - Hi, I'm kitting out our front-desk team. I need a Corvane Shirt and four of the same Corvane Belt, each arriving in under six days. For the shirt, I'm looking for total sales north of 4,000 and no fewer than 110 four-star reviews. For the belt, the review count should be above 150. Then four matching olive green Coats. They need a rating of at least 4.2, and 1,500 or more must have been sold. Please keep the spend to the minimum and don't throw in anything I haven't asked for.
  - level: 1
    items:
      - [
          [name, contains, Leggings],
          [suitable_season, equals, Summer],
          [color, equals, Pink],
          [brand, equals, Veloq],
          [rating.total_reviews, at_least, 400],
        ]
      - [
          [name, contains, Vest],
          [color, equals, Pink],
          [brand, equals, Jifeng],
          [stock_quantity, at_least, 300],
          [rating.average_score, at_least, 4.5],
        ]
      - [
          [name, contains, Pocket T-Shirt],
          [sales_volume.total, greater_than, 800],
          [rating.distribution.1_star, at_most, 30],
          2,
        ]
    en:
      - Pink is my thing this year, so the Leggings and the Vest both have to be pink. The former should be Veloq, made for summer, with at least 400 reviews; the latter Jifeng, rated 4.5 or above, with 300 or more in stock. I'd also like a Pocket T-Shirt, two of them actually, the same one, that has sold over 800 and picked up at most 30 one-star reviews. As cheap as possible overall, and that's the lot.
  - level: 1
    items:
      - [
          [name, contains, T-Shirt],
          [size, equals, M],
          [brand, equals, Yunling],
          [color, equals, Black],
          [rating.distribution.1_star, less_than, 50],
          2,
        ]
      - [
          [name, contains, Tank],
          [brand, equals, Ombrio],
          [suitable_season, equals, Summer],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Leggings],
          [color, equals, Orange],
          [rating.average_score, at_least, 4.8],
          [stock_quantity, greater_than, 200],
        ]
      - [
          [name, contains, Joggers],
          [size, equals, XS],
          [brand, equals, Kinetta],
          [rating.total_reviews, greater_than, 700],
          [sales_volume.monthly, greater_than, 300],
        ]
      - [
          [name, contains, Shoes],
          [color, equals, Camel],
          [transport_time, at_most, 1],
          [sales_volume.monthly, greater_than, 100],
          [stock_quantity, at_least, 300],
          3,
        ]
    en:
      - Gym haul!! 🏋️ 2 black Yunling T-Shirts size M (same one, <50 1-star reviews), an Ombrio summer Tank rated >4.4, orange Leggings w/ 4.8+ rating & 200+ in stock - sorry, I mean over 200 - XS Kinetta Joggers w/ >700 reviews & >300 sold/mo, and 3 pairs of the same camel Shoes, next-day delivery at the latest, >100 sold/mo, ≥300 in stock. lowest total pls, nothing else
  - level: 1
    items:
      - [
          [category, equals, Hoodies],
          [brand, equals, Kinetta],
          [rating.distribution.5_star, at_least, 300],
          [sales_volume.total, greater_than, 2600],
        ]
      - [
          [name, contains, Cargo Shorts],
          [sales_volume.total, greater_than, 700],
          [stock_quantity, greater_than, 100],
          4,
        ]
      - [
          [name, contains, T-Shirt],
          [color, equals, Grey],
          [transport_time, at_most, 3],
          [stock_quantity, at_least, 40],
          [attributes.weight, at_most, 160],
          [rating.average_score, at_least, 4.4],
        ]
    en:
      - Could you find me something from the Hoodies category by Kinetta? I only trust popular stuff, so it needs a minimum of 300 five-star reviews and must have sold more than 2,600. I also need Cargo Shorts - four pairs, all the same - with sales above 700 overall and over a hundred in stock. The last bit is a grey T-Shirt. It can weigh 160 grams at most, should average no less than 4.4 stars, and I need it in three days or less; make sure the shop has at least 40. Get the price as low as it goes and stop there.
  - level: 1
    items:
      - [
          [name, contains, Skirt],
          [color, equals, Burgundy],
          [price, at_most, 600],
          [sales_volume.total, at_least, 4000],
          [attributes.weight, at_most, 250],
        ]
      - [
          [name, contains, Shirt],
          [target_demographic, equals, Women],
          [elasticity, equals, Slightly-stretch],
          [rating.total_reviews, at_least, 700],
          [attributes.weight, at_most, 210],
        ]
      - [
          [brand, equals, Corvane],
          [color, equals, White],
          [name, contains, Tassel Loafers],
          [rating.average_score, at_least, 4.3],
        ]
    en:
      - 'I''m packing carry-on only for a conference, so weight matters: 250 g is the limit for the burgundy Skirt and 210 g for the women''s Shirt. The skirt shouldn''t cost more than ¥600, and I want one that at least 4,000 people have bought. The shirt needs a slight stretch ("Slightly-stretch" in the listing) and 700 reviews or more. To finish the outfit, white Corvane Tassel Loafers, rated 4.3 or better. Least expensive option, these three things only.'
  - level: 1
    items:
      - [
          [name, contains, Jacket],
          [color, equals, Beige],
          [brand, equals, Norrfjell],
          [elasticity, equals, Slightly-stretch],
          [transport_time, at_most, 5],
          [rating.distribution.4_star, greater_than, 90],
          4,
        ]
      - [
          [name, contains, Socks],
          [brand, equals, Kestrel Ridge],
          [suitable_season, equals, Spring/Autumn],
          [transport_time, less_than, 6],
          [attributes.weight, at_most, 65],
          [price, less_than, 80],
        ]
      - [
          [name, contains, Boots],
          [size, equals, "40"],
          [suitable_season, equals, All Seasons],
          [brand, equals, Yunling],
          [attributes.weight, at_most, 1305],
          [rating.total_reviews, greater_than, 150],
        ]
    en:
      - Our hiking club needs four identical beige Norrfjell Jackets, slightly-stretch, with more than ninety 4-star reviews, and we need them within five days. For me, add Kestrel Ridge spring/autumn Socks (under ¥80, 65 g or less, under 6 days to ship) and Yunling all-season Boots in size 40. The boots mustn't weigh over 1,305 g and should have upwards of 150 reviews, not counting exactly 150. Cheapest you can do, with no add-ons.
  - level: 2
    budget: [1071, 1090]
    items:
      - [
          [name, contains, Cap],
          [color, equals, Dark Green],
          [brand, equals, Norrfjell],
          [rating.distribution.2_star, at_most, 60],
          [rating.average_score, greater_than, 4.1],
        ]
      - [
          [name, contains, T-Shirt],
          [size, equals, M],
          [brand, equals, Alderpeak],
          [target_demographic, equals, Men],
          [sales_volume.monthly, greater_than, 100],
        ]
      - [
          [name, contains, Pants],
          [color, equals, Pink],
          [sales_volume.monthly, greater_than, 20],
          [stock_quantity, greater_than, 50],
        ]
      - [
          [name, contains, Sandals],
          [brand, equals, Norrfjell],
          [rating.distribution.3_star, less_than, 150],
          [stock_quantity, greater_than, 200],
        ]
      - [
          [name, contains, Windbreaker],
          [brand, equals, Ombrio],
          [sales_volume.monthly, at_least, 50],
          [rating.average_score, at_least, 4.2],
          [stock_quantity, at_least, 150],
        ]
    en:
      - "Camping next month. Total has to be ¥1,071 to ¥1,090, and within that, cheaper is better. Norrfjell for the Cap and Sandals. Cap: dark green, rating over 4.1, 60 two-star reviews max. Sandals: under 150 three-star reviews, stock over 200. Then a men's medium Alderpeak T-Shirt that sells 100+ a month (more than 100, to be exact), pink Pants with monthly sales over 20 and stock over 50, and an Ombrio Windbreaker with at least 50 monthly sales, a 4.2 rating and 150 in stock. That's the whole list."
  - level: 2
    budget: [1335, 1350]
    items:
      - [
          [name, contains, Sandals],
          [color, equals, Orange],
          [stock_quantity, greater_than, 60],
          [sales_volume.monthly, greater_than, 20],
        ]
      - [
          [name, contains, Windbreaker],
          [size, equals, L],
          [color, equals, Grey],
          [brand, equals, Kestrel Ridge],
          [rating.average_score, greater_than, 4.3],
        ]
      - [
          [name, contains, Pullover],
          [color, equals, Red],
          [suitable_season, equals, Spring/Autumn],
          [target_demographic, equals, Men],
          [transport_time, less_than, 5],
          [stock_quantity, greater_than, 200],
        ]
      - [[name, contains, Backpack], [suitable_season, equals, All Seasons], [rating.distribution.2_star, less_than, 5]]
    en:
      - I have a gift card to use up, which means spending at least ¥1,335, but I won't go over ¥1,350; get as close to the lower figure as you can. I'd like orange Sandals, so long as more than 60 are in stock and over 20 sell every month. A grey Kestrel Ridge Windbreaker in L would be great if it's rated higher than 4.3. My dad needs a red men's Pullover for spring and autumn, with stock above 200, and it has to arrive in less than 5 days. And a Backpack for all seasons; five or more two-star reviews and I'm not interested. Nothing beyond those.
  - level: 2
    budget: [1270, 1330]
    items:
      - [[name, contains, Shirt], [brand, equals, Dockhouse], [rating.average_score, greater_than, 4.3]]
      - [[color, equals, Beige], [name, contains, Cable-Knit Sweater], [rating.average_score, greater_than, 4.3]]
      - [
          [name, contains, Sneakers],
          [brand, equals, Kinetta],
          [suitable_season, equals, Spring/Autumn],
          [stock_quantity, at_least, 10],
          [rating.total_reviews, greater_than, 120],
        ]
    en:
      - Three things for a weekend away. A Dockhouse Shirt and a beige Cable-Knit Sweater, each rated above 4.3. Kinetta Sneakers for spring/autumn, with more than 120 reviews and at least ten pairs in stock. I'm looking to spend in the 1,270–1,330 yuan range, the less the better. No other items.
  - level: 2
    budget: [939, 970]
    items:
      - [
          [size, equals, XL],
          [name, contains, Racerback Tank],
          [brand, equals, Qingmu],
          [transport_time, at_most, 5],
          [stock_quantity, at_least, 150],
          [rating.total_reviews, greater_than, 100],
        ]
      - [[name, contains, Cap], [suitable_season, equals, Summer], [rating.average_score, greater_than, 4.2], 3]
      - [[name, contains, Polo], [brand, equals, Qingmu], [rating.average_score, greater_than, 4.6]]
      - [
          [color, equals, Light Blue],
          [brand, equals, Dockhouse],
          [name, contains, Merino T-Shirt],
          [transport_time, at_most, 3],
          [stock_quantity, at_least, 270],
          [rating.average_score, greater_than, 4.2],
        ]
      - [
          [name, contains, Sandals],
          [color, equals, Navy Blue],
          [transport_time, at_most, 5],
          [sales_volume.monthly, greater_than, 30],
          [stock_quantity, greater_than, 80],
        ]
    en:
      - |-
        Please order the following for our beach holiday.

        Item 1: Racerback Tank. Brand: Qingmu. Size: XL. Delivery: 5 days or less. Stock: 150 or more. Reviews: more than 100.
        Item 2: Cap. Season: Summer. Rating: above 4.2. Quantity: 3 (identical).
        Item 3: Polo. Brand: Qingmu. Rating: above 4.6.
        Item 4: Merino T-Shirt. Brand: Dockhouse. Colour: Light Blue. Delivery: 3 days or less. Stock: 270 or more. Rating: above 4.2.
        Item 5: Sandals. Colour: Navy Blue. Delivery: 5 days or less. Monthly sales: more than 30. Stock: more than 80.

        Budget: ¥939–¥970 inclusive; choose the lowest qualifying total. No substitutions or additions.
  - level: 2
    budget: [820, 890]
    items:
      - [
          [name, contains, Backpack],
          [suitable_season, equals, All Seasons],
          [color, equals, Olive Green],
          [transport_time, at_most, 4],
          [attributes.weight, at_most, 860],
          [rating.distribution.3_star, at_most, 70],
        ]
      - [
          [category, equals, Shorts],
          [brand, equals, Stridon],
          [suitable_season, equals, Summer],
          [sales_volume.monthly, greater_than, 50],
          [stock_quantity, at_least, 50],
        ]
      - [
          [name, contains, Joggers],
          [elasticity, equals, High-stretch],
          [suitable_season, equals, All Seasons],
          [brand, equals, Kinetta],
          [sales_volume.monthly, greater_than, 80],
        ]
    en:
      - "I walk to work now and need gear. The Backpack: olive green, suitable year round, no more than 860 g, no more than 70 three-star reviews, and with me in 4 days at the latest. Shorts, as your catalogue classes them: Stridon, for summer, more than fifty sold per month, fifty or more in stock. Joggers: Kinetta, also year round, high-stretch, selling over 80 a month. Somewhere between 820 and 890 in total, as low as you can make it. Just that."
  - level: 2
    budget: [735, 760]
    items:
      - [
          [name, contains, Socks],
          [suitable_season, equals, All Seasons],
          [color, equals, Olive Green],
          [price, less_than, 60],
          [stock_quantity, at_least, 80],
          [rating.average_score, at_least, 4.3],
        ]
      - [
          [name, contains, Vest],
          [brand, equals, Jifeng],
          [color, equals, Purple],
          [sales_volume.monthly, at_least, 200],
        ]
      - [
          [name, contains, Shorts],
          [brand, equals, Stridon],
          [transport_time, at_most, 5],
          [sales_volume.monthly, at_least, 30],
        ]
      - [
          [name, contains, Leggings],
          [color, equals, Light Blue],
          [brand, equals, Stridon],
          [sales_volume.monthly, greater_than, 30],
          [rating.average_score, greater_than, 4],
        ]
    en:
      - I'm a Stridon fan, so get my Shorts and Leggings from them. The shorts need to ship within 5 days and sell at least 30 a month; the leggings, light blue, need to sell more than 30 a month and be rated above 4. I also want a purple Jifeng Vest that does 200 or more in monthly sales. Lastly olive green all-season Socks for less than sixty yuan, 4.3 stars and up, eighty or more in stock. Keep it between ¥735 and ¥760 and go for the smallest bill. Only those four, thanks.
  - level: 2
    budget: [1360, 1390]
    items:
      - [
          [name, contains, Sweater],
          [brand, equals, Corvane],
          [suitable_season, equals, Winter],
          [color, equals, Orange],
          [attributes.weight, at_most, 535],
          [rating.average_score, at_least, 4.6],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Ashcombe],
          [sales_volume.monthly, greater_than, 70],
          [rating.total_reviews, greater_than, 300],
        ]
      - [
          [name, contains, Dress],
          [color, equals, Light Blue],
          [elasticity, equals, Moderate-stretch],
          [suitable_season, equals, Spring/Autumn],
          [stock_quantity, greater_than, 90],
        ]
    en:
      - Winter's coming and I want an orange Corvane Sweater made for it, weighing no more than 535g and scoring at least 4.6. I'd pair it with an Ashcombe Belt - one that's been reviewed over 300 times and sells more than 70 a month. For when it warms up, a light blue spring/autumn Dress with moderate stretch and more than 90 units available. I'd like the order to total no less than 1,360 and no more than 1,390 yuan, the cheapest that fits, and contain nothing else.
  - level: 3
    orderDate: 2027-08-06
    items:
      - [
          [name, contains, Sneakers],
          [color, equals, Navy Blue],
          [suitable_season, equals, Spring/Autumn],
          [brand, equals, Tarnwick],
          [sales_volume.total, greater_than, 300],
        ]
      - [
          [name, contains, Sweatshirt],
          [target_demographic, equals, Women],
          [transport_time, at_most, 4],
          [sales_volume.total, greater_than, 1000],
        ]
      - [
          [name, contains, Baseball Cap],
          [color, equals, Light Grey],
          [suitable_season, equals, All Seasons],
          [transport_time, at_most, 3],
          [rating.total_reviews, greater_than, 60],
          [sales_volume.total, at_least, 450],
          2,
        ]
      - [[name, contains, Pocket T-Shirt], [transport_time, at_most, 3], [sales_volume.total, greater_than, 1100], 2]
    en:
      - Placing this on Friday, August 6, 2027. We leave soon, so timing matters. Two identical light grey all-season Baseball Caps, within 3 days, with over 60 reviews and at least 450 sold. Two identical Pocket T-Shirts, also within 3 days, over 1,100 sold. A women's Sweatshirt can take up to 4 days, but should have sold over a thousand. No rush on the navy blue Tarnwick Sneakers for spring/autumn, which need more than 300 sales. Use my coupons to get the total as low as possible and skip anything else.
  - level: 3
    orderDate: 2026-11-11
    items:
      - [[name, contains, Sweatshirt], [brand, equals, Kinetta], [rating.distribution.5_star, at_least, 60]]
      - [
          [name, contains, Backpack],
          [color, equals, Red],
          [brand, equals, Kinetta],
          [transport_time, at_most, 5],
          [rating.total_reviews, at_least, 80],
          [sales_volume.total, at_least, 300],
          2,
        ]
      - [
          [name, contains, Cap],
          [brand, equals, Qingmu],
          [rating.distribution.1_star, less_than, 6],
          [sales_volume.monthly, greater_than, 40],
          2,
        ]
      - [
          [name, contains, Hoodie],
          [size, equals, L],
          [target_demographic, equals, Women],
          [transport_time, less_than, 6],
          [sales_volume.total, at_least, 300],
          [rating.average_score, at_least, 4.2],
        ]
    en:
      - It's Singles' Day, 11 November 2026, and I've got coupons burning a hole in my pocket, so use them to get me the lowest price. Kinetta Sweatshirt with sixty or more five-star reviews. Two red Kinetta Backpacks, same model, 80+ reviews, 300+ sold, five days' delivery max. A pair of identical Qingmu Caps with no more than... actually, fewer than 6 one-star reviews, selling over 40 monthly. Women's Hoodie, size L, 4.2 or higher, 300+ sold, arriving in under 6 days. That's everything I want.
  - level: 3
    orderDate: 2027-08-23
    items:
      - [
          [name, contains, Sweater],
          [color, equals, Red],
          [brand, equals, Tarnwick],
          [target_demographic, equals, Men],
          [rating.average_score, greater_than, 4.2],
        ]
      - [
          [color, equals, Yellow],
          [name, contains, Quilted Vest],
          [suitable_season, equals, Winter],
          [stock_quantity, greater_than, 80],
          [rating.distribution.2_star, less_than, 60],
        ]
      - [
          [name, contains, Pants],
          [color, equals, Black],
          [brand, equals, Ombrio],
          [rating.distribution.3_star, at_most, 150],
        ]
      - [
          [name, contains, Down Parka],
          [brand, equals, Tarnwick],
          [transport_time, less_than, 4],
          [rating.total_reviews, greater_than, 50],
        ]
    en:
      - We're off to Harbin this winter and I'm ordering today, 23 August 2027. The most urgent thing is a Tarnwick Down Parka, which I need in less than four days and which should have over 50 reviews. From the same maker, a red men's Sweater rated over 4.2. A yellow Quilted Vest for winter, with more than 80 in stock and two-star reviews below 60. Black Ombrio Pants with three-star reviews capped at 150. Work my coupons for the lowest checkout total; I don't need anything more.
  - level: 3
    orderDate: 2026-04-26
    items:
      - [
          [name, contains, Shirt],
          [brand, equals, Mulberry Yard],
          [target_demographic, equals, Women],
          [stock_quantity, greater_than, 250],
          [rating.average_score, at_least, 4.6],
        ]
      - [
          [size, equals, XL],
          [name, contains, Car Coat],
          [suitable_season, equals, All Seasons],
          [rating.average_score, greater_than, 4.1],
        ]
      - [
          [name, contains, Backpack],
          [brand, equals, Tarnwick],
          [color, equals, Dark Green],
          [transport_time, less_than, 5],
          [rating.average_score, greater_than, 4.5],
          [rating.total_reviews, at_least, 70],
        ]
      - [
          [size, equals, XS],
          [brand, equals, Dockhouse],
          [name, contains, Cable-Knit Sweater],
          [stock_quantity, greater_than, 60],
          [rating.total_reviews, greater_than, 80],
        ]
    en:
      - Hello, I'd like to place an order dated 26 April 2026. I am after a women's Shirt from Mulberry Yard (stock exceeding 250; rating not below 4.6), an all-season Car Coat in extra large (rating exceeding 4.1), a dark green Tarnwick Backpack (delivery in fewer than five days; rating exceeding 4.5; reviews not fewer than 70) and an extra small Dockhouse Cable-Knit Sweater (stock exceeding 60; reviews exceeding 80). Please apply my coupons such that the amount payable is minimised, and confine the order to these articles.
  - level: 3
    orderDate: 2027-01-18
    items:
      - [
          [name, contains, Shirt],
          [brand, equals, Maison Verel],
          [target_demographic, equals, Men],
          [suitable_season, equals, All Seasons],
          [attributes.weight, at_most, 245],
        ]
      - [
          [category, equals, Blazers],
          [suitable_season, equals, All Seasons],
          [brand, equals, Ashcombe],
          [rating.average_score, at_least, 4.5],
          [attributes.weight, at_most, 695],
        ]
      - [
          [brand, equals, Ashcombe],
          [color, equals, Red],
          [name, contains, Cashmere Sweater],
          [rating.total_reviews, greater_than, 190],
          [rating.distribution.1_star, less_than, 30],
        ]
      - [
          [name, contains, Loafers],
          [target_demographic, equals, Men],
          [brand, equals, Ashcombe],
          [sales_volume.monthly, greater_than, 40],
          [rating.average_score, at_least, 4.7],
        ]
    en:
      - "Ordering 18 Jan 2027. Apart from a men's all-season Maison Verel Shirt of 245 g or under, everything should be Ashcombe: one from Blazers, all-season, rated at least 4.5, 695 g or under; a red Cashmere Sweater with over 190 reviews but under 30 one-stars; and men's Loafers rated 4.7 or more that sell over 40 a month. Cheapest after coupons. Nothing else."
  - level: 3
    orderDate: 2026-12-06
    items:
      - [
          [name, contains, Pullover],
          [suitable_season, equals, Spring/Autumn],
          [color, equals, Pink],
          [sales_volume.monthly, greater_than, 40],
        ]
      - [
          [name, contains, Compression Socks],
          [brand, equals, Tarnwick],
          [price, less_than, 70],
          [stock_quantity, greater_than, 90],
          3,
        ]
      - [
          [suitable_season, equals, All Seasons],
          [name, contains, Packable Windbreaker],
          [brand, equals, Alderpeak],
          [transport_time, less_than, 8],
          [sales_volume.total, at_least, 270],
        ]
      - [
          [name, contains, Jacket],
          [brand, equals, Ombrio],
          [color, equals, Black],
          [transport_time, at_most, 7],
          [sales_volume.total, greater_than, 400],
          [price, less_than, 850],
          2,
        ]
    en:
      - Today's December 6, 2026. I'd like a pink spring/autumn Pullover with monthly sales over 40. Tarnwick Compression Socks, three identical pairs, below ¥70 a pair, with over 90 in stock. An Alderpeak Packable Windbreaker for all seasons that has sold 270 at least and takes less than eight days to arrive. And his-and-hers black Ombrio Jackets (two of the very same), under ¥850 each, over 400 sold, here within a week. With coupons applied I want to pay as little as I can. Don't add more.
  - level: 3
    orderDate: 2026-01-13
    items:
      - [
          [name, contains, Car Coat],
          [brand, equals, Mulberry Yard],
          [attributes.weight, at_most, 1315],
          [price, less_than, 1300],
          [sales_volume.monthly, greater_than, 20],
        ]
      - [
          [name, contains, Sneakers],
          [brand, equals, Kinetta],
          [transport_time, less_than, 6],
          [rating.total_reviews, greater_than, 300],
          [rating.average_score, at_least, 4.6],
        ]
      - [
          [brand, equals, Pellam],
          [name, contains, Roll-Top Backpack],
          [attributes.weight, at_most, 785],
          [sales_volume.total, greater_than, 500],
        ]
    en:
      - "Order goes in 13 January 2026. I commute by bike, so nothing heavy: the Mulberry Yard Car Coat should be 1,315 g tops, and the Pellam Roll-Top Backpack 785 g tops. The coat also has to be under ¥1,300 and sell more than 20 a month, and the backpack should have over 500 sales in total. Add Kinetta Sneakers, 4.6 or better from more than 300 reviews, arriving in under six days. Best price possible using my coupons, nothing else in the basket."
  - level: 1
    items:
      - [
          [name, contains, T-Shirt],
          [color, equals, White],
          [target_demographic, equals, Men],
          [rating.distribution.1_star, less_than, 30],
          [sales_volume.total, greater_than, 400],
        ]
      - [
          [name, contains, Pullover],
          [color, equals, Blue],
          [brand, equals, Alderpeak],
          [suitable_season, equals, All Seasons],
          [transport_time, less_than, 5],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [brand, equals, Norrfjell],
          [name, contains, Softshell Pants],
          [color, equals, Beige],
          [sales_volume.monthly, at_least, 20],
          [rating.distribution.1_star, less_than, 10],
        ]
      - [
          [size, equals, "43"],
          [brand, equals, Tarnwick],
          [name, contains, Slide Sandals],
          [rating.average_score, greater_than, 3.9],
          [rating.distribution.1_star, less_than, 40],
          4,
        ]
    en:
      - Family camping trip, and I've been put in charge of the shopping. Everyone gets the same Tarnwick Slide Sandals, so that's four pairs in size 43, rated better than 3.9, with fewer than 40 one-star reviews. My husband wants a white men's T-Shirt; it should have sold over 400 and have under 30 one-star reviews. For me, a blue Alderpeak Pullover that works in every season, rated over 4.4 and arriving in under five days, and beige Norrfjell Softshell Pants that sell at least 20 a month and whose one-star reviews are in single digits, i.e. fewer than 10. Spend as little as possible, and buy only what's here.
  - level: 1
    items:
      - [
          [name, contains, Leggings],
          [color, equals, Purple],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 20],
          [rating.distribution.3_star, less_than, 30],
        ]
      - [
          [name, contains, Joggers],
          [color, equals, Burgundy],
          [sales_volume.total, greater_than, 1300],
          [rating.distribution.1_star, at_most, 20],
        ]
      - [
          [suitable_season, equals, Summer],
          [name, contains, Linen Tank],
          [transport_time, at_most, 5],
          [sales_volume.monthly, at_least, 110],
          [stock_quantity, greater_than, 250],
          4,
        ]
    en:
      - "Yoga retreat next week. I need purple Leggings no more than four days from now, selling over 20 a month, with fewer than 30 three-star reviews. Burgundy Joggers too: more than 1,300 sold, and 20 one-star reviews is my limit. And since I'll live in it, a summer Linen Tank ×4, arriving within five days, 110 or more sold monthly, more than 250 in stock. Cheapest way to do it, please, no extras."
  - level: 1
    items:
      - [
          [name, contains, Jacket],
          [color, equals, Blue],
          [brand, equals, Ombrio],
          [rating.distribution.5_star, greater_than, 500],
        ]
      - [
          [name, contains, Boots],
          [color, equals, Black],
          [stock_quantity, at_least, 200],
          [rating.distribution.4_star, greater_than, 40],
        ]
      - [
          [name, contains, Cargo Pants],
          [target_demographic, equals, Men],
          [rating.average_score, greater_than, 4.4],
          [stock_quantity, at_least, 210],
        ]
      - [
          [name, contains, Waxed Backpack],
          [color, equals, Beige],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 50],
          4,
        ]
    en:
      - I need a blue Ombrio Jacket with five-star reviews from more than 500 people, and black Boots with four-star reviews from more than 40 and a stock of 200 or more. Men's Cargo Pants as well, over 4.4 on average and with at least 210 in stock. Finally, for the kids, four of the same beige Waxed Backpack; it should be selling more than 50 monthly and take four days at most to get here. I'm after the lowest total, and that's all I need.
  - level: 1
    items:
      - [
          [name, contains, Belt],
          [brand, equals, Qingmu],
          [rating.total_reviews, at_least, 300],
          [rating.average_score, greater_than, 4.4],
          [rating.distribution.3_star, less_than, 50],
        ]
      - [
          [brand, equals, Pellam],
          [name, contains, Flannel Trousers],
          [stock_quantity, greater_than, 250],
          [sales_volume.monthly, at_least, 30],
          [rating.distribution.2_star, less_than, 30],
        ]
      - [[name, contains, Silk Shirt], [transport_time, at_most, 1], [rating.distribution.3_star, at_most, 30]]
      - [
          [name, contains, Blazer],
          [brand, equals, Maison Verel],
          [transport_time, at_most, 3],
          [rating.total_reviews, greater_than, 1200],
        ]
      - [
          [name, contains, Cardigan],
          [target_demographic, equals, Men],
          [brand, equals, Pellam],
          [stock_quantity, greater_than, 250],
          [rating.average_score, greater_than, 4.2],
        ]
    en:
      - "Interview on short notice, help! The Silk Shirt has to be here by tomorrow (one day's delivery at most) and can have up to 30 three-star reviews. The Maison Verel Blazer can take up to three days; I want more than 1,200 reviews on that. Less urgent are two Pellam pieces, each with over 250 in stock: Flannel Trousers (30+ sold a month, under 30 two-star reviews) and a men's Cardigan (rated above 4.2). Plus a Qingmu Belt rated above 4.4 on at least 300 reviews, under 50 of them three-star. Cheapest total. Nothing else."
  - level: 1
    items:
      - [[name, contains, Shirt], [color, equals, Yellow], [attributes.weight, at_most, 250], [price, at_most, 400]]
      - [
          [name, contains, Blazer],
          [suitable_season, equals, Spring/Autumn],
          [brand, equals, Qingmu],
          [rating.distribution.1_star, less_than, 5],
          [sales_volume.monthly, greater_than, 100],
        ]
      - [
          [category, equals, Trousers],
          [size, equals, XL],
          [brand, equals, Ashcombe],
          [suitable_season, equals, All Seasons],
          [sales_volume.total, greater_than, 250],
        ]
      - [
          [color, equals, Camel],
          [name, contains, Reversible Belt],
          [sales_volume.monthly, at_least, 30],
          [rating.distribution.1_star, less_than, 70],
          [rating.average_score, greater_than, 4.2],
        ]
    en:
      - For the office I'd like a yellow Shirt (up to 250 g, up to ¥400), a Qingmu spring/autumn Blazer (fewer than five 1-star reviews, over a hundred sold each month), something from Trousers by Ashcombe (XL, all seasons, over 250 sold) and a camel Reversible Belt (30 or more sold each month, fewer than seventy 1-star reviews, rated above 4.2). Please don't spend a yuan more than you have to, or add anything.
  - level: 1
    items:
      - [
          [name, contains, Logo Sweatshirt],
          [brand, equals, Kinetta],
          [rating.average_score, at_least, 4.7],
          [attributes.weight, at_most, 480],
          [stock_quantity, greater_than, 150],
        ]
      - [
          [name, contains, Cap],
          [brand, equals, Pellam],
          [rating.average_score, greater_than, 4.3],
          [sales_volume.total, greater_than, 1400],
          [price, less_than, 100],
          2,
        ]
      - [
          [suitable_season, equals, All Seasons],
          [name, contains, Packable Backpack],
          [color, equals, Burgundy],
          [price, at_most, 500],
          [stock_quantity, at_least, 100],
        ]
      - [
          [name, contains, Jeans],
          [brand, equals, Dockhouse],
          [color, equals, Black],
          [sales_volume.monthly, at_least, 20],
          [attributes.weight, at_most, 690],
        ]
    en:
      - "Four things. First, the Kinetta Logo Sweatshirt: I won't consider anything rated below 4.7 or heavier than 480 g, and stock should be over 150. Second, two identical Pellam Caps, less than ¥100 apiece, rated over 4.3, over 1,400 sold. Third, a burgundy all-season Packable Backpack for ¥500 or under, with at least 100 in stock. Fourth, black Dockhouse Jeans, 690 g max, selling 20 or more per month. Lowest total; no fifth thing."
  - level: 1
    items:
      - [
          [name, contains, Trousers],
          [version_type, equals, Loose Fit (Oversize)],
          [sales_volume.total, greater_than, 800],
          [stock_quantity, greater_than, 200],
          4,
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Corvane],
          [suitable_season, equals, All Seasons],
          [color, equals, Burgundy],
          [attributes.weight, at_most, 200],
          [stock_quantity, greater_than, 90],
        ]
      - [
          [name, contains, Loafers],
          [suitable_season, equals, All Seasons],
          [transport_time, at_most, 4],
          [rating.distribution.3_star, less_than, 20],
          [rating.average_score, at_least, 4.5],
        ]
    en:
      - I've found I only wear one style, so get me four identical Trousers in Loose Fit (Oversize), from a listing with more than 800 sold and more than 200 left. To hold them up, a burgundy Corvane Belt, all-season, no more than 200 grams, more than 90 left. And all-season Loafers with a 4.5 rating or better, under twenty 3-star reviews and delivery inside 4 days. Keep the damage to a minimum and leave everything else on the shelf.
  - level: 2
    budget: [1738, 1780]
    items:
      - [
          [name, contains, Sweatshirt],
          [brand, equals, Dockhouse],
          [target_demographic, equals, Men],
          [rating.total_reviews, greater_than, 200],
          [rating.distribution.1_star, less_than, 40],
          4,
        ]
      - [
          [name, contains, Backpack],
          [brand, equals, Qingmu],
          [color, equals, Beige],
          [transport_time, at_most, 4],
          [rating.average_score, greater_than, 4.2],
          [sales_volume.monthly, greater_than, 20],
        ]
      - [
          [name, contains, Hoodie],
          [brand, equals, Qingmu],
          [size, equals, M],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 220],
          [stock_quantity, greater_than, 40],
          3,
        ]
    en:
      - "Ordering for our dorm, with ¥1,738 to ¥1,780 to be spent, preferably the least that qualifies. Sweatshirts: 4 identical, Dockhouse, men's, more than 200 reviews, fewer than 40 at one star. Hoodies: 3 identical, Qingmu, M, over 220 sold monthly, over 40 in stock. Backpack: just one, Qingmu, beige, above 4.2, over 20 sold monthly. The hoodies and the backpack must arrive within 4 days. Nothing else."
  - level: 2
    budget: [1210, 1240]
    items:
      - [[name, contains, Sneakers], [brand, equals, Qingmu], [rating.distribution.3_star, less_than, 50]]
      - [
          [name, contains, Cap],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, greater_than, 3.9],
          [sales_volume.total, greater_than, 270],
          4,
        ]
      - [
          [name, contains, Merino T-Shirt],
          [brand, equals, Dockhouse],
          [stock_quantity, greater_than, 130],
          [sales_volume.monthly, at_least, 30],
        ]
      - [
          [name, contains, Backpack],
          [brand, equals, Qingmu],
          [transport_time, less_than, 6],
          [sales_volume.total, at_least, 1500],
          [rating.total_reviews, at_least, 300],
        ]
      - [
          [name, contains, Logo Sweatshirt],
          [brand, equals, Kinetta],
          [transport_time, at_most, 4],
          [sales_volume.monthly, at_least, 30],
          [rating.average_score, greater_than, 4.4],
        ]
    en:
      - "Back-to-school list: Qingmu Sneakers with under 50 three-star reviews; a Qingmu Backpack that's sold at least 1,500, been reviewed at least 300 times and ships in under 6 days; a Dockhouse Merino T-Shirt with stock over 130 and monthly sales of 30 or more; a Kinetta Logo Sweatshirt, also 30 or more a month, rated over 4.4, here in 4 days or fewer; and four matching spring/autumn Caps rated over 3.9 with over 270 sold. Mum says no less than ¥1,210 and no more than ¥1,240, and to pick the cheapest. Nothing off-list."
  - level: 2
    budget: [1370, 1450]
    items:
      - [
          [brand, equals, Mulberry Yard],
          [name, contains, Selvedge Jeans],
          [rating.total_reviews, greater_than, 240],
          [stock_quantity, greater_than, 40],
          [rating.average_score, greater_than, 4.3],
        ]
      - [
          [name, contains, Jacket],
          [color, equals, Light Grey],
          [suitable_season, equals, Spring/Autumn],
          [sales_volume.total, greater_than, 3500],
          [rating.total_reviews, at_least, 1000],
        ]
      - [
          [size, equals, "42"],
          [brand, equals, Dockhouse],
          [name, contains, Leather Sneakers],
          [rating.total_reviews, greater_than, 200],
          [stock_quantity, greater_than, 150],
        ]
      - [
          [size, equals, S],
          [color, equals, Khaki],
          [name, contains, Pocket T-Shirt],
          [transport_time, at_most, 5],
          [sales_volume.monthly, greater_than, 170],
        ]
    en:
      - "I read reviews obsessively, so: Mulberry Yard Selvedge Jeans with over 240 of them, averaging above 4.3, and more than 40 pairs in stock. A light grey spring/autumn Jacket with at least a thousand reviews and over 3,500 sold. Dockhouse Leather Sneakers, 42, with over 200 reviews and over 150 in stock. The exception is a small khaki Pocket T-Shirt, which just has to sell over 170 a month and arrive within 5 days. Between ¥1,370 and ¥1,450, as low as possible, and nothing more."
  - level: 2
    budget: [1130, 1200]
    items:
      - [
          [color, equals, Olive Green],
          [brand, equals, Ombrio],
          [name, contains, Utility Vest],
          [rating.distribution.1_star, less_than, 20],
          [rating.total_reviews, at_least, 50],
        ]
      - [
          [name, contains, Windbreaker],
          [size, equals, XL],
          [suitable_season, equals, Spring/Autumn],
          [transport_time, less_than, 7],
          [sales_volume.total, greater_than, 500],
        ]
      - [
          [name, contains, Pullover],
          [brand, equals, Kestrel Ridge],
          [transport_time, less_than, 5],
          [rating.average_score, greater_than, 4.2],
        ]
    en:
      - Going birdwatching. Could I get an Ombrio Utility Vest in olive green, with fifty-plus reviews of which fewer than twenty are one-star? Also a spring/autumn Windbreaker, XL, that's sold more than 500 and takes under a week to deliver, and a Kestrel Ridge Pullover that's rated above 4.2 and takes under five days. Aim for the cheapest cart that still comes to at least ¥1,130, without passing ¥1,200. Only those.
  - level: 2
    budget: [1200, 1350]
    items:
      - [
          [name, contains, Shirt],
          [color, equals, Burgundy],
          [rating.total_reviews, greater_than, 150],
          [rating.distribution.4_star, greater_than, 30],
        ]
      - [
          [name, contains, Trousers],
          [color, equals, Red],
          [version_type, equals, Slim Fit],
          [transport_time, at_most, 5],
          [price, less_than, 650],
          [attributes.weight, at_most, 485],
        ]
      - [
          [category, equals, Cardigans],
          [name, contains, Ribbed Cardigan],
          [color, equals, Burgundy],
          [elasticity, equals, Slightly-stretch],
          [rating.total_reviews, at_least, 90],
        ]
    en:
      - "I'm going all in on reds. The Shirt and the Ribbed Cardigan (from Cardigans) should be burgundy, the Trousers plain red. Shirt: over 150 reviews, including over 30 four-star. Cardigan: slightly-stretch, 90 reviews minimum. Trousers: slim fit, below ¥650, 485 g or less, five days' delivery or less. I can spend ¥1,200-1,350 and want the least expensive cart in that range, with nothing added."
  - level: 2
    budget: [1347, 1360]
    items:
      - [
          [name, contains, Jeans],
          [size, equals, L],
          [suitable_season, equals, Spring/Autumn],
          [price, at_most, 500],
          [stock_quantity, at_least, 300],
        ]
      - [
          [version_type, equals, Loose Fit (Oversize)],
          [brand, equals, Hanno],
          [name, contains, Merino T-Shirt],
          [transport_time, at_most, 3],
          [stock_quantity, at_least, 300],
        ]
      - [
          [name, contains, Softshell Jacket],
          [brand, equals, Pellam],
          [version_type, equals, Regular Fit],
          [rating.average_score, at_least, 4.2],
        ]
      - [
          [name, contains, Terry Hoodie],
          [suitable_season, equals, All Seasons],
          [stock_quantity, at_least, 100],
          [rating.average_score, greater_than, 4.5],
        ]
    en:
      - Please buy spring/autumn Jeans in L, costing no more than 500 yuan, and a Hanno Merino T-Shirt in Loose Fit (Oversize) that arrives within three days; both need 300 or more in stock. Add a Pellam Softshell Jacket, regular fit, 4.2 or above, and an all-season Terry Hoodie, above 4.5, with 100 or more in stock. The total should sit between 1,347 and 1,360 yuan and be the lowest available. Nothing further.
  - level: 2
    budget: [1704, 1750]
    items:
      - [
          [name, contains, Sweater],
          [suitable_season, equals, All Seasons],
          [brand, equals, Tarnwick],
          [sales_volume.monthly, greater_than, 60],
        ]
      - [[name, contains, Scarf], [color, equals, Navy Blue], [stock_quantity, at_least, 190]]
      - [
          [name, contains, Vest],
          [size, equals, S],
          [brand, equals, Alderpeak],
          [attributes.weight, at_most, 320],
          [transport_time, at_most, 4],
          [stock_quantity, greater_than, 140],
          [rating.distribution.2_star, less_than, 7],
        ]
      - [
          [name, contains, Boots],
          [size, equals, "41"],
          [brand, equals, Yunling],
          [rating.average_score, greater_than, 4.6],
        ]
    en:
      - "Trip to the snow. Yunling Boots, EU 41, rating over 4.6. Navy Scarf (the listing will say Navy Blue), at least 190 in stock. Tarnwick Sweater, all seasons, over 60 sold in the past month. The fussy one is the Alderpeak Vest: size S, 320 g or below, over 140 in stock, fewer than seven 2-star reviews, four days max to arrive. ¥1,704 minimum spend, ¥1,750 maximum, go low. That's it."
  - level: 3
    orderDate: 2026-11-14
    items:
      - [
          [target_demographic, equals, Women],
          [brand, equals, Jifeng],
          [name, contains, Merino T-Shirt],
          [stock_quantity, greater_than, 250],
          [rating.total_reviews, greater_than, 110],
          3,
        ]
      - [
          [name, contains, Shoes],
          [suitable_season, equals, Spring/Autumn],
          [color, equals, White],
          [rating.total_reviews, at_least, 350],
          [stock_quantity, greater_than, 40],
        ]
      - [
          [name, contains, Running Cap],
          [brand, equals, Jifeng],
          [sales_volume.total, greater_than, 500],
          [rating.distribution.3_star, less_than, 40],
          [rating.total_reviews, greater_than, 100],
        ]
      - [
          [name, contains, Leggings],
          [color, equals, Brown],
          [rating.total_reviews, greater_than, 100],
          [stock_quantity, greater_than, 100],
        ]
      - [
          [name, contains, Vest],
          [color, equals, Camel],
          [brand, equals, Veloq],
          [rating.average_score, at_least, 4.7],
          2,
        ]
    en:
      - It's Nov 14, 2026 and I'm stocking up for marathon season with my coupons; make the final price as low as they allow. From Jifeng I want three identical women's Merino T-Shirts (stock over 250, reviews over 110) and a Running Cap (over 500 sold, over 100 reviews, under 40 of them three-star). From Veloq, two identical camel Vests at 4.7 or higher. Any brand will do for the white spring/autumn Shoes (350+ reviews, stock over 40) and the brown Leggings (reviews and stock both over 100). Nothing else.
  - level: 3
    orderDate: 2027-02-18
    items:
      - [
          [size, equals, "41"],
          [name, contains, Leather Sandals],
          [brand, equals, Alderpeak],
          [sales_volume.monthly, greater_than, 40],
        ]
      - [
          [name, contains, T-Shirt],
          [brand, equals, Yunling],
          [stock_quantity, greater_than, 10],
          [rating.average_score, greater_than, 4.5],
        ]
      - [
          [name, contains, Cap],
          [suitable_season, equals, All Seasons],
          [color, equals, Black],
          [rating.average_score, greater_than, 4.5],
          [sales_volume.monthly, greater_than, 300],
        ]
      - [
          [name, contains, Packable Backpack],
          [brand, equals, Norrfjell],
          [rating.average_score, greater_than, 4.2],
          [stock_quantity, greater_than, 140],
        ]
      - [
          [name, contains, Windbreaker],
          [size, equals, XS],
          [suitable_season, equals, Spring/Autumn],
          [color, equals, Beige],
          [rating.average_score, at_least, 4.6],
        ]
    en:
      - |-
        Order date: 2027-02-18
        - Leather Sandals | Alderpeak | size 41 | monthly sales > 40
        - T-Shirt | Yunling | stock > 10 | rating > 4.5
        - Cap | black | all seasons | rating > 4.5 | monthly sales > 300
        - Packable Backpack | Norrfjell | rating > 4.2 | stock > 140
        - Windbreaker | XS | beige | spring/autumn | rating >= 4.6
        Objective: minimum price after coupons. No other products.
  - level: 3
    orderDate: 2026-03-19
    items:
      - [
          [name, contains, Beanie],
          [color, equals, Red],
          [transport_time, less_than, 3],
          [rating.distribution.2_star, at_most, 7],
        ]
      - [
          [name, contains, Pants],
          [brand, equals, Yunling],
          [color, equals, Grey],
          [stock_quantity, greater_than, 250],
          [rating.distribution.1_star, less_than, 30],
        ]
      - [
          [name, contains, Cashmere Scarf],
          [suitable_season, equals, Winter],
          [brand, equals, Tarnwick],
          [transport_time, at_most, 4],
          [stock_quantity, greater_than, 80],
          [rating.distribution.2_star, less_than, 40],
        ]
    en:
      - Brr. It's the 19th of March 2026 and still freezing, so I'm ordering now. I need a red Beanie in under three days, one with seven or fewer two-star reviews. A Tarnwick winter Cashmere Scarf within four, with more than 80 in stock and fewer than 40 two-star reviews. And grey Yunling Pants, more than 250 in stock, fewer than 30 one-star reviews. Squeeze every bit of value out of my coupons so the bill is as small as possible, and don't sneak anything else in.
  - level: 3
    orderDate: 2026-05-11
    items:
      - [
          [name, contains, Leather Belt],
          [brand, equals, Maison Verel],
          [transport_time, at_most, 1],
          [sales_volume.total, at_least, 290],
          [rating.total_reviews, greater_than, 80],
        ]
      - [
          [color, equals, Orange],
          [target_demographic, equals, Men],
          [name, contains, Flannel Trousers],
          [transport_time, at_most, 5],
          [stock_quantity, at_least, 100],
          [rating.distribution.1_star, at_most, 70],
        ]
      - [
          [name, contains, Shirt],
          [color, equals, Dark Green],
          [transport_time, less_than, 5],
          [rating.total_reviews, greater_than, 200],
          [rating.distribution.1_star, at_most, 5],
        ]
      - [[name, contains, Sweater], [size, equals, M], [brand, equals, Qingmu], [stock_quantity, greater_than, 40]]
    en:
      - Good morning. For an order placed on 11 May 2026, I should like a Maison Verel Leather Belt, delivered within one day, having total sales of not less than 290 and in excess of 80 reviews; orange men's Flannel Trousers, delivered within five days, with not less than 100 in stock and not more than 70 one-star reviews; a dark green Shirt, delivered in less than five days, with in excess of 200 reviews, not more than five being one-star; and a Qingmu Sweater in medium with in excess of 40 in stock. Kindly use my coupons to obtain the lowest price, and include no other goods.
  - level: 3
    orderDate: 2026-08-12
    items:
      - [
          [name, contains, Leather Sandals],
          [brand, equals, Kinetta],
          [color, equals, Burgundy],
          [attributes.weight, at_most, 400],
          [rating.average_score, at_least, 4.6],
        ]
      - [
          [name, contains, Dress],
          [brand, equals, Hanno],
          [sales_volume.monthly, greater_than, 70],
          [price, at_most, 500],
        ]
      - [
          [category, equals, Polos],
          [brand, equals, Kinetta],
          [transport_time, less_than, 5],
          [rating.average_score, greater_than, 4.4],
          [attributes.weight, at_most, 250],
        ]
    en:
      - Ordering on Aug 12, 2026 for the beach, hand luggage only. Kinetta makes both the burgundy Leather Sandals I want (400 g at most, 4.6 or more) and the one from Polos (250 g at most, more than 4.4, under 5 days to arrive). The Dress should be Hanno, no dearer than ¥500, and selling over 70 a month. Apply coupons for the cheapest total and leave it there.
  - level: 3
    orderDate: 2026-05-25
    items:
      - [
          [name, contains, Sweater],
          [suitable_season, equals, All Seasons],
          [price, less_than, 500],
          [attributes.weight, at_most, 410],
          [stock_quantity, at_least, 40],
        ]
      - [
          [name, contains, Sneakers],
          [size, equals, "40"],
          [brand, equals, Kinetta],
          [rating.average_score, greater_than, 4.5],
          [rating.distribution.5_star, greater_than, 120],
        ]
      - [
          [name, contains, Chinos],
          [target_demographic, equals, Women],
          [brand, equals, Tarnwick],
          [transport_time, at_most, 3],
          [rating.total_reviews, at_least, 270],
        ]
      - [
          [name, contains, Shirt],
          [color, equals, Black],
          [suitable_season, equals, Spring/Autumn],
          [transport_time, at_most, 4],
          [sales_volume.total, greater_than, 300],
          [attributes.weight, at_most, 255],
        ]
    en:
      - I'm checking out on May 25, 2026. An all-season Sweater, sub-¥500, at most 410 g, at least 40 in stock. Size 40 Kinetta Sneakers rated over 4.5 with more than 120 five-star ratings. Tarnwick women's Chinos, 270 or more reviews, 3-day delivery or faster. A black spring/autumn Shirt, at most 255 g, over 300 sold, 4-day delivery or faster. Coupons on, lowest total, nothing extra.
  - level: 3
    orderDate: 2026-03-28
    items:
      - [
          [name, contains, Shorts],
          [suitable_season, equals, All Seasons],
          [brand, equals, Mulberry Yard],
          [attributes.weight, at_most, 220],
          [rating.total_reviews, greater_than, 70],
        ]
      - [
          [name, contains, Cap],
          [color, equals, Navy Blue],
          [attributes.weight, at_most, 95],
          [sales_volume.total, at_least, 300],
          [rating.average_score, greater_than, 4.5],
          4,
        ]
      - [
          [name, contains, Shirt],
          [target_demographic, equals, Men],
          [suitable_season, equals, All Seasons],
          [color, equals, Olive Green],
          [transport_time, at_most, 5],
          [stock_quantity, greater_than, 150],
        ]
      - [[name, contains, Polo], [brand, equals, Hanno], [rating.total_reviews, greater_than, 280]]
    en:
      - "Golf trip with the lads, order going in on 28 March 2026. We want matching Caps, four of them, navy blue, no more than 95 g each, rated above 4.5, with 300 or more sold. For me: Mulberry Yard all-season Shorts (220 g or less, more than 70 reviews), a Hanno Polo (more than 280 reviews) and an olive green men's all-season Shirt (within 5 days, more than 150 in stock). Use whatever coupons get it cheapest, and that'll do."
  - level: 1
    items:
      - [
          [name, contains, Pants],
          [color, equals, Red],
          [brand, equals, Alderpeak],
          [sales_volume.total, greater_than, 3500],
          [stock_quantity, greater_than, 230],
        ]
      - [
          [name, contains, Pullover],
          [brand, equals, Norrfjell],
          [transport_time, less_than, 3],
          [sales_volume.monthly, greater_than, 20],
          [stock_quantity, greater_than, 250],
          4,
        ]
      - [[name, contains, Jacket], [brand, equals, Ombrio], [sales_volume.monthly, at_least, 400]]
      - [[name, contains, Vest], [color, equals, Black], [sales_volume.total, greater_than, 1100]]
      - [
          [name, contains, Hiking Boots],
          [rating.average_score, at_least, 4.6],
          [sales_volume.monthly, greater_than, 50],
        ]
    en:
      - We're doing our first big trek this autumn and I've left the shopping late. The urgent bit is a Norrfjell Pullover for each of the four of us, all the same, arriving in less than three days; I'd want to see more than 250 in stock and more than 20 sold a month. The rest is just for me. I'd like red Alderpeak Pants, a real bestseller with over 3,500 sold and over 230 still available. An Ombrio Jacket should be moving at least 400 a month. A black Vest needs lifetime sales beyond 1,100. And the Hiking Boots, most important of all, must be rated 4.6 at the very least and sell more than 50 a month. Please find the cheapest way to get all that and resist adding anything.
  - level: 1
    items:
      - [
          [name, contains, Coat],
          [color, equals, Light Blue],
          [brand, equals, Ashcombe],
          [sales_volume.monthly, greater_than, 400],
          [rating.total_reviews, greater_than, 700],
        ]
      - [
          [name, contains, Loafers],
          [color, equals, Beige],
          [brand, equals, Maison Verel],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Ashcombe],
          [color, equals, Light Grey],
          [transport_time, less_than, 4],
          [rating.total_reviews, greater_than, 550],
          [rating.distribution.3_star, at_most, 140],
        ]
      - [
          [name, contains, Trousers],
          [brand, equals, Maison Verel],
          [suitable_season, equals, Spring/Autumn],
          [rating.distribution.1_star, less_than, 4],
        ]
    en:
      - "Hello! I'm starting at a law firm and want to look sharp on day one. I'm thinking Ashcombe for the outer layer and accessories, Maison Verel below the waist. So: a light blue Ashcombe Coat that more than 400 people buy every month and more than 700 have reviewed; a light grey Ashcombe Belt with over 550 reviews, no more than 140 of them three-star, that takes under four days to arrive; spring/autumn Maison Verel Trousers with fewer than four one-star reviews; and beige Maison Verel Loafers whose average is above 4.4. My first paycheck is a while off, so keep the total to the lowest possible and buy only these."
  - level: 1
    items:
      - [[name, contains, Linen Shirt], [color, equals, White], [sales_volume.monthly, greater_than, 50]]
      - [
          [name, contains, Sandals],
          [brand, equals, Mulberry Yard],
          [color, equals, Dark Green],
          [transport_time, less_than, 3],
          [sales_volume.monthly, greater_than, 260],
        ]
      - [
          [brand, equals, Kinetta],
          [name, contains, Golf Polo],
          [transport_time, less_than, 2],
          [rating.average_score, at_least, 4.5],
        ]
      - [
          [name, contains, Tank],
          [brand, equals, Qingmu],
          [stock_quantity, greater_than, 270],
          [rating.average_score, at_least, 4.4],
        ]
    en:
      - Last-minute resort trip, so speed counts. The Kinetta Golf Polo has to land on my doorstep in less than two days, and be rated 4.5+. The dark green Mulberry Yard Sandals get less than three, and should be selling upward of 260 pairs monthly (over, not equal). No deadline for the white Linen Shirt (monthly sales over 50) or the Qingmu Tank (4.4+, stock over 270). Whichever versions are cheapest, and not a single thing more.
  - level: 1
    items:
      - [
          [name, contains, T-Shirt],
          [brand, equals, Pellam],
          [rating.total_reviews, greater_than, 90],
          [stock_quantity, greater_than, 20],
        ]
      - [
          [name, contains, Polo],
          [suitable_season, equals, Summer],
          [target_demographic, equals, Women],
          [color, equals, Khaki],
          [rating.distribution.3_star, less_than, 80],
          3,
        ]
      - [
          [category, equals, Caps],
          [brand, equals, Tarnwick],
          [transport_time, at_most, 5],
          [sales_volume.monthly, greater_than, 80],
        ]
    en:
      - I run a small café and need summer uniforms. Three identical khaki women's Polos for summer, please, with fewer than eighty three-star reviews. For the kitchen, a Pellam T-Shirt; as long as it has more than 90 reviews and there are more than 20 left, I'm happy. And one item from your Caps section, by Tarnwick, that sells over 80 a month and will be here in five days or fewer. Margins are thin, so go for the smallest total. Nothing apart from these.
  - level: 1
    items:
      - [
          [brand, equals, Ombrio],
          [version_type, equals, Slim Fit],
          [name, contains, Half-Zip Pullover],
          [price, less_than, 500],
          [rating.distribution.2_star, less_than, 70],
          2,
        ]
      - [
          [name, contains, Sandals],
          [brand, equals, Yunling],
          [color, equals, Khaki],
          [transport_time, less_than, 6],
          [sales_volume.monthly, greater_than, 80],
          [stock_quantity, at_least, 250],
        ]
      - [[name, contains, Windbreaker], [color, equals, Navy Blue], [rating.average_score, greater_than, 4.3]]
    en:
      - Two Ombrio Half-Zip Pullovers (identical, Slim Fit), at a unit price under 500 yuan, with a two-star review count under 70. One pair of khaki Yunling Sandals, at a delivery time under 6 days, monthly sales over 80 and a stock level of 250 minimum. One navy blue Windbreaker, at an average score over 4.3. Optimise for cost. Do not include other products.
  - level: 1
    items:
      - [[color, equals, Burgundy], [name, contains, Reflective Windbreaker], [rating.average_score, greater_than, 4]]
      - [
          [name, contains, Pullover],
          [brand, equals, Norrfjell],
          [color, equals, Light Grey],
          [stock_quantity, greater_than, 150],
          [rating.average_score, greater_than, 4.3],
        ]
      - [
          [name, contains, Backpack],
          [suitable_season, equals, All Seasons],
          [brand, equals, Alderpeak],
          [attributes.weight, at_most, 775],
          [transport_time, less_than, 2],
          [rating.average_score, greater_than, 4.5],
          [sales_volume.total, at_least, 650],
        ]
      - [
          [name, contains, Socks],
          [brand, equals, Ombrio],
          [rating.average_score, greater_than, 4.5],
          [price, less_than, 60],
        ]
    en:
      - I've started cycling to work in the dark, and my wife insists I get a burgundy Reflective Windbreaker; anything rated over four stars will do. Under it I'll wear a light grey Norrfjell Pullover, which should be rated over 4.3 with more than 150 in stock. My old bag split yesterday, so the all-season Alderpeak Backpack is urgent (under two days), and it should weigh no more than 775 g, rate over 4.5 and have sold 650 or more. Ombrio Socks, also over 4.5, for under ¥60 complete the list. Cheapest possible, please.
  - level: 2
    budget: [1098, 1120]
    items:
      - [
          [size, equals, S],
          [brand, equals, Stridon],
          [name, contains, Lined Windbreaker],
          [rating.average_score, greater_than, 4.4],
          [sales_volume.total, at_least, 450],
        ]
      - [
          [name, contains, Shoes],
          [suitable_season, equals, All Seasons],
          [brand, equals, Yunling],
          [transport_time, at_most, 5],
          [rating.total_reviews, at_least, 60],
        ]
      - [
          [name, contains, Leggings],
          [size, equals, M],
          [brand, equals, Stridon],
          [transport_time, less_than, 6],
          [rating.distribution.1_star, less_than, 8],
          [rating.average_score, at_least, 4.6],
        ]
      - [
          [name, contains, Cap],
          [brand, equals, Stridon],
          [rating.distribution.3_star, less_than, 30],
          [rating.total_reviews, greater_than, 70],
          [stock_quantity, at_least, 40],
        ]
    en:
      - I'd like to go head-to-toe Stridon, apart from the Shoes. Those should be Yunling, all-season, with at least sixty reviews, delivered within five days. The Lined Windbreaker is a size S, rated above 4.4, with at least 450 sold. The Leggings are an M, rated at least 4.6, with fewer than eight one-star reviews, delivered in under six days. The Cap needs over 70 reviews, under 30 three-star ones, and at least 40 in stock. I've got a voucher-free budget of ¥1,098 to ¥1,120 and want to land as low in it as I can. Nothing else.
  - level: 2
    budget: [1680, 1700]
    items:
      - [
          [name, contains, Commuter Backpack],
          [stock_quantity, greater_than, 60],
          [rating.distribution.1_star, less_than, 5],
        ]
      - [
          [name, contains, Sweatshirt],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, greater_than, 4.2],
          [sales_volume.monthly, greater_than, 30],
          [sales_volume.total, at_least, 550],
          4,
        ]
      - [
          [name, contains, Jeans],
          [brand, equals, Tarnwick],
          [sales_volume.monthly, greater_than, 40],
          [rating.distribution.1_star, less_than, 20],
          [rating.average_score, at_least, 4.4],
        ]
      - [
          [name, contains, Cap],
          [color, equals, Light Blue],
          [transport_time, at_most, 4],
          [sales_volume.total, greater_than, 210],
          [rating.distribution.1_star, less_than, 5],
        ]
      - [
          [name, contains, Hoodie],
          [target_demographic, equals, Men],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 220],
          [stock_quantity, greater_than, 100],
        ]
    en:
      - "My son's off to college and this is his list, which has to come in at ¥1,680–¥1,700, cheapest option preferred, no extras. He wants a men's Hoodie and a light blue Cap within four days. The hoodie must sell over 220 a month and have over 100 in stock; the cap must have sold over 210 and have under five one-star reviews. The Commuter Backpack should likewise have under five one-star reviews, with over 60 in stock. Tarnwick Jeans: over 40 a month, under 20 one-star reviews, 4.4 or up. And because he never does laundry, four of the same spring/autumn Sweatshirt, rated over 4.2, with over 30 sold a month and 550 or more overall."
  - level: 2
    budget: [1630, 1750]
    items:
      - [
          [name, contains, Shirt],
          [brand, equals, Pellam],
          [transport_time, less_than, 8],
          [rating.total_reviews, greater_than, 70],
          [rating.average_score, greater_than, 4.3],
        ]
      - [
          [name, contains, Coat],
          [brand, equals, Pellam],
          [rating.total_reviews, greater_than, 60],
          [stock_quantity, greater_than, 100],
        ]
      - [
          [brand, equals, Qingmu],
          [name, contains, Unstructured Blazer],
          [rating.total_reviews, greater_than, 200],
          [rating.distribution.1_star, less_than, 30],
        ]
    en:
      - Wedding season! Could you get me a Shirt and a Coat, Pellam for both, and a Qingmu Unstructured Blazer? In terms of reviews, I'd want more than 70 for the shirt, more than 60 for the coat and more than 200 for the blazer. The shirt also needs a rating above 4.3 and to arrive in under eight days; the coat needs over 100 in stock; the blazer, fewer than 30 one-star reviews. I'm budgeting 1,630 to 1,750 and would like the lowest total in there. That's all, thanks.
  - level: 2
    budget: [2090, 2200]
    items:
      - [
          [category, equals, Backpacks],
          [brand, equals, Alderpeak],
          [color, equals, Red],
          [transport_time, less_than, 3],
          [sales_volume.total, greater_than, 900],
          [attributes.weight, at_most, 800],
        ]
      - [
          [name, contains, Softshell Jacket],
          [brand, equals, Tarnwick],
          [version_type, equals, Slim Fit],
          [rating.distribution.5_star, greater_than, 50],
          [price, less_than, 750],
          2,
        ]
      - [
          [name, contains, Vest],
          [color, equals, Red],
          [transport_time, less_than, 6],
          [rating.total_reviews, at_least, 100],
          [attributes.weight, at_most, 355],
        ]
    en:
      - Ultralight nerd here. From Backpacks, a red Alderpeak that comes in at 800 g or under, has over 900 sales and ships in under 3 days. A red Vest, 355 g or under, 100+ reviews, under 6 days. Then two identical slim-fit Tarnwick Softshell Jackets, one for me and one for my partner, under ¥750 each, with over 50 five-star reviews. Spend ¥2,090 at the least and ¥2,200 at the most, the less the better, and don't get creative with extras.
  - level: 2
    budget: [586, 620]
    items:
      - [
          [name, contains, Leggings],
          [color, equals, Orange],
          [price, less_than, 400],
          [transport_time, less_than, 4],
          [rating.distribution.5_star, at_least, 80],
          [rating.average_score, at_least, 4.3],
        ]
      - [
          [name, contains, T-Shirt],
          [color, equals, Khaki],
          [attributes.weight, at_most, 180],
          [sales_volume.monthly, greater_than, 30],
        ]
      - [
          [name, contains, Terry Joggers],
          [color, equals, Black],
          [transport_time, at_most, 3],
          [attributes.weight, at_most, 395],
          [sales_volume.total, at_least, 600],
        ]
    en:
      - hey, need gym stuff, 586-620 total, cheapest that fits. orange leggings under 400 yuan, <4 days shipping, 80+ five star reviews, rating 4.3+. khaki tshirt max 180g selling >30/month. black terry joggers max 395g, 3 days shipping max, 600+ sold. nothing else ty
  - level: 2
    budget: [1530, 1550]
    items:
      - [
          [name, contains, Cap],
          [color, equals, Red],
          [stock_quantity, greater_than, 100],
          [sales_volume.total, greater_than, 2300],
          2,
        ]
      - [
          [name, contains, Backpack],
          [color, equals, Yellow],
          [brand, equals, Kestrel Ridge],
          [attributes.weight, at_most, 850],
          [rating.distribution.3_star, less_than, 50],
        ]
      - [
          [name, contains, Pullover],
          [brand, equals, Ombrio],
          [attributes.weight, at_most, 505],
          [transport_time, at_most, 2],
          [stock_quantity, greater_than, 80],
        ]
      - [
          [brand, equals, Kestrel Ridge],
          [name, contains, River Sandals],
          [rating.average_score, at_least, 4.5],
          [rating.distribution.2_star, at_most, 20],
          [price, less_than, 300],
          2,
        ]
    en:
      - My brother and I are going canyoning. We each want the same red Cap (so two), from a listing with over 100 in stock and over 2,300 sold, and the same Kestrel Ridge River Sandals (two pairs), under ¥300 a pair, rated at least 4.5, with twenty 2-star reviews at most. We'll share one yellow Kestrel Ridge Backpack, no heavier than 850 g, with under 50 three-star reviews. I also need an Ombrio Pullover in two days or less, no heavier than 505 g, with over 80 in stock. The total should be from ¥1,530 to ¥1,550, as low as possible, for these things alone.
  - level: 3
    orderDate: 2027-01-28
    items:
      - [
          [name, contains, Gloves],
          [brand, equals, Alderpeak],
          [suitable_season, equals, Winter],
          [rating.distribution.3_star, less_than, 30],
        ]
      - [
          [name, contains, Sweater],
          [suitable_season, equals, Winter],
          [transport_time, at_most, 3],
          [stock_quantity, greater_than, 150],
          [rating.average_score, at_least, 4.1],
        ]
      - [
          [name, contains, Beanie],
          [brand, equals, Alderpeak],
          [sales_volume.total, at_least, 2900],
          [rating.total_reviews, greater_than, 800],
          [stock_quantity, greater_than, 150],
        ]
      - [
          [name, contains, Parka],
          [brand, equals, Ombrio],
          [suitable_season, equals, Winter],
          [color, equals, Grey],
          [rating.average_score, greater_than, 4.6],
        ]
    en:
      - It's January 28, 2027, the heating's broken, and I'm ordering right now. The Gloves, Sweater and Parka all have to be winter ones. Gloves by Alderpeak, with fewer than 30 three-star reviews. The sweater should come within 3 days, have over 150 in stock and be rated no worse than 4.1. The parka should be a grey Ombrio rated over 4.6. I'd also like an Alderpeak Beanie with sales of at least 2,900, more than 800 reviews and more than 150 in stock. I have coupons; use them so that I pay the least, and don't add anything.
  - level: 3
    orderDate: 2026-05-29
    items:
      - [
          [name, contains, Joggers],
          [brand, equals, Ombrio],
          [color, equals, Dark Green],
          [rating.average_score, greater_than, 4.4],
          [rating.total_reviews, greater_than, 100],
        ]
      - [
          [name, contains, Tank],
          [color, equals, Purple],
          [transport_time, at_most, 3],
          [sales_volume.total, greater_than, 1000],
          2,
        ]
      - [
          [name, contains, Packable Backpack],
          [color, equals, Camel],
          [rating.distribution.1_star, less_than, 20],
          [stock_quantity, greater_than, 100],
        ]
    en:
      - Hi, ordering on 29 May 2026. Dark green Ombrio Joggers, please, provided over a hundred people have reviewed them and the average is higher than 4.4. A purple Tank, times two, within three days, with over one thousand sold. A camel Packable Backpack with stock in excess of 100 and one-star reviews numbering fewer than 20. Please combine my coupons and the products in whatever way is cheapest. I don't need anything on top.
  - level: 3
    orderDate: 2027-07-17
    items:
      - [[color, equals, Blue], [name, contains, Pencil Skirt], [rating.total_reviews, greater_than, 300]]
      - [
          [name, contains, Cardigan],
          [color, equals, Navy Blue],
          [transport_time, less_than, 2],
          [stock_quantity, greater_than, 300],
        ]
      - [
          [name, contains, Belt],
          [brand, equals, Ashcombe],
          [suitable_season, equals, All Seasons],
          [color, equals, Black],
          [sales_volume.total, greater_than, 350],
          4,
        ]
    en:
      - Today, July 17, 2027, I'd like to order a blue Pencil Skirt with 301 reviews or more (that is, over 300), a navy blue Cardigan with over 300 in stock that can get here in under two days, and four identical black all-season Ashcombe Belts with over 350 sold, which are gifts. Lowest price after coupons; only these.
  - level: 3
    orderDate: 2026-06-01
    items:
      - [
          [name, contains, Parka],
          [suitable_season, equals, Winter],
          [size, equals, M],
          [rating.total_reviews, greater_than, 90],
          [rating.average_score, at_least, 4.3],
        ]
      - [
          [category, equals, Vests],
          [size, equals, M],
          [brand, equals, Alderpeak],
          [name, contains, Quilted Vest],
          [attributes.weight, at_most, 365],
        ]
      - [
          [name, contains, Sweater],
          [brand, equals, Ombrio],
          [color, equals, Orange],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Lambswool Scarf],
          [transport_time, less_than, 6],
          [sales_volume.total, at_least, 300],
          [rating.distribution.3_star, less_than, 40],
        ]
    en:
      - I know it's odd to buy winter gear on June 1, 2026, but here we are. I take a medium in both the Parka and the Quilted Vest. The parka should be for winter, with more than 90 reviews averaging at least 4.3. The vest, from the Vests category, should be Alderpeak and at most 365 g. Add an orange Ombrio Sweater rated above 4.4, and a Lambswool Scarf with 300 or more sold and fewer than 40 three-star reviews that arrives in less than 6 days. Use my coupons to minimise what I pay. Nothing more.
  - level: 3
    orderDate: 2027-10-05
    items:
      - [
          [color, equals, Yellow],
          [name, contains, Tapered Trousers],
          [brand, equals, Maison Verel],
          [transport_time, less_than, 4],
          [rating.distribution.4_star, greater_than, 80],
        ]
      - [
          [name, contains, Silk Shirt],
          [version_type, equals, Regular Fit],
          [price, less_than, 600],
          [rating.average_score, greater_than, 4.3],
          [rating.total_reviews, greater_than, 240],
        ]
      - [
          [name, contains, Coat],
          [size, equals, L],
          [brand, equals, Pellam],
          [rating.average_score, greater_than, 4.2],
          [rating.distribution.1_star, at_most, 30],
          2,
        ]
    en:
      - Order for October 5, 2027, to be made as cheap as my coupons can make it and limited to the following. Yellow Maison Verel Tapered Trousers; these must take less than four days and have more than eighty four-star reviews. A regular-fit Silk Shirt; this must be under ¥600, with more than 240 reviews and a rating above 4.3. Two of the same Pellam Coat in a size L; these must be rated above 4.2 and have thirty one-star reviews or fewer.
  - level: 3
    orderDate: 2027-09-28
    items:
      - [
          [name, contains, Reflective Windbreaker],
          [brand, equals, Yunling],
          [attributes.weight, at_most, 215],
          [transport_time, at_most, 3],
          [rating.average_score, greater_than, 4.4],
          [stock_quantity, greater_than, 100],
          [rating.total_reviews, greater_than, 700],
        ]
      - [
          [name, contains, Pants],
          [brand, equals, Kestrel Ridge],
          [transport_time, at_most, 3],
          [rating.distribution.1_star, at_most, 5],
          [attributes.weight, at_most, 425],
          2,
        ]
      - [
          [name, contains, Shorts],
          [target_demographic, equals, Women],
          [color, equals, Blue],
          [version_type, equals, Loose Fit (Oversize)],
          [sales_volume.total, greater_than, 750],
        ]
      - [
          [name, contains, T-Shirt],
          [elasticity, equals, Slightly-stretch],
          [brand, equals, Kestrel Ridge],
          [target_demographic, equals, Women],
          [rating.average_score, greater_than, 4.2],
        ]
    en:
      - "Ordering 28 Sep 2027 for a race. Within three days I need a Yunling Reflective Windbreaker and two identical pairs of Kestrel Ridge Pants. Windbreaker: up to 215 g, over 4.4 stars, over 700 reviews, over 100 in stock. Pants: up to 425 g, five one-star reviews at most. Whenever they come is fine for the blue women's Shorts (Loose Fit (Oversize), over 750 sold) and the women's Kestrel Ridge T-Shirt (slightly-stretch, over 4.2 stars). Cheapest with coupons, nothing else."
  - level: 1
    items:
      - [
          [name, contains, Belt],
          [brand, equals, Ashcombe],
          [sales_volume.monthly, greater_than, 60],
          [rating.average_score, greater_than, 4.5],
        ]
      - [
          [name, contains, Loafers],
          [size, equals, "45"],
          [transport_time, less_than, 7],
          [rating.total_reviews, greater_than, 500],
          3,
        ]
      - [
          [name, contains, Coat],
          [brand, equals, Qingmu],
          [color, equals, Pink],
          [rating.total_reviews, at_least, 210],
          [rating.average_score, greater_than, 4.2],
          2,
        ]
      - [
          [name, contains, Trousers],
          [size, equals, XL],
          [sales_volume.monthly, greater_than, 50],
          [rating.distribution.1_star, less_than, 60],
        ]
    en:
      - Kitting out the band for a gig. Three identical pairs of Loafers, we're all a 45, with over 500 reviews and less than a week's shipping. Our two singers get the same pink Qingmu Coat, with a minimum of 210 reviews and an average over 4.2. The drummer needs XL Trousers (monthly sales above 50, one-star reviews below 60) and an Ashcombe Belt (monthly sales above 60, rating above 4.5). We're broke, so the cheapest you can manage, and that's the end of the list.
  - level: 1
    items:
      - [
          [name, contains, Belt],
          [suitable_season, equals, All Seasons],
          [brand, equals, Maison Verel],
          [rating.average_score, greater_than, 4.3],
          [sales_volume.monthly, greater_than, 20],
          2,
        ]
      - [
          [name, contains, Trousers],
          [color, equals, Blue],
          [sales_volume.total, greater_than, 1700],
          [rating.distribution.2_star, less_than, 50],
          [stock_quantity, at_least, 10],
        ]
      - [
          [name, contains, Coat],
          [size, equals, XS],
          [color, equals, Light Grey],
          [rating.total_reviews, greater_than, 280],
          [rating.distribution.3_star, at_most, 40],
        ]
    en:
      - Could you pick up a light grey Coat in XS for me? It should have been reviewed more than 280 times, with forty or fewer of those giving three stars. I'd also like blue Trousers; at least ten need to be in stock, more than 1,700 sold, and fewer than fifty people should have left two stars. Lastly, two of the same all-season Maison Verel Belt, rated higher than 4.3 and selling more than twenty a month. Go as cheap as you can, with no other purchases.
  - level: 1
    items:
      - [
          [name, contains, Jacket],
          [size, equals, XS],
          [brand, equals, Ombrio],
          [rating.average_score, greater_than, 4.2],
          [rating.total_reviews, greater_than, 300],
        ]
      - [
          [name, contains, Pullover],
          [brand, equals, Ombrio],
          [color, equals, Dark Green],
          [target_demographic, equals, Men],
          [rating.total_reviews, at_least, 100],
        ]
      - [
          [name, contains, Boots],
          [color, equals, Camel],
          [transport_time, at_most, 4],
          [rating.distribution.2_star, less_than, 3],
        ]
      - [
          [name, contains, Windbreaker],
          [size, equals, XL],
          [suitable_season, equals, Spring/Autumn],
          [brand, equals, Alderpeak],
          [rating.distribution.5_star, at_least, 50],
          4,
        ]
      - [
          [color, equals, Grey],
          [name, contains, Commuter Backpack],
          [brand, equals, Norrfjell],
          [rating.distribution.2_star, less_than, 2],
        ]
    en:
      - "I can't abide bad reviews. The camel Boots may have fewer than three two-star ones and must come within four days; the grey Norrfjell Commuter Backpack, fewer than two two-star ones. Next, two things by Ombrio: an XS Jacket rated over 4.2 by more than 300 reviewers, and a dark green men's Pullover with 100 or more reviews. Finally, four identical XL Alderpeak Windbreakers for spring/autumn with at least 50 five-star reviews. Lowest total, nothing else."
  - level: 1
    items:
      - [
          [name, contains, Beanie],
          [suitable_season, equals, Winter],
          [transport_time, less_than, 4],
          [sales_volume.monthly, greater_than, 250],
          [rating.total_reviews, greater_than, 900],
        ]
      - [
          [name, contains, Sweater],
          [color, equals, Yellow],
          [transport_time, less_than, 2],
          [price, less_than, 350],
          [rating.average_score, at_least, 4.3],
        ]
      - [[category, equals, Boots], [brand, equals, Ombrio], [rating.distribution.2_star, less_than, 15]]
    en:
      - Cold snap coming! Yellow Sweater in under 2 days, under ¥350, 4.3 stars or more. Winter Beanie in under 4 days, 250+ a month isn't enough, it must be over 250, and over 900 reviews. Ombrio something from the Boots category with under 15 two-star reviews. Cheapest. That's it.
  - level: 1
    items:
      - [
          [color, equals, Brown],
          [name, contains, Reversible Belt],
          [brand, equals, Ashcombe],
          [transport_time, at_most, 1],
          [attributes.weight, at_most, 175],
          [stock_quantity, at_least, 150],
        ]
      - [
          [name, contains, Trench Coat],
          [brand, equals, Maison Verel],
          [sales_volume.monthly, at_least, 150],
          [rating.average_score, greater_than, 4.6],
        ]
      - [
          [version_type, equals, Loose Fit (Oversize)],
          [suitable_season, equals, Spring/Autumn],
          [name, contains, Flannel Trousers],
          [price, less_than, 700],
          [stock_quantity, greater_than, 290],
        ]
      - [
          [name, contains, Cardigan],
          [brand, equals, Maison Verel],
          [color, equals, Olive Green],
          [sales_volume.total, greater_than, 650],
          [stock_quantity, greater_than, 20],
        ]
    en:
      - I present at a conference the day after tomorrow, so the brown Ashcombe Reversible Belt has one day at most to reach me; it should weigh 175 g or less, with at least 150 in stock. The other pieces can wait. Maison Verel for both the Trench Coat, rated over 4.6 with 150 or more monthly sales, and the olive green Cardigan, with over 650 total sales and over 20 in stock. Flannel Trousers for spring/autumn, Loose Fit (Oversize), cheaper than ¥700, over 290 in stock. I'd like to pay the least I can for exactly this.
  - level: 1
    items:
      - [
          [color, equals, Beige],
          [suitable_season, equals, Summer],
          [name, contains, Leather Sandals],
          [attributes.weight, at_most, 485],
          [rating.distribution.1_star, less_than, 10],
          [rating.average_score, greater_than, 4.6],
        ]
      - [
          [name, contains, Cap],
          [suitable_season, equals, Summer],
          [color, equals, Light Grey],
          [transport_time, at_most, 3],
          [attributes.weight, at_most, 85],
          [stock_quantity, greater_than, 400],
        ]
      - [
          [color, equals, Khaki],
          [name, contains, Terry Shorts],
          [suitable_season, equals, All Seasons],
          [sales_volume.total, greater_than, 300],
          [rating.total_reviews, at_least, 50],
        ]
    en:
      - "For summer I need two things: beige Leather Sandals and a light grey Cap. Sandals no heavier than 485 g, rated over 4.6, with fewer than 10 one-star reviews. Cap no heavier than 85 g, with over 400 in stock, here in 3 days max. For all seasons, khaki Terry Shorts with over 300 sold and 50 or more reviews. Lowest price, nothing else."
  - level: 2
    budget: [2764, 2830]
    items:
      - [
          [name, contains, Tapered Trousers],
          [color, equals, Olive Green],
          [rating.total_reviews, greater_than, 80],
          [sales_volume.monthly, greater_than, 50],
          2,
        ]
      - [[name, contains, Belt], [brand, equals, Maison Verel], [stock_quantity, greater_than, 220]]
      - [
          [brand, equals, Pellam],
          [name, contains, Penny Loafers],
          [suitable_season, equals, All Seasons],
          [rating.distribution.4_star, greater_than, 80],
          [sales_volume.total, greater_than, 2300],
        ]
      - [
          [suitable_season, equals, Spring/Autumn],
          [color, equals, Orange],
          [name, contains, Travel Blazer],
          [sales_volume.monthly, greater_than, 60],
        ]
      - [
          [name, contains, Cardigan],
          [color, equals, Olive Green],
          [brand, equals, Ashcombe],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, greater_than, 4.4],
        ]
    en:
      - Olive green is my colour, so I want it for the Cardigan and for the two identical pairs of Tapered Trousers. The trousers should have more than 80 reviews and more than 50 monthly sales. The cardigan should be Ashcombe, for spring/autumn, above 4.4. Same season for an orange Travel Blazer with more than 60 monthly sales. Then all-season Pellam Penny Loafers with over 2,300 sold and over 80 four-star reviews, and a Maison Verel Belt with over 220 in stock. Spend no less than ¥2,764, no more than ¥2,830, and no more than necessary. No extras.
  - level: 2
    budget: [1760, 1800]
    items:
      - [
          [name, contains, Pants],
          [color, equals, Light Grey],
          [rating.average_score, at_least, 4.4],
          [rating.total_reviews, greater_than, 60],
        ]
      - [
          [name, contains, Socks],
          [brand, equals, Norrfjell],
          [transport_time, less_than, 5],
          [stock_quantity, greater_than, 150],
        ]
      - [
          [brand, equals, Ombrio],
          [name, contains, Quilted Jacket],
          [color, equals, Orange],
          [sales_volume.total, greater_than, 1000],
          [rating.average_score, greater_than, 4.5],
        ]
      - [
          [name, contains, Vest],
          [brand, equals, Alderpeak],
          [transport_time, at_most, 3],
          [sales_volume.monthly, at_least, 210],
          [stock_quantity, greater_than, 250],
          [rating.average_score, greater_than, 4.3],
        ]
    en:
      - "My budget's ¥1,760 on the low side and ¥1,800 on the high side, and I'd like the cheapest cart inside it. An Alderpeak Vest: three days' shipping or better, 210 or more sold monthly, stock above 250, score above 4.3. An orange Ombrio Quilted Jacket: sold above 1,000, score above 4.5. Norrfjell Socks: shipping below five days, stock above 150. Light grey Pants: score 4.4 or above, reviews above 60. Those and nothing else."
  - level: 2
    budget: [1218, 1280]
    items:
      - [
          [name, contains, Windbreaker],
          [brand, equals, Kinetta],
          [suitable_season, equals, Spring/Autumn],
          [rating.average_score, at_least, 4.2],
          [stock_quantity, greater_than, 200],
        ]
      - [[name, contains, Cap], [brand, equals, Veloq], [rating.total_reviews, greater_than, 80], 2]
      - [
          [name, contains, Shoes],
          [size, equals, "38"],
          [brand, equals, Ombrio],
          [target_demographic, equals, Men],
          [color, equals, Light Grey],
          [sales_volume.total, at_least, 600],
        ]
      - [
          [name, contains, Compression Socks],
          [color, equals, Navy Blue],
          [transport_time, at_most, 2],
          [stock_quantity, greater_than, 60],
        ]
      - [
          [name, contains, T-Shirt],
          [color, equals, Red],
          [sales_volume.total, greater_than, 1000],
          [stock_quantity, greater_than, 20],
        ]
    en:
      - Race day is close, so the navy blue Compression Socks need to be here in 48 hours or less, with more than 60 in stock. My husband needs light grey men's Ombrio Shoes, size 38, with no fewer than 600 sold. We'll each have a Veloq Cap, the same one, so two, with more than 80 reviews. For me, a red T-Shirt with over 1,000 sold and over 20 left, and a Kinetta spring/autumn Windbreaker, 4.2 and above, with over 200 left. Total from ¥1,218 to ¥1,280, lowest wins, nothing more.
  - level: 2
    budget: [4415, 4500]
    items:
      - [
          [color, equals, Light Grey],
          [name, contains, Silk Shirt],
          [attributes.weight, at_most, 270],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [category, equals, Coats],
          [brand, equals, Qingmu],
          [transport_time, at_most, 5],
          [sales_volume.monthly, greater_than, 30],
        ]
      - [
          [name, contains, Belt],
          [color, equals, Khaki],
          [stock_quantity, greater_than, 260],
          [rating.average_score, greater_than, 4.6],
        ]
      - [
          [name, contains, Blazer],
          [brand, equals, Pellam],
          [transport_time, less_than, 4],
          [sales_volume.monthly, greater_than, 30],
          4,
        ]
    en:
      - We need four identical Pellam Blazers for the sales team, in under four days, and a Qingmu from the Coats range within five days; each of those should sell more than 30 a month. For the manager, a light grey Silk Shirt weighing at most 270 g and rated over 4.4, and a khaki Belt rated over 4.6 with over 260 in stock. Accounts wants the invoice between ¥4,415 and ¥4,500 and as low as that permits. No other line items.
  - level: 2
    budget: [1420, 1480]
    items:
      - [
          [name, contains, Backpack],
          [suitable_season, equals, All Seasons],
          [rating.average_score, greater_than, 4.3],
          [rating.total_reviews, greater_than, 500],
        ]
      - [
          [name, contains, Pullover],
          [color, equals, Light Grey],
          [brand, equals, Kestrel Ridge],
          [target_demographic, equals, Women],
          [transport_time, at_most, 3],
          [sales_volume.monthly, greater_than, 30],
        ]
      - [
          [name, contains, Windbreaker],
          [color, equals, Brown],
          [brand, equals, Kestrel Ridge],
          [price, at_most, 500],
          [stock_quantity, greater_than, 200],
          [rating.distribution.5_star, greater_than, 70],
        ]
      - [
          [name, contains, Shorts],
          [size, equals, XL],
          [elasticity, equals, High-stretch],
          [suitable_season, equals, Summer],
          [transport_time, at_most, 4],
          [price, at_most, 230],
          2,
        ]
    en:
      - Hi! I love Kestrel Ridge, so I'd like their women's Pullover in light grey (within 3 days, over 30 sold a month) and their Windbreaker in brown (¥500 tops, over 200 in stock, over 70 five-star reviews). Other brands are fine for two identical pairs of XL high-stretch summer Shorts (¥230 tops each, within 4 days) and an all-season Backpack (over 4.3, over 500 reviews). ¥1,420 to ¥1,480 overall, cheapest please, and nothing else.
  - level: 2
    budget: [2564, 2590]
    items:
      - [
          [name, contains, Cushioned Socks],
          [brand, equals, Tarnwick],
          [rating.average_score, greater_than, 4.2],
          [sales_volume.total, greater_than, 300],
        ]
      - [
          [name, contains, Backpack],
          [brand, equals, Yunling],
          [attributes.weight, at_most, 910],
          [rating.average_score, at_least, 4.5],
        ]
      - [
          [name, contains, Reflective Windbreaker],
          [target_demographic, equals, Men],
          [rating.total_reviews, greater_than, 40],
          [sales_volume.monthly, greater_than, 30],
        ]
      - [
          [name, contains, Jacket],
          [suitable_season, equals, All Seasons],
          [transport_time, less_than, 4],
          [rating.average_score, greater_than, 4.5],
          [rating.distribution.1_star, less_than, 30],
          2,
        ]
    en:
      - "Please fill my basket to somewhere between 2,564 and 2,590 yuan, the lower the better, with only: Tarnwick Cushioned Socks that score over 4.2 and have sold over 300; a Yunling Backpack that scores 4.5 or over and doesn't exceed 910 g; a men's Reflective Windbreaker that has over 40 reviews and sells over 30 monthly; and two matching all-season Jackets that score over 4.5, arrive in under 4 days and have under 30 one-star reviews."
  - level: 3
    orderDate: 2027-07-24
    items:
      - [
          [brand, equals, Hanno],
          [name, contains, Linen Shirt],
          [target_demographic, equals, Men],
          [rating.distribution.1_star, less_than, 30],
          [stock_quantity, at_least, 80],
          2,
        ]
      - [
          [name, contains, Shorts],
          [size, equals, XL],
          [brand, equals, Dockhouse],
          [stock_quantity, greater_than, 90],
          [rating.average_score, greater_than, 4.5],
        ]
      - [
          [target_demographic, equals, Men],
          [suitable_season, equals, Summer],
          [name, contains, Trekking Sandals],
          [rating.distribution.5_star, greater_than, 60],
        ]
      - [
          [name, contains, Cap],
          [suitable_season, equals, Summer],
          [brand, equals, Pellam],
          [transport_time, less_than, 3],
          [rating.average_score, greater_than, 4.4],
          [rating.total_reviews, greater_than, 100],
          2,
        ]
    en:
      - It's 24 July 2027 and I'm shopping for my twin boys, who are grown men now. Two identical men's Hanno Linen Shirts, with 80 or more in stock and under 30 one-star reviews. Two identical summer Pellam Caps, rated over 4.4, over 100 reviews, in under 3 days. One needs XL Dockhouse Shorts, over 4.5 with over 90 in stock, and the other men's summer Trekking Sandals with over 60 five-star reviews. I have coupons, so get me the rock-bottom price. Nothing else.
  - level: 3
    orderDate: 2027-04-22
    items:
      - [
          [name, contains, Ripstop Windbreaker],
          [brand, equals, Ombrio],
          [sales_volume.total, greater_than, 1500],
          [rating.distribution.3_star, at_most, 70],
          [rating.total_reviews, greater_than, 300],
        ]
      - [
          [name, contains, Jacket],
          [suitable_season, equals, Spring/Autumn],
          [target_demographic, equals, Women],
          [color, equals, Navy Blue],
          [stock_quantity, greater_than, 70],
        ]
      - [[name, contains, Pants], [brand, equals, Alderpeak], [rating.average_score, greater_than, 4]]
      - [
          [name, contains, Pullover],
          [size, equals, XXL],
          [suitable_season, equals, Spring/Autumn],
          [rating.total_reviews, greater_than, 130],
          [sales_volume.total, greater_than, 700],
        ]
    en:
      - "Order date 22/04/2027. (1) Ombrio Ripstop Windbreaker: 1,500+ isn't quite it, total sales must exceed 1,500; reviews must exceed 300; three-star reviews must not exceed 70. (2) Women's navy blue Jacket, spring/autumn; stock must exceed 70. (3) Alderpeak Pants; rating must exceed 4.0. (4) XXL Pullover, spring/autumn; reviews must exceed 130; total sales must exceed 700. Apply coupons; minimise payment; add nothing."
  - level: 3
    orderDate: 2026-05-09
    items:
      - [
          [name, contains, Shoes],
          [color, equals, Grey],
          [brand, equals, Stridon],
          [sales_volume.monthly, greater_than, 200],
          [rating.average_score, at_least, 4.7],
        ]
      - [
          [name, contains, T-Shirt],
          [suitable_season, equals, All Seasons],
          [sales_volume.total, greater_than, 1300],
          [rating.distribution.3_star, less_than, 130],
        ]
      - [
          [color, equals, Brown],
          [name, contains, Woven Joggers],
          [sales_volume.total, at_least, 500],
          [rating.average_score, greater_than, 4.4],
          [rating.distribution.1_star, at_most, 10],
        ]
      - [
          [name, contains, Backpack],
          [color, equals, Light Grey],
          [transport_time, less_than, 5],
          [rating.average_score, at_least, 4.4],
          [stock_quantity, at_least, 20],
          [rating.total_reviews, at_least, 60],
        ]
      - [
          [name, contains, Shorts],
          [suitable_season, equals, Summer],
          [brand, equals, Jifeng],
          [color, equals, Orange],
          [transport_time, at_most, 3],
          [rating.distribution.3_star, less_than, 50],
        ]
    en:
      - "New gym membership, new everything. It's May 9, 2026. Shoes: grey Stridon, really well liked, so 4.7 or up and more than 200 going every month. Top: an all-season T-Shirt with more than 1,300 sold and fewer than 130 three-star reviews. Bottoms: brown Woven Joggers (500 or more sold, above 4.4, ten 1-star reviews or fewer) and orange Jifeng summer Shorts (within three days, fewer than 50 three-star reviews). Bag: a light grey Backpack, under five days, at least 4.4 from at least 60 reviews, at least 20 in stock. Cheapest after coupons, and no extras."
  - level: 3
    orderDate: 2027-09-18
    items:
      - [
          [color, equals, Navy Blue],
          [name, contains, Washed Jeans],
          [brand, equals, Tarnwick],
          [transport_time, at_most, 3],
          [rating.total_reviews, greater_than, 150],
          3,
        ]
      - [
          [category, equals, Jackets],
          [color, equals, Beige],
          [name, contains, Quilted Jacket],
          [rating.total_reviews, greater_than, 90],
          [price, less_than, 800],
        ]
      - [
          [size, equals, S],
          [name, contains, Graphic T-Shirt],
          [color, equals, Navy Blue],
          [stock_quantity, greater_than, 250],
          [sales_volume.monthly, greater_than, 90],
        ]
      - [
          [name, contains, Hoodie],
          [color, equals, Khaki],
          [suitable_season, equals, All Seasons],
          [brand, equals, Dockhouse],
          [transport_time, at_most, 2],
          [rating.total_reviews, greater_than, 270],
        ]
    en:
      - "Ordering today, Sept 18, 2027. Navy blue for both of these: three identical pairs of Tarnwick Washed Jeans with over 150 reviews, within 3 days, and a size S Graphic T-Shirt with over 250 in stock and over 90 sold monthly. Then a beige Quilted Jacket from Jackets, under ¥800, over 90 reviews, and a khaki all-season Dockhouse Hoodie, over 270 reviews, within 2 days. Use my coupons to bring it as low as possible. Nothing else."
  - level: 3
    orderDate: 2026-12-23
    items:
      - [
          [name, contains, Trousers],
          [size, equals, S],
          [brand, equals, Maison Verel],
          [price, less_than, 850],
          [rating.total_reviews, greater_than, 110],
          [rating.distribution.2_star, less_than, 50],
        ]
      - [
          [name, contains, Linen Blazer],
          [brand, equals, Pellam],
          [suitable_season, equals, Spring/Autumn],
          [rating.total_reviews, at_least, 100],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Loafers],
          [brand, equals, Corvane],
          [rating.average_score, greater_than, 4.3],
          [stock_quantity, greater_than, 100],
          2,
        ]
    en:
      - Two days before Christmas, 23 December 2026, and I've nothing to wear. Small Maison Verel Trousers for under ¥850, with more than 110 reviews but not as many as 50 two-star ones. A Pellam Linen Blazer for spring/autumn, a hundred reviews or more, averaging over 4.4. Corvane Loafers averaging over 4.3 with over 100 in stock; make it two identical pairs. Coupons in, price down as far as it goes, nothing else.
  - level: 3
    orderDate: 2026-08-19
    items:
      - [
          [name, contains, Blazer],
          [brand, equals, Qingmu],
          [color, equals, Brown],
          [version_type, equals, Regular Fit],
          [transport_time, less_than, 4],
          [stock_quantity, greater_than, 60],
        ]
      - [
          [name, contains, Sweater],
          [brand, equals, Qingmu],
          [attributes.weight, at_most, 500],
          [rating.average_score, at_least, 4.6],
          [rating.total_reviews, greater_than, 100],
          4,
        ]
      - [
          [name, contains, Loafers],
          [brand, equals, Maison Verel],
          [sales_volume.monthly, at_least, 70],
          [stock_quantity, greater_than, 20],
        ]
    en:
      - "For 19 August 2026: a brown regular-fit Blazer and four identical Sweaters, all Qingmu. I need the blazer in under 4 days, and over 60 should be in stock. Each sweater is to weigh half a kilo (500 g) or less, with a 4.6 or higher from over 100 reviews. Also Maison Verel Loafers, with 70 or more sold monthly and over 20 in stock. Best total my coupons can get. Only these."
  - level: 1
    items:
      - [
          [name, contains, Cap],
          [color, equals, Camel],
          [rating.distribution.1_star, at_most, 2],
          [rating.total_reviews, at_least, 60],
        ]
      - [
          [name, contains, Sandals],
          [brand, equals, Hanno],
          [rating.total_reviews, greater_than, 130],
          [stock_quantity, greater_than, 70],
        ]
      - [
          [name, contains, Polo],
          [color, equals, Navy Blue],
          [brand, equals, Dockhouse],
          [stock_quantity, greater_than, 200],
          [rating.average_score, greater_than, 4.2],
        ]
      - [
          [name, contains, Shorts],
          [brand, equals, Hanno],
          [transport_time, less_than, 2],
          [sales_volume.total, at_least, 400],
          4,
        ]
      - [
          [name, contains, Shirt],
          [brand, equals, Qingmu],
          [color, equals, Khaki],
          [target_demographic, equals, Men],
          [stock_quantity, at_least, 90],
        ]
    en:
      - "Island holiday coming up, and I need the shorts fast: four identical pairs of Hanno Shorts, in less than two days, with 400 or more sold. Hanno Sandals as well, with more than 130 reviews and more than 70 in stock. For dinners, a navy blue Dockhouse Polo (stock over 200, rating over 4.2) and a khaki men's Qingmu Shirt (stock of 90 or more). Finally a camel Cap that has sixty or more reviews, no more than two of them one-star. Lowest total, and nothing else."
  - level: 1
    items:
      - [
          [target_demographic, equals, Men],
          [name, contains, Pleated Trousers],
          [transport_time, at_most, 2],
          [stock_quantity, at_least, 300],
          [rating.average_score, at_least, 4.7],
        ]
      - [
          [color, equals, Khaki],
          [name, contains, Merino Sweater],
          [stock_quantity, greater_than, 300],
          [rating.distribution.1_star, less_than, 6],
          4,
        ]
      - [[name, contains, Blazer], [color, equals, White], [sales_volume.monthly, greater_than, 70]]
      - [
          [name, contains, Loafers],
          [brand, equals, Corvane],
          [color, equals, Grey],
          [rating.total_reviews, greater_than, 160],
        ]
    en:
      - I'd like men's Pleated Trousers that can be here in two days at the latest, are rated at least 4.7 and have at least 300 in stock. I'd also like four of the same khaki Merino Sweater for my brothers and me; there should be more than 300 in stock and fewer than six one-star reviews. A white Blazer selling over 70 a month and grey Corvane Loafers with over 160 reviews round it out. Please keep costs to an absolute minimum and add nothing.
  - level: 1
    items:
      - [
          [category, equals, Vests],
          [name, contains, Utility Vest],
          [target_demographic, equals, Women],
          [brand, equals, Ombrio],
          [transport_time, less_than, 4],
          [attributes.weight, at_most, 325],
        ]
      - [
          [name, contains, Backpack],
          [suitable_season, equals, All Seasons],
          [sales_volume.monthly, at_least, 70],
          [attributes.weight, at_most, 890],
        ]
      - [
          [name, contains, Pants],
          [color, equals, Brown],
          [brand, equals, Norrfjell],
          [sales_volume.total, greater_than, 2000],
        ]
    en:
      - Hi there. From your Vests section I'd like a women's Ombrio Utility Vest that weighs 325 g at most and gets to me in fewer than four days. I need an all-season Backpack of at most 890 g that sells 70 or more a month. And brown Norrfjell Pants that have sold more than 2,000 altogether. Whatever works out cheapest. That's my whole order.
  - level: 1
    items:
      - [
          [name, contains, Boots],
          [color, equals, Yellow],
          [brand, equals, Alderpeak],
          [price, less_than, 1500],
          [transport_time, at_most, 4],
          [sales_volume.monthly, greater_than, 150],
          [attributes.weight, at_most, 1260],
        ]
      - [
          [name, contains, Merino Socks],
          [color, equals, Dark Green],
          [sales_volume.total, at_least, 750],
          [price, less_than, 80],
        ]
      - [
          [name, contains, Half-Zip Pullover],
          [transport_time, less_than, 7],
          [rating.total_reviews, greater_than, 500],
          [rating.average_score, at_least, 4.5],
          3,
        ]
    en:
      - Time to replace my boots. I want yellow Alderpeak Boots, under fifteen hundred yuan, no heavier than 1,260 g, selling more than 150 a month and delivered within four days. To go with them, dark green Merino Socks under ¥80 that have sold at least 750. And three of one Half-Zip Pullover, rated 4.5 or better across more than 500 reviews, arriving in under a week. Cheapest total, and only these.
  - level: 1
    items:
      - [
          [name, contains, Boots],
          [target_demographic, equals, Men],
          [color, equals, Burgundy],
          [stock_quantity, greater_than, 150],
          [sales_volume.total, greater_than, 270],
          2,
        ]
      - [
          [name, contains, Convertible Pants],
          [color, equals, Brown],
          [suitable_season, equals, All Seasons],
          [attributes.weight, at_most, 450],
          [transport_time, less_than, 5],
          [sales_volume.total, greater_than, 2200],
          [sales_volume.monthly, greater_than, 150],
        ]
      - [
          [brand, equals, Norrfjell],
          [target_demographic, equals, Men],
          [name, contains, Down Parka],
          [rating.distribution.3_star, less_than, 40],
          [rating.total_reviews, at_least, 200],
        ]
    en:
      - Dad and I are off to the mountains. We need two identical pairs of burgundy men's Boots with over 150 in stock and over 270 sold. He needs a men's Norrfjell Down Parka with at least 200 reviews, under 40 of them three-star. I need brown all-season Convertible Pants of 450 g or less that arrive in under five days and have sold over 2,200 in total, over 150 of those per month. Spend the least possible; don't add anything.
  - level: 2
    budget: [1160, 1200]
    items:
      - [
          [name, contains, Shirt],
          [brand, equals, Qingmu],
          [rating.total_reviews, greater_than, 190],
          [stock_quantity, at_least, 130],
        ]
      - [[name, contains, Skirt], [suitable_season, equals, Spring/Autumn], [rating.total_reviews, greater_than, 120]]
      - [[name, contains, Belt], [color, equals, Olive Green], [sales_volume.total, greater_than, 500]]
      - [
          [name, contains, Trousers],
          [suitable_season, equals, All Seasons],
          [color, equals, Khaki],
          [stock_quantity, greater_than, 70],
          [sales_volume.monthly, greater_than, 15],
        ]
    en:
      - Can you put together a work outfit for between ¥1,160 and ¥1,200, as cheaply as possible? A Qingmu Shirt with more than 190 reviews and 130 or more in stock; a spring/autumn Skirt with more than 120 reviews; khaki all-season Trousers with more than 70 in stock and more than 15 sales a month; an olive green Belt with more than 500 sales overall. Nothing else is needed.
  - level: 2
    budget: [1600, 1900]
    items:
      - [
          [name, contains, Pants],
          [brand, equals, Norrfjell],
          [color, equals, Pink],
          [rating.distribution.1_star, less_than, 60],
          [rating.average_score, greater_than, 4.2],
        ]
      - [
          [target_demographic, equals, Women],
          [name, contains, Snow Boots],
          [color, equals, Yellow],
          [transport_time, at_most, 4],
          [sales_volume.monthly, at_least, 30],
        ]
      - [
          [name, contains, Scarf],
          [brand, equals, Kestrel Ridge],
          [color, equals, Burgundy],
          [stock_quantity, greater_than, 60],
          [rating.distribution.2_star, less_than, 8],
        ]
    en:
      - Ski trip! I need yellow women's Snow Boots within four days, selling at least 30 a month. Pink Norrfjell Pants rated over 4.2 with fewer than 60 one-star reviews. A burgundy Kestrel Ridge Scarf, over 60 in stock, with fewer than eight two-star reviews. My range is ¥1,600 to ¥1,900 but go as low as you can within it, and no other bits.
  - level: 2
    budget: [940, 1050]
    items:
      - [
          [name, contains, T-Shirt],
          [size, equals, XL],
          [suitable_season, equals, All Seasons],
          [brand, equals, Yunling],
          [stock_quantity, greater_than, 100],
          4,
        ]
      - [[name, contains, Leggings], [color, equals, Camel], [sales_volume.total, at_least, 3000]]
      - [
          [category, equals, Shorts],
          [name, contains, Cargo Shorts],
          [color, equals, Burgundy],
          [suitable_season, equals, Spring/Autumn],
          [transport_time, at_most, 4],
          [rating.average_score, greater_than, 4.2],
        ]
      - [[name, contains, Vest], [color, equals, Purple], [attributes.weight, at_most, 275]]
    en:
      - "I'd like to spend ¥940 at a minimum and ¥1,050 at a maximum, the lower the better, on exactly this: 4 × Yunling T-Shirt (XL, all seasons, stock above 100); 1 × camel Leggings (3,000 or more sold); 1 × burgundy Cargo Shorts from the Shorts category (spring/autumn, rated above 4.2, within 4 days); 1 × purple Vest (275 g or less)."
  - level: 2
    budget: [1386, 1420]
    items:
      - [
          [name, contains, Shorts],
          [color, equals, Light Grey],
          [brand, equals, Kestrel Ridge],
          [price, at_most, 250],
          [stock_quantity, greater_than, 130],
          [rating.average_score, greater_than, 4.4],
        ]
      - [[name, contains, Pullover], [brand, equals, Norrfjell], [sales_volume.monthly, greater_than, 120]]
      - [
          [name, contains, Pants],
          [size, equals, L],
          [color, equals, Pink],
          [price, at_most, 500],
          [attributes.weight, at_most, 435],
        ]
      - [
          [name, contains, Windbreaker],
          [color, equals, Burgundy],
          [sales_volume.total, greater_than, 550],
          [rating.average_score, greater_than, 4.3],
        ]
    en:
      - For a walking holiday, I'm looking for light grey Kestrel Ridge Shorts at no more than ¥250, rated higher than 4.4, with more than 130 in stock, and pink Pants in a large at no more than ¥500 and 435 g. On top I'll want a Norrfjell Pullover that sells more than 120 a month and a burgundy Windbreaker rated higher than 4.3 that has sold more than 550. The lot should come to ¥1,386–¥1,420, cheapest preferred. No extras.
  - level: 2
    budget: [419, 450]
    items:
      - [
          [name, contains, Baseball Cap],
          [color, equals, Blue],
          [attributes.weight, at_most, 95],
          [transport_time, at_most, 3],
          [rating.distribution.1_star, at_most, 20],
          [stock_quantity, greater_than, 20],
        ]
      - [
          [name, contains, Tank],
          [color, equals, Olive Green],
          [brand, equals, Tarnwick],
          [sales_volume.monthly, at_least, 20],
          [rating.distribution.3_star, less_than, 30],
        ]
      - [
          [name, contains, T-Shirt],
          [elasticity, equals, Moderate-stretch],
          [color, equals, Brown],
          [rating.distribution.1_star, less_than, 3],
          [stock_quantity, greater_than, 190],
        ]
    en:
      - "Small order, 419 to 450 yuan, lowest you can. Blue Baseball Cap: at most 95 g, at most 3 days, at most 20 one-star reviews, more than 20 in stock. Olive green Tarnwick Tank: 20 or more sold monthly, under 30 three-star reviews. Brown moderate-stretch T-Shirt: under 3 one-star reviews, over 190 in stock. Done."
  - level: 3
    orderDate: 2026-06-20
    items:
      - [
          [name, contains, Socks],
          [suitable_season, equals, Spring/Autumn],
          [color, equals, Navy Blue],
          [rating.distribution.5_star, greater_than, 30],
          [rating.average_score, at_least, 4.8],
          2,
        ]
      - [[name, contains, Running Shoes], [rating.average_score, greater_than, 4.5], [stock_quantity, at_least, 200]]
      - [[name, contains, Leggings], [color, equals, Purple], [rating.average_score, greater_than, 4.3]]
    en:
      - I signed up for my first 10K, so today, June 20, 2026, I'm buying Running Shoes rated above 4.5 with at least 200 in stock, purple Leggings rated above 4.3, and two identical pairs of navy blue spring/autumn Socks rated 4.8 or higher with more than 30 five-star reviews. Use my coupons to get the lowest price, and nothing else goes in the cart.
  - level: 3
    orderDate: 2026-04-10
    items:
      - [
          [name, contains, Backpack],
          [brand, equals, Yunling],
          [color, equals, Light Grey],
          [transport_time, at_most, 3],
          [sales_volume.monthly, at_least, 40],
          [rating.total_reviews, greater_than, 80],
        ]
      - [
          [brand, equals, Alderpeak],
          [suitable_season, equals, Summer],
          [name, contains, Running Cap],
          [rating.average_score, greater_than, 4.4],
          [rating.distribution.2_star, less_than, 6],
        ]
      - [
          [name, contains, Pullover],
          [color, equals, Orange],
          [transport_time, at_most, 2],
          [stock_quantity, at_least, 30],
          [rating.distribution.2_star, less_than, 6],
          [rating.average_score, greater_than, 4.3],
        ]
      - [
          [name, contains, Shorts],
          [size, equals, M],
          [rating.distribution.5_star, greater_than, 30],
          [stock_quantity, at_least, 60],
        ]
    en:
      - Ordering on 10 April 2026. The summer Alderpeak Running Cap and the orange Pullover must each have fewer than six two-star reviews. The cap should be rated over 4.4, the pullover over 4.3; I need the pullover within two days, with 30 or more in stock. Also a light grey Yunling Backpack within three days, 40 or more sold a month, over 80 reviews, and medium Shorts with over 30 five-star reviews and 60 or more in stock. Cheapest with coupons. No more than that.
  - level: 3
    orderDate: 2027-09-09
    items:
      - [
          [category, equals, Coats],
          [size, equals, XL],
          [suitable_season, equals, All Seasons],
          [target_demographic, equals, Women],
          [transport_time, less_than, 4],
          [rating.total_reviews, greater_than, 100],
        ]
      - [
          [name, contains, Shirt],
          [brand, equals, Dockhouse],
          [color, equals, Orange],
          [sales_volume.monthly, greater_than, 30],
        ]
      - [[name, contains, Sweater], [brand, equals, Dockhouse], [sales_volume.monthly, greater_than, 40]]
      - [
          [name, contains, Scarf],
          [brand, equals, Kinetta],
          [transport_time, at_most, 1],
          [attributes.weight, at_most, 195],
          [rating.distribution.2_star, less_than, 7],
          [sales_volume.monthly, greater_than, 30],
        ]
    en:
      - "Sept 9, 2027. Two from Dockhouse: an orange Shirt selling over 30 a month and a Sweater selling over 40 a month. One from Coats: women's, XL, all-season, over 100 reviews, under four days. One from Kinetta: a Scarf, next-day delivery or sooner, 195 g max, fewer than 7 two-star reviews, over 30 sold a month. Use the coupons, get the lowest total, add nothing."
  - level: 3
    orderDate: 2027-08-03
    items:
      - [
          [name, contains, T-Shirt],
          [brand, equals, Tarnwick],
          [rating.total_reviews, greater_than, 40],
          [rating.average_score, greater_than, 4.4],
        ]
      - [
          [name, contains, Sandals],
          [size, equals, "41"],
          [suitable_season, equals, Summer],
          [color, equals, Beige],
          [price, less_than, 400],
          [transport_time, less_than, 4],
          [sales_volume.total, greater_than, 850],
        ]
      - [
          [name, contains, Backpack],
          [color, equals, Burgundy],
          [stock_quantity, at_least, 40],
          [rating.distribution.4_star, greater_than, 40],
        ]
      - [[name, contains, Cap], [brand, equals, Alderpeak], [attributes.weight, at_most, 90], 2]
    en:
      - It's 3 August 2027 and I'm packing for the coast. I need beige summer Sandals in size 41 for less than ¥400, with over 850 sold and delivery in under 4 days. A Tarnwick T-Shirt with over 40 reviews and an average over 4.4. A burgundy Backpack with 40 or more in stock and over 40 four-star reviews. Two of the same Alderpeak Cap, 90 g or lighter. Please use my coupons so it's as cheap as possible, and don't add anything else.
  - level: 3
    orderDate: 2026-01-11
    items:
      - [
          [name, contains, T-Shirt],
          [size, equals, S],
          [brand, equals, Pellam],
          [rating.distribution.3_star, less_than, 10],
          [attributes.weight, at_most, 185],
        ]
      - [
          [name, contains, Jeans],
          [size, equals, XL],
          [color, equals, Olive Green],
          [brand, equals, Mulberry Yard],
          [attributes.weight, at_most, 670],
          [sales_volume.total, greater_than, 1100],
        ]
      - [
          [size, equals, "42"],
          [name, contains, Knit Sneakers],
          [suitable_season, equals, All Seasons],
          [transport_time, at_most, 2],
          [rating.distribution.1_star, at_most, 3],
        ]
    en:
      - "Order placed January 11, 2026. Small Pellam T-Shirt, max 185 g, fewer than ten 3-star reviews. XL olive green Mulberry Yard Jeans, max 670 g, over 1,100 sold. All-season Knit Sneakers in 42, max two days' delivery, max three 1-star reviews. Coupons: yes, for the lowest total. Extras: no."
