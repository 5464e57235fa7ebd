import pytest

from hearts_lab import assign, exercise
from hearts_lab.lessons import attempt, check, course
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
        button["action"] == action and (button.get("takes_picks") or button["value"] == value)
        for button in scene["buttons"]
    )


def answered(table, outcome):
    for action, value in outcome.clicks:
        assert offered(table.scene(), action, value)
        click(table, action, value)
    return table.scene()


@pytest.mark.parametrize("name", course())
def test_it_can_be_solved_failed_and_tried_again_by_clicking(name):
    check(course()[name])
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
