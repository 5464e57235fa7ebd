"""Small files that the release stored. The larger formats are opened by their own areas' tests."""

import asyncio
import hashlib
import json
import shutil
import sqlite3
from contextlib import closing

from hearts_lab import join
from hearts_lab.launch.course_folder import copy_course
from hearts_lab.storage import settings
from tests.promises.release import RELEASED


async def test_a_secret_still_owns_its_name(server, database, data_folder):
    data_folder.mkdir()
    (data_folder / "secret.txt").write_text("ab" * 32)
    async with server() as (url,):
        seat, heard = join(url), []
        seat.send = heard.append
        seat._handle_custom_msg({"do": "hello", "name": "Bo"}, [])
        while not heard:
            await asyncio.sleep(0.02)
        seat.close()
    sent = hashlib.sha256(f"{'ab' * 32} localhost".encode()).hexdigest()
    with closing(sqlite3.connect(database)) as stored:
        owners = stored.execute("SELECT name, secret_hash FROM players").fetchall()
    assert owners == [("Bo", hashlib.sha256(sent.encode()).hexdigest())]


def test_the_launchers_manifest_still_tells_an_edited_notebook_from_an_old_one(tmp_path):
    shutil.copy(RELEASED / "manifest.json", tmp_path / ".hearts-lab.json")
    as_copied = json.dumps({"cells": [{"source": ["An older ", "notebook"]}]})
    edited = as_copied.replace("older", "edited")
    (tmp_path / "01_tricks.ipynb").write_text(as_copied)
    (tmp_path / "02_points.ipynb").write_text(edited)
    assert copy_course(tmp_path) == ["02_points.ipynb"]
    assert "hearts_lab" in (tmp_path / "01_tricks.ipynb").read_text(encoding="utf-8")
    assert (tmp_path / "02_points.ipynb").read_text() == edited


def test_settings_of_version_1_still_say_whether_the_coach_is_wanted(data_folder):
    data_folder.mkdir()
    shutil.copy(RELEASED.parents[1] / "samples" / "settings-1.json", data_folder / "settings.json")
    assert settings.wants_the_coach() is True
