import { expect, TREE, test } from "./support.mjs";

const node = (id) => `Node ${id},`;

test("a whole walk gathers the answer, past a fatal node that says why", async ({ page, app }) => {
  await app.open(TREE);
  await app.answers(5);
  await expect(app.target(node(8))).toHaveAccessibleName(/wolves would equal the sheep, 1 to 1/);
  await app.play(node(8));
  await expect(page.locator(".toast")).toContainText("eat them");
  await app.play(node(1));
  await expect(app.options).toHaveText([/wolf 8\s+up to 5/, /wolf 2\s+up to 2/, /wolf 4\s+up to 2/]);
  await app.play(...[8, 7, 9, 4, 6, 5].map(node));
  await expect(page.locator(".counter")).toHaveText("Sheep 5 Wolves 3");
  await expect(app.status).toContainText("no more can be reached");
});

test("a slip is marked and can be undone, and hints can be hidden", async ({ page, app }) => {
  await app.open(TREE, "&steps=[1,2]");
  await expect(app.status).toContainText("the walk ends with 2 sheep");
  await expect(app.moves.last()).toHaveAccessibleName(/Better was node 8/);
  await app.button("Undo").click();
  await expect(page.locator(".counter")).toHaveText("Sheep 2 Wolves 0");
  await page.keyboard.press("h");
  await expect(app.options).toHaveText(["wolf 8", "wolf 2", "wolf 4"]);
  expect(await page.getByRole("main").innerHTML()).not.toMatch(/up to \d|total|Better|good|bad|blunder/);
});

test("the best walk starts again when the learner's own is stuck", async ({ page, app }) => {
  await app.open("[0,0,1,1,0], [[0,1],[1,2],[1,3],[3,4]]", "&steps=[1,2]");
  await app.answers(3);
  await app.button("Play the best walk").click();
  await expect(page.locator(".counter")).toHaveText("Sheep 3 Wolves 1");
});

test("no two nodes of a lopsided tree overlap", async ({ page, app }) => {
  const edges = Array.from({ length: 59 }, (_, index) => [
    ((index * index * 7 + 3) % (index + 1)) >> (index % 3),
    index + 1,
  ]);
  await app.open(JSON.stringify({ info: Array(60).fill(0), edges }));
  await app.answers(60);
  const boxes = await page
    .locator(".disc")
    .evaluateAll((all) => all.map((disc) => disc.getBoundingClientRect()));
  const touches = (one) => boxes.filter((other) => Math.hypot(one.x - other.x, one.y - other.y) < one.width);
  expect(boxes.map((box) => touches(box).length)).toEqual(Array(60).fill(1));
});
