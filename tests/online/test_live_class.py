"""Asking the room and setting work, as a teacher's and students' pages would."""

import asyncio
import base64
import csv
import io
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from hearts_lab import Deal, grade
from hearts_lab.online.classes import class_server
from tests.online.live import QUIZ, a_class, ask, bars, in_a_loop
from tools.class_people import Student, Teacher, class_process

SAMPLES = Path(__file__).parents[1] / "samples"


@in_a_loop
async def test_the_room_votes_twice_and_then_hears_why():
    async with a_class("Ann", "Bo", "Cy") as (teacher, ann, bo, cy):
        await ask(teacher, [ann, bo, cy], exercise="who-wins")
        await ann.click("card", "KH")
        await ann.click("card", "AS")  # She changes her mind.
        await bo.click("card", "AS")
        await teacher.sees_counted(2)
        assert teacher.latest["question"]["message"] == "2 of 3 have answered."
        await cy.click("card", "9D")

        await teacher.do("show-votes")
        assert bars(teacher.latest["question"]) == {"A♠": [2], "9♦": [1]}
        await cy.until(lambda: "tally" in cy.scene)
        await cy.click("card", "7D")
        assert cy.scene["message"] == "The voting is over."

        await teacher.do("ask-again")
        assert "tally" not in teacher.latest["question"]
        for student, card in ((ann, "9D"), (bo, "AS"), (cy, "9D")):
            await student.until(lambda student=student: student.scene.get("active"))
            await student.click("card", card)
        await teacher.do("show-votes")
        assert dict(teacher.latest["question"]["notes"]) == {"AS": "2→1", "9D": "1→2"}

        before = json.dumps([person.all_heard for person in (teacher, ann, bo, cy)])
        assert "highest" not in before
        assert '"winner"' not in before
        assert '"tone": "right"' not in before
        await teacher.do("show-answer")
        assert teacher.latest["question"]["verdict"] == "1 of 3 got it at first, and then 2 of 3."
        assert "highest diamond" in teacher.latest["question"]["message"]
        await ann.until(lambda: ann.scene.get("tone") == "right")
        await bo.until(lambda: bo.scene.get("tone") == "wrong")
        await teacher.do("close")
        await ann.sees("waiting")


@in_a_loop
async def test_no_tally_and_no_name_is_sent_before_it_is_asked_for():
    async with a_class("Ann", "Bo") as (teacher, ann, bo):
        await teacher.do("set-work")
        await ask(teacher, [ann, bo], exercise="duck")
        await ann.click("card", "9D")
        await teacher.sees_counted(1)
        for person in (teacher, ann, bo):
            assert "tally" not in json.dumps(person.all_heard)
        assert "Ann" not in json.dumps([teacher.all_heard, bo.all_heard])
        for hidden in ("5C", "4D", "9C", "6S", "JC", "8S"):
            assert f'"{hidden}"' not in json.dumps(ann.all_heard)

        await teacher.do("names", show=True)
        assert [row["name"] for row in teacher.latest["names"]] == ["Ann", "Bo"]
        await teacher.do("ask", exercise="who-wins")
        assert teacher.latest["names"] is None


@in_a_loop
async def test_a_late_click_isnt_taken_for_an_answer_to_the_next_question():
    async with a_class("Ann") as (teacher, ann):
        await ask(teacher, [ann], exercise="who-wins")
        earlier = ann.latest["at"]
        await teacher.do("ask", exercise="duck")
        await ann.until(lambda: ann.latest["at"] != earlier)
        ann.latest["at"] = earlier
        await ann.click("card", "9D")
        await teacher.do("show-votes")
        assert bars(teacher.latest["question"]) == {}


@in_a_loop
async def test_set_work_shows_who_is_stuck_and_ends_in_the_usual_grades(monkeypatch):
    async with a_class("=Ann", "Bo", "Cy") as (teacher, ann, bo, cy):
        await teacher.do("set-work")
        for student in (ann, bo, cy):
            await student.sees("work")
        await ann.click("card", "9D")
        await ann.turn_to(3)
        await ann.click("type", "So that [somebody] else / takes her. The end")
        await ann.turn_to(2)
        while move := ann.obvious_move():
            await ann.click(**move)
        await bo.click("card", "AS")
        await bo.click("card", "KH")

        await teacher.do("names", show=True)
        first = teacher.latest["work"]["exercises"][0]
        assert (first["done"], first["on_it"], first["stuck"]) == (1, 2, 1)
        stuck = {row["name"]: row["stuck"] for row in teacher.latest["names"]}
        assert stuck == {"Bo": "1: 2 wrong tries", "=Ann": "", "Cy": ""}
        await bo.turn_to(1)  # He gives up, and is still counted.
        await teacher.do("names", show=True)
        assert teacher.latest["work"]["exercises"][0]["stuck"] == 1
        with monkeypatch.context() as later:
            now = time.monotonic
            later.setattr("hearts_lab.classroom.live.set_work.monotonic", lambda: now() + 200)
            await teacher.do("names", show=True)
            assert teacher.latest["names"][1]["stuck"] == "1: 3 minutes with no move"

        await teacher.do("grades")
        assert "Ann" not in json.dumps(teacher.latest["grades"]["lines"])
        assert teacher.latest["names"] is None
        ((about_the_deal, chart),) = teacher.latest["grades"]["charts"]
        assert f"scored {ann.scene['points'][0]}.0" in about_the_deal
        assert b"Ann" not in base64.b64decode(chart.partition(",")[2])
        files = {
            name: base64.b64decode(address.partition(",")[2]).decode("utf-8-sig")
            for name, address in teacher.latest["grades"]["files"].items()
        }
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(files["grades.csv"]))}
    assert list(rows) == ["'=Ann", "Bo"]
    assert (rows["'=Ann"]["who-wins"], rows["Bo"]["who-wins"]) == ("first time", "wrong")
    assert rows["'=Ann"]["deal"] == str(ann.scene["points"][0])
    assert "So that [somebody] else / takes her. The end" in files["grades.html"]
    assert [row.name for row in grade(hand_ins=files["hand-ins.txt"]).grades.rows] == ["=Ann", "Bo"]


