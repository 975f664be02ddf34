import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const FOREGONE = [process.execPath, fileURLToPath(new URL("../dist/cli/main.js", import.meta.url))];

export interface Cost {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly megabytes: number;
  readonly stdout: string;
}

/** Runs a command under GNU time. With `stdio`, stdin and stdout can be files; `stdout` is then empty. */
export function measure(
  command: readonly string[],
  stdio: [number | "ignore", number | "pipe"] = ["ignore", "pipe"],
): Cost {
  // Node reads these certificates at every start.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const start = performance.now();
  const run = spawnSync("time", ["-f", "%U %S %M", ...command], {
    env,
    stdio: [...stdio, "pipe"],
    maxBuffer: 2 ** 28,
    encoding: "utf8",
  });
  const wallSeconds = (performance.now() - start) / 1000;
  if (run.error) throw new Error("the benchmarks need GNU time on PATH", { cause: run.error });
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed:\n${run.stderr}`);
  const [user = 0, system = 0, kibibytes = 0] = (run.stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { cpuSeconds: user + system, wallSeconds, megabytes: (kibibytes * 1024) / 1e6, stdout: run.stdout ?? "" };
}

export function median(values: readonly number[]): number {
  return values.toSorted((x, y) => x - y)[values.length >> 1] as number;
}

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}
