"""Hints, the questions under them, Show me and the two voices, at every table that has them."""

import json
import shutil
from pathlib import Path

import pytest

from hearts_lab import Cards, Deal, Rules, analyse, demo, exercise, hint, play, practise, review
from hearts_lab.course.contents import STRATEGY_CHAPTERS
from hearts_lab.lessons.chapters import course_exercises, exercises_in
from hearts_lab.lessons.kinds import table_for
from hearts_lab.storage import settings
from hearts_lab.storage.progress import load_progress, note_exercise
from hearts_lab.widgets.game_cell import GameCell
from hearts_lab.words.card_names import cards_named_in
from tests.coach.positions import FAILED_TO_DUCK, TO_DUCK
from tests.helpers import click, go_on, obvious_click, press, sit, thought_ahead
from tests.widgets.screens import click_on, scene_on, tables_in, woken, words_in

pytestmark = pytest.mark.usefixtures("quick_coach")

SAMPLES = Path(__file__).parents[1] / "samples"
A_CHOICE = "ducking/find-duck"
BARE_QUEEN = ["Q.K872.9432.9432", "JT9.QJT.765.T876", "A876.A9.T8.AKQJ5", "K5432.6543.AKQJ."]
KEPT_THE_QUEEN = Deal.from_hands(BARE_QUEEN, direction="left").pass_cards(0, "2H 2D 2C")


def questions(scene):
    return [question["label"] for question in scene["questions"]]


def hint_in_full(table):
    press(table, "Hint")
    return press(table, "Tell me more")


def dangers(scene):
    return {card for card, mark in scene["marks"] if mark == "danger"}


def is_plain(table):
    return "Explain with figures" in str(table.scene()["menu"])


# The voices


def test_a_game_is_plain_until_the_strategy_chapters_are_done_or_the_player_says():
    *names, last = [each.name for chapter in STRATEGY_CHAPTERS for each in exercises_in(chapter)]
    for name in names:
        note_exercise(name, "solved")
    note_exercise(last, "tried")
    assert is_plain(sit())
    note_exercise(last, "helped")
    assert not is_plain(sit())
    press(sit(), "Explain in plain words")
    assert is_plain(sit())


def test_chapters_that_were_finished_before_their_exercises_were_replaced_stay_finished():
    new_since_0_2 = "worst-card three-spades quiet-hand third-lead six-cards-left ninety-nine"
    new_since_0_2 += " jack-led"
    for name in course_exercises():
        if name.partition("/")[2] not in new_since_0_2.split():
            note_exercise(name, "solved")
    assert not is_plain(sit())


def test_the_switch_changes_the_hint_on_show_and_keeps_a_releases_settings(data_folder):
    data_folder.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", data_folder / "settings.json")
    table = sit()
    view = table.game.view(0)
    plain, with_figures = hint(view, plain=True), hint(view)
    scene = hint_in_full(table)
    assert (scene["message"], scene["footnotes"]["quiet"]) == (
        plain.reason,
        "".join(plain.known[:1]),
    )
    scene = press(table, "Explain with figures")
    assert scene["message"] == with_figures.reason != plain.reason
    assert scene["footnotes"]["quiet"] == " ".join(with_figures.known)
    kept = json.loads((data_folder / "settings.json").read_text())
    assert kept == {"version": 1, "coach_at_elbow": True, "plain_words": False}


def test_a_damaged_settings_file_keeps_both_choices(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text('{"plain_words": false, "coach_at_elbow": true')
    table = sit()
    assert "damaged" in table.scene()["notice"] and not is_plain(table)
    assert settings.wants_the_coach()


def test_progress_has_the_same_grades_in_either_voice(tmp_path, monkeypatch):
    recorded, shown = [], []
    for plain in (True, False):
        monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / str(plain)))
        settings.keep_wants_plain_words(plain)
        table = sit()
        while table.game.deal.phase != "over":
            go_on(table, 1)
        dots = press(table, "Review")["aside"]["chart"]
        shown.append(sum(dot["grade"] in ("mistake", "blunder") for dot in dots))
        recorded.append(list(load_progress().lines()))
    assert shown[0] < shown[1] and recorded[0] == recorded[1]
    assert any(line.startswith("review") for line in recorded[0])


