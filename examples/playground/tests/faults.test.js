// What the page must never do: say what is not so, lose work, or shut out the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  count,
  doubleClick,
  field,
  followHint,
  missing,
  picture,
  playOut,
  press,
  settled,
  shoot,
  status,
  visit,
} from "./browser.js";

/** Each game, on its most crowded boards. */
const BOARDS = [
  "bridg-it&size=5",
  "bridg-it&size=8",
  "switching&shape=wheel&size=6",
  "switching&shape=complete&size=4",
  "switching&shape=complete&size=7",
  "hex&size=4",
  "hex&size=11",
  "grid&board=XOXOX-OXOXO-XO.OX-OXOXO-OOXOX",
  "kayles&shape=petersen&size=8",
  "cops&shape=petersen&size=8&cops=3",
];

const address = (page) => page.evaluate(() => location.hash);
const focusedMove = (page) => page.evaluate(() => document.activeElement.dataset.move);
const spot = (page, number) => press(page, `[data-move="${number}"]`);

async function go(page, hash) {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
      }).then(() => {}),
    hash,
  );
  await settled(page);
}

/** Calls `look` at the start of a seeded random game on each board, and after stretches of its moves. */
async function inRandomPositions(page, positions, look) {
  let seed = Number(process.env.SEED ?? 1);
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const open = () => count(page, ".target");
  for (const board of BOARDS) {
    await go(page, `#game=${board}&level=6`);
    for (let seen = 0; seen < positions && (await open()) > 0; seen++) {
      const stretch = seen === 0 ? 0 : 1 + below(Math.ceil(Math.sqrt(await open())));
      for (let ply = 0; ply < stretch && (await open()) > 0; ply++) {
        const target = page.locator(".target").nth(below(await open()));
        await target.press("Enter");
        await settled(page);
      }
      if ((await open()) > 0) await look(board);
    }
  }
}

test("the arrows reach every legal move in random positions of every game", async (t) => {
  const page = await visit(t, "");
  await inRandomPositions(page, 4, async (board) => {
    const shares = await page.evaluate(() => {
      const targets = [...document.querySelectorAll(".target")];
      targets[0].focus();
      const step = (key) => {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        return document.activeElement;
      };
      const reached = (key) => new Set(targets.map(() => step(key))).size;
      return ["ArrowLeft", "ArrowRight"].map((key) => reached(key) / targets.length);
    });
    assert.deepEqual(shares, [1, 1], board);
  });
});

test("a click on any mark plays that mark's move", async (t) => {
  let marks = 0;
  const page = await visit(t, "");
  await press(page, "#why");
  await press(page, "#winning");
  await inRandomPositions(page, 3, async (board) => {
    await press(page, "#hint");
    await page.waitForSelector(".star");
    await page.locator("#board").scrollIntoViewIfNeeded();
    // What a click in the middle of each mark would meet.
    const met = await page.$$eval(".mark", (all) =>
      all.map((mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2).closest(".mark");
        return [mark.dataset.marks, top?.dataset.marks];
      }),
    );
    met.forEach(([move, top]) => assert.equal(top, move, board));
    marks += met.length;
    await press(page, ".star");
    assert.equal((await field(page, "moves")).split("-").at(-1), met.at(-1)[0], board);
    await press(page, "#undo");
  });
  assert.ok(marks > 100);
});

test("every cut of a written link is refused, and leaves the game that it still names", async (t) => {
  const page = await visit(t, "");
  for (const link of [
    "#game=bridg-it&moves=37-0-33-27",
    "#game=switching&shape=wheel&size=7&join=1&level=6&moves=10-11",
    "#game=hex&size=5&level=6&moves=12-21",
    "#game=grid&level=6",
    "#game=kayles&shape=row&size=7&level=6&moves=3&record=0-2-5",
    "#game=cops&shape=drawn&spots=7-9-21&edges=0-1-1-2&cops=1&level=6&moves=0-2-1&at=2&draft=3&draft-edges=",
  ]) {
    await go(page, link);
    const written = await address(page);
    const opened = await page.evaluate(async (written) => {
      const { fromAddress } = await import("./address.js");
      return [...written]
        .map((_, end) => written.slice(0, end + 1))
        .filter((cut) => {
          try {
            return fromAddress(cut);
          } catch {
            return false;
          }
        });
    }, written);
    // A final "=" says nothing.
    assert.deepEqual(opened, [...new Set(["#", written.replace(/=$/, ""), written])]);
    await go(page, written.slice(0, -3));
    assert.match(await page.textContent("#message"), /cut short/);
    assert.equal(await field(page, "game"), new URLSearchParams(link.slice(1)).get("game"));
  }
});

