// The site and each game's zip on a host that behaves as itch.io does, under the browser's own input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { builds, firstVisit, framed, goOffline, host, kept } from "./host.mjs";
import {
  LONG, PHONE, launchWithProfile, middleOf, native, open, root, running, scratch, script, until,
} from "./support.mjs";

const SMALL = { viewport: { width: 640, height: 400 } };
/** What Chromium says of itch.io's own `<iframe>`. */
const ABOUT_THE_FRAME = /^warning: (Unrecognized feature|Allow attribute)/;

/** With third-party cookies blocked, the driven Chromium gives another site's frame no storage at all. */
function profileThatLetsFramesSave() {
  const folder = scratch();
  fs.mkdirSync(path.join(folder, "Default"));
  fs.writeFileSync(path.join(folder, "Default/Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
  return folder;
}

/** Unpacks a game's zip, and opens it in a frame. `reload` resolves to the game's next frame, once it is running. */
async function upload(t, name, query, device) {
  const folder = scratch();
  execFileSync("unzip", ["-q", path.join(root, `dist/itch/${name}.zip`), "-d", folder]);
  assert.doesNotMatch(fs.readFileSync(path.join(folder, "index.html"), "utf8"), /(href|src)="\.\./);
  const site = await host(t, { folder, isItch: true });
  const profile = await launchWithProfile("webgpu", device, profileThatLetsFramesSave());
  t.after(() => profile.close());
  const { page, problems } = await open(profile, await framed(t, `${site.url}index.html?paused&${query}`));
  const reload = async () => {
    await kept(page.frames().at(-1));
    assert.deepEqual(problems.filter((problem) => !ABOUT_THE_FRAME.test(problem)), []);
    await page.reload();
    await running(page);
    return page.frames().at(-1);
  };
  return { page, game: page.frames().at(-1), reload };
}

const stateOf = async (game, before = "") => (await script(game, `${before}\nstate`)).at(-1);

test("the quiz is played by mouse and keys, has no way home, and keeps its score", async (t) => {
  const { page, game, reload } = await upload(t, "quiz", "", { viewport: { width: 700, height: 600 } });
  assert(!(await script(game, "ui"))[0].some((node) => node.label.includes("Tüm Oyunlar")));
  await page.mouse.click(...(await middleOf(game, /^Oyuna Başla/)));
  await until(game, "state", (state) => state.screen === "play");
  for (const letter of "cbdcaabdcbaddbacbbdacac") {
    await script(game, "wait 0.6");
    await page.keyboard.press(letter);
    await until(game, "state", (state) => state.feedback === "right");
    await script(game, "wait 1.1");
  }
  await until(game, "state", (state) => state.screen === "result");
  assert.equal((await stateOf(await reload())).leaderboard[0][1], 6670);
});

/** The label of what a solver's move touches. */
const PUZZLES = { rings: (move) => `Halka ${Number(move[0]) + 1}`, pencils: (move) => `Kalem ${move + 1}` };

for (const [name, labelOf] of Object.entries(PUZZLES)) {
  test(`${name} is won by touch, and keeps its stars`, async (t) => {
    const { page, game, reload } = await upload(t, name, "level=1", PHONE);
    const { board } = await stateOf(game, "wait 1");
    for (const [made, move] of native("misket", [name, "solve", board])[0].moves.entries()) {
      const [ui] = await script(game, "ui");
      const [x, y, width, height] = ui.find((node) => node.label === labelOf(move)).rect;
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await until(game, "state", (state) => state.moves === made + 1);
      await script(game, "wait 0.3");
    }
    assert.equal((await stateOf(game, "wait 4")).stars, 3);
    const saved = await (await reload()).evaluate((name) => localStorage.getItem(`misket/${name}`), name);
    assert.equal(Object.values(JSON.parse(saved).data.record.stars)[0], 3);
  });
}

test("Komşu locks the mouse, is walked by keys, and continues with its apple", LONG, async (t) => {
  const { page, game, reload } = await upload(t, "neighbor", "quality=low", SMALL);
  const [x, y] = await middleOf(game, /^Oyuna Başla/);
  await page.mouse.click(x, y);
  await until(game, "state", (state) => state.screen === "play");
  await script(game, "wait 0.1");
  await game.waitForFunction(() => document.pointerLockElement, null, { polling: 50 });
  await script(game, "look -52 0");
  await page.keyboard.down("w");
  await script(game, "wait 0.4");
  await page.keyboard.up("w");
  await script(game, "wait 0.3\nlook 0 -36");
  await page.keyboard.press("e");
  const { yaw } = await until(game, "state", (state) => state.inventory[0] === "Elma");
  await page.mouse.move(x + 100, y);
  await until(game, "state", (state) => Math.abs(state.yaw - yaw) > 2);
  await game.evaluate(() => document.exitPointerLock());
  await until(game, "wait 0.02\nstate", (state) => state.screen === "pause");
  assert.equal((await stateOf(await reload(), 'click "Devam Et"')).inventory[0], "Elma");
});

test("the whole site is walked by its links there, and is kept offline", LONG, async (t) => {
  const site = await host(t, { isItch: true });
  const { page, problems } = await firstVisit(t, site, "index.html");
  assert.equal(builds(site).length, 4);
  const follow = (link) => Promise.all([page.waitForEvent("load"), page.locator(link).first().click()]);
  await follow("a.more");
  await follow("a.brand");
  await kept(page);
  assert.deepEqual(problems, []);

  await goOffline(site, page);
  await follow('a[href^="rings"]');
  await running(page);
  await Promise.all([page.waitForURL(`${site.url}index.html`), script(page, 'click "Tüm Oyunlar"').catch(() => {})]);
});

test("no page of the site links to a folder", () => {
  const site = path.join(root, "dist/web");
  const pagesIn = (folder) =>
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? pagesIn(file) : file.endsWith(".html") ? [file] : [];
    });
  const links = pagesIn(site).flatMap((page) => {
    const addresses = [...fs.readFileSync(page, "utf8").matchAll(/<(?:a|link) [^>]*href="([^":]+)"/g)];
    return addresses.map(([, address]) => path.join(path.dirname(page), address));
  });
  assert(links.length > 100);
  // The quick build leaves most examples' programs out.
  const isFile = (link) => link.endsWith("play.html") || fs.statSync(link).isFile();
  assert.deepEqual(links.filter((link) => !isFile(link)), []);
});
