// A teacher's files in Chromium: in through the picker and by a drop, and out as a download.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { LONG, drop, launch, native, open, root, running, scratch, script, serve, until } from "./support.mjs";

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

const WORKBOOK = path.join(root, "games/arcade/tests/fixtures/typed.xlsx");
const CSV = path.join(root, "games/quiz/template/sorular.csv");

const round = (letters) => ['click "Oyuna Başla"', ...[...letters].map((key) => `key Key${key}\nwait 1.1`)].join("\n");

/** Clicks with the browser's own mouse, since only that may open a picker, and resolves to the page's `event`. */
async function clickFor(page, label, event) {
  const [ui] = await script(page, `hover "${label}"\nui`);
  const [x, y, width, height] = ui.findLast((node) => node.label === label).rect;
  const [result] = await Promise.all([page.waitForEvent(event), page.mouse.click(x + width / 2, y + height / 2)]);
  return result;
}

const dropFile = (page, file) => drop(page, { [path.basename(file)]: fs.readFileSync(file) });

test("a picked workbook and a dropped CSV file are played to the end, and the results are downloaded", async () => {
  const device = { viewport: { width: 700, height: 600 } };
  const { page, problems } = await open(browser, `${site.url}quiz/?paused&date=2026-12-25`, { device });
  await script(page, 'click "Öğretmen Köşesi"\nwait 1');
  await (await clickFor(page, "Dosya Seç", "filechooser")).setFiles(WORKBOOK);
  await until(page, "state", (state) => state.set?.[0] === "typed.xlsx");
  assert.equal((await script(page, `${round("BCADA")}\nstate`))[0].score, 780);

  await dropFile(page, CSV);
  await until(page, "state", (state) => state.set[0] === "sorular.csv");
  assert.equal((await script(page, `${round("BCADB")}\nstate`))[0].score, 1000);

  await page.reload();
  await running(page);
  assert.deepEqual((await script(page, 'click "Öğretmen Köşesi"\nwait 1\nstate'))[0].set, ["sorular.csv", 5]);
  const download = await clickFor(page, "Excel'e Aktar", "download");
  assert.equal(download.suggestedFilename(), "sonuclar-2026-12-25.xlsx");

  // The same two rounds on the desktop give the same workbook. Its parts' checksums stand for their contents.
  const lines = [`drop "${WORKBOOK}"`, round("BCADA"), `drop "${CSV}"`, round("BCADB"), "key Escape"];
  const [ui] = native("misket", ["quiz", "--date", "2026-12-25"], `${lines.join("\n")}\nclick Köşesi\nclick Aktar\nui`);
  const downloaded = path.join(scratch(), "results.xlsx");
  await download.saveAs(downloaded);
  assert.deepEqual(checksums(downloaded), checksums(ui.find((node) => node.label.endsWith("25.xlsx")).label));
  assert.deepEqual(problems, []);
  await page.close();
});

test("a set too large for the browser is played, and the remembered set and the scores are kept", LONG, async () => {
  const [file, words] = [path.join(scratch(), "dev.csv"), "uzun ".repeat(90)];
  const rows = Array.from({ length: 4000 }, (_, number) => `${words}${number},w,x,y,z,A,${words}\n`);
  fs.writeFileSync(file, `Soru,A,B,C,D,Cevap,Açıklama\n${rows.join("")}`);
  const { page } = await open(browser, `${site.url}quiz/?paused`, { device: { viewport: { width: 700, height: 600 } } });
  await dropFile(page, CSV);
  await until(page, "state", (state) => state.set?.[0] === "sorular.csv");
  await script(page, 'click "Öğretmen Köşesi"\nwait 1');
  await (await clickFor(page, "Dosya Seç", "filechooser")).setFiles(file);
  await until(page, "state", (state) => state.set[0] === "dev.csv");
  await script(page, `expect "kayıtlı kalıyor"\n${round("A".repeat(23))}\nexpect-not kaydedilemedi`);

  await page.reload();
  await running(page);
  assert.deepEqual((await script(page, "state"))[0].set, ["sorular.csv", 5]);
  assert.match(await page.evaluate(() => localStorage.getItem("misket/quiz")), /6670/);
  await page.close();
});

test("pasted rows are previewed, and an old workbook's picture survives a reload", async () => {
  const device = { viewport: { width: 700, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] };
  const { page, problems } = await open(browser, `${site.url}quiz/?paused`, { device });
  await script(page, 'click "Öğretmen Köşesi"\nwait 1');
  await page.evaluate(() => navigator.clipboard.writeText("Soru\tA\tB\tCevap\nKaç?\t4\t5\tB\n"));
  await page.locator("canvas").focus();
  await page.keyboard.press("Control+V");
  await until(page, "state", (state) => state.preview?.questions === 1);
  await script(page, 'key Escape\nwait 1\nclick Yapıştır');
  await until(page, "state", (state) => state.preview?.questions === 1);
  assert.deepEqual((await script(page, 'click "1 Soruyu"\nstate'))[0].set, ["Yapıştırılan sorular", 1]);

  await dropFile(page, path.join(root, "games/arcade/tests/fixtures/rich.xls"));
  await until(page, "state", (state) => state.set[0] === "rich.xls");
  await page.reload();
  await running(page);
  await script(page, `${round("BAA")}\nexpect "Sorunun resmi"`);
  assert.deepEqual(problems, []);
  await page.close();
});

/** The CRC of each of a zip file's six parts, from its directory. */
function checksums(file) {
  const bytes = fs.readFileSync(file);
  const entries = [...bytes.keys()].filter((at) => bytes.toString("hex", at, at + 4) === "504b0102");
  assert.equal(entries.length, 6);
  return entries.map((at) => bytes.readUInt32LE(at + 16));
}
