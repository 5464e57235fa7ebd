"""Every button of every exercise in the course, and of every banked puzzle, can be pressed."""

import pytest

from hearts_lab import Cards, puzzle
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import table_for
from hearts_lab.puzzles.practice import FRESH_THEMES, Puzzle
from hearts_lab.puzzles.puzzle_bank import all_puzzles
from hearts_lab.puzzles.puzzle_table import PuzzleTable
from hearts_lab.table.protocol import ClickCard, PassCards
from tests.helpers import click, make_clicks, press

EXERCISES = course_exercises()
# Full trials of every puzzle take a quarter of an hour.
FEW_TRIALS = Effort(for_a_card=(10_000,), for_a_pass=(10_000,))


def labels_on(table):
    """Of the buttons that come to Python. The screen carries out "scroll" by itself."""
    buttons = table.scene()["buttons"]
    return [button["label"] for button in buttons if button["action"] != "scroll"]


def press_and_check(table, label):
    scene = press(table, label)
    assert scene.get("tone") != "refused", label
    assert "notice" not in scene
    return scene


def press_every_hint(table):
    for _ in range(10):
        offered = {"Hint", "Another hint", "Show the answer"}.intersection(labels_on(table))
        if not offered:
            return
        label = min(offered)  # A puzzle offers its answer beside its hints.
        assert press_and_check(table, label)["tone"] == "hint"
        if label == "Show the answer":
            return
    pytest.fail("The hints never reach an answer.")


def answer_and_press_on(table, clicks):
    """Returns the labels that the answer led to. Each is pressed, the last first."""
    make_clicks(table, clicks)
    labels = [label for label in labels_on(table) if label not in ("Next", "Show the answer")]
    if "Try again" in labels or "Do it again" in labels:
        for label in reversed(labels):
            press_and_check(table, label)
    return labels


def as_clicks(move):
    cards = Cards(move)
    return [PassCards(cards) if len(cards) > 1 else ClickCard(cards[0])]


def coach_judged_buttons_work(table, found):
    """False if these trials didn't tell the two moves apart, so that a button never came."""
    press_every_hint(table)
    after_the_wrong_move = answer_and_press_on(table, as_clicks(found.tempting))
    after_the_right_move = answer_and_press_on(table, as_clicks(found.best))
    return after_the_wrong_move + after_the_right_move == [
        "Try again",
        "Watch it fail",
        "Do it again",
    ]


def check_coach_judged_buttons(new_table, found):
    if not coach_judged_buttons_work(new_table(Coach(FEW_TRIALS)), found):
        assert coach_judged_buttons_work(new_table(Coach.thorough()), found)


def check_every_option_and_button(table, found):
    press_every_hint(table)
    outcomes = list(table_for(found).outcomes())
    if "options" not in found.task:
        outcomes = list({outcome.right: outcome for outcome in outcomes}.values())
    for outcome in outcomes:
        labels = answer_and_press_on(table, outcome.clicks)
        assert ("Do it again" in labels) == outcome.right
        if "Start again" in labels:
            press_and_check(table, "Start again")


def in_the_course(found, coach=None):
    table = table_for(found)
    table.coach = coach or Coach(FEW_TRIALS)
    table.join_the_course()
    return table


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if table_for(found).is_simulated else [])
        for name, found in EXERCISES.items()
    ],
)
def test_an_exercise(name):
    found = EXERCISES[name]
    if found.kind == "guided-deal":
        (as_played,) = table_for(found).outcomes()
        assert answer_and_press_on(in_the_course(found), as_played.clicks) == ["Do it again"]
    elif table_for(found).is_simulated:
        check_coach_judged_buttons(lambda coach: in_the_course(found, coach), found)
    else:
        check_every_option_and_button(in_the_course(found), found)


def test_a_play_can_be_started_again_half_way():
    table = in_the_course(EXERCISES["tricks/take-all"])
    hands = table.scene()["hands"]
    make_clicks(table, table.solutions()[0].clicks[:1])
    assert press_and_check(table, "Start again")["hands"] == hands


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, len(all_puzzles()) + 1))
def test_a_banked_puzzle(number):
    banked = all_puzzles()[number - 1]
    found = banked.as_exercise("Puzzle")
    tables = []

    def new_table(coach):
        three_times = [Puzzle(found, banked.question, banked.difficulty)] * 3
        tables.append(PuzzleTable(coach, iter(three_times), "Puzzles"))
        return tables[-1]

    check_coach_judged_buttons(new_table, found)
    assert "Hint" in str(press_and_check(tables[-1], "Next")["buttons"])


@pytest.mark.slow
@pytest.mark.parametrize("theme", FRESH_THEMES)
def test_a_fresh_puzzle(theme):
    table = puzzle(theme, seed=1).table
    found = table.attempt.exercise
    check_every_option_and_button(table, found)
    make_clicks(table, table_for(found).solutions()[0].clicks)
    assert press_and_check(table, "Next")["title"] != found.title


def test_a_pass_can_be_watched_failing_after_the_others_have_picked_theirs():
    table = puzzle("pass", seed=0).table
    assert any(table.attempt.exercise.position.passed)
    click(table, "pass", ["7D", "4S", "QS"])
    scene = press_and_check(table, "Watch it fail")
    assert "After passing 7♦, 4♠ and Q♠" in scene["message"]
    assert all(isinstance(hand, list) for hand in scene["hands"])
