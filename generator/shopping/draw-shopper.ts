import type { Random } from "../../model/random.js";
import { OFFICIAL_SHIPPING, placesOf } from "../../model/shopping/delivery.js";
import type { Shop } from "../../model/shopping/shop.js";
import type { Shopper, SizeKind } from "../../model/shopping/shopper.js";
import { addDays } from "../../model/time.js";
import { drawResident } from "../../packs/shopping/residents.js";
import { HOME_CITIES } from "../../packs/shopping/word-lists.js";
import { mightPassFor } from "../../templates/shopping/generous.js";
import type { Brief } from "./brief.js";
import type { Shelf } from "./shelf.js";

const BUILDS = {
  Female: [
    { height: 158, weight: 48, clothes: "S", shoes: ["37", "38"] },
    { height: 164, weight: 55, clothes: "M", shoes: ["38", "39"] },
    { height: 170, weight: 63, clothes: "L", shoes: ["39", "40"] },
  ],
  Male: [
    { height: 170, weight: 64, clothes: "M", shoes: ["40", "41"] },
    { height: 176, weight: 72, clothes: "L", shoes: ["42", "43"] },
    { height: 183, weight: 83, clothes: "XL", shoes: ["43", "44"] },
  ],
} as const;

const PROFILE_YEAR = 2026;

/** `sizedBy` are a user's shelves: the shopper takes sizes that they carry, spelt as they spell them. */
export function drawShopper(brief: Brief, shop: Shop, sizedBy: readonly Shelf[], random: Random): Shopper {
  const gender = (brief.gender ?? random.pick(["Female", "Male"])) === "Male" ? "Male" : "Female";
  const build = random.pick<(typeof BUILDS)["Female" | "Male"][number]>(BUILDS[gender]);
  const wears = ["", gender === "Male" ? "men" : "women"];
  const sizeOf = (kind: SizeKind, usual: string): string => {
    const [worn] =
      sizedBy
        .find(({ sizeKind }) => sizeKind === kind)
        ?.take(
          {
            facets: {},
            accept: (product) =>
              !mightPassFor("size", product.size, "none") && wears.includes(product.target_demographic.toLowerCase()),
          },
          1,
          random,
        ) ?? [];
    return worn?.size ?? usual;
  };
  const isInChina = JSON.stringify(shop.shipping.zones) === JSON.stringify(OFFICIAL_SHIPPING.zones);
  const province = brief.province ?? random.pick(isInChina ? Object.keys(HOME_CITIES) : placesOf(shop.shipping));
  const { name, town, street } = drawResident(isInChina ? "zh" : "en", gender, random);
  const age = random.integer(19, 58);
  const phone = isInChina
    ? `1${random.pick([3, 5, 8])}${random.integer(100_000_000, 999_999_999)}`
    : `555-01${random.integer(10, 99)}`;
  return {
    user_id: random.hex(8),
    username: name,
    phone_number: phone,
    is_vip: brief.vip ?? random.chance(0.4),
    demographics: { gender, age, birthday: addDays(`${PROFILE_YEAR - age - 1}-01-02`, random.integer(0, 360)) },
    body_profile: {
      standard_sizes: {
        tops: sizeOf("tops", build.clothes),
        bottoms: sizeOf("bottoms", random.chance(0.75) ? build.clothes : build.clothes === "M" ? "L" : "M"),
        shoes: sizeOf("shoes", random.pick(build.shoes)),
      },
      height_cm: build.height + random.integer(-3, 3),
      weight_kg: build.weight + random.integer(-3, 3),
    },
    coupons: {},
    shipping_addresses: {
      province,
      city: isInChina ? (HOME_CITIES[province] ?? province) : town,
      detail_address: street,
      phone,
    },
  };
}
