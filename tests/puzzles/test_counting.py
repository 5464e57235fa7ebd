import re
from pathlib import Path

import pytest

from hearts_lab import Card, puzzle
from hearts_lab.learner.course_map import map_html
from hearts_lab.puzzles.counting_deals import counting_deal
from hearts_lab.storage.progress import load_progress, merge_progress
from tests.helpers import click, press
from tests.widgets.screens import click_on, scene_on, woken

SUITS = {"club": "C", "diamond": "D", "spade": "S", "heart": "H"}
OTHERS = {1: "Fox", 2: "Owl", 3: "Hare"}
AIDS = {"points", "deck", "gone", "voids", "last_trick", "record", "clues", "queen_chances"}


def drill(seed=1, level=None):
    table = puzzle("counting", seed=seed).table
    if level:
        click(table, "set", ["level", level])
    return table


def suit_in(words):
    return next(suit for name, suit in SUITS.items() if name in words)


def true_answer(words, hands, tricks):
    """From the real hidden hands, and the tricks as they were seen on the screen."""
    hidden = [card for hand in hands[1:] for card in hand]

    def not_following(suit):
        led = [trick for trick in tricks if trick[0][1][1] == suit]
        seats = {seat for trick in led for seat, code in trick if code[1] != suit and seat}
        assert not any(card.suit == suit for seat in seats for card in hands[seat])
        return seats

    if "Q♠ be" in words:
        if Card("QS") not in hidden:
            return "She has gone"
        names = [name for seat, name in OTHERS.items() if seat not in not_following("S")]
        return "Fox, Owl or Hare" if len(names) == 3 else " or ".join(names)
    out = [card for card in hidden if card.suit == suit_in(words)]
    if "sure to have no" in words:
        seats = sorted(not_following(suit_in(words)))
        return " and ".join(OTHERS[seat] for seat in seats) or "Nobody"
    if "been played" in words:
        return str(sum(code[1] == suit_in(words) for trick in tricks for _, code in trick))
    if "highest" in words:
        return str(max(out, key=lambda card: card.rank))
    if own := re.search(r"lower than your (\S+)", words):
        assert Card(own[1]) in hands[0]
        return str(sum(card.rank < Card(own[1]).rank for card in out))
    return str(len(out))


def play_a_deal(table, misses=0):
    """Gives each question's scene, with the scene that marked it."""
    tricks, asked = [], []
    for number in range(5):
        *shown, question = click(table, "go-on")
        assert all(scene["must_be_seen"] and scene["pause"] for scene in shown)
        for scene in [*shown, question]:
            assert not AIDS & scene.keys() and not scene["status"]
            assert all(isinstance(hand, int) for hand in scene["hands"][1:])
        tricks += [scene["trick"] for scene in shown if "winner" in scene]
        assert len(tricks) == 13 - len(question["hands"][0])
        answer = true_answer(question["message"], table.deal.hands, tricks)
        options = [button["label"] for button in question["buttons"]]
        assert options.count(answer) == 1 < len(options)
        if number < misses:
            answer = next(option for option in options if option != answer)
        marked = press(table, answer)
        assert marked["tone"] == ("wrong" if number < misses else "right")
        asked.append((question, marked))
    return asked


def level_on(table):
    return int(re.search(r"level (\d)", table.scene()["title"])[1])


@pytest.mark.parametrize(("level", "suits"), [(1, 1), (2, 1), (3, 2), (4, 3), (5, 4), (6, 4)])
def test_it_asks_about_the_suits_that_it_named_and_agrees_with_the_real_hands(level, suits):
    for seed in range(5):
        table = drill(seed, level)
        watch = table.scene()["prompt"].partition(".")[0]
        named = {suit for name, suit in SUITS.items() if name in watch or "all four" in watch}
        assert len(named) == suits
        for question, _ in play_a_deal(table):
            assert suit_in(question["message"].replace("Q♠ be", "spade")) in named


