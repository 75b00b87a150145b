import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { host } from "../../site/build/host.mjs";

export { expect };

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BOARD = "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]";
export const TREE =
  "[0,0,1,1,1,0,1,0,1,0,1,1], [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]";
export const HARD_BOARD = JSON.stringify({
  board: Array(32).fill(Array(32).fill(1)),
  aloc: [3, 5],
  bloc: [28, 17],
});

export const BINARY = process.env.SUREFOOT || inRepository("target/debug/surefoot");

export async function startServer(...flags) {
  const child = spawn(BINARY, ["serve", "--port", "0", "--no-open", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(([status]) => Promise.reject(new Error(`${BINARY} exited with ${status}`)));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url, stop };
}

/** The page, by the names that a screen reader would give its parts. */
class App {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.input = page.getByRole("textbox");
    this.alert = page.getByRole("alert");
    this.options = page.getByRole("list", { name: "Possible moves" }).getByRole("button");
    this.moves = page.getByRole("list", { name: "Moves", exact: true }).getByRole("button");
    this.stage = page.getByRole("group", { name: /^(Board|Tree)/ });
  }

  open(input, rest = "") {
    return this.page.goto(`./#input=${encodeURIComponent(input)}${rest}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A move's button on the board or the tree. */
  target(name) {
    return this.stage.getByRole("button", { name });
  }

  async play(...names) {
    for (const name of names) {
      await this.target(name).click();
      await this.settled();
    }
  }

  settled() {
    return expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  }

  /** Keeps questions of one kind from the server. Returns the list that their routes are added to. */
  async withhold(ask) {
    const held = [];
    await this.page.route("**/api", (route) =>
      route.request().postDataJSON().ask === ask ? held.push(route) : route.continue(),
    );
    return held;
  }

  answers(answer) {
    return expect(this.status).toHaveText(new RegExp(`^Answer ${answer} `));
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
}

const LOCAL = /^(blob:|http:\/\/127\.0\.0\.1:)/;

export const test = base.extend({
  /** Whether the page is the static site, and not `surefoot serve`. */
  isSite: [false, { option: true, scope: "worker" }],
  server: [
    async ({ isSite }, use) => {
      const server = await (isSite ? host() : startServer());
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** Any console error or request to another machine fails the test, unless it takes them off this list. */
  faults: async ({ page }, use) => {
    const faults = [];
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
    );
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => LOCAL.test(request.url()) || faults.push(request.url()));
    await use(faults);
    expect(faults).toEqual([]);
  },
  app: ({ page, faults: _ }, use) => use(new App(page)),
});
