"""Why a move is good, in a beginner's words. Each reason is given only when it is checked true.

The functions below yield every reason that holds, best first.
"""

from collections.abc import Iterator

from hearts_lab.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import (
    is_costly,
    is_sure_to_win,
    plays_last,
    possible_shooters,
    suits_emptied,
    value_of,
)
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, listed, with_minus


def reason_for_move(view: View, move: Cards) -> str | None:
    """The end of a sentence that begins "Play 9♦:" or "Pass 9♦, K♥ and Q♠:"."""
    if view.phase == "pass":
        return "; ".join(_passing(view, move)) or None
    (card,) = move
    if len(view.legal_cards()) == 1:
        return "it is the only card that you may play"
    if view.leg == "down":
        reasons = _wanting_points(view, card)
    elif not view.trick.cards:
        reasons = _leading(view, card)
    elif card.suit != view.trick.suit_led:
        reasons = _discarding(view, card)
    elif card < view.trick.winning_card:
        reasons = _ducking(view, card)
    else:
        reasons = _going_high(view, card)
    return next(reasons, None)


def _passing(view: View, move: Cards) -> Iterator[str]:
    if view.leg == "down":
        return
    explained = NO_CARDS
    for card in move:
        lower = [other for other in view.hand.of_suit(card.suit) if other < card]
        guards = sum(not is_costly(other, view.rules) for other in lower)
        if is_costly(card, view.rules) and guards <= 3:
            explained |= card
            guarded = f"you have {counted(guards, 'lower card')} to guard it"
            yield f"{card} costs {value_of(card, view.rules)}, and {guarded}"
    for suit in SUIT_NAMES:
        if catchers := [card for card in move.of_suit(suit) if _could_catch(view, card)]:
            explained |= catchers
            yield f"{listed(catchers)} could catch {_could_catch(view, catchers[0])}"
    if emptied := [SUIT_NAMES[suit] for suit in suits_emptied(view.hand, move)]:
        yield f"that leaves you no {listed(emptied, 'or')}, unless you are passed some"
    high = [
        card for card in move - explained if card.rank >= 11 and value_of(card, view.rules) >= 0
    ]
    if high:
        yield f"{listed(high)} {'is' if len(high) == 1 else 'are'} high enough to win tricks"


def _leading(view: View, card: Card) -> Iterator[str]:
    suit, suits = SINGULAR_SUIT_NAMES[card.suit], SUIT_NAMES[card.suit]
    out = view.unseen.of_suit(card.suit)
    higher = [other for other in out if other > card]
    lower = out - higher
    if out and not lower:
        yield f"all the other players' {suits} are higher, so somebody else has to take this trick"
    if costly := [other for other in higher if is_costly(other, view.rules)]:
        her = "her" if costly[0] == QUEEN_OF_SPADES else "it"
        yield f"it is too low to catch {costly[0]}, and leading {suits} helps to force {her} out"
    if out and len(view.hand.of_suit(card.suit)) == 1:
        yield f"it is your last {suit}, so you can discard whenever {suits} are led again"
    if 0 < len(lower) <= len(out) / 3:
        yield f"of the {len(out)} {suits} that the others hold, {len(higher)} are higher"


def _ducking(view: View, card: Card) -> Iterator[str]:
    best = view.trick.winning_card
    ducks = [other for other in view.legal_cards() if other < best]
    if is_costly(card, view.rules):
        yield f"it loses to {best}, so somebody else takes its {value_of(card, view.rules)} points"
    if card == max(ducks):
        which = "highest" if len(ducks) > 1 else "only"
        yield f"it is your {which} card that still loses to {best}"
    yield f"it loses to {best}, so this trick can't be yours"


def _going_high(view: View, card: Card) -> Iterator[str]:
    best, legal = view.trick.winning_card, view.legal_cards()
    can_duck = min(legal) < best
    at_stake = view.trick.points + value_of(card, view.rules)
    is_free_to_go_high = at_stake == 0 and card != min(legal)
    has_a_penalty = any(played in view.rules.penalty_cards for played in (*view.trick.cards, card))
    if _another_may_shoot(view) and has_a_penalty and is_sure_to_win(card, view):
        yield "another player has taken every point so far, and taking this trick stops a moon"
    if plays_last(view) and at_stake < 0:
        yield f"you play last, and it takes a trick worth {with_minus(at_stake)}"
    if plays_last(view) and is_free_to_go_high:
        yield "you play last and this trick costs nothing, so you can spend a higher card for free"
    still_out = view.unseen.of_suit(card.suit)
    could_follow_with_points = any(other in view.rules.penalty_cards for other in still_out)
    is_a_safe_trick = view.first_trick and not view.rules.points_on_first_trick
    if is_a_safe_trick and is_free_to_go_high and not could_follow_with_points:
        yield "points are almost never played to the first trick, so it is a safe time to go high"
    if not can_duck and plays_last(view) and card == max(legal):
        yield "this trick is yours whatever you play, so get rid of your highest card"
    if not can_duck and not is_sure_to_win(card, view) and card == min(legal):
        yield f"you can't get under {best}, and your lowest card is the likeliest to be overtaken"


def _discarding(view: View, card: Card) -> Iterator[str]:
    suit, suits = SINGULAR_SUIT_NAMES[card.suit], SUIT_NAMES[card.suit]
    held, out = view.hand.of_suit(card.suit), view.unseen.of_suit(card.suit)
    if is_costly(card, view.rules):
        value = value_of(card, view.rules)
        yield f"you can't follow suit, so somebody else takes its {value} points"
    if queen := _could_catch(view, card):
        yield f"you can't follow suit, and if you kept it, it could catch {queen}"
    if len(held) == 1 and out:
        yield f"it is your last {suit}, so you can discard whenever {suits} are led"
    if card == max(held) and any(other < card for other in out):
        yield f"it is your highest {suit}, and it could win a trick later if you kept it"


def _wanting_points(view: View, card: Card) -> Iterator[str]:
    value = value_of(card, view.rules)
    at_stake = view.trick.points + value
    if at_stake > 0 and is_sure_to_win(card, view):
        yield f"it is sure to take this trick, and {counted(at_stake, 'point')} off your total"
    if view.trick.cards and value == 0:
        best = view.trick.winning_card
        if not any(other > best for other in view.hand.of_suit(best.suit)):
            yield "you can't win this trick, and this card gives no points away"


def _could_catch(view: View, card: Card) -> Card | None:
    """A costly card that somebody else could play under this one."""
    for other in view.unseen.of_suit(card.suit):
        if other < card and is_costly(other, view.rules):
            return other
    return None


def _another_may_shoot(view: View) -> bool:
    """Until a penalty card is taken, every seat could shoot. After that, only its taker can."""
    shooters = possible_shooters(view)
    return len(shooters) == 1 and view.seat not in shooters
