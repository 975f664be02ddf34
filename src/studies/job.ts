import type { RuleSet } from "../games/games.js";

/** All that decides a study's results, as plain data. Any range of its indices can be played anywhere. */
export type Job = RuleSet & {
  /** As `deckName` writes it. */
  readonly deck: string;
  /** Null in a census. */
  readonly seed: number | null;
  readonly maxTurns: number;
  /** The name of the random generator, or of the order of enumeration, that turns an index into a deal. */
  readonly order: string;
};

/** Half-open. */
export type Range = readonly [from: number, to: number];
