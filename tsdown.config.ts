import { defineConfig } from "tsdown";

// Bundled because Node takes longer to load many small modules than `solve` takes to answer a contest file.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    "node/index": "src/node/index.ts",
    "studies/chunk": "src/studies/chunk.ts",
    "cli/main": "src/cli/main.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
  outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
});
