// Kitty Fishing, a whole trick in a leap. The table, followed by the cards that both players would lay in turn, is
// one row; the trick ends at the first card that the row already holds. In the cursor, P is always A.

import { deckSize, Outcome, rankCount, shareOfA } from "./batch";
import { loadHalves, NO_PLACE, RUNNING_SUM, VECTOR } from "./bytes";
import { playBatch } from "./driver";
import { Cursor, Hand, Lane, needsAttention, SPARE_UNIT, STUCK, TRACK_RUN } from "./lane";

export * from "./shared-exports";

// In the order of each option's values in games/kitty.ts.
const enum AfterCapture { Same, Other }
const enum LastCard { Stays, Loses }

let afterCapture: AfterCapture = AfterCapture.Same;
let leaveMatch: bool = false;
let lastCard: LastCard = LastCard.Stays;

const NARROW_RANKS: usize = 8;
const WIDE_RANKS: usize = 16;

@unmanaged
class Stage {
  order: v128;
  kept: v128;
}

@unmanaged
class Capture {
  need: v128;
  won: v128;
  change: v128;
  nextStage: usize;
}

const CAPTURE_SIZE: usize = 64;
const PLACES: usize = VECTOR + 1;
const STAGE_SIZE: usize = (PLACES * PLACES + 2) * CAPTURE_SIZE;
const STAGES: usize = memory.data(<i32>(2 * PLACES * STAGE_SIZE), 64);
const CONSTANTS: usize = memory.data<i8>([1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128, -128, -128, -128, -128, -128, -128, -128, -128, 7, 7, 7, 7, 7, 7, 7, 7], 16);

@inline
function stageOf(tableSize: usize, leader: usize): usize {
  return STAGES + (2 * tableSize + leader) * STAGE_SIZE;
}

@inline
function captureAt(stage: usize, last: usize, match: usize): usize {
  return stage + (last * PLACES + match) * CAPTURE_SIZE;
}

function buildCapture(tableSize: usize, leader: usize, last: usize, match: usize): void {
  const address = captureAt(stageOf(tableSize, leader), last, match) + CAPTURE_SIZE;
  const need = changetype<Cursor>(address + offsetof<Capture>("need"));
  if (match == last) {
    need.tricks = STUCK;
    return;
  }
  const turns = last + 1 - tableSize;
  const capturer = leader ^ ((turns - 1) & 1);
  const left = match + usize(leaveMatch);
  const won = last + 1 - left;
  for (let card: usize = 0; card < won; card++) store<u8>(address + offsetof<Capture>("won") + card, last - card);
  changetype<Capture>(address).nextStage = stageOf(left, capturer ^ usize(afterCapture == AfterCapture.Other));

  const change = changetype<Cursor>(address + offsetof<Capture>("change"));
  change.headP = <u16>((turns + 1 - leader) / 2);
  change.headQ = <u16>((turns + leader) / 2);
  change.tailP = <u16>(capturer ? 0 : won);
  change.tailQ = <u16>(capturer ? won : 0);
  change.spareP = <i16>((<i32>change.tailP - <i32>change.headP) * SPARE_UNIT);
  change.spareQ = <i16>((<i32>change.tailQ - <i32>change.headQ) * SPARE_UNIT);
  change.fuel = need.fuel = -<i16>turns;
  change.tricks = 1;
  const grace = i32(lastCard == LastCard.Stays);
  need.spareP = <i16>(((capturer ? 0 : grace) - <i32>change.headP) * SPARE_UNIT);
  need.spareQ = <i16>(((capturer ? grace : 0) - <i32>change.headQ) * SPARE_UNIT);
}

function buildStage(tableSize: usize, leader: usize): void {
  const stage = stageOf(tableSize, leader);
  const isNarrow = rankCount <= NARROW_RANKS;
  const start: usize = isNarrow ? 8 : 0;
  const window: usize = isNarrow ? 4 : 8;
  for (let place: usize = 0; place < VECTOR; place++) {
    const turn = place - tableSize;
    const isLaid = place >= tableSize && turn < 2 * window;
    const source = isLaid ? start + (leader ^ (turn & 1)) * window + turn / 2 : isNarrow && place < tableSize ? place : <usize>NO_PLACE;
    store<u8>(stage + offsetof<Stage>("order") + place, source);
  }
  memory.fill(stage + offsetof<Stage>("kept"), 0xff, tableSize);
  for (let last = tableSize; last < VECTOR; last++) {
    for (let match: usize = 0; match <= last; match++) buildCapture(tableSize, leader, last, match);
  }
}

export function configure(afterCaptureRule: AfterCapture, leavesMatch: bool, lastCardRule: LastCard): void {
  afterCapture = afterCaptureRule;
  leaveMatch = leavesMatch;
  lastCard = lastCardRule;
  for (let tableSize: usize = 0; tableSize <= min(rankCount, WIDE_RANKS); tableSize++) {
    buildStage(tableSize, 0);
    buildStage(tableSize, 1);
  }
}

/** Of each byte's bits, those that an earlier byte has too. */
@inline
function repeatedBits(bits: v128): v128 {
  // Running unions within each half, and then the low half's whole union is added to the high half.
  let seen = v128.or(bits, i64x2.shl(bits, 8));
  seen = v128.or(seen, i64x2.shl(seen, 16));
  seen = v128.or(seen, i64x2.shl(seen, 32));
  const carried = v128.swizzle(seen, v128.load(CONSTANTS, 32));
  return v128.and(bits, v128.or(i64x2.shl(seen, 8), carried));
}

@inline
function placesOf(cards: v128, card: v128): i32 {
  return i8x16.bitmask(i8x16.eq(cards, card));
}

