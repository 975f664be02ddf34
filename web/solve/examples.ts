const FILES = import.meta.glob<string>("../../examples/*.txt", { query: "?raw", import: "default", eager: true });

/** The package's example input for a problem, or nothing. */
export function exampleFor(problem: string): string {
  return FILES[`../../examples/${problem}.txt`] ?? "";
}
