"""Hints, the questions under them, and Show me, at every table that has them."""

import pytest

from hearts_lab import Cards, Deal, Rules, analyse, exercise, hint
from hearts_lab.storage.progress import load_progress
from hearts_lab.words.card_names import cards_named_in
from tests.coach.positions import TO_DUCK
from tests.helpers import HEARTS, click, go_on, press, sit, thought_ahead
from tests.table.advice import A_CHOICE, BARE_QUEEN, hint_in_full, questions
from tests.widgets.screens import click_on, scene_on, tables_in, words_in

pytestmark = pytest.mark.usefixtures("quick_coach")


def dangers(scene):
    return {card for card, mark in scene["marks"] if mark == "danger"}


# The plan and the questions


def test_a_game_shows_nothing_of_the_coachs_until_it_is_asked():
    table = sit(deal=TO_DUCK)
    assert not {"questions", "footnotes", "marks"} & thought_ahead(table).keys()
    assert questions(hint_in_full(table)) == [
        "Show me",
        "What is my plan?",
        "Where is the queen?",
        "Can anyone take every point?",
        "Why not this card?",
        "Explain with figures",
    ]
    assert press(table, "Where is the queen?")["message"] == "Q♠ is in this trick."
    assert "nobody can" in press(table, "Can anyone take every point?")["message"]
    assert not any("questions" in scene for scene in click(table, "card", "4D"))


def test_a_plain_hint_is_its_own_words_and_a_lit_card():
    table = sit(deal=TO_DUCK)
    scene = press(table, "Hint")
    assert (scene["message"], scene["lit"]) == (hint(TO_DUCK.view(0), plain=True).reason, ["4D"])
    assert not {"questions", "footnotes", "marks", "idea"} & scene.keys()
    assert "marks" not in press(table, "Tell me more")
    press(table, "Explain with figures")
    assert "What is my plan?" in questions(press(table, "Hint"))


@pytest.mark.parametrize("sees_the_plan", [False, True])
def test_a_hint_tells_of_a_change_only_in_a_plan_that_was_shown(sees_the_plan):
    table, said = sit(), ""
    if sees_the_plan:
        click(table, "ask-plan")
    for _ in range(9):
        said += click(table, "hint")[-1]["message"]
        go_on(table, 1)
    assert ("Change of plan" in said) == sees_the_plan


def test_nobody_asks_after_a_queen_that_is_not_special():
    table = sit(Rules(card_points={HEARTS: 1}))
    assert "Where is the queen?" not in questions(hint_in_full(table))
    assert click(table, "ask-queen")[-1]["tone"] == "refused"


def test_the_plan_is_marked_on_the_cards_with_a_key():
    table = sit(deal=Deal.from_hands(BARE_QUEEN, direction="hold"))
    hint_in_full(table)
    scene = press(table, "What is my plan?")
    assert "QS" in dangers(scene) and "Q♠" in scene["message"]
    assert {mark for mark, _ in scene["footnotes"]["key"]} == {mark for _, mark in scene["marks"]}
    assert "marks" not in click(table, "card", "QS")[-1]


def plans_through_a_deal(table, clicks=9):
    scenes = []
    for _ in range(clicks):
        scenes.append(click(table, "ask-plan")[-1])
        go_on(table, 1)
    return scenes


def test_the_plan_says_when_it_changes_and_is_the_same_after_an_undo():
    table = sit()
    scenes = plans_through_a_deal(table)
    changes = [scene["footnotes"]["change"] for scene in scenes]
    assert changes[0] == "" and any(changes)
    for earlier, later, change in zip(scenes, scenes[1:], changes[1:], strict=False):
        assert change or dangers(later) <= dangers(earlier)
    for scene in reversed(scenes):
        click(table, "undo")
        again = click(table, "ask-plan")[-1]
        assert (again["message"], again["footnotes"]) == (scene["message"], scene["footnotes"])
    click(table, "new")
    assert click(table, "ask-plan")[-1]["footnotes"]["change"] == ""


