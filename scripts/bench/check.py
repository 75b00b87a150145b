#!/usr/bin/env python3
"""Times `surefoot check` on a fast, correct solution and on wrong ones, in each language."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "crates" / "surefoot-judge" / "fixtures"
LANGUAGES = {"Python": "py", "JavaScript": "js", "Java": "java", "C++": "cpp"}
# Each sample, with the verdict and the mistake that it must get.
SAMPLES = [
    ("sheep", "correct/sheep_fast", "accepted", None),
    ("platforms", "correct/platforms_fast", "accepted", None),
    ("sheep", "mistakes/visited_by_counts/solution", "wrong_answer", "visited_by_counts"),
    ("platforms", "mistakes/loser_choice/solution", "wrong_answer", "loser_choice"),
]


def timed(binary: Path, file: Path, verdict: str, mistake: str | None) -> tuple[int, float]:
    """The cases that one check runs, and its wall time with compiling."""
    started = time.perf_counter()
    done = subprocess.run([binary, "check", "--json", file], capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - started
    report = json.loads(done.stdout or "{}")
    if (report.get("verdict"), report.get("mistake")) != (verdict, mistake):
        sys.exit(f"{file}: expected {verdict}, got {done.stdout or done.stderr}")
    return report["cases"], seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target" / "release" / "surefoot")
    parser.add_argument("--runs", type=int, default=3, help="the table shows the median of so many")
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is missing: run 'cargo build --release'")
    print("| language | puzzle | solution | cases | seconds |")
    print("| --- | --- | --- | ---: | ---: |")
    for language, extension in LANGUAGES.items():
        for puzzle, sample, verdict, mistake in SAMPLES:
            file = FIXTURES / f"{sample}.{extension}"
            runs = [timed(arguments.binary, file, verdict, mistake) for _ in range(arguments.runs)]
            cases = statistics.median_low(cases for cases, _ in runs)
            seconds = statistics.median(seconds for _, seconds in runs)
            solution = f"wrong: `{mistake}`" if mistake else "correct"
            print(f"| {language} | {puzzle} | {solution} | {cases:,} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
