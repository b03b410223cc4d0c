// The UI as a screen reader gets it: through Chromium's own accessibility tree, on the `ui` example.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { PHONE, launch, native, open, recording, scratch, script, serve, until } from "./support.mjs";

const SMALL = { viewport: { width: 620, height: 420 } };

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgl2")])));
after(async () => {
  site.close();
  await browser.close();
});

const picnic = (query = "", options = {}) =>
  open(browser, `${site.url}examples/ui/play.html?paused&${query}`, { device: SMALL, ...options });

/** What Chromium hands to a screen reader, as `{ role, name, value, ...states }` for each node. */
async function accessible(page) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  await devtools.detach();
  return nodes.filter((node) => !node.ignored).map((node) => ({
    ...Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value])),
    role: node.role.value,
    name: node.name?.value,
    value: node.value?.value,
  }));
}

/** Waits for a node that has all of `wanted`, and resolves to the whole tree. */
async function reads(page, wanted) {
  const isWanted = (node) => Object.entries(wanted).every(([key, value]) => node[key] === value);
  for (let tries = 0; ; tries += 1) {
    const tree = await accessible(page);
    if (tree.some(isWanted)) return tree;
    assert(tries < 600, `${JSON.stringify(wanted)} is not in ${JSON.stringify(tree)}`);
    await page.waitForTimeout(100);
  }
}

/** A reader clicks the element itself, wherever the mouse is. */
const press = (page, role, name) => page.getByRole(role, { name }).dispatchEvent("click");

test("roles, names, states and dialogs reach a reader, and its clicks are recorded", async () => {
  const { page, problems } = await picnic("record=1");
  await reads(page, { role: "heading", name: "Picnic day" });
  await reads(page, { role: "textbox", name: "New thing", focused: true });
  await reads(page, { role: "switch", name: "Hide packed", checked: "false" });

  await press(page, "button", "Balloons");
  await reads(page, { role: "button", name: "🎈 Balloons", pressed: "true", focused: true });
  await page.getByRole("log").getByText(/^2 of \d+ packed$/).waitFor({ state: "attached" });
  await reads(page, { role: "log", live: "polite" });

  await press(page, "button", "Tidy up");
  const tree = await reads(page, { role: "dialog", name: "Remove what is packed?", modal: true });
  const buttons = tree.filter((node) => node.role === "button");
  assert.deepEqual(buttons.map((node) => [node.name, node.focused]), [["Keep", true], ["Remove", undefined]]);
  await press(page, "button", "Remove");
  await reads(page, { role: "button", name: "Tidy up…", disabled: true });

  const [bytes, file] = [await recording(page), path.join(scratch(), "read.json")];
  fs.writeFileSync(file, bytes);
  const { ticks, hash } = JSON.parse(bytes);
  assert.match(bytes.toString(), /ReaderClick/);
  assert.deepEqual(native("examples/ui", ["--replay", file]), [{ ticks, hash }]);
  assert.deepEqual(problems, []);
  await page.close();
});

test("the focus is kept in step both ways, keys work wherever it is, and typing is only ever text", async () => {
  const { page, problems } = await picnic();
  const markup = "<img src=x onerror=a()>";
  await reads(page, { role: "textbox", focused: true });
  await page.keyboard.type(markup);
  await until(page, "ui", (ui) => ui.some((node) => node.value === markup));
  await page.keyboard.press("Tab");
  await reads(page, { role: "button", name: "Add", focused: true });
  await page.keyboard.press("Enter");
  await reads(page, { role: "button", name: markup });
  assert.equal(await page.locator("#misket-ui img").count(), 0);

  await page.getByRole("switch").focus();
  await until(page, "ui", (ui) => ui.find((node) => node.role === "switch").focused);
  await page.keyboard.press("Space");
  await reads(page, { role: "switch", checked: "true", focused: true });
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await reads(page, { role: "button", name: "Keep", focused: true });
  await page.keyboard.press("Escape");
  await reads(page, { role: "button", name: "Tidy up…", focused: true });

  // The mouse goes through to the canvas, and counts once.
  const box = await page.getByRole("switch").boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await reads(page, { role: "switch", checked: "false" });
  assert.deepEqual(problems, []);
  await page.close();
});

test("the page isn't written to while only the picture changes, and has the game's language", async () => {
  const { page } = await picnic();
  await reads(page, { role: "textbox", focused: true });
  assert.equal(await page.getAttribute("html", "lang"), "tr");
  const writes = await page.evaluateHandle(() => {
    const writes = [];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((found) => writes.push(...found)).observe(document.getElementById("misket-ui"), everything);
    return writes;
  });
  const frames = async () => (await script(page, "stats"))[0].frames;
  const first = await frames();
  await script(page, "hover Balloons\nwait 1");
  await until(page, "stats", (stats) => stats.frames > first);
  assert.equal(await writes.evaluate((writes) => writes.length), 0);
  await script(page, "click Balloons");
  await page.waitForFunction((writes) => writes.length > 0, writes);
  await page.close();
});

test("the system's wish for less motion reaches the game, as an event, whenever it changes", async () => {
  const { page } = await picnic("record=1", { device: { ...SMALL, reducedMotion: "reduce" } });
  const wishes = async () => {
    await script(page, "wait 0.1");
    const events = JSON.parse(await recording(page)).steps.flatMap(({ events = [] }) => events);
    return events.filter((event) => event.ReducedMotion !== undefined).map((event) => event.ReducedMotion);
  };
  assert.deepEqual(await wishes(), [true]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.waitForFunction(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  // The change is announced with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await wishes(), [true, false]);
  await page.close();
});

test("a phone that is turned keeps its keyboard, and the text box stays over its field", async () => {
  const { page, problems } = await picnic("", { device: PHONE });
  const [input, field] = [page.getByRole("textbox"), (ui) => ui.find((node) => node.role === "textbox")];
  const isTyping = () => input.evaluate((input) => input === document.activeElement);
  assert.equal(await isTyping(), false, "the keyboard came up unasked");
  await input.tap();
  await page.keyboard.insertText("Çörek");
  const upright = field(await until(page, "ui", (ui) => field(ui).value === "Çörek")).rect;

  await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
  const [x, y] = field(await until(page, "ui", (ui) => field(ui).rect[0] !== upright[0])).rect;
  const isOver = ([x, y]) => {
    const box = document.querySelector("#misket-ui input").getBoundingClientRect();
    return Math.abs(box.x - x) < 1 && Math.abs(box.y - y) < 1;
  };
  await page.waitForFunction(isOver, [x, y]);
  assert.equal(await isTyping(), true);
  assert.deepEqual(problems, []);
  await page.close();
});

test("a game fills the screen with its text box and all, and leaves for the page's home", async () => {
  const { page, problems } = await open(browser, `${site.url}quiz/?paused&lang=en`, { device: SMALL });
  await reads(page, { role: "textbox", focused: true });
  assert.equal(await page.getAttribute("html", "lang"), "en");
  for (const [name, filling] of [["Full Screen", "HTML"], ["Exit Full Screen", undefined]]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    await page.waitForFunction((filling) => document.fullscreenElement?.tagName === filling, filling);
  }
  await reads(page, { role: "button", name: "Full Screen" });
  assert.deepEqual(problems, []);
  await press(page, "button", "All Games");
  await page.waitForURL((address) => !address.pathname.includes("quiz"));
  await page.close();
});
