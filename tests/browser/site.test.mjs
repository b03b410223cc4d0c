// What is around the games: what is downloaded, installing, running offline, and a phone's gestures.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import zlib from "node:zlib";

import { answerOnce, builds, firstVisit, goOffline, host, kept, keptFiles, siteFile } from "./host.mjs";
import { FULL, LONG, PHONE, fileUrl, games, launch, open, root, running, script, until } from "./support.mjs";

/** The most that a game's page may download on WebGPU, in bytes. The quiz carries a reader of spreadsheets. */
const BUDGETS = Object.fromEntries(games().map(({ name, is_3d }) => [name, is_3d || name === "quiz" ? 2_500_000 : 2_000_000]));
const GAMES = Object.keys(BUDGETS);
const QUERY = "?paused&quality=low";

let browser;
before(async () => (browser = await launch("webgpu")));
after(() => browser.close());

/** A plain host, and a first visit to it that meets no problem. */
async function visitOnce(t, address, backend) {
  const site = await host(t);
  const { page, problems } = await firstVisit(t, site, address, { backend });
  assert.deepEqual(problems, []);
  return { site, page };
}

const showsItsPictures = (page) => page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));

test("after one visit to the front page the site can be installed, and its games run offline", async (t) => {
  const { site, page } = await visitOnce(t, "");
  assert.deepEqual(builds(site), GAMES.map((game) => `${game}/program.bin`).sort());
  assert.deepEqual(site.asked.filter((name) => name.startsWith("examples/")), []);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });

  await goOffline(site, page);
  await page.reload();
  assert(await showsItsPictures(page));
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  assert(await showsItsPictures(page));
  assert.match(await page.locator("picture img").evaluate((image) => image.currentSrc), /quiz-square/);
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole("link", { name: "Lisanslar" }).click();
  assert.match(await page.textContent("pre"), /MIT License/);

  for (const game of FULL ? GAMES : ["pencils"]) {
    await page.goto(`${site.url}${game}/index.html${QUERY}`);
    await running(page);
  }
  await page.goto(`${site.url}examples/`);
  assert.equal(await page.innerText("h1"), "Bağlantı yok");
  await page.getByRole("link", { name: "Ana Sayfa" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("link", { name: "Examples", exact: true }).click();
  await page.getByRole("heading", { name: "You're offline" }).waitFor();
  site.isDown = false;
  await page.getByRole("button", { name: "Try Again" }).click();
  await page.getByRole("heading", { name: "Misket by example" }).waitFor();
});

test("the worker tries again after an error, and what it keeps answers for a host that refuses", LONG, async (t) => {
  const site = await host(t);
  const refusals = { "quiz/program.bin": 503, "rings/program.bin": 404, "pencils/index.html": 503, "worker.js": 503 };
  for (const [name, status] of Object.entries(refusals)) {
    answerOnce(site, name, (response) => response.writeHead(status, { "Cache-Control": "max-age=3600" }).end());
  }
  const { page } = await firstVisit(t, site, "");
  const programs = (await keptFiles(page)).flatMap((file) => file.match(/^(\w+)\/program\.bin/)?.[1] ?? []);
  assert.deepEqual(programs.sort(), [...GAMES].sort());

  await goOffline(site, page);
  await page.goto(`${site.url}rings${QUERY}`);
  assert.equal(page.url(), `${site.url}rings/index.html${QUERY}`);
  await running(page);
  for (const refusal of [403, 404, 503]) {
    Object.assign(site, { isDown: false, refusal });
    await page.goto(site.url);
    assert.equal(await page.locator("a.game").count(), GAMES.length);
    assert(await showsItsPictures(page));
  }
  await page.goto(`${site.url}quiz/licenses.txt`);
  assert.match(await page.textContent("pre"), /MIT License/);
});

test("the gallery's pictures are kept once they have been seen, and no sooner", async (t) => {
  const { site, page } = await visitOnce(t, "examples/index.html");
  const [first, last] = [page.locator(".card img").first(), page.locator(".card img").last()];
  const lastPicture = `examples/${await last.getAttribute("src")}`;
  assert(!site.asked.includes(lastPicture));
  await last.scrollIntoViewIfNeeded();
  for (let tries = 0; !(await keptFiles(page)).includes(lastPicture); tries++) {
    assert(tries < 300, `${lastPicture} was never kept`);
    await page.waitForTimeout(100);
  }
  await goOffline(site, page);
  await page.reload();
  for (const picture of [first, last]) {
    await picture.scrollIntoViewIfNeeded();
    assert.equal(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)), 480);
  }
});

test("a page finds its files on a host that shortens rings/index.html to rings", async (t) => {
  const site = await host(t);
  site.changed.rings = (response) => response.setHeader("Content-Type", "text/html").end(siteFile("rings/index.html"));
  const { page } = await open(browser, `${site.url}rings${QUERY}`, { device: PHONE });
  assert.equal(page.url(), `${site.url}rings/${QUERY}`);
  await page.close();
});

test("a game's page downloads itself once, runs offline, and outlives a broken update", LONG, async (t) => {
  const { site, page } = await visitOnce(t, `rings/${QUERY}`);
  assert.deepEqual(builds(site), ["rings/program.bin"]);
  const visit = async () => {
    await page.goto(`${site.url}rings/${QUERY}`);
    await running(page);
    await kept(page);
    return page.title();
  };
  const keptBuilds = async () => (await keptFiles(page)).flatMap((file) => file.match(/\w+\.bin.*/) ?? []);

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

test("without WebGPU only the fallback is kept, and the way home works offline", LONG, async (t) => {
  const { site, page } = await visitOnce(t, `quiz/${QUERY}`, "webgl2");
  assert.deepEqual(builds(site), ["quiz/fallback.bin"]);
  await goOffline(site, page);
  await page.reload();
  await running(page);
  await Promise.all([page.waitForURL(`${site.url}index.html`), script(page, 'click "Tüm Oyunlar"').catch(() => {})]);
  assert.equal(await page.locator("a.game").count(), GAMES.length);
});

test("on a phone the game keeps clear of the notch, turns with it, and no finger moves the page", async (t) => {
  const site = await host(t);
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
  await page.waitForFunction(() => document.querySelector("canvas").width === 552 * devicePixelRatio);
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
    // Only a full run has optimised builds.
    assert(!FULL || size <= 5_000_000, `${file} has ${size} bytes`);
    const { page } = await open(browser, `${fileUrl(file)}#licenses`, { wait: false });
    assert.equal((await page.textContent("#misket-text")).trim(), notices);
    assert.equal(await page.locator("#misket-home").count(), 0);
    await page.close();
  }
});

// Only a full run has the small builds.
for (const [game, budget] of FULL ? Object.entries(BUDGETS) : []) {
  test(`all that ${game} downloads on WebGPU is at most ${budget / 1e6} MB gzipped`, async (t) => {
    const { site } = await visitOnce(t, `${game}/${QUERY}`);
    const sizes = site.asked.map(siteFile).map((bytes) => Math.min(bytes.length, zlib.gzipSync(bytes).length));
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes`);
    assert(total <= budget, `${total} bytes: ${site.asked}`);
  });
}
