import pickle
import subprocess
import sys

import pytest

from hearts_lab import Card, Cards, Deal, Rules, Trick, solve


@pytest.mark.parametrize(
    "text", ["10h", "T♥", "H10", "ten of hearts", " TH ", "♡10", "10♥\ufe0f", "10 of Hearts"]
)
def test_every_spelling_is_the_same_card(text):
    card = Card(text)
    assert (card.code, str(card), card.rank, card.suit) == ("TH", "10♥", 10, "H")
    assert card == Card("TH")
    assert card.name == "ten of hearts"


@pytest.mark.parametrize("text", ["", "1H", "QX", "QS KS", "11S", 12, None])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(ValueError, match="QS"):
        Card(text)


def test_cards_are_sorted_and_take_text():
    cards = Cards("qs, 10h\u00a02♣ queen of hearts")
    assert str(cards) == "2♣ 10♥ Q♥ Q♠"
    assert "QS" in cards
    assert "KS" not in cards
    assert cards == Cards(["QH", Card("QS"), "2C", "TH"]) == Cards("Q.Q10..2")
    assert cards - "QS 2C" == Cards("TH QH")
    assert cards | "2C 3C" == Cards("2C 3C TH QH QS")
    assert cards.of_suit("♥") == cards.of_suit("h") == cards.of_suit("Hearts") == Cards("TH QH")
    assert pickle.loads(pickle.dumps(cards)) == cards


def test_a_repeated_card_is_named():
    with pytest.raises(ValueError, match="Q♠ appears twice"):
        Cards("QS 2C qs")


def test_the_engine_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import hearts_lab;"
        "hearts_lab.Game.from_text(hearts_lab.Game.new().to_text());"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "hearts_lab\n"


@pytest.mark.parametrize("text", ["KD", "k♦", "king of diamonds"])
def test_text_finds_a_card_wherever_the_card_itself_would(text):
    deal = Deal.from_hands(["KD 3D", "9D QS", "4D 5C"], leader=0)
    hand, scores, king = deal.hands[0], solve(deal), Card("KD")
    uses = [
        lambda card: (card in scores, card in scores.keys()),  # noqa: SIM118
        lambda card: (scores[card], scores.get(card), solve(deal).pop(card)),
        lambda card: (card in hand[1:], card in sorted(hand), hand.index(card), hand.count(card)),
        lambda card: (hand[1] == card, hand[1] != card, hand[0] < card, hand[1] >= card),
        lambda card: card in deal.play("KD").trick.contenders,
        lambda card: Trick(Rules(), 0, ("3D", card)).winner,
        lambda card: Rules(card_points={"KD": 3}).card_points.total([card]),
    ]
    assert [use(text) for use in uses] == [use(king) for use in uses]
    assert ("KD" in scores, scores.get("KD"), scores.get("2H", 99)) == (True, 13, 99)
    assert king in {"KD", "QS"} and king != "QS" and king != "no card"
