#!/usr/bin/env python3
"""Checks every sample of a habit or a mistake in each language, and fails if one gets the wrong verdict."""

import json
import sys
from pathlib import Path

import common
from common import ROOT, heading, output, row

FIXTURES = ROOT / "crates" / "surefoot-judge" / "fixtures"
EXTENSIONS = {
    "python": "py",
    "javascript": "js",
    "java": "java",
    "cpp": "cpp",
    "kotlin": "kt",
    "csharp": "cs",
    "go": "go",
    "c": "c",
}
# Some habit samples print 100,000 lines a call.
HABIT_CASES = "60"
# With a number of cases, naming a mistake doesn't depend on the machine's speed.
MISTAKE_CASES = "1000"


def check(binary: Path, files: list[Path], *flags: str) -> list[tuple[Path, str | None, str | None, int]]:
    """Each file's verdict, mistake and number of cases."""
    printed = output([binary, "check", "--json", *files, *flags], statuses=(0, 1, 2, 3))
    reports = [json.loads(line) for line in printed.splitlines()]
    if len(reports) != len(files):
        sys.exit(f"{len(reports)} reports on {len(files)} files")
    return [(Path(each["file"]), each["verdict"], each.get("mistake"), each["cases"]) for each in reports]


def sweep(binary: Path, language: str) -> list[str]:
    """Prints a language's row, and returns what went wrong."""
    extension = EXTENSIONS[language]
    correct = check(binary, sorted(FIXTURES.glob(f"correct/*_fast.{extension}")))
    habits = check(binary, sorted(FIXTURES.glob(f"habits/{language}/*.{extension}")), "--cases", HABIT_CASES)
    mistakes = check(
        binary, sorted(FIXTURES.glob(f"mistakes/*/solution.{extension}")), "--cases", MISTAKE_CASES
    )
    slow = check(binary, [FIXTURES / f"slow/every_order.{extension}"], "--cases", "200", "--time-limit", "1")
    # Some habit samples are plain searches, which the heaviest cases stop.
    groups = [
        [(file, verdict == "accepted") for file, verdict, _, _ in correct],
        [(file, verdict in ("accepted", "too_slow")) for file, verdict, _, _ in habits],
        [(file, mistake == file.parent.name) for file, _, mistake, _ in mistakes],
        [(file, verdict == "too_slow") for file, verdict, _, _ in slow],
    ]
    shares = [f"{sum(right for _, right in group)} of {len(group)}" for group in groups]
    row(language, *shares, f"{min(cases for _, _, _, cases in correct):,}")
    return [str(file) for group in groups for file, right in group if not right]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--language", choices=EXTENSIONS, action="append", help="by default, all of them")
    arguments = parser.parse_args()
    columns = [
        "right, accepted",
        "habits, not wrong",
        "mistakes, named",
        "slow, too slow",
        "cases in a check",
    ]
    heading("Samples that get their verdict", "language", *columns)
    wrong = [
        file for language in arguments.language or EXTENSIONS for file in sweep(arguments.binary, language)
    ]
    if wrong:
        sys.exit("The wrong verdict:\n" + "\n".join(wrong))


if __name__ == "__main__":
    main()
