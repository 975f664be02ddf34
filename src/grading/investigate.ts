import { formatDeal } from "../cards/deal.js";
import type { Contest } from "../problems/contest.js";
import { type CaseMaker, firstOf } from "./case-maker.js";
import { explainAnswers, isRight } from "./diagnose.js";
import { highlightsOf } from "./highlights.js";
import type { Failure } from "./judge.js";
import { reduce } from "./reduce.js";
import type { TestCase } from "./test-case.js";
import { deadlineIn, type FailedCases, type Trial } from "./trial.js";

const EVIDENCE_IN_BATCHES = 120;
const EVIDENCE_ONE_BY_ONE = 20;
const TELLING_WRONG_ANSWERS = 3;

export interface Diagnosis extends Failure {
  /** The failing case's deal, if one case is enough. */
  readonly deal?: string;
  /** The cause, if a known one explains every answer seen. */
  readonly hint?: string;
}

/** A feature of games that crashes or hangs a solution which is otherwise right. */
interface Hazard {
  readonly hint: string;
  isIn(testCase: TestCase, contest: Contest): boolean;
}

function endsInTie({ deal, found }: TestCase, { ruleSet }: Contest): boolean {
  return ruleSet.game === "war" && "turns" in found && highlightsOf(ruleSet, deal, found).endsInTrick;
}

/** The wider of two comes first. */
const HAZARDS: readonly Hazard[] = [
  {
    hint: "Your program acts as if every game ends: it fails only on endless ones. Check whether a position repeats.",
    isIn: ({ found }) => found.outcome === "endless",
  },
  {
    hint: "Your program acts as if an endless game always comes back to its deal. A game can run into a cycle later.",
    isIn: ({ found }) => found.outcome === "endless" && found.cycle.entry.turns > 0,
  },
  {
    hint: "Your program acts as if there is always a card to lay: it fails only when a hand runs short during a tie.",
    isIn: endsInTie,
  },
  {
    hint: "Your program fails only when one hand runs short during a tie and the other does not.",
    isIn: (testCase, contest) => testCase.found.outcome !== "draw" && endsInTie(testCase, contest),
  },
];

/** Runs more cases, so that a hint has many answers to explain. It stops at a time-out, of which each is costly. */
async function gatherEvidence(
  trial: Trial,
  maker: CaseMaker,
  isLate: () => boolean,
  isWanted: (testCase: TestCase) => boolean = () => true,
): Promise<void> {
  const count = trial.contest.problem.manyCases ? EVIDENCE_IN_BATCHES : EVIDENCE_ONE_BY_ONE;
  for (const batch of trial.batches([...firstOf(maker.mixed(), count)].filter(isWanted))) {
    if ((await trial.run(batch))?.verdict === "TLE" || isLate()) return;
  }
}

async function explainBreakdowns(
  trial: Trial,
  maker: CaseMaker,
  failure: Failure,
  isLate: () => boolean,
): Promise<string | undefined> {
  const { contest, breakdowns, replies } = trial;
  const isInAll = (hazard: Hazard): boolean => breakdowns.every((testCase) => hazard.isIn(testCase, contest));
  const suspects = HAZARDS.filter(isInAll);
  if (suspects.length === 0 || (replies.length === 0 && failure.verdict === "TLE")) return undefined;
  await gatherEvidence(trial, maker, isLate, (testCase) => !suspects.some((hazard) => hazard.isIn(testCase, contest)));
  if (replies.length === 0 || !replies.every((reply) => isRight(contest, reply))) return undefined;
  const answered = replies.flatMap(({ cases }) => cases);
  return suspects.filter(isInAll).find((hazard) => !answered.some((testCase) => hazard.isIn(testCase, contest)))?.hint;
}

async function explainSeveralCases(trial: Trial, { cases }: FailedCases): Promise<string | undefined> {
  for (const testCase of cases) if (await trial.run([testCase])) return undefined;
  if (trial.replies.some((reply) => reply.cases.length === 1 && !isRight(trial.contest, reply))) return undefined;
  return (
    "Your program answers each of these cases rightly when it is alone. " +
    "Check that it reads every case, and starts each one afresh."
  );
}

async function hintFor(
  trial: Trial,
  maker: CaseMaker,
  failure: FailedCases,
  seconds: number,
): Promise<string | undefined> {
  const isLate = deadlineIn(seconds);
  const isSingle = failure.cases.length === 1;
  if (failure.verdict !== "WA" && isSingle) {
    // Mistaken rules can make a game endless, and show themselves in the answers to others.
    const wrong = trial.replies.filter((reply) => !isRight(trial.contest, reply));
    if (wrong.length >= TELLING_WRONG_ANSWERS) return explainAnswers(trial.contest, trial.replies);
    return explainBreakdowns(trial, maker, failure, isLate);
  }
  await gatherEvidence(trial, maker, isLate);
  const hint = failure.verdict === "WA" ? explainAnswers(trial.contest, trial.replies) : undefined;
  return hint ?? (isSingle ? undefined : explainSeveralCases(trial, failure));
}

/** Reduces a failure, and then looks for its cause, for at most about `seconds` each. */
export async function investigate(
  trial: Trial,
  maker: CaseMaker,
  failure: FailedCases,
  seconds: number,
): Promise<Diagnosis> {
  const reduced = failure.cases.length === 1 ? await reduce(trial, maker, failure, deadlineIn(seconds)) : failure;
  const { cases, ...shown } = reduced;
  const hint = cases.length > 0 ? await hintFor(trial, maker, reduced, seconds) : undefined;
  const [first] = cases;
  return { ...shown, ...(first && cases.length === 1 && { deal: formatDeal(first.deal) }), ...(hint && { hint }) };
}
