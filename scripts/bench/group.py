#!/usr/bin/env python3
"""Times `surefoot check` on a study group's repository, against checking its twelve solutions in turn."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import common
from common import ROOT, heading, row, timed

FIXTURES = ROOT / "crates" / "surefoot-judge" / "fixtures"
# As BaekjoonHub names them.
SHEEP, PLATFORMS = "92343.\u2005양과\u2005늑대", "92345.\u2005사라지는\u2005발판"
# Each sample, with its folder, and the verdict and the mistake that it must get.
SAMPLES = [
    ("correct/sheep_fast.py", SHEEP, "accepted", None),
    ("correct/platforms_fast.java", PLATFORMS, "accepted", None),
    ("correct/sheep_fast.c", SHEEP, "accepted", None),
    ("correct/platforms_fast.cs", PLATFORMS, "accepted", None),
    ("slow/every_order.py", SHEEP, "too_slow", None),
    ("slow/every_order.js", SHEEP, "too_slow", None),
    ("mistakes/visited_by_counts/solution.java", SHEEP, "wrong_answer", "visited_by_counts"),
    ("mistakes/never_goes_back/solution.kt", SHEEP, "wrong_answer", "never_goes_back"),
    ("mistakes/greedy_look_ahead/solution.cpp", SHEEP, "wrong_answer", "greedy_look_ahead"),
    ("mistakes/loser_choice/solution.py", PLATFORMS, "wrong_answer", "loser_choice"),
    ("mistakes/shared_tile_stays/solution.js", PLATFORMS, "wrong_answer", "shared_tile_stays"),
    ("mistakes/global_extremes/solution.go", PLATFORMS, "wrong_answer", "global_extremes"),
]
OTHER_PARAMETERS = ["info, query", "n, edges", "board, r, c", "board, skill", "n, info", "numbers", "a, b, c"]
OTHERS = 200
ANY_VERDICT = (0, 1, 3)


def make_repository(root: Path) -> list[Path]:
    for number in range(OTHERS):
        folder = root / f"member{number % len(SAMPLES):02}" / f"{42000 + number}.\u2005other"
        folder.mkdir(parents=True)
        parameters = OTHER_PARAMETERS[number % len(OTHER_PARAMETERS)]
        (folder / "other.py").write_text(f"def solution({parameters}):\n    return 0\n")
    solutions = []
    for member, (sample, problem, _, _) in enumerate(SAMPLES):
        folder = root / f"member{member:02}" / problem
        folder.mkdir()
        solutions.append(Path(shutil.copy(FIXTURES / sample, folder)))
    return solutions


def require_right(printed: bytes) -> None:
    reports = [json.loads(line) for line in printed.splitlines()]
    got = [(report["verdict"], report.get("mistake")) for report in reports]
    if got != [(verdict, mistake) for _, _, verdict, mistake in SAMPLES]:
        sys.exit(f"unexpected rows: {got}")


def main() -> None:
    check = [common.parser(__doc__).parse_args().binary, "check", "--json"]
    with tempfile.TemporaryDirectory() as root:
        solutions = make_repository(Path(root))
        # First, so that cold caches count against it.
        together, printed = timed([*check, root], ANY_VERDICT)
        require_right(printed)
        runs = [timed([*check, solution], ANY_VERDICT) for solution in solutions]
        require_right(b"".join(printed for _, printed in runs))
    in_turn = sum(seconds for seconds, _ in runs)
    heading(f"{len(SAMPLES)} solutions among {OTHERS} others", "cores", "in turn", "as a folder", "share")
    row(os.cpu_count(), f"{in_turn:.1f} s", f"{together:.1f} s", f"{together / in_turn:.0%}")


if __name__ == "__main__":
    main()
