"""Hearts on plain strings, to referee answer keys. It imports nothing from the package."""

from dataclasses import dataclass, field, replace

RANKS, SUITS = "23456789TJQKA", "CDHS"
NAMES = ["You", "Fox", "Owl", "Hare", "Lynx", "Bear"]
PRESETS = ["standard", "classic", "relaxed", "american", "dutch"]
PRESETS += ["omnibus", "black-maria", "spot", "hooligan"]
EXTRA_POINTS = {
    "dutch": {"JC": 2, "QS": 5},
    "omnibus": {"JD": -10},
    "black-maria": {"KS": 10, "AS": 7},
    "spot": {"QS": 25} | {rank + "H": place + 2 for place, rank in enumerate(RANKS)},
    "hooligan": {"7C": 7},
}
# For each number of players, how many seats to the left the pass goes, deal by deal.
PASSES = {2: [1, 0], 3: [1, 2, 0], 4: [1, 3, 2, 0], 5: [1, 4, 2, 3, 0], 6: [1, 5, 2, 4, 3, 0]}


def rank(card):
    return RANKS.index(card[0])


def in_suit(cards, suit):
    return [card for card in cards if card[1] == suit]


@dataclass(frozen=True)
class Rules:
    preset: str
    players: int
    house: dict = field(default_factory=dict)

    @property
    def deck(self):
        ranks = RANKS[5:] if self.preset == "dutch" else RANKS
        pack = [each + suit for suit in SUITS for each in ranks]
        return pack[len(pack) % self.players :]

    def value(self, card):
        usual = 13 if card == "QS" else int(card[1] == "H")
        return EXTRA_POINTS.get(self.preset, {}).get(card, usual)

    def total(self, cards):
        return sum(map(self.value, cards))

    @property
    def penalties(self):
        return {card for card in self.deck if self.value(card) > 0}

    @property
    def target(self):
        return {"dutch": 50, "spot": 500}.get(self.preset, 100)

    @property
    def pass_count(self):
        has_its_own_pass = self.preset in ("american", "black-maria", "dutch")
        return 4 if self.players == 3 and not has_its_own_pass else 3

    def pass_to(self, number):
        if self.preset in ("american", "black-maria"):
            return self.players - 1
        if self.preset == "dutch":
            return 0
        return PASSES[self.players][(number - 1) % len(PASSES[self.players])]

    def breaks(self, card):
        return card[1] == "H" or (card == "QS" and self.house.get("queen_breaks_hearts", False))

    def legal(self, hand, trick, first, broken):
        if trick and in_suit(hand, trick[0][1]):
            return in_suit(hand, trick[0][1])
        if self.preset == "black-maria":
            return list(hand)
        if trick:
            harmless = [card for card in hand if self.value(card) <= 0]
            return harmless if first and harmless and self.preset != "relaxed" else list(hand)
        if first:
            return sorted(in_suit(hand, "C"), key=rank)[:1]
        others = [card for card in hand if card[1] != "H"]
        spared = others == ["QS"] and self.house.get("hearts_instead_of_queen")
        return list(hand) if broken or spared or not others else others

    def best(self, trick):
        trumps = in_suit(trick, self.house.get("trumps"))
        return max(trumps or in_suit(trick, trick[0][1]), key=rank)

    def first_leader(self, hands):
        if self.preset == "black-maria":
            return 0
        lowest = min(in_suit([card for hand in hands for card in hand], "C"), key=rank)
        return next(seat for seat, hand in enumerate(hands) if lowest in hand)

    def winners(self, totals, down):
        if self.preset == "dutch":
            is_over = (down or max(totals) >= self.target) and min(totals) <= 0
        else:
            is_over = max(totals) >= self.target
        return [seat for seat, total in enumerate(totals) if is_over and total == min(totals)]


@dataclass(frozen=True)
class Position:
    rules: Rules
    hands: tuple
    leader: int
    taken: tuple  # every card that each seat has won
    first: bool = False
    broken: bool = False
    down: bool = False
    trick: tuple = ()
    winners: tuple = ()  # of each trick so far

    @property
    def turn(self):
        return (self.leader + len(self.trick)) % self.rules.players

    @property
    def is_over(self):
        return not any(self.hands)

    def legal(self):
        return self.rules.legal(self.hands[self.turn], self.trick, self.first, self.broken)

    def play(self, card):
        hands = tuple([held for held in hand if held != card] for hand in self.hands)
        trick, broken = (*self.trick, card), self.broken or self.rules.breaks(card)
        after = replace(self, hands=hands, trick=trick, broken=broken)
        if len(trick) < self.rules.players:
            return after
        winner = (self.leader + trick.index(self.rules.best(trick))) % self.rules.players
        taken = tuple(
            [*pile, *trick] if seat == winner else pile for seat, pile in enumerate(self.taken)
        )
        winners = (*self.winners, winner)
        return replace(after, trick=(), leader=winner, taken=taken, first=False, winners=winners)

    @property
    def shooter(self):
        for seat, pile in enumerate(self.taken):
            if self.rules.penalties <= set(pile) and not self.down:
                return seat
        return None

    def scores(self, choice="add"):
        rules = self.rules
        scores = [rules.total(pile) for pile in self.taken]
        if self.down:
            return [-score for score in scores]
        if self.shooter is None:
            return scores
        moon = rules.total(rules.penalties)
        scores[self.shooter] -= 2 * moon
        return [score + moon for score in scores] if choice == "add" else scores
