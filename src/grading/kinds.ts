import { type Deal, parseDeal } from "../cards/deal.js";
import type { Verdict } from "../engine/result.js";
import { turnsToShow } from "../engine/trace.js";
import type { Contest } from "../problems/contest.js";
import type { Question } from "../problems/problem.js";
import type { Dealer } from "./dealer.js";
import type { Highlights } from "./highlights.js";
import { dealLeadingTo, dealsAlong, mirror } from "./relatives.js";

/** A sort of test case. */
export interface Kind {
  readonly meaning: string;
  suits(dealer: Dealer): boolean;
  /** One attempt, which may well fail. `made` counts the cases of this kind so far. */
  attempt(dealer: Dealer, made: number): Question | undefined;
}

/** Two cycles of 16 cards, one after the other, from the `war` statement's sample. */
const STACKED_CYCLES = parseDeal("87TT8799QJAAQJKK/T8T79897AQAJKQKJ");
/** Stands for any endless game: no problem prints a cycle. */
export const ENDLESS: Verdict = {
  outcome: "endless",
  cycle: { entry: { tricks: 0, turns: 0 }, period: { tricks: 1, turns: 1 } },
};
const DEALS_FOR_A_LONG_GAME = 100;

const isWar = ({ contest }: Dealer): boolean => contest.ruleSet.game === "war";
const isKitty = ({ contest }: Dealer): boolean => contest.ruleSet.game === "kitty";
const asksForTurn = ({ contest }: Dealer): boolean => contest.problem.asksForTurn === true;
const hasTies = (dealer: Dealer): boolean => isWar(dealer) && new Set(dealer.deck).size < dealer.deck.length;

export function endlessAnswer({ problem }: Contest): string | undefined {
  return problem.formatAnswer(ENDLESS, 1)?.[0];
}

const answersEndless = ({ contest }: Dealer): boolean => endlessAnswer(contest) !== undefined;

/** Tries a random deal for a game with some feature. */
function where(has: (game: Highlights, dealer: Dealer) => boolean): Kind["attempt"] {
  return (dealer) => {
    const deal = dealer.any();
    return has(dealer.watch(deal), dealer) ? { deal } : undefined;
  };
}

/** Tries a random deal for a game with a turn worth asking for. A problem that asks for none gets the deal alone. */
function atTurn(turnIn: (game: Highlights, dealer: Dealer) => number | undefined): Kind["attempt"] {
  return (dealer) => {
    const deal = dealer.any();
    const turn = turnIn(dealer.watch(deal), dealer);
    if (!turn || turn > dealer.contest.maxTurns) return undefined;
    return asksForTurn(dealer) ? { deal, turn: BigInt(turn) } : { deal };
  };
}

function playedBack({ contest: { ruleSet }, random }: Dealer, deal: Deal): Deal {
  return ruleSet.game === "war" ? dealLeadingTo(ruleSet.rules, deal, random) : deal;
}

/** Some later stage of a game, from either side of the table. */
function variation({ contest, random }: Dealer, deal: Deal, lastTurn: number): Deal {
  const stage = random.pick(dealsAlong(contest.ruleSet, deal, lastTurn)) ?? deal;
  return random.coin() ? stage : mirror(stage);
}

/** Shuffling never finds an endless deal of the contest's War, so known ones are varied. */
function endlessWar(dealer: Dealer, onCycle: boolean): Question | undefined {
  const known = dealer.known.filter(({ verdict }) => verdict.outcome === "endless").map(({ deal }) => deal);
  const start = dealer.random.coin() ? dealer.any() : dealer.random.pick([STACKED_CYCLES, ...known]);
  if (!start || (start === STACKED_CYCLES && dealer.contest.name !== "war")) return undefined;
  const first = dealer.verdictOn(start);
  if (first.outcome !== "endless") return undefined;
  const stage = variation(dealer, start, turnsToShow(first));
  const deal = onCycle ? stage : playedBack(dealer, stage);
  const verdict = dealer.verdictOn(deal);
  return verdict.outcome === "endless" && (verdict.cycle.entry.turns === 0) === onCycle ? { deal } : undefined;
}

/** First the records themselves, and then their earlier halves. Without a record, the longest of many deals. */
function longGame(dealer: Dealer, made: number): Question | undefined {
  const known = dealer.known.filter(({ verdict }) => verdict.outcome !== "endless");
  const record = known[made % known.length];
  if (made < known.length) return record;
  if (record) return { deal: variation(dealer, record.deal, turnsToShow(record.verdict) / 2) };
  return Array.from({ length: DEALS_FOR_A_LONG_GAME }, () => dealer.whole())
    .map((deal) => ({ deal, turns: lengthOf(dealer.verdictOn(deal)) }))
    .reduce((best, game) => (game.turns > best.turns ? game : best));
}

