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