def test_at_a_shared_screen_nobody_is_left_with_anothers_advice():
    table = sit(opponents="human")
    go_on(table, 1)
    assert click(table, "ask-plan")[-1]["marks"]
    go_on(table, 1)
    assert not {"marks", "questions"} & table.scene().keys()
    for action in ("ask-plan", "show-me"):
        assert click(table, action)[-1]["tone"] == "refused"
    go_on(table, 1)
    assert click(table, "ask-plan")[-1]["footnotes"]["change"] == ""


def test_why_not_this_card_plays_nothing_until_the_player_goes_back():
    table = sit(deal=TO_DUCK)
    hint_in_full(table)
    assert "playable" not in press(table, "Why not this card?")
    for _ in range(2):
        scene = click(table, "card", "QD")[-1]
        assert (scene["verdict"], scene["lit"]) == ("Why not Q♦?", ["4D"])
    scene = click(table, "card", "2C")[-1]
    assert scene["message"] == TO_DUCK.view(0).why_not("2C").text and "playable" not in scene
    assert click(table, "card", "4D")[-1]["verdict"] == "Why not 4♦?"
    assert table.game.deal == TO_DUCK
    press(table, "Back to playing")
    click(table, "card", "4D")
    assert table.game.deal.tricks


def test_why_not_at_the_pass_names_the_whole_pass_that_it_judged():
    table = sit(deal=Deal.from_hands(BARE_QUEEN, direction="left"))
    hint_in_full(table)
    assert "pick" not in press(table, "Why not this card?")
    scene = click(table, "card", "2D")[-1]
    named = cards_named_in(scene["verdict"])
    assert len(named) == 3 and "2♦" in scene["verdict"] and "QS" in scene["lit"]
    assert click(table, "card", "AS")[-1]["tone"] == "refused"
    assert press(table, "Back to passing")["pick"] == 3


@pytest.mark.slow
@pytest.mark.parametrize("question", ["ask-plan", "ask-queen", "ask-moon", "ask-card"])
def test_a_question_counts_as_help(question):
    table = sit()
    while table.game.deal.phase != "over":
        click(table, question)
        click(table, "hint" if question == "ask-card" else question)
        go_on(table, 1)
    press(table, "Review")
    assert not any(line.startswith("review") for line in load_progress().lines())


def test_a_question_on_the_board_enters_nothing():
    (table,) = tables_in(analyse(TO_DUCK.view(0)))
    before = scene_on(table)
    click_on(table, "ask-card")
    scene = click_on(table, "card", "QD")
    assert scene["aside"]["paragraphs"][0].startswith("Why not Q♦?")
    assert (scene["hands"], scene["record"]) == (before["hands"], before["record"])
    assert "last time" not in words_in(analyse(TO_DUCK.view(0)))


# Show me, and Watch it fail


def test_there_is_no_show_me_when_nothing_is_worse():
    table = sit(deal=Deal.from_hands(["2C 3C", "4C 2D", "5C 3H", "6C 4H"], leader=0))
    assert "Show me" not in questions(click(table, "tell-more")[-1])
    assert click(table, "show-me")[-1]["tone"] == "refused"


def test_either_move_of_an_exercise_can_be_watched_again():
    (widget,) = tables_in(exercise(A_CHOICE))
    table, tempting = widget.table, Cards(widget.table.exercise.tempting)
    assert "again" not in str(click(table, "card", tempting[0].code)[-1]["buttons"][1:])
    failure = press(table, "Watch it fail")
    _, better, worse = [button["label"] for button in failure["buttons"]]
    assert worse == f"Watch {tempting} again" != better
    scene = press(table, better)
    assert scene["message"].startswith(f"There was a better choice. After {better.split()[1]},")
    assert scene["hands"] != failure["hands"]
    assert press(table, worse) == failure
    assert "Watch" not in str(press(table, "Try again")["buttons"])
    assert not any("Suppose" in str(scene) for scene in click(table, "watch-better"))
