"""What a student's page and a stranger can't do to a live class."""

import json
import sqlite3

import pytest
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from hearts_lab.classroom.live.class_file import ClassFile
from hearts_lab.storage.running_class import running_class
from tests.online.live import QUIZ, a_class, ask, bars, in_a_loop
from tools.class_people import Student, Teacher, class_process

TEACHERS_STEPS = "ask show-votes ask-again show-answer close set-work stop-work assignment names"
TEACHERS_STEPS += " remove delete-all network course grades stop"


@in_a_loop
async def test_a_student_can_take_none_of_the_teachers_steps():
    async with a_class("Ann") as (teacher, ann):
        await ask(teacher, [ann], exercise="who-wins")
        for step in TEACHERS_STEPS.split():
            assert "can't ask for" in await ann.refused(do=step, show=True, exercise="duck")
        assert "can't ask for" in await ann.refused(do="hello", **{"as": "teacher"})
        for action in ("show-votes", "show-answer", "hint", "work"):
            await ann.click(action)
            assert ann.scene["tone"] == "refused"
        await teacher.do("show-votes")
        assert teacher.latest["question"]["title"] == "Who wins"


@in_a_loop
async def test_the_teachers_link_works_once_and_no_page_holds_a_secret(tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    with class_process(tmp_path / "quiz.toml") as (link, _):
        url, _, ticket = link.partition("teacher#")

        async def is_let_in(secret, **hello):
            person = await Teacher(url, secret.ljust(20), **hello).connect()
            return bool(person.screen)

        assert not await is_let_in("a guesser")
        assert not await is_let_in("a guesser", ticket="guess")
        assert await is_let_in("the teacher", ticket=ticket)
        assert not await is_let_in("who saw the terminal", ticket=ticket)
        assert not await is_let_in("who saw the terminal", ticket="")
        assert await is_let_in("the teacher")

        teacher = await Teacher(url).connect()
        page = (await AsyncHTTPClient().fetch(f"{url}teacher")).body.decode()
        for secret in (ticket, running_class().secret):
            assert secret not in page + json.dumps(teacher.all_heard)


JUNK = [
    "",
    "[]",
    "{" * 1999,
    "[" * 1999,
    json.dumps({"do": "hello", "name": "x" * 3000}),
    json.dumps({"do": ["ask"]}),
    json.dumps({"do": "click", "action": "card", "value": "QS", "step": 0}),
    json.dumps({"do": "hello", "name": "Ann"}),
    json.dumps({"do": "hello", "name": "Ann", "secret": "short"}),
    *(
        json.dumps({"do": "hello", "name": name, "secret": "s" * 20})
        for name in (None, 5, ["Ann"], "", " \n", "\u3164", "\u200b", "\ud800", "x" * 61)
    ),
]


@in_a_loop
async def test_junk_is_refused_with_a_reason_and_harms_nobody():
    async with a_class("Ann") as (teacher, ann):
        await ask(teacher, [ann], exercise="who-wins")
        stranger = await websocket_connect(f"ws{ann.url[4:]}socket")
        for junk in [*JUNK, b"\xff\x00"]:
            await stranger.write_message(junk, binary=isinstance(junk, bytes))
            refusal = json.loads(await stranger.read_message())
            assert list(refusal) == ["error"], junk
            assert "couldn't do that" not in refusal["error"], junk
        await stranger.write_message("x" * 600_000)
        assert await stranger.read_message() is None

        for action, value in [("card", "2C"), ("check", ["7D", "9D"]), ("answer", "<b>")]:
            await ann.click(action, value)
            assert ann.scene["tone"] == "refused"
        for place in (0, -1, True, "0", None):
            await ann.refused(do="turn-to", place=place)
        await teacher.do("show-votes")
        assert bars(teacher.latest["question"]) == {}
        await teacher.do("names", show=True)
        assert teacher.latest["here"] == 1
        assert [row["name"] for row in teacher.latest["names"]] == ["Ann"]


@in_a_loop
async def test_a_full_class_says_so_and_lets_its_own_students_back():
    async with a_class("Ann", "Bo", students=2) as (_, ann, _):
        late = await Student(ann.url, "Cy").connect()
        assert late.errors == ["This class is full, with 2 names."]
        assert (await Student(ann.url, "Ann").connect()).screen["screen"] == "waiting"
        await ann.until(lambda: ann.closed)
        assert ann.errors == ["You have opened this class in another tab."]


@in_a_loop
async def test_an_answer_that_cant_be_stored_isnt_shown_as_given(monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with a_class("Ann") as (teacher, ann):
        await teacher.do("set-work")
        await ann.sees("work")
        click = {"do": "click", "action": "card", "value": "9D", "step": 0}
        with monkeypatch.context() as disk:
            disk.setattr(ClassFile, "keep_hand_in", full)
            assert "disk is full" in await ann.refused(**click, at=ann.latest["at"])
        assert '"right"' not in json.dumps(ann.all_heard)
        await ann.click("card", "9D")
        assert ann.scene["badge"] == "Right first time"

        await ask(teacher, [ann], exercise="who-wins")
        monkeypatch.setattr(ClassFile, "keep_vote", full)
        assert "disk is full" in await ann.refused(**click, at=ann.latest["at"])
        assert "picked" not in ann.scene


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 2", "newer"), ("PRAGMA user_version = 1", "lost its table")],
)
@in_a_loop
async def test_a_file_that_cant_be_read_is_refused(data_folder, script, cause):
    data_folder.mkdir()
    database = sqlite3.connect(data_folder / "class.sqlite")
    database.execute(script)
    database.close()
    with pytest.raises(ValueError, match=cause):
        async with a_class():
            pass
