import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hearts_lab.cli import main
from hearts_lab.launch import launcher
from hearts_lab.launch.launcher import copy_course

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


def test_copying_the_course_keeps_edits_and_restores_what_is_missing(tmp_path):
    copy_course(tmp_path / "course")
    edited, deleted, *others = sorted((tmp_path / "course").glob("*.ipynb"))
    edited.write_text("mine")
    deleted.unlink()
    copy_course(tmp_path / "course")
    assert (edited.read_text(), deleted.exists(), len(others)) == ("mine", True, 10)


def test_an_upgrade_brings_in_new_notebooks_and_keeps_edited_ones(tmp_path, monkeypatch):
    def write(folder, **sources):
        folder.mkdir(exist_ok=True)
        for name, source in sources.items():
            (folder / f"{name}.ipynb").write_text(json.dumps({"cells": [{"source": source}]}))

    shipped, mine = tmp_path / "notebooks", tmp_path / "mine"
    monkeypatch.setattr(launcher, "PACKAGE", tmp_path)
    write(shipped, run="old", edited="old", same="old")
    copy_course(mine)
    write(mine, edited="my notes", same="my notes")
    (mine / "run.ipynb").write_text(
        '{"cells": [{"source": ["old"], "outputs": [1]}, {"source": ""}]}'
    )
    write(shipped, run="new", edited="new", added="new")
    assert copy_course(mine) == ["edited.ipynb"]
    now = {
        path.stem: json.loads(path.read_text())["cells"][0]["source"]
        for path in mine.glob("*.ipynb")
    }
    assert now == {"run": "new", "added": "new", "edited": "my notes", "same": "my notes"}
