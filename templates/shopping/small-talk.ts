/** What a question says around its wishes. None of it may read as one, so it speaks of no hurry, taste or other wearer. */
import { type Phrase, type Register, say } from "../grammar.js";

const THINGS = say`{a few things|some things|several things|a handful of things}`;

/** What the shopper is doing, with the occasion if there is one. */
export function errand(occasion: string | undefined, isOneThing: boolean): Phrase {
  const [things, purpose] = [isOneThing ? "something" : THINGS, occasion ? ` for ${occasion}` : ""];
  return [
    say`{I need|I want|I have|I'm trying} to {get|buy|order|pick up} ${things}${purpose}.`,
    say`{I'm|I've started} {putting an order together|doing some shopping|shopping online}${purpose}.`,
    say`{I'm still missing|I'm short of|I could use} ${things}${purpose}.`,
    say`{I've made|I've drawn up|I have|I finally wrote} a {shopping list|list}${purpose}.`,
  ];
}

/** Why the shopper asks another to do it. */
export const EXCUSE = [
  say`{I'm hopeless at|I have no patience for|I'm tired of|I never enjoy} {comparing listings|scrolling through products|reading product pages}.`,
  say`I've {been putting|put|kept putting} {this|it} off for {weeks|ages|too long}.`,
  say`{I'm|I can be|I know I'm} {a bit|rather|fairly} {particular|picky|specific}{|, so bear with me}.`,
  say`{There's|The shop has} {too much|so much|far too much} to {choose from|look through|compare}.`,
  say`I {know|have worked out|already know} what I {want|need}, {just not|but not} which {listings|products} {match|fit}.`,
];

const FILL = say`{fill my cart|put the cart together|find the right products|pick the products}`;
export const REQUEST: Readonly<Record<Register, Phrase>> = {
  polite: say`{{Could|Would} you {|please }${FILL}{| for me}?|Please ${FILL}{| for me}.|I'd {be grateful|appreciate it} if you could ${FILL}.}`,
  casual: say`{{Can|Could} you ${FILL}{| for me}?|{I need you to|I'm hoping you can|Maybe you can} ${FILL}.|{Can you|Want to} {help|give me a hand}?}`,
};

export const LIST_HEAD = say`{Here's|Here is|This is} {what I need|the list|what I'm after|what to get}:`;

const I_NEED = say`{I need|I want|I'd like|I'm looking for|I'm after|please find me|get me}`;

/** The sentence that brings in an item. */
export function bringIn(item: Phrase, position: number, count: number): Phrase {
  if (count === 1) return say`${I_NEED} ${item}.`;
  if (position === 0)
    return say`{{first|to start with|first of all|for a start}, ${I_NEED}|${I_NEED}|{let's start|start} with|{first up|top of the list} is} ${item}.`;
  if (position === count - 1 && count > 2)
    return say`{{finally|lastly|last of all|and to finish}, {${I_NEED}|add}|the {last|final} {thing|item} is} ${item}.`;
  return say`{{next,|then|after that,} ${I_NEED}|I also {need|want}|I'm also {after|looking for}|{please add|add|also add}|{next on the list|next up} is|you can also add} ${item}.`;
}
