"""Show the answer and Next, and what is said of a move that was shown."""

import re

import pytest

from hearts_lab import Cards, exercise, puzzle
from hearts_lab.puzzles.practice import FRESH_THEMES
from tests.helpers import click, press

PRAISE = re.compile("Right!|Well |Good|good choice|is right|did well")


def labels(scene):
    return [button["label"] for button in scene["buttons"]]


def words(scene):
    """As the screen puts them together."""
    verdict = scene.get("verdict", "Right!" if scene.get("tone") == "right" else "")
    return f"{verdict} {scene['message']}"


def follow_the_answer(table):
    shown = press(table, "Show the answer")
    if "pick" in shown:
        return click(table, "pass", shown["lit"])[-1]
    if shown["lit"]:
        return click(table, "card", shown["lit"][0])[-1]
    return press(table, shown["message"].removeprefix("One answer is: ").partition(".")[0])


@pytest.mark.parametrize("theme", ["pass", "follow", *FRESH_THEMES[::2]])
def test_the_answer_is_on_offer_from_the_start_solves_it_and_earns_no_praise(theme):
    table = puzzle(theme, seed=2).table
    assert labels(table.scene())[-3:] == ["Hint", "Show the answer", "Next"]
    while not table.attempt.is_solved:
        scene = follow_the_answer(table)
        assert scene.get("tone") != "wrong" and not PRAISE.search(words(scene))
    assert labels(scene) == ["Do it again", "Next"] and len(scene["message"].split()) > 5


@pytest.mark.parametrize("theme", ["pass", "follow"])
def test_the_answer_comes_with_its_reason_and_lights_only_its_own_cards(theme):
    table = puzzle(theme, seed=2).table
    shown = press(table, "Show the answer")
    assert Cards(shown["lit"]) == Cards(table.attempt.exercise.best)
    reason = shown["message"].partition(". Why: ")[2]
    assert len(reason.split()) > 3 and follow_the_answer(table)["message"].endswith(reason)


def test_the_answer_can_be_asked_for_after_a_wrong_card():
    table = puzzle("follow", seed=1).table
    assert click(table, "card", table.attempt.exercise.tempting)[-1]["tone"] == "wrong"
    assert follow_the_answer(table)["tone"] == "right"


def test_an_exercise_praises_only_a_card_that_was_not_lit():
    table = exercise("points/duck").table
    while "Show the answer" not in labels(table.scene()):
        click(table, "hint")
    assert not PRAISE.search(words(follow_the_answer(table)))
    press(table, "Do it again")
    assert PRAISE.search(words(click(table, "card", "4D")[-1]))


def test_an_assignment_never_shows_its_answer():
    table = exercise("points/duck").table
    table.is_in_an_assignment = True
    assert click(table, "show-answer")[-1]["tone"] == "refused"
