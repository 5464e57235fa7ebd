"""What the strategy chapters say of their positions, against the engine."""

import re

import pytest
from pytest import approx

from hearts_lab import Card, Cards, chances
from tests.book.pages import (
    CARD,
    FOX,
    HARE,
    NAMES,
    OWL,
    QUEEN,
    TOPICS,
    YOU,
    points_in,
    positions,
)

NTH = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 13: "last"}
A_PLAY = re.compile(
    rf"\b([Yy]ou|Fox|Owl|Hare)(?:, [^,.]+,)? (?:has )?"
    rf"(leads?|led|play(?:s|ed)?|discard(?:s|ed)?|wins? with|won with) ({CARD})"
)


@pytest.mark.parametrize("topic", TOPICS)
def test_each_card_was_played_as_told(topic):
    told = [(each, *play) for each in positions(topic) for play in A_PLAY.findall(each.text)]
    assert told
    for position, name, verb, card in told:
        seat, card = NAMES.index(name.title()), Card(card)
        tricks = [*position.view.tricks, position.view.trick]
        (trick,) = [trick for trick in tricks if (seat, card) in trick.plays]
        if verb.startswith("le"):
            assert trick.leader == seat
        if verb.startswith("discard"):
            assert card.suit != trick.suit_led
        if verb.startswith("w"):
            assert trick.winner == seat


@pytest.mark.parametrize("topic", TOPICS)
def test_a_card_that_is_said_to_be_winning_is_and_the_totals_are_the_positions(topic):
    for position in positions(topic):
        trick = position.view.trick
        for name, card in re.findall(rf"(\w+)'s ({CARD}) is winning", position.text):
            assert (NAMES.index(name), Card(card)) in trick.plays
            assert trick.winning_card == card
        if re.search("[Yy]ou are last", position.text):
            assert len(trick.cards) == 3
        if row := re.search(r"\| before this deal \|(.*)", position.text):
            assert tuple(map(int, re.findall(r"\d+", row[1]))) == position.view.totals


@pytest.mark.parametrize("topic", TOPICS)
def test_the_hand_goes_on_with_the_move_that_was_advised(topic):
    start, later, _ = positions(topic)
    start.says(f"at the end of the {NTH[len(later.view.tricks)]} trick", not later.view.trick.cards)
    if start.view.phase == "pass":
        assert (later.arguments["hand"], later.view.passed) == (
            start.arguments["hand"],
            start.advice,
        )
    else:
        count = len(start.cards_played)
        assert later.after(count) == start.view
        assert Cards(later.cards_played[count]) == start.advice


def test_ducking():
    start, later, exception = positions("ducking")
    start.says("third trick", start.trick_number == 3)
    start.says("nobody has taken a point", not any(start.view.points))
    start.says("all four of your diamonds lose", len(start.ducks) == len(start.held("D")) == 4)
    start.says("2♦ is the only one", start.sure_exits.of_suit("D") == Cards("2D"))
    last = later.trick(4)
    later.says("Hare takes thirteen points", later.view.points == (0, 0, 0, 13))
    later.says("would have been the five", min(later.held("D")) == "5D")
    later.says("those points would be yours", Card("5D") > last.winning_card == "4D")
    exception.says("slip under it with 2♦", "2D" in exception.ducks)
    exception.says("no points in the trick", points_in(exception.view.trick.cards) == 0)


def test_the_queen():
    start, later, exception = positions("queen")
    start.says("no pass", start.view.direction == "hold" and QUEEN in start.view.unseen)
    start.says("second trick", start.trick_number == 2)
    start.says("K♠, and you have two guards", "KS" in start.view.hand and len(start.guards) == 2)
    start.says("Fox and Owl are still to play", start.to_come == [FOX, OWL])
    later.says("a diamond trick goes by", later.trick(3).suit_led == "D")
    later.says("which makes you last", later.trick(4).plays[-1] == (YOU, Card("KS")))
    later.says("for nothing", later.view.points[YOU] == 0)
    later.says("no spade that could catch her", max(later.after(16).hand.of_suit("S")) < QUEEN)
    later.says("and takes her", QUEEN in later.view.taken[OWL])
    exception.says("You have won the first trick", exception.trick(1).winner == YOU)
    exception.says("your spades are J♠, 10♠ and 5♠", exception.held("S") == Cards("JS TS 5S"))


