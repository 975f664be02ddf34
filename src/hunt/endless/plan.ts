import { Batches } from "../batches.js";
import type { Field, Plan, Tactic } from "../field.js";
import { grow } from "./grow.js";
import { keepRhythms } from "./keep-rhythms.js";
import { stack } from "./stack.js";

export function endlessPlan(field: Field): Plan {
  return [
    { tactic: sample(field), share: 1 },
    { tactic: keepRhythms(field), share: 8 },
    { tactic: stack(field), share: 2 },
    { tactic: grow(field), share: field.job.game === "beggar" ? 8 : 1 },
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
