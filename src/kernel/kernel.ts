import type { Card } from "../cards/card.js";
import { type Deal, dealFairly } from "../cards/deal.js";
import { type Deck, ranksOf } from "../cards/deck.js";
import { OUTCOMES, type Outcome } from "../engine/result.js";
import { demandOf } from "../games/beggar.js";
import type { AnyRules, RuleSet } from "../games/games.js";
import { optionsOf } from "../games/rules.js";
import { instantiate, type Wasm } from "./wasm.js";

/** Plays batches of fair deals of one deck, with the same results as the engine. */
export class Kernel {
  /** The most deals in a batch. */
  readonly capacity: number;
  /** Deal i starts at `i * stride` in `deals`. */
  readonly stride: number;
  /** A's cards and then B's, each as its index in `ranks`. In War they may be any ranks, in any number. */
  readonly deals: Uint8Array;
  readonly ranks: readonly Card[];
  readonly wasm: Wasm;
  readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor({ game, rules }: RuleSet, deck: Deck, maxTurns: number) {
    const wasm = instantiate(game);
    this.wasm = wasm;
    this.bytes = new Uint8Array(wasm.memory.buffer);
    this.view = new DataView(wasm.memory.buffer);
    this.capacity = wasm.CAPACITY;
    this.stride = deck.length;
    this.deals = this.bytes.subarray(wasm.DEALS, wasm.DEALS + this.capacity * this.stride);
    this.ranks = ranksOf(deck);

    this.bytes.set(
      deck.map((card) => this.ranks.indexOf(card)),
      wasm.DECK,
    );
    if (wasm.DEMANDS !== undefined) this.bytes.set(this.ranks.map(demandOf), wasm.DEMANDS);
    wasm.useDeck(deck.length);
    wasm.useBudget(maxTurns);
    wasm.planShuffle();
    const values = rules as AnyRules;
    wasm.configure(
      ...optionsOf(game).map(
        ([name, option]) => option.values?.indexOf(values[name] ?? option.default) ?? Number(values[name]),
      ),
    );
  }

  /** Fills the batch with a seed's deals, from number `from` on. */
  shuffle(seed: number, from: number, count: number): void {
    this.wasm.shuffle(seed, from, count);
  }

  play(count: number): void {
    this.wasm.play(count);
  }

  outcomeOf(index: number): Outcome {
    return OUTCOMES[this.field(index, this.wasm.RESULT_OUTCOME)] as Outcome;
  }

  /** Of an endless game, its period. Of an undecided one, nothing useful. */
  turnsOf(index: number): number {
    return this.wideField(index, this.wasm.RESULT_TURNS);
  }

  tricksOf(index: number): number {
    return this.wideField(index, this.wasm.RESULT_TRICKS);
  }

  /** How many deals this one stands for in a tally. */
  weightOf(index: number): number {
    return this.field(index, this.wasm.RESULT_WEIGHT);
  }

  dealAt(index: number): Deal {
    return this.readDeal(this.wasm.DEALS + index * this.stride);
  }

  readDeal(address: number): Deal {
    return dealFairly(
      Array.from(this.bytes.subarray(address, address + this.stride), (rank) => this.ranks[rank] as Card),
    );
  }

  private field(index: number, offset: number): number {
    return this.view.getUint32(this.wasm.RESULTS + index * this.wasm.RESULT_SIZE + offset, true);
  }

  private wideField(index: number, offset: number): number {
    return this.field(index, offset) + this.field(index, offset + Uint32Array.BYTES_PER_ELEMENT) * 2 ** 32;
  }
}
