import type { Deck } from "../cards/deck.js";
import { Kernel } from "../kernel/kernel.js";
import type { Measure } from "../records/records.js";
import type { Field } from "./field.js";

/** Under some rules every game takes milliseconds. Batches then stay small, so that the hunt stays responsive. */
const LONGEST_BATCH_MS = 20;

const WORD = Uint32Array.BYTES_PER_ELEMENT;

/** A kernel, with the number of deals to give it at a time. */
export class Batches {
  readonly kernel: Kernel;
  size = 16;
  private readonly field: Field;
  private readonly results: Uint32Array;

  constructor(field: Field, deck: Deck = field.deck) {
    this.field = field;
    this.kernel = new Kernel(field.job, deck, field.job.maxTurns);
    const { memory, RESULTS, RESULT_SIZE } = this.kernel.wasm;
    this.results = new Uint32Array(memory.buffer, RESULTS, (this.kernel.capacity * RESULT_SIZE) / WORD);
  }

  shuffle(): void {
    this.kernel.shuffle(this.field.dice.seed(), 0, this.size);
  }

  /** Plays the batch, and says how many deals it held. */
  play(): number {
    const { size, kernel } = this;
    const start = performance.now();
    kernel.play(size);
    if (performance.now() - start < LONGEST_BATCH_MS) this.size = Math.min(2 * size, kernel.capacity);
    this.field.dealsPlayed += size;
    return size;
  }

  /** The deals among the first `count` whose game or period is above `least`. Asking the kernel for each is slower. */
  longerThan(least: number, by: Measure, count: number): number[] {
    const { results } = this;
    const { RESULT_SIZE, RESULT_TURNS, RESULT_TRICKS } = this.kernel.wasm;
    const [stride, offset] = [RESULT_SIZE / WORD, (by === "turns" ? RESULT_TURNS : RESULT_TRICKS) / WORD];
    const indices: number[] = [];
    for (let index = 0; index < count; index++) {
      const at = index * stride + offset;
      if ((results[at] as number) > least || results[at + 1] !== 0) indices.push(index);
    }
    return indices;
  }
}
