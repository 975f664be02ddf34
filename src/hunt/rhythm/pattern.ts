/**
 * A rhythm is a short run of tricks, told without the cards: who wins each, and how long it is. Played on face-down
 * cards, it moves them to new places and leaves both hands their old sizes. A game that keeps a rhythm never ends.
 *
 * A pattern is what one round of a rhythm does to the places of a position, and what it asks of the cards there.
 * Places are numbered from the top of A's hand to the bottom of B's.
 */
export interface Pattern {
  readonly sizeA: number;
  /** For each place: where the card that lies there after the round lay before it. */
  readonly source: readonly number[];
  /** Pairs of places, one after the other, whose cards must be equal. */
  readonly same: readonly number[];
  /** Likewise, where the first card must be the higher. */
  readonly above: readonly number[];
  /** Likewise, where they must differ. */
  readonly apart: readonly number[];
}

/** The patterns of one rhythm that may be able to go on for ever. It is a function so that threads can share them out. */
export type Rhythm = () => Pattern[];
