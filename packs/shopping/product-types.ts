import { must } from "../../model/errors.js";
import type { SizeKind } from "../../model/shopping/shopper.js";
import type { Trade } from "./word-lists.js";

export interface Fabric {
  /** The main material, and what it is blended with. */
  readonly materials: readonly [string, string];
  readonly elasticity: string;
  readonly care: string;
  /** Multiplies a product's usual price. */
  readonly cost: number;
}

const MACHINE = "Machine wash cold. Do not bleach.";
const GENTLE = "Hand wash cold and dry flat.";
const WIPE = "Wipe clean with a damp cloth.";

const FABRICS: Readonly<Record<string, Fabric>> = {
  cotton: { materials: ["Cotton", "Polyester"], elasticity: "Slightly-stretch", care: MACHINE, cost: 0.9 },
  linen: { materials: ["Linen", "Cotton"], elasticity: "Non-stretch", care: GENTLE, cost: 1.05 },
  denim: { materials: ["Cotton", "Elastane"], elasticity: "Slightly-stretch", care: MACHINE, cost: 1 },
  wool: { materials: ["Wool", "Nylon"], elasticity: "Moderate-stretch", care: GENTLE, cost: 1.25 },
  cashmere: { materials: ["Cashmere", "Wool"], elasticity: "Moderate-stretch", care: "Dry clean only.", cost: 1.6 },
  silk: { materials: ["Silk", "Viscose"], elasticity: "Non-stretch", care: "Dry clean only.", cost: 1.45 },
  fleece: { materials: ["Polyester", "Cotton"], elasticity: "Moderate-stretch", care: MACHINE, cost: 1 },
  tech: { materials: ["Polyester", "Spandex"], elasticity: "High-stretch", care: MACHINE, cost: 0.95 },
  shell: {
    materials: ["Nylon", "Polyurethane"],
    elasticity: "Non-stretch",
    care: "Machine wash warm. No softener.",
    cost: 1.1,
  },
  down: { materials: ["Duck Down", "Nylon"], elasticity: "Non-stretch", care: "Tumble dry low.", cost: 1.35 },
  leather: { materials: ["Leather", "Rubber"], elasticity: "Non-stretch", care: WIPE, cost: 1.25 },
  canvas: { materials: ["Canvas", "Rubber"], elasticity: "Non-stretch", care: WIPE, cost: 0.8 },
  mesh: { materials: ["Polyester Mesh", "EVA Foam"], elasticity: "Slightly-stretch", care: WIPE, cost: 1 },
};

export interface Style {
  /** The word before the noun. */
  readonly word: string;
  readonly fabric: Fabric;
  readonly seasons: readonly string[];
}

export interface ProductType {
  readonly noun: string;
  readonly category: string;
  /** Accessories have none, and fit anyone. */
  readonly sizeKind: SizeKind | undefined;
  /** Whose brands sell it when the theme does not. */
  readonly trade: Trade;
  /** The usual price in yuan, and weight in grams. */
  readonly price: number;
  readonly weight: number;
  readonly collar: string;
  readonly styles: readonly Style[];
}

const SEASONS: Readonly<Record<string, string>> = { W: "Winter", M: "Spring/Autumn", S: "Summer", A: "All Seasons" };

/** Each style is `word:fabric:seasons`, with the seasons' letters as above. */
type Row = readonly [
  noun: string,
  sizeKind: SizeKind | undefined,
  trade: Trade,
  price: number,
  weight: number,
  collar: string,
  styles: string,
];

