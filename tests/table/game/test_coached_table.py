import json

import pytest

from hearts_lab import Deal
from hearts_lab.coach.coach import Coach
from hearts_lab.table.feed import Feed
from tests.coach.positions import NEAR_THE_END, TO_DUCK
from tests.helpers import after, click, go_on, press, sit


def labels(scene):
    return [button["label"] for button in scene["buttons"]]


def test_a_hint_and_the_odds_agree():
    table = sit(deal=TO_DUCK)
    scene = click(table, "tell-more")[-1]
    assert (scene["lit"], scene["idea"]["name"], scene["idea"]["chapter"]) == (
        ["4D"],
        "Duck",
        "Ducking",
    )
    assert dict(click(table, "odds")[-1]["notes"]) == {"4D": "0.0", "QD": "13.0"}
    near_the_end = sit(deal=NEAR_THE_END.deal, totals=NEAR_THE_END.totals)
    assert dict(click(near_the_end, "odds")[-1]["notes"])["QS"] == "0%"


def test_the_queens_chances_follow_the_voids():
    hands = ["AS 2S 2D", "3D 4D 5D", "3S QS 6D", "4S 5S 7D"]
    table = sit(deal=after(Deal.from_hands(hands, leader=0), "AS 3D 3S 4S"))
    mine, void, *others = click(table, "odds")[-1]["queen_chances"]
    assert (mine, void) == (0, 0)
    assert others == pytest.approx([50, 50], abs=3)


def test_no_hint_shows_a_hand_that_is_covered():
    table = sit(opponents="human")
    assert click(table, "hint")[-1]["tone"] == "refused"


def test_a_win_offers_the_next_level():
    table = sit(totals=(0, 99, 50, 50), deal=TO_DUCK)
    click(table, "card", "4D")
    go_on(table, 2)
    assert table.scene()["buttons"][-1]["label"] == "Take on the casual bots"
    assert "Fox (casual)" in repr(go_on(table, 1))


def test_the_coach_at_your_elbow_stops_a_mistake_and_lets_a_sound_card_by():
    table = sit(deal=TO_DUCK)
    press(table, "Coach me as I play")
    before = table.game
    scene = click(table, "card", "QD")[-1]
    assert "Q♦ would win the 13 points" in scene["message"] and "active" not in scene
    assert (0, "QD") in scene["trick"] and table.game == before
    assert "QD" in press(table, "Take it back")["active"]
    assert click(table, "play-on")[-1]["tone"] == "refused"
    assert "you must play a diamond" in click(table, "card", "2C")[-1]["message"]
    click(table, "card", "4D")
    assert table.game.deal.tricks[0].cards[-1].code == "4D"
    click(table, "undo")
    click(table, "card", "QD")
    assert press(table, "Play on")["points"][0] == 14


def test_the_coach_stops_a_costly_pass(quick_coach):
    hands = ["Q.K872.9432.9432", "JT9.QJT.765.T876", "A876.A9.T8.AKQJ5", "K5432.6543.AKQJ."]
    table = sit(deal=Deal.from_hands(hands, direction="left"))
    click(table, "elbow")
    scene = click(table, "pass", ["2H", "2D", "2C"])[-1]
    assert labels(scene) == ["Play on", "Take it back"] and len(scene["picked"]) == 3
    assert click(table, "undo")[-1]["pick"] == 3


def test_it_is_offered_in_a_first_game_and_the_choice_is_kept(data_folder):
    assert "Coach me as I play" in labels(sit().scene())
    assert "elbow" not in str(sit(opponents="human").scene())
    go_on(sit(), 1)
    second_game = sit(deal=TO_DUCK)
    assert "Coach me as I play" not in labels(second_game.scene())
    press(second_game, "Coach me as I play")
    settings = json.loads((data_folder / "settings.json").read_text())
    assert settings == {"version": 1, "coach_at_elbow": True}
    next_day = sit(deal=TO_DUCK)
    assert labels(click(next_day, "card", "QD")[-1]) == ["Play on", "Take it back"]
    press(next_day, "Stop coaching me")
    assert click(sit(deal=TO_DUCK), "card", "QD")[-1]["points"][0] == 14


def test_work_between_clicks_makes_no_click_stale_and_leaves_the_review_ready(monkeypatch):
    table, sent = sit(deal=TO_DUCK), []
    feed = Feed(table, sent.append)
    for action, value in [("card", "QD"), ("finish", None)]:
        step = feed.snapshot()["step"]
        feed.receive({"action": "work", "step": step})
        feed.receive({"action": action, "value": value, "step": step})
    assert table.game.deal.phase == "over"
    while sent[-1] != {"more_work": False}:
        feed.receive({"action": "work", "step": 0})
    monkeypatch.delattr(Coach, "judging")
    press(table, "Review")
    assert press(table, "Next mistake")["verdict"] == "There was a better card."


def test_an_error_in_the_work_is_shown(monkeypatch):
    monkeypatch.setattr(Coach, "evaluating", lambda coach, view: 1 / 0)
    sent = []
    feed = Feed(sit(deal=TO_DUCK), sent.append)
    while {"more_work": False} not in sent:
        feed.receive({"action": "work", "step": 0})
    assert "ZeroDivisionError" in feed.snapshot()["scene"]["notice"]
