// What the browser tests stand on: the site on a server, Chromium on either back end, Firefox, and the native programs
// and golden images to compare with. `tools/test` builds all of them first.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** Only a hang should reach this, even on a busy machine that renders in software. */
const PATIENCE_MS = 180_000;

const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const BACKEND_FLAGS = {
  // With fewer of these WebGPU runs, but screenshots are blank.
  webgpu: [
    "--use-angle=swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
  ],
  webgl2: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

/** In place of those, for a real GPU. WebGPU's screenshots may then be blank. */
const ON_GPU = ["--enable-gpu", "--ignore-gpu-blocklist", "--use-angle=vulkan", "--disable-vulkan-surface"];
const GPU_FLAGS = { webgpu: [...ON_GPU, "--enable-unsafe-webgpu", "--enable-features=Vulkan"], webgl2: ON_GPU };

/** Firefox looks up no name, so none of its background services can reach anything. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.http.http3.enable": false,
  "dom.push.connection.enabled": false,
  "webgl.force-enabled": true,
};

/** Whether `tools/test --full` is running, which has also made the small builds. */
export const FULL = Boolean(process.env.MISKET_FULL);

/** The options of a test that is too long for every change. */
export const LONG = { skip: !FULL && "tools/test --full runs it" };

/** What Chromium says about the test machine, and not about the page. */
const MACHINE_NOISE = [/GPU stall due to ReadPixels/, /^No available adapters/, /registration blocked by Playwright/];

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Every game's metadata, in order. */
export const games = () => JSON.parse(execFileSync(path.join(root, "tools/games"), { encoding: "utf8" }));

/** The `file://` address of a file in the repository. */
export const fileUrl = (file) => pathToFileURL(path.join(root, file)).href;

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), "misket-"));
process.on("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true }));

/** An empty folder that is removed when the tests end. */
export const scratch = () => fs.mkdtempSync(scratchRoot + path.sep);

/** The path of a native program, in the profile that `tools/test` has built. */
export function built(name) {
  const file = path.join(root, "target", FULL ? "release" : "quick", name);
  assert(fs.existsSync(file), `${file} has not been built: run tools/test`);
  return file;
}

/** Serves a folder on a free port, under a sub-path. Resolves to `{ url, close }`; the address ends in a slash. */
export async function serve(folder = "dist/web", program = built("misket-web")) {
  const { dir, base } = path.parse(path.resolve(root, folder));
  const server = spawn(program, ["serve", dir, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const close = () => void server.kill();
  process.on("exit", close);
  for await (const url of readline.createInterface(server.stdout)) return { url: `${url}${base}/`, close };
  throw new Error(`could not serve ${folder}`);
}

function installed(name) {
  const folders = process.env.PATH.split(path.delimiter);
  const executable = folders.map((folder) => path.resolve(folder, name)).find((file) => fs.existsSync(file));
  assert(executable, `${name} is missing: install it, or run tools/test`);
  return executable;
}

/** Drawing in software is most of a test's time, so a browser has a quarter of the pixels unless it needs more. */
const COARSE = 0.5;
const pixelRatios = new WeakMap();

/**
 * The whole browser draws a toolbar for every page, which costs more than most tests. So its headless shell stands in,
 * unless the test `needsWhole` or the run is a full one.
 */
const chromiumOn = (backend, pixelRatio, needsWhole, onGpu = false) => ({
  executablePath: installed(process.env.CHROMIUM ?? (needsWhole || FULL ? "chromium" : "chromium-headless-shell")),
  // The emulated ratio alone doesn't reach a canvas's size in device pixels.
  args: [...FLAGS, ...(onGpu ? GPU_FLAGS : BACKEND_FLAGS)[backend], `--force-device-scale-factor=${pixelRatio}`],
  timeout: PATIENCE_MS,
});

/**
 * Starts Chromium on "webgpu" or "webgl2". The variable CHROMIUM names another executable. Give a `pixelRatio` of 1 for
 * screenshots. With `hasBackCache`, Back restores a page as it was left, as it does for players. Say if a page
 * `draws3d`: the headless shell falls ever further behind with those. It draws in software unless `onGpu`.
 */
export async function launch(backend = "webgpu", options = {}) {
  const { pixelRatio = COARSE, hasBackCache = false, draws3d = false, onGpu = false } = options;
  const ignoreDefaultArgs = hasBackCache ? ["--disable-back-forward-cache"] : [];
  const program = chromiumOn(backend, pixelRatio, hasBackCache || draws3d, onGpu);
  const browser = await chromium.launch({ ...program, ignoreDefaultArgs });
  pixelRatios.set(browser, pixelRatio);
  return browser;
}

/**
 * A device's options, at the pixel ratio that the browser was launched with. The service worker, which would copy the
 * site into storage that is about to be thrown away, is left to the tests with a profile and to a full run.
 */
export function deviceOf(browser, device) {
  return { deviceScaleFactor: pixelRatios.get(browser), serviceWorkers: FULL ? "allow" : "block", ...device };
}

/** Starts a virtual display that ends with the tests, and resolves to the variables that lead to it. */
async function virtualDisplay() {
  const flags = ["-displayfd", "1", "-nolisten", "tcp"];
  const display = spawn(installed("Xvfb"), flags, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => display.kill());
  for await (const number of readline.createInterface(display.stdout)) {
    display.stdout.destroy();
    display.unref();
    return { ...process.env, DISPLAY: `:${number}` };
  }
  throw new Error("could not start Xvfb");
}

/**
 * Starts Chromium in a real window under a window manager, through Puppeteer, since Playwright tells every page that it
 * has the focus. Resolves to `{ browser, env, xdotool }`; the last runs that command on the display.
 */
export async function launchInWindow() {
  const [{ default: puppeteer }, env] = await Promise.all([import("puppeteer-core"), virtualDisplay()]);
  const config = path.join(root, "tests/harness/src/openbox.xml");
  spawn(installed("openbox"), ["--config-file", config], { env, stdio: "ignore" }).unref();
  const { executablePath, args, timeout } = chromiumOn("webgl2", 1, true);
  const flags = [...args, "--window-size=700,760", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const options = { executablePath, args: flags, timeout, env, headless: false, defaultViewport: null };
  const browser = await puppeteer.launch(options);
  const xdotool = (...words) => execFileSync(installed("xdotool"), words.map(String), { env, timeout: PATIENCE_MS });
  return { browser, env, xdotool };
}

/** As `launch`, but its pages share storage and a cache on disk, as a player's do. */
export function launchWithProfile(backend, device, folder = scratch()) {
  const options = { ...chromiumOn(backend, COARSE, true), deviceScaleFactor: COARSE, ...device };
  return chromium.launchPersistentContext(folder, options);
}

/** Starts Firefox through Puppeteer, since Playwright drives only its own build. FIREFOX names another executable. */
export async function launchFirefox({ viewport }) {
  const { default: puppeteer } = await import("puppeteer-core");
  return puppeteer.launch({
    browser: "firefox",
    executablePath: installed(process.env.FIREFOX ?? "firefox-esr"),
    // Even headless, it has no WebGL without a display.
    env: await virtualDisplay(),
    extraPrefsFirefox: FIREFOX_PREFERENCES,
    defaultViewport: viewport,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
  });
}

/** For a page to run first. A game then offers no way home, and so looks as it does when run alone natively. */
export function removeHome() {
  document.addEventListener("readystatechange", () => document.getElementById("misket-home")?.remove());
}

/**
 * Opens a page with storage of its own, and waits until its program runs unless `wait` is false.
 * `prepare(page)` is called before it loads. Resolves to `{ page, problems }`, where `problems` keeps growing with
 * the page's console errors, warnings and exceptions. `page.close()` frees everything.
 */
export async function open(browser, url, { device = DESKTOP, wait = true, prepare } = {}) {
  const page = await browser.newPage(deviceOf(browser, device));
  page.setDefaultTimeout(PATIENCE_MS);
  const problems = [];
  page.on("pageerror", (error) => problems.push(`exception: ${error.message}`));
  page.on("console", (message) => {
    const isProblem = ["error", "warning"].includes(message.type());
    if (isProblem && !MACHINE_NOISE.some((noise) => noise.test(message.text()))) {
      problems.push(`${message.type()}: ${message.text()}`);
    }
  });
  // A picker opens inside the click's own event, which is too soon for a listener that is added with the click.
  page.on("filechooser", () => {});
  await prepare?.(page);
  await page.goto(url);
  if (wait) {
    await running(page).catch(async (error) => {
      await page.close();
      throw new Error([`${url}: ${error.message}`, ...problems].join("\n"));
    });
  }
  return { page, problems };
}

/** Waits for the program's first frame, in the page or in its frame. Rejects with the page's message if it fails. */
export async function running(page) {
  const frame = page.frames().at(-1);
  await frame.waitForFunction(() => document.documentElement.dataset.misket, null, { polling: 50 });
  const state = await frame.getAttribute("html", "data-misket");
  if (state !== "running") throw new Error(await frame.textContent("#misket-message"));
}

/** Plays a script in the page, and resolves to its printed lines as JSON. */
export async function script(page, text) {
  const lines = await page.evaluate((text) => misket.script(text), text);
  return lines.map((line) => JSON.parse(line));
}

/** Plays a script, and waits for the frame that shows its end. */
export async function drawAfter(page, text) {
  const { frames } = (await script(page, `${text}\nstats`)).at(-1);
  // A screen that looks the same isn't drawn again.
  for (let turn = 0; turn < 5 && (await script(page, "stats"))[0].frames === frames; turn++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** Asks `line` again and again, and resolves to the first answer that is wanted. */
export async function until(page, line, isWanted) {
  for (const deadline = Date.now() + PATIENCE_MS / 3; ; await sleep(20)) {
    const [answer] = await script(page, line);
    if (isWanted(answer)) return answer;
    assert(Date.now() < deadline, `waited in vain for ${isWanted}; the last answer was ${JSON.stringify(answer)}`);
  }
}

/** The middle of the last control whose label starts with the text `label` or matches that pattern, once it shows. */
export async function middleOf(page, label) {
  const matches = (text) => (label instanceof RegExp ? label.test(text) : text.startsWith(label));
  const find = (ui) => ui.findLast((node) => node.role !== "text" && matches(node.label));
  const [x, y, width, height] = find(await until(page, "ui", find)).rect;
  return [x + width / 2, y + height / 2];
}

/** Drops files on the canvas, given as names with their bytes or text. */
export function drop(page, files) {
  const encoded = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    }
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("canvas").dispatchEvent(event);
  }, encoded);
}

/** Plays a recording in the page, and resolves to its printed lines as JSON. */
export async function replay(page, bytes) {
  const lines = await page.evaluate((bytes) => misket.replay(Uint8Array.from(bytes)), [...bytes]);
  return lines.map((line) => JSON.parse(line));
}

/** Resolves to the page's run so far, as the bytes of a recording. */
export async function recording(page) {
  return Buffer.from(await page.evaluate(async () => [...(await misket.recording())]));
}

/**
 * Runs "misket" or "examples/NAME" headless with fresh saves, playing `text` as its script if there is one.
 * Returns its printed lines as JSON, and throws unless it exits with 0.
 */
export function native(program, args = [], text) {
  const flags = ["--headless", "--data-dir", scratch(), ...(text === undefined ? [] : ["--script", "-"])];
  const options = { cwd: root, input: text, encoding: "utf8", timeout: PATIENCE_MS, maxBuffer: Infinity };
  const { status, stdout, stderr, error } = spawnSync(built(program), [...args, ...flags], options);
  assert.equal(status, 0, `${program} ${args.join(" ")} failed: ${stderr || error}`);
  return stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

/**
 * Asserts that a screenshot looks like the file `expected`, or else tests/golden/NAME.png, which the native tests draw:
 * at most the `fraction` of its pixels may be off by more than `level` of 255. Returns the fraction that is. A failure
 * leaves the screenshot and its differences in target/golden/browser.
 */
export function assertLooksLike(screenshot, name, { level, fraction }, expected) {
  const actual = PNG.sync.read(screenshot);
  const golden = PNG.sync.read(fs.readFileSync(expected ?? path.join(root, "tests/golden", `${name}.png`)));
  assert.deepEqual([actual.width, actual.height], [golden.width, golden.height], `${name} has another size`);

  const marked = new PNG({ width: golden.width, height: golden.height });
  let differing = 0;
  for (let at = 0; at < golden.data.length; at += 4) {
    const differs = [at, at + 1, at + 2].some((index) => Math.abs(actual.data[index] - golden.data[index]) > level);
    const grey = golden.data[at + 1] / 3;
    marked.data.set([differs ? 255 : grey, grey, grey, 255], at);
    if (differs) differing += 1;
  }
  const found = differing / (golden.width * golden.height);
  // A forgotten `level` would find nothing and pass.
  assert(level >= 0 && fraction >= 0, "a tolerance is { level, fraction }");
  if (found <= fraction) return found;

  const evidence = path.join(root, "target/golden/browser", name);
  fs.mkdirSync(path.dirname(evidence), { recursive: true });
  fs.writeFileSync(`${evidence}.png`, screenshot);
  fs.writeFileSync(`${evidence}.diff.png`, PNG.sync.write(marked));
  assert.fail(`${name}: ${(found * 100).toFixed(2)}% of the pixels are off by more than ${level}; see ${evidence}.png`);
}
