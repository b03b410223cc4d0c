// Pages that load a folder: served, offline and as one file. And music that streams to the worklet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { firstVisit, goOffline, host } from "./host.mjs";
import { installProbe } from "./probe.mjs";
import {
  FULL, LONG, built, launch, native, open, recording, replay, root, running, scratch, script,
} from "./support.mjs";

const SMALL = { viewport: { width: 320, height: 200 } };
/** The service worker would download every folder, and past a test's routes. */
const NO_WORKER = { ...SMALL, serviceWorkers: "block" };
const PAGE = "examples/sound_files/play.html";
const PLAYING = { playing: true, fast: false, error: null };

let browser;
before(async () => (browser = await launch("webgl2")));
after(() => browser.close());

const shipped = (site) => site.asked.filter((name) => name.includes("shipped/"));
/** A script would have the page download everything, so this reads what a screen reader does. */
const shows = (page, text) => page.getByText(text).waitFor({ state: "attached" });

test("a served page runs while its files come, streams its music, and replays natively", async (t) => {
  const site = await host(t, { isItch: true });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = async (page) => {
    await page.addInitScript(installProbe);
    await page.route(/shipped\//, (route) => held.then(() => route.continue()));
  };
  const { page, problems } = await open(browser, `${site.url}${PAGE}?record=1`, { device: SMALL, prepare });
  await shows(page, "Loading…");
  release();
  await shows(page, "streamed and looped");
  assert.equal(shipped(site).length, 3);

  // A stream's ring holds six seconds, so any more than that needs the worklet's answers.
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.probe.onsets.length > 0);
  const seconds = FULL ? 21 : 7;
  await page.waitForFunction((seconds) => window.probe.context.currentTime > window.probe.onsets[0] + seconds, seconds);
  const [start, ...silences] = await page.evaluate(() => [window.probe.onsets[0], ...window.probe.silences]);
  // In its first moments a busy machine may outlast its lead.
  assert.deepEqual(silences.filter((time) => time > start + 5), []);

  const [file, bytes] = [path.join(scratch(), "run.json"), await recording(page)];
  fs.writeFileSync(file, bytes);
  assert.equal(native("examples/sound_files", ["--replay", file])[0].hash, JSON.parse(bytes).hash);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a file that can't be downloaded is named", async (t) => {
  const site = await host(t);
  const prepare = (page) => page.route(/shipped\//, (route) => route.fulfill({ status: 503 }));
  const { page } = await open(browser, `${site.url}${PAGE}`, { device: NO_WORKER, prepare });
  await shows(page, /examples\/art\/sounds\/drum\.wav: it couldn't be downloaded: .*HTTP 503/);
  await page.close();
});

test("a visited page has its folder offline", LONG, async (t) => {
  const site = await host(t);
  const { page } = await firstVisit(t, site, `${PAGE}?paused`, { backend: "webgl2" });
  await goOffline(site, page);
  await page.reload();
  await running(page);
  assert.deepEqual(await script(page, "wait 0.1\nstate"), [PLAYING]);
});

test("a single file has its folder, and replays a native run", LONG, async () => {
  const [out, profile] = [scratch(), FULL ? "web" : "quick"];
  const wasm = `target/wasm/wasm32-unknown-unknown/${profile}/examples/sound_files.wasm`;
  const flags = ["--single", "--hurry", "--title", "Sounds", "--folder", "examples/art/sounds", "--out", out];
  execFileSync(built("misket-web"), ["page", wasm, ...flags], { cwd: root });
  const [file, tour] = [path.join(out, "run.json"), 'wait 0.1\nclick "Play at 45 rpm"\nwait 0.1\nstate'];
  const [state, ending] = native("examples/sound_files", ["--record", file], tour);
  assert.deepEqual(state, { ...PLAYING, fast: true });

  const address = `${pathToFileURL(path.join(out, "index.html"))}?paused`;
  const { page, problems } = await open(browser, address, { device: SMALL });
  assert.deepEqual(await replay(page, fs.readFileSync(file)), [ending]);
  assert.deepEqual(await script(page, tour), [state]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a level downloads its own files, and those that they refer to", LONG, async (t) => {
  const site = await host(t);
  const address = `${site.url}examples/loading/play.html?quality=low`;
  const { page, problems } = await open(browser, address, { device: NO_WORKER });
  await shows(page, "Violet");
  await page.getByText("Loading Marina").waitFor({ state: "detached" });
  assert.equal(shipped(site).length, 4);
  assert.deepEqual(await script(page, "state"), [{ planet: "Marina", progress: null, error: null }]);
  assert.deepEqual(problems, []);
  await page.close();
});
