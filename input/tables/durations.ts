const UNITS: readonly (readonly [RegExp, minutes: number])[] = [
  [/^(h|hrs?|hours?|std|stunden?|heures?|horas?|小时|钟头|时)$/, 60],
  [/^(m|mn|mins?|minutes?|minuten|minutos?|分钟?)$/, 1],
  [/^(s|secs?|seconds?|秒)$/, 1 / 60],
  [/^(d|days?|天|日)$/, 24 * 60],
];
const NUMERALS = "一二三四五六七八九十";

/** How many minutes a unit of time has. */
export function minutesPer(word: string): number | undefined {
  const plain = word.toLowerCase().replace(/\.$/, "");
  return UNITS.find(([pattern]) => pattern.test(plain))?.[1];
}

/** Puts figures for words, and drops hedges: "约1个半小时" is "1.5小时", and "half a day" is "0.5 day". */
export function inFigures(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(about|approx\.?|around|ca\.|~|大?约|建议)\s*|\s*(左右|以上)$|\+/g, "")
    .replace(/(?<![一二两三四五六七八九十])[一二两三四五六七八九十](?![一二两三四五六七八九十])/g, (numeral) =>
      String(numeral === "两" ? 2 : NUMERALS.indexOf(numeral) + 1),
    )
    .replace(/(\d)(?:个半| ?1⁄2)/g, "$1.5")
    .replace(/半个?|\bhalf(?:[ -]an?)?[ -]/g, "0.5 ")
    .replace(/^(?:an?|one|(?:a )?(?:full|whole)|all)[ -](?=hour|day)|^1?[全整](?=天)/, "1 ")
    .replace(/个/g, "")
    .trim();
}

/** "1:30", "1h30", "1 hr 30 min" and "1小时30分钟", in minutes. */
export function hoursAndMinutes(text: string): number | undefined {
  const [, hours, minutes] =
    /^(\d{1,2})\s*(?::|h|hrs?|hours?|小时),?\s*([0-5]\d)(?::00)?$/.exec(text) ??
    /^(\d{1,2})\s*(?::|h|hrs?|hours?|小时),?\s*(?:and )?([0-5]?\d)\s*(?:m|mins?|minutes?|分钟?)$/.exec(text) ??
    [];
  return hours === undefined ? undefined : Number(hours) * 60 + Number(minutes);
}
