import { defineConfig } from "vite";
import { sharedShapes } from "./shared-shapes.js";

/** They share their chunks, so the command, the library and a plug-in all see one copy of each module. */
const ENTRIES = ["index", "plugin/index", "cli/main", "pipeline/jobs/worker", "review/revise"];

/** Only plug-ins get `z` as one object, which holds every locale and is half of zod's size. */
const WHOLE_OF_ZOD = /zod.(?:index|v4.classic.external|v4.core.index|v4.locales.(?!en\.).*)\.js$/;

// Node loads a few large files several times faster than hundreds of small ones, and every thread loads them anew.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [sharedShapes],
  // The dependencies that nearly every command loads. The others stay in node_modules.
  ssr: { noExternal: ["zod", "csv-parse", "csv-stringify"] },
  build: {
    ssr: true,
    target: "node20.19",
    emptyOutDir: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map((entry) => [entry, `${entry}.ts`])),
      output: {
        chunkFileNames: "chunks/[name]-[hash].js",
        minifyInternalExports: false,
        comments: false,
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: "zod-whole", test: WHOLE_OF_ZOD }] },
      },
      preserveEntrySignatures: "allow-extension",
    },
  },
});
