import type { Message } from "../llm/client.js";
import type { Language } from "../model/language.js";
import type { Wish } from "../model/wish.js";
import type { Style } from "./style.js";

const RULES: Readonly<Record<Language, string>> = {
  en: `You write the message that a customer sends to an assistant, in the customer's own everyday English.
A program will check your message against the customer's list, so:
- Say everything on the list, each as a firm requirement, in about the order given. Keep what is said of one thing together.
- Copy names exactly, and keep every number, date (with its year and weekday) and time.
- Keep each comparison. "More than 40" leaves 40 out, "at least 40" takes it in, and "around 40" is neither. Leaving is not arriving.
- Add no other requirement, preference, name or figure, even in passing. If the list says how many people travel, say so too, but not who they are. Do not say whom things are for.
- Write flowing prose, not a list. Ask; do not answer.
Reply with the message alone.`,
  zh: `你要替一位顾客写一条发给助手的消息，用自然的中文口语。
程序会拿顾客的清单来核对这条消息，所以：
- 清单上的每一条都要说到，而且都是硬性要求，大致按给出的顺序。同一件事的要求放在一起说。
- 名称一字不改，数字、日期（包括年份和星期）和时间都要保留。
- 比较关系不能变：“超过40”不含40，“至少40”包含40，“40左右”两者都不是。出发和到达不能混。
- 不要添加清单以外的要求、偏好、名称或数字，顺口一提也不行。清单里有人数就要说出人数，但不要交代同行的是谁。
- 写成连贯的话，不要列条目。只提需求，不要作答。
只回复这条消息本身。`,
};

const BRIEF: Readonly<Record<Language, (style: Style, list: string) => string>> = {
  en: ({ persona, reason, tone, length }, list) =>
    `You are ${persona}, and ${reason}. Your tone is ${tone}. The message is ${length}.\n\nYour list:\n${list}\n\nWrite your message now.`,
  zh: ({ persona, reason, tone, length }, list) =>
    `你的身份：${persona}。缘由：${reason}。语气：${tone}。篇幅：${length}。\n\n你的清单：\n${list}\n\n现在写出你的消息。`,
};

const AGAIN: Readonly<Record<Language, (reasons: string) => string>> = {
  en: (reasons) => `That message failed the check:\n${reasons}\n\nWrite the whole message again, and nothing else.`,
  zh: (reasons) => `这条消息没有通过核对：\n${reasons}\n\n请用中文把整条消息重写一遍，不要写别的。`,
};

const REASONS_SENT = 12;
const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

export interface Feedback {
  readonly text: string;
  readonly reasons: readonly string[];
}

/** It is made of the wishes alone, which hold neither the key nor any environment constraint. */
export function draftPrompt(wishes: readonly Wish[], language: Language, style: Style, feedback?: Feedback): Message[] {
  const opening: Message[] = [
    { role: "system", content: RULES[language] },
    { role: "user", content: BRIEF[language](style, bullets(wishes.map(({ sentence }) => sentence))) },
  ];
  if (!feedback) return opening;
  return [
    ...opening,
    { role: "assistant", content: feedback.text },
    { role: "user", content: AGAIN[language](bullets(feedback.reasons.slice(0, REASONS_SENT))) },
  ];
}

/** A first line about the writing, not a customer's "Here's my shopping list:". */
const PREAMBLE =
  /^[^\n]{0,120}(?:\b(?:message|version|rewrite|text|draft|(?:I'd|could|might) (?:send|write|say))\b|消息|改写|版本)[^\n]{0,20}[:：] *\n+/i;
const SIGN_OFF =
  /\n+(?:-{3,}\n+)?(?:let me know|would you like|feel free|I can|如果?需)[^\n]{0,80}(?:\b(?:tone|wording|rewrite|rephrase|version)\b|语气|措辞|改写)[^\n]{0,60}\s*$/i;

/** The message, without the wrapping that models like to put round it. */
export function messageIn(reply: string): string {
  return reply
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n]|\p{Cf}/gu, (mark) => (mark === "\t" ? " " : ""))
    .replace(PREAMBLE, (line) => (/\d/.test(line) ? line : ""))
    .replace(SIGN_OFF, "")
    .trim()
    .replace(/^```[a-z]*\n([\s\S]*)\n```$/, "$1")
    .replace(/\*\*([^*\n]+)\*\*/g, "$1")
    .replace(/^["“]([\s\S]*[.!?。！？])["”]$/, "$1")
    .trim();
}

const ECHO =
  /your list:|write your message|failed the check|the wish is:|你的清单|你的身份|写出你的消息|没有通过核对|\[(?:your )?name\]|\b(?:corrected|revised) (?:text|message|version)|apologi[sz]e for (?:the|my) (?:mistake|error)/i;

/** Why a text is no customer's message, whatever it holds. */
export function formFault(text: string, wishes: readonly Wish[]): string | undefined {
  if (/^(?:\{|\[\s*["{])/.test(text)) return "The reply is data, not a message in prose.";
  if (ECHO.test(text)) return "The reply speaks of the instructions or holds a placeholder.";
  // People write lists too, but one that hands the wishes back as they came is no rewording.
  const lines = text.split("\n").map((line) => line.replace(/^ *(?:[-*•]|\d+[.)、]) */, "").trim());
  return wishes.filter(({ sentence }) => lines.includes(sentence)).length > wishes.length / 2
    ? "The reply copies the list. Say it in the customer's own words."
    : undefined;
}
