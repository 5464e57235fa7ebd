"""Which cards may be played, and why."""

from collections.abc import Callable
from dataclasses import dataclass

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed


@dataclass(frozen=True)
class Refusal:
    """Why a move may not be made: the name of the rule, and a sentence about this position."""

    rule: str
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Permission:
    """Why a card may be played."""

    text: str


Ruling = Permission | Refusal

# Each test in a rule goes through `ask`, so that a class can be shown the questions one by one.
Ask = Callable[[str, bool], bool]


def silently(question: str, answer: bool) -> bool:
    return answer


class IllegalMove(ValueError):
    def __init__(self, rule: str, text: str) -> None:
        super().__init__(rule, text)
        self.rule, self.text = rule, text

    def __str__(self) -> str:
        return self.text


def judge(
    card: Card,
    hand: Cards,
    trick: Trick,
    *,
    first_trick: bool,
    hearts_broken: bool,
    ask: Ask = silently,
) -> Ruling:
    """May the player who holds this hand add this card to the trick?"""
    if card not in hand:
        return Refusal("not-in-hand", f"{card} is not in your hand.")
    if not ask("Is it the lead?", not trick.cards):
        return _follow(card, hand, trick.cards[0].suit, trick.rules, first_trick, ask)
    if ask("Is it the first trick?", first_trick):
        return _opening_lead(card, hand, ask)
    return _lead(card, hand, trick.rules, hearts_broken, ask)


def breaks_hearts(card: Card, rules: Rules) -> bool:
    return card.suit == "H" or (card == QUEEN_OF_SPADES and rules.queen_breaks_hearts)


def _opening_lead(card: Card, hand: Cards, ask: Ask) -> Ruling:
    """The lowest club starts the deal."""
    lowest_club = min(hand.of_suit("C"))
    if ask("Is it the lowest club?", card == lowest_club):
        return Permission(f"{card} is the lowest club, so it starts the deal.")
    return Refusal("opening-lead", f"The lowest club starts the deal, so lead your {lowest_club}.")


def _follow(card: Card, hand: Cards, led: str, rules: Rules, first_trick: bool, ask: Ask) -> Ruling:
    """Follow suit if you can. If you can't, play anything, but no points on the first trick."""
    suits = SUIT_NAMES[led]
    if ask("Is it of the suit led?", card.suit == led):
        return Permission(f"{card} follows suit: {suits} were led.")
    if ask("Can they follow suit?", bool(held := hand.of_suit(led))):
        text = f"{suits.title()} were led and you hold {_some(held)}"
        return Refusal("follow-suit", f"{text}, so you must play a {suits[:-1]}.")
    if (
        ask("Is it the first trick?", first_trick)
        and ask("Does it carry points?", card in rules.penalty_cards)
        and ask("Do these rules ban that?", not rules.points_on_first_trick)
    ):
        if ask("Have they a card without points?", bool(harmless := hand - rules.penalty_cards)):
            text = f"{card} carries points, and no points may be played to the first trick."
            return Refusal("first-trick", f"{text} Play {_some(harmless, 'or')} instead.")
        return Permission(f"With only penalty cards in hand, {card} may be played even now.")
    return Permission(f"With no {suits} in hand, {card} may be discarded.")


def _lead(card: Card, hand: Cards, rules: Rules, hearts_broken: bool, ask: Ask) -> Ruling:
    """Lead anything, but no heart until hearts are broken, unless there is nothing else."""
    if not ask("Is it a heart?", card.suit == "H"):
        return Permission(f"{card} may be led: only a heart ever has to wait.")
    if not ask("Do these rules make hearts wait?", rules.must_break_hearts):
        return Permission(f"{card} may be led: under these rules hearts needn't be broken.")
    if ask("Are hearts broken?", hearts_broken):
        return Permission(f"{card} may be led: hearts are broken.")
    if not ask("Have they another suit?", bool(others := hand - hand.of_suit("H"))):
        return Permission(f"{card} may be led: there are only hearts in hand.")
    if rules.hearts_instead_of_queen and ask("Is that only Q♠?", others == (QUEEN_OF_SPADES,)):
        return Permission(f"{card} may be led: under these rules nobody has to lead the queen.")
    text = f"Hearts aren't broken yet, so you can't lead {card}."
    return Refusal("hearts-not-broken", f"{text} Lead {_some(others, 'or')} instead.")


def _some(cards: Cards, joint: str = "and") -> str:
    """Name a few cards. A long list would bury the point."""
    rest = "others" if joint == "and" else "the like"
    return listed(cards if len(cards) <= 4 else [*cards[:3], rest], joint)
