import { Batches } from "../batches.js";
import type { Field, Tactic } from "../field.js";
import type { Breeder } from "./breeder.js";

/** With a breeder, one batch in so many is still shuffled afresh, so that its stock never runs dry of new blood. */
const BATCHES_FOR_SHUFFLE = 16;

/** Plays deals on the kernel, and passes the long ones on. */
export function* sample(field: Field, breeder?: Breeder): Tactic {
  const { finds, job } = field;
  const batches = new Batches(field);
  const { kernel } = batches;
  const byTurns = job.by === "turns";

  /** A replay costs as much as hundreds of deals, so a batch offers only its best and its first above the cutoff. */
  function sift(count: number): void {
    const least = breeder ? Math.min(breeder.cutoff, finds.cutoff) : finds.cutoff;
    let [first, best, bestLength] = [-1, -1, finds.cutoff];
    for (let index = 0; index < count; index++) {
      const length = byTurns ? kernel.turnsOf(index) : kernel.tricksOf(index);
      if (length <= least) continue;
      const outcome = kernel.outcomeOf(index);
      if (outcome === "endless" || outcome === "undecided") continue;
      if (breeder?.consider(kernel, index, length) === "clone" || length <= bestLength) continue;
      if (first < 0) first = index;
      [best, bestLength] = [index, length];
    }
    if (best >= 0) for (const index of new Set([best, first])) finds.add(kernel.dealAt(index));
  }

  for (let batch = 0; ; batch++) {
    if (!breeder?.fill(kernel, batch % BATCHES_FOR_SHUFFLE === 0 ? 0 : batches.size)) batches.shuffle();
    sift(batches.play());
    yield;
  }
}
