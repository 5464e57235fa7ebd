"""The student's cell, on a computer that is shared, restarted, full or damaged."""

import errno

import pytest

from hearts_lab import homework
from hearts_lab.classroom.hand_ins import read_hand_ins
from tests.classroom.quiz import HAND_IN, HAND_OUT, HAND_OUT_2, QUIZ
from tests.helpers import widget_called
from tests.widgets.screens import answer, click_on, tables_in, woken, words_in


def answers(cell):
    (hand_in,) = read_hand_ins(cell.text)
    return hand_in.answers


def did(name, *cards):
    cell = homework(QUIZ, name=name)
    for card in cards:
        click_on(tables_in(cell)[0], "card", card)
    return cell


def files(data_folder):
    return {path: path.read_bytes() for path in (data_folder / "homework").iterdir()}


def test_nobodys_name_or_work_shows_before_a_name_is_given():
    did("Jonquil", "9D")
    cell = homework(QUIZ)
    assert tables_in(cell) == []
    assert "Jonquil" not in words_in(cell) + cell.text + str(cell._repr_mimebundle_())
    assert answer(cell, "  ") == "Type your name first."
    assert "too long" in answer(cell, "x" * 61)
    assert answer(cell, "Bo") is None
    assert "Jonquil" not in words_in(cell)
    assert answers(cell) == {}


@pytest.mark.parametrize(("first", "second"), [("Jon", "Bo"), ("Sam", "Samantha"), ("Ann", "An")])
def test_no_name_changes_anothers_file(first, second, data_folder):
    cell = did(first, "AS")
    before, firsts_table = files(data_folder), tables_in(cell)[0]
    widget_called(cell, "I am somebody else").click()
    answer(cell, second)
    click_on(firsts_table, "card", "KH")  # It was on its way already.
    for card in ("AS", "9D"):
        click_on(tables_in(cell)[0], "card", card)
    assert before.items() < files(data_folder).items()
    assert answers(homework(QUIZ, name=first)) == {"no-trumps": "AS"}
    assert answers(homework(QUIZ, name=second)) == {"no-trumps": "AS / 9D"}


@pytest.mark.parametrize(
    "name", ["Zoë O’Neil", "שרה", "علی\u200cرضا", "<i>end", "assignment: 7 Up"]
)
def test_a_name_finds_its_work_however_it_is_typed_again(name, data_folder):
    did(name, "AS")
    cell = did(f" {name.upper()}  ", "9D")
    assert answers(cell) == {"no-trumps": "AS / 9D"}
    assert len(files(data_folder)) == 1
    assert cell.work.name == name.upper()
    assert "<I>" not in cell.children[0].value


def test_two_cells_that_opened_the_same_work_lose_none_of_it():
    did("Owl", "AS")
    first, second = did("Owl"), did("Owl")
    click_on(tables_in(first)[0], "card", "9D")
    click_on(tables_in(second)[1], "card", "4D")
    later = did("Owl")
    one = later.text
    widget_called(later, "Open my other work").click()
    assert {one, later.text} == {first.text, second.text}


@pytest.mark.parametrize("has_a_name", [True, False])
def test_work_that_the_first_release_kept_comes_back(has_a_name, data_folder):
    (kept,) = read_hand_ins(HAND_IN)
    (data_folder / "homework").mkdir(parents=True)
    text = HAND_IN if has_a_name else HAND_IN.replace(kept.name, "")
    (data_folder / "homework" / "4dccff.txt").write_text(text, encoding="utf-8")
    cell = did(kept.name)
    if not has_a_name:
        assert answers(cell) == {}
        widget_called(cell, "Open the work with no name (3 answers)").click()
    assert answers(cell) == answers(did(kept.name)) == kept.answers


def test_a_file_cut_short_anywhere_gives_back_what_it_can_and_says_so(data_folder):
    cell = did("Zoë", "AS", "KH", "9D")
    click_on(tables_in(cell)[1], "card", "4D")
    ((path, whole),) = files(data_folder).items()
    lengths = set()
    for length in range(len(whole) - 2):
        path.write_bytes(whole[:length])
        again = did("Zoë")
        assert str(data_folder) in again.children[0].value
        clicks = again.work.tables["no-trumps"].clicks
        assert clicks == cell.work.tables["no-trumps"].clicks[: len(clicks)]
        lengths.add(len(clicks))
    assert lengths == {0, 1, 2, 3}
    click_on(tables_in(again)[2], "pass", again.work.tables["deal-42"].scene()["active"][:3])
    assert path.read_bytes() == whole[:length]
    assert answers(did("Zoë")) == answers(again)
    assert did("Zoë").work.notice == ""


def test_a_move_that_cannot_be_made_again_is_told_of(data_folder):
    did("Zoë", "AS", "KH")
    ((path, whole),) = files(data_folder).items()
    path.write_bytes(whole.replace(b"KH", b"2C"))
    work = did("Zoë").work
    assert work.tables["no-trumps"].clicks == ["AS"]
    assert str(path) in work.notice


def test_a_full_disk_is_reported_while_it_lasts_and_loses_nothing(monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    cell = did("Owl")
    for lost, saved in (("AS", "KH"), ("7D", "9D")):
        with monkeypatch.context() as full:
            full.setattr("os.fsync", no_room)
            assert "can't be saved" in click_on(tables_in(cell)[0], "card", lost)["notice"]
            cell = woken(cell, lambda: homework(QUIZ))
            assert "can't be saved" in cell.children[-1].state["note"]
        assert "notice" not in click_on(tables_in(cell)[0], "card", saved)
        assert "saved" not in words_in(cell)
    assert answers(did("Owl")) == {"no-trumps": "AS / KH / 7D / 9D"}


def test_with_no_hand_out_there_is_a_box_to_paste_one_into():
    cell = homework()
    assert "isn't a hand-out" in answer(cell, "quiz.toml")
    assert "2 hand-outs" in answer(cell, HAND_OUT + HAND_OUT_2)
    assert "missing or changed" in answer(cell, HAND_OUT[:150])
    assert answer(cell, HAND_OUT) is None
    answer(cell, "Owl")
    click_on(tables_in(cell)[0], "card", "9D")
    assert woken(cell, homework).text == cell.text

    next_day = homework()
    widget_called(next_day, "Open the last one again").click()
    assert tables_in(next_day) == []
    answer(next_day, "Owl")
    assert answers(next_day) == {"no-trumps": "9D"}
    widget_called(next_day, "Another assignment").click()
    answer(next_day, HAND_OUT_2)
    assert "Owl" not in words_in(next_day)
