import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";

/** Waits until `check` gives something true, and gives that. */
export async function until(check) {
  for (;;) {
    const value = await check();
    if (value) return value;
    await delay(5);
  }
}

/** Starts a program in the background, and gathers what it prints. */
export function launch(program, words, options = {}) {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  let hasEnded = false;
  const ended = once(child, "close").then(([status]) => {
    hasEnded = true;
    return { status, ...output };
  });
  return {
    pid: child.pid,
    output,
    ended,
    hasEnded: () => hasEnded,
    signal: (name) => child.kill(name),
    kill() {
      child.kill("SIGKILL");
      return ended;
    },
    says: (pattern) =>
      until(() => {
        if (pattern.test(output.stdout + output.stderr)) return true;
        if (hasEnded) throw new Error(`it ended without saying ${pattern}:\n${output.stdout}${output.stderr}`);
        return false;
      }),
  };
}
