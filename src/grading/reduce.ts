import { type Deal, formatDeal } from "../cards/deal.js";
import type { Question } from "../problems/problem.js";
import type { CaseMaker } from "./case-maker.js";
import { MOST_TURNS } from "./dealer.js";
import { dealsAlong } from "./relatives.js";
import { compareSizes, type TestCase, testCaseOf, turnsOf } from "./test-case.js";
import type { FailedCases, Trial } from "./trial.js";

const FRESH_DEALS = 600;
const FRESH_OF_KIND = 20;
/** Of each sort of relative. A game of many cards or turns has far more than could be played. */
const MOST_RELATIVES = 80;
const TRIED_IN_BATCHES = 200;
const TRIED_ONE_BY_ONE = 24;

/** At most `count` items, in order: all of the first few, and then ever fewer, up to the very last. */
function thinned<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  const spare = items.length - count;
  return Array.from(
    { length: count },
    (_, step) => items[step + Math.round(spare * (step / (count - 1)) ** 2)] as Item,
  );
}

function upTo(count: number): number[] {
  return thinned(
    Array.from({ length: count }, (_, index) => index),
    MOST_RELATIVES,
  );
}

/** The deal with some cards taken out: the bottom of both hands, a card of each, or one card. */
function withFewerCards({ a, b }: Deal): Deal[] {
  return [
    ...upTo(Math.min(a.length, b.length)).flatMap((place) => [
      { a: a.slice(0, place), b: b.slice(0, place) },
      { a: a.toSpliced(place, 1), b: b.toSpliced(place, 1) },
    ]),
    ...upTo(a.length).map((place) => ({ a: a.toSpliced(place, 1), b })),
    ...upTo(b.length).map((place) => ({ a, b: b.toSpliced(place, 1) })),
  ];
}

/** Questions that are likely to show the same fault as this one. */
function relativesOf(testCase: TestCase, { dealer }: CaseMaker): Question[] {
  const { problem, ruleSet } = dealer.contest;
  const { deal, turn } = testCase;
  const turns = Math.min(turnsOf(testCase), MOST_TURNS);
  const smaller = problem.smallerHands ? withFewerCards(deal) : [];
  if (turn !== undefined) {
    const earlier = upTo(turns).map((played) => ({ deal, turn: BigInt(played + 1) }));
    return [...earlier, ...smaller.map((fewer) => ({ deal: fewer, turn }))];
  }
  const stages = dealsAlong(ruleSet, deal, turns, problem.smallerHands === "any").reverse();
  return [...thinned(stages, MOST_RELATIVES), ...smaller].map((relative) => ({ deal: relative }));
}

function freshCases(maker: CaseMaker, kind: string | undefined): TestCase[] {
  const { dealer } = maker;
  const some = (name: string): TestCase[] =>
    Array.from({ length: name === "longest" ? 0 : FRESH_OF_KIND }).flatMap(() => maker.tryKind(name) ?? []);
  const small = Array.from({ length: FRESH_DEALS }).flatMap(() => {
    const turn = dealer.contest.problem.asksForTurn ? BigInt(dealer.random.between(1, 12)) : undefined;
    return testCaseOf(dealer.contest, { deal: dealer.small(), turn }) ?? [];
  });
  return [...small, ...(kind === undefined ? maker.round() : some(kind))];
}

/** Looks for a valid case with a shorter game on which the solution fails in the same way, until `isLate`. */
export async function reduce(
  trial: Trial,
  maker: CaseMaker,
  failure: FailedCases,
  isLate: () => boolean,
): Promise<FailedCases> {
  const { dealer } = maker;
  const { verdict } = failure;
  const inBatches = dealer.contest.problem.manyCases && verdict !== "TLE";
  const keyOf = ({ deal, turn }: Question): string => `${formatDeal(deal)} ${turn}`;
  const tried = new Set<string>();
  const fresh = freshCases(maker, failure.cases[0]?.kind);

  function* marked(cases: readonly TestCase[]): Generator<TestCase, void, void> {
    for (const testCase of cases) {
      tried.add(keyOf(testCase));
      yield testCase;
    }
  }

  let best = failure;
  for (let current = best.cases[0] as TestCase; !isLate(); current = best.cases[0] as TestCase) {
    const relatives = relativesOf(current, maker).flatMap(({ deal, turn }) => {
      const valid = isLate() ? undefined : dealer.fit(deal);
      return (valid && testCaseOf(dealer.contest, { deal: valid, turn })) ?? [];
    });
    const shortlist = (cases: readonly TestCase[]): TestCase[] => {
      const smaller = cases.filter((other) => compareSizes(other, current) < 0 && !tried.has(keyOf(other)));
      const distinct = [...new Map(smaller.map((other) => [keyOf(other), other])).values()];
      return thinned(distinct.sort(compareSizes), (inBatches ? TRIED_IN_BATCHES : TRIED_ONE_BY_ONE) / 2);
    };
    const candidates = [...shortlist(relatives), ...shortlist(fresh)].sort(compareSizes);
    const found = await trial.firstFailure(marked(candidates), isLate, verdict);
    if (found?.verdict !== verdict || found.cases.length > 1) break;
    best = found;
    // Each further step would cost the whole time limit.
    if (verdict === "TLE") break;
  }
  return best;
}
