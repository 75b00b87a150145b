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
        (22, "$T $G,", &["$T& $G,"]),
        (22, "$T $G)", &["$T& $G)"]),
        (14, "first", &["second"]),
        (14, "second", &["first"]),
        (12, "min_element", &["max_element"]),
        (12, "max_element", &["min_element"]),
        (18, "front", &["back"]),
        (18, "back", &["front"]),
        (14, "INT_MAX", &["0", "INT_MIN"]),
        (14, "INT_MIN", &["0", "INT_MAX"]),
        (13, "$M.size()", &["$M[0].size()"]),
        (13, "$a[0].size()", &["$a.size()"]),
        (20, ".begin()", &[".begin() + $i"]),
        (22, "^$G.pop_back()", &["$G.erase($G.begin() + $i)"]),
        (10, "^cout << $a", &["return $a"]),
        (10, "^cout << $a << $b", &["return $a"]),
    ],
    inverses: &[
        (0, "$a.push_back($x)", &["$a.pop_back()"]),
        (0, "$a.emplace_back($x)", &["$a.pop_back()"]),
        (0, "$a.insert($x)", &["$a.erase($x)"]),
        (0, "$a.erase($N)", &["$a.insert($N)"]),
        (2, "$a.erase($a.begin() + $b)", &["$a.insert($a.begin() + $b, $i)"]),
        (0, "$a.set($x)", &["$a.reset($x)"]),
        (0, "$a.reset($x)", &["$a.set($x)"]),
        (4, "$a.pop_back()", &["$a.push_back($i)"]),
    ],
    statements: &[
        (22, "$g.erase($g.begin() + $i)"),
        (26, "$g.erase(find($g.begin(), $g.end(), $i))"),
        (24, "$g.push_back($i)"),
        (28, "$g.push_back($n)"),
        (30, "$g.push_back($n + 1)"),
        (26, "$l.push_back($i)"),
        (26, "$g.insert($g.end(), $l.begin(), $l.end())"),
        (26, "$u.insert($i)"),
        (26, "$u.erase($i)"),
        (28, "$u.insert($l.begin(), $l.end())"),
        (24, "$w.pop()"),
        (30, "for (auto& item : $r) item = -1"),
    ],
    tests: &[
        (5, "$0 < 0 || $1 < 0 || $0 >= $B.size() || $1 >= $B[0].size()"),
        (8, "$0 < 0 || $1 < 0 || $0 >= $B.size() || $1 >= $B[0].size() || $B[$0][$1] == 0"),
        (4, "$g.empty()"),
        (10, "!$g.empty()"),
        (8, "$u.count($i)"),
        (8, "!$u.count($i)"),
    ],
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
extern "C" void surefoot_return_integer(long long);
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
