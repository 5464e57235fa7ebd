"""Several right answers, a sentence for the teacher, and the coach's verdicts in a hand-out."""

import random
import re
import textwrap
import tomllib
from dataclasses import replace

import pytest
import tomli_w

from hearts_lab import assign, homework
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.hand_ins import read_hand_ins
from hearts_lab.classroom.recorded_exercise import replay_hand_in
from hearts_lab.classroom.worksheets import answer_key_html, worksheet_html
from hearts_lab.engine.rules import FIELDS
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import table_for
from tests.classroom.quiz import hand_in_for, question, rows, tables_of
from tests.helpers import click

WHY = question("explain", prompt="Why does 9♦ win?", trick="7D AS 9D KH")
SENTENCES = [
    "Because A♠ / K♥ [don't] follow suit. The END",
    "end",
    "hearts-lab hand-in: 2 name: Fox assignment: 1234 [q] again / hint end",
    "כי הוא הגבוה, ９ ½ ﬁ “so” — 因为方块 👩‍🏫❤️ نیک\u200cنام",
    "=1+1 <i x='1'> $x$ \\n",
    "é" * 500,
]
BEST_CARDS = [name for name, found in course_exercises().items() if found.kind == "best-card"]


def sentence_in(hand_in):
    (read,) = read_hand_ins(hand_in)
    tables, _, faults = replay_hand_in(read_assignment(WHY), read)
    return tables["q"].sentence, faults


@pytest.mark.parametrize(("option", "mark"), [(2, "first time"), (3, "first time"), (4, "wrong")])
def test_any_of_several_answers_is_right(option, mark):
    quiz = question("choice", prompt="Name a prime.", options=[2, 3, 4], answer=[2, "3"])
    hand_in = hand_in_for(assign(quiz).text, {"q": [("answer", str(option))]})
    assert rows(hand_in, quiz) == ({"Owl": {"q": mark}}, [])
    assert "Answer: 2; or 3." in answer_key_html(assign(quiz).assignment)


@pytest.mark.parametrize(
    ("quiz", "cause"),
    [
        (question("choice", prompt="?", options=[2, 3, 4], answer=[2, 5]), "'5' isn't among"),
        (question("choice", prompt="?", options=[2, 3], answer=[]), "needs a 'prompt' and an"),
        (question("choice", prompt="?", options=[2, 3], answer=[2, 3]), "can't be failed"),
        (question("choice", prompt="?", options=[2, 3], answer=[[2]]), "text in quotes"),
        (question("explain", trick="7D AS"), "needs a 'prompt'"),
        (question("explain", prompt="?", answer="x"), "no use of 'answer'"),
        (question("explain", prompt="?", trick="7D AS", pile="QS"), "but not both"),
    ],
    ids=lambda part: part[-14:],
)
def test_a_faulty_question_gets_its_cause(quiz, cause):
    with pytest.raises(ValueError, match=cause):
        assign(quiz)


@pytest.mark.parametrize("sentence", SENTENCES, ids=lambda text: ascii(text)[:12])
def test_any_sentence_survives_the_journey(sentence):
    hand_in = hand_in_for(WHY, {"q": [("type", "A first thought"), ("type", sentence)]})
    wrapped = "\n".join(textwrap.fill(line, 29) for line in hand_in.splitlines())
    for arrived in (
        hand_in.replace("--", "—"),
        hand_in.upper(),
        hand_in.replace("\n", " "),
        textwrap.indent(wrapped, "> "),
    ):
        assert sentence_in(arrived) == (sentence, [])
    assert rows(hand_in, WHY) == ({"Owl": {"q": "written"}}, [])


def test_a_damaged_sentence_is_reported_and_never_shown():
    hand_in = hand_in_for(WHY, {"q": [("type", SENTENCES[0])]})
    sentence, (fault,) = sentence_in(re.sub(r" \w{32}", "", hand_in, count=1))
    assert (sentence, "missing or changed" in fault) == ("", True)


