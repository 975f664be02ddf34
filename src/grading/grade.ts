import { finish } from "../engine/work.js";
import type { RuleSet } from "../games/games.js";
import { finding, outputOf } from "../problems/answer.js";
import type { Contest } from "../problems/contest.js";
import { casesOf, inFile } from "../problems/read.js";
import type { CaseMaker } from "./case-maker.js";
import { type Diagnosis, investigate } from "./investigate.js";
import { firstDifference, type Lapse, linesOf } from "./judge.js";
import { formatOutput, type TestCase } from "./test-case.js";
import { deadlineIn, type FailedCases, type Trial } from "./trial.js";

export interface FileVerdict {
  readonly name: string;
  readonly verdict: "AC" | Lapse;
}

export type CheckResult = ({ readonly verdict: "AC" } | Diagnosis) &
  RuleSet & {
    readonly problem: string;
    /** How many cases were in the runs that passed. */
    readonly cases: number;
    /** What was forgiven, or looks amiss. */
    readonly remarks: readonly string[];
    /** With given tests only. The verdict above is then that of the first file that failed. */
    readonly files?: readonly FileVerdict[];
    readonly score?: { readonly passed: number; readonly total: number };
  };

export interface TestFile {
  readonly name: string;
  readonly input: string;
  /** The output that came with it. */
  readonly output?: string | undefined;
}

async function conclude(
  trial: Trial,
  maker: CaseMaker,
  failure: FailedCases | undefined,
  seconds: number,
): Promise<CheckResult> {
  const { name, ruleSet } = trial.contest;
  const [cases, remarks] = [trial.passed, [...trial.remarks]];
  const diagnosis = failure ? await investigate(trial, maker, failure, seconds) : { verdict: "AC" as const };
  return { ...diagnosis, problem: name, ...ruleSet, cases, remarks };
}

/** Tries one case of every kind, however long that takes, and then a mix until `seconds` have passed. */
export async function gradeOnGenerated(trial: Trial, maker: CaseMaker, seconds: number): Promise<CheckResult> {
  const isLate = deadlineIn(seconds);
  const failure = (await trial.firstFailure(maker.round())) ?? (await trial.firstFailure(maker.mixed(), isLate));
  return conclude(trial, maker, failure, seconds);
}

function casesIn(contest: Contest, { name, input }: TestFile, remarks: Set<string>): TestCase[] {
  const warnings: string[] = [];
  try {
    const questions = casesOf(contest.problem, input, { onWarning: ({ reason }) => warnings.push(reason) });
    return Array.from(questions, (question, index) => {
      const found = finish(finding(contest, question));
      // This throws where there is no answer.
      outputOf(contest, found, index + 1, question.place);
      return { deal: question.deal, turn: question.turn, found };
    });
  } catch (error) {
    throw inFile(name, error);
  } finally {
    if (warnings.length > 0) remarks.add(`${name} breaks the problem's conditions: ${warnings[0]}.`);
  }
}

/** A file's own output counts, since a teacher may read the statement otherwise. It then has no cases to reduce. */
function prepare(trial: Trial, file: TestFile): TestFile & { output: string; cases: TestCase[] } {
  const cases = casesIn(trial.contest, file, trial.remarks);
  const ours = formatOutput(trial.contest.problem, cases);
  const { output = ours } = file;
  const line = firstDifference(linesOf(ours), linesOf(output)) + 1;
  if (line > 0) {
    trial.remarks.add(`The .out file of ${file.name} was used, but differs from Foregone's answer on line ${line}.`);
  }
  return { ...file, output, cases: line > 0 ? [] : cases };
}

/** Gives each file a verdict, and looks into the first failure. Every file is read before any is run. */
export async function gradeOnFiles(
  trial: Trial,
  maker: CaseMaker,
  tests: readonly TestFile[],
  seconds: number,
): Promise<CheckResult> {
  const files: FileVerdict[] = [];
  let first: FailedCases | undefined;
  for (const { name, input, output, cases } of tests.map((file) => prepare(trial, file))) {
    let failure = await trial.runText(input, output, cases);
    if (failure?.verdict === "TLE" && cases.length > 1) {
      failure = await trial.firstFailure(cases);
      if (!failure) trial.remarks.add(`${name} passed the time limit as a whole, though none of its cases did alone.`);
    }
    files.push({ name, verdict: failure?.verdict ?? "AC" });
    first ??= failure;
  }
  const score = { passed: files.filter(({ verdict }) => verdict === "AC").length, total: files.length };
  return { ...(await conclude(trial, maker, first && (await trial.narrow(first)), seconds)), files, score };
}