def test_passing_well():
    start, later, exception = positions("shape")
    start.says("passing left", start.view.direction == "left")
    start.says("Q♠ has one guard", QUEEN in start.view.hand and len(start.guards) == 1)
    start.says("K♣ has four lower clubs", list(start.held("C")).index(Card("KC")) == 4)
    start.says("K♥ has 3♥ and 8♥", start.held("H") == Cards("3H 8H KH"))
    start.says("your lowest is the nine", min(start.held("D")) == "9D")
    start.says("down to one", len(start.held("D") - start.advice) == 1)
    later.says("three more clubs", len(later.view.received.of_suit("C")) == 3)
    later.says("In the second trick", QUEEN in later.trick(2).cards)
    later.says("9♦ goes under Fox's K♦", {(YOU, "9D"), (FOX, "KD")} <= plays(later.trick(3)))
    later.says("in the fifth trick", (YOU, "KH") in plays(later.trick(5)))
    later.says("neither king has won a trick", not later.view.taken[YOU])
    exception.says("The two diamonds go", exception.held("D") == exception.advice.of_suit("D"))
    exception.says("2♥ and 4♥ keep the ace", exception.held("H") == Cards("2H 4H TH AH"))


def plays(trick):
    return {(seat, card.code) for seat, card in trick.plays}


def test_exits_and_counting():
    start, later, exception = positions("exits")
    start.says("just won the sixth trick", start.trick_number == 7 and start.trick(6).winner == YOU)
    start.says("the queen is still out", QUEEN in start.view.unseen)
    rounds = start.rounds("D")
    discards = [[seat for seat, card in trick.plays if card.suit != "D"] for trick in rounds]
    start.says("Owl has led them four times", [trick.leader for trick in rounds] == [OWL] * 4)
    start.says("Everybody followed the first time", discards[0] == [])
    start.says("Fox discarded on the second", discards[1] == [FOX])
    start.says("the last two tricks used two each", discards[2:] == [[HARE, FOX]] * 2)
    start.says("That is eleven, and you hold two", len(start.held("D")) == 2 and not start.out("D"))
    start.says("Owl never failed to follow", OWL not in start.shown_void("D"))
    start.says("five higher ones are still out", len(start.out("C")) == 5)
    start.says("your three has to lose", "3C" in start.sure_exits)
    later.says("Owl discards Q♠, and Hare wins", QUEEN in later.view.taken[HARE])
    exception.says("it is your only one", exception.sure_exits == Cards("3C"))
    exception.says("all twelve others are still out", len(exception.out("D")) == 12)
    exception.says("your lone king", exception.held("D") == Cards("KD"))


def test_moons():
    start, later, exception = positions("moons")
    start.says("Owl, playing last", start.trick(2).plays[-1] == (OWL, QUEEN))
    start.says("fourteen points", start.view.points == (0, 0, 14, 0))
    start.says("Hare has no hearts", start.shown_void("H") == {HARE})
    start.says("only you and Fox", start.to_come == [FOX])
    start.says("three low hearts", len(start.ducks) == 3)
    later.says("yours for three points", later.view.points[YOU] == 3)
    later.says("Owl holds every heart that is still out", later.shown_void("H") == {FOX, HARE})
    later.says("the ace, king and queen", not Cards("AH KH QH") - later.out("H"))
    exception.says("Fox has sixteen points", exception.view.points == (0, 16, 0, 1))
    exception.says("the queen among them", QUEEN in exception.view.taken[FOX])
    exception.says("Q♥ would win", exception.held("H") - exception.ducks == Cards("QH"))
    fourth = exception.trick(4)
    exception.says(
        "back in the fourth trick", (fourth.winner, points_in(fourth.cards)) == (HARE, 1)
    )


