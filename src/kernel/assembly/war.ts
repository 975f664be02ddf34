// War, up to eight turns in a leap. Both players draw in step, so the next eight pairs are known in advance, and
// their pattern of wins, losses and ties looks up all that they do.

import { deckSize, MOST_CARDS, Outcome, shareOfA } from "./batch";
import { loadHalves, sameBytes, VECTOR } from "./bytes";
import { playBatch } from "./driver";
import { Cursor, Lane, needsAttention, SPARE_UNIT, STUCK, TRACK_RUN } from "./lane";

export * from "./shared-exports";

// In the order of each option's values in games/war.ts.
const enum Lead { Winner, Loser, A }
const enum Pickup { Newest, Oldest, Stacks, Sorted }
const enum Short { Lose, Draw }

let faceDown: usize = 0;
let lead: Lead = Lead.Winner;
let pickup: Pickup = Pickup.Newest;
let short: Short = Short.Lose;
let wrap: bool = false;

const WINDOW: usize = 8;
/** No two ranks are this far apart. */
const NO_SPAN: u8 = 0xff;

/** What a window of pairs comes to. */
@unmanaged
class Leap {
  /** Swizzles that give each player's winnings, in order. */
  wonByA: v128;
  wonByB: v128;
  change: v128;
}

const LEAP_SIZE: usize = 64;
/** By pattern: a bit for each pair that A wins, then one for each that B wins. Only 3^8 places are ever touched. */
const LEAPS: usize = memory.data(<i32>(LEAP_SIZE << (2 * WINDOW)), 64);
/** By A's spare cards: clears the places past the shorter hand, which then tie and stay unread. */
const WINDOW_MASKS: usize = memory.data(<i32>(MOST_CARDS * VECTOR), 16);
/** 0 to 15: the cards of a window, as a swizzle names them. */
const PLACES: usize = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

const UNSORTED: usize = memory.data(16, 16);

/** Writes a trick of so many pairs at `to`, in the order in which it goes under. `Sorted` is right for one pair. */
@inline
function pickUp(to: usize, cardsOfA: usize, cardsOfB: usize, pairs: usize, aWins: bool): void {
  const aLeads = pickup == Pickup.Sorted ? aWins : lead == Lead.A || aWins == (lead == Lead.Winner);
  const first = select(cardsOfA, cardsOfB, aLeads);
  const second = select(cardsOfB, cardsOfA, aLeads);
  for (let pair: usize = 0; pair < pairs; pair++) {
    const place = pickup == Pickup.Stacks ? pair : 2 * (pickup == Pickup.Oldest ? pair : pairs - 1 - pair);
    store<u8>(to + place, load<u8>(first + pair));
    store<u8>(to + place + (pickup == Pickup.Stacks ? pairs : 1), load<u8>(second + pair));
  }
}

function sortHighestFirst(cards: usize, count: usize): void {
  if (count <= VECTOR) {
    // A card's place is the number of higher cards and of equal ones before it, which takes no branch to count.
    const all = v128.load(cards);
    v128.store(UNSORTED, all);
    for (let index: usize = 0; index < count; index++) {
      const card = v128.load8_splat(UNSORTED + index);
      const before = (i8x16.bitmask(i8x16.gt_s(all, card)) & ((1 << <i32>count) - 1)) | (i8x16.bitmask(i8x16.eq(all, card)) & ((1 << <i32>index) - 1));
      store<u8>(cards + popcnt(before), load<u8>(UNSORTED + index));
    }
    return;
  }
  for (let next = cards + 1; next < cards + count; next++) {
    const card = load<u8>(next);
    let place = next;
    for (; place > cards && load<u8>(place - 1) < card; place--) store<u8>(place, load<u8>(place - 1));
    store<u8>(place, card);
  }
}

/** Plays the whole tricks of one pattern, with places for cards. */
function buildLeap(winsOfA: u32, winsOfB: u32): void {
  const address = LEAPS + <usize>(winsOfA | (winsOfB << <u32>WINDOW)) * LEAP_SIZE;
  let wonByA: usize = 0;
  let wonByB: usize = 0;
  let turns: usize = 0;
  let tricks: i16 = 0;
  for (let pair: usize = 0; pair < WINDOW; pair++) {
    if (!(((winsOfA | winsOfB) >> <u32>pair) & 1)) {
      // How a tie is sorted depends on the cards, not on the pattern.
      if (pickup == Pickup.Sorted) break;
      pair += faceDown;
      continue;
    }
    const aWins = ((winsOfA >> <u32>pair) & 1) != 0;
    const pairs = pair + 1 - turns;
    const to = aWins ? offsetof<Leap>("wonByA") + wonByA : offsetof<Leap>("wonByB") + wonByB;
    pickUp(address + to, PLACES + turns, PLACES + WINDOW + turns, pairs, aWins);
    if (aWins) wonByA += 2 * pairs;
    else wonByB += 2 * pairs;
    turns += pairs;
    tricks++;
  }
  const change = changetype<Cursor>(address + offsetof<Leap>("change"));
  change.headP = change.headQ = <u16>turns;
  change.tailP = <u16>wonByA;
  change.tailQ = <u16>wonByB;
  change.spareP = <i16>(<i32>(wonByA - turns) * SPARE_UNIT);
  change.spareQ = -change.spareP;
  change.fuel = -<i16>turns;
  change.tricks = tricks > 0 ? tricks : STUCK;
}

