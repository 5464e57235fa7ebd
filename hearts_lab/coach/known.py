"""Exact deductions from a view, each with its evidence."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hearts_lab.coach.positions import (
    guards,
    high_spades,
    higher_cards,
    holds_the_queen,
    lone_shooter,
    queen_is_hidden,
    seats_to_come,
)
from hearts_lab.coach.voices import Voice
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import all_tricks, possible_shooters
from hearts_lab.engine.inference import possible_holders
from hearts_lab.engine.passing import receiver_from, seats_away
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import NUMBERS, counted_in_words, listed
from hearts_lab.words.player_names import Names

_MOST_TOLD = 3
_MOST_CARDS_LISTED = 4


def bearing_on(
    cards: Sequence[Card], view: View, names: Names, voice: Voice, *, queen: bool, moon: bool
) -> tuple[str, ...]:
    """For a choice among these cards, which may turn on the `queen` or on a `moon`."""
    facts = [moon_possible(view, names, voice)] if moon else []
    if view.phase == "pass":
        facts += _before_the_pass(cards, view, names)
    else:
        facts += _in_play(cards, view, names, queen=queen)
    return tuple(islice(dict.fromkeys(facts), _MOST_TOLD))


def _in_play(cards: Sequence[Card], view: View, names: Names, *, queen: bool) -> Iterator[str]:
    first_of_each_suit: dict[str, Card] = {}
    for card in cards:
        first_of_each_suit.setdefault(card.suit, card)
    if queen_is_hidden(view) and "S" in first_of_each_suit and _seats_without_her(view):
        yield where_the_queen_is(view, names)
    for suit in first_of_each_suit:
        could_be_led = view.trick.suit_led in (None, suit)
        if could_be_led and _first_discards(suit, view).keys() & seats_to_come(view):
            yield from _voids(suit, view, names)
    for card in first_of_each_suit.values():
        yield _still_out(card, view)
    if queen_is_hidden(view) and (queen or "S" in first_of_each_suit):
        yield where_the_queen_is(view, names)
    for suit in first_of_each_suit:
        yield from _voids(suit, view, names)
        if passed := (view.passed & view.unseen).of_suit(suit):
            yield _you_passed(passed, view, names)


def _before_the_pass(cards: Sequence[Card], view: View, names: Names) -> Iterator[str]:
    count = len(guards(view))
    lower = counted_in_words(count, "spade")
    if holds_the_queen(view):
        yield f"You hold Q♠, and {lower} below her."
    elif queen_is_hidden(view) and high_spades(view):
        yield f"Q♠ is in another hand, and you hold {lower} below her."
    receiver, players = _receiver(view, names), view.rules.players
    if holds_the_queen(view) and QUEEN_OF_SPADES in cards[: view.rules.pass_count] and players > 2:
        seats = seats_away(view.direction, players)
        if seats in (1, players - 1):
            when = "after" if seats == 1 else "before"
            yield f"She would go to {receiver}, who sits just {when} you."
    for suit in dict.fromkeys(card.suit for card in cards):
        if suit != "S" or not guards(view):
            held = counted_in_words(len(view.hand.of_suit(suit)), SINGULAR_SUIT_NAMES[suit])
            yield f"You hold {held}, and the others have {NUMBERS[len(view.unseen.of_suit(suit))]}."
    yield f"Your pass goes to {receiver}."


def _voids(suit: str, view: View, names: Names) -> Iterator[str]:
    shown = _first_discards(suit, view)
    if shown and view.unseen.of_suit(suit):
        who = listed(names[seat] for seat in shown)
        numbers = list(dict.fromkeys(shown.values()))
        when = f"{'trick' if len(numbers) == 1 else 'tricks'} {listed(numbers)}"
        have = "has" if len(shown) == 1 else "have"
        yield f"{who} {have} no {SUIT_NAMES[suit]}, and showed it at {when}."


def _first_discards(suit: str, view: View) -> dict[int, int]:
    """By opponent: the number of the trick in which they first didn't follow this suit."""
    numbers: dict[int, int] = {}
    for number, trick in enumerate(all_tricks(view), start=1):
        for seat, card in trick.plays:
            if trick.suit_led == suit and card.suit != suit and seat != view.seat:
                numbers.setdefault(seat, number)
    return numbers


