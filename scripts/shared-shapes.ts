import { type Plugin, parseAst, Visitor } from "vite";

export function withSharedShapes(code: string): string {
  const starts: number[] = [];
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === "SpreadElement" && second) starts.push(first.start);
    },
  }).visit(parseAst(code));
  return [0, ...starts].map((start, at) => code.slice(start, starts[at])).join("...null, ");
}

/**
 * In Node 20, `{ ...a, b }` gives each object a hidden class of its own if `a` lacks `b`. Making such objects is then
 * several times slower, and so is all code that reads them. `{ ...null, ...a, b }` means the same, and shares one.
 */
export const sharedShapes: Plugin = {
  name: "shared-shapes",
  // After the bundler's own last pass, which would drop it again.
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = withSharedShapes(file.code);
  },
};
