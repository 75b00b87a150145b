#!/usr/bin/env python3
"""The share of wrong samples that the first cases of `surefoot gen --traps` catch, and that all do."""

import csv
import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import common
from common import ROOT, heading, output, row

SLIPS = ROOT / "crates" / "surefoot-judge" / "fixtures" / "slips"
TYPED = 12
HALVES = {"second": "played no part", "first": "at hand while the models were written"}


def first_failure(binary: Path, sample: Path, traps: list[Path]) -> int | None:
    """The number of the first trap that the sample fails."""
    for cases in sorted(traps, key=lambda cases: cases.stem not in sample.name):
        flags = ["--json", "--time-limit", "3", "--input", str(cases)]
        # Cases for the other puzzle are refused.
        if printed := output([binary, "check", *flags, sample], statuses=(0, 1, 2, 3)):
            report = json.loads(printed)
            if report["verdict"] == "compile_error":
                break
            return None if report["verdict"] == "accepted" else report["cases"]
    sys.exit(f"{sample} can't be run")


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--half", choices=HALVES, help="only these samples")
    arguments = parser.parse_args()
    with (SLIPS / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        samples = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        traps = [Path(folder) / f"{puzzle}.jsonl" for puzzle in ("sheep", "platforms")]
        for cases in traps:
            cases.write_bytes(output([arguments.binary, "gen", cases.stem, "--traps"]))
        heading(
            "Wrong samples caught by the traps", "samples", "count", f"first {TYPED}", "all", "later or never"
        )
        for half in [arguments.half] if arguments.half else HALVES:
            files = [SLIPS / sample["file"] for sample in samples if sample["half"] == half]
            found = list(pool.map(lambda file: first_failure(arguments.binary, file, traps), files))
            late = [file.name for file, at in zip(files, found, strict=True) if at is None or at > TYPED]
            caught = (len(files) - len(late), len(files) - found.count(None))
            shares = [f"{count} ({count / max(len(files), 1):.0%})" for count in caught]
            row(f"`{half}`: {HALVES[half]}", len(files), *shares, ", ".join(late))


if __name__ == "__main__":
    main()
