// Checks that skip the view and call the site's runtime, on one page, so that each language loads only once.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test as base, inRepository } from "../support.mjs";

export const FIXTURES = inRepository("crates/surefoot-judge/fixtures");

export const sample = (path) => ({ name: basename(path), bytes: [...readFileSync(`${FIXTURES}/${path}`)] });

/** The last reply of each kind, all their words as `said`, and their kinds in order. */
export const checkOn = (page, request, stopAfterMs) =>
  page.evaluate(
    async ([request, stopAfterMs]) => {
      const { check } = await import("./runtime.js");
      const [controller, replies] = [new AbortController(), []];
      try {
        for await (const reply of check(request, controller.signal)) {
          replies.push(reply);
          if (stopAfterMs && reply.status?.share === 0) setTimeout(() => controller.abort(), stopAfterMs);
        }
      } catch (error) {
        if (!controller.signal.aborted) throw error;
      }
      const last = Object.assign({}, ...replies);
      const said = JSON.stringify([last.outcome, last.problem]);
      return { ...last, ...last.outcome, said, replies };
    },
    [request, stopAfterMs],
  );

export const test = base.extend({
  loaded: [
    async ({ browser, server }, use) => {
      const page = await browser.newPage();
      await page.goto(server.url);
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
  check: ({ loaded }, use) => use((request, stopAfterMs) => checkOn(loaded, request, stopAfterMs)),
});
