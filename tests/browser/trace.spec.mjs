import { LAPTOP, PHONE } from "./hands.mjs";
import { BOARD, expect, TREE, test } from "./support.mjs";

const parts = (page) => ({
  rule: page.locator(".rule"),
  line: page.getByRole("list", { name: "Pseudocode" }).locator("[aria-current=step]"),
  stack: page.getByRole("list", { name: "Call stack" }).getByRole("listitem"),
});

test("a platforms trace steps forward and back, and its link reloads", async ({ page, app }) => {
  const { rule, line, stack } = parts(page);
  await app.open(BOARD);
  await app.button("Algorithm").click();
  await expect(line).toHaveText("def parity(me, you):");
  await app.button("Step forward").click();
  await app.button("Step forward").click();
  await expect(stack).toHaveText(["#1 A [1,0]", "#2 B [1,2]", /#3 A \[0,0\]/]);
  await expect(app.stage).toHaveAccessibleName("Board: A [0,0], B [0,2]");
  await app.button("Step back").click();
  await expect(rule).toContainText("A tries [0,0]");
  await expect(page.locator(".gone")).toHaveCount(1);

  await app.button("minimax").click();
  await expect(line).toHaveText("def minimax(me, you):");
  await page.keyboard.press("End");
  await expect(rule).toContainText("returns (win, 5)");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/view=trace&method=minimax&frame=205$/);
  await page.reload();
  await expect(line).toContainText("LOSS, WIN:");
  await expect(rule).toContainText("replaces the loss 6");
});

test("a sheep trace shows the flock being eaten, runs by itself, and ends on the answer", async ({
  page,
  app,
}) => {
  const { rule, line, stack } = parts(page);
  await app.open(TREE, "&view=trace");
  await page.getByRole("slider").fill("4");
  await expect(rule).toContainText("eaten");
  await expect(line).toContainText("wolves >= sheep");
  await expect(stack).toHaveCount(4);
  await expect(page.locator(".counter")).toHaveText("Sheep 2 Wolves 2");
  await app.button("subsets").click();
  await app.button("Go to the end").click();
  await app.button("Step back").click();
  await app.button("Step back").click();
  await app.button("Run").click();
  await expect(rule).toHaveText("Call 1: returns 5");
});

test("only the nodes that a call has opened are ringed, and a skipped set looks it", async ({
  page,
  app,
}) => {
  const { rule, stack } = parts(page);
  const tree = "[0,0,1,0,0], [[0,1],[0,2],[1,3],[2,4]]";
  await app.open(tree, "&view=trace&frame=29");
  await expect(rule).toContainText("eaten");
  await expect(page.locator(".node.open .number")).toHaveText(["1"]);
  await app.open("[0,0,0,0], [[0,1],[0,2],[1,3]]", "&view=trace&method=subsets");
  await expect(stack).toHaveText([/open = \[1,2\], best = 1/]);
  for (let frame = 1; !(await rule.innerText()).includes("{0,1,2} before"); frame++) {
    expect(frame).toBeLessThan(30);
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.locator(".node.skipped .number")).toHaveText("1");
  await expect(page.locator(".node.open")).toHaveCount(0);
  await expect(stack).toHaveText([/open = \[1,2\], best = 4/, /open = \[1\], best = 2/, /skipped/]);
});

test("the picture of a large tree follows the trace", async ({ page, app }) => {
  const edges = Array.from({ length: 199 }, (_, node) => [node, node + 1]);
  await app.open(JSON.stringify({ info: Array(200).fill(0), edges }), "&view=trace&frame=90");
  await expect(page.locator(".node.last .number")).toHaveText("89");
  await expect(page.locator(".node.last")).toBeInViewport();
});

test("minimax shows each call's result, and the lines that take the tile and put it back", async ({
  page,
  app,
}) => {
  const { stack } = parts(page);
  const running = page.locator(".pseudocode .runs");
  await app.open(BOARD, "&steps=[[1,1],[0,2],[0,1]]&view=trace&method=minimax");
  await app.button("Trace from the start").click();
  await expect(stack).toHaveText(["#1 A [1,0] LOSS, best = 0"]);
  await expect(running).toContainText(["tile[me] = 0"]);
  await app.button("Go to the end").click();
  await expect(stack).toHaveText(["#1 A [1,0] WIN, best = 5"]);
  await expect(running).toContainText(["tile[me] = 1"]);
  await app.button("Play").click();
  await expect(app.moves).toHaveCount(3);
});

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("a frame fits the screen, with numbers that can be read", async ({ page, app }) => {
      const shown = [
        ".stage",
        ".rule",
        ".transport",
        ...(name === "laptop" ? [".pseudocode", ".stack"] : []),
      ];
      for (const [input, rest] of [
        [BOARD, "&method=minimax&frame=14&steps=[[0,0]]"],
        [BOARD, "&method=minimax&frame=205&lang=ko"],
        [`${TREE}\n${BOARD}`, "&case=2&method=minimax&frame=20"],
        [TREE, "&method=subsets&frame=12&lang=en"],
      ]) {
        await app.open(input, `&view=trace${rest}`);
        await app.settled();
        for (const part of shown) await expect(page.locator(part), rest).toBeInViewport({ ratio: 0.99 });
      }
      await expect(page.locator(".number").first()).toHaveCSS("font-size", /^1[3-9]/);
    });
  });
}

test("a trace that comes before its position isn't drawn on the last one", { tag: "@serve" }, async ({
  page,
  app,
}) => {
  await app.open(BOARD, "&view=trace");
  await app.settled();
  const held = await app.withhold("analyse");
  const traced = page.waitForEvent("requestfinished", (request) => request.postDataJSON()?.ask === "trace");
  await page.evaluate(
    (hash) => location.assign(hash),
    `#input=${encodeURIComponent(TREE)}&view=trace&frame=5`,
  );
  await traced;
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await expect(page.locator(".transport")).toHaveCount(0);
  await held[0].continue();
  await expect(page.locator(".node.last")).toBeVisible();
  await expect(page.locator(".transport")).toBeVisible();
});
