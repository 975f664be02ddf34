// Deals for each CPU second on one thread, by the whole command, start-up included, against the C baseline.
import { buildBaseline } from "./baseline.js";
import { FOREGONE, measure, median, printTable } from "./measure.js";

const ROUNDS = 5;

/** Each program gets deals enough for a few seconds. A census has all of its deck's. */
const WORKLOADS = [
  { game: "war", deck: "8x4", ours: 3e7, theirs: 2e6 },
  { game: "war", deck: "13x4", ours: 1.5e7, theirs: 8e5 },
  { game: "kitty", deck: "8x4", ours: 8e6, theirs: 1e6 },
  { game: "beggar", deck: "13x4", ours: 1e7, theirs: 1.2e6 },
  { game: "war", deck: "11x1" },
];

function dealsForEachSecond(command: readonly string[]): number {
  const { stdout, cpuSeconds } = measure(command);
  return JSON.parse(stdout).deals / cpuSeconds;
}

export async function run(): Promise<void> {
  const baseline = buildBaseline();
  const rows = WORKLOADS.map(({ game, deck, ours, theirs }) => {
    const study = ours ? "survey" : "census";
    const ourCommand = [...FOREGONE, study, game, "--deck", deck, "--threads", "1", "--json"];
    const theirCommand = [baseline, study, game, ...deck.split("x")];
    // The programs take turns, so that a change in the machine's load falls on both.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      c: dealsForEachSecond(theirs ? [...theirCommand, String(theirs)] : theirCommand),
      foregone: dealsForEachSecond(ours ? [...ourCommand, "--deals", String(ours)] : ourCommand),
    }));
    const ratios = rounds.map(({ c, foregone }) => foregone / c);
    return [
      `\`${study} ${game}\`, ${deck}`,
      (median(rounds.map(({ c }) => c)) / 1e6).toFixed(2),
      (median(rounds.map(({ foregone }) => foregone)) / 1e6).toFixed(2),
      `${median(ratios).toFixed(1)}×`,
      `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`,
    ];
  });
  printTable(["Workload", "C, million deals/s", "Foregone, million deals/s", "Ratio", "Range"], rows);
}