@pytest.mark.slow
def test_the_plain_elbow_lets_a_small_mistake_by():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    big = {each.trick_number for each in review(table.game, plain=True).mistakes}
    every = {each.trick_number for each in review(table.game).mistakes}
    table, stopped_at = sit(), set()
    click(table, "elbow")
    while table.game.deal.phase != "over":
        deal = table.game.deal
        scene = click(table, *obvious_click(table.scene()))[-1]
        if "Play on" in str(scene.get("buttons")):
            assert scene["verdict"].startswith("There was a better") and "%" not in scene["message"]
            stopped_at.add(0 if deal.phase == "pass" else len(deal.tricks) + 1)
            press(table, "Play on")
    assert set() < stopped_at == big < every


def test_practice_is_on_the_mistakes_that_the_review_showed():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    cell = GameCell(table, setup_open=False)
    click_on(tables_in(cell)[0], "review", [0, 1])
    click_on(tables_in(cell)[0], "practise")
    cell = woken(cell, play)
    puzzles, titles = tables_in(cell)[1], set()
    while "last one" not in scene_on(puzzles).get("message", ""):
        titles.add(scene_on(puzzles)["title"])
        click_on(puzzles, "next")
    assert len(titles) == len(review(table.game, plain=True).mistakes)


@pytest.mark.parametrize("make", [lambda: exercise(A_CHOICE), lambda: practise(KEPT_THE_QUEEN)])
def test_an_exercise_has_the_players_voice_in_its_words_alone(make):
    said = {}
    for plain in (True, False):
        settings.keep_wants_plain_words(plain)
        (widget,) = tables_in(make())
        task = getattr(widget.table, "attempt", widget.table).exercise
        cards = [card.code for card in Cards(task.tempting)]
        scene = click_on(widget, *(("card", *cards) if len(cards) == 1 else ("pass", cards)))
        said[plain] = scene["message"], table_for(task).answer_key()
        assert scene["tone"] == "wrong"
    assert len(said[True][0]) < len(said[False][0]) and said[True][1] == said[False][1]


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
    table = sit(Rules(card_points={"QS": 0}))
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


def test_a_woken_game_holds_to_the_plan():
    cell = play(seed=7)
    for _ in range(7):
        again = tables_in(woken(cell, play))[0]
        table = tables_in(cell)[0]
        scene = click_on(table, "ask-plan")
        assert click_on(again, "ask-plan") == scene
        click_on(table, *obvious_click(scene))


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


# Show me


def at_a_hint():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("hint", None), ("tell-more", None)]


def at_the_elbow():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("elbow", None), ("card", "QD")]


def at_a_question():
    return GameCell(sit(deal=TO_DUCK), setup_open=False), [("ask-card", None), ("card", "QD")]


def in_a_review():
    return GameCell(sit(deal=FAILED_TO_DUCK), setup_open=False), [("review", [0, 1]), ("go", 3)]


def on_the_board():
    return analyse(TO_DUCK.view(0)), []


def in_a_demonstration():
    return demo(TO_DUCK, panel="advice"), []


@pytest.mark.parametrize(
    "opening",
    [at_a_hint, at_the_elbow, at_a_question, in_a_review, on_the_board, in_a_demonstration],
)
def test_show_me_opens_and_closes_and_outlasts_the_kernel(opening):
    def seen(cell):
        scene = scene_on(tables_in(cell)[0])
        while "Thinking…" in str(scene.get("aside")):
            scene = click_on(tables_in(cell)[0], "work")
        return scene

    def woken_again(cell):
        again = woken(cell, lambda: opening()[0])
        assert seen(again) == seen(cell)
        return again

    cell, clicks = opening()
    for action, value in clicks:
        click_on(tables_in(cell)[0], action, value)
    before = seen(cell)
    assert "Show me" in questions(before)
    scene = click_on(tables_in(cell)[0], "show-me")
    assert scene["aside"]["title"] == "Show me" and "Q♦" in scene["message"]
    cell = woken_again(cell)
    click_on(tables_in(cell)[0], "close")
    assert seen(cell) == before
    woken_again(cell)


