"""Whatever a user typed stays text, in every page of HTML."""

from dataclasses import replace

from bs4 import BeautifulSoup

from hearts_lab import (
    Deal,
    assign,
    check,
    demo,
    experiment,
    grade,
    hint,
    homework,
    play,
    tournament,
)
from hearts_lab.cli import main
from hearts_lab.widgets.cells import parts_of
from tests.classroom.quiz import as_toml, hand_in_for
from tests.widgets.screens import names_shown_by

HOSTILE = """"><i x='&lt;'>"""
QUIZ = f"""title = {as_toml(HOSTILE)}
[choose]
kind = "choice"
title = {as_toml(HOSTILE)}
prompt = {as_toml(HOSTILE)}
options = {as_toml([HOSTILE, "No"])}
answer = {as_toml(HOSTILE)}
[win]
kind = "winner"
title = {as_toml(HOSTILE)}
trick = "7D AS 9D KH"
[why]
kind = "explain"
prompt = {as_toml(HOSTILE)}
[whole]
kind = "deal"
title = {as_toml(HOSTILE)}
seed = 42
"""


def fails(view):
    raise ValueError(HOSTILE)


def legal_cards(hand, trick, first_trick, hearts_broken):
    print(HOSTILE)


def has_no_opinion(view):
    return None


has_no_opinion.__name__ = HOSTILE


def shown_by(cell):
    widgets = [part.value for part in parts_of(cell) if type(part).__name__ == "HTML"]
    return "".join(widgets)


def saved_with(cell):
    return cell._repr_mimebundle_()[0]["text/html"]


def pages(folder):
    hand_in = hand_in_for(QUIZ, {"win": [("card", "AS")], "why": [("type", HOSTILE)]}, name=HOSTILE)
    (folder / "quiz.toml").write_text(QUIZ, "utf-8")
    (folder / "hand-in.txt").write_text(hand_in, "utf-8")
    assert main(["worksheet", str(folder / "quiz.toml")]) == main(["grade", str(folder)]) == 0
    record = Deal.from_hands(["KD", "JD"], leader=0).play("KD").to_text()
    record = record.replace("deal:", f"names: {HOSTILE} / Bo\ndeal:") + f"note: 1 {HOSTILE}"
    demo(record).save(folder / "slides.html")
    advice = hint(Deal.from_hands(["KD 9D", "JD 5C"], leader=1).play("JD").view(0))
    results = {
        "standings": tournament({HOSTILE: "random", "b": "random", "c": fails}, deals=2),
        "a bot's verdict": check(fails),
        "a function's verdict": check(legal_cards),
        "hint": replace(advice, reason=HOSTILE),
        "experiment": experiment(has_no_opinion, deals=100),
    }
    return {
        **{path.name: path.read_text("utf-8") for path in folder.glob("*.html")},
        **{name: result._repr_html_() for name, result in results.items()},
        "assign": shown_by(assign(QUIZ)),
        "homework": shown_by(homework(QUIZ, HOSTILE)),
        "grade": shown_by(grade(QUIZ, hand_in)),
        "grade, names": names_shown_by(grade(QUIZ, hand_in, [HOSTILE, f"Jo {HOSTILE}"])),
        "assign, saved": saved_with(assign(QUIZ)),
        "grade, saved": saved_with(grade(QUIZ, hand_in)),
        "play, saved": saved_with(play(names=[HOSTILE], seed=1)),
        "demo, saved": saved_with(
            demo(record.replace("play: KD", "").partition("note:")[0], compare=["KD", "KD"])
        ),
    }


def words_of(page):
    described = page.select("[alt], [aria-label]")
    return " ".join([page.text, *(part.get("alt") or part["aria-label"] for part in described)])


def test_what_was_typed_is_shown_as_it_was_typed_and_is_never_a_tag(tmp_path):
    found = pages(tmp_path)
    assert len(found) == 17
    for name, html in found.items():
        page = BeautifulSoup(html, "html.parser")
        assert HOSTILE in words_of(page), name
        assert not page.select("i[x]"), name
        assert "<" not in page.text.replace(HOSTILE, "").replace(repr(HOSTILE), ""), name
