// Turns what a lane has seen into an exact result. A result never depends on when a cycle happened to be noticed.

import { dealAt, MOST_CARDS, Outcome, resultAt } from "./batch";
import { aimAndLeap, finishLeap, Lane } from "./lane";
import { isAtMark, mark } from "./mark";

export let maxTurns: u64 = 0;

export function useBudget(turns: f64): void {
  maxTurns = <u64>turns;
}

@inline
function record(lane: Lane, outcome: Outcome, turns: u64, tricks: u64): void {
  const result = resultAt(lane.dealIndex);
  result.outcome = outcome;
  result.turns = turns;
  result.tricks = tricks;
}

@inline
export function recordEnding(lane: Lane, outcome: Outcome): void {
  record(lane, lane.turns <= maxTurns ? outcome : Outcome.Undecided, lane.turns, lane.tricks);
}

@inline
export function recordUndecided(lane: Lane): void {
  record(lane, Outcome.Undecided, 0, 0);
}

/** Plays an endless game on to the first position that is no earlier than this turn. */
function playTo<G extends Lane>(lane: G, turn: u64): void {
  while (lane.turns < turn) {
    if (lane.cursor.fuel <= 0) lane.refuel(lane.trackTurns, lane.trackTurns);
    // No leap takes more turns than there are cards.
    if (lane.turns + MOST_CARDS > turn ? lane.decline() : aimAndLeap(lane)) finishLeap(lane);
  }
}

/** Plays an endless game again, to see if the last position that is no later than this turn is on its cycle. */
function entersBy<G extends Lane>(lane: G, turn: u64, period: u64): bool {
  lane.deal(dealAt(lane.dealIndex));
  playTo(lane, turn - min<u64>(turn, MOST_CARDS));
  while (lane.turns <= turn) {
    mark(lane);
    playTo(lane, lane.turns + 1);
  }
  playTo(lane, lane.markedTurns + period);
  return isAtMark(lane);
}

/** The lane is at the first return of the position that it had at `markedTurns`. */
@inline
export function recordRepeat<G extends Lane>(lane: G): void {
  const turns = lane.turns - lane.markedTurns;
  const tricks = lane.tricks - lane.markedTricks;
  // A cycle counts if its entry plus its period is within the budget.
  const counts = lane.turns <= maxTurns || (turns <= maxTurns && entersBy(lane, maxTurns - turns, turns));
  record(lane, counts ? Outcome.Endless : Outcome.Undecided, turns, tricks);
}
