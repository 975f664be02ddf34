import type { Card } from "../../cards/card.js";
import type { Deck } from "../../cards/deck.js";
import type { WarRules } from "../../games/war.js";
import { type PileLayout, pileLayouts } from "../war-piles.js";
import { OPEN, type Reverse, type Tape, type Tapes, type Visit, WALL } from "./tapes.js";

/** A step is a trick: the pile at the bottom of either hand goes back to the tops of both. */
export function reverseWar(tapes: Tapes, rules: WarRules, deck: Deck): Reverse {
  const { a, b } = tapes;
  // Longest first: a pile with hidden cards can end like a shorter one, and reading it as that leads to a false wall.
  const [ofA = [], ofB = []] = [0, 1].map((side) => pileLayouts(rules, side, deck.length).reverse());
  const upsetSpan = rules.wrap ? (deck.at(-1) as Card) - (deck[0] as Card) : -1;
  const isSorted = rules.pickup === "sorted";
  const tieStep = rules.faceDown + 1;

  /** Places above the hand's top fit anything. */
  function fits(hand: Tape, start: number, { pairs, ofWinner, ofLoser }: PileLayout): boolean {
    for (let pair = 0; pair < pairs; pair += tieStep) {
      const winner = start + (ofWinner[pair] as number);
      const loser = start + (ofLoser[pair] as number);
      if (winner < hand.top || loser < hand.top) continue;
      const margin = hand.at(winner) - hand.at(loser);
      const decides = pair === pairs - 1;
      if (decides ? margin === 0 || margin > 0 === (Math.abs(margin) === upsetSpan) : margin !== 0) return false;
    }
    if (!isSorted) return true;
    for (let place = Math.max(start, hand.top) + 1; place < start + 2 * pairs; place++) {
      if (hand.at(place) > hand.at(place - 1)) return false;
    }
    return true;
  }

  function giveBack(winner: Tape, loser: Tape, visit: Visit): void {
    for (const layout of winner === a ? ofA : ofB) {
      const { pairs, ofWinner, ofLoser } = layout;
      const start = winner.end - 2 * pairs;
      if (start < winner.top || !fits(winner, start, layout)) continue;
      for (let pair = pairs - 1; pair >= 0; pair--) {
        winner.putOnTop(winner.at(start + (ofWinner[pair] as number)));
        loser.putOnTop(winner.at(start + (ofLoser[pair] as number)));
      }
      winner.end = start;
      visit(pairs, 1);
      winner.end += 2 * pairs;
      winner.top += pairs;
      loser.top += pairs;
    }
  }

  return {
    stepBack(visit: Visit): void {
      // The larger hand first, which leads toward a fair deal.
      const larger = a.size >= b.size ? a : b;
      giveBack(larger, tapes.other(larger), visit);
      giveBack(tapes.other(larger), larger, visit);
    },

    pileBefore(hand: Tape, end: number): number {
      for (const layout of hand === a ? ofA : ofB) {
        const start = end - 2 * layout.pairs;
        if (fits(hand, start, layout)) return start < hand.top ? OPEN : end - start;
      }
      return WALL;
    },
  };
}
