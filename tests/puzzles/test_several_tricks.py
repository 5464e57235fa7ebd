from itertools import islice, pairwise

from hearts_lab import Card, puzzle
from hearts_lab.formats.records import read_from_one_line
from hearts_lab.puzzles.practice import puzzles_for
from hearts_lab.puzzles.puzzle_bank import all_puzzles
from hearts_lab.storage.progress import load_progress
from tests.helpers import click, press
from tests.widgets.screens import click_on, scene_on, woken


def labels(scene):
    return [button["label"] for button in scene["buttons"]]


def play_the_best_card(table):
    scenes = click(table, "card", Card(table.attempt.exercise.best).code)
    if "Go on" in labels(scenes[-1]):
        assert scenes[-1]["message"] and "active" not in scenes[-1]
        scenes += click(table, "go-on")
    assert all(isinstance(hand, int) for scene in scenes for hand in scene["hands"][1:])
    return scenes[-1]


def test_four_sound_cards_solve_it_and_it_can_be_done_again(quick_coach):
    table = puzzle("several tricks", seed=1).table
    start = table.scene()
    scenes = [play_the_best_card(table) for _ in range(4)]
    assert [scene.get("tone") for scene in scenes] == [None, None, None, "right"]
    assert len(scenes[-1]["hands"][0]) == len(start["hands"][0]) - 4
    assert press(table, "Do it again") == start
    assert not load_progress().missed


def test_a_later_mistake_is_caught_watched_tried_again_and_comes_back_by_itself(quick_coach):
    table = puzzle("several-tricks", seed=78).table
    second = play_the_best_card(table)
    for code in second["playable"]:
        if click(table, "card", code)[-1]["tone"] == "wrong":
            break
        table = puzzle("several-tricks", seed=78).table
        play_the_best_card(table)
    assert labels(table.scene()) == ["Try again", "Watch it fail", "Show the answer", "Next"]
    assert all(isinstance(hand, list) for hand in press(table, "Watch it fail")["hands"])
    assert press(table, "Try again") == second
    (missed,) = load_progress().missed.values()
    hand = read_from_one_line(missed.removeprefix("position ")).deal.hands[0]
    assert {card.code for card in hand} == set(second["hands"][0])


def test_it_wakes_in_the_middle(quick_coach):
    cell = puzzle("several-tricks", seed=1)
    click_on(cell, "card", click_on(cell, "show-answer")["lit"][0])
    click_on(cell, "go-on")
    again = woken(cell, lambda: puzzle("several-tricks"))
    assert scene_on(again) == scene_on(cell) and "2 of 4" in scene_on(again)["title"]


def test_they_come_up_unasked_and_under_more_but_never_under_another_theme():
    assert [each.goes_on for each in islice(puzzles_for(None, seed=0), 4)].count(True) == 1
    assert not any(each.goes_on for each in islice(puzzles_for("lead", seed=0), 6))
    table = puzzle("lead").table
    choices = table.scene()["settings"][0]["buttons"]
    (choice,) = [button for button in choices if button["label"] == "Several tricks"]
    assert "1 of 4" in click(table, "set", choice["value"])[-1]["title"]


def test_none_starts_with_a_try_for_the_moon_or_with_the_idea_of_the_one_before():
    idea_in = {banked.question: banked.idea for banked in all_puzzles()}
    ideas = [idea_in[each.question] for each in islice(puzzles_for("several-tricks", 340), 60)]
    assert "shoot" not in ideas and all(first != second for first, second in pairwise(ideas))


def test_the_number_in_a_title_finds_the_puzzle_again():
    themes = {"Your pass": "pass", "Your lead": "lead", "Follow suit": "follow"}
    themes |= {"Discard": "discard", "Play on": "several-tricks", "Get clear": "no-points"}
    for found in islice(puzzles_for(None, seed=375), 9):
        name, number = found.exercise.title.split(" no. ")
        assert next(puzzles_for(themes[name], int(number))).question == found.question
