import type { Card } from "../cards/card.js";
import { type Board, type Ending, type Game, opponent, type Player, type TurnResult } from "./game.js";

export type WarRules = {
  readonly faceDown: number;
  readonly lead: "winner" | "loser" | "a";
  readonly pickup: "newest" | "oldest" | "stacks" | "sorted";
  readonly short: "lose" | "draw";
  readonly wrap: boolean;
};

export const war: Game<WarRules> = {
  title: "War",
  deck: "8x4",
  simultaneous: true,
  options: {
    faceDown: { default: 0, meaning: "hidden cards from each player after a tie" },
    lead: { default: "winner", values: ["winner", "loser", "a"], meaning: "whose card goes under first" },
    pickup: {
      default: "newest",
      values: ["newest", "oldest", "stacks", "sorted"],
      meaning: "the order in which won cards go under",
    },
    short: { default: "lose", values: ["lose", "draw"], meaning: "what running out of cards during a tie means" },
    wrap: { default: false, meaning: "the lowest rank in the deal beats the highest" },
  },

  referee(board: Board, rules: WarRules): () => TurnResult {
    const { hands, table } = board;
    const beats = rules.wrap ? wrappingOrder([...hands.A.toArray(), ...hands.B.toArray()]) : isHigher;
    let hiddenDue = 0;

    return (): TurnResult => {
      const a = hands.A.draw();
      const b = hands.B.draw();
      table.push(a, b);
      if (hiddenDue > 0 || a === b) {
        hiddenDue = hiddenDue > 0 ? hiddenDue - 1 : rules.faceDown;
        return { collector: undefined, ending: endingDuringTie(board, rules) };
      }
      const winner = beats(a, b) ? "A" : "B";
      for (const card of pickUp(table.splice(0), winner, rules)) hands[winner].putUnder(card);
      return { collector: winner, ending: hands[opponent(winner)].size === 0 ? winner : undefined };
    };
  },
};

function isHigher(x: Card, y: Card): boolean {
  return x > y;
}

function wrappingOrder(cards: readonly Card[]): (x: Card, y: Card) => boolean {
  const lowest = cards.reduce((x, y) => Math.min(x, y));
  const highest = cards.reduce((x, y) => Math.max(x, y));
  return (x, y) => (Math.min(x, y) === lowest && Math.max(x, y) === highest ? x < y : x > y);
}

function endingDuringTie({ hands }: Board, rules: WarRules): Ending | undefined {
  if (hands.A.size > 0 && hands.B.size > 0) return undefined;
  if (rules.short === "draw" || hands.A.size === hands.B.size) return "draw";
  return hands.A.size > 0 ? "A" : "B";
}

/** The order in which the table, laid in pairs with A's card first, goes under the winner's hand. */
export function pickUp(table: readonly Card[], winner: Player, rules: WarRules): Card[] {
  if (rules.pickup === "sorted") return table.toSorted((x, y) => y - x);
  const leader = rules.lead === "a" ? "A" : rules.lead === "winner" ? winner : opponent(winner);
  const leadSide = leader === "A" ? 0 : 1;
  const pairs = table.length / 2;
  const order = new Array<Card>(table.length);
  for (let pair = 0; pair < pairs; pair++) {
    const leadCard = table[2 * pair + leadSide] as Card;
    const otherCard = table[2 * pair + 1 - leadSide] as Card;
    if (rules.pickup === "stacks") {
      order[pair] = leadCard;
      order[pairs + pair] = otherCard;
    } else {
      const place = 2 * (rules.pickup === "oldest" ? pair : pairs - 1 - pair);
      order[place] = leadCard;
      order[place + 1] = otherCard;
    }
  }
  return order;
}
