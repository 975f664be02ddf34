import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("baseline.c", import.meta.url));
const FOLDER = fileURLToPath(new URL("build/", import.meta.url));

/** Compiles the C baseline for this processor, and gives the program's path. */
export function buildBaseline(): string {
  mkdirSync(FOLDER, { recursive: true });
  const program = `${FOLDER}baseline`;
  execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", SOURCE, "-o", program], { stdio: "inherit" });
  return program;
}
