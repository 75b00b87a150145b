// Serves target/site/ as a plain host would: under a sub-path, and with no header but the file's type.

import { once } from "node:events";
import { createReadStream, existsSync, readdirSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { SITE } from "./paths.mjs";

/** @import { RequestListener } from "node:http" */

const SUB_PATH = "/surefoot/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/** @type {RequestListener} */
export function sendFile({ url = "" }, response) {
  const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter(extname);
  const file = files.find((file) => SUB_PATH + file.replaceAll(sep, "/") === path);
  if (!file) return void response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  createReadStream(join(SITE, file)).pipe(response);
}

export async function host(respond = sendFile) {
  if (!existsSync(SITE)) throw new Error("The site isn't built. Run scripts/site.");
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop: () => server.close().closeAllConnections() };
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) console.log((await host()).url);
