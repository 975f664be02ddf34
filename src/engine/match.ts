import { type Card, compareCards } from "../cards/card.js";
import type { Deal } from "../cards/deal.js";
import { Queue } from "../cards/queue.js";
import type { Board, Ending, Player, TurnResult } from "../games/game.js";
import { gameOf, type RuleSet } from "../games/games.js";
import type { Length, Position } from "./result.js";

/** A deal, or the position after any trick. */
export interface Start extends Deal {
  readonly table?: readonly Card[];
  readonly next?: Player;
}

/** One game in progress. */
export class Match {
  readonly ruleSet: RuleSet;
  readonly board: Board;
  turns = 0;
  /** Includes an unfinished one. */
  tricks = 0;
  /** Who collected cards in the last turn. */
  collector: Player | undefined;
  ending: Ending | undefined;
  private readonly playTurn: () => TurnResult;

  constructor(ruleSet: RuleSet, { a, b, table = [], next = "A" }: Start) {
    const cards = a.length + b.length + table.length;
    this.ruleSet = ruleSet;
    this.board = { hands: { A: new Queue(a, cards), B: new Queue(b, cards) }, table: [...table], next };
    this.playTurn = gameOf(ruleSet.game).referee(this.board, ruleSet.rules);
  }

  get betweenTricks(): boolean {
    return this.collector !== undefined || this.turns === 0;
  }

  get length(): Length {
    return { tricks: this.tricks, turns: this.turns };
  }

  turn(): void {
    if (this.betweenTricks) this.tricks++;
    const { collector, ending } = this.playTurn();
    this.turns++;
    this.collector = collector;
    this.ending = ending;
  }

  /** Plays to the end of the trick, or of the game. */
  trick(): void {
    do this.turn();
    while (this.collector === undefined && this.ending === undefined);
  }

  /** A new match that starts where this one stands, which must be between tricks. */
  fork(): Match {
    return new Match(this.ruleSet, this.position());
  }

  hasPositionOf({ board: other }: Match): boolean {
    const { hands, table, next } = this.board;
    return (
      next === other.next &&
      hands.A.equals(other.hands.A) &&
      hands.B.equals(other.hands.B) &&
      compareCards(table, other.table) === 0
    );
  }

  position(): Position {
    const { hands, table, next } = this.board;
    const position = { turn: String(this.turns), a: hands.A.toArray(), b: hands.B.toArray(), table: [...table] };
    return gameOf(this.ruleSet.game).simultaneous ? position : { ...position, next };
  }
}
