import { parseDeck } from "../cards/deck.js";
import { Kernel } from "../kernel/kernel.js";
import type { Contest } from "./contest.js";
import { WAR_ANSWERS, WAR_CARDS, WAR_HAND } from "./contests/war.js";
import type { Case, Finding } from "./problem.js";
import type { Scanner } from "./scanner.js";

/** The kernel cannot pause, so a longer game is left to the engine, which can. */
const KERNEL_BUDGET = 100_000;
const [TAB, LINE_FEED, RETURN, SPACE] = [9, 10, 13, 32];
const STARTS_WITH_HAND = new RegExp(`^[${WAR_CARDS}]{${WAR_HAND}}[ \\t\\r]*\\n`, "i");
const PART_OF_CASE = new RegExp(`^([${WAR_CARDS}]{${WAR_HAND}}\\r?\\n)?[${WAR_CARDS}]{0,${WAR_HAND}}$`, "i");

/** For each two bytes, their two ranks. */
const PAIR_RANKS = new Uint16Array(2 ** 16);
/**
 * Each rank counts in a hexadecimal digit of its own, and a pair with any other character in none. A carry would lower
 * the sum of the digits, so 32 characters add up to `FAIR` only if they are four of each rank.
 */
const PAIR_MARKS = new Int32Array(2 ** 16);
const FAIR = 0x44444444;

const SPELLINGS = [...WAR_CARDS].flatMap((letter, rank) =>
  [letter, letter.toLowerCase()].map((spelling) => ({ byte: spelling.charCodeAt(0), rank })),
);
for (const first of SPELLINGS) {
  for (const second of SPELLINGS) {
    PAIR_RANKS[first.byte + 256 * second.byte] = first.rank + 256 * second.rank;
    PAIR_MARKS[first.byte + 256 * second.byte] = 16 ** first.rank + 16 ** second.rank;
  }
}

const OUTPUTS = new Map(Object.entries(WAR_ANSWERS).map(([outcome, answer]) => [outcome, `${answer}\n`]));

/**
 * The fast way through `war`: fair deals with one hand on each line go straight into the kernel. It stops before
 * anything else, which is left to the problem's own reader, and so it never has an error or a warning to give.
 */
export class CleanWar {
  private readonly kernel: Kernel;
  private readonly deals: DataView;
  /** Where each deal of the batch starts. */
  private readonly lines: Float64Array;
  /** Bytes are read several times faster than a string. All that is taken is ASCII, so their places agree. */
  private readonly bytes = new Uint8Array(2 ** 17);
  private readonly pairs = new DataView(this.bytes.buffer);
  private readonly encoder = new TextEncoder();

  constructor({ ruleSet, deck, maxTurns }: Contest) {
    this.kernel = new Kernel(ruleSet, parseDeck(deck), Math.min(maxTurns, KERNEL_BUDGET));
    const { buffer, byteOffset, byteLength } = this.kernel.deals;
    this.deals = new DataView(buffer, byteOffset, byteLength);
    this.lines = new Float64Array(this.kernel.capacity);
  }

  /** Reads and plays a batch of the cases that have arrived, and gives their number. */
  playBatch(input: Scanner): number {
    const text = input.unread;
    if (!STARTS_WITH_HAND.test(text)) return 0;
    const count = this.readDeals(input, this.encoder.encodeInto(text, this.bytes).written);
    if (count > 0) this.kernel.play(count);
    return count;
  }

  /** Whether the text so far stops short of a whole case, so that the problem's own reader would wait for more too. */
  needsMore(input: Scanner): boolean {
    return !input.isClosed && PART_OF_CASE.test(input.unread);
  }

  /** Undefined where the engine must play the game. */
  outputAt(index: number): string | undefined {
    return OUTPUTS.get(this.kernel.outcomeOf(index));
  }

  /** Undefined where the engine must play the game: the kernel does not find a cycle's entry. */
  findingAt(index: number): Finding | undefined {
    const outcome = this.kernel.outcomeOf(index);
    if (outcome === "endless" || outcome === "undecided") return undefined;
    return { outcome, tricks: this.kernel.tricksOf(index), turns: this.kernel.turnsOf(index) };
  }

  caseAt(index: number): Case {
    return { deal: this.kernel.dealAt(index), place: { line: this.lines[index] as number, column: 1 } };
  }

  private readDeals(input: Scanner, length: number): number {
    const { bytes, pairs, deals } = this;
    const { stride, capacity } = this.kernel;
    const firstLine = input.place.line;
    let [count, taken, takenLines] = [0, 0, 0];
    let [hands, marks, at, lines] = [0, 0, 0, 0];
    while (count < capacity && at + WAR_HAND < length) {
      const slot = count * stride + hands * WAR_HAND;
      for (let card = 0; card < WAR_HAND; card += 4) {
        const twoPairs = pairs.getInt32(at + card, true);
        const first = twoPairs & 0xffff;
        const second = twoPairs >>> 16;
        deals.setInt32(slot + card, (PAIR_RANKS[first] as number) | ((PAIR_RANKS[second] as number) << 16), true);
        marks = (marks + (PAIR_MARKS[first] as number) + (PAIR_MARKS[second] as number)) | 0;
      }
      let nextLine = -1;
      for (at += WAR_HAND; at < length; at++) {
        const byte = bytes[at];
        if (byte === LINE_FEED) {
          lines++;
          nextLine = at + 1;
        } else if (byte === RETURN ? bytes[at + 1] !== LINE_FEED : byte !== SPACE && byte !== TAB) break;
      }
      if (nextLine < 0) break;
      if (++hands < 2) continue;
      if (marks !== FAIR) break;
      this.lines[count++] = firstLine + takenLines;
      taken = nextLine;
      takenLines = lines;
      hands = marks = 0;
    }
    if (count > 0) input.takeLines(taken, takenLines);
    return count;
  }
}
