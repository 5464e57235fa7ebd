"""An answer key is right, or the exercise is refused. Nothing that a teacher wrote is ignored."""

import pytest

from hearts_lab import Deal, Rules, assign, grade
from hearts_lab.classroom.worksheets import worksheet_html
from hearts_lab.cli import main
from tests.classroom.quiz import SAMPLES, hand_in_for, question, rows, tables_of
from tests.helpers import click

SEATS = ["You", "Fox", "Owl", "Hare", "Nobody"]
SPADES = {"hands": ["2D 3D", "AS 4C", "KS 5C"], "leader": 0}
DIAMONDS = {"hands": ["KD 4C", "8H QS", "7D 2D"], "leader": 0}
FOUR_EACH = ["QS 2H 3D 4D", "AS 5C 6C 7C", "KS 8C 9C TC", "JS 2C JC QC"]
PASS = {"hands": FOUR_EACH, "prompt": "Pass."}
DUCK = {"hands": ["4D QD", "TD 5C", "QS 9C", "2D JC"], "leader": 1, "prompt": "Go."}
ONE_TRICK_GONE = {
    "hands": ["AD 2S KC", "KD 5S 3C", "2D 6S 4D", "5D 4S 5C"],
    "leader": 1,
    "played": "KD 2D 5D AD",
    "prompt": "Go.",
}
NINE_TRICKS = (
    "2C 8C 3C QC 4D 9D AD 5D 7D 7C 3D KD 4C KC 5C TC 6C JC 9C 9S 8S QS 6S 3S 8D KS TD 5S "
    "2D JS JD 7S TH 5H QH AH 6H"
)


def table(kind, **keys):
    return tables_of(assign(question(kind, **keys)).text)["q"]


def right_options(kind, **keys):
    handed_out = assign(question(kind, **keys)).text
    tones = {
        option: click(tables_of(handed_out)["q"], "answer", str(option))[-1]["tone"]
        for option in keys["options"]
    }
    return [option for option, tone in tones.items() if tone == "right"]


def shown(kind, **keys):
    """The words on the screen, and those on paper."""
    handed_out = assign(question(kind, **keys))
    scene = tables_of(handed_out.text)["q"].scene()
    screen = " ".join(f"{label}: {words}" for label, words in scene.get("clues", []))
    return [text.replace("\u00a0", " ") for text in (screen, worksheet_html(handed_out.assignment))]


@pytest.mark.parametrize(
    ("position", "about", "chance"),
    [
        (SPADES, "Owl has a spade", "5/6"),
        (SPADES, "owl has at least one Spade.", "5/6"),
        (SPADES, "Owl has any ♠", "5/6"),
        (SPADES, "Owl doesn’t have a spade", "1/6"),
        (SPADES, "Owl has the ace of spades", "1/2"),
        (SPADES, "Owl has A♠️", "1/2"),
        (DIAMONDS, "Owl is not void in diamonds", "5/6"),
        (DIAMONDS, "Owl is void in diamonds", "1/6"),
        (DIAMONDS, "Owl does not hold KD", "1"),
    ],
)
def test_a_chance_is_about_what_was_written(position, about, chance):
    options = ["1/6", "1/2", "5/6", "1"]
    assert right_options("chance", about=about, options=options, **position) == [chance]


@pytest.mark.parametrize(
    "about",
    [
        "Owl has 2 hearts",
        "Owl has two spades",
        "Owl spades",
        "spades",
        "Owl has only spades",
        "Owl has no spades and no clubs",
        "Owl doesn't have no spades",
        "Owl or Fox holds AS",
        "Owl holds AS KS",
        "You hold AS",
        "",
    ],
)
def test_any_other_about_is_refused(about):
    with pytest.raises(ValueError, match="'about' should be like"):
        assign(question("chance", about=about, options=["1/2", "5/6"], **SPADES))


def test_assign_shows_each_question_as_it_understood_it(tmp_path, capsys):
    text = question("chance", about="Owl has a spade", prompt="?", options=[0, "5/6"], **SPADES)
    understood = "What is the chance that Owl has at least one spade?"
    cell = assign(text)
    assert understood in repr(cell)
    in_plain_sight, _, folded_away = cell.children[0].value.partition("<details>")
    assert understood in in_plain_sight
    assert "5/6" in folded_away
    assert "5/6" not in in_plain_sight
    (tmp_path / "quiz.toml").write_text(text, encoding="utf-8")
    assert main(["assign", str(tmp_path / "quiz.toml")]) == 0
    assert understood in capsys.readouterr().err


