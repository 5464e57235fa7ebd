"""What a lead does."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.positions import (
    equal_cards,
    guards,
    high_spades,
    higher_cards,
    is_high,
    is_low,
    is_the_queen,
    lower_cards,
    queen_is_hidden,
    rounds_of,
)
from hearts_lab.coach.purposes import short_suits
from hearts_lab.coach.purposes.follows import on_the_first_trick
from hearts_lab.coach.purposes.risks import SELDOM, taking_a_risk, throwers, with_no_points_to_fear
from hearts_lab.engine.facts import is_costly
from hearts_lab.words.english import NUMBERS, counted_in_words, listed


def purposes(choice: Choice) -> Iterator[Purpose]:
    yield from _a_costly_card(choice)
    yield from _at_the_queen(choice)
    if choice.move.outcome.takes_points <= SELDOM:
        yield from short_suits.emptying(choice)
    yield from _a_sure_loser(choice)
    yield from on_the_first_trick(choice)
    yield from with_no_points_to_fear(choice)
    yield from _a_likely_loser(choice)
    yield from _a_high_card(choice)
    if len(choice.held) == 1 or choice.move.outcome.takes_points <= 0.5:
        yield from short_suits.emptying(choice)
    yield from _with_no_safe_lead(choice)


def _a_costly_card(choice: Choice) -> Iterator[Purpose]:
    card, out = choice.card, choice.out
    higher = higher_cards(card, out)
    if not is_costly(card, choice.view.rules) or not higher:
        return
    it = "her" if is_the_queen(card, choice.view) else "it"
    if higher == out and len(out) == 1:
        clause = f"the only {choice.suit} still out is {out[0]}, which has to win {it}"
        yield Purpose(clause, is_the_plan=True)
    elif higher == out:
        clause = f"every {choice.suit} still out is higher, so somebody else must win {it}"
        yield Purpose(clause, is_the_plan=True)
    else:
        yield Purpose(f"{listed(higher[:2], 'or')} may be forced to win {it}", Ease.OBSCURE)


def _at_the_queen(choice: Choice) -> Iterator[Purpose]:
    view = choice.view
    if choice.card in guards(view) and queen_is_hidden(view) and not high_spades(view):
        yield Purpose("spade leads force the queen out, and yours can't win her")


def _a_sure_loser(choice: Choice) -> Iterator[Purpose]:
    if choice.out and not lower_cards(choice.card, choice.out):
        if len(choice.out) == 1:
            yield Purpose(f"only {choice.out[0]} is out in {choice.suits}, and it has to win")
        else:
            yield Purpose(f"every {choice.suit} still out is higher, so somebody else must win")


def _a_likely_loser(choice: Choice) -> Iterator[Purpose]:
    lower, higher = lower_cards(choice.card, choice.out), higher_cards(choice.card, choice.out)
    if not higher or choice.move.outcome.wins_trick > 1 / 3:
        return
    lowest = choice.held[0]
    if lowest not in equal_cards(choice.card, choice.view):
        clause = f"it will probably lose, and saves your lower {lowest} for later"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    elif len(lower) == 1 and len(higher) > 1:
        yield Purpose(f"only {lower[0]} is out below it, so somebody will probably beat it")
    elif len(higher) == 1:
        yield Purpose(f"{higher[0]} is still out, and will probably take it", Ease.TAKES_THOUGHT)
    else:
        above = counted_in_words(len(higher), f"higher {choice.suit}")
        ease = Ease.TEXTBOOK if is_low(choice.card, choice.view) else Ease.TAKES_THOUGHT
        yield Purpose(f"with {above} still out, it will probably lose", ease)


def _a_high_card(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    if not choice.out or choice.move.outcome.takes_points > SELDOM or is_low(card, view):
        return
    if card in view.rules.penalty_cards or (card in guards(view) and queen_is_hidden(view)):
        return
    ease = Ease.TEXTBOOK if is_high(card, view) and card == choice.held[-1] else Ease.TAKES_THOUGHT
    if throwers(choice):
        return
    if not view.midway and not rounds_of(card.suit, view):
        advice = "use it up now" if card == choice.held[-1] else "it is safe enough"
        yield Purpose(f"the first {choice.suit} trick seldom has points, so {advice}", ease)
    elif len(choice.out) >= view.rules.players:
        still_out = f"{NUMBERS[len(choice.out)]} {choice.suits} still out"
        yield Purpose(f"with {still_out}, it is unlikely to win points yet", ease)


def _with_no_safe_lead(choice: Choice) -> Iterator[Purpose]:
    view, card, outcome = choice.view, choice.card, choice.move.outcome
    higher = higher_cards(card, choice.out)
    if not choice.out and not any(view.unseen.of_suit(own.suit) for own in view.legal_cards()):
        yield Purpose("nobody can follow anything that you may lead, so you win regardless")
    if card in guards(view) and queen_is_hidden(view):
        yield Purpose("it is below the queen, so it can't win her", Ease.TAKES_THOUGHT)
    if higher and outcome.wins_trick < 0.9:
        beaters = listed(higher, "or") if len(higher) <= 2 else f"a higher {choice.suit}"
        yield Purpose(f"{beaters} may beat it, and take the lead from you", Ease.TAKES_THOUGHT)
    yield taking_a_risk(choice)
