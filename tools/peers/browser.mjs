// Runs a scene in Chromium, on Misket's web build or on three.js.
import assert from "node:assert/strict";
import fs from "node:fs";
import { fileURLToPath } from "node:url";

import { launch, open, script } from "../../tests/browser/support.mjs";

/** How each kind of page is moved on by a frame, and asked what it has drawn. */
export const MISKET = {
  step: (page) => page.evaluate(() => window.stopwatch.time(() => misket.script("wait 0.016"))),
  async stats(page) {
    const [{ frames, passes }] = await script(page, "stats");
    return { frames, draws: passes.reduce((sum, pass) => sum + pass.draws, 0) };
  },
};

export const THREE = {
  step: (page) => page.evaluate(() => window.stopwatch.time(window.peer.step)),
  stats: (page) => page.evaluate(() => window.peer.stats()),
};

/** Resolves to the figures of `misket bench`, with `peak_mb`. Each run has a browser of its own. */
export async function inBrowser(kind, backend, url, plan) {
  const browser = await launch(backend);
  const late = new Promise((_, reject) => plan.signal.addEventListener("abort", () => reject(plan.signal.reason)));
  try {
    return await Promise.race([measure(browser, kind, url, plan), late]);
  } finally {
    await browser.close();
  }
}

async function measure(browser, kind, url, { warmUp, frames, picture }) {
  const prepare = (page) => page.addInitScript({ path: fileURLToPath(new URL("stopwatch.js", import.meta.url)) });
  const { page, problems } = await open(browser, url, { wait: false, prepare });
  // A shader that doesn't compile is only a message, and the frames that follow are quick and empty.
  const check = () => {
    const error = problems.find((problem) => !problem.startsWith("warning"));
    if (error) throw new Error(error);
  };
  const first_frame_ms = await page.evaluate(() => window.stopwatch.firstFrame).finally(check);
  await page.evaluate(() => window.stopwatch.holdFrames());
  for (let frame = 1; frame < warmUp; frame++) await kind.step(page);

  const before = await kind.stats(page);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const whole = [];
  while (whole.length < frames) whole.push(await kind.step(page));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const after = await kind.stats(page);
  check();

  // `tts` is the thread's own clock, in microseconds.
  const stamps = traceEvents.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "script");
  const marks = stamps.map(({ tts }) => tts / 1e3).sort((a, b) => a - b);
  assert(marks.length === 2 * frames && marks.every(Number.isFinite), "the trace should time each frame's script");
  assert.equal(after.frames - before.frames, frames, "the page should draw once for each step");
  const scripts = whole.map((_, frame) => marks[2 * frame + 1] - marks[2 * frame]);

  const peak_mb = await peakMemory(browser, stamps[0].pid);
  if (picture) await page.screenshot({ path: picture });
  return { ...spread("frame_ms", whole), ...spread("cpu_ms", scripts), draws: after.draws, first_frame_ms, peak_mb };
}

function spread(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => sorted[Math.floor(sorted.length * share)]);
  return { [name]: median, [`${name}_quartiles`]: [low, high] };
}

/** The most that the page's process has held, and the GPU's, together. */
async function peakMemory(browser, pageProcess) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peak = (id) => Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return ((peak(pageProcess) + peak(processInfo.find(({ type }) => type === "GPU").id)) * 1024) / 1e6;
}