@in_a_loop
async def test_a_deal_sends_no_card_before_it_is_played_and_no_record():
    async with a_class("Ann") as (teacher, ann):
        await teacher.do("set-work")
        await ann.sees("work")
        await ann.turn_to(2)
        for action in ("hint", "undo", "ask-plan", "show-answer", "show-me"):
            await ann.click(action)
            assert ann.scene["tone"] == "refused"
        own = {card.code for card in Deal.shuffled(seed=42).hands[0]}
        assert set(ann.scene["hands"][0]) == own
        seen = []
        ann.seen = lambda scene: seen.append(dict(scene))
        while move := ann.obvious_move():
            await ann.click(**move)
    assert len(seen) > 52
    assert all(scene["hands"][1:] == [int(n) for n in scene["hands"][1:]] for scene in seen)
    assert "record" not in json.dumps(ann.all_heard)


@in_a_loop
async def test_a_click_that_is_sent_twice_counts_once():
    async with a_class("Ann") as (teacher, ann):
        await teacher.do("set-work")
        await ann.sees("work")
        at = ann.latest["at"]
        await ann.click("card", "AS")
        await ann.connect()
        ann.latest["at"] = at
        await ann.click("card", "AS")
        await teacher.do("names", show=True)
        assert teacher.latest["names"][0]["stuck"] == ""


@in_a_loop
async def test_two_students_with_one_name_stay_two():
    async with a_class("Sam") as (teacher, sam):
        others = [
            Student(sam.url, name, f"another phone, number {n}")
            for n, name in enumerate(["SAM ", "Sam (2)"])
        ]
        for other in others:
            await other.connect()
        await ask(teacher, [sam, *others], exercise="who-wins")
        for student in (sam, *others):
            await student.click("card", "9D")
        await sam.connect()  # a reload
        assert [each.latest["name"] for each in (sam, *others)] == ["Sam", "SAM (2)", "Sam (2) (2)"]
        others[0].name = "sam (2)"  # as it was shown, after Not you?
        assert (await others[0].connect()).scene["picked"] == ["9D"]
        await teacher.do("show-votes")
        await teacher.do("show-votes")  # a double click
        assert bars(teacher.latest["question"]) == {"9♦": [3]}


@in_a_loop
async def test_what_is_deleted_is_gone_from_the_disk_and_a_sleeping_phone_cant_undo_it(data_folder):
    def stored():
        return b"".join(path.read_bytes() for path in data_folder.rglob("*") if path.is_file())

    async with a_class("Annabel", "Boris") as (teacher, ann, bo):
        await teacher.do("set-work")
        for student in (ann, bo):
            await student.sees("work")
            await student.turn_to(3)
            await student.click("type", f"A sentence by {student.name}")
        await ask(teacher, [ann, bo], exercise="who-wins")
        await ann.click("card", "AS")
        await teacher.do("names", show=True)
        assert b"Annabel" in stored()

        await teacher.do("remove", student=teacher.latest["names"][0]["id"])
        await ann.until(lambda: ann.closed)
        assert teacher.latest["question"]["message"] == "0 of 1 have answered."
        assert b"Annabel" not in stored()
        assert b"Boris" in stored()

        bo.line.close()
        await teacher.do("delete-all")
        woken = await Student(bo.url, "Boris", again=True).connect()
        await woken.until(lambda: woken.closed)
        await teacher.do("names", show=True)
        assert teacher.latest["names"] == []
        assert b"Boris" not in stored()


