// What the site downloads, and what a solution can reach.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { host, sendFile } from "../../../site/build/host.mjs";
import { expect, inRepository, test } from "../support.mjs";
import { checkOn, FIXTURES } from "./checking.mjs";
import { checkUnattended } from "./unattended.mjs";

/** A host of the site that notes what it is asked for, and lets `interfere` answer instead. */
async function watchedHost(interfere = () => false) {
  const asked = [];
  const server = await host((request, response) => {
    asked.push(request.url);
    if (!interfere(request.url, response)) sendFile(request, response);
  });
  return { ...server, asked };
}

test("the first view needs at most 1.5 MB, and no runtime", async ({ app, page }) => {
  const { url, asked, stop } = await watchedHost();
  await page.goto(url);
  await app.answers(5);
  await page.getByRole("link", { name: "Check" }).click();
  await expect(page.locator(".cm-editor")).toBeVisible();
  stop();
  const files = [...new Set(asked)].map((path) => path.slice("/surefoot/".length) || "index.html");
  const sizes = files.map((file) => gzipSync(readFileSync(inRepository(`target/site/${file}`))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_500_000);
  expect(files.filter((file) => file.startsWith("packed/"))).toEqual([
    expect.stringContaining("surefoot.wasm"),
  ]);
});

test("a download shows its size, and after failing halfway can be tried again", async ({
  app,
  page,
  faults,
}) => {
  let held;
  const { url, stop } = await watchedHost((path, response) => {
    if (held || !path.includes("javascript.js")) return false;
    held = response;
    return response.write(
      readFileSync(inRepository(path.replace("/surefoot", "target/site"))).subarray(0, 999),
    );
  });
  await page.goto(`${url}#view=check`);
  await page.locator("input[type=file]").setInputFiles(`${FIXTURES}/mistakes/loser_choice/solution.js`);
  await app.button("Check").click();
  await expect(app.status).toContainText(/[\d.]+ \/ [\d.]+ MB/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => held).toBeDefined();
  held.destroy();
  await expect(app.alert).toContainText("The download failed");
  await app.button("Try again").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "wrong_answer");
  stop();
  faults.length = 0;
});

test("a solution reaches neither the page, nor its storage, nor the network", async ({ page }) => {
  const { url, asked, stop } = await watchedHost();
  await page.goto(url);
  const source = `function solution(info, edges) {
    const attempt = (name, action) => { try { action(); console.log(name, "works"); } catch { console.log(name, "fails"); } };
    import("${url}leak.js").catch(() => {});
    attempt("request", () => { const request = new XMLHttpRequest(); request.open("GET", "${url}leak", false); request.send(); });
    attempt("document", () => parent.document.title);
    attempt("storage", () => localStorage.length);
    new BroadcastChannel("page").postMessage("hello");
    console.log("origin", new URL(new Error().stack.match(/blob:[^\\s)]+/)[0]).origin);
    return 0;
  }`;
  await page.evaluate(() => {
    window.heard = [];
    window.onmessage = new BroadcastChannel("page").onmessage = ({ data }) => window.heard.push(data);
  });
  const { said } = await checkOn(page, { source, cases: 1 });
  stop();
  expect(said).toContain('"request fails","document fails","storage fails","origin null"');
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  expect(asked.filter((path) => path.includes("leak"))).toEqual([]);
});

test("a sandbox that is lost before it has answered is opened again", async ({ page }) => {
  const { url, stop } = await watchedHost();
  await page.goto(url);
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      document.querySelector("iframe").remove();
      observer.disconnect();
    });
    observer.observe(document.body, { childList: true });
  });
  const source = "function solution(info, edges) { return 0; }";
  const { verdict } = await checkOn(page, { source, cases: 1 });
  stop();
  expect(verdict).toBe("wrong_answer");
});

// Playwright gives a page up when any of its frames crashes.
test("a script that fills its heap gets a verdict, and the next check works", async ({ launchOptions }) => {
  const chromium = (profile) => [
    launchOptions.executablePath,
    ...["--headless", "--disable-gpu", "--no-first-run", "--lang=en-US", `--user-data-dir=${profile}`],
    ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "--js-flags=--max-old-space-size=64",
  ];
  const files = ["for (const kept = []; ; ) kept.push(info.concat(Array(1e5)));", "return 0;"].map(
    (body) => ({
      name: "solution.js",
      source: `function solution(info, edges) { ${body} }`,
    }),
  );
  expect(await checkUnattended(chromium, files)).toMatchObject([
    { report: expect.stringContaining("ran out of memory") },
    { verdict: "wrong_answer" },
  ]);
});

test("the licences cover the editor, the runtimes and the crates", async ({ request }) => {
  const text = await (await request.get("licenses.txt")).text();
  for (const name of ["@codemirror/view", "@lezer/python", "pyodide", "@yowasp/clang", "fluent-bundle"]) {
    expect(text).toMatch(new RegExp(`^${name} \\S+: \\w`, "m"));
  }
  expect(text).not.toMatch(/: (undefined|null)$/m);
});
