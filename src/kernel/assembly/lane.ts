// A lane holds one game in progress. Several are played side by side, because each step of one waits on the last.

import { MOST_CARDS, Outcome } from "./batch";
import { copyBytes, VECTOR } from "./bytes";

/** Beggar-my-neighbour takes two bytes for a card, and two more to close the hand. */
const LONGEST_HAND: usize = 2 * MOST_CARDS + 2 * VECTOR;
const LONGEST_TABLE: usize = MOST_CARDS + VECTOR;
/** A hand creeps along its track as cards leave and arrive, until it is moved back to the start. */
const TRACK: usize = 1600;
/** How far a hand may creep, leaving room for itself and for the trick that oversteps. */
export const TRACK_RUN: i32 = <i32>(TRACK - 2 * LONGEST_HAND);
/** Sizes in a cursor are multiples of this, so that they index a table of vectors as they are. */
export const SPARE_UNIT: i32 = <i32>VECTOR;
/** In a cursor's `tricks`: the last leap was declined, and one trick must be played card by card. */
export const STUCK: i16 = i16.MIN_VALUE;

/** Where a hand starts and ends. Lanes lie in the first 64 KiB of memory, so that an address fits in 16 bits. */
@unmanaged
export class Hand {
  head: u16;
  tail: u16;

  @inline get size(): usize { return <usize>this.tail - <usize>this.head; }
}

/**
 * All that changes in a step, laid out as one vector so that one addition makes the change. P is the player to move
 * (in War, A) and Q is the other. The driver must attend to the lane when one of the last four goes negative.
 */
@unmanaged
export class Cursor {
  headP: u16;
  tailP: u16;
  headQ: u16;
  tailQ: u16;
  /** Cards beyond the last one, in `SPARE_UNIT`s. */
  spareP: i16;
  spareQ: i16;
  /** Turns that may still be played unattended. */
  fuel: i16;
  tricks: i16;

  @inline get p(): Hand { return changetype<Hand>(changetype<usize>(this) + offsetof<Cursor>("headP")); }
  @inline get q(): Hand { return changetype<Hand>(changetype<usize>(this) + offsetof<Cursor>("headQ")); }
  @inline get vector(): v128 { return v128.load(changetype<usize>(this)); }
  @inline set vector(value: v128) { v128.store(changetype<usize>(this), value); }
}

/** In the byte mask of a cursor: the sign bits of the two spares, and those of all four counters. */
const SPARE_SIGNS = (2 << <i32>offsetof<Cursor>("spareP")) | (2 << <i32>offsetof<Cursor>("spareQ"));
const COUNTER_SIGNS = SPARE_SIGNS | (2 << <i32>offsetof<Cursor>("fuel")) | (2 << <i32>offsetof<Cursor>("tricks"));

@inline
export function hasEmptyHand(cursor: v128): bool {
  return (i8x16.bitmask(cursor) & SPARE_SIGNS) != 0;
}

@inline
export function needsAttention(cursor: v128): bool {
  return (i8x16.bitmask(cursor) & COUNTER_SIGNS) != 0;
}

// A lane's fields are followed by these buffers.
const FIELDS: usize = 192;
const TABLE: usize = FIELDS;
const TRACK_A: usize = TABLE + LONGEST_TABLE;
const TRACK_B: usize = TRACK_A + TRACK;
const MARKED_TABLE: usize = TRACK_B + TRACK;
const MARKED_P: usize = MARKED_TABLE + LONGEST_TABLE;
const MARKED_Q: usize = MARKED_P + LONGEST_HAND;
const CACHE_LINE: usize = 64;
const LANE_SIZE: usize = ((MARKED_Q + LONGEST_HAND) / CACHE_LINE + 3) * CACHE_LINE;

@inline
export function laneAt<G>(index: usize): G {
  return changetype<G>(CACHE_LINE + index * LANE_SIZE);
}

/**
 * A game extends this class with:
 * - `deal(cards)`, which lays out both hands;
 * - `look()`, the vector that a step works on, and `digest(view)`, which is equal for equal positions;
 * - `leap(view)`, which plays whole tricks without a branch, or declines, and says if the lane needs attention;
 * - `outcomeOfLeap()`, and `trick()`, which plays any one trick, card by card;
 * - `lookBack()`, a quick way to find a short cycle, if the game has one;
 * - `tableSize`, `trackTurns` (the turns that fit on a track) and `leapsSeveralTricks`.
 */