def test_the_long_game():
    start, later, exception = positions("long-game")
    you, *others = start.view.totals
    start.says("You have no clubs", not start.held("C"))
    start.says("Your queen has four guards", len(start.guards) == 4)
    start.says("K♥ has only one", start.held("H") == Cards("3H KH"))
    start.says("the leader by seven points", min(others) - you == 7)
    start.says("take Owl to 102", start.view.totals[OWL] + 13 == 102)
    totals, sixth = later.view.totals, later.trick(6)
    later.says("Back in the sixth", sixth.winning_card == "KH")
    later.says("which cost you four", points_in(sixth.cards) == 4)
    later.says("You finish on 64, Fox on 71", totals[:2] == (64, 71))
    later.says("the game is yours", min(totals) == totals[YOU] and max(totals) >= 100)
    same_cards = exception.arguments | {"totals": start.arguments["totals"]}
    exception.says("the very same cards", same_cards == start.arguments)
    exception.says("takes Owl to 102", exception.view.totals[OWL] + 13 == 102)
    you, fox, *_ = exception.view.totals
    exception.says("seventeen points behind Fox", you - fox == 17)


def test_planning_a_hand():
    start, later, exception = positions("planning")
    from_fox = start.view.direction == "right"
    start.says("Fox has passed you Q♠", from_fox and QUEEN in start.view.received)
    start.says("the first trick", start.trick_number == 1)
    are_safe = [len(start.held(suit)) >= 4 and min(start.held(suit)).rank <= 3 for suit in "HC"]
    start.says("hearts and clubs are long, with low cards", all(are_safe))
    start.says("She has two guards", len(start.guards) == 2)
    start.says("J♦ is your only diamond", start.held("D") == Cards("JD"))
    start.says("No points may be played", not start.view.rules.points_on_first_trick)
    later.says("one guard still in hand", len(later.guards) == 1)
    exception.says("You have won the first trick", exception.trick(1).winner == YOU)
    exception.says("Q♣ is your only club", exception.held("C") == Cards("QC"))
    higher = [card for card in exception.out("C") if card > Card("QC")]
    exception.says("Only K♣ can beat yours", higher == ["KC"])
    exception.says(
        "three spades are all low", len(exception.held("S")) == len(exception.guards) == 3
    )


def test_reading_the_pass():
    start, later, exception = positions("reading")
    start.says("You passed Q♠ right, to Hare", chances(start.view).holds(QUEEN)[HARE] == 1)
    start.says("handed you A♠ and K♠", start.view.received.of_suit("S") == Cards("AS KS"))
    start.says("Fox is still to play", start.to_come == [FOX])
    start.says("Hare has already played 9♠", (HARE, "9S") in plays(start.view.trick))
    third = later.trick(3)
    later.says(
        "lead away with a club", (third.leader, third.suit_led, third.winner) == (0, "C", FOX)
    )
    later.says("no guard left", not later.out("S"))
    later.says("gone for nothing", later.view.points == (0, 0, 0, 13))
    exception.says("on the first trick", (FOX, "KD") in plays(exception.trick(1)))
    exception.says("Fox plays after you", exception.to_come == [FOX])
    exception.says("6♣ would do it", "6C" in exception.ducks)
    exception.says("You passed Q♠ to Owl", chances(exception.view).holds(QUEEN)[OWL] == 1)
    exception.says("to this very trick", exception.view.trick.leader == OWL)


def test_handling_hearts():
    start, later, exception = positions("hearts")
    start.says("no spades left", not start.held("S"))
    start.says("your first discard", not any(YOU in start.shown_void(suit) for suit in "CDHS"))
    start.says("You hold K♥, 10♥ and 3♥", start.held("H") == Cards("KH TH 3H"))
    start.says("plenty of low cards", sum(card.rank <= 6 for card in start.held("D")) == 4)
    later.says(
        "a diamond trick as well", (later.trick(5).suit_led, later.trick(5).winner) == ("D", 1)
    )
    last = later.trick(6)
    later.says("Owl takes four points", (last.winner, points_in(last.cards)) == (OWL, 4))
    later.says("you would have had to win the trick", last.winning_card < Card("TH"))
    exception.says("duck with 3♣", exception.ducks == Cards("3C"))
    exception.says("The only one still out is 4♣", exception.out("C") == Cards("4C"))
    exception.says("Q♠ hasn't been played", QUEEN in exception.view.unseen)
    exception.says("exactly one point", points_in(exception.view.trick.cards) == 1)
    exception.says("3♣, which is a sure exit", "3C" in exception.sure_exits)


