// Makes target/site/ from the served page's files, this folder and the WebAssembly. scripts/site runs it.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { licenses } from "./licenses.mjs";
import { PARTS, ROOT, SITE, WEB } from "./paths.mjs";

/** @import { BuildOptions, Plugin } from "esbuild" */

/** The modules of the served page that the site has its own versions of. */
const SWAPS = new Map([
  [join(WEB, "api.js"), join(ROOT, "site/api.js")],
  [join(WEB, "check/runtime.js"), join(ROOT, "site/runtime.js")],
  [join(WEB, "check/editor.js"), join(ROOT, "site/editor.js")],
]);

const clang = readFileSync(join(ROOT, "node_modules/@yowasp/clang/package.json"), "utf8");
const [clangVersion] = JSON.parse(clang).version.split("-");

/** Every source file that is shipped, for the list of licences. @type {Set<string>} */
const shipped = new Set();

/** @type {Plugin} */
const swap = {
  name: "swap",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => ({ path: SWAPS.get(resolve(resolveDir, path)) }));
  },
};

/** @param {BuildOptions} options */
async function bundle(options) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    legalComments: "none",
    target: "es2022",
    alias: { "surefoot-wasm": join(PARTS, "surefoot_wasm.js"), "node:util": "node-inspect-extracted" },
    loader: { ".py": "text", ".h": "text" },
    // Pyodide and Clang also run in Node.js, which is when they use these.
    external: ["node:*", "ws"],
    ...options,
  });
  for (const path of Object.keys(metafile?.inputs ?? {})) shipped.add(path);
  return outputFiles?.[0]?.text ?? "";
}

/** @type {(parts: object) => Record<string, string>} */
const defining = (parts) =>
  Object.fromEntries(Object.entries(parts).map(([name, value]) => [`BUILD.${name}`, JSON.stringify(value)]));

/**
 * One classic script, since a worker without an origin can't be a module.
 * @type {(entry: string, parts?: object) => Promise<string>}
 */
const script = (entry, parts = {}) =>
  bundle({
    entryPoints: [`site/${entry}`],
    write: false,
    define: { "import.meta.url": '"sandbox:/"', ...defining(parts) },
  });

/** A name that changes with the content, so no cache mixes two builds. @type {(name: string, content: string | Buffer) => string} */
const stamped = (name, content) =>
  `${createHash("sha256").update(content).digest("hex").slice(0, 10)}-${name}`;

/** @typedef {(content: string | Buffer) => Promise<Uint8Array>} Gzip */
/** @type {Gzip} */
const quickly = async (content) => gzipSync(content, { level: 9 });
/** Zopfli saves 5% more, but is too slow for the large runtimes. @type {Gzip} */
const tightly = (content) => gzipAsync(content, { numiterations: 5 });

/** @type {(name: string, content: string | Buffer, gzip?: Gzip) => Promise<Packed>} */
async function pack(name, content, gzip = quickly) {
  // Not `.gz`, which some hosts take as a request to have the browser unpack it.
  const path = `packed/${stamped(name, content)}.bin`;
  const kept = join(PARTS, path);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.part`, await gzip(content));
    renameSync(`${kept}.part`, kept);
  }
  cpSync(kept, join(SITE, path));
  return { path, bytes: readFileSync(kept).length };
}

/** @type {(entry: string, folder?: string, names?: string[]) => Promise<Record<string, Packed>>} */
async function runtime(entry, folder = "", names = []) {
  const files = names.map(async (name) => [
    name,
    await pack(name, readFileSync(join(ROOT, "node_modules", folder, name))),
  ]);
  return {
    script: await pack(basename(entry), await script(`runtimes/${entry}`, { clangVersion })),
    ...Object.fromEntries(await Promise.all(files)),
  };
}

/** @type {(name: string, parts?: object) => Promise<string>} */
async function worker(name, parts) {
  const text = await script(`workers/${name}`, parts);
  writeFileSync(join(SITE, stamped(name, text)), text);
  return stamped(name, text);
}

/** @param {string} rules */
const policy = (rules) => `<meta http-equiv="content-security-policy" content="${rules}">`;

rmSync(SITE, { recursive: true, force: true });
cpSync(WEB, SITE, { recursive: true, filter: (path) => !/\.(js|ts)$/.test(relative(WEB, path)) });

const runtimes = {
  python: await runtime("python/python.js", "pyodide", [
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
  ]),
  javascript: await runtime("javascript/javascript.js"),
  clang: await runtime("clang/clang.js", "@yowasp/clang/gen", [
    "llvm-resources.tar",
    ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`),
  ]),
  wasi: await runtime("clang/wasi.js"),
};

// The frame is bound by the page's policy as well as its own, so both must allow its script and its workers.
const frameScript = await script("sandbox/frame.js");
const sandboxed = `'sha256-${createHash("sha256").update(frameScript).digest("base64")}' 'unsafe-eval'`;
const framePolicy = policy(`default-src 'none'; script-src ${sandboxed}; worker-src blob:`);
const pagePolicy = policy(
  `default-src 'self'; script-src 'self' ${sandboxed}; worker-src 'self' blob:; ` +
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'",
);

await bundle({
  // The second is the page's own copy, under a name that tests and benchmarks can import.
  entryPoints: { main: join(WEB, "main.js"), runtime: "site/runtime.js" },
  outdir: SITE,
  format: "esm",
  splitting: true,
  plugins: [swap],
  define: defining({
    engine: await pack("surefoot.wasm", readFileSync(join(PARTS, "surefoot_wasm_bg.wasm")), tightly),
    askWorker: await worker("ask.js"),
    checkWorker: await worker("check.js", { runtimes }),
    frame: `<!doctype html>${framePolicy}<script>${frameScript}</script>`,
  }),
});

// The catalogues come with the WebAssembly, so until it is here the page speaks both languages.
const waiting =
  "<p>Loading… If this stays, check your connection and reload. " +
  '<span lang="ko">불러오는 중입니다… 계속 이대로라면 인터넷 연결을 확인하고 새로 고침하세요.</span></p>';
const page = readFileSync(join(WEB, "index.html"), "utf8")
  .replace("<title>", `${pagePolicy}\n    <link rel="license" href="licenses.txt">\n    <title>`)
  .replace('<div id="page">', `$&${waiting}`);
writeFileSync(join(SITE, "index.html"), page);
writeFileSync(join(SITE, "licenses.txt"), licenses([...shipped]));
