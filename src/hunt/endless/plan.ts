import { Batches } from "../batches.js";
import type { Field, Plan, Tactic } from "../field.js";
import { grow } from "./grow.js";
import { keepRhythms } from "./keep-rhythms.js";
import { stack } from "./stack.js";

export function endlessPlan(field: Field): Plan {
  return [
    [1, sample(field)],
    [6, keepRhythms(field)],
    [2, stack(field)],
    [field.job.game === "beggar" ? 8 : 1, grow(field)],
  ];
}

function* sample(field: Field): Tactic {
  const batches = new Batches(field);
  for (;;) {
    batches.shuffle();
    for (let index = batches.play() - 1; index >= 0; index--) {
      if (batches.kernel.outcomeOf(index) !== "endless") continue;
      field.finds.add(batches.kernel.dealAt(index));
      yield;
    }
    yield;
  }
}
