// How much longer a hunt's games are than a survey's, and how soon it finds endless deals. Both use every core.
import { FOREGONE, measure, median, printTable } from "./measure.js";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const TIME = "5s";
const LISTED = 10;
const ENDLESS_SEEDS = [1, 2, 3];
const ENDLESS_DECKS = ["8x4", "10x4", "12x4", "13x4"];

function foregone(line: string): { result: unknown; seconds: number } {
  const { stdout, wallSeconds } = measure([...FOREGONE, ...line.split(" "), "--json"]);
  return { result: JSON.parse(stdout), seconds: wallSeconds };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function longestOfSurvey(seed: number): number[] {
  const { result } = foregone(`survey war --time ${TIME} --seed ${seed}`);
  const { histogram } = (result as { turns: { histogram: Record<string, number> } }).turns;
  // Whole numbers as keys come in rising order.
  const lengths = Object.entries(histogram).slice(-LISTED);
  return lengths.flatMap(([turns, count]) => new Array(Math.min(count, LISTED)).fill(Number(turns))).slice(-LISTED);
}

function longestOfHunt(seed: number): number[] {
  const { result } = foregone(`hunt war --for longest --time ${TIME} --seed ${seed}`);
  return (result as { finds: { turns: number }[] }).finds.map(({ turns }) => turns);
}

function secondsToEndless(deck: string, seed: number): number {
  const { result, seconds } = foregone(`hunt war --for endless --deck ${deck} --seed ${seed}`);
  return (result as { finds: unknown[] }).finds.length > 0 ? seconds : Infinity;
}

export async function run(): Promise<void> {
  const rows = SEEDS.map((seed) => ({
    seed: String(seed),
    survey: mean(longestOfSurvey(seed)),
    hunt: mean(longestOfHunt(seed)),
  }));
  rows.push({ seed: "all", survey: mean(rows.map(({ survey }) => survey)), hunt: mean(rows.map(({ hunt }) => hunt)) });
  printTable(
    ["Seed", `Mean turns of the ten longest: survey, ${TIME}`, `hunt, ${TIME}`, "Gain (target: 3%)"],
    rows.map(({ seed, survey, hunt }) => [
      seed,
      survey.toFixed(0),
      hunt.toFixed(0),
      `${(100 * (hunt / survey - 1)).toFixed(1)}%`,
    ]),
  );
  console.log();
  printTable(
    ["Deck", "Seconds to an endless deal of War: median", `slowest of ${ENDLESS_SEEDS.length} seeds`],
    ENDLESS_DECKS.map((deck) => {
      const seconds = ENDLESS_SEEDS.map((seed) => secondsToEndless(deck, seed));
      return [deck, median(seconds).toFixed(1), Math.max(...seconds).toFixed(1)];
    }),
  );
}
