// The front page's switch, the loader and the games share one language setting.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { host } from "./host.mjs";
import { PHONE, launch, open, running, until } from "./support.mjs";

const KEY = "misket/settings";
const [TURKISH, ENGLISH] = ["Düşün, oyna, öğren.", "Think, play, learn."];

let browser;
before(async () => (browser = await launch("webgpu")));
after(() => browser.close());

/** The front page, with `settings` as the text that is saved. */
async function frontPage(t, settings) {
  const site = await host(t);
  const { page } = await open(browser, site.url, { device: { ...PHONE, serviceWorkers: "block" }, wait: false });
  t.after(() => page.close());
  if (settings) await store(page, settings).then(() => page.reload());
  return { site, page };
}

const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const choose = (page, name) => page.getByRole("button", { name }).tap();

test("English chosen on the front page is the loader's language and the game's", async (t) => {
  const { site, page } = await frontPage(t);
  assert.equal(await page.innerText("h1"), TURKISH);
  const button = page.getByRole("button", { name: "English" });
  const place = await button.boundingBox();
  await button.tap();
  assert.deepEqual([await button.boundingBox(), await button.getAttribute("aria-pressed")], [place, "true"]);
  const untranslated = (await page.innerText("body")).replace(/Zihin Kıvılcımı|Komşu: Gizemli Ev|Kalem Çek/g, "");
  assert.doesNotMatch(untranslated, /[çğıöşüİ]|Oyna|Bulmaca|Lisanslar/);

  site.changed["quiz/program.bin"] = () => {};
  await page.getByRole("link", { name: "Zihin Kıvılcımı" }).tap();
  await page.getByText("Loading… 0%").waitFor();
  delete site.changed["quiz/program.bin"];
  await page.reload();
  await running(page);
  await until(page, "ui", (ui) => ui.some((node) => node.label.startsWith("Start Playing")));
});

test("the switch keeps the other settings, and a page that comes back reads them again", async (t) => {
  const settings = (language) => ({ version: 1, data: { language, muted: true, later: [1] }, beside: 2 });
  const { page } = await frontPage(t, JSON.stringify(settings("en")));
  assert.equal(await page.innerText("h1"), ENGLISH);
  await choose(page, "Türkçe");
  assert.equal(await page.innerText("h1"), TURKISH);
  assert.deepEqual(JSON.parse(await stored(page)), settings("tr"));

  await store(page, JSON.stringify(settings("en")));
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  assert.equal(await page.innerText("h1"), ENGLISH);
});

test("settings that are damaged or newer are left alone, and the choice travels in the address", async (t) => {
  const { site, page } = await frontPage(t);
  for (const text of ["{broken", "null", '{"version":1,"data":[]}', '{"version":2,"data":{"language":"en"}}']) {
    await store(page, text);
    await page.goto(site.url);
    assert.equal(await page.innerText("h1"), TURKISH);
    await choose(page, "English");
    assert.deepEqual([await page.innerText("h1"), await stored(page)], [ENGLISH, text]);
    assert.equal(await page.locator("a.game").first().getAttribute("href"), "quiz/index.html?lang=en");
  }
});
