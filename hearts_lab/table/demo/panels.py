"""Reasoning laid out for a class, beside the felt. Each step is a question with its answer."""

from collections.abc import Iterator

from hearts_lab.engine import rulings
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import all_tricks, shown_voids
from hearts_lab.engine.inference import Holders, holders_by_play, possible_holders
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View, situation_in
from hearts_lab.table import wording
from hearts_lab.table.protocol import Section
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import as_points, listed, spaced
from hearts_lab.words.player_names import Names


def may_it_be_played(card: Card, view: View, name: str) -> Section:
    """The steps are the engine's own rules, in the order that it applies them."""
    if view.legal_cards() and card in view.hand:
        steps = [("Is it the lead?", "No" if view.trick.cards else "Yes")]
        rules = rulings.steps_for(card, situation_in(view))
        if is_plain(view.rules):
            rules = [step for step in rules if step.rule == "follow-suit"]
        else:
            steps.append(("Is it the first trick?", "Yes" if view.first_trick else "No"))
        for step in rules:
            steps.append((step.statement, "allows it" if step.allows else "rules it out"))
    else:
        steps = [("Is it their turn to play?", "No")]
    steps.append((f"So {card} is", "not legal" if view.why_not(card) else "legal"))
    return f"May {name} play {card}?", steps


def what_is_legal(view: View, names: Names) -> str:
    legal = view.legal_cards()
    cards = listed(legal, "or") if len(legal) <= 5 else f"any of the {len(legal)} that are lit"
    reason = rulings.reason_for_the_choice(situation_in(view))
    return f"{names[view.seat]} may play {cards}. {reason}"


def who_takes_the_trick(trick: Trick, names: Names) -> Section:
    if trick.winning_card.suit == trick.suit_led:
        which_cards = "Which cards follow it?"
    else:
        which_cards = "But which are trumps?"
    prize = "the trick goes" if is_plain(trick.rules) else as_points(trick.points)
    return "Who takes the trick?", [
        ("Which suit was led?", SUIT_NAMES[trick.cards[0].suit]),
        (which_cards, spaced(trick.contenders)),
        ("Which of those is highest?", str(trick.winning_card)),
        (f"So {prize} to", names[trick.winner]),
    ]


def what_is_known(view: View, names: Names, *, with_answers: bool) -> list[Section]:
    """What a seat can prove about the other hands, each with how it knows."""
    if not view.unseen:
        return [("No card is hidden.", [])]
    overall = [("Still out", wording.suit_by_suit(view.unseen))]
    sections = [("The hidden cards", overall)]
    if not with_answers:
        return sections
    holders = possible_holders(view)
    if QUEEN_OF_SPADES in holders and not is_plain(view.rules):
        overall.append(("Who can hold Q♠?", listed(names.of(holders[QUEEN_OF_SPADES]), "or")))
    for seat, name in enumerate(names):
        if seat != view.seat and (steps := list(_known_of(seat, view, holders))):
            sections.append((name, steps))
    return sections


def who_could_hold(card: Card, view: View, names: Names) -> str:
    """With why each of the other opponents can't."""
    holders = possible_holders(view)[card]
    sentences = [f"{card} is with {listed(names.of(holders), 'or')}."]
    if card in view.passed:
        return f"{sentences[0]} It went there in the pass, and hasn't been played."
    with_no_room = []
    for seat, name in enumerate(names):
        if seat == view.seat or seat in holders:
            continue
        if not view.hand_sizes[seat]:
            sentences.append(f"{name} has no cards left.")
        elif (seat, card.suit) in shown_voids(all_tricks(view)):
            sentences.append(f"{name} didn't follow {SUIT_NAMES[card.suit]}, and so has none.")
        elif seat not in holders_by_play(view)[card]:
            sentences.append(f"With {card}, {name}'s play wouldn't have been legal.")
        else:
            with_no_room.append(name)
    if with_no_room:
        has, hands = ("has", "that hand") if len(with_no_room) == 1 else ("have", "their hands")
        sentences.append(f"{listed(with_no_room)} {has} no room: other cards must fill {hands}.")
    if len(sentences) == 1:
        sentences.append("Nothing so far rules any of them out.")
    return " ".join(sentences)


def _known_of(seat: int, view: View, holders: Holders) -> Iterator[tuple[str, str]]:
    for suit, suits in SUIT_NAMES.items():
        hidden = view.unseen.of_suit(suit)
        if hidden and not any(seat in holders[card] for card in hidden):
            yield f"{_why_void(seat, suit, view)}, so", f"no {suits}"
    certain = Cards(card for card, seats in holders.items() if seats == {seat})
    passed = Cards(card for card in certain if card in view.passed)
    if passed:
        yield "The pass was seen, so", f"holds {passed}"
    if rest := certain - passed:
        yield "Nobody else can, so", f"holds {rest if len(rest) <= 13 else 'the rest'}"


def _why_void(seat: int, suit: str, view: View) -> str:
    hidden = view.unseen.of_suit(suit)
    if discard := shown_voids(all_tricks(view)).get((seat, suit)):
        verb = "Played" if discard.suit == view.rules.trumps else "Discarded"
        return f"{verb} {discard} on {SUIT_NAMES[suit]}"
    if all(card in view.passed for card in hidden):
        return "They went in the pass"
    by_play = holders_by_play(view)
    if not any(seat in by_play[card] for card in hidden):
        return "Played legally"
    return "No room is left"
