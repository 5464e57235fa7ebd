"""Seeds deal the same cards, and `beginner` and `random` make the same choices, for ever.

A hand-in holds only the student's clicks, so its marks rest on this.
"""

import hashlib

import pytest

from hearts_lab import Cards, Deal, Game, Rules, bot
from tests.helpers import HEARTS
from tests.promises.release import released

CHOICES = released("choices")
PRESETS = list(released("names")["presets"])
# So few cards that moons come up all the time.
TINY = Rules(deck="2C 3C 4C 2D 2H 3H 4H 5H 6H QS KS JD", pass_count=1, moon="choose")
TABLES = {
    **{
        f"{name}-{n}": (Rules.preset(name, players=n), "up")
        for name in PRESETS
        for n in range(2, 7)
    },
    **{f"dutch-down-{n}": (Rules.preset("dutch", players=n), "down") for n in range(2, 7)},
    "tiny": (TINY, "up"),
    "tiny-for-two": (TINY.replace(players=2), "up"),
    "no-moon-for-two": (Rules(2, moon="none"), "up"),
    "spot": (Rules(card_points={card: card.rank for card in Cards(HEARTS)} | {"QS": 25}), "up"),
    "three-spades": (Rules(card_points={HEARTS: 1, "QS": 13, "KS": 10, "AS": 7}), "up"),
    "loose": (Rules(must_break_hearts=False, points_on_first_trick=True), "up"),
    "kind-queen": (Rules(queen_breaks_hearts=True, hearts_instead_of_queen=True), "up"),
}


def choice(level, view):
    player = bot(level, seed=view.seat)
    if view.phase == "pass":
        return player.choose_pass(view)
    if view.phase == "moon":
        return player.choose_moon(view)
    return player.choose_card(view)


def choices_in(deal, mover):
    """What each level would do at every turn of a deal that `mover` plays."""
    totals = [40 + 11 * seat for seat in range(deal.rules.players)]
    game = Game.new(deal=deal, totals=totals)
    while game.deal.phase != "over":
        seat = game.deal.passed.index(Cards()) if game.deal.phase == "pass" else game.deal.turn
        view = game.view(seat)
        moves = {level: choice(level, view) for level in ("beginner", "random")}
        yield moves
        if view.phase == "pass":
            game = game.pass_cards(seat, moves[mover])
        elif view.phase == "moon":
            game = game.choose_moon(moves[mover])
        else:
            game = game.play(moves[mover])


def digests(rules, leg):
    """By level, a hash of all its choices at one table."""
    made = {"beginner": [], "random": []}
    deals = 60 if len(rules.deck) < 20 else 6
    for number in range(1, deals + 1):
        deal = Deal.shuffled(rules, seed=2026, number=number, leg=leg)
        for mover in made:
            for moves in choices_in(deal, mover):
                for level, move in moves.items():
                    made[level].append(str(move))
    return {
        level: hashlib.sha256("/".join(moves).encode()).hexdigest()[:16]
        for level, moves in made.items()
    }


@pytest.mark.parametrize("table", CHOICES)
def test_beginner_and_random_choose_as_they_did(table):
    assert digests(*TABLES[table]) == CHOICES[table]
