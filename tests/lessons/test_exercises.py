import re

import pytest

from hearts_lab import Cards, assign, exercise
from hearts_lab.lessons import SIMULATED, attempt, check, course
from hearts_lab.lessons.chapters import STRATEGY
from tests.helpers import click

EXAMPLE = """version = 1
[duck]
kind = "play"
title = "Duck"
prompt = "Take no points."
right = "Well ducked."
hands = ["4D QD", "TD 5C", "QS 9C", "2D JC"]
leader = 1
tricks = 1
goal = { points = 0 }
"""


def offered(scene, action, value):
    if action == "card":
        return value in scene["active"]
    return any(
        button["action"] == action and (button.get("takes_picks") or button.get("value") == value)
        for button in scene["buttons"]
    )


def answered(table, outcome):
    for action, value in outcome.clicks:
        assert offered(table.scene(), action, value)
        click(table, action, value)
    return table.scene()


@pytest.mark.parametrize("name", course())
def test_it_can_be_solved_failed_and_tried_again_by_clicking(name):
    table = attempt(name)
    start, outcomes = table.scene(), list(table.outcomes())
    solution = next(outcome for outcome in outcomes if outcome.right)
    for outcome in outcomes:
        scene = answered(table, outcome)
        assert (scene["tone"] == "right") == outcome.right
        assert len(scene["message"].split()) >= 4
        if not outcome.right and "active" in scene and len(outcome.clicks) == 1:
            assert answered(table, solution)["tone"] == "right"
        assert click(table, "again")[-1] == start


@pytest.mark.parametrize("name", course())
def test_it_is_proved_and_its_hints_end_with_an_answer(name):
    check(course()[name])
    table, said = attempt(name), []
    while "Show me" not in str(table.scene()["buttons"]):
        said.append(click(table, "hint")[-1]["message"])
    assert said == course()[name].hints != []
    answer = click(table, "hint")[-1]["message"]
    assert any(way.answer.split()[0] in answer for way in table.solutions())


STRATEGY_NAMES = [name for name in course() if name.split("/")[0] in {c.topic for c in STRATEGY}]


@pytest.mark.parametrize("name", STRATEGY_NAMES)
def test_the_tempting_answer_is_explained_and_can_be_watched_failing(name):
    found, table = course()[name], attempt(name)
    tempting = found.tempting if found.options else str(Cards(found.tempting))
    scene = answered(table, next(way for way in table.outcomes() if way.answer == tempting))
    assert (scene["tone"], scene["buttons"][-1]["label"]) == ("wrong", "Watch it fail")
    assert found.wrong in scene["message"] != found.wrong or found.options
    scene = click(table, "watch")[-1]
    assert all(isinstance(hand, list) for hand in scene["hands"])
    if found.kind.startswith("best"):
        yours, best = re.findall(r"(\d+|no) points?(?: for you|\.)", scene["message"])[:2]
        assert int(yours.replace("no", "0")) > int(best.replace("no", "0"))


@pytest.mark.parametrize("name", [name for name in course() if course()[name].kind in SIMULATED])
def test_a_simulated_answer_holds_in_other_layouts_and_ignores_the_real_one(name):
    found, table = course()[name], attempt(name)
    assert table.finding(Cards(found.tempting), seed=1).wrong
    assert not table.finding(Cards(found.best), seed=1).wrong
    assert all(isinstance(hand, int) for hand in table.scene()["hands"][1:])


def can_force(deal, met):
    """Plain minimax on the engine, with the other three all against seat 0."""
    if deal.phase == "over":
        return met(deal)
    results = (can_force(deal.play(card), met) for card in deal.legal_cards())
    return all(results) if deal.turn else any(results)


@pytest.mark.parametrize("name", [name for name in course() if course()[name].kind == "ending"])
def test_an_ending_accepts_exactly_the_cards_that_can_force_its_goal(name):
    start, ((goal, value),) = course()[name].deal, course()[name].goal.items()
    met = {
        "points": lambda deal: deal.points[0] - start.points[0] <= value,
        "moon": lambda deal: deal.shooter == (0 if value else None),
        "queen": lambda deal: "QS" in deal.taken[value],
    }[goal]
    assert {way.answer: way.right for way in attempt(name).outcomes()} == {
        str(card): can_force(start.play(card), met) for card in start.legal_cards()
    }


ENDING = """[duck]
kind = "ending"
prompt = "Take no points."
hands = ["TD 3D", "JD 6D", "2H QS", "5D 4D"]
leader = 1
played = "JD 2H 5D"
goal = { points = 0 }
best = "TD"
"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("TD 3D", "TD 9D", "no solution"),
        ("TD 3D", "2D 3D", "can't be failed"),
        ('best = "TD"', 'best = "3D"', "isn't a right one"),
        ('best = "TD"', 'tempting = "TD"', "isn't a wrong one"),
        ("points = 0", "moon = true", "must have 'taken'"),
        ('"ending"', '"best-card"', "A simulation judges"),
    ],
)
def test_the_proof_of_an_ending_can_fail(old, new, cause):
    assert "no faults" in repr(assign(ENDING))
    with pytest.raises(ValueError, match=cause):
        assign(ENDING.replace(old, new))


def test_only_the_very_first_step_is_unfailable():
    assert [name for name, found in course().items() if found.guided] == ["start/first-trick"]


@pytest.mark.parametrize("name", [name for name in course() if course()[name].kind == "winner"])
def test_a_question_does_not_show_its_answer(name):
    scene = attempt(name).scene()
    assert ("winner" not in scene, scene["turn"]) == (True, None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("points = 0", "points = 5", "duck: It has no solution"),
        ("4D QD", "4D 3D", "duck: It can't be failed"),
        ("points = 0", "pionts = 0", "Did you mean 'points'"),
        ("leader", "leeder", "duck: .*Did you mean 'leader'"),
        ("tricks = 1", 'tricks = "one"', "'tricks' must be"),
        ('kind = "play"', "", "needs a 'kind'"),
        ("5C", "9C", "duck: 9♣ appears twice"),
        ("version = 1", "version = 2", "reads version 1"),
    ],
)
def test_a_faulty_exercise_is_named_with_its_fault(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        assign(EXAMPLE.replace(old, new))


def test_a_misspelt_exercise_gets_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'first-trick/void'"):
        exercise("first_trick/void")
