import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb, prod

import pytest

from hearts_lab import Cards, Deal, Game, IllegalMove, Rules, assign, chances, demo, homework
from hearts_lab.classroom.worksheets import worksheet_html
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.passing import receiver_from
from tests.helpers import EVERY_TABLE, after, click, press, random_states

HANDS = ["KD 4C 9C 3S", "7D 2D JC 5S", "8H QS 6C 4H", "9D 3D 7C 8S"]
LESSON = after(Deal.from_hands(HANDS, leader=0), "KD 7D 8H 9D")


def every_layout(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in every_layout(cards - hand, sizes[1:]):
            yield Cards(hand), *rest


def by_brute_force(view):
    """Seat 0's layouts, found by giving every one to the engine and playing the deal again."""
    plays, players = all_plays(view), view.rules.players
    for others in every_layout(view.unseen, view.hand_sizes[1:]):
        hands = (view.hand, *others)
        receivers_hand = hands[receiver_from(0, view.direction, players)]
        if any(card not in receivers_hand for card in view.passed & view.unseen):
            continue
        start = [hand | [c for s, c in plays if s == seat] for seat, hand in enumerate(hands)]
        deal = Deal.from_hands(start, view.rules)
        try:
            for _, card in plays:
                deal = deal.play(card)
        except IllegalMove:
            continue
        if deal.turn == view.turn:
            yield hands


def small_views():
    """Short deals, so that the first trick and unbroken hearts tell a lot."""
    switches = [{}, {"hearts_instead_of_queen": True}, {"queen_breaks_hearts": True}]
    deck = Cards("3C 5C 9C 4D JD 3H 7H 9H KH AH QS 4S")
    for seed in range(24):
        players = (3, 4)[seed % 2]
        cards = random.Random(seed).sample(deck, 12)
        rules = Rules(players, pass_count=1, **switches[seed % 3])
        hands = [cards[seat::players] for seat in range(players)]
        deal = Deal.from_hands(hands, rules, direction=("hold", "left")[seed // 12])
        for state in random_states(deal, seed):
            if state.phase == "play":
                yield state.view(0)


@pytest.mark.slow
def test_chances_agree_with_a_count_of_every_layout():
    with_something_known = 0
    for view in small_views():
        layouts, counted = list(by_brute_force(view)), chances(view)
        assert counted.layouts == len(layouts)

        def share(is_so, layouts=layouts, view=view):
            seats = range(view.rules.players)
            return tuple(Fraction(sum(is_so(h[s]) for h in layouts), len(layouts)) for s in seats)

        for card in ("QS", "3C", "AH"):
            assert counted.holds(card) == share(lambda hand, card=card: card in hand)
        for suit in "CDHS":
            assert counted.void(suit) == share(lambda hand, suit=suit: not hand.of_suit(suit))
        with_something_known += len(layouts) < len(
            [*every_layout(view.unseen, view.hand_sizes[1:])]
        )
    assert with_something_known > 50


def test_the_lessons_position_and_a_whole_deal():
    counted = chances(LESSON.view(0))
    assert counted.layouts == 700
    assert counted.holds("q♠") == (0, Fraction(2, 7), Fraction(3, 7), Fraction(2, 7))
    assert (counted.void("diamonds")[2], counted.holds("KD")) == (1, (0, 0, 0, 0))
    assert chances(Deal.shuffled(seed=1).view(2)).layouts == comb(39, 13) * comb(26, 13)
    with pytest.raises(ValueError, match=r"deal.view\(0\)"):
        chances(LESSON)


@pytest.mark.parametrize("rules", EVERY_TABLE[::4])
def test_a_seat_cannot_tell_a_sample_from_the_real_deal(rules):
    for number, deal in enumerate(random_states(Deal.shuffled(rules, seed=5, number=2), 5)):
        view = deal.view(number % rules.players)
        assert view.sample(seed=number).view(view.seat) == view


def test_samples_are_even_repeatable_and_blind():
    view = LESSON.view(0)
    holders = Counter(
        seat for seed in range(1400) for seat in range(4) if "QS" in view.sample(seed).hands[seat]
    )
    assert all(abs(holders[seat] - wanted) < 60 for seat, wanted in enumerate([0, 400, 600, 400]))
    other = view.sample(seed=1)
    assert other != LESSON and other.view(0).sample(seed=2) == view.sample(seed=2)
    in_a_game = Game.new(seed=3).view(1)
    assert in_a_game.sample().view(1) == replace(in_a_game, totals=None)
    assert in_a_game.sample() != in_a_game.sample()


def test_the_panel_shows_the_counting_and_follows_the_play():
    table = demo(LESSON, ask="chances").table
    assert "3/7" not in str(table.scene())
    shown = dict(press(table, "Reveal")["aside"]["sections"])
    assert ("Owl", "300 of 700 = 3/7") in shown["Who holds Q♠?"]
    assert shown["Ways for 9 hidden cards to lie"][-1] == ("35 × 20", "700")
    click(table, "set", ["ask", None])
    for card in ("4C", "JC"):
        scene = click(table, "card", card)[-1]
    assert "= 1/2" in dict(dict(scene["aside"]["sections"])["Who holds Q♠?"])["Owl"]
    assert "Who has no diamonds?" in str(click(table, "set", ["about", "2D"])[-1]["aside"])


def test_the_counting_that_is_shown_comes_to_the_total():
    products = 0
    for seed in range(3):
        for deal in random_states(Deal.shuffled(seed=seed), seed):
            if sections := demo(deal, panel="chances").table.scene()["aside"].get("sections"):
                *steps, (_, total) = sections[-1][1]
                assert total == f"{chances(deal.view(0)).layouts:,}"
                ways = [int(w.split()[0].replace(",", "")) for _, w in steps if " way" in w]
                if len(ways) == len(steps):
                    products += 1
                    assert f"{prod(ways):,}" == total
    assert products > 50


@pytest.mark.parametrize(
    ("about", "right", "wrong"),
    [
        ("Owl holds QS", "3/7", "1/3"),
        ("queen of spades, fox", "4 in 14", "3/7"),
        ("Owl has no diamonds", "100%", "0"),
        ("Hare void in ♠", "54/175", "0.5"),
        ("Hare has spades", "121/175", "54/175"),
        ("Fox has no QS", "5/7", "2/7"),
        ("QS", "Owl", "Fox"),
    ],
)
def test_an_exercise_on_a_chance(about, right, wrong):
    entry = f"kind = 'chance'\nabout = '{about}'\noptions = ['{right}', '{wrong}']"
    handed_out = assign(f"[a]\n{entry}\nposition = '''\n{LESSON.to_text()}'''")
    table = homework(handed_out).work.tables["a"]
    assert table.scene()["hands"][1:] == [3, 3, 3]
    assert click(table, "answer", wrong)[-1]["tone"] == "wrong"
    assert "of the 700 ways" in click(table, "answer", right)[-1]["message"]


def test_a_worksheet_says_who_leads_as_that_places_the_lowest_club():
    hands = "hands = ['4C 9D', 'QS 2C', '7D KC', '3H 8H']"
    quiz = assign(f"[a]\nkind = 'chance'\n{hands}\nabout = 'Fox QS'\noptions = ['0,2', '1/3']")
    assert "Fox leads." in worksheet_html(quiz.assignment)
