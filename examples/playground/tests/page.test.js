import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import {
  DESKTOP,
  DIST,
  PHONE,
  count,
  field,
  followHint,
  picture,
  playOut,
  press,
  settled,
  shoot,
  status,
  visit,
} from "./browser.js";

const BOARD = "XOXOX-OXOXO-XO.OX-OXOXO-OOXOX";
/** In each the person can win, against perfect play. The selector is of what "Why" draws. */
const GAMES = [
  ["bridg-it", "size=4", "Blue won", ".forest-b"],
  ["switching", "", "Blue won", ".forest-a"],
  ["hex", "size=5", "Red won", ".tick-mark"],
  ["grid", `board=${BOARD}`, "White won", ".shade"],
  ["kayles", "shape=petersen&size=7", "First won", ".chip"],
  ["cops", "shape=grid&size=5&cops=2", "Cops won", ".chip"],
];

for (const [device, size] of [
  ["desktop", DESKTOP],
  ["phone", PHONE],
]) {
  test(`it opens on Bridg-It, ready for the first move, on a ${device}`, async (t) => {
    const page = await visit(t, "", size);
    assert.match(await status(page), /Your move: Blue/);
    assert.equal(await count(page, ".target"), 41);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await shoot(page, "start");
    await press(page, ".target");
    assert.equal(await count(page, ".target"), 39);
  });

  for (const [game, setup, ending, proof] of GAMES) {
    test(`the hints win ${game}, with undo, redo and a reload, on a ${device}`, async (t) => {
      const page = await visit(t, `#game=${game}&level=5&${setup}`, size);
      assert.equal((await page.textContent("#rules")).match(/\.( |$)/g).length, 2);
      const start = await picture(page);
      await followHint(page);
      const after = await picture(page);
      assert.notEqual(after, start);
      await press(page, "#undo");
      assert.equal(await picture(page), start);
      await page.reload();
      await settled(page);
      await press(page, "#redo");
      assert.equal(await picture(page), after);
      await page.reload();
      await settled(page);
      assert.equal(await picture(page), after);

      assert.equal(await count(page, `${proof}, .tick-mark`), 0);
      if (game === "cops") for (let turn = 0; turn < 2; turn++) await followHint(page);
      await press(page, "#winning");
      await press(page, "#why");
      assert.ok((await count(page, proof)) > 0);
      assert.match(
        await page.textContent("#verdict"),
        new RegExp(`: ${await count(page, ".tick-mark")} of`),
      );
      await shoot(page, game);

      await playOut(page, followHint);
      assert.match(await status(page), new RegExp(`${ending}. Well played`));
      assert.match(await page.textContent("#summary"), /You made no mistake/);
      await shoot(page, `${game}-end`);
    });
  }

  test(`the review steps back to each mistake on a ${device}`, async (t) => {
    const page = await visit(t, "#game=bridg-it&size=4&level=5", size);
    await playOut(page, () => press(page, ".target >> nth=3"));
    assert.match(await status(page), /Red won/);
    assert.equal(await count(page, "#mistakes button"), 1);
    await press(page, "#mistakes button");
    assert.deepEqual([await count(page, ".mistake-mark"), await count(page, ".star")], [1, 1]);
    await shoot(page, "review");
    await press(page, ".star");
    await playOut(page, followHint);
    assert.match(await status(page), /Blue won/);
  });

  test(`a drawn graph is played on and kept in the address on a ${device}`, async (t) => {
    const page = await visit(t, "#game=switching&side=0&level=5", size);
    await press(page, "#draw");
    // K4 with crossing diagonals, a tail that passes a vertex, an edge erased, and a vertex removed.
    const taps = [
      7, 9, 19, 21, 11, 30, 7, 9, 7, 19, 7, 21, 9, 19, 9, 21, 19, 21, 7, 11, 21, 11, 21, 11, 30,
    ];
    for (const spot of taps) await press(page, `[data-move="${spot}"]`);
    await shoot(page, "draw");
    await press(page, "#remove");
    await press(page, "#done");
    assert.equal(await field(page, "spots"), "7-9-19-21-11");
    assert.equal(await field(page, "edges"), "0-1-0-2-0-3-1-2-1-3-2-3-0-4");
    await page.reload();
    await settled(page);
    await press(page, "#why");
    assert.equal(await count(page, ".weak"), 1);
    await shoot(page, "partition");
    await press(page, '.target[aria-label="edge 1–5"]');
    assert.match(await status(page), /Red won/);
  });
}

