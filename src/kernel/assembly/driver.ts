// Plays a batch of any game, several deals at a time, watching for cycles by Brent's method.

import { dealAt, deckSize, Outcome } from "./batch";
import { Lane, laneAt, NO_DIGEST, STUCK } from "./lane";
import { maxTurns, recordEnding, recordPastBudget, recordRepeat } from "./verdict";

const LANES: usize = 8;
const MARK_GROWTH: u64 = 3;
/** Marking costs more than many leaps, so it is put off this long while fewer than one game in `RARE` cycles. */
const LATE_MARK: u64 = 1024;
const RARE: usize = 16;

let firstMark: u64 = LATE_MARK;
let cycles: usize = 0;

@inline
function fuelFor<G extends Lane>(lane: G, turnsToGo: u64): i32 {
  return <i32>min<u64>(turnsToGo, lane.mostFuel);
}

@inline
function begin<G extends Lane>(lane: G, index: usize): void {
  lane.deal(dealAt(index));
  lane.dealIndex = index;
  lane.markedDigest = NO_DIGEST;
  lane.nextMark = firstMark;
  const fuel = fuelFor(lane, firstMark);
  lane.cursor.fuel = <i16>fuel;
  lane.turnsWhenEmpty = fuel;
}

/** Deals with whatever stopped a lane, and says if its game is settled. */
function attend<G extends Lane>(lane: G): bool {
  const cursor = lane.cursor;
  while (true) {
    const isStuck = (cursor.tricks & STUCK) != 0;
    if (isStuck) cursor.tricks &= ~STUCK;
    const outcome = isStuck ? lane.trick() : lane.outcomeOfLeap();
    if (outcome != Outcome.Playing) {
      recordEnding(lane, outcome);
      return true;
    }
    if (cursor.fuel >= 0) return false;

    const turns = lane.turns;
    if (turns >= maxTurns) {
      recordPastBudget(lane);
      return true;
    }
    const markIsDue = turns >= lane.nextMark;
    if (markIsDue) lane.nextMark = min(turns * MARK_GROWTH, maxTurns);
    lane.refuel(fuelFor(lane, lane.nextMark - turns));
    if (!markIsDue) return false;

    lane.mark();
    const view = lane.look();
    lane.markedDigest = lane.digest(view);
    // Leaves the mark at once, or it would be taken for a repeat.
    if (!lane.leap(view)) return false;
  }
}

function attendToLikeness<G extends Lane>(lane: G): bool {
  if (!lane.isAtMark()) return lane.leap(lane.look()) && attend(lane);
  cycles++;
  recordRepeat(lane);
  return true;
}

/** One leap. Says if the game is settled. */
@inline
function step<G extends Lane>(lane: G): bool {
  const view = lane.look();
  if (lane.digest(view) == lane.markedDigest) return attendToLikeness(lane);
  return lane.leap(view) && attend(lane);
}

function beginNext<G extends Lane>(lane: G, index: usize): usize {
  begin(lane, index);
  return index + 1;
}

@inline
function stepOrBegin<G extends Lane>(laneIndex: usize, next: usize): usize {
  const lane = laneAt<G>(laneIndex);
  return step(lane) ? beginNext(lane, next) : next;
}

/** Keeps every lane busy while there are deals enough, and gives the index of the first one not begun. */
function playSideBySide<G extends Lane>(count: usize): usize {
  let next: usize = 0;
  while (next < LANES) next = beginNext(laneAt<G>(next), next);
  // Written out, so that every lane's address is a constant.
  while (next + LANES <= count) {
    next = stepOrBegin<G>(0, next);
    next = stepOrBegin<G>(1, next);
    next = stepOrBegin<G>(2, next);
    next = stepOrBegin<G>(3, next);
    next = stepOrBegin<G>(4, next);
    next = stepOrBegin<G>(5, next);
    next = stepOrBegin<G>(6, next);
    next = stepOrBegin<G>(7, next);
  }
  for (let index: usize = 0; index < LANES; index++) playAlone(laneAt<G>(index));
  return next;
}

function playAlone<G extends Lane>(lane: G): void {
  while (!step(lane)) {}
}

export function playBatch<G extends Lane>(count: usize): void {
  firstMark = min(cycles * RARE > count ? <u64>(deckSize + deckSize / 2) : LATE_MARK, maxTurns);
  cycles = 0;
  let next: usize = count < LANES ? 0 : playSideBySide<G>(count);
  while (next < count) {
    next = beginNext(laneAt<G>(0), next);
    playAlone(laneAt<G>(0));
  }
}