const ROWS: readonly Row[] = [
  [
    "T-Shirt",
    "tops",
    "casual",
    130,
    160,
    "Crew Neck",
    "Graphic:cotton:SA Pocket:cotton:SMA Quick-Dry:tech:SA Merino:wool:MA Long-Sleeve:cotton:MW",
  ],
  ["Tank", "tops", "sport", 110, 110, "Crew Neck", "Training:tech:SA Ribbed:cotton:SM Racerback:tech:SA Linen:linen:S"],
  ["Polo", "tops", "casual", 220, 220, "Polo Collar", "Pique:cotton:SMA Golf:tech:SM Knitted:wool:MW Linen:linen:S"],
  [
    "Shirt",
    "tops",
    "smart",
    260,
    230,
    "Lapel Collar",
    "Oxford:cotton:MA Linen:linen:S Poplin:cotton:SMA Flannel:cotton:WM Silk:silk:SM",
  ],
  [
    "Hoodie",
    "tops",
    "casual",
    320,
    520,
    "Hooded",
    "Full-Zip:cotton:MA Sherpa:fleece:W Training:tech:MSA Terry:cotton:MA Thermal:fleece:WM",
  ],
  [
    "Sweatshirt",
    "tops",
    "casual",
    260,
    450,
    "Crew Neck",
    "Raglan:cotton:MA Logo:cotton:MA Brushed:fleece:WM Loopback:cotton:MS",
  ],
  [
    "Pullover",
    "tops",
    "outdoor",
    340,
    380,
    "Stand Collar",
    "Half-Zip:fleece:MWA Grid:fleece:MA Merino:wool:WM Sun:tech:S",
  ],
  [
    "Sweater",
    "tops",
    "smart",
    380,
    420,
    "Crew Neck",
    "Merino:wool:WMA Cable-Knit:wool:WM Cashmere:cashmere:WM Cotton:cotton:MA",
  ],
  [
    "Cardigan",
    "tops",
    "smart",
    360,
    430,
    "V-Neck",
    "Merino:wool:WMA Ribbed:cotton:MA Cashmere:cashmere:WM Linen:linen:SM",
  ],
  [
    "Jacket",
    "tops",
    "outdoor",
    620,
    600,
    "Stand Collar",
    "Rain:shell:MSA Softshell:shell:MA Down:down:W Field:cotton:MA Quilted:fleece:WM",
  ],
  [
    "Windbreaker",
    "tops",
    "sport",
    360,
    210,
    "Hooded",
    "Packable:shell:MSA Ripstop:shell:MA Reflective:shell:MS Lined:fleece:WM",
  ],
  [
    "Parka",
    "tops",
    "outdoor",
    980,
    1300,
    "Hooded",
    "Down:down:W Expedition:down:W Insulated:shell:WM Fishtail:cotton:WM",
  ],
  [
    "Coat",
    "tops",
    "smart",
    880,
    1200,
    "Lapel Collar",
    "Trench:cotton:MA Wool:wool:WM Cashmere:cashmere:W Car:shell:MA",
  ],
  [
    "Blazer",
    "tops",
    "smart",
    690,
    650,
    "Lapel Collar",
    "Wool:wool:WMA Linen:linen:SM Unstructured:cotton:MA Travel:tech:MA",
  ],
  [
    "Vest",
    "tops",
    "outdoor",
    310,
    280,
    "Stand Collar",
    "Down:down:WM Quilted:fleece:WM Utility:shell:MA Reflective:tech:SMA",
  ],
  ["Dress", "tops", "smart", 420, 320, "V-Neck", "Wrap:silk:SM Linen:linen:S Knitted:wool:WM Midi:cotton:SMA"],
  [
    "Pants",
    "bottoms",
    "outdoor",
    370,
    380,
    "",
    "Hiking:shell:MSA Cargo:cotton:MA Softshell:shell:MW Insulated:fleece:W Convertible:shell:SA",
  ],
  ["Trousers", "bottoms", "smart", 390, 420, "", "Pleated:wool:WMA Linen:linen:S Tapered:cotton:MA Flannel:wool:WM"],
  ["Chinos", "bottoms", "casual", 270, 430, "", "Twill:cotton:MA Stretch:denim:MSA Brushed:cotton:WM Cropped:linen:S"],
  ["Jeans", "bottoms", "casual", 330, 620, "", "Selvedge:denim:MA Tapered:denim:MA Lined:denim:W Washed:denim:SMA"],
  ["Joggers", "bottoms", "sport", 240, 380, "", "Training:tech:MSA Terry:cotton:MA Thermal:fleece:W Woven:shell:MA"],
  [
    "Leggings",
    "bottoms",
    "sport",
    220,
    200,
    "",
    "Running:tech:MSA Compression:tech:MA Thermal:fleece:W Seamless:tech:SA",
  ],
  ["Shorts", "bottoms", "casual", 170, 190, "", "Quick-Dry:tech:SA Cargo:cotton:SM Ripstop:shell:SM Terry:cotton:SA"],
  ["Skirt", "bottoms", "smart", 290, 280, "", "Pleated:silk:SM Pencil:wool:WMA A-Line:cotton:MSA"],
  ["Shoes", "shoes", "sport", 520, 560, "", "Running:mesh:SMA Trail:mesh:MA Training:mesh:SMA Waterproof:leather:WM"],
  ["Sneakers", "shoes", "casual", 420, 720, "", "Canvas:canvas:SM Leather:leather:MA Knit:mesh:SA Suede:leather:MW"],
  [
    "Boots",
    "shoes",
    "outdoor",
    690,
    1150,
    "",
    "Hiking:leather:MA Snow:leather:W Waterproof:leather:WMA Desert:canvas:MS",
  ],
  ["Loafers", "shoes", "smart", 560, 700, "", "Penny:leather:MA Suede:leather:SM Tassel:leather:MA Lined:leather:W"],
  ["Sandals", "shoes", "casual", 220, 420, "", "Trekking:mesh:SM Leather:leather:S Slide:mesh:SA River:mesh:S"],
  [
    "Backpack",
    undefined,
    "outdoor",
    330,
    780,
    "",
    "Commuter:shell:A Roll-Top:shell:MA Packable:shell:SA Waxed:cotton:MA",
  ],
  ["Cap", undefined, "casual", 90, 80, "", "Baseball:cotton:SA Running:tech:SM Corduroy:cotton:MW Sun:shell:S"],
  ["Beanie", undefined, "outdoor", 100, 90, "", "Merino:wool:WM Ribbed:cotton:MW Cashmere:cashmere:W Thermal:fleece:W"],
  ["Scarf", undefined, "smart", 180, 170, "", "Lambswool:wool:WM Cashmere:cashmere:W Silk:silk:MSA Woven:cotton:MA"],
  [
    "Gloves",
    undefined,
    "outdoor",
    150,
    120,
    "",
    "Touchscreen:fleece:WM Insulated:shell:W Merino:wool:WM Liner:tech:MA",
  ],
  ["Socks", undefined, "sport", 55, 60, "", "Merino:wool:WMA Cushioned:cotton:MA Ankle:tech:SA Compression:tech:SMA"],
  [
    "Belt",
    undefined,
    "smart",
    160,
    180,
    "",
    "Leather:leather:A Braided:leather:SA Reversible:leather:A Webbing:canvas:SA",
  ],
];

function categoryOf(noun: string): string {
  if (noun === "Scarf") return "Scarves";
  return noun.endsWith("ss") ? `${noun}es` : noun.endsWith("s") ? noun : `${noun}s`;
}

export const PRODUCT_TYPES: readonly ProductType[] = ROWS.map(
  ([noun, sizeKind, trade, price, weight, collar, styles]) => ({
    noun,
    category: categoryOf(noun),
    sizeKind,
    trade,
    price,
    weight,
    collar,
    styles: styles.split(" ").map((style) => {
      const [word = "", fabric = "", seasons = ""] = style.split(":");
      return {
        word,
        fabric: must(FABRICS[fabric], `the fabric ${fabric}`),
        seasons: [...seasons].map((letter) => must(SEASONS[letter])),
      };
    }),
  }),
);

export const WOMEN_ONLY: readonly string[] = ["Dress", "Skirt"];
