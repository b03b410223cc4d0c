// Asks the service worker beside this file to keep the page, and sets `data-offline` on <html> to "keeping", and then
// to "kept" or "failed".
"use strict";
{
  const worker = new URL("worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const page = document.documentElement;

  /** @param {string} selector */
  const links = (selector) =>
    Array.from(document.querySelectorAll(selector), (link) => /** @type {HTMLAnchorElement} */ (link).href);

  const keep = async () => {
    page.dataset.offline = "keeping";
    await navigator.serviceWorker.register(worker);
    const { active } = await navigator.serviceWorker.ready;
    const linked = links("a[data-offline]");
    const isAsked = linked.length > 0 || document.getElementById("misket-program");
    /** @type {Wish} */
    const wish = {
      pages: [location.href, ...linked],
      home: links('link[rel="home"]'),
      hasWebGpu: Boolean(isAsked && (await navigator.gpu?.requestAdapter().catch(() => null))),
    };
    const { port1, port2 } = new MessageChannel();
    active?.postMessage(wish, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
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
