"""A scene as a still picture."""

import math
import textwrap
from collections.abc import Sequence
from html import escape

from hearts_lab.draw.card_art import INK, definitions
from hearts_lab.draw.scene import Scene
from hearts_lab.engine.cards import Card

WIDTH = 760
_FELT, _PANEL, _GOLD = "#1e6a49", "#123f2c", "#ffd76a"
_LINE = 22

# The other seats, clockwise from the nearest, as fractions of the felt's width and height.
_WEST, _NORTH, _EAST = (0.17, 0.42), (0.5, 0.13), (0.83, 0.42)
_FOUR_SIDES = [(0.17, 0.52), (0.17, 0.18), (0.83, 0.18), (0.83, 0.52)]
_SEATS = {
    2: [_NORTH],
    3: [_WEST, _EAST],
    4: [_WEST, _NORTH, _EAST],
    5: _FOUR_SIDES,
    6: [*_FOUR_SIDES[:2], _NORTH, *_FOUR_SIDES[2:]],
}


class _Picture:
    """Shapes from back to front, and the cards whose art they need."""

    def __init__(self, lit: Sequence[str] = ()) -> None:
        self.lit = lit
        self.shapes: list[str] = []
        self.faces: set[Card] = set()

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        size = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
        self.shapes.append(f'<rect {size} rx="{min(12, height / 2):.0f}" fill="{fill}"/>')

    def text(self, x: float, y: float, words: str, fill: str = "#fff", size: int = 15) -> None:
        plain = "".join(letter for letter in words if letter.isprintable())
        place = f'x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size}"'
        self.shapes.append(f'<text {place} fill="{fill}">{escape(plain)}</text>')

    def label(self, x: float, y: float, words: str, bright: bool = False, size: int = 14) -> None:
        width = len(words) * size * 0.56 + 20
        self.box(x - width / 2, y - size * 0.85, width, size * 1.7, _GOLD if bright else _PANEL)
        self.text(x, y, words, "#1c2130" if bright else "#fff", size)

    def card(self, code: str | None, x: float, y: float, width: float, wins: bool = False) -> None:
        """A card centred on a point, face down when it has no code."""
        left, top = x - width / 2, y - width * 0.7
        if wins or code in self.lit:
            self.box(
                left - 4, top - 4, width + 8, width * 1.4 + 8, "#ffb703" if wins else "#6fd3ff"
            )
        if code:
            self.faces.add(Card(code))
        place = f'transform="translate({left:.1f} {top:.1f})scale({width / 100:.3f})"'
        ink = f' color="{INK[code[1]]}"' if code else ""
        self.shapes.append(f'<use href="#hl-{code or "back"}" {place}{ink}/>')

    def hand(self, hand: list[str] | int, x: float, y: float, width: float, room: float) -> None:
        cards = [None] * hand if isinstance(hand, int) else hand
        widest = width * (0.2 if isinstance(hand, int) else 1.08)
        step = min(widest, (room - width) / max(len(cards) - 1, 1))
        for place, code in enumerate(cards):
            self.card(code, x + (place - (len(cards) - 1) / 2) * step, y, width)

    def svg(self, width: float, height: float) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" text-anchor="middle" '
            'font-family="system-ui, Helvetica, Arial, sans-serif">'
            f"{definitions(self.faces)}{''.join(self.shapes)}</svg>"
        )


def cards_svg(cards: list[str]) -> str:
    """Cards side by side, overlapping when there are many."""
    picture, width = _Picture(), min(WIDTH, 76 + 82 * max(len(cards) - 1, 0))
    per_row = len(cards) if len(cards) <= 26 else math.ceil(len(cards) / 2)
    rows = [cards[start : start + per_row] for start in range(0, len(cards), per_row or 1)]
    for number, row in enumerate(rows):
        picture.hand(row, width / 2, 55 + 112 * number, 76, width)
    return picture.svg(width, 112 * max(len(rows), 1) - 2)


def trick_svg(scene: Scene) -> str:
    """A trick in the order played, with who played each card."""
    picture, width = _Picture(), max(1, len(scene["trick"])) * 104 + 24
    picture.box(0, 0, width, 174, _FELT)
    for place, (seat, code) in enumerate(scene["trick"]):
        x, wins, name = 64 + 104 * place, seat == scene.get("winner"), scene["names"][seat]
        picture.card(code, x, 84, 76, wins=wins)
        picture.text(x, 15, ", ".join(["led"] * (place == 0) + ["wins"] * wins), size=13)
        picture.label(x, 156, name, bright=wins)
    return picture.svg(width, 174)


def table_svg(scene: Scene, banner: str = "") -> str:
    """The table with its words beneath, and an optional banner above."""
    picture, top, height = _Picture(scene.get("lit", ())), 44 if banner else 0, 330
    words = scene.get("prompt") or scene.get("message", "")
    lines = textwrap.wrap(words, 92)
    bottom = top + height + (len(lines) * _LINE + 16 if lines else 0)
    picture.box(0, 0, WIDTH, bottom, _PANEL)
    picture.box(0, top, WIDTH, height, _FELT)
    if "row" in scene:
        picture.hand(scene["row"], WIDTH / 2, top + height / 2, 90, WIDTH - 60)
    elif "hands" in scene:
        _seats(picture, scene, top, height)
    else:
        _totals(picture, scene, top + height / 2)
    for number, line in enumerate(lines):
        picture.text(WIDTH / 2, top + height + 19 + number * _LINE, line)
    if banner:
        picture.label(WIDTH / 2, 22, banner, bright=True, size=16)
    return picture.svg(WIDTH, bottom)


def _seats(picture: _Picture, scene: Scene, top: float, height: float) -> None:
    players = len(scene["names"])
    for seat, hand in enumerate(scene["hands"]):
        place = (seat - scene["bottom"]) % players
        across, down = _SEATS[players][place - 1] if place else (0.5, 0.815)
        x, y, width = across * WIDTH, top + down * height, 46 if place else 64
        wide = place == 0 or players == 2
        picture.hand(hand, x, y, width, WIDTH - 40 if wide else WIDTH * 0.31)
        points = scene["points"][seat] if "points" in scene else 0
        caption = scene["names"][seat] + (f" · {points}" if points else "")
        picture.label(x, y + width * 0.7, caption, seat == scene.get("turn"))
    angles = {s: 2 * math.pi * (s - scene["bottom"]) / players for s, _ in scene["trick"]}
    # From far to near, so that no card covers another's index.
    for seat, code in sorted(scene["trick"], key=lambda play: math.cos(angles[play[0]])):
        x = WIDTH / 2 - math.sin(angles[seat]) * (62 if players <= 4 else 80)
        y = top + height * 0.465 + math.cos(angles[seat]) * 27
        picture.card(code, x, y, 52, wins=seat == scene.get("winner"))
    for number, (fact, _) in enumerate(scene.get("status", [])[:2]):
        picture.text(WIDTH * (0.9 if number else 0.1), top + 14, fact, "#d7ebdf", 12)


def _totals(picture: _Picture, scene: Scene, y: float) -> None:
    for seat, (name, total) in enumerate(zip(scene["names"], scene["totals"], strict=True)):
        x = WIDTH / 2 + (seat - (len(scene["names"]) - 1) / 2) * 116
        picture.card(None, x, y - 50, 64)
        picture.label(x, y + 14, name)
        picture.text(x, y + 60, str(total), size=34)
