import json
import re
from pathlib import Path

import pytest

from hearts_lab import check

NOTEBOOKS = Path(__file__).parents[2] / "notebooks" / "classroom"


def solution(notebook, old="", new=""):
    """The function that a notebook gives as its solution, with one thing changed."""
    cells = json.loads((NOTEBOOKS / f"{notebook}.ipynb").read_text(encoding="utf-8"))["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    code, name = re.search(r"```python\n(def (\w+).*?)```", text, re.DOTALL).groups()
    assert old in code
    names = {}
    exec(code.replace(old, new), names)
    return names[name]


@pytest.mark.parametrize("notebook", ["code_1_trick_winner", "code_2_legal_cards", "code_3_a_bot"])
def test_the_notebooks_solutions_pass(notebook):
    assert check(solution(notebook)).passed


def cards_in(verdict):
    assert not verdict.passed
    assert "<img" in verdict._repr_html_()
    return verdict.lines[1].count("Card(")


FOLLOWS, HIGHER = "cards[place].suit == cards[0].suit", "cards[place].rank > cards[best].rank"


@pytest.mark.parametrize(
    ("old", "new", "size", "said"),
    [
        (FOLLOWS, "True", 2, "not the suit that was led"),
        (HIGHER, f"{HIGHER} or cards[place].suit == 'H'", 2, "The answer is 0"),
        (HIGHER, "cards[place].rank % 14 > cards[best].rank % 14", 2, "A♣ is the highest"),
        (HIGHER, "cards[place].code > cards[best].code", 2, "the highest"),
        (HIGHER, "cards[place].rank > cards[0].rank", 3, "It returned 2"),
        (FOLLOWS, "cards[place].suit == cards[place - 1].suit", 3, "It returned 0"),
        ("len(cards)", "min(len(cards), 3)", 4, "The answer is 3"),
        ("len(cards)", "len(cards) + 1", 2, "raised IndexError on line 4"),
        ("return best", "return cards[best]", 2, "not a number"),
        ("return best", "print(best)", 2, "Is a return missing?\nThe answer is 1."),
    ],
    ids=[
        *("any suit wins", "hearts are trumps", "aces are low", "ranks as text"),
        *("beats only the lead", "follows the last card", "forgets the fourth", "off by one"),
        *("the card and not its place", "prints"),
    ],
)
def test_a_classic_wrong_trick_winner_gets_its_smallest_trick(old, new, size, said):
    verdict = check(solution("code_1_trick_winner", old, new))
    assert (cards_in(verdict), said in repr(verdict)) == (size, True)


@pytest.mark.parametrize(
    ("old", "new", "size", "said"),
    [
        ("return following or hand", "return hand", 3, "you must play a"),
        ("return following or hand", "return following", 2, "may be discarded"),
        ("return following or hand", "return following or harmless or hand", 3, "discarded"),
        ("following or harmless or hand", "following or hand", 3, "carries points"),
        ("following or harmless or hand", "following or harmless", 2, "only penalty cards"),
        ('card.code != "QS"', "True", 3, "Q♠ carries points"),
        ('card.code != "QS"', "card.rank != 12", 3, "may be discarded"),
        ("not_hearts or hand", "not_hearts", 1, "only hearts in hand"),
        ("hand if hearts_broken else not_hearts or hand", "hand", 2, "aren't broken"),
        ("hand if hearts_broken else ", "", 2, "hearts are broken"),
        ("not_hearts or hand", "[c for c in not_hearts if c.code != 'QS'] or hand", 2, "Q♠"),
        ('card.code == "2C"', 'card.suit == "C"', 2, "lowest club"),
        ("trick[0]", "trick[-1]", 4, "It returned"),
    ],
    ids=[
        *("no following", "no discards", "the ban never ends", "no ban", "a ban with no exception"),
        *("forgets the queen", "every queen", "only hearts left", "hearts never wait"),
        *("hearts always wait", "the queen waits", "any club opens", "follows the last card"),
    ],
)
def test_a_classic_wrong_legal_cards_gets_its_smallest_position(old, new, size, said):
    verdict = check(solution("code_2_legal_cards", old, new))
    assert (cards_in(verdict), said in repr(verdict)) == (size, True)


def test_a_bot_is_shown_where_it_went_wrong():
    verdict = check(solution("code_3_a_bot", "view.legal_cards(), key", "view.hand, key"))
    assert not verdict.passed
    assert "made an illegal move" in repr(verdict)
    with pytest.raises(ValueError, match="isn't called trick_winner"):
        check(lambda cards: 0)


def test_a_card_may_be_compared_with_text():
    assert check(solution("code_2_legal_cards", 'card.code == "2C"', 'card == "2C"')).passed


def written(source):
    names = {"legal": solution("code_2_legal_cards")}
    exec(source, names)
    return list(names.values())[-1]


POINTS = "sum((card.suit == 'H') + 13 * (card == 'QS') for card in cards)"
IS_LEGAL = "def is_legal(card, hand, trick, first_trick, broken): return card in "


@pytest.mark.parametrize(
    ("source", "passed", "said"),
    [
        ("def choose_pass(view): return view.hand[-3:]", True, "every pass was legal"),
        ("def choose_pass(view): return view.hand[-2:]", False, "Pass 3 cards. You picked 2"),
        ("def choose_pass(hand): return hand[-3:]", False, "Your cards are in view.hand"),
        ("def choose_moon(view): return 'add'", True, "legal"),
        ("def choose_moon(view): return 26", False, "went wrong"),
        (f"def score_hand(cards): return {POINTS}", True, "is right"),
        (f"def score_hand(cards): return {POINTS.replace('13', '12')}", False, "([Card('Q♠')])"),
        (IS_LEGAL + "legal(hand, trick, first_trick, broken)", True, "is right"),
        (IS_LEGAL + "legal(hand, trick, first_trick, True)", False, "False. Hearts aren't broken"),
        ("def is_legal(card, hand): pass", False, "is_legal(card, hand, trick, first_trick, hear"),
        ("def choose_card(hand, trick): pass", False, "Make it choose_card(view)"),
        ("def avoid_points(view): return view.hand[0]", False, "made an illegal move"),
    ],
)
def test_the_other_functions_that_courses_set_are_checked(source, passed, said):
    verdict = check(written(source))
    assert (verdict.passed, said in repr(verdict)) == (passed, True)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (f"def calculate_score(cards): return {POINTS}", "calculate_score to score_hand(cards)"),
        ("def countPoints(h): return 0", "countPoints to score_hand(cards)"),
        ("def is_valid_play(card, hand, trick): pass", "is_valid_play to is_legal(card, "),
        ("def valid_cards(hand, trick): pass", "valid_cards to legal_cards(hand, "),
        ("def who_won(trick): return 0", "who_won to trick_winner(cards)"),
        ("def pass_cards(view): return view.hand[:3]", "pass_cards to choose_pass(view)"),
        ("def play_card(hand, trick): pass", "play_card to choose_card(view)"),
        ("class P:\n def play_card(self, hand): pass", "Rename play_card to choose_card"),
        ("class P:\n def play_card(self, hand): pass\np = P()", "Rename play_card to choose_card"),
    ],
)
def test_one_with_another_name_is_told_what_to_rename(source, said):
    with pytest.raises(ValueError, match=re.escape(said)):
        check(written(source))


def test_a_bot_is_told_of_a_pass_that_would_never_be_used():
    methods = " def choose_card(_, v): return v.legal_cards()[0]\n def pass_cards(_, v): pass"
    assert "Rename pass_cards to choose_pass" in repr(
        check(written(f"class P:\n{methods}\np = P()"))
    )
