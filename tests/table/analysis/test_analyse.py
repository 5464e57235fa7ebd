import pytest

from hearts_lab import Cards, Deal, Game, Rules, analyse, demo, hint
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import with_deal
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
    assert [move["cards"] for move in aside["ranking"]["moves"][:10]] == [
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


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), Rules.preset("black-maria", players=3)])
def test_a_whole_deal_from_the_kitchen_table(rules):
    *_, real = random_states(Deal.shuffled(rules, seed=7009), 1)
    table = board(rules=rules)
    enter_the_start(table, real)
    for number, (seat, card) in enumerate(all_plays(real)):
        if seat == 0 and number > 40:
            assert "ranking" in thought_ahead(table)["aside"]
        assert "tone" not in click(table, "card", card.code)[-1]
    scene = table.scene()
    assert scene["points"] == list(real.scores)
    assert reopened(table).scene() == scene
    assert press(table, "Review")["aside"]["title"] == "Deal 1, the plan"
    press(table, "Close the review")
    assert press(table, "Next deal")["totals"] == list(real.scores)


def reopened(table):
    return eval(table.scene()["record"], {"analyse": board, "Rules": Rules})


def without_undo(scene):
    """Undo may have more to go back through."""
    aside = scene.get("aside", {}) | {"beside_title": []}
    return scene | {"tools": [], "menu": [], "aside": aside}


def enter_the_start(table, real):
    view = real.view(0)
    for cards in (real.setup.hands[0], view.passed, view.received):
        click(table, "type", str(cards))
    if "Who leads" in table.scene()["message"]:
        click(table, "set", ["leader", real.tricks[0].leader])


STARTS = {
    "the way down": Game.new(
        totals=[31, 20, 44, 9], deal=Deal.shuffled("dutch", seed=3, leg="down")
    ),
    "the way down, with no totals": Deal.shuffled("dutch", seed=4, leg="down"),
    "mid-deal": Deal.from_hands(
        ["KD 9D 2H", "JD 5C 3H", "QS 9C 4D"], leader=1, taken=["", "5H", ""]
    ),
    "broken": Deal.from_hands(["KD 2H", "JD 3H"], leader=0, hearts_broken=True),
    "a short deal": Deal.from_hands(["KD 9C 2H", "JD 5C 3H", "QS 3C 4D"]),
    "a short pass": Deal.from_hands(["KD 9C 2H 4C", "JD 5C 3H 7S"], direction="left"),
    "any lead": Deal.from_hands(["KD 9C", "JD 5C", "QS 8C"], "black-maria"),
}


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_the_copied_line_opens_the_same_position(start):
    is_a_game = isinstance(STARTS[start], Game)
    for deal in random_states(STARTS[start].deal if is_a_game else STARTS[start], seed=1):
        view = with_deal(STARTS[start], deal).view(1) if is_a_game else deal.view(1)
        table = board(view)
        scene = reopened(table).scene()
        assert without_undo(scene) == without_undo(table.scene())
        assert Cards(scene["hands"][0]) == view.hand
        assert Cards(scene["deck"]) - scene["gone"] - view.hand == view.unseen
        assert ("leg='down'" in scene["record"]) == (view.leg == "down")


@pytest.mark.slow
@pytest.mark.parametrize("first", [1, 3])
def test_the_next_deal_follows_a_round_in_which_a_direction_comes_twice(first):
    rules = Rules(players=6, passing="left hold right hold", target=1000)
    table = board(rules=rules, direction=rules.passing[first - 1])
    for number in range(first, first + 4):
        *_, real = random_states(Deal.shuffled(rules, seed=5, number=number), seed=1)
        assert f"direction={real.direction!r}" in table.scene()["record"]
        enter_the_start(table, real)
        click(table, "type", " ".join(card.code for _, card in all_plays(real)))
        copy = reopened(table)
        for each in (table, copy):
            wanted = rules.passing[number % 4]
            assert f"direction={wanted!r}" in press(each, "Next deal")["record"]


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
    assert "could end the game with Owl ahead" in thought_ahead(table)["aside"]["paragraphs"][0]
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
        ("QS 2H", {"taken": ["", "", "", ""]}, "also give unseen"),
        ("QS 2H", {"unseen": "3H 4H"}, "need 6 between them, and unseen has 2"),
        ("2C / 3C", {"unseen": "4C"}, "unseen goes with one hand"),
        (HAND, {"leg": "down"}, "Only rules with two legs"),
        (TO_DUCK.view(0), {"leader": 1}, "brings its own"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(position, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        analyse(position, **keywords)
