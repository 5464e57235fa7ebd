from unittest.mock import ANY
from xml.etree import ElementTree

import pytest

from hearts_lab import Cards, Deal, Game, Rules, demo, find_deal
from tests.helpers import PRESETS, after, click, go_on, random_states, sit

HANDS = ["2C 5D QS", "9C KH 3D", "AS 4D 4S", "5C 6D 6S"]
PBN = "N:Q..5.2 .K.3.9 A4..4. 6..6.5"


def offered(table):
    scene = table.scene()
    choices = [*scene.get("aside", {}).get("choices", []), *scene["settings"]]
    return [*scene["buttons"], *scene["menu"], *(b for c in choices for b in c["buttons"])]


def press(table, label):
    button = next(button for button in offered(table) if button["label"] == label)
    assert not button.get("off")
    return click(table, button["action"], button.get("value"))[-1]


@pytest.mark.parametrize(
    "position",
    [
        HANDS,
        " / ".join(HANDS),
        "\n".join(HANDS),
        PBN,
        PBN[2:].replace(" ", " / "),
        Deal.from_hands(HANDS),
        after(Deal.from_hands(HANDS), "2C 9C").to_text(),
    ],
)
def test_every_way_to_give_a_position(position):
    table = demo(position).table
    assert table.deal == Deal.from_hands(HANDS)
    assert all(len(hand) == 3 for hand in table.scene()["hands"])


def test_a_seed_and_rules():
    assert demo(7, "dutch").table.deal == Deal.shuffled("dutch", seed=7)
    assert demo("7", Rules(3), number=2).table.deal == Deal.shuffled(Rules(3), seed=7, number=2)


def test_it_says_why_a_card_is_legal_or_not_and_why_a_trick_is_won():
    table = demo(HANDS).table
    assert "2♣ is the lowest club" in click(table, "card", "2C")[-1]["message"]
    assert "Fox. Clubs were led and you hold 9♣" in click(table, "card", "KH")[-1]["message"]
    assert "isn't your turn" in click(table, "card", "5C")[-1]["message"]
    assert "9♣ follows suit" in click(table, "card", "9C")[-1]["message"]
    assert "no clubs in hand, A♠ may be discarded" in click(table, "card", "AS")[-1]["message"]
    message = click(table, "card", "5C")[-1]["message"]
    assert "Fox takes the trick: clubs were led, and 9♣ is the highest club. A♠ can't" in message


def test_back_forward_and_a_different_line():
    table = demo(after(Deal.from_hands(HANDS), "2C 9C AS")).table
    press(table, "Back")
    assert len(press(table, "Back")["trick"]) == 1
    click(table, "card", "9C")
    assert press(table, "Forward")["trick"][-1] == (2, "AS")
    press(table, "Back")
    click(table, "card", "4D")
    assert press(table, "Bot's move")["winner"] == 1


def test_a_games_record_is_stepped_through_deal_by_deal():
    game = go_on(sit(), 20).game
    table = demo(game.to_text()).table
    assert table.deal == Game.new(seed=7).deal
    press(table, "Next deal")
    assert table.deal == Deal.shuffled(seed=7, number=2)
    press(table, "To the end")
    assert table.deal == game.deal
    press(table, "To the start")
    while table.deal != game.deal:
        assert press(table, "Forward")["message"]


def steps(scene):
    return [step for _, steps in scene["aside"]["sections"] for step in steps]


def test_the_why_panel_walks_through_a_refusal_a_discard_and_a_trick():
    table = demo("2C 5D / 9C KH / QS KD / 5C 6D", played="2C 9C", panel="why").table
    assert steps(click(table, "card", "QS")[-1]) == [
        ("Is it the lead?", "No"),
        ("Is it the first trick?", "Yes"),
        ("Follow suit if you can", "allows it"),
        ("Discard no points, unless you must", "rules it out"),
        ("So Q♠ is", "not legal"),
    ]
    assert steps(click(table, "card", "KD")[-1])[-1] == ("So K♦ is", "legal")
    assert [answer for _, answer in steps(click(table, "card", "5C")[-1])[-4:]] == [
        "clubs",
        "2♣ 9♣ 5♣",
        "9♣",
        "Fox",
    ]


