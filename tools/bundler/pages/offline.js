// Asks the service worker beside this file to keep the page, and sets `data-offline` on <html> to "keeping", and then
// to "kept" or "failed".
/* global retrying */
{
  const script = new URL("worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const page = document.documentElement;

  /** @param {string} selector */
  const links = (selector) =>
    Array.from(document.querySelectorAll(selector), (link) => /** @type {HTMLAnchorElement} */ (link).href);

  /** An adapter alone proves too little: its device may be refused. */
  const canUseWebGpu = async () => {
    const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
    device?.destroy();
    return Boolean(device && document.createElement("canvas").getContext("webgpu"));
  };

  /** @param {Wish} wish */
  const ask = async (wish) => {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active?.postMessage(wish, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  };

  /** Those that load only when they are scrolled to are kept only then. */
  const keepSeenPictures = () => {
    const lazy = Array.from(document.images).filter((image) => image.loading === "lazy");
    /** @param {HTMLImageElement[]} images */
    const keep = (images) => ask({ pages: [], home: [], hasWebGpu: false, seen: images.map((it) => it.currentSrc) });
    for (const image of lazy) image.addEventListener("load", () => keep([image]));
    return keep(lazy.filter((image) => image.naturalWidth > 0));
  };

  const keep = async () => {
    page.dataset.offline = "keeping";
    await retrying(() => navigator.serviceWorker.register(script));
    const linked = links("a[data-offline]");
    const chosen = document.querySelector("[data-chosen]");
    const hasWebGpu = chosen ? chosen.id === "misket-program" : linked.length > 0 && canUseWebGpu().catch(() => false);
    const pages = [location.href, ...linked];
    const isKept = await ask({ pages, home: links('link[rel="home"]'), hasWebGpu: await hasWebGpu });
    await keepSeenPictures();
    return isKept;
  };

  const start = async () => {
    // A program that can't run here isn't worth its room.
    if (page.dataset.misket === "failed") return;
    page.dataset.offline = (await keep().catch(() => false)) ? "kept" : "failed";
  };

  // Only pages from HTTPS or from this machine may have a worker.
  if ("serviceWorker" in navigator && location.protocol !== "file:") {
    // After the program's own download, so that the worker finds it in the browser's cache.
    const isLoading = document.getElementById("misket-program") && !page.dataset.misket;
    addEventListener(isLoading ? "misket" : "load", start, { once: true });
  }
}
