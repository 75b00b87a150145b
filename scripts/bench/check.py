#!/usr/bin/env python3
"""Times `surefoot check` on a fast, correct solution and on wrong ones, in each language."""

import json
import statistics
import sys
from pathlib import Path

import common
from common import ROOT, built_binary, heading, positive, row, timed

FIXTURES = ROOT / "crates" / "surefoot-judge" / "fixtures"
LANGUAGES = {"Python": "py", "JavaScript": "js", "Java": "java", "C++": "cpp"}
# Each sample, with the verdict and the mistake that it must get.
SAMPLES = [
    ("sheep", "correct/sheep_fast", "accepted", None),
    ("platforms", "correct/platforms_fast", "accepted", None),
    ("sheep", "mistakes/visited_by_counts/solution", "wrong_answer", "visited_by_counts"),
    ("platforms", "mistakes/loser_choice/solution", "wrong_answer", "loser_choice"),
]


def check(binary: Path, file: Path, verdict: str, mistake: str | None) -> tuple[int, float]:
    """The cases that one check runs, and its wall time with compiling."""
    seconds, printed = timed([binary, "check", "--json", file], statuses=(0, 1))
    report = json.loads(printed)
    if (report.get("verdict"), report.get("mistake")) != (verdict, mistake):
        sys.exit(f"{file}: expected {verdict}, got {report}")
    return report["cases"], seconds


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--runs", type=positive, default=3, help="the table shows the median of so many")
    parser.add_argument("--old", type=built_binary, help="a build to take turns with, such as a release")
    arguments = parser.parse_args()
    columns = ["time over the old build's"] if arguments.old else []
    heading("Whole checks, with compiling", "language", "puzzle", "solution", "cases", "seconds", *columns)
    for language, extension in LANGUAGES.items():
        for puzzle, sample, verdict, mistake in SAMPLES:
            file = FIXTURES / f"{sample}.{extension}"
            runs, ratios = [], []
            for _ in range(arguments.runs):
                runs.append(check(arguments.binary, file, verdict, mistake))
                if arguments.old:
                    ratios.append(runs[-1][1] / check(arguments.old, file, verdict, mistake)[1])
            cases = statistics.median_low(cases for cases, _ in runs)
            seconds = statistics.median(seconds for _, seconds in runs)
            solution = f"wrong: `{mistake}`" if mistake else "correct"
            ratio = [f"{statistics.median(ratios):.2f}×"] if ratios else []
            row(language, puzzle, solution, f"{cases:,}", f"{seconds:.1f}", *ratio)


if __name__ == "__main__":
    main()
