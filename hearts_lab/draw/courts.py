"""The upper half of each court card's figure. Turned about the card's centre, it is the lower."""

_GOLD, _BLUE, _SKIN, _WHITE, _ROSE = "#eab93c", "#3a67b1", "#fbe2c8", "#fff", "#c8102e"
_SUIT = "currentColor"


def _figure(*shapes: tuple[str, str]) -> str:
    """Shapes from back to front, each as a fill and an outline."""
    paths = "".join(f'<path fill="{fill}" d="{outline}"/>' for fill, outline in shapes)
    pen = 'stroke="#1c2130" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{paths}</g>"


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_ROBE = (
    (_SUIT, "M16 74Q26 68 31 60Q35 52 48 50H64Q80 52 84 66Z"),
    (_BLUE, "M44 51H68L64 68.4L42 70.9Z"),
    (_GOLD, "M41 52L46 50.4L45 70.6L39 71.3ZM66 50.4L71 51.6L68 67.9L62 68.6Z"),
)
_FACE = (
    (_SKIN, "M46 25H66V36Q66 48 56 49Q46 48 46 36Z"),
    ("#1c2130", _dot(51.5, 33.5, 0.8) + _dot(60.5, 33.5, 0.8)),
    ("none", "M49 30.6Q51.5 29.3 54 30.6M58 30.6Q60.5 29.3 63 30.6M56 34L54.8 39H56.8"),
)

COURTS = {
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
        (_SUIT, "M43 25Q40 15 54 14Q74 12 73 20Q72 24 68 25Z"),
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
        (_SUIT, "M45 22Q45 11 56 11Q67 11 67 22Z"),
        (_GOLD, "M44 27L40 10L49.5 19L56 7L62.5 19L72 10L68 27Z"),
        (_ROSE, _dot(49, 23.4, 1.4) + _dot(56, 22, 2) + _dot(63, 23.4, 1.4)),
    ),
}
