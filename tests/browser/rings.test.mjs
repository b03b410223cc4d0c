// Halkalar in Chromium at a phone's size, under the browser's own touch events.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import {
  LONG, PHONE, launch, native, open, recording, replay, running, scratch, script, serve, until,
} from "./support.mjs";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

const rings = (query) => open(browser, `${site.url}rings/?paused&${query}`, { device: PHONE });

/** The middle of a ring's label, which lies at the top of the ring. Rings count from 0. */
async function topOf(page, ring) {
  const find = (ui) => ui.find((node) => node.label === `Halka ${ring + 1}`);
  const [x, y, width, height] = find(await until(page, "ui", find)).rect;
  return { x: x + width / 2, y: y + height / 2, band: height };
}

/** Makes a move on a board of eight notches: a tap for "1+", and a drag of one notch for "1-". */
async function turn(page, move, board) {
  const ring = Number(move[0]);
  const [{ moves }] = await script(page, "state");
  const { x, y, band } = await topOf(page, ring);
  if (move[1] === "+") {
    await page.touchscreen.tap(x, y);
  } else {
    // The board is as wide as the phone, but for its rim.
    const radius = PHONE.viewport.width / 2 - 8 - band * (ring + 0.5);
    const at = (angle) => [{ x: x + radius * Math.sin(angle), y: y + radius * (1 - Math.cos(angle)) }];
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at((-share * Math.PI) / 4));
    await touch("touchEnd", []);
  }
  await until(page, "state", (state) => state.board === board && state.moves === moves + 1);
  await script(page, "wait 0.3");
}

/** Plays the best solution of the board on the page, and resolves to its moves. */
async function win(page) {
  const [{ board }] = await script(page, "wait 1\nstate");
  const [{ moves }] = native("misket", ["rings", "solve", board]);
  for (const move of moves) await turn(page, move, board);
  const [{ screen, stars }] = await script(page, "wait 4\nstate");
  assert.deepEqual({ screen, stars }, { screen: "win", stars: 3 });
  return moves;
}

test("level 1 is won with a tap", async () => {
  const { page, problems } = await rings("level=1");
  assert.deepEqual(await win(page), ["0+"]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a geared level is won with taps and drags, and its recording replays natively", LONG, async () => {
  const { page, problems } = await rings("level=10&record=1");
  assert((await win(page)).some((move) => move.endsWith("-")), "the level took no drag");

  const [bytes, file] = [await recording(page), path.join(scratch(), "win.json")];
  fs.writeFileSync(file, bytes);
  const { ticks, hash } = JSON.parse(bytes);
  assert.deepEqual(native("misket", ["rings", "--replay", file]), [{ ticks, hash }]);
  assert.deepEqual(await replay(page, bytes), [{ ticks, hash }]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a share code in the address is played, capitals and escapes and all", async () => {
  const board = "8|r.......|.r......|g=0";
  const { page, problems } = await rings(`board=${encodeURIComponent(` ${board.toUpperCase()}\n`)}`);
  await until(page, "state", (state) => state.board === board);
  assert.equal((await win(page)).length, 2);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a reload opens where the player was, and Back goes one screen at a time and then out", async () => {
  const { page, problems } = await open(browser, "about:blank", { device: PHONE, wait: false });
  const query = () => new URL(page.url()).search;
  await page.goto(`${site.url}rings/?paused&board=${encodeURIComponent("8|r.......|.r......")}`);
  await running(page);
  await script(page, 'wait 1\ntap "Halka 1"\nwait 5\ntap "Ana Sayfa"\ntap Oyna');
  await page.waitForURL(/level=1/);
  assert.doesNotMatch(query(), /board/);
  await page.reload();
  await running(page);
  assert.equal((await script(page, "state"))[0].level, 1);

  await script(page, 'key Escape\ntap Harita\ntap "Seviye 1"\nkey Escape\nwait 0.1');
  for (const screen of ["play", "map", "title"]) {
    await page.evaluate(() => history.back());
    await until(page, "wait 0.1\nstate", (state) => state.screen === screen);
  }
  await page.waitForURL((url) => !/level|board/.test(url.search));
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
  assert.deepEqual(problems, []);
  await page.close();
});