def test_a_question_hides_the_winner_until_it_is_revealed():
    table = demo("7D 3C / QS 5C / 9D 8C / KH JC", leader=0, played="7D QS 9D KH").table
    press(table, "why")
    scene = press(table, "who wins")
    assert not {"winner", "last_winner"} & scene.keys()
    assert (scene["points"], scene["turn"], scene["active"]) == ([0] * 4, None, [])
    assert "Owl" not in str([scene["message"], scene["status"], scene["aside"]])
    scene = press(table, "Reveal")
    assert (scene["winner"], scene["points"]) == (2, [0, 0, 14, 0])
    press(table, "Back")
    assert "winner" not in press(table, "Forward")


def test_a_question_hides_the_legal_cards_until_they_are_revealed():
    table = demo(HANDS, played="2C", ask="legal").table
    assert (table.scene()["dimmed"], table.scene()["message"]) == ([], "Which cards may Fox play?")
    scene = press(table, "Reveal")
    assert (scene["lit"], scene["dimmed"]) == (["9C"], ["3D", "KH"])


def test_a_seats_view_hides_the_other_hands_and_says_what_it_can_prove():
    hands = "9C 9S 4D 2H / 3H 5D 7H JH / 4C 3S QS 8C / 5C 6S KS JC"
    table = demo(hands, leader=0, played="9C 3H 4C 5C 9S 5D 3S 6S", ask="known").table
    assert (table.scene()["hands"], steps(table.scene())) == (
        [["4D", "2H"], 2, 2, 2],
        [("Still out", ANY)],
    )
    known = dict(press(table, "Reveal")["aside"]["sections"])
    assert ("Who can hold Q♠?", "Owl or Hare") in known["The hidden cards"]
    assert [fact for _, fact in known["Fox"]] == ["no clubs", "no spades", "holds 7♥ J♥"]
    assert known["Owl"] == [("No room is left, so", "no hearts")]
    scene = press(table, "everyone")
    assert ("aside" in scene, scene["hands"][1]) == (False, ["7H", "JH"])


def test_a_heart_led_before_hearts_are_broken_shows_a_whole_hand():
    hands = "4H 9C / 7H JH / 2H QS / KH 8C"
    for broken, suspects in ((False, "Owl or Hare"), (True, "Fox, Owl or Hare")):
        table = demo(hands, leader=1, hearts_broken=broken, played="7H", panel="known").table
        assert ("Who can hold Q♠?", suspects) in steps(table.scene())


def test_a_rule_is_switched_under_the_same_moves_and_back():
    hands = "KC 3H 4D / QS 8H 9D / 7C JH 2D / 5C 6D 5H"
    table = demo(hands, leader=0, played="KC QS 7C 5C", panel="rules").table
    assert table.scene()["playable"] == ["4D"]
    assert press(table, "Q♠ breaks hearts")["playable"] == ["4D", "3H"]
    click(table, "card", "3H")
    scene = press(table, "Q♠ breaks hearts")
    assert "Wren's next move is refused. Hearts aren't broken" in scene["message"]
    assert press(table, "Q♠ breaks hearts")["trick"] == [(0, "3H")]


def test_a_move_that_a_switch_rules_out_waits_quietly_until_another_allows_it():
    hands = "KC 3H 4D / QS 8H 9D / 7C JH 2D / 5C 6D 5H"
    rules = Rules(queen_breaks_hearts=True)
    table = demo(hands, rules, leader=0, played="KC QS 7C 5C 3H", panel="rules").table
    press(table, "Back")
    scene = press(table, "Q♠ breaks hearts")
    assert scene["playable"] == ["4D"] and "refused" not in scene["message"]
    press(table, "Back")
    click(table, "card", "5C")  # as before, so it is still the same line
    click(table, "set", ["must_break_hearts", False])
    assert press(table, "Forward")["trick"] == [(0, "3H")]


