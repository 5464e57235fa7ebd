"""An assignment on paper."""

from itertools import islice

import pytest

from hearts_lab import Cards, Deal, assign, homework
from hearts_lab.classroom.worksheets import worksheet_html
from tests.helpers import random_states


@pytest.mark.parametrize(
    ("entry", "fact"),
    [
        ("kind = 'receiver'\nnumber = 3\noptions = ['Fox', 'Owl']", "number 3"),
        ("kind = 'count'\nrules = 'omnibus'\npile = 'JD'\noptions = [0, '−10']", "J♦ is −10"),
        (
            "kind = 'score'\ntrick = '9D 2D'\ntaken = ['QS', '']\noptions = [0, 13]",
            "You took",
        ),
    ],
)
def test_the_screen_and_the_worksheet_show_the_fact_that_the_answer_needs(entry, fact):
    handed_out = assign(f"[a]\n{entry}")
    assert fact in str(homework(handed_out).work.tables["a"].scene()["clues"])
    assert fact in worksheet_html(handed_out.assignment)


def test_a_worksheet_can_be_answered_on_paper():
    def sheet(entry):
        return worksheet_html(assign(f"[a]\n{entry}").assignment)

    assert sheet("kind = 'deal'\nseed = 42").count("<svg") == 52
    passing = "kind = 'pass'\nseed = 4\nnumber = 2\nprompt = 'Go'\ngoal = { void = true }"
    assert "three cards to pass right" in sheet(passing)
    assert "Play 2 tricks" in sheet("kind = 'play'\ntricks = 2\nhands = ['2C 5D 7D', '3C 6D 8D']")
    *_, deal = islice(random_states(Deal.shuffled(seed=3, number=4), 1), 33)
    out = len(deal.view(0).unseen.of_suit("S"))
    counting = f"kind = 'still-out'\nabout = 'S'\noptions = [{out}, 20]"
    page = sheet(f"{counting}\nposition = '''\n{deal.to_text()}'''")
    assert "How many spades" in page
    assert all(str(card) in page for t in deal.tricks for card in Cards(t.cards).of_suit("S"))