def test_a_sentence_can_be_changed_and_a_refusal_keeps_the_last():
    table = tables_of(WHY)["q"]
    assert (table.scene()["entry_words"], table.mark, table.done) == ("", "", False)
    assert click(table, "type", " One\n\x1b\ud800 two ")[-1]["entry_words"] == "One two"
    assert "The limit is 500" in click(table, "type", "x" * 501)[-1]["message"]
    for refused in [("type", " "), ("card", "9D"), ("again", None), ("type", 5)]:
        assert click(table, *refused)[-1]["tone"] == "refused"
    click(table, "type", "One two")
    assert (table.sentence, len(table.clicks), table.done) == ("One two", 1, True)
    for number in range(110):
        scene = click(table, "type", str(number))[-1]
    assert (table.sentence, "no room" in scene["message"]) == ("98", True)
    table = tables_of(WHY)["q"]
    for letter in "abcdefghijklmnopqrstuvwxyz":
        scene = click(table, "type", letter * 500)[-1]
    assert (table.sentence, "no room" in scene["message"]) == ("t" * 500, True)


def test_a_sentence_comes_back_and_belongs_to_its_own_question():
    work = homework(WHY, name="Owl").work
    click(work.tables["q"], "type", SENTENCES[0])
    work.save()
    assert homework(WHY, name="Owl").work.tables["q"].sentence == SENTENCES[0]
    another = WHY.replace("Why does 9♦ win?", "What would you have led instead?")
    assert homework(another, name="Owl").work.tables["q"].sentence == ""
    assert worksheet_html(assign(WHY).assignment).count('class="line"') == 2


FIGURE = re.compile(r"%|costs about")


def check_it_is_marked_as_in_the_course(name, monkeypatch):
    handed_out = assign(f"[q]\ncourse = '{name}'")
    in_the_course = table_for(course_exercises()[name])
    said = {}
    for card in in_the_course.scene()["playable"]:
        scene = click(in_the_course, "card", card)[-1]
        said[card] = scene["tone"], scene["message"]
        click(in_the_course, "again")
    monkeypatch.setattr("hearts_lab.coach.coach.Coach.judging", None)
    for card, (tone, words) in said.items():
        table = tables_of(handed_out.text)["q"]
        scene = click(table, "card", card)[-1]
        if tone == "wrong":  # The sentence with the figures names the better card.
            words = " ".join(
                part for part in re.split(r"(?<=\.) ", words) if not FIGURE.search(part)
            )
        assert (scene["tone"], scene["message"]) == (tone, words)
        assert [button["action"] for button in scene["buttons"]] == ["again"]
        hand_in = hand_in_for(handed_out.text, {"q": [("card", card)]})
        mark = "first time" if tone == "right" else "wrong"
        assert rows(hand_in + handed_out.text, None) == ({"Owl": {"q": mark}}, [])
    assert "Circle your choice" in worksheet_html(handed_out.assignment)


