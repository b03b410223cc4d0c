// What is around the games: the loader, what is downloaded, installing, running offline, and a phone's gestures.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import zlib from "node:zlib";

import { host, siteFile } from "./host.mjs";
import { FULL, PHONE, fileUrl, launch, launchWithProfile, open, root, running, script, until } from "./support.mjs";

/** The most that a game's page may download on WebGPU, in bytes. */
const BUDGETS = { quiz: 2_000_000, rings: 2_000_000, pencils: 2_000_000, neighbor: 2_500_000 };
const GAMES = Object.keys(BUDGETS);
const QUERY = "?paused&quality=low";

let browser;
before(async () => (browser = await launch("webgpu")));
after(() => browser.close());

async function freshHost(t) {
  const site = await host();
  t.after(site.close);
  return site;
}

/** A host, and a browser that has never seen it, with one page open at `address`. Waits until that is kept. */
async function firstVisit(t, address, backend = "webgpu") {
  const [site, profile] = await Promise.all([freshHost(t), launchWithProfile(backend, PHONE)]);
  t.after(() => profile.close());
  const { page, problems } = await open(profile, site.url + address, { wait: false });
  await kept(page);
  assert.deepEqual(problems, []);
  return { site, page };
}

async function kept(page) {
  await page.waitForSelector('html[data-offline="kept"], html[data-offline="failed"], html[data-misket="failed"]');
  assert.equal(await page.getAttribute("html", "data-offline"), "kept");
}

/** Cuts the line, and empties the browser's own cache so that only what the worker has kept is left. */
async function goOffline(site, page) {
  site.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const builds = (site) => site.asked.filter((name) => name.endsWith(".bin")).sort();

test("after one visit to the front page the site can be installed, and its games run offline", async (t) => {
  const { site, page } = await firstVisit(t, "");
  assert.deepEqual(builds(site), GAMES.map((game) => `${game}/program.bin`).sort());
  assert.deepEqual(site.asked.filter((name) => name.startsWith("examples/")), []);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });

  await goOffline(site, page);
  await page.reload();
  assert(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
  for (const game of FULL ? GAMES : ["pencils"]) {
    await page.goto(`${site.url}${game}/index.html${QUERY}`);
    await running(page);
  }
  await page.goto(`${site.url}examples/`);
  assert.match(await page.textContent("body"), /Bağlantı yok/);
});

test("a game's page downloads itself once, runs offline, and outlives a broken update", async (t) => {
  const { site, page } = await firstVisit(t, `rings/${QUERY}`);
  assert.deepEqual(builds(site), ["rings/program.bin"]);
  const visit = async () => {
    await page.goto(`${site.url}rings/${QUERY}`);
    await running(page);
    await kept(page);
    return page.title();
  };
  const keptBuilds = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.flatMap(({ url }) => url.match(/\w+\.bin.*/) ?? []);
    });

  // The new page is up, but its program is cut short. The front page tries to keep it, and must leave the old one be.
  const update = "program.bin?0123456789abcdef";
  const html = siteFile("rings/index.html").toString();
  site.changed["rings/index.html"] = html.replace(/program\.bin\?\w+/, update).replace("<title>", "<title>Yeni ");
  site.changed["rings/program.bin"] = siteFile("rings/program.bin").subarray(0, 1000);
  await page.goto(site.url);
  await kept(page);
  await goOffline(site, page);
  assert.equal(await visit(), "Halkalar");

  site.isDown = false;
  delete site.changed["rings/program.bin"];
  assert.equal(await visit(), "Yeni Halkalar");
  assert.equal((await keptBuilds()).length, GAMES.length);
  assert((await keptBuilds()).includes(update));

  await goOffline(site, page);
  assert.equal(await visit(), "Yeni Halkalar");
});

test("without WebGPU only the fallback is kept, and the way home works offline", async (t) => {
  const { site, page } = await firstVisit(t, `quiz/${QUERY}`, "webgl2");
  assert.deepEqual(builds(site), ["quiz/fallback.bin"]);
  await goOffline(site, page);
  await page.reload();
  await running(page);
  await Promise.all([page.waitForURL(site.url), script(page, 'click "Tüm Oyunlar"').catch(() => {})]);
  assert.equal(await page.locator("a.game").count(), GAMES.length);
});

