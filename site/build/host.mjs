// Serves target/site/ as a plain host would: under a sub-path, and with no header but the file's type.

import { createReadStream, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { SITE } from "./paths.mjs";

const SUB_PATH = "/surefoot/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

if (!existsSync(SITE)) throw new Error("The site isn't built. Run scripts/site.");

const server = createServer(({ url = "" }, response) => {
  const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter(extname);
  const file = files.find((file) => SUB_PATH + file.replaceAll(sep, "/") === path);
  if (!file) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  createReadStream(join(SITE, file)).pipe(response);
});

server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}${SUB_PATH}`);
});