export function configure(hidden: f64, leadRule: Lead, pickupRule: Pickup, shortRule: Short, wraps: bool): void {
  faceDown = <usize>min<f64>(hidden, <f64>MOST_CARDS);
  lead = leadRule;
  pickup = pickupRule;
  short = shortRule;
  wrap = wraps;
  for (let winsOfA: u32 = 0; winsOfA < 1 << <u32>WINDOW; winsOfA++) {
    // Counts down through every subset of the other pairs.
    const others = winsOfA ^ ((1 << <u32>WINDOW) - 1);
    for (let winsOfB = others; winsOfB > 0; winsOfB = (winsOfB - 1) & others) buildLeap(winsOfA, winsOfB);
    buildLeap(winsOfA, 0);
  }
  for (let sizeA: usize = 1; sizeA < deckSize; sizeA++) {
    const mask = WINDOW_MASKS + (sizeA - 1) * VECTOR;
    const pairs = min(WINDOW, min(sizeA, deckSize - sizeA));
    memory.fill(mask, 0xff, pairs);
    memory.fill(mask + WINDOW, 0xff, pairs);
  }
}

function spanOfRanks(cards: usize): u8 {
  let lowest = load<u8>(cards);
  let highest = lowest;
  for (let place: usize = 1; place < deckSize; place++) {
    lowest = min(lowest, load<u8>(cards + place));
    highest = max(highest, load<u8>(cards + place));
  }
  return highest > lowest ? highest - lowest : NO_SPAN;
}

@inline
function swapHalves(cards: v128): v128 {
  return v128.shuffle<u32>(cards, cards, 2, 3, 0, 1);
}

@inline
function splatHalves(low: usize, high: usize): v128 {
  return v128.shuffle<u64>(v128.load8_splat(low), v128.load8_splat(high), 0, 2);
}

/** The pairs that the lower card wins. */
@inline
function upsetsOf(cards: v128, facing: v128, wrapSpan: u8): v128 {
  return i8x16.eq(i8x16.abs(i8x16.sub(cards, facing)), i8x16.splat(wrapSpan));
}

@inline
function placesOfPair(a: usize, b: usize, back: usize): v128 {
  return v128.and(i8x16.eq(v128.load(a - back), v128.load8_splat(a)), i8x16.eq(v128.load(b - back), v128.load8_splat(b)));
}

/** A track keeps the cards that were played from it. */
function recordRecentCycle(lane: War): bool {
  const cursor = lane.cursor;
  const headA: usize = cursor.headP;
  const headB: usize = cursor.headQ;
  const played = headA - lane.trackA;
  const sizeA = cursor.p.size;
  const sizeB = cursor.q.size;
  for (let back: usize = VECTOR; back < played + VECTOR; back += VECTOR) {
    const alike = v128.and(placesOfPair(headA, headB, back), placesOfPair(headA - 1, headB - 1, back));
    for (let places = <u32>i8x16.bitmask(alike); places; places ^= 0x80000000 >>> clz(places)) {
      const turns = back - <usize>(31 - clz(places));
      if (turns >= played) return false;
      if (!sameBytes(headA - turns, headA, sizeA) || !sameBytes(headB - turns, headB, sizeB)) continue;
      let winsOfA: usize = 0;
      let tricks: usize = turns;
      let later: u32 = 0;
      for (let done: usize = 0; done < turns; done += VECTOR) {
        const a = v128.load(headA - done - VECTOR);
        const b = v128.load(headB - done - VECTOR);
        const counted = 0xffff & (0xffff0000 >>> <u32>min(turns - done, VECTOR));
        const ties = <u32>i8x16.bitmask(i8x16.eq(a, b)) & counted;
        let wins = <u32>i8x16.bitmask(v128.xor(i8x16.gt_s(a, b), upsetsOf(a, b, lane.wrapSpan))) | later << 16;
        while ((wins >> 1) & ties & ~wins) wins |= (wins >> 1) & ties;
        later = wins & 1;
        winsOfA += popcnt(wins & counted);
        tricks -= popcnt(ties);
      }
      if (2 * winsOfA != turns) continue;
      lane.markedTurns = lane.turns - turns;
      lane.markedTricks = lane.tricks - tricks;
      return true;
    }
  }
  return false;
}

