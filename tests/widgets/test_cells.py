"""Mistakes in a cell, and the set-up panel."""

import threading

import ipywidgets
import pytest

from hearts_lab import Rules, demo, experiment, host, play, tournament
from hearts_lab.table.feed import Feed
from hearts_lab.widgets.cells import parts_of
from tests.helpers import go_on, sit


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: experiment("duck"), "Did you mean 'ducking'"),
        (lambda: experiment("ducking", Deals=5), "Did you mean 'deals'"),
        (lambda: demo(42, leader=0), "leader goes with typed hands"),
        (lambda: demo(42, Large=True), "Did you mean 'large'"),
        (lambda: play(oponents="skilled"), "Did you mean 'opponents'"),
        (lambda: tournament(["beginer", "random"]), "Did you mean 'beginner'"),
        (lambda: host(8700), "host(port=8700)"),
    ],
)
def test_a_mistake_in_a_cell_is_one_line(call, cause):
    with pytest.raises((TypeError, ValueError)) as refusal:
        call()
    (line,) = refusal.value._render_traceback_()
    assert cause in line


def test_a_mistake_in_host_leaves_the_server_running(database):
    running = host(port=0, db=database)
    try:
        for mistake in ({"host": 8700}, {"port": 10**6}, {"db": database.parent}):
            with pytest.raises(ValueError, match=r"port|folder"):
                host(**mistake)
        assert type(running).running is running
    finally:
        running.stop()


def controls(cell):
    parts = [part for part in parts_of(cell) if getattr(part, "description", "")]
    return {part.description: part for part in parts}


def problem(cell):
    return next(part for part in parts_of(cell) if isinstance(part, ipywidgets.HTML)).value


def test_a_typed_target_outlasts_a_change_of_preset():
    cell = play(options=True)
    panel = controls(cell)
    panel["Rules"].label = "dutch"
    assert panel["Play to"].value == 50
    panel["Play to"].value = 0
    panel["Start the game"].click()
    assert "target to play to must be a positive number" in problem(cell)
    panel["Play to"].value = 30
    panel["Rules"].label = "omnibus"
    panel["Start the game"].click()
    assert cell.game.rules == Rules.preset("omnibus", target=30)


def test_unfinished_games_are_named_and_can_be_discarded():
    first = go_on(sit(names="Zoë"), 2)
    go_on(sit(Rules.preset("omnibus", players=3)), 2)
    cell = play(options=True)
    panel = controls(cell)
    assert panel["Unfinished"].label.endswith("omnibus, deal 1 · You 0, Fox 0, Owl 0")
    for _ in range(2):  # a double click
        panel["Discard"].click()
    panel["Resume"].click()
    assert cell.game != first.game
    assert len(panel["Unfinished"].options) == 1
    panel["Unfinished"].index = 0
    assert panel["Unfinished"].label.endswith("standard, deal 1 · Zoë 0, Fox 0, Owl 0, Hare 0")
    panel["Resume"].click()
    assert cell.game == first.game


def test_every_unfinished_game_is_offered_under_a_label_of_its_own():
    for _ in range(22):
        go_on(sit(), 1)
    labels, paths = zip(*controls(play(options=True))["Unfinished"].options, strict=True)
    assert len(set(labels)) == len(set(paths)) == 22


def test_a_click_on_another_thread_waits_for_the_one_before():
    events = []
    is_thinking, may_go_on = threading.Event(), threading.Event()

    def slow_scenes():
        is_thinking.set()
        may_go_on.wait()
        events.append("first click ends")
        yield from []

    feed = Feed(sit(), lambda message: events.append("sent"))
    first = threading.Thread(target=feed.run, args=[slow_scenes()])
    second = threading.Thread(target=feed.receive, args=[{"action": "undo", "step": 0}])
    first.start()
    is_thinking.wait()
    second.start()
    second.join(0.2)
    may_go_on.set()
    first.join()
    second.join()
    assert events == ["first click ends", "sent", "sent"]
