import type { Field, Plan } from "../field.js";
import { evenDealer, SHUFFLER } from "./dealers.js";
import { lengthen } from "./lengthen.js";
import { sample } from "./sample.js";
import { Shadow } from "./shadow.js";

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
  const shadow = new Shadow(field, field.job.rules);
  const isLarge = field.deck.length >= LEAST_CARDS_FOR_RHYTHMS;
  return [...plan, { tactic: shadow.scout(), share: isLarge ? 50 : 1 }, { tactic: shadow.follow(), share: 400 }];
}
