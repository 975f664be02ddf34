import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

/** The attributes that tie a control to its label and its hint. */
export interface Ties {
  readonly id: string;
  readonly "aria-describedby": string | undefined;
}

interface Props {
  readonly label: string;
  readonly hint?: ComponentChildren;
  readonly children: (ties: Ties) => VNode;
}

/** Keeps a browser from "correcting" cards and numbers. */
export const VERBATIM = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

export function Field({ label, hint, children }: Props): VNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}
