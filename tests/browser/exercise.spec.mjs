import { PHONE } from "./hands.mjs";
import { BOARD, expect, TREE, test } from "./support.mjs";

const GIVEAWAY =
  /wins in|loses|throws|\?\?|up to \d|total|gathers|wrong|returns|good|bad|blunder|"answer [ab]"/;
const LOST = ["[0,0]", "[2,2]", "[0,1]", "[2,1]", "[0,2]", "[2,0]"];

async function givesNothingAway(app) {
  await app.answers("\\?");
  await app.settled();
  expect(await app.page.getByRole("main").innerHTML()).not.toMatch(GIVEAWAY);
}

test("an exercise hides everything until the game ends, and then reviews it", async ({ page, app }) => {
  await app.open(`${BOARD}  # result: 4`, "&exercise=on");
  for (const view of ["Edit", "Algorithm", "Play"]) {
    await app.button(view).click();
    await givesNothingAway(app);
  }
  for (const name of ["Play the best line", "Save SVG"]) await expect(app.button(name)).toBeDisabled();
  for (const move of LOST) {
    await givesNothingAway(app);
    await app.play(move);
  }
  await app.answers(5);
  await app.button("Review my moves").click();
  await expect(page.getByRole("list", { name: "Review" })).toContainText("Better was [1,1]");
  await expect(app.options.last()).toContainText("wins in 5");
  await app.button("Try again").click();
  await givesNothingAway(app);
  await expect(app.moves).toHaveCount(0);
});

test("the answer can be asked for, and is hidden again for the next case", async ({ page, app }) => {
  await app.open(TREE);
  await app.answers(5);
  await app.button("Exercise").click();
  await expect(page).toHaveURL(/exercise=on/);
  await app.play("Node 1,");
  await givesNothingAway(app);
  await app.button("Show the answer").click();
  await app.answers(5);
  await app.button("Review my moves").click();
  await expect(page.getByText("No mistakes")).toBeVisible();
  await app.button("Example 2").click();
  await givesNothingAway(app);
});

test("with hints off the answer stays, and a review is offered at the end", async ({ page, app }) => {
  await app.open(TREE, "&steps=[1,2]&hints=off");
  await app.answers(5);
  await app.button("Review my moves").click();
  await expect(page.getByRole("list", { name: "Review" })).toContainText("Better was node 8");
  await expect(page.getByText(/^On the best walk from here: Step 2 goes back to node 8/)).toBeVisible();
  await expect(page).toHaveURL(/hints=off/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lost game's result is on the first screen, and the answer says what it is about", async ({
    app,
  }) => {
    await app.open(BOARD, `&steps=[${LOST}]`);
    await expect(app.status).toContainText("With perfect play from the start: A wins in 5 moves.");
    await expect(app.status.getByText("Game over: B won in 6 moves")).toBeInViewport({ ratio: 1 });
    await expect(app.button("Review my moves")).toBeInViewport({ ratio: 1 });
  });
});
