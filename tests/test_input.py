"""Every kind of text that people type, mangled as they mangle it, and at random."""

import os
import random
import re
from pathlib import Path

import pytest

from hearts_lab import Cards, Deal, Game, demo, grade
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grading import grade_texts
from hearts_lab.storage.progress import merge_progress
from tests.classroom.quiz import HAND_IN, HAND_OUT, QUIZ

SAMPLES = Path(__file__).parent / "samples"
GAME = (SAMPLES / "game-1.txt").read_text(encoding="utf-8")
PROGRESS = (SAMPLES / "progress-1.txt").read_text(encoding="utf-8")
SHORT_QUIZ = QUIZ.partition("[deal-42]")[0]
PBN = '[Event "?"]\n[Deal "N:Q.5..T A..9.K 3.K..7 .2.4.A"]\n[Board "1"]'


def tasks(text):
    exercises = read_assignment(text, prove=True).exercises.values()
    return [(found.name, found.kind, found.deal, found.task) for found in exercises]


def marks(text):
    return grade(QUIZ, text).grades.rows


READERS = {
    "cards": (Cards, "QS TH 2C AD"),
    "hands": (lambda text: demo(text).deal, "2C TD QS\n9C KH 3D\nAS 4D 4S\n5C 6D TS"),
    "record": (Game.from_text, GAME),
    "exercises": (tasks, SHORT_QUIZ),
    "hand-in": (marks, HAND_IN),
}


def each_card(change):
    return lambda text: CARD.sub(lambda card: change(*card[0]), text)


def between_cards(gap):
    return lambda text: re.sub(rf"(?<=\b[2-9TJQKA][CDHS]) (?={CARD.pattern})", gap, text)


CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
HABITS = {
    "small letters": each_card(lambda rank, suit: (rank + suit).lower()),
    "10": each_card(lambda rank, suit: rank.replace("T", "10") + suit),
    "suit first": each_card(lambda rank, suit: suit + rank.replace("T", "10")),
    "symbols": each_card(lambda rank, suit: rank + "♣♦♥♠"["CDHS".index(suit)]),
    "outlined": each_card(lambda rank, suit: "♧♢♡♤"["CDHS".index(suit)] + rank),
    "emoji": each_card(lambda rank, suit: rank + "♣♦❤♠"["CDHS".index(suit)] + "\ufe0f"),
    "commas": between_cards(", "),
    "tabs": between_cards("\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "a BOM, CRLF and blank lines": lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
    "smart quotes": lambda text: (
        re.sub(r'"([^"\n]*)"', r"“\1”", text) if '"' in text else f"“{text.strip()}”"
    ),
    "CR alone": lambda text: text.replace("\n", "\r"),
    "a code fence": lambda text: f"```text\n{text.strip()}\n```",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("kind", READERS)
def test_it_reads_the_same_as_the_clean_form(kind, habit):
    read, clean = READERS[kind]
    assert read(HABITS[habit](clean)) == read(clean)
    assert read(clean)


@pytest.mark.parametrize(
    "text",
    [
        PBN.lower(),
        PBN.replace("T", "10"),
        re.sub(r'"(.*)"', r"“\1”", PBN).replace(" ", "\u00a0"),
        f'% PBN 2.1\n{{a comment}}\n{PBN}\n[Auction "N"]\n1NT Pass'.replace("\n", "\r\n"),
        "N:Q.5.-.T, A.-.9.K, 3.K.-.7, -.2.4.A",
    ],
)
def test_a_pbn_file_reads_the_same_as_the_clean_form(text):
    assert Deal.from_text(text) == Deal.from_hands(["QS 5H TC", "AS 9D KC", "3S KH 7C", "2H 4D AC"])


SHORT_HAND_IN = HAND_IN.replace("4dccff", read_assignment(SHORT_QUIZ).code)
SHORT_HAND_IN = SHORT_HAND_IN.partition("[deal-42]")[0] + "end\n"


def graded_or_refused(text):
    """Grading lists a bad hand-in among its problems, where the other readers raise."""
    grades = grade_texts(read_assignment(SHORT_QUIZ), {"": text})
    if grades.problems:
        raise ValueError(grades.problems[0])
    assert len(grades.rows) == 1


FUZZED = READERS | {
    "record": (Game.from_text, GAME[: GAME.index(" / ", 330)]),
    "suit by suit": (Cards, "♠AK4 ♥Q 10 2 Diamonds: void C J86"),
    "suits in lines": (lambda text: demo(text).deal, "♠AK\n♥-\n♣2\n\n♠-\n♥Q\n♣43"),
    "notes": (demo, (SAMPLES / "notes-2.txt").read_text(encoding="utf-8")),
    "pbn": (Deal.from_text, PBN),
    "pbn boards": (lambda text: demo(text, board=2), f'{PBN}\n{{a}} ; b\n[Deal "?"]\n{PBN}'),
    "hand-in": (graded_or_refused, SHORT_HAND_IN),
    "hand-out": (read_assignment, HAND_OUT),
    "progress": (merge_progress, PROGRESS),
}
SCRAPS = [
    *"\n\t :/.,=[]{}\"'-#\\0",
    "QS",
    "10",
    "♥",
    "\x00",
    "\ud800",
    "²",
    "9" * 5000,
    "nan",
    "1e9",
    "true",
]


@pytest.mark.parametrize("kind", FUZZED)
def test_damaged_text_gives_a_result_or_a_message(kind):
    read, clean = FUZZED[kind]
    read(clean)
    rng, outcomes = random.Random(1), []
    for _ in range(int(os.environ.get("HEARTS_LAB_FUZZ", "150"))):
        text = clean
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(text) + 1), rng.randrange(len(clean))
            scrap = rng.choice(["", rng.choice(SCRAPS), clean[source : source + rng.randrange(12)]])
            text = text[:at] + scrap + text[at + rng.choice([0, 1, 2, 8]) :]
        try:
            read(text)
        except ValueError as error:
            outcomes.append(str(error))
            assert type(error).__name__ in ("ValueError", "IllegalMove"), repr(text)
            assert 10 < len(str(error)) < 2000, repr(text)
    assert len(outcomes) > 10
