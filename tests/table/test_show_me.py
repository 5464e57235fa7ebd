import re
from dataclasses import replace
from itertools import islice

import pytest

from hearts_lab import Card, Cards, Deal
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.lines import Tally
from hearts_lab.table.show_me import ShowMe
from hearts_lab.words.player_names import Names
from tests.coach.positions import DUCK, MOON_OR_QUEEN, SAVE_THE_GAME, TO_DUCK, laid_out
from tests.coach.test_lines import FEW_TRIALS, PARTS, best_and_worst, choices_in
from tests.helpers import click, press, sit


def show_me(view, part=None):
    lines = best_and_worst(Coach(FEW_TRIALS), view, part)
    return ShowMe(lines, Names.usual(view.rules.players, you=view.seat)), lines


def said_by(table):
    return table.scene()["aside"]["paragraphs"]


def test_it_plays_the_better_line_and_then_the_worse_with_open_hands():
    table, lines = show_me(TO_DUCK.view(0))
    assert (lines.better.scores[0], lines.worse.scores[0]) == (1, 14)
    scenes = list(table.play())
    assert [scene["status"][0][0] for scene in scenes] == ["After 4♦"] * 2 + ["After Q♦"] * 2
    assert [scene["trick"][-1][1] for scene in scenes] == ["2D", "4D", "2D", "QD"]
    assert all(isinstance(hand, list) for scene in scenes for hand in scene["hands"])
    assert said_by(table) == [
        "After 4♦, Fox wins trick 1 with 10♦, taking Q♠. You end the deal with 1 point.",
        "After Q♦, you win trick 1 with Q♦, taking Q♠. You end the deal with 14 points.",
        "This is only one way that the hidden cards could lie. "
        "It went this way in 24 of 24 trials, and never the other way round.",
    ]
    assert press(table, "Watch 4♦ again")["message"] == said_by(table)[0]
    assert press(table, "Watch Q♦ again")["message"] == said_by(table)[1]
    assert click(table, "card", "2C")[-1]["tone"] == "refused"


def test_it_can_be_left_at_any_moment_and_the_game_is_as_it_was():
    game_table = sit(deal=TO_DUCK)
    before = game_table.scene()
    game_table.on_top, _ = show_me(TO_DUCK.view(0))
    for scene in game_table.on_top.play():
        assert "close" in [button["action"] for button in scene["buttons"]]
    assert press(game_table, "Go back") == before


def test_the_real_hidden_cards_make_no_difference():
    swapped = laid_out(
        "QD 4D 2C / TD JC 8S / QS 5C 3S / 2D 9C 6S", "TD QS 2D", leader=1, taken=DUCK.taken
    )
    one, another = (show_me(deal.view(0))[0] for deal in (TO_DUCK, swapped))
    assert list(one.play()) == list(another.play())


def test_a_moon_and_the_end_of_a_game_are_told():
    stopped, shot, _ = said_by(show_me(MOON_OR_QUEEN.view(0))[0])
    assert stopped.startswith("After A♣, you take Q♠ in trick 1, so Fox can't shoot the moon.")
    assert shot == "After 2♣, Fox completes a moon in trick 1. You end the deal with 26 points."
    saved, lost, _ = said_by(show_me(SAVE_THE_GAME.view(0))[0])
    assert saved.endswith("13 points, and the game goes on (you 53, Fox 90, Owl 38, Hare 80).")
    assert lost.endswith("no points, and you lose the game (you 40, Fox 103, Owl 38, Hare 80).")


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        ((420, 66, 600), "about 7 of 10 trials, and the other way round in about 1."),
        ((420, 6, 600), "about 7 of 10 trials, and seldom the other way round."),
        ((126, 108, 600), "about 21 of 100 trials, and the other way round in about 18."),
        ((588, 0, 600), "about 98 of 100 trials, and never the other way round."),
        ((3, 1, 600), "in 3 of 600 trials, and the other way round in 1."),
        ((0, 9, 600), "did no worse than the first in any of 600 trials."),
    ],
)
def test_the_trials_are_counted_in_round_numbers(tally, words):
    _, lines = show_me(TO_DUCK.view(0))
    table = ShowMe(replace(lines, tally=Tally(*tally)), Names.usual(4))
    assert said_by(table)[-1].endswith(words)


def test_what_is_said_is_true_of_the_trick_on_the_table():
    views = islice(choices_in(Deal.shuffled("omnibus", seed=8)), 0, None, 9)
    for view, part in zip(views, PARTS[:4], strict=False):
        table, lines = show_me(view, part)
        if "moon" in lines.part:
            continue
        for action, deal in (("watch-better", lines.better), ("watch-worse", lines.worse)):
            scene = click(table, action)[-1]
            claim = r"(\w+) wins? trick (\d+) with (\S+?)(?:, taking (.+)| itself)\. You end"
            winner, number, card, prize = re.search(claim, scene["message"]).groups()
            trick = deal.tricks[int(number) - 1]
            assert [code for _, code in scene["trick"]] == [card.code for card in trick.cards]
            assert scene["names"][trick.winner].lower() == winner.lower()
            assert trick.winning_card == Card(card)
            if "point" in (prize or ""):
                assert number_in(prize) == trick.points
            else:
                assert not Cards(prize or card) - trick.cards
            assert number_in(scene["message"].split("deal with ")[1]) == deal.scores[view.seat]


def number_in(points):
    return int(points.split()[0].replace("no", "0").replace("−", "-"))
