// The site on the plainest of hosts: under a sub-path, with no compression and no header but the type. A test can see
// what was asked for, change a file, and cut the line.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

import { root } from "./support.mjs";

const PREFIX = "/okul/3-a/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

export const siteFile = (name) => fs.readFileSync(path.join(root, "dist/web", name));

/**
 * Resolves to `{ url, asked, changed, isDown, close }`. `asked` grows with the name of each file that is sent.
 * `changed[name]` stands in for a file: its bytes, or a function that is given the response.
 */
export async function host() {
  const state = { asked: [], changed: {}, isDown: false };
  const server = http.createServer((request, response) => {
    if (state.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, state.url);
    const name = pathname.replace(/\/$/, "/index.html").slice(PREFIX.length);
    const isThere = pathname.startsWith(PREFIX) && fs.existsSync(path.join(root, "dist/web", name));
    if (!isThere) return response.writeHead(404).end();
    state.asked.push(name);
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    const body = state.changed[name] ?? siteFile(name);
    return typeof body === "function" ? body(response) : response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close });
}