@unmanaged
class War extends Lane {
  /** Two cards this far apart swap their order. */
  wrapSpan: u8;
  markedSeconds: v128;

  @inline get trackTurns(): i32 { return TRACK_RUN; }
  @inline get tableSize(): usize { return 0; }

  @inline deal(cards: usize): void {
    this.dealBytes(cards, shareOfA, deckSize - shareOfA);
    this.wrapSpan = wrap ? spanOfRanks(cards) : NO_SPAN;
  }

  /** A's next eight cards, then B's. */
  @inline look(): v128 {
    const cursor = this.cursor;
    return v128.and(loadHalves(cursor.headP, cursor.headQ), v128.load(<u16>cursor.spareP, WINDOW_MASKS));
  }

  /** Both top cards, each all along its half, and in `markedSeconds` the cards under them. */
  @inline sign(): v128 {
    const cursor = this.cursor;
    this.markedSeconds = splatHalves(cursor.headP + 1, cursor.headQ + 1);
    return splatHalves(cursor.headP, cursor.headQ);
  }

  /** Whether some pair of the window is the mark's first, and the next is its second or is out of sight. */
  @inline mayReachMark(view: v128): bool {
    const seconds = v128.and(this.markedSeconds, i64x2.shr_u(v128.load(<u16>this.cursor.spareP, WINDOW_MASKS), 8));
    const alike = v128.and(i8x16.eq(view, this.markedSign), i8x16.eq(i64x2.shr_u(view, 8), seconds));
    return i8x16.bitmask(v128.and(alike, swapHalves(alike))) != 0;
  }

  /** Plays a window in which these places hold a card that beats the one facing it. */
  @inline leapBy(view: v128, wins: v128): bool {
    const leap = <usize>i8x16.bitmask(wins) * LEAP_SIZE;
    const cursor = this.cursor;
    v128.store(cursor.tailP, v128.swizzle(view, v128.load(leap, LEAPS + offsetof<Leap>("wonByA"))));
    v128.store(cursor.tailQ, v128.swizzle(view, v128.load(leap, LEAPS + offsetof<Leap>("wonByB"))));
    const moved = i16x8.add(cursor.vector, v128.load(leap, LEAPS + offsetof<Leap>("change")));
    cursor.vector = moved;
    return needsAttention(moved);
  }

  @inline lookBack(): bool {
    return faceDown == 0 && recordRecentCycle(this);
  }

  @inline outcomeOfLeap(): Outcome {
    const cursor = this.cursor;
    if ((cursor.spareP | cursor.spareQ) >= 0) return Outcome.Playing;
    return select(Outcome.B, Outcome.A, cursor.spareP < 0);
  }

  trick(): Outcome {
    const cursor = this.cursor;
    const cardsOfA: usize = cursor.headP;
    const cardsOfB: usize = cursor.headQ;
    const sizeA = cursor.p.size;
    const sizeB = cursor.q.size;
    const mostPairs = min(sizeA, sizeB);
    let last: usize = 0;
    while (last < mostPairs && load<u8>(cardsOfA + last) == load<u8>(cardsOfB + last)) last += faceDown + 1;
    if (last >= mostPairs) {
      this.closeTrick(mostPairs, cursor.p);
      return short == Short.Draw || sizeA == sizeB ? Outcome.Draw : sizeA > sizeB ? Outcome.A : Outcome.B;
    }
    const margin = <i32>load<u8>(cardsOfA + last) - <i32>load<u8>(cardsOfB + last);
    const aWins = margin > 0 != (abs(margin) == <i32>this.wrapSpan);
    const winner = select(cursor.p, cursor.q, aWins);
    const pairs = last + 1;
    pickUp(winner.tail, cardsOfA, cardsOfB, pairs, aWins);
    if (pickup == Pickup.Sorted) sortHighestFirst(winner.tail, 2 * pairs);
    winner.tail += <u16>(2 * pairs);
    cursor.headP += <u16>pairs;
    cursor.headQ += <u16>pairs;
    this.closeTrick(pairs, cursor.p);
    return this.outcomeOfLeap();
  }
}

@unmanaged
class StraightWar extends War {
  @inline leap(view: v128): bool {
    return this.leapBy(view, i8x16.gt_s(view, swapHalves(view)));
  }
}

@unmanaged
class WrappingWar extends War {
  @inline leap(view: v128): bool {
    const facing = swapHalves(view);
    const upsets = upsetsOf(view, facing, this.wrapSpan);
    // A leap sorts a pair by putting the winner's card first, so the higher card must be in that place.
    const cards = pickup == Pickup.Sorted ? v128.bitselect(facing, view, upsets) : view;
    return this.leapBy(cards, v128.xor(i8x16.gt_s(view, facing), upsets));
  }
}

export function play(count: usize): void {
  if (wrap) playBatch<WrappingWar>(count);
  else playBatch<StraightWar>(count);
}
