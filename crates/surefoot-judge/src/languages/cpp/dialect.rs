//! C++, for the search for a repair.

use crate::languages::dialect::{Dialect, Harness, Switches};

pub(crate) static DIALECT: Dialect = Dialect {
    indents: false,
    ends_at_line: false,
    is_typed: true,
    keywords: "and break case class const constexpr continue default delete do else enum for if inline namespace new not \
               operator or private protected public return static struct switch throw try typedef using while",
    spelling: &[],
    rewrites: &[
        (9, "^$T $N", &["$T $N = 0"]),
        (9, "^$T $F", &["$T $F = false"]),
        (13, "$T& $v", &["$T $v"]),
        (24, "$T $G", &["$T& $G"]),
        (14, "first", &["second"]),
        (14, "second", &["first"]),
        (12, "min_element", &["max_element"]),
        (12, "max_element", &["min_element"]),
        (18, "front", &["back"]),
        (18, "back", &["front"]),
        (14, "INT_MAX", &["0", "INT_MIN"]),
        (14, "INT_MIN", &["0", "INT_MAX"]),
        (16, "$a.size()", &["$a[0].size()"]),
        (20, ".begin()", &[".begin() + $n"]),
        (22, "^$G.pop_back()", &["$G.erase($G.begin() + $n)"]),
        (10, "^cout << $a", &["return $a"]),
        (10, "^cout << $a << $b", &["return $a"]),
    ],
    inverses: &[
        (0, "$a.push_back($x)", &["$a.pop_back()"]),
        (0, "$a.emplace_back($x)", &["$a.pop_back()"]),
        (0, "$a.insert($x)", &["$a.erase($x)"]),
        (0, "$a.erase($N)", &["$a.insert($N)"]),
        (2, "$a.erase($a.begin() + $b)", &["$a.insert($a.begin() + $b, $n)"]),
        (0, "$a.set($x)", &["$a.reset($x)"]),
        (0, "$a.reset($x)", &["$a.set($x)"]),
        (4, "$a.pop_back()", &["$a.push_back($n)"]),
    ],
    statements: &[
        (22, "$g.erase($g.begin() + $n)"),
        (26, "$g.erase(find($g.begin(), $g.end(), $n))"),
        (24, "$g.push_back($n)"),
        (26, "$l.push_back($n)"),
        (26, "$g.insert($g.end(), $l.begin(), $l.end())"),
        (26, "$u.insert($n)"),
        (26, "$u.erase($n)"),
        (28, "$u.insert($l.begin(), $l.end())"),
        (24, "$w.pop()"),
        (30, "for (auto& item : $r) item = -1"),
    ],
    tests: &[(4, "$g.empty()"), (10, "!$g.empty()"), (8, "$u.count($n)"), (8, "!$u.count($n)")],
    harness: Harness::Switched(Switches {
        whole: HARNESS,
        copy: "namespace surefoot_{copy} {\n{source}\n}",
        case: "case {copy}: return surefoot_{copy}::surefoot_solution({arguments});",
        prefix: "",
        barriers: &[],
        switches_globals: false,
        room: 80_000,
    }),
};

/// Optimising thousands of variants would take longer than running them.
const HARNESS: &str = r#"#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif
#include <vector>
void surefoot_return_integer(long long);
static int surefoot_picks[{sites}];
static int surefoot_fuel = 1 << 30;
static void surefoot_tick() {
    if (--surefoot_fuel < 0) surefoot_return_integer({exhausted});
}
{source}
{copies}
long long solution(std::vector<int> surefoot_control, std::vector<std::vector<int>> surefoot_rows) {
    surefoot_fuel = surefoot_control[0];
    for (unsigned surefoot_at = 2; surefoot_at < surefoot_control.size(); surefoot_at += 2)
        surefoot_picks[surefoot_control[surefoot_at]] = surefoot_control[surefoot_at + 1];
    std::vector<std::vector<int>> surefoot_table(surefoot_rows.begin() + {lists}, surefoot_rows.end());
    switch (surefoot_control[1]) {
        {cases}
        default: return surefoot_solution({arguments});
    }
}
"#;
