"""What each of the coach's phrases claims, and how to check it on the real deal.

Nothing here comes from the coach. What must happen is checked by playing the trick out at random,
in the real layout and in others that fit the view.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from hearts_lab import Card, Cards, Deal
from tests.helpers import random_states

QUEEN = Card("QS")
OPPONENTS = ["Fox", "Owl", "Hare", "Lynx", "Bear"]
WORDS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
]

_CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
_NAME = f"(?:{'|'.join(OPPONENTS)}|[Yy]ou)"
PARTS = {
    "CARDS": f"({_CARD}(?:(?:, | and | or ){_CARD})*)",
    "CARD": f"({_CARD})",
    "NAMES": f"({_NAME}(?:(?:, | and | or ){_NAME})*)",
    "NAME": f"({_NAME})",
    "SUIT": "(club|diamond|heart|spade)s?",
    "COUNT": f"((?i:{'|'.join(WORDS)}))\\b",
    "N": r"(−?\d+)",
    "SHOOT": "(?:shoot the moon|take every point)",
}


@dataclass
class Case:
    deal: Deal
    seat: int
    totals: tuple | None
    move: Cards | None = None  # the one that "it" or "your pass" stands for

    @cached_property
    def view(self):
        return self.deal.view(self.seat)

    @cached_property
    def layouts(self):
        return [self.deal, *(self.view.sample(seed) for seed in range(3))]

    @cached_property
    def _tricks_after(self):
        return {}

    def tricks_after(self, card):
        """The trick under way, finished in several ways."""
        if card not in self._tricks_after:
            count = len(self.deal.tricks)
            lines = (
                random_states(deal.play(card), seed) for deal in self.layouts for seed in range(2)
            )
            ends = (next(state for state in line if len(state.tricks) > count) for line in lines)
            self._tricks_after[card] = [end.tricks[-1] for end in ends]
        return self._tricks_after[card]

    def wins(self, card):
        return {trick.winner == self.seat for trick in self.tricks_after(card)}

    def seats(self, names):
        at_the_table = OPPONENTS[: self.deal.rules.players - 1]
        at_the_table.insert(self.seat, "You")
        return [at_the_table.index(name.title()) for name in re.findall(_NAME, names)]

    def value(self, card):
        return self.deal.rules.card_points.get(card, 0)

    def out(self, suit):
        hands = [hand for seat, hand in enumerate(self.deal.hands) if seat != self.seat]
        return Cards(card for hand in hands for card in hand.of_suit(suit))

    def above(self, card):
        return [other for other in self.out(card.suit) if other > card]

    def below(self, card):
        return [other for other in self.out(card.suit) if other < card]

    @property
    def card(self):
        return self.move[0]

    @property
    def hand(self):
        return self.deal.hands[self.seat]

    @property
    def held(self):
        return self.hand.of_suit(self.card.suit)

    @property
    def left(self):
        return self.hand - self.move

    @property
    def trick(self):
        return self.deal.trick

    @property
    def guards(self):
        return [card for card in self.hand.of_suit("S") if card < QUEEN]

    @property
    def is_last(self):
        return len(self.trick.cards) == self.deal.rules.players - 1

    @property
    def takers(self):
        penalties = self.deal.rules.penalty_cards
        return [seat for seat, pile in enumerate(self.deal.taken) if pile & penalties]

    @property
    def queen_counts(self):
        return self.value(QUEEN) > 1 and self.deal.leg == "up"

    @property
    def queen_is_out(self):
        return self.queen_counts and QUEEN in self.out("S")

    @cached_property
    def many_layouts(self):
        return [self.deal, *(self.view.sample(seed) for seed in range(40))]

    def may_hold_her(self):
        deals = self.many_layouts
        return {seat for deal in deals for seat, hand in enumerate(deal.hands) if QUEEN in hand}


def cards(text):
    return Cards(re.findall(_CARD, text))


def number(text):
    return WORDS.index(text.lower()) if text.isalpha() else int(text.replace("−", "-"))


def loses_to(c, card):
    return c.trick.winning_card == Card(card) and c.wins(c.card) == {False}


def is_ahead(c, card):
    """Played now, it would be the card to beat."""
    after = c.deal.play(card)
    return (after.tricks[-1] if c.is_last else after.trick).winner == c.seat


def are_void(c, names, suit):
    return not any(c.deal.hands[seat].of_suit(suit) for seat in c.seats(names))


def showed_out(c, names, suit, numbers):
    tricks = [*c.deal.tricks, c.trick]
    first_discards = {
        next(
            at
            for at, trick in enumerate(tricks, start=1)
            if trick.suit_led == suit[0].upper()
            and any(by == seat and card.suit != trick.suit_led for by, card in trick.plays)
        )
        for seat in c.seats(names)
    }
    return are_void(c, names, suit) and first_discards == set(map(int, re.findall(r"\d+", numbers)))


def are_equals(c):
    legal = c.deal.legal_cards()
    between = [k for k in (*c.out(legal[0].suit), *c.trick.cards) if legal[0] < k < legal[-1]]
    return legal[0].suit == legal[-1].suit and not between and len(set(map(c.value, legal))) == 1


def never_takes_her(c):
    return not any(QUEEN in t.cards and t.winner == c.seat for t in c.tricks_after(c.card))


def has_a_point(c, trick):
    return bool(Cards(trick.cards) & c.deal.rules.penalty_cards)


def was_led_before(c, suit):
    return any(trick.suit_led == suit[0].upper() for trick in c.deal.tricks)


def receiver(c):
    players = c.deal.rules.players
    steps = {"left": 1, "right": -1, "across": players // 2, "second-left": 2, "second-right": -2}
    return (c.seat + steps[c.deal.direction]) % players


def could_shoot(c, who="you"):
    if who == "somebody":
        return not c.takers
    return set(c.takers) <= set(c.seats(who))


def holds_these(c, words):
    suits = re.findall(expanded("COUNT SUIT"), words)
    return not cards(words) - c.left and all(len(c.left.of_suit(s)) == number(n) for n, s in suits)


def lowest_rival(c):
    return min(total for seat, total in enumerate(c.totals) if seat != c.seat)


CLAIMS = {
    # The move itself
    "(?:Play|Lead) CARD(?:[:,.]| now)": lambda c, card: card in c.deal.legal_cards(),
    "Lead CARD": lambda c, card: not c.trick.cards,
    "Pass CARDS": lambda c, these: cards(these) & c.hand == cards(these),
    "(?:left|right|across) to NAME": lambda c, name: c.seats(name) == [receiver(c)],
    "only card that you (?:may|could) play": lambda c: len(c.deal.legal_cards()) == 1,
    "no card still in play lies between": are_equals,
    # Losing the trick
    "(?:loses to|stays under|: under) CARD": lambda c, card: loses_to(c, card),
    "your highest card that still loses to CARD": lambda c, card: (
        c.card == max(own for own in c.held if own < Card(card))
    ),
    "somebody else takes (?:her|its) N point": lambda c, n: (
        c.value(c.card) == number(n) and c.wins(c.card) == {False}
    ),
    "gives somebody else N point": lambda c, n: c.value(c.card) == number(n),
    "(?:takes the|win the) N points": lambda c, n: c.trick.points == number(n),
    "(?:takes the|win the) point\\b": lambda c: c.trick.points == 1,
    "you can't follow suit, so": lambda c: not c.hand.of_suit(c.trick.suit_led),
    "it can't win here": lambda c: c.wins(c.card) == {False},
    "it adds no points": lambda c: c.value(c.card) <= 0,
    "(?:somebody else must|has to) win(?:\\.| her| it)": lambda c: c.wins(c.card) == {False},
    "every SUIT still out is higher": lambda c, suit: c.out(suit) and not c.below(c.card),
    "only CARD is out in SUIT": lambda c, card, suit: c.out(suit) == Cards(card),
    "the only SUIT still out is CARD": lambda c, suit, card: c.out(suit) == Cards(card),
    "only CARD is out below it": lambda c, card: c.below(c.card) == [Card(card)],
    "with COUNT higher SUIT still out": lambda c, n, suit: len(c.above(c.card)) == number(n),
    "CARDS (?:is still out, and will probably take|may beat|may be forced to win) ": (
        lambda c, these: set(cards(these)) <= set(c.above(c.card))
    ),
    "a higher SUIT may beat it|somebody after you may well": lambda c, suit: any(
        card > c.card
        for deal in c.many_layouts
        for seat, hand in enumerate(deal.hands)
        for card in hand.of_suit(c.card.suit)
        if seat != c.seat and seat not in dict(c.trick.plays)
    ),
    "nobody else holds any points": lambda c: (
        not any(has_a_point(c, trick) for trick in c.tricks_after(c.card))
        and not any(c.out(suit) & c.deal.rules.penalty_cards for suit in "CDHS")
    ),
    "saves (?:your lower )?CARD(?: for later| for losing|\\.)": lambda c, card: (
        c.held[0] == Card(card) != c.card
    ),
    "as your lowest SUIT": lambda c, suit: c.card == c.hand.of_suit(suit)[0],
    # Winning it
    "your highest SUIT(?:\\.|, and the lower)": lambda c, suit: c.card == c.hand.of_suit(suit)[-1],
    "you win whatever you play": lambda c: all(c.wins(k) == {True} for k in c.deal.legal_cards()),
    "it spares you CARD": lambda c, card: card in c.left,
    "you can't get under CARD": lambda c, card: c.held[0] > Card(card) == c.trick.winning_card,
    "you play last": lambda c: c.is_last,
    "the trick has no points": lambda c: not has_a_point(c, c.tricks_after(c.card)[0]),
    "winning (?:costs just )?N point": lambda c, n: c.trick.points + c.value(c.card) == number(n),
    "the first trick can't have points": lambda c: (
        not c.deal.tricks and not any(has_a_point(c, t) for t in c.tricks_after(c.card))
    ),
    "the first SUIT trick seldom has points": lambda c, suit: (
        not was_led_before(c, suit) and not c.value(c.card) > 0
    ),
    "with COUNT SUIT still out": lambda c, n, suit: len(c.out(suit)) == number(n),
    "it (?:is sure to win|wins the trick|wins this trick)": lambda c: c.wins(c.card) == {True},
    "sure to win points|it wins (?:one|a point)": lambda c: all(
        t.winner == c.seat and has_a_point(c, t) for t in c.tricks_after(c.card)
    ),
    "it wins (?:at least )?N point": lambda c, n: all(
        t.winner == c.seat and t.points >= number(n) for t in c.tricks_after(c.card)
    ),
    "nobody can follow anything": lambda c: not any(c.out(k.suit) for k in c.deal.legal_cards()),
    "it (?:will probably|may) win|if it wins|a chance to win this": lambda c: is_ahead(c, c.card),
    "[Nn]obody can beat any card of yours": lambda c: (
        not c.trick.cards and not any(c.above(card) for card in c.hand)
    ),
    "it costs you N point": lambda c, n: c.value(c.card) == number(n) and c.wins(c.card) == {True},
    "it saves CARD, which is worth": lambda c, card: card in c.left and not is_ahead(c, Card(card)),
    "it will win, |so it wins, |it wins a few": lambda c: c.wins(c.card) == {True},
    "while CARD can still give the lead": lambda c, card: card in c.left and c.above(Card(card)),
    "while somebody still has SUIT": lambda c, suit: c.out(suit),
    "gambles on CARD beating it": lambda c, card: c.above(c.card) == [Card(card)],
    "running out of SUIT too": lambda c, suit: c.card in c.hand.of_suit(suit) and len(c.held) < 4,
    "it gives one player a point": lambda c: not c.takers and c.wins(c.card) == {False},
    "it could catch CARD": lambda c, card: Card(card) in c.below(c.card),
    # The other card
    "CARD would win(?: whatever|,| the)": lambda c, card: c.wins(Card(card)) == {True},
    "CARD could win(?:, and| the (?:\\d+ )?point)": lambda c, card: is_ahead(c, Card(card)),
    "Winning with CARD": lambda c, card: is_ahead(c, Card(card)),
    "CARD (?:would|could) win, and cost you (?:her|its) N": lambda c, card, n: (
        c.value(Card(card)) == number(n)
    ),
    "a SUIT trick always has points": lambda c, suit: all(c.value(k) for k in c.hand.of_suit(suit)),
    "(?:With only) COUNT SUIT out": lambda c, n, suit: len(c.out(suit)) == number(n),
    "(?<!until )NAMES ha(?:s|ve) (?:no|shown no|run out of) SUIT": are_void,
    "SUIT trick that NAME throws": lambda c, suit, name: are_void(c, name, suit),
    "NAMES (?:ha(?:s|ve) no \\w+, so can throw|throws) points": lambda c, names: all(
        any(deal.hands[seat] & deal.rules.penalty_cards for deal in c.many_layouts)
        for seat in c.seats(names)
    ),
    "it is a weak card|losing it saves you": lambda c: c.above(c.card),
    "whoever has CARDS may play low": lambda c, these: c.above(c.card) == list(cards(these)),
    "it may cost you N point": lambda c, n: c.value(c.card) == number(n),
    "None of your cards can be beaten": lambda c: not any(c.above(card) for card in c.hand),
    "(?:hopes rest on|that keeps) ([^.]*)": holds_these,
    "(?:to|may|and) stop (somebody|Fox|Owl|Hare|Lynx|Bear) (?:shooting|taking)": could_shoot,
    "Keep CARD, to stop anybody": lambda c, card: c.left.of_suit("H")[-1] >= Card(card) in c.left,
    "(?:in case|so that|anybody but) (?!you)NAME": lambda c, name: c.takers == c.seats(name),
    "(?:throw|play|use|leave|danger is) high SUIT": lambda c, suit: len(c.hand.of_suit(suit)) > 1,
    "(?:[Nn]obody else has|Nobody else can lead a) (?:any )?SUIT": lambda c, suit: not c.out(suit),
    "(?:leave|need|Keep|Keeping|Without|use up|Kept,|lose|stuck with|protects?) CARD": (
        lambda c, card: card in c.hand
    ),
    "CARD, to lose a trick that CARD would win": lambda c, low, high: any(
        Card(low) < card < Card(high) for card in c.out(Card(low).suit)
    ),
    "leaves CARD to lose a later trick": lambda c, card: c.above(Card(card)),
    "CARD gives N points? away": lambda c, card, n: c.value(Card(card)) == number(n),
    # Discards, and short suits
    "with no SUIT left": lambda c, suit: not c.left.of_suit(suit) and c.out(suit),
    "once your SUIT are gone": lambda c, suit: len(c.out(suit)) >= len(c.left.of_suit(suit)) > 0,
    "throw CARD away": lambda c, card: card in c.hand,
    "no SUIT still out can beat it": lambda c, suit: c.out(suit) and not c.above(c.card),
    "only CARDS can beat it": lambda c, these: c.above(c.card) == list(cards(these)),
    "one fewer high SUIT": lambda c, suit: c.below(c.card) and c.left.of_suit(suit),
    "you have no lower SUIT to play": lambda c, suit: c.card == c.held[0],
    "could win a (?:later SUIT )?trick(?: later|\\.|, and put)": lambda c, suit: (
        c.below(c.card) or not c.out(c.card.suit)
    ),
    # The queen
    "force the queen out|below the queen|too low to win the queen": lambda c: (
        c.queen_is_out and c.card in c.guards
    ),
    "yours can't win her": lambda c: c.hand.of_suit("S")[-1] < QUEEN,
    "your highest spade that is too low": lambda c: c.card == c.guards[-1],
    "so the queen can't fall on it|it can't catch her now": never_takes_her,
    "nobody after you can hold the queen": lambda c: all(
        seat in dict(c.trick.plays) for seat in c.may_hold_her()
    ),
    "(?:catch|catches|drop|win|throw) the queen": lambda c: c.queen_counts,
    "after you could drop the queen under CARD": lambda c, card: (
        c.queen_is_out and Card(card) > QUEEN and not c.is_last
    ),
    "NAME has the queen you passed": lambda c, name: (
        QUEEN in c.view.passed and QUEEN in c.deal.hands[c.seats(name)[0]]
    ),
    "You need CARD to protect": lambda c, card: len(c.guards) <= len(c.out("S")),
    "CARD is the only low spade": lambda c, card: c.guards == [Card(card)],
    "(?:with|though|With) (?:only )?COUNT low spades? ?(?:to protect|protect|,)": lambda c, n: (
        len(c.guards) == number(n) or len(Cards(c.guards) - c.move) == number(n)
    ),
    "COUNT low spades? (?:is|are) too few|You have (no) low spade": lambda c, n, none: (
        len(c.guards) == number(n or none)
    ),
    "Q♠ has (?:only )?COUNT low spade": lambda c, n: 0 <= len(c.guards) - number(n) <= 3,
    "before it can win Q♠": lambda c: c.queen_is_out and c.card > QUEEN,
    "CARD can wait, behind COUNT low": lambda c, card, n: (
        card in c.left and len(Cards(c.guards) - c.move) == number(n)
    ),
    "CARD can wait, as you have low": lambda c, card: (
        sum(own < Card(card) for own in c.left.of_suit(Card(card).suit)) >= 2
    ),
    "lose weak cards on tricks with no points": lambda c: (
        c.trick.points <= 0 and not is_ahead(c, c.card)
    ),
    # Passes
    "COUNT low spades protect CARD": lambda c, n, card: (
        card in c.left and len(Cards(c.guards) - c.move) == number(n)
    ),
    "CARD on the first SUIT trick": lambda c, card, suit: card in c.left.of_suit(suit),
    "With low \\w+ to protect CARD": lambda c, card: (
        c.left.of_suit(Card(card).suit).index(Card(card)) >= 2
    ),
    "CARD seldom wins a trick, so pass it and keep CARD": lambda c, bonus, card: (
        bonus in c.move and card in c.left and Card(card) > Card(bonus) and c.value(Card(bonus)) < 0
    ),
    "enough low spades to spare CARD": lambda c, card: (
        card in c.move and len(Cards(c.guards) - c.move) >= 3
    ),
    "no high spade to protect": lambda c: all(card < QUEEN for card in c.left.of_suit("S")),
    "Run short of SUIT": lambda c, suit: c.move.of_suit(suit) and len(c.left.of_suit(suit)) <= 2,
    "higher CARD is usual": lambda c, card: c.held[-1] >= Card(card) > c.card,
    "leaves .*no Q♠": lambda c: QUEEN in c.move,
    "leaves .*no high spade": lambda c: not any(card > QUEEN for card in c.left.of_suit("S")),
    "(?:leaves|,|and) no SUIT(?:[.,]| and)": lambda c, suit: not c.left.of_suit(suit),
    "(?:leaves|,|and) only COUNT SUIT(?:[.,]| and)": lambda c, n, suit: (
        len(c.left.of_suit(suit)) == number(n)
    ),
    "only (?:a )?low SUIT(?:[.,]| and)": lambda c, suit: all(
        len(c.above(card)) > len(c.below(card)) for card in c.left.of_suit(suit)
    ),
    "(?:fewer (?:high )?SUIT[.,]|one high (spade) fewer)": lambda c, a, b: c.move.of_suit(a or b),
    # Moons, bonuses and the game
    "NAME has every point so far": lambda c, name: c.takers == c.seats(name),
    "(?:let|help|for) (somebody|Fox|Owl|Hare|Lynx|Bear) (?:to )?SHOOT": could_shoot,
    "(?:need|chance|harder|aim|Try|now try|for trying|: )[a-z ]*to SHOOT": could_shoot,
    "Your moon|leaves a moon open|moon in view|for the moon": could_shoot,
    "(?:can give|pushes) NAME |NAME is winning this trick": lambda c, a, b: (
        c.seats(a or b) == [c.trick.winner]
    ),
    "CARD(?:(?:, which)? is worth| could give its) N": lambda c, card, n: (
        c.value(Card(card)) == number(n)
    ),
    "CARD,? (?:which )?costs N points?(?: if|[.,])": lambda c, card, n: (
        c.value(Card(card)) == number(n)
    ),
    "come off your total|for winning points|win more points|all the points that you can": (
        lambda c: c.deal.leg == "down"
    ),
    "NAME, who has the lowest total": lambda c, name: c.totals[c.seats(name)[0]] == min(c.totals),
    "NAME, your closest rival": lambda c, name: c.totals[c.seats(name)[0]] == lowest_rival(c),
    "end the game|win the game|game a chance|game harder": lambda c: c.totals,
    # What is known
    "NAMES ha(?:s|ve) no SUIT, and showed it at tricks? ([\\d, and]+)": showed_out,
    "In SUIT, only CARDS (?:is|are) still out": lambda c, suit, these: c.out(suit) == cards(these),
    "COUNT SUIT are still out": lambda c, n, suit: len(c.out(suit)) == number(n),
    "none beats CARD": lambda c, card: not c.above(Card(card)),
    "all of them beat CARD": lambda c, card: not c.below(Card(card)),
    "only CARDS can beat CARD": lambda c, these, card: c.above(Card(card)) == list(cards(these)),
    "COUNT of them beat CARD": lambda c, n, card: len(c.above(Card(card))) == number(n),
    "You passed CARDS to NAME": lambda c, these, name: all(
        card in c.view.passed and card in c.deal.hands[c.seats(name)[0]] for card in cards(these)
    ),
    "You hold Q♠": lambda c: QUEEN in c.hand,
    "COUNT spades? below her": lambda c, n: len(c.guards) == number(n),
    "Q♠ is in another hand": lambda c: QUEEN in c.out("S"),
    "You hold COUNT SUIT, and the others have COUNT": lambda c, n, suit, rest: (
        (len(c.hand.of_suit(suit)), len(c.out(suit))) == (number(n), number(rest))
    ),
    "(?:would go|pass goes) to NAME": lambda c, name: c.seats(name) == [receiver(c)],
    "sits just (after|before) you": lambda c, side: (
        (receiver(c) - c.seat + (1 if side == "before" else -1)) % c.deal.rules.players == 0
    ),
    "(?:Q♠ is with|played, so) NAMES": lambda c, names: (
        QUEEN in c.out("S") and c.may_hold_her() <= set(c.seats(names))
    ),
    "Q♠ is in this trick": lambda c: QUEEN in c.trick.cards,
    "NAME won Q♠ at trick N": lambda c, name, n: (
        QUEEN in (trick := c.deal.tricks[number(n) - 1]).cards and [trick.winner] == c.seats(name)
    ),
    "Nobody (?:has won a point|has a point) yet": lambda c: not c.takers,
    "Only NAME ha(?:s|ve) won points": lambda c, name: c.takers == c.seats(name),
    "Points have gone to NAMES": lambda c, names: c.takers == c.seats(names) and len(c.takers) > 1,
    "the rules give nothing": lambda c: c.deal.rules.moon == "none" or c.deal.leg == "down",
    # Plans, and their changes
    "(?:trouble|danger) is CARDS|and then CARDS\\.": lambda c, a, b: not cards(a or b) - c.hand,
    "CARD, which no SUIT still out can beat": lambda c, card, suit: not c.above(Card(card)),
    "CARD, with no lower SUIT": lambda c, card, suit: c.hand.of_suit(suit)[0] == Card(card),
    "CARD, which could win a late": lambda c, card: c.below(Card(card)),
    "CARDS can give the lead away": lambda c, these: all(
        card in c.hand and len(c.above(card)) > len(c.below(card)) for card in cards(these)
    ),
    "[Rr]un out of SUIT, then": lambda c, suit: c.hand.of_suit(suit) and c.out(suit),
    "CARD away when SUIT are led": lambda c, card, suit: (
        c.out(suit) and len(c.hand.of_suit(suit)) < 4
    ),
    "CARD under a higher": lambda c, card: c.above(Card(card)),
    "CARD under CARDS, or": lambda c, card, these: c.above(Card(card)) == list(cards(these)),
    "never have to lead CARD": lambda c, card: not c.out(Card(card).suit),
    "(?:weak card is|Lose) CARD": lambda c, card: c.above(Card(card)),
    "(?:with|hope is) CARD(?: if you can|\\. *$)": lambda c, card: card in c.hand,
    "[Ee]very point has been taken": lambda c: (
        not any(
            c.value(card) for cards_held in (*c.deal.hands, c.trick.cards) for card in cards_held
        )
    ),
    "The queen has gone": lambda c: not any(QUEEN in hand for hand in c.deal.hands),
    "You were passed CARD": lambda c, card: card in c.view.received,
    "You are rid of CARDS": lambda c, these: not cards(these) & c.hand,
    "Every SUIT still out is higher, so CARD": lambda c, suit, card: not c.below(Card(card)),
    "No higher SUIT is (?:left|still out), so CARD": lambda c, suit, card: not c.above(Card(card)),
    "no lower SUIT left, so CARD": lambda c, suit, card: c.hand.of_suit(suit)[0] == Card(card),
    "Somebody else has taken a point": lambda c: set(c.takers) - {c.seat},
    "Nobody else has a point": lambda c: could_shoot(c),
    "No opponent can SHOOT": lambda c: len(c.takers) > 1 or c.takers == [c.seat],
}

# A sentence with no claim has to be advice, an opinion, or a figure from the trials.
WITHOUT_A_CLAIM = re.compile(
    r"\b(may|could|might|probably|(un)?likel(y|ier|iest)|harder|longer|danger|safer|better)\b"
    r"|%|about [\d.]+ point|as good|is (right|sound|a good choice)|hardly matters|clearly worse"
    r"|did well|avoids a trap|close behind|long shot|real chance|can spare"
    r"|best spare|^(Your plan: )?(?i:keep|lose|use|play|win|be|give up|throw|hope|take|shoot) "
    r"|^Low \w+ lose|^High \w+ win|^The fewer|can throw high cards|points count for you|can wait"
    r"|only reach you if|Nothing that you play|Your cards are weak|(higher|fewer) (points|cards)"
    r"|time to throw|lets somebody else|has become too hard"
    r"|strongest hand|puts off running"
    r"|exception|is a risk|warns the others|less chance|winners that you need|others instead"
    r"|is cheaper|in any order|too low to win"
    r"|in the long run|more use later|my choice too|^I prefer"
)


def expanded(pattern):
    return re.sub("|".join(rf"(?<![A-Z\\]){part}(?![A-Za-z])" for part in PARTS), _part, pattern)


def _part(match):
    return PARTS[match[0]]


_CHECKS = {pattern: (re.compile(expanded(pattern)), check) for pattern, check in CLAIMS.items()}
_SUBJECT = re.compile(
    expanded("(?:Play |Lead |Pass |Passing |I prefer (?:passing )?)?CARDS[^:.]*:")
)


def claims_in(text, case):
    """Each is a pattern, and whether it is true. A sentence that nothing covers has no pattern."""
    for sentence in re.split(r"(?<=[.!]) ", text):
        if subject := _SUBJECT.match(sentence):
            case.move = cards(subject[1])
        is_covered = bool(WITHOUT_A_CLAIM.search(sentence))
        for pattern, (regex, check) in _CHECKS.items():
            for claim in regex.finditer(sentence):
                is_covered = True
                yield pattern, bool(check(case, *claim.groups()))
        if not is_covered:
            yield None, False
