// Checks with no driver: a page that holds the site in a frame plays the learner, and posts what it saw.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { host, sendFile } from "../../../site/build/host.mjs";
import { checkInView } from "./learner.mjs";

const PATIENCE_MS = 170_000;

const PAGE = `<!doctype html><meta charset="utf-8"><iframe src="./#view=check" width="1200" height="700"></iframe>
<script type="module">
  const results = [];
  for (const file of await (await fetch("files")).json()) results.push(await (${checkInView})(file, frames[0]));
  fetch("results", { method: "POST", body: JSON.stringify(results) });
</script>`;

/** `command` is given an empty folder, and returns the words that start a browser. */
export async function checkUnattended(command, files) {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
    setTimeout(resolve, PATIENCE_MS * files.length, []).unref();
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
