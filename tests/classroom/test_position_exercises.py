import random
import tomllib

import pytest

from hearts_lab import Deal, Rules, assign, demo
from hearts_lab.classroom.position_exercises import add_to_assignment, exercises_from
from hearts_lab.widgets.cells import parts_of
from tests.helpers import EVERY_TABLE, after, click, press, random_states, widget_called

TRICK = after(Deal.from_hands(["7D 3C", "AS 5C", "9D 8C", "KH JC"], leader=0), "7D AS 9D KH")


def turned(by_seat, seat):
    return by_seat[seat:] + by_seat[:seat]


@pytest.mark.parametrize(
    "rules", [*EVERY_TABLE, demo(1, Rules(trumps="S"), points=False).deal.rules]
)
def test_each_is_accepted_and_is_about_the_very_position(rules):
    rng = random.Random(repr(rules))
    start = Deal.shuffled(rules, seed=rng.randrange(999), number=rng.randint(1, 4))
    states = [deal for deal in random_states(start, seed=1) if deal.tricks]
    kinds = set()
    for deal in (rng.choice(states), states[0]):
        seat = rng.choice([None, rng.randrange(rules.players)])
        for made in exercises_from(deal, seat):
            (exercise,) = assign(made.toml()).assignment.exercises.values()
            asked = exercise.position
            kinds.add(exercise.kind)
            assert seat in (None, made.seat) and asked.rules == rules
            for part in ("hands", "taken", "passed"):
                assert getattr(asked, part) == turned(getattr(deal, part), made.seat)
            assert [trick.cards for trick in (*asked.tricks, asked.trick)] == [
                trick.cards for trick in (*deal.tricks, deal.trick)
            ]
            assert asked.view(0).legal_cards() == deal.view(made.seat).legal_cards()
            if seat is not None and exercise.kind in ("winner", "legal"):
                assert not exercise.open
    assert {"winner", "still-out"} <= kinds


def test_a_question_with_no_wrong_answer_or_no_trick_is_not_offered():
    kinds = [made.entry["kind"] for made in exercises_from(Deal.from_hands(["2C", "3C"]))]
    assert not {"winner", "legal", "holder"} & set(kinds)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_is_added_under_a_new_name_and_nothing_is_lost(tmp_path, encoding):
    path = tmp_path / "quiz.toml"
    before = '# Zoë\'s\r\ntitle = "Quiz"\r\n[Winner-1]\r\nkind = "winner"\r\ntrick = "2C 3C" # last'
    path.write_bytes(before.encode(encoding))
    made = exercises_from(TRICK)[0]
    assert "[winner-2]" in add_to_assignment(path, made)
    assert "already" in add_to_assignment(path, made)
    assert path.read_bytes().decode().startswith(before)
    assert list(assign(path).assignment.exercises) == ["Winner-1", "winner-2"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("quiz.toml", "[half", "left as it was"),
        ("quiz.ipynb", "{}", "ends in .toml"),
        ("quiz.toml", "".join(f"[q{n}]\n" for n in range(50)), "as long as"),
    ],
)
def test_a_file_that_cant_take_it_is_left_alone(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(ValueError, match=cause):
        add_to_assignment(tmp_path / name, exercises_from(TRICK)[0])
    assert (tmp_path / name).read_text("utf-8") == text


def test_the_form_adds_what_it_shows_and_goes_when_the_position_does(tmp_path):
    cell = demo(TRICK)
    press(cell.table, "Make this an exercise")
    widget_called(cell, "Ask").index = 1
    widget_called(cell, "Assignment").value = str(tmp_path / "new.toml")
    widget_called(cell, "Add it").click()
    (box,) = [part for part in parts_of(cell) if "text" in getattr(part, "state", {})]
    shown = tomllib.loads(box.state["text"])
    added = tomllib.loads((tmp_path / "new.toml").read_text("utf-8"))
    assert added == {"version": 2} | shown and list(shown) == ["holder-1"]
    assert shown["holder-1"]["title"] == "A hidden card"
    (tmp_path / "old.toml").write_text("[holder-1]", "utf-8")
    widget_called(cell, "Assignment").value = str(tmp_path / "old.toml")
    assert box.state["text"].startswith("[holder-2]")
    click(cell.table, "go", 0)
    assert len(cell.children) == 1
    assert "No question fits" in press(demo(1).table, "Make this an exercise")["message"]


def test_the_best_card_is_asked_of_the_player_to_move_unless_no_card_is_wrong(tmp_path):
    def form_for(hands):
        cell = demo(hands, leader=2, played="JD QS 2D")
        press(cell.table, "Make this an exercise")
        widget_called(cell, "Assignment").value = str(tmp_path / "new.toml")
        widget_called(cell, "Ask").value = "Find the best card."
        return widget_called(cell, "Add it")

    assert form_for("2D JC / 3D 4D / JD 5C / QS 9C").disabled
    form_for("2D JC / KD 9D / JD 5C / QS 9C").click()
    (exercise,) = assign(tmp_path / "new.toml").assignment.exercises.values()
    verdicts = {card: verdict["right"] for card, verdict in exercise.task["verdicts"].items()}
    assert verdicts == {"9D": True, "KD": False}
