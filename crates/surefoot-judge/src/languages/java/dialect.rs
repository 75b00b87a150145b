//! Java, for the search for a repair.

use crate::languages::dialect::{Dialect, Harness, Switches};

pub(crate) static DIALECT: Dialect = Dialect {
    indents: false,
    ends_at_line: false,
    is_typed: true,
    keywords: "assert break case class continue default do else enum extends final for if implements import instanceof \
               interface new package private protected public return static switch throw throws try while",
    spelling: &[("MAX(", "Math.max("), ("MIN(", "Math.min("), ("HUGE", "Integer.MAX_VALUE")],
    rewrites: &[
        (10, ".remove($N)", &[".remove(Integer.valueOf($N))"]),
        (16, ".remove(Integer.valueOf($x))", &[".remove($x)"]),
        (12, "= $L", &["= new ArrayList<>($L)"]),
        (12, "= $S", &["= new HashSet<>($S)"]),
        (12, "= $A", &["= $A.clone()"]),
        (19, "$L", &["new ArrayList<>($L)"]),
        (19, "$S", &["new HashSet<>($S)"]),
        (21, "$A", &["$A.clone()"]),
        (14, "$M.clone()", &["java.util.Arrays.stream($M).map(int[]::clone).toArray(int[][]::new)"]),
        (20, "= $M", &["= java.util.Arrays.stream($M).map(int[]::clone).toArray(int[][]::new)"]),
        (20, "= new $T()", &["= new $T($g)"]),
        (14, "Integer.MAX_VALUE", &["0", "Integer.MIN_VALUE"]),
        (14, "Integer.MIN_VALUE", &["0", "Integer.MAX_VALUE"]),
        (13, "$M.length", &["$M[0].length"]),
        (13, "$a[0].length", &["$a.length"]),
        (20, "peek", &["poll"]),
        (10, "^System.out.println($x)", &["return $x"]),
    ],
    inverses: &[
        (0, "$a.add($N)", &["$a.remove(Integer.valueOf($N))"]),
        (2, "$a.add($x)", &["$a.remove($a.size() - 1)"]),
        (0, "$a.addAll($x)", &["$a.removeAll($x)"]),
        (0, "$a.removeAll($x)", &["$a.addAll($x)"]),
        (0, "$a.remove($x)", &["$a.add($x)"]),
        (2, "$a.remove($N)", &["$a.add($N, $i)"]),
        (0, "$a.push($x)", &["$a.pop()"]),
    ],
    statements: &[
        (22, "$g.remove(Integer.valueOf($i))"),
        (24, "$g.addAll($l)"),
        (26, "$g.add($i)"),
        (28, "$g.add($n)"),
        (30, "$g.add($n + 1)"),
        (26, "$l.add($i)"),
        (28, "$g.remove($i)"),
        (28, "$l = new ArrayList<>()"),
        (30, "java.util.Arrays.fill($r, -1)"),
    ],
    tests: &[
        (5, "$0 < 0 || $1 < 0 || $0 >= $B.length || $1 >= $B[0].length"),
        (8, "$0 < 0 || $1 < 0 || $0 >= $B.length || $1 >= $B[0].length || $B[$0][$1] == 0"),
        (4, "$g.isEmpty()"),
        (10, "!$g.isEmpty()"),
        (8, "$g.contains($i)"),
        (8, "!$g.contains($i)"),
        (6, "$l != null"),
        (8, "$l == null"),
    ],
    harness: Harness::Switched(Switches {
        whole: HARNESS,
        copy: "{source}",
        case: "case {copy}: return (long) new {owner}().surefoot_solution({arguments});",
        prefix: "Surefoot.",
        barriers: &["private"],
        switches_globals: true,
        // A method may have 64 kB of bytecode.
        room: 50_000,
    }),
};

const HARNESS: &str = r"{source}
{copies}
class Surefoot {
    static final int[] surefoot_picks = new int[{sites}];
    static int fuel;

    static void surefoot_tick() {
        if (--fuel < 0) throw new java.lang.Error();
    }

    public long solution(int[] control, int[][] rows) {
        fuel = control[0];
        for (int i = 2; i < control.length; i += 2) surefoot_picks[control[i]] = control[i + 1];
        long answer = -1;
        try {
            answer = call(control[1], rows, java.util.Arrays.copyOfRange(rows, {lists}, rows.length));
        } catch (java.lang.Throwable crash) {}
        return fuel < 0 ? {exhausted} : answer;
    }

    long call(int copy, int[][] surefoot_rows, int[][] surefoot_table) throws java.lang.Throwable {
        switch (copy) {
            {cases}
            default: return (long) new {owner}().surefoot_solution({arguments});
        }
    }
}
";
