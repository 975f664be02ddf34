import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

/** Runs the built command to its end. `options` are those of `spawnSync`, such as `input` and `cwd`. */
export function foregone(words, options = {}) {
  const settings = { encoding: "utf8", maxBuffer: 2 ** 28, ...options } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], settings);
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "foregone-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
