export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];
export type ByLanguage<T> = Readonly<Partial<Record<Language, T>>>;

/** Monday first: index with `weekdayOf(date) - 1`. */
export const WEEKDAY_NAMES: Readonly<Record<Language, readonly string[]>> = {
  en: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
  zh: ["周一", "周二", "周三", "周四", "周五", "周六", "周日"],
};

export const MONTH_NAMES: readonly string[] =
  "January February March April May June July August September October November December".split(" ");