def test_there_is_no_show_me_when_nothing_is_worse():
    table = sit(deal=Deal.from_hands(["2C 3C", "4C 2D", "5C 3H", "6C 4H"], leader=0))
    assert "Show me" not in questions(click(table, "tell-more")[-1])
    assert click(table, "show-me")[-1]["tone"] == "refused"


# The boards


def test_a_board_has_figures_unless_the_player_has_chosen_plain_words():
    def panel():
        return thought_ahead(demo(TO_DUCK, panel="advice").table)["aside"]

    assert panel()["ranking"]["columns"] == ["cost", "score"]
    board = demo(TO_DUCK, panel="advice").table
    thought_ahead(board)
    press(board, "Explain in plain words")
    aside = panel()
    assert aside["paragraphs"] == [hint(TO_DUCK.view(0), plain=True).reason]
    assert [(move["cards"], move["figures"]) for move in aside["ranking"]["moves"]] == [("4♦", [])]


def test_a_question_on_the_board_enters_nothing():
    (table,) = tables_in(analyse(TO_DUCK.view(0)))
    before = scene_on(table)
    click_on(table, "ask-card")
    scene = click_on(table, "card", "QD")
    assert scene["aside"]["paragraphs"][0].startswith("Why not Q♦?")
    assert (scene["hands"], scene["record"]) == (before["hands"], before["record"])
    assert "last time" not in words_in(analyse(TO_DUCK.view(0)))


# Coming back in a new kernel


def settled(cell):
    (table,) = tables_in(cell)
    scene = scene_on(table)
    while "Thinking…" in str(scene.get("aside")):
        scene = click_on(table, "work")
    return scene


A_DEAL = Deal.shuffled(Rules(passing="hold"), seed=7)
BOARDS = [lambda: demo(A_DEAL, panel="advice", seat=0), lambda: analyse(A_DEAL.view(0))]


@pytest.mark.slow
@pytest.mark.parametrize("make", BOARDS)
def test_a_woken_board_holds_to_the_plan(make):
    cell, deal, changes = make(), A_DEAL, []
    for _ in range(24):
        if deal.turn == 0:
            settled(cell)
            changes.append(click_on(tables_in(cell)[0], "ask-plan")["footnotes"]["change"])
        # The click that wakes a board comes before it has had time to think.
        again = woken(cell, make)
        card = deal.legal_cards()[-1]
        deal = deal.play(card)
        for each in (cell, again):
            click_on(tables_in(each)[0], "card", card.code)
        assert settled(again) == settled(cell)
    assert any(changes)


@pytest.mark.parametrize("opening", [at_a_hint, at_a_question, on_the_board, in_a_demonstration])
@pytest.mark.parametrize("clicks", [[], [("ask-plan", None)], [("ask-card", None), ("card", "QD")]])
def test_a_question_outlasts_a_switch_of_voice_and_then_the_kernel(opening, clicks):
    cell, first_clicks = opening()
    for action, value in [*first_clicks, *clicks]:
        click_on(tables_in(cell)[0], action, value)
    click_on(tables_in(cell)[0], settled(cell)["questions"][-1]["action"])
    again = woken(cell, lambda: opening()[0])
    assert settled(again) == settled(cell) and "What is my plan?" in questions(settled(again))
    for each in (cell, again):
        click_on(tables_in(each)[0], "card", "4D")
    assert settled(again) == settled(cell)


def test_a_side_line_that_a_switch_of_voice_closed_stays_closed():
    cell, clicks = in_a_review()
    for action, value in [*clicks, ("card", "4D"), ("with-figures", None)]:
        click_on(tables_in(cell)[0], action, value)
    assert settled(woken(cell, play)) == settled(cell)


# Watch it fail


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
