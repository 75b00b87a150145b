// Telling the errors that come of this compiler from those that the site's would give too.

/** An error about a name that is declared twice, up to the note that gives its place in a header. */
const CLASH = new RegExp(
  String.raw`error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)` +
    String.raw`(?:(?!error:)[^])*?/include/(?:[\w-]+/)??(?:c\+\+/v1/)?(?:__fwd/|__)?([a-z_]+)(?:/\w+\.h|\.h)?:\d+:\d+: note`,
);

/** GCC's library has these, and WebAssembly's lacks the rest. */
const FEATURES = [
  /error: '((?:bits|ext|tr1)\/.*)' file not found/,
  /error: (?:use of undeclared identifier|no member named) '(__\w+|_Find_\w+)'/,
  /error: .*is_signed<.*\n.*\n.*\n.*'std::(__gcd)</,
  /error: (symbol type mismatch: \w+)/,
  /error: "?(.*(?:wasm|WASI).*)/,
];

/**
 * The learner's name that a header also declares, unless they asked for that header.
 * @param {string} error
 * @param {string} text The solution.
 */
export function strayName(error, text) {
  const [, ambiguous, redefined, header] = error.match(CLASH) ?? [];
  const isIncluded = new RegExp(String.raw`include\s*[<"](c?${header}(\.h)?|bits/stdc\+\+\.h)[>"]`).test(
    text,
  );
  return isIncluded ? undefined : (ambiguous ?? redefined);
}

/** @type {(error: string, text: string) => Lack | undefined} */
export function lackIn(error, text) {
  if (/error: cannot use '\w+' with exceptions disabled/.test(error)) return "exceptions";
  const name = strayName(error, text);
  const feature = FEATURES.map((pattern) => error.match(pattern)?.[1]).find(Boolean);
  return name ? { name } : feature ? { feature } : undefined;
}
