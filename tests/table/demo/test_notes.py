import base64
from pathlib import Path

import pytest
from markupsafe import escape

from hearts_lab import Deal, Game, demo
from hearts_lab.cli import main
from tests.helpers import click, go_on, press, sit

SAMPLE = Path(__file__).parents[2] / "samples" / "notes-2.txt"
RECORD = SAMPLE.read_text(encoding="utf-8")
FIRST_NOTE = '“Who’s in danger?” ½ of 2² say: "nobody"'


def note_on(scene):
    return scene["aside"]["paragraphs"]


def write_note(table, words):
    assert "entry" in click(table, "write-note")[-1]
    return click(table, "type", words)[-1]


def test_notes_and_names_are_stepped_through_and_come_back_as_they_were_written():
    table = demo(RECORD).table
    assert (table.scene()["names"][1], note_on(table.scene())) == ("<b>Mole", [FIRST_NOTE])
    assert note_on(press(table, "Forward")) == ["There is none on this move."]
    assert note_on(press(table, "Next"))[1] == "deal: a second line"
    assert table.scene()["record"] == RECORD
    assert len(Deal.from_text(RECORD).tricks) == 1


def test_a_record_gains_the_notes_and_names_that_are_entered():
    table = demo(42).table
    plain = table.scene()["record"]
    assert write_note(table, " Look ")["record"] == plain + "note: 0 Look\n"
    scene = click(table, "remove-note")[-1]
    assert (scene["record"], scene["entry_words"]) == (plain, "Look")
    assert click(table, "suggest")[-1]["tone"] == "refused"
    press(table, "Close")
    click(table, "write-names")
    assert click(table, "type", "Ann, Ann")[-1]["not_entered"] == "Ann, Ann"
    assert "names: Ann / Bo / Owl / Hare" in click(table, "type", "Ann, Bo")[-1]["record"]


def test_a_note_in_a_later_deal_of_a_game_stays_on_its_move():
    game = go_on(sit(), 20).game
    table = demo(game).table
    record = write_note(table, "Here")["record"]
    again = demo(record).table
    assert note_on(press(again, "Next")) == ["Here"]
    assert (len(game.deals), again.deal, Game.from_text(record)) == (2, game.deal, game)


@pytest.mark.parametrize(
    "leave", [[("card", "5C")], [("set", ["trumps", "S"])], [("edit", None), ("done", None)]]
)
def test_trying_something_else_loses_no_note(leave, tmp_path):
    cell = demo(RECORD)
    for action, value in leave:
        click(cell.table, action, value)
    assert click(cell.table, "write-note")[-1]["tone"] == "refused"
    cell.save(tmp_path / "kept.txt")
    assert (tmp_path / "kept.txt").read_text("utf-8") == RECORD
    scene = click(cell.table, "to-notes")[-1]
    assert (note_on(scene), scene["record"]) == ([FIRST_NOTE], RECORD)


def test_back_at_the_notes_a_rule_is_switched_under_their_moves():
    table = demo("KD 9D / JD 5C", leader=0, played="KD").table
    write_note(table, "High")
    for action, value in [("go", 0), ("card", "9D"), ("to-notes", None), ("go", 1)]:
        click(table, action, value)
    assert click(table, "set", ["trumps", "S"])[-1]["trick"] == [(0, "KD")]


def test_moves_after_the_last_note_are_kept_with_it():
    table = demo("KD 9D / JD 5C", leader=0, played="KD").table
    write_note(table, "High")
    for action, value in [("card", "JD"), ("go", 0), ("card", "9D"), ("to-notes", None)]:
        scene = click(table, action, value)[-1]
    assert "play: KD JD\nnote: 1 High" in scene["record"]


