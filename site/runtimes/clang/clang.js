// Compiles a solution to WebAssembly, and finds the line of an address in the result.

// This comes first, because the compiler takes hold of `fetch` as it loads.
import "../serve.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { blamed } from "../place.js";
import { serve } from "../serve.js";
import { lackIn, strayName } from "./errors.js";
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

/** Compilers only warned of these until Clang 16, so older solutions do them. */
const C_HABITS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
];

/** As in the terminal, a newer standard is tried if the usual one fails. @type {Record<string, { tool: string, standards: string[], flags: string[] }>} */
const DIALECTS = {
  cpp: { tool: "clang++", standards: ["-std=gnu++17", "-std=gnu++20"], flags: [] },
  c: {
    tool: "clang",
    standards: ["-std=gnu11", "-std=gnu2x"],
    flags: ["-fno-builtin-index", ...C_HABITS.map((name) => `-Wno-error=${name}`)],
  },
};

/** Without this, libc++'s `<vector>` brings in `<algorithm>`, which clashes with a global such as `count`. */
const LEAN_HEADERS = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";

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

/** The flags that the solution compiled with, which its edits are held to. @type {string[]} */
let settled = [];

/**
 * @param {Program} program
 * @returns {Promise<Loaded & { binary?: unknown }>}
 */
async function compile({ language, text, isEdit, isHarness, files, memoryLimit }) {
  /** @type {Loaded["toolchain"]} */
  const toolchain = ["Clang", BUILD.clangVersion];
  const { tool, standards, flags } = DIALECTS[language];
  const [[file]] = files;
  const sources = tree([...files, ["prelude.h", prelude]]);
  const haste = isHarness ? ["-O0", "-g0", "-fno-sanitize=null"] : [];
  const options = [...FLAGS, ...flags, ...haste, `-Wl,--max-memory=${memoryLimit}`, file, "-o", "program"];
  const [usual, newer] = standards;
  if (!isEdit) settled = [usual];
  let { said: error, files: made } = await run(tool, [...settled, ...options], sources);
  if (!made && !isEdit) {
    // A global such as `read` replaces the library's function natively, but here the linker objects.
    const renames = [...error.matchAll(/symbol type mismatch: (\w+)/g)].map(
      ([, name]) => `-D${name}=${name}_`,
    );
    const cures = strayName(error, text) ? [LEAN_HEADERS] : renames;
    settled = cures.length > 0 ? [usual, ...cures] : [newer];
    made = (await run(tool, [...settled, ...options], sources)).files;
  }
  if (made) return { toolchain, binary: made.program };
  if (error.includes("call.h") && !isEdit) {
    // After a missing brace, the errors would be in the added call.
    const { said } = await run(tool, [usual, ...options], { ...sources, [file]: text });
    if (said.includes(`${file}:`)) error = said;
  }
  return { toolchain, error, lack: lackIn(error, text) };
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
 * The line of the solution to blame among the calls at `addresses`, or 0.
 * @param {{ program: Required<Program>, addresses: string, isOverflow: boolean }} place
 */
async function line({ program: { binary, files }, addresses, isOverflow }) {
  if (!lines.has(addresses)) {
    const start = codeOffset(binary);
    const offsets = addresses.split(",").map((address) => (Number(address) - start).toString(16));
    const { said } = await run("addr2line", ["--inlines", "--exe=program", ...offsets], { program: binary });
    const places = said.matchAll(new RegExp(`${files[0][0]}:([1-9]\\d*)`, "g"));
    lines.set(
      addresses,
      blamed(
        [...places].map(([, line]) => Number(line)),
        isOverflow,
      ),
    );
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
