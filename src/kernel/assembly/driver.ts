// Plays a batch of any game, several deals at a time. Cycles are found by Brent's method, but watching for a marked
// position slows every leap, so it is left to the few games that last long unless the last batch had many of those.

import { dealAt, deckSize, Outcome } from "./batch";
import { finishLeap, Lane, laneAt } from "./lane";
import { clearMark, isAtMark, mark } from "./mark";
import { maxTurns, recordEnding, recordRepeat, recordUndecided } from "./verdict";

const LANES: usize = 8;
/** A game is stopped now and then, to look back or to be marked, each time this much later. */
const STOP_GROWTH: u64 = 2;
/** A stop costs more than many leaps, so the first is put off this long while cycles are not common. */
const LATE_STOP: u64 = 1024;
const UNWATCHED_TURNS: u64 = 4096;
/** As one game in so many. */
const COMMON: usize = 16;
const WORTH_WATCHING: usize = 256;

let firstStop: u64 = LATE_STOP;
/** Of this batch's games: those that cycled, and those that could not have been settled unwatched. */
let cycles: usize = 0;
let watchedGames: usize = 0;
let nextDeal: usize = 0;

@inline
function fuelFor<G extends Lane>(lane: G, turnsToGo: u64): i32 {
  return <i32>min<u64>(turnsToGo, lane.trackTurns);
}

@inline
function beginNext<G extends Lane>(lane: G): void {
  lane.dealIndex = nextDeal++;
  lane.deal(dealAt(lane.dealIndex));
  clearMark(lane);
  lane.nextStop = firstStop;
  const fuel = fuelFor(lane, firstStop);
  lane.cursor.fuel = <i16>fuel;
  lane.turnsWhenEmpty = fuel;
}

@inline
function hasEnded<G extends Lane>(lane: G): bool {
  const outcome = finishLeap(lane);
  if (outcome != Outcome.Playing) recordEnding(lane, outcome);
  return outcome != Outcome.Playing;
}

@inline
function settleRepeat<G extends Lane>(lane: G): bool {
  cycles++;
  recordRepeat(lane);
  return true;
}

/** Deals with whatever stopped a lane, and says if its game is settled. So do the next two. */
function attend<G extends Lane>(lane: G, isWatched: bool): bool {
  return hasEnded(lane) || (lane.cursor.fuel < 0 && attendToFuel(lane, isWatched));
}

function attendToFuel<G extends Lane>(lane: G, isWatched: bool): bool {
  const turns = lane.turns;
  const isStop = turns > lane.nextStop;
  if (isStop) {
    if (lane.lookBack()) return settleRepeat(lane);
    // A cycle that closed within the budget holds any position past it, and brings it back within as many turns again.
    if (lane.markedTurns > maxTurns) {
      watchedGames++;
      recordUndecided(lane);
      return true;
    }
    lane.nextStop = turns > maxTurns ? turns + maxTurns : min(turns * STOP_GROWTH, maxTurns);
  }
  lane.refuel(fuelFor(lane, lane.nextStop - turns), lane.trackTurns);
  if (!isStop || (!isWatched && turns <= min(UNWATCHED_TURNS, maxTurns))) return false;

  mark(lane);
  // Leaves the mark at once, or it would be taken for a repeat.
  lane.decline();
  if (attend(lane, true)) return true;
  if (!isWatched) playAlone(lane);
  return !isWatched;
}

function attendNearMark<G extends Lane>(lane: G): bool {
  if (!isAtMark(lane)) return lane.decline() && attend(lane, true);
  watchedGames++;
  return settleRepeat(lane);
}

function playAlone<G extends Lane>(lane: G): void {
  while (true) {
    const view = lane.look();
    if (lane.mayReachMark(view) ? attendNearMark(lane) : lane.leap(view) && attend(lane, true)) return;
  }
}

/** `attend` is written out here, since a call costs much of what a short game does. */
function serve<G extends Lane>(lane: G, isWatched: bool): void {
  if (hasEnded(lane) || (lane.cursor.fuel < 0 && attendToFuel(lane, isWatched))) beginNext(lane);
}

function serveNearMark<G extends Lane>(lane: G): void {
  if (attendNearMark(lane)) beginNext(lane);
}

@inline
function step<G extends Lane>(laneIndex: usize, isWatched: bool): void {
  const lane = laneAt<G>(laneIndex);
  const view = lane.look();
  if (isWatched && lane.mayReachMark(view)) serveNearMark(lane);
  else if (lane.leap(view)) serve(lane, isWatched);
}

/** Keeps every lane busy while there are deals enough. Written out, so that every lane's address is a constant. */
@inline
function playSideBySide<G extends Lane>(count: usize, isWatched: bool): void {
  while (nextDeal + LANES <= count) {
    step<G>(0, isWatched);
    step<G>(1, isWatched);
    step<G>(2, isWatched);
    step<G>(3, isWatched);
    step<G>(4, isWatched);
    step<G>(5, isWatched);
    step<G>(6, isWatched);
    step<G>(7, isWatched);
  }
}

export function playBatch<G extends Lane>(count: usize): void {
  const isWatched = watchedGames * WORTH_WATCHING > count;
  firstStop = min(cycles * COMMON > count ? <u64>(3 * deckSize) : LATE_STOP, maxTurns);
  cycles = watchedGames = nextDeal = 0;
  if (count >= LANES) {
    for (let index: usize = 0; index < LANES; index++) beginNext(laneAt<G>(index));
    if (isWatched) playSideBySide<G>(count, true);
    else playSideBySide<G>(count, false);
    for (let index: usize = 0; index < LANES; index++) playAlone(laneAt<G>(index));
  }
  while (nextDeal < count) {
    beginNext(laneAt<G>(0));
    playAlone(laneAt<G>(0));
  }
}
