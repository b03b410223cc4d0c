// An example's page: its files, and the room that its frame leaves the program.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { LONG, PHONE, launch, open, root, script, serve } from "./support.mjs";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

const example = (name, options) => open(browser, `${site.url}examples/${name}/?paused&quality=low`, options);

test("an example shows the other files that it is made of", async () => {
  const prepare = (page) => page.route("**/play.html*", (route) => route.abort());
  for (const [name, file] of [["shader", "lava.wgsl"], ["showcase", "showcase/town.rs"]]) {
    const { page } = await example(name, { device: { ...PHONE, serviceWorkers: "block" }, wait: false, prepare });
    for (const shown of [file, `${name}.rs`]) {
      await page.getByRole("button", { name: path.basename(shown) }).tap();
      const source = fs.readFileSync(path.join(root, "examples", shown), "utf8");
      assert.equal(await page.locator("pre:visible").textContent(), source);
    }
    await page.close();
  }
});

test("the ui example shows its list into the third row, in a low window and on a phone", async () => {
  const { page } = await example("ui");
  for (const [width, height] of [[1280, 620], [1000, 620], [360, 640], [640, 360]]) {
    await page.setViewportSize({ width, height });
    const frame = page.frames().at(-1);
    const fills = () => Math.abs(document.querySelector("canvas").width - innerWidth * devicePixelRatio) < 1;
    await frame.waitForFunction(fills);
    const [ui] = await script(page, "wait 1\nui");
    const [, top, , rowHeight] = ui.find((node) => node.label.includes("Balloons")).rect;
    const bottom = (await frame.evaluate(() => innerHeight)) - 28;
    assert(rowHeight >= 47 && top + rowHeight / 2 <= bottom, `${width}x${height}: it is at ${top} of ${bottom}`);
  }
  await page.close();
});

test("spatial_sound's buttons are each one line on a phone", LONG, async () => {
  const { page } = await example("spatial_sound", { device: PHONE });
  const [ui] = await script(page, "wait 0.1\nui");
  const [harp, drum, wall, echo] = ["Harp", "Drum", "Wall", "Echo"].map(
    (label) => ui.find((node) => node.label.startsWith(label)).rect,
  );
  const frameWidth = await page.frames().at(-1).evaluate(() => innerWidth);
  // Two lines fit a button's height too, so it is the width that tells.
  for (const [, , width] of [harp, drum, wall]) assert(width >= 54, `a button is ${width} wide`);
  for (const [x, , width] of [harp, echo]) assert(x >= 0 && x + width <= frameWidth);
  await page.close();
});
