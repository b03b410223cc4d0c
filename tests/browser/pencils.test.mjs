// Kalem Çek in Chromium at a phone's size, under the browser's own touch events.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import {
  LONG, PHONE, built, launch, native, open, recording, replay, scratch, script, serve, until,
} from "./support.mjs";

const EXTRAS = "4x6|rg|r0,0R2 r0,1R3 r0,2R2 g0,3R2 g0,4R2 g0,5R2|band=4+5 clip=1:2 ink=g3,0";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

const pencils = (query) => open(browser, `${site.url}pencils/?paused&${query}`, { device: PHONE });

/** The solver's moves, from the native program. */
function solution(board) {
  const { stdout } = spawnSync(built("misket"), ["pencils", "solve", board]);
  return JSON.parse(stdout.toString()).moves;
}

/** Wins the board with a finger. Time stands still but for the waits. */
async function win(page) {
  const [{ board }] = await script(page, "wait 0.6\nstate");
  for (const [made, pencil] of solution(board).entries()) {
    const [ui] = await script(page, "ui");
    const [x, y, width, height] = ui.find((node) => node.label === `Kalem ${pencil + 1}`).rect;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await until(page, "state", (state) => state.moves === made + 1);
    await script(page, "wait 0.2");
  }
  return (await script(page, "wait 4\nstate"))[0];
}

test("a level with a band, a clip and ink is won by touch, and its recording replays natively", LONG, async () => {
  const { page, problems } = await pencils("level=39&record=1");
  const { screen, level, stars } = await win(page);
  assert.deepEqual({ screen, level, stars }, { screen: "win", level: 39, stars: 3 });

  const [file, bytes] = [path.join(scratch(), "run.json"), await recording(page)];
  fs.writeFileSync(file, bytes);
  assert.deepEqual(native("misket", ["pencils", "--replay", file]), await replay(page, bytes));
  assert.deepEqual(problems, []);
  await page.close();
});

test("?board= opens a shared board, and names what is wrong with a bad one", async () => {
  const { page, problems } = await pencils(`board=${encodeURIComponent(EXTRAS)}`);
  const { board, stars } = await win(page);
  assert.deepEqual({ board, stars }, { board: EXTRAS, stars: 3 });
  assert.deepEqual(problems, []);
  await page.close();

  const bad = await pencils(`board=${encodeURIComponent("4x3|r|r0,1R3 r2,0D2")}`);
  await until(bad.page, "ui", (ui) => ui.some((node) => node.label.includes("2,1 karesinde üst üste")));
  await bad.page.close();
});

test("the last level, recorded natively, replays to the same hash here, bouncing clips and all", async () => {
  const file = path.join(scratch(), "run.json");
  const [{ board }] = native("misket", ["pencils", "--level", "40"], "state");
  const taps = solution(board).map((pencil) => `tap "Kalem ${pencil + 1}"\nwait 0.25\n`);
  const printed = native("misket", ["pencils", "--level", "40", "--seed", "7", "--record", file], taps.join(""));
  const { page } = await pencils("seed=1");
  assert.deepEqual(await replay(page, fs.readFileSync(file)), printed);
  await page.close();
});
