"""A whole table as a still picture, laid out like the live one."""

import json
import textwrap
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from hearts_lab.draw.canvas import DARK_GREEN, GOLD, GREEN, LINE_HEIGHT, Canvas, label_width
from hearts_lab.draw.felt import Felt, won_so_far

_WIDTH, _HEIGHT = 900, 350
_WIDTH_BESIDE_WORDS, _PANEL_WIDTH = 550, 420
_NEAR_CARD, _FAR_CARD, _TRICK_CARD = 60, 42, 48
_NEAR_Y, _FAR_Y, _MAT_Y = _HEIGHT - 50, 38, 160
_MAT_WIDTH, _MAT_HEIGHT = 176, 156
_MARGIN = 10

# By the number of players. widgets/js/trick.js explains them, and the live table uses them too.
_TRICK_SPOTS = json.loads((files("hearts_lab.draw") / "trick_spots.json").read_bytes())
# From the middle of a card to the middle of its tag.
_TAG_OFFSETS = {"above": (0, -47), "below": (0, 47), "left": (-50, -20), "right": (50, 20)}


class PanelRow(NamedTuple):
    words: str
    answer: str = ""
    is_heading: bool = False


def table_svg(felt: Felt, *, with_card_art: bool = True) -> str:
    """A page of many pictures holds the card art once, and has it left out of each."""
    canvas = Canvas()
    height = _draw_table(canvas, felt)
    return canvas.svg(_WIDTH, height, with_card_art=with_card_art)


def narrow_table_svg(felt: Felt) -> str:
    """Where only one hand is open. A phone then has to shrink its cards less."""
    canvas = Canvas()
    height = _draw_table(canvas, felt, _WIDTH_BESIDE_WORDS)
    return canvas.svg(_WIDTH_BESIDE_WORDS, height)


def tables_svg(tables: Sequence[tuple[Felt, Sequence[PanelRow]]]) -> str:
    """One above another, each with a panel beside it if that has any rows."""
    canvas, top = Canvas(), 0.0
    for felt, rows in tables:
        with canvas.moved_down(top):
            top += max(_draw_table(canvas, felt), _draw_panel(canvas, rows)) + _MARGIN
    has_a_panel = any(rows for _, rows in tables)
    return canvas.svg(_WIDTH + _PANEL_WIDTH if has_a_panel else _WIDTH, top - _MARGIN)


def _draw_panel(canvas: Canvas, rows: Sequence[PanelRow]) -> float:
    """Returns its height."""
    if not rows:
        return 0
    lines = [
        (line, row.is_heading)
        for row in rows
        for line in textwrap.wrap(f"{row.words}  ▸ {row.answer}" if row.answer else row.words, 46)
    ]
    height = len(lines) * LINE_HEIGHT + 2 * _MARGIN
    canvas.box(_WIDTH + _MARGIN, 0, _PANEL_WIDTH - _MARGIN, height, DARK_GREEN)
    for number, (line, is_heading) in enumerate(lines):
        ink = GOLD if is_heading else "#fff"
        canvas.paragraph(_WIDTH + 24, _MARGIN + number * LINE_HEIGHT, [line], fill=ink)
    return height


def _draw_table(canvas: Canvas, felt: Felt, width: float = _WIDTH) -> float:
    """Returns its height. An exercise has its words beside the felt, and the rest beneath."""
    canvas.lit = [*felt.get("lit", ()), *felt.get("picked", ())]
    canvas.dimmed = felt.get("dimmed", ())
    canvas.has_a_plain_queen = felt.get("plain_queen", False)
    facts = " · ".join(fact for fact, _ in felt.get("status", []))
    if "prompt" in felt:
        width, height = _WIDTH_BESIDE_WORDS, _HEIGHT
        canvas.box(0, 0, _WIDTH, height, DARK_GREEN)
        left = width + 18
        canvas.paragraph(left, 10, [facts], size=13)
        canvas.paragraph(left, 44, [felt.get("title", "")], size=18)
        canvas.paragraph(left, 78, textwrap.wrap(felt["prompt"], 40))
    else:
        lines = textwrap.wrap(felt.get("message", ""), 104) + ([facts] if facts else [])
        height = _HEIGHT + len(lines) * LINE_HEIGHT + (16 if lines else 0)
        canvas.box(0, 0, width, height, DARK_GREEN)
        canvas.paragraph(18, _HEIGHT + 8, lines)
    canvas.box(0, 0, width, _HEIGHT, GREEN)
    if "row" in felt:
        canvas.hand(felt["row"], width / 2, _HEIGHT / 2, 80, width - 60)
    elif "hands" in felt:
        _draw_seats(canvas, felt, width)
        _draw_trick(canvas, felt, width / 2)
    else:
        _draw_totals(canvas, felt, width)
    return height


