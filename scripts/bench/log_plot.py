"""Draw seconds against nodes, both on logarithmic axes, as an SVG that follows the reader's colour scheme."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

WIDTH, HEIGHT = 720, 440
LEFT, RIGHT, TOP, BOTTOM = 72, 680, 68, 384
NODE_POWERS, SECOND_POWERS = range(1, 7), range(-6, 2)
TIME_LABELS = ("1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s")
# The Okabe-Ito colours stay apart for colour-blind readers, and show on light and dark.
COLOURS = ("#d55e00", "#cc79a7", "#2a8fd4", "#009e73", "#c98a00")
STYLE = """
svg { font: 13px system-ui, sans-serif; --paper: #fff; --ink: #1f2328; --grid: #d8dee4 }
@media (prefers-color-scheme: dark) { svg { --paper: #0d1117; --ink: #e6edf3; --grid: #30363d } }
rect { fill: var(--paper, #fff) }
text { fill: var(--ink, #1f2328) }
line { stroke: var(--grid, #d8dee4) }
polyline { fill: none; stroke-width: 2.2; stroke-linejoin: round }
"""


@dataclass
class Series:
    name: str
    points: Sequence[tuple[float, float]]
    dashed: bool


def scale(value: float, powers: range, low: float, high: float) -> float:
    share = (math.log10(max(value, 10.0 ** powers[0])) - powers[0]) / (powers[-1] - powers[0])
    return round(low + share * (high - low), 1)


def x_of(nodes: float) -> float:
    return scale(nodes, NODE_POWERS, LEFT, RIGHT)


def y_of(seconds: float) -> float:
    return scale(seconds, SECOND_POWERS, BOTTOM, TOP)


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def axes() -> Iterator[str]:
    for power in NODE_POWERS:
        x = x_of(10**power)
        yield f'<line x1="{x}" y1="{TOP}" x2="{x}" y2="{BOTTOM}"/>'
        yield text(x, BOTTOM + 20, f"{10**power:,}", "middle")
    for step, label in enumerate(TIME_LABELS):
        y = y_of(10.0 ** SECOND_POWERS[step])
        yield f'<line x1="{LEFT}" y1="{y}" x2="{RIGHT}" y2="{y}"/>'
        yield text(LEFT - 8, y + 4, label, "end")
    yield text((LEFT + RIGHT) / 2, BOTTOM + 42, "nodes", "middle")


def line(points: Sequence[tuple[float, float]], colour: str, dashed: bool) -> str:
    dashes = ' stroke-dasharray="6 3"' if dashed else ""
    return f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" stroke="{colour}"{dashes}/>'


def log_plot(title: str, note: str, curves: Sequence[Series]) -> str:
    key_left, key_top = RIGHT - 172, BOTTOM - 20 * len(curves) - 14
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" role="img">',
        f"<title>{escape(title)}</title>",
        f"<style>{STYLE}</style>",
        f'<rect width="{WIDTH}" height="{HEIGHT}"/>',
        f'<g font-size="16" font-weight="600">{text(LEFT, 28, title)}</g>',
        text(LEFT, 48, note),
        *axes(),
        f'<rect x="{key_left}" y="{key_top}" width="168" height="{20 * len(curves) + 8}"/>',
    ]
    for index, curve in enumerate(curves):
        colour, y = COLOURS[index], key_top + 14 + 20 * index
        parts += [
            line([(x_of(nodes), y_of(seconds)) for nodes, seconds in curve.points], colour, curve.dashed),
            line([(key_left + 8, y), (key_left + 32, y)], colour, curve.dashed),
            text(key_left + 40, y + 4, curve.name),
        ]
    return "\n".join([*parts, "</svg>\n"])
