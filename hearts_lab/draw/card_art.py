"""The cards as SVG, each 100 by 140. Faces take their suit's colour from `currentColor`."""

from collections.abc import Iterable

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card

INK = {"C": "#1c2130", "D": "#c8102e", "H": "#c8102e", "S": "#1c2130"}
# Where she costs points, the queen of spades is purple all over, to be known across a room and by
# a sliver of her edge. So her paper takes its `fill` from whatever draws her.
QUEENS_PAPER = "#dcc8f2"

# Each suit is 100 high, centred on the origin.
_SUITS = {
    "C": "M-6 20A22 22 0 1 1-15-11A22 22 0 1 1 15-11A22 22 0 1 1 6 20Q7 40 19 50H-19Q-7 40-6 20Z",
    "D": "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
    "H": "M0 48C-14 26-48 6-48-20C-48-36-37-46-24-46C-12-46-4-39 0-28"
    "C4-39 12-46 24-46C37-46 48-36 48-20C48 6 14 26 0 48Z",
    "S": "M0-50C14-28 45-12 45 12C45 26 36 34 25 34C16 34 9 30 5 23C6 36 10 43 18 50"
    "H-18C-10 43-6 36-5 23C-9 30-16 34-25 34C-36 34-45 26-45 12C-45-12-14-28 0-50Z",
}

# Ranks are pen strokes, 16 by 26, so that they look the same whatever fonts are installed.
_RANKS = {
    2: "M1 6C1-2 15-2 15 6.5C15 13 2 18 1 26H16",
    3: "M1.5 0H14.5L7 10C18 9 18 26 7.5 26Q2.5 26 .5 22",
    4: "M12 26V0L0 18H17",
    5: "M14.5 0H3L2 11.5C8 7 16 10 16 17.5C16 27 4 28.5 .5 22",
    6: "M12.5 0C5 1 .5 8 .5 18a7.5 8 0 1 0 15 0a7.5 8 0 1 0-15 0",
    7: "M0 0H16C10 8 6.5 16 6 26",
    8: "M8 11.5a6.3 5.8 0 1 1 .01 0a7.6 7.3 0 1 1-.02 0",
    9: "M3.5 26C11 25 15.5 18 15.5 8a7.5 8 0 1 0-15 0a7.5 8 0 1 0 15 0",
    10: "M-3 2.5L0 0V26M7.5 6.5a5.5 6.5 0 0 1 11 0v13a5.5 6.5 0 0 1-11 0Z",
    11: "M7 0H14V19C14 28 1 28 1 19",
    12: "M0 8a8 8 0 0 1 16 0V17a8 8 0 0 1-16 0ZM9 18L16.5 27",
    13: "M1 0V26M15 0L1.5 15M6.5 10.5L16 26",
    14: "M0 26L8 0L16 26M2.5 18.5H13.5",
}

_LEFT, _MIDDLE, _RIGHT = 40, 50, 60


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _singles(*heights: int) -> list[tuple[int, int]]:
    return [(_MIDDLE, y) for y in heights]


_PIPS = {
    2: _singles(34, 106),
    3: _singles(32, 70, 108),
    4: _pairs(34, 106),
    5: _pairs(34, 106) + _singles(70),
    6: _pairs(30, 70, 110),
    7: _pairs(28, 70, 112) + _singles(49),
    8: _pairs(28, 70, 112) + _singles(49, 91),
    9: _pairs(26, 54, 86, 114) + _singles(70),
    10: _pairs(26, 58, 82, 114) + _singles(42, 98),
}

# The upper half of each court card's figure. Turned about the card's centre, it is the lower.
_GOLD, _BLUE, _SKIN, _WHITE, _ROSE = "#eab93c", "#3a67b1", "#fbe2c8", "#fff", "#c8102e"
_SUIT_INK = "currentColor"