test("the bar shows how much has come, and a download that breaks can be tried again", async (t) => {
  const site = await freshHost(t);
  const build = siteFile("rings/program.bin");
  let breakOff;
  site.changed["rings/program.bin"] = (response) => {
    response.write(build.subarray(0, Math.ceil(build.length * 0.4)));
    breakOff = () => response.destroy();
  };
  const { page } = await open(browser, `${site.url}rings/${QUERY}`, { device: PHONE, wait: false });
  await page.waitForSelector('[role="progressbar"][aria-valuenow="40"]');
  assert.equal(await page.textContent("#misket-status"), "Yükleniyor… %40");
  breakOff();
  await assert.rejects(running(page), /Oyun indirilemedi/);

  delete site.changed["rings/program.bin"];
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Yeniden Dene" }).tap()]);
  await running(page);
  assert.equal(await page.isVisible("#misket-loader"), false);
  await page.close();
});

test("a browser with neither WebGPU nor WebGL2 is told so in Turkish, and downloads no game", async (t) => {
  const site = await freshHost(t);
  const prepare = (page) =>
    page.addInitScript(() => {
      delete Navigator.prototype.gpu;
      HTMLCanvasElement.prototype.getContext = () => null;
    });
  for (const url of [`${site.url}quiz/`, fileUrl("dist/single/quiz/index.html")]) {
    await assert.rejects(open(browser, url, { prepare }), /Bu tarayıcıda WebGPU da WebGL2 de yok/);
  }
  await assert.rejects(open(browser, `${site.url}quiz/?lang=en`, { prepare }), /neither WebGPU nor WebGL2/);
  assert.deepEqual(builds(site), []);
});

test("on a phone the game keeps clear of the notch, turns with it, and no finger moves the page", async (t) => {
  const site = await freshHost(t);
  const { page, problems } = await open(browser, `${site.url}pencils/${QUERY}&level=1`, { device: PHONE });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  for (const fingers of [(step) => [[180, 500 - step]], (step) => [[180, 300 - step], [180, 340 + step]]]) {
    await touch("touchStart", ...fingers(0));
    for (const step of [40, 80, 120, 160]) await touch("touchMove", ...fingers(step));
    await touch("touchEnd");
  }
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, visualViewport.pageTop]), [1, 0]);

  await page.setViewportSize({ width: 640, height: 360 });
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, right: 44, bottom: 20 } });
  await page.waitForFunction(() => document.querySelector("canvas").width === 552);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 44, y: 0, width: 552, height: 340 });
  const fits = ({ rect: [x, y, width, height] }) => x + width <= 552 && y + height <= 340;
  await until(page, "wait 0.1\nui", (ui) => ui.every(fits) && ui.some(({ rect: [x] }) => x > PHONE.viewport.width));
  assert.deepEqual(problems, []);
  await page.close();
});

test("the licences are on the site and in each single file, which is at most 5 MB and has no way home", async () => {
  const notices = siteFile("licenses.txt").toString().trim();
  for (const words of [/MIT License/, /SIL OPEN FONT LICENSE/, /wgpu/, /rapier3d/]) assert.match(notices, words);
  assert.match(siteFile("index.html").toString(), /href="licenses.txt"/);
  for (const game of GAMES) {
    const file = `dist/single/${game}/index.html`;
    const { size } = fs.statSync(path.join(root, file));
    assert(size <= 5_000_000, `${file} has ${size} bytes`);
    const { page } = await open(browser, `${fileUrl(file)}#licenses`, { wait: false });
    assert.equal((await page.textContent("#misket-text")).trim(), notices);
    assert.equal(await page.locator("#misket-home").count(), 0);
    await page.close();
  }
});

// Only a full run has the small builds.
for (const [game, budget] of FULL ? Object.entries(BUDGETS) : []) {
  test(`all that ${game} downloads on WebGPU is at most ${budget / 1e6} MB gzipped`, async (t) => {
    const { site } = await firstVisit(t, `${game}/${QUERY}`);
    const sizes = site.asked.map(siteFile).map((bytes) => Math.min(bytes.length, zlib.gzipSync(bytes).length));
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes`);
    assert(total <= budget, `${total} bytes: ${site.asked}`);
  });
}
