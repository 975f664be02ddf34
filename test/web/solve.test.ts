import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { problems, solve } from "../../src/index.js";
import { ROOT } from "../support/cli.js";
import { cardsOn, clipboardOf, describeInBrowser, soon, textOf, turnOn, verdictOn } from "./browser.js";

const exampleOf = (problem) => readFileSync(join(ROOT, "examples", `${problem}.txt`), "utf8");
const inputOn = (page) => page.getByRole("textbox", { name: "Input" });
const outputOn = (page) => soon(() => page.getByRole("textbox", { name: "Output" }).inputValue());

describeInBrowser("Solve", (open) => {
  test("answers each problem's example as the library does", async () => {
    const page = await open("#view=solve");
    for (const problem of Object.keys(problems)) {
      await page.getByRole("combobox", { name: "Problem" }).selectOption(problem);
      const answers = solve(problem, exampleOf(problem));
      await outputOn(page).toBe(answers.map(({ output }) => output).join(""));
    }
  });

  test("copies a long input's output, opens any of its cases, and keeps the input", async () => {
    const page = await open("#view=solve");
    const input = exampleOf("war").repeat(50);
    await inputOn(page).fill(input);
    const output = "A wins\ndraw game\nplay forever\n".repeat(50);
    await outputOn(page).toBe(output);
    await page.getByRole("button", { name: "Copy" }).click();
    await clipboardOf(page).toBe(output);

    await page.getByLabel("Page").fill("3");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Case 150" }).click();
    await verdictOn(page).toContain("repeats every 48 tricks, 64 turns");
    await page.goBack();
    expect(await inputOn(page).inputValue()).toBe(input);
  });

  test("opens a Kitty case at the turn that it asks for", async () => {
    const page = await open("#view=solve&problem=zoj-1452");
    const input = "3\n1 2 3 4 0\n2 1 4 3 0\n";
    await inputOn(page).fill(input);
    await page.getByRole("link", { name: "Not over after 3 turns" }).click();
    await turnOn(page).toBe("Turn 3");
    const [{ position }] = solve("zoj-1452", input);
    expect(await cardsOn(page, ".seat .card")).toEqual([...position.a, ...position.b].map(String));
    expect(page.url()).toContain("after-capture=other");
  });

  test("points at an error, and keeps the answers and warnings before it", async () => {
    const page = await open("#view=solve");
    await inputOn(page).fill("AK\nQJ\nAKKQQZJTT998877A\nAK7QQJJTT99887KA\n");
    await soon(() => textOf(page, "[role=alert]")).toContain("Error at line 3, column 6");
    await outputOn(page).toBe("A wins\n");
    expect(await textOf(page, ".warning")).toContain("Warning at line 1");
    expect(await textOf(page, ".at-fault")).toBe("3");
    await page.getByRole("button", { name: "Go to line 3" }).click();
    await page.keyboard.type("J");
    await outputOn(page).toBe("A wins\nA wins\n");
  });
});
