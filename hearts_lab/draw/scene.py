"""A scene: everything that one screen shows, as plain JSON."""

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View

NAMES = ("You", "Fox", "Owl", "Hare", "Lynx", "Bear")


class Button(TypedDict):
    label: str
    action: str
    value: NotRequired[Any]
    main: NotRequired[bool]  # the obvious next step
    off: NotRequired[bool]
    takes_picks: NotRequired[bool]  # sends the picked cards as its value
    on: NotRequired[bool]  # whether this setting is in force


class Choice(TypedDict):
    label: str
    buttons: list[Button]


class Aside(TypedDict, total=False):
    """A panel beside the felt."""

    title: str
    sections: list[tuple[str, list[tuple[str, str]]]]  # a heading, and questions with answers
    choices: list[Choice]
    deck: list[list[Button]]  # a row for each suit


class Scene(TypedDict, total=False):
    """Cards are codes such as "QS", and lists go by seat. Any key may be left out."""

    # The position
    names: list[str]
    bottom: int  # the seat drawn nearest
    hands: list[list[str] | int]  # its cards, or only how many when they are hidden
    dealt: int  # the size of a hand at the start, so that cards keep their size
    trick: list[tuple[int, str]]
    winner: int  # of the finished trick on the table
    turn: int | None
    points: list[int]
    totals: list[int]
    received: list[str]
    pass_offset: int  # seats clockwise
    row: list[str]  # cards laid out in the middle, instead of hands and a trick
    status: list[tuple[str, bool]]  # short facts, and whether each stands out

    # The words
    layout: str  # "game", "demo" or "lesson"
    title: str
    prompt: str
    clues: list[tuple[str, str]]  # about the hidden hands, each with a label
    message: str
    notice: str  # trouble that isn't about the cards
    tone: str  # "refused", "hint", "wrong" or "right"
    lit: list[str]  # the cards that the message is about
    refused: str

    # The coach
    notes: list[tuple[str, str]]  # a card, and a short text on it
    queen_chances: list[int]  # in percent
    review: tuple[str, str, list[str]]  # its summary, its chart as a data URL, and the mistakes

    # The teacher
    large: bool
    aside: Aside
    settings: list[Choice]
    picture: str  # the table as an SVG file to save, in a data URL

    # What can be clicked
    active: list[str]
    playable: list[str]  # these go to the trick when clicked
    dimmed: list[str]
    pick: int  # how many cards to pick, when clicks pick rather than play
    picked: list[str]  # already picked
    buttons: list[Button]
    menu: list[Button]

    # What can be looked up
    sheet: list[list[int]]  # scores, a row for each deal
    sheet_start: list[int]  # the totals before its first row
    sheet_open: bool
    winners: list[int]
    last_trick: list[tuple[int, str]]
    last_winner: int
    deck: list[str]
    gone: list[str]
    voids: list[str]  # the suits that each seat has failed to follow
    rules: list[str]
    record: str  # only where the screen's owner may know every hand

    # How a scene follows the one before
    motion: str  # "deal" or "pass"
    moment: tuple[str, str]  # "hearts", "queen" or "moon", and its caption
    pause: int  # milliseconds to stay before the next, at normal speed


def position(
    view: View,
    names: Sequence[str] = NAMES,
    open_hands: Sequence[Cards] | None = None,
    *,
    hold_trick: bool = False,
) -> Scene:
    """What a seat sees. `hold_trick` leaves a finished trick on the table until the next lead."""
    held = hold_trick and bool(view.tricks) and not view.trick.cards
    hands: list[list[str] | int] = list(view.hand_sizes)
    for seat, hand in enumerate(open_hands) if open_hands else [(view.seat, view.hand)]:
        hands[seat] = fanned(hand)
    scene: Scene = {
        "names": list(names[: view.rules.players]),
        "bottom": view.seat,
        "hands": hands,
        "dealt": max(view.hand_sizes) + len(view.tricks),
        "trick": plays(view.tricks[-1] if held else view.trick),
        "turn": view.turn,
        "points": list(view.points),
        "received": [] if view.tricks else codes(c for c in view.received if c in view.hand),
        "pass_offset": seats_away(view.direction, view.rules.players),
        "status": _status(view, names),
    }
    if held:
        scene["winner"] = view.tricks[-1].winner
    if view.totals is not None:
        scene["totals"] = list(view.totals)
    return scene


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def plays(trick: Trick) -> list[tuple[int, str]]:
    return [(seat, card.code) for seat, card in trick.plays]


def fanned(hand: Cards) -> list[str]:
    """A hand in the order that it is held: black and red suits take turns, even after a void."""
    suits = "".join(suit for suit in "CDSH" if hand.of_suit(suit))
    order = {"CSH": "CHS", "CDH": "DCH"}.get(suits, suits)
    return codes(card for suit in order for card in hand.of_suit(suit))


def _status(view: View, names: Sequence[str]) -> list[tuple[str, bool]]:
    facts = []
    if view.rules.two_legs:
        down = view.leg == "down"
        facts.append(("Going down: take points" if down else "Going up", down))
    if view.rules.must_break_hearts:
        facts.append(("♥ broken" if view.hearts_broken else "♥ not broken", view.hearts_broken))
    if QUEEN_OF_SPADES in view.rules.penalty_cards:
        takers = [names[seat] for seat, pile in enumerate(view.taken) if QUEEN_OF_SPADES in pile]
        if takers:
            facts.append((f"Q♠ taken by {'you' if takers[0] == 'You' else takers[0]}", True))
        elif QUEEN_OF_SPADES in view.trick.cards:
            facts.append(("Q♠ played", True))
        elif QUEEN_OF_SPADES in view.unseen or QUEEN_OF_SPADES in view.hand:
            facts.append(("Q♠ still to come", False))
    return facts
