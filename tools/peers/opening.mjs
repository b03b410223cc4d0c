// tools/bench --opening [--webgl2] SITE...: times each game of a built site from the opening of its page, which the
// service worker has kept, to its first frame. Several sites take turns.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { host, kept } from "../../tests/browser/host.mjs";
import { DESKTOP, games, launchWithProfile, open } from "../../tests/browser/support.mjs";
import { quartiles } from "./browser.mjs";

const { values, positionals: folders } = parseArgs({
  options: { webgl2: { type: "boolean" }, rounds: { type: "string", default: "7" } },
  allowPositionals: true,
});

/** Later frames would only take the processor from the first. `?paused` won't do, since it waits for bounced light. */
function watchOpening() {
  addEventListener("misket", () => (window.requestAnimationFrame = () => 0));
  const uncovered = new Promise((resolve) => {
    new MutationObserver(resolve).observe(document, { subtree: true, attributeFilter: ["data-drawn", "data-misket"] });
  });
  const [sent, drawn] = [uncovered, uncovered.then(window.stopwatch.finished)].map((it) => it.then(() => performance.now()));
  Object.assign(window, { opening: Promise.all([sent, drawn, window.stopwatch.firstFrame]) });
}

/** Resolves to the milliseconds from navigation until the first frame is sent to the GPU, until it is drawn, and until a
 * 3D game's world is too. */
async function visit(browser, url) {
  const prepare = async (page) => {
    await page.addInitScript({ path: fileURLToPath(new URL("stopwatch.js", import.meta.url)) });
    await page.addInitScript(watchOpening);
  };
  const { page, problems } = await open(browser, url, { wait: false, prepare });
  const times = await page.evaluate(() => window.opening);
  await kept(page);
  await page.close();
  if (problems.length) throw new Error(`${url}: ${problems.join("\n")}`);
  return times;
}

function summary(times) {
  const [low, median, high] = quartiles(times).map(Math.round);
  return `${median} (${low}–${high})`;
}

const closers = [];
const sites = await Promise.all(folders.map((folder) => host({ after: (close) => closers.push(close) }, { folder })));
const browser = await launchWithProfile(values.webgl2 ? "webgl2" : "webgpu", DESKTOP);
try {
  console.log("| Game | Site | First frame sent, ms | Drawn, ms | With its world, ms |\n|---|---|--:|--:|--:|");
  for (const { name } of games()) {
    const visits = sites.map(() => []);
    for (let round = 0; round <= Number(values.rounds); round++) {
      for (const [index, { url }] of sites.entries()) visits[index].push(await visit(browser, `${url}${name}/`));
    }
    // The first visit has filled the caches.
    for (const [index, [, ...timed]] of visits.entries()) {
      const cells = [0, 1, 2].map((moment) => summary(timed.map((times) => times[moment])));
      console.log(`| \`${name}\` | ${folders[index]} | ${cells.join(" | ")} |`);
    }
  }
} finally {
  await browser.close();
  closers.forEach((close) => close());
}