def _draw_seats(canvas: Canvas, felt: Felt, width: float) -> None:
    players = len(felt["names"])
    nearest, *others = [(felt["bottom"] + place) % players for place in range(players)]
    _draw_with_name_beside(canvas, felt, nearest, (width / 2, _NEAR_Y), _NEAR_CARD, width)
    if players == 2:
        sides, far = [], others
    else:
        sides, far = [others[0], others[-1]], others[1:-1]
    for number, seat in enumerate(far):
        room = width / len(far)
        _draw_with_name_beside(canvas, felt, seat, (room * (number + 0.5), _FAR_Y), _FAR_CARD, room)
    room = (width - _MAT_WIDTH) / 2
    for seat, x in zip(sides, (room / 2, width - room / 2), strict=False):
        canvas.hand(felt["hands"][seat], x, _MAT_Y - 14, _FAR_CARD, room - 2 * _MARGIN)
        y = _MAT_Y + 34 if felt["hands"][seat] else _MAT_Y
        canvas.label(x, y, _caption(felt, seat), bright=seat == felt.get("turn"))


def _draw_with_name_beside(
    canvas: Canvas, felt: Felt, seat: int, centre: tuple[float, float], card: float, room: float
) -> None:
    x, y = centre
    hand, caption = felt["hands"][seat], _caption(felt, seat)
    name_x = x
    if hand:
        name_room = label_width(caption) + _MARGIN
        hand_width = min(canvas.hand_width(hand, card), room - name_room - 2 * _MARGIN)
        # The hand stays in the middle unless the name needs the room.
        x += max(0, hand_width / 2 + name_room + _MARGIN - room / 2)
        canvas.hand(hand, x, y, card, hand_width)
        name_x = x - hand_width / 2 - (name_room + _MARGIN) / 2
    canvas.label(name_x, y, caption, bright=seat == felt.get("turn"))


def _caption(felt: Felt, seat: int) -> str:
    name = felt["names"][seat]
    if won := won_so_far(felt, seat):
        return f"{name} · {won}"
    return name


def _draw_trick(canvas: Canvas, felt: Felt, middle: float) -> None:
    if not felt["trick"] and "next" not in felt:
        return
    players = len(felt["names"])
    canvas.box(
        middle - _MAT_WIDTH / 2, _MAT_Y - _MAT_HEIGHT / 2, _MAT_WIDTH, _MAT_HEIGHT, "#17533a"
    )
    # Two full rows of cards have to be smaller, to leave room for their tags.
    scale = 0.8 if players > 4 else 1
    size = _TRICK_CARD * scale

    def spot_of(seat: int) -> tuple[float, float, str]:
        across, down, tag_side = _TRICK_SPOTS[str(players)][(seat - felt["bottom"]) % players]
        return middle + across * size, _MAT_Y + down * size * 1.4, tag_side

    for place, (seat, code) in enumerate(felt["trick"]):
        x, y, tag_side = spot_of(seat)
        wins = seat == felt.get("winner")
        canvas.card(code, x, y, size, wins=wins)
        if wins or place == 0:
            across, down = _TAG_OFFSETS[tag_side]
            tag = "wins" if wins else "led"
            canvas.label(x + across * scale, y + down * scale, tag, bright=wins, size=11)
    if "next" in felt:
        x, y, _ = spot_of(felt["next"])
        canvas.outline(x, y, size)


def _draw_totals(canvas: Canvas, felt: Felt, width: float) -> None:
    players = len(felt["names"])
    step = min(116, width / players)
    for seat, total in enumerate(felt["totals"]):
        x, y = width / 2 + (seat - (players - 1) / 2) * step, _HEIGHT / 2
        canvas.card(None, x, y - 50, 64)
        canvas.label(x, y + 14, felt["names"][seat])
        canvas.text(x, y + 60, str(total), size=34)
