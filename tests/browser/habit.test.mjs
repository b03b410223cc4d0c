// Halkalar's daily habit in Chromium at a phone's size: the streak under the browser's own clock, and sharing.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { LONG, PHONE, launch, middleOf, native, open, running, script, serve, until } from "./support.mjs";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

/** Runs in the page. Its clock stands at `sessionStorage.now`, and what a phone would do is only noted. */
function beAPhone() {
  sessionStorage.now ??= "2027-01-11T23:59:00+03:00";
  const Real = Date;
  const construct = (_, given) => Reflect.construct(Real, given.length > 0 ? given : [sessionStorage.now]);
  Object.assign(globalThis, { Date: new Proxy(Real, { construct }) });
  const note = (name) => async (given) => void (sessionStorage[name] = given.text ?? given);
  Object.assign(navigator, { share: note("shared"), vibrate: note("vibrated") });
  // As in another site's frame.
  navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  addEventListener("copy", (event) => note("copied")(event.clipboardData.getData("text/plain")));
}

test("a streak survives midnight, a change of time zone and a reload, and its result is shared", LONG, async () => {
  let devtools;
  const travel = (timezoneId) => devtools.send("Emulation.setTimezoneOverride", { timezoneId });
  const prepare = async (page) => {
    devtools = await page.context().newCDPSession(page);
    await Promise.all([travel("Europe/Istanbul"), page.addInitScript(beAPhone)]);
  };
  const { page, problems } = await open(browser, `${site.url}rings/?paused`, { device: PHONE, prepare });
  const sees = (text) => until(page, "wait 0.1\nui", (ui) => ui.some((node) => node.label.includes(text)));
  const noted = async (name) => (await page.waitForFunction((name) => sessionStorage[name], name)).jsonValue();
  const touch = async (label) => {
    const [x, y] = await middleOf(page, label);
    await page.touchscreen.tap(x, y);
  };
  const win = async () => {
    const { board } = await until(page, "wait 0.5\nstate", (state) => state.screen === "play");
    const [{ moves }] = native("misket", ["rings", "solve", board]);
    const press = ([ring, way]) => `press "Halka ${Number(ring) + 1}${way === "-" ? ", geri çevir" : ""}"\n`;
    await script(page, `${moves.map(press).join("")}wait 6`);
    return board;
  };

  await touch("Günlük");
  await until(page, "wait 0.5\nstate", (state) => state.screen === "play");
  await page.evaluate(() => (sessionStorage.now = "2027-01-12T00:01:00+03:00"));
  await win();
  assert(Number(await noted("vibrated")) > 0);
  await script(page, "tap Takvim");
  await sees("12 Ocak, Kolay, 0/3 yıldız, bugün");
  await script(page, 'expect "1 günlük seri"\ntap Bugünü');
  const board = await win();

  await script(page, "tap Sonucu\nwait 1");
  await touch("Gönder");
  const result = "Halkalar · 12.01.2027 · Kolay\n⭐⭐⭐ Hamle 4 · Hedef 4\n🔥 2 günlük seri";
  assert.equal(await noted("shared"), `${result}\n${site.url}rings/?daily=2027-01-12`);

  await script(page, "tap Tamam\ntap Takvim");
  await travel("America/Los_Angeles");
  await sees("11 Ocak, Kolay, 3/3 yıldız, bugün");
  await sees("2 günlük seri");
  await page.reload();
  await running(page);
  await sees("2 günlük seri");

  await page.goto(`${site.url}rings/?paused&daily=2027-01-12`);
  await running(page);
  await until(page, "wait 0.5\nstate", (state) => state.board === board);
  await script(page, "key Escape\ntap Paylaş\nwait 1");
  await touch("Bağlantıyı Kopyala");
  assert.equal(new URL(await noted("copied")).searchParams.get("daily"), "2027-01-12");

  await page.goto(`${site.url}rings/?paused&board=${encodeURIComponent("2x3|r|r0,0R2 r0,1R2 r0,2R2")}`);
  await running(page);
  await touch("Orada Aç");
  await page.waitForURL(/\/pencils\/\?board=/);
  await running(page);
  await until(page, "state", (state) => state.board === "2x3|r|r0,0R2 r0,1R2 r0,2R2");
  assert.deepEqual(problems, []);
  await page.close();
});
