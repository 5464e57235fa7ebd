import pytest

from hearts_lab import Deal, Game, Rules, analyse, demo, hint
from hearts_lab.engine.facts import all_plays
from tests.coach.positions import FAILED_TO_DUCK, NEAR_THE_END, TO_DUCK
from tests.helpers import click, press, random_states, thought_ahead

HAND = "Q5.752.KJ83.A964"
pytestmark = pytest.mark.usefixtures("quick_coach")


def board(*position, **keywords):
    return analyse(*position, **keywords).children[0].table


def test_thirteen_cards_are_clicked_or_typed_and_the_passes_are_ranked():
    table = board()
    click(table, "card", "2C")
    click(table, "card", "QS")
    assert click(table, "card", "2C")[-1]["hands"][0] == ["QS"]
    click(table, "type", "5s, 7♥ 5H 2H KD JD 8D 3D AC 9C 6C four of clubs")
    aside = thought_ahead(table)["aside"]
    advice = hint(HAND)
    assert aside["paragraphs"] == [advice.reason]
    assert [move["cards"] for move in aside["ranking"]["moves"]] == [
        str(o.cards) for o in advice.options
    ]
    click(table, "set", ["direction", "right"])
    assert "right to Hare" in thought_ahead(table)["aside"]["paragraphs"][0]


def test_an_impossible_entry_is_refused_and_what_was_entered_stays():
    table = board(HAND, direction="hold", leader=1)
    scene = click(table, "type", "2C 2D 3C AC 9C 5C 7C 8C")[-1]
    assert "Owl is void in clubs" in scene["message"] and scene["tone"] == "refused"
    assert (scene["trick"], scene["not_entered"]) == ([(0, "9C"), (1, "5C")], "7♣ 8♣")
    assert "seen already" in click(table, "card", "2D")[-1]["message"]
    scene = click(table, "type", "4D 1X")[-1]
    assert "'1X' is not a card" in scene["message"] and scene["not_entered"] == "4D 1X"
    assert press(table, "Undo")["trick"] == [(0, "9C")]


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("black-maria", players=3)])
def test_a_whole_deal_from_the_kitchen_table(rules):
    *_, real = random_states(Deal.shuffled(rules, seed=7009), 1)
    view, table = real.view(0), board(rules=rules)
    for cards in (real.setup.hands[0], view.passed, view.received):
        click(table, "type", str(cards))
    if "Who leads" in table.scene()["message"]:
        click(table, "set", ["leader", real.tricks[0].leader])
    for number, (seat, card) in enumerate(all_plays(real)):
        if seat == 0 and number > 40:
            assert "ranking" in thought_ahead(table)["aside"]
        assert "tone" not in click(table, "card", card.code)[-1]
    scene = table.scene()
    assert scene["points"] == list(real.scores)
    reopened = eval(scene["record"], {"analyse": board, "Rules": Rules})
    assert reopened.scene() == scene
    assert press(table, "Review")["aside"]["title"] == "Deal 1, the pass"
    press(table, "Close the review")
    assert press(table, "Next deal")["totals"] == list(real.scores)


def test_a_view_is_gone_on_from():
    table = board(NEAR_THE_END.view(0))
    assert table.scene()["aside"]["paragraphs"] == [hint(NEAR_THE_END.view(0)).reason]
    assert board(TO_DUCK.view(2)).scene()["hands"][0] == ["9C", "6S"]


def test_a_record_or_a_pbn_deal_opens_with_advice():
    table = board(Game.new(deal=FAILED_TO_DUCK).to_text())
    click(table, "go", 3)
    assert thought_ahead(table)["aside"]["paragraphs"][0].startswith("Play 4♦")
    assert press(table, "Review Wren's play")["aside"]["chart"][0]["grade"] == "blunder"
    assert "ranking" in thought_ahead(board("N:Q.5..2 A..9.K 3.K..7 .2.4.A"))["aside"]


def test_a_demonstration_has_advice_that_minds_the_totals_and_gives_no_hand_away():
    table = demo(NEAR_THE_END, panel="advice").table
    assert "ends the game" in thought_ahead(table)["aside"]["paragraphs"][0]
    click(table, "set", ["seat", 1])
    assert "ranking" not in thought_ahead(table)["aside"]


@pytest.mark.parametrize(
    ("position", "keywords", "cause"),
    [
        (f"{HAND} AH", {}, "13 cards, not 14"),
        ("QS 2H", {"passed": "QS"}, "13 cards, not 2"),
        ("QS QS", {}, "Q♠ appears twice"),
        (HAND, {"direction": "hold", "played": "2C"}, "say who leads"),
        ("2C / 3C", {"passed": "2C"}, "passed goes with one hand"),
        (TO_DUCK.view(0), {"leader": 1}, "brings its own"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(position, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        analyse(position, **keywords)
