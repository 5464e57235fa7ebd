import pytest

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.online.server import serving
from hearts_lab.online.settings import Limits


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Each test starts with no saved games."""
    monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def quick_coach(monkeypatch):
    """Each coach that the test makes plays few trial deals."""
    monkeypatch.setattr(Coach, "usual_effort", Effort(for_a_card=(4000,), for_a_pass=(4000,)))


@pytest.fixture
def database(tmp_path):
    return tmp_path / "hearts é.sqlite"


@pytest.fixture
def server(database):
    """Starts a server in the test's own loop. Scripted players are quicker than people."""
    quick = {"messages_a_second": 10_000, "matching_seconds": 0.05}
    return lambda **limits: serving("127.0.0.1", 0, database, Limits(**(quick | limits)))