@unmanaged
export class Lane {
  cursorVector: v128;
  /** What `mayReachMark` knows the marked position by. With no mark, all its bits are set. */
  markedSign: v128;
  /** The turn at which the fuel reaches zero. */
  turnsWhenEmpty: u64;
  tricksBefore: u64;
  markedShape: u64;
  markedTurns: u64;
  markedTricks: u64;
  nextStop: u64;
  /** The turn at which the hands were at the start of their tracks. */
  turnsAtRewind: u64;
  dealIndex: usize;
  /** The game's own name for the size of the table and whatever else of a position is neither a card nor a hand. */
  stage: usize;

  @inline get markedDigest(): u32 { return load<u32>(changetype<usize>(this), offsetof<Lane>("markedSign")); }
  @inline get cursor(): Cursor { return changetype<Cursor>(this); }
  @inline get table(): usize { return changetype<usize>(this) + TABLE; }
  @inline get trackA(): usize { return changetype<usize>(this) + TRACK_A; }
  @inline get trackB(): usize { return changetype<usize>(this) + TRACK_B; }
  @inline get markedTable(): usize { return changetype<usize>(this) + MARKED_TABLE; }
  @inline get markedP(): usize { return changetype<usize>(this) + MARKED_P; }
  @inline get markedQ(): usize { return changetype<usize>(this) + MARKED_Q; }
  @inline get turns(): u64 { return this.turnsWhenEmpty - <i64>this.cursor.fuel; }
  @inline get tricks(): u64 { return this.tricksBefore + <u64>this.cursor.tricks; }

  @inline ownerOf(hand: Hand): Outcome {
    return <usize>hand.head < this.trackB ? Outcome.A : Outcome.B;
  }

  /** Starts a game whose hands, of these sizes, are at the start of their tracks. */
  @inline open(sizeA: usize, sizeB: usize): void {
    const cursor = this.cursor;
    cursor.headP = <u16>this.trackA;
    cursor.tailP = <u16>(this.trackA + sizeA);
    cursor.headQ = <u16>this.trackB;
    cursor.tailQ = <u16>(this.trackB + sizeB);
    cursor.spareP = <i16>((<i32>sizeA - 1) * SPARE_UNIT);
    cursor.spareQ = <i16>((<i32>sizeB - 1) * SPARE_UNIT);
    cursor.fuel = 0;
    cursor.tricks = 0;
    this.turnsWhenEmpty = 0;
    this.tricksBefore = 0;
    this.turnsAtRewind = 0;
  }

  @inline dealBytes(cards: usize, sizeA: usize, sizeB: usize): void {
    copyBytes(this.trackA, cards, sizeA);
    copyBytes(this.trackB, cards + sizeA, sizeB);
    this.open(sizeA, sizeB);
  }

  /** Books a trick that was played card by card. */
  @inline closeTrick(turns: usize, next: Hand): void {
    const cursor = this.cursor;
    if (next != cursor.p) {
      const hands = changetype<usize>(cursor.p);
      store<u64>(hands, rotl<u64>(load<u64>(hands), 8 * offsetof<Hand>()));
    }
    cursor.spareP = <i16>((<i32>cursor.p.size - 1) * SPARE_UNIT);
    cursor.spareQ = <i16>((<i32>cursor.q.size - 1) * SPARE_UNIT);
    cursor.fuel -= <i16>turns;
    cursor.tricks++;
  }

  @inline decline(): bool {
    this.cursor.tricks |= STUCK;
    return true;
  }

  /** Allows so many more turns, first moving the hands back if a track of `trackTurns` has no room for them. */
  @inline refuel(fuel: i32, trackTurns: i32): void {
    const cursor = this.cursor;
    const turns = this.turns;
    if (turns + fuel > this.turnsAtRewind + trackTurns) {
      this.rewind(cursor.p);
      this.rewind(cursor.q);
      this.turnsAtRewind = turns;
    }
    this.turnsWhenEmpty = turns + fuel;
    this.tricksBefore = this.tricks;
    cursor.fuel = <i16>fuel;
    cursor.tricks = 0;
  }

  @inline private rewind(hand: Hand): void {
    const start = this.ownerOf(hand) == Outcome.A ? this.trackA : this.trackB;
    const size = hand.size;
    copyBytes(start, hand.head, size);
    hand.head = <u16>start;
    hand.tail = <u16>(start + size);
  }
}

/** After a leap that asked for attention: plays the trick that it declined, if it did. */
@inline
export function finishLeap<G extends Lane>(lane: G): Outcome {
  if (!(lane.cursor.tricks & STUCK)) return lane.outcomeOfLeap();
  lane.cursor.tricks &= ~STUCK;
  return lane.trick();
}
