import { readFileSync } from "node:fs";
import { BOARD, expect, inRepository, TREE, test } from "./support.mjs";

test("a link opens every form of input, and each case in it", async ({ app }) => {
  const [, ...rows] = readFileSync(inRepository("cases/forms/expected.tsv"), "utf8").trim().split(/\r?\n/);
  for (const [file, results] of rows.map((row) => row.split("\t"))) {
    const encoding = { "notepad-utf16.txt": "utf-16", "notepad-cp949.txt": "euc-kr" }[file];
    const text = new TextDecoder(encoding).decode(readFileSync(inRepository(`cases/forms/${file}`)));
    await app.open(text);
    await expect(app.input).toHaveValue(text.replaceAll("\r\n", "\n"));
    for (const [index, result] of results.split(" ").entries()) {
      if (index > 0) await app.button("Next case").click();
      await app.settled();
      await app.answers(result);
    }
  }
});

test("awkward characters survive a link, however it was encoded", async ({ page, app }) => {
  const text = "C++ 풀이 100% &steps=1\n\nA..\n.#.\n..B";
  await app.open(text);
  await app.play("[0,1]");
  await page.reload();
  await expect(app.input).toHaveValue(text);
  await expect(app.moves).toHaveCount(1);
  await page.goto(`./#${new URLSearchParams({ input: BOARD })}`);
  await app.answers(5);
  await page.goto("./#input=A.#%0A#.B");
  await expect(app.input).toHaveValue("A.#\n#.B");
});

test("bad input is marked in place, and the page recovers", async ({ page, app }) => {
  await app.open(BOARD);
  await app.answers(5);
  await app.input.fill("[[1,1],\n [1,2]], [0,0], [0,1]");
  await expect(app.alert).toContainText("Line 2, column 5: board[1][1] is neither 0 nor 1.");
  await expect(page.locator("mark")).toHaveText("2");
  await expect(app.status).not.toHaveText(/\d/);
  await app.paste(`${TREE}  # result: 4\n[0,1], [[1,0]]`);
  await app.answers(5);
  await expect(app.alert).toContainText("Line 2");
  await expect(page.getByText("states the result 4")).toBeVisible();
  await app.button("Example 2").click();
  await expect(app.alert).toBeHidden();
});

test("markup stays text", async ({ page, app }) => {
  const markup = `"><img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;
  await app.open(`[[1,'${markup}']], [0,0], [0,0]`);
  await expect(app.alert).toContainText("<img src=x");
  await app.open(`${markup}\n${BOARD}`, `&steps=${encodeURIComponent(markup)}`);
  await app.answers(5);
  await expect(page.locator("main img, main script")).toHaveCount(0);
  await expect(page).toHaveTitle(/surefoot/);
});

test("a broken link says what is wrong, and keeps what it can", async ({ page, app }) => {
  for (const fragment of ["input=", "input=%E0%A4%A", "input=%00%01"]) {
    await page.goto(`./#${fragment}`);
    await app.settled();
    await expect(app.alert).toBeVisible();
  }
  await app.open(BOARD, "&steps=[[1,1],[9,9]]&at=-3&case=7&view=x&side=x&frame=x&lang=x&other=1");
  await app.answers(5);
  await expect(app.moves).toHaveCount(1);
  await expect(page.getByText("[9,9] is outside the board")).toBeVisible();
  await expect(page.getByText("There is no case 7")).toBeVisible();
});

test("the examples and random cases of both puzzles open", async ({ page, app }) => {
  await page.goto("./");
  for (const [puzzle, answers] of Object.entries({
    "Disappearing Platforms": [5, 4, 4, 0],
    "Sheep and Wolves": [5, 5],
  })) {
    await app.button(puzzle).click();
    await expect(app.button(puzzle)).toHaveAttribute("aria-pressed", "true");
    for (const [index, answer] of answers.entries()) {
      await app.button(`Example ${index + 1}`).click();
      await app.settled();
      await app.answers(answer);
    }
    const example = await app.input.inputValue();
    await app.button("Random").click();
    await expect(app.input).not.toHaveValue(example);
    await app.settled();
    await app.answers("\\d+");
  }
});
