"""What a move does when tricks are worth winning: for a moon, for a bonus, or on the way down."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.positions import higher_cards, is_a_discard, is_high, is_low
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import (
    cards_in_play,
    is_sure_to_win,
    plays_last,
    value_of,
    would_be_winning,
)
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import NUMBERS, counted, listed, with_minus

# A moon that works this often is worth a learner's while.
LIKELY = 0.5
_WORTH_GOING_ON = 0.2
_WORTH_TRYING_FOR = 0.15  # the chance of a bonus


def is_for_a_moon(choice: Choice) -> bool:
    """Less of a chance will do for a seat that has begun, and is going on with a winner."""
    view = choice.view
    chance = choice.move.outcome.moons[view.seat]
    if view.phase == "pass" or choice.voice.is_cautious or not view.taken[view.seat]:
        return chance >= LIKELY
    return chance >= (_WORTH_GOING_ON if is_sure_to_win(choice.card, view) else LIKELY)


def for_a_moon(choice: Choice) -> Iterator[Purpose]:
    view = choice.view
    to_shoot = f"to {choice.voice.moon()}"
    if view.phase == "pass":
        strengths = _strengths(view.hand - choice.move.cards, view) or "your strongest hand"
        yield Purpose(f"that keeps {strengths}, for trying {to_shoot}")
    card = choice.card
    has_points = view.trick.points + value_of(card, view.rules) > 0
    higher = higher_cards(card, view.unseen)
    if is_sure_to_win(card, view):
        if has_points:
            yield Purpose(f"it is sure to win points, and you aim {to_shoot}")
        yield Purpose(f"it is sure to win, and you need the lead {to_shoot}")
    if not has_points and not would_be_winning(card, view.trick):
        clause = f"{to_shoot}, keep your winners and lose weak cards on tricks with no points"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    if would_be_winning(card, view.trick) and 1 <= len(higher) <= 2:
        ducker = f"whoever has {listed(higher, 'or')}"
        yield Purpose(f"{ducker} may play low, not knowing that you aim {to_shoot}", Ease.OBSCURE)
    if would_be_winning(card, view.trick) and higher:
        clause = f"it is a weak card, so risk it before others see that you aim {to_shoot}"
        yield Purpose(clause, Ease.OBSCURE)
    yield Purpose(f"it is the card that you least need, {to_shoot}", Ease.OBSCURE)


def grounds_for_a_moon(view: View, move: Cards) -> str:
    """A sentence, so that a moon doesn't come from nowhere."""
    if not any(higher_cards(card, view.unseen) for card in view.hand):
        return "None of your cards can be beaten."
    strengths = _strengths(view.hand - move, view)
    return f"Your hopes rest on {strengths}." if strengths else ""


def _strengths(hand: Cards, view: View) -> str:
    """A suit that outlasts everybody else's, and the top card of any other that is strong."""
    long_suits, tops = [], []
    for suit, suits in SUIT_NAMES.items():
        held, out = hand.of_suit(suit), view.unseen.of_suit(suit)
        if len(held) >= 2 and len(held) >= 0.7 * len(out) and not is_low(held[-1], view):
            long_suits.append(f"{NUMBERS[len(held)]} {suits}")
        elif held and len(higher_cards(held[-1], out)) <= 1 and not is_low(held[-1], view):
            tops.append(str(held[-1]))
    return listed([*long_suits, *tops]) if long_suits or tops else ""


def for_a_bonus(choice: Choice) -> Iterator[Purpose]:
    view = choice.view
    if view.phase == "pass":
        return
    card = choice.card
    for bonus in cards_in_play(view):
        value = with_minus(value_of(bonus, view.rules))
        if value_of(bonus, view.rules) >= 0:
            continue
        if bonus in (card, *view.trick.cards) and is_sure_to_win(card, view):
            yield Purpose(
                f"it wins this trick, and {'it' if bonus == card else bonus} is worth {value}"
            )
        is_following = bonus.suit == card.suit == view.trick.suit_led
        if is_following and bonus in view.hand - card and not would_be_winning(bonus, view.trick):
            yield Purpose(f"it saves {bonus}, which is worth {value} and would lose here")
        could_catch_it = card in higher_cards(bonus, view.hand) and bonus in view.unseen
        could_fall_now = would_be_winning(card, view.trick) and not plays_last(view)
        if could_catch_it and could_fall_now and choice.move.outcome.bonus >= _WORTH_TRYING_FOR:
            yield Purpose(f"it could catch {bonus}, which is worth {value}", Ease.TAKES_THOUGHT)


def on_the_way_down(choice: Choice) -> Iterator[Purpose]:
    view, outcome = choice.view, choice.move.outcome
    if view.phase == "pass":
        yield Purpose("points come off your total now, so keep the cards that win them")
    card = choice.card
    points = view.trick.points + value_of(card, view.rules)
    if is_sure_to_win(card, view) and points > 0:
        at_least = "" if plays_last(view) else "at least "
        yield Purpose(f"it wins {at_least}{counted(points, 'point')}, to come off your total")
    if outcome.takes_points >= 0.5:
        yield Purpose("it will probably win points, which now come off your total")
    if outcome.wins_trick >= 0.5:
        yield Purpose("it will probably win, and let you choose the next suit", Ease.TAKES_THOUGHT)
    cannot_win = is_a_discard(card, view) or not would_be_winning(card, view.trick)
    if cannot_win and not is_high(card, view) and value_of(card, view.rules) <= 0:
        yield Purpose("it gives no points away, and is too low to win many")
    if not is_high(card, view):
        yield Purpose("it saves your higher cards for winning points", Ease.TAKES_THOUGHT)
    yield Purpose("it is the card that you can best spare", Ease.OBSCURE)
