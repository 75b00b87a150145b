// Playwright drives neither of Debian's builds, so a page that holds the site in a frame plays the learner.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { host, sendFile } from "../../../site/build/host.mjs";
import { checkInView } from "./learner.mjs";

const SAMPLE = "crates/surefoot-judge/fixtures/mistakes/loser_choice/solution.py";
const PATIENCE_MS = 300_000;

const given = process.argv.slice(2);
const paths = given.length > 0 ? given : [SAMPLE];
const files = paths.map((path) => ({ name: basename(path), source: readFileSync(path, "utf8") }));

const PAGE = `<!doctype html><meta charset="utf-8"><iframe src="./#view=check" width="1200" height="700"></iframe>
<script type="module">
  const results = [];
  for (const file of await (await fetch("files")).json()) results.push(await (${checkInView})(file, frames[0]));
  fetch("results", { method: "POST", body: JSON.stringify(results) });
</script>`;

const BROWSERS = {
  Firefox(profile) {
    // It would otherwise call its makers as it starts.
    writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
    return ["firefox-esr", "--headless", "--no-remote", "--profile", profile];
  },
  WebKit: () => [execSync("ls /usr/lib/*/webkit2gtk-*/MiniBrowser").toString().split("\n")[0]],
};

async function resultsIn(command) {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
    setTimeout(resolve, PATIENCE_MS, []).unref();
  });
  const { url, stop } = await host((request, response) => {
    const name = basename(request.url);
    if (name === "learner") response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
    else if (name === "files") response.end(JSON.stringify(files));
    else if (name === "results") finish(json(request));
    else sendFile(request, response);
  });
  const profile = mkdtempSync(join(tmpdir(), "surefoot-"));
  const [program, ...words] = command(profile);
  const env = { ...process.env, HOME: profile };
  const browser = spawn(program, [...words, `${url}learner`], { stdio: "ignore", env });
  const exited = once(browser, "exit").then(() => []);
  const results = await Promise.race([finished, exited]);
  browser.kill();
  await exited;
  stop();
  rmSync(profile, { recursive: true, maxRetries: 10 });
  return results;
}

for (const [browser, command] of Object.entries(BROWSERS)) {
  const results = await resultsIn(command);
  for (const [index, path] of paths.entries()) {
    const { verdict, mistake = "", report = "no answer" } = results[index] ?? {};
    const isSound = path === SAMPLE ? mistake === "loser_choice" : verdict;
    console.log(`${browser}: ${path}: ${verdict ?? "no verdict"} ${mistake}`);
    if (!isSound || given.length > 0) console.log(report);
    if (!isSound) process.exitCode = 1;
  }
}
