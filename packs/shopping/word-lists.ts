export type Trade = "outdoor" | "sport" | "casual" | "smart";

export interface Brand {
  readonly name: string;
  readonly trades: readonly Trade[];
  /** Multiplies a product's usual price. */
  readonly tier: number;
}

export const BRANDS: readonly Brand[] = [
  { name: "Alderpeak", trades: ["outdoor"], tier: 1.2 },
  { name: "Norrfjell", trades: ["outdoor"], tier: 1.35 },
  { name: "Kestrel Ridge", trades: ["outdoor"], tier: 1.1 },
  { name: "Tarnwick", trades: ["outdoor", "casual"], tier: 0.95 },
  { name: "Yunling", trades: ["outdoor", "sport"], tier: 0.85 },
  { name: "Veloq", trades: ["sport"], tier: 1.15 },
  { name: "Stridon", trades: ["sport"], tier: 1 },
  { name: "Jifeng", trades: ["sport"], tier: 0.85 },
  { name: "Kinetta", trades: ["sport", "casual"], tier: 1.1 },
  { name: "Ombrio", trades: ["sport", "outdoor"], tier: 1.05 },
  { name: "Mulberry Yard", trades: ["casual"], tier: 1.05 },
  { name: "Hanno", trades: ["casual"], tier: 0.8 },
  { name: "Pellam", trades: ["casual", "smart"], tier: 1 },
  { name: "Qingmu", trades: ["casual", "smart"], tier: 0.85 },
  { name: "Dockhouse", trades: ["casual"], tier: 0.95 },
  { name: "Ashcombe", trades: ["smart"], tier: 1.3 },
  { name: "Maison Verel", trades: ["smart"], tier: 1.45 },
  { name: "Corvane", trades: ["smart"], tier: 1.15 },
];

export const COLORS: readonly string[] =
  "Black,White,Navy Blue,Light Blue,Blue,Grey,Light Grey,Olive Green,Dark Green,Beige,Khaki,Camel,Brown,Burgundy,Red,Pink,Purple,Orange,Yellow".split(
    ",",
  );

/** For leather and for office wear. */
export const SOBER_COLORS = COLORS.filter(
  (color) => !["Pink", "Purple", "Orange", "Yellow", "Red", "Light Blue"].includes(color),
);

/** Names of product lines. None is a color, a season or a word for a garment. */
export const LINES: Readonly<Record<Trade, readonly string[]>> = {
  outdoor: "Ridgeline Cairn Basecamp Switchback Traverse Highland Larch Granite Fjord Wayfarer Moraine Foothill".split(
    " ",
  ),
  sport: "Tempo Velocity Pulse Momentum Cadence Surge Apex Relay Vector Circuit Ignite Rally".split(" "),
  casual: "Everyday Weekend Harbor Essential Easy Urban Sunday Corner Studio Market Drift Porch".split(" "),
  smart: "Signature Heritage Atelier Mayfair Regent Gallery Belmont Avenue Tribeca Classic Carlton Bund".split(" "),
};

export const SIZES = {
  tops: ["XS", "S", "M", "L", "XL", "XXL"],
  bottoms: ["XS", "S", "M", "L", "XL", "XXL"],
  shoes: ["36", "37", "38", "39", "40", "41", "42", "43", "44", "45"],
} as const;

export const WAREHOUSES: readonly string[] =
  "Guangdong Guangdong Zhejiang Zhejiang Jiangsu Shanghai Fujian Beijing Shandong Hubei Sichuan Liaoning Hebei Shaanxi".split(
    " ",
  );

export const CARRIERS: readonly string[] =
  "SF Express,SF Express,JD Logistics,JD Logistics,YTO Express,ZTO Express,STO Express,Yunda Express,Cainiao,China Post".split(
    ",",
  );

