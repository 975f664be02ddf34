// All that a game needs between leaps: its start, its end, fuel, and the search for a cycle, by Brent's method.
// Each `attend` function says if the game is settled.

import { dealAt, deckSize, Outcome } from "./batch";
import { aimAndLeap, finishLeap, Lane } from "./lane";
import { clearMark, isAtMark, mark } from "./mark";
import { maxTurns, recordEnding, recordRepeat, recordUndecided } from "./verdict";

/** A game is stopped now and then, to look back and to be marked, each time this much later. */
const STOP_GROWTH: u64 = 2;
/** A stop costs more than many leaps, so the first is put off this long, unless one game in `COMMON` cycles. */
const LATE_STOP: u64 = 1024;
const EARLY_STOP_FOR_EACH_CARD: u64 = 4;
const COMMON: usize = 16;
/** Watching for a mark slows every leap. Unless one game in `WORTH_WATCHING` needs it, only those this long get it. */
const UNWATCHED_TURNS: u64 = 4096;
const WORTH_WATCHING: usize = 256;

let firstStop: u64 = LATE_STOP;
let wasWorthWatching: bool = false;
let games: usize = 0;
let cycles: usize = 0;
let gamesSettledByMark: usize = 0;

/** Goes by the last batch, which affects speed alone. */
export function planBatch(count: usize): void {
  wasWorthWatching = gamesSettledByMark * WORTH_WATCHING > games;
  firstStop = min(cycles * COMMON > games ? EARLY_STOP_FOR_EACH_CARD * deckSize : LATE_STOP, maxTurns);
  games = count;
  cycles = gamesSettledByMark = 0;
}

/** Once true, it stays so for the batch, since a marked game must stay watched. */
@inline
export function isWorthWatching(): bool {
  return wasWorthWatching || gamesSettledByMark * WORTH_WATCHING > games;
}

@inline
function fuelFor<G extends Lane>(lane: G, turnsToGo: u64): i32 {
  return <i32>min<u64>(turnsToGo, lane.trackTurns);
}

@inline
export function begin<G extends Lane>(lane: G): void {
  lane.deal(dealAt(lane.dealIndex));
  clearMark(lane);
  lane.nextStop = firstStop;
  const fuel = fuelFor(lane, firstStop);
  lane.cursor.fuel = <i16>fuel;
  lane.turnsWhenEmpty = fuel;
}

@inline
function attendToRepeat<G extends Lane>(lane: G): bool {
  cycles++;
  recordRepeat(lane);
  return true;
}

/** After any tricks have been played, with this outcome. */
export function attendTo<G extends Lane>(lane: G, outcome: Outcome, isWatched: bool): bool {
  return attendInline(lane, outcome, isWatched);
}

/** The same with no call, for the one place where most games are settled. Short games gain nearly a tenth by it. */
@inline
export function attendInline<G extends Lane>(lane: G, outcome: Outcome, isWatched: bool): bool {
  if (outcome != Outcome.Playing) {
    recordEnding(lane, outcome);
    return true;
  }
  if (lane.cursor.fuel >= 0) return false;
  if (lane.canLookBack && lane.turns > lane.nextStop && lane.lookBack()) return attendToRepeat(lane);
  return attendToFuel(lane, isWatched);
}

/** Goes trick by trick, so that the first return is seen and gives the least period. */
export function attendNearMark<G extends Lane>(lane: G): bool {
  if (!isAtMark(lane)) return attendTo(lane, lane.trick(), true);
  gamesSettledByMark++;
  return attendToRepeat(lane);
}

function attendToFuel<G extends Lane>(lane: G, isWatched: bool): bool {
  const turns = lane.turns;
  const isStop = turns > lane.nextStop;
  if (isStop) {
    // A cycle that closed within the budget holds every later position, and brings it back within as many turns again.
    if (lane.markedTurns > maxTurns) {
      gamesSettledByMark++;
      recordUndecided(lane);
      return true;
    }
    lane.nextStop = turns > maxTurns ? turns + maxTurns : min(turns * STOP_GROWTH, maxTurns);
  }
  lane.refuel(fuelFor(lane, lane.nextStop - turns), lane.trackTurns);
  const unmarkedTurns = !isWatched ? UNWATCHED_TURNS : lane.canLookBack ? LATE_STOP : 0;
  if (!isStop || turns <= min(unmarkedTurns, maxTurns)) return false;

  mark(lane);
  // Leaves the mark at once, or it would be taken for a repeat.
  if (attendTo(lane, lane.trick(), true)) return true;
  if (!isWatched) playAlone(lane);
  return !isWatched;
}

/** Plays a lane's game, watched, until it is settled. */
export function playAlone<G extends Lane>(lane: G): void {
  let isSettled = false;
  while (!isSettled) {
    if (lane.mayReachMark()) isSettled = attendNearMark(lane);
    else if (aimAndLeap(lane)) isSettled = attendTo(lane, finishLeap(lane), true);
  }
}
