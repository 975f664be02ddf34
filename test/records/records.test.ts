import { expect, test } from "vitest";
import { isFair, parseDeal } from "../../src/cards/deal.js";
import { defaultRules } from "../../src/games/rules.js";
import { play, records } from "../../src/index.js";
import { longestOf, recordsFor } from "../../src/records/records.js";

test.each(records)("the record $game $deck by $finder is a fair deal that replays", (record) => {
  expect(isFair(parseDeal(record.deal))).toBe(true);
  expect(record).toMatchObject(play(record.game, record.deal, { rules: record.rules }));
});

test("the published longest games of War are in the list", () => {
  const published = (ranks) => recordsFor(defaultRules("war"), `${ranks}x4`).filter(({ source }) => source);
  const turns = [6, 7, 8, 9, 10, 11, 12, 13].map((ranks) => longestOf(published(ranks)).turns);
  expect(turns).toEqual([1190, 1880, 2602, 3024, 4120, 4582, 5346, 6504]);
});
