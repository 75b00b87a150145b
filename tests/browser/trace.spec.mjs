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
