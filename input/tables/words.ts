import { quoteCell, type Reading } from "../../model/table.js";

const NOTHING =
  /^(|[-–—/?]+|n\/?a|n\.a\.|nan|null|nil|undefined|unknown|tbd|\\N|#(n\/a|value!|ref!|div\/0!|name\?)|暂无|未知)$/i;
const YES = /^(y|yes|true|1|x|on|ja|wahr|oui|vrai|s[ií]|是|有|支持|[✓✔√])$/i;
const NO = /^(n|no|false|0|off|nein|falsch|non|faux|否|无|没有|不支持|[✗✘×])$/i;

/** Empty, or one of the ways in which people and programs say so: "-", "N/A", "null". */
export function isMissing(cell: string): boolean {
  return NOTHING.test(cell);
}

/** A cell that says there is none, where a list or a name is expected. */
export function saysNone(cell: string): boolean {
  return /^(none|no|nothing|keine?|aucune?|无|没有)$/i.test(cell);
}

export function readFlag(cell: string): Reading<boolean> {
  if (YES.test(cell) || NO.test(cell)) return { value: YES.test(cell) };
  return { cause: `${quoteCell(cell)} is neither yes nor no` };
}

/** The members of "pool; gym", "pool, gym" or "泳池、健身房". Commas separate only where nothing else does. */
export function splitList(cell: string): string[] {
  const separator = /[;；|、\n]/.test(cell) ? /[;；|、\n]/ : /[,，]/;
  return cell
    .split(separator)
    .map((member) => member.trim())
    .filter((member) => !isMissing(member));
}
