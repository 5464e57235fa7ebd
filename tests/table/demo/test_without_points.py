import random
import re

import pytest

from hearts_lab import Deal, Game, Rules, demo, hint, plan, review
from hearts_lab.draw.table_picture import table_svg
from tests.helpers import click, press

HANDS = "AH 2D 3S / 2C KD 4S / QS 5C 6C / 3H 7D 8C"
OF_HEARTS = re.compile(r"\bpoints?\b|\bpts\b|_points|moon|broken|\bpass\b|scores?\b|♠ still", re.I)


def words_in(part):
    if isinstance(part, dict):
        return " ".join(f"{key} {words_in(value)}" for key, value in part.items())
    return " ".join(map(words_in, part)) if isinstance(part, list | tuple) else str(part)


def test_a_heart_is_led_and_the_queen_is_discarded_on_the_first_trick():
    table = demo(HANDS, points=False, played="AH 2C QS 3H").table
    assert table.scene()["tricks"] == [1, 0, 0, 0]
    table = demo(HANDS, Rules(trumps="S"), points=False, played="AH 2C QS 3H").table
    assert table.scene()["tricks"] == [0, 0, 1, 0]
    click(table, "card", "5C")
    assert "must play a club" in click(table, "card", "7D")[-1]["message"]


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("trumps", [None, "H"])
def test_a_whole_deal_counts_tricks_and_never_speaks_of_hearts_rules(players, trumps, tmp_path):
    rng = random.Random(players)
    cell = demo(players, Rules(players, trumps=trumps), points=False)
    table, won, leader = cell.table, [0] * players, 0
    while table.deal.phase != "over":
        trick = []
        for _ in range(players):
            trick.append(rng.choice(table.scene()["playable"]))
            click(table, "set", ["panel", rng.choice(["why", "known", "rules"])])
            click(table, "set", ["seat", None])
            assert not OF_HEARTS.search(words_in(click(table, "card", trick[-1])[-1]))
        best = max(
            trick, key=lambda c: (c[1] == trumps, c[1] == trick[0][1], "23456789TJQKA".index(c[0]))
        )
        leader = (leader + trick.index(best)) % players
        won[leader] += 1
        assert table.scene()["tricks"] == won
    assert f"Tricks: Wren {won[0]}, Fox {won[1]}" in table.scene()["message"]
    assert demo(table.scene()["record"], points=False).table.timeline.whole_line.deal == table.deal
    for name in ("deal.html", "deal.svg"):
        cell.save(tmp_path / name)
        text = re.sub("<[^>]*>", " ", (tmp_path / name).read_text("utf-8"))
        assert f"{max(won)} tricks" in text and not OF_HEARTS.search(text)


def test_the_count_of_tricks_doesnt_give_the_winner_away():
    table = demo(HANDS, points=False, played="AH 2C QS 3H", ask="winner").table
    assert table.scene()["tricks"] == [0, 0, 0, 0]
    assert press(table, "Reveal")["tricks"] == [1, 0, 0, 0]


def test_a_position_is_built_for_any_number_of_players():
    table = demo(points=False).table
    click(table, "set", ["players", 3])
    assert not OF_HEARTS.search(words_in(press(table, "Fill the hands")))
    scene = press(table, "Done")
    assert scene["tricks"] == [0, 0, 0] and "rules: plain\nplayers: 3\ndeal" in scene["record"]


def test_the_bot_tries_to_take_tricks():
    table = demo("9D 2C 3C / 4D TD AD", points=False, played="9D").table
    assert press(table, "Bot's move")["trick"][-1] == (1, "TD")


def test_it_is_switched_on_and_off_under_the_same_cards():
    table = demo(
        "5D 9C / 2C KH / QS 3C", Rules(3, deck=Rules().deck - "AC"), played="2C 3C 9C"
    ).table
    assert click(table, "set", ["plain", True])[-1]["tricks"] == [1, 0, 0]
    click(table, "card", "5D")
    scene = click(table, "set", ["plain", False])[-1]
    assert (scene["points"], scene["trick"], "tricks" in scene) == ([0] * 3, [(0, "5D")], False)


def test_a_deal_that_was_found_and_a_bridge_contract_are_taken():
    deal = Deal.shuffled(seed=3)
    assert demo(deal, points=False).deal.legal_cards() == deal.hands[0]
    board = '[Deal "N:.A.2. 2..3. .3.4. .4.5."]\n[Contract "4S"]\n[Play "N"]\nHA S2 H3 H4\n'
    assert press(demo(board, points=False).table, "To the end")["tricks"] == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "omnibus"}, "card_points"),
        ({"rules": Rules(moon="choose")}, "moon"),
        ({"direction": "left"}, "direction"),
        ({"leader": 0, "taken": ["2H", "", "", ""]}, "taken"),
        ({"leader": 0, "hearts_broken": True}, "hearts_broken"),
        ({"panel": "advice"}, "advice"),
        ({"position": Game.new(seed=1)}, "a game of Hearts"),
    ],
)
def test_an_argument_that_belongs_to_hearts_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=f"points=False .* can't go with .*{cause}"):
        demo(**{"position": HANDS} | arguments, points=False)


@pytest.mark.parametrize("points", [True, False])
def test_the_queen_is_purple_only_where_she_costs_points(points):
    assert ("#dcc8f2" in table_svg(demo(HANDS, points=points).table.scene())) == points


def test_the_coach_does_not_call_a_trick_worthless_where_only_tricks_count():
    table = demo(HANDS, points=False).table
    view = Deal.from_text(table.scene()["record"]).view(0)
    assert not hint(view).cards
    assert "no advice" in hint(view).reason
    with pytest.raises(ValueError, match="no advice"):
        plan(view)
    for card in ["AH", "2C", "QS", "3H"]:
        click(table, "card", card)
    assert "no advice" in review(table.scene()["record"]).summary
