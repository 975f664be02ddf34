// The generator named splitmix64-fisher-yates. Seeds must keep naming the same deals, so what it computes can never change;
// docs/sampling-and-order.md defines it.

import { DECK, dealAt, deckSize, MOST_CARDS, resultAt } from "./batch";

const GAMMA: u64 = 0x9e3779b97f4a7c15;
const WORDS_FOR_DEAL: u64 = 2048;
const WORDS_FOR_ATTEMPT: u64 = 32;
/** A draw is a fraction of so many bits. Multiplied by a bound, it gives a place, and a fraction for the next. */
const FRACTION_BITS: u64 = 56;
const FRACTION_MASK: u64 = ((<u64>1) << FRACTION_BITS) - 1;
/** Well below 2^56, so that few draws are rejected. */
const MOST_ARRANGEMENTS: u64 = (<u64>1) << 46;

/** Consecutive cards of the deck that are placed by one draw. */
@unmanaged
class Group {
  arrangements: u64;
  /** A draw whose last fraction is below this is rejected, which makes all arrangements equally likely. */
  leastFraction: u64;
  start: usize;
  end: usize;
}

const GROUPS: usize = memory.data(<i32>(MOST_CARDS * offsetof<Group>()), 16);
let groupCount: usize = 0;

@inline
function groupAt(index: usize): Group {
  return changetype<Group>(GROUPS + index * offsetof<Group>());
}

export function planShuffle(): void {
  // The copies of the lowest rank are alike, so they need no placing among themselves.
  let card: usize = 1;
  while (card < deckSize && load<u8>(DECK + card) == 0) card++;
  for (groupCount = 0; card < deckSize; groupCount++) {
    const group = groupAt(groupCount);
    group.start = card;
    group.arrangements = 1;
    while (card < deckSize && group.arrangements * (card + 1) <= MOST_ARRANGEMENTS) group.arrangements *= ++card;
    group.end = card;
    group.leastFraction = (FRACTION_MASK + 1) % group.arrangements;
  }
}

@inline
function mix(state: u64): u64 {
  state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  state = (state ^ (state >> 27)) * 0x94d049bb133111eb;
  return state ^ (state >> 31);
}

@inline
function draw(state: u64, group: Group): u64 {
  let fraction = mix(state) & FRACTION_MASK;
  if (((fraction * group.arrangements) & FRACTION_MASK) < group.leastFraction) fraction = drawAgain(state, group);
  return fraction;
}

function drawAgain(state: u64, group: Group): u64 {
  while (true) {
    state += WORDS_FOR_ATTEMPT * GAMMA;
    const fraction = mix(state) & FRACTION_MASK;
    if (((fraction * group.arrangements) & FRACTION_MASK) >= group.leastFraction) return fraction;
  }
}

/** One step of an inside-out Fisher–Yates shuffle. Gives what is left of the draw. */
@inline
function place(deal: usize, index: usize, card: u32, fraction: u64): u64 {
  const scaled = fraction * <u64>(index + 1);
  const target = deal + <usize>(scaled >> FRACTION_BITS);
  store<u8>(deal + index, load<u8>(target));
  store<u8>(target, card);
  return scaled & FRACTION_MASK;
}

/** Two at once, which share the loop's overhead and hide each other's waits. */
@inline
function shuffleTwo(first: usize, second: usize, state: u64): void {
  for (let index: usize = 0; index < groupCount; index++, state += GAMMA) {
    const group = groupAt(index);
    let firstDraw = draw(state, group);
    let secondDraw = draw(state + WORDS_FOR_DEAL * GAMMA, group);
    const end = group.end;
    let card = group.start;
    do {
      const rank = <u32>load<u8>(card, DECK);
      firstDraw = place(first, card, rank, firstDraw);
      secondDraw = place(second, card, rank, secondDraw);
    } while (++card < end);
  }
}

/** Fills the batch with a seed's deals, from number `from` on. */
export function shuffle(seed: f64, from: f64, count: usize): void {
  memory.fill(dealAt(0), 0, (count + 1) * deckSize);
  let state = mix(<u64>seed) + (<u64>from * WORDS_FOR_DEAL + 1) * GAMMA;
  for (let index: usize = 0; index < count; index += 2, state += 2 * WORDS_FOR_DEAL * GAMMA) {
    shuffleTwo(dealAt(index), dealAt(index + 1), state);
    resultAt(index).weight = 1;
    resultAt(index + 1).weight = 1;
  }
}
