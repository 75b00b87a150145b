#!/usr/bin/env python3
"""Measures the names, clues and repairs that `surefoot check --locate` gives samples with one slip each."""

import csv
import json
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from statistics import median
from typing import Any

import common
from common import ROOT, heading, output, positive, row

SAMPLES = ROOT / "crates" / "surefoot-judge" / "fixtures" / "slips"
LANGUAGES = {"Python": ".py", "JavaScript": ".js", "Java": ".java", "C++": ".cpp"}

Report = dict[str, Any]


@dataclass
class Result:
    """A row of the manifest, and what the check said of that sample."""

    label: dict[str, str]
    report: Report

    @property
    def name(self) -> str | None:
        name: str | None = self.report.get("mistake") or self.report.get("resembles")
        return name

    @property
    def is_named_truly(self) -> bool:
        return self.name in self.label["names"].split(",")

    @property
    def lines(self) -> list[str]:
        return [str(line) for line in (self.report["repair"] or {"lines": []})["lines"]]

    @property
    def is_on_tutors_line(self) -> bool:
        return not set(self.lines).isdisjoint(self.label["lines"].split(","))


def check(binary: Path, file: Path, *flags: str) -> Report:
    printed = output([binary, "check", "--json", "--locate", *flags, file], statuses=(0, 1, 3))
    report: Report = json.loads(printed)
    return report


def share(results: Iterable[Result], holds: Callable[[Result], object]) -> str:
    answers = [bool(holds(result)) for result in results]
    return f"{sum(answers)} of {len(answers)} ({sum(answers) / len(answers):.0%})" if answers else "-"


def figures(results: list[Result]) -> dict[str, str]:
    def is_repaired(result: Result) -> bool:
        return bool(result.lines)

    repaired = list(filter(is_repaired, results))
    statements = [result for result in results if result.label["kind"] in ("missing", "misplaced")]
    by_language = {
        f"repaired, {language}": share((r for r in results if r.label["file"].endswith(suffix)), is_repaired)
        for language, suffix in LANGUAGES.items()
    }
    seconds = [result.report["seconds"] for result in repaired]
    return {
        "a missing or misplaced statement": share(results, statements.__contains__),
        "found wrong": share(results, lambda result: result.report["verdict"] != "accepted"),
        "a true name or family": share(results, lambda result: result.is_named_truly),
        "a false one": share(results, lambda result: result.name and not result.is_named_truly),
        "a clue": share(results, lambda result: result.report.get("clues")),
        "repaired": share(results, is_repaired),
        **by_language,
        "repaired, missing or misplaced": share(statements, is_repaired),
        "repairs on the tutor's line": share(repaired, lambda result: result.is_on_tutors_line),
        "median time to a repair, with the check": f"{median(seconds):.1f} s" if seconds else "-",
    }


def is_blamed(report: Report) -> bool:
    is_passed = report["verdict"] in ("accepted", "too_slow")
    return not is_passed or any(report.get(field) for field in ("mistake", "resembles", "clues", "repair"))


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--only", default="*", help="a pattern for the samples' paths, such as 'second/*'")
    parser.add_argument("--jobs", type=positive, default=max(1, (os.cpu_count() or 2) // 2))
    parser.add_argument("--each", action="store_true", help="also print a row for each sample")
    arguments = parser.parse_args()
    with (SAMPLES / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t")
        labels = [label for label in rows if fnmatch(label["file"], arguments.only)]
    right = sorted(file for file in SAMPLES.glob("right/*") if fnmatch(f"right/{file.name}", arguments.only))

    results = []
    if arguments.each:
        heading("Each sample", "file", "name", "true", "clues", "lines", "the tutor's", "seconds")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        checked = pool.map(lambda label: check(arguments.binary, SAMPLES / label["file"]), labels)
        for result in map(Result, labels, checked):
            results.append(result)
            if arguments.each:
                named = [result.name, result.is_named_truly] if result.name else ["-", "-"]
                lines = [",".join(result.lines) or "-", result.label["lines"]]
                clues = len(result.report.get("clues") or [])
                row(result.label["file"], *named, clues, *lines, f"{result.report['seconds']:.1f}")
        # Many right samples are too slow on the heavy cases, which a short limit shows sooner.
        reports = list(pool.map(lambda file: check(arguments.binary, file, "--time-limit", "2"), right))

    halves = [[result for result in results if result.label["half"] == half] for half in ("first", "second")]
    columns = [figures(part) for part in [*halves, results]]
    heading("Samples with one slip each", "", "first half", "second half", "all")
    for figure in columns[0]:
        row(figure, *(column[figure] for column in columns))
    blamed = [file.name for file, report in zip(right, reports, strict=True) if is_blamed(report)]
    print(f"\nRight samples blamed: {len(blamed)} of {len(right)}", *blamed)


if __name__ == "__main__":
    main()
