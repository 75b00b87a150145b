import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
const executablePath = process.env.CHROMIUM || onPath;

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  workers: 2,
  // Only a failing test waits this long.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  projects: [
    { name: "serve", grepInvert: /@site/, testIgnore: "**/browser/site/**" },
    { name: "site", grepInvert: /@serve/, use: { isSite: true } },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    // Failing those, Playwright looks for Chrome where its installer puts it.
    launchOptions: {
      ...(executablePath ? { executablePath } : { channel: "chrome" }),
      args: ["--disable-gpu"],
    },
  },
});
