import { expect, it } from "vitest";
import { notAll, ProgramBuilder, termsOf } from "../../solver/builder.js";
import { certify } from "../../solver/certificate/certify.js";
import { loadSolving } from "../../solver/load.js";

async function certifyFirst(prices, name = "a coat") {
  const builder = new ProgramBuilder();
  const options = prices.map(() => builder.variable(name));
  builder.about(name);
  builder.exactly(termsOf(options), 1);
  const program = builder.minimize(prices.map((price, variable) => [price, variable]));
  return certify(name, { program, cutOff: [notAll([0])], trusted: [name] }, await loadSolving());
}

it("keeps users' text inside comments", async () => {
  const { opb } = await certifyFirst([5, 7], "酒店\n@not_key >= 1 ;\r+1 x1 >= 2 ;\u2028\u0085\u202e");
  expect(opb).toContain("* x2: 酒店\\u{a}@not_key >= 1 ;\\u{d}+1 x1 >= 2 ;\\u{2028}\\u{85}\\u{202e}\n");
  expect(opb.split(/[\n\r\u2028\u0085]/).filter((line) => line && !line.startsWith("*"))).toEqual([
    "@row1_min +1 x1 +1 x2 >= 1 ;",
    "@row1_max -1 x1 -1 x2 >= -1 ;",
    "@not_key_as_good_max -5 x1 -7 x2 >= -5 ;",
    "@not_key_cut1_max -1 x1 >= 0 ;",
  ]);
});

it.each([[[5, 5]], [[7, 5]]])("gives no certificate for the first of the prices %j", async (prices) => {
  expect(await certifyFirst(prices)).toEqual({ failed: "Another answer is as good as the key." });
});

it("gives no certificate where not even the key is a solution", async () => {
  expect(await certifyFirst([])).toEqual({ failed: expect.stringContaining("not even the key") });
});
