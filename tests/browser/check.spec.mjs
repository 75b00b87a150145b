import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, paste } from "./hands.mjs";
import { expect, inRepository, test } from "./support.mjs";

const fixture = (name) => inRepository(`crates/surefoot-judge/fixtures/${name}`);
const text = (name) => readFileSync(fixture(name), "utf8");
const WRONG = "mistakes/wolves_equal_sheep/solution.js";

const editor = (page) => page.getByRole("textbox", { name: /^(Your code|내 코드)$/ });
const verdict = (page) => page.locator("[data-verdict]");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("surefoot.draft")));

async function write(app, source) {
  await app.page.goto("./#view=check");
  await editor(app.page).click();
  await paste(app, source);
}

test("the start page leads to the Check view, and Back leads out", async ({ app, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Check" }).click();
  await expect(page).toHaveURL(/view=check/);
  await expect(page.getByRole("button", { name: "Check" })).toHaveCount(1);
  await expect(page.locator("input[type=file]")).toHaveCount(1);
  await page.goBack();
  await app.answers(5);
});

test("code pasted into the input box goes to the Check view, and never into the link", async ({
  app,
  page,
}) => {
  await page.goto("./");
  await app.input.click();
  await paste(app, text(WRONG));
  await expect(page.getByLabel("Language").and(page.locator("select"))).toContainText(
    "JavaScript (detected)",
  );
  expect((await stored(page)).source).toBe(text(WRONG));
  expect(page.url()).not.toContain("solution");
  await page.goBack();
  expect(page.url()).not.toContain("solution");
  await expect(verdict(page)).toHaveCount(0);
});

test("a call that is pasted into the input box is still a case", async ({ app, page }) => {
  await page.goto("./");
  await app.input.click();
  await paste(app, "print(solution([[1,1,1,1,1]], [0,0], [0,4]))");
  await app.answers(4);
});

test("a draft of format 1 opens whole, and the sample doesn't lose it", async ({ app, page }) => {
  const source = "def solve(info, edges):\n    return 1\n";
  const draft = { version: 1, source, name: "a.py", language: "python", puzzle: "sheep", function: "solve" };
  await page.goto("./#view=check");
  await page.evaluate((draft) => localStorage.setItem("surefoot.draft", JSON.stringify(draft)), draft);
  await page.reload();
  await expect(page.getByLabel("Function")).toHaveValue("solve");
  await app.button("Try a sample with a bug").click();
  expect((await stored(page)).source).toContain("def solution(board");
  await app.button("Bring back my code").click();
  expect(await stored(page)).toEqual(draft);
});

test("Java gets the command and the strongest cases", async ({ app, page }) => {
  await write(app, text("mistakes/wolves_equal_sheep/solution.java"));
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("surefoot check Solution.java");
  await expect(result.getByRole("listitem")).toHaveCount(12);
  await app.button("Copy: info").first().click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[0(,[01])+\]$/);
});

test("Swift is recognised, and gets the strongest cases", async ({ app, page }) => {
  await write(
    app,
    "import Foundation\n\nfunc solution(_ info:[Int], _ edges:[[Int]]) -> Int {\n    return 0\n}\n",
  );
  const result = page.getByRole("region", { name: "Result" });
  await expect(result.getByRole("heading", { name: "Swift" })).toBeVisible();
  await expect(result.getByRole("listitem")).toHaveCount(12);
});

test("the sample's line is marked before its edit is offered, and the edit mends it @site", async ({
  app,
  page,
}) => {
  await page.goto("./#view=check");
  await page.locator("select").first().selectOption("javascript");
  await app.button("Try a sample with a bug").click();
  await app.button("Check").click();
  await app.button("Find the line").click();
  await expect(page.locator(".faulty").first()).toBeVisible();
  await expect(page.locator(".diff-line")).toHaveCount(0);
  await app.button("Show the edit").click();
  await expect(page.locator(".diff-line.good")).toContainText("board[r][c] = 1");
  await app.button("Apply the edit").click();
  await app.button("Check").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "accepted");
});

test("the server runs no code @serve", async ({ app, page }) => {
  await page.goto("./#view=check");
  await page.locator("input[type=file]").setInputFiles(fixture(WRONG));
  await expect(editor(page)).toHaveValue(text(WRONG));
  await app.button("Check").click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("surefoot check solution.js");
  await expect(verdict(page)).toHaveCount(0);
});

test("a wrong file is drawn, survives a reload and opens in Play @site", async ({ app, page }) => {
  await page.goto("./#view=check");
  await page.locator("input[type=file]").setInputFiles(fixture(WRONG));
  await expect(editor(page)).toContainText("function solution");
  await page.reload();
  await app.button("Check").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "wrong_answer");
  await expect(verdict(page)).toHaveAttribute("data-mistake", "wolves_equal_sheep");
  await app.button("Open in Play").first().click();
  await app.answers(1);
  expect(page.url()).not.toContain("solution");
});

test("a crash is marked on its line, and printing stays text @site", async ({ app, page }) => {
  await write(app, 'function solution(info, edges) {\n  console.log("<b>x</b>");\n  return info.a.b;\n}\n');
  await app.button("Check").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "runtime_error");
  await expect(page.locator(".faulty")).toHaveText("  return info.a.b;");
  await expect(verdict(page).locator("pre")).toHaveText("<b>x</b>");
  await editor(page).press("a");
  await expect(page.locator(".faulty")).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("The code has changed");
});

test("Stop ends an endless loop @site", async ({ app, page }) => {
  await write(app, "function solution(info, edges) {\n  for (;;);\n}\n");
  await app.button("Check").click();
  await app.button("Stop").click();
  await expect(page.getByRole("alert")).toContainText("You stopped it");
  await expect(verdict(page)).toHaveCount(0);
});

test.describe("on a phone, in Korean and in the dark", () => {
  test.use({ ...PHONE, locale: "ko-KR", colorScheme: "dark" });

  test("the view fits and is accessible", async ({ app, page, isSite }) => {
    await write(app, text(WRONG));
    await app.button("검사").tap();
    await expect(isSite ? verdict(page) : page.getByRole("listitem").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
