import AxeBuilder from "@axe-core/playwright";
import { BOARD, expect, TREE, test } from "./support.mjs";

/** Each view's input, the rest of its link, and something that is there only once it has been drawn. */
const VIEWS = [
  [BOARD, "&steps=[[0,0],[0,2],[0,1]]&at=1", ".remark"],
  [`${TREE} # result: 4\n${BOARD}`, "&steps=[1,2]&at=1", ".pick.bad"],
  [BOARD, "&view=trace&method=minimax&frame=14", ".stack"],
  [TREE, "&view=edit", ".pick .tool"],
  [TREE, "", ".pick.fatal"],
  [BOARD, "&view=edit", ".toggles"],
  [TREE, "&exercise=on", ".asking"],
  ["[[1,2]], [0,0], [0,0]", "", "mark"],
];

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const SETTINGS = {
  "a light desktop in English": {},
  "a dark phone in Korean": { ...PHONE, colorScheme: "dark", locale: "ko-KR" },
};

async function* eachView(page, app) {
  for (const [input, rest, landmark] of VIEWS) {
    await app.open(input, rest);
    await expect(page.locator(landmark).first()).toBeVisible();
    yield landmark;
  }
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("axe finds nothing in any view", async ({ page, app, locale }) => {
      for await (const view of eachView(page, app)) {
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ preload: false })
          .analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
        expect(found, view).toEqual([]);
        expect(await overflow(page), view).toBe(0);
        await expect(app.status).toHaveCount(1);
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      }
    });
  });
}

test.describe("a phone in English", () => {
  test.use(PHONE);

  test("no view scrolls sideways", async ({ page, app }) => {
    for await (const view of eachView(page, app)) expect(await overflow(page), view).toBe(0);
    await app.open(JSON.stringify({ board: [Array(60).fill(1)], aloc: [0, 58], bloc: [0, 0] }));
    await expect(app.target("[0,59]")).toBeAttached();
    await app.stage.scrollIntoViewIfNeeded();
    await expect(app.target("[0,59]")).toBeInViewport();
    expect(await overflow(page)).toBe(0);
  });
});

test("a Korean line never breaks between a square and its particle", async ({ page, app }) => {
  await app.open(BOARD, "&steps=[[0,0]]&lang=ko");
  const partedAt = await page.locator(".remark").evaluate((remark) => {
    const text = remark.firstChild;
    const topOf = (index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().top;
    };
    const { index, 0: pair } = text.data.match(/(?<=\[1,1)\]\S?로/);
    const widths = Array.from({ length: 150 }, (_, index) => 100 + 2 * index);
    return widths.filter((width) => {
      remark.style.width = `${width}px`;
      return topOf(index + pair.length - 1) - topOf(index) > 10;
    });
  });
  expect(partedAt).toEqual([]);
});
