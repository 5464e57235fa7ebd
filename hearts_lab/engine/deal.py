"""One deal, from the pass to the scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearts_lab.engine import conveniences, dealing, legality, scoring
from hearts_lab.engine.cards import (
    NO_CARDS,
    Card,
    CardLike,
    Cards,
    CardSequence,
    CardsLike,
    as_listed,
)
from hearts_lab.engine.conveniences import Drawn
from hearts_lab.engine.dealing import Setup
from hearts_lab.engine.legality import Situation, breaks_hearts
from hearts_lab.engine.moves import Move, Pass, ScoreMoon
from hearts_lab.engine.passing import Direction, giver_to
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.rulings import WHY_NOT_NOW, IllegalMove, Refusal
from hearts_lab.engine.scoring import Leg, MoonChoice
from hearts_lab.engine.trick import Trick, one_took_every_trick
from hearts_lab.engine.view import Phase, View
from hearts_lab.words.english import counted, spaced
from hearts_lab.words.user_input import as_list, one_of, whole_number


@dataclass(frozen=True, repr=False)
class Deal(Drawn):
    """One deal of Hearts. Make one with `Deal.shuffled`, `Deal.from_hands` or `Deal.from_text`.

    A deal never changes: each move returns the next one. Seats are numbered clockwise from 0.

    Attributes:
        rules: the rules in force.
        setup: the deal as it was before the first move.
        hands: the cards that each seat holds.
        passed: the cards that each seat chose to pass.
        taken: the scoring cards that each seat has won.
        hearts_broken: whether a card that breaks hearts has been played.
        trick, tricks: the trick under way, and the finished ones.
        moon_choice: "add" or "subtract", once a shooter has chosen.

    >>> deal = Deal.from_hands(["2C 5D", "9C KH"])
    >>> deal = deal.play("2C").play("9C")
    >>> deal.turn, deal.legal_cards()
    (1, Cards('K♥'))
    """

    rules: Rules
    setup: Setup
    hands: tuple[Cards, ...]
    passed: tuple[Cards, ...]
    taken: tuple[Cards, ...]
    hearts_broken: bool
    trick: Trick  # During the pass it is empty, and its leader may yet change.
    tricks: tuple[Trick, ...] = ()
    moon_choice: MoonChoice | None = None

    # Starting a deal

    @classmethod
    def shuffled(
        cls, rules: RulesLike = None, *, seed: int | None = None, number: int = 1, leg: str = "up"
    ) -> Deal:
        """Shuffle and deal the whole deck.

        Args:
            rules: a `Rules`, or the name of a preset. The default is the standard game.
            seed: the same seed and number always give the same cards.
            number: which deal of a game this is. It decides the direction of the pass.
            leg: "down" for the second half of a Dutch game.

        >>> Deal.shuffled(seed=7, number=2).direction
        'right'
        """
        rules = as_rules(rules)
        return start_deal(rules, dealing.shuffle(rules, dealing.seed_or_new(seed), number, leg))

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[CardsLike],
        rules: RulesLike = None,
        *,
        direction: str = "hold",
        leader: int | None = None,
        taken: Sequence[CardsLike] | None = None,
        hearts_broken: bool | None = None,
        leg: str = "up",
    ) -> Deal:
        """Lay out two to six hands of any one size, as the start of a deal or as its middle.

        Args:
            hands: each seat's cards, such as ["2C 5D", "9C QS"].
            rules: a `Rules`, or the name of a preset. The default is the standard game.
            direction: where cards are passed first, such as "left". "hold" is no pass.
            leader: the seat that leads. Giving one makes this the middle of a deal.
            taken: in the middle of a deal, the scoring cards that each seat has won.
            hearts_broken: needed only if `taken` doesn't show it.
            leg: "down" for the second half of a Dutch game.

        >>> Deal.from_hands(["5D 2H", "9D QS"], leader=1, taken=["", "3H"]).points
        (0, 1)
        """
        hands = as_list(hands, "hands")
        if not 2 <= len(hands) <= 6:
            raise ValueError("Give a list of two to six hands, such as ['2C 5D', '9C QS'].")
        rules = as_rules(rules, players=len(hands))
        setup = dealing.lay_out(rules, hands, direction, leader, taken, hearts_broken, leg)
        return start_deal(rules, setup)

    @classmethod
    def from_text(cls, text: str, board: int | None = None) -> Deal:
        """Read a deal's record, as `to_text` writes it, or a PBN deal.

        `board` chooses a board of a PBN file, by its number.
        """
        return conveniences.read_deal(text, board)

    # Where it stands

    @property
    def phase(self) -> Phase:
        """What comes next: "pass", "play", "moon" (the shooter chooses) or "over"."""
        if self.setup.direction != "hold" and not all(self.passed):
            return "pass"
        if any(self.hands):
            return "play"
        if self.rules.moon == "choose" and self.shooter is not None and self.moon_choice is None:
            return "moon"
        return "over"

    @property
    def turn(self) -> int | None:
        """The seat that plays next. It is None during the pass, and when the deal is over."""
        if self.phase == "play":
            return self._seat_to_play()
        if self.phase == "moon":
            return self.shooter
        return None

    @property
    def direction(self) -> Direction:
        """Where cards are passed in this deal, such as "left". "hold" is no pass."""
        return self.setup.direction

    @property
    def leg(self) -> Leg:
        """Whether points count "up" or, in the second half of a Dutch game, "down"."""
        return self.setup.leg

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken so far."""
        return scoring.points(self.rules, self.taken)

    @cached_property
    def shooter(self) -> int | None:
        """The seat that has taken every penalty card, and so shot the moon, or None."""
        return scoring.shooter(self.rules, self.taken, self.leg)

    @cached_property
    def scores(self) -> tuple[int, ...] | None:
        """What each seat scores, allowing for a moon. It is None until the deal is over."""
        if self.phase != "over":
            return None
        how = self.moon_choice or self.rules.moon
        every_trick = one_took_every_trick(self.tricks, midway=self.setup.leader is not None)
        return scoring.scores(self.rules, self.taken, self.leg, how, every_trick)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far: the passes by seat, then the cards, and then any moon's choice.

        >>> Deal.from_hands(["2C 5D", "9C KH"]).play("2C").play("9C").moves
        (Card('2♣'), Card('9♣'))
        """
        moves: list[Move] = [Pass(seat, cards) for seat, cards in enumerate(self.passed) if cards]
        for trick in (*self.tricks, self.trick):
            moves += trick.cards
        if self.moon_choice:
            moves.append(ScoreMoon(self.moon_choice))
        return tuple(moves)

    def legal_cards(self) -> Cards:
        """The cards that may be played now, by the seat whose turn it is.

        >>> Deal.from_hands(["2C 5D", "9C KH"]).play("2C").legal_cards()
        Cards('9♣')
        """
        return self._legal_cards

    @cached_property
    def _legal_cards(self) -> Cards:
        # Kept, because whoever chooses a card asks, and then `play` asks again.
        if self.phase != "play":
            return NO_CARDS
        hand = self.hands[self._seat_to_play()]
        first_trick = self.setup.leader is None and not self.tricks
        return legality.legal_cards(Situation(hand, self.trick, first_trick, self.hearts_broken))

    def why_not(self, card: CardLike) -> Refusal | None:
        """Why the card may not be played now, or None if it may.

        >>> Deal.from_hands(["2C 5D", "9C KH"]).play("2C").why_not("KH").text
        'Clubs were led and you hold 9♣, so you must play a club.'
        """
        # When it is nobody's turn, every seat is refused alike.
        seat = 0 if self.turn is None else self.turn
        return self.view(seat).why_not(card)

    def view(self, seat: int) -> View:
        """What one seat knows: its own hand, and everything that has been played."""
        seat = whole_number(seat, "The seat", 0, self.rules.players - 1)
        other_hands = self.hands[:seat] + self.hands[seat + 1 :]
        return View(
            rules=self.rules,
            seat=seat,
            phase=self.phase,
            turn=self.turn,
            hand=self.hands[seat],
            direction=self.direction,
            passed=self.passed[seat],
            received=NO_CARDS if self.phase == "pass" else self._passed_to(seat),
            trick=self.trick,
            tricks=self.tricks,
            midway=self.setup.leader is not None,
            began_broken=self.setup.hearts_broken,
            taken=self.taken,
            hearts_broken=self.hearts_broken,
            unseen=Cards([card for hand in other_hands for card in hand]),
            leg=self.leg,
        )

    def to_text(self) -> str:
        """The deal's record: every hand and every move, as text that `Deal.from_text` reads."""
        return self._record

    # The three moves

    def apply(self, move: Move) -> Deal:
        """The deal after a move of any kind, such as one of another deal's `moves`."""
        if isinstance(move, Pass):
            return self.pass_cards(move.seat, move.cards)
        if isinstance(move, ScoreMoon):
            return self.choose_moon(move.choice)
        return self.play(move)

    def pass_cards(self, seat: int, cards: CardsLike) -> Deal:
        """The deal after a seat has chosen its pass. Cards change hands once everyone has chosen.

        Raises `IllegalMove` unless they are the right number of cards from that hand.

        >>> Deal.shuffled(seed=7).pass_cards(0, "JC QD KD").passed[0]
        Cards('J♣ Q♦ K♦')
        """
        seat = whole_number(seat, "The seat", 0, self.rules.players - 1)
        picked = as_listed(cards)
        self._check_pass(seat, picked)
        deal = replace(self, passed=_with_pile(self.passed, seat, Cards(picked)))
        if deal.phase == "pass":
            return deal
        return deal._exchange_passes()

    def play(self, card: CardLike) -> Deal:
        """The deal after the seat whose turn it is has played this card.

        Raises `IllegalMove`, with the reason, unless it is one of the `legal_cards()`.

        >>> Deal.from_hands(["2C 5D", "9C KH"]).play("2C").trick.cards
        (Card('2♣'),)
        """
        card = Card(card)
        if card not in self.legal_cards():
            refusal = self.why_not(card)
            assert refusal is not None
            raise IllegalMove(refusal.rule, refusal.text)
        seat = self._seat_to_play()
        trick = Trick(self.rules, self.trick.leader, CardSequence((*self.trick.cards, card)))
        tricks, taken = self.tricks, self.taken
        if len(trick.cards) == self.rules.players:
            # The winner keeps the trick's points, and leads next.
            winner = trick.winner
            scoring_cards = [won for won in trick.cards if won in self.rules.card_points]
            if scoring_cards:
                taken = _with_pile(taken, winner, taken[winner] | scoring_cards)
            tricks = (*tricks, trick)
            trick = Trick(self.rules, leader=winner)
        return Deal(
            rules=self.rules,
            setup=self.setup,
            hands=_with_pile(self.hands, seat, self.hands[seat] - card),
            passed=self.passed,
            taken=taken,
            hearts_broken=self.hearts_broken or breaks_hearts(card, self.rules),
            trick=trick,
            tricks=tricks,
        )

    def choose_moon(self, choice: str) -> Deal:
        """The deal after a shooter has chosen to "add" the moon to the others or "subtract" it.

        The shooter has this choice only under rules with moon="choose", such as "classic".
        """
        if self.phase != "moon":
            reason = f"There is no moon to score. {WHY_NOT_NOW[self.phase]}"
            raise IllegalMove("wrong-phase", reason)
        return replace(self, moon_choice=one_of(scoring.MOON_CHOICES, choice, "moon choice"))

    def _seat_to_play(self) -> int:
        return self.trick.seat_at(len(self.trick.cards))

    def _check_pass(self, seat: int, picked: tuple[Card, ...]) -> None:
        """Each seat passes once: the right number of different cards, from its own hand."""
        if self.passed[seat]:
            raise IllegalMove("already-passed", f"You have already passed {self.passed[seat]}.")
        if self.phase != "pass":
            raise IllegalMove("wrong-phase", "No cards are passed in this deal.")
        for card in picked:
            if card not in self.hands[seat]:
                reason = f"{card} is not in your hand, so you can't pass it."
                raise IllegalMove("not-in-hand", reason)
            if picked.count(card) > 1:
                raise IllegalMove("pass-count", f"You picked {card} twice. Pass different cards.")
        if len(picked) != self.rules.pass_count:
            reason = f"Pass {counted(self.rules.pass_count, 'card')}. You picked {len(picked)}."
            raise IllegalMove("pass-count", reason)

    def _exchange_passes(self) -> Deal:
        """Everyone's cards change hands at once, and then the first trick can begin."""
        hands = tuple(
            (hand - self.passed[seat]) | self._passed_to(seat)
            for seat, hand in enumerate(self.hands)
        )
        leader = _first_leader(self.rules, self.setup, hands)
        return replace(self, hands=hands, trick=Trick(self.rules, leader))

    def _passed_to(self, seat: int) -> Cards:
        return self.passed[giver_to(seat, self.direction, self.rules.players)]

    @cached_property
    def _record(self) -> str:
        # Kept, because a long game is saved after every move, and its earlier deals don't change.
        return conveniences.write_deal(self)

    def __repr__(self) -> str:
        facts = []
        if any(self.hands):
            facts.append(" / ".join(str(hand) or "-" for hand in self.hands))
        if self.phase == "pass":
            facts.append(f"pass {self.direction}")
        if self.trick.cards:
            facts.append(f"trick {spaced(self.trick.cards)}")
        if self.phase == "play":
            facts.append(f"seat {self.turn} may play {self.legal_cards()}")
        facts.append(f"scores {self.scores}" if self.scores else f"points {self.points}")
        return f"<Deal: {'; '.join(facts)}>"


def start_deal(rules: Rules, setup: Setup) -> Deal:
    if setup.leader is not None:
        leader = setup.leader
    elif setup.direction == "hold":
        leader = _first_leader(rules, setup, setup.hands)
    else:
        leader = setup.opener  # Naming the lowest club's holder now would give away a hidden card.
    return Deal(
        rules=rules,
        setup=setup,
        hands=setup.hands,
        passed=(NO_CARDS,) * rules.players,
        taken=setup.taken,
        hearts_broken=setup.hearts_broken,
        trick=Trick(rules, leader),
    )


def _first_leader(rules: Rules, setup: Setup, hands: tuple[Cards, ...]) -> int:
    """Whoever holds the lowest club leads first, unless the players take turns to."""
    if rules.opening_lead == "any":
        return setup.opener
    holder_of = {club: seat for seat, hand in enumerate(hands) for club in hand.of_suit("C")}
    return holder_of[min(holder_of)]


def _with_pile(piles: tuple[Cards, ...], seat: int, pile: Cards) -> tuple[Cards, ...]:
    """The same piles, but for one seat's."""
    return (*piles[:seat], pile, *piles[seat + 1 :])
