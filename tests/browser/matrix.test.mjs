// Each game in each browser, served and from disk: it must draw what it draws natively, and replay to the same hash.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";

import {
  FULL, assertLooksLike, drawAfter, fileUrl, games, launch, launchFirefox, native, open, removeHome, replay, scratch,
  serve,
} from "./support.mjs";

const DEVICE = { viewport: { width: 640, height: 400 } };
/** Another rasteriser puts edges and filtered texels a little differently. */
const [FLAT, SOLID] = [{ level: 12, fraction: 0.002 }, { level: 24, fraction: 0.01 }];
/** Shorter than the poses in these games' metadata, and within this small a window. */
const POSES = {
  quiz: { flags: {}, script: 'click "Oyuna Başla"\nwait 1\nkey KeyC\nhover -9 -9\nwait 0.5' },
  rings: { flags: { level: 10 }, script: "wait 1\nkey ArrowRight\nwait 1" },
  pencils: { flags: { level: 39 }, script: 'wait 1\ntap "Kalem 1"\nwait 1' },
  neighbor: { flags: { quality: "low" }, script: "wait 4" },
};
const GAMES = Object.fromEntries(games().map(({ name, pose, is_3d }) => {
  const { flags, script } = POSES[name] ?? pose;
  return [name, { flags, pose: script, tolerance: is_3d ? SOLID : FLAT }];
}));

/** What runs but in a full run. The games' own files have them served on WebGPU. */
const SOME = ["webgl2 disk quiz", "webgl2 served rings", "firefox served quiz", "firefox disk pencils"];
const isWanted = (...cell) => FULL || SOME.includes(cell.join(" "));

const flagsOf = (game) => ({ seed: 1, date: "2026-12-25", ...GAMES[game].flags });

const references = {};
function runNatively(game) {
  const [picture, recording] = ["pose.png", "pose.json"].map((name) => path.join(scratch(), name));
  const flags = { ...flagsOf(game), size: Object.values(DEVICE.viewport).join("x"), record: recording };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const printed = native("misket", [game, ...args], `${GAMES[game].pose}\nscreenshot "${picture}"`);
  return { picture, recording: fs.readFileSync(recording), ending: printed.at(-1) };
}

async function openInChromium(browser, url) {
  const requests = [];
  const prepare = (page) => {
    page.on("request", (request) => requests.push(request.url()));
    return page.addInitScript(removeHome);
  };
  return { ...(await open(browser, url, { device: DEVICE, prepare })), requests };
}

async function openInFirefox(browser, url) {
  const page = await browser.newPage();
  const [problems, requests] = [[], []];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await page.evaluateOnNewDocument(removeHome);
  await page.goto(url, { timeout: 0 });
  return { page, problems, requests };
}

const AS_NATIVELY = { pixelRatio: 1, draws3d: true };
const BROWSERS = {
  webgpu: { start: () => launch("webgpu", AS_NATIVELY), visit: openInChromium, backend: "webgpu" },
  webgl2: { start: () => launch("webgl2", AS_NATIVELY), visit: openInChromium, backend: "webgl2" },
  // On Linux it has no WebGPU.
  firefox: { start: () => launchFirefox(DEVICE), visit: openInFirefox, backend: "webgl2" },
};

let site;
before(async () => (site = await serve()));
after(() => site.close());

for (const [name, { start, visit, backend }] of Object.entries(BROWSERS)) {
  const cells = ["served", "disk"].flatMap((from) => Object.keys(GAMES).map((game) => [from, game]));
  const wanted = cells.filter((cell) => isWanted(name, ...cell));
  if (wanted.length === 0) continue;

  describe(name, () => {
    let browser;
    before(async () => (browser = await start()));
    after(() => browser?.close());

    for (const [from, game] of wanted) {
      test(`${game}, ${from}, looks and replays as it does natively`, async () => {
        const { picture, recording, ending } = (references[game] ??= runNatively(game));
        const address = from === "disk" ? fileUrl(`dist/single/${game}/index.html`) : `${site.url}${game}/`;
        const url = `${address}?paused&${new URLSearchParams(flagsOf(game))}`;
        const { page, problems, requests } = await visit(browser, url);
        await drawAfter(page, GAMES[game].pose);
        assert.equal(await page.evaluate(() => misket.backend), backend);
        const screenshot = Buffer.from(await page.screenshot());
        assert.deepEqual((await replay(page, recording)).at(-1), ending);
        await page.close();

        assertLooksLike(screenshot, `${game}-${name}-${from}`, GAMES[game].tolerance, picture);
        assert.deepEqual(problems, []);
        const asked = requests.filter((request) => request !== url && !/^(data|blob):/.test(request));
        if (from === "disk") return assert.deepEqual(asked, []);
        const builds = asked.flatMap((request) => request.match(/\w+\.bin/) ?? []);
        assert.deepEqual(builds, [backend === "webgpu" ? "program.bin" : "fallback.bin"]);
        assert.deepEqual(asked.filter((request) => !request.startsWith(site.url)), []);
      });
    }
  });
}
