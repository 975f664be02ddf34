import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Many tests mostly wait for other processes.
    maxWorkers: "100%",
    // Test files share no state but caches, and a worker that is kept need not load the library again.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
