"""`review` and `analyse`: the coach's boards."""

from collections.abc import Sequence
from typing import Any

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.reviews import Review, review_deals
from hearts_lab.coach.voices import voice_for
from hearts_lab.engine.cards import CardsLike
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import RulesLike
from hearts_lab.engine.view import View
from hearts_lab.formats.pbn_play import play_seen_from_one_hand
from hearts_lab.formats.positions import Position, read_position
from hearts_lab.table.analysis.starts import entries_from_keywords, entries_from_view, only_hand_in
from hearts_lab.table.review.walk import Walk
from hearts_lab.widgets.analysis_board import AnalysisCell
from hearts_lab.widgets.cells import MimeBundle
from hearts_lab.widgets.demo_boards import DemoCell
from hearts_lab.widgets.demo_cell import demo
from hearts_lab.widgets.puzzles_below import TableWithPuzzles
from hearts_lab.words.player_names import Names
from hearts_lab.words.short_errors import without_traceback


class ReviewInACell(Review):
    """In a notebook, it shows as a walk through the deal."""

    _coach: Coach  # that made it
    _names: Names | None = None  # a record's, if it has any

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle | None:
        if not self.decisions:
            return None
        walk = Walk(self._coach, self._deals, self._names)
        data, metadata = TableWithPuzzles(walk)._repr_mimebundle_()
        return data | {"text/html": self._repr_html_()}, metadata


@without_traceback
def review(played: Deal | Game | View | str, seat: int = 0, plain: bool = False) -> Review:
    """Go over one seat's play. It takes some seconds a deal, and is kept for the next time.

    In a notebook the result is a table to step through. It also has `decisions`, `mistakes`,
    `luck` and a `summary`.

    Args:
        played: a deal, a game or the record of either, finished or not. Or one seat's `View`.
        seat: whose play to go over. A view brings its own.
        plain: for a learner. The reasons are short, and only a loss of two points is a mistake.

    >>> deal = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C"], leader=1).play("JD").play("QS")
    >>> review(deal.play("KD")).mistakes[0].best
    Cards('9♦')
    """
    record = read_position(played) if isinstance(played, str) else None
    coach, voice = Coach(), voice_for(plain=plain)
    deals = review_deals(coach, record.game if record else played, seat)
    reviewed = ReviewInACell(tuple(deal.in_voice(voice) for deal in deals))
    reviewed._coach = coach
    if record and record.names:
        reviewed._names = Names(record.names).seen_by(seat)
    return reviewed


@without_traceback
def analyse(
    position: Position | View | CardsLike | None = None,
    rules: RulesLike = None,
    *,
    direction: str | None = None,
    passed: CardsLike = (),
    received: CardsLike = (),
    leader: int | None = None,
    played: CardsLike = (),
    totals: Sequence[int] | None = None,
    leg: str | None = None,
    number: int | None = None,
    unseen: CardsLike | None = None,
    taken: Sequence[CardsLike] | None = None,
    hearts_broken: bool | None = None,
    board: int | None = None,
) -> AnalysisCell | DemoCell:
    """A board with the coach's advice on it, for any position.

    Args:
        position: your own hand or a `View`, to go on from card by card. With none, you click the
            hand in. Or every hand: a record, a PBN deal, or anything else that `demo` takes.
        rules: a `Rules`, or the name of a preset.
        direction, passed, received, leader, played, totals: as for `View.from_hand`.
        leg, number: as for `Deal.shuffled`.
        unseen: the cards in the other hands, if those and yours aren't the whole deck.
        taken, hearts_broken: as for `Deal.from_hands`. With one hand, it is `taken` that makes
            this the middle of a deal.
        board: which board of a PBN file.
    """
    keywords: dict[str, Any] = {
        "direction": direction,
        "passed": passed,
        "received": received,
        "leader": leader,
        "played": played,
        "totals": totals,
        "leg": leg,
        "number": number,
        "unseen": unseen,
        "taken": taken,
        "hearts_broken": hearts_broken,
    }
    given = {name: value for name, value in keywords.items() if value is not None and value != ()}
    if isinstance(position, View):
        if given or rules is not None:
            raise ValueError("A view brings its own rules and cards.")
        return AnalysisCell(entries_from_view(position))
    if (hand := only_hand_in(position, board)) is not None:
        in_file = (
            play_seen_from_one_hand(position, board, rules) if isinstance(position, str) else {}
        )
        if twice := sorted(in_file.keys() & given.keys()):
            raise ValueError(f"This PBN has its own play, so leave out {twice[0]}.")
        return AnalysisCell(entries_from_keywords(hand, rules, **given, **in_file))
    return _with_every_hand(position, rules, given, board)


def _with_every_hand(
    position: Any, rules: RulesLike, given: dict[str, Any], board: int | None
) -> DemoCell:
    for keyword in ("passed", "received"):
        if keyword in given:
            raise ValueError(f"{keyword} goes with one hand. With every hand, pass on the board.")
    if "unseen" in given:
        raise ValueError("unseen goes with one hand, and here every hand is given.")
    if totals := given.pop("totals", None):
        played = given.pop("played", ())
        game = read_position(position, rules, board, **given).game
        if not game.is_one_deal:
            raise ValueError("A game brings its own totals.")
        game = Game.new(seed=0, totals=totals, deal=game.deal)
        return demo(game, played=played, panel="advice")
    return demo(position, rules, panel="advice", board=board, **given)
