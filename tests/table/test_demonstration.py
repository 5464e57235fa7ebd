import pytest

from hearts_lab import Deal, Game, Rules, demo
from tests.helpers import after, click, go_on, sit

HANDS = ["2C 5D QS", "9C KH 3D", "AS 4D 4S", "5C 6D 6S"]
PBN = "N:Q..5.2 .K.3.9 A4..4. 6..6.5"


def press(table, label):
    scene = table.scene()
    (button,) = [b for b in scene["buttons"] + scene["menu"] if b["label"] == label]
    assert not button.get("off")
    return click(table, button["action"], button.get("value"))[-1]


@pytest.mark.parametrize(
    "position",
    [
        HANDS,
        " / ".join(HANDS),
        "\n".join(HANDS),
        PBN,
        PBN[2:].replace(" ", " / "),
        Deal.from_hands(HANDS),
        after(Deal.from_hands(HANDS), "2C 9C").to_text(),
    ],
)
def test_every_way_to_give_a_position(position):
    table = demo(position).table
    assert table.deal == Deal.from_hands(HANDS)
    assert all(len(hand) == 3 for hand in table.scene()["hands"])


def test_a_seed_and_rules():
    assert demo(7, "dutch").table.deal == Deal.shuffled("dutch", seed=7)
    assert demo("7", Rules(3), number=2).table.deal == Deal.shuffled(Rules(3), seed=7, number=2)


def test_it_says_why_a_card_is_legal_or_not_and_why_a_trick_is_won():
    table = demo(HANDS).table
    assert "2♣ is the lowest club" in click(table, "card", "2C")[-1]["message"]
    assert "Fox. Clubs were led and you hold 9♣" in click(table, "card", "KH")[-1]["message"]
    assert "isn't your turn" in click(table, "card", "5C")[-1]["message"]
    assert "9♣ follows suit" in click(table, "card", "9C")[-1]["message"]
    assert "no clubs in hand, A♠ may be discarded" in click(table, "card", "AS")[-1]["message"]
    message = click(table, "card", "5C")[-1]["message"]
    assert "Fox takes the trick: clubs were led, and 9♣ is the highest club. A♠ can't" in message


def test_back_forward_and_a_different_line():
    table = demo(after(Deal.from_hands(HANDS), "2C 9C AS")).table
    press(table, "Back")
    assert len(press(table, "Back")["trick"]) == 1
    click(table, "card", "9C")
    assert press(table, "Forward")["trick"][-1] == (2, "AS")
    press(table, "Back")
    click(table, "card", "4D")
    assert press(table, "Bot's move")["winner"] == 1


def test_a_games_record_is_stepped_through_deal_by_deal():
    game = go_on(sit(), 20).game
    table = demo(game.to_text()).table
    assert table.deal == Game.new(seed=7).deal
    press(table, "Next deal")
    assert table.deal == Deal.shuffled(seed=7, number=2)
    press(table, "To the end")
    assert table.deal == game.deal
    press(table, "To the start")
    while table.deal != game.deal:
        assert press(table, "Forward")["message"]
