import { ACE, type Card } from "../cards/card.js";
import type { Deal } from "../cards/deal.js";
import type { Match } from "../engine/match.js";
import { opponent, type Player } from "../games/game.js";
import type { AnyRules, GameName } from "../games/games.js";
import type { RuleChanges } from "../games/rules.js";
import type { Contest } from "../problems/contest.js";
import type { Finding } from "../problems/problem.js";
import { mirror } from "./relatives.js";

/** One way to get a problem wrong, told as the difference that it makes. */
export interface Mistake {
  /** Follows the words "your program acts as if". */
  readonly asIf: string;
  /** A point that the statement leaves open. */
  readonly isUnsettled?: boolean;
  readonly rules?: RuleChanges;
  /** The order in which ranks beat each other, lowest first. */
  readonly compare?: (x: Card, y: Card) => number;
  readonly deal?: (deal: Deal) => Deal;
  readonly extraTurns?: bigint;
  /** Rearranges the cards of a trick, which are given in the right order. */
  readonly collect?: (cards: Card[]) => Card[];
  /** May change how the game ends, after any turn. `held` is the hands' sizes before that turn. */
  readonly afterTurn?: (match: Match, held: Readonly<Record<Player, number>>) => void;
  readonly report?: (found: Finding, turnAsked: bigint | undefined) => Finding;
  readonly lines?: (lines: string[]) => string[];
}

const OTHER_RULES: Readonly<Record<GameName, readonly Mistake[]>> = {
  war: [
    { rules: { lead: "winner" }, asIf: "the winner's card goes under first" },
    { rules: { lead: "loser" }, asIf: "the loser's card goes under first" },
    { rules: { lead: "a" }, asIf: "A's card goes under first, whoever wins" },
    { rules: { pickup: "newest" }, asIf: "the cards are picked up from the deciding pair back to the first" },
    { rules: { pickup: "oldest" }, asIf: "after a tie the pairs are picked up in the order laid" },
    { rules: { pickup: "stacks" }, asIf: "after a tie all of one player's cards are picked up before the other's" },
    { rules: { pickup: "sorted" }, asIf: "won cards are sorted, highest first" },
    { rules: { short: "lose" }, asIf: "a player who runs short of cards during a tie loses" },
    { rules: { short: "draw" }, asIf: "running short of cards during a tie is always a draw" },
    { rules: { faceDown: 0 }, asIf: "no cards are laid face down after a tie" },
    { rules: { faceDown: 1 }, asIf: "one card is laid face down after a tie" },
    { rules: { faceDown: 2 }, asIf: "two cards are laid face down after a tie" },
    { rules: { faceDown: 3 }, asIf: "three cards are laid face down after a tie" },
    { rules: { faceDown: 4 }, asIf: "four cards are laid face down after a tie" },
    { rules: { wrap: false }, asIf: "the lowest card does not beat the highest" },
    { rules: { wrap: true }, asIf: "the lowest card beats the highest" },
  ],
  kitty: [
    { rules: { afterCapture: "same" }, asIf: "the same player moves again after a capture" },
    { rules: { afterCapture: "other" }, asIf: "the other player moves after a capture" },
    { rules: { leaveMatch: false }, asIf: "the matched card is captured too" },
    { rules: { leaveMatch: true }, asIf: "the matched card stays on the table" },
    { rules: { lastCard: "stays" }, asIf: "a last card that captures keeps its player in", isUnsettled: true },
    { rules: { lastCard: "loses" }, asIf: "a last card loses even when it would capture", isUnsettled: true },
  ],
  beggar: [
    { rules: { end: "trick" }, asIf: "a hand left empty by a trick loses at once" },
    { rules: { end: "turn" }, asIf: "an empty hand loses only when it must lay a card" },
  ],
};

const upsideDown = ({ a, b }: Deal): Deal => ({ a: a.toReversed(), b: b.toReversed() });

const NAMES_SWAPPED: Mistake = {
  asIf: "the players' names are swapped",
  report(found) {
    if (found.outcome !== "A" && found.outcome !== "B") return found;
    const position = found.position && { ...found.position, a: found.position.b, b: found.position.a };
    return { ...found, outcome: opponent(found.outcome), position };
  },
};

function recount(asIf: string, count: (length: { tricks: number; turns: number }) => number): Mistake {
  return { asIf, report: (found) => ("tricks" in found ? { ...found, tricks: count(found) } : found) };
}

