"""Trick-taking with none of Hearts' own rules, as in whist or bridge. Only tricks are counted."""

from hearts_lab.engine.rules import CardPoints, Rules
from hearts_lab.engine.trick import Trick

# The only rules that plain trick-taking leaves open.
PLAIN_FIELDS = ("players", "deck", "trumps")


def plain_rules(rules: Rules) -> Rules:
    """For the same players, deck and trumps."""
    return Rules(
        rules.players,
        deck=rules.deck,
        trumps=rules.trumps,
        passing=("hold",),
        pass_count=1,
        card_points=CardPoints({}),
        points_on_first_trick=True,
        must_break_hearts=False,
        moon="none",
        opening_lead="any",
    )


def is_plain(rules: Rules) -> bool:
    return not rules.card_points and rules == plain_rules(rules)


def tricks_won(tricks: tuple[Trick, ...], players: int) -> list[int]:
    """By seat."""
    winners = [trick.winner for trick in tricks]
    return [winners.count(seat) for seat in range(players)]