def _figure(*shapes: tuple[str, str]) -> str:
    """Shapes from back to front, each as a fill and an outline."""
    paths = "".join(f'<path fill="{fill}" d="{outline}"/>' for fill, outline in shapes)
    pen = 'stroke="#1c2130" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{paths}</g>"


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_ROBE = (
    (_SUIT_INK, "M16 74Q26 68 31 60Q35 52 48 50H64Q80 52 84 66Z"),
    (_BLUE, "M44 51H68L64 68.4L42 70.9Z"),
    (_GOLD, "M41 52L46 50.4L45 70.6L39 71.3ZM66 50.4L71 51.6L68 67.9L62 68.6Z"),
)
_FACE = (
    (_SKIN, "M46 25H66V36Q66 48 56 49Q46 48 46 36Z"),
    ("#1c2130", _dot(51.5, 33.5, 0.8) + _dot(60.5, 33.5, 0.8)),
    ("none", "M49 30.6Q51.5 29.3 54 30.6M58 30.6Q60.5 29.3 63 30.6M56 34L54.8 39H56.8"),
)

_COURTS = {
    # The jack: a feathered cap, a pointed collar and a halberd.
    11: _figure(
        (_GOLD, "M81 22H83.4V64H81Z"),
        ("#d5dbe6", "M82.2 8L85 17L91 15Q93 22 91 28L82.2 24L78 19Z"),
        *_ROBE,
        ("#a4632a", "M44 24H68Q72 34 71 43Q67 46 63 43H49Q45 46 41 43Q40 34 44 24Z"),
        (_WHITE, "M48 46H64L69 53L60 57L56 52L52 57L43 53Z"),
        *_FACE,
        ("none", "M52.5 42.6Q56 45 59.5 42.6"),
        (_WHITE, "M52 19Q44 6 33 10Q37 21 50 23Z"),
        (_SUIT_INK, "M43 25Q40 15 54 14Q74 12 73 20Q72 24 68 25Z"),
        (_GOLD, "M44 23H68V27H44Z" + _dot(53.5, 61, 1.6) + _dot(53, 66, 1.6)),
    ),
    # The queen: long hair, a pearled crown and a rose.
    12: _figure(
        *_ROBE,
        ("#8a4520", "M45 22H67Q73 32 72 43Q76 50 72 56H40Q36 50 40 43Q39 32 45 22Z"),
        (_SKIN, "M52 46H60Q60 51 66 52Q63 61 55 61Q48 60 46 52Q52 51 52 46Z"),
        (_WHITE, _dot(51, 54, 1.4) + _dot(55.6, 56, 1.7) + _dot(60.4, 54, 1.4)),
        *_FACE,
        (_ROSE, "M53 43Q56 41.4 59 43Q56 45.8 53 43Z"),
        (_GOLD, "M45 26L42 15Q48 22 50 19L56 11L62 19Q64 22 70 15L67 26Q56 23 45 26Z"),
        (_WHITE, _dot(42, 14, 2) + _dot(56, 10, 2.2) + _dot(70, 14, 2)),
        (_ROSE, _dot(56, 20.5, 1.8)),
        (
            "#3d8b55",
            "M82 42H83.4Q84 52 80 60L78.6 59Q82.6 52 82 42ZM83 52Q85 46 91 47Q89 53 83 52Z",
        ),
        (_ROSE, "".join(_dot(x, y, 3.2) for x, y in ((83, 33), (87, 37), (83, 41), (79, 37)))),
        (_GOLD, _dot(83, 37, 2.2)),
    ),
    # The king: a beard, a tall crown and a sword.
    13: _figure(
        ("#d5dbe6", "M80 46V15L83 9L86 15V46Z"),
        *_ROBE,
        (_GOLD, "M75 45H91V48.5H84.6V58H81.4V48.5H75Z"),
        (_WHITE, "M34 56Q38 48 48 47H64Q74 48 77 55Q56 66 34 56Z"),
        ("#c9ced8", "M44 24H68Q73 36 71 46Q66 49 62 46H50Q46 49 41 46Q39 36 44 24Z"),
        *_FACE,
        ("#e9ecf2", "M46 37Q49 43 56 40.5Q63 43 66 37Q68 53 56 60Q44 53 46 37Z"),
        ("none", "M49.5 45Q54 45 56 41.5Q58 45 62.5 45M54 47H58M53 51V54M59 51V54M56 52V56"),
        (_SUIT_INK, "M45 22Q45 11 56 11Q67 11 67 22Z"),
        (_GOLD, "M44 27L40 10L49.5 19L56 7L62.5 19L72 10L68 27Z"),
        (_ROSE, _dot(49, 23.4, 1.4) + _dot(56, 22, 2) + _dot(63, 23.4, 1.4)),
    ),
}

