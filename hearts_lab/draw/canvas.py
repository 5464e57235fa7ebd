"""Drawing cards, hands and labels as SVG."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape

from hearts_lab.draw.card_art import INK, QUEENS_PAPER, svg_definitions
from hearts_lab.engine.cards import Card

GREEN, DARK_GREEN, GOLD = "#1e6a49", "#123f2c", "#ffd76a"
LINE_HEIGHT = 22


def label_width(words: str, size: int = 14) -> float:
    return (len(words) * 0.56 + 1.2) * size


class Canvas:
    """Shapes from back to front, and the cards whose art they need."""

    def __init__(self) -> None:
        # The codes of the cards that are to be drawn so.
        self.lit: Sequence[str] = ()
        self.dimmed: Sequence[str] = ()
        self.has_a_plain_queen = False
        self._shapes: list[str] = []
        self._faces: set[Card] = set()

    @contextmanager
    def moved_down(self, distance: float) -> Iterator[None]:
        self._shapes.append(f'<g transform="translate(0 {distance:.0f})">')
        yield
        self._shapes.append("</g>")

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        size = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
        self._shapes.append(f'<rect {size} rx="{min(12, height / 2):.0f}" fill="{fill}"/>')

    def text(self, x: float, y: float, words: str, fill: str = "#fff", size: int = 15) -> None:
        plain = "".join(letter for letter in words if letter.isprintable())
        place = f'x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size}"'
        self._shapes.append(f'<text {place} fill="{fill}">{escape(plain)}</text>')

    def outline(self, x: float, y: float, width: float) -> None:
        """The place for a card, centred on a point."""
        height = width * 1.4
        size = f'x="{x - width / 2:.0f}" y="{y - height / 2:.0f}" width="{width:.0f}"'
        dashes = 'fill="none" stroke="#ffffff80" stroke-width="2" stroke-dasharray="6 4"'
        self._shapes.append(f'<rect {size} height="{height:.0f}" rx="4" {dashes}/>')

    def paragraph(
        self, left: float, top: float, lines: Sequence[str], size: int = 15, fill: str = "#fff"
    ) -> None:
        self._shapes.append('<g text-anchor="start">')
        for number, line in enumerate(lines):
            self.text(left, top + (number + 0.5) * LINE_HEIGHT, line, fill, size)
        self._shapes.append("</g>")

    def label(self, x: float, y: float, words: str, bright: bool = False, size: int = 14) -> None:
        """Text on a rounded plate."""
        plate, ink = (GOLD, "#1c2130") if bright else (DARK_GREEN, "#fff")
        width = label_width(words, size)
        self.box(x - width / 2, y - size * 0.85, width, size * 1.7, plate)
        self.text(x, y, words, ink, size)

    def card(self, code: str | None, x: float, y: float, width: float, wins: bool = False) -> None:
        """A card centred on a point, face down when it has no code."""
        height = width * 1.4
        left, top = x - width / 2, y - height / 2
        if wins or code in self.lit:
            self.box(left - 4, top - 4, width + 8, height + 8, "#ffb703" if wins else "#6fd3ff")
        place = f'transform="translate({left:.1f} {top:.1f})scale({width / 100:.3f})"'
        if code is None:
            self._shapes.append(f'<use href="#hl-back" {place}/>')
        else:
            self._faces.add(Card(code))
            colours = f'color="{INK[Card(code).suit]}"'
            if code == "QS":
                colours += f' fill="{"#fff" if self.has_a_plain_queen else QUEENS_PAPER}"'
            self._shapes.append(f'<use href="#hl-{code}" {place} {colours}/>')
        if code in self.dimmed:
            self._shapes.append(f'<rect {place} width="100" height="140" rx="8" opacity="0.35"/>')

    def hand_width(self, hand: list[str] | int, width: float) -> float:
        """With all the room that it wants. Hidden cards lie close together."""
        if isinstance(hand, int):
            return width * (1 + 0.2 * (hand - 1))
        return width * (1 + 1.08 * (len(hand) - 1))

    def hand(self, hand: list[str] | int, x: float, y: float, width: float, room: float) -> None:
        """Cards side by side, overlapping as much as the room needs."""
        cards: Sequence[str | None] = [None] * hand if isinstance(hand, int) else hand
        step = (min(self.hand_width(hand, width), room) - width) / max(len(cards) - 1, 1)
        middle = (len(cards) - 1) / 2
        for place, code in enumerate(cards):
            self.card(code, x + (place - middle) * step, y, width)

    def svg(self, width: float, height: float, *, with_card_art: bool = True) -> str:
        art = svg_definitions(self._faces) if with_card_art else ""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" text-anchor="middle" '
            'font-family="system-ui, Helvetica, Arial, sans-serif">'
            f"{art}{''.join(self._shapes)}</svg>"
        )
