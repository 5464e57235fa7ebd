import pytest

from hearts_lab import Cards, Deal, demo, hint, show

HANDS = Deal.shuffled(seed=5).hands
SEATS = ["North", "East", "South", "West"]


def dotted(hand):
    return ".".join("".join(card.code[0] for card in reversed(hand.of_suit(s))) for s in "SHDC")


def suit_by_suit(hand):
    return "\n" + "\n".join(
        f"{s} {ranks}" for s, ranks in zip("♠♥♦♣", dotted(hand).split("."), strict=True)
    )


@pytest.mark.parametrize("written", [str, dotted, suit_by_suit])
@pytest.mark.parametrize("label", [str, str.upper, lambda seat: seat[0], lambda seat: f" {seat} "])
def test_each_hand_goes_to_its_seat_in_whatever_order_they_come(written, label):
    lines = [f"{label(SEATS[seat])}: {written(HANDS[seat])}" for seat in (0, 3, 1, 2)]
    text = "\r\n".join(lines)
    assert demo(text).deal.hands == HANDS
    assert repr(show(text)) == repr(show([str(hand) for hand in HANDS]))


def test_one_labelled_hand_is_yours(quick_coach):
    assert Cards(hint(f"South: {dotted(HANDS[0])}").cards) == hint(str(HANDS[0])).cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("N: 2C\nN: 3C\nE: 4C", "North's hand is given twice"),
        ("North: 2C\nSouth: 3C\nWest: 4C", "no hand for East"),
        ("5C\nNorth: 2C\nEast: 3C", "'5C' comes before"),
        ("North: 2C\nEast:", "East has no cards"),
    ],
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        demo(text)
