"""What every strategy chapter has in common."""

import re

import pytest

from hearts_lab.course.contents import CHAPTER_ON
from hearts_lab.lessons.chapters import exercises_in
from tests.book.pages import CARD, TOPICS, cells_of

pytestmark = pytest.mark.parametrize("topic", TOPICS)


def test_it_works_a_hand_shows_the_exception_and_then_asks(topic):
    cells = cells_of(topic)
    ids = [cell["id"] for cell in cells]
    first_exercise = next(
        place for place, cell in enumerate(cells) if "exercise(" in cell["source"]
    )
    assert 1 == ids.index("example") < ids.index("played-out") < ids.index("exception")
    assert ids.index("exception") < first_exercise
    # A heading between exercises would say which idea the next one is about.
    assert "## Your turn" in cells[first_exercise - 1]["source"]
    assert not any("## " in cell["source"] for cell in cells[first_exercise:-1])


def test_it_is_short(topic):
    prose = [cell["source"] for cell in cells_of(topic) if cell["cell_type"] == "markdown"]
    assert len(" ".join(prose).split()) <= 750
    assert len(exercises_in(CHAPTER_ON[topic])) <= 8


def test_each_title_asks_and_names_no_card(topic):
    titles = [exercise.title for exercise in exercises_in(CHAPTER_ON[topic])]
    assert [title for title in titles if re.search(CARD, title) or title[-1] != "?"] == []
    assert len(set(titles)) == len(titles)
