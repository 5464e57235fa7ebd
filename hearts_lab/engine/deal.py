"""One deal, from the pass to the scores. Each move returns the next state."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, CardLike, Cards, CardsLike, InOrder, in_order
from hearts_lab.engine.display import Drawn
from hearts_lab.engine.legality import IllegalMove, Refusal, breaks_hearts
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.setup import Setup, laid_out, seed_or_new, shuffled
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import WHY_NOT_NOW, View
from hearts_lab.words.english import as_list, counted, one_of, whole_number


@dataclass(frozen=True, repr=False)
class Deal(Drawn):
    """Make one with `Deal.shuffled`, `Deal.from_hands` or `Deal.from_text`."""

    rules: Rules
    setup: Setup
    hands: tuple[Cards, ...]
    passed: tuple[Cards, ...]
    taken: tuple[Cards, ...]  # the scoring cards that each seat has won
    hearts_broken: bool
    trick: Trick  # during the pass it is empty, and its leader means nothing yet
    tricks: tuple[Trick, ...] = ()
    moon_choice: str | None = None

    @classmethod
    def shuffled(
        cls, rules: RulesLike = None, *, seed: int | None = None, number: int = 1, leg: str = "up"
    ) -> Deal:
        """Deal the whole deck. The same seed and number always give the same cards."""
        rules = as_rules(rules)
        return begin(rules, shuffled(rules, seed_or_new(seed), number, leg))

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
        """Lay out hands of any equal size: the start of a deal or, with a leader, its middle."""
        hands = as_list(hands, "hands")
        if not 2 <= len(hands) <= 6:
            raise ValueError("Give a list of two to six hands, such as ['2C 5D', '9C QS'].")
        rules = as_rules(rules, players=len(hands))
        return begin(rules, laid_out(rules, hands, direction, leader, taken, hearts_broken, leg))

    @classmethod
    def from_text(cls, text: str) -> Deal:
        """Read a deal's record, or a PBN deal."""
        from hearts_lab.formats.records import read_deal  # records are built on deals

        return read_deal(text)

    def to_text(self) -> str:
        return self._record

    @cached_property
    def _record(self) -> str:
        from hearts_lab.formats.record_writing import write_deal

        return write_deal(self)

    @property
    def direction(self) -> str:
        return self.setup.direction

    @property
    def leg(self) -> str:
        return self.setup.leg

    @cached_property
    def phase(self) -> str:
        if self.direction != "hold" and not all(self.passed):
            return "pass"
        if any(self.hands):
            return "play"
        must_choose = self.rules.moon == "choose" and self.shooter is not None
        return "moon" if must_choose and self.moon_choice is None else "over"

    @property
    def turn(self) -> int | None:
        if self.phase == "play":
            return self.trick.seat_at(len(self.trick.cards))
        return self.shooter if self.phase == "moon" else None

    @cached_property
    def shooter(self) -> int | None:
        return scoring.shooter(self.rules, self.taken, self.leg)

    @property
    def points(self) -> tuple[int, ...]:
        return scoring.points(self.rules, self.taken)

    @cached_property
    def scores(self) -> tuple[int, ...] | None:
        if self.phase != "over":
            return None
        return scoring.scores(self.rules, self.taken, self.leg, self.moon_choice or self.rules.moon)

    def view(self, seat: int) -> View:
        seat = whole_number(seat, "The seat", 0, self.rules.players - 1)
        return View(
            rules=self.rules,
            seat=seat,
            phase=self.phase,
            turn=self.turn,
            hand=self.hands[seat],
            direction=self.direction,
            passed=self.passed[seat],
            received=Cards() if self.phase == "pass" else self._passed_to(seat),
            trick=self.trick,
            tricks=self.tricks,
            midway=self.setup.leader is not None,
            began_broken=self.setup.hearts_broken,
            taken=self.taken,
            hearts_broken=self.hearts_broken,
            unseen=self._in_hands - self.hands[seat],
            leg=self.leg,
        )

    def legal_cards(self) -> Cards:
        return self._view_of_turn.legal_cards()

    def why_not(self, card: CardLike) -> Refusal | None:
        return self._view_of_turn.why_not(card)

    def pass_cards(self, seat: int, cards: CardsLike) -> Deal:
        """Put a seat's cards aside. They change hands once everyone has chosen."""
        deal = replace(self, passed=_with(self.passed, seat, _checked_pass(self.view(seat), cards)))
        if deal.phase == "pass":
            return deal
        hands = tuple(
            (hand - deal.passed[seat]) | deal._passed_to(seat)
            for seat, hand in enumerate(deal.hands)
        )
        return replace(deal, hands=hands, trick=Trick(self.rules, _holder_of_lowest_club(hands)))

    def play(self, card: CardLike) -> Deal:
        card = Card(card)
        if refusal := self.why_not(card):
            raise IllegalMove(refusal.rule, refusal.text)
        seat = self._view_of_turn.seat
        deal = replace(
            self,
            hands=_with(self.hands, seat, self.hands[seat] - card),
            trick=replace(self.trick, cards=InOrder((*self.trick.cards, card))),
            hearts_broken=self.hearts_broken or breaks_hearts(card, self.rules),
        )
        return deal._trick_taken() if len(deal.trick.cards) == self.rules.players else deal

    def choose_moon(self, choice: str) -> Deal:
        if self.phase != "moon":
            raise IllegalMove(
                "wrong-phase", f"There is no moon to score. {WHY_NOT_NOW[self.phase]}"
            )
        return replace(self, moon_choice=one_of(scoring.MOON_CHOICES, choice, "moon choice"))

    def _trick_taken(self) -> Deal:
        """The winner keeps the trick's points, and leads next."""
        winner = self.trick.winner
        scoring_cards = [card for card in self.trick.cards if card in self.rules.card_points]
        return replace(
            self,
            taken=_with(self.taken, winner, self.taken[winner] | scoring_cards),
            tricks=(*self.tricks, self.trick),
            trick=Trick(self.rules, leader=winner),
        )

    def _passed_to(self, seat: int) -> Cards:
        return self.passed[seat - seats_away(self.direction, self.rules.players)]

    @cached_property
    def _in_hands(self) -> Cards:
        return Cards(card for hand in self.hands for card in hand)

    @cached_property
    def _view_of_turn(self) -> View:
        # When it is nobody's turn, every seat's view refuses every card alike.
        return self.view(self.turn or 0)

    def __repr__(self) -> str:
        facts = [" / ".join(str(hand) or "-" for hand in self.hands)] if any(self.hands) else []
        if self.phase == "pass":
            facts.append(f"pass {self.direction}")
        if self.trick.cards:
            facts.append("trick " + " ".join(map(str, self.trick.cards)))
        if self.phase == "play":
            facts.append(f"seat {self.turn} may play {self.legal_cards()}")
        facts.append(f"scores {self.scores}" if self.scores else f"points {self.points}")
        return f"<Deal: {'; '.join(facts)}>"


