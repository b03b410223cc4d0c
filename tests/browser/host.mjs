// Hosts for the site. The plain one serves it under a sub-path, with no compression and no header but the type. The
// other behaves as itch.io does. A test can see what was asked for, change a file, and cut the line.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

import { PHONE, launchWithProfile, open, root } from "./support.mjs";

const PREFIX = "/okul/3-a/";
const SITE = path.join(root, "dist/web");
const TYPES = {
  ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain",
};
/** What itch.io allows the frame that it shows a game in. */
const ITCH_ALLOWS =
  "autoplay; fullscreen *; geolocation; microphone; camera; midi; monetization; xr-spatial-tracking; gamepad; " +
  "gyroscope; accelerometer; xr; cross-origin-isolated; web-share";

export const siteFile = (name) => fs.readFileSync(path.join(SITE, name));

/** Answers on a free port of this machine until the test ends. Resolves to the port. */
async function listen(t, answer) {
  const server = http.createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

/**
 * Resolves to `{ url, asked, changed, isDown, refusal }`. `asked` grows with the name of each file that is sent.
 * `changed[name]` stands in for a file: its bytes, or a function that is given the response. `refusal` is a status to
 * answer everything with. With `isItch`, a folder is refused, and a file that starts like gzip is declared to be so.
 */
export async function host(t, { folder = SITE, isItch = false } = {}) {
  const site = { asked: [], changed: {}, isDown: false, refusal: undefined };
  const port = await listen(t, (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.url);
    const name = (isItch ? pathname : pathname.replace(/\/$/, "/index.html")).slice(PREFIX.length);
    const file = path.join(folder, name);
    const isThere = pathname.startsWith(PREFIX) && fs.statSync(file, { throwIfNoEntry: false })?.isFile();
    if (site.refusal || !(isThere || site.changed[name])) {
      return response.writeHead(site.refusal ?? (isItch ? 403 : 404)).end("Refused");
    }
    site.asked.push(name);
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    const bytes = isThere ? fs.readFileSync(file) : [];
    if (isItch && bytes[0] === 0x1f && bytes[1] === 0x8b) response.setHeader("Content-Encoding", "gzip");
    const body = site.changed[name] ?? bytes;
    return typeof body === "function" ? body(response) : response.end(body);
  });
  return Object.assign(site, { url: `http://127.0.0.1:${port}${PREFIX}` });
}

/** Resolves to the address of a page on another site that is filled by `url`, in a frame such as itch.io's. */
export async function framed(t, url) {
  const port = await listen(t, (_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <iframe src="${url}" allow="${ITCH_ALLOWS}" allowfullscreen scrolling="no"
        style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
  });
  return `http://localhost:${port}/`;
}

/** Has the host answer the next request for a file by `answer`, and those after it as usual. */
export function answerOnce(site, name, answer) {
  site.changed[name] = (response) => {
    delete site.changed[name];
    answer(response);
  };
}

/** Opens `address` in a browser that has never seen the site, and waits until it is kept. */
export async function firstVisit(t, site, address, { backend = "webgpu", prepare } = {}) {
  const profile = await launchWithProfile(backend, PHONE);
  t.after(() => profile.close());
  const opened = await open(profile, site.url + address, { wait: false, prepare });
  await kept(opened.page);
  return opened;
}

export async function kept(page) {
  await page.waitForSelector('html[data-offline="kept"], html[data-offline="failed"], html[data-misket="failed"]');
  assert.equal(await page.getAttribute("html", "data-offline"), "kept");
}

/** Cuts the line, and empties the browser's own cache so that only what the worker has kept is left. */
export async function goOffline(site, page) {
  site.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** The builds that the host has sent. */
export const builds = (site) => site.asked.filter((name) => name.endsWith(".bin")).sort();

/** Resolves to the addresses, from the site's top, of all that the worker has kept. */
export async function keptFiles(page) {
  const addresses = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url);
  });
  return addresses.map((address) => address.split(PREFIX)[1]);
}
