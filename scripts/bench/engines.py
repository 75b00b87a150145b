#!/usr/bin/env python3
"""Compare both engines with those of another build, side by side, and print Markdown tables.

Build first with `cargo build --release`, and run this on a quiet machine. `--only stalls` takes several
minutes, and the rest about one together.
"""

import json
import math
import random
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import common
from common import ROOT, built_binary, duration, heading, output, positive, row, timed

Case = dict[str, Any]
Tile = tuple[int, int]
NOTICEABLE_SECONDS = 0.01


@dataclass(frozen=True)
class Pair:
    old: Path
    new: Path
    seeds: int
    extra_boards: Sequence[Path]


def solve(binary: Path, case: Case, limit: float, *flags: str) -> Case:
    command = [str(binary), "solve", "-", "--json", f"--time-limit={limit}", *(flags or ["--threads=1"])]
    return dict(json.loads(output(command, json.dumps(case).encode())))


def solve_both(pair: Pair, case: Case, limit: float) -> tuple[Case, Case]:
    old, new = solve(pair.old, case, limit), solve(pair.new, case, limit)
    if max(old["lower"], new["lower"]) > min(old["upper"], new["upper"]):
        raise SystemExit(f"the builds disagree on {json.dumps(case)}")
    return old, new


def load(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def suite(name: str) -> list[Case]:
    return load(ROOT / "cases" / "platforms" / f"{name}.jsonl")


def block(top: int, left: int, rows: int, columns: int) -> set[Tile]:
    return {(top + r, left + c) for r in range(rows) for c in range(columns)}


def board(family: str, seed: int, size: int = 260) -> Case:
    """`size` is the number of tiles of `loops`."""
    rng = random.Random(f"{family} {seed}")
    tiles: set[Tile] = set()
    starts = None
    if family == "door":
        left, right = block(0, 0, 7, 6), block(0, 7, 7, rng.randint(6, 7))
        tiles, starts = (
            left | right | {(rng.randrange(7), 6)},
            [rng.choice(sorted(side)) for side in (left, right)],
        )
    elif family == "rooms":
        for column in range(0, 50, 5):
            tiles |= block(0, column, 4, 4) | {(rng.randrange(4), column + 4)}
        starts = [min(tiles), max(tiles)]
    elif family == "strip":
        rows = rng.randint(3, 4)
        tiles = block(0, 0, rows, 120 // rows)
    elif family == "holes":
        tiles = {tile for tile in sorted(block(0, 0, 11, 11)) if rng.random() < 0.93}
    else:
        at = (0, 0)
        while len(tiles) < size:
            to = (rng.randrange(30), rng.randrange(30))
            tiles |= block(min(at[0], to[0]), at[1], abs(at[0] - to[0]) + 1, 1)
            tiles |= block(to[0], min(at[1], to[1]), 1, abs(at[1] - to[1]) + 1)
            tiles |= block(*to, rng.randint(1, 3), rng.randint(1, 3))
            at = to
    a, b = starts or rng.sample(sorted(tiles), 2)
    rows, columns = (max(tile[axis] for tile in tiles) + 1 for axis in (0, 1))
    return {
        "board": [[int((r, c) in tiles) for c in range(columns)] for r in range(rows)],
        "aloc": a,
        "bloc": b,
    }


def cramped_tree(family: str, branches: int) -> Case:
    """Lines of wolves with fewer sheep behind them, and only as much slack as the highest needs."""
    rng = random.Random(f"{family} {branches}")
    info: list[int] = [0]
    edges: list[list[int]] = []

    def hang(parent: int, wolves: int, sheep: int) -> int:
        for animal in [1] * wolves + [0] * sheep:
            edges.append([parent, len(info)])
            parent = len(info)
            info.append(animal)
        return parent

    hang(0, 0, branches + 2)
    for _ in range(branches):
        height = rng.randint(1, branches)
        own = 0 if family == "forks" else height
        top = hang(0, own + rng.randint(1, 2), own)
        for _ in range(["legs", "chains", "forks"].index(family)):
            low = rng.randint(1, height)
            hang(top, low + rng.randint(1, 2), low)
    return {"info": info, "edges": edges}


def speed(pair: Pair) -> None:
    heading(
        "Boards that take the old build over 10 ms", "suite", "boards", "speed-up, geometric mean", "least"
    )
    everything = []
    for name in ("8x8", "9x9", "caves", "strips"):
        runs = (solve_both(pair, case, 60) for case in suite(name))
        ratios = [old["seconds"] / new["seconds"] for old, new in runs if old["seconds"] > NOTICEABLE_SECONDS]
        everything += ratios
        if ratios:
            row(f"`{name}`", len(ratios), f"{statistics.geometric_mean(ratios):.2f}×", f"{min(ratios):.2f}×")
    row("all", len(everything), f"{statistics.geometric_mean(everything):.2f}×", f"{min(everything):.2f}×")


def stalls(pair: Pair) -> None:
    heading("Boards solved in 5 s", "family", "boards", "old", "new", "new, of those that old leaves")
    families = ("door", "rooms", "strip", "loops", "holes")
    sets = {path.stem: load(path) for path in pair.extra_boards} or {
        family: [board(family, seed) for seed in range(pair.seeds)] for family in families
    }
    for name, cases in sets.items():
        runs = [(old["exact"], new["exact"]) for old, new in (solve_both(pair, case, 5) for case in cases)]
        left = [new for old, new in runs if not old]
        row(
            name, len(runs), len(runs) - len(left), sum(new for _, new in runs), f"{sum(left)} of {len(left)}"
        )


def against_parity(pair: Pair) -> None:
    def ratios() -> Iterator[float]:
        for case in [board("loops", seed, size) for size in (100, 130, 160) for seed in range(30)] + suite(
            "corridors"
        ):
            auto = solve(pair.new, case, 1)["seconds"]
            # Once `parity` has taken as long as `auto`, the rest of its run can't matter.
            parity = solve(pair.new, case, max(auto, NOTICEABLE_SECONDS), "--method=parity")["seconds"]
            if max(auto, parity) >= NOTICEABLE_SECONDS:
                yield auto / parity

    found = list(ratios())
    heading(
        "Sparse boards that take `auto` or `parity` 10 ms", "boards", "`auto`'s time over `parity`'s, at most"
    )
    row(len(found), f"{max(found, default=0):.2f}×")


def threads(pair: Pair) -> None:
    heading("Two threads, on boards that take one over 0.2 s", "build", "boards", "median gain")
    for name, binary in (("old", pair.old), ("new", pair.new)):
        alone = [(case, solve(binary, case, 3)) for case in suite("9x9") + suite("10x10") + suite("caves")]
        hard = [(case, one["seconds"]) for case, one in alone if one["exact"] and one["seconds"] > 0.2]
        gains = [seconds / solve(binary, case, 10, "--threads=2")["seconds"] for case, seconds in hard]
        row(name, len(gains), f"{statistics.median(gains or [math.nan]):.2f}×")


def cramped(pair: Pair) -> None:
    heading("Cramped trees, with a limit of 1 s", "family", "branches", "old", "new")
    for family in ("legs", "chains", "forks"):
        for branches in (30, 100):
            runs = solve_both(pair, cramped_tree(family, branches), 1)
            cells = [
                duration(run["seconds"]) if run["exact"] else f"{run['lower']}..{run['upper']}"
                for run in runs
            ]
            row(family, branches, *cells)


def bulk(pair: Pair) -> None:
    heading("The whole process, best of 3", "input", "old", "new", "speed-up")
    inputs = {
        "100,000 boards of the contest's size": ["platforms", "--count=100000"],
        "100,000 trees of the contest's size": ["sheep", "--count=100000"],
        "a tree of 100,000 nodes": ["sheep", "--shape=binary", "--size=100000"],
        "a tree of 1,000,000 nodes": ["sheep", "--shape=binary", "--size=1000000"],
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "cases.jsonl"
        for name, flags in inputs.items():
            path.write_bytes(output([pair.old, "gen", *flags, "--seed=1"]))
            commands = [
                [str(binary), "solve", str(path), "--json", "--witness"] for binary in (pair.old, pair.new)
            ]
            old, new = map(
                min, zip(*([timed(command)[0] for command in commands] for _ in range(3)), strict=True)
            )
            row(name, duration(old), duration(new), f"{old / new:.2f}×")


PARTS: dict[str, Callable[[Pair], None]] = {
    "speed": speed,
    "parity": against_parity,
    "threads": threads,
    "cramped": cramped,
    "bulk": bulk,
    "stalls": stalls,
}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("old", type=built_binary, help="the build to compare with, such as a release")
    parser.add_argument(
        "--only", choices=PARTS, nargs="+", default=[part for part in PARTS if part != "stalls"]
    )
    parser.add_argument("--seeds", type=positive, default=8, help="the boards of each family, for `stalls`")
    parser.add_argument(
        "--boards", type=Path, nargs="+", default=[], help="files of cases to use for `stalls`"
    )
    arguments = parser.parse_args()
    for part in arguments.only:
        PARTS[part](Pair(arguments.old, arguments.binary, arguments.seeds, arguments.boards))


if __name__ == "__main__":
    main()
