import re

import pytest

from hearts_lab import Cards, Deal, IllegalMove, Rules, hint, review
from hearts_lab.coach.reasons import reason_for_move
from tests.helpers import after, click, go_on, random_states, sit

SPLIT = ["2H", "3H", "", ""]
DUCK = Deal.from_hands(["QD 4D 2C", "TD 5C 3S", "QS 9C 6S", "2D JC 8S"], leader=1, taken=SPLIT)


def test_a_hint_gives_the_card_and_the_reason():
    hands = ["KD 9D 3D", "JD 5C 4D", "QS 9C 6S", "2D JC 8S"]
    advice = hint(after(Deal.from_hands(hands, leader=1, taken=SPLIT), "JD QS 2D").view(0))
    assert advice.cards == Cards("9D")
    assert advice.reason == "Play 9♦: it is your highest card that still loses to J♦."


def test_a_hint_for_the_pass():
    view = Deal.shuffled(seed=7).view(0)
    advice = hint(view)
    assert len(advice.cards) == 3
    assert all(card in view.hand and str(card) in advice.reason for card in advice.cards)


def test_there_is_no_hint_without_a_decision():
    with pytest.raises(IllegalMove, match="isn't your turn"):
        hint(DUCK.view(0))


def test_what_a_reason_promises_about_the_trick_comes_true():
    loses = re.compile("loses to|somebody else|can't win")
    wins = re.compile("stops a moon|is yours whatever|sure to take|it takes a trick|for free")
    seen = {loses: 0, wins: 0}
    for seed, rules in enumerate(["standard", "omnibus", "dutch", Rules(players=3)] * 4):
        leg = "down" if rules == "dutch" and seed > 8 else "up"
        for deal in random_states(Deal.shuffled(rules, seed=seed, leg=leg), seed):
            for card in deal.legal_cards():
                reason = reason_for_move(deal.view(deal.turn), Cards(card)) or ""
                for promise in (p for p in seen if p.search(reason)):
                    states = random_states(deal.play(card), seed)
                    trick = next(s for s in states if len(s.tricks) > len(deal.tricks)).tricks[-1]
                    assert (trick.winner == deal.turn) == (promise is wins), reason
                    assert "for free" not in reason or trick.points == 0
                    seen[promise] += 1
    assert min(seen.values()) > 50


def test_a_review_finds_the_blunder_and_not_the_sound_play():
    found = review(after(DUCK, "TD QS 2D QD 2C 5C 9C JC 8S 4D 3S 6S"))
    (mistake,) = found.mistakes
    assert (mistake.made, mistake.best, mistake.trick_number) == (Cards("QD"), Cards("4D"), 1)
    assert mistake.cost == pytest.approx(9.75 + 3.25, abs=0.5)
    assert mistake.before == after(DUCK, "TD QS 2D")
    assert "Better was 4♦" in repr(found)
    assert "<img" in found._repr_html_()
    assert not review(after(DUCK, "TD QS 2D 4D")).mistakes


def test_a_review_goes_by_what_was_known_and_not_by_how_the_cards_lay():
    hands = ["KD 2D", "3D 4D", "QS 5C", "5D 6D"]
    played = after(Deal.from_hands(hands, leader=3, taken=SPLIT), "5D KD 3D QS 2D 4D 5C 6D")
    twin = after(
        Deal.from_hands([hands[0], hands[2], hands[1], hands[3]], leader=3, taken=SPLIT), "5D KD"
    )
    assert review(played).decisions[0].cost == review(twin).decisions[0].cost
    sound = after(
        Deal.from_hands(["4D 3D", "2D 2C", "QS 5C", "3C 4C"], leader=0, taken=SPLIT),
        "3D 2D QS 3C 4D 2C 5C 4C",
    )
    assert review(sound).summary.startswith("You scored 14. I found no clear mistake.")


def test_the_coach_at_the_table():
    table = sit(deal=after(DUCK, "TD QS 2D"))
    assert click(table, "hint")[-1]["lit"] == ["4D"]
    odds = dict(click(table, "odds")[-1]["notes"])
    assert (odds["4D"], odds["QD"]) == ("1.0", "14.0")
    before = table.game
    click(table, "card", "QD")
    go_on(table, 2)
    *progress, scene = click(table, "review", (0, 1))
    assert "2 of 3" in progress[-1]["message"]
    assert "playing Q♦" in scene["review"][2][0]
    click(table, "revisit", 0)
    assert table.game == before


def test_the_queens_chances_follow_the_voids():
    hands = ["AS 2S 2D", "3D 4D 5D", "3S QS 6D", "4S 5S 7D"]
    table = sit(deal=after(Deal.from_hands(hands, leader=0), "AS 3D 3S 4S"))
    mine, void, *others = click(table, "odds")[-1]["queen_chances"]
    assert (mine, void) == (0, 0)
    assert others == pytest.approx([50, 50], abs=3)


def test_a_win_offers_the_next_level():
    table = sit(totals=(0, 99, 50, 50), deal=after(DUCK, "TD QS 2D"))
    click(table, "card", "4D")
    go_on(table, 2)
    assert table.scene()["buttons"][-1]["label"] == "Take on the casual bots"
    assert "Fox (casual)" in repr(go_on(table, 1))
