// What a person's hands do. Unlike a locator's actions, these aim at a spot and wait for nothing.

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

export async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second click comes once the page has drawn the first, which is the worst moment for it. */
export async function doubleClick(app, locator) {
  const { mouse } = app.page;
  await mouse.click(...(await centre(locator)));
  await app.settled();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await app.settled();
}

export async function hold(app, key) {
  for (let repeat = 0; repeat < 4; repeat++) {
    await app.page.keyboard.down(key);
    await app.settled();
  }
  await app.page.keyboard.up(key);
}

/** Through the real clipboard, into whatever has the focus. */
export async function paste({ page }, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** From now on the page's timers run only when the test says, so "at once" holds on any machine. */
export async function stopClock({ page }) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
