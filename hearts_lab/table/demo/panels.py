"""Reasoning laid out for a class: each step is a question with its answer."""

from collections.abc import Iterator, Sequence

from hearts_lab.bots.inference import holders_by_play, possible_holders
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View, turn_in
from hearts_lab.table import wording as commentary
from hearts_lab.words.card_names import SUIT_NAMES, SUIT_SYMBOLS
from hearts_lab.words.english import listed

Section = tuple[str, list[tuple[str, str]]]


def why_legal(card: Card, view: View, name: str) -> Section:
    """The steps are the engine's own rules, in the order that it applies them."""
    steps = [("Is it their turn to play?", "No")]
    if view.legal_cards():
        steps = [
            ("Is it the lead?", "No" if view.trick.cards else "Yes"),
            ("Is it the first trick?", "Yes" if view.first_trick else "No"),
        ]
        for step in rulings.steps_for(card, turn_in(view)):
            steps.append((step.statement, "allows it" if step.allows else "rules it out"))
    steps.append((f"So {card} is", "not legal" if view.why_not(card) else "legal"))
    return f"May {name} play {card}?", steps


def why_it_wins(trick: Trick, names: Sequence[str]) -> Section:
    return "Who takes the trick?", [
        ("Which suit was led?", SUIT_NAMES[trick.winning_card.suit]),
        ("Which cards follow it?", " ".join(map(str, trick.contenders))),
        ("Which of those is highest?", str(trick.winning_card)),
        (f"So {commentary.points(trick.points)} to", names[trick.winner]),
    ]


def still_hidden(view: View) -> list[tuple[str, str]]:
    return [("Still out", by_suit(view.unseen))]


def by_suit(cards: Cards) -> str:
    """As in "♣ 3 9  ♥ 2", which breaks only between suits."""
    suits = [(symbol, cards.of_suit(suit)) for suit, symbol in SUIT_SYMBOLS.items()]
    held = [[symbol, *(str(card)[:-1] for card in cards)] for symbol, cards in suits if cards]
    return "\u2003".join(map("\u00a0".join, held))


def inferences(view: View, names: Sequence[str]) -> list[Section]:
    """What a seat can prove about the other hands, each with how it knows."""
    if not view.unseen:
        return [("No card is hidden.", [])]
    holders = possible_holders(view)
    overall = still_hidden(view)
    if QUEEN_OF_SPADES in holders:
        suspects = listed((names[seat] for seat in sorted(holders[QUEEN_OF_SPADES])), "or")
        overall.append(("Who can hold Q♠?", suspects))
    others = [seat for seat in range(len(names)) if seat != view.seat]
    known = [(names[seat], list(_known_of(seat, view, holders))) for seat in others]
    return [("The hidden cards", overall), *(section for section in known if section[1])]


def _known_of(seat: int, view: View, holders: dict[Card, set[int]]) -> Iterator[tuple[str, str]]:
    by_play = holders_by_play(view)
    for suit, suits in SUIT_NAMES.items():
        hidden = view.unseen.of_suit(suit)
        if hidden and not any(seat in holders[card] for card in hidden):
            tricks = [trick for trick in (*view.tricks, view.trick) if trick.suit_led == suit]
            discards = [c for t in tricks for s, c in t.plays if s == seat and c.suit != suit]
            how = "No room is left"
            if discards:
                how = f"Discarded {discards[0]} on {suits}"
            elif all(card in view.passed for card in hidden):
                how = "They went in the pass"
            elif not any(seat in by_play[card] for card in hidden):
                how = "Played legally"
            yield f"{how}, so", f"no {suits}"
    certain = Cards(card for card, seats in holders.items() if seats == {seat})
    if passed := certain - (certain - view.passed):
        yield "The pass was seen, so", f"holds {passed}"
    if rest := certain - passed:
        yield "Nobody else can, so", f"holds {rest if len(rest) <= 13 else 'the rest'}"
