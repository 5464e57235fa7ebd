"""Whatever a newcomer plays, each rule is told, and each sentence is true where it stands."""

import json
import random
import re
from pathlib import Path

import pytest

from hearts_lab import Card, exercise, play
from tests.helpers import click, go_on, press
from tests.widgets.screens import click_on, scene_on, tables_in, woken

FIRST_NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "00_start_here.ipynb"
SEATS = {"You": 0, "Fox": 1, "Owl": 2, "Hare": 3}
SUITS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S"}
WHO, CARD, SUIT = f"({'|'.join(SEATS)})", r"(\w+[♣♦♥♠])", f"({'|'.join(SUITS)})"
POINTS = r"(no|\d+) points?"
DISCARD = "(Q♠, or any card|any card|a card with no points)"
RULES = {
    "2♣ starts": "Whoever holds 2♣ starts",
    "following suit": "You must follow suit",
    "who wins": "with the highest",
    "a discard": "can't win",
    "hearts break": "hearts are “broken”",
    "the queen": "13 points",
}


class Facts:
    """Worked out from the cards that have been played, and not by the engine."""

    def __init__(self, deal):
        self.hand = deal.hands[0]
        self.tricks = [list(trick.plays) for trick in (*deal.tricks, deal.trick)]
        self.on_the_table = self.tricks[-1]
        self.plays = [play for trick in self.tricks for play in trick]
        self.finished = self.tricks[:-1]
        self.taken = [0] * 4
        for trick in self.finished:
            self.taken[winner(trick)] += worth(trick)

    def trick_with(self, card):
        return next(trick for trick in self.tricks if Card(card) in dict(trick).values())

    def holds(self, suit):
        return any(card.suit == suit for card in self.hand)

    def is_led(self, suit):
        return self.on_the_table[0][1].suit == SUITS[suit]

    @property
    def hearts(self):
        return [card for _, card in self.plays if card.suit == "H"]


def winner(trick):
    following = [(card.rank, seat) for seat, card in trick if card.suit == trick[0][1].suit]
    return max(following)[1]


def worth(trick):
    return sum((card.suit == "H") + 13 * (card.code == "QS") for _, card in trick)


def number(word):
    return 0 if word == "no" else int(word)


def gave(f, card, who):
    trick = f.trick_with(card)
    return (0, Card(card)) in trick and winner(trick) == SEATS[who] != 0


def is_a_discard(f, who, suit, card):
    trick = f.trick_with(card)
    return (SEATS[who], Card(card)) in trick and trick[0][1].suit == SUITS[suit] != Card(card).suit


def gave_away(f, card, who):
    """A heart that only follows suit is no gift."""
    return gave(f, card, who) and (card == "Q♠" or f.trick_with(card)[0][1].suit != "H")


def queen_can_go_under(f):
    is_covered = any(card.code in ("KS", "AS") for _, card in f.on_the_table)
    return "QS" in f.hand and is_covered and f.is_led("spade")


def hearts_must_wait(f):
    has_others = any(card.suit != "H" for card in f.hand)
    return not f.on_the_table and not f.hearts and f.holds("H") and has_others


def may_discard(f, suit, what):
    has_points = [worth([(0, card)]) > 0 for card in f.hand]
    is_limited = not f.finished and any(has_points) and not all(has_points)
    if len(f.hand) == 1 or ("Q♠" in what and "QS" not in f.hand):
        return False
    return f.is_led(suit) and not f.holds(SUITS[suit]) and is_limited == ("any card" not in what)


CLAIMS = {
    r"Whoever holds 2♣ starts\. Click yours\.": lambda f: "2C" in f.hand and not f.plays,
    rf"Whoever holds 2♣ starts, and {WHO} did\.": lambda f, who: (
        f.plays[0] == (SEATS[who], Card("2C"))
    ),
    rf"{WHO} took that trick with the highest {SUIT}\. The winner leads next\.": (
        lambda f, who, suit: (
            (winner(f.finished[-1]), f.finished[-1][0][1].suit) == (SEATS[who], SUITS[suit])
        )
    ),
    r"You took that trick\.": lambda f: winner(f.finished[-1]) == 0,
    rf"{WHO} had no {SUIT}s, so discarded {CARD}, which can't win\.": is_a_discard,
    r"A heart has been played, so hearts are “broken”: anyone may lead one\.": lambda f: f.hearts,
    r"Each costs 1 point\.": lambda f: f.hearts,
    r"Your Q♠ costs whoever takes it 13 points\.": lambda f: "QS" in f.hand,
    r"Q♠ costs whoever takes it 13 points\.": lambda f: f.trick_with("QS"),
    r"You must follow suit \(match the first card\) if you can\.": lambda f: f.on_the_table,
    rf"Play a spade\. Q♠ is safe under {CARD}\.": lambda f, card: (
        queen_can_go_under(f)
        and card in ("K♠", "A♠")
        and Card(card) in dict(f.on_the_table).values()
    ),
    rf"Play a {SUIT}\.": lambda f, suit: (
        f.is_led(suit) and f.holds(SUITS[suit]) and not queen_can_go_under(f)
    ),
    r"Play your last card\.": lambda f: len(f.hand) == 1,
    rf"No {SUIT}s\? Discard {DISCARD}\.(?: It can't win\.)?": may_discard,
    r"Lead any card\.": lambda f: not f.on_the_table and not hearts_must_wait(f),
    r"Lead anything but a heart(?:: nobody has discarded one yet)?\.": (hearts_must_wait),
    rf"You won, with {POINTS}!": lambda f, n: f.taken[0] == number(n) < min(f.taken[1:]),
    rf"You shared the win, with {POINTS}!": lambda f, n: f.taken[0] == number(n) == min(f.taken),
    rf"You took {POINTS} in all\. Fewest wins\.": lambda f, n: (
        f.taken[0] == number(n) > min(f.taken)
    ),
    rf"{WHO} took {POINTS}\.": lambda f, who, n: (
        (winner(f.finished[-1]), worth(f.finished[-1])) == (SEATS[who], number(n))
    ),
    rf"{WHO} took every point, so the others score 26 each: a rare feat!": lambda f, who: (
        f.taken[SEATS[who]] == 26
    ),
    rf"Well done for giving {CARD} to {WHO}\.": gave_away,
    rf"Well done for staying low with {CARD}, leaving {POINTS} to {WHO}\.": (
        lambda f, card, n, who: gave(f, card, who) and worth(f.trick_with(card)) == number(n)
    ),
    r"Well done for keeping clear of Q♠\.": lambda f: winner(f.trick_with("QS")) != 0,
    r"And you have played a whole deal of Hearts\.": lambda f: len(f.finished) == 13,
}