function warSlips({ problem: { spellCard } }: Contest): Mistake[] {
  const spell = spellCard ?? String;
  const aceAsOne = (card: Card): Card => (card === ACE ? 1 : card);
  const aceLow: Mistake = { asIf: "the ace is the lowest card", compare: (x, y) => aceAsOne(x) - aceAsOne(y) };
  return [
    {
      asIf: spellCard
        ? "cards are compared as characters, so that A < J < K < Q"
        : 'cards are compared as text, so that "10" < "9"',
      compare: (x, y) => (spell(x) < spell(y) ? -1 : 1),
    },
    ...(spellCard ? [aceLow] : []),
    { ...NAMES_SWAPPED, asIf: "B's card goes under first, whoever wins", rules: { lead: "a" }, deal: mirror },
    {
      asIf: "after the deciding pair, the tied cards are picked up in the order laid",
      collect: (cards) => [...cards.slice(0, 2), ...cards.slice(2).reverse()],
    },
    { asIf: "the top card is the last one written", deal: upsideDown },
    { asIf: "the tied cards are lost, and only the deciding pair is picked up", collect: (cards) => cards.slice(0, 2) },
    {
      asIf: "a last card loses even when it wins its trick",
      afterTurn(match, held) {
        if (match.collector && held[match.collector] === 1) match.ending = opponent(match.collector);
      },
    },
    recount("every pair of cards is a trick, tied ones included", ({ turns }) => turns),
    recount("there were one trick more", ({ tricks }) => tricks + 1),
    recount("the last trick did not count", ({ tricks }) => tricks - 1),
    NAMES_SWAPPED,
  ];
}

const CAPTURE_SLIPS: readonly Mistake[] = [
  { asIf: "captured cards are picked up oldest first", collect: (cards) => cards.toReversed() },
  {
    asIf: "the card just laid is picked up first, and then the others oldest first",
    collect: (cards) => [...cards.slice(0, 1), ...cards.slice(1).reverse()],
  },
];

function positionSlips({ problem }: Contest): Mistake[] {
  const sample = { turn: "1", a: [], b: [], table: [1, 2] };
  const isNewestFirst = problem.formatAnswer({ outcome: "playing", position: sample }, 1)?.at(-1) === "2 1";
  return [
    {
      asIf: `the table is printed ${isNewestFirst ? "oldest" : "newest"} card first`,
      report: ({ position, ...found }) => ({
        ...found,
        position: position && { ...position, table: position.table.toReversed() },
      }),
    },
    { asIf: "one more turn had been asked for", extraTurns: 1n },
    { asIf: "one turn fewer had been asked for", extraTurns: -1n },
    {
      asIf: "a game that ends on the last turn is not over yet",
      isUnsettled: true,
      report: (found, turnAsked) =>
        "turns" in found && BigInt(found.turns) === turnAsked
          ? { outcome: "playing", position: found.position }
          : found,
    },
    {
      asIf: "an empty table is a blank line, not NULL",
      isUnsettled: true,
      lines: (lines) => lines.map((line) => (line === "NULL" ? "" : line)),
    },
    {
      asIf: "an empty table has no line",
      isUnsettled: true,
      lines: (lines) => lines.filter((line) => line !== "NULL"),
    },
    {
      asIf: "the winner's name belongs on the Case line",
      isUnsettled: true,
      lines: (lines) => (lines.length === 2 ? [lines.join(" ")] : lines),
    },
    { asIf: "every case is Case 1", lines: (lines) => lines.with(0, "Case 1:") },
  ];
}

const BEGGAR_SLIPS: readonly Mistake[] = [
  { asIf: "the pile goes under newest card first", collect: (cards) => cards.toReversed() },
  { asIf: "each card is dealt under the last, not on top of it", deal: upsideDown },
  { asIf: "the first card is dealt to the dealer", deal: mirror },
  NAMES_SWAPPED,
];

/** The rules that this contest does not play by, and the known slips of its game. */
export function mistakesIn(contest: Contest): Mistake[] {
  const { game, rules } = contest.ruleSet;
  const slips = {
    war: warSlips(contest),
    kitty: [...CAPTURE_SLIPS, ...(contest.problem.asksForTurn ? positionSlips(contest) : [])],
    beggar: BEGGAR_SLIPS,
  };
  const differs = (mistake: Mistake): boolean =>
    Object.entries(mistake.rules ?? {}).some(([name, value]) => (rules as AnyRules)[name] !== value);
  return [...OTHER_RULES[game].filter(differs), ...slips[game]];
}
