// The quiz and both puzzles, played by someone who can't see them. All that is known of a game here is Chromium's
// accessibility tree, and all that is done to it is to press what that tree names. A script only lets time pass.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, launch, native, open, script, serve } from "./support.mjs";

/** How often to look for something that should come within a frame or two. */
const MOST_LOOKS = 300;

let site, browser;
before(async () => ([site, browser] = await Promise.all([serve(), launch("webgpu")])));
after(async () => {
  site.close();
  await browser.close();
});

/**
 * Opens a game, and resolves to what a screen reader can do with it.
 * @param {string} game
 */
async function listenTo(game) {
  const { page, problems } = await open(browser, `${site.url}${game}/?paused`, { device: PHONE });
  const devtools = await page.context().newCDPSession(page);

  /** @type {(role: string, name: RegExp) => Promise<{ match: RegExpMatchArray, backendNodeId: number }>} */
  async function find(role, name) {
    for (let looks = 1; ; looks += 1) {
      const nodes = (await devtools.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored);
      const names = nodes.map((node) => `${node.role.value}: ${node.name?.value ?? ""}`);
      assert(!names.some((line) => /^(button|switch|textbox): \P{L}*$/u.test(line)), `a control has no name: ${names}`);
      const node = nodes.findLast((node) => node.role.value === role && name.test(node.name?.value ?? ""));
      if (node) return { match: node.name.value.match(name), backendNodeId: node.backendDOMNodeId };
      assert(looks < MOST_LOOKS, `there is no ${role} called ${name} among\n${names.join("\n")}`);
      await page.waitForTimeout(50);
    }
  }

  return {
    /** Resolves to the match, once something has such a name. @type {(name: RegExp, role?: string) => Promise<RegExpMatchArray>} */
    hear: async (name, role = "StaticText") => (await find(role, name)).match,
    /** Presses a control, and lets so many seconds pass. @type {(name: RegExp, seconds?: number, role?: string) => Promise<void>} */
    async press(name, seconds = 0.1, role = "button") {
      const { backendNodeId } = await find(role, name);
      const { object } = await devtools.send("DOM.resolveNode", { backendNodeId });
      await devtools.send("Runtime.callFunctionOn", {
        objectId: object.objectId,
        functionDeclaration: "function () { this.click(); }",
      });
      await this.wait(seconds);
    },
    /** @type {(seconds: number) => Promise<unknown>} */
    wait: (seconds) => script(page, `wait ${seconds}`),
    async leave() {
      assert.deepEqual(problems, []);
      await page.close();
    },
  };
}

test("a round of the quiz is finished by ear", async () => {
  // What the child knows: the right option for each question, once they have heard it.
  const known = native("misket", ["quiz", "check"]);
  const plain = (/** @type {string} */ text) => text.replace(/\s+/g, " ");
  const reader = await listenTo("quiz");
  await reader.press(/^Süre sınırı olmasın$/, 0.1, "switch");
  await reader.hear(/süre sınırı yok/);
  await reader.press(/^Oyuna Başla/);
  for (let number = 1; number <= 23; number += 1) {
    const [, asked] = await reader.hear(new RegExp(`^Soru ${number}\\. (.+) A\\) .+ D\\) `, "s"));
    const { answer } = known.find(({ question }) => plain(question) === plain(asked));
    if (number === 2) {
      await reader.wait(60);
      await reader.press(new RegExp(`^${"BCDA"[answer]}\\) `));
      await reader.hear(new RegExp(`^Doğrusu: ${"ABCD"[answer]}\\) `));
      await reader.press(/^Devam$/);
    } else {
      await reader.press(new RegExp(`^${"ABCD"[answer]}\\) `), 1.3);
    }
  }
  await reader.hear(/^Tur Bitti! Toplam skorun \d+\. 23 soruyu tamamladın, 22 tanesini doğru bildin/);
  await reader.leave();
});

test("a level of Halkalar is won by working it out from what is read", async () => {
  const reader = await listenTo("rings");
  await reader.press(/^Oyna, Seviye 1$/);
  const [, colour, outer] = await reader.hear(/^Halka 1: (\S+) (\d) numarada\.$/);
  const [, inner] = await reader.hear(new RegExp(`^Halka 2: ${colour} (\\d) numarada\\.$`));
  // The inner ring is brought back to the outer, which takes the control that no tap has.
  for (let left = (Number(inner) - Number(outer) + 8) % 8; left > 0; left -= 1) {
    await reader.press(/^Halka 2, geri çevir$/);
  }
  await reader.hear(new RegExp(`^Bir ${colour} sıra tamamlandı`));
  await reader.wait(3);
  await reader.hear(/^Mükemmel!$/, "dialog");
  await reader.hear(/^Üç yıldız kazandın/);
  await reader.leave();
});

test("a level of Kalem Çek is won by working it out from what is read", async () => {
  const reader = await listenTo("pencils");
  await reader.press(/^Oyna, Seviye 1$/);
  for (let isWon = false; !isWon; ) {
    await reader.press(/^Tahtayı oku$/);
    const [, wanted, free] = await reader.hear(/^Öndeki kutu \d (\S+) kalem bekliyor.* Serbest kalemler: (.+)\.$/);
    const [, pencil] = free.match(new RegExp(`${wanted} (\\d+)`));
    await reader.press(new RegExp(`^Kalem ${pencil}$`));
    const [outcome] = await reader.hear(new RegExp(`^Kalem ${pencil} kutuya girdi\\..*`));
    isWon = outcome.includes("Bütün kutular doldu");
  }
  await reader.wait(3.1);
  await reader.hear(/^Mükemmel!$/, "dialog");
  await reader.leave();
});