def check(message, deal):
    facts = Facts(deal)
    while message:
        found = [(m, claim) for words, claim in CLAIMS.items() if (m := re.match(words, message))]
        assert found, f"Nothing checks {message!r}"
        match, claim = found[0]
        assert claim(facts, *match.groups()), f"{match[0]!r} is false of {deal.to_text()}"
        message = message[match.end() :].lstrip()


def play_at_random(cell, rng):
    """What is on the screen at each of the learner's turns, and at the end."""
    (widget,) = tables_in(cell)
    said = []
    while True:
        scene = widget.table.scene()
        check(scene["message"], cell.game.deal)
        said.append(scene["message"])
        if "playable" not in scene:
            return said
        for shown in widget.table.act("card", rng.choice(scene["playable"])):
            check(shown["message"], cell.game.deal)
            assert shown["spoken"]


@pytest.mark.parametrize("seed", [None, *range(30)])
def test_every_sentence_is_true_and_every_rule_is_told(seed):
    for go in range(40 if seed is None else 2):
        said = play_at_random(play(first=True, seed=seed), random.Random(go))
        assert len(said) == 14
        untold = [rule for rule, words in RULES.items() if words not in " ".join(said)]
        assert untold == []


def words_in_the_first_exercises():
    words = []
    for name, card in [("start/first-trick", "4D"), ("start/dodge", "5C")]:
        table = exercise(name).table
        words += [table.scene()["title"], table.scene()["prompt"]]
        words += dict.fromkeys(scene["message"] for scene in click(table, "card", card))
    return words


def test_a_newcomer_reads_under_350_words_up_to_the_end_of_the_deal():
    cells = json.loads(FIRST_NOTEBOOK.read_text(encoding="utf-8"))["cells"]
    above = cells[: [cell["id"] for cell in cells].index("first-deal")]
    prose = ["".join(cell["source"]) for cell in above if cell["cell_type"] == "markdown"]
    before = [*prose, *words_in_the_first_exercises()]
    for go in range(40):
        said = play_at_random(play(first=True), random.Random(go))
        count = len(" ".join([*before, *said]).split())
        assert count < 350


def test_it_ends_in_two_ways_on_and_leaves_no_saved_game(data_folder, monkeypatch):
    monkeypatch.chdir(FIRST_NOTEBOOK.parent)
    cell = play(first=True, names="Zoë")
    (widget,) = tables_in(cell)
    while "playable" in (scene := scene_on(widget)):
        click_on(widget, "card", scene["playable"][0])
    assert [button.get("address") for button in scene["buttons"]] == [None, "01_tricks.ipynb"]
    assert not list(data_folder.rglob("*.json"))
    real = press(widget.table, "Play a real game")
    assert (real["pick"], real["names"][0], cell.game.deal.phase) == (3, "Zoë", "pass")
    assert "reaches 100" in real["message"]


def test_the_suits_keep_their_places_in_the_hand():
    for go in range(5):
        table, rng = tables_in(play(first=True))[0].table, random.Random(go)
        dealt = table.scene()["hands"][0]
        while playable := table.scene().get("playable"):
            for scene in click(table, "card", rng.choice(playable)):
                assert scene["hands"][0] == [code for code in dealt if code in scene["hands"][0]]


def test_the_first_game_ends_with_a_way_into_the_lessons(monkeypatch):
    table = tables_in(play(first=True))[0].table
    click(table, "close")
    while not table.game.winners:
        go_on(table, 1)
    assert "notebooks" in press(table, "Go to the lessons")["dialog"]["words"]
    monkeypatch.chdir(FIRST_NOTEBOOK.parent)
    assert table.scene()["buttons"][0]["address"] == "01_tricks.ipynb"


def test_a_refused_card_gets_its_reason_and_the_deal_wakes_where_it_was():
    cell = play(first=True)
    (widget,) = tables_in(cell)
    assert "lowest club" in click_on(widget, "card", "QS")["message"]
    for card in ("2C", "3D"):
        click_on(widget, "card", card)
        again = woken(cell, lambda: play(first=True))
        assert scene_on(tables_in(again)[0]) == scene_on(widget)


@pytest.mark.parametrize("given", [{"rules": "dutch"}, {"opponents": "expert"}, {"options": True}])
def test_what_it_would_have_to_ignore_is_refused(given):
    with pytest.raises(ValueError, match="its own rules and opponents"):
        play(first=True, **given)
