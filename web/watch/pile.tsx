import type { VNode } from "preact";
import { gameOf } from "../../src/games/games.js";
import { CardRow } from "./card-row.js";
import type { Faces } from "./faces.js";
import type { Frame } from "./frame.js";
import { isFaceDown } from "./narration.js";
import type { Replay } from "./replay.js";

interface Props {
  readonly replay: Replay;
  readonly frame: Frame;
  readonly faces: Faces;
}

/** The table. Cards that were just taken from it stay as outlines, or a trick of one turn would never be seen. */
export function Pile({ replay, frame: { turn, pile, laid, taken }, faces }: Props): VNode {
  // Where both lay at once, each player's cards get a row on that player's side.
  const rows = gameOf(replay.ruleSet.game).simultaneous
    ? ["A's cards on the table", "B's cards on the table"]
    : ["The table"];
  return (
    <div class="pile">
      {rows.map((label, row) => (
        <CardRow
          key={label}
          label={`${label}, oldest first${taken > 0 ? ", before the trick was taken" : ""}`}
          cards={pile.filter((_, index) => index % rows.length === row)}
          turn={turn}
          faces={faces}
          room={Math.ceil(replay.largestPile / rows.length)}
          looksOf={(place) => ({
            moved: place * rows.length >= pile.length - laid.length,
            taken: place * rows.length >= pile.length - taken,
            "face-down": isFaceDown(replay, place),
          })}
        />
      ))}
    </div>
  );
}
