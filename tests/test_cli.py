import os
import subprocess
import sys
from pathlib import Path

import pytest

from hearts_lab import cli
from hearts_lab.cli import main

SAMPLE = Path(__file__).parent / "samples" / "game-1.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_prints_tricks_and_scores(encoding, tmp_path, capsys):
    record = tmp_path / "my game.txt"
    record.write_text(SAMPLE.read_text(), encoding=encoding, newline="\r\n")
    assert main(["replay", str(record)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Deal 1: pass left"
    assert lines[10] == "   6. Hare   7♣  Q♠  9♥  6♣   Hare takes 14 points"
    assert sum(line.startswith("  Scores: ") for line in lines) == 5
    assert "the game" in lines[-1]


def test_replay_in_a_terminal_without_suit_symbols():
    command = [sys.executable, "-m", "hearts_lab", "replay", SAMPLE]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert output.count(b"7C  QS  9H  6C") == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (bytes(range(256)), "isn't a text file"),
        (b"A shopping list", "neither a record"),
        (SAMPLE.read_bytes().replace(b"2C AC 5C", b"2C 5C AC"), "Line 8"),
        (b"x" * 2_000_000, "too long"),
    ],
    ids=["missing", "binary", "other text", "illegal", "huge"],
)
def test_replay_names_the_cause_of_a_failure(content, cause, tmp_path, capsys):
    if content:
        (tmp_path / "record").write_bytes(content)
    assert main(["replay", str(tmp_path / "record")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "words", ["--port 9000 --no-browser play", "play --port 9000 --no-browser"]
)
def test_flags_count_before_or_after_the_command(words, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "open_game", lambda port, _, browser: opened.append((port, browser)))
    assert main(words.split()) == 0
    assert opened == [(9000, False)]


def test_copy_brings_in_the_course_and_starts_nothing(tmp_path):
    assert main(["copy", "--folder", str(tmp_path / "my course")]) == 0
    assert (tmp_path / "my course" / "strategy" / "1_ducking.ipynb").exists()
