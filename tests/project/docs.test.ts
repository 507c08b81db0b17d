import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { specJsonSchema } from "../../input/spec/json-schema.js";
import { DOMAINS } from "../../pipeline/domains.js";
import { kindsReference } from "../../pipeline/kinds.js";
import { ROOT } from "../support/shared.js";

const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

it("the generated pages are up to date (npm run docs)", () => {
  expect(textOf("docs/kinds.md")).toBe(kindsReference());
  expect(JSON.parse(textOf("docs/spec.schema.json"))).toEqual(specJsonSchema(DOMAINS));
});

it("every link to a heading finds it", () => {
  const anchorsIn = (page) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", ...pages].flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
      .filter(([, target, anchor]) => !anchorsIn(target ? join(dirname(page), target) : page).includes(anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("the README lists every page, and every link leads somewhere", () => {
  expect(pages.filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
  const broken = ["README.md", ...pages].flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
