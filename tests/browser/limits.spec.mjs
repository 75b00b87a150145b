import { BOARD, expect, HARD_BOARD, test } from "./support.mjs";

/** Cancels the first search the moment that its button appears. On a busy machine, polling can miss it. */
async function openAndCancel(page, app, rest) {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (address, options) => {
      window.lastSignal = options?.signal;
      return fetch(address, options);
    };
    new MutationObserver((_, observer) => {
      const cancel = document.querySelector(".work:has(progress) button");
      if (cancel) observer.disconnect();
      cancel?.click();
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open(HARD_BOARD, rest);
  await expect(page.getByText("The search was cancelled.")).toBeVisible();
}

test("Cancel drops the request, which stops the server's search", { tag: "@serve" }, async ({
  page,
  app,
}) => {
  await openAndCancel(page, app);
  expect(await page.evaluate(() => window.lastSignal.aborted)).toBe(true);
});

test("the largest board shows progress, can be cancelled, and can still be played", async ({ page, app }) => {
  await openAndCancel(page, app);
  await app.answers("\\d+\\.\\.\\d+");
  await expect(app.button("Search again")).toBeVisible();
  await app.options.first().click();
  await expect(app.stage).toHaveAccessibleName("Board: A [2,5], B [28,17]");
  await app.paste(BOARD);
  await app.answers(5);
});

test("a search that stopped offers no best line", async ({ page, app }) => {
  await openAndCancel(page, app, "&steps=[[2,5]]");
  await expect(app.button("Play the best line")).toBeDisabled();
});

test("a picture whose search stopped says so", { tag: "@serve" }, async ({ page, app }) => {
  await app.open(BOARD);
  await app.answers(5);
  await page.route("**/api", (route) =>
    route.fulfill({ body: '{"stopped":"Out of time."}\n{"text":"<svg/>"}\n' }),
  );
  await Promise.all([
    expect(page.locator(".toast")).toHaveText("Out of time."),
    page.waitForEvent("download"),
    app.button("Save SVG").click(),
  ]);
});

test("a tree of 100,000 nodes gets a small view, and survives a reload without a link", async ({
  page,
  app,
}) => {
  const info = Array.from({ length: 100_000 }, (_, node) => Number(node % 5 === 4));
  await app.open(BOARD);
  await app.answers(5);
  await app.paste(JSON.stringify({ info, edges: info.slice(1).map((_, edge) => [edge >> 1, edge + 1]) }));
  await app.answers(80_000);
  await app.play("Node 1,");
  await page.reload();
  await expect(app.moves).toHaveCount(1);
  await expect(page.getByText("of 100,000 nodes")).toBeVisible();
  expect(await page.locator("*").count()).toBeLessThan(2000);
  await app.button("Copy link").click();
  await expect(page.locator(".toast")).toContainText("too long for a link");
});

test("input over the cap is refused with what to do instead", { tag: "@serve" }, async ({ app, faults }) => {
  await app.open(BOARD);
  await app.answers(5);
  await app.paste("x".repeat(16_000_001));
  await expect(app.alert).toContainText("up to 16 MB");
  expect(faults.splice(0)).toEqual([expect.stringContaining("413")]);
});
