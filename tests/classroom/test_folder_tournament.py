import multiprocessing
import re
import subprocess
import sys
from itertools import product
from statistics import fmean

import pytest

from hearts_lab import Game, tournament
from hearts_lab.cli import main

FIRST = "def choose_card(view):\n    return view.legal_cards()[0]\n"
LAST = FIRST.replace("[0]", "[-1]")
FILES = {
    "first": FIRST,
    "random": "import random\nrandom.seed(1)\nprint('héllo ' * 9999)\nopen('x', 'w')\n" + LAST,
    "loops": "def choose_card(view):\n    while True: pass",
    "crashes": "def choose_card(view):\n    return 1 / 0",
    "exits": "import sys\ndef choose_card(view):\n    sys.exit()",
    "dies": "import os\ndef choose_card(view):\n    os._exit(0)",
    "asks": "def choose_card(view):\n    return input()",
    "cheats": FIRST + "def choose_pass(view):\n    return view.hand[:2]",
    "typo": "def choose_card(view)\n",
    "empty": "",
}


def test_a_bad_file_is_reported_and_harms_nobody_else(tmp_path, capfd):
    for name, source in FILES.items():
        (tmp_path / f"{name}.py").write_text(source, encoding="cp1252")
    assert main(["tournament", str(tmp_path), "--deals", "4", "--seconds", "2"]) == 0
    said = capfd.readouterr().out
    alone = {"first": lambda v: v.legal_cards()[0], "random": lambda v: v.legal_cards()[-1]}
    assert repr(tournament(alone, deals=4)) in said
    for report in (
        "loops ran out of time: the limit is 2 s. It held",
        "crashes raised ZeroDivisionError on line 2",
        "exits exited on line 3",
        "dies ended its own process",
        "asks raised EOFError",
        "cheats made an illegal move. Pass 3 cards",
        "typo, as it was being loaded, raised SyntaxError",
        "empty, as it was being loaded, has no function called choose_card",
        "random prints, which was kept out of sight: 'héllo",
    ):
        assert report in said
    assert len(said) < 2000
    assert multiprocessing.active_children() == []
    assert len(list(tmp_path.iterdir())) == len(FILES)


def test_bad_arguments_get_their_cause(tmp_path, capsys):
    assert main(["tournament", str(tmp_path)]) == 1
    assert main(["tournament", str(tmp_path), "--seconds", "nan"]) == 1
    assert main(["tournament", str(tmp_path / "missing")]) == 1
    no_files, no_time, no_folder = capsys.readouterr().err.splitlines()
    assert "two .py files" in no_files and "above 0" in no_time and "missing" in no_folder


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_big_folder_needs_more_open_files_than_are_allowed_at_first(tmp_path):
    """As 100 bots do on macOS, where the allowance is 256."""
    for number in range(12):
        (tmp_path / f"bot{number}.py").write_text(FIRST, encoding="utf-8")
    command = 'ulimit -S -n 24 && exec "$0" -m hearts_lab tournament "$1" --deals 2'
    run = subprocess.run(["sh", "-c", command, sys.executable, tmp_path], capture_output=True)
    assert (run.returncode, run.stdout.count(b"Left out")) == (0, 0)
    assert all(f"bot{number}".encode() in run.stdout for number in range(12))


def test_whole_games_are_played_by_the_rules_named(tmp_path, capfd):
    sees_the_game = "def choose_card(view):\n    assert view.totals and view.rules.target == 50\n"
    (tmp_path / "first.py").write_text(sees_the_game + FIRST.partition("\n")[2], "utf-8")
    (tmp_path / "last.py").write_text(LAST, "utf-8")
    (tmp_path / "mine.py").write_text(FIRST.replace("choose_card", "my_bot"), "utf-8")
    assert main(["tournament", str(tmp_path), "--games", "2", "--rules", "dutch"]) == 0
    said = capfd.readouterr().out
    assert "Rename my_bot to choose_card" in said and "over 2 games" in said
    totals, wins = [], []
    for seed, first_sits_in in product((1, 2), ({0, 2}, {1, 3})):
        game = Game.new("dutch", seed=seed)
        while not game.winners:
            if game.deal.phase == "over":
                game = game.next_deal()
            game = game.play(game.deal.legal_cards()[0 if game.deal.turn in first_sits_in else -1])
        totals += [game.totals[seat] for seat in first_sits_in]
        wins += [(seat in game.winners) / len(game.winners) for seat in first_sits_in]
    assert re.search(rf"first +wins +{fmean(wins):.0%} ± .*, total {fmean(totals):.2f} ± ", said)


def test_deals_are_played_by_the_rules_named(tmp_path, capfd):
    (tmp_path / "a.py").write_text(FIRST, "utf-8")
    (tmp_path / "b.py").write_text(LAST, "utf-8")
    assert main(["tournament", str(tmp_path), "--deals", "3", "--rules", "Spot"]) == 0
    alone = {"a": lambda v: v.legal_cards()[0], "b": lambda v: v.legal_cards()[-1]}
    assert repr(tournament(alone, "spot", deals=3)) in capfd.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--deals 100 --games 2", "not both"), ("--games 0", "--games"), ("--rules omni", "omnibus")],
)
def test_bad_rules_or_games_get_their_cause(tmp_path, capsys, flags, cause):
    assert main(["tournament", str(tmp_path), *flags.split()]) == 1
    assert cause in capsys.readouterr().err
