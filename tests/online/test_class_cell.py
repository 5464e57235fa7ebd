"""`live_class` and `hearts-lab class`, short of a browser."""

import asyncio
import socket
import stat
import subprocess
import sys
import time
from urllib.parse import urlsplit

import psutil
import pytest

from hearts_lab import demo, exercise, live_class
from hearts_lab.cli import main
from hearts_lab.online.server_process import is_free
from hearts_lab.storage.running_class import note_running_class, running_class
from tests.online.live import QUIZ, a_class, in_a_loop
from tools.class_people import Student, Teacher, class_process


def on_screen(widget):
    return widget.feed.snapshot()["scene"]


def click(widget, action, value=None):
    step = widget.feed.snapshot()["step"]
    widget.feed.receive({"action": action, "value": value, "step": step})


@in_a_loop
async def test_a_second_cell_is_another_screen_for_the_same_class(data_folder, capsys):
    table = exercise("points/duck")
    assert "more_tools" not in on_screen(table)
    first = live_class()
    try:
        assert on_screen(table)["more_tools"][0]["label"] == "Ask the class"
        ann = await Student(first.url, "Ann").connect()
        second = live_class(QUIZ)
        teacher = await Teacher(second.url).connect()
        assert teacher.latest["work"]["title"] == "Period <3>"
        assert not teacher.latest["is_on_the_network"]
        with pytest.raises(ValueError, match="kind"):
            live_class("[typo]\nkind = 'winer'")
        with (
            socket.create_server(("127.0.0.1", 0)) as taken,
            pytest.raises(ValueError, match="in use"),
        ):
            live_class(port=taken.getsockname()[1])
        assert main(["class", "--no-browser"]) == 1
        assert "running already" in capsys.readouterr().err
        await teacher.do("set-work")
        await ann.sees("work")  # None of that has stopped it.

        assert running_class().secret not in f"{second.get_state()}{second.state}{second!r}"
        if sys.platform != "win32":
            modes = {stat.S_IMODE(path.stat().st_mode) for path in data_folder.glob("*class*")}
            assert modes == {0o600}
    finally:
        first.stop()
    assert "more_tools" not in on_screen(table)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(first.url).port))


@pytest.mark.slow
@in_a_loop
async def test_a_class_outlasts_its_kernel_for_as_long_as_a_screen_is_open():
    cell = "import hearts_lab; print(hearts_lab.live_class(port=0).url, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", cell], **pipes) as kernel:
        screen = await Teacher(kernel.stdout.readline().strip()).connect()
        kernel.kill()
    await asyncio.sleep(12)
    await screen.do("names", show=True)
    screen.line.close()
    for _ in range(300):
        if running_class():
            await asyncio.sleep(0.1)
    assert running_class() is None


@in_a_loop
async def test_a_demonstration_asks_about_the_position_on_show_and_is_left_as_it_was():
    async with a_class("Ann") as (teacher, ann):
        cell = demo("7D 3C / AS 5C / 9D 8C / KH JC", leader=0, played="7D AS 9D")
        (board,) = cell.children
        click(board, "card", "KH")
        before = cell.bookmark()
        click(board, "ask-class")
        assert "Which card wins?" in [each["label"] for each in on_screen(board)["buttons"]]
        click(board, "ask-class", "Which card wins?")
        await ann.sees("question")
        await ann.click("card", "9D")
        await teacher.sees_counted(1)
        click(board, "show-votes")
        await ann.until(lambda: "tally" in ann.scene)
        await teacher.do("names")  # by when the kernel has heard too
        assert on_screen(board)["notes"] == [["9D", "1"]]
        click(board, "close")
        await ann.sees("waiting")
        await teacher.do("names")
        assert on_screen(board)["layout"] == "demo"
        assert cell.bookmark() == before
        click(board, "show-votes")  # as a page does, whose kernel has been woken
        assert "The class has stopped" in on_screen(board)["notice"]


def test_a_killed_servers_note_is_no_class_though_its_process_number_is_in_use(data_folder):
    data_folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        note_running_class(f"http://127.0.0.1:{listener.getsockname()[1]}/", "an old secret")
        assert running_class()
    assert running_class() is None
    cell = live_class(QUIZ, port=0)
    assert running_class().url == cell.url
    cell.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="There, a process that has ended is gone")
def test_nor_is_it_one_when_another_program_has_taken_its_port(tmp_path):
    (tmp_path / "quiz.toml").write_text(QUIZ, encoding="utf-8")
    with class_process(tmp_path / "quiz.toml") as (link, server):
        port = urlsplit(link).port
        assert running_class()
        server.kill()
        server.stdout.read()  # It has ended, and nobody has waited for it yet.
        while psutil.Process(server.pid).status() != psutil.STATUS_ZOMBIE or not is_free(
            "127.0.0.1", port
        ):
            time.sleep(0.01)
        with socket.create_server(("127.0.0.1", port)):
            assert running_class() is None


@pytest.mark.parametrize("variable", ["BINDER_REPO_URL", "COLAB_RELEASE_TAG"])
def test_where_phones_cant_reach_it_says_so_and_starts_nothing(variable, monkeypatch):
    monkeypatch.setenv(variable, "set")
    assert "Phones can't reach" in repr(live_class(QUIZ))
    assert running_class() is None


def test_the_command_refuses_a_faulty_file_before_it_listens(tmp_path, capsys):
    (tmp_path / "quiz.toml").write_text("[typo]\nkind = 'winer'", encoding="utf-8")
    assert main(["class", str(tmp_path / "quiz.toml")]) == 1
    assert "winner" in capsys.readouterr().err
