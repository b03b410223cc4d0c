// Saves in Chromium: across the back/forward cache and between tabs, in storage that is full, and as one file.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { LONG, deviceOf, launch, middleOf, open, running, script, serve, until } from "./support.mjs";

const SMALL = { viewport: { width: 400, height: 360 } };
const TAKE_APPLE = "look -52 0\ndown KeyW\nwait 0.4\nup KeyW\nwait 0.3\nlook 0 -36\nkey KeyE";
const shows = (page, words) => until(page, "ui", (ui) => ui.some((node) => node.label.includes(words)));

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgl2", { hasBackCache: true })])));
after(async () => {
  site.close();
  await browser.close();
});

test("a Komşu that Back restores follows the newer game and settings, and writes nothing over them", LONG, async () => {
  const address = `${site.url}neighbor/index.html?paused&quality=low`;
  const { page } = await open(browser, address, { device: SMALL });
  await script(page, 'click "Oyuna Başla"\nwait 1\nkey Escape');
  await page.evaluate(() => (window.isFirst = true));
  await page.goto(`${site.url}index.html`);
  await page.goto(address);
  await running(page);
  const english = "key Escape\nclick Ayarlar\nclick English";
  await script(page, `click "Devam Et"\n${TAKE_APPLE}\nkey KeyM\n${english}`);

  // Playwright loses track of a restored page, so it is reached through the protocol.
  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression) =>
    (await session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
  await evaluate("history.go(-2)");
  const play = (_, text) => evaluate(`window.isFirst ? misket.script(${JSON.stringify(text)}) : ["[]"]`);
  const restored = { evaluate: play };
  await shows(restored, "another window");
  await shows(restored, "Unmute");
  assert.equal((await script(restored, "click Continue\nstate"))[0].inventory[0], "Elma");
  await page.close();
});

test("a tab follows another's settings at once, and a change waits for room in full storage", async () => {
  const context = await browser.newContext(deviceOf(browser, SMALL));
  const visit = () => open(context, `${site.url}rings/index.html?paused`);
  const [{ page: first }, { page: second }] = [await visit(), await visit()];
  await first.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await script(first, "click Ayarlar\nclick English\nkey Escape\nwait 0.1\nexpect \"won't be kept\"");
  await first.evaluate(() => localStorage.clear());
  await script(first, "wait 1");
  await shows(second, "Settings");
  await context.close();
});

test("on Safari saves are asked to last, the player is told once, and a backup brings them back", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      navigator.storage.persist = async () => !(window.isPersistAsked = true);
      const { click } = HTMLInputElement.prototype;
      HTMLInputElement.prototype.click = function () {
        window.pickedIn = window.event?.type;
        click.call(this);
      };
    });
  const { page, problems } = await open(browser, `${site.url}rings/index.html?paused`, { device: SMALL, prepare });
  await script(page, "expect silebilir\nkey Escape\nclick Ayarlar\nclick English");
  assert.equal(await page.evaluate(() => window.isPersistAsked), true);
  const reload = () => page.reload().then(() => running(page));
  await reload();
  const saving = script(page, 'expect-not "may delete"\nclick Settings\nclick "Back Up"\nclick "Save to a File"');
  const [download] = await Promise.all([page.waitForEvent("download"), saving]);
  const file = await download.path();

  await page.evaluate(() => localStorage.clear());
  await reload();
  await script(page, "key Escape\nclick Ayarlar\nclick Yedekle\nwait 1");
  const button = await middleOf(page, "Dosyadan");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.mouse.click(...button)]);
  assert.equal(await page.evaluate(() => window.pickedIn), "pointerup");
  await picker.setFiles(file);
  await shows(page, "yüklensin mi");
  await script(page, 'click Yükle\nwait 0.1\nexpect "are restored"');
  assert.deepEqual(problems, []);
  await page.close();
});
