import { printNote } from "./output.js";

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 300;

export interface ProgressBar {
  /** `fraction` runs from 0 to 1, and `text` follows the bar. */
  update(fraction: number, text: string): void;
  /** Takes the bar off the screen, before anything else is printed. The next update brings it back. */
  clear(): void;
  /** Prints a line on stderr, above the bar. */
  note(line: string): void;
}

/** A bar on stderr, if that is a terminal. */
export async function progressBar(): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { update: () => {}, clear: () => {}, note: printNote };
  const { Presets, SingleBar } = await import("cli-progress");
  const bar = new SingleBar(
    // With `linewrap`, the bar cuts its own line and leaves the terminal's settings alone, so a kill spoils nothing.
    { format: "{bar} {text}", barsize: 16, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const started = performance.now();
  return {
    update(fraction: number, text: string): void {
      if (bar.isActive) bar.update(fraction, { text });
      else if (performance.now() - started > QUIET_MS) bar.start(1, fraction, { text });
    },
    clear: () => bar.stop(),
    note(line: string): void {
      bar.stop();
      printNote(line);
    },
  };
}
