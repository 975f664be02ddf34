import type { VNode } from "preact";
import type { RuleOption, RuleValue } from "../../src/games/game.js";
import type { Ties } from "./field.js";

interface Props {
  readonly ties: Ties;
  readonly option: RuleOption;
  readonly value: RuleValue;
  onChange(value: RuleValue): void;
}

/** A switch, a count or a choice, as the option needs. It only ever gives a valid value. */
export function RuleControl({ ties, option, value, onChange }: Props): VNode {
  if (typeof value === "boolean") {
    return <input {...ties} type="checkbox" checked={value} onChange={() => onChange(!value)} />;
  }
  if (typeof value === "number") {
    const read = ({ valueAsNumber }: HTMLInputElement): void => {
      if (Number.isSafeInteger(valueAsNumber) && valueAsNumber >= 0) onChange(valueAsNumber);
    };
    return (
      <input
        {...ties}
        type="number"
        min={0}
        value={value}
        onInput={(event) => read(event.currentTarget)}
        onBlur={(event) => {
          event.currentTarget.valueAsNumber = value;
        }}
      />
    );
  }
  return (
    <select {...ties} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {option.values?.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}
