//! JavaScript, for the search for a repair.

use crate::languages::dialect::{Dialect, Harness};

pub(crate) static DIALECT: Dialect = Dialect {
    indents: false,
    ends_at_line: true,
    is_typed: false,
    keywords: "break case class const continue default do else export for function if import in instanceof let new of \
               return switch throw try typeof var while yield",
    spelling: &[
        ("EQ", "==="),
        ("NE", "!=="),
        ("MAX(", "Math.max("),
        ("MIN(", "Math.min("),
        ("HUGE", "Infinity"),
    ],
    rewrites: &[
        (9, ".fill([])", &[".fill().map(() => [])"]),
        (9, ".fill(Array($x).fill($y))", &[".fill().map(() => Array($x).fill($y))"]),
        (9, ".fill(new Array($x).fill($y))", &[".fill().map(() => new Array($x).fill($y))"]),
        (12, "= $C", &["= [...$C]", "= new Set($C)", "= $C.map((row) => [...row])"]),
        (19, "$C", &["[...$C]"]),
        (24, "$C", &["new Set($C)", "$C.map((row) => [...row])"]),
        (12, "[...$C]", &["$C.map((row) => [...row])"]),
        (12, "$a.slice()", &["$a.map((row) => [...row])"]),
        (18, "^$C = $x", &["$C.push(...$x)"]),
        (14, "^$C = [$x]", &["$C.push($x)"]),
        (12, "^$a.concat($x)", &["$a.push(...$x)"]),
        (12, "^$a.filter($x)", &["$a = $a.filter($x)"]),
        (28, "$C", &["$C.concat($l)", "$C.filter((other) => other !== $i)"]),
        (30, "$C", &["$C.concat($c)"]),
        (14, "$C", &["...$C"]),
        (12, ".splice($x)", &[".splice($x, 1)"]),
        (12, ".splice($a, 1)", &[".splice($c.indexOf($a), 1)"]),
        (14, "slice", &["splice"]),
        (14, "splice", &["slice"]),
        (18, "shift", &["pop"]),
        (18, "pop", &["shift"]),
        (14, "some", &["every"]),
        (14, "every", &["some"]),
        (10, "in", &["of"]),
        (16, "const", &["let"]),
        (20, "var", &["let"]),
        (22, "===", &["=="]),
        (14, "Infinity", &["-Infinity", "0"]),
        (14, "-Infinity", &["Infinity"]),
        (12, "for ($v", &["for (let $v"]),
        (24, "^$v = $x", &["let $v = $x"]),
        (13, "$M.length", &["$M[0].length"]),
        (13, "$a[0].length", &["$a.length"]),
        (16, "$a.size", &["$a.length"]),
        (18, "$a.length", &["$a.size"]),
        (22, "$a[$x][$y]", &["$a[$x]?.[$y]"]),
        (10, "^console.log($x)", &["return $x"]),
    ],
    inverses: &[
        (0, "$a.push($x)", &["$a.pop()"]),
        (2, "$a.push(...$b)", &["$a.length -= $b.length"]),
        (0, "$a.add($x)", &["$a.delete($x)"]),
        (0, "$a.delete($x)", &["$a.add($x)"]),
        (4, "$a.pop()", &["$a.push($i)"]),
        (4, "$a.splice($b, 1)", &["$a.splice($b, 0, $i)"]),
    ],
    statements: &[
        (22, "$c.splice($c.indexOf($i), 1)"),
        (24, "$c.splice($i, 1)"),
        (24, "$c.delete($i)"),
        (24, "$c.push(...$l)"),
        (26, "$c.push($i)"),
        (26, "$c.add($i)"),
        (26, "$l.push($i)"),
        (30, "$l.forEach((item) => $c.add(item))"),
        (24, "$c.push($n)"),
        (26, "$c.push($n + 1)"),
    ],
    tests: &[
        (5, "$0 < 0 || $1 < 0 || $0 >= $B.length || $1 >= $B[0].length"),
        (8, "$0 < 0 || $1 < 0 || $0 >= $B.length || $1 >= $B[0].length || $B[$0][$1] == 0"),
        (4, "$c.length === 0"),
        (10, "$c.length > 0"),
        (8, "$c.has($i)"),
        (8, "!$c.has($i)"),
        (10, "$c.includes($i)"),
        (10, "!$c.includes($i)"),
    ],
    harness: Harness::Patched(HARNESS),
};

const HARNESS: &str = r#"
const LINES = {lines};

function solution([fuel, first, last, ...patch], surefoot_rows) {
  const source = [...LINES.slice(0, first), String.fromCodePoint(...patch), ...LINES.slice(last)].join("");
  const surefoot_table = surefoot_rows.slice({lists});
  const tick = () => {
    if (--fuel < 0) throw fuel;
  };
  let answer;
  try {
    const file = new Function("require", "module", "exports", "surefoot_tick", source + "\n;return solution");
    answer = file(require, { exports: {} }, {}, tick)({arguments});
  } catch {}
  return fuel < 0 ? {exhausted} : answer;
}
"#;
