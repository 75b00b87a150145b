#!/usr/bin/env python3
"""Measure the Sheep and Wolves engine: print Markdown tables, and plot time against size.

Build with `cargo build --release` first, and keep the machine quiet. Peak memory needs GNU time.
"""

from __future__ import annotations

import json
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import common
from common import ROOT, duration, heading, output, row, timed
from log_plot import Series, log_plot

RANDOM_FAMILIES = ("binary", "wide", "complete", "deep", "spider")
HARD_FAMILIES = ("runs", "stairs")
MILLION = 1_000_000
TIME_LIMIT = 10
REPEATS = 7
PLOTTED_TREES = 5
JSON_LOAD = """
import json, sys, time
start = time.perf_counter()
case = json.load(open(sys.argv[1]))
print(time.perf_counter() - start)
"""


@dataclass
class Bench:
    binary: Path
    gnu_time: str
    folder: Path

    def tree(self, shape: str, nodes: int, seed: int = 1) -> Path:
        path = self.folder / f"{shape}-{nodes}-{seed}.json"
        if not path.exists():
            options = [f"--shape={shape}", f"--size={nodes}", f"--seed={seed}", "--count=1", "--no-result"]
            path.write_bytes(output([self.binary, "gen", "sheep", *options]))
        return path

    def solve(self, tree: Path, *options: str) -> list[str | Path]:
        return [self.binary, "solve", tree, "--json", "--witness", f"--time-limit={TIME_LIMIT}", *options]

    def exact_seconds(self, tree: Path) -> float:
        seconds, printed = timed(self.solve(tree))
        if not json.loads(printed)["exact"]:
            sys.exit(f"{tree.name} was not solved in {TIME_LIMIT} s")
        return seconds

    def median_seconds(self, *trees: Path) -> list[float]:
        """The trees take turns, so that a slow spell falls on all alike."""
        rounds = [[self.exact_seconds(tree) for tree in trees] for _ in range(REPEATS)]
        return [statistics.median(times) for times in zip(*rounds)]

    def megabytes(self, tree: Path) -> float:
        # Python's own figure for a child would include the memory of this process.
        report = self.folder / "memory"
        output([self.gnu_time, "--format=%M", f"--output={report}", *self.solve(tree)])
        return int(report.read_text().split()[-1]) * 1024 / 1e6


def random_families(bench: Bench) -> None:
    heading(
        f"Random families at 1,000,000 nodes: the whole process with a witness (median of {REPEATS}), "
        "against `json.load` alone (best of 3). Growth is from 100,000 nodes.",
        *["shape", "surefoot", "`json.load`", "peak memory", "growth in time", "growth in memory"],
    )
    for shape in RANDOM_FAMILIES:
        small, large = bench.tree(shape, MILLION // 10), bench.tree(shape, MILLION)
        small_seconds, seconds = bench.median_seconds(small, large)
        python = min(float(output([sys.executable, "-c", JSON_LOAD, large])) for _ in range(3))
        megabytes = bench.megabytes(large)
        growths = (
            f"{growth:.1f}×" for growth in (seconds / small_seconds, megabytes / bench.megabytes(small))
        )
        row(shape, duration(seconds), duration(python), f"{megabytes:.0f} MB", *growths)


def hard_families(bench: Bench) -> None:
    title = f"Hard families: the whole process with a witness and a limit of {TIME_LIMIT} s, one run a seed."
    heading(title, "shape", "nodes", "exact", "median", "slowest")
    for shape in HARD_FAMILIES:
        for nodes, seeds in {1000: 200, 10_000: 200, 100_000: 30, MILLION: 10}.items():
            runs = [timed(bench.solve(bench.tree(shape, nodes, seed))) for seed in range(1, seeds + 1)]
            exact = sum(json.loads(printed)["exact"] for _, printed in runs)
            times = [seconds for seconds, _ in runs]
            row(
                shape,
                f"{nodes:,}",
                f"{exact} of {seeds}",
                *map(duration, [statistics.median(times), max(times)]),
            )


def extremes(bench: Bench) -> None:
    title = "The deepest, widest and largest trees: the whole process with a witness, one run."
    heading(title, "shape", "nodes", "time", "peak memory")
    largest = [(shape, 10 * MILLION) for shape in ("binary", "runs", "path")]
    for shape, nodes in [("path", MILLION), ("star", MILLION), *largest]:
        tree = bench.tree(shape, nodes)
        row(shape, f"{nodes:,}", duration(bench.exact_seconds(tree)), f"{bench.megabytes(tree):.0f} MB")


def curve(bench: Bench, method: str, shape: str, sizes: Iterable[int]) -> Series:
    """The median time that `solve` reports, for as long as most trees are solved within the limit."""
    points: list[tuple[float, float]] = []
    for nodes in sizes:
        trees = (bench.tree(shape, nodes, seed) for seed in range(1, PLOTTED_TREES + 1))
        results = [json.loads(output(bench.solve(tree, f"--method={method}"))) for tree in trees]
        seconds = statistics.median(found["seconds"] if found["exact"] else TIME_LIMIT for found in results)
        if seconds >= TIME_LIMIT:
            break
        points.append((nodes, seconds))
    return Series(f"{method} on {shape}", points, dashed=method != "auto")


def plot(bench: Bench, path: Path) -> None:
    wide_steps = [round(10 ** (step / 2)) for step in range(2, 13)]
    narrow_steps = [round(10 * 1.25**step) for step in range(30)]
    curves = [curve(bench, method, "binary", narrow_steps) for method in ("frontier", "subsets")]
    curves += [curve(bench, "auto", shape, wide_steps) for shape in ("binary", *HARD_FAMILIES)]
    note = (
        f"Median of {PLOTTED_TREES} trees. A dashed line ends at the last size solved within {TIME_LIMIT} s."
    )
    path.write_text(log_plot("Sheep and Wolves: time to solve exactly", note, curves), encoding="utf-8")
    print(f"Wrote {path}", file=sys.stderr)


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--svg", type=Path, default=ROOT / "docs/images/sheep-time.svg")
    parser.add_argument("--only", choices=["random", "hard", "extremes", "plot"], help="run one part")
    args = parser.parse_args()
    gnu_time = shutil.which("gtime") or shutil.which("time") or parser.error("install GNU time")
    parts: dict[str, Callable[[Bench], None]] = {
        "random": random_families,
        "hard": hard_families,
        "extremes": extremes,
        "plot": lambda bench: plot(bench, args.svg),
    }
    for name in [args.only] if args.only else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Bench(args.binary, gnu_time, Path(folder)))


if __name__ == "__main__":
    main()
