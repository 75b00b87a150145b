//! Python, for the search for a repair.

use crate::languages::dialect::{Dialect, Harness};

pub(crate) static DIALECT: Dialect = Dialect {
    indents: true,
    ends_at_line: true,
    is_typed: false,
    keywords: "and as assert break class continue def del elif else except finally for from global if import in is \
               lambda nonlocal not or pass raise return try while with yield",
    spelling: &[
        ("AND", "and"),
        ("OR", "or"),
        ("NOT ", "not "),
        ("TRUE", "True"),
        ("FALSE", "False"),
        ("HUGE", "float('inf')"),
        ("IF(", "if "),
        (")THEN", ":"),
    ],
    rewrites: &[
        (9, "[[]] * $a", &["[[] for _ in range($a)]"]),
        (9, "[[$x] * $a] * $b", &["[[$x] * $a for _ in range($b)]"]),
        (14, "[[$x]] * $a", &["[[$x] for _ in range($a)]"]),
        (12, "= $C", &["= $C.copy()", "= [row[:] for row in $C]"]),
        (19, "$C", &["$C.copy()"]),
        (24, "$C", &["[row[:] for row in $C]"]),
        (12, "$a[:]", &["[row[:] for row in $a]"]),
        (12, "$a.copy()", &["[row[:] for row in $a]"]),
        (14, "list($C)", &["[row[:] for row in $C]"]),
        (14, "copy.copy", &["copy.deepcopy"]),
        (16, "^$C = $x", &["$C += $x", "$C |= $x"]),
        (14, "^$C = [$x]", &["$C.append($x)"]),
        (14, "^$C += $x", &["$C = $C + $x"]),
        (14, "^$C |= $x", &["$C = $C | $x"]),
        (14, "^$C -= $x", &["$C = $C - $x"]),
        (16, "^$C.extend($x)", &["$C = $C + $x"]),
        (18, "^$C.append($x)", &["$C = $C + [$x]"]),
        (18, "^$C.remove($x)", &["$C = [other for other in $C if other != $x]"]),
        (14, "^$a.union($x)", &["$a = $a.union($x)"]),
        (28, "$C", &["$C + $l", "$C | set($l)", "$C - {$i}", "[other for other in $C if other != $i]"]),
        (30, "$C", &["$C + $c"]),
        (14, "append", &["extend"]),
        (14, "extend", &["append"]),
        (16, "add", &["update"]),
        (16, "remove", &["pop", "discard"]),
        (16, "pop($x)", &["remove($x)", "pop()"]),
        (20, "pop()", &["pop(0)", "popleft()"]),
        (22, "pop()", &["remove($i)"]),
        (14, "any", &["all"]),
        (14, "all", &["any"]),
        (14, "not in", &["in"]),
        (18, "$a in $b", &["$a not in $b"]),
        (14, "elif", &["if"]),
        (22, "^if $x", &["elif $x", "while $x"]),
        (14, "/", &["//"]),
        (16, "is", &["=="]),
        (14, "float($a)", &["-float($a)", "0"]),
        (14, "-float($a)", &["float($a)"]),
        (14, "range(1, $x)", &["range($x)"]),
        (26, "range($a)", &["range(1, $a)"]),
        (20, "$a[$b:]", &["$a"]),
        (13, "len($M)", &["len($M[0])"]),
        (13, "len($a[0])", &["len($a)"]),
        (22, "$a[0]", &["$a"]),
        (24, "len($C)", &["len($c)"]),
        (14, "max($C)", &["max($C, default=0)"]),
        (20, "max($C)", &["max($C, default=$n)", "max($C, default=1)"]),
        (10, "^print($x)", &["return $x"]),
    ],
    inverses: &[
        (0, "$a.append($x)", &["$a.pop()", "$a.remove($x)"]),
        (0, "$a.add($x)", &["$a.remove($x)"]),
        (0, "$a.remove($x)", &["$a.add($x)", "$a.append($x)"]),
        (0, "$a.discard($x)", &["$a.add($x)"]),
        (4, "$a.pop()", &["$a.append($i)"]),
        (0, "$a.extend($x)", &["del $a[len($a) - len($x):]"]),
        (0, "$a.update($x)", &["$a.difference_update($x)"]),
    ],
    statements: &[
        (14, "nonlocal $t"),
        (14, "global $t"),
        (22, "$c.remove($i)"),
        (24, "$c.extend($l)"),
        (26, "$c.update($l)"),
        (26, "$c.append($i)"),
        (26, "$c.add($i)"),
        (28, "$c.add($n)"),
        (26, "$l.append($i)"),
        (24, "$c.append($n)"),
        (26, "$c.append($n + 1)"),
        (26, "$c.add(($o))"),
        (34, "$c.clear()"),
    ],
    tests: &[
        (5, "not (0 <= $0 < len($B) and 0 <= $1 < len($B[0]))"),
        (8, "not (0 <= $0 < len($B) and 0 <= $1 < len($B[0])) or $B[$0][$1] == 0"),
        (4, "not $c"),
        (10, "$c"),
        (8, "$i in $c"),
        (10, "$n in $c"),
        (8, "$i not in $c"),
        (10, "($o) in $c"),
        (10, "($o) not in $c"),
        (12, "not $c and not $d"),
    ],
    harness: Harness::Patched(HARNESS),
};

const HARNESS: &str = r#"
LINES = {lines}

# Once, and not in the process of each run.
for line in LINES:
    if line.lstrip().startswith(("import ", "from ")):
        try:
            exec(line.lstrip(), {})
        except Exception:
            pass

def solution(control, surefoot_rows):
    fuel, first, last = control[:3]
    source = "".join([*LINES[:first], *map(chr, control[3:]), *LINES[last:]])
    surefoot_table = surefoot_rows[{lists}:]
    ticks = iter(range(fuel))
    names = {"__name__": "solution", "surefoot_tick": ticks.__next__}
    try:
        exec(source, names)
        answer = names["solution"]({arguments})
    except Exception:
        answer = None
    return {exhausted} if next(ticks, None) is None else answer
"#;
