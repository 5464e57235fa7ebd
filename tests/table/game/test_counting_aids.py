import pytest

from hearts_lab import Game, play
from tests.helpers import click, go_on, obvious_click, press, sit
from tests.widgets.screens import click_on, scene_on, tables_in, woken

AIDS = {"points", "deck", "gone", "voids", "last_trick", "queen_chances"}


def without_aids(**game):
    table = sit(**game)
    press(table, "Hide the counting aids")
    return table


def check_has_no_aids(scene):
    assert not AIDS & scene.keys()
    assert not any("♥" in fact or "Q♠" in fact for fact, _ in scene["status"])
    assert "odds" not in str(scene["menu"])


@pytest.mark.parametrize("opponents", ["beginner", ["human", "beginner", "beginner"]])
def test_no_scene_of_a_deal_has_an_aid_or_its_record_until_the_cards_are_all_played(opponents):
    table = without_aids(opponents=opponents)
    while table.game.deal.phase != "over":
        for scene in click(table, *obvious_click(table.scene())):
            if any(scene["hands"]):
                check_has_no_aids(scene)
                assert "record" not in scene
    assert {"points", "record"} <= table.scene().keys()
    scene = go_on(table, 6).scene()
    assert len(table.game.deals) == 2 and "seed" not in scene["record"]
    assert Game.from_text(scene["record"]).deals[-1].scores == table.game.deals[0].scores


def test_the_rules_of_the_deal_still_show():
    table = without_aids(rules="dutch")
    assert [fact for fact, _ in table.scene()["status"]] == ["Deal 1: no pass", "Going up"]


def test_neither_a_hint_nor_a_held_move_brings_them_back(quick_coach):
    table = go_on(without_aids(seed=1516), 2)
    assert click(table, "odds")[-1]["tone"] == "refused"
    assert "Tell me more" not in str(press(table, "Hint")["buttons"])
    press(table, "Explain with figures")
    scene = press(table, "Hint")
    assert scene["lit"] and not {"questions", "footnotes"} & scene.keys()
    press(table, "Coach me as I play")
    while "Take it back" not in str(table.scene().get("buttons")):
        go_on(table, 1)
    check_has_no_aids(table.scene())


def test_the_choice_is_remembered_and_can_be_undone():
    without_aids()
    table = go_on(sit(), 3)
    check_has_no_aids(table.scene())
    assert {"points", "gone", "last_trick", "record"} <= press(
        table, "Show the counting aids"
    ).keys()
    assert "deck" in sit().scene()


def test_a_woken_game_keeps_its_own_choice():
    cell = play(seed=7)
    (table,) = tables_in(cell)
    click_on(table, "counting-aids")
    before = click_on(table, *obvious_click(scene_on(table)))
    press(sit(), "Show the counting aids")
    (again,) = tables_in(woken(cell, play))
    assert scene_on(again) == before
    check_has_no_aids(before)
