import { paste } from "./hands.mjs";
import { BOARD, expect, test } from "./support.mjs";

const ROW = "[[1, 1, 1], [1, 0, 1], [1, 1, 1]]\t[1, 0]\t[1, 2]\t4";

test("a case pasted anywhere in the box takes the place of the old one", async ({ page, app }) => {
  await page.goto("./");
  await app.answers(5);
  await app.input.click();
  await paste(app, ROW);
  await app.answers(4);
  await expect(app.input).toHaveValue(ROW);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  // As a phone's keyboard pastes.
  await page.keyboard.insertText("[0,0,0], [[0,1],[0,2]]");
  await app.answers(3);
});

test("a faulty case pasted into an example is blamed by itself", async ({ page, app }) => {
  await page.goto("./");
  await app.answers(5);
  await app.input.click();
  await paste(app, "[[1,2]], [0,0], [0,0]");
  await expect(app.alert).toContainText("Line 1, column 5");
  await expect(app.status).not.toHaveText(/\d/);
});

test("a piece of a case is pasted at the caret, and a case after Enter is added", async ({ page, app }) => {
  await app.open("[[1,1,1]], [0,0], [0,2]");
  await app.input.click();
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  await paste(app, "[1,1,1],");
  await expect(app.button("Copy link")).toBeVisible();
  await expect(page.getByText("2 × 3 board")).toBeVisible();
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await paste(app, BOARD);
  await expect(page.getByText("Case 2 / 2")).toBeVisible();
  await app.answers(5);
});

test("a paste of several lines replaces the old case too", async ({ page, app }) => {
  for (const put of [paste, (_, text) => page.keyboard.insertText(text)]) {
    await app.open(BOARD);
    await app.answers(5);
    await app.input.click();
    await put(app, "...\nA#B\n...\n");
    await app.answers(4);
    await expect(app.input).toHaveValue("...\nA#B\n...\n");
  }
});

test("a faulty case pasted after one's own shows no answer", async ({ app }) => {
  await app.open("[[1,1,1]], [0,0], [0,2]");
  await app.answers(2);
  await app.input.click();
  await paste(app, "[[1,2]], [0,0], [0,0]");
  await expect(app.alert).toContainText("Line 1, column 5");
  await expect(app.status).not.toHaveText(/\d/);
});

test("a paste over a selection changes only that", async ({ page, app }) => {
  await app.open(`${BOARD}\n[[1]], [0,0], [0,0]\n${BOARD}`);
  await app.answers(5);
  await app.input.click();
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "Shift+End"]) await page.keyboard.press(key);
  await paste(app, ROW);
  await app.answers(4);
  await expect(page.getByText("Case 2 / 3")).toBeVisible();

  await app.button("Example 1").click();
  await app.answers(5);
  await app.input.click();
  for (const key of ["End", ...Array(5).fill("Shift+ArrowLeft")]) await page.keyboard.press(key);
  await paste(app, "[9,9]");
  await expect(app.alert).toBeVisible();
  await expect(app.input).toHaveValue(/^\[\[.*\[9,9\]$/);
});

test("typing stays on the case that is open", async ({ page, app }) => {
  await app.open(`${BOARD}\n[[1,1,1]], [0,0], [0,2]`, "&case=2");
  await app.answers(2);
  await app.input.click();
  for (const key of ["ControlOrMeta+End", "ArrowLeft", "Shift+ArrowLeft", "1"])
    await page.keyboard.press(key);
  await expect(app.stage).toHaveAccessibleName("Board: A [0,0], B [0,1]");
  await expect(page.getByText("Case 2 / 2")).toBeVisible();
});
