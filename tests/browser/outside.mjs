// node outside.mjs CRATE: opens the pages that tools/test-outside has built in a crate outside the checkout.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { PNG } from "pngjs";

import { launch, open } from "./support.mjs";

const crate = process.argv[2];
const browser = await launch("webgpu", { pixelRatio: 1 });

/** @param {string} folder */
async function running(folder) {
  const address = pathToFileURL(path.join(crate, folder, "index.html")).href;
  const { page, problems } = await open(browser, `${address}?paused`, { device: { viewport: { width: 320, height: 240 } } });
  const { data } = PNG.sync.read(await page.screenshot());
  const colors = new Set(Array.from({ length: data.length / 4 }, (_, pixel) => data.readUInt32BE(4 * pixel)));
  assert(colors.size > 100, `${folder} shows next to nothing`);
  assert.deepEqual(problems, []);
  return page;
}

try {
  await (await running("cube")).close();
  const tower = await running("single");
  const recording = fs.readFileSync(path.join(crate, "run.json"));
  const [end] = await tower.evaluate((bytes) => misket.replay(Uint8Array.from(bytes)), [...recording]);
  assert.equal(JSON.parse(end).hash, JSON.parse(recording.toString()).hash);
} finally {
  await browser.close();
}
