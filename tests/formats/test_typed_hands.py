"""Hands as books and forums write them, and PBN files as programs do."""

import random

import pytest

from hearts_lab import Card, Cards, Deal, Rules, View, analyse, demo, hint, show
from hearts_lab.cli import main
from tests.helpers import click

HAND = Cards("AK4.Q72..J86432")
ONE, TWO = "N:Q.5..2 A..9.K 3.K..7 .2.4.A", "E:Q.5..3 A..9.K 3.K..7 .2.4.A"
ONE_HAND = '[Deal "N:K953.43.Q7.QT876 - - -"]'


@pytest.mark.parametrize(
    "text",
    [
        "♠AK4 ♥Q72 ♦- ♣J86432",
        "♠AK4♥Q72♦—♣J86432",
        "AK4.Q72.—.J86432",
        "S: A K 4  H: Q 7 2  C: J 8 6 4 3 2",
        "s ak4 h q72 d void c j86432",
        "Spades: A, K, 4; Hearts: Q, 7, 2; Diamonds: none; Clubs: J 8 6 4 3 2.",
        "♠ A K 4\n♥ Q 7 2\n♦\n♣ J 8 6 4 3 2",
        "Spades - AK4\nHearts - Q72\nClubs - J86432",
        "AK4 of spades, Q72 of hearts, no diamonds and J86432 of clubs",
        "the ace, king and four of spades, QH 7H 2H, J86432♣",
        "♠A K 4 ♥Q 7 2 ♣J 8 6 4 3 2",
    ],
)
def test_a_hand_suit_by_suit(text):
    assert Cards(text) == HAND
    assert repr(show(text)) == repr(HAND)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("S AT4 H Q", "AS TS 4S QH"),
        ("♥ 10 9", "TH 9H"),
        ("[2c, 3c]", "2C 3C"),
        ("3c;4d", "3C 4D"),
        ("QS and KS", "QS KS"),
        ("the queen of spades", "QS"),
        ("Q ♠ 10 ♥", "QS TH"),
        ("SA two of clubs H10 K of hearts", "AS 2C TH KH"),
        ("SA 2C Q.5.. D3", "AS 2C QS 5H 3D"),
        ("...", ""),
    ],
)
def test_other_ways_to_write_cards(text, cards):
    assert Cards(text) == Cards(cards)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("♠AK4 ♥Q7z", "'♥Q7z'"),
        ("Spades: A K x", "'x'"),
        ("a k qs", "'k'"),
        ("Q ♠ 4", "In 'Q ♠ 4'"),
        ("♠ Q ♥", "'♥'"),
        ("2-5 of clubs", "'2-5'"),
        ("ak1.q.2.3", "'ak1.q.2.3'"),
        ("the", "'the'"),
        ("♠AK4 ♥Q72 ♥93", "'♠AK4 ♥Q72 ♥93' lists hearts twice"),
        ("♠AKD4 ♦93", "lists diamonds twice"),
        ("♠AK4 (3) ♥Q72", "'(3)' could be a rank or a count"),
        ("♠AKxx ♥Q", "In '♠AKxx', x stands for any small card"),
        ("spades: AK4, no hearts, diamonds: 93", "what suit 'no' goes with"),
        ("-", "'-'"),
    ],
)
def test_a_slip_is_quoted_as_it_was_typed(text, quoted):
    with pytest.raises(ValueError) as refusal:
        Cards(text)
    assert quoted in str(refusal.value)


def test_any_hand_reads_back_from_each_way_of_writing_it():
    rng = random.Random(1)
    for _ in range(200):
        hand = Cards(rng.sample(Rules().deck, rng.randrange(1, 14)))
        gap, between = rng.choice(["", " ", ", "]), rng.choice([" ", "\n", "; "])
        ranks = {
            suit: gap.join(str(card)[:-1] for card in hand.of_suit(suit)[::-1]) for suit in "♠♥♦♣"
        }
        assert Cards(between.join(f"{s}{gap}{r or '-'}" for s, r in ranks.items())) == hand
        assert Cards(between.join(f"{r} of {s}" for s, r in ranks.items() if r)) == hand


