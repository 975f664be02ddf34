import type { Card } from "../cards/card.js";
import type { Queue } from "../cards/queue.js";

export type Player = "A" | "B";
export type Ending = Player | "draw";

export function opponent(player: Player): Player {
  return player === "A" ? "B" : "A";
}

/** All that decides how a game goes on. */
export interface Board {
  readonly hands: Readonly<Record<Player, Queue>>;
  /** Oldest card first. */
  readonly table: Card[];
  /** Stays `A` in a game where both players lay at once. */
  next: Player;
}

export interface TurnResult {
  /** Who collected cards, which ends a trick. */
  readonly collector?: Player | undefined;
  readonly ending?: Ending | undefined;
}

export type RuleValue = string | number | boolean;

/** An option is a choice among `values`, or else a count or a switch, as the type of its default says. */
export interface RuleOption<Value extends RuleValue = RuleValue> {
  readonly default: Value;
  readonly values?: readonly Value[];
  readonly meaning: string;
}

export interface Game<Rules> {
  readonly title: string;
  readonly deck: string;
  /** Whether both players lay a card in each turn. */
  readonly simultaneous: boolean;
  readonly options: { readonly [Name in keyof Rules]: RuleOption<Rules[Name] & RuleValue> };
  /** The card as this game sees it, for a game in which different ranks are alike. */
  readonly seenAs?: (card: Card) => Card;
  /** Gives the function that plays one turn on `board`, which is at the start of a game or of a trick. */
  referee(board: Board, rules: Rules): () => TurnResult;
}