def test_playing_the_odds():
    start, later, exception = positions("odds")
    start.says("followed to the first round", len(start.rounds("D")) == 1)
    start.says("Nobody has shown a void in diamonds", not start.shown_void("D"))
    start.says("You hold A♦ and Q♦", start.held("D") - start.ducks == Cards("AD QD"))
    start.says("and you hold five", len(start.held("D")) == 5)
    start.says("That leaves three", len(start.out("D")) == 3)
    start.says("Fox and Owl both have to find one", start.to_come == [FOX, OWL])
    void = [float(chance) for chance in chances(start.view).void("D")]
    start.says("Fox has none about one time in three", void[FOX] == approx(1 / 3, abs=0.04))
    start.says("Owl about one time in five", void[OWL] == approx(1 / 5, abs=0.03))
    start.says("The queen is still out", QUEEN in start.view.unseen)
    later.says("would have cost you thirteen points", points_in(later.trick(3).cards) == 13)
    exception.says("the third round of diamonds", len(exception.rounds("D")) == 2)
    exception.says("only three are still out", len(exception.out("D")) == 3)
    exception.says("Fox is still to come", exception.to_come == [FOX])
    exception.says("the queen is in your own hand", QUEEN in exception.view.hand)
    exception.says("rid of a winner", max(exception.out("D")) < Card("QD"))
    exception.says("the two as an exit", "2D" in exception.sure_exits)


def test_against_the_leader():
    start, later, exception = positions("leader")
    you, fox, *_ = start.view.totals
    start.says("You have no clubs", not start.held("C"))
    start.says("Fox who is eight points ahead of you", you - 8 == fox == min(start.view.totals))
    start.says("six guards", len(start.guards) == 6)
    later.says("your last diamond", not later.after(10).hand.of_suit("D"))
    last = later.trick(4)
    later.says("no doubt whose trick it is", (last.plays[-1], last.winner) == ((YOU, QUEEN), FOX))
    totals = [sum(pair) for pair in zip(later.view.totals, later.view.points, strict=True)]
    later.says("Fox goes to 71, and you are the leader", (totals[FOX], min(totals)) == (71, you))
    totals, trick = exception.view.totals, exception.view.trick
    exception.says("Fox is the leader again", min(totals) == totals[FOX])
    exception.says("Hare who is winning", (HARE, trick.winning_card) in trick.plays)
    exception.says("no guard at all", exception.held("S") == Cards("QS"))


def test_whole_deals():
    start, later, exception = positions("deals")
    start.says("no high spade", len(start.guards) == len(start.held("S")))
    start.says("a low card in every suit", all(min(start.held(suit)).rank <= 3 for suit in "CDHS"))
    start.says("the two high ones", start.held("H") - start.advice == Cards("2H"))
    start.says("your highest club", max(start.held("C")) in start.advice)
    later.says("three high diamonds", later.view.received == Cards("9D QD AD"))
    later.says("under Hare's K♦", {(YOU, "9D"), (HARE, "KD")} <= plays(later.trick(2)))
    later.says("10♠ under a jack", {(YOU, "TS"), (HARE, "JS")} <= plays(later.trick(3)))
    later.says("Fox takes fourteen points", later.view.points == (0, 14, 0, 0))
    later.says("Five tricks have gone", len(later.view.tricks) == 5)
    later.says("you haven't won one", not later.view.taken[YOU])
    before = later.after(16)
    is_new = QUEEN in before.unseen and not any(before.points)
    later.says("all three have changed at once", is_new and later.shown_void("D") == {OWL, HARE})
    assert exception.after(20) == later.view
    exception.says("duck with 6♦", max(exception.ducks) == "6D")
    exception.says("Your only heart is the two", exception.held("H") == Cards("2H"))
    exception.says("It costs two", points_in(exception.view.trick.cards) == 2)
    exception.says("2♥ will get you off again", "2H" in exception.sure_exits)
