import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from hearts_lab import Cards, assign, exercise
from hearts_lab.bots.search.layouts import sample_layouts
from hearts_lab.bots.search.lookahead import Trials, difference
from hearts_lab.classroom.click_words import click_for_word, word_for_click
from hearts_lab.course.contents import STRATEGY_CHAPTERS, WHOLE_HAND_CHAPTERS
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.lessons.chapters import course_exercise, course_exercises
from hearts_lab.lessons.kinds import table_for
from hearts_lab.long_work.steps import finish
from tests.helpers import click, make_clicks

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


ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))
STRATEGY_TOPICS = [chapter.topic for chapter in STRATEGY_CHAPTERS + WHOLE_HAND_CHAPTERS]
WHOLE_DEALS = [name for name, found in course_exercises().items() if found.kind == "guided-deal"]


def fresh(name):
    return table_for(course_exercise(name))


def answered(table, outcome):
    """The scene after an outcome's clicks, each of which has to be on offer."""
    for planned in outcome.clicks:
        word = word_for_click(planned, table.scene())
        make_clicks(table, [click_for_word(word, table.scene())])
    return table.scene()


def check_every_answer_by_clicking(table, outcomes):
    start = table.scene()
    solution = next(outcome for outcome in outcomes if outcome.right)
    for outcome in outcomes:
        scene = answered(table, outcome)
        assert (scene["tone"] == "right") == outcome.right
        assert len(scene["message"].split()) >= 4
        may_go_on = "active" in scene and len(outcome.clicks) == 1
        if may_go_on:
            assert answered(table, solution)["tone"] == "right"
        assert click(table, "again")[-1] == start


def check_hints_end_with_an_answer(table, answers):
    said = []
    while "Show the answer" not in str(table.scene()["buttons"]):
        said.append(click(table, "hint")[-1]["message"])
    assert said == table.exercise.hints != []
    shown = click(table, "hint")[-1]["message"]
    assert any(answer.split()[0] in shown for answer in answers)
    click(table, "again")


def check_the_tempting_answer_can_be_watched_failing(table, outcomes):
    found = table.exercise
    is_a_question = "options" in found.task
    tempting = found.tempting if is_a_question else str(Cards(found.tempting))
    slips = [outcome for outcome in outcomes if outcome.answer == tempting]
    assert slips, "An exercise on strategy needs a 'tempting' answer that it offers."
    scene = answered(table, slips[0])
    assert (scene["tone"], scene["buttons"][-1]["label"]) == ("wrong", "Watch it fail")
    if is_a_question:
        assert scene["message"] == found.why.get(tempting, found.wrong)
    else:
        fact = scene["message"].removesuffix(found.wrong)
        assert 0 < len(fact) < len(scene["message"])
    scene = click(table, "watch")[-1]
    assert all(isinstance(hand, list) for hand in scene["hands"])
    if table.is_simulated and could_end_the_game(view_in(found)):
        results = ["you lose the game", "the game goes on", "you win the game"]
        yours, best = re.findall("|".join(results), scene["message"])
        assert results.index(yours) < results.index(best) or yours == best == "the game goes on"
    elif table.is_simulated:
        yours, best = re.findall(r"You end the deal with (\d+|no) point", scene["message"])
        assert int(yours.replace("no", "0")) > int(best.replace("no", "0"))


SINGLE_POSITIONS = [name for name in course_exercises() if name not in WHOLE_DEALS]
SIMULATED = [name for name in SINGLE_POSITIONS if fresh(name).is_simulated]


def marked_by_cost(name):
    """The coach's trials take seconds for each."""
    return pytest.param(name, marks=pytest.mark.slow) if name in SIMULATED else name


