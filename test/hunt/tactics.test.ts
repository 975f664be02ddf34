import { expect, test } from "vitest";
import { cardsOf, parseDeal } from "../../src/cards/deal.js";
import { deckOf } from "../../src/cards/deck.js";
import { Match } from "../../src/engine/match.js";
import { settle } from "../../src/engine/settle.js";
import { defaultRules, withRules } from "../../src/games/rules.js";
import { Batches } from "../../src/hunt/batches.js";
import { grow } from "../../src/hunt/endless/grow.js";
import { keepRhythms } from "../../src/hunt/endless/keep-rhythms.js";
import { stack } from "../../src/hunt/endless/stack.js";
import { Field } from "../../src/hunt/field.js";
import { Finds } from "../../src/hunt/finds.js";
import { Hunter } from "../../src/hunt/hunter.js";
import { huntJob } from "../../src/hunt/job.js";
import { Breeder } from "../../src/hunt/longest/breeder.js";
import { evenDealer } from "../../src/hunt/longest/dealers.js";
import { lengthen } from "../../src/hunt/longest/lengthen.js";
import { sample } from "../../src/hunt/longest/sample.js";
import { shadowCycles } from "../../src/hunt/longest/shadow.js";
import { casterFor } from "../../src/hunt/rhythm/cast.js";
import { patterns } from "../../src/hunt/rhythm/rhythms.js";

const POST = { thread: 0, threads: 1, seed: 1, stream: 0 };

function jobOf(game, deck, quarry, { by = "turns", ...rules } = {}) {
  return huntJob(withRules(defaultRules(game), rules), { deck, for: quarry, by, maxTurns: 1e6 });
}

function fieldOf(...job) {
  return new Field(jobOf(...job), POST, new Finds(jobOf(...job)));
}

function runUntil(tactic, isEnough) {
  for (let pauses = 0; !isEnough(); pauses++) {
    if (tactic.next().done || pauses > 50_000) throw new Error("the tactic gave up");
  }
}

test.each([
  ["rhythms", keepRhythms, "war", "13x4"],
  ["rhythms", keepRhythms, "war", "12x4"],
  ["rhythms", keepRhythms, "kitty", "32x4"],
  ["stacking", stack, "war", "8x4"],
  ["stacking", stack, "war", "32x4"],
  ["growth", grow, "beggar", "8x4"],
])("%s builds an endless deal (%#)", { timeout: 120_000 }, (_name, tactic, game, deck) => {
  const field = fieldOf(game, deck, "endless");
  runUntil(tactic(field), () => field.finds.list.length > 0);
  const [{ deal, result }] = field.finds.list;
  expect([deckOf(cardsOf(deal)), deal.a.length, result.outcome]).toEqual([field.deck, deal.b.length, "endless"]);
});

test.each([
  ["war", "7x4", {}],
  ["war", "9x2", { lead: "loser", pickup: "oldest" }],
  ["war", "7x3", { faceDown: 1, lead: "a", pickup: "stacks" }],
  ["kitty", "3x4", {}],
  ["kitty", "4x4", { afterCapture: "other" }],
])("every cast of a rhythm is endless: %s %s %o", (game, deck, rules) => {
  const field = fieldOf(game, deck, "endless", rules);
  const search = patterns(field);
  const outcomes = new Set();
  for (let pauses = 0; pauses < (game === "war" ? 1000 : 40_000); pauses++) {
    const { value: pattern } = search.next();
    const hands = pattern && casterFor(pattern, Infinity, field.deck)?.(field.dice);
    if (hands) outcomes.add(settle(field.job, hands, 1e6).outcome);
  }
  expect([...outcomes]).toEqual(["endless"]);
});

test("a rhythm that 52 cards cannot keep for ever gives openings that last", () => {
  const field = fieldOf("war", "13x4", "longest");
  const adopted = [];
  runUntil(shadowCycles(field, { adopt: (deal) => adopted.push(deal) }), () => adopted.length >= 20);
  // Two in three shuffled deals are over sooner.
  for (const deal of adopted) expect(settle(field.job, deal, 1e6).turns).toBeGreaterThan(310);
});

function meanTurns(field, dealer) {
  const batches = new Batches(field);
  const turns = [];
  while (turns.length < 2000) {
    dealer.deal(batches);
    const deal = batches.kernel.dealAt(turns.length % 16);
    expect(deckOf(cardsOf(deal))).toEqual(field.deck);
    turns.push(settle(field.job, deal, 1e6).turns);
  }
  return turns.reduce((x, y) => x + y) / turns.length;
}

test("even deals play longer than shuffled ones, which average 132 turns", () => {
  const field = fieldOf("war", "8x4", "longest");
  expect(meanTurns(field, evenDealer(field))).toBeGreaterThan(143);
});

test("the children of a rhythm play longer than even deals of 52 cards, which average 414 turns", () => {
  const field = fieldOf("war", "13x4", "longest");
  const breeder = new Breeder(field);
  breeder.adopt(parseDeal("QA7A5448578592J69332249J62/K3K8T7AQ6QJ5T4Q7A8KT36TJ9K"));
  runUntil(sample(field, breeder), () => field.dealsPlayed > 500_000);
  expect(meanTurns(field, breeder)).toBeGreaterThan(450);
});

test("playing backward lengthens Delahaye and Mathieu's 28-card game, and replaces it", () => {
  const field = fieldOf("war", "7x4", "longest");
  field.finds.add(parseDeal("88889999TKKTKA/JTQJQJQKTAAQJA"));
  runUntil(lengthen(field), () => field.finds.list[0].score >= 2000);
  expect(field.finds.list).toHaveLength(1);
});

test.each([
  ["war", "4x4", {}, 192],
  ["war", "4x4", { by: "tricks" }, 145],
  ["war", "4x4", { pickup: "sorted" }, 134],
  ["war", "9x1", {}, 28],
])(
  "a hunt of %s %s %o reaches the published maximum, with ten different endings",
  { timeout: 60_000 },
  (game, deck, rules, most) => {
    const job = jobOf(game, deck, "longest", rules);
    const [hunter, finds] = [new Hunter(job, POST, []), new Finds(job)];
    while (!(finds.list[0]?.score >= most && finds.list.length === 10))
      for (const deal of hunter.work(20).deals) finds.add(deal);
    expect(finds.list[0].result[job.by]).toBe(most);
    const endings = finds.list.map(({ deal }) => {
      const match = new Match(job, deal);
      while (match.ending === undefined) match.turn();
      return JSON.stringify([match.position().a, match.position().b]);
    });
    expect(new Set(endings).size).toBe(10);
  },
);

test("finds refuse unfair deals, other decks and the wrong outcome", () => {
  const longest = new Finds(jobOf("war", "3x4", "longest"));
  for (const deal of ["KQAQA/KKAAQQK", "KQAQAK/KAAQQJ", "AKQQKQ/KQAKAA"])
    expect(longest.add(parseDeal(deal))).toBeUndefined();
  expect(new Finds(jobOf("war", "3x4", "endless")).add(parseDeal("KQAQAK/KAAQQK"))).toBeUndefined();
});
