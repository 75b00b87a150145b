import { readFileSync } from "node:fs";
import { BOARD, expect, startServer, TREE, test } from "./support.mjs";

test("a reload restores the whole state, and back and forward retrace it", async ({ page, app }) => {
  await app.open(BOARD);
  await app.play("[1,1]", "[0,2]");
  await page.goBack();
  await expect(app.moves).toHaveCount(1);
  await page.goForward();
  await expect(app.moves).toHaveCount(2);
  await app.button("Undo").click();
  await page.getByRole("switch").uncheck();
  await app.button("한국어").click();
  await expect(page).toHaveURL(/#input=.*&steps=.*&at=1&hints=off&lang=ko$/);
  await expect(app.status).toContainText("A가 5수 만에 이깁니다");
  await app.settled();
  const before = await page.getByRole("main").ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.getByRole("main").ariaSnapshot()).toBe(before);
});

test("a slow reply never replaces a newer one", { tag: "@serve" }, async ({ page, app }) => {
  await app.open(BOARD);
  await app.answers(5);
  const slow = new Promise((resolve) => page.route("**/api", resolve, { times: 1 }));
  await app.paste(TREE);
  const route = await slow;
  await expect(app.status).toContainText("Solving");
  const dropped = page.waitForEvent("requestfailed");
  await app.paste("[[1]], [0,0], [0,0]");
  await app.answers(0);
  await route.continue();
  expect(await dropped).toBe(route.request());
  await app.answers(0);
});

test("the case is copied as a link, as JSON or as a call, and saved as SVG", async ({
  page,
  context,
  app,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await app.open("A.B");
  await app.button("Copy link").click();
  await clipboard().toBe(page.url());
  await app.button("Copy JSON").click();
  await clipboard().toBe('{"board":[[1,1,1]],"aloc":[0,0],"bloc":[0,2]}');
  await page.getByRole("combobox").selectOption("C++");
  await app.button("Copy call").click();
  await clipboard().toContain("solution({{1, 1, 1}}, {0, 0}, {0, 2})");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save SVG").click()]);
  expect(download.suggestedFilename()).toBe("platforms.svg");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<svg.*B wins in 2 moves/s);
});

test("--lang outranks the browser, and a server that has stopped is reported", { tag: "@serve" }, async ({
  page,
  app,
  faults,
}) => {
  const server = await startServer("--lang", "ko");
  try {
    await page.goto(server.url);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await app.button("English").click();
    await expect(app.status).toContainText("A wins");
    await app.settled();
  } finally {
    await server.stop();
  }
  expect(faults).toEqual([]);
  await app.button("Example 2").click();
  await expect(app.alert).toContainText("The server isn't answering");
  faults.length = 0;
});