@pytest.mark.parametrize("name", [marked_by_cost(name) for name in SINGLE_POSITIONS])
def test_an_exercise_is_sound(name, monkeypatch):
    """Its answers are worked out once, and every check is made against those."""
    table = fresh(name)
    outcomes = list(table.outcomes())
    monkeypatch.setattr(table, "outcomes", lambda: iter(outcomes))
    table.prove()
    assert list(dict.fromkeys(way.answer for way in table.solutions())) == ANSWERS[name]
    check_every_answer_by_clicking(table, outcomes)
    check_hints_end_with_an_answer(table, ANSWERS[name])
    if name.partition("/")[0] in STRATEGY_TOPICS:
        check_the_tempting_answer_can_be_watched_failing(table, outcomes)
    if table.exercise.kind == "ending":
        check_against_plain_minimax(table.exercise, outcomes)


def view_in(found):
    return replace(found.position.view(0), totals=found.totals and tuple(found.totals))


@pytest.mark.slow
@pytest.mark.parametrize("name", SIMULATED)
def test_the_best_answer_beats_the_tempting_one_in_other_layouts(name):
    table = fresh(name)
    view = view_in(table.exercise)
    moves = [Cards(table.exercise.best), Cards(table.exercise.tempting)]
    trials = Trials(view, moves, sample_layouts(view, 300, np.random.default_rng(1)))
    finish(trials.play())
    cost, error = difference(*(trials.wins if could_end_the_game(view) else trials.gains))
    assert cost > 2 * error
    assert all(isinstance(hand, int) for hand in table.scene()["hands"][1:])


def can_force(deal, met):
    """Plain minimax on the engine, with the other three all against seat 0."""
    if deal.phase == "over":
        return met(deal)
    results = (can_force(deal.play(card), met) for card in deal.legal_cards())
    return all(results) if deal.turn else any(results)


def check_against_plain_minimax(ending, outcomes):
    start = ending.deal
    ((goal, value),) = ending.task["goal"].items()
    met = {
        "points": lambda deal: deal.points[0] - start.points[0] <= value,
        "moon": lambda deal: deal.shooter == (0 if value else None),
        "queen": lambda deal: "QS" in deal.taken[value],
    }[goal]
    assert {way.answer: way.right for way in outcomes} == {
        str(card): can_force(start.play(card), met) for card in start.legal_cards()
    }


def test_feedback_is_about_the_move_that_was_made():
    five_guards = fresh("shape/guarded-queen")
    said = click(five_guards, "pass", ["QS", "KD", "AH"])[-1]["message"]
    assert "safe to keep" not in said and "Q♠" in said
    shooting = fresh("moons/top-down")
    click(shooting, "card", "AH")
    scene = click(shooting, "card", "5H")[-1]
    assert scene["tone"] == "wrong" and shooting.exercise.wrong not in scene["message"]
    discarding = fresh("ducking/find-discard")
    said = click(discarding, "card", "2S")[-1]["message"]
    assert said.startswith("Playing 2♠ could leave K♦") and "Low hearts" not in said


def test_what_is_said_of_a_wrong_option_goes_at_the_next_click():
    table = fresh("points/queen")
    start = table.scene()
    click(table, "answer", "5")
    assert table.result.right is False
    scene = click(table, "hint")[-1]
    assert (table.result, scene["tone"], table.refusal) == (None, "hint", None)
    assert click(table, "again")[-1] == start


@pytest.mark.parametrize(("guess", "holder"), [("Hare", 1), ("fox", 3), ("Owl or Fox", 3)])
def test_a_wrong_guess_is_watched_failing_with_the_card_elsewhere(guess, holder):
    found = course_exercise("exits/where-is-she")
    table = table_for(replace(found, task=found.task | {"options": [guess, "Fox or Hare"]}))
    click(table, "answer", guess)
    assert "QS" in click(table, "watch")[-1]["hands"][holder]


def test_another_way_to_solve_an_ending_gets_words_of_its_own():
    table = fresh("exits/cash-first")
    other_way = next(way for way in table.solutions() if way.answer == "K♦")
    assert answered(table, other_way)["message"] == "Starting with K♦ works, and so does A♣."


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
        ('"ending"', '"best-pass"', "A simulation judges"),
    ],
)
def test_the_proof_of_an_ending_can_fail(old, new, cause):
    assert "no faults" in repr(assign(ENDING))
    with pytest.raises(ValueError, match=cause):
        assign(ENDING.replace(old, new))


