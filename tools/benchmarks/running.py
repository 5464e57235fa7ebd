"""What a benchmark is given: how much work to do, and the commits to do it with."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar
from unittest.mock import patch

from tools import ROOT

THIS_CHECKOUT = "this checkout"

Result = TypeVar("Result")


class Checkout(NamedTuple):
    name: str
    folder: Path
    process: Executor

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """With this checkout's `hearts_lab`. The function's module may use only public names."""
        return self.process.submit(function, *arguments).result()


class Run(NamedTuple):
    size: float
    checkouts: list[Checkout]  # this one, and then any that it is compared with

    def scaled(self, usual: int) -> int:
        """An error bar needs at least two."""
        return max(2, round(usual * self.size))


@contextmanager
def worktree(commit: str) -> Iterator[Path]:
    git = ["git", "-C", str(ROOT), "worktree"]
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run([*git, "add", "--quiet", "--detach", folder, commit]).returncode:
            sys.exit(f"There is no commit {commit} to compare with.")
        try:
            yield Path(folder)
        finally:
            subprocess.run([*git, "remove", "--force", folder], check=True)


@contextmanager
def checkout(name: str, folder: Path) -> Iterator[Checkout]:
    # A forked process would start with the `hearts_lab` that is already imported here.
    with ProcessPoolExecutor(1, get_context("spawn"), _import_from, (folder,)) as process:
        yield Checkout(name, folder, process)


def _import_from(folder: Path) -> None:
    assert "hearts_lab" not in sys.modules, "It would be this checkout that was measured."
    sys.path.insert(0, str(folder))


@contextmanager
def empty_data_folder() -> Iterator[Path]:
    """So that nothing is saved among the user's games, and no review is known beforehand."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, HEARTS_LAB_DATA=folder):
        yield Path(folder)
