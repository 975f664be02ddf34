import { type Card, PLAIN } from "../cards/card.js";
import { cardsOf, type Deal, isFair, toDeal } from "../cards/deal.js";
import { type Deck, deckOf, formatDeck, parseDeck } from "../cards/deck.js";
import { ForegoneError } from "../errors.js";
import { beggar } from "./beggar.js";
import type { Game, RuleValue } from "./game.js";
import { kitty } from "./kitty.js";
import { war } from "./war.js";

export const GAMES: Readonly<{ war: typeof war; kitty: typeof kitty; beggar: typeof beggar }> = { war, kitty, beggar };

export type GameName = keyof typeof GAMES;
export type RulesOf<Name extends GameName> = (typeof GAMES)[Name] extends Game<infer Rules> ? Rules : never;

/** A game with a value for each of its options: plain data, from which any deal can be replayed. */
export type RuleSet = { [Name in GameName]: { readonly game: Name; readonly rules: RulesOf<Name> } }[GameName];

export type AnyRules = Readonly<Record<string, RuleValue>>;

/** A game seen without the types of its own rules, for code that treats all games alike. */
export function gameOf(name: GameName): Game<AnyRules> {
  return GAMES[name] as unknown as Game<AnyRules>;
}

function cardsFor(name: GameName, cards: readonly Card[]): readonly Card[] {
  const { seenAs, title } = gameOf(name);
  if (seenAs) return cards.map(seenAs);
  if (cards.includes(PLAIN)) throw new ForegoneError("input", `"-" is not a card in ${title}: every card needs a rank`);
  return cards;
}

/** A valid deal, with its cards as the game sees them. */
export function dealFor(name: GameName, deal: Deal | string): Deal {
  const { a, b } = toDeal(deal);
  return { a: cardsFor(name, a), b: cardsFor(name, b) };
}

/** A valid deck, with its cards as the game sees them. */
export function deckFor(name: GameName, text: string): Deck {
  return deckOf(cardsFor(name, parseDeck(text)));
}

/** The one name of the deck that these cards make up. `deckFor` reads it back. */
export function deckName(name: GameName, cards: readonly Card[]): string {
  return formatDeck(deckOf(cards), gameOf(name).seenAs);
}

/** `deck` is as `deckName` writes it. */
export function isFairDealOf({ game, deck }: { readonly game: GameName; readonly deck: string }, deal: Deal): boolean {
  return isFair(deal) && deckName(game, cardsOf(deal)) === deck;
}
