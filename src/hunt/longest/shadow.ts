import type { Field, Tactic } from "../field.js";
import { casterFor, roundsToClose } from "../rhythm/cast.js";
import { patterns } from "../rhythm/rhythms.js";
import type { Breeder } from "./breeder.js";

/** In turns for each card of the deck. A shorter opening gains no more than playing backward does. */
const SHORTEST_OPENING = 6;
const OPENING_GROWTH = 1.05;
const CASTS_FOR_TRY = 4;
/** The rhythms that come later are no better, and there are ever more of them. */
const MOST_PAUSES = 2 ** 16;

/**
 * A rhythm that the deck cannot keep for ever can often be kept for a thousand turns, until two equal cards meet.
 * The game then goes on like any other, that much ahead. This gives the breeder such openings.
 */
export function* shadowCycles(field: Field, breeder: Breeder): Tactic {
  const { deck, dice, rewinder } = field;
  let pauses = 0;
  for (const pattern of patterns(field)) {
    if (++pauses > MOST_PAUSES) return;
    yield;
    if (!pattern) continue;
    const turns = (pattern.same.length + pattern.above.length) / 2;
    const forEver = roundsToClose(pattern);
    for (
      let rounds = Math.ceil((SHORTEST_OPENING * deck.length) / turns);
      rounds < forEver;
      rounds = Math.ceil(rounds * OPENING_GROWTH)
    ) {
      const cast = casterFor(pattern, rounds, deck);
      const casts = Array.from({ length: CASTS_FOR_TRY }, () => cast?.(dice) ?? []).flat();
      if (casts.length === 0) break;
      for (const hands of casts) {
        const deal = rewinder.nearest(hands);
        if (deal) breeder.adopt(deal);
      }
      yield;
    }
  }
}
