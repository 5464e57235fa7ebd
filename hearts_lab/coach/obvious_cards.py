"""The card that anybody would ask about, when the coach advises another."""

from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    equal_cards,
    guards,
    high_spades,
    higher_cards,
    is_a_discard,
    is_high,
    is_low,
    lower_cards,
    may_win_a_bonus,
    queen_is_hidden,
    spades_to_guard,
)
from hearts_lab.engine.cards import Card
from hearts_lab.engine.facts import is_costly, is_sure_to_win, plays_last, value_of
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import counted_in_words


def obvious_instead_of(card: Card, view: View) -> Card | None:
    if view.leg == "down" or is_costly(card, view.rules):
        return None
    if not view.trick.cards:
        obvious = _bonus_to_cash(view)
    elif is_a_discard(card, view):
        obvious = _obvious_discard(card, view)
    else:
        obvious = _obvious_follow(view)
    return None if obvious == card else obvious


def _bonus_to_cash(view: View) -> Card | None:
    """No other lead is obvious."""
    bonuses = [card for card in view.hand if value_of(card, view.rules) < 0]
    return next((card for card in bonuses if is_sure_to_win(card, view)), None)


def _obvious_discard(advised: Card, view: View) -> Card | None:
    legal = view.legal_cards()
    higher = higher_cards(advised, legal) - equal_cards(advised, view)
    high_cards = [card for card in legal if is_high(card, view) and not may_win_a_bonus(card, view)]
    high_cards.sort(key=lambda card: card.rank)
    worst_first = [
        *(card for card in reversed(legal) if is_costly(card, view.rules)),
        *(card for card in reversed(higher) if not may_win_a_bonus(card, view)),
        *(reversed(high_spades(view) & legal) if queen_is_hidden(view) else ()),
        *(card for card in reversed(high_cards) if card in view.rules.penalty_cards),
        *reversed(high_cards),
        *(card for card in reversed(legal & view.rules.penalty_cards) if not is_low(card, view)),
    ]
    return worst_first[0] if worst_first else None


def _obvious_follow(view: View) -> Card | None:
    """The highest that loses, unless the trick is free or has to be won."""
    legal = view.legal_cards()
    is_barred = view.first_trick and not view.rules.points_on_first_trick
    if is_barred or (plays_last(view) and view.trick.points == 0):
        return max(legal - view.rules.penalty_cards, default=None)
    if is_sure_to_win(legal[0], view):
        return max((card for card in legal if not is_costly(card, view.rules)), default=None)
    return max(lower_cards(view.trick.winning_card, view.hand), default=None)


def why_it_can_wait(card: Card, advised: Card, view: View) -> str:
    """A sentence, if the card is safe for now."""
    if may_win_a_bonus(card, view):
        return ""
    if not view.unseen.of_suit(card.suit) and card.suit != advised.suit:
        return f"{card} can wait, as nobody else has {SUIT_NAMES[card.suit]} to lead."
    if card in spades_to_guard(view):
        count = len(guards(view) - advised)
        behind = counted_in_words(count, "low spade")
        enough = ENOUGH_GUARDS if is_costly(card, view.rules) else ENOUGH_GUARDS - 1
        return f"{card} can wait, behind {behind}." if count >= enough else ""
    low_cards = [own for own in lower_cards(card, view.hand - advised) if is_low(own, view)]
    if card.suit != advised.suit and is_high(card, view) and len(low_cards) >= 2:
        return f"{card} can wait, as you have low {SUIT_NAMES[card.suit]} too."
    return ""