def test_notes_on_a_second_line_are_saved_and_not_closed_by_one_press(tmp_path):
    cell = demo("KD 9D / JD 5C", leader=0, compare=["KD", "9D"])
    write_note(cell.children[1].table, "Low")
    cell.save(tmp_path / "kept.txt")
    assert "note: 1 Low" in (tmp_path / "kept.txt").read_text("utf-8")
    assert "notes of its own" in press(cell.table, "One line or two")["message"]
    assert len(cell.children) == 2
    press(cell.table, "One line or two")
    assert len(cell.children) == 1


def test_slides_are_one_file_in_which_notes_stay_text(tmp_path):
    cell = demo(RECORD)
    cell.save(tmp_path / "deal.html")
    page = (tmp_path / "deal.html").read_text("utf-8")
    assert page.count('<section id="move-') == 5
    assert escape(FIRST_NOTE) in page and "&lt;script&gt;" in page
    assert not any(tag in page for tag in ("<script", "<b>", " src="))
    download = press(cell.table, "Save as slides")["dialog"]["download"]["address"]
    assert base64.b64decode(download.partition(",")[2]).decode() == page


def test_chat_after_a_record_is_no_note_and_replay_prints_real_ones(capsys):
    plain = Deal.shuffled(seed=1).to_text()
    assert demo(f"```\n{plain}```\nNote: 3 of us played").table.scene()["record"] == plain
    assert main(["replay", str(SAMPLE)]) == 0
    assert f"Note on move 0: {FIRST_NOTE}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [("note: 5 Late", "Line 11: .*the deal's last is 4"), ("note: Look", "number and then text")],
)
def test_a_bad_note_gets_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        demo(RECORD + line)


def test_a_picture_is_of_what_is_on_the_screen(tmp_path):
    cell = demo("2C 5D / 9C KH", played="2C", panel="why")
    click(cell.table, "card", "KH")
    picture = press(cell.table, "Save as a picture")["dialog"]["download"]["address"]
    cell.save(tmp_path / "slide.svg")
    svg = (tmp_path / "slide.svg").read_text("utf-8")
    assert base64.b64decode(picture.partition(",")[2]).decode() == svg
    assert "Sorry, Fox." in svg and "May Fox play K♥?" in svg
    with pytest.raises(ValueError, match=r"not as \.png"):
        cell.save(tmp_path / "slide.png")
    assert not (tmp_path / "slide.png").exists()


def test_a_heart_that_goes_back_to_its_hand_has_not_broken_hearts():
    cell = demo("5D 2H / 9H 3C / 7D 4C", leader=0, played="5D 9H")
    press(cell.table, "Edit the position")
    press(cell.table, "Done")
    assert "9H" in cell.deal.hands[1] and not cell.deal.hearts_broken


def slides_of(table):
    address = press(table, "Save as slides")["dialog"]["download"]["address"]
    return base64.b64decode(address.partition(",")[2]).decode().split("<section")[1:]


def test_slides_have_a_switched_rule_and_later_moves_and_still_have_the_notes():
    table = demo("AD 5C / 2S 3C / KD 4C", leader=0, played="AD 2S KD").table
    write_note(table, "The ace wins")
    click(table, "set", ["trumps", "S"])
    click(table, "card", "3C")
    slides = slides_of(table)
    assert "Spades are trumps" in slides[0] and "Fox takes the trick" in slides[3]
    assert "3♣ may be led" in slides[4]
    assert "Wren takes the trick" in slides[8] and "The ace wins" in slides[8]


def test_a_click_saves_both_lines_of_a_comparison():
    cell = demo("KD 9D / JD 5C", leader=1, played="JD", compare=["KD", "9D"])
    table = cell.children[1].table
    address = press(table, "Save as a picture")["dialog"]["download"]["address"]
    picture = base64.b64decode(address.partition(",")[2]).decode()
    assert "Wren takes the trick" in picture and "Fox takes the trick" in picture
    slides = slides_of(table)
    assert "Line 1" in slides[2] and "Wren takes the trick" in slides[2]
    assert "Line 2" in slides[4] and "Fox takes the trick" in slides[4]
