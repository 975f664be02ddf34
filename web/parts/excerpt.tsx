import type { VNode } from "preact";

interface Props {
  readonly text: string;
  readonly line: number | undefined;
  readonly column: number | undefined;
}

/** The characters kept on each side of the place. */
const REACH = 24;

/** The part of a text that a message is about, with its place marked. */
export function Excerpt({ text, line, column }: Props): VNode | null {
  const whole = line && text.split(/\r\n|\r|\n/, line)[line - 1];
  if (!whole || !column) return null;
  const before = whole.slice(0, column - 1);
  const [marked = " ", ...after] = whole.slice(column - 1, column + REACH);
  return (
    <pre class="excerpt">
      {before.length > REACH ? `…${before.slice(-REACH)}` : before}
      <mark>{marked}</mark>
      {after.join("")}
      {whole.length > column + REACH && "…"}
    </pre>
  );
}
