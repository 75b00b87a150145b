#!/usr/bin/env node
// Times checks on the site, in Chromium with the runtime loaded, beside the terminal's. Usage: site.mjs [BINARY]

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { host } from "../../site/build/host.mjs";
import { ROOT } from "../../site/build/paths.mjs";
import config from "../../tests/browser/playwright.config.mjs";
import { checkInView } from "../../tests/browser/site/learner.mjs";

const BINARY = process.argv[2] ?? join(ROOT, "target/release/surefoot");
const FIXTURES = join(ROOT, "crates/surefoot-judge/fixtures");
const LANGUAGES = { Python: "py", JavaScript: "js" };

/** @param {unknown[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const site = await host();
const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage({ locale: "en-US" });
await page.goto(`${site.url}#view=check`);

/** @param {string} path */
const onSite = (path) =>
  page.evaluate(checkInView, { name: basename(path), source: readFileSync(join(FIXTURES, path), "utf8") });

/** @param {string} path */
async function sideBySide(path) {
  const started = performance.now();
  const { stdout } = spawnSync(BINARY, ["check", "--json", join(FIXTURES, path)], { encoding: "utf8" });
  const terminal = (performance.now() - started) / 1e3;
  const { verdict, report, seconds } = await onSite(path);
  if (verdict !== JSON.parse(stdout).verdict)
    throw new Error(`${path}: ${report}\nbut in the terminal: ${stdout}`);
  return { path, report, terminal, seconds, ratio: seconds / terminal };
}

console.log("\nChecks on the site, in seconds\n");
row("language", "solution", "terminal", "site", "ratio");
row("---", "---", "--:", "--:", "--:");
for (const [language, extension] of Object.entries(LANGUAGES)) {
  /** @type {(what: string, ...figures: number[]) => void} */
  const show = (what, ...figures) => row(language, what, ...figures.map((figure) => figure.toFixed(2)));
  const wrong = readdirSync(join(FIXTURES, "mistakes"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(`solution.${extension}`))
    .map((path) => join("mistakes", path));
  await onSite(wrong[0]);
  const runs = [];
  for (const path of wrong) runs.push(await sideBySide(path));
  const medians = ["terminal", "seconds", "ratio"].map((key) => median(runs.map((run) => run[key])));
  show(`wrong: the median of ${runs.length}`, ...medians);
  const [worst] = runs.toSorted((a, b) => b.ratio - a.ratio);
  show(
    `wrong: the worst, \`${basename(join(worst.path, ".."))}\``,
    worst.terminal,
    worst.seconds,
    worst.ratio,
  );
  for (const puzzle of ["sheep", "platforms"]) {
    const { report, terminal, seconds, ratio } = await sideBySide(`correct/${puzzle}_fast.${extension}`);
    show(`right, ${puzzle}: ${report.match(/[\d,]+ cases/)}`, terminal, seconds, ratio);
  }
}
await browser.close();
site.stop();
