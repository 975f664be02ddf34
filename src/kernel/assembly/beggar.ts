// Beggar-my-neighbour, a whole trick in a leap. A hand is kept as a list of runs: so many plain cards, and then one
// that demands. A trick takes a run from each hand in turn, and ends at the first with plain cards enough to pay.

import { deckSize, MOST_CARDS, Outcome, shareOfA } from "./batch";
import { copyBytes, RUNNING_SUM, VECTOR } from "./bytes";
import { playBatch } from "./driver";
import { Hand, Lane, TRACK_RUN } from "./lane";

export * from "./shared-exports";

// In the order of the option's values in games/beggar.ts.
const enum End { Trick, Turn }

let end: End = End.Trick;

/** The last run of a hand demands nothing: it holds the plain cards at the bottom, if there are any. */
@unmanaged
class Run {
  plain: u8;
  demand: u8;
}

const RUN: usize = offsetof<Run>();
/** In a mask of a vector's bytes: the plain counts of every run but the first. */
const LATER_PLAIN_COUNTS = 0x5554;

/** What each of the deck's ranks demands. The loader fills it in. */
export const DEMANDS: usize = memory.data(<i32>VECTOR, 16);
/** By the plain cards laid before the first demand: moves the other player's share of them into the pile's first run. */
const OPENINGS: usize = memory.data(<i32>(2 * MOST_CARDS * VECTOR), 16);
const SCRATCH: usize = memory.data(<i32>(MOST_CARDS * RUN + 2 * VECTOR), 16);

@inline
function runAt(address: usize): Run {
  return changetype<Run>(address);
}

export function configure(endRule: End): void {
  end = endRule;
  for (let opening: usize = 0; opening < 2 * MOST_CARDS; opening++) {
    const moved = <u8>((opening + 1) / 2);
    runAt(OPENINGS + opening * VECTOR).plain = moved;
    runAt(OPENINGS + opening * VECTOR + RUN).plain = -moved;
  }
}

/** Writes cards as runs, and gives their size in bytes. */
@inline
function writeRuns(to: usize, cards: usize, count: usize): usize {
  let run = to;
  let runStart: usize = 0;
  for (let block: usize = 0; block < count; block += 2 * VECTOR) {
    const low = v128.swizzle(v128.load(DEMANDS), v128.load(cards + block));
    const high = v128.swizzle(v128.load(DEMANDS), v128.load(cards + block, VECTOR));
    const none = i64x2.splat(0);
    let demanding = <u64><u32>(i8x16.bitmask(i8x16.gt_s(low, none)) | (i8x16.bitmask(i8x16.gt_s(high, none)) << 16));
    for (demanding &= (<u64>1 << min(count - block, 2 * VECTOR)) - 1; demanding; demanding &= demanding - 1) {
      const place = block + <usize>ctz(demanding);
      runAt(run).plain = <u8>(place - runStart);
      runAt(run).demand = load<u8>(load<u8>(cards + place), DEMANDS);
      run += RUN;
      runStart = place + 1;
    }
  }
  store<u16>(run, count - runStart);
  return run + RUN - to;
}

/** The plain cards that the players lay in turn before either comes to the end of a run. If even, P does. */
@inline
function openingOf(p: usize, q: usize): usize {
  return min(2 * <usize>runAt(p).plain, 2 * <usize>runAt(q).plain + 1);
}

@unmanaged
class Beggar extends Lane {
  @inline get trackTurns(): i32 { return TRACK_RUN / <i32>RUN; }
  @inline get tableSize(): usize { return 0; }
  @inline lookBack(): bool { return false; }

  @inline deal(cards: usize): void {
    const sizeA = writeRuns(this.trackA, cards, shareOfA);
    this.open(sizeA, writeRuns(this.trackB, cards + shareOfA, deckSize - shareOfA));
  }

  /** A leap loads the hands itself, once it knows whose run comes first. */
  @inline look(): v128 { return i64x2.splat(0); }

  @inline private get digest(): u32 {
    const cursor = this.cursor;
    return (<u32>load<u16>(cursor.headP) << 16 | load<u16>(cursor.headQ)) + (<u32>cursor.p.size << 11);
  }

  @inline sign(): v128 { return i32x4.splat(this.digest); }
  @inline mayReachMark(view: v128): bool { return this.digest == this.markedDigest; }

