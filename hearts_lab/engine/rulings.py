"""Rulings in words: why a card may or may not be played.

The rules themselves are in `legality`. No sentence is built until somebody asks for one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hearts_lab.engine import legality
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.legality import Restriction, Situation
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import listed

WHY_NOT_NOW = {
    "pass": "Everyone has to pass first.",
    "play": "The cards are being played.",
    "moon": "The moon has been shot, and the shooter has to choose how it scores.",
    "over": "This deal is over.",
}


@dataclass(frozen=True)
class Refusal:
    """Why a card may not be played. `why_not` returns one, or None for a legal card.

    Attributes:
        rule: the rule's name, such as "follow-suit".
        text: a sentence about this very position.
    """

    rule: str
    text: str

    def __str__(self) -> str:
        return self.text


class IllegalMove(ValueError):
    """Raised by a move that the rules don't allow. The deal stays as it was.

    Attributes:
        rule: "opening-lead", "follow-suit", "first-trick", "hearts-not-broken", "not-in-hand",
            "not-your-turn", "wrong-phase", "pass-count" or "already-passed".
        text: a sentence about this very position.
    """

    def __init__(self, rule: str, text: str) -> None:
        super().__init__(rule, text)
        self.rule = rule
        self.text = text

    def __str__(self) -> str:
        return self.text


class Step(NamedTuple):
    """What one rule says about one card."""

    rule: str  # its name, as in a Refusal
    statement: str  # the rule in a few words
    allows: bool
    text: str  # why, in this position


def steps_for(card: Card, situation: Situation) -> list[Step]:
    """Go through the rules for a card in the hand, as far as the first that takes it out."""
    steps: list[Step] = []
    cards = situation.hand
    for rule in legality.restrictions_in(situation):
        cards = rule(cards, situation)
        wording = _WORDING[rule]
        if card not in cards:
            legal = legality.legal_cards(situation)
            refusal = wording.refuse(Cards(card), legal)
            if wording.verb:
                refusal += f" {wording.verb} {_a_few(legal, 'or', 'the like')} instead."
            return [*steps, Step(wording.name, wording.statement, False, refusal)]
        steps.append(Step(wording.name, wording.statement, True, wording.allow(card, situation)))
    return steps


def why_not(card: Card, situation: Situation) -> Refusal | None:
    if card not in situation.hand:
        return Refusal("not-in-hand", f"{card} is not in your hand.")
    last_step = steps_for(card, situation)[-1]
    return None if last_step.allows else Refusal(last_step.rule, last_step.text)


def reason_for(card: Card, situation: Situation) -> str:
    """Why a card in the hand may be played, or why it may not."""
    return steps_for(card, situation)[-1].text


def reason_for_the_choice(situation: Situation) -> str:
    """Why the legal cards are those: what each rule takes out, or else that none does."""
    legal, cards, reasons = legality.legal_cards(situation), situation.hand, []
    for rule in legality.restrictions_in(situation):
        left = rule(cards, situation)
        if left != cards:
            reasons.append(_WORDING[rule].refuse(cards - left, legal))
        cards = left
    return " ".join(reasons) or reason_for(legal[-1], situation)


def _refuse_opening_lead(cards: Cards, allowed: Cards) -> str:
    return f"The lowest club starts the deal, so lead your {allowed}."


def _allow_opening_lead(card: Card, situation: Situation) -> str:
    return f"{card} is the lowest club, so it starts the deal."


def _refuse_other_suit(cards: Cards, allowed: Cards) -> str:
    suit = allowed[0].suit
    held = f"{SUIT_NAMES[suit].title()} were led and you hold {_a_few(allowed, 'and', 'others')}"
    return f"{held}, so you must play a {SINGULAR_SUIT_NAMES[suit]}."


def _allow_following(card: Card, situation: Situation) -> str:
    suits = SUIT_NAMES[situation.trick.cards[0].suit]
    if card.suit == situation.trick.suit_led:
        return f"{card} follows suit: {suits} were led."
    if card.suit == situation.rules.trumps:
        return f"With no {suits} in hand, {card} may be played as a trump."
    return f"With no {suits} in hand, {card} may be discarded."


def _refuse_points(cards: Cards, allowed: Cards) -> str:
    carry = "carries" if len(cards) == 1 else "carry"
    ban = "no points may be discarded on the first trick"
    return f"{_a_few(cards, 'and', 'others')} {carry} points, and {ban}."


def _allow_on_first_trick(card: Card, situation: Situation) -> str:
    rules = situation.rules
    discards_points = card.suit != situation.trick.suit_led and card in rules.penalty_cards
    if discards_points and not rules.points_on_first_trick:
        return f"With only penalty cards in hand, {card} may be played even now."
    return _allow_following(card, situation)


def _refuse_heart(cards: Cards, allowed: Cards) -> str:
    return f"Hearts aren't broken yet, so you can't lead {_a_few(cards, 'or', 'the like')}."


def _allow_lead(card: Card, situation: Situation) -> str:
    if is_plain(situation.rules):
        reason = "whoever leads may choose any card"
    elif card.suit != "H":
        reason = "only a heart ever has to wait"
    elif not situation.rules.must_break_hearts:
        reason = "under these rules hearts needn't be broken"
    elif situation.hearts_broken:
        reason = "hearts are broken"
    elif situation.hand.of_suit("H") == situation.hand:
        reason = "there are only hearts in hand"
    else:
        reason = "under these rules nobody has to lead the queen"
    return f"{card} may be led: {reason}."


def _a_few(cards: Cards, joint: str, the_rest: str) -> str:
    """Name a few cards. A long list would bury the point."""
    if len(cards) <= 4:
        return listed(cards, joint)
    return listed([*cards[:3], the_rest], joint)


class _Wording(NamedTuple):
    name: str
    statement: str
    refuse: Callable[[Cards, Cards], str]  # given the cards that it takes out, and the legal ones
    allow: Callable[[Card, Situation], str]
    verb: str = ""  # for saying what to do instead, if its refusal doesn't


_WORDING: dict[Restriction, _Wording] = {
    legality.open_with_lowest_club: _Wording(
        "opening-lead", "Open with the lowest club", _refuse_opening_lead, _allow_opening_lead
    ),
    legality.follow_suit: _Wording(
        "follow-suit", "Follow suit if you can", _refuse_other_suit, _allow_following
    ),
    legality.discard_no_points: _Wording(
        "first-trick",
        "Discard no points, unless you must",
        _refuse_points,
        _allow_on_first_trick,
        "Play",
    ),
    legality.lead_no_heart_until_broken: _Wording(
        "hearts-not-broken", "Hearts wait until they are broken", _refuse_heart, _allow_lead, "Lead"
    ),
}
