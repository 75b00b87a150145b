// Runs a compiled solution, in a new instance for each case.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { Call, serve } from "../serve.js";

/** The stack grows down to address 0. Within this of it, a fault is taken for an overflow. */
const STACK_MARGIN = 1 << 20;
Error.stackTraceLimit = 40;

/** @type {WebAssembly.Module} */
let module;
/** @type {Program} */
let program;

/** Thrown through the solution, to end it with this reply. */
class Finished extends Error {}

/** Thrown where libc++ gives up. */
class Aborted extends Error {}

/** The addresses of the calls under way, innermost first. @param {Error} error */
const placeOf = (error) => error.stack?.match(/(?<=wasm-function\[\d+\]:)0x[0-9a-f]+/g)?.join(",") ?? "0";

/**
 * @param {Error} error
 * @param {number} stackPointer
 * @param {number} bytes The memory in use.
 */
function describe(error, stackPointer, bytes) {
  if (error instanceof Finished) return error.message;
  const place = placeOf(error);
  if (error instanceof WASIProcExit) return `crash exit ${place} exit(${error.code})`;
  if (error instanceof Aborted) {
    const [, type, what] = error.message.match(/^(\w+) was thrown in .* mode(?: with message "(.*)")?/) ?? [];
    if (type === "bad_alloc") return `crash memory ${place} std::bad_alloc`;
    if (type) return `crash exception ${place} std::${type}${what ? `: ${what}` : ""}`;
    return `crash signal ${place} ${error.message.replace(/^.* failed: /, "").trim()}`;
  }
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const isOverflow = isTrap ? stackPointer < STACK_MARGIN : /call stack|recursion/.test(error.message);
  if (isOverflow) return `crash stack ${place}`;
  // `new` traps when it gets nothing, and C goes on with a null pointer.
  const isFull = error.stack?.includes("operator new") || bytes > 0.95 * program.memoryLimit;
  if (isTrap && isFull) return `crash memory ${place}`;
  if (isTrap) return `crash signal ${place} ${error.message}`;
  throw error;
}

/**
 * The imports that prelude.h declares.
 * @param {string} line
 * @param {Call} call
 * @param {() => { memory: WebAssembly.Memory, fflush: (file: number) => void }} exports
 */
function driver(line, call, exports) {
  let at = 0;
  /** @param {number} address */
  const text = (address) => {
    const bytes = new Uint8Array(exports().memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  /** @param {unknown} result */
  const finish = (result) => {
    throw new Finished(`result ${result}`);
  };
  return {
    readNumber() {
      const [digits] = line.slice(at).match(/^-?\d*/) ?? [""];
      at += digits.length;
      return Number(digits);
    },
    hasNumber: () => /\d/.test(line.charAt(at)),
    skip: (/** @type {number} */ mark) => line.charCodeAt(at) === mark && ++at > 0,
    start() {
      exports().fflush(0);
      call.start();
    },
    returnInteger: finish,
    returnReal: finish,
    returnOther: (/** @type {number} */ address) => finish(text(address)),
    abort(/** @type {number} */ format, /** @type {number} */ values) {
      const [first] = new Uint32Array(exports().memory.buffer, values, 1);
      throw new Aborted(text(format).replace("%s", () => text(first)));
    },
  };
}

/** @param {CaseRequest} request */
function run({ line }) {
  const call = new Call(program.printLimit);
  const output = new ConsoleStdout((bytes) => call.print(bytes));
  const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, driver: driver(line, call, () => exports) };
  /** @type {any} */
  const exports = new WebAssembly.Instance(module, /** @type {any} */ (imports)).exports;
  const stackTop = exports.__stack_pointer.value;
  try {
    wasi.initialize({ exports });
    exports.call();
  } catch (error) {
    const reply = describe(
      /** @type {Error} */ (error),
      exports.__stack_pointer.value,
      exports.memory.buffer.byteLength,
    );
    exports.__stack_pointer.value = stackTop;
    try {
      exports.fflush(0);
    } catch {
      // The solution has overwritten the stream, so what it held is lost.
    }
    call.end(reply);
  }
  return call.ended;
}

serve({
  async load(/** @type {Required<Program>} */ given) {
    module = await WebAssembly.compile(given.binary);
    program = given;
  },
  run,
});