@pytest.mark.parametrize(
    ("kind", "keys", "answer"),
    [
        ("receiver", {"hands": FOUR_EACH, "direction": "right"}, "Hare"),
        ("receiver", {"position": Deal.shuffled(seed=1, number=2).to_text()}, "Hare"),
        ("receiver", {"hands": FOUR_EACH, "number": 3}, "Owl"),
        ("receiver", {"rules": "american"}, "Hare"),
        ("holder", {"seed": 3, "number": 4, "about": "2C"}, "Fox"),
        ("void", {"hands": ["AD", "2C", "3H", "4H"], "about": "hearts"}, "Fox"),
        ("champion", {"rules": "dutch", "leg": "down", "totals": [0, 20, 31, 44]}, "You"),
        ("champion", {"trick": "5S QS 2S 3S", "totals": [40, 90, 50, 60]}, "You"),
    ],
    ids=range(8),
)
def test_the_answer_is_that_of_the_position(kind, keys, answer):
    options = [*SEATS[kind == "void" :], "Fox, Owl or Hare", "Nobody yet"]
    assert right_options(kind, options=options, **keys) == [answer]


def test_players_may_be_named_in_any_order():
    keys = {"about": "AS", "options": ["Fox", "Owl or Fox"]}
    assert right_options("holder", **keys, **SPADES) == ["Owl or Fox"]


@pytest.mark.parametrize(
    ("kind", "keys", "words"),
    [
        (
            "holder",
            {"seed": 22, "number": 4, "about": "2S", "played": NINE_TRICKS},
            ["Trick 9: ", "weren", "broken when"],
        ),
        ("holder", {"seed": 3, "number": 4, "about": "2C"}, ["To lead: Fox", "first trick"]),
        ("receiver", {"hands": FOUR_EACH, "direction": "right"}, ["pass right"]),
        ("champion", {"rules": "dutch", "leg": "down", "totals": [0, 9, 9, 9]}, ["way down"]),
        ("legal", {"hands": ["QS 3D", "2C 4D"], "played": "2C"}, ["first trick"]),
        ("legal", {"hands": ["2H 3D", "2C 4D"], "leader": 0, "hide": ["status"]}, ["not broken"]),
        (
            "play",
            {**ONE_TRICK_GONE, "goal": {"tricks": 1}},
            ["Fox: plays the first legal card of 5♠ 3♣", "1 trick, after the trick that A♦ won"],
        ),
    ],
    ids=range(7),
)
def test_what_the_answer_rests_on_is_shown(kind, keys, words):
    if kind in ("holder", "receiver", "champion"):
        keys = keys | {"options": [*SEATS, "Fox or Owl", "Fox or Hare", "Owl or Hare"]}
    for text in shown(kind, **keys):
        assert [word for word in words if word not in text] == []


WINNER = {"trick": "7D AS 9D KH"}
COUNT = {"pile": "QS", "options": [0, 13]}
LEADER = {"options": SEATS}
NAMED_RECORD = Deal.shuffled(seed=1).to_text().replace("rules:", "names: Al, Bo, Cy, Di\nrules:")


