// Kitty Fishing, a whole trick in a leap. The table, followed by the cards that both players would lay in turn, is
// one row; the trick ends at the first card that the row already holds.

import { deckSize, Outcome, rankCount, shareOfA, MOST_CARDS } from "./batch";
import { NO_PLACE, RUNNING_SUM, VECTOR } from "./bytes";
import { playBatch } from "./driver";
import { Cursor, Hand, hasEmptyHand, Lane, needsAttention, SPARE_UNIT, TRACK_RUN } from "./lane";

export * from "./shared-exports";

// In the order of each option's values in games/kitty.ts.
const enum AfterCapture { Same, Other }
const enum LastCard { Stays, Loses }

let afterCapture: AfterCapture = AfterCapture.Same;
let leaveMatch: bool = false;
let lastCard: LastCard = LastCard.Stays;
/** Where the capturer's tail is in the first word of a cursor that has been turned toward the next player. */
let capturerTailBit: u64 = 0;

/** So many ranks get a bit each in a byte. */
const RANKS_IN_BYTE: usize = 8;

/** What laying so many cards does to the cursor. */
@unmanaged
class Laying {
  /** A swizzle that makes P the player who leads the next trick. */
  order: v128;
  change: v128;
}

/** What a capture, from one place of the row back to another, does. */
@unmanaged
class Capture {
  /** A swizzle that gives the captured cards, in order. */
  won: v128;
  /** Clears all but the cards that stay on the table. */
  left: v128;
  change: v128;
  tableSize: usize;
}

const CAPTURE_SIZE: usize = 64;
const LAYINGS: usize = memory.data(<i32>(VECTOR * offsetof<Laying>()), 64);
const CAPTURES: usize = memory.data(<i32>(VECTOR * (VECTOR + 1) * CAPTURE_SIZE), 64);
/** By table size: a swizzle that moves cards up to follow the table. */
const PAST_TABLE: usize = memory.data(<i32>((MOST_CARDS + 1) * VECTOR), 16);

@inline
function layingAt(cardsBeforeLast: usize): Laying {
  return changetype<Laying>(LAYINGS + cardsBeforeLast * offsetof<Laying>());
}

@inline
function captureAt(last: usize, match: usize): Capture {
  return changetype<Capture>(CAPTURES + (last * (VECTOR + 1) + match) * CAPTURE_SIZE);
}

function buildLaying(turns: usize): void {
  const laying = layingAt(turns - 1);
  const change = changetype<Cursor>(changetype<usize>(laying) + offsetof<Laying>("change"));
  const laidByP = <u16>((turns + 1) / 2);
  const laidByQ = <u16>(turns / 2);
  const pLeadsAgain = (turns % 2 == 1) == (afterCapture == AfterCapture.Same);
  laying.order = pLeadsAgain
    ? i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
    : i8x16(4, 5, 6, 7, 0, 1, 2, 3, 10, 11, 8, 9, 12, 13, 14, 15);
  change.headP = pLeadsAgain ? laidByP : laidByQ;
  change.headQ = pLeadsAgain ? laidByQ : laidByP;
  change.spareP = <i16>(-<i32>change.headP * SPARE_UNIT);
  change.spareQ = <i16>(-<i32>change.headQ * SPARE_UNIT);
  change.fuel = -<i16>turns;
  change.tricks = 1;
}

function buildCapture(last: usize, match: usize): void {
  const capture = captureAt(last, match);
  const address = changetype<usize>(capture);
  capture.tableSize = match + usize(leaveMatch);
  const won = last + 1 - capture.tableSize;
  for (let card: usize = 0; card < won; card++) store<u8>(address + offsetof<Capture>("won") + card, last - card);
  memory.fill(address + offsetof<Capture>("left"), 0xff, capture.tableSize);
  const change = changetype<Cursor>(address + offsetof<Capture>("change"));
  if (afterCapture == AfterCapture.Same) {
    change.tailP = <u16>won;
    change.spareP = <i16>(<i32>won * SPARE_UNIT);
  } else {
    change.tailQ = <u16>won;
    change.spareQ = <i16>(<i32>won * SPARE_UNIT);
  }
}

export function configure(afterCaptureRule: AfterCapture, leavesMatch: bool, lastCardRule: LastCard): void {
  afterCapture = afterCaptureRule;
  leaveMatch = leavesMatch;
  lastCard = lastCardRule;
  capturerTailBit = 8 * (afterCapture == AfterCapture.Same ? offsetof<Cursor>("tailP") : offsetof<Cursor>("tailQ"));
  for (let last: usize = 0; last < VECTOR; last++) {
    buildLaying(last + 1);
    for (let match: usize = 0; match < last; match++) buildCapture(last, match);
  }
  for (let size: usize = 0; size <= MOST_CARDS; size++) {
    for (let place: usize = 0; place < VECTOR; place++) {
      store<u8>(PAST_TABLE + size * VECTOR + place, place < size ? NO_PLACE : <u8>(place - size));
    }
  }
}

@inline
function lowRankBits(row: v128): v128 {
  return v128.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), row);
}

