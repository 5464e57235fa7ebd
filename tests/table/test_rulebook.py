"""A house rule that is left half done fails here."""

from pathlib import Path

import pytest

from hearts_lab import Game, Rules, play
from hearts_lab.engine.rules import SWITCHES
from hearts_lab.table.rulebook import SWITCHES_FOR_A_DEAL, SWITCHES_FOR_A_GAME
from tests.helpers import widget_called
from tests.widgets.screens import scene_on, tables_in

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def listed_rules(cell):
    return scene_on(tables_in(cell)[0])["rules"]


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_switch_is_in_the_manual_the_list_of_rules_and_a_record(switch):
    cell = play(Rules(**{switch: not getattr(Rules(), switch)}))
    assert f"| `{switch}` |" in MANUAL
    assert listed_rules(cell) != listed_rules(play())
    assert Game.from_text(cell.game.to_text()).rules == cell.game.rules


# Two legs come only with the Dutch preset.
@pytest.mark.parametrize("switch", sorted(set(SWITCHES) - {"two_legs"}))
def test_a_switch_is_in_the_set_up_panel(switch):
    cell = play(options=True)
    box = widget_called(cell, (SWITCHES_FOR_A_DEAL | SWITCHES_FOR_A_GAME)[switch])
    box.value = not box.value
    widget_called(cell, "Start the game").click()
    assert cell.game.rules == Rules(**{switch: box.value})
