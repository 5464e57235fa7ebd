"""`demo`: a teacher's board."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from inspect import signature
from typing import Any

from hearts_lab.engine.cards import CardsLike, as_listed
from hearts_lab.engine.rules import FIELDS, RulesLike
from hearts_lab.formats.notes import read_players_names
from hearts_lab.formats.positions import SETUP_KEYWORDS, Position, read_position
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.demo.without_points import contradiction, read_plain_position
from hearts_lab.widgets.demo_boards import DemoCell
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import as_list, quoted, unknown_name


@without_traceback
def demo(
    position: Position | None = None,
    rules: RulesLike = None,
    *,
    played: CardsLike = (),
    compare: Sequence[CardsLike] = (),
    seat: int | None = None,
    ask: str | None = None,
    panel: str | None = None,
    large: bool = False,
    board: int | None = None,
    about: str = "QS",
    names: Sequence[str] | str = (),
    points: bool = True,
    **setup: Any,
) -> DemoCell:
    """Put a position on the table, to play from any seat and step back and forward.

    Args:
        position: hands such as "2C 5D / 9C KH", a PBN deal, a record, a seed, a `Deal` or a
            `Game`. With none, you build one by clicking.
        rules: a `Rules`, or the name of a preset.
        played: cards to play first.
        compare: two lines of cards, such as ["KD", "9D"], to go on with side by side.
        seat: show only what this seat can see.
        ask: hide an answer from the class: "winner", "legal", "known" or "chances".
        panel: show reasoning beside the table: "why", "rules", "known", "chances", "advice"
            or "notes".
        large: larger cards and words, for a projector.
        board: which deal of a PBN file, counting from 1.
        about: the card or the suit whose chances are shown.
        names: the players' names, clockwise.
        points: False is plain trick-taking, as in whist. Tricks are counted, and none of Hearts'
            own rules applies. For trumps, give Rules(trumps="S").
        **setup: any keyword of `Deal.from_hands` or `Deal.shuffled`, such as leader=0.
    """
    _check_setup_keywords(setup)
    if not isinstance(points, bool):
        raise ValueError(f"points must be True or False, not {quoted(points)}.")
    read = read_position if points else read_plain_position
    record = read(1 if position is None else position, rules, board, **setup)
    if names:
        record = replace(record, names=read_players_names(names, record.game.rules.players))
    display = Display(seat, ask, panel or ("notes" if record.notes else None), large, about)
    if not points and display.checked(record.game.rules.players).panel == "advice":
        raise contradiction("panel='advice', as the coach knows only Hearts")
    if compare and len(as_list(compare, "lines to compare")) != 2:
        raise ValueError("Compare two lines of cards, as in compare=['KD', '9D'].")
    lines = []
    for line in compare or [()]:
        cards = as_listed(played) + as_listed(line)
        game = record.game
        for card in cards:
            game = game.play(card)
        # A record is opened in order to step through it, so it starts at the beginning.
        rewound = isinstance(position, str) and not cards
        lines.append(Timeline(replace(record, game=game), rewound=rewound))
    return DemoCell(lines, display, starts_empty=position is None)


def _check_setup_keywords(keywords: Iterable[str]) -> None:
    for keyword in keywords:
        if keyword in FIELDS:
            raise ValueError(f"{keyword} is a rule. Give it as rules=Rules({keyword}=...).")
        if keyword not in SETUP_KEYWORDS:
            known = [name for name in signature(demo).parameters if name != "setup"]
            raise unknown_name([*SETUP_KEYWORDS, *known], keyword, "keyword")
