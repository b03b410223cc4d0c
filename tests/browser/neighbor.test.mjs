// Komşu in Chromium on WebGPU, under the browser's own mouse and key events.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { LONG, fileUrl, launch, native, open, replay, running, scratch, script, serve, until } from "./support.mjs";

// Time stands still but for the waits, so a slow machine walks just as far.
const QUERY = "?paused&quality=low";
const SMALL = { viewport: { width: 640, height: 360 } };
/** The nearer apple in the player's garden, and the height of their eyes, in metres. */
const APPLE = [-1.85, 0.62, 24.55];
const EYE = 1.57;
/** How far the mouse moves to turn the view by a degree. */
const PIXELS_PER_DEGREE = 10;
const TAKE_APPLE = "look -52 0\ndown KeyW\nwait 0.4\nup KeyW\nwait 0.3\nlook 0 -36\nkey KeyE";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu", { draws3d: true })])));
after(async () => {
  site.close();
  await browser.close();
});

const neighbor = () => open(browser, `${site.url}neighbor/${QUERY}`, { device: SMALL });
const stateAfter = async (page, seconds) => (await script(page, `wait ${seconds}\nstate`))[0];
const degrees = (y, x) => (Math.atan2(y, x) * 180) / Math.PI;
const distance = (from, to) => Math.hypot(...to.position.map((value, axis) => value - from.position[axis]));

/** Clicks the button that leads into play, and waits for the lock. Resolves to where the mouse is. */
async function enter(page, label) {
  const find = (ui) => ui.find((node) => node.label === label);
  const [x, y, width, height] = find(await until(page, "ui", find)).rect;
  const mouse = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  await page.mouse.click(mouse.x, mouse.y);
  await until(page, "state", (state) => state.screen === "play");
  await script(page, "wait 0.1");
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 50 });
  return mouse;
}

/** Moves the locked mouse until the apple is in the middle of the view. */
async function faceApple(page, mouse) {
  for (let tries = 0; tries < 40; tries++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { position, yaw, pitch } = await stateAfter(page, 0.05);
    const [x, y, z] = APPLE.map((value, axis) => value - position[axis]);
    const right = ((degrees(x, -z) - yaw + 540) % 360) - 180;
    const up = degrees(y - EYE, Math.hypot(x, z)) - pitch;
    if (Math.hypot(right, up) < 0.5) return;
    mouse.x += Math.round(right * PIXELS_PER_DEGREE);
    mouse.y -= Math.round(up * PIXELS_PER_DEGREE);
    await page.mouse.move(mouse.x, mouse.y);
  }
  assert.fail("the mouse didn't turn the view to the apple");
}

test("the mouse and keys fetch an apple, losing the lock pauses, and a reload continues", async () => {
  const { page, problems } = await neighbor();
  const mouse = await enter(page, "Oyuna Başla");
  // Past the apple, so that the mouse can turn back to it without leaving the viewport.
  await script(page, "look -60 -30");
  await faceApple(page, mouse);
  const start = await stateAfter(page, 0.1);
  await page.keyboard.down("w");
  await script(page, "wait 0.4");
  await page.keyboard.up("w");
  assert(distance(start, await stateAfter(page, 0.3)) > 0.7);
  await faceApple(page, mouse);
  await page.keyboard.press("e");
  await until(page, "state", (state) => state.inventory[0] === "Elma");

  await page.evaluate(() => document.exitPointerLock());
  const paused = await until(page, "wait 0.02\nstate", (state) => state.screen === "pause");
  assert.deepEqual(await stateAfter(page, 1), paused);

  await page.reload();
  await running(page);
  const [continued] = await script(page, 'click "Devam Et"\nstate');
  assert.deepEqual([continued.inventory, continued.seconds], [paused.inventory, paused.seconds]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("the click asks for the lock, the pixel ratio doesn't speed the mouse, and dragging stands in", LONG, async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { requestPointerLock } = Element.prototype;
      delete Navigator.prototype.userAgentData;
      window.askedIn = [];
      Element.prototype.requestPointerLock = function () {
        window.askedIn.push(window.event?.type);
        return requestPointerLock.call(this);
      };
    });
  // winit takes a browser that doesn't say Chromium for a Safari, whose motion it would scale.
  const device = { ...SMALL, userAgent: "Mozilla/5.0 AppleWebKit/605.1.15 Safari/605.1.15" };
  const { page, problems } = await open(browser, `${site.url}neighbor/${QUERY}`, { device, prepare });
  assert.equal(await page.evaluate(() => devicePixelRatio), 0.5);
  /** Moves the mouse, and checks the view's turn against the motion that the browser reported. */
  const turn = async ({ x, y }) => {
    await page.mouse.move(x + 1, y);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { yaw } = await stateAfter(page, 0.05);
    await page.evaluate(() => addEventListener("pointermove", (event) => (window.moved = event.movementX)));
    await page.mouse.move(x + 101, y);
    const turned = (await until(page, "wait 0.05\nstate", (state) => state.yaw !== yaw)).yaw - yaw;
    assert.equal(Math.round(turned), Math.round((await page.evaluate(() => window.moved)) / PIXELS_PER_DEGREE));
  };
  await turn(await enter(page, "Oyuna Başla"));
  await page.evaluate(() => document.exitPointerLock());
  await enter(page, "Devam Et");
  assert.deepEqual(await page.evaluate(() => window.askedIn), ["pointerup", "pointerup"]);

  // As on an iPhone.
  await page.evaluate(() => {
    document.exitPointerLock();
    delete Element.prototype.requestPointerLock;
    delete Document.prototype.exitPointerLock;
  });
  await until(page, "wait 0.02\nstate", (state) => state.screen === "pause");
  await page.keyboard.press("Enter");
  await until(page, "wait 0.02\nstate", (state) => state.screen === "play");
  await page.mouse.move(100, 150);
  await page.mouse.down();
  await turn({ x: 100, y: 150 });
  await page.keyboard.press("Escape");
  await until(page, "state", (state) => state.screen === "pause");
  assert.deepEqual(problems, []);
  await page.close();
});

test("the single file plays from disk", LONG, async () => {
  const url = fileUrl("dist/single/neighbor/index.html") + QUERY;
  const { page, problems } = await open(browser, url, { device: SMALL });
  const [state] = await script(page, `click "Oyuna Başla"\n${TAKE_APPLE}\nstate`);
  assert.deepEqual(state.inventory, ["Elma", null, null, null]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("the autoplayer's win, recorded natively, replays to the same hash here", LONG, async () => {
  const file = path.join(scratch(), "game.json");
  const { won, ticks, hash } = native("misket", ["neighbor", "autoplay", "--seed", "0", "--record", file]).at(-1);
  assert.equal(won, true);
  const { page } = await neighbor();
  assert.deepEqual(await replay(page, fs.readFileSync(file)), [{ ticks, hash }]);
  await page.close();
});
