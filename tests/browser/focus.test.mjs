// The keyboard and the focus in a real window of Chromium, under a window manager and with X's own clicks.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, test } from "node:test";

import { built, launchInWindow, middleOf, scratch, script, serve, until } from "./support.mjs";

const isPaused = (ui) => ui.some((node) => node.label.includes("Oyun duraklatıldı"));

let site, browser, env, xdotool;
before(async () => ([site, { browser, env, xdotool }] = await Promise.all([serve(), launchInWindow()])));
after(async () => {
  site.close();
  await browser.close();
});

test("neither the click that brings the focus back nor a shortcut answers a question", async (t) => {
  const [page] = await browser.pages();
  await page.goto(`${site.url}quiz/index.html?mute&paused`);
  await script(page, "wait 1");
  const click = async ([x, y]) => {
    const [left, top] = await page.evaluate(() => [screenX, screenY + outerHeight - innerHeight]);
    xdotool("mousemove", Math.round(left + x), Math.round(top + y), "click", 1);
  };
  await click(await middleOf(page, "Oyuna Başla"));
  await until(page, "wait 1\nstate", (state) => state.screen === "play");
  assert(await page.evaluate(() => document.hasFocus()));
  const option = await middleOf(page, "D)");
  const feedback = async () => (await script(page, "wait 0.6\nstate"))[0].feedback;

  const flags = ["--size", "60x60", "--paused", "--data-dir", scratch()];
  const other = spawn(built("examples/window"), flags, { env, stdio: "ignore" });
  t.after(() => other.kill());
  for (let round = 0; round < 3; round++) {
    xdotool("search", "--sync", "--onlyvisible", "--class", "^misket", "windowactivate", "--sync");
    await until(page, "ui", isPaused);
    await click(option);
    await until(page, "ui", (ui) => !isPaused(ui));
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    assert.equal(await feedback(), null);
  }

  await page.evaluate(() => addEventListener("keyup", (event) => (window.lastKey = event.code)));
  xdotool("key", "ctrl+c", "ctrl+a", "z");
  await page.waitForFunction(() => window.lastKey === "KeyZ");
  assert.equal(await feedback(), null);
  await click(option);
  await until(page, "state", (state) => state.feedback);
});

test("Tab goes through an example's controls, and then on out of its frame, both ways", async () => {
  const [page] = await browser.pages();
  for (const name of ["window", "ui"]) {
    await page.goto(`${site.url}examples/${name}/index.html?paused`);
    await script(page, "wait 0.1");
    for (const keys of [["Tab"], ["Shift", "Tab"]]) {
      await page.evaluate(() => document.querySelector("iframe").contentDocument.querySelector("canvas").focus());
      let presses = 0;
      while (await page.evaluate(() => document.activeElement.tagName === "IFRAME")) {
        assert(presses++ < 40, `${keys} is trapped in ${name}`);
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.toReversed()) await page.keyboard.up(key);
        await script(page, "wait 0.02");
      }
      assert(name !== "ui" || presses > 2, `${keys} left ${name} before its controls`);
    }
  }
});
