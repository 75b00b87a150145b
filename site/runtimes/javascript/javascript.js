// Runs JavaScript with the terminal's driver, in this worker's own realm.

import { parse } from "acorn";
import * as driver from "../../../crates/surefoot-judge/src/languages/javascript/call.cjs";
import { Call, serve } from "../serve.js";
import { watchLargeArrays } from "./memory.js";
import { imitateNode } from "./node.js";

const browser = navigator.userAgent.match(/(Firefox|Chrome|Version)\/([\d.]+)/) ?? [];
/** @type {Loaded["toolchain"]} */
const toolchain = [
  { Firefox: "Firefox", Chrome: "Chromium" }[browser[1] ?? ""] ?? "WebKit",
  browser[2] ?? "",
];
// biome-ignore lint/security/noGlobalEval: Running the solution is what this worker is for.
const evaluate = globalThis.eval;

/** @type {Program} */
let program;
/** The file as it is, and with its own calls skipped. @type {Map<string, Function>} */
const compiled = new Map();
let call = new Call(0);
let allocated = 0;
/** @type {(name: string) => unknown} */
let require;
let restoreGlobals = () => true;

function start() {
  // A promise that the file rejects later is no concern of the page's.
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  require = imitateNode(() => call, driver.lineOf);
  watchLargeArrays((bytes) => {
    allocated += bytes;
    if (allocated <= program.memoryLimit) return;
    const error = new RangeError("Array allocation failed");
    call.end(`crash memory ${driver.lineOf(error)}`);
    throw error;
  });
  restoreGlobals = driver.snapshotGlobals();
}

/** @param {string} name */
function text(name) {
  const { parameters, body } = driver.wrap(new Map(program.files).get(name) ?? "");
  return `(function (${parameters}) {${body}\n})\n//# sourceURL=${driver.FILE}`;
}

/**
 * @param {string} name
 * @returns {Function}
 */
function compile(name) {
  const file = compiled.get(name) ?? evaluate(text(name));
  compiled.set(name, file);
  return file;
}

/**
 * @param {Program} given
 * @returns {Loaded}
 */
function load(given) {
  program = given;
  compiled.clear();
  try {
    // Unlike `eval`, this refuses a stray brace that would close the wrapper, and so runs nothing.
    const { parameters, body } = driver.wrap(program.files[0][1]);
    new Function(...parameters, body);
    return { toolchain };
  } catch (error) {
    return { toolchain, error: `${driver.FILE}:${lineOfSyntaxError(program.files[0][1])}: ${error}` };
  }
}

/** Browsers don't tell a script this. @param {string} source */
function lineOfSyntaxError(source) {
  try {
    parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    return 0;
  } catch (error) {
    return /** @type {{ loc?: { line: number } }} */ (error).loc?.line ?? 0;
  }
}

/** @param {CaseRequest} request */
function run({ line, skipOwnCalls }) {
  [call, allocated] = [new Call(program.printLimit), 0];
  const values = driver.parseRequest(line);
  try {
    const solution = driver.load(compile(skipOwnCalls ? "skipping.js" : driver.FILE), {
      require,
      skipOwnCalls,
    });
    call.start();
    call.end(`result ${driver.show(solution(...values))}`);
  } catch (error) {
    call.end(driver.describe(error));
  }
  return { ...call.ended, isSpent: !restoreGlobals() };
}

serve({ start, load, run });