test("two friends share a board, on which Red's proof is two forests", async (t) => {
  const page = await visit(t, "#game=bridg-it&size=5&level=6&moves=4-20-13-11-22");
  await press(page, "#why");
  assert.match(await page.textContent("#reason"), /two forests/);
  await shoot(page, "separation");
});

test("a whole game can be played by keyboard", async (t) => {
  const page = await visit(t, "#game=bridg-it&size=3&level=5");
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  while ((await focused()) === null) await page.keyboard.press("Tab");
  assert.equal(await focused(), "row 3, column 3");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused(), "row 3, column 5");
  await shoot(page, "keyboard");
  await playOut(page, async () => {
    await page.keyboard.press("Enter");
    await settled(page);
  });
  assert.match(await status(page), /Game over/);
});

test("the choices start a new game, and Back returns to the old one", async (t) => {
  const page = await visit(t, "#game=bridg-it&size=3&moves=6-0");
  await page.selectOption("#level", "5");
  await settled(page);
  assert.equal(await field(page, "moves"), "6-0");
  await page.selectOption("#side", "1");
  await settled(page);
  assert.match(await status(page), /Your move: Red/);
  await page.goBack();
  await page.waitForFunction(() => document.querySelectorAll(".target").length === 11);

  for (const game of ["switching", "kayles", "cops"]) {
    await press(page, `#game-${game}`);
    for (const shape of ["row", "ring", "wheel", "grid", "petersen", "complete"]) {
      await page.selectOption("#shape", shape);
      await page.selectOption("#size", { index: (await count(page, "#size option")) - 1 });
      await settled(page);
      assert.ok(await page.isHidden("#message"), `${game} on the largest ${shape}`);
      if (game === "switching") await shoot(page, `shape-${shape}`);
    }
  }
});

test("a robber who keeps the draw escapes", async (t) => {
  const page = await visit(t, "#game=cops&shape=ring&size=6&cops=1&side=1&level=5");
  await playOut(page, followHint);
  assert.match(await status(page), /escaped. Well played/);
});

test("a broken link gives a message and a fresh game", async (t) => {
  for (const [hash, cause] of [
    ["#game=chess", "none of these games"],
    ["#nonsense%", "none of these games"],
    ["#game=constructor", "none of these games"],
    ["#game=bridg-it&size=4000", "out of range"],
    ["#game=bridg-it&moves=3-3", "move 2 is illegal"],
    ["#game=bridg-it&moves=3-", "must hold numbers"],
    ["#game=bridg-it&moves=3&at=2", "miscounted"],
    ["#game=kayles&shape=<b>", "out of range"],
    ["#game=kayles&shape=drawn&spots=1-2&edges=0-5", "graph is damaged"],
    ["#game=grid&board=OXO-XOX-OXO", "blank"],
    ["#game=cops&moves=999999999", "no vertex"],
  ]) {
    const page = await visit(t, hash, PHONE);
    assert.match(
      await page.textContent("#message"),
      new RegExp(`link is broken: .*${cause}`),
      hash,
    );
    assert.ok((await count(page, ".target")) > 0 && (await field(page, "moves")) === "", hash);
    await shoot(page, "broken");
  }
});

test("the whole site is at most 400 KB gzipped", (t) => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
  t.diagnostic(`${bytes} bytes`);
  assert.ok(files.length > 3 && bytes <= 400_000);
});
