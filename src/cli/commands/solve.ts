import { createReadStream, fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import type { Command } from "@commander-js/extra-typings";
import { SINGLE_GAME_BUDGET } from "../../engine/result.js";
import { findContest } from "../../problems/contest.js";
import { EXIT } from "../exit.js";
import { addRuleOptions, count, examples, ruleChanges } from "../options.js";
import { solveStream } from "../solve-stream.js";

/** Node would give a folder as an empty input, and not as an error. */
function standardInput(): Readable {
  return fstatSync(0).isDirectory() ? createReadStream("", { fd: 0 }) : process.stdin;
}

export function register(program: Command): void {
  const command = program
    .command("solve")
    .description("answer a contest problem's input")
    .argument("<problem>", "see foregone list")
    .argument("[file...]", "each an input of its own; without any, or for -, standard input")
    .option("--strict", "refuse input that breaks the problem's own conditions")
    .option("--max-turns <count>", "the budget for one game (default: 1e8)", count("--max-turns"))
    .option("--json", "print a line of JSON for each case")
    .addHelpText(
      "after",
      examples(
        "foregone solve war examples/war.txt",
        "foregone solve kitty < examples/kitty.txt",
        "foregone solve war examples/war.txt --json --face-down 1",
      ),
    )
    .action(async (problem, files, { strict = false, json = false, ...options }) => {
      const contest = findContest(problem, { rules: ruleChanges(options) }, options.maxTurns ?? SINGLE_GAME_BUDGET);
      process.on("SIGINT", () => process.exit(EXIT.interrupted));
      for (const file of files.length > 0 ? files : ["-"]) {
        const [name, stream] = file === "-" ? ["stdin", standardInput()] : [file, createReadStream(file)];
        await solveStream(contest, name, stream, { strict, json });
      }
    });
  addRuleOptions(command);
}
