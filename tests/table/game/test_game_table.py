import json
import re

import pytest

from hearts_lab import Card, Cards, Deal, Game, Rules
from tests.helpers import EVERY_TABLE, HEARTS, click, go_on, last_trick, obvious_click, sit


def cards_in(scene):
    """Every card that a scene shows or speaks of, leaving out what is the same in every deal."""
    same = ("record", "deck", "rules", "status")
    text = json.dumps({k: v for k, v in scene.items() if k not in same}, ensure_ascii=False)
    return set(map(Card, re.findall(r"\b[2-9TJQKA][CDHS]\b|(?:10|[2-9JQKA])[♣♦♥♠]", text)))


def labels(scene):
    return [button["label"] for button in scene.get("buttons", [])]


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_a_game_is_played_to_a_winner_and_no_scene_shows_a_hidden_card(rules):
    table = sit(rules.replace(target=12))
    while not table.game.winners:
        for scene in table.act(*obvious_click(table.scene())):
            others = table.game.deal.hands[1:]
            assert not cards_in(scene) & {card for hand in others for card in hand}
            assert all(isinstance(hand, int) for hand in scene["hands"][1:])
            assert "active" not in scene
    final = table.scene()
    assert final["winners"] == list(table.game.winners)
    assert re.search("wins? the game|share the win", final["message"])
    assert Game.from_text(final["record"]) == table.game
    assert not click(table, "new")[-1]["sheet"]


def test_an_illegal_card_stays_and_the_table_says_why():
    table = sit(deal=Deal.from_hands(["9C KH", "2C 3D", "3C 4D", "4C 5D"]))
    before = table.game
    (scene,) = click(table, "card", "KH")
    assert scene["message"] == "Clubs were led and you hold 9♣, so you must play a club."
    assert (scene["refused"], scene["lit"], table.game) == ("KH", ["9C"], before)


def test_a_refusal_never_describes_another_hand():
    table = sit(deal=Deal.from_hands(["9C KH", "2C 3D", "3C 4D", "4C 5D"]))
    assert click(table, "card", "3D")[-1]["message"] == "3♦ is not in your hand."


def test_bots_play_one_card_a_scene_and_a_finished_trick_stays_in_view():
    table = sit(deal=Deal.from_hands(["2C KH", "9C 3D", "3C 4D", "4C 5D"]))
    scenes = click(table, "card", "2C")
    assert [len(scene["trick"]) for scene in scenes[:5]] == [1, 2, 3, 4, 0]
    assert (scenes[3]["winner"], scenes[3]["pause"] >= 1000) == (1, True)
    assert scenes[-1]["last_trick"] == scenes[3]["trick"]


def test_each_card_has_a_pause_but_the_one_before_your_turn():
    table = sit(deal=Deal.from_hands(["2C KD", "3C 3D", "9C 4D", "4C 5D"]))
    *earlier, last = table.act("card", "2C")
    assert (last["trick"], last["pause"]) == ([(2, "4D"), (3, "5D")], 0)
    assert [scene["pause"] > 0 for scene in earlier] == [True] * 6


@pytest.mark.parametrize("action", ["next", "replay", "new"])
def test_cards_are_seen_to_be_dealt(action):
    table = go_on(sit(deal=last_trick(["QS", "", "", ""])), 1)
    assert [scene.get("motion") for scene in table.act(action, None)] == ["deal"]


def test_received_cards_are_marked():
    table = go_on(sit(), 1)
    assert Cards(table.scene()["received"]) == table.game.deal.passed[3]


def test_hearts_the_queen_and_a_moon_each_get_a_moment():
    taken = [Cards(HEARTS) - "2H", "", "", ""]
    table = sit(deal=Deal.from_hands(["AD", "QS", "2H", "3D"], leader=0, taken=taken))
    scenes = list(table.act("card", "AD"))
    pauses = {scene["moment"][0]: scene["pause"] for scene in scenes if "moment" in scene}
    assert list(pauses) == ["queen", "moon"]
    assert scenes[0]["pause"] < pauses["queen"] < pauses["moon"]
    table = sit(deal=Deal.from_hands(["AD", "2H", "3H", "3D"], leader=0))
    assert [s["moment"][0] for s in click(table, "card", "AD") if "moment" in s] == ["hearts"]


def test_whoever_takes_the_queen_winces_unless_that_is_a_moon():
    def moods(taken):
        table = sit(deal=Deal.from_hands(["2D", "AD", "QS", "3D"], leader=0, taken=taken))
        return [scene["mood"] for scene in click(table, "card", "2D") if "mood" in scene]

    assert moods([HEARTS, "", "", ""]) == [(1, "wince")]
    assert moods(["", HEARTS, "", ""]) == [(1, "grin")]