def _still_out(card: Card, view: View) -> str:
    out, suits = view.unseen.of_suit(card.suit), SUIT_NAMES[card.suit]
    if not out:
        return f"Nobody else has any {suits}."
    if len(out) <= _MOST_CARDS_LISTED:
        return f"In {suits}, only {listed(out)} {'is' if len(out) == 1 else 'are'} still out."
    higher = higher_cards(card, out)
    count = f"{NUMBERS[len(out)].capitalize()} {suits} are still out"
    if not higher:
        return f"{count}, and none beats {card}."
    if higher == out:
        return f"{count}, and all of them beat {card}."
    if len(higher) <= 2:
        return f"{count}, and only {listed(higher, 'or')} can beat {card}."
    return f"{count}, and {NUMBERS[len(higher)]} of them beat {card}."


def _receiver(view: View, names: Names) -> str:
    return names[receiver_from(view.seat, view.direction, view.rules.players)]


def _you_passed(cards: Cards, view: View, names: Names) -> str:
    them = "it" if len(cards) == 1 else "them"
    if cards == Cards(QUEEN_OF_SPADES):
        them = "her"
    return f"You passed {listed(cards)} to {_receiver(view, names)}, who hasn't played {them}."


def _seats_without_her(view: View) -> set[int]:
    opponents = set(range(view.rules.players)) - {view.seat}
    return opponents - possible_holders(view)[QUEEN_OF_SPADES]


def where_the_queen_is(view: View, names: Names) -> str:
    if QUEEN_OF_SPADES in view.hand:
        return "You hold Q♠."
    if QUEEN_OF_SPADES in view.unseen:
        return _where_she_can_be(view, names)
    if QUEEN_OF_SPADES in view.trick.cards:
        return "Q♠ is in this trick."
    for number, trick in enumerate(view.tricks, start=1):
        if QUEEN_OF_SPADES in trick.cards:
            winner = "You" if trick.winner == view.seat else names[trick.winner]
            return f"{winner} won Q♠ at trick {number}."
    return "Q♠ is in nobody's hand."


def _where_she_can_be(view: View, names: Names) -> str:
    if QUEEN_OF_SPADES in view.passed and view.phase != "pass":
        return _you_passed(Cards(QUEEN_OF_SPADES), view, names)
    holders = listed(names.of(possible_holders(view)[QUEEN_OF_SPADES]), "or")
    without = _seats_without_her(view)
    if not without:
        return f"Q♠ hasn't been played, so {holders} has her."
    if without <= _first_discards("S", view).keys():
        have = "has" if len(without) == 1 else "have"
        return f"Q♠ is with {holders}, since {listed(names.of(without))} {have} shown no spades."
    return f"Q♠ is with {holders}: nothing else fits the cards that have been played."


def moon_possible(view: View, names: Names, voice: Voice) -> str:
    to_shoot, shooters = voice.moon(), possible_shooters(view)
    if not scoring.allows_moon(view.rules, view.leg):
        return "In this deal, the rules give nothing for taking every point."
    if len(shooters) > 1:
        return f"Nobody has won a point yet, so anybody could still {to_shoot}."
    if (shooter := lone_shooter(view)) is not None:
        return f"Only {names[shooter]} has won points, so only {names[shooter]} can {to_shoot}."
    if shooters:
        return f"Only you have won points, so only you can {to_shoot}."
    takers = [seat for seat, pile in enumerate(view.taken) if pile & view.rules.penalty_cards]
    if len(takers) < 2:
        return f"Some points have gone already, so nobody can {to_shoot}."
    who = listed(["you" if seat == view.seat else names[seat] for seat in takers])
    return f"Points have gone to {who}, so nobody can {to_shoot}."
