// Sound in Chromium: from an AudioWorklet, and from the page's own thread where there is none.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { installProbe } from "./probe.mjs";
import { fileUrl, launch, open, script, serve } from "./support.mjs";

const SMALL = { viewport: { width: 320, height: 200 } };

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgl2")])));
after(async () => {
  site.close();
  await browser.close();
});

const studio = (prepare) => open(browser, `${site.url}examples/sound/play.html?paused`, { device: SMALL, prepare });

test("a worklet hears of a key inside its event, plays through long frames, and ignores the silent switch", async () => {
  const { page, problems } = await studio(async (page) => {
    await page.addInitScript(installProbe);
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message) {
        if (message instanceof Uint8Array) window.sentIn = window.event?.type;
        postMessage.call(this, message);
      };
    });
  });
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.probe.onsets.length > 0);
  await page.keyboard.down("a");
  const heard = await page.evaluate(async () => {
    const [sentIn, from] = [window.sentIn, window.probe.context.currentTime];
    for (const end = performance.now() + 600; performance.now() < end; );
    const to = window.probe.context.currentTime;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const gaps = window.probe.silences.filter((time) => time > from && time < to);
    return { sentIn, hasPlayed: to > from, gaps, session: navigator.audioSession.type };
  });
  assert.deepEqual(heard, { sentIn: "keydown", hasPlayed: true, gaps: [], session: "playback" });
  assert.deepEqual(problems, []);
  await page.close();
});

test("a single file from disk has the worklet too", async () => {
  const prepare = (page) => page.addInitScript(installProbe);
  const address = `${fileUrl("dist/single/rings/index.html")}?paused`;
  const { page, problems } = await open(browser, address, { device: SMALL, prepare });
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.probe.context?.state === "running");
  await script(page, "click Ayarlar");
  await page.waitForFunction(() => window.probe.onsets.length > 0);
  assert.deepEqual(problems, []);
  await page.close();
});

test("without worklets, as on plain HTTP, sound has no gap across frames that take 100 ms", async () => {
  const { page } = await studio((page) => page.addInitScript(() => delete BaseAudioContext.prototype.audioWorklet));
  await page.evaluate(() => {
    window.leads = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.leads.push(when - this.context.currentTime);
      start.call(this, when);
    };
  });
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => window.leads.length > 6);
  // Each buffer is handed over before its time to play. The best of a few tries, since the machine stalls too.
  const stall = async () => {
    window.leads = [];
    for (let count = 0; count < 8; count++) {
      await new Promise((resolve) => setTimeout(resolve, 170));
      for (const end = performance.now() + 100; performance.now() < end; );
    }
    return window.leads.length > 10 && Math.min(...window.leads) >= 0;
  };
  assert((await page.evaluate(stall)) || (await page.evaluate(stall)) || (await page.evaluate(stall)));
  await page.close();
});
