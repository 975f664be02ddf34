import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The path of a program that some tests need, for `describe.skipIf(!path)`. Without the program it prints a notice,
 * or throws where FOREGONE_REQUIRE_TOOLS=1 says that no test may be skipped.
 */
export function findTool(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, name)).find(isProgram);
  if (path) return path;
  if (process.env.FOREGONE_REQUIRE_TOOLS === "1") throw new Error(`${name} is required, but is not on PATH`);
  // Not through the console, whose output Vitest hides for a file in which nothing fails.
  process.stderr.write(`NOTICE: ${name} is not on PATH, so the tests that need it are skipped.\n`);
  return undefined;
}
