// Chooses a build of the program, downloads it and starts it. From then on the engine has the page: it replaces
// `window.misket`, sets `data-misket` on <html> to "running" or "failed", and dispatches a `misket` event.
"use strict";
{
  const MESSAGES = {
    en: {
      loading: (/** @type {number} */ percent) => `Loading… ${percent}%`,
      starting: "Starting…",
      retry: "Try Again",
      graphics: "This browser has neither WebGPU nor WebGL2.\nTry a current Chrome, Edge, Firefox or Safari.",
      download: "The program could not be downloaded.\nCheck your connection and try again.",
      start: "The program could not start in this browser.\nTry a current Chrome, Edge, Firefox or Safari.",
    },
    tr: {
      loading: (/** @type {number} */ percent) => `Yükleniyor… %${percent}`,
      starting: "Başlıyor…",
      retry: "Yeniden Dene",
      graphics: "Bu tarayıcıda WebGPU da WebGL2 de yok.\nOyunu güncel bir Chrome, Edge, Firefox ya da Safari ile aç.",
      download: "Oyun indirilemedi.\nBağlantını kontrol edip yeniden dene.",
      start: "Oyun bu tarayıcıda başlatılamadı.\nGüncel bir Chrome, Edge, Firefox ya da Safari ile dene.",
    },
  };

  const page = document.documentElement;
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked === "tr" || asked === "en") page.lang = asked;
  const messages = page.lang === "tr" ? MESSAGES.tr : MESSAGES.en;

  /** @param {string} name */
  const find = (name) => document.getElementById(`misket-${name}`);
  /** @param {string} name */
  const element = (name) => /** @type {HTMLElement} */ (find(name));
  const hasFailed = () => page.dataset.misket === "failed";

  const settled = new Promise((resolve) => addEventListener("misket", resolve, { once: true }));
  const engine = async () => {
    await settled;
    if (hasFailed()) throw new Error(element("message").textContent);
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
    element("message").textContent = message;
    page.dataset.misket = "failed";
    dispatchEvent(new Event("misket"));
  };

  /** @param {number} share */
  const showProgress = (share) => {
    const percent = Math.min(100, Math.floor(share * 100));
    element("bar").style.setProperty("--done", String(percent / 100));
    element("bar").setAttribute("aria-valuenow", String(percent));
    element("status").textContent = percent < 100 ? messages.loading(percent) : messages.starting;
  };

  /** The element of the build that this browser can run, if there is one. */
  const chooseBuild = async () => {
    if (await navigator.gpu?.requestAdapter().catch(() => null)) return element("program");
    // On a canvas of its own, since a canvas keeps the first kind of context that it is asked for.
    const hasWebGl2 = document.createElement("canvas").getContext("webgl2");
    return hasWebGl2 && (find("fallback") ?? element("program"));
  };

  /**
   * Undoes `base85` of the bundler's `pack.rs`.
   * @param {string} text @param {number} length
   */
  const fromBase85 = (text, length) => {
    const digits = text.replaceAll("~", "<");
    const zero = "(".charCodeAt(0);
    const bytes = new DataView(new ArrayBuffer(length + 3));
    for (let group = 0; group * 4 < length; group++) {
      let number = 0;
      for (let place = 0; place < 5; place++) number = number * 85 + digits.charCodeAt(group * 5 + place) - zero;
      bytes.setUint32(group * 4, number);
    }
    return new Uint8Array(bytes.buffer, 0, length);
  };

  /**
   * The gzipped bytes that an element holds or names.
   * @param {HTMLElement} part
   */
  const open = async (part) => {
    const address = part.dataset.src;
    if (!address) return new Blob([fromBase85(part.textContent, Number(part.dataset.bytes))]).stream();
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
    return response.body;
  };

  /** @param {HTMLElement} part */
  const unpack = async (part) => {
    let arrived = 0;
    const count = new TransformStream({
      transform(chunk, stream) {
        showProgress((arrived += chunk.length) / Number(part.dataset.bytes));
        stream.enqueue(chunk);
      },
    });
    const unpacked = (await open(part)).pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  };

  /**
   * A build is its bindings and then its wasm, which starts at the first zero.
   * @param {Uint8Array} build
   */
  const start = async (build) => {
    const wasmAt = build.indexOf(0);
    const bindings = document.createElement("script");
    bindings.textContent = new TextDecoder().decode(build.subarray(0, wasmAt));
    document.head.append(bindings);
    await wasm_bindgen({ module_or_path: build.subarray(wasmAt) });
  };

  /** @param {HTMLElement} part */
  const showLicences = async (part) => {
    const text = Object.assign(document.createElement("pre"), { id: "misket-text", tabIndex: 0 });
    text.textContent = new TextDecoder().decode(await unpack(part));
    document.body.replaceChildren(text);
  };

  addEventListener("DOMContentLoaded", async () => {
    element("retry").textContent = messages.retry;
    element("retry").onclick = () => location.reload();
    const licences = find("licenses");
    if (licences) addEventListener("hashchange", () => location.reload());
    if (licences && location.hash === "#licenses") return showLicences(licences);

    showProgress(0);
    const build = await chooseBuild();
    if (!build) return fail(messages.graphics, "no WebGPU adapter and no WebGL2 context");
    if (!window.DecompressionStream) return fail(messages.start, "no DecompressionStream");
    unpack(build).then(
      (bytes) => start(bytes).catch((error) => fail(messages.start, error)),
      (error) => fail(messages.download, error),
    );
  });

  // Safari zooms under two fingers whatever `touch-action` says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
