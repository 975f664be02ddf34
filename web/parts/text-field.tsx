import type { VNode } from "preact";
import { Field, VERBATIM } from "./field.js";

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly value: string;
  onInput(text: string): void;
}

export function TextField({ label, hint, value, onInput }: Props): VNode {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <input
          {...ties}
          {...VERBATIM}
          type="text"
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
