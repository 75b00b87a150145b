// Checks solutions on the site in Debian's Firefox and WebKit, neither of which Playwright drives.

import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkUnattended } from "./unattended.mjs";

const SAMPLE = "crates/surefoot-judge/fixtures/mistakes/loser_choice/solution.py";

const given = process.argv.slice(2);
const paths = given.length > 0 ? given : [SAMPLE];
const files = paths.map((path) => ({ name: basename(path), source: readFileSync(path, "utf8") }));

const BROWSERS = {
  Firefox(profile) {
    // It would otherwise call its makers as it starts.
    writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
    return ["firefox-esr", "--headless", "--no-remote", "--profile", profile];
  },
  WebKit: () => [execSync("ls /usr/lib/*/webkit2gtk-*/MiniBrowser").toString().split("\n")[0]],
};

for (const [browser, command] of Object.entries(BROWSERS)) {
  const results = await checkUnattended(command, files);
  for (const [index, path] of paths.entries()) {
    const { verdict, mistake = "", report = "no answer" } = results[index] ?? {};
    const isSound = path === SAMPLE ? mistake === "loser_choice" : verdict;
    console.log(`${browser}: ${path}: ${verdict ?? "no verdict"} ${mistake}`);
    if (!isSound || given.length > 0) console.log(report);
    if (!isSound) process.exitCode = 1;
  }
}
