import type { Field, Plan, Tactic } from "../field.js";
import { Breeder } from "./breeder.js";
import { evenDealer, SHUFFLER } from "./dealers.js";
import { lengthen } from "./lengthen.js";
import { sample } from "./sample.js";
import { shadowCycles } from "./shadow.js";

/** Smaller decks seldom have a rhythm that lasts longer than playing backward reaches. */
const LEAST_CARDS_FOR_RHYTHMS = 40;

export function longestPlan(field: Field): Plan {
  const plan = [
    { tactic: sample(field, evenDealer(field)), share: 92 },
    // Some games, such as the longest of a tiny deck, can be reached from no even deal.
    { tactic: sample(field, SHUFFLER), share: 4 },
    // Most of it waits for the close, when it is known which games are worth it.
    { tactic: lengthen(field), share: 4, closingShare: 10_000 },
  ];
  // No rhythm of Kitty Fishing was seen to last longer than an ordinary game.
  if (field.job.game !== "war") return plan;
  const breeder = new Breeder(field);
  const isLarge = field.deck.length >= LEAST_CARDS_FOR_RHYTHMS;
  return [
    ...plan,
    { tactic: shadowCycles(field, breeder), share: isLarge ? 20 : 1 },
    { tactic: breed(field, breeder), share: 300 },
  ];
}

function* breed(field: Field, breeder: Breeder): Tactic {
  while (!breeder.hasStock) yield "idle";
  yield* sample(field, breeder);
}
