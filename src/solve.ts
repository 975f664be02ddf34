import { SINGLE_GAME_BUDGET } from "./engine/result.js";
import { finish } from "./engine/work.js";
import { ForegoneError } from "./errors.js";
import { checkOptions } from "./library-options.js";
import { PLAY_OPTIONS, type PlayOptions } from "./play.js";
import { type Answer, answerOf, finding, outputOf } from "./problems/answer.js";
import { findContest } from "./problems/contest.js";
import type { Case } from "./problems/problem.js";
import { casesOf, type ReadOptions } from "./problems/read.js";

export interface SolveOptions extends PlayOptions, ReadOptions {}

/** Like `solve`, but one case at a time, so that the answers before an error are not lost. */
export function* solveEach(
  problem: string,
  input: string,
  options: SolveOptions = {},
): Generator<{ question: Case; answer: Answer }, void, void> {
  checkOptions(options, { ...PLAY_OPTIONS, strict: "value", onWarning: "callback" });
  const contest = findContest(problem, options, options.maxTurns ?? SINGLE_GAME_BUDGET);
  if (typeof input !== "string") throw new ForegoneError("usage", "the input to solve must be a string");
  let number = 0;
  for (const question of casesOf(contest.problem, input, options)) {
    const found = finish(finding(contest, question));
    yield { question, answer: answerOf(contest, question, found, outputOf(contest, found, ++number, question.place)) };
  }
}

/** Answers a contest input, with one result for each case. Their `output`s, joined, are the contest's output. */
export function solve(problem: string, input: string, options: SolveOptions = {}): Answer[] {
  return Array.from(solveEach(problem, input, options), ({ answer }) => answer);
}
