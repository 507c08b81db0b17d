import type { Language } from "../../model/language.js";
import type { Activity, Plan } from "../../model/travel/plan.js";
import type { Glossary } from "../../model/travel/problem.js";
import { PHRASES } from "./phrases.js";

/** The same reference in a further language of its task. A name that the glossary lacks stays as it is. */
export function localizePlan(plan: Plan, language: Language, glossary: Glossary): Plan {
  const knows = (text: string): boolean => Object.hasOwn(glossary, text);
  const name = (text: string): string => (knows(text) ? glossary[text] : undefined) ?? text;
  const phrase = (text: string): string =>
    Object.values(PHRASES).find((wordings) => Object.values<string>(wordings).includes(text))?.[language] ?? text;
  const cities = (text: string): string => {
    if (knows(text) || !text.startsWith("from ")) return name(text);
    // A city's own name may hold " to ".
    const splits = [...text.matchAll(/ to /g)].map(({ index }) => [text.slice(5, index), text.slice(index + 4)]);
    const route = splits.find((ends) => ends.every(knows)) ?? splits[0];
    return route ? `from ${route.map(name).join(" to ")}` : text;
  };
  const texts: Readonly<Record<string, (text: string) => string>> = {
    from: name,
    to: name,
    name,
    city: name,
    meal_type: phrase,
    activity: phrase,
    description: phrase,
  };
  const activity = (original: Activity): Activity => {
    const details = Object.entries(original.details).map(([field, value]) => [
      field,
      texts[field]?.(String(value)) ?? value,
    ]);
    return { ...original, details: Object.fromEntries(details) };
  };
  return {
    ...plan,
    daily_plans: plan.daily_plans.map((day) => ({
      ...day,
      current_city: cities(day.current_city),
      ...(day.accommodation && { accommodation: { ...day.accommodation, name: name(day.accommodation.name) } }),
      activities: day.activities.map(activity),
    })),
  };
}
