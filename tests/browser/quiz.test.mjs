// The quiz in Chromium on WebGPU, under the browser's own mouse, touch and key events.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import {
  DESKTOP, PHONE, assertLooksLike, fileUrl, launch, middleOf, native, open, recording, removeHome, replay, running,
  scratch, script, serve, until,
} from "./support.mjs";

const ANSWERS = [..."CBDCAABDCBADDBACBBDACAC"];
const PERFECT = ['click "Oyuna Başla"', ...ANSWERS.flatMap((letter) => [`key Key${letter}`, "wait 1.1"])].join("\n");

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

const quiz = (query = "", options = {}) => open(browser, `${site.url}quiz/${query}`, options);
const labels = async (page) => (await script(page, "ui"))[0].map((node) => node.label).join("\n");

/** Plays a round with `press(x, y)`. Time stands still but for the waits, so a slow machine scores the same. */
async function playRound(page, press) {
  await press(...(await middleOf(page, "Oyuna Başla")));
  await until(page, "state", (state) => state.screen === "play");
  for (const letter of ANSWERS) {
    await script(page, "wait 0.6");
    await press(...(await middleOf(page, `${letter})`)));
    await until(page, "state", (state) => state.feedback === "right");
    await script(page, "wait 1.1");
  }
  return until(page, "state", (state) => state.screen === "result");
}

