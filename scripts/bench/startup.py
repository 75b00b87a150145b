#!/usr/bin/env python3
"""Times the whole process on a contest-size case, beside `surefoot --version`."""

import statistics

import common
from common import duration, heading, output, row, timed

RUNS = 300


def main() -> None:
    binary = common.parser(__doc__).parse_args().binary
    jobs = {"`--version`": [binary, "--version"]}
    for puzzle in ("platforms", "sheep"):
        case = output([binary, "gen", puzzle, "--shape=worst", "--seed=1"]).decode()
        jobs[f"`solve` on the `worst` contest-size {puzzle} case"] = [binary, "solve", case]
    # The jobs take turns, so that a slow spell falls on all alike.
    rounds = [[timed(command)[0] for command in jobs.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    heading(f"The whole process, median of {RUNS}", "command", "time", "ratio")
    for name, seconds in zip(jobs, medians, strict=True):
        row(name, duration(seconds), f"{seconds / medians[0]:.2f}×")


if __name__ == "__main__":
    main()
