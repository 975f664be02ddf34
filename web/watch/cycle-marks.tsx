import type { VNode } from "preact";
import { formatCount } from "../../src/counts.js";
import type { Cycle } from "../../src/engine/result.js";
import { percent } from "../parts/axis.js";

/** Two rules across the chart. A label stands on the side of its rule where there is room. */
export function CycleMarks({ cycle: { entry, period }, span }: { cycle: Cycle; span: number }): VNode {
  const marks = [
    { words: "Cycle begins", turn: entry.turns },
    { words: "Repeats", turn: entry.turns + period.turns },
  ];
  const isCrowded = period.turns / span < 0.34;
  return (
    <>
      {marks.map(({ words, turn }, index) => (
        <p
          key={words}
          class={`mark${turn / span > 0.6 && isCrowded ? " leftward" : ""}${isCrowded && index > 0 ? " lower" : ""}`}
          style={{ left: percent(turn / span) }}
        >
          <span>
            {words}: {formatCount(turn)}
          </span>
        </p>
      ))}
    </>
  );
}
