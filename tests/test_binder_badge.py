import shutil
import subprocess
from pathlib import Path

import pytest

from tools.building.binder_badge import badge, write_badge


@pytest.mark.parametrize(
    "remote",
    ["git@github.com:OWNER/NAME.git", "https://user:token@github.com/OWNER/NAME/\n"],
)
def test_the_badge_comes_from_the_remote_without_its_secrets(remote):
    assert "/v2/gh/OWNER/NAME/HEAD?" in badge(remote)
    assert "token" not in badge(remote)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_readme_gets_one_badge_and_only_once_there_is_a_remote(tmp_path):
    readme = Path(shutil.copy(Path(__file__).parents[1] / "README.md", tmp_path))
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    with pytest.raises(ValueError, match="missing"):
        write_badge(tmp_path)
    remote = ["git", "remote", "add", "origin", "git@github.com:OWNER/NAME.git"]
    subprocess.run(remote, cwd=tmp_path, check=True)
    write_badge(tmp_path)
    write_badge(tmp_path)
    assert readme.read_text(encoding="utf-8").count("badge_logo.svg") == 1
