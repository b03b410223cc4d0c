// The service worker: keeps the pages that ask for it, and serves them when the network doesn't.
//
// A page always comes from the network if it can, so an update shows at once. Its program has an address that changes
// with its bytes, and is downloaded once. A new page replaces the kept one only after all its parts are in, so
// whatever is kept runs, even if the connection breaks halfway through an update.
"use strict";
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  /** How long to wait for a bad connection when a kept copy would do. */
  const PATIENCE_MS = 4000;
  /** The tags that name a page's scripts, pictures, styles and fonts. A worker has no HTML parser. */
  const PARTS = /<(?:script|img|link rel="stylesheet"|link rel="preload")[^>]* (?:src|href)="([^"]+)"[^>]*>/g;

  const NOT_KEPT = `<!doctype html><html lang="tr"><meta charset="utf-8"><title>Bağlantı yok</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="display:grid;place-content:center;min-height:90vh;margin:0 24px;background:#0b1026;color:#eef1ff;
font:18px/1.5 system-ui,sans-serif;text-align:center"><h1>Bağlantı yok</h1>
<p>Bu sayfa henüz cihazına inmedi. İnternete bağlanınca yeniden dene.
<p lang="en">This page isn't on your device yet. Try again when you are online.
<p><a href="${scope}" style="color:#ffd04d">Ana sayfa</a>`;

  // Sites on one origin share their caches, so each takes its own address for a name.
  const openCache = () => caches.open(`misket ${scope}`);

  /** @param {string} address */
  const isProgram = (address) => /\.bin\?[0-9a-f]{16}$/.test(address);

  /**
   * What a file is kept under. A page is the same whatever its query says.
   * @param {string} address
   */
  const keyOf = (address) => (isProgram(address) ? address : address.replace(/(index\.html)?([?#].*)?$/, ""));

  /** @param {string} address @param {RequestCache} cache */
  const download = async (address, cache) => {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    // A response that came by a redirect can't answer for a page later, but a copy can.
    return new Response(await response.blob());
  };

  /** @param {Cache} cache @param {string} address @param {number} length */
  const keepProgram = async (cache, address, length) => {
    if (await cache.match(address)) return;
    const bytes = await (await download(address, "force-cache")).blob();
    if (bytes.size !== length) throw new Error(`${address} is not the file that its page names`);
    await cache.put(address, new Response(bytes));
  };

  /** @param {string} address @param {{ hasWebGpu: boolean, withPictures: boolean }} options */
  const keepPage = async (address, { hasWebGpu, withPictures }) => {
    const cache = await openCache();
    const page = await download(address, "no-cache");
    const html = await page.clone().text();
    /** @param {string} relative */
    const resolve = (relative) => new URL(relative, address).href;

    /** @param {string} name */
    const build = (name) => html.match(`id="misket-${name}"[^>]* data-bytes="(\\d+)" data-src="([^"]+)"`);
    const program = (!hasWebGpu && build("fallback")) || build("program");
    if (program) await keepProgram(cache, resolve(program[2]), Number(program[1]));

    for (const [tag, relative] of html.matchAll(PARTS)) {
      const part = resolve(relative);
      const isNeeded = /^<script|"stylesheet"/.test(tag);
      const isWanted = isNeeded || (withPictures && !tag.includes('loading="lazy"'));
      if (isWanted && part.startsWith(scope)) await cache.put(keyOf(part), await download(part, "no-cache"));
    }
    await cache.put(address, page);

    const current = [build("program"), build("fallback")].flatMap((found) => (found ? resolve(found[2]) : []));
    for (const file of current) {
      const versions = await cache.keys(file, { ignoreSearch: true });
      await Promise.all(versions.filter(({ url }) => url !== file).map((old) => cache.delete(old)));
    }
  };

  /** @param {Wish} wish */
  const grant = async ({ pages, home, hasWebGpu }) => {
    let isKept = true;
    for (const address of [...pages, ...home].filter((address) => address.startsWith(scope))) {
      const key = keyOf(address);
      // A game's way home should work, but its player hasn't asked for the pictures there.
      await keepPage(key, { hasWebGpu, withPictures: pages.includes(address) }).catch(async () => {
        isKept &&= Boolean(await (await openCache()).match(key));
      });
    }
    return isKept;
  };

  /** @param {Request} request */
  const answer = async (request) => {
    const kept = await openCache().then((cache) => cache.match(keyOf(request.url))).catch(() => undefined);
    if (kept && isProgram(request.url)) return kept;
    const fresh = fetch(request);
    if (kept) {
      /** @type {Promise<Response>} */
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
      return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response), () => kept), late]);
    }
    if (request.mode !== "navigate") return fresh;
    return fresh.catch(() => new Response(NOT_KEPT, { status: 503, headers: { "Content-Type": "text/html" } }));
  };

  // A new worker can take over at once, since no page depends on the version of the one that served it.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
  });

  // One wish at a time, or two tabs could download the same program twice.
  let queue = Promise.resolve();
  worker.addEventListener("message", (event) => {
    queue = queue.then(() => grant(event.data).catch(() => false)).then((isKept) => event.ports[0].postMessage(isKept));
    event.waitUntil(queue);
  });
}
