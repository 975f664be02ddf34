export type { Card, Hand } from "./cards/card.js";
export { type Deal, formatDeal, parseDeal } from "./cards/deal.js";
export type { Cycle, GameResult, Length, Outcome, Position } from "./engine/result.js";
export { type ErrorCode, ForegoneError } from "./errors.js";
export type { Player } from "./games/game.js";
export type { GameName, RuleSet } from "./games/games.js";
export type { RuleChanges } from "./games/rules.js";
export { type PlayOptions, play, positionAt, trace } from "./play.js";
