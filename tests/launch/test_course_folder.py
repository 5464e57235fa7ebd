import json
from pathlib import Path

from hearts_lab.launch.course_folder import copy_course


def test_copying_the_course_keeps_edits_and_restores_what_is_missing(tmp_path):
    copy_course(tmp_path / "course")
    edited, deleted, *_ = copied = sorted((tmp_path / "course").glob("*.ipynb"))
    edited.write_text("mine")
    deleted.unlink()
    copy_course(tmp_path / "course")
    assert (edited.read_text(), deleted.exists()) == ("mine", True)
    shipped = (Path(__file__).parents[2] / "notebooks").glob("*.ipynb")
    assert [path.name for path in copied] == sorted(path.name for path in shipped)


def test_an_upgrade_brings_in_new_notebooks_and_keeps_edited_ones(tmp_path, monkeypatch):
    def write(folder, **sources):
        folder.mkdir(exist_ok=True)
        for name, source in sources.items():
            (folder / f"{name}.ipynb").write_text(json.dumps({"cells": [{"source": source}]}))

    shipped, mine = tmp_path / "notebooks", tmp_path / "mine"
    monkeypatch.setattr("hearts_lab.launch.shipped.PACKAGE", tmp_path)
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
