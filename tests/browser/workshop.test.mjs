// The puzzles' workshop in Chromium at a phone's size: a board is made by touch, and opened from its link elsewhere.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { LONG, PHONE, launch, middleOf, native, open, script, serve, until } from "./support.mjs";

let site, maker, friend;
before(async () => ([site, maker, friend] = await Promise.all([serve(), launch("webgpu"), launch("webgpu")])));
after(async () => {
  site.close();
  await Promise.all([maker.close(), friend.close()]);
});

const socket = (ring, notch) => `Halka ${ring}, çentik ${notch}`;
const cell = (row, column) => `Satır ${row}, sütun ${column}`;

/** Each game's strokes, as the label that a finger taps or the two that it drags between, and what they make. */
const MAKINGS = {
  rings: {
    strokes: [
      [socket(1, 1), socket(3, 1)],
      ["mavi"],
      [socket(1, 4), socket(3, 4)],
      [socket(3, 4), socket(3, 6)],
      ["Çevir"],
      [socket(2, 1)],
      ["Dişli"],
      [socket(1, 7), socket(2, 7)],
    ],
    board: "8|r..b....|.r..b...|r....b..|g=0",
  },
  pencils: {
    strokes: [
      ...[1, 2, 3].map((row) => [cell(row, 1), cell(row, 2)]),
      ["yeşil"],
      [cell(1, 4), cell(3, 4)],
      ...[5, 6].map((row) => [cell(row, 3), cell(row, 1)]),
    ],
    board: "5x6|rg|r0,0R2 r0,1R2 r0,2R2 g3,0D3 g2,4L3 g2,5L3",
  },
};

/** Puts a finger down on the first of some labels, and lifts it from the last. */
async function stroke(page, devtools, labels) {
  const points = [];
  for (const label of labels) points.push(await middleOf(page, new RegExp(`^${label}$`)));
  for (const [index, [x, y]] of points.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await script(page, "wait 0.5");
}

for (const [game, { strokes, board }] of Object.entries(MAKINGS)) {
  const name = `a board of ${game} that is made by touch opens from its link in a second browser, with the same par`;
  test(name, game === "rings" ? {} : LONG, async () => {
    const device = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };
    const { page, problems } = await open(maker, `${site.url}${game}/?paused`, { device });
    const devtools = await page.context().newCDPSession(page);
    for (const labels of [["Atölye"], ...strokes]) await stroke(page, devtools, labels);
    const made = await until(page, "wait 0.1\nstate", (state) => state.verdict === "proved" && state.board === board);
    assert.equal(made.par, native("misket", [game, "solve", board])[0].par);
    assert(made.par > 0, "any board has a par of 0");

    for (const label of ["Paylaş", "Bağlantıyı Kopyala"]) await stroke(page, devtools, [label]);
    await page.waitForFunction(async () => (await navigator.clipboard.readText()).includes("board="));
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.close();

    const other = await open(friend, link, { device: PHONE });
    const opened = await until(other.page, "state", (state) => state.board !== null);
    assert.deepEqual([opened.board, opened.par], [board, made.par]);
    assert.deepEqual([...problems, ...other.problems], []);
    await other.page.close();
  });
}
