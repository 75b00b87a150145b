// Compiles a solution to WebAssembly, and finds the line of an address in the result.

import { commands, Exit, runLLVM } from "@yowasp/clang";
// This comes first, because the compiler takes hold of `fetch` as it loads.
import { serve } from "../serve.js";
import prelude from "./prelude.h";

/** @import { Tree } from "@yowasp/clang" */

const STACK_BYTES = 64 << 20;

const FLAGS = [
  "-O2",
  "-gline-tables-only",
  "-w",
  "-ferror-limit=0",
  // This libc++ was built without them.
  "-fno-exceptions",
  // Endless recursion must overflow the stack, not turn into a loop.
  "-fno-optimize-sibling-calls",
  // In WebAssembly neither a null pointer nor a stray index faults, so both are checked.
  "-fsanitize=null",
  "-fsanitize-trap=null",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_ENABLE_EXPERIMENTAL",
  "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  "-Dmain=surefoot_own_main",
  "-idirafter/fallback",
  "-includeprelude.h",
  "-mexec-model=reactor",
  // With the stack lowest, an overflow faults instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--export=__stack_pointer,--export=fflush`,
];

/** The second try is for C++20, and for a global such as `count` that only libc++'s extra includes clash with. */
const TRIES = [["-std=gnu++17"], ["-std=gnu++20"], ["-std=gnu++17", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]];

/** Errors that a native compiler wouldn't give. */
const UNSUPPORTED = /error: (?:cannot use '(\w+)' with exceptions disabled|"?(.*(?:wasm|WASI).*))/;

/**
 * @param {string} tool
 * @param {string[]} options
 * @param {Tree} files
 * @returns {Promise<{ said: string, files?: Tree }>} `files` only if it succeeded
 */
async function run(tool, options, files) {
  const decoder = new TextDecoder();
  let said = "";
  /** @param {Uint8Array | null} bytes */
  const hear = (bytes) => {
    if (bytes) said += decoder.decode(bytes, { stream: true });
  };
  try {
    const command = commands[/** @type {keyof typeof commands} */ (tool)];
    const made = await command(options, files, { stdout: hear, stderr: hear, decodeASCII: false });
    return { said, files: made };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** @param {[string, string][]} files */
function tree(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = /** @type {Tree} */ ((folder[name] ??= {}));
    folder[names[names.length - 1]] = text;
  }
  return root;
}

/**
 * @param {Program} program
 * @returns {Promise<Loaded & { binary?: unknown }>}
 */
async function compile({ files, memoryLimit }) {
  /** @type {Loaded["toolchain"]} */
  const toolchain = ["Clang", BUILD.clangVersion];
  const [[file]] = files;
  const sources = tree([...files, ["prelude.h", prelude]]);
  const options = [...FLAGS, `-Wl,--max-memory=${memoryLimit}`, file, "-o", "program"];
  let error = "";
  for (const attempt of TRIES) {
    if (attempt.length > 1 && !/is ambiguous|different kind of symbol/.test(error)) break;
    const { said, files: made } = await run("clang++", [...attempt, ...options], sources);
    if (made) return { toolchain, binary: made.program };
    error ||= said;
  }
  const [, keyword, other] = error.match(UNSUPPORTED) ?? [];
  return (keyword ?? other) ? { toolchain, unsupported: keyword ?? other } : { toolchain, error };
}

/**
 * A stack trace counts from the start of the file, and debugging information from the code section's.
 * @param {Uint8Array} binary
 */
function codeOffset(binary) {
  const CODE_SECTION = 10;
  for (let at = 8; ; ) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = binary[at++];
      size |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
}

/** Shrinking meets the same crash many times. @type {Map<string, number>} */
const lines = new Map();

/**
 * The innermost line of the solution among the calls at `addresses`, or 0.
 * @param {{ program: Required<Program>, addresses: string }} place
 */
async function line({ program: { binary, files }, addresses }) {
  if (!lines.has(addresses)) {
    const start = codeOffset(binary);
    const offsets = addresses.split(",").map((address) => (Number(address) - start).toString(16));
    const { said } = await run("addr2line", ["--inlines", "--exe=program", ...offsets], { program: binary });
    lines.set(addresses, Number(said.match(`${files[0][0]}:([1-9]\\d*)`)?.[1] ?? 0));
  }
  return lines.get(addresses);
}

serve({
  start: () => runLLVM(undefined, {}, { fetchProgress() {} }),
  compile(program) {
    lines.clear();
    return compile(program);
  },
  line,
});
