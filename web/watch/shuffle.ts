import { dealFairly, formatDeal } from "../../src/cards/deal.js";
import { deckFor, type GameName } from "../../src/games/games.js";

/** A random fair deal of a deck, given as text. */
export function shuffledDeal(game: GameName, deck: string): string {
  const left = [...deckFor(game, deck)];
  const cards = [...left].flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
  return formatDeal(dealFairly(cards));
}
