"""Every way that the hidden cards could lie, by brute force: from the play, or from the screen."""

import re
from dataclasses import replace
from itertools import combinations

from tests.lessons.plain_hearts import NAMES, SUITS


def layouts(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for others in layouts([card for card in cards if card not in hand], sizes[1:]):
            yield (list(hand), *others)


def hidden_position(case):
    """Play until few cards are hidden. Returns every layout in which that play was legal."""
    rng, players = case.rng, case.players
    start = case.start(rng.choice([1, 2, 3, case.whole_hand, case.whole_hand]))
    passed = []
    if len(start.hands[0]) == case.whole_hand and case.rules.pass_to(1) and rng.random() < 0.5:
        start, passed = case.after_a_pass(start)
    cards = len(start.hands[0]) * players
    now = case.play_on(start, max(0, cards - rng.randrange(players, 9)))
    hidden = [card for hand in now.hands[1:] for card in hand]
    fitting = []
    for others in layouts(hidden, [len(hand) for hand in now.hands[1:]]):
        hands = (now.hands[0], *others)
        dealt = [
            [*hand, *(card for card in case.played if card in as_dealt)]
            for hand, as_dealt in zip(hands, start.hands, strict=True)
        ]
        has_the_pass = all(card in dealt[case.rules.pass_to(1)] for card in passed)
        if has_the_pass and could_have_happened(replace(start, hands=tuple(dealt)), case.played):
            fitting.append(hands)
    return hidden, fitting


def could_have_happened(position, played):
    if position.first and position.rules.first_leader(position.hands) != position.leader:
        return False
    for card in played:
        if card not in position.legal():
            return False
        position = position.play(card)
    return True


def cards_in(text):
    symbols = dict(zip("♣♦♥♠", SUITS, strict=True))
    return [
        rank.replace("10", "T") + symbols[suit]
        for rank, suit in re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", text)
    ]


def tricks_on(scene):
    """Each trick that a student can read, as its plays and whether it is the first."""
    clues = scene["clues"]
    tricks = [(scene["trick"], ("Now", "This is the first trick.") in clues)]
    for label, words in clues:
        if re.fullmatch(r"Trick \d+|Earlier", label):
            seats = [NAMES.index(name) for name in re.findall("[A-Z][a-z]+", words)]
            tricks.append((list(zip(seats, cards_in(words), strict=True)), label == "Trick 1"))
    return tricks


def layouts_from_the_screen(scene, rules):
    """Those that a student can't rule out, knowing only the rules and what is shown."""
    clues = dict(scene["clues"])
    hidden = [
        card
        for suit, *ranks in map(str.split, clues["Still out"].split("\u2003"))
        for card in cards_in(" ".join(each + suit for each in ranks))
    ]
    led_too_early = cards_in(clues.get("Hearts", ""))
    for others in layouts(hidden, scene["hands"][1:]):
        hands = (scene["hands"][0], *others)
        fits = "To lead" not in clues or NAMES[rules.first_leader(hands)] == clues["To lead"]
        for card in set(cards_in(clues.get("Your pass", ""))) & set(hidden):
            fits &= card in hands[NAMES.index(clues["Your pass"].split()[-1])]
        for plays, is_first in tricks_on(scene):
            for place, (seat, card) in enumerate(plays):
                before = [earlier for _, earlier in plays[:place]]
                is_broken = card not in led_too_early
                fits &= card in rules.legal([*hands[seat], card], before, is_first, is_broken)
        if fits:
            yield hands
