import type { Deal } from "../../cards/deal.js";
import { Match } from "../../engine/match.js";
import { MOST_TURNS_BACK } from "../backward/tapes.js";
import type { Field, Tactic } from "../field.js";
import type { Find } from "../finds.js";

/** Positions visited in a game's first backward search. Each search that gains nothing doubles it. */
const FIRST_STEPS = 2 ** 13;
/** For the best game. */
const MOST_STEPS = 2 ** 25;
/** Shorter games get fewer steps, roughly as their chance to pass the best falls: a third as many if 9% shorter. */
const PRICE_OF_GAP = 12;
const DEPTH_GROWTH = 1.4;
/** In turns for each card. Few other deals have joined a game before this. */
const LEAST_DEPTH = 1.5;

/**
 * Many deals run into the same game, and the one that was found is seldom the longest of them. This plays backward
 * from the best games so far, coming back to each with ever larger searches, and to the best ones most.
 */
export function* lengthen(field: Field): Tactic {
  const { finds } = field;
  const efforts = new WeakMap<Find, number>();
  const stepsFor = (find: Find): number => efforts.get(find) ?? FIRST_STEPS;

  for (;;) {
    const best = finds.list[0]?.score ?? 0;
    const costs = finds.list.map((find) => stepsFor(find) * Math.exp(PRICE_OF_GAP * (1 - find.score / best)));
    const least = Math.min(...costs);
    const find = least <= MOST_STEPS ? finds.list[costs.indexOf(least)] : undefined;
    if (!find) {
      yield "idle";
      continue;
    }
    const steps = stepsFor(find);
    const outcome = yield* searchBackward(field, find, steps);
    efforts.set(find, outcome === "exhausted" ? Infinity : 2 * steps);
    const longer = typeof outcome === "object" ? finds.add(outcome) : undefined;
    if (longer) efforts.set(longer, steps);
    yield;
  }
}

/** Starts from ever later in the game, where more deals have joined it, until the search outgrows its steps. */
function* searchBackward(
  { job, deck, rewinder }: Field,
  { deal }: Find,
  steps: number,
): Generator<undefined, Deal | "exhausted" | "cut short", void> {
  const match = new Match(job, deal);
  let longest: Deal | undefined;
  let gain = 0;
  let isCutShort = false;
  for (let turns = deck.length; turns < MOST_TURNS_BACK / 2; turns *= DEPTH_GROWTH) {
    while (match.turns < turns && match.ending === undefined) match.trick();
    if (match.ending !== undefined) break;
    const played = match.length[job.by];
    rewinder.stepsLeft = steps;
    const leadIn = rewinder.longest(match.position(), job.by, played + gain);
    if (leadIn) [longest, gain] = [leadIn.deal, leadIn.length - played];
    isCutShort ||= rewinder.stepsLeft <= 0;
    if (!leadIn && rewinder.stepsLeft <= 0 && turns > LEAST_DEPTH * deck.length) break;
    yield;
  }
  return longest ?? (isCutShort ? "cut short" : "exhausted");
}
