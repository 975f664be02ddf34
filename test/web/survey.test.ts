import { expect, test } from "vitest";
import { foregone } from "../support/cli.js";
import { describeInBrowser, follow, soon, textOf, verdictOn } from "./browser.js";

const numberIn = (text) => Number(text.replaceAll(",", ""));

/** The page's figures are those of the command with these arguments. Gives the command's study. */
async function expectFiguresOf(page, words) {
  const study = JSON.parse(foregone([...words, "--json"]).stdout);
  const counts = await page.locator(".outcomes td:nth-child(2)").allInnerTexts();
  expect(counts.map(numberIn)).toEqual(["A", "B", "draw", "endless", "undecided"].map((name) => study.outcomes[name]));
  const [mean, , , longest] = (await page.locator(".lengths dd").allInnerTexts()).map(numberIn);
  expect([mean, longest]).toEqual([Number(study.turns.mean.toFixed(2)), study.turns.max]);
  expect(await page.getByRole("link", { name: "Longest" }).locator("code").innerText()).toBe(study.turns.deal);
  return study;
}

describeInBrowser("Survey", (open) => {
  test("gives the command line's numbers, and opens its longest deal", async () => {
    const page = await open("#view=survey");
    const surveys = {
      "game=war&deck=4x4&lead=loser": "war --deck 4x4 --lead loser",
      "game=kitty&after-capture=other": "kitty --after-capture other",
      "game=beggar": "beggar",
    };
    for (const [fields, words] of Object.entries(surveys)) {
      await follow(page, `#view=survey&${fields}&deals=30000&seed=7`);
      await page.getByRole("button", { name: "Start" }).click();
      await soon(() => textOf(page, ".command code")).toContain(`survey ${words.split(" ")[0]}`);
      const study = await expectFiguresOf(page, `survey ${words} --deals 30000 --seed 7`.split(" "));
      await page.getByRole("link", { name: "Longest" }).click();
      await verdictOn(page).toContain(`${study.turns.max.toLocaleString("en")} turns.`);
    }
  });

  test("grows while it runs, and when stopped names the command for what it has played", async () => {
    const page = await open("#view=survey&deck=3x4&deals=1e15");
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByRole("img", { name: "Games by length" }).waitFor();
    const early = await textOf(page, ".outcomes");
    await soon(() => textOf(page, ".outcomes")).not.toBe(early);
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByText("Stopped.").waitFor();
    await soon(() => page.workers().length).toBe(0);
    await expectFiguresOf(page, (await textOf(page, ".command code")).split(" ").slice(1));

    await page.getByRole("link", { name: "Endless" }).click();
    await verdictOn(page).toContain("repeats every 19 tricks");
    await page.goBack();
    await page.getByText("Stopped.").waitFor();
  });

  test("refuses a deck or a count that it cannot use", async () => {
    const page = await open("#view=survey&deck=99x99");
    await page.getByRole("button", { name: "Start" }).click();
    await soon(() => textOf(page, "[role=alert]")).toContain("at most 128 cards");
    await page.getByRole("textbox", { name: "Deck" }).fill("8x4");
    await page.getByRole("textbox", { name: "Deals" }).fill("many");
    await page.keyboard.press("Enter");
    await soon(() => textOf(page, "[role=alert]")).toContain('not "many"');
  });
});
