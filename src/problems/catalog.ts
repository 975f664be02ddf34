import { ForegoneError, quote } from "../errors.js";
import { GAMES, type RuleSet } from "../games/games.js";
import { defaultRules, GAME_NAMES, type RuleChanges, withRules } from "../games/rules.js";
import { PROBLEMS } from "./problems.js";

/** What a name stands for wherever a game is asked for. */
export interface NamedGame {
  readonly title: string;
  readonly ruleSet: RuleSet;
  /** The deck that is used unless another is given. */
  readonly deck: string;
}

export interface RuleOptions {
  /** The options that differ from the named game's, such as `{ faceDown: 3 }`. */
  readonly rules?: RuleChanges | undefined;
}

export const NAMED_GAMES: Readonly<Record<string, NamedGame>> = {
  ...Object.fromEntries(
    GAME_NAMES.map((name) => [name, { title: GAMES[name].title, ruleSet: defaultRules(name), deck: GAMES[name].deck }]),
  ),
  camicia: { title: "Camicia", ruleSet: defaultRules("beggar"), deck: `${"-".repeat(28)}JJJJQQQQKKKK` },
};

/** The game that a game's or a problem's name stands for, with the caller's rule options checked and applied. */
export function findGame(name: string, options: RuleOptions = {}): NamedGame {
  const known = { ...PROBLEMS, ...NAMED_GAMES };
  const found = Object.hasOwn(known, name) ? known[name] : undefined;
  if (!found) {
    const names = new Set([...Object.keys(NAMED_GAMES), ...Object.keys(PROBLEMS)]);
    throw new ForegoneError("usage", `there is no game ${quote(name)}. The games are ${[...names].join(", ")}`);
  }
  const ruleSet = withRules(found.ruleSet, options.rules);
  return { title: found.title, ruleSet, deck: found.deck ?? GAMES[ruleSet.game].deck };
}
