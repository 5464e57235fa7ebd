"""`tools.installs.pages` runs the workflow's steps. This keeps it in step with the manual."""

import re
import shlex
from pathlib import Path

from hearts_lab.cli import main

ROOT = Path(__file__).parents[2]
WORKFLOW = (ROOT / ".github" / "workflows" / "pages.yml").read_text("utf-8")


def value_of(key):
    (value,) = re.findall(rf"^{key} (.+)", WORKFLOW, re.MULTILINE)
    return value


def test_it_runs_only_by_hand_under_the_name_that_the_manual_gives():
    assert value_of("on:") == "workflow_dispatch"
    assert f"**{value_of('name:')}**" in (ROOT / "docs" / "teaching.md").read_text("utf-8")


def test_it_uploads_the_folder_that_its_command_builds(monkeypatch):
    built = []
    monkeypatch.setattr("hearts_lab.cli.build_site", built.append)
    assert main(shlex.split(value_of(" +- run: hearts-lab"))) == 0
    assert built == [Path(value_of(" +path:"))]
