from dataclasses import replace

import pytest

from hearts_lab import Card, exercise
from hearts_lab.course.contents import CHAPTER_ON
from hearts_lab.lessons.chapters import course_exercise, exercises_in
from hearts_lab.lessons.kinds import table_for
from hearts_lab.storage.progress import load_progress
from tests.helpers import click, press


@pytest.mark.slow
@pytest.mark.parametrize("found", exercises_in(CHAPTER_ON["deals"]), ids=lambda found: found.name)
def test_the_coach_agrees_with_every_note(found):
    table = table_for(found)
    table.prove()
    (solution,) = table.solutions()
    said = []
    for planned in solution.clicks:
        assert all(isinstance(hand, int) for hand in table.scene()["hands"][1:])
        list(table.handle(planned))
        said.append(table.scene()["message"])
    assert all(note["text"] in said for note in found.task["notes"].values())


def test_a_note_that_the_coach_disagrees_with_fails_the_proof():
    found = course_exercise("deals/bare")
    notes = {"QC": {"over": "JC", "text": "Only the queen will do."}}
    with pytest.raises(ValueError, match="doesn't find J♣ worse than Q♣"):
        table_for(replace(found, task={"notes": notes})).prove()


def test_another_card_is_compared_and_the_deal_goes_on_as_it_was_played():
    table = exercise("deals/bare").table
    for card in ("QC", "TD"):
        click(table, "card", card)
        press(table, "Go on")
    scene = click(table, "card", "QS")[-1]
    assert scene["message"].startswith("Q♠ would win")
    assert "The deal goes on with J♠. Fox leads a spade" in scene["message"]
    assert click(table, "card", "JS")[-1]["tone"] == "refused"
    assert "QS" in press(table, "Go on")["hands"][0]
    assert len(load_progress().missed) == 1


def test_a_deal_with_no_sound_choice_is_not_praised():
    found = course_exercise("deals/bare")
    notes = {"QC": found.task["notes"]["QC"]}
    table = table_for(replace(found, task={"notes": notes}))
    click(table, "card", min(table.scene()["playable"], key=lambda code: Card(code).rank))
    grade = table.scene()["verdict"]
    scene = press(table, "Go on")
    assert (grade, scene["verdict"], scene["tone"]) == ("A mistake.", "The end.", "wrong")
    assert "Sound choices: 0 of 1." in scene["message"]
