import type { Outcome } from "../engine/result.js";

/** Maps a length to its count of deals. No count is zero. */
export type Histogram = Readonly<Record<number, number>>;

export interface Lengths {
  readonly histogram: Histogram;
  /** The least of the longest deals, or null if no game ended. */
  readonly deal: string | null;
}

/** What some deals came to, as plain data. Counts are of deals, whatever symmetry saved playing them. */
export interface Tally {
  readonly outcomes: Readonly<Record<Outcome, number>>;
  readonly turns: Lengths;
  readonly tricks: Lengths;
  /** By the period in tricks. */
  readonly periods: Histogram;
  /** The least deal for each period. */
  readonly periodDeals: Readonly<Record<number, string>>;
}