def begin(rules: Rules, setup: Setup) -> Deal:
    leader = setup.leader
    if leader is None:
        # Naming the holder before the pass would give away a hidden card.
        leader = _holder_of_lowest_club(setup.hands) if setup.direction == "hold" else 0
    passed = (Cards(),) * rules.players
    trick = Trick(rules, leader)
    return Deal(rules, setup, setup.hands, passed, setup.taken, setup.hearts_broken, trick)


def _holder_of_lowest_club(hands: tuple[Cards, ...]) -> int:
    return min((club, seat) for seat, hand in enumerate(hands) for club in hand.of_suit("C"))[1]


def _checked_pass(view: View, cards: CardsLike) -> Cards:
    picked, count = in_order(cards), view.rules.pass_count
    if view.passed:
        raise IllegalMove("already-passed", f"You have already passed {view.passed}.")
    if view.phase != "pass":
        raise IllegalMove("wrong-phase", "No cards are passed in this deal.")
    for card in picked:
        if card not in view.hand:
            raise IllegalMove("not-in-hand", f"{card} is not in your hand, so you can't pass it.")
        if picked.count(card) > 1:
            raise IllegalMove("pass-count", f"You picked {card} twice. Pass different cards.")
    if len(picked) != count:
        raise IllegalMove("pass-count", f"Pass {counted(count, 'card')}. You picked {len(picked)}.")
    return Cards(picked)


def _with(piles: tuple[Cards, ...], seat: int, pile: Cards) -> tuple[Cards, ...]:
    return tuple(pile if place == seat else old for place, old in enumerate(piles))
