import random
from collections import Counter

import pytest

from hearts_lab import Cards, Rules, puzzle
from hearts_lab.coach.ideas import IDEAS, theme_of
from hearts_lab.learner.rating import puzzle_rating
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import table_for
from hearts_lab.puzzles.puzzle_bank import all_puzzles, puzzles_on
from hearts_lab.storage.progress import load_progress, note_rated_puzzle
from tests.helpers import click, press

THEMES = ["pass", "lead", "follow", "discard"]


def answer(series, cards):
    codes = [card.code for card in Cards(cards)]
    return click(series, *(("pass", codes) if len(codes) > 1 else ("card", codes[0])))[-1]


def difficulty_shown(series):
    return int(dict(series.scene()["clues"])["Difficulty"].partition(",")[0])


def test_every_puzzle_is_a_real_choice_of_its_theme_and_none_is_in_the_course():
    in_the_course = {found.deal for found in course_exercises().values()}
    for banked in all_puzzles():
        deal = banked.as_exercise("").position
        view = deal.view(0)
        assert theme_of(view) == banked.theme and len(view.hand) >= 6
        allowed = view.hand if view.phase == "pass" else view.legal_cards()
        assert all(card in allowed for card in Cards(banked.best) | Cards(banked.tempting))
        assert deal not in in_the_course


def test_every_theme_and_every_idea_can_be_practised():
    counts = Counter(name for banked in all_puzzles() for name in (banked.theme, banked.idea))
    assert set(counts) == {*THEMES, *IDEAS}
    assert all(counts[theme] >= 50 for theme in THEMES)


@pytest.mark.slow
@pytest.mark.parametrize("banked", random.Random(1).sample(all_puzzles(), 6), ids=lambda p: p.idea)
def test_the_coach_still_agrees_with_the_bank(banked):
    """If it doesn't, run `tools.building.mine_puzzles`."""
    table = table_for(banked.as_exercise(""))
    tempting = table.verdict_on(Cards(banked.tempting))
    assert (tempting.is_mistake, tempting.idea) == (True, banked.idea)
    assert not table.verdict_on(Cards(banked.best)).is_mistake


def test_a_puzzle_near_the_end_of_a_game_is_judged_with_its_totals():
    banked = min(puzzles_on("keep-it-going"), key=lambda each: each.difficulty)
    verdict = table_for(banked.as_exercise("")).verdict_on(Cards(banked.tempting))
    assert verdict.idea == "keep-it-going"


@pytest.mark.parametrize("theme", [*THEMES, "Duck high"])
def test_a_puzzle_hides_the_other_hands_and_says_whose_measure_its_difficulty_is(theme):
    scene = puzzle(theme, seed=1).table.scene()
    assert all(isinstance(hand, int) for hand in scene["hands"][1:])
    assert "by the bots' measure. Your rating is 1000." in dict(scene["clues"])["Difficulty"]
    assert scene == puzzle(theme, seed=1).table.scene() != puzzle(theme, seed=2).table.scene()


def test_only_the_first_answer_to_a_puzzle_moves_the_rating():
    series = puzzle("follow", seed=1).table
    found = series.attempt.exercise
    assert "Your rating is now" in str(answer(series, found.tempting)["clues"])
    after_a_miss = puzzle_rating(load_progress())
    press(series, "Try again")
    assert answer(series, found.best)["tone"] == "right"
    next_time = puzzle("follow", seed=1).table
    assert "had this puzzle before" in str(answer(next_time, found.best)["clues"])
    assert puzzle_rating(load_progress()) == after_a_miss < 1000


def test_each_table_on_a_page_tells_only_its_own_change_of_the_rating():
    first, second, third = (puzzle("follow", seed=seed).table for seed in (1, 2, 3))
    before = 1000
    for table in (first, second):
        clues = dict(answer(table, table.attempt.exercise.tempting)["clues"])
        after = puzzle_rating(load_progress())
        assert clues["Difficulty"].endswith(f"now {after} (\N{MINUS SIGN}{before - after}).")
        before = after
    assert dict(press(third, "Hint")["clues"])["Difficulty"].endswith(f"you stay at {after}.")


def test_a_right_answer_raises_the_rating():
    series = puzzle("follow", seed=1).table
    answer(series, series.attempt.exercise.best)
    assert puzzle_rating(load_progress()) > 1000


@pytest.mark.parametrize("label", ["Hint", "Show the answer"])
def test_help_leaves_a_puzzle_unrated_then_and_later_and_brings_it_back(label):
    series = puzzle("follow", seed=1).table
    assert "isn't rated" in dict(press(series, label)["clues"])["Difficulty"]
    for table in (series, puzzle("follow", seed=1).table):
        assert answer(table, table.attempt.exercise.best)["tone"] == "right"
    assert (len(load_progress().rated), len(load_progress().missed)) == (0, 1)


def test_puzzles_come_near_the_rating():
    assert abs(difficulty_shown(puzzle("lead").table) - 1000) < 150
    for number in range(30):
        note_rated_puzzle(f"puzzle {number}", 1500, was_right=number % 2 == 0)
    rating = puzzle_rating(load_progress())
    assert 1300 < rating < 1600
    assert abs(difficulty_shown(puzzle("lead").table) - rating) < 150


def test_the_rating_moves_far_at_first_and_less_when_it_has_settled():
    def gain_from_an_even_puzzle(number):
        before = puzzle_rating(load_progress())
        note_rated_puzzle(f"puzzle {number}", before, was_right=True)
        return puzzle_rating(load_progress()) - before

    gains = [gain_from_an_even_puzzle(number) for number in range(30)]
    assert (gains[0], gains[5], gains[-1]) == pytest.approx((80, 40, 16), abs=1)


def test_a_puzzle_that_is_new_comes_before_nearer_ones_that_are_not():
    *had, hardest = sorted(puzzles_on("duck"), key=lambda banked: banked.difficulty)
    for banked in had:
        note_rated_puzzle(banked.question, banked.difficulty, was_right=False)
    assert puzzle("duck").table.attempt.exercise.position == hardest.as_exercise("").position


def test_the_theme_can_be_changed_at_the_table():
    series = puzzle("lead").table
    click(series, "set", ["theme", "bare-queen"])
    assert series.attempt.exercise.hints == [IDEAS["bare-queen"].advice]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_only_the_standard_game(theme):
    assert {banked.as_exercise("").rules for banked in puzzles_on(theme)} == {Rules()}


def test_a_guard_isnt_called_needed_when_the_others_have_too_few_spades_to_use_them_up():
    hand = Cards("2S 5S 6S 7S TS JS QS KH")  # Only K♠ is still out.
    positions = [banked.as_exercise("") for banked in puzzles_on("lead")]
    (found,) = [each for each in positions if each.position.hands[0] == hand]
    verdict = table_for(found).verdict_on(Cards("JS"))
    assert (verdict.is_mistake, "protect" in verdict.text) == (True, False)
