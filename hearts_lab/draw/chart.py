"""A small line chart as SVG, on its own white ground so that it reads in either theme."""

from collections.abc import Sequence
from html import escape

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 420, 170, 38, 16, 14, 40


def line_chart(points: Sequence[tuple[str, float]], marked: Sequence[int], caption: str) -> str:
    """Labelled values from left to right. Those at the `marked` places get a ring."""
    values = [value for _, value in points]
    least, most = round(min([0, *values])), round(max([5, *values]))

    def x(place: int) -> float:
        return round(_LEFT + place / max(len(points) - 1, 1) * (_WIDTH - _LEFT - _RIGHT))

    def y(value: float) -> float:
        return round(_TOP + (most - value) / (most - least) * (_HEIGHT - _TOP - _BOTTOM))

    def text(across: float, down: float, words: object) -> str:
        return f'<text x="{across}" y="{down}">{escape(str(words))}</text>'

    shapes = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="#fff"/>']
    for level in (least, (least + most) // 2, most):
        shapes.append(f'<path d="M{_LEFT} {y(level)}H{_WIDTH - _RIGHT}" stroke="#d5d9e0"/>')
        shapes.append(text(_LEFT - 18, y(level) + 4, level))
    free_from = 0.0
    for place, (label, _) in enumerate(points):
        if label and x(place) - 3.5 * len(label) >= free_from:
            shapes.append(text(x(place), _HEIGHT - 24, label))
            free_from = x(place) + 3.5 * len(label) + 3
    line = " ".join(f"{x(place)},{y(value)}" for place, value in enumerate(values))
    shapes.append(f'<polyline points="{line}" fill="none" stroke="#1e6a49" stroke-width="2.5"/>')
    ring = 'r="5" fill="#fff" stroke="#b3261e" stroke-width="3"'
    shapes += [f'<circle cx="{x(place)}" cy="{y(values[place])}" {ring}/>' for place in marked]
    shapes.append(text(_WIDTH / 2, _HEIGHT - 6, caption))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'font-family="sans-serif" font-size="12" text-anchor="middle">{"".join(shapes)}</svg>'
    )
