"""What the benchmarks share: finding and running the binary, and printing Markdown tables."""

import argparse
import subprocess
import sys
import time
from collections.abc import Container, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DONE_OR_STOPPED = (0, 3)


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--binary", type=built_binary, default=str(ROOT / "target/release/surefoot"))
    return arguments


def built_binary(text: str) -> Path:
    path = Path(text).absolute()
    if not (path.is_file() or path.with_suffix(".exe").is_file()):
        raise argparse.ArgumentTypeError(f"{path} is missing: run `cargo build --release`")
    return path


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def output(
    command: Sequence[str | Path], given: bytes = b"", statuses: Container[int] = DONE_OR_STOPPED
) -> bytes:
    """What the command prints. Any other exit status, as after a wrong answer, ends the benchmark."""
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode not in statuses:
        sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}: {done.stderr.decode()}")
    return done.stdout


def timed(command: Sequence[str | Path], statuses: Container[int] = DONE_OR_STOPPED) -> tuple[float, bytes]:
    start = time.perf_counter()
    printed = output(command, statuses=statuses)
    return time.perf_counter() - start, printed


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:,.1f} s"
    if seconds >= 1e-3:
        return f"{seconds * 1e3:.{1 if seconds < 0.1 else 0}f} ms"
    return f"{seconds * 1e6:.0f} µs"


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row("---", *["--:"] * (len(columns) - 1))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