@unmanaged
class Kitty extends Lane {
  @inline get trackTurns(): i32 { return TRACK_RUN; }
  @inline get tableSize(): usize { return (this.stage - STAGES) / (2 * STAGE_SIZE); }
  @inline lookBack(): bool { return false; }
  @inline outcomeOfLeap(): Outcome { return Outcome.Playing; }

  @inline dealRanks(cards: usize): void {
    this.dealBytes(cards, shareOfA, deckSize - shareOfA);
    this.stage = stageOf(0, 0);
  }

  /** Of the stage, a hand's size and both top cards. */
  @inline private get digest(): u32 {
    const cursor = this.cursor;
    return <u32>this.stage + (<u32><u16>cursor.spareP << 20) + (<u32>load<u8>(cursor.headP) << 8) + load<u8>(cursor.headQ);
  }

  @inline sign(): v128 { return i32x4.splat(this.digest); }
  @inline mayReachMark(row: v128): bool { return this.digest == this.markedDigest; }

  @inline capture(row: v128, last: usize): bool {
    const cursor = this.cursor;
    v128.store(this.table, row);
    const capture = captureAt(this.stage, last, ctz(placesOf(row, v128.load8_splat(this.table + last))));
    const before = cursor.vector;
    if (needsAttention(i16x8.add(before, v128.load(capture, CAPTURE_SIZE + offsetof<Capture>("need"))))) return this.decline();
    const won = v128.swizzle(row, v128.load(capture, CAPTURE_SIZE + offsetof<Capture>("won")));
    v128.store(cursor.tailP, won);
    v128.store(cursor.tailQ, won);
    cursor.vector = i16x8.add(before, v128.load(capture, CAPTURE_SIZE + offsetof<Capture>("change")));
    this.stage = load<usize>(capture, CAPTURE_SIZE + offsetof<Capture>("nextStage"));
    return false;
  }

  /** The card's place on the table; `size` or more if it is not there. */
  @inline private find(card: u8, size: usize): usize {
    for (let place: usize = 0; place < size; place += VECTOR) {
      const places = placesOf(v128.load(this.table + place), i8x16.splat(card));
      if (places) return place + ctz(places);
    }
    return size;
  }

  trick(): Outcome {
    const cursor = this.cursor;
    const table = this.table;
    const sizeBefore = this.tableSize;
    let side = ((this.stage - STAGES) / STAGE_SIZE) & 1;
    let size = sizeBefore;
    while (true) {
      const player = select(cursor.q, cursor.p, side);
      const card = load<u8>(player.head++);
      const match = this.find(card, size);
      if (player.size == 0 && (match >= size || lastCard == LastCard.Loses)) {
        this.closeTrick(size + 1 - sizeBefore, cursor.p);
        return side ? Outcome.A : Outcome.B;
      }
      store<u8>(table + size, card);
      if (match < size) {
        const left = match + usize(leaveMatch);
        for (let place = table + size; place >= table + left; place--) store<u8>(player.tail++, load<u8>(place));
        this.stage = stageOf(left, side ^ usize(afterCapture == AfterCapture.Other));
        this.closeTrick(size + 1 - sizeBefore, cursor.p);
        return Outcome.Playing;
      }
      size++;
      side ^= 1;
    }
  }
}

@unmanaged
class NarrowKitty extends Kitty {
  @inline deal(cards: usize): void {
    this.dealRanks(cards);
    for (let place: usize = 0; place < shareOfA; place += VECTOR) {
      v128.store(this.trackA + place, v128.swizzle(v128.load(CONSTANTS), v128.load(this.trackA + place)));
      v128.store(this.trackB + place, v128.swizzle(v128.load(CONSTANTS), v128.load(this.trackB + place)));
    }
  }

  @inline look(): v128 {
    const cursor = this.cursor;
    const cards = v128.load32_lane(cursor.headQ, v128.load32_lane(cursor.headP, v128.load(this.table), 2), 3);
    return v128.swizzle(cards, v128.load(this.stage, offsetof<Stage>("order")));
  }

  @inline leap(row: v128): bool {
    const bits = <u64>i64x2.extract_lane(row, 0);
    return this.capture(row, <usize>ctz((bits * (RUNNING_SUM << 8)) & bits) >> 3);
  }
}

@unmanaged
class WideKitty extends Kitty {
  @inline deal(cards: usize): void { this.dealRanks(cards); }

  @inline look(): v128 {
    const cursor = this.cursor;
    const laid = v128.swizzle(loadHalves(cursor.headP, cursor.headQ), v128.load(this.stage, offsetof<Stage>("order")));
    return v128.or(laid, v128.and(v128.load(this.table), v128.load(this.stage, offsetof<Stage>("kept"))));
  }

  @inline leap(row: v128): bool {
    const low = v128.swizzle(v128.load(CONSTANTS), row);
    const high = v128.swizzle(v128.load(CONSTANTS, 16), row);
    const last = ctz(~placesOf(v128.or(repeatedBits(low), repeatedBits(high)), i64x2.splat(0)));
    return <usize>last < VECTOR ? this.capture(row, last) : this.decline();
  }
}

@unmanaged
class HugeKitty extends Kitty {
  @inline deal(cards: usize): void { this.dealRanks(cards); }
  @inline look(): v128 { return i64x2.splat(0); }
  @inline leap(row: v128): bool { return this.decline(); }
}

export function play(count: usize): void {
  if (rankCount <= NARROW_RANKS) playBatch<NarrowKitty>(count);
  else if (rankCount <= WIDE_RANKS) playBatch<WideKitty>(count);
  else playBatch<HugeKitty>(count);
}