def test_a_wrong_answer_shows_every_card_of_the_suit():
    table = drill()
    suit = suit_in(table.scene()["prompt"])
    for _, marked in play_a_deal(table, misses=5):
        shown = [
            Card(name) for _, cards in marked["clues"] for name in cards.split() if name != "none"
        ]
        assert len(shown) == len(set(shown)) == 13 and {card.suit for card in shown} == {suit}


def test_the_first_level_takes_each_suit_in_turn_and_varies_its_questions():
    table, watched, working = drill(), [], []
    for _ in range(4):
        watched.append(suit_in(table.scene()["prompt"]))
        asked = play_a_deal(table, misses=5)
        assert len({question["message"] for question, _ in asked}) == 2
        working += [marked["message"] for _, marked in asked]
        press(table, "Next deal")
    assert sorted(watched) == ["C", "D", "H", "S"]
    assert ", 1 has gone" in " ".join(working) and ", 1 have" not in " ".join(working)


def test_the_queen_is_mostly_still_out_when_she_is_asked_about():
    questions = [question for seed in range(20) for _, question in counting_deal(seed, 2).stops]
    answers = [question.answer for question in questions if "Q♠ be" in question.words]
    assert 0 < answers.count("She has gone") < len(answers) / 2


def test_every_sort_of_question_comes_up_and_has_evidence():
    asked = [each for seed in range(3) for each in play_a_deal(drill(seed, 6), misses=5)]
    for words in ["between them", "lower than", "highest", "sure to have no", "Q♠ be"]:
        assert any(words in question["message"] and marked["clues"] for question, marked in asked)


def test_it_grows_harder_eases_and_is_taken_up_at_the_same_level():
    table, levels = drill(), []
    for misses in [5, 0, 1, 2, 3, 0]:
        play_a_deal(table, misses)
        press(table, "Next deal")
        levels.append(level_on(table))
    assert levels == [1, 2, 3, 3, 2, 3]
    assert level_on(drill(seed=None)) == 3
    page = " ".join(map_html(load_progress()).striptags().split())
    assert "level 3 of 6, with 19 of your last 30 answers right (63%)" in page


def test_a_table_that_was_left_open_follows_the_level_until_it_is_started():
    waiting, started = puzzle("counting"), puzzle("counting")
    click_on(started, "go-on")
    play_a_deal(drill())
    for cell in (waiting, started):
        cell._handle_custom_msg({"catch_up": True}, [])
    assert (level_on(waiting.table), level_on(started.table)) == (2, 1)


def test_the_top_level_is_the_last():
    assert "stay at level 6" in play_a_deal(drill(level=6))[-1][1]["message"]


def test_a_seed_gives_the_same_drill():
    assert play_a_deal(drill(7, 4)) == play_a_deal(drill(7, 4)) != play_a_deal(drill(8, 4))


def test_a_question_can_be_neither_passed_by_nor_answered_twice():
    table = drill()
    question = press(table, "Start")
    assert click(table, "go-on")[-1]["buttons"] == question["buttons"]
    first, second = [button["value"] for button in question["buttons"][:2]]
    click(table, "answer", first)
    assert click(table, "answer", second)[-1]["tone"] == "refused"
    assert press(table, "Another deal")["buttons"][0]["label"] == "Start"
    assert not load_progress().counted


def test_it_wakes_where_it_was_and_notes_a_deal_once():
    cell = puzzle("counting")
    for _ in range(12):
        button = scene_on(cell)["buttons"][0]
        scene = click_on(cell, button["action"], button.get("value"))
        cell = woken(cell, lambda: puzzle("counting"))
        assert scene_on(cell) == scene
    assert len(load_progress().counted) == 1


def test_the_third_version_of_progress_opens_whole_and_loads_once():
    third = (Path(__file__).parents[1] / "samples" / "progress-3.txt").read_text("utf-8")
    assert (merge_progress(third), merge_progress(third)) == (7, 0)
    assert load_progress().to_text() == third
    assert level_on(drill()) == 3
