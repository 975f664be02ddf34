import { cardsOf, type Deal } from "../../cards/deal.js";
import { ranksOf } from "../../cards/deck.js";
import type { Kernel } from "../../kernel/kernel.js";
import type { Batches } from "../batches.js";
import type { Field } from "../field.js";
import { type Dealer, swap } from "./dealers.js";

const STOCK_SIZE = 4096;
/** One deal in so many joins the stock. With far fewer, a handful of lucky games crowd the rest out. */
const SELECTIVITY = 32;
/** A parent is copied so many times at once, which is much quicker than copying each child. */
const LITTER = 16;
const LARGEST_STEP = 0.25;

/**
 * Makes deals by swapping two cards of a deal that played long. A rhythm leaves many cards free, so such a child often
 * keeps its parent's opening and then plays a game of its own. The longest openings take over the stock.
 */
export class Breeder implements Dealer {
  /** Deals longer than this join the stock. */
  cutoff = 1;
  private readonly field: Field;
  private readonly size: number;
  /** Deals as the kernel writes them. The newest replaces the oldest. */
  private readonly stock: Uint8Array;
  private readonly lengths = new Float64Array(STOCK_SIZE);
  private admitted = 0;
  private admittedBefore = 0;
  /** For each litter in the batch, the length of its parent's game. */
  private parentLengths: number[] = [];

  constructor(field: Field) {
    this.field = field;
    this.size = field.deck.length;
    this.stock = new Uint8Array(STOCK_SIZE * this.size);
  }

  get hasStock(): boolean {
    return this.admitted > 0;
  }

  /** Puts a deal into the stock, however long it is. */
  adopt(deal: Deal): void {
    const ranks = ranksOf(this.field.deck);
    this.admit(
      Uint8Array.from(cardsOf(deal), (card) => ranks.indexOf(card)),
      0,
    );
  }

  /** Takes note of a played deal. A clone is one whose swap made no difference. */
  consider({ deals }: Kernel, index: number, length: number): "clone" | "new" {
    if (length === this.parentLengths[Math.floor(index / LITTER)]) return "clone";
    if (length > this.cutoff) this.admit(deals.subarray(index * this.size, (index + 1) * this.size), length);
    return "new";
  }

  /** A batch is a whole number of litters. */
  deal({ kernel: { deals }, size: count }: Batches): void {
    this.steerCutoff();
    this.parentLengths = [];
    const { size, stock } = this;
    const { dice } = this.field;
    for (let start = 0; start < count * size; start += LITTER * size) {
      const parent = dice.below(Math.min(this.admitted, STOCK_SIZE));
      this.parentLengths.push(this.lengths[parent] as number);
      deals.set(stock.subarray(parent * size, (parent + 1) * size), start);
      for (let done = size; done < LITTER * size; done *= 2) deals.copyWithin(start + done, start, start + done);
      for (let child = start; child < start + LITTER * size; child += size) this.swapTwo(deals, child);
    }
  }

  /** By how many of the last batch got in: in large steps while nearly all do, as at the start. */
  private steerCutoff(): void {
    const share = (this.admitted - this.admittedBefore) / (this.parentLengths.length * LITTER);
    this.admittedBefore = this.admitted;
    if (this.parentLengths.length > 0) this.cutoff *= 1 + Math.min(share - 1 / SELECTIVITY, LARGEST_STEP);
  }

  private swapTwo(deals: Uint8Array, start: number): void {
    // A deck of one rank has no two cards that differ.
    for (let tries = 0; tries < 3; tries++) {
      const word = this.field.dice.word();
      const x = start + (((word & 0xffff) * this.size) >>> 16);
      const y = start + (((word >>> 16) * this.size) >>> 16);
      if (deals[x] === deals[y]) continue;
      swap(deals, x, y);
      return;
    }
  }

  private admit(cards: Uint8Array, length: number): void {
    const slot = this.admitted++ % STOCK_SIZE;
    this.stock.set(cards, slot * this.size);
    this.lengths[slot] = length;
  }
}
