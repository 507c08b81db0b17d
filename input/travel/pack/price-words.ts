const FREE =
  /^(?:free(?: (?:entry|entrance|admission|of charge))?|no charge|免费(?:开放|参观|入[场园])?|免门?票|无需?门票|eintritt frei)(?: ?\([^()\d]*\))?$/i;
const LOWEST = /^(?:from|starting at|ab|dès|desde) (.+)$|^(.+?)(?:起|\+)(?:\/.*)?$/i;
const ROUGHLY = /^(?:about |approx\.? |around |ca\. |~|约|人均:?)\s*|左右$/gi;
const PER_HEAD = /(?<=\d|\p{Sc}|元) ?(?:pp|p\.p\.|a night|nightly|每[人晚位])$/iu;
const AMOUNT = String.raw`\p{Sc}? ?\d(?:[\d.,]*\d)?(?: ?[\p{Sc}元])?`;
const ADULT = new RegExp(
  `^(?:adults?|成人票?):? ?(${AMOUNT})(?![\\d.]|,\\d| ?[-–~])|^(${AMOUNT}) ?(?:\\(|/|for |per )?(?:adults?|成人)`,
  "iu",
);
const BESIDE_CONCESSION = new RegExp(
  `^(${AMOUNT}) ?\\([^()]*(?:reduced|concession|child|kids|student|senior|儿童|学生)[^()]*\\)$`,
  "iu",
);
const RANGE = /^(\p{Sc}?) ?(\d[\d.,]*) ?[\p{Sc}元]? ?(?:[-–—~至到]|to) ?(\p{Sc}?) ?(\d[\d.,]*)(\D*)$/u;

/** The one price in a cell. `how` says which was chosen, and `isEstimate` that the cell promises no such price. */
export function figureIn(cell: string): { figure: string; how?: string; isEstimate?: boolean } {
  const text = cell.normalize("NFKC").replace(ROUGHLY, "").replace(PER_HEAD, "").trim();
  if (FREE.test(text)) return { figure: "0" };
  const adult = ADULT.exec(text);
  if (adult) return { figure: adult[1] ?? adult[2] ?? "", how: "the adult's price is taken" };
  const full = BESIDE_CONCESSION.exec(text)?.[1];
  if (full) return { figure: full, how: "the adult's price is taken" };
  const most = /^(?:under|up to|<) ?(.+)$/i.exec(text)?.[1];
  if (most) return { figure: most, how: "the top of a range is taken", isEstimate: true };
  const [, mark, low = "", secondMark, high = "", rest] = RANGE.exec(text) ?? [];
  if (Number(low.replace(/\D/g, "")) < Number(high.replace(/\D/g, "")) || (high && Number(low) < Number(high)))
    return { figure: `${secondMark || mark}${high}${rest}`, how: "the top of a range is taken", isEstimate: true };
  const lowest = LOWEST.exec(text);
  return lowest
    ? { figure: lowest[1] ?? lowest[2] ?? "", how: "a starting price is taken as the price" }
    : { figure: text };
}

/** "$$" is level 2, and "$$ - $$$" is 2 to 3. */
export function levelsIn(cell: string): { lowest: number; highest: number; mark: string } | undefined {
  const [, first, mark = "", second] = /^((\p{Sc})\2{0,3})(?: ?[-–] ?(\2{1,4}))?$/u.exec(cell.normalize("NFKC")) ?? [];
  return first ? { lowest: first.length, highest: Math.max(first.length, second?.length ?? 0), mark } : undefined;
}
