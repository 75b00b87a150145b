// What the build supplies, and the messages that pass between the page, its workers and the sandbox.

/** One gzipped file of the site, with its size as it is downloaded. */
type Packed = { path: string; bytes: number };

declare const BUILD: {
  engine: Packed;
  askWorker: string;
  checkWorker: string;
  clangVersion: string;
  /** The sandbox's whole document. */
  frame: string;
  /** Each runtime's files by name. `script` starts its worker. */
  runtimes: Record<string, Record<string, Packed>>;
};

declare module "surefoot-wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function ask(question: string, locales: string[], send: (reply: string) => void): void;
  export function check(
    request: string,
    locales: string[],
    runner: object,
    send: (reply: string) => void,
  ): Promise<void>;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** A solution as the judge hands it over. */
type Program = {
  language: string;
  /** The solution as the learner wrote it. */
  text: string;
  /** One of the many that the search for a faulty line tries, of which it matters only whether they pass. */
  isEdit: boolean;
  /** It holds many such edits, and should compile quickly. */
  isHarness?: boolean;
  /** The solution comes first, then its driver. */
  files: [name: string, text: string][];
  printLimit: number;
  memoryLimit: number;
  /** Added by the compiler. */
  binary?: Uint8Array<ArrayBuffer>;
};

/** `Lack` of surefoot-present: why the browser, and not the solution, is at fault. */
type Lack = "exceptions" | { name: string } | { feature: string };

type Loaded = { toolchain?: [name: string, version: string]; error?: string; lack?: Lack };

type CaseRequest = {
  line: string;
  timeLimitMs: number;
  loadLimitMs: number;
  skipOwnCalls: boolean;
  /** Nothing at all may be left of earlier cases. */
  restarts: boolean;
};

/** `reply` is the driver's last line in the judge's protocol, or null if time ran out. */
type Ended = { reply: string | null; elapsedMs: number; lack?: Lack; isSpent?: boolean };
