import type { RuleSet } from "../games/games.js";

export const PROBLEMS: Readonly<
  Record<string, { readonly title: string; readonly ruleSet: RuleSet; readonly deck?: string }>
> = {};
