"""The advice on a bot that is written as another course would have it."""

from hearts_lab.cli import main

A_CLASS = """class Mine:
    def choose_card(self, view): return view.legal_cards()[0]
    def choose_pass(self, view): return view.hand[:3]
"""


def test_a_file_with_a_class_is_told_of_a_line_for_each_of_its_choices(tmp_path, capfd):
    (tmp_path / "mine.py").write_text(A_CLASS, "utf-8")
    main(["tournament", str(tmp_path)])
    advice = "Add the line: choose_card = Mine().choose_card (and one like it for choose_pass)"
    assert advice in capfd.readouterr().out
