import { ForegoneError, quote } from "./errors.js";
import { ownerOf } from "./games/rules.js";

const KINDS = {
  /** The function that takes it checks it, and can say more. */
  value: { wanted: "", fits: (): boolean => true },
  text: { wanted: "a string", fits: (value: unknown): boolean => typeof value === "string" },
  callback: { wanted: "a function", fits: (value: unknown): boolean => typeof value === "function" },
  signal: { wanted: "an AbortSignal", fits: (value: unknown): boolean => value instanceof AbortSignal },
} as const;

export type OptionKinds<Options> = Readonly<Record<keyof Options, keyof typeof KINDS>>;

/** For callers without types. Ignoring a misspelt option would give an exact answer to another question. */
export function checkOptions<Options extends object>(options: Options, kinds: OptionKinds<Options>): void {
  if (typeof options !== "object" || options === null) {
    throw new ForegoneError("usage", `options are an object, not ${quote(options)}`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (ownerOf(name))
      throw new ForegoneError("usage", `rule options go under "rules", as in { rules: { ${name}: … } }`);
    if (!Object.hasOwn(kinds, name)) {
      throw new ForegoneError(
        "usage",
        `there is no option ${quote(name)}. The options are ${Object.keys(kinds).join(", ")}`,
      );
    }
    const { wanted, fits } = KINDS[kinds[name as keyof Options]];
    if (!fits(value)) throw new ForegoneError("usage", `${name} takes ${wanted}`);
  }
}
