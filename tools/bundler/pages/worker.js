// The service worker: keeps the pages that ask for it, and serves them when the network doesn't.
//
// A page always comes from the network if it can, so an update shows at once. Its program has an address that changes
// with its bytes, and is downloaded once. A new page replaces the kept one only after all its parts are in, so
// whatever is kept runs, even if the connection breaks halfway through an update.
/* global download, downloadOnce, unpacked */
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  /** How long to wait for a bad connection when a kept copy would do. */
  const PATIENCE_MS = 4000;
  /** The tags that name a page's scripts, pictures, styles, fonts and licences. A worker has no HTML parser. */
  const PARTS = /<(?:script|img|source|link rel="(?:stylesheet|preload|license)") [^>]*>/g;
  /** The tag of a file in a shipped folder, with its lengths and address. */
  const SHIPPED = /<script data-file=[^>]* data-unpacked="(\d+)" data-bytes="(\d+)" data-src="([^"]+)"/g;
  /** The bundler puts `not-kept.html` here. */
  const NOT_KEPT = "{{not_kept}}".replace("SCOPE/", () => scope);

  // Sites on one origin share their caches, so each takes its own address for a name.
  const openCache = () => caches.open(`misket ${scope}`);

  /** @param {string} address */
  const isProgram = (address) => /\.bin\?[0-9a-f]{16}$/.test(address);

  /**
   * What a file is kept under. A page is the same whatever its query says, and a folder is its index.html.
   * @param {string} address
   */
  const keyOf = (address) => (isProgram(address) ? address : address.split(/[?#]/)[0].replace(/\/index\.html$/, "/"));

  /**
   * The relative addresses in a tag's `src`, `href` and `srcset`.
   * @param {string} tag
   */
  const addressesIn = (tag) =>
    [...tag.matchAll(/ (src|href|srcset)="([^"]+)"/g)].flatMap(([, name, value]) =>
      name === "srcset" ? value.split(",").map((candidate) => candidate.trim().split(/\s/)[0]) : value,
    );

  /** @param {Cache} cache @param {string} address @param {RequestCache} mode */
  const keepFile = async (cache, address, mode) => {
    if (!address.startsWith(scope)) return;
    await cache.put(keyOf(address), await download(address, mode, (file) => new Response(file)));
  };

  /**
   * It is kept unpacked, which saves every opening that work.
   * @param {Cache} cache @param {string} address @param {number} packed @param {number} size
   */
  const keepProgram = async (cache, address, packed, size) => {
    if (await cache.match(address)) return;
    const program = await download(address, "force-cache", async (file) => {
      if (![packed, size].includes(file.size)) throw new Error(`${address} is not the file that its page names`);
      return new Response(await unpacked(file, packed, size, address));
    });
    await cache.put(address, program);
  };

  /**
   * @param {Cache} cache @param {string} key
   * @param {{ isFallback: boolean, withPictures: boolean, withLicences: boolean }} options
   */
  const keepPage = async (cache, key, { isFallback, withPictures, withLicences }) => {
    // Some hosts refuse a folder's address.
    const address = key.replace(/\/$/, "/index.html");
    // Offline, further tries at a page that is kept already would only hold up the other wishes.
    const isKept = await cache.match(key);
    const page = await (isKept ? downloadOnce(address, "no-cache") : download(address, "no-cache", (file) => file));
    const html = await page.text();
    /** @param {string} relative */
    const resolve = (relative) => new URL(relative, address).href;

    /** @param {string} name */
    const build = (name) =>
      html.match(`id="misket-${name}"[^>]* data-unpacked="(\\d+)" data-bytes="(\\d+)" data-src="([^"]+)"`);
    const program = (isFallback && build("fallback")) || build("program");
    const shipped = [...html.matchAll(SHIPPED)];
    for (const [, size, packed, source] of program ? [program, ...shipped] : []) {
      await keepProgram(cache, resolve(source), Number(packed), Number(size));
    }

    const extras = [];
    for (const [tag] of html.matchAll(PARTS)) {
      const parts = addressesIn(tag).map(resolve);
      if (/^<script|"stylesheet"/.test(tag)) for (const part of parts) await keepFile(cache, part, "no-cache");
      else if (tag.includes('"license"') ? withLicences : withPictures && !tag.includes('loading="lazy"')) {
        extras.push(...parts);
      }
    }
    // Made afresh, since a response that came by a redirect can't answer for a page later.
    await cache.put(key, new Response(page));

    const current = [build("program"), build("fallback")].flatMap((found) => (found ? resolve(found[3]) : []));
    for (const file of current) {
      const versions = await cache.keys(file, { ignoreSearch: true });
      await Promise.all(versions.filter(({ url }) => url !== file).map((old) => cache.delete(old)));
    }
    const files = new Set(shipped.map((found) => resolve(found[3])));
    const isStale = (/** @type {Request} */ { url }) => url.startsWith(resolve("shipped/")) && !files.has(url);
    if (program) await Promise.all((await cache.keys()).filter(isStale).map((old) => cache.delete(old)));
    await Promise.allSettled(extras.map((extra) => keepFile(cache, extra, "no-cache")));
  };

  /** @param {Wish} wish */
  const grant = async ({ pages, home, hasWebGpu, seen = [] }) => {
    const cache = await openCache();
    // If one program has needed its fallback, those that haven't run yet will too.
    const hasFallenBack = (await cache.keys()).some(({ url }) => url.includes("/fallback.bin?"));
    let isKept = true;
    for (const address of [...pages, ...home].filter((address) => address.startsWith(scope))) {
      const key = keyOf(address);
      const isFallback = !hasWebGpu || (hasFallenBack && address !== pages[0]);
      // A game's way home should work, but its player hasn't asked for the pictures there, nor for licences.
      const [withPictures, withLicences] = [pages.includes(address), pages.length > 1];
      await keepPage(cache, key, { isFallback, withPictures, withLicences }).catch(async () => {
        isKept &&= Boolean(await cache.match(key));
      });
    }
    await Promise.allSettled(seen.map((picture) => keepFile(cache, picture, "force-cache")));
    return isKept;
  };

  /** @param {Request} request */
  const findKept = async ({ url, mode }) => {
    const [cache, key] = [await openCache(), keyOf(url)];
    const kept = await cache.match(key);
    if (kept || mode !== "navigate" || !(await cache.match(`${key}/`))) return kept;
    // A folder without its last slash, whose relative links would lead to its neighbours.
    return Response.redirect(`${key}/index.html${new URL(url).search}`);
  };

  /** @param {Request} request */
  const answer = async (request) => {
    const kept = await findKept(request).catch(() => undefined);
    if (kept && isProgram(request.url)) return kept;
    const fresh = fetch(request);
    if (kept) {
      /** @type {Promise<Response>} */
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
      return Promise.race([fresh.then((response) => (response.status >= 400 ? kept : response), () => kept), late]);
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
