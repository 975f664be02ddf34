// Compiles each game's kernel, and writes the binaries into a module that the library imports.
import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";
import { GAME_NAMES } from "../src/games/rules.js";

const FLAGS = [
  ...["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="],
  // This warning is about 64-bit addresses, which the kernels never have.
  ...["--disableWarning", "201"],
  // Lanes live below this address.
  ...["--memoryBase", "65536"],
];

async function compile(game: string): Promise<string> {
  let binary = "";
  const { error } = await asc.main([`src/kernel/assembly/${game}/index.ts`, "--outFile", "kernel.wasm", ...FLAGS], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents).toString("base64");
    },
  });
  if (error) process.exit(1);
  return binary;
}

const binaries: Record<string, string> = {};
for (const game of GAME_NAMES) binaries[game] = await compile(game);
const source = `export const BINARIES: Record<"${GAME_NAMES.join('" | "')}", string> = ${JSON.stringify(binaries, null, 2)};\n`;
await writeFile("src/kernel/binaries.generated.ts", source);
