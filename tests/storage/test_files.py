import errno
import os
import stat
import time
from pathlib import Path

import pytest

from hearts_lab.storage.files import write_atomically


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def leave(path, seconds_ago):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"half")
    os.utime(path, (time.time() - seconds_ago,) * 2)


def test_old_drafts_are_cleared_and_a_save_in_flight_is_left_alone(data_folder):
    leave(data_folder / "hearts-lab-00000000.draft", seconds_ago=600)
    leave(data_folder / "hearts-lab-11111111.draft", seconds_ago=1)
    write_atomically(data_folder / "new.json", "{}")
    assert names_in(data_folder) == ["hearts-lab-11111111.draft", "new.json"]


def test_a_users_own_drafts_are_left_alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("essays")
    for name in ("essay.draft", "notes.2.draft", "hearts-lab-00000000.draft"):
        leave(folder / name, seconds_ago=600)
    write_atomically(folder / "notes.txt", "a\r\nb\n")
    assert names_in(folder) == ["essay.draft", "notes.2.draft", "notes.txt"]
    assert (folder / "notes.txt").read_bytes() == b"a\r\nb\n"


@pytest.mark.parametrize("error", [PermissionError, FileNotFoundError])
def test_a_file_that_is_locked_for_a_moment_is_saved(tmp_path, monkeypatch, error):
    replace, errors = Path.replace, [error(), error()]

    def locked_at_first(draft, path):
        if errors:
            raise errors.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", locked_at_first)
    write_atomically(tmp_path / "own" / "a.txt", "new")
    assert names_in(tmp_path / "own") == ["a.txt"]
    assert (tmp_path / "own" / "a.txt").read_bytes() == b"new"


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(tmp_path / "own" / "a.txt", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "own" / "a.txt", "new")
    assert names_in(tmp_path / "own") == ["a.txt"]
    assert (tmp_path / "own" / "a.txt").read_bytes() == b"old"


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    write_atomically(tmp_path / "a.txt", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write to any file.
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "a.txt", "new")
    assert (tmp_path / "a.txt").read_bytes() == b"old"


@pytest.mark.skipif(os.name != "posix", reason="Windows has other permissions, and no such pipes")
def test_permissions_links_and_pipes_stay_what_they_were(tmp_path):
    private, link, pipe = tmp_path / "private.txt", tmp_path / "link.txt", tmp_path / "pipe"
    private.touch(mode=0o600)
    link.symlink_to(private)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert (private.read_bytes(), stat.S_IMODE(private.stat().st_mode)) == (b"new", 0o600)

    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, "through")
        assert reader.read() == b"through"
