import { readFileSync } from "node:fs";
import { BOARD, expect, HARD_BOARD, startServer, TREE, test } from "./support.mjs";

const task = (page, name) => page.getByRole("group", { name });
const range = async (app) =>
  (await app.status.innerText())
    .match(/(\d+)\.\.(\d+)/)
    .slice(1)
    .map(Number);

test("what is proved of a hard board stays proved, and is shown as one range", async ({ page, app }) => {
  await app.open(HARD_BOARD);
  await app.answers("\\d+\\.\\.\\d+");
  let proved = await range(app);
  const halt = async () => {
    // On a busy machine the search may reach its limit first.
    await expect(task(page, "Solving").or(app.button("Search again"))).toBeVisible();
    await page.evaluate(() => document.querySelector(".work:has(progress) button")?.click());
    await expect(app.button("Search again")).toBeVisible();
    const [lower, upper] = await range(app);
    expect(lower).toBeGreaterThanOrEqual(proved[0]);
    expect(upper).toBeLessThanOrEqual(proved[1]);
    await expect(app.status).toContainText(`${lower} to ${upper} moves`);
    await expect(page.getByText("Proved so far")).toBeHidden();
    proved = [lower, upper];
  };
  await halt();
  await app.button("Search again").click();
  await halt();
  await app.options.first().click();
  await expect(app.moves).toHaveCount(1);
  await halt();
});

test("a saved picture tells the learner's steps from the best ones", async ({ page, app }) => {
  for (const [input, steps, caption] of [
    [TREE, "[1,2]", /gathers all 5 sheep.*steps 1 to 2 are yours.*best total is 2 sheep/],
    [BOARD, "[[0,0]]", /start: A wins in 5.*Move 1 is from your game.*B wins in 6/],
  ]) {
    await app.open(input, `&steps=${steps}`);
    await app.settled();
    const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save SVG").click()]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(caption);
  }
});

test("a slow picture shows, outlasts a copy, and can be cancelled", { tag: "@serve" }, async ({
  page,
  context,
  app,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const held = await app.withhold("picture");
  const drawing = task(page, "Drawing the picture");
  await app.open(BOARD);
  await app.button("Save SVG").click();
  await expect(drawing).toBeVisible();
  await app.button("Copy JSON").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"board"');
  await app.play("[1,1]");
  await Promise.all([page.waitForEvent("download"), held[0].continue()]);
  await expect(drawing).toBeHidden();
  await app.button("Save SVG").click();
  await Promise.all([
    page.waitForEvent("requestfailed"),
    drawing.getByRole("button", { name: "Cancel" }).click(),
  ]);
  await expect(drawing).toBeHidden();
});

test("the clipboard is written during the click, as WebKit requires", async ({ page, context, app }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (what) => (window.event?.type === "click" ? write(what) : Promise.reject());
    }
  });
  await app.open(BOARD);
  await app.button("Copy call").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("solution(");
});

test("Algorithm says so when the server has stopped", { tag: "@serve" }, async ({ page, app, faults }) => {
  const server = await startServer();
  try {
    await page.goto(server.url);
    await app.answers(5);
    await app.settled();
  } finally {
    await server.stop();
  }
  await app.button("Algorithm").click();
  await expect(app.alert).toContainText("The server isn't answering");
  faults.length = 0;
});

test("the page is answered ahead of a queue of hard cases", { tag: "@serve" }, async ({ page, app }) => {
  const server = await startServer();
  try {
    await page.goto(server.url);
    await app.answers(5);
    const body = JSON.stringify({ ask: "analyse", input: HARD_BOARD });
    const queue = Array.from({ length: 200 }, () =>
      fetch(new URL("api", server.url), { method: "POST", body }),
    );
    // The replies are kept, since a dropped one would stop its search.
    const begun = [];
    for (const request of queue) request.then((reply) => begun.push(reply)).catch(() => {});
    await expect.poll(() => begun.length).toBeGreaterThan(8);
    await app.button("Example 2").click();
    await app.answers(4);
    await app.settled();
    expect(begun.length).toBeLessThan(queue.length - 8);
  } finally {
    await server.stop();
  }
});
