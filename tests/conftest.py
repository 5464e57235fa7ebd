import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Each test starts with no saved games."""
    monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
