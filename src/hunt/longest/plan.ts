import type { Field, Plan } from "../field.js";
import { Breeder } from "./breeder.js";
import { lengthen } from "./lengthen.js";
import { sample } from "./sample.js";
import { shadowCycles } from "./shadow.js";

export function longestPlan(field: Field): Plan {
  // Breeding and rhythms gave the other games no more long deals in a second than plain shuffling does.
  if (field.job.game !== "war") {
    return [
      [3, sample(field)],
      [1, lengthen(field)],
    ];
  }
  const breeder = new Breeder(field);
  return [
    [6, sample(field, breeder)],
    [3, lengthen(field)],
    [1, shadowCycles(field, breeder)],
  ];
}
