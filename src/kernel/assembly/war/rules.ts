// War's options, and what they make of one trick's cards.

import { deckSize, MOST_CARDS } from "../batch";
import { equalPlaces, VECTOR } from "../bytes";

// In the order of each option's values in games/war.ts.
export const enum Lead { Winner, Loser, A }
export const enum Pickup { Newest, Oldest, Stacks, Sorted }
export const enum Short { Lose, Draw }

export let faceDown: usize = 0;
let lead: Lead = Lead.Winner;
export let pickup: Pickup = Pickup.Newest;
export let short: Short = Short.Lose;
export let wrap: bool = false;

export function useRules(hidden: f64, leadRule: Lead, pickupRule: Pickup, shortRule: Short, wraps: bool): void {
  faceDown = <usize>min<f64>(hidden, <f64>MOST_CARDS);
  lead = leadRule;
  pickup = pickupRule;
  short = shortRule;
  wrap = wraps;
}

/** No two ranks are this far apart. */
const NO_SPAN: u8 = 0xff;

/** In this deal, the lower of two cards that are this far apart wins. */
@inline
export function wrapSpanOf(cards: usize): u8 {
  if (!wrap) return NO_SPAN;
  let lowest = load<u8>(cards);
  let highest = lowest;
  for (let place: usize = 1; place < deckSize; place++) {
    lowest = min(lowest, load<u8>(cards + place));
    highest = max(highest, load<u8>(cards + place));
  }
  return highest > lowest ? highest - lowest : NO_SPAN;
}

/** The places where the lower card wins. */
@inline
export function upsetsOf(cards: v128, facing: v128, wrapSpan: u8): v128 {
  return i8x16.eq(i8x16.abs(i8x16.sub(cards, facing)), i8x16.splat(wrapSpan));
}

/** Writes a trick of so many pairs at `to`, in the order in which it goes under. `Sorted` is right for one pair. */
@inline
export function pickUp(to: usize, cardsOfA: usize, cardsOfB: usize, pairs: usize, aWins: bool): void {
  const aLeads = pickup == Pickup.Sorted ? aWins : lead == Lead.A || aWins == (lead == Lead.Winner);
  const first = select(cardsOfA, cardsOfB, aLeads);
  const second = select(cardsOfB, cardsOfA, aLeads);
  for (let pair: usize = 0; pair < pairs; pair++) {
    const place = pickup == Pickup.Stacks ? pair : 2 * (pickup == Pickup.Oldest ? pair : pairs - 1 - pair);
    store<u8>(to + place, load<u8>(first + pair));
    store<u8>(to + place + (pickup == Pickup.Stacks ? pairs : 1), load<u8>(second + pair));
  }
}

/** A bit for each of the places below this one. */
@inline
function placesBelow(place: usize): u32 {
  return (1 << <u32>min(place, VECTOR)) - 1;
}

/** How many of these cards go under before this one: the higher ones, and the equal ones among the first few. */
@inline
function countBefore(cards: usize, count: usize, card: v128, first: usize): usize {
  let before: usize = 0;
  for (let done: usize = 0; done < count; done += VECTOR) {
    const block = v128.load(cards + done);
    const higher = i8x16.bitmask(i8x16.gt_s(block, card)) & placesBelow(count - done);
    before += popcnt(higher | (equalPlaces(block, card) & placesBelow(first - min(first, done))));
  }
  return before;
}

/** Counts each card's place, which takes no branch that depends on the cards. */
export function pickUpSorted(to: usize, cardsOfA: usize, cardsOfB: usize, pairs: usize): void {
  for (let pair: usize = 0; pair < pairs; pair++) {
    const a = v128.load8_splat(cardsOfA + pair);
    const b = v128.load8_splat(cardsOfB + pair);
    store<u8>(to + countBefore(cardsOfA, pairs, a, pair) + countBefore(cardsOfB, pairs, a, 0), load<u8>(cardsOfA + pair));
    store<u8>(to + countBefore(cardsOfA, pairs, b, pairs) + countBefore(cardsOfB, pairs, b, pair), load<u8>(cardsOfB + pair));
  }
}