def test_the_moon_choice_can_be_undone():
    table = sit(
        "classic", totals=(30, 0, 0, 0), deal=last_trick([f"{HEARTS} QS", "", "", ""], "classic")
    )
    assert labels(click(table, "card", "AD")[-1])[1] == "Add 26 to the others"
    assert click(table, "moon", "subtract")[-1]["totals"] == [4, 0, 0, 0]
    assert click(table, "undo")[-1]["totals"] == [30, 0, 0, 0]


def test_undo_and_redo_reach_every_decision_across_deals():
    table, decisions = sit(Rules(players=6)), []
    while len(table.game.deals) < 3:
        if table.game.deal.phase != "over":
            decisions.append(table.game)
        go_on(table, 1)
    latest = table.game
    for game in reversed(decisions):
        click(table, "undo")
        assert table.game == game
    assert "no move to take back" in click(table, "undo")[-1]["message"]
    for game in [*decisions[1:], latest]:
        click(table, "redo")
        assert table.game == game


def test_a_new_move_ends_what_could_be_redone_and_replay_deals_the_same_cards():
    table = go_on(sit(), 4)
    click(table, "undo")
    go_on(table, 1)
    assert next(item for item in table.scene()["menu"] if item["action"] == "redo")["off"]
    click(table, "replay")
    assert table.game == Game.new(seed=7)


def test_a_deal_with_no_points_left_is_finished_in_one_click():
    hands = ["2D 3D 4D", "5D 6D 7D", "2S 3S 4S", "2C 3C 4C"]
    table = sit(deal=Deal.from_hands(hands, leader=0, taken=[HEARTS, "QS", "", ""]))
    assert labels(table.scene()) == ["Finish the deal"]
    record = click(table, "finish")[-1]["record"]
    assert len(Game.from_text(record).deal.tricks) == 3
    assert len(click(table, "undo")[-1]["hands"][0]) == 3
    assert "still points" in click(go_on(sit(), 1), "finish")[-1]["message"]


def test_the_tracker_knows_what_has_gone_and_who_is_void():
    table = sit(deal=Deal.from_hands(["AD 2C", "AS 3C", "3D 4C", "4D 5C"], leader=0))
    scene = click(table, "card", "AD")[-1]
    assert scene["voids"] == ["", "D", "", ""]
    assert Cards(scene["deck"]) - scene["gone"] == Cards("2C 3C 4C 5C")


def test_people_who_share_a_screen_never_see_each_others_cards():
    table = sit(Rules(target=20), ["beginner", "human", "beginner"], names="Ann, , Zoë")
    assert table.scene()["names"] == ["Ann", "Fox", "Zoë", "Hare"]
    holder, handovers = None, 0
    while not table.game.winners:
        scene = table.scene()
        if labels(scene)[-1:] in (["Show Ann's cards"], ["Show Zoë's cards"]):
            assert all(isinstance(hand, int) for hand in scene["hands"])
            assert not cards_in(scene) & {card for hand in table.game.deal.hands for card in hand}
            holder, handovers = scene["bottom"], handovers + 1
        for shown in click(table, *obvious_click(scene)):
            open_seats = [n for n, hand in enumerate(shown["hands"]) if not isinstance(hand, int)]
            assert open_seats in ([], [holder])
    assert handovers > 13


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": ["beginner"]}, "3 opponents, not 1"),
        ({"opponents": "humna"}, "Did you mean 'human'"),
        ({"names": "Al, Al"}, "Two players"),
        ({"names": ["x" * 17]}, "longer than 16"),
    ],
)
def test_bad_seating_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        sit(**arguments)


def test_the_first_trick_says_why_points_cannot_go_and_no_longer_says_to_pass():
    hands = ["AD KD QD 2H", "2C 3C 4C 5C", "6C 7C 8C 9C", "2D 3D 4D 5D"]
    for rules, is_banned in [(Rules(), True), (Rules(points_on_first_trick=True), False)]:
        scene = sit(deal=Deal.from_hands(hands, rules=rules)).scene()
        assert ("can't be discarded on the first trick" in scene["message"]) == is_banned
    table = sit()
    assert table.scene()["status"][0][0] == "Deal 1: pass left"
    go_on(table, 1)
    assert table.scene()["status"][0][0] == "Deal 1"
