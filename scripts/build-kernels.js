// Compiles each game's kernel, and writes the binaries into a module that the library imports.
// This is plain JavaScript because a TypeScript loader takes longer over the compiler's own code than the compiling does.
import { readdir, writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const SOURCES = "src/kernel/assembly";

const FLAGS = [
  ...["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="],
  // This warning is about 64-bit addresses, which the kernels never have.
  ...["--disableWarning", "201"],
  // Lanes live below this address.
  ...["--memoryBase", "65536"],
];

async function compile(game) {
  let binary = "";
  const { error } = await asc.main([`${SOURCES}/${game}/index.ts`, "--outFile", "kernel.wasm", ...FLAGS], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents).toString("base64");
    },
  });
  if (error) process.exit(1);
  return binary;
}

const games = (await readdir(SOURCES, { withFileTypes: true })).filter((entry) => entry.isDirectory());
const binaries = {};
for (const { name } of games) binaries[name] = await compile(name);
await writeFile("src/kernel/binaries.generated.ts", `export const BINARIES = ${JSON.stringify(binaries, null, 2)};\n`);
