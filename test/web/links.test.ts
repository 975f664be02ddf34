import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { play, positionAt } from "../../src/index.js";
import { describeVerdict } from "../../src/report/game.js";
import { ROOT } from "../support/cli.js";
import { cardsOn, clipboardOf, describeInBrowser, follow, soon, textOf, turnOn, verdictOn } from "./browser.js";

const ENDLESS = "87TT8799QJAAQJKK/T8T79897AQAJKQKJ";
const MARKUP = "<img src=x onerror=throw(1)>";

describeInBrowser("a link", (open) => {
  test("is shared with its game, rules and turn", async () => {
    const page = await open(`#game=war&deal=${ENDLESS}`);
    await verdictOn(page).toContain("repeats every 48 tricks, 64 turns");
    await page.getByLabel("wrap").check();
    await page.getByLabel("face down").fill("1");
    await verdictOn(page).toBe(describeVerdict(play("war", ENDLESS, { rules: { wrap: true, faceDown: 1 } })));
    await page.getByRole("slider").fill("7");
    const hash = `#game=war&deal=${ENDLESS}&wrap=on&face-down=1&turn=7`;
    await soon(() => new URL(page.url()).hash).toBe(hash);
    await page.getByRole("button", { name: "Copy a link" }).click();
    await clipboardOf(page).toBe(page.url());

    const other = await open(hash);
    await turnOn(other).toBe("Turn 7");
    expect(await cardsOn(other, ".card")).toEqual(await cardsOn(page, ".card"));
    expect(await textOf(other, ".headline")).toBe(await textOf(page, ".headline"));
  });

  test("may name a problem, or a turn far round a cycle", async () => {
    const page = await open("#game=codingame-war&deal=AKQ/A2");
    await verdictOn(page).toBe("A draw after 1 trick, 2 turns.");
    await follow(page, "#game=codingame-war&deal=AKQ/A2&short=lose");
    await verdictOn(page).toBe("A wins after 1 trick, 2 turns.");

    await follow(page, "#game=war&deal=135/24&turn=1000000000000000001");
    await page.getByText("Turn 1,000,000,000,000,000,001 has the same position").waitFor();
    const { a, b } = positionAt("war", "135/24", 10n ** 18n + 1n);
    expect(await cardsOn(page, ".seat .card")).toEqual([...a, ...b].map(String));
  });

  test("that is bad says why, and offers a way on", async () => {
    const page = await open();
    const causes = {
      "#game=poker": 'no game "poker"',
      "#game=kitty&face-down=3": "is an option of War",
      "#facedown=3": '"facedown" is no rule option',
      "#wrap=maybe": 'not "maybe"',
      "#turn=-1": "takes a whole number",
      "#max-turns=1e12": "at most 100,000,000",
      "#deal=%E0%A4%A": "two hands with a /",
      "#view=hunt": 'no view "hunt"',
      "#view=solve&problem=beggar": 'no problem "beggar"',
      "#view=survey&lead=b": "one of winner, loser, a",
    };
    for (const [hash, cause] of Object.entries(causes)) {
      await follow(page, hash);
      await soon(() => textOf(page, "[role=alert]")).toContain(cause);
    }
    await page.getByRole("link", { name: "Start afresh" }).click();
    await page.getByRole("button", { name: "Start" }).waitFor();
  });

  test("that holds markup shows it as text", async () => {
    const page = await open();
    const text = encodeURIComponent(MARKUP);
    const starts = ["game=", "turn=", "lead=", "deal=A/", "view=", "view=solve&problem=", "view=solve&input=", ""];
    for (const start of starts) {
      await follow(page, "#game=war&deal=A/K");
      await verdictOn(page).toContain("A wins");
      await follow(page, `#${start}${start ? text : `${text}=1`}`);
      await soon(() => textOf(page, "[role=alert]")).toContain("<img src=x");
      expect(await page.locator("main img").count()).toBe(0);
    }
    await follow(page, `#view=survey&deck=${text}`);
    await page.getByRole("button", { name: "Start" }).click();
    await soon(() => textOf(page, "[role=alert]")).toContain(MARKUP);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("works under any path of a static host, and from a folder", async () => {
    const host = createServer(sirv(join(ROOT, "dist"))).listen(0, "127.0.0.1");
    onTestFinished(() => host.close());
    await once(host, "listening");
    const file = pathToFileURL(join(ROOT, "dist/web/index.html")).href;
    for (const base of [`http://127.0.0.1:${host.address().port}/web/`, file]) {
      await verdictOn(await open(`#game=war&deal=${ENDLESS}`, { base })).toContain("repeats every 48 tricks, 64 turns");
    }
  });
});
