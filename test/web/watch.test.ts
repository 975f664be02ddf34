import { expect, test } from "vitest";
import { play, positionAt, records } from "../../src/index.js";
import { describeVerdict } from "../../src/report/game.js";
import { cardsOn, describeInBrowser, follow, PHONE, soon, textOf, turnOn, verdictOn } from "./browser.js";

const SAMPLE = "AKKQQJJTT998877A/AK7QQJJTT99887KA";
const ENDLESS = "87TT8799QJAAQJKK/T8T79897AQAJKQKJ";

describeInBrowser("Watch", (open) => {
  test("opens on a game, and answers a typed deal under the chosen rules", async () => {
    const page = await open();
    await verdictOn(page).toContain("endless");
    const deal = page.getByLabel("Deal", { exact: true });
    await deal.fill(SAMPLE);
    await verdictOn(page).toBe("A wins after 40 tricks, 56 turns.");

    await deal.fill("AK?/A2");
    await soon(() => textOf(page, "[role=alert]")).toContain('"?" is not a card');
    expect(await textOf(page, "mark")).toBe("?");

    await deal.fill("AKQ/A2");
    await page.getByLabel("face down").fill("3");
    await verdictOn(page).toBe("A wins after 1 trick, 2 turns.");
    await page.getByLabel("short").selectOption("draw");
    await verdictOn(page).toBe("A draw after 1 trick, 2 turns.");
    await soon(() => new URL(page.url()).hash).toBe("#game=war&deal=AKQ/A2&face-down=3&short=draw");

    await page.getByLabel("Game", { exact: true }).selectOption("kitty");
    await verdictOn(page).toBe(describeVerdict(play("kitty", "AKQ/A2")));
  });

  test("draws the hands and the table, and marks the cards that moved", async () => {
    const page = await open("#game=war&deal=AK23/AQ45&turn=1");
    await turnOn(page).toBe("Turn 1");
    expect(await cardsOn(page, ".pile .card.moved")).toEqual(["A", "A"]);
    expect(await textOf(page, ".narration")).toBe("A lays A, B lays A: a tie.");

    await page.getByRole("button", { name: "Next turn" }).click();
    await turnOn(page).toBe("Turn 2");
    expect(await cardsOn(page, ".seat.player-A .card")).toEqual([..."23KQAA"]);
    expect(await cardsOn(page, ".seat .card.moved")).toEqual([..."KQAA"]);
    expect(await cardsOn(page, ".seat.player-B .card")).toEqual([..."45"]);
    expect(await cardsOn(page, ".pile .card:not(.taken)")).toEqual([]);
  });

  test("steps, jumps, plays and pauses from the keyboard", async () => {
    const page = await open(`#game=war&deal=${SAMPLE}`);
    await turnOn(page).toBe("Turn 0");
    const presses = { ArrowRight: 1, "Shift+ArrowRight": 11, ArrowLeft: 10, End: 56, Home: 0 };
    for (const [key, turn] of Object.entries(presses)) {
      await page.keyboard.press(key);
      await turnOn(page).toBe(`Turn ${turn}`);
    }
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await page.keyboard.press("Space");
    await page.getByLabel("Speed").selectOption("300");
    await page.getByRole("button", { name: "Play", exact: true }).press("Space");
    await turnOn(page).toBe("Turn 56");
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    expect(await textOf(page, ".narration")).toContain("A wins.");

    await page.getByLabel("Deal", { exact: true }).press("Home");
    await turnOn(page).toBe("Turn 56");
  });

  test("charts a cycle, and goes to the turn that is clicked", async () => {
    const page = await open(`#game=war&deal=${ENDLESS}`);
    await soon(() => page.locator(".laps span").allInnerTexts()).toEqual(["Cycle begins: 0", "Repeats: 64"]);
    const dealt = await cardsOn(page, ".seat .card");
    await page.getByRole("img", { name: "The hand sizes" }).click();
    await turnOn(page).toBe("Turn 64");
    expect(await cardsOn(page, ".seat .card")).toEqual(dealt);
    await page.getByRole("slider").fill("100");
    await turnOn(page).toBe("Turn 100");
  });

  test("shuffles a deck, opens a record, and goes back", async () => {
    const page = await open("#game=war&deal=A/K");
    await page.getByRole("textbox", { name: "Deck" }).fill("5x3");
    await page.getByRole("button", { name: "Shuffle" }).click();
    await soon(() => textOf(page, ".headline p")).toBe("This is a fair deal of the deck 5x3 (15 cards).");
    const shuffled = await textOf(page, ".headline h2");

    const list = page.getByLabel("Records");
    expect(await list.locator("optgroup option").count()).toBe(records.length);
    await list.selectOption({ label: "52 cards, 8,344 turns (Nessler)" });
    await verdictOn(page).toBe("B wins after 1,164 tricks, 8,344 turns.");
    await page.goBack();
    await verdictOn(page).toBe(shuffled);
  });

  test("stays usable while a long game is played, and never guesses its outcome", async () => {
    // These cards first repeat after more than a million and a half turns.
    const cards = Array.from({ length: 300 }, (_, index) => 1 + ((3 * index * index + 37 * index) % 1009));
    const deal = `${cards.slice(0, 150)}/${cards.slice(150)}`;
    const rules = { lead: "a", pickup: "oldest" };
    const page = await open(`#game=war&deal=${deal}&lead=a&pickup=oldest&turn=777777`);
    await verdictOn(page).toBe("The game is undecided: it neither ends nor repeats within 1,000,000 turns.");
    const { a } = positionAt("war", deal, 777_777, { rules });
    expect((await cardsOn(page, ".seat.player-A .card")).slice(0, 20)).toEqual(a.slice(0, 20).map(String));

    // This is looked for in each frame, so the page must draw while it plays.
    const progress = page.waitForFunction(() => document.body.textContent.includes("Playing turn"));
    await page.getByRole("button", { name: "Play on" }).click();
    await progress;
    await page.getByLabel("Deal", { exact: true }).fill("A/K");
    await verdictOn(page).toBe("A wins after 1 trick, 1 turn.");
  });

  test("fits a phone in every view", async () => {
    const page = await open("#game=beggar&turn=60", PHONE);
    await turnOn(page).toBe("Turn 60");
    const expectToFit = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.getByRole("button", { name: "Deal, shuffle and rules" }).tap();
    await page.getByLabel("Deal", { exact: true }).waitFor();
    await expectToFit();
    await follow(page, "#view=solve&problem=uva-162");
    await page.getByRole("link", { name: "Case 1" }).waitFor();
    await expectToFit();
    await follow(page, "#view=survey&deck=13x4&deals=20000");
    await page.getByRole("button", { name: "Start" }).tap();
    await page.getByText("Done.").waitFor();
    await expectToFit();
  });

  test("follows the system's theme and its wish for less motion", async () => {
    const page = await open("#turn=1", { colorScheme: "dark" });
    const styleOf = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, property) => getComputedStyle(element)[property], name);
    const redOfPaper = async () => Number(/\d+/.exec(await styleOf("body", "backgroundColor")));
    expect(await redOfPaper()).toBeLessThan(50);
    await page.getByRole("button", { name: "Use the light theme" }).click();
    await soon(redOfPaper).toBeGreaterThan(200);

    expect(await styleOf(".card.moved", "animationName")).not.toBe("none");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await styleOf(".card.moved", "animationName")).toBe("none");
  });
});