def test_it_works_wherever_cards_are_taken(quick_coach):
    thirteen = "♠AK4 / ♥Q72 / ♦9 / ♣J86432"
    assert repr(analyse(thirteen)) == repr(analyse(str(HAND | "9D")))
    assert View.from_hand(thirteen.replace("/", "")).hand == HAND | "9D"
    assert Card("Q ♠") == Card("QS")
    two_hands = Deal.from_hands(["AS KS 2C", "QH 3C 4C"])
    assert demo("♠AK\n♥-\n♣2\n\n♠-\n♥Q\n♣43").deal == demo("♠AK ♣2 / ♥Q ♣43").deal == two_hands
    assert len(demo("♣A\n♥K").deal.hands) == len(demo("♣AK / ♥AK").deal.hands) == 2
    assert Rules(passing="left right across none") == Rules()


@pytest.mark.parametrize(
    "before",
    [
        f'{{ [Deal "{TWO}"]\n}}',
        f'; [Deal "{TWO}"]',
        f'% [Deal "{TWO}"] from hearts-lab',
        '[Deal ""]\n[Deal "?"]\n[Deal "N:- - - -"]',
        '[Event "50% {off; \\"now\\""]',
    ],
)
def test_comments_and_empty_boards_are_passed_over(before):
    text = f'{before}\n[ Deal "{ONE}" ]'
    assert Deal.from_text(text) == demo(text).deal == Deal.from_text(ONE)


def test_any_board_of_a_large_file_can_be_chosen(tmp_path, capsys, quick_coach):
    text = f'[Event "Pairs"]\n[Deal "{ONE}"]\n\n' * 40_000 + f'[Deal "{TWO}"]\n[Deal "#"]'
    wanted = Deal.from_text(TWO)
    assert Deal.from_text(text, board=40_001) == demo(text, board=40_002).deal == wanted
    assert analyse(text, board=40_001).deal == wanted
    with pytest.raises(ValueError, match="40002 deals, so there is no board 40003"):
        Deal.from_text(text, board=40_003)
    with pytest.raises(ValueError, match="the limit is 10,485,760"):
        demo(text * 5)
    with pytest.raises(ValueError, match="this is a record"):
        Deal.from_text(wanted.to_text(), board=2)
    (tmp_path / "pairs.pbn").write_text(text, encoding="utf-8")
    assert main(["replay", str(tmp_path / "pairs.pbn"), "--board", "40001"]) == 0
    assert "Unfinished" in capsys.readouterr().out


def test_one_known_hand_is_for_analyse(quick_coach):
    assert repr(analyse(ONE_HAND)) == repr(analyse("K953.43.Q7.QT876"))
    for read in (demo, Deal.from_text):
        with pytest.raises(ValueError, match=r"only one hand.*analyse"):
            read(ONE_HAND)


@pytest.mark.parametrize("text", ["S:K953.43.Q7.QT876", "♠K953 / ♥43 / ♦Q7 / ♣QT876", ONE_HAND])
def test_hint_and_the_boards_box_read_a_hand_as_analyse_does(text, quick_coach):
    assert hint(text) == hint("K953.43.Q7.QT876")
    board = analyse()
    click(board.children[0].table, "type", text)
    assert repr(board) == repr(analyse("K953.43.Q7.QT876"))


def test_no_hand_is_dropped_or_misread_without_a_word():
    first_three = "AK.Q..3\nQJ.2..4\n54.4..6\n"
    assert demo(first_three + "32.3.—.5").deal.hands[3] == Cards("3S 2S 3H 5C")
    for last, quoted in (("♠32 ♥3 ♣5", "'♠32'"), ("32.x.5", "'32.x.5'")):
        with pytest.raises(ValueError, match=quoted):
            demo(first_three + last)
    assert demo(f"{ONE}\n♠Q ♥5 ♣2").deal == demo(ONE).deal
    with pytest.raises(ValueError, match="lists spades twice"):
        demo("♠AK    ♠QJ\n♥Q7    ♥K5")


def test_a_blank_line_parts_hands_that_have_a_suit_to_a_line():
    assert demo("♠AK\n♣2\n\n♦93\n♣3").deal == Deal.from_hands(["AS KS 2C", "9D 3D 3C"])
    assert len(demo("♠A\n♥Q\n♦2\n♣2\n\n♠3\n♥2\n♦3\n♣3").deal.hands) == 2
    assert repr(show("♠AK4\n\n♥Q72\n\n♣J86432")) == repr(HAND)
