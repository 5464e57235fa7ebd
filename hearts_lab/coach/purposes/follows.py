"""What a card does when it follows suit."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.positions import (
    could_catch_the_queen,
    equal_cards,
    guards,
    high_spades,
    higher_cards,
    is_high,
    is_the_queen,
    lower_cards,
    queen_is_hidden,
    rounds_of,
    seats_to_come,
)
from hearts_lab.coach.purposes.risks import SELDOM, taking_a_risk, throwers, with_no_points_to_fear
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import (
    cards_in_play,
    is_costly,
    is_sure_to_win,
    plays_last,
    value_of,
    would_be_winning,
)
from hearts_lab.words.english import NUMBERS, counted


def purposes(choice: Choice) -> Iterator[Purpose]:
    if not would_be_winning(choice.card, choice.view.trick):
        yield from _ducking(choice)
    yield from _a_high_spade(choice)
    yield from on_the_first_trick(choice)
    if plays_last(choice.view):
        yield from _playing_last(choice)
    yield from with_no_points_to_fear(choice)
    yield from _with_others_to_come(choice)


def _ducking(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    winning = view.trick.winning_card
    ducks = lower_cards(winning, view.hand)
    if is_costly(card, view.rules):
        it, its = ("she", "her") if is_the_queen(card, view) else ("it", "its")
        value = counted(value_of(card, view.rules), "point")
        clause = f"{it} loses to {winning}, so somebody else takes {its} {value}"
        yield Purpose(clause, is_the_plan=True)
    if card in high_spades(view) and queen_is_hidden(view):
        yield Purpose(f"under {winning} it is safe, and later it could catch the queen")
    is_the_highest = card == ducks[-1]
    if is_the_highest and len(ducks) > 1:
        yield Purpose(f"it is your highest card that still loses to {winning}")
    ease = Ease.TEXTBOOK if is_the_highest else Ease.OBSCURE
    if view.trick.points > 0:
        points = "point" if view.trick.points == 1 else f"{view.trick.points} points"
        yield Purpose(f"it loses to {winning}, so somebody else takes the {points}", ease)
    yield Purpose(f"it stays under {winning}, so you can't win this trick", ease)


def _a_high_spade(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    if card not in high_spades(view) or not queen_is_hidden(view):
        return
    if is_costly(card, view.rules):
        cost = counted(value_of(card, view.rules), "point")
        clause = f"it may cost you {cost} now, but later it could catch the queen as well"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    if plays_last(view):
        yield Purpose("you play last, so the queen can't fall on it")
    elif not could_catch_the_queen(card, view):
        yield Purpose("nobody after you can hold the queen, so it can't catch her now")
    else:
        yield Purpose("it might catch the queen now, but is in more danger later", Ease.OBSCURE)


def on_the_first_trick(choice: Choice) -> Iterator[Purpose]:
    view = choice.view
    scoring_cards = cards_in_play(view) & view.rules.penalty_cards
    could_follow = scoring_cards.of_suit(choice.card.suit)
    is_barred = view.first_trick and not view.rules.points_on_first_trick
    if is_barred and not could_follow and view.trick.points == 0:
        if choice.card == choice.held[-1]:
            yield Purpose(f"the first trick can't have points, so use your highest {choice.suit}")
        if choice.move.outcome.wins_trick <= 0.5:
            clause = "the first trick can't have points, and losing it saves you from leading next"
            yield Purpose(clause, Ease.OBSCURE)
        yield Purpose("the first trick can't have points, so winning it is safe", Ease.OBSCURE)


def _playing_last(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    points = view.trick.points + value_of(card, view.rules)
    cheap_cards = Cards(own for own in choice.held if not is_costly(own, view.rules))
    is_the_highest = card in cheap_cards[-1:]
    ease = Ease.TEXTBOOK if is_the_highest else Ease.OBSCURE
    if not lower_cards(view.trick.winning_card, view.hand):
        if card == choice.held[-1]:
            yield Purpose(f"you win whatever you play, so use up your highest {choice.suit}", ease)
        if is_the_highest:
            yield Purpose(f"you win whatever you play, and it spares you {choice.held[-1]}", ease)
        if card != choice.held[0]:
            yield Purpose(f"you win whatever you play, and it saves {choice.held[0]}", ease)
    if points <= 0:
        yield Purpose("you play last and the trick has no points, so winning is free", ease)
    clause = f"you play last, so winning costs just {counted(points, 'point')}"
    yield Purpose(clause, Ease.TAKES_THOUGHT)


def _with_others_to_come(choice: Choice) -> Iterator[Purpose]:
    view, card, outcome = choice.view, choice.card, choice.move.outcome
    can_duck = bool(lower_cards(view.trick.winning_card, view.hand))
    is_safe = outcome.takes_points <= 0.5
    if card in guards(view) and queen_is_hidden(view) and is_safe:
        if card == guards(view)[-1] and len(guards(view)) > 1:
            yield Purpose("it is your highest spade that is too low to win the queen")
        yield Purpose("it is below the queen, so it can't win her", Ease.TAKES_THOUGHT)
    if card == choice.held[0] and not can_duck and outcome.wins_trick <= 0.6:
        yield Purpose(f"as your lowest {choice.suit}, it is the easiest for others to beat")
    if outcome.takes_points <= SELDOM and not throwers(choice):
        yield from _while_everybody_follows(choice)
    if (higher := higher_cards(card, choice.out)) and outcome.wins_trick <= 0.6:
        if choice.held[0] not in equal_cards(card, view):
            clause = f"somebody after you may well beat it, and it saves {choice.held[0]}"
            if len(higher) == 1:
                clause = f"it gambles on {higher[0]} beating it, and saves {choice.held[0]}"
            yield Purpose(clause, Ease.TAKES_THOUGHT)
        yield Purpose("somebody after you may well play higher", Ease.TAKES_THOUGHT)
    if not can_duck and is_sure_to_win(choice.held[0], view):
        if card == choice.held[-1]:
            yield Purpose(f"you win whatever you play, so use up your highest {choice.suit}")
        for costly in (own for own in choice.held - card if is_costly(own, view.rules)):
            yield Purpose(f"you win whatever you play, and it spares you {costly}")
    if not can_duck and card == choice.held[-1]:
        clause = f"you can't get under {view.trick.winning_card}, so use up your highest"
        yield Purpose(f"{clause} {choice.suit}", Ease.TAKES_THOUGHT)
    yield taking_a_risk(choice)


def _while_everybody_follows(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    is_the_top = is_high(card, view) and card == choice.held[-1]
    ease = Ease.TEXTBOOK if is_the_top else Ease.TAKES_THOUGHT
    if card == choice.held[0] or len(choice.out) <= max(len(seats_to_come(view)) + 1, 3):
        return
    if card in view.rules.penalty_cards or view.trick.points > 0:
        return
    if not view.midway and rounds_of(card.suit, view) == 1:
        advice = "play high now" if card == choice.held[-1] else "it is safe enough"
        yield Purpose(f"the first {choice.suit} trick seldom has points, so {advice}", ease)
    still_out = f"{NUMBERS[len(choice.out)]} {choice.suits} still out"
    yield Purpose(f"with {still_out}, it is unlikely to win points yet", ease)
