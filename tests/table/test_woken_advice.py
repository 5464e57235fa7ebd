"""A plan, an open question and Show me all come back in a new kernel."""

import pytest

from hearts_lab import Deal, Rules, analyse, demo, play
from hearts_lab.widgets.game_cell import GameCell
from tests.coach.positions import FAILED_TO_DUCK, TO_DUCK
from tests.helpers import obvious_click, sit
from tests.table.advice import questions
from tests.widgets.screens import click_on, scene_on, tables_in, woken

pytestmark = pytest.mark.usefixtures("quick_coach")

A_DEAL = Deal.shuffled(Rules(passing="hold"), seed=7)
BOARDS = [lambda: demo(A_DEAL, panel="advice", seat=0), lambda: analyse(A_DEAL.view(0))]


def settled(cell):
    (table,) = tables_in(cell)
    scene = scene_on(table)
    while "Thinking…" in str(scene.get("aside")):
        scene = click_on(table, "work")
    return scene


def at_a_hint():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("hint", None), ("tell-more", None)]


def at_the_elbow():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("elbow", None), ("card", "QD")]


def at_a_question():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("ask-card", None), ("card", "QD")]


def in_a_review():
    return GameCell(sit(deal=FAILED_TO_DUCK), setup_open=False), [("review", [0, 1]), ("go", 3)]


def on_the_board():
    return analyse(TO_DUCK.view(0)), []


def in_a_demonstration():
    return demo(TO_DUCK, panel="advice"), []


@pytest.mark.parametrize(
    "opening",
    [at_a_hint, at_the_elbow, at_a_question, in_a_review, on_the_board, in_a_demonstration],
)
def test_show_me_opens_and_closes_and_outlasts_the_kernel(opening):
    def woken_again(cell):
        again = woken(cell, lambda: opening()[0])
        assert settled(again) == settled(cell)
        return again

    cell, clicks = opening()
    for action, value in clicks:
        click_on(tables_in(cell)[0], action, value)
    before = settled(cell)
    assert "Show me" in questions(before)
    scene = click_on(tables_in(cell)[0], "show-me")
    assert scene["aside"]["title"] == "Show me" and "Q♦" in scene["message"]
    cell = woken_again(cell)
    click_on(tables_in(cell)[0], "close")
    assert settled(cell) == before
    woken_again(cell)


def test_a_woken_game_holds_to_the_plan():
    cell = play(seed=7)
    for _ in range(7):
        again = tables_in(woken(cell, play))[0]
        table = tables_in(cell)[0]
        scene = click_on(table, "ask-plan")
        assert click_on(again, "ask-plan") == scene
        click_on(table, *obvious_click(scene))


@pytest.mark.slow
@pytest.mark.parametrize("make", BOARDS)
def test_a_woken_board_holds_to_the_plan(make):
    cell, deal, changes = make(), A_DEAL, []
    for _ in range(24):
        if deal.turn == 0:
            settled(cell)
            changes.append(click_on(tables_in(cell)[0], "ask-plan")["footnotes"]["change"])
        # The click that wakes a board comes before it has had time to think.
        again = woken(cell, make)
        card = deal.legal_cards()[-1]
        deal = deal.play(card)
        for each in (cell, again):
            click_on(tables_in(each)[0], "card", card.code)
        assert settled(again) == settled(cell)
    assert any(changes)


@pytest.mark.parametrize("opening", [at_a_hint, at_a_question, on_the_board, in_a_demonstration])
@pytest.mark.parametrize("clicks", [[], [("ask-plan", None)], [("ask-card", None), ("card", "QD")]])
def test_a_question_outlasts_a_switch_of_voice_and_then_the_kernel(opening, clicks):
    cell, first_clicks = opening()
    for action, value in [*first_clicks, *clicks]:
        click_on(tables_in(cell)[0], action, value)
    click_on(tables_in(cell)[0], settled(cell)["questions"][-1]["action"])
    again = woken(cell, lambda: opening()[0])
    assert settled(again) == settled(cell) and "What is my plan?" in questions(settled(again))
    for each in (cell, again):
        click_on(tables_in(each)[0], "card", "4D")
    assert settled(again) == settled(cell)


def test_a_side_line_that_a_switch_of_voice_closed_stays_closed():
    cell, clicks = in_a_review()
    for action, value in [*clicks, ("card", "4D"), ("with-figures", None)]:
        click_on(tables_in(cell)[0], action, value)
    assert settled(woken(cell, play)) == settled(cell)
