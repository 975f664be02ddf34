import { checkCount, checkSeconds } from "../counts.js";
import { STUDY_BUDGET } from "../engine/result.js";
import { ForegoneError } from "../errors.js";
import type { RuleSet } from "../games/games.js";
import { checkOptions, type OptionKinds } from "../library-options.js";
import { findGame, type RuleOptions } from "../problems/catalog.js";
import { censusJob, censusSize, surveyJob } from "../studies/job.js";
import type { Study } from "../studies/study.js";
import { type RunOptions, runStudy } from "./run-study.js";

const DEFAULT_DEALS = 1e6;
const DEFAULT_SEED = 1;

export interface CensusOptions extends RuleOptions, RunOptions {
  /** `8x4`, or the cards spelled out. The game's own deck by default. */
  readonly deck?: string | undefined;
  /** The budget for each game, 1e6 turns by default. */
  readonly maxTurns?: number | undefined;
}

export interface SurveyOptions extends CensusOptions {
  /** A million by default. */
  readonly deals?: number | undefined;
  /** Plays for this long, in place of a number of deals. */
  readonly seconds?: number | undefined;
  /** 1 by default. */
  readonly seed?: number | undefined;
}

const CENSUS_OPTIONS: OptionKinds<CensusOptions> = {
  rules: "value",
  deck: "text",
  maxTurns: "value",
  threads: "value",
  out: "text",
  shard: "value",
  redis: "text",
  signal: "signal",
  onProgress: "callback",
  onNotice: "callback",
};

function setUp(game: string, options: CensusOptions): { ruleSet: RuleSet; deck: string; maxTurns: number } {
  const { ruleSet, deck } = findGame(game, options);
  const maxTurns = checkCount(options.maxTurns ?? STUDY_BUDGET, "maxTurns");
  return { ruleSet, deck: options.deck ?? deck, maxTurns };
}

function secondsOf({ seconds, deals, shard }: SurveyOptions): number {
  if (deals !== undefined) throw new ForegoneError("usage", "a survey takes a number of deals or a time, not both");
  if (shard !== undefined) throw new ForegoneError("usage", "a shard is a part of a number of deals, not of a time");
  return checkSeconds(seconds, "seconds");
}

/** Plays random deals. An aborted survey gives the deals from 0 up to some n, and is not `complete`. */
export async function survey(game: string, options: SurveyOptions = {}): Promise<Study> {
  checkOptions(options, { ...CENSUS_OPTIONS, deals: "value", seconds: "value", seed: "value" });
  const { ruleSet, deck, maxTurns } = setUp(game, options);
  const job = surveyJob(ruleSet, deck, checkCount(options.seed ?? DEFAULT_SEED, "seed"), maxTurns);
  if (options.seconds !== undefined) return runStudy(job, { seconds: secondsOf(options) }, options);
  return runStudy(job, { indices: checkCount(options.deals ?? DEFAULT_DEALS, "deals", 1) }, options);
}

/** Counts every deal of a deck. An aborted census gives what it has counted, and is not `complete`. */
export async function census(game: string, options: CensusOptions = {}): Promise<Study> {
  checkOptions(options, CENSUS_OPTIONS);
  const { ruleSet, deck, maxTurns } = setUp(game, options);
  const job = censusJob(ruleSet, deck, maxTurns);
  return runStudy(job, { indices: censusSize(job).indices }, options);
}