def test_a_rule_is_switched_under_the_position_that_was_built():
    table = demo(HANDS, panel="rules").table
    press(table, "Edit the position")
    for card in ("5D", "8D"):
        click(table, "card", card)
    built = press(table, "Done")["hands"]
    assert "8D" in built[0] and press(table, "Q♠ breaks hearts")["hands"] == built


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_every_switch_works_at_the_end_of_a_whole_deal(preset):
    *_, deal = random_states(Deal.shuffled(preset, seed=3), seed=1)
    for label in [b["label"] for b in offered(demo(deal, panel="rules").table) if "on" in b]:
        table = demo(deal, panel="rules").table
        before = next(button["on"] for button in offered(table) if button["label"] == label)
        press(table, label)
        after = [button["on"] for button in offered(table) if button["label"] == label]
        assert before or label in ("none", "why", "what is known") or after[0]
        assert Deal.from_text(table.scene()["record"]) == table.deal


def test_two_lines_go_their_own_ways():
    both = demo("KD 9D / JD 5C / QS 9C / 2D JC", leader=1, played="JD QS 2D")
    press(both.table, "One line or two")
    left, right = (widget.table for widget in both.children)
    assert click(left, "card", "KD")[-1]["points"] == [13, 0, 0, 0]
    assert click(right, "card", "9D")[-1]["points"] == [0, 13, 0, 0]
    press(right, "One line or two")
    assert (len(both.children), both.deal.points) == (1, (0, 13, 0, 0))


def test_a_position_is_built_by_clicks_copied_and_saved(tmp_path):
    shown = demo()
    table = shown.table
    press(table, "2")
    for card in ("5D", "QS", "3C", "3C"):
        click(table, "card", card)
    assert "same size" in press(table, "Done")["message"]
    press(table, "Fox")
    click(table, "card", "9D")
    assert len(press(table, "Fill the hands")["hands"][1]) == 2
    record = press(table, "Done")["record"]
    assert demo(record).deal == shown.deal
    assert (shown.deal.hands[0], "9D" in shown.deal.hands[1]) == (Cards("5D QS"), True)
    shown.save(tmp_path / "slide.svg")
    assert "#hl-QS" in [
        node.get("href") for node in ElementTree.parse(tmp_path / "slide.svg").iter()
    ]
    click(table, "card", "5D")
    press(table, "Edit the position")
    assert Deal.from_text(press(table, "Done")["record"]) == Deal.from_text(record)


def test_a_deal_is_found_by_description():
    def bare_queen(deal):
        return deal.hands[0].of_suit("S") == Cards("QS")

    deal = find_deal(bare_queen, seed=5)
    assert bare_queen(deal)
    assert deal == find_deal(bare_queen, seed=5) == Deal.from_text(deal.to_text())
    with pytest.raises(ValueError, match="None of 50 deals fits"):
        find_deal(lambda deal: len(deal.hands[0]) == 14, tries=50)


def test_trumps_can_be_switched_on_under_a_trick():
    table = demo("AD 5C / 2S 3C / KD 4C", leader=0, played="AD 2S KD", panel="rules").table
    assert table.scene()["winner"] == 0
    assert press(table, "♠")["winner"] == 1
    assert "But which are trumps?" in str(press(table, "why")["aside"])


def test_whose_turn_it_is_to_open_survives_a_switch_and_the_editor():
    assert press(demo(7, number=4, panel="rules").table, "any card")["turn"] == 3
    rules = Rules(opening_lead="any", passing="hold")
    table = demo(7, rules, number=2).table
    press(table, "Edit the position")
    assert press(table, "Done")["turn"] == 1


def test_switching_the_opening_lead_says_why_somebody_else_leads():
    table = demo("5D 9C / 2C KH / QS 3C / 4D AC", panel="rules").table
    assert "so Wren leads" in click(table, "set", ["opening_lead", "any"])[-1]["message"]
    message = click(table, "set", ["opening_lead", "lowest-club"])[-1]["message"]
    assert message == "Now Fox leads, as the holder of the lowest club."
