"""Still pictures of cards and tables, as SVG, each with the same in words."""

import base64
import math
import textwrap
from collections.abc import Sequence
from html import escape

from hearts_lab.draw.card_art import INK, svg_definitions
from hearts_lab.draw.felt import Felt, coded_plays, codes, fanned, felt_for
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import quoted

WIDTH = 760
_FELT_HEIGHT, _BANNER_HEIGHT, _LINE_HEIGHT = 330, 44, 22
_GREEN, _DARK_GREEN, _GOLD = "#1e6a49", "#123f2c", "#ffd76a"

# The other seats, clockwise from the nearest, as fractions of the felt's width and height.
_WEST, _NORTH, _EAST = (0.17, 0.42), (0.5, 0.13), (0.83, 0.42)
_TWO_WEST, _TWO_EAST = [(0.17, 0.52), (0.17, 0.18)], [(0.83, 0.18), (0.83, 0.52)]
_OTHER_SEATS = {
    2: [_NORTH],
    3: [_WEST, _EAST],
    4: [_WEST, _NORTH, _EAST],
    5: [*_TWO_WEST, *_TWO_EAST],
    6: [*_TWO_WEST, _NORTH, *_TWO_EAST],
}
_NEAREST_SEAT = (0.5, 0.815)


def as_html(thing: object) -> str:
    """A picture of cards, a trick, a deal (face up), a view, or a game (as seat 0 sees it)."""
    match thing:
        case Card():
            return as_html(Cards(thing))
        case Cards():
            return image(_cards_svg(fanned(thing)), _cards_in_words(codes(thing)))
        case tuple() if all(isinstance(hand, Cards) for hand in thing):
            return "<br>".join(as_html(hand) for hand in thing)
        case Trick():
            return trick_html(thing, Names.usual(thing.rules.players))
        case Deal():
            names = Names.usual(thing.rules.players)
            return table_html(felt_for(thing.view(0), names, thing.hands, hold_trick=True))
        case Game():
            return as_html(thing.view(0))
        case View():
            names = Names.usual(thing.rules.players, you=thing.seat)
            return table_html(felt_for(thing, names, hold_trick=True))
    raise TypeError(
        f"Only cards, tricks, deals, views and games can be drawn, not {quoted(thing)}."
    )


def trick_html(trick: Trick, names: Names) -> str:
    felt: Felt = {"names": list(names), "trick": coded_plays(trick)}
    if len(trick.cards) == trick.rules.players:
        felt["winner"] = trick.winner
    return image(_trick_svg(felt), _felt_in_words(felt))


def table_html(felt: Felt, banner: str = "") -> str:
    return image(table_svg(felt, banner), f"{banner} {_felt_in_words(felt)}".strip())


def image(svg: str, description: str) -> str:
    # A notebook that isn't trusted shows an <img>, but not inline SVG.
    return f'<img src="{data_url(svg)}" alt="{escape(description)}">'


def data_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _felt_in_words(felt: Felt) -> str:
    """For somebody who can't see the picture."""
    sentences = [felt.get("prompt", "")]
    for seat, hand in enumerate(felt.get("hands", [])):
        held = f"{hand} cards" if isinstance(hand, int) else _cards_in_words(hand)
        sentences.append(f"{felt['names'][seat]}: {held}.")
    for seat, code in felt.get("trick", []):
        sentences.append(f"{felt['names'][seat]} played the {Card(code).name}.")
    if "row" in felt:
        sentences.append(f"On the table: {_cards_in_words(felt['row'])}.")
    return " ".join(sentences).strip()


def _cards_in_words(cards: list[str]) -> str:
    return listed(Card(code).name for code in cards) if cards else "no cards"


class _Canvas:
    """Shapes from back to front, and the cards whose art they need."""

    def __init__(self, lit: Sequence[str] = ()) -> None:
        self._lit = lit
        self._shapes: list[str] = []
        self._faces: set[Card] = set()

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        size = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
        self._shapes.append(f'<rect {size} rx="{min(12, height / 2):.0f}" fill="{fill}"/>')

    def text(self, x: float, y: float, words: str, fill: str = "#fff", size: int = 15) -> None:
        plain = "".join(letter for letter in words if letter.isprintable())
        place = f'x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size}"'
        self._shapes.append(f'<text {place} fill="{fill}">{escape(plain)}</text>')

    def label(self, x: float, y: float, words: str, bright: bool = False, size: int = 14) -> None:
        """Text on a rounded plate."""
        plate, ink = (_GOLD, "#1c2130") if bright else (_DARK_GREEN, "#fff")
        width = len(words) * size * 0.56 + 20
        self.box(x - width / 2, y - size * 0.85, width, size * 1.7, plate)
        self.text(x, y, words, ink, size)

    def card(self, code: str | None, x: float, y: float, width: float, wins: bool = False) -> None:
        """A card centred on a point, face down when it has no code."""
        height = width * 1.4
        left, top = x - width / 2, y - height / 2
        if wins or code in self._lit:
            self.box(left - 4, top - 4, width + 8, height + 8, "#ffb703" if wins else "#6fd3ff")
        place = f'transform="translate({left:.1f} {top:.1f})scale({width / 100:.3f})"'
        if code is None:
            self._shapes.append(f'<use href="#hl-back" {place}/>')
        else:
            self._faces.add(Card(code))
            self._shapes.append(f'<use href="#hl-{code}" {place} color="{INK[Card(code).suit]}"/>')

    def hand(self, hand: list[str] | int, x: float, y: float, width: float, room: float) -> None:
        """Cards side by side, overlapping as much as the room needs."""
        cards: Sequence[str | None]
        if isinstance(hand, int):
            cards, widest_step = [None] * hand, width * 0.2
        else:
            cards, widest_step = hand, width * 1.08
        step = min(widest_step, (room - width) / max(len(cards) - 1, 1))
        middle = (len(cards) - 1) / 2
        for place, code in enumerate(cards):
            self.card(code, x + (place - middle) * step, y, width)

    def svg(self, width: float, height: float) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" text-anchor="middle" '
            'font-family="system-ui, Helvetica, Arial, sans-serif">'
            f"{svg_definitions(self._faces)}{''.join(self._shapes)}</svg>"
        )


