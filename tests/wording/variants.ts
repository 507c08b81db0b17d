import { Random } from "../../model/random.js";
import { chooser, REGISTERS, write } from "../../templates/grammar.js";

/** Every wording of a phrase, found by counting through its choices. */
export function variantsOf(phrase) {
  const texts = new Set();
  const path = [];
  do {
    let depth = 0;
    const choose = ({ length }) => {
      path[depth] ??= { taken: 0, length };
      return path[depth++].taken;
    };
    texts.add(write(phrase, choose).text);
    while (path.length > 0 && ++path.at(-1).taken === path.at(-1).length) path.pop();
  } while (path.length > 0);
  return [...texts];
}

/** A sample of a travel kind's wordings, in every form and register. There are thousands. */
export function wordingsOf(kind, params, plain) {
  const choose = chooser(new Random(kind.kind));
  const phrases = REGISTERS.flatMap((register) => {
    const voice = { ...plain, register };
    const forms = kind.forms?.[voice.language](params, voice);
    return forms ? Object.values(forms) : [kind.phrasings[voice.language](params, voice)];
  });
  return [...new Set(phrases.flatMap((phrase) => Array.from({ length: 8 }, () => write(phrase, choose).text)))];
}
