import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, hookTimeout: 180_000, isolate: false };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "quick", include: ["tests/**/*.test.ts"], exclude: ["tests/full/**"] } },
      // Needs a browser, Redis, Python clients or a model; .ci/run sets them up.
      { test: { ...shared, name: "full", include: ["tests/full/**/*.test.ts"], testTimeout: 600_000, isolate: true } },
    ],
  },
});
