"""Why a move is good, in a beginner's words. Each reason is given only when it is checked true."""

from collections.abc import Iterator

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES, SUIT_SYMBOLS
from hearts_lab.words.english import counted, listed


def reason_for(view: View, move: Cards) -> str | None:
    """The end of a sentence that begins "Play 9♦:" or "Pass 9♦, K♥ and Q♠:"."""
    if view.phase == "pass":
        return "; ".join(_passing(view, move)) or None
    card = move[0]
    if len(view.legal_cards()) == 1:
        return "it is the only card that you may play"
    if view.leg == "down":
        return next(_wanting_points(view, card), None)
    if not view.trick.cards:
        return next(_leading(view, card), None)
    return next((_following if card.suit == view.trick.suit_led else _discarding)(view, card), None)


def _passing(view: View, move: Cards) -> Iterator[str]:
    if view.leg == "down":
        return
    kept, told = view.hand - move, Cards()
    for queen in (card for card in move if _is_costly(view, card)):
        guards = sum(card < queen for card in view.hand.of_suit(queen.suit))
        if guards <= 3:
            told |= queen
            guarded = f"you have {counted(guards, 'lower card')} to guard it"
            yield f"{queen} costs {_value(view, queen)}, and {guarded}"
    for suit in SUIT_SYMBOLS:
        if catchers := [card for card in move.of_suit(suit) if _catches(view, card)]:
            told |= catchers
            yield f"{listed(catchers)} could catch {_catches(view, catchers[0])}"
    if emptied := [SUIT_NAMES[s] for s in SUIT_SYMBOLS if move.of_suit(s) and not kept.of_suit(s)]:
        yield f"that leaves you no {listed(emptied, 'or')}, unless you are passed some"
    if high := [card for card in move - told if card.rank >= 11 and _value(view, card) >= 0]:
        yield f"{listed(high)} {'is' if len(high) == 1 else 'are'} high enough to win tricks"


def _leading(view: View, card: Card) -> Iterator[str]:
    out, suits = view.unseen.of_suit(card.suit), SUIT_NAMES[card.suit]
    if out and card < out[0]:
        yield f"all the other players' {suits} are higher, so somebody else has to take this trick"
    if queens := [other for other in out if other > card and _is_costly(view, other)]:
        yield f"it is too low to catch {queens[0]}, and leading {suits} helps to force her out"
    if out and len(view.hand.of_suit(card.suit)) == 1:
        yield f"it is your last {suits[:-1]}, so you can discard whenever {suits} are led again"
    lower = sum(other < card for other in out)
    if 0 < lower <= len(out) / 3:
        yield f"of the {len(out)} {suits} that the others hold, {len(out) - lower} are higher"


def _following(view: View, card: Card) -> Iterator[str]:
    best, legal, value = view.trick.winning_card, view.legal_cards(), _value(view, card)
    ducks, at_stake = [other for other in legal if other < best], view.trick.points + value
    if card in ducks:
        if _is_costly(view, card):
            yield f"it loses to {best}, so somebody else takes its {value} points"
        if card == ducks[-1]:
            which = "highest" if len(ducks) > 1 else "only"
            yield f"it is your {which} card that still loses to {best}"
        yield f"it loses to {best}, so this trick can't be yours"
        return
    shooter = _only_taker(view)
    has_penalty = any(c in view.rules.penalty_cards for c in (*view.trick.cards, card))
    if shooter not in (None, view.seat) and has_penalty and _is_sure_to_win(view, card):
        yield "another player has taken every point so far, and taking this trick stops a moon"
    if _is_last(view) and at_stake < 0:
        yield f"you play last, and it takes a trick worth −{-at_stake}"
    if _is_last(view) and at_stake == 0 and card != legal[0]:
        yield "you play last and this trick costs nothing, so you can spend a higher card for free"
    if (
        view.first_trick
        and not view.rules.points_on_first_trick
        and at_stake == 0
        and card != legal[0]
    ):
        yield "points are almost never played to the first trick, so it is a safe time to go high"
    if not ducks and _is_last(view) and card == legal[-1]:
        yield "this trick is yours whatever you play, so get rid of your highest card"
    if not ducks and not _is_sure_to_win(view, card) and card == legal[0]:
        yield f"you can't get under {best}, and your lowest card is the likeliest to be overtaken"


def _discarding(view: View, card: Card) -> Iterator[str]:
    suit, suits = view.hand.of_suit(card.suit), SUIT_NAMES[card.suit]
    if _is_costly(view, card):
        yield f"you can't follow suit, so somebody else takes its {_value(view, card)} points"
    if queen := _catches(view, card):
        yield f"you can't follow suit, and if you kept it, it could catch {queen}"
    if len(suit) == 1 and view.unseen.of_suit(card.suit):
        yield f"it is your last {suits[:-1]}, so you can discard whenever {suits} are led"
    if card == suit[-1] and any(other < card for other in view.unseen.of_suit(card.suit)):
        yield f"it is your highest {suits[:-1]}, and it could win a trick later if you kept it"


def _wanting_points(view: View, card: Card) -> Iterator[str]:
    at_stake = view.trick.points + _value(view, card)
    if at_stake > 0 and _is_sure_to_win(view, card):
        yield f"it is sure to take this trick, and {counted(at_stake, 'point')} off your total"
    if view.trick.cards and _value(view, card) == 0:
        best = view.trick.winning_card
        if not any(other.suit == best.suit and other > best for other in view.hand):
            yield "you can't win this trick, and this card gives no points away"


def _value(view: View, card: Card) -> int:
    return view.rules.card_points.get(card, 0)


def _is_costly(view: View, card: Card) -> bool:
    """Q♠ is, in every preset: it holds a quarter or more of the points."""
    return 4 * _value(view, card) >= view.rules.card_points.total(view.rules.penalty_cards) > 0


def _catches(view: View, card: Card) -> Card | None:
    """A costly card that somebody else could play under this one."""
    out = view.unseen.of_suit(card.suit)
    return next((other for other in out if other < card and _is_costly(view, other)), None)


def _is_last(view: View) -> bool:
    return len(view.trick.cards) == view.rules.players - 1


def _is_sure_to_win(view: View, card: Card) -> bool:
    rivals = [*view.trick.cards, *(() if _is_last(view) else view.unseen)]
    follows = view.trick.suit_led in (None, card.suit)
    return follows and not any(other.suit == card.suit and other > card for other in rivals)


def _only_taker(view: View) -> int | None:
    """The seat that has taken penalty cards and could still take them all."""
    gone = view.rules.penalty_cards - view.hand - view.unseen - view.trick.cards
    if not gone or view.rules.moon == "none":
        return None
    return next((seat for seat, pile in enumerate(view.taken) if not gone - pile), None)
