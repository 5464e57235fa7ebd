"""What lies on the felt, as plain JSON. Still pictures and the live table both draw it."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.plain_tricks import is_plain, tricks_won
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_SYMBOLS
from hearts_lab.words.english import as_points, counted, spaced
from hearts_lab.words.player_names import Names


class Felt(TypedDict, total=False):
    """Cards are codes such as "QS", and lists go by seat. Any key may be left out."""

    names: list[str]
    you: int  # the seat that is spoken to as "you"
    bottom: int  # the seat drawn nearest
    hands: list[list[str] | int]  # its cards, or only how many when they are hidden
    dealt: int  # the size of a hand at the start, so that cards keep their size
    trick: list[tuple[int, str]]  # each seat and its card, in the order played
    winner: int  # of the finished trick on the table
    turn: int | None
    next: int  # the seat whose card comes next in the trick
    points: list[int]
    tricks: list[int]  # how many each has won, in place of points, in plain trick-taking
    totals: list[int]
    plain_queen: bool  # Q♠ costs nothing, so she is drawn like any other card
    received: list[str]  # the cards that have just arrived in the pass
    pass_offset: int  # how many seats clockwise the pass goes
    row: list[str]  # cards laid out in the middle, instead of hands and a trick
    status: list[tuple[str, bool]]  # short facts, and whether each stands out
    title: str  # of an exercise
    prompt: str  # what an exercise asks
    message: str  # what is happening, or what to do next
    lit: list[str]  # the cards that the message is about
    dimmed: list[str]  # the cards that may not be played
    picked: list[str]  # the cards that are already picked


def felt_for(
    view: View,
    names: Names,
    open_hands: Sequence[Cards] | None = None,
    *,
    hold_trick: bool = False,
) -> Felt:
    """What a seat sees. `hold_trick` leaves a finished trick on the table until the next lead."""
    hands: list[list[str] | int]
    if open_hands:
        hands = [fanned(hand) for hand in open_hands]
    else:
        hands = list(view.hand_sizes)
        hands[view.seat] = fanned(view.hand)
    just_received = [card for card in view.received if card in view.hand and not view.tricks]
    felt: Felt = {
        "names": list(names),
        "bottom": view.seat,
        "hands": hands,
        "dealt": max(view.hand_sizes) + len(view.tricks),
        "trick": coded_plays(view.trick),
        "turn": view.turn,
        "received": codes(just_received),
        "pass_offset": seats_away(view.direction, view.rules.players),
        "status": _status(view, names),
    }
    if is_plain(view.rules):
        felt["tricks"] = tricks_won(view.tricks, view.rules.players)
    else:
        felt["points"] = list(view.points)
    if QUEEN_OF_SPADES not in view.rules.penalty_cards:
        felt["plain_queen"] = True
    finished = trick_just_finished(view)
    if hold_trick and finished:
        felt["trick"] = coded_plays(finished)
        felt["winner"] = finished.winner
    elif view.phase == "play" and view.turn is not None:
        felt["next"] = view.turn
    if names.you is not None:
        felt["you"] = names.you
    if view.totals is not None:
        felt["totals"] = list(view.totals)
    return felt


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def coded_plays(trick: Trick) -> list[tuple[int, str]]:
    return [(seat, card.code) for seat, card in trick.plays]


def fanned(hand: Cards) -> list[str]:
    """A hand in the order that it is held: black and red suits take turns, even after a void."""
    order = "".join(suit for suit in "CDSH" if hand.of_suit(suit))
    if order == "CSH":
        order = "CHS"
    elif order == "CDH":
        order = "DCH"
    return codes(card for suit in order for card in hand.of_suit(suit))


def trumps_status(rules: Rules) -> list[tuple[str, bool]]:
    """The part of the status line that a question never hides, as it is a rule and no answer."""
    return [(f"{SUIT_SYMBOLS[rules.trumps]} trumps", True)] if rules.trumps else []


def rules_status(view: View) -> list[tuple[str, bool]]:
    """The part of the status line that does none of a player's counting."""
    facts = trumps_status(view.rules)
    if view.leg == "down":
        facts.append(("Going down: take points", True))
    elif view.rules.two_legs:
        facts.append(("Going up", False))
    return facts


def _status(view: View, names: Names) -> list[tuple[str, bool]]:
    facts = rules_status(view)
    if view.rules.must_break_hearts:
        facts.append(("♥ broken" if view.hearts_broken else "♥ not broken", view.hearts_broken))
    if QUEEN_OF_SPADES in view.rules.penalty_cards:
        for seat, pile in enumerate(view.taken):
            if QUEEN_OF_SPADES in pile:
                facts.append((f"Q♠ taken by {names.mid_sentence(seat)}", True))
        if QUEEN_OF_SPADES in view.trick.cards:
            facts.append(("Q♠ played", True))
        if QUEEN_OF_SPADES in view.unseen or QUEEN_OF_SPADES in view.hand:
            facts.append(("Q♠ still to come", False))
    return facts


def won_so_far(felt: Felt, seat: int) -> str:
    """A seat's points or tricks, if it has any and they are on show."""
    if "tricks" in felt and felt["tricks"][seat]:
        return counted(felt["tricks"][seat], "trick")
    if "points" in felt and felt["points"][seat]:
        return as_points(felt["points"][seat])
    return ""


def felt_as_text(felt: Felt) -> list[str]:
    """A few short lines, for a cell's plain text."""
    lines = []
    if "row" in felt:
        lines.append(str(Cards(felt["row"])))
    for seat, hand in enumerate(felt.get("hands", [])):
        held = counted(hand, "card") if isinstance(hand, int) else str(Cards(hand)) or "no cards"
        if won := won_so_far(felt, seat):
            held += f" ({won})"
        lines.append(f"{felt['names'][seat]}: {held}")
    if plays := felt.get("trick"):
        lines.append(
            "Trick: " + ", ".join(f"{felt['names'][seat]} {Card(code)}" for seat, code in plays)
        )
    if "totals" in felt:
        lines.append(f"Totals: {spaced(felt['totals'])}")
    if status := felt.get("status"):
        lines.append("; ".join(fact for fact, _ in status))
    return lines
