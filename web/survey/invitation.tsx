import type { VNode } from "preact";

/** What stands in the report's place before the first survey. */
export function Invitation(): VNode {
  return (
    <div class="invitation">
      <div class="fan" aria-hidden="true">
        {[..."789JA"].map((face, index) => (
          <span key={face} class={index > 2 ? "card court" : "card"} style={{ "--place": index - 2 }}>
            {face}
          </span>
        ))}
      </div>
      <h2>Who wins, how often, and how soon?</h2>
      <p>
        Press Start to shuffle millions of deals, and play each to its end or to a proven cycle, here in your browser.
      </p>
    </div>
  );
}
