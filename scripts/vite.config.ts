import { defineConfig } from "vite";

/** They share their chunks, so the command, the library and a plug-in all see one copy of each module. */
const ENTRIES = ["index", "plugin/index", "cli/main", "pipeline/jobs/worker", "review/revise"];

// Node loads a few large files several times faster than hundreds of small ones, and every thread loads them anew.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // The dependencies that nearly every command loads. The others stay in node_modules.
  ssr: {
    noExternal: [
      "zod",
      "csv-parse",
      "csv-stringify",
      "entities",
      "string-width",
      "strip-ansi",
      "ansi-regex",
      "emoji-regex",
      "get-east-asian-width",
    ],
  },
  build: {
    ssr: true,
    target: "node20.19",
    emptyOutDir: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map((entry) => [entry, `${entry}.ts`])),
      output: { chunkFileNames: "chunks/[name]-[hash].js", minifyInternalExports: false, comments: false },
    },
  },
});
