import subprocess
import sys

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.coach.trials import TrialRunner
from hearts_lab.long_work.steps import finish, if_finished
from hearts_lab.widgets.game_cell import GameCell
from tests.coach.positions import TO_DUCK
from tests.helpers import click, press, sit

FIRST_TABLES = """
import sys
from hearts_lab import demo, exercise, play, puzzle
for cell in (play(), demo(), exercise("ducking/find-duck"), puzzle("lead")):
    cell._repr_mimebundle_()
print("numpy" in sys.modules)
"""


def test_no_first_table_waits_for_numpy():
    assert subprocess.check_output([sys.executable, "-c", FIRST_TABLES], text=True) == "False\n"


def test_each_coach_remembers_only_its_own_work():
    view = TO_DUCK.view(0)
    coach, another = Coach(Effort(for_a_card=(1,))), Coach(Effort(for_a_card=(1,)))
    evaluation = finish(coach.evaluating(view))
    assert if_finished(coach.evaluating(view)) is evaluation
    assert if_finished(another.evaluating(view)) is None
    assert finish(another.evaluating(view)) == evaluation


def test_one_cell_evaluates_a_position_once(quick_coach, monkeypatch):
    evaluated, evaluating = [], TrialRunner.evaluating
    monkeypatch.setattr(
        TrialRunner,
        "evaluating",
        lambda self, view: evaluated.append(view) or evaluating(self, view),
    )
    table = sit(deal=TO_DUCK)
    first_view = table.game.view(0)
    cell = GameCell(table, setup_open=False)
    finish(table.think_ahead())
    press(table, "Hint")
    press(table, "Coach me as I play")
    click(table, "card", "QD")
    press(table, "Play on")
    click(table, "finish")
    press(table, "Review")
    press(table, "Practise my mistakes")
    assert click(cell.children[-1].table, "card", "QD")[-1]["tone"] == "wrong"
    assert evaluated.count(first_view) == 1