@inline
function highRankBits(row: v128): v128 {
  return v128.swizzle(i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128), row);
}

/** Of each byte's bits, those that an earlier byte has too. */
@inline
function repeatedBits(bits: v128): v128 {
  // Running unions within each half, and then the low half's whole union is added to the high half.
  let seen = v128.or(bits, i64x2.shl(bits, 8));
  seen = v128.or(seen, i64x2.shl(seen, 16));
  seen = v128.or(seen, i64x2.shl(seen, 32));
  const carried = v128.swizzle(seen, i8x16(-128, -128, -128, -128, -128, -128, -128, -128, 7, 7, 7, 7, 7, 7, 7, 7));
  return v128.and(bits, v128.or(i64x2.shl(seen, 8), carried));
}

/** The place of the first card that the row already holds, or `VECTOR` if this cannot tell. */
@inline
function firstRepeat(row: v128): usize {
  if (rankCount <= RANKS_IN_BYTE) {
    // Up to the first repeat a sum of bits is their union. With none in eight cards, the ninth is bound to be one.
    const bits = <u64>i64x2.extract_lane(lowRankBits(row), 0);
    return <usize>(ctz((bits * (RUNNING_SUM << 8)) & bits) >> 3);
  }
  if (rankCount > 2 * RANKS_IN_BYTE) return VECTOR;
  const repeated = v128.or(repeatedBits(lowRankBits(row)), repeatedBits(highRankBits(row)));
  return ctz(~i8x16.bitmask(i8x16.eq(repeated, i64x2.splat(0))));
}

@inline
function placesOf(cards: v128, card: v128): i32 {
  return i8x16.bitmask(i8x16.eq(cards, card));
}

/** The table's unused places are kept clear, so that a row can be laid over them. */
@unmanaged
class Kitty extends Lane {
  @inline get mostFuel(): i32 { return TRACK_RUN; }
  @inline get leapsSeveralTricks(): bool { return false; }

  @inline deal(cards: usize): void {
    this.dealBytes(cards, shareOfA, deckSize - shareOfA);
    v128.store(this.table, i64x2.splat(0));
  }

  @inline look(): v128 {
    const cursor = this.cursor;
    const p = v128.load64_zero(cursor.headP);
    const q = v128.load64_zero(cursor.headQ);
    const inTurn = v128.shuffle<u8>(p, q, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    return v128.or(v128.load(this.table), v128.swizzle(inTurn, v128.load(this.tableSize * VECTOR, PAST_TABLE)));
  }

  /** Both sizes, and the two cards of the row that are sure to be real. */
  @inline digest(row: v128): u64 {
    const sizes = load<u32>(changetype<usize>(this.cursor), offsetof<Cursor>("spareP"));
    return <u64>(sizes * 0x101 + i16x8.extract_lane_u(row, 0));
  }

  @inline leap(row: v128): bool {
    const last = firstRepeat(row);
    if (last >= VECTOR) return this.decline();
    const laying = layingAt(last - this.tableSize);
    const laid = i16x8.add(v128.swizzle(this.cursor.vector, laying.order), laying.change);
    if (hasEmptyHand(laid)) return this.decline();

    const capture = captureAt(last, ctz(placesOf(row, v128.swizzle(row, i8x16.splat(<i8>last)))));
    v128.store(<u16>(<u64>i64x2.extract_lane(laid, 0) >> capturerTailBit), v128.swizzle(row, capture.won));
    v128.store(this.table, v128.and(row, capture.left));
    this.tableSize = capture.tableSize;
    const moved = i16x8.add(laid, capture.change);
    this.cursor.vector = moved;
    return needsAttention(moved);
  }

  @inline outcomeOfLeap(): Outcome { return Outcome.Playing; }

  /** The card's place on the table; `size` or more if it is not there. */
  @inline private find(card: u8, size: usize): usize {
    for (let place: usize = 0; place < size; place += VECTOR) {
      const places = placesOf(v128.load(this.table + place), i8x16.splat(card));
      if (places) return place + ctz(places);
    }
    return size;
  }

  trick(): Outcome {
    const table = this.table;
    let player: Hand = this.cursor.p;
    let other: Hand = this.cursor.q;
    let size = this.tableSize;
    while (true) {
      const turns = size + 1 - this.tableSize;
      const card = load<u8>(player.head++);
      const match = this.find(card, size);
      if (player.size == 0 && (match >= size || lastCard == LastCard.Loses)) {
        const winner = this.ownerOf(other);
        this.closeTrick(turns, other);
        return winner;
      }
      store<u8>(table + size, card);
      if (match < size) {
        this.tableSize = match + usize(leaveMatch);
        for (let place = table + size; place >= table + this.tableSize; place--) {
          store<u8>(player.tail++, load<u8>(place));
          store<u8>(place, 0);
        }
        this.closeTrick(turns, afterCapture == AfterCapture.Same ? player : other);
        return Outcome.Playing;
      }
      const next = other;
      other = player;
      player = next;
      size++;
    }
  }
}

export function play(count: usize): void {
  playBatch<Kitty>(count);
}
