// Rewrites the files that are generated from the templates. A test fails while they are out of date.
import { writeFileSync } from "node:fs";
import { specJsonSchema } from "../input/spec/json-schema.js";
import { DOMAINS } from "../pipeline/domains.js";
import { kindsReference } from "../pipeline/kinds.js";

writeFileSync("docs/kinds.md", kindsReference());
writeFileSync("docs/spec.schema.json", `${JSON.stringify(specJsonSchema(DOMAINS), null, 1)}\n`);
