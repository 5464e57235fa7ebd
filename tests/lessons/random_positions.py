"""Seeded random positions on plain strings, and how a teacher would write each."""

import random
from dataclasses import replace

import hearts_lab
from tests.lessons.plain_hearts import SUITS, Position, Rules, in_suit

HOUSE_RULES = [
    {},
    {},
    {"queen_breaks_hearts": True},
    {"hearts_instead_of_queen": True},
    {"trumps": "D"},
]


class RandomPositions:
    """Random positions under one set of rules. `keys` gathers what the teacher writes."""

    def __init__(self, preset, players, seed):
        self.rng = random.Random(f"{preset} {players} {seed}")
        self.rules = Rules(preset, players, self.rng.choice(HOUSE_RULES))
        self.players = players
        self.whole_hand = len(self.rules.deck) // players
        self.down = preset == "dutch" and self.rng.random() < 0.5
        self.keys = {"rules": preset, "house_rules": {"players": players, **self.rules.house}}

    def deal(self, size):
        """Often with long suits, so that there are voids and hands of nothing but hearts."""
        rng, deck = self.rng, self.rules.deck
        lumpiness = rng.choice([0, 0.3, 0.6])
        cards = rng.sample(deck, len(deck))
        if rng.random() < 0.5:
            cards.sort(key=lambda card: rng.random() - 0.5 * (abs(self.rules.value(card)) > 1))
        if self.rules.preset == "omnibus":
            cards.sort(key=lambda card: card != "JD")
        cards = cards[: size * self.players]
        cards.sort(key=lambda card: rng.random() + lumpiness * SUITS.index(card[1]))
        hands = [rng.sample(cards[at : at + size], size) for at in range(0, len(cards), size)]
        rng.shuffle(hands)
        self.keys["hands"] = [" ".join(hand) for hand in hands]
        return tuple(hands)

    def start(self, size, *, midway=None):
        rng, rules, hands = self.rng, self.rules, self.deal(size)
        held = [card for hand in hands for card in hand]
        taken = [[] for _ in hands]
        if self.down:
            self.keys["leg"] = "down"
        if midway is None:
            midway = size < self.whole_hand and rng.random() < 0.6
        if not midway and in_suit(held, "C"):
            return Position(rules, hands, rules.first_leader(hands), taken, True, down=self.down)
        gone = [card for card in rules.deck if rules.value(card) and card not in held]
        taker = rng.choice([None, 0, 0, 1])
        if taker is not None and len(gone) <= (self.whole_hand - size) * self.players:
            taken[taker] = gone
            self.keys["taken"] = [" ".join(pile) for pile in taken]
        broken = any(rules.breaks(card) for pile in taken for card in pile)
        self.keys["leader"] = rng.randrange(self.players)
        return Position(rules, hands, self.keys["leader"], taken, False, broken, self.down)

    def after_a_pass(self, start):
        """Only a record can hold a pass, so this is copied from a deal, as a teacher would."""
        step, count = self.rules.pass_to(1), self.rules.pass_count
        passes = [hand[:count] for hand in start.hands]
        hands = tuple(hand[count:] + passes[seat - step] for seat, hand in enumerate(start.hands))
        rules = hearts_lab.Rules.preset(self.keys["rules"], **self.keys["house_rules"])
        deal = hearts_lab.Deal.from_hands(start.hands, rules, direction=rules.passing[0])
        for seat, cards in enumerate(passes):
            deal = deal.pass_cards(seat, cards)
        self.keys = {"position": deal.to_text()}
        return replace(start, hands=hands, leader=self.rules.first_leader(hands)), passes[0]

    def play_on(self, position, count, *, to_the_student=False):
        self.played = []
        while len(self.played) < count or (to_the_student and position.turn != 0):
            self.played.append(self.rng.choice(position.legal()))
            position = position.play(self.played[-1])
        if self.played:
            self.keys["played"] = " ".join(self.played)
        return position

    def totals(self):
        target = self.rules.target
        likely = [0, 3, 7, target // 2, target // 2, target - 9, target - 1, target]
        self.keys["totals"] = [self.rng.choice(likely) for _ in range(self.players)]
        return self.keys["totals"]
