"""At a kitchen table, a wrong card is put right where it is, and the later ones stay."""

import random

import pytest

from hearts_lab import Deal, Rules
from hearts_lab.engine.facts import all_plays
from tests.helpers import click, press, random_states
from tests.table.analysis.test_analyse import HAND, board, enter_the_start

pytestmark = pytest.mark.usefixtures("quick_coach")


def entered(played, hand=HAND):
    return board(hand, direction="hold", leader=1, played=played)


def correct(table, heading, label, card):
    rows = press(table, "Correct a card")["aside"]["choices"]
    (row,) = [row for row in rows if row["label"] == heading]
    (button,) = [button for button in row["buttons"] if button["label"].endswith(label)]
    click(table, button["action"], button["value"])
    return click(table, "card", card)[-1]


def test_redo_goes_forward_until_another_card_is_entered():
    table = entered("2C 3C 5C")
    whole = table.scene()
    press(table, "Undo"), press(table, "Undo"), press(table, "Redo")
    assert press(table, "Redo") == whole
    assert click(table, "redo")[-1]["tone"] == "refused"
    press(table, "Undo")
    tools = click(table, "card", "7C")[-1]["tools"]
    assert [tool["off"] for tool in tools if tool["label"] == "Redo"] == [True]


@pytest.mark.parametrize("seed", range(4))
def test_a_wrong_card_in_trick_2_is_corrected_when_the_real_one_turns_up(seed):
    """The entry is wrong by a card that another opponent plays later, and that loses alike."""
    for number in range(100 * seed, 100 * seed + 100):
        *_, real = random_states(Deal.shuffled(Rules(), seed=number), seed)
        plays, trick = list(all_plays(real)), real.tricks[1]
        slips = [
            (place, later)
            for place, (seat, card) in enumerate(plays[4:8], start=4)
            for later, (other, wrong) in enumerate(plays[32:], start=32)
            if seat == other != 0
            and card.suit == wrong.suit == trick.suit_led
            and max(card, wrong) < trick.winning_card
            and wrong not in real.passed[0]
        ]
        if slips:
            break
    place, later = random.Random(seed).choice(slips)
    cards = [card.code for _, card in plays]
    table, faultless = board(), board()
    for each, line in [
        (faultless, cards),
        (table, [*cards[:place], cards[later], *cards[place + 1 :]]),
    ]:
        enter_the_start(each, real)
        assert "tone" not in click(each, "type", " ".join(line[:later]))[-1]
    assert "seen already" in click(table, "card", cards[later])[-1]["message"]
    assert "to trick 2, instead of" in press(table, "Correct trick 2")["message"]
    scene = click(table, "card", cards[place])[-1]
    assert scene["verdict"] == "Corrected." and scene["record"] == faultless.scene()["record"]


def test_a_later_card_that_is_no_longer_possible_is_asked_for_and_the_rest_follow():
    table = entered("2C 3C 5C AC 4C 7C 8C KC 2D 3D")
    scene = correct(table, "Trick 1", "Owl 3♣", "8C")
    assert "8♣ has been seen already" in scene["message"]
    assert "did Owl play to trick 2, instead of 8♣? The 3 later cards" in scene["message"]
    right = entered("2C 8C 5C AC 4C 7C 3C KC 2D 3D").scene()["record"]
    assert click(table, "card", "3C")[-1]["record"] == right


def test_when_another_player_wins_the_trick_each_later_card_stays_with_its_player():
    table = entered("2C KC 5C 4C 2D 4D 3D 5D")  # Owl wins, and leads.
    scene = correct(table, "Trick 1", "Owl K♣", "3C")
    assert scene["record"] == entered("2C 3C 5C 4C 4D 3D 5D 2D").scene()["record"]


def test_an_impossible_correction_is_refused_and_one_undo_takes_a_correction_back():
    table = entered("2C 3C 5C AC 4C")
    before = table.scene()["record"]
    scene = correct(table, "Trick 1", "Owl 3♣", "9C")
    assert "9♣ is in your hand" in scene["message"] and scene["record"] == before
    assert "7♣" in click(table, "card", "7C")[-1]["record"]
    assert press(table, "Undo")["record"] == before
    press(table, "Correct a card")
    assert "Which card did Fox play" in press(table, "Cancel")["message"]


def test_the_hand_and_the_pass_can_be_corrected_too():
    keywords = {"direction": "left", "passed": "QS KD JD", "leader": 1, "played": "2C 3C 5C AC"}
    table = board(HAND, received="2D 4D 5D", **keywords)
    correct(table, "Dealt", "7♥", "8H")
    scene = correct(table, "Received", "5♦", "6D")
    right = board("Q5.852.KJ83.A964", received="2D 4D 6D", **keywords)
    assert scene["record"] == right.scene()["record"]
    assert "given 4♦ already" in correct(table, "Received", "6♦", "4D")["message"]


def test_a_card_of_an_ending_is_corrected():
    ending = {"unseen": "2D 3D 4D 5D 6D 7D", "taken": ["", "", "", ""], "leader": 1}
    table = board("9D AD", played="2D 3D 4D", **ending)
    scene = correct(table, "Trick 1", "Owl 3♦", "7D")
    assert scene["record"] == board("9D AD", played="2D 7D 4D", **ending).scene()["record"]