def test_only_the_very_first_step_is_unfailable():
    assert [name for name, found in course_exercises().items() if found.guided] == [
        "start/first-trick"
    ]


@pytest.mark.parametrize(
    "name", [name for name in course_exercises() if course_exercises()[name].kind == "winner"]
)
def test_a_question_does_not_show_its_answer(name):
    scene = fresh(name).scene()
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
        ("version = 1", "version = 3", "reads versions up to 2"),
    ],
)
def test_a_faulty_exercise_is_named_with_its_fault(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        assign(EXAMPLE.replace(old, new))


def test_showing_an_exercise_neither_solves_it_nor_gives_its_answer_away():
    assert repr(exercise("first-trick/which")).splitlines()[-1] == "Legal cards: 2 of 5"


MANUAL = Path(__file__).parents[2] / "docs" / "exercises.md"
QUESTION_KIND, CLICKING_KIND = re.findall(r"(?s)```python\n(.*?)```", MANUAL.read_text("utf-8"))
USE_THE_NEW_KIND = """
import sys
from hearts_lab import assign, grade, homework
from hearts_lab.classroom.worksheets import answer_key_html
from hearts_lab.lessons import kinds

folder, keys, action, answer = sys.argv[1:]
kinds.__path__.append(folder)
quiz = assign(f"[a]\\nhands = ['2C 5S 9S', '3C 4D 5D']\\n{keys}")
work = homework(quiz).work
work.name = "Owl"
list(work.tables["a"].act(action, answer))
print(grade(quiz, work.hand_in()).grades.rows[0].marks)
print(f"Answer: {answer}." in answer_key_html(quiz.assignment))
"""


def use_new_kind(folder, source, keys="kind = 'lowest'", click=("card", "5♠")):
    (folder / "new_kind.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-c", USE_THE_NEW_KIND, folder, keys, *click]
    in_utf_8 = os.environ | {"PYTHONIOENCODING": "utf-8"}  # A pipe on Windows has no suit symbols.
    return subprocess.run(command, encoding="utf-8", env=in_utf_8, capture_output=True)


@pytest.mark.parametrize(
    ("source", "keys", "click"),
    [
        (QUESTION_KIND, "kind = 'length'\nsuit = 'S'\noptions = [1, 2]", ("answer", "2")),
        (CLICKING_KIND, "kind = 'lowest'", ("card", "5♠")),
        # Other kinds have a `goal` too, of another type.
        (CLICKING_KIND + "    keys = {'goal': list}", "kind = 'lowest'\ngoal = []", ("card", "5♠")),
    ],
    ids=["question", "clicking", "shared key"],
)
def test_a_kind_of_exercise_is_added_in_one_file(tmp_path, source, keys, click):
    run = use_new_kind(tmp_path, source, keys, click)
    assert run.stdout.splitlines() == ["{'a': 'first time'}", "True"], run.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('"lowest"', '"winner"', "is already the kind called 'winner'"),
        ('"lowest"', '"lowestSpade"', "no capitals"),
        ("lowest = min(", "lowest = max(", "doesn't accept the answer 5♠"),
        ('return {"active"', 'return {} and {"active"', "nothing to click"),
    ],
)
def test_a_slip_in_a_new_kind_is_named(tmp_path, right, wrong, complaint):
    assert complaint in use_new_kind(tmp_path, CLICKING_KIND.replace(right, wrong)).stderr


def test_a_misspelt_exercise_gets_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'first-trick/void'"):
        exercise("first_trick/void")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("shape/quiet-hand", ("pass", ["JD", "9D", "AH"]), "keep A♥"),
        ("hearts/long-suit", ("card", "KD"), "Fox had every point"),
        ("hearts/keep-the-two", ("card", "KH"), "makes a void"),
    ],
)
def test_a_sound_move_that_is_not_the_authors_still_gets_the_lesson(name, move, words):
    scene = click(fresh(name), *move)[-1]
    assert scene["tone"] == "right" and words in scene["message"]