test("a link without a check value opens, and a bad set-up keeps its game", async (t) => {
  const page = await visit(t, "#game=kayles&size=500");
  assert.deepEqual([await field(page, "game"), await page.isVisible("#message")], ["kayles", true]);
  await go(page, "#game=switching&shape=grid&side=0");
  assert.deepEqual([await field(page, "size"), await page.isVisible("#message")], ["5", false]);
  await go(page, "#game=bridg-it&size=5&side=0&level=3&seed=1&moves=37-0-33-27");
  assert.equal(await count(page, "#moves li"), 4);
});

test("the review has both players' mistakes, outlives a better move, and is the same after a reload", async (t) => {
  const page = await visit(t, "#game=kayles&shape=row&size=7&level=0&moves=0-2-5");
  const review = () => page.textContent("#mistakes");
  const whole = await review();
  assert.match(
    await page.textContent("#summary"),
    /You made one mistake, and the computer one mistake/,
  );
  assert.match(whole, /Move 1, you: vertex 1.*Move 2, the computer: vertex 3/);
  await press(page, "#mistake-1");
  assert.match(await status(page), /The computer's move/);
  await press(page, "#mistake-0");
  await press(page, ".star");
  assert.equal(await review(), whole);
  await page.reload();
  await settled(page);
  assert.equal(await review(), whole);
  await press(page, "#finish");
  assert.equal(await field(page, "moves"), "0-2-5");
});

test("a better move in Bridg-It does not depend on the way to it, and the board has labels", async (t) => {
  const page = await visit(t, "#game=bridg-it&size=5&level=2&seed=7");
  await playOut(page, () => press(page, ".target >> nth=-1"));
  const review = await page.textContent("#mistakes");
  await page.reload();
  await settled(page);
  assert.ok(review.includes("Better") && review === (await page.textContent("#mistakes")));
  assert.equal(await count(page, ".ruler"), 18);
});

test("Why has words at the end of every game, and a game that was lost from the start says so", async (t) => {
  const page = await visit(t, "");
  await press(page, "#why");
  for (const board of [
    "bridg-it&size=2",
    "switching&size=3",
    "hex&size=3",
    "grid&board=O.O-XXX-XXX",
    "kayles&shape=row&size=3",
    "cops&shape=row&size=3&cops=1",
  ]) {
    await go(page, `#game=${board}&level=5`);
    await playOut(page, followHint);
    assert.ok(await page.isVisible("#reason"), board);
  }
  await go(page, "#game=kayles&shape=row&size=4&level=5");
  await playOut(page, followHint);
  assert.match(
    await page.textContent("#summary"),
    /the winner is Second. So you could win only if/,
  );
  await go(page, "#game=bridg-it&size=3");
  assert.match(await page.textContent("#reason"), /one way to win/);
});

test("cops who cannot win see no tick", async (t) => {
  const page = await visit(t, "#game=cops&cops=2");
  await press(page, "#winning");
  assert.equal(await count(page, ".tick-mark"), 0);
  assert.match(await page.textContent("#verdict"), /escapes, whatever/);
});

test("each part has a shade of its own, even a single vertex", async (t) => {
  const page = await visit(t, "#game=switching&shape=ring&size=5&level=6");
  await press(page, "#why");
  assert.equal(await count(page, ".part"), 5);
  await go(page, "#game=kayles&shape=drawn&spots=7-28-10-25-5&edges=0-1-2-3&level=6");
  assert.equal(await count(page, ".part .part-0, .part .part-1, .part .part-2"), 3);
  await shoot(page, "crossing");
});

test("a drawing outlives a reload, a tab and a change of the set-up, and has Undo and Cancel", async (t) => {
  const page = await visit(t, "#game=switching&side=0");
  const [game, look] = [
    await picture(page),
    () => page.$eval("#done", (it) => getComputedStyle(it).color),
  ];
  await press(page, "#draw");
  const disabled = await look();
  for (const number of [7, 9, 7, 9]) await spot(page, number);
  assert.notEqual(await look(), disabled);
  const drawing = await picture(page);
  await page.reload();
  await settled(page);
  await page.selectOption("#join", "1");
  await page.selectOption("#join", "0");
  for (const tab of ["grid", "switching"]) await press(page, `#game-${tab}`);
  assert.equal(await picture(page), drawing);

  // The middle of the edge is a dot of the lattice.
  const { x, y, width, height } = await page.locator('[data-move="8"]').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  assert.deepEqual([await field(page, "draft"), await field(page, "draft-edges")], ["7-9", ""]);
  await press(page, "#undraw");
  assert.equal(await picture(page), drawing);
  await press(page, "#done");
  await press(page, "#game-kayles");
  await page.selectOption("#shape", "drawn");
  await settled(page);
  assert.equal(await count(page, ".target"), 2);

  await go(page, "#game=switching&side=0");
  await press(page, "#draw");
  await spot(page, 3);
  await press(page, "#cancel");
  assert.equal(await picture(page), game);
});

for (const file of ["playground_bg.wasm", "playground.js"]) {
  test(`without ${file}, the link is kept and a retry opens it`, async (t) => {
    missing.add(file);
    t.after(() => missing.clear());
    const page = await visit(t, "#game=bridg-it&moves=37-0-33-27");
    assert.match(await status(page), /did not load/);
    assert.equal(await field(page, "moves"), "37-0-33-27");
    missing.clear();
    await press(page, "#retry");
    assert.equal(await count(page, ".target"), 37);
  });
}

test("a double click places one cop", async (t) => {
  const page = await visit(t, "#game=cops");
  await doubleClick(page, '[data-move="3"]');
  assert.equal(await field(page, "moves"), "3");
});

test("the focus shows at the end of a game and after drawing, and Space never scrolls", async (t) => {
  const page = await visit(t, "#game=kayles&shape=row&size=3", {
    viewport: { width: 800, height: 400 },
  });
  await page.keyboard.press("Tab");
  await page.locator('[data-move="1"]').press("Enter");
  await settled(page);
  const outline = () =>
    page.evaluate(() => [
      document.activeElement.id,
      getComputedStyle(document.activeElement).outlineStyle,
    ]);
  assert.deepEqual(await outline(), ["board", "solid"]);
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.mayScroll = !event.defaultPrevented)),
  );
  await page.keyboard.press("Space");
  assert.equal(await page.evaluate(() => window.mayScroll), false);

  await go(page, "#game=kayles&draft=1-2&draft-edges=0-1");
  await page.locator("#done").press("Enter");
  await settled(page);
  assert.notEqual(await focusedMove(page), undefined);
});

