import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDeck, parseDeck } from "../../src/cards/deck.js";
import { ForegoneError, formatDeal, parseDeal } from "../../src/index.js";

const cards = [fc.integer({ min: -1, max: 14 }), fc.integer({ min: 1, max: 14 }), fc.nat(2 ** 31 - 1)];
const hands = fc.oneof(...cards.map((card) => fc.array(card, { minLength: 1 })));

test("a deal round-trips", () => {
  const property = fc.property(hands, hands, (a, b) => {
    expect(parseDeal(formatDeal({ a, b }))).toEqual({ a, b });
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a deck round-trips", () => {
  const property = fc.property(hands, hands, (a, b) => {
    const deck = [...a, ...b].sort((x, y) => x - y);
    expect(parseDeck(formatDeck(deck))).toEqual(deck);
  });
  fc.assert(property, { numRuns: 1000 });
});

test("any text is a deal or a ForegoneError with its place", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."10 ,/[]AkxH♥-\n?é") }), (text) => {
    try {
      expect(parseDeal(text).b.length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(ForegoneError);
      expect(error.column).toBeGreaterThan(0);
    }
  });
  fc.assert(property, { numRuns: 1000 });
});

test.each([
  ["akk7/qqj8", "AKK7/QQJ8"],
  ["10X1/t2", "TT1/T2"],
  ["AKKQ QJJT / 7 8", "AKKQQJJT/78"],
  ["[10, 1] / [12]", "T1/Q"],
  ["10♥ KS/HA 2d", "TK/A2"],
  ["27,7,52/37,17,36", "27,7,52/37,17,36"],
  ["27/37", "27/37"],
  ["27, / 37", "27,/37,"],
  ["0,1/2", "0,1/2"],
  ["--J/Q-", "--J/Q-"],
])("%s is %s", (text, formatted) => {
  expect(formatDeal(parseDeal(text))).toBe(formatted);
});

test.each([
  ["AK7", "input", 4, /two hands/],
  ["A/K/Q", "input", 4, /only one/],
  ["/K", "input", 1, /A's hand is empty/],
  ["AZ/K", "input", 2, /"Z" is not a card/],
  ["1,2147483648/1", "limit", 3, /2\^31/],
  [`${"A".repeat(100_000)}/K`, "limit", 100_002, /100,000 cards/],
])("a bad deal names its column and cause (%#)", (text, code, column, message) => {
  expect(() => parseDeal(text)).toThrow(expect.objectContaining({ code, line: 1, column }));
  expect(() => parseDeal(text)).toThrow(message);
});

test("a regular deck ends at the ace, unless it has more than 13 ranks", () => {
  expect(parseDeck("3x2")).toEqual([12, 12, 13, 13, 14, 14]);
  expect(parseDeck("15x1")).toEqual(Array.from({ length: 15 }, (_, index) => index + 1));
  expect(() => parseDeck("13x10")).toThrow(/at most 128 cards/);
  expect(() => parseDeck("1x1")).toThrow(/at least two/);
});
