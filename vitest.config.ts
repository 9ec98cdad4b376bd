import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    env: { ORT_DISABLE_TELEMETRY: "1" },
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "source",
          include: ["test/**/*.test.ts"],
          exclude: ["test/proofs/**"],
          // Subprocesses run the source, and would each strip its types again.
          env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules", ".cache", "node") },
        },
      },
      {
        extends: true,
        test: {
          name: "proofs",
          include: ["test/proofs/*.test.ts"],
          // Runs only when one of these tests is chosen.
          globalSetup: "test/proofs/package-once.ts",
          testTimeout: 400_000,
          hookTimeout: 400_000,
        },
      },
    ],
  },
});
