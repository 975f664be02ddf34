/** Wrong answer, runtime error, or time limit exceeded. */
export type Lapse = "WA" | "RE" | "TLE";

/** What a solution did with one input. */
export interface Run {
  readonly stdout: string;
  /** Its end only. */
  readonly stderr: string;
  /** Present unless it ended by itself, with status 0. `reason` follows the words "your program". */
  readonly fault?: { readonly verdict: Lapse; readonly reason: string } | undefined;
  /** The time that it took, where 1 is the time limit. */
  readonly shareOfLimit: number;
}

export type Solution = (input: string) => Promise<Run>;

export interface Failure {
  readonly verdict: Lapse;
  /** What happened, as a sentence. */
  readonly reason: string;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  /** The end of the solution's stderr. */
  readonly stderr: string;
}

/** Of a wrong output, no more is kept than this beyond the length of the right one. */
const SURPLUS_KEPT = 2000;

/** An output without what is forgiven: the kind of line end, trailing spaces, and blank lines at the end. */
export function linesOf(output: string): string[] {
  const lines = output.split(/\r?\r?\n|\r/).map((line) => line.trimEnd());
  return lines.slice(0, lines.findLastIndex((line) => line !== "") + 1);
}

/** The index of the first line that differs, or -1. */
export function firstDifference(expected: readonly string[], actual: readonly string[]): number {
  const index = expected.findIndex((line, place) => line !== actual[place]);
  return index < 0 && actual.length > expected.length ? expected.length : index;
}

export function judge({ stdout, stderr, fault }: Run, input: string, expected: string): Failure | undefined {
  const found = fault ?? wrongAnswer(linesOf(expected), linesOf(stdout));
  if (!found) return undefined;
  const actual = stdout.slice(0, 2 * expected.length + SURPLUS_KEPT);
  return { verdict: found.verdict, reason: `Your program ${found.reason}.`, input, expected, actual, stderr };
}

function wrongAnswer(expected: readonly string[], actual: readonly string[]): Run["fault"] {
  const index = firstDifference(expected, actual);
  if (index < 0) return undefined;
  if (actual.length === 0) return { verdict: "WA", reason: "printed nothing" };
  if (index >= actual.length) return { verdict: "WA", reason: `printed nothing after line ${index}` };
  if (index >= expected.length) return { verdict: "WA", reason: "printed more after the right answer" };
  return { verdict: "WA", reason: `printed something else on line ${index + 1}` };
}
