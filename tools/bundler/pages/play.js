// Downloads the program and starts it. From then on the engine has the page: it replaces `window.misket`, sets
// `data-misket` on <html> to "running" or "failed", and dispatches a `misket` event.
"use strict";
{
  const MESSAGES = {
    en: {
      download: "The program could not be downloaded. Check your connection and reload the page.",
      start: "The program could not start in this browser.",
    },
    tr: {
      download: "Oyun indirilemedi. Bağlantını kontrol edip sayfayı yenile.",
      start: "Oyun bu tarayıcıda başlatılamadı.",
    },
  };

  const page = document.documentElement;
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked === "tr" || asked === "en") page.lang = asked;
  const messages = page.lang === "tr" ? MESSAGES.tr : MESSAGES.en;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const hasFailed = () => page.dataset.misket === "failed";

  const settled = new Promise((resolve) => addEventListener("misket", resolve, { once: true }));
  const engine = async () => {
    await settled;
    if (hasFailed()) throw new Error(element("misket-message").textContent);
    return window.misket;
  };
  window.misket = {
    script: async (text) => (await engine()).script(text),
    replay: async (bytes) => (await engine()).replay(bytes),
  };

  /** @type {(message: string, error: unknown) => void} */
  const fail = (message, error) => {
    console.error(error);
    // The engine's own reason is the better one.
    if (hasFailed()) return;
    element("misket-message").textContent = message;
    page.dataset.misket = "failed";
    dispatchEvent(new Event("misket"));
  };

  const download = async () => {
    if (typeof wasm_bindgen === "undefined") throw new Error("the bindings did not load");
    const address = element("misket-wasm").textContent;
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
    // A page in one file carries its wasm gzipped.
    if (!address.startsWith("data:")) return response.arrayBuffer();
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };

  addEventListener("DOMContentLoaded", () => {
    download().then(
      (wasm) => wasm_bindgen({ module_or_path: wasm }).catch((error) => fail(messages.start, error)),
      (error) => fail(messages.download, error),
    );
  });
}
