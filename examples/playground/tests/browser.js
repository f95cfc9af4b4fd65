// Serves dist/ on a loopback port, and drives it in the Chromium that CHROMIUM or the PATH names, or in
// the Firefox that FIREFOX names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

export const DIST = new URL("../dist/", import.meta.url);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The files that the server pretends not to have. */
export const missing = new Set();

const server = createServer(async (request, response) => {
  const file = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
  const body = missing.has(file)
    ? undefined
    : await readFile(new URL(file, DIST)).catch(() => undefined);
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" })
    .end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${server.address().port}/`;

const browser = await (process.env.FIREFOX
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    })
  : chromium.launch({
      executablePath:
        process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic"],
    }));
after(async () => {
  await browser.close();
  server.close();
});

/** Opens the page. The test fails if the page logs an error, or asks for anything from elsewhere. */
export async function visit(test, hash, device = DESKTOP) {
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.type() === "error" && missing.size === 0 && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => request.url().startsWith(origin) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(origin + hash);
  await settled(page);
  return page;
}

/** Waits until the person is to move, or the game is over. */
export const settled = (page) => page.waitForSelector("main[aria-busy=false]");

/** Taps on a phone, and clicks elsewhere. Playwright's tap does nothing in a stock Firefox. */
export async function press(page, selector) {
  const taps = page.viewportSize().width === PHONE.viewport.width && !process.env.FIREFOX;
  await page.locator(selector).first()[taps ? "tap" : "click"]();
  await settled(page);
}

/** Firefox does not count Playwright's two presses as a double click, so there the second is made up. */
export async function doubleClick(page, selector) {
  if (process.env.FIREFOX) {
    await press(page, selector);
    await page.$eval(selector, (it) => it.dispatchEvent(new MouseEvent("click", { detail: 2 })));
  } else {
    await page.locator(selector).dblclick({ delay: 60 });
  }
  await settled(page);
}

export const status = (page) => page.textContent("#status");
export const count = (page, selector) => page.locator(selector).count();

export async function followHint(page) {
  await press(page, "#hint");
  await press(page, ".star");
}

export async function playOut(page, move) {
  for (let turn = 0; await count(page, ".target"); turn++) {
    assert.ok(turn < 100, "the game ends");
    await move(page);
  }
}

export const field = async (page, key) =>
  new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get(key);
export const picture = (page) =>
  page
    .locator("#board")
    .innerHTML()
    .then((svg) => svg.replace(/ tabindex="-?\d"/g, ""));

/** Saves a screenshot, if SHOTS names a folder for them. */
export async function shoot(page, name) {
  if (!process.env.SHOTS) return;
  await page.screenshot({
    path: `${process.env.SHOTS}/${name}-${page.viewportSize().width}.png`,
    fullPage: true,
  });
}
