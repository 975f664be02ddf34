// Turns what a lane has seen into an exact result. A result never depends on when a cycle happened to be noticed.

import { dealAt, Outcome, resultAt } from "./batch";
import { Lane } from "./lane";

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
function singleTrick<G extends Lane>(lane: G): Outcome {
  if (lane.cursor.fuel <= 0) lane.refuel(lane.mostFuel);
  return lane.trick();
}

/** Marks the position, and plays trick by trick until it comes back or so many turns have passed. */
function recursWithin<G extends Lane>(lane: G, turns: u64): bool {
  lane.mark();
  const lastTurn = lane.turns + turns;
  while (singleTrick(lane) == Outcome.Playing && lane.turns <= lastTurn) {
    if (lane.isAtMark()) return true;
  }
  return false;
}

/** Plays the game again to the last position before a trick that is no later than this turn. */
function replayTo<G extends Lane>(lane: G, turn: u64): void {
  lane.deal(dealAt(lane.dealIndex));
  while (lane.turns <= turn) singleTrick(lane);
  const tricks = lane.tricks - 1;
  lane.deal(dealAt(lane.dealIndex));
  while (lane.tricks < tricks) singleTrick(lane);
}

/** The cycle counts if its entry plus its least period is within the budget. It was entered by `enteredBy`. */
function recordCycle<G extends Lane>(lane: G, enteredBy: u64, turns: u64, tricks: u64): void {
  let counts = enteredBy + turns <= maxTurns;
  if (!counts && turns <= maxTurns) {
    replayTo(lane, maxTurns - turns);
    counts = recursWithin(lane, turns);
  }
  record(lane, counts ? Outcome.Endless : Outcome.Undecided, turns, tricks);
}

/** The lane has come back to its mark. */
export function recordRepeat<G extends Lane>(lane: G): void {
  const enteredBy = lane.markedTurns;
  let turns = lane.turns - lane.markedTurns;
  let tricks = lane.tricks - lane.markedTricks;
  // Leaps may have jumped over earlier returns, in which case the least period is half of this one at most.
  if (lane.leapsSeveralTricks && recursWithin(lane, turns / 2)) {
    turns = lane.turns - lane.markedTurns;
    tricks = lane.tricks - lane.markedTricks;
  }
  recordCycle(lane, enteredBy, turns, tricks);
}

/** The lane has used up its budget. A cycle that closed in time holds this position, and brings it back in time. */
export function recordPastBudget<G extends Lane>(lane: G): void {
  if (!recursWithin(lane, maxTurns)) return record(lane, Outcome.Undecided, 0, 0);
  recordCycle(lane, lane.markedTurns, lane.turns - lane.markedTurns, lane.tricks - lane.markedTricks);
}
