import { centre, doubleClick, hold, LAPTOP, PHONE, stopClock } from "./hands.mjs";
import { BOARD, expect, TREE, test } from "./support.mjs";

const STAR = "[0,0,1,0,1], [[0,1],[0,2],[0,3],[0,4]]";
const STAR_LESS_ONE = '{"info":[0,1,0,1],"edges":[[0,1],[0,2],[0,3]]}';

test("a double click makes one move, but undoes two", async ({ app }) => {
  for (const control of [app.target("[1,1]"), app.options.last()]) {
    await app.open(BOARD);
    await app.answers(5);
    await doubleClick(app, control);
    await expect(app.moves).toHaveCount(1);
  }
  await app.play("[0,2]", "[0,1]");
  await doubleClick(app, app.button("Undo"));
  await expect(app.stage).toHaveAccessibleName("Board: A [1,1], B [1,2]");
});

test("a held key makes one move", async ({ app }) => {
  for (const [control, key] of [
    [app.options.first(), "Enter"],
    [app.stage, "ArrowUp"],
  ]) {
    await app.open(BOARD);
    await app.answers(5);
    await control.focus();
    await hold(app, key);
    await expect(app.moves).toHaveCount(1);
  }
});

test("a double click or a held Delete removes one node", async ({ page, app }) => {
  await app.open(STAR, "&view=edit");
  await app.button("Remove").click();
  await doubleClick(app, app.target("Node 1,"));
  await expect(app.input).toHaveValue(STAR_LESS_ONE);
  await expect(page.locator(".toast")).toContainText("renumbered");
  await app.button("Undo").click();
  await app.settled();
  await app.target("Node 1,").focus();
  await hold(app, "Delete");
  await page.keyboard.press("Delete");
  await app.settled();
  await expect(app.input).toHaveValue(STAR_LESS_ONE);
});

test("a fatal wolf's warning goes with its position", async ({ page, app }) => {
  await app.open(TREE);
  await app.answers(5);
  await stopClock(app);
  await app.play("Node 8,");
  await expect(page.locator(".toast")).toContainText("eat them");
  await app.play("Node 1,");
  await expect(page.locator(".toast")).toBeEmpty();
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("the tabs and Undo stay where they are", async ({ page, app }) => {
    await app.open("A..\n...\n.B.", "&steps=[[0,1],[1,1],[1,1],[1,0]]");
    await expect(app.status).toContainText("Game over");
    for (const name of ["Undo", "Undo", "Go to the start", "Algorithm", "Edit", "Play"]) {
      const before = await app.button(name).boundingBox();
      await page.mouse.click(...(await centre(app.button(name))));
      await app.settled();
      expect(await app.button(name).boundingBox(), name).toEqual(before);
    }
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two quick taps make one move", async ({ page, app }) => {
    await app.open(BOARD);
    await app.answers(5);
    const spot = await centre(app.target("[1,1]"));
    await stopClock(app);
    await page.touchscreen.tap(...spot);
    await expect(app.moves).toHaveCount(1);
    await page.touchscreen.tap(spot[0] + 9, spot[1] - 9);
    await app.settled();
    await expect(app.moves).toHaveCount(1);
  });

  for (const [rest, name] of [
    ["", "Play the best line"],
    ["&view=trace", "Run"],
  ]) {
    test(`Pause comes where "${name}" was`, async ({ page, app }) => {
      await app.open(BOARD, rest);
      await app.answers(5);
      const spot = await centre(app.button(name));
      const before = await app.button(name).boundingBox();
      await stopClock(app);
      await page.touchscreen.tap(...spot);
      expect(await app.button("Pause").boundingBox()).toEqual(before);
    });
  }

  test("taps on one spot add a row each, and punch no hole", async ({ page, app }) => {
    await app.open("[[1,1,1]], [0,0], [0,2]", "&view=edit");
    const spot = await centre(app.button("Add a row"));
    for (const rows of [2, 3, 4]) {
      await page.touchscreen.tap(...spot);
      await expect(app.stage.getByRole("button", { name: "Tile", pressed: true })).toHaveCount(3 * rows);
      await app.settled();
    }
  });

  test("an edit on a wide board leaves it scrolled where it was", async ({ app }) => {
    await app.open(JSON.stringify({ board: [Array(30).fill(1)], aloc: [0, 0], bloc: [0, 2] }), "&view=edit");
    await app.button("Tile [0,28]").tap();
    await expect(app.button("Tile [0,28]")).toHaveAttribute("aria-pressed", "false");
    await app.settled();
    await expect(app.button("Tile [0,28]")).toBeInViewport();
  });
});