_BACK = (
    '<g id="hl-back"><rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fff" '
    'stroke="#8d93a1"/><rect x="6" y="6" width="88" height="128" rx="4" fill="#27477f"/>'
    '<path d="M50 12L88 70L50 128L12 70ZM50 26L79 70L50 114L21 70ZM12 12H88V128H12Z" fill="none" '
    'stroke="#8fa9d8" stroke-width="1.5"/>'
    '<use href="#hl-H" transform="translate(50 71)scale(.26)" fill="#f0cd73"/></g>'
)
_PEN = 'fill="none" stroke-width="4.6" stroke-linecap="round" stroke-linejoin="round"'
_TURNED = 'transform="rotate(180 50 70)"'


def svg_definitions(cards: Iterable[Card]) -> str:
    """The `<defs>` from which `<use href="#hl-QS">` draws a face, and `#hl-back` a back."""
    faces = sorted(set(cards))
    suits = [f'<path id="hl-{suit}" d="{path}"/>' for suit, path in _SUITS.items()]
    ranks = {card.rank for card in faces}
    courts = [f'<g id="hl-court{rank}">{art}</g>' for rank, art in _COURTS.items() if rank in ranks]
    return f"<defs>{''.join([*suits, *courts, _BACK, *map(_face, faces)])}</defs>"


def printed_card(card: Card) -> str:
    """A small SVG for black ink alone: the red suits are hollow."""
    ink = 'fill="#fff" stroke="#000" stroke-width="9"' if card.suit in "DH" else 'fill="#000"'
    return (
        f'<svg viewBox="0 0 50 70" role="img" aria-label="{card.name}">'
        '<rect x="1" y="1" width="48" height="68" rx="5" fill="#fff" stroke="#000"/>'
        f'<path transform="translate(18 8)scale(.88)" d="{_RANKS[card.rank]}" '
        f'{_PEN} stroke="#000"/>'
        f'<path transform="translate(25 50)scale(.25)" d="{_SUITS[card.suit]}" {ink}/></svg>'
    )


def _face(card: Card) -> str:
    paper = "" if card == QUEEN_OF_SPADES else ' fill="#fff"'
    return (
        f'<g id="hl-{card.code}">'
        f'<rect x=".5" y=".5" width="99" height="139" rx="8"{paper} stroke="#8d93a1"/>'
        f'<g fill="currentColor">{_centre(card)}<g id="hl-{card.code}-index">'
        f'<path transform="translate(8 9)" d="{_RANKS[card.rank]}" {_PEN} '
        f'stroke="currentColor"/>{_pip(card.suit, 16, 52, 21)}</g>'
        f'<use href="#hl-{card.code}-index" {_TURNED}/></g></g>'
    )


def _centre(card: Card) -> str:
    if card.rank == 14:
        return _pip(card.suit, 50, 70, 46)
    if card.rank in _COURTS:
        half = f'<use href="#hl-court{card.rank}"/>'
        return f"{half}<g {_TURNED}>{half}</g>"
    # The frame keeps the pips from running together with the index.
    frame = '<rect x="30" y="13" width="40" height="114" rx="4" opacity=".06"/>'
    size = 26 if card.rank <= 3 else 17
    return frame + "".join(_pip(card.suit, x, y, size) for x, y in _PIPS[card.rank])


def _pip(suit: str, x: int, y: int, size: int) -> str:
    # As on a real card, the pips of the lower half are upside down.
    scale = size / 100 if y <= 70 else -size / 100
    return f'<use href="#hl-{suit}" transform="translate({x} {y})scale({scale})"/>'
