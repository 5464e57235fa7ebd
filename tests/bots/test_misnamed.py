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


def test_a_file_whose_pass_would_never_be_called_is_told_so_and_still_plays(tmp_path, capfd):
    plays = "def choose_card(view): return view.legal_cards()[0]\n"
    (tmp_path / "plain.py").write_text(plays, "utf-8")
    (tmp_path / "mine.py").write_text(f"{plays}def pass_cards(view): return view.hand[:3]", "utf-8")
    assert main(["tournament", str(tmp_path), "--deals", "2"]) == 0
    said = capfd.readouterr().out
    assert "mine leaves a choice to beginner. Rename pass_cards to choose_pass" in said
    assert "plain leaves" not in said