@pytest.mark.parametrize(
    ("kind", "keys", "cause"),
    [
        ("leader", {**LEADER, "seed": 2}, "pass is still to come"),
        ("leader", {**LEADER, **DIAMONDS}, "Nothing on the table shows"),
        ("leader", {**LEADER, **DIAMONDS, "played": "KD"}, "under way"),
        ("leader", {**LEADER, "hands": FOUR_EACH, "open": False}, "hands hidden"),
        ("broken", {**DIAMONDS, "hearts_broken": True, "options": ["Yes", "No"]}, "Nothing on"),
        ("receiver", {**LEADER, "hands": FOUR_EACH, "direction": "left", "number": 2}, "deal 2"),
        ("receiver", {**LEADER, "direction": "right"}, "no use of 'direction'"),
        ("receiver", {**LEADER, "position": NAMED_RECORD}, "'names:' line"),
        (
            "still-out",
            {"hands": ["2C 3H", "9C KH", "4C QS", "AC 7D"], "about": "hearts", "options": [1, 2]},
            "all 52 were dealt",
        ),
        ("holder", {**LEADER, **SPADES, "about": "a spade"}, "one card"),
        ("holder", {**LEADER, **SPADES, "about": "AS", "open": True}, "no use of 'open'"),
        ("void", {**LEADER, **SPADES, "about": "spades"}, "Take 'You' out"),
        (
            "champion",
            {**LEADER, "house_rules": {"players": 3}, "totals": [1, 2, 3, 100]},
            "3 players, and 4 totals",
        ),
        ("winner", {**WINNER, "pile": "QS"}, "no use of 'pile'"),
        ("winner", {**WINNER, "number": 2}, "no use of 'number'"),
        ("winner", {**WINNER, "why": {"9D": "No."}}, "'9D' would never be said"),
        ("winner", {**WINNER, "Trick": "2C 3C"}, "differ only in their capitals"),
        ("winner", {**WINNER, "hints": [["Look."]]}, "Each hint must be"),
        ("count", {**COUNT, "seed": 1}, "no use of 'seed'"),
        ("count", {**COUNT, "played": "2C", "hide": ["points"]}, "no use of 'played' or 'hide'"),
        ("count", {**COUNT, "pile": "2H QS", "rules": "dutch"}, "deck has no 2♥"),
        ("count", {**COUNT, "why": {"1": "No."}}, "'1' would never be said"),
        ("choice", {**COUNT, **DUCK, "answer": 0}, "not both"),
        ("deal", {"seed": 1, "totals": [0, 0, 0, 90]}, "no use of 'totals'"),
        ("deal", {"seed": 1, "hints": ["Duck."]}, "no use of 'hints'"),
        ("pass", {**PASS, "goal": {"void": False}}, "true or a suit"),
        ("pass", {**PASS, "goal": {"void": "clubs"}}, "no clubs to begin with"),
        ("pass", {**PASS, "goal": {"pass": "", "keep": "QS"}}, "names no card"),
        ("pass", {**PASS, "goal": {"keep": "QS"}, "number": 4}, "no pass to choose"),
        ("play", {**DUCK, "goal": {"points": False}}, "whole number"),
        ("play", {**DUCK, "goal": {"moon": 2}}, "true or false"),
        ("play", {**DUCK, "goal": {"points": 0}, "tricks": 3}, "from 1 to 2"),
        ("play", {**DUCK, "goal": {"points": 0}, "tricks": -1}, "from 1 to 2"),
        ("play", {**DUCK, "goal": {"points": 0}, "open": False}, "rests on the other hands"),
        ("ending", {**ONE_TRICK_GONE, "goal": {"points": 0}, "open": False}, "open hands"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_fault_is_refused_with_its_cause(kind, keys, cause):
    with pytest.raises(ValueError, match=f"Exercise q: .*{cause}"):
        assign(question(kind, **keys))


def test_a_duck_needs_no_sight_of_the_other_hands():
    duck = table("play", **DUCK, goal={"points": 0}, tricks=1, open=False)
    assert click(duck, "card", "4D")[-1]["tone"] == "right"


@pytest.mark.parametrize(
    ("kind", "keys", "answer"),
    [
        ("choice", {"options": ["Q♠", "K♠"], "answer": "K♠", "why": {"Q♠": "Ah."}}, "Q♠"),
        ("choice", {"options": ["Yes", "No"], "answer": "No", "why": {"yes": "Ah."}}, "Yes"),
        ("winner", {**WINNER, "why": {"ace of spades": "Ah."}}, "AS"),
        ("play", {"hands": ["2H 3D", "2C 4D"], "leader": 0, "tricks": 1, "wrong": "Ah."}, "2H"),
    ],
    ids=range(4),
)
def test_the_teachers_words_on_a_wrong_answer_are_said(kind, keys, answer):
    action = "answer" if kind == "choice" else "card"
    assert click(table(kind, prompt="?", **keys), action, answer)[-1]["message"].endswith("Ah.")


def test_a_goal_counts_from_where_the_student_takes_over():
    one_more = table("play", **ONE_TRICK_GONE, goal={"tricks": 1}, best="KC 2S")
    click(one_more, "card", "KC")
    assert click(one_more, "card", "2S")[-1]["tone"] == "right"
    one_trick = table("play", **ONE_TRICK_GONE, goal={"tricks": 1}, tricks=1)
    assert click(one_trick, "card", "KC")[-1]["tone"] == "right"


@pytest.mark.parametrize("line", ["", "version = 1\n"])
def test_an_ending_counts_a_bonus(line):
    text = line + question(
        "ending",
        rules="omnibus",
        hands=["AD 2D", "JD 3C", "2H 4C", "5D 5C"],
        leader=1,
        taken=["", "3H", "", ""],
        played="JD 2H 5D",
        goal={"points": 0},
        prompt="Take no points.",
    )
    assert click(tables_of(text)["q"], "card", "AD")[-1]["tone"] == "right"
    bonus_only = assign(text.replace("'points' = 0", "'points' = -9")).text
    tones = [click(tables_of(bonus_only)["q"], "card", card)[-1]["tone"] for card in ("AD", "2D")]
    assert tones == ["right", "wrong"]


def test_a_void_in_one_suit_is_in_that_suit():
    hearts = table("pass", **PASS, goal={"void": "hearts"})
    assert click(hearts, "pass", ["QS", "3D", "4D"])[-1]["tone"] == "wrong"
    assert click(hearts, "pass", ["QS", "3D", "2H"])[-1]["tone"] == "right"


@pytest.mark.parametrize("rules", ["american", "black-maria"])
def test_typed_hands_pass_the_presets_way_from_version_2(rules):
    text = question("pass", **PASS, goal={"keep": "QS"}, rules=rules)
    assert tables_of(assign(text).text)["q"].scene()["buttons"][0]["label"] == "Pass right"
    as_it_was = tables_of(assign(f"version = 1\n{text}").text)["q"].scene()
    assert as_it_was["buttons"][0]["label"] == "Pass left"
    assert "pass right" not in str(as_it_was)


def test_a_pass_of_four_named_cards():
    hand = Deal.shuffled(Rules(players=3), seed=1).hands[0]
    cards = [card.code for card in hand[-4:]]
    keys = {"seed": 1, "house_rules": {"players": 3}, "prompt": "Pass.", "best": " ".join(cards)}
    named = table("pass", goal={"pass": " ".join(cards)}, **keys)
    assert click(named, "pass", cards)[-1]["tone"] == "right"


def test_a_deal_on_the_way_down_asks_for_points():
    down = table("deal", seed=1, rules="dutch", leg="down")
    assert down.exercise.prompt == "Take as many points as you can."


OLD_TOML, OLD_CLASS = (
    (SAMPLES / f"changed-keys-1.{ending}").read_text(encoding="utf-8") for ending in ("toml", "txt")
)


@pytest.mark.parametrize("assignment", [None, OLD_TOML, f"version = 2\n{OLD_TOML}"], ids=range(3))
def test_an_old_class_is_marked_on_what_it_was_shown(assignment):
    """The release made this hand-out and hand-in. It marked 5/6 as wrong, and `You` as right."""
    marks, (leader, ignored) = rows(OLD_CLASS, assignment)
    right = dict.fromkeys(["tricks", "pass", "chance", "omnibus"], "first time")
    assert marks == {"Wren": right | {"leader": "unmarked", "ignored": "unmarked"}}
    assert "leader (1 hand-in): It isn't marked. The pass is still to come" in leader
    assert "no use of 'pile'" in ignored


def test_an_old_hand_out_still_opens():
    tables = tables_of(OLD_CLASS)
    assert "counting the 1 trick and no points that you won" in str(tables["tricks"].scene())
    assert "isn't marked" in tables["leader"].scene()["message"]


def test_one_file_with_no_version_grades_an_old_class_and_a_new_one():
    text = question("play", **ONE_TRICK_GONE, goal={"tricks": 1})
    clicks = {"q": [("card", "KC"), ("card", "2S")]}
    hand_ins = hand_in_for(text, clicks, "Old") + hand_in_for(assign(text).text, clicks, "New")
    assert dict(grade(text, hand_ins).grades.rows) == {
        "New": {"q": "first time"},
        "Old": {"q": "wrong"},
    }


def test_an_old_ending_with_a_bonus_is_defended_as_it_was():
    """The release marked these clicks as right first time."""
    text = question(
        "ending",
        rules="omnibus",
        house_rules={"players": 4},
        hands=["3H 9H AH", "QD QC TH", "2C JD 8D", "8H 9S 4D"],
        played="2C 9S",
        goal={"points": 0},
        prompt="Take no points.",
        guided=True,
    )
    hand_in = "hearts-lab hand-in: 1 name: Owl assignment: fe00d6 [q] 3H / 9H / AH end"
    assert rows(hand_in, text) == ({"Owl": {"q": "first time"}}, [])


def test_an_old_position_from_a_pbn_file_starts_before_that_files_play():
    file = '[Deal "N:.5..2 .K..9 Q...4 ..7.A"]\n[Play "N"]\nC2 C9 C4 CA\n*\n'
    text = question("leader", position=file, options=["You", "Hare"])
    assert tables_of(text)["q"].exercise.position.tricks == ()
    assert len(tables_of(assign(text).text)["q"].exercise.position.tricks) == 1