@in_a_loop
async def test_a_killed_server_loses_no_answer(tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    browser = "the secret in the teacher's browser"
    with class_process(tmp_path / "quiz.toml") as (link, _):
        url, _, ticket = link.partition("teacher#")
        teacher = await Teacher(url, browser, ticket=ticket).connect()
        ann = await Student(url, "Ann").connect()
        await teacher.do("set-work")
        await ann.sees("work")
        await ann.click("card", "9D")
        await ann.turn_to(1)
        await ask(teacher, [ann], exercise="who-wins")
        await ann.click("card", "KH")
        await teacher.do("show-votes")
        await teacher.do("ask-again")
        await ann.until(lambda: ann.scene.get("active"))
        await ann.click("card", "9D")
    with class_process(tmp_path / "quiz.toml") as (link, _):
        url = link.partition("teacher#")[0]
        teacher = await Teacher(url, browser).connect()
        ann = await Student(url, "Ann", again=True).connect()
        assert ann.scene["picked"] == ["9D"]
        await teacher.do("show-votes")
        assert bars(teacher.latest["question"]) == {"9♦": [0, 1], "K♥": [1, 0]}
        await teacher.do("close")
        await ann.sees("work")
        assert ann.latest["work"]["place"] == 1
        assert [done for _, done in ann.latest["work"]["exercises"]] == [True, False, False, False]


@in_a_loop
async def test_only_a_killed_server_comes_back_with_its_assignment(tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    with class_process(tmp_path / "quiz.toml") as (link, server):
        teacher = await Teacher(link.partition("teacher#")[0]).connect()
        await teacher.do("set-work")
        server.kill()
        server.wait()
    async with a_class("Ann", work=None) as (teacher, ann):
        assert (ann.screen["screen"], teacher.latest["work"]["title"]) == ("work", "Period <3>")
    async with a_class("Bo", work=None) as (teacher, bo):
        assert (bo.screen["screen"], teacher.latest["work"]) == ("waiting", None)


@pytest.mark.parametrize("last_step", ["stop", "delete-all", "show-answer"])
@in_a_loop
async def test_the_next_group_isnt_shown_what_the_last_had_finished_with(last_step):
    async with a_class("Ann") as (teacher, ann):
        if last_step != "show-answer":
            await teacher.do("set-work")
        await ask(teacher, [ann], exercise="duck")
        await teacher.do("show-votes")
        await teacher.do(last_step)
    async with a_class("Bo") as (_, bo):
        assert bo.screen["screen"] == "waiting"


@in_a_loop
async def test_setting_the_work_closes_a_question_that_was_left_open():
    async with a_class("Ann") as (teacher, ann):
        await ask(teacher, [ann], exercise="duck")
        await teacher.do("set-work")
        await ann.sees("work")
        assert teacher.latest["question"] is None


@in_a_loop
async def test_somebody_who_voted_only_the_first_time_is_told_so():
    async with a_class("Ann", "Bo") as (teacher, ann, bo):
        await ask(teacher, [ann, bo], exercise="who-wins")
        await ann.click("card", "9D")
        for step in ("show-votes", "ask-again", "show-votes", "show-answer"):
            await teacher.do(step)
        for student in (ann, bo):
            await student.until(lambda student=student: "highest" in student.scene["message"])
        assert ann.scene["message"].startswith(
            "You chose 9♦ the first time, and didn't vote again."
        )
        assert bo.scene["message"].startswith("You didn't vote.")


@in_a_loop
async def test_the_next_day_begins_with_no_question_and_keeps_the_work(monkeypatch):
    async with a_class("Ann") as (teacher, ann):
        await teacher.do("set-work")
        await ann.sees("work")
        await ann.click("card", "9D")
        await ask(teacher, [ann], exercise="duck")
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr("hearts_lab.classroom.live.live_class.time", lambda: tomorrow)
    async with a_class("Ann") as (teacher, ann):
        assert ann.screen["screen"] == "waiting"
        assert teacher.latest["work"]["exercises"][0]["done"] == 1


@in_a_loop
async def test_the_network_is_let_in_only_when_the_teacher_says(monkeypatch):
    async with a_class() as (teacher,):
        elsewhere = teacher.url.replace("127.0.0.1", "127.0.0.2")
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.2", int(elsewhere.rpartition(":")[2][:-1]))
        monkeypatch.setattr(class_server, "network_addresses", list)
        with pytest.raises(ValueError, match="on no network"):
            await teacher.do("network")
        monkeypatch.setattr(class_server, "network_addresses", lambda: ["127.0.0.2"])
        await teacher.do("network")
        assert [each["url"] for each in teacher.latest["addresses"]] == [elsewhere]
        assert (await Student(elsewhere, "Ann").connect()).screen["screen"] == "waiting"


@in_a_loop
async def test_a_file_of_version_1_opens_whole(data_folder, monkeypatch):
    data_folder.mkdir()
    with closing(sqlite3.connect(data_folder / "class.sqlite")) as database:
        database.executescript((SAMPLES / "class-1.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr("hearts_lab.classroom.live.live_class.time", lambda: 0)
    async with a_class("Émeu") as (teacher, student):
        assert student.scene["picked"] == ["KD"]
        await teacher.do("names", show=True)
        assert [row["marks"] for row in teacher.latest["names"]] == [["later", "", "", "written"]]
        await teacher.do("close")
        await student.sees("work")
        assert student.scene["entry_words"] == "It loses / the trick."
