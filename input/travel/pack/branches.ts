import { distinct, groupBy } from "../../../model/collections.js";
import { anyName, type Text } from "../../../model/travel/pack.js";
import { nameKey } from "./atlas.js";
import type { PlaceRow } from "./read-places.js";
import type { Row } from "./row.js";

/** A plan names its places, so rows that share a name and differ in their addresses are named for those too. */
export function branchNames(rows: readonly PlaceRow[]): Map<Row, Text> {
  const keyOf = ({ row, city }: PlaceRow): string => nameKey(`${city ? anyName(city) : ""}\n${row.text("name")}`);
  const names = new Map<Row, Text>();
  for (const group of groupBy(rows, keyOf).values()) {
    if (group.length === 1) continue;
    const isOnePlace = (of: (place: PlaceRow) => unknown): boolean => distinct(group.map(of)).length === 1;
    if (isOnePlace(({ row }) => nameKey(row.text("address") ?? ""))) continue;
    if (isOnePlace(({ position }) => JSON.stringify(position))) continue;
    for (const { row } of group) {
      const [name, address] = [row.words("name"), row.words("address")];
      if (!name || !address) continue;
      const parts = row.context.languages.map((language) => [language, `${name[language]} (${address[language]})`]);
      const branch: Text = Object.fromEntries(parts);
      row.remark("name", "a name that several places share is followed by the address", `"${anyName(branch)}"`);
      names.set(row, branch);
    }
  }
  return names;
}
