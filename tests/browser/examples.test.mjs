// The examples in Chromium. Its WGSL compiler is stricter than the native one, so a full run loads every
// shader there too.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import {
  FULL, LONG, assertLooksLike, drawAfter, drop, launch, native, open, replay, root, scratch, script, serve, until,
} from "./support.mjs";

const NAMES = fs.readdirSync(path.join(root, "examples")).flatMap((file) => file.match(/^(.*)\.rs$/)?.[1] ?? []);
/** A 3D page takes seconds to compile its shaders in software, so these few stand for the rest but in a full run. */
const SOME = {
  webgpu: ["shapes", "bounce"],
  webgl2: ["sprites", "bounce"],
};
const POSED = { viewport: { width: 640, height: 360 } };
const SMALL = { viewport: { width: 320, height: 200 } };
/** Another rasteriser puts edges and filtered texels a little differently. */
const TOLERANCE = { level: 24, fraction: 0.01 };
/** This one is nearly all cut-out edges, and 1.8% of its pixels fall on their other side. */
const TOLERANCES = { foliage: { level: 24, fraction: 0.02 } };

let site;
const browsers = {};
before(async () => {
  site = await serve();
  for (const backend of Object.keys(SOME)) browsers[backend] = await launch(backend, { pixelRatio: 1, draws3d: true });
});
after(async () => {
  site.close();
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
});

async function example(backend, name, query, device) {
  const opened = await open(browsers[backend], `${site.url}examples/${name}/play.html?${query}`, { device });
  assert.equal(await opened.page.evaluate(() => misket.backend), backend);
  return opened;
}

const poseOf = (name) => fs.readFileSync(path.join(root, `tests/poses/${name}.txt`), "utf8");

for (const [backend, some] of Object.entries(SOME)) {
  for (const name of FULL ? NAMES : some) {
    test(`${name} on ${backend} looks as it does natively`, async () => {
      const { page, problems } = await example(backend, name, "paused", POSED);
      await drawAfter(page, poseOf(name));
      const picture = await page.screenshot();
      await page.close();
      assert.deepEqual(problems, []);
      assertLooksLike(picture, `example-${name}`, TOLERANCES[name] ?? TOLERANCE);
    });
  }
}

test("the showcase is walked with keys and a locked mouse, and hears when the lock is lost", LONG, async () => {
  const { page, problems } = await example("webgpu", "showcase", "paused&quality=low", SMALL);
  await page.mouse.click(160, 40);
  const before = await until(page, "state", (state) => state.locked);
  await page.keyboard.down("w");
  const [after] = await script(page, "wait 2\nstate");
  await page.keyboard.up("w");
  assert(Math.hypot(...after.position.map((value, axis) => value - before.position[axis])) >= 2);
  await page.mouse.move(260, 40);
  await until(page, "state", (state) => Math.abs(state.yaw - before.yaw) > 5);
  await page.evaluate(() => document.exitPointerLock());
  await until(page, "state", (state) => !state.locked);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a walk through the showcase replays to the same hash as natively", LONG, async () => {
  const file = path.join(scratch(), "walk.json");
  const walk = "down KeyW\nwait 2\nlook 40 -5\nkey Space\nwait 2\nlook -130 0\nwait 4";
  const printed = native("examples/showcase", ["--record", file], walk);
  const { page } = await example("webgpu", "showcase", "paused&quality=low", SMALL);
  assert.deepEqual(await replay(page, fs.readFileSync(file)), printed);
  await page.close();
});

const DRIVE = "down KeyW\nwait 4\ndown KeyA\nwait 2";
const THROW = "wait 0.3\ntouch 1 down 470 290\nwait 0.2\ntouch 1 move 900 200\nwait 0.5\ntouch 1 up\nwait 3";
for (const [name, moves] of Object.entries({ car: DRIVE, ragdoll: THROW })) {
  test(`the joints of ${name} replay to the same hash as natively`, LONG, async () => {
    const file = path.join(scratch(), "run.json");
    const printed = native(`examples/${name}`, ["--record", file], moves);
    const { page } = await example("webgpu", name, "paused&quality=low", SMALL);
    assert.deepEqual(await replay(page, fs.readFileSync(file)), printed);
    await page.close();
  });
}

test("the cubes come back after the device or the context is lost", LONG, async () => {
  const loseContext = async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event("webglcontextlost"), extension.loseContext()]);
    await Promise.all([event("webglcontextrestored"), extension.restoreContext()]);
  };
  const losses = { webgpu: (page) => script(page, "lose-device"), webgl2: (page) => page.evaluate(loseContext) };
  for (const [backend, lose] of Object.entries(losses)) {
    const { page } = await example(backend, "cube", "paused", POSED);
    // In several frames, so that the count can be seen to start again.
    const seconds = Number(/wait (.*)/.exec(poseOf("cube"))[1]);
    for (let step = 0; step < 5; step++) await drawAfter(page, `wait ${seconds / 5}`);
    const [{ frames }] = await script(page, "stats");
    await lose(page);
    await until(page, "stats", (stats) => stats.frames > 0 && stats.frames < frames);
    assertLooksLike(await page.screenshot(), "example-cube", TOLERANCE);
    await page.close();
  }
});

test("a file dropped on the page reaches the game", LONG, async () => {
  const { page } = await example("webgpu", "model", "paused&quality=low", SMALL);
  await drop(page, { "notes.glb": "not a model" });
  await until(page, "ui", (ui) => ui.some((node) => node.label.includes("notes.glb")));
  await page.close();
});

test("an example's page shows it beside its source", async () => {
  const { page, problems } = await open(browsers.webgpu, `${site.url}examples/window/?paused`);
  assert.match(await page.textContent("body"), /misket::run::</);
  await page.goto(`${site.url}examples/`);
  for (const name of NAMES) assert.notEqual(await page.locator(`a[href^="${name}/"]`).count(), 0, name);
  assert.deepEqual(problems, []);
  await page.close();
});