  @inline leap(view: v128): bool {
    const cursor = this.cursor;
    const opening = openingOf(cursor.headP, cursor.headQ);
    // Hands are handled as words here, head below tail, since choosing between words needs no branch.
    const p = load<u32>(changetype<usize>(cursor.p));
    const q = load<u32>(changetype<usize>(cursor.q));
    const first = select(q, p, opening & 1);
    const second = p ^ q ^ first;
    const inTurn = v128.shuffle<u16>(v128.load64_zero(<u16>first), v128.load64_zero(<u16>second), 0, 8, 1, 9, 2, 10, 3, 11);
    const pile = i8x16.add(inTurn, v128.load(opening * VECTOR, OPENINGS));
    const previous = v128.shuffle<u8>(i64x2.splat(0), pile, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    const paying = i8x16.bitmask(i8x16.ge_u(pile, previous)) & LATER_PLAIN_COUNTS;
    if (!paying) return this.decline();

    const pileBytes = <u32>ctz(paying);
    v128.store(SCRATCH, pile);
    const owed = <u32>load<u8>(pileBytes, SCRATCH - RUN + offsetof<Run>("demand"));
    const afterPaying = <u32>load<u16>(pileBytes, SCRATCH) - owed;
    // Either a hand ran out, or this trick empties one.
    if (owed * afterPaying == 0) return this.decline();

    const winner = select(first, second, pileBytes & RUN);
    const loserBytes = (pileBytes >> 1) & ~(RUN - 1);
    const loser = (p ^ q ^ winner) + loserBytes;
    const bottom = (winner >> 16) - RUN;
    v128.store(bottom, i8x16.add(pile, i32x4.replace_lane(i64x2.splat(0), 0, load<u16>(bottom))));
    store<u16>(bottom + pileBytes, owed);
    store<u16>(<u16>loser, afterPaying);
    store<u32>(changetype<usize>(cursor.p), winner + pileBytes - loserBytes + (pileBytes << 16));
    store<u32>(changetype<usize>(cursor.q), loser);

    const plainCounts = v128.and(pile, i16x8.splat(0xff));
    const plainSums = <u64>i64x2.extract_lane(i8x16.narrow_i16x8_u(plainCounts, plainCounts), 0) * (RUNNING_SUM << 8);
    const fuel = <i32>cursor.fuel - <i32>(<u32><u8>(plainSums >> (4 * pileBytes)) + pileBytes / RUN + owed);
    cursor.fuel = <i16>fuel;
    cursor.tricks++;
    return fuel < 0;
  }

  @inline outcomeOfLeap(): Outcome { return Outcome.Playing; }

  trick(): Outcome {
    const cursor = this.cursor;
    const opening = openingOf(cursor.headP, cursor.headQ);
    let player: Hand = select(cursor.q, cursor.p, opening & 1);
    let other: Hand = select(cursor.p, cursor.q, opening & 1);
    runAt(player.head).plain = <u8>opening;
    runAt(other.head).plain -= <u8>((opening + 1) / 2);

    let turns: usize = 0;
    let pileBytes: usize = 0;
    let owed: u8 = u8.MAX_VALUE;
    for (let run = runAt(player.head); run.plain < owed; run = runAt(player.head)) {
      turns += run.plain;
      if (run.demand == 0) return this.closeWith(turns, other, this.ownerOf(other));
      turns++;
      owed = run.demand;
      store<u16>(SCRATCH + pileBytes, load<u16>(player.head));
      pileBytes += RUN;
      player.head += <u16>RUN;
      const next = other;
      other = player;
      player = next;
    }

    const bottom = <usize>other.tail - RUN;
    runAt(SCRATCH).plain += runAt(bottom).plain;
    store<u16>(SCRATCH + pileBytes, owed);
    copyBytes(bottom, SCRATCH, pileBytes + RUN);
    other.tail += <u16>pileBytes;
    runAt(player.head).plain -= owed;
    const isEmptied = load<u16>(player.head) == 0;
    return this.closeWith(turns + owed, other, isEmptied && end == End.Trick ? this.ownerOf(other) : Outcome.Playing);
  }

  @inline private closeWith(turns: usize, leader: Hand, outcome: Outcome): Outcome {
    this.closeTrick(turns, leader);
    return outcome;
  }
}

export function play(count: usize): void {
  playBatch<Beggar>(count);
}