def _cards_svg(cards: list[str]) -> str:
    """Cards in a row, or in two when there are very many."""
    canvas = _Canvas()
    width = min(WIDTH, 76 + 82 * max(len(cards) - 1, 0))
    half = math.ceil(len(cards) / 2)
    rows = [cards] if len(cards) <= 26 else [cards[:half], cards[half:]]
    for number, row in enumerate(rows):
        canvas.hand(row, width / 2, 55 + 112 * number, 76, width)
    return canvas.svg(width, 112 * len(rows) - 2)


def _trick_svg(felt: Felt) -> str:
    """A trick in the order played, with who played each card."""
    canvas = _Canvas()
    width = max(1, len(felt["trick"])) * 104 + 24
    canvas.box(0, 0, width, 174, _GREEN)
    for place, (seat, code) in enumerate(felt["trick"]):
        x = 64 + 104 * place
        wins = seat == felt.get("winner")
        tags = ["led"] if place == 0 else []
        if wins:
            tags.append("wins")
        canvas.card(code, x, 84, 76, wins=wins)
        canvas.text(x, 15, ", ".join(tags), size=13)
        canvas.label(x, 156, felt["names"][seat], bright=wins)
    return canvas.svg(width, 174)


def table_svg(felt: Felt, banner: str = "") -> str:
    """The table with its words beneath, and any banner above."""
    canvas = _Canvas(felt.get("lit", ()))
    lines = textwrap.wrap(felt.get("prompt") or felt.get("message", ""), 92)
    top = _BANNER_HEIGHT if banner else 0
    middle, bottom = top + _FELT_HEIGHT / 2, top + _FELT_HEIGHT
    height = bottom + len(lines) * _LINE_HEIGHT + 16 if lines else bottom
    canvas.box(0, 0, WIDTH, height, _DARK_GREEN)
    canvas.box(0, top, WIDTH, _FELT_HEIGHT, _GREEN)
    if "row" in felt:
        canvas.hand(felt["row"], WIDTH / 2, middle, 90, WIDTH - 60)
    elif "hands" in felt:
        _draw_hands(canvas, felt, top)
        _draw_trick(canvas, felt, top)
        for x, (fact, _) in zip((0.1, 0.9), felt.get("status", []), strict=False):
            canvas.text(x * WIDTH, top + 14, fact, "#d7ebdf", 12)
    else:
        _draw_totals(canvas, felt, middle)
    for number, line in enumerate(lines):
        canvas.text(WIDTH / 2, bottom + 19 + number * _LINE_HEIGHT, line)
    if banner:
        canvas.label(WIDTH / 2, 22, banner, bright=True, size=16)
    return canvas.svg(WIDTH, height)


def _draw_hands(canvas: _Canvas, felt: Felt, top: float) -> None:
    players = len(felt["names"])
    spots = [_NEAREST_SEAT, *_OTHER_SEATS[players]]
    for seat, hand in enumerate(felt["hands"]):
        is_nearest = seat == felt["bottom"]
        across, down = spots[(seat - felt["bottom"]) % players]
        x, y = across * WIDTH, top + down * _FELT_HEIGHT
        card_width = 64 if is_nearest else 46
        room = WIDTH - 40 if is_nearest or players == 2 else WIDTH * 0.31
        canvas.hand(hand, x, y, card_width, room)
        caption = felt["names"][seat]
        if "points" in felt and felt["points"][seat]:
            caption += f" · {felt['points'][seat]}"
        canvas.label(x, y + card_width * 0.7, caption, bright=seat == felt.get("turn"))


def _draw_trick(canvas: _Canvas, felt: Felt, top: float) -> None:
    players = len(felt["names"])

    def angle_of(seat: int) -> float:
        return 2 * math.pi * (seat - felt["bottom"]) / players

    # From far to near, so that no card covers another's index.
    for seat, code in sorted(felt["trick"], key=lambda play: math.cos(angle_of(play[0]))):
        x = WIDTH / 2 - math.sin(angle_of(seat)) * (62 if players <= 4 else 80)
        y = top + _FELT_HEIGHT * 0.465 + math.cos(angle_of(seat)) * 27
        canvas.card(code, x, y, 52, wins=seat == felt.get("winner"))


def _draw_totals(canvas: _Canvas, felt: Felt, y: float) -> None:
    middle = (len(felt["names"]) - 1) / 2
    for seat, total in enumerate(felt["totals"]):
        x = WIDTH / 2 + (seat - middle) * 116
        canvas.card(None, x, y - 50, 64)
        canvas.label(x, y + 14, felt["names"][seat])
        canvas.text(x, y + 60, str(total), size=34)
