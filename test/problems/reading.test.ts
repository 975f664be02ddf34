import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ForegoneError, solve } from "../../src/index.js";
import { PROBLEMS } from "../../src/problems/problems.js";
import { casesOf, readCases } from "../../src/problems/read.js";
import { MORE, Scanner } from "../../src/problems/scanner.js";

const example = (name) => readFileSync(new URL(`../../examples/${name}.txt`, import.meta.url), "utf8");
const FAIR = "AKKQQJJTT998877A\nAK7QQJJTT99887KA\n";

function errorOf(problem, input, options = {}) {
  try {
    solve(problem, input, options);
  } catch (error) {
    return error;
  }
  throw new Error("the input was accepted");
}

const HABITS = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "a closing Ctrl-Z": (text) => `${text}\x1A`,
  "no last line end": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "extra spaces and tabs": (text) => text.replaceAll(" ", "  ").replaceAll("\n", " \t\n  "),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00A0").replaceAll("\n", "\u00A0\n"),
  commas: (text) => text.replaceAll(" ", ", "),
  "lower case": (text) => text.toLowerCase(),
  "a heading": (text) => `Sample Input\n${text}`,
  "one line": (text) => text.replaceAll("\n", " "),
  "a heading and one line": (text) => `Sample Input ${text.replaceAll("\n", " ")}`,
};

describe.each(Object.keys(PROBLEMS))("%s, as people bring it", (name) => {
  const clean = example(name);

  test.each(Object.entries(HABITS))("%s", (_, habit) => {
    expect(solve(name, habit(clean), { strict: true })).toEqual(solve(name, clean, { strict: true }));
  });

  test("in pieces of any size", () => {
    const text = HABITS["Windows line ends"](clean);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 40 }), (size) => {
        const input = new Scanner();
        const cases = [];
        let at = 0;
        for (const step of readCases(PROBLEMS[name], input, {})) {
          if (typeof step === "object") cases.push(step);
          if (step !== MORE) continue;
          if (at < text.length) input.feed(text.slice(at, at + size));
          else input.close();
          at += size;
        }
        expect(cases).toEqual([...casesOf(PROBLEMS[name], text)]);
      }),
      { numRuns: 10 },
    );
  });

  test("damaged anywhere, it is answered or refused with a place", () => {
    const patch = fc.constantFrom("", "0", "-1", "?", "\n", " ", "#", "A", "99999999999", "\0", "♠");
    fc.assert(
      fc.property(fc.nat(clean.length), fc.nat(6), patch, (at, cut, text) => {
        try {
          solve(name, clean.slice(0, at) + text + clean.slice(at + cut), { maxTurns: 10_000 });
        } catch (error) {
          expect(error).toBeInstanceOf(ForegoneError);
          expect(error.message).toMatch(/^line \d+, column \d+: /);
        }
      }),
    );
  });
});

test("a War hand may be spaced out, with 10 for ten", () => {
  expect(solve("war", "A K K Q Q J J 10 10 9 9 8 8 7 7 A\nAK7Q QJJT T998 87KA\n")).toEqual(solve("war", FAIR));
});

test("the closing line may be missing, and a list of cases may be empty", () => {
  expect(solve("kitty", "1 1 2 0 3 4 0", { strict: true })).toHaveLength(1);
  expect(solve("kitty", "")).toEqual([]);
  expect(solve("war", "\n")).toEqual([]);
});

test.each([
  ["war", `${FAIR}AKKQQJJ2T998877A\n`, 3, 8, /"2" is not a card of this problem/],
  ["war", `${FAIR}\r\n  AKKQQJJTT998877A\r\n`, 4, 3, /ends before B's/],
  ["war", "A\0K\0", 1, 2, /not UTF-8.*Save the file again/],
  ["kitty", "-5\n1 0\n2 0\n0", 1, 1, /expected a number of turns.*"-5"/],
  ["kitty", "5\n1 K 0\n2 3 0\n0", 2, 3, /expected a card of A's/],
  ["kitty", "5\n1 2 0\n2 3", 3, 4, /the input ends here/],
  ["kitty", "5\n1 2 0\n0", 3, 1, /B's hand is empty/],
  ["lanqiao-lamache", "K8X\n1K\n", 2, 1, /"1" is not a card/],
  ["codeforces-546c", "3\n1 4\n2 1 2", 2, 3, /a number from 1 to 3/],
  ["codingame-war", "1\n10\n1\n9D", 2, 1, /a rank and a suit/],
  ["drunkard", "0 1 2 3 4\n5 6 7 8 10", 2, 9, /a card from 0 to 9/],
  ["aoc-2020-22", "Player 2:\n1", 1, 8, /expected "Player 1:"/],
  ["uva-162", "HA H2\n#", 2, 1, /card 3 of the deck's 52/],
])("%s refuses %j", (problem, input, line, column, cause) => {
  expect(errorOf(problem, input)).toMatchObject({ code: "input", line, column, reason: expect.stringMatching(cause) });
});

test.each([
  ["war", "AK\nQ\n", /each hand should have 16 cards/],
  ["war", FAIR.replace("7A", "AA"), /A is there 5 times/],
  ["kitty", "1 1 2 0 3 0 0", /equally long/],
  ["kitty", "1 1 2 0 3 4 0 0 thanks", /text after the end/],
  ["codeforces-546c", "3 1 3 1 1", /n is 3, but the hands hold 2/],
  ["drunkard", "0 5 6 7 8\n9 1 2 3 3", /3 is there more than once/],
])("%s answers %j with a warning, or refuses it if strict", (problem, input, reason) => {
  const warnings = [];
  expect(solve(problem, input, { onWarning: (warning) => warnings.push(warning.reason) })).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(reason)]);
  expect(errorOf(problem, input, { strict: true }).reason).toMatch(reason);
});

test.each([
  ["war", `${"A".repeat(60_000)}\n${"K".repeat(40_001)}\n`, /at most 100,000 cards/],
  ["kitty", `1 ${"1 ".repeat(100_001)}`, /at most 100,000 cards/],
  ["kitty", "1 2147483648 0 1 0", /at most 2\^31 − 1/],
  ["codingame-war", "100001\n", /at most 100,000 cards/],
])("%s names the limit that is passed (%#)", (problem, input, reason) => {
  expect(errorOf(problem, input)).toMatchObject({ code: "limit", reason: expect.stringMatching(reason) });
});
