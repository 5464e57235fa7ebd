"""Charts. The small ones are SVG, on their own white ground so that they read on any page."""

import math
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_WIDTH, _HEIGHT = 420, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 16, 14, 40  # margins
_GREEN, _RED, _GREY = "#1e6a49", "#b3261e", "#8d93a1"


def line_chart(points: Sequence[tuple[str, float]], marked: Sequence[int], caption: str) -> str:
    """Labelled values from left to right. Those at the `marked` places get a ring."""
    values = [value for _, value in points]
    least, most = round(min([0, *values])), round(max([5, *values]))

    def x(place: int) -> float:
        return round(_LEFT + place / max(len(points) - 1, 1) * (_WIDTH - _LEFT - _RIGHT))

    def y(value: float) -> float:
        return round(_TOP + (most - value) / (most - least) * (_HEIGHT - _TOP - _BOTTOM))

    shapes = []
    for level in (least, (least + most) // 2, most):
        shapes.append(f'<path d="M{_LEFT} {y(level)}H{_WIDTH - _RIGHT}" stroke="#d5d9e0"/>')
        shapes.append(_text(_LEFT - 18, y(level) + 4, level))
    end_of_last_label = 0.0
    for place, (label, _) in enumerate(points):
        half_width = 3.5 * len(label)
        if label and x(place) - half_width >= end_of_last_label:
            shapes.append(_text(x(place), _HEIGHT - 24, label))
            end_of_last_label = x(place) + half_width + 3
    line = " ".join(f"{x(place)},{y(value)}" for place, value in enumerate(values))
    shapes.append(f'<polyline points="{line}" fill="none" stroke="{_GREEN}" stroke-width="2.5"/>')
    ring = f'r="5" fill="#fff" stroke="{_RED}" stroke-width="3"'
    shapes += [f'<circle cx="{x(place)}" cy="{y(values[place])}" {ring}/>' for place in marked]
    return _chart_svg(shapes, caption, _WIDTH)


def trend_chart(
    points: Sequence[tuple[str, float]], levels: Mapping[str, float], caption: str
) -> str:
    """Labelled values from left to right, over a dashed and named line for each level."""
    height, right = 230, _WIDTH - 92
    most = math.ceil(max([1, *levels.values(), *(value for _, value in points)]))

    def x(place: int) -> float:
        return round(_LEFT + 8 + place / max(len(points) - 1, 1) * (right - _LEFT - 16))

    def y(value: float) -> float:
        return round(_TOP + (most - value) / most * (height - _TOP - _BOTTOM))

    shapes = [f'<path d="M{_LEFT} {_TOP}V{y(0)}H{right}" fill="none" stroke="{_GREY}"/>']
    shapes += [_text(_LEFT - 16, y(value) + 4, value) for value in {0, most // 2, most}]
    name_at = float(height)
    for name, value in sorted(levels.items(), key=lambda level: level[1]):
        dashed = f'stroke="{_GREY}" stroke-dasharray="4 3"'
        shapes.append(f'<path d="M{_LEFT} {y(value)}H{right}" {dashed}/>')
        name_at = min(y(value) + 4, name_at - 13)  # so that two close levels can both be read
        shapes.append(_text(right + 46, name_at, f"{name} {value:.1f}"))
    for place in range(len(points) - 1, -1, -1 - len(points) // 6):
        shapes.append(_text(x(place), height - 24, points[place][0]))
    corners = [(x(place), y(value)) for place, (_, value) in enumerate(points)]
    line = " ".join(f"{across},{down}" for across, down in corners)
    shapes.append(f'<polyline points="{line}" fill="none" stroke="{_GREEN}" stroke-width="2.5"/>')
    shapes += [f'<circle cx="{cx}" cy="{cy}" r="3.5" fill="{_GREEN}"/>' for cx, cy in corners]
    return _chart_svg(shapes, caption, _WIDTH, height)


def dot_chart(scores: Sequence[int], mark: int, marked_by: str) -> str:
    """A dot for each score, stacked, and a named line at one more."""
    least, most = min(0, mark, *scores), max(5, mark, *scores)
    counts = Counter(scores)
    floor = _HEIGHT - _BOTTOM - 4
    rise = min(13, (floor - _TOP - 20) / max(counts.values()))

    def x(score: int) -> float:
        return round(28 + (score - least) / (most - least) * (_WIDTH - 56))

    shapes = [f'<path d="M14 {floor}H{_WIDTH - 14}" stroke="{_GREY}"/>']
    for score in range(least, most + 1, 1 + (most - least) // 14):
        shapes.append(_text(x(score), floor + 16, score))
    dashed = f'stroke="{_RED}" stroke-width="2" stroke-dasharray="4 3"'
    shapes += [f'<path d="M{x(mark)} 22V{floor}" {dashed}/>', _text(x(mark), 16, marked_by)]
    dot = f'r="6" fill="{_GREEN}" stroke="#fff"'
    for score, count in counts.items():
        for below in range(count):
            shapes.append(f'<circle cx="{x(score)}" cy="{floor - 7 - rise * below:.1f}" {dot}/>')
    return _chart_svg(shapes, "points, with a dot for each student (lower is better)", 640)


def _text(x: float, y: float, words: object) -> str:
    return f'<text x="{x}" y="{y}">{escape(str(words))}</text>'


def _chart_svg(shapes: Sequence[str], caption: str, width: int, height: int = _HEIGHT) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {_WIDTH} {height}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect width="{_WIDTH}" height="{height}" rx="6" fill="#fff"/>'
        f"{''.join(shapes)}{_text(_WIDTH / 2, height - 6, caption)}</svg>"
    )


def error_bar_plot(
    rows: Sequence[tuple[str, tuple[float, float]]], caption: str, remarks: Sequence[str] = ()
) -> "Figure":
    """A row for each name, with its mean and its margin either side. The first is at the top."""
    from matplotlib import pyplot  # slow to import, and most tournaments aren't plotted

    from_the_bottom = rows[::-1]
    names = [name for name, _ in from_the_bottom]
    means = [mean for _, (mean, _) in from_the_bottom]
    margins = [margin for _, (_, margin) in from_the_bottom]
    small_print = [line for remark in remarks for line in textwrap.wrap(remark, 90)]
    height = 1 + 0.45 * len(names) + 0.17 * len(small_print)
    figure, axes = pyplot.subplots(figsize=(7, height), layout="constrained")
    if small_print:
        figure.supxlabel("\n".join(small_print), x=0.01, ha="left", size=9, parse_math=False)
    axes.errorbar(means, range(len(names)), xerr=margins, fmt="o", capsize=4, color=_GREEN)
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set(xlabel=caption, ylim=(-0.6, len(names) - 0.4))
    axes.spines[["top", "right"]].set_visible(False)
    pyplot.close(figure)  # or a notebook would show it twice
    return figure
