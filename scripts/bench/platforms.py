#!/usr/bin/env python3
"""Measure the Disappearing Platforms engine, and print the figures as Markdown tables.

Build first with `cargo build --release`, and run this on a quiet machine.
"""

import json
import os
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import common
from common import ROOT, duration, heading, output, positive, row

SUITES = ["contest", "6x6", "7x7", "8x8", "9x9", "10x10", "caves", "strips", "corridors"]
# The textbook methods need most of a minute for all of 6x6.
TEXTBOOK_SUITES = {"contest": 400, "6x6": 20}
CORNER_SIDES = range(5, 13)

Case = dict[str, Any]


@dataclass(frozen=True)
class Result:
    answer: str
    winner: str
    nodes: int
    seconds: float


@dataclass(frozen=True)
class Bench:
    binary: Path
    runs: int
    threads: int
    time_limit: int
    memory: str

    def solve(self, cases: list[Case], *flags: str) -> list[Result]:
        """Solves the cases once. A wrong answer ends the benchmark."""
        command = [str(self.binary), "solve", "-", "--json", *flags]
        text = "".join(json.dumps(case) + "\n" for case in cases)
        return [read_result(json.loads(line)) for line in output(command, text.encode()).splitlines()]

    def timed(self, cases: list[Case], method: str = "auto") -> list[Result]:
        """Each case's run with the median time, on one thread."""
        runs = [self.solve(cases, "--threads=1", "--method", method) for _ in range(self.runs)]
        by_case = zip(*runs, strict=True)
        return [sorted(tries, key=lambda result: result.seconds)[self.runs // 2] for tries in by_case]

    def alone(self, case: Case, threads: int) -> tuple[float, float]:
        """The seconds of one run's search, and of its whole process."""
        start = time.perf_counter()
        [result] = self.solve([case], "--threads", str(threads))
        return result.seconds, time.perf_counter() - start

    def is_hard(self, case: Case) -> bool:
        """Whether one thread needs from 0.05 to 1 s: long enough to share, and short enough to repeat."""
        [result] = self.solve([case], "--threads=1", "--time-limit=1")
        return ".." not in result.answer and result.seconds >= 0.05


def read_result(line: dict[str, Any]) -> Result:
    answer = str(line["result"]) if line["exact"] else f"{line['lower']}..{line['upper']}"
    return Result(answer, line["winner"] or "unknown", line["searched"], line["seconds"])


def load(suite: str) -> list[Case]:
    text = (ROOT / "cases" / "platforms" / f"{suite}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def describe(case: Case) -> str:
    board = case["board"]
    return f"{len(board)}x{len(board[0])}, {sum(map(sum, board))} tiles, A {case['aloc']}, B {case['bloc']}"


def total_seconds(results: Iterable[Result]) -> float:
    return sum(result.seconds for result in results)


def medians(rows: Iterable[Sequence[float]]) -> list[float]:
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def against_textbook(bench: Bench) -> None:
    heading(
        "Against the textbook methods, one thread", "boards", "`minimax`", "`parity`", "`auto`", "speed-up"
    )
    for suite, count in TEXTBOOK_SUITES.items():
        cases = load(suite)[:count]
        *textbook, auto = (total_seconds(bench.timed(cases, method=m)) for m in ("minimax", "parity", "auto"))
        row(f"{len(cases)} of `{suite}`", *map(duration, [*textbook, auto]), f"{min(textbook) / auto:,.1f}×")


def by_size(bench: Bench) -> None:
    heading("By kind of board, one thread", "suite", "boards", "all", "median", "slowest", "nodes")
    for suite in SUITES:
        results = bench.timed(load(suite))
        times = [result.seconds for result in results]
        spread = map(duration, [sum(times), statistics.median(times), max(times)])
        row(f"`{suite}`", len(results), *spread, f"{sum(result.nodes for result in results):,}")
    heading("Full boards from opposite corners, one thread", "board", "answer", "time", "nodes")
    for side in CORNER_SIDES:
        [result] = bench.timed([{"board": [[1] * side] * side, "aloc": [0, 0], "bloc": [side - 1] * 2}])
        row(f"{side}x{side}", result.answer, duration(result.seconds), f"{result.nodes:,}")


def by_threads(bench: Bench) -> None:
    counts = sorted({2**power for power in range(1, bench.threads.bit_length())} | {max(bench.threads, 2)})
    options = ["--shape=full", "--size=10", "--count=40", "--seed=1", "--no-result"]
    generated = map(json.loads, output([bench.binary, "gen", "platforms", *options]).splitlines())
    hard = [case for case in generated if bench.is_hard(case)]
    for name, cases in {"`10x10`": load("10x10"), "the hard generated ones": hard}.items():
        columns = [f"{count} threads, {span}" for count in counts for span in ("search", "process")]
        heading(f"By threads, each board alone: {name}", "board", "1 thread", *columns)
        ratios = []
        for case in cases:
            # The counts take turns, so that a slow spell of the machine hits them alike.
            turns = [[bench.alone(case, threads) for threads in [1, *counts]] for _ in range(bench.runs)]
            one, *more = (medians(runs) for runs in zip(*turns, strict=True))
            ratios.append([one[span] / seconds[span] for seconds in more for span in (0, 1)])
            row(describe(case), duration(one[0]), *(f"{ratio:.2f}×" for ratio in ratios[-1]))
        row("median", "", *(f"{ratio:.2f}×" for ratio in medians(ratios)))


def open_boards(bench: Bench) -> None:
    title = f"The boards of `open`, {bench.threads} threads, at most {bench.time_limit} s each"
    heading(title, "board", "answer or bounds", "winner", "time", "nodes")
    for case in load("open"):
        limits = f"--threads={bench.threads}", f"--time-limit={bench.time_limit}", f"--memory={bench.memory}"
        [result] = bench.solve([case], *limits)
        row(describe(case), result.answer, result.winner, duration(result.seconds), f"{result.nodes:,}")


TABLES: dict[str, Callable[[Bench], None]] = {
    "textbook": against_textbook,
    "size": by_size,
    "threads": by_threads,
}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--only", choices=[*TABLES, "open"], help="print just this part")
    parser.add_argument("--open", action="store_true", help="also try the open boards, which is slow")
    parser.add_argument("--runs", type=positive, default=3, help="runs to take the median of (default 3)")
    parser.add_argument(
        "--threads", type=positive, default=os.cpu_count() or 1, help="the most threads to use"
    )
    parser.add_argument(
        "--time-limit", type=positive, default=600, help="seconds for an open board (default 600)"
    )
    parser.add_argument("--memory", default="5GB", help="memory for an open board (default 5GB)")
    args = parser.parse_args()
    bench = Bench(args.binary, args.runs, args.threads, args.time_limit, args.memory)
    for name, table in TABLES.items():
        if args.only in (None, name):
            table(bench)
    if args.open or args.only == "open":
        open_boards(bench)


if __name__ == "__main__":
    main()
