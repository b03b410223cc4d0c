// Runs a scene in Chromium, on Misket's web build or on a peer.
import assert from "node:assert/strict";
import { once } from "node:events";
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

export const PEER = {
  step: (page) => page.evaluate(() => window.stopwatch.time(window.peer.step)),
  stats: (page) => page.evaluate(() => window.peer.stats()),
};

/** Resolves to the figures of `misket bench`, with `peak_mb`. Each run has a browser of its own. */
export async function inBrowser(kind, backend, url, plan) {
  const signal = AbortSignal.timeout(Math.max(0, Math.round(plan.deadline - performance.now())));
  const late = once(signal, "abort").then(() => "late");
  const browser = await launch(backend, { pixelRatio: 1, draws3d: true, onGpu: plan.onGpu });
  const processes = await processesOf(browser);
  try {
    const figures = await Promise.race([measure(browser, kind, url, plan, processes), late]);
    if (figures === "late") throw new Error("it ran out of time");
    return figures;
  } finally {
    // Closing would wait for the frame in hand.
    if (signal.aborted) for (const { id } of await processes("GPU", "renderer")) process.kill(id, "SIGKILL");
    await browser.close();
  }
}

/** Resolves to a function that lists those of the browser's processes that have certain types. */
async function processesOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const all = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  return async (...types) => (await all()).filter(({ type }) => types.includes(type));
}

async function measure(browser, kind, url, { warmUp, frames, picture }, processes) {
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

  const [gpu] = await processes("GPU");
  const peak_mb = peakMemory(stamps[0].pid) + peakMemory(gpu.id);
  const adapter = await page.evaluate(() => window.stopwatch.adapter());
  if (picture) await page.screenshot({ path: picture });
  const times = { ...spread("frame_ms", whole), ...spread("cpu_ms", scripts), first_frame_ms };
  return { ...times, draws: after.draws, peak_mb, adapter };
}

export function quartiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.25, 0.5, 0.75].map((share) => sorted[Math.floor(sorted.length * share)]);
}

function spread(name, times) {
  const [low, median, high] = quartiles(times);
  return { [name]: median, [`${name}_quartiles`]: [low, high] };
}

/** The most that a process has held, in megabytes. */
function peakMemory(id) {
  return (Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]) * 1024) / 1e6;
}