test("a round by mouse is kept across a reload, and its recording replays natively", async () => {
  const { page, problems } = await quiz("?paused&record=1", { device: { viewport: { width: 700, height: 600 } } });
  await page.keyboard.type("Işıl");
  await until(page, "state", (state) => state.player === "Işıl");
  assert.equal((await playRound(page, (x, y) => page.mouse.click(x, y))).score, 6670);

  await script(page, "wait 5");
  const [bytes, file] = [await recording(page), path.join(scratch(), "round.json")];
  fs.writeFileSync(file, bytes);
  const { ticks, hash } = JSON.parse(bytes);
  assert.deepEqual(native("misket", ["quiz", "--replay", file]), [{ ticks, hash }]);

  await page.reload();
  await running(page);
  assert.deepEqual((await script(page, "state"))[0].leaderboard, [["Işıl", 6670]]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a round goes on after a reload and after Back, and a shortcut answers nothing", async () => {
  const { page, problems } = await quiz("?paused", { device: { viewport: { width: 667, height: 331 } } });
  const [left] = await script(page, `type Ada\nkey Enter\nkey Key${ANSWERS[0]}\nwait 6.5\nstate`);
  assert.deepEqual([left.question, left.score, left.seconds], [2, 180, 35]);
  await page.reload();
  await running(page);
  await page.mouse.click(...(await middleOf(page, "Devam Et")));
  const resumed = await until(page, "state", (state) => state.screen === "play");
  assert.deepEqual({ ...resumed, seconds: 35 }, left);
  assert.ok([34, 35].includes(resumed.seconds));

  for (const keys of ["Control+c", "Control+a", "Meta+c"]) await page.keyboard.press(keys);
  assert.equal((await script(page, "wait 0.1\nstate"))[0].feedback, null);
  await page.evaluate(() => history.back());
  await until(page, "state", (state) => state.screen === "start");
  assert.match(await labels(page), /Soru 2\/23/);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a round by touch on a phone, with the nickname in a real text box", async () => {
  const { page, problems } = await quiz("?paused", { device: PHONE });
  const isTyping = () => page.evaluate(() => document.activeElement.tagName === "INPUT");
  assert.equal(await isTyping(), false, "the keyboard came up unasked");
  await page.touchscreen.tap(...(await middleOf(page, "Takma adın")));
  assert.equal(await isTyping(), true);

  // As a phone's keyboard does it: a composition, then text with no key events.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "Çağ", selectionStart: 3, selectionEnd: 3 });
  await until(page, "state", (state) => state.player === "Çağ");
  await page.keyboard.insertText("Çağ😊");
  await until(page, "ui", (ui) => ui.some((node) => node.label === "Oyun bu işareti çizemiyor."));
  await page.waitForFunction(() => document.querySelector("input").value === "Çağ");
  await page.keyboard.insertText("rı 🦊 Karaosmanoğlu");
  await until(page, "state", (state) => state.player === "Çağrı 🦊 Karaosma");
  await page.waitForFunction(() => document.querySelector("input").value === "Çağrı 🦊 Karaosma");

  const state = await playRound(page, (x, y) => page.touchscreen.tap(x, y));
  assert.deepEqual(state.leaderboard, [["Çağrı 🦊 Karaosma", 6670]]);
  assert.equal(await page.locator("input").count(), 0);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a round recorded natively replays to the same hash here, marbles and all", async () => {
  const file = path.join(scratch(), "round.json");
  const printed = native("misket", ["quiz", "--seed", "7", "--record", file], `type Ayşe\n${PERFECT}\nwait 6`);
  const { page } = await quiz("?paused", { device: PHONE });
  assert.deepEqual(await replay(page, fs.readFileSync(file)), printed);
  await assert.rejects(replay(page, Buffer.from("nonsense")), /isn't a recording/);
  await assert.rejects(script(page, "wait 1\nclick Nothing"), /line 2.*Oyuna Başla/);
  await page.close();
});

test("it looks as it does natively", async (t) => {
  const sharp = await launch("webgpu", { pixelRatio: 1 });
  t.after(() => sharp.close());
  for (const [device, name] of [[DESKTOP, "desktop"], [PHONE, "phone"]]) {
    const prepare = (page) => page.addInitScript(removeHome);
    const { page } = await open(sharp, `${site.url}quiz/?paused`, { device, prepare });
    await script(page, "wait 0.6");
    await page.waitForTimeout(1000);
    assertLooksLike(await page.screenshot(), `quiz-start-${name}`, { level: 12, fraction: 0.001 });
    await page.close();
  }
});

test("in real time the keyboard plays, the clock runs, and sound starts with the first key", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.loudest = 0;
      // Whatever is connected to the speakers is listened to as well.
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target) {
        if (target instanceof AudioDestinationNode) {
          const [ear, samples] = [new AnalyserNode(this.context, { fftSize: 32768 }), new Float32Array(32768)];
          connect.call(this, ear);
          setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest);
          }, 100);
        }
        return connect.call(this, target);
      };
    });
  const { page, problems } = await quiz("?lang=en", { device: { viewport: { width: 400, height: 640 } }, prepare });
  assert.match(await labels(page), /Start Playing/);
  assert.equal(await page.evaluate(() => window.loudest), 0);
  await page.keyboard.press("Enter");
  await until(page, "state", (state) => state.seconds < 40);
  await page.keyboard.press("c");
  await until(page, "state", (state) => state.question === 2 && state.streak === 1);
  await page.waitForFunction(() => window.loudest > 0.05);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await until(page, "ui", (ui) => ui.some((node) => node.label === "Game paused"));
  assert.deepEqual(problems, []);
  await page.close();
});

test("blocked storage and a damaged save are explained, and the game goes on", async () => {
  const block = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
  const blocked = await quiz("?paused", { device: PHONE, prepare: block });
  assert.match(await labels(blocked.page), /skorlar saklanmayacak/);
  assert.equal((await script(blocked.page, `${PERFECT}\nstate`))[0].leaderboard[0][1], 6670);
  await blocked.page.close();

  const damage = (page) => page.addInitScript(() => localStorage.setItem("misket/quiz", "{broken"));
  const { page } = await quiz("?paused", { device: PHONE, prepare: damage });
  assert.match(await labels(page), /bozulmuş/);
  assert.equal(await page.evaluate(() => localStorage.getItem("misket/quiz.damaged-1")), "{broken");
  await page.close();
});

test("a wrong parameter names itself", async () => {
  await assert.rejects(quiz("?seed=x&utm_source=a"), /'x' for '\?seed/);
});

test("the single file plays from disk", async () => {
  const { page, problems } = await open(browser, `${fileUrl("dist/single/quiz/index.html")}?paused`, { device: PHONE });
  assert.equal((await script(page, `${PERFECT}\nstate`))[0].score, 6670);
  assert.deepEqual(problems, []);
  await page.close();
});
