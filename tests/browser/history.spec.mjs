import { stopClock } from "./hands.mjs";
import { BOARD, expect, test } from "./support.mjs";

const START = "Board: A [1,0], B [1,2]";

test("Back leaves the hints and the language alone, and a link sets them", async ({ page, app }) => {
  await app.open(BOARD);
  await app.play("[1,1]");
  await page.getByRole("switch").uncheck();
  await app.button("한국어").click();
  await page.goBack();
  await expect(page.getByRole("group", { name: "보드: A [1,0], B [1,2]" })).toBeVisible();
  await expect(page.getByRole("switch")).not.toBeChecked();
  await page.reload();
  await expect(page.getByRole("switch", { name: "힌트" })).not.toBeChecked();
  await app.open("A.B", "&lang=en");
  await expect(page.getByRole("switch", { name: "Hints" })).toBeChecked();
});

test("after Undo, Back goes further back", async ({ page, app }) => {
  await app.open(BOARD);
  await app.play("[1,1]", "[0,2]", "[0,1]");
  await app.button("Undo").click();
  await app.button("Undo").click();
  await expect(app.stage).toHaveAccessibleName("Board: A [1,1], B [1,2]");
  await page.goBack();
  await expect(app.stage).toHaveAccessibleName(START);
});

test("however fast the keys come, the history is written less often than WebKit allows", async ({
  page,
  app,
}) => {
  await app.open("[[1,1,1]], [0,0], [0,2]", "&view=edit");
  await app.button("Tile [0,1]").focus();
  await stopClock(app);
  const before = await page.evaluate(() => history.length);
  for (let press = 0; press < 41; press++) await page.keyboard.press("Space");
  expect((await page.evaluate(() => history.length)) - before).toBeLessThan(35);
  await page.clock.runFor(1000);
  expect(decodeURIComponent(page.url())).toContain("[[1,0,1]]");
});

test("edits are undone and redone, by button or by key, back to the text as it was", async ({
  page,
  app,
}) => {
  await app.open("A..\n..B", "&view=edit");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(page.getByText("Ctrl+Z undoes an edit")).toBeVisible();
  await expect(page.getByText("H switches hints")).toBeHidden();
  const holes = app.stage.getByRole("button", { name: "Tile", pressed: false });
  for (const square of ["[0,1]", "[0,2]", "[1,0]"]) await app.button(`Tile ${square}`).click();
  for (const [key, count] of [
    ["Control+z", 2],
    ["Control+Shift+z", 3],
    ["Control+z", 2],
  ]) {
    await page.keyboard.press(key);
    await expect(holes).toHaveCount(count);
  }
  await page.goBack();
  await expect(holes).toHaveCount(1);
  await app.button("Undo").click();
  await expect(app.input).toHaveValue("A..\n..B");
  await app.button("Redo").click();
  await expect(holes).toHaveCount(1);
});

test("an edit keeps the other cases, and says what else it changed", async ({ page, app }) => {
  await app.open(`${BOARD}  # result: 5\n[[0,1],[1,1]], [1,0], [0,1]\n[0,0], [[0,1]]`, "&case=2&view=edit");
  await app.button("Remove a row").click();
  await expect(page.locator(".toast")).toContainText("A moved to the nearest");
  await expect(app.input).toHaveValue(/"result":5.*\n\{"board":\[\[0,1\]\],"aloc":\[0,1\].*\n.*"info"/);
  await app.answers(0);
  await expect(page.getByText("Case 2 / 3")).toBeVisible();
});

test("the computer moves again after Undo, and a change of side keeps the later moves", async ({
  page,
  app,
}) => {
  await app.open(BOARD, "&side=b");
  const opened = "Board: A [1,1], B [1,2]";
  for (const name of ["Undo", "Go to the start"]) {
    await expect(app.stage).toHaveAccessibleName(opened);
    await app.button(name).click();
    await app.settled();
  }
  await expect(app.stage).toHaveAccessibleName(opened);

  await app.open(BOARD, "&steps=[[1,1],[0,2],[0,1]]&at=1");
  await app.button("Play A").click();
  await expect(app.stage).toHaveAccessibleName("Board: A [1,1], B [0,2]");
  await expect(app.moves).toHaveCount(3);

  await app.open(BOARD, "&steps=[[0,0],[2,2]]&at=0");
  await app.button("Play B").click();
  await expect(app.button("Let the computer move from here")).toBeVisible();
  await expect(app.moves).toHaveCount(2);
  await app.button("Let the computer move from here").click();
  await expect(app.moves).toHaveText([/\[1,1\]/]);
  await page.goBack();
  await expect(app.moves).toHaveCount(2);
});
