"""A mended assignment keeps its hand-ins and its students' work. A different one shares neither."""

import json
import textwrap

import pytest

from hearts_lab import assign, grade
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.student_work import kept_work
from tests.classroom.quiz import HAND_IN_2, QUIZ_2, hand_in_for, rows, tables_of

PROMPTS = ["Is the queen of spades worth 13 points?", "Must you follow suit?", "Do aces rank high?"]
OTHER_PROMPTS = ["Does the lowest total win?", "Is there a pass in deal one?", "Can a two win?"]


def quiz(title="Week 1", prompts=PROMPTS, options=("Yes", "No", "It depends"), answer="Yes"):
    entries = [
        f"[q{number}]\nkind = 'choice'\nprompt = '{prompt}'\n"
        f"options = {json.dumps(options if number == 1 else ['Yes', 'No'])}\n"
        f"answer = {json.dumps(answer if number == 1 else 'Yes')}"
        for number, prompt in enumerate(prompts, start=1)
    ]
    return "\n".join([f"title = '{title}'", *entries])


def answered(text, *options):
    return hand_in_for(assign(text).text, {"q1": [("answer", option) for option in options]})


def keep(hand_in, data_folder):
    (data_folder / "homework").mkdir(parents=True)
    (data_folder / "homework" / "work.txt").write_text(hand_in, encoding="utf-8")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (quiz(), quiz("Week 2", OTHER_PROMPTS)),
        (quiz(), quiz("Week 2", [*PROMPTS[:2], OTHER_PROMPTS[2]])),
        (quiz(), quiz(prompts=OTHER_PROMPTS)),
        (quiz(prompts=PROMPTS[:1]), quiz(prompts=OTHER_PROMPTS[:1])),
        (quiz(prompts=["Is 1 odd?"]), quiz("Week 2", ["Is 3 odd?"])),
        (quiz(prompts=["Which?"]), quiz(prompts=["Which?"], options=["Yes", "Fox", "Owl"])),
    ],
    ids=range(6),
)
def test_different_quizzes_share_no_marks_and_no_work(first, second, data_folder):
    hand_in = answered(first, "Yes")
    marks, (problem,) = rows(hand_in, second)
    assert marks == {}
    assert "It is for another assignment" in problem
    keep(hand_in, data_folder)
    assert len(kept_work(assign(first).assignment)) == 1
    assert kept_work(assign(second).assignment) == []


@pytest.mark.parametrize("prompts", [PROMPTS, PROMPTS[:1]], ids=["three", "one"])
@pytest.mark.parametrize(
    ("before", "clicks", "mark"),
    [
        ({"options": ["Yse", "No", "It depends"], "answer": "Yse"}, ["Yse"], "first time"),
        ({"options": ["Yes", "No", "It depnds"]}, ["It depnds", "Yes"], "later"),
        ({"options": ["Yes", "No", "It dépends"]}, ["It dépends"], "wrong"),
        ({"options": ["No", "Yés", "It depends"], "answer": "Yés"}, ["Yés"], "first time"),
        ({"answer": "No"}, ["Yes", "No"], "first time"),
        ({"answer": "No"}, ["No"], "wrong"),
    ],
    ids=range(6),
)
def test_a_mended_question_is_flagged_and_still_marked(prompts, before, clicks, mark, data_folder):
    hand_in, mended = answered(quiz(prompts=prompts, **before), *clicks), quiz(prompts=prompts)
    marks, (flag,) = rows(textwrap.fill(hand_in, 30), mended)
    assert marks["Owl"]["q1"] == mark
    assert flag.startswith("Exercise q1 (1 hand-in): Its words have changed")
    keep(hand_in, data_folder)
    assert len(kept_work(assign(mended).assignment)) == 1


@pytest.mark.parametrize(
    "mended",
    [
        quiz("Week one"),
        quiz(prompts=[PROMPTS[0].replace("queen", "Queen"), *PROMPTS[1:]]),
        quiz(prompts=["What about the queen: 13?", *PROMPTS[1:]]),
    ],
    ids=range(3),
)
def test_a_title_or_a_prompt_can_be_corrected(mended):
    assert rows(answered(quiz(), "Yes"), mended)[0]["Owl"]["q1"] == "first time"


def test_the_prompt_of_a_lone_question_can_be_corrected():
    hand_in = answered(quiz(prompts=[PROMPTS[0].replace("spades", "spdaes")]), "Yes")
    assert rows(hand_in, quiz(prompts=PROMPTS[:1]))[0] == {"Owl": {"q1": "first time"}}


def test_a_question_with_other_cards_is_left_unmarked_and_the_rest_are_marked():
    marks, (flag,) = rows(HAND_IN_2, QUIZ_2.replace("seed = 42", "seed = 43"))
    assert marks == {"Émeu": {"no-trumps": "later", "duck": "later", "deal-42": "unmarked"}}
    assert "deal-42" in flag


def test_a_question_with_a_fault_says_so_and_is_left_unmarked():
    faulty = quiz(answer="Maybe")
    assert "isn't marked" in tables_of(faulty)["q1"].scene()["message"]
    hand_in = hand_in_for(faulty, {"q1": [("answer", "Yes")], "q2": [("answer", "Yes")]})
    marks, (flag,) = rows(hand_in, faulty)
    assert marks == {"Owl": {"q1": "unmarked", "q2": "first time", "q3": ""}}
    assert "The answer, Maybe, isn't among its options" in flag
    assert repr(grade(faulty, hand_in)).count(" of 1 right first time") == 2  # q2 and q3


def test_a_hand_out_says_which_version_its_exercises_are():
    for line, version in [("", 2), ("version = 1\n", 1), ("version = 2\n", 2)]:
        assert read_assignment(assign(line + quiz()).text).codes.version == version
    assert read_assignment(quiz()).codes.version == 1
