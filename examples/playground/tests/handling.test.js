// Whether the page does what a hand means, and shows what an eye can make out, at both widths.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  count,
  field,
  picture,
  press,
  settled,
  shoot,
  status,
  visit,
} from "./browser.js";

const spot = (page, number) => press(page, `[data-move="${number}"]`);

for (const [device, size] of [
  ["desktop", DESKTOP],
  ["phone", PHONE],
]) {
  test(`a game that is finished in another way gets its own review on a ${device}`, async (t) => {
    const start = "#game=kayles&shape=row&size=7&side=0&level=5&seed=597989&moves=2-4-0-6";
    const [page, plain] = [
      await visit(t, `${start}&record=1-4-6`, size),
      await visit(t, start, size),
    ];
    assert.equal(await page.textContent("#review"), await plain.textContent("#review"));
    assert.equal(await field(page, "record"), null);
  });

  test(`a hint keeps a win that the page has claimed on a ${device}`, async (t) => {
    const page = await visit(t, "#game=hex&size=7&side=1&level=6&seed=1&moves=18-31-10", size);
    await press(page, "#winning");
    await page.waitForSelector("#verdict:text('the winner is Blue')");
    await press(page, "#hint");
    await page.waitForSelector(".star");
    assert.match(await status(page), /^Hint/);
    await press(page, ".star");
    await page.waitForSelector("#verdict:text('the winner is Blue, whatever')");
  });

  test(`a hint shows its work, is asked for once, and owns up to a guess on a ${device}`, async (t) => {
    const page = await visit(t, "#game=hex&size=11&level=6&moves=60-49-71", size);
    const seen = await page.evaluate(() => {
      let questions = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (question) {
        questions++;
        post.call(this, question);
      };
      for (let presses = 0; presses < 3; presses++) document.getElementById("hint").click();
      return [questions, document.getElementById("status").textContent];
    });
    assert.deepEqual(seen, [1, "Looking for a hint…"]);
    await page.waitForSelector("#status:text('A guess')");
    await press(page, "#winning");
    assert.ok((await count(page, ".look")) > 100);
    await shoot(page, "looks");
    const { width } = await page.locator(".target").first().boundingBox();
    assert.ok(width >= 28, `a cell is ${width} pixels wide`);
  });

  test(`a click on an edge plays no other on a ${device}`, async (t) => {
    for (const vertices of [5, 7]) {
      const page = await visit(t, `#game=switching&shape=complete&size=${vertices}&level=6`, size);
      await page.locator("#board").scrollIntoViewIfNeeded();
      const wrong = await page.evaluate(async () => {
        const points = [...document.querySelectorAll("path.edge")].map((edge) =>
          Array.from({ length: 400 }, (_, at) =>
            edge.getPointAtLength((edge.getTotalLength() * at) / 400),
          ),
        );
        const wrong = [];
        const ready = async () => {
          while (document.getElementById("main").ariaBusy !== "false")
            await new Promise(setTimeout);
        };
        for (const [edge, own] of points.entries()) {
          for (const at of [70, 130, 200, 250, 310].map((place) => own[place])) {
            const isNear = (other) =>
              other !== own && other.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 7);
            if (points.some(isNear)) continue;
            const { x, y } = at.matrixTransform(document.getElementById("board").getScreenCTM());
            const click = new MouseEvent("click", {
              bubbles: true,
              detail: 1,
              clientX: x,
              clientY: y,
            });
            document.elementFromPoint(x, y).dispatchEvent(click);
            await ready();
            const played = new URLSearchParams(location.hash).get("moves");
            if (played !== `${edge}`) wrong.push([edge, played]);
            document.getElementById("undo").click();
            await ready();
          }
        }
        return wrong;
      });
      assert.deepEqual(wrong, []);
    }
  });

  test(`the editor loses no drawing and no click, and keeps still on a ${device}`, async (t) => {
    const page = await visit(t, "#game=switching&side=0", size);
    await press(page, "#draw");
    const tops = new Set();
    for (const number of [7, 9, 20, 7, 9, 9]) {
      await spot(page, number);
      tops.add(await page.$eval("#board", (it) => it.getBoundingClientRect().top + scrollY));
    }
    assert.equal(tops.size, 1);
    await spot(page, 9);
    const drawing = await picture(page);
    await press(page, "#cancel");
    await press(page, "#draw");
    assert.equal(await picture(page), drawing);
    await press(page, "#clear");
    await page.selectOption("#level", "1");
    await page.reload();
    await settled(page);
    await press(page, "#undraw");
    assert.equal(await picture(page), drawing);
    await page.$eval('[data-move="30"]', (it) =>
      it.dispatchEvent(new MouseEvent("click", { detail: 2 })),
    );
    assert.equal(await field(page, "draft"), "7-9-20-30");
  });

  test(`a held key and the game's own tab change nothing on a ${device}`, async (t) => {
    const page = await visit(t, "#game=bridg-it&level=6", size);
    await page.locator(".target").first().focus();
    for (let repeats = 0; repeats < 4; repeats++) {
      await page.keyboard.down("Enter");
      await settled(page);
    }
    await page.keyboard.up("Enter");
    await press(page, "#game-bridg-it");
    assert.equal(await count(page, "#moves li"), 1);
  });

  test(`shades stand out and marks leave the letters free on a ${device}`, async (t) => {
    const page = await visit(t, "#game=switching&shape=ring&size=5&level=6", size);
    await press(page, "#why");
    await press(page, "#winning");
    const lightest = await page.$$eval(".part > :last-child", (shades) =>
      Math.max(...shades.map((it) => Math.min(...getComputedStyle(it).stroke.match(/\d+/g)))),
    );
    const width = await page.getAttribute(".part > :last-child", "stroke-width");
    assert.ok(lightest < 170 && width / 2 > Number(await page.getAttribute(".terminal", "r")) + 12);
    await shoot(page, "shades");
    for (const game of ["bridg-it&size=5", "switching&shape=wheel&size=6&moves=0"]) {
      await page.goto(page.url().replace(/#.*/, `#game=${game}&level=6`));
      await page.waitForSelector(".forest-a", { state: "attached" });
      await settled(page);
      const covered = await page.$$eval(
        ".chip + text",
        (letters) =>
          letters
            .map((it) => it.getBoundingClientRect())
            .filter(({ x, y, width, height }) =>
              [...document.querySelectorAll(".tick-mark")]
                .map((it) => it.getBoundingClientRect())
                .some(
                  (mark) =>
                    Math.hypot(
                      mark.x + mark.width / 2 - x - width / 2,
                      mark.y + mark.height / 2 - y - height / 2,
                    ) <
                    (mark.width + width) / 2,
                ),
            ).length,
      );
      assert.deepEqual([covered, (await count(page, ".tick-mark")) > 0], [0, true], game);
      await shoot(page, `letters-${game.split("&")[0]}`);
    }
  });

  test(`under the swap rule either side takes a strong opening over on a ${device}`, async (t) => {
    const page = await visit(t, "#game=hex&size=9&swap=1&level=5", size);
    await press(page, '[aria-label="d5"]');
    assert.match(await page.textContent("#moves"), /Red: d5Blue: swap/);
    await page.selectOption("#side", "1");
    await settled(page);
    assert.match(await page.textContent("#moves"), /^Red: ([ai][2378]|[def][28])$/);
    await shoot(page, "swap");
    await press(page, '[aria-label="swap"]');
    assert.match(await page.textContent("#moves"), /Blue: swapRed: /);
  });
}
