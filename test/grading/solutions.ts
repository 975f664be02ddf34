import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { expect } from "vitest";
import { scratchFolder } from "../support/cli.js";

/** The command of a Node program with this source. */
export function program(source) {
  const path = join(scratchFolder(), "solution.cjs");
  writeFileSync(path, source);
  return [process.execPath, path];
}

/** The source of a problem's right solution, in which each `[from, to]` has been replaced. */
export function sourceOf(problem, ...edits) {
  let source = readFileSync(new URL(`fixtures/${problem}.cjs`, import.meta.url), "utf8");
  for (const [from, to] of edits) {
    expect(source).toContain(from);
    source = source.replaceAll(from, () => to);
  }
  return source;
}

/** A solution that runs in this process, which is far quicker. */
export function inProcess(source) {
  const main = new Function("require", "console", source);
  const context = createContext({});
  return async (input) => {
    const run = { stdout: "", stderr: "", shareOfLimit: 0 };
    const log = (line) => {
      run.stdout += `${line}\n`;
    };
    context.start = () => main(() => ({ readFileSync: () => input }), { log });
    try {
      runInContext("start()", context, { timeout: 1000 });
      return run;
    } catch (error) {
      return { ...run, fault: { verdict: error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "TLE" : "RE", reason: "" } };
    }
  };
}