/** A city of each province that shoppers live in. */
export const HOME_CITIES: Readonly<Record<string, string>> = Object.fromEntries(
  `Beijing:Beijing Tianjin:Tianjin Hebei:Shijiazhuang Shanxi:Taiyuan Liaoning:Dalian Jilin:Changchun Heilongjiang:Harbin
  Shanghai:Shanghai Jiangsu:Nanjing Zhejiang:Hangzhou Anhui:Hefei Fujian:Xiamen Jiangxi:Nanchang Shandong:Qingdao
  Henan:Zhengzhou Hubei:Wuhan Hunan:Changsha Guangdong:Shenzhen Guangxi:Nanning Hainan:Haikou Sichuan:Chengdu
  Chongqing:Chongqing Guizhou:Guiyang Yunnan:Kunming Shaanxi:Xi'an Gansu:Lanzhou Ningxia:Yinchuan Qinghai:Xining
  Xinjiang:Urumqi`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

export const PRAISE: readonly string[] =
  "Comfortable all day,Well made,Good value,Looks like the photos,Holds up well,Would buy again,Neat stitching".split(
    ",",
  );
export const COMPLAINTS: readonly string[] =
  "Color is darker than shown,A few loose threads,Pricey for what it is,Packaging was damaged".split(",");

/** Remarks that only something with a size can get. */
export const FIT = {
  praise: ["True to size", "Fits well"],
  complaints: ["Runs a little small", "Runs large"],
} as const;

export interface Theme {
  readonly name: string;
  readonly trade: Trade;
  /** Each follows "I'm shopping for". */
  readonly occasions: readonly string[];
  /** The nouns of its product types. */
  readonly nouns: readonly string[];
  /** What it is bought for; other products are look-alikes at most. */
  readonly seasons: readonly string[];
}

const COLD = ["Winter", "All Seasons"];
const MILD = ["Spring/Autumn", "All Seasons"];
const WARM = ["Summer", "All Seasons"];

function theme(name: string, trade: Trade, seasons: readonly string[], nouns: string, ...occasions: string[]): Theme {
  return { name, trade, seasons, nouns: nouns.split(" "), occasions };
}

export const THEMES: readonly Theme[] = [
  theme(
    "hiking",
    "outdoor",
    MILD,
    "Jacket Pants Boots Pullover Vest Windbreaker Backpack Socks",
    "a hiking trip",
    "a long walk in the hills",
  ),
  theme(
    "cold weather",
    "outdoor",
    COLD,
    "Parka Boots Sweater Gloves Beanie Scarf Pants Vest",
    "a trip up north",
    "the cold months ahead",
  ),
  theme(
    "running",
    "sport",
    [...MILD, "Summer"],
    "Shoes T-Shirt Shorts Leggings Windbreaker Cap Socks Vest",
    "my marathon training",
    "my new running habit",
  ),
  theme(
    "gym",
    "sport",
    [...MILD, "Summer"],
    "Tank Joggers Hoodie Shoes Shorts Leggings T-Shirt Backpack",
    "getting back to the gym",
    "a new workout routine",
  ),
  theme(
    "office",
    "smart",
    MILD,
    "Blazer Shirt Trousers Loafers Cardigan Coat Belt Skirt",
    "a new office job",
    "an upcoming business trip",
  ),
  theme(
    "beach",
    "casual",
    WARM,
    "T-Shirt Shorts Sandals Shirt Cap Tank Dress Polo",
    "a beach holiday",
    "a trip to the coast",
  ),
  theme(
    "campus",
    "casual",
    MILD,
    "Hoodie Jeans Sneakers Sweatshirt Jacket Backpack T-Shirt Cap",
    "the new semester",
    "my move to campus",
  ),
  theme(
    "city break",
    "casual",
    MILD,
    "Coat Sneakers Chinos Sweater Shirt Scarf Jeans Backpack",
    "a city break",
    "a visit to old friends",
  ),
  theme(
    "evening out",
    "smart",
    [...MILD, "Winter"],
    "Blazer Dress Shirt Trousers Loafers Coat Belt Sweater",
    "a friend's wedding",
    "a family celebration",
  ),
  theme(
    "camping",
    "outdoor",
    [...MILD, "Summer"],
    "Pullover Shorts Sandals Windbreaker Cap Pants Backpack T-Shirt",
    "a camping trip",
    "a music festival",
  ),
];