test("no piece or mark is clipped", async (t) => {
  const page = await visit(t, "#game=cops&cops=1&level=6&moves=1-0-0");
  const isWhole = () =>
    page.evaluate(() => {
      const frame = document.getElementById("board").getBoundingClientRect();
      const boxes = [...document.querySelectorAll(".cop, .robber, .mark")].map((it) =>
        it.getBoundingClientRect(),
      );
      return (
        boxes.length > 0 && boxes.every(({ top, left }) => top >= frame.top && left >= frame.left)
      );
    });
  assert.ok(await isWhole());
  await go(page, "#game=cops&level=6");
  await press(page, "#winning");
  assert.ok(await isWhole());
});

test("Hex says that its winner is not known until it is proved, and keeps its worker", async (t) => {
  const page = await visit(t, "#game=hex&size=11&level=5");
  let workers = 0;
  page.on("worker", () => workers++);
  await press(page, "#winning");
  await press(page, "#why");
  await press(page, '[aria-label="f6"]');
  assert.match(await page.textContent("#verdict"), /winner is not known yet/);
  await shoot(page, "hex-11");
  await go(page, "#game=hex&size=7&level=6");
  await page.waitForSelector("#verdict:text('the winner is Red')");
  await press(page, "#game-grid");
  assert.deepEqual([workers, await page.isVisible("#message")], [0, false]);
});
