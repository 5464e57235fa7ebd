"""Hashes name what is stored, so they outlast a record's version. These were made at version 1."""

from pathlib import Path

import pytest

from hearts_lab import Deal, Game, Rules, demo
from hearts_lab.puzzles.puzzle_bank import all_puzzles
from hearts_lab.storage.progress import code_for, load_progress, position_as_a_question
from hearts_lab.storage.saves import Saves
from tests.widgets.screens import click_on, tables_in

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (Rules(), "383158bf690b"),
        (Rules.preset("dutch"), "7761ff56f92e"),
        (Rules.preset("spot"), "df7cb24ec4b8"),
        (Rules.preset("spot", sun=True), "d3b7cb57daa3"),
        (Rules.preset("black-maria"), "b1dc7efad2d3"),
        (Rules.preset("black-maria", opening_lead="lowest-club"), "3f2ffc3e42ae"),
    ],
)
def test_a_missed_position_keeps_its_code(rules, code):
    deal = Deal.shuffled(seed=7, rules=rules)
    assert code_for(position_as_a_question(deal, [1, 2, 3, 4])) == code


def test_a_puzzle_of_the_bank_keeps_its_code():
    question = all_puzzles()[0].question
    assert code_for(question) == code_for(question.replace("hearts-lab: 2", "hearts-lab: 1"))
    assert "hearts-lab: 2" in question


def test_a_finished_game_and_its_deals_keep_their_names(data_folder):
    game = Game.from_text((SAMPLES / "game-1.txt").read_text("utf-8"))
    saves = Saves()
    saves.write(game, "ABCD", ["beginner"] * 4)
    saves.add_to_statistics(game.deals[0])
    assert len(list(data_folder.rglob("*-5d3a28be21cf9b99.json"))) == 1
    assert list(load_progress().deals) == ["b4de2bd22fca"]


@pytest.mark.parametrize(
    ("rules", "code"), [("standard", "84f8f99bf290"), ("spot", "0f1962c12c8b")]
)
def test_a_kept_board_keeps_its_files_name(rules, code, data_folder):
    (table,) = tables_in(demo(42, rules=rules))
    click_on(table, "write-note", None)
    click_on(table, "type", "Look")
    assert [path.name for path in (data_folder / "boards").iterdir()] == [
        f"{code}-e3b0c44298fc.json"
    ]
