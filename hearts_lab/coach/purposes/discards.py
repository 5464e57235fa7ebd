"""What a discard does."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.positions import (
    bonus_in,
    equal_cards,
    high_spades,
    higher_cards,
    is_high,
    is_low,
    is_the_queen,
    lone_shooter,
    lower_cards,
    queen_is_hidden,
)
from hearts_lab.coach.purposes import short_suits
from hearts_lab.coach.trouble import can_be_emptied
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.words.english import counted, listed, with_minus


def purposes(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    value = value_of(card, view.rules)
    if is_costly(card, view.rules):
        its = "her" if is_the_queen(card, view) else "its"
        points = counted(value, "point")
        clause = f"you can't follow suit, so somebody else takes {its} {points}"
        yield Purpose(clause, is_the_plan=True)
    if card in high_spades(view) and queen_is_hidden(view):
        yield Purpose("you can't follow suit, so throw it before it can win Q♠")
    bonus = bonus_in(card.suit, view)
    if bonus and card > bonus:
        worth = f"{bonus}, which is worth {with_minus(value_of(bonus, view.rules))}"
        if bonus in view.hand:
            yield Purpose(
                f"it could win points, and the card to keep is {worth}", Ease.TAKES_THOUGHT
            )
        yield Purpose(f"it is likelier to win points than to catch {worth}", Ease.OBSCURE)
    if len(choice.held) == 1:
        yield from short_suits.emptying(choice)
    if is_high(card, view) or card in choice.trouble.cards:
        yield from _a_likely_winner(choice)
    yield from short_suits.emptying(choice)
    if value > 0 and lone_shooter(view) != view.trick.winner:
        clause = f"it can't win here, and gives somebody else {counted(value, 'point')}"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    if len(choice.held) == 1 and len(view.hand) > 2 and can_be_emptied(card.suit, view, view.hand):
        clause = f"with no {choice.suits} left, you can throw cards away on them too"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    if not choice.out:
        yield Purpose(
            f"nobody else has {choice.suits}, so you never want to lead it", Ease.TAKES_THOUGHT
        )
    if card == choice.held[-1] and len(choice.held) > 1:
        clause = f"it is your highest {choice.suit}, and the lower ones lose more easily"
        yield Purpose(clause, Ease.TAKES_THOUGHT)
    if not is_low(card, view):
        yield Purpose("it can't win here, and could win a trick later", Ease.OBSCURE)
    yield Purpose("it can't win here, and you can spare it", Ease.OBSCURE)


def _a_likely_winner(choice: Choice) -> Iterator[Purpose]:
    view, card = choice.view, choice.card
    if not lower_cards(card, choice.out):
        return
    is_the_worst = card in choice.trouble.cards and card == choice.held[-1]
    ease = Ease.TEXTBOOK if is_the_worst else Ease.TAKES_THOUGHT
    if len(equal_cards(card, view)) > 1:
        # The danger is still there afterwards. What is gained is a shorter suit.
        yield Purpose(f"it leaves you one fewer high {choice.suit} to be stuck with", ease)
    higher = higher_cards(card, choice.out)
    if not higher:
        yield Purpose(f"no {choice.suit} still out can beat it, so throw it away now", ease)
    if len(higher) <= 2:
        yield Purpose(f"only {listed(higher, 'or')} can beat it, so throw it away now", ease)
    if card == choice.held[0]:
        yield Purpose(f"you have no lower {choice.suit} to play, so it could be made to win", ease)
    yield Purpose(f"it can't win here, but could win a later {choice.suit} trick", ease)
