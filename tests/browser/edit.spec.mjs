import { centre } from "./hands.mjs";
import { BOARD, expect, test } from "./support.mjs";

const holds = (app, edited) => expect(app.input).toHaveValue(JSON.stringify(edited));

test("tiles toggle, the board resizes and players drag, with the answer following", async ({ page, app }) => {
  await app.open(BOARD);
  await app.button("Edit").click();
  await app.button("Tile [1,1]").click();
  await app.answers(4);
  await app.button("Remove a row").click();
  await app.button("Remove a row").click();
  await app.button("Add a column").click();
  await app.button("Add a column").click();
  await holds(app, { board: [[1, 1, 1, 1, 1]], aloc: [0, 0], bloc: [0, 2] });
  await app.button("B [0,2]").locator("svg").dragTo(app.button("Tile [0,4]"));
  await holds(app, { board: [[1, 1, 1, 1, 1]], aloc: [0, 0], bloc: [0, 4] });
  await app.answers(4);
  await page.goBack();
  await expect(app.button("B [0,2]")).toBeVisible();
});

test("a board can be edited by keyboard, however fast", async ({ page, app }) => {
  await app.open("[[1,1,1,1]], [0,0], [0,0]", "&view=edit");
  await app.button("Tile [0,0]").press("Space");
  await expect(page.locator(".toast")).toContainText("Move the player first");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "ArrowRight", "b"]) await page.keyboard.press(key);
  await app.button("B [0,3]").press("ArrowLeft");
  await holds(app, { board: [[1, 0, 1, 1]], aloc: [0, 0], bloc: [0, 2] });
  await app.answers(0);
});

test("nodes are flipped, added and removed, with the answer following", async ({ page, app }) => {
  await app.open("[0,1,0,0], [[0,1],[1,2],[0,3]]", "&view=edit");
  await app.answers(3);
  await app.play("Node 3,");
  await app.answers(1);
  await app.button("Add child").click();
  await app.play("Node 0,");
  await app.answers(3);
  await app.button("Remove").click();
  await app.play("Node 1,", "Node 0,");
  await expect(page.locator(".toast")).toContainText("can't be removed");
  await expect(app.input).toHaveValue('{"info":[0,1,0],"edges":[[0,1],[0,2]]}');
  await app.target("Node 2,").press("Delete");
  await app.answers(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger drags a player and makes a move", async ({ page, app }) => {
    await app.open(BOARD, "&view=edit");
    await app.answers(5);
    await app.button("Tile [2,2]").scrollIntoViewIfNeeded();
    const spots = [await centre(app.button("A [1,0]")), await centre(app.button("Tile [0,1]"))];
    const [from, to] = spots.map(([x, y]) => ({ x, y }));
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    // A finger that lifts while moving is a fling, and Chromium spends the next tap on stopping it.
    await page.waitForTimeout(300);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.button("A [0,1]")).toBeVisible();
    await app.button("Play this case").tap();
    await app.target("[1,1]").tap();
    await expect(app.stage).toHaveAccessibleName("Board: A [1,1], B [1,2]");
  });
});
