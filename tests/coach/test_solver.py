import pytest

from hearts_lab import Deal, Rules, solve
from tests.bots.search.test_batch import HOUSE_RULES
from tests.helpers import EVERY_TABLE, random_states


def minimax(deal, seat):
    if deal.phase == "over":
        return deal.scores[seat]
    moves = (
        map(deal.choose_moon, ["add", "subtract"])
        if deal.phase == "moon"
        else map(deal.play, deal.legal_cards())
    )
    return (min if deal.turn == seat else max)(minimax(after, seat) for after in moves)


@pytest.mark.parametrize("rules", EVERY_TABLE + HOUSE_RULES)
def test_it_agrees_with_plain_minimax(rules):
    for seed in range(12 if rules in HOUSE_RULES else 2):
        leg = "down" if rules.two_legs and seed % 2 else "up"
        states = random_states(Deal.shuffled(rules, seed=seed, leg=leg), seed)
        left = 12 if rules in HOUSE_RULES else min(3 * rules.players + seed, 11)
        deal = next(d for d in states if d.phase == "play" and sum(map(len, d.hands)) <= left)
        assert solve(deal) == {c: minimax(deal.play(c), deal.turn) for c in deal.legal_cards()}


def test_it_sees_a_moon_and_takes_text():
    taken = ["QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH", "", "", ""]
    hands = ["AH AC 3D", "KH 5C 9D", "QH 8C 6D", "4S 9C JD"]
    solution = solve(Deal.from_hands(hands, Rules(moon="choose"), leader=0, taken=taken))
    assert solution["AH"] == -26
    assert solution["3D"] > 20


def test_what_cannot_be_solved_is_refused():
    with pytest.raises(ValueError, match="too large to solve: 52 cards"):
        solve(Deal.shuffled(seed=1, number=4))
    with pytest.raises(ValueError, match="pass first"):
        solve(Deal.shuffled(seed=1))