/** Zero for a game that does not end. */
function lengthOf(verdict: Verdict): number {
  return "turns" in verdict ? verdict.turns : 0;
}

function hasRepeatedTies({ longestTrick }: Highlights, { contest: { ruleSet } }: Dealer): boolean {
  const hidden = ruleSet.game === "war" ? ruleSet.rules.faceDown : 0;
  return longestTrick > (hidden === 0 ? 3 : 2 * (hidden + 1));
}

/** Where only the winner is printed, a rescue shows only if the player who was rescued goes on to win. */
function turnOfRescue({ rescues, verdict }: Highlights, dealer: Dealer): number | undefined {
  const telling = rescues.filter(({ player }) => !isWar(dealer) || player === verdict.outcome);
  return dealer.random.pick(telling)?.turn;
}

/** The rare kinds come first. */
export const KINDS: Readonly<Record<string, Kind>> = {
  draw: {
    meaning: "both hands run out in the same tie",
    suits: hasTies,
    attempt(dealer) {
      const deal = playedBack(dealer, dealer.twins());
      return dealer.verdictOn(deal).outcome === "draw" ? { deal } : undefined;
    },
  },
  "ends-in-tie": {
    meaning: "one hand runs out during a tie",
    suits: hasTies,
    attempt: where((game, { contest: { ruleSet } }) => {
      const isAlwaysDrawn = ruleSet.game === "war" && ruleSet.rules.short === "draw";
      return game.endsInTrick && (isAlwaysDrawn || game.verdict.outcome !== "draw");
    }),
  },
  "repeated-ties": { meaning: "several ties in one trick", suits: hasTies, attempt: where(hasRepeatedTies) },
  "last-card": {
    meaning: "a last card wins or captures, and keeps its player in",
    suits: (dealer) => isWar(dealer) || isKitty(dealer),
    attempt: atTurn(turnOfRescue),
  },
  "empty-table": {
    meaning: "the table is empty after the last turn asked for",
    suits: asksForTurn,
    attempt: atTurn(({ clearings }, { random }) => random.pick(clearings)),
  },
  "last-turn": {
    meaning: "the game ends on the very last turn asked for",
    suits: asksForTurn,
    attempt: atTurn(({ verdict }) => lengthOf(verdict)),
  },
  "one-turn-short": {
    meaning: "the game would end on the turn after the last one asked for",
    suits: asksForTurn,
    attempt: atTurn(({ verdict }) => Math.max(0, lengthOf(verdict) - 1)),
  },
  "empty-hand": {
    meaning: "a trick leaves a hand empty",
    suits: ({ contest }) => contest.ruleSet.game === "beggar",
    attempt: where((game) => game.emptiesHand),
  },
  "on-cycle": {
    meaning: "an endless game that comes back to its deal",
    suits: (dealer) => isWar(dealer) && answersEndless(dealer),
    attempt: (dealer) => endlessWar(dealer, true),
  },
  "into-cycle": {
    meaning: "an endless game that never comes back to its deal",
    suits: (dealer) => isWar(dealer) && answersEndless(dealer),
    attempt: (dealer) => endlessWar(dealer, false),
  },
  endless: {
    meaning: "a game that never ends",
    suits: (dealer) => isKitty(dealer) && (asksForTurn(dealer) || answersEndless(dealer)),
    attempt(dealer) {
      const deal = dealer.small();
      const verdict = dealer.verdictOn(deal);
      if (verdict.outcome !== "endless") return undefined;
      const turn = Math.min(turnsToShow(verdict) + dealer.random.between(0, 1000), dealer.contest.maxTurns);
      return asksForTurn(dealer) ? { deal, turn: BigInt(turn) } : { deal };
    },
  },
  longest: {
    meaning: "the longest known games, or else the longest of many random ones",
    suits: (dealer) => !asksForTurn(dealer),
    attempt: longGame,
  },
  random: {
    meaning: "a shuffled deal",
    suits: () => true,
    attempt(dealer) {
      const deal = dealer.any();
      const verdict = dealer.verdictOn(deal);
      if (!asksForTurn(dealer)) return { deal };
      const turns = Math.min(Math.ceil(1.25 * turnsToShow(verdict)), dealer.contest.maxTurns);
      return { deal, turn: BigInt(dealer.random.between(1, Math.max(1, turns))) };
    },
  },
};
