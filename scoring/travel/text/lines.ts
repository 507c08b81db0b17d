import { narrow, withoutEmphasis } from "./fields.js";

const LONGEST_LINE = 1000;

/** What a line of an answer is, by its form alone. */
export type LineForm =
  | { readonly is: "day"; readonly day: number }
  | { readonly is: "city" | "lodging"; readonly text: string }
  | { readonly is: "activity"; readonly slot: string; readonly type: string; readonly details: string }
  | { readonly is: "budget" | "note" | "prose" };

/** `text` is without Markdown. */
export type PlanLine = { readonly number: number; readonly text: string; readonly form: LineForm };

const lineBreaksOf = (text: string): string => text.replace(/[^\n]+/g, "");

/** Blanks all but what stands in `<plan>` tags after the last `</think>`, so that lines keep their numbers. */
function planPart(answer: string): string {
  const thought = [...answer.matchAll(/<\/think>/gi)].at(-1);
  const start = thought ? thought.index + thought[0].length : 0;
  const [before = "", ...pieces] = answer.slice(start).split(/(<\/?plan>)/i);
  const opens = (tag = ""): boolean => tag.toLowerCase() === "<plan>";
  const tagged = pieces.map((piece, at) => (at % 2 === 1 && opens(pieces[at - 1]) ? piece : lineBreaksOf(piece)));
  // Saved plans have their tags taken off.
  const kept = pieces.some(opens) ? lineBreaksOf(before) + tagged.join("") : before;
  return lineBreaksOf(answer.slice(0, start)) + kept;
}

const CLOCK = String.raw`(?:次日 ?)?(\d{1,2}:\d\d)(?: ?\(?(?:\+1|次日|next day)\)?)?`;
const ACTIVITY = new RegExp(String.raw`^${CLOCK}\s*(?:[-–—−~至]+|to)\s*${CLOCK}\s*\|([^|]*)\|`, "i");
const NOTE = /^(\(.*\)$|(notes?|tips?|reminder|注意?|备注|说明|(温馨)?提示) ?:|[-=_|: ]*$|(time|时间)[^|]*\|)/i;

function formOf(text: string, isAside: boolean): LineForm {
  const plain = narrow(text);
  const activity = ACTIVITY.exec(plain);
  if (activity) {
    const [whole, start = "", end = "", type = ""] = activity;
    const slot = `${start.padStart(5, "0")}-${end.padStart(5, "0")}`;
    return { is: "activity", slot, type: type.trim().toLowerCase(), details: text.slice(whole.length).trim() };
  }
  const day = /^(?:day ?(\d+)|第 ?(\d+|[一二三四五六七八九]) ?天)/i.exec(plain);
  if (day) return { is: "day", day: Number(day[1] ?? day[2]) || "一二三四五六七八九".indexOf(day[2] ?? "?") + 1 };
  const label = /^(?:(current city|当前城市)|accommodation|住宿) ?:/i.exec(plain);
  if (label) return { is: label[1] ? "city" : "lodging", text: text.slice(label[0].length).trim() };
  if (/^(budget( summary| breakdown)?|cost summary|(预算|费用)(汇总|总结|摘要|明细|概览|总览)?) ?(:|\(|$)/i.test(plain))
    return { is: "budget" };
  return { is: isAside || NOTE.test(plain) ? "note" : "prose" };
}

export function planLines(answer: string): PlanLine[] {
  return planPart(answer.replace(/\r\n?/g, "\n"))
    .split("\n")
    .flatMap((written, index): PlanLine[] => {
      const number = index + 1;
      if (written.length > LONGEST_LINE) return [{ number, text: written.slice(0, 80), form: { is: "prose" } }];
      const bare = withoutEmphasis(written).trim();
      const text = bare
        .replace(/^\|(.*)\|$/, "$1")
        .replace(/^(?:[\s#>•·+-]|\p{Extended_Pictographic}|\ufe0f|\d+\. )+/u, "")
        .trim();
      const isAside = /^[#>]/.test(bare) || written.trim().startsWith("```");
      return text === "" ? [] : [{ number, text, form: formOf(text, isAside) }];
    });
}

export function unreadable({ number, text }: PlanLine, reason: string): string {
  return `Line ${number} can't be read, as ${reason}: "${text.slice(0, 80)}"`;
}
