import { checkCount, parseCount } from "../counts.js";
import { ForegoneError, quote } from "../errors.js";
import type { RuleOption, RuleValue } from "./game.js";
import { type AnyRules, GAMES, type GameName, gameOf, type RuleSet, type RulesOf } from "./games.js";

/** Options to change, each under its flag's name in camel case. */
export type RuleChanges = Partial<RulesOf<"war"> & RulesOf<"kitty"> & RulesOf<"beggar">>;

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];

export function optionsOf(game: GameName): [name: string, option: RuleOption][] {
  return Object.entries(gameOf(game).options);
}

/** The game that has this option, if any does. */
export function ownerOf(optionName: string): GameName | undefined {
  return GAME_NAMES.find((game) => Object.hasOwn(GAMES[game].options, optionName));
}

/** `face-down` for `faceDown`. */
export function flagName(optionName: string): string {
  return optionName.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function defaultRules(game: GameName): RuleSet {
  return {
    game,
    rules: Object.fromEntries(optionsOf(game).map(([name, option]) => [name, option.default])),
  } as RuleSet;
}

/** Applies unchecked changes. A count may be given as text, as it is on a command line or in a link. */
export function withRules(base: RuleSet, changes: Readonly<Record<string, unknown>> = {}): RuleSet {
  const rules: Record<string, RuleValue> = { ...base.rules };
  const options = new Map(optionsOf(base.game));
  for (const [name, value] of Object.entries(changes ?? {})) {
    if (value === undefined) continue;
    const option = options.get(name);
    if (!option) throw wrongOption(base.game, name);
    rules[name] = checkValue(`--${flagName(name)}`, option, value);
  }
  return { game: base.game, rules } as RuleSet;
}

function checkValue(flag: string, option: RuleOption, value: unknown): RuleValue {
  if (typeof option.default === "number")
    return typeof value === "string" ? parseCount(value, flag) : checkCount(value, flag);
  return checkChoice<RuleValue>(value, flag, option.values ?? [false, true]);
}

export function checkChoice<Choice>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new ForegoneError("usage", `${name} takes one of ${choices.join(", ")}; not ${quote(value)}`);
}

function wrongOption(game: GameName, name: string): ForegoneError {
  const owner = ownerOf(name);
  const fault = owner
    ? `--${flagName(name)} is an option of ${GAMES[owner].title}`
    : `${quote(name)} is no rule option`;
  // Only a program can give a name that no game has, and it spells names in camel case.
  const right = owner ? optionsUsage(game) : Object.keys(GAMES[game].options).join(", ");
  return new ForegoneError("usage", `${fault}. ${GAMES[game].title} takes ${right}`);
}

/** `--face-down N, --lead winner|loser|a, …` */
export function optionsUsage(game: GameName): string {
  const usage = ([name, option]: [string, RuleOption]): string => {
    const value = option.values?.join("|") ?? (typeof option.default === "number" ? "N" : "");
    return `--${flagName(name)} ${value}`.trim();
  };
  return optionsOf(game).map(usage).join(", ");
}

/** The command-line words that turn the game's defaults into these rules. */
export function ruleFlags({ game, rules }: RuleSet): string[] {
  return optionsOf(game).flatMap(([name, option]) => {
    const value = (rules as AnyRules)[name];
    if (value === option.default) return [];
    return value === true ? [`--${flagName(name)}`] : [`--${flagName(name)}`, String(value)];
  });
}

/** `war --lead loser`: equal exactly for equal rule sets, and ready for a command line. */
export function formatRuleSet(ruleSet: RuleSet): string {
  return [ruleSet.game, ...ruleFlags(ruleSet)].join(" ");
}
