import { expect, test } from "vitest";
import { census } from "../../dist/node/index.js";
import known from "./fixtures/known-censuses.json";

test.each(known)("$game $deck $rules is as in $source", async ({ game, deck, rules, expected }) => {
  expect(await census(game, { deck, rules, threads: 1 })).toMatchObject(expected);
});
