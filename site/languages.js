/**
 * The languages that run in a browser, and the runtimes that each needs.
 * @type {Record<string, { runner: string, compiler?: string }>}
 */
export const RUNTIMES = {
  python: { runner: "python" },
  javascript: { runner: "javascript" },
  cpp: { runner: "wasi", compiler: "clang" },
  c: { runner: "wasi", compiler: "clang" },
};
