// The judge's samples get the terminal's verdict and mistake. scripts/test-parity runs them all.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { BINARY, expect, inRepository } from "../support.mjs";
import { FIXTURES, sample, test } from "./checking.mjs";

const QUICK = [
  /^mistakes\/(top_level_calls|visited_by_counts|rows_columns_swapped)\/solution\.(py|js)/,
  /^mistakes\/wolves_equal_sheep\/solution\.c$/,
  /^habits\/(python|javascript)\/sheep_(dirty_state|script)/,
  /^habits\/cpp\/sheep_dirty_state/,
  /^faults\/(python|javascript)\/(compile_error|exit|load_crash|not_integer)/,
];

/** What the browser says of each. The manual lists them. */
const EXCEPTIONS = {
  "faults/python/grandchildren.py": /processes/,
  "verdicts/pool_top.py": /can't start new thread/,
  "faults/javascript/signal.js": /process\.kill/,
  "faults/javascript/slow_load.js": /SharedArrayBuffer/,
  "habits/javascript/sheep_script.js": /A browser's stack/,
  "habits/cpp/sheep_script.cpp": /A browser's stack/,
  "slips/second/sheep_sets_children_stay.cpp": /A browser's stack/,
};

const CASES = 400;

/** In seconds: short for those that never end, and one that no machine meets for those that are barely slow. */
function timeLimit(path) {
  if (/stops_early/.test(path)) return 0.005;
  if (path.startsWith("slips")) return 3;
  return /^slow|endless|never_ends|loops_then|load_hang|faults\.c$/.test(path) ? 1 : 60;
}

const chosen = process.env.SUREFOOT_SAMPLES ? [new RegExp(process.env.SUREFOOT_SAMPLES)] : QUICK;
const paths = readdirSync(FIXTURES, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(py|js|cpp|c|md|ipynb)$/.test(path) && !path.endsWith("README.md"))
  .filter((path) => chosen.some((pattern) => pattern.test(path)))
  .sort();

for (const path of paths) {
  test(path, async ({ check }) => {
    const here = await check({ ...sample(path), cases: CASES, time_limit: timeLimit(path) });
    if (path in EXCEPTIONS) return expect(here.said).toMatch(EXCEPTIONS[path]);
    const words = ["check", "--json", `--cases=${CASES}`, `--time-limit=${timeLimit(path)}`];
    const { stdout, stderr } = spawnSync(BINARY, [...words, `${FIXTURES}/${path}`], { encoding: "utf8" });
    const { verdict = null, mistake = null } = JSON.parse(stdout || "{}");
    expect([here.verdict ?? null, here.mistake ?? null], stderr + here.said).toEqual([verdict, mistake]);
  });
}

test("the manual lists the exceptions", () => {
  const manual = readFileSync(inRepository("docs/site.md"), "utf8");
  expect(manual.match(/(?<=`)\w+\/[\w/]+\.(py|js|cpp|c)(?=`)/g).sort()).toEqual(
    Object.keys(EXCEPTIONS).sort(),
  );
});