def test_a_best_card_is_marked_with_no_simulation(monkeypatch):
    check_it_is_marked_as_in_the_course(BEST_CARDS[0], monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("name", random.Random(0).sample(BEST_CARDS, 4))
def test_other_best_cards_are_too(name, monkeypatch):
    check_it_is_marked_as_in_the_course(name, monkeypatch)


def test_verdicts_that_differ_from_the_students_are_never_used():
    own = question("best-card", hands=["AS 2S", "KS 3D", "QS 4D", "5S 5D"], leader=1)
    own += "\nplayed = 'KS QS 5S'"
    handed_out = assign(own)
    hand_in = hand_in_for(handed_out.text, {"q": [("card", "AS"), ("again", None), ("card", "2S")]})
    assert rows(hand_in, own) == rows(hand_in, handed_out.text) == ({"Owl": {"q": "later"}}, [])
    elsewhere = tomllib.loads(handed_out.assignment.source)
    verdicts = elsewhere["q"]["verdicts"]
    verdicts["AS"]["right"] = True
    marks, (problem,) = rows(hand_in, tomli_w.dumps(elsewhere))
    assert (marks, "against the hand-out" in problem) == ({"Owl": {"q": "unmarked"}}, True)
    del verdicts["AS"]
    with pytest.raises(ValueError, match="'verdicts' have no AS"):
        assign(tomli_w.dumps(elsewhere))
    with pytest.raises(ValueError, match="lost its 'verdicts'"):
        homework(replace(handed_out.assignment, source=own).hand_out())


@pytest.mark.parametrize("rule", FIELDS)
def test_a_slip_in_a_house_rule_is_answered_with_a_line_that_works(rule):
    quiz = question("explain", prompt="Why?")
    with pytest.raises(ValueError, match="For example") as slip:
        assign(f"{quiz}\nhouse_rules = {{ {rule} = 'yes' }}")
    example = str(slip.value).partition("For example: ")[2]
    assert rule in example
    assign(f"{quiz}\n{example}")


def test_a_rule_is_stated_only_as_far_as_it_is_true_of_the_position():
    def sheet(**keys):
        return worksheet_html(assign(question("winner", trick="7D AS 9D KH", **keys)).assignment)

    assert "Spades are trumps" in sheet(house_rules={"trumps": "S"})
    assert "club leads" not in sheet(house_rules={"trumps": "S"})
    assert "cards each" not in sheet(rules="dutch")
    assert "take turns to lead" not in sheet(rules="black-maria")


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        ("Núñez, José", "hand-in-Núñez-José.txt"),
        ("../a\\b: <c>.exe", "hand-in-a-b-c-exe.txt"),
        ("हिन्दी 2", "hand-in-हिन्दी-2.txt"),
        ("???", "hand-in.txt"),
    ],
)
def test_a_saved_hand_in_has_its_students_name(name, file_name):
    assert homework(WHY, name=name).children[-1].state["file_name"] == file_name


def test_a_solved_legal_question_gives_the_rule_unless_its_author_does():
    def said(**words):
        quiz = question("legal", hands=["KD 4H", "7D 3S"], leader=1, played="7D", **words)
        return click(tables_of(quiz)["q"], "check", ["KD"])[-1]["message"]

    rule = "Diamonds were led and you hold K♦, so you must play a diamond."
    assert said() == f"You may play K♦. {rule}"
    assert said(right="Follow suit.") == "You may play K♦. Follow suit."


def test_a_wrong_chance_gets_the_same_nudge_whether_too_high_or_too_low():
    quiz = question("chance", seed=3, about="Fox holds 2S", options=["0", "1/3", "1"])
    said = {click(tables_of(quiz)["q"], "answer", option)[-1]["message"] for option in ("0", "1")}
    (nudge,) = said
    assert nudge.startswith("Count the ways") and not re.search(r"\d", nudge)


def test_a_whole_deal_has_no_number_but_its_titles():
    table = tables_of(question("deal", title="Deal 42", seed=42))["q"]
    assert table.scene()["status"][0][0] == "One deal: pass left"


def test_nothing_but_the_cards_tells_who_wins():
    def scene_but_the_cards(trick):
        scene = tables_of(question("winner", trick=trick))["q"].scene()
        return {key: scene[key] for key in scene.keys() - {"trick", "active"}}

    assert scene_but_the_cards("6C AH TC KS") == scene_but_the_cards("6C TC QS 2C")


def test_a_solved_legal_question_speaks_of_every_card_that_is_ruled_out():
    quiz = question("legal", hands=["KD QS 4H", "5C 6C 6S", "2C 5D 8S", "3D 9C KH"], played="2C 9C")
    message = click(tables_of(quiz)["q"], "check", ["KD"])[-1]["message"]
    ban = "4♥ and Q♠ carry points, and no points may be discarded on the first trick."
    assert message == f"You may play K♦. {ban}"


def test_two_best_cards_are_told_apart_when_they_are_handed_out():
    said = repr(assign("[q]\ncourse = 'ducking/worst-card'")).splitlines()[-1]
    view = course_exercises()["ducking/worst-card"].position.view(0)
    assert all(str(card) in said for card in (*view.trick.cards, *view.hand))
