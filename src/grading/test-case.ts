import { turnsToShow } from "../engine/trace.js";
import { finish } from "../engine/work.js";
import { finding } from "../problems/answer.js";
import type { Contest } from "../problems/contest.js";
import { type Finding, joinLines, type Problem, type Question } from "../problems/problem.js";

/** A question that its problem has an answer for. */
export interface TestCase extends Question {
  readonly found: Finding;
  readonly kind?: string;
}

/** Undefined if the game is past the budget, or the problem has no answer for its outcome. */
export function testCaseOf(contest: Contest, { deal, turn }: Question): TestCase | undefined {
  const found = finish(finding(contest, { deal, turn }));
  return found.outcome !== "undecided" && contest.problem.formatAnswer(found, 1) ? { deal, turn, found } : undefined;
}

/** The turns that a solution plays if it takes no short cut. */
export function turnsOf({ found, turn }: TestCase): number {
  return found.outcome === "playing" ? Number(turn) : turnsToShow(found);
}

/** Shorter games first, and then fewer cards, and then fewer turns asked for. */
export function compareSizes(x: TestCase, y: TestCase): number {
  const cards = ({ deal }: TestCase): number => deal.a.length + deal.b.length;
  return turnsOf(x) - turnsOf(y) || cards(x) - cards(y) || Number((x.turn ?? 0n) - (y.turn ?? 0n));
}

/** Each case's lines of output, when these are one input. */
export function answersTo(problem: Problem, cases: readonly TestCase[]): string[][] {
  return cases.map(({ found }, index) => problem.formatAnswer(found, index + 1) ?? []);
}

export function formatOutput(problem: Problem, cases: readonly TestCase[]): string {
  return joinLines(answersTo(problem, cases).flat());
}
