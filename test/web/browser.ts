import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findTool } from "../support/tools.js";
import { startWeb } from "./serve.js";

const executablePath = findTool("chromium");
const PATIENCE_MS = 30_000;

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Asserts on what `read` gives, as soon as that holds. */
export function soon(read) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 20 });
}

/**
 * A suite in real Chromium. `define` gets `open(hash, options)`, which gives a fresh page, and fails the running test on
 * any console error or any request outside the page's own address. `options.base` replaces the address of `foregone web`;
 * the others are those of a browser context.
 */
export function describeInBrowser(name, define) {
  describe.skipIf(!executablePath)(name, () => {
    let browser: Browser;
    let web: Awaited<ReturnType<typeof startWeb>>;

    beforeAll(async () => {
      web = await startWeb();
      browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    });

    afterAll(async () => {
      web?.server.kill();
      await browser?.close();
    });

    define(async (hash = "", { base = web.address, ...options } = {}) => {
      const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const faults = [];
      const folder = new URL(".", base).href;
      context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error()));
      context.on("request", (request) => {
        if (!request.url().startsWith(folder) && !request.url().startsWith("blob:")) faults.push(request.url());
      });
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(base + hash);
      return page;
    });
  });
}

/** The text of an element of the view that is on show. */
export function textOf(page, selector) {
  return page.locator("main:visible").locator(selector).innerText();
}

export function verdictOn(page) {
  return soon(() => textOf(page, ".headline h2"));
}

export function turnOn(page) {
  return soon(() => textOf(page, ".counter strong"));
}

/** The faces of the cards that are drawn there. */
export function cardsOn(page, selector) {
  return page.locator(selector).allTextContents();
}

export function clipboardOf(page) {
  return soon(() => page.evaluate(() => navigator.clipboard.readText()));
}

/** Follows a link to another address, without loading the page again. */
export function follow(page, hash) {
  return page.evaluate((next) => {
    location.assign(next);
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(true), { once: true }));
  }, hash);
}
