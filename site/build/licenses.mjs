// The licences of everything that the site ships, taken from the packages themselves where they hold them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./paths.mjs";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */

const RULE = `\n\n${"=".repeat(100)}\n`;
const TARGET = "wasm32-unknown-unknown";

/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", [...words, "--locked"], { cwd: ROOT, maxBuffer: 1e8 }).toString();

/** @returns {Package[]} */
function crates() {
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = cargo("tree", "--package=surefoot-wasm", `--target=${TARGET}`, ...edges);
  /** @type {(Package & { source: string | null, manifest_path: string })[]} */
  const all = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(sources: string[]) => Package[]} */
function modules(sources) {
  const folders = sources.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((path) => {
    const folder = join(ROOT, path);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/** @param {string} folder */
const textsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());

/** @param {string[]} sources The bundled files' paths from the repository's root. */
export function licenses(sources) {
  const ours = { name: "surefoot", version: "", license: "MIT OR Apache-2.0", folder: ROOT };
  const packages = [ours, ...modules(sources), ...crates()];
  const title = (/** @type {Package} */ { name, version }) => `${name} ${version}`.trim();
  /** Many packages have the same text. @type {Map<string, string[]>} */
  const holders = new Map();
  for (const one of packages) {
    for (const text of textsIn(one.folder)) holders.set(text, [...(holders.get(text) ?? []), title(one)]);
  }
  const folder = join(ROOT, "site/licenses");
  return [
    `What this site ships\n\n${packages.map((one) => `${title(one)}: ${one.license}`).join("\n")}`,
    ...readdirSync(folder).map((name) => `${name}\n\n${readFileSync(join(folder, name), "utf8").trim()}`),
    ...[...holders].map(([text, names]) => `${names.join(", ")}\n\n${text}`),
  ].join(RULE);
}
