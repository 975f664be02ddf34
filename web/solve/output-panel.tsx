import type { VNode } from "preact";
import { formatCount } from "../../src/counts.js";
import { CopyButton } from "../parts/copy-button.js";

/** Laying out more text than this would hold the page up. */
const MOST_CHARACTERS = 100_000;

/** Output that `isStale` belongs to an earlier input, so it cannot be copied. */
export function OutputPanel({ output, isStale }: { output: string; isStale: boolean }): VNode {
  const isCut = output.length > MOST_CHARACTERS;
  return (
    <section class="panel outcome" inert={isStale}>
      <header>
        <h2>Output</h2>
        <CopyButton label="Copy" text={() => output} />
      </header>
      <textarea class="output" aria-label="Output" readOnly wrap="off" value={output.slice(0, MOST_CHARACTERS)} />
      {isCut && <p class="aside">The first {formatCount(MOST_CHARACTERS)} characters. Copy takes them all.</p>}
    </section>
  );
}
