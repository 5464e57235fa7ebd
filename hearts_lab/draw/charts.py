"""Small charts as SVG, on their own white ground so that they read in either theme."""

from collections import Counter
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

    shapes = []
    for level in (least, (least + most) // 2, most):
        shapes.append(f'<path d="M{_LEFT} {y(level)}H{_WIDTH - _RIGHT}" stroke="#d5d9e0"/>')
        shapes.append(_text(_LEFT - 18, y(level) + 4, level))
    free_from = 0.0
    for place, (label, _) in enumerate(points):
        if label and x(place) - 3.5 * len(label) >= free_from:
            shapes.append(_text(x(place), _HEIGHT - 24, label))
            free_from = x(place) + 3.5 * len(label) + 3
    line = " ".join(f"{x(place)},{y(value)}" for place, value in enumerate(values))
    shapes.append(f'<polyline points="{line}" fill="none" stroke="#1e6a49" stroke-width="2.5"/>')
    ring = 'r="5" fill="#fff" stroke="#b3261e" stroke-width="3"'
    shapes += [f'<circle cx="{x(place)}" cy="{y(values[place])}" {ring}/>' for place in marked]
    return _framed(shapes, caption, _WIDTH)


def dot_chart(scores: Sequence[int], mark: int, marked_by: str) -> str:
    """A dot for each score, stacked, and a named line at one more."""
    least, most = min(0, mark, *scores), max(5, mark, *scores)
    floor, counts = _HEIGHT - _BOTTOM - 4, Counter(scores)
    rise = min(13, (floor - _TOP - 20) / max(counts.values()))

    def x(score: int) -> float:
        return round(28 + (score - least) / (most - least) * (_WIDTH - 56))

    shapes = [f'<path d="M14 {floor}H{_WIDTH - 14}" stroke="#8d93a1"/>']
    labelled = range(least, most + 1, 1 + (most - least) // 14)
    shapes += [_text(x(score), floor + 16, score) for score in labelled]
    dot = 'r="6" fill="#1e6a49" stroke="#fff"'
    dashed = 'stroke="#b3261e" stroke-width="2" stroke-dasharray="4 3"'
    shapes += [f'<path d="M{x(mark)} 22V{floor}" {dashed}/>', _text(x(mark), 16, marked_by)]
    shapes += [
        f'<circle cx="{x(score)}" cy="{floor - 7 - rise * n:.1f}" {dot}/>'
        for score, count in counts.items()
        for n in range(count)
    ]
    return _framed(shapes, "points, with a dot for each student (lower is better)", 640)


def _text(across: float, down: float, words: object) -> str:
    return f'<text x="{across}" y="{down}">{escape(str(words))}</text>'


def _framed(shapes: Sequence[str], caption: str, width: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="#fff"/>'
        f"{''.join(shapes)}{_text(_WIDTH / 2, _HEIGHT - 6, caption)}</svg>"
    )
