// Plays a batch of any game, several deals at a time.

import { attendNearMark, attendTo, begin, planBatch, playAlone } from "./attend";
import { Outcome } from "./batch";
import { finishLeap, Lane, laneAt } from "./lane";

const LANES: usize = 8;
/** A lane aims this many steps before it leaps, so that the processor never waits for one to do the other. */
const AIM_AHEAD: usize = 3;

let nextDeal: usize = 0;

@inline
function beginNext<G extends Lane>(lane: G): void {
  begin(lane, nextDeal++);
}

// The three interruptions are calls, which keeps the loops below small.

function afterLeap<G extends Lane>(lane: G, isWatched: bool): void {
  if (attendTo(lane, finishLeap(lane), isWatched)) beginNext(lane);
}

function insteadOfLeap<G extends Lane>(lane: G, isWatched: bool): void {
  const outcome = lane.outcomeOfAim();
  if (attendTo(lane, outcome == Outcome.Playing ? lane.trick() : outcome, isWatched)) beginNext(lane);
}

function nearMark<G extends Lane>(lane: G): void {
  if (attendNearMark(lane)) beginNext(lane);
}

@inline
function step<G extends Lane>(index: usize, isWatched: bool): void {
  laneAt<G>((index + AIM_AHEAD) % LANES).aim();
  const lane = laneAt<G>(index);
  if (isWatched && lane.mayReachMark()) nearMark(lane);
  else if (lane.declines()) insteadOfLeap(lane, isWatched);
  else if (lane.leap()) afterLeap(lane, isWatched);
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

// Two functions, or the optimiser folds both loops into one that tests `isWatched` at every step.

function playWatched<G extends Lane>(count: usize): void {
  playSideBySide<G>(count, true);
}

function playUnwatched<G extends Lane>(count: usize): void {
  playSideBySide<G>(count, false);
}

export function playBatch<G extends Lane>(count: usize): void {
  const isWatched = planBatch(count);
  nextDeal = 0;
  if (count >= LANES) {
    for (let index: usize = 0; index < LANES; index++) {
      beginNext(laneAt<G>(index));
      laneAt<G>(index).aim();
    }
    if (isWatched) playWatched<G>(count);
    else playUnwatched<G>(count);
    for (let index: usize = 0; index < LANES; index++) playAlone(laneAt<G>(index));
  }
  while (nextDeal < count) {
    beginNext(laneAt<G>(0));
    playAlone(laneAt<G>(0));
  }
}
