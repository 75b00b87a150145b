import { BOARD, expect, test } from "./support.mjs";

test("the page opens on the first example, with every move labelled", async ({ page, app }) => {
  await page.goto("./");
  await expect(app.status).toHaveText("Answer 5 A wins in 5 moves.");
  await expect(app.stage.getByRole("button")).toHaveText([/loses in 6/, /loses in 6/, /wins in 5/]);
  await expect(app.options).toHaveText([/up \[0,0\]/, /down \[2,0\]/, /right \[1,1\] best wins in 5/]);
});

test("a whole game marks the move that threw the win away, and can be undone and redone", async ({
  page,
  app,
}) => {
  await app.open(BOARD);
  await app.play("[0,0]", "[2,2]");
  await expect(page.locator(".gone")).toHaveCount(2);
  await app.play("[0,1]", "[2,1]", "[0,2]", "[2,0]");
  await expect(page.getByRole("heading", { name: "Game over: B won in 6 moves" })).toBeVisible();
  await expect(app.status).toContainText("so A loses");
  await expect(app.moves.first()).toHaveAccessibleName(/throws the win away/);
  await expect(app.moves.filter({ hasText: "??" })).toHaveCount(1);
  const chart = page.getByRole("group", { name: "Outcome after each move" });
  await expect(chart.getByRole("img")).toHaveText(["5", "6", "6", "6", "6", "6", "6"]);

  await app.button("Undo").click();
  await expect(page.locator(".gone")).toHaveCount(5);
  await app.button("Redo").click();
  await expect(page.locator(".gone")).toHaveCount(6);
  await app.button("Go to the start").click();
  await app.play("[1,1]");
  await expect(app.moves).toHaveCount(1);
});

test("the computer plays perfectly on either side, and undo goes back to one's own turn", async ({
  page,
  app,
}) => {
  await app.open(BOARD);
  await app.button("Play B").click();
  await expect(app.moves).toHaveText([/\[1,1\]/]);
  await app.play("[0,2]");
  await expect(app.moves).toHaveCount(3);
  await app.options.first().click();
  await expect(page.getByRole("heading", { name: "Game over: A won in 5 moves" })).toBeVisible();

  await app.button("Play A").click();
  await app.button("Go to the start").click();
  await app.settled();
  await app.play("[0,0]");
  await expect(app.moves).toHaveText([/\[0,0\]/, /\[2,2\]/]);
  await app.button("Undo").click();
  await expect(app.stage).toHaveAccessibleName("Board: A [1,0], B [1,2]");
});

test("a game that is over at the start asks for no move", async ({ page, app }) => {
  await app.open("[[1]], [0,0], [0,0]");
  await expect(page.getByRole("heading", { name: "Game over: B won in 0 moves" })).toBeVisible();
  await expect(page.getByText("Choose a marked tile")).toBeHidden();
});

test("the best line plays itself to the end", async ({ page, app }) => {
  await app.open(BOARD);
  await app.button("Play the best line").click();
  await expect(page.getByRole("heading", { name: "Game over: A won in 5 moves" })).toBeVisible();
  await expect(app.moves.filter({ hasText: "?" })).toHaveCount(0);
  await expect(app.button("Pause")).toBeHidden();
});

test("with hints off, a winning move and a losing one look the same", async ({ page, app }) => {
  await app.open(BOARD);
  await page.getByRole("switch", { name: "Hints" }).uncheck();
  for (const move of ["[0,0]", "[2,2]", null]) {
    await app.answers(5);
    const html = (await page.getByRole("main").innerHTML()).replace("A wins in 5 moves.", "");
    expect(html).not.toMatch(/wins|loses|throws|\?\?|good|bad|blunder|icon-best/);
    if (move) await app.play(move);
  }
});

test("a game can be played by keyboard alone", async ({ page, app }) => {
  await app.open(BOARD);
  await app.answers(5);
  while (!(await app.stage.evaluate((stage) => stage === document.activeElement)))
    await page.keyboard.press("Tab");
  const presses = [
    ["ArrowRight", "A [1,1], B [1,2]"],
    ["ArrowUp", "A [1,1], B [0,2]"],
    ["z", "A [1,1], B [1,2]"],
    ["Tab", "A [1,1], B [1,2]"],
    ["Enter", "A [1,1], B [0,2]"],
    ["ArrowUp", "A [0,1], B [0,2]"],
    ["Home", "A [1,0], B [1,2]"],
  ];
  for (const [key, players] of presses) {
    await page.keyboard.press(key);
    await expect(app.stage).toHaveAccessibleName(`Board: ${players}`);
  }
});

test("motion follows the system's preference", async ({ page, app }) => {
  await app.open(BOARD);
  await expect(page.locator(".piece.a")).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".piece.a")).toHaveCSS("transition-duration", "0.3s");
});
