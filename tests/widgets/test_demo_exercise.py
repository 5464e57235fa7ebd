from unittest.mock import Mock

from hearts_lab import demo
from hearts_lab.widgets import demo_exercise
from tests.helpers import press, widget_called


def test_typing_a_files_name_doesnt_set_the_coach_to_work_again(monkeypatch):
    slow_work = Mock(wraps=demo_exercise.best_card_exercise)
    monkeypatch.setattr(demo_exercise, "best_card_exercise", slow_work)
    cell = demo("2D JC / 3D 4D / JD 5C / QS 9C", leader=2, played="JD QS 2D")  # No card is wrong.
    press(cell.table, "Make this an exercise")
    widget_called(cell, "Ask").value = "Find the best card."
    for typed in ("q", "qu", "qui"):
        widget_called(cell, "Assignment").value = typed
    assert slow_work.call_count == 1 and widget_called(cell, "Add it").disabled
