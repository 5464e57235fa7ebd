"""Python inside the page, as in the static site, with the ways of Pyodide simulated."""

import sys

from hearts_lab import homework
from hearts_lab.storage.saves import Saves
from hearts_lab.table.feed import Feed
from hearts_lab.widgets.browser_comms import carry_none_as_null
from tests.helpers import go_on, obvious_click, sit
from tests.widgets.screens import click_on, scene_on, tables_in

NULL = object()  # Pyodide's `jsnull`


def as_the_page_gets_it(value):
    """None becomes `undefined`, and JSON leaves out a key that has that."""
    if isinstance(value, dict):
        return {key: as_the_page_gets_it(part) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [as_the_page_gets_it(part) for part in value]
    return None if value is NULL else value


def mended_comm():
    class Comm:
        def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **keys):
            self.sent = as_the_page_gets_it(data)

        def handle_msg(self, msg):
            self.heard = msg

    carry_none_as_null(Comm, NULL)
    return Comm()


def test_the_page_hears_that_the_pass_is_over_so_that_a_click_plays_a_card():
    table, comm, frames = sit(), mended_comm(), []

    def send(message):
        comm.publish_msg("comm_msg", data={"content": message})
        frames.extend(comm.sent["content"]["frames"])

    action, cards = obvious_click(table.scene())
    Feed(table, send).receive({"action": action, "value": cards, "step": 0})
    assert [frame["pick"] for frame in frames if "pick" in frame] == [None]


def test_a_null_from_the_page_is_none_however_deep_it_is():
    comm = mended_comm()
    comm.handle_msg({"data": {"clicks": [["hint", NULL]], "redo": NULL, "step": 0}})
    assert comm.heard == {"data": {"clicks": [["hint", None]], "redo": None, "step": 0}}


def test_no_card_moves_until_a_reload_would_find_it_saved(monkeypatch):
    table = go_on(sit(), 1)
    card = table.scene()["playable"][-1]
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert table.scene()["playable"] == []  # The screen moves those without waiting.
    first_scene = next(table.act("card", card))
    assert card not in first_scene["hands"][0]
    assert card not in Saves().latest().game.deal.hands[0]


def test_a_pass_is_saved_before_the_table_shows_anything_of_it():
    table = sit()
    _, cards = obvious_click(table.scene())
    next(table.act("pass", cards))
    assert {card.code for card in Saves().latest().game.deal.passed[0]} == set(cards)


def test_a_move_in_homework_is_saved_before_the_page_hears_of_it():
    quiz = "title = 'One deal'\n[whole]\nkind = 'deal'\nseed = 42"
    (widget,) = tables_in(homework(quiz, name="Owl"))
    after_a_reload = []

    def reload(message):
        if "frames" in message:
            after_a_reload.append(scene_on(tables_in(homework(quiz, name="Owl"))[0]))

    widget.send = reload
    shown = click_on(widget, *obvious_click(scene_on(widget)))
    assert after_a_reload[0]["hands"] == shown["hands"]
