import type { Ref, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { VERBATIM } from "../parts/field.js";

interface Props {
  readonly text: string;
  readonly errorLine: number | undefined;
  readonly area: Ref<HTMLTextAreaElement>;
  onInput(text: string): void;
}

const LINE_PIXELS = 22;
/** More than the area is tall. */
const NUMBERED_LINES = 40;

/** A text area with line numbers. Only those in sight are drawn, since an input can have a million lines. */
export function InputEditor({ text, errorLine, area, onInput }: Props): VNode {
  const [scrolled, setScrolled] = useState(0);
  const lines = useMemo(() => text.split("\n").length, [text]);
  const above = Math.floor(scrolled / LINE_PIXELS);
  const numbers = Array.from({ length: Math.min(NUMBERED_LINES, lines - above) }, (_, index) => above + index + 1);
  return (
    <div class="editor" style={{ "--line": `${LINE_PIXELS}px`, "--digits": String(lines).length }}>
      <div class="gutter" aria-hidden="true" style={{ translate: `0 ${-(scrolled % LINE_PIXELS)}px` }}>
        {numbers.map((line) => (
          <span key={line} class={line === errorLine ? "at-fault" : undefined}>
            {line}
          </span>
        ))}
      </div>
      <textarea
        {...VERBATIM}
        ref={area}
        aria-label="Input"
        aria-invalid={errorLine !== undefined}
        placeholder="Paste the problem's input here."
        wrap="off"
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        onScroll={(event) => setScrolled(Math.max(0, event.currentTarget.scrollTop))}
      />
    </div>
  );
}

/** Puts the caret at a place in the area, and brings it into sight. */
export function pointAt(area: HTMLTextAreaElement, line: number, column: number): void {
  const offset = area.value.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  area.focus();
  area.setSelectionRange(offset, offset + 1);
  area.scrollTop = (line - 1) * LINE_PIXELS - area.clientHeight / 2;
}
