"""What has been entered of a deal so far, and what has to be entered next."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from hearts_lab.engine import one_hand, scoring
from hearts_lab.engine.cards import NO_CARDS, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules, read_direction
from hearts_lab.engine.scoring import Leg
from hearts_lab.engine.view import View

Stage = Literal["hand", "pass", "received", "leader", "play", "moon", "over"]


class Slot(NamedTuple):
    """Where in a deal a card was entered."""

    stage: Stage
    trick: int = 0  # counted from 1, for a card that was played
    seat: int = 0


class Entry(NamedTuple):
    slot: Slot
    card: Card


@dataclass(frozen=True)
class Entries:
    """Each `with_` method gives the next state, or raises ValueError with the cause."""

    rules: Rules
    direction: Direction
    totals: tuple[int, ...] | None = None  # before this deal
    leg: Leg = "up"
    number: int = 1
    deal: Deal | None = None  # a stand-in, once the hand is known
    picked: Cards = NO_CARDS  # toward the hand, the pass or the cards received
    leader_is_known: bool = False
    deals_skipped: int = 0  # of the round of passes, by choosing a later deal's direction
    waiting: tuple[Entry, ...] = ()  # after a correction, until the deal reaches them again

    @property
    def stage(self) -> Stage:
        if self.deal is None:
            return "hand"
        if self.deal.phase == "pass":
            return "received" if self.deal.passed[0] else "pass"
        if not self.leader_is_known:
            return "leader"
        return self.deal.phase

    @property
    def slot(self) -> Slot:
        """For the next card."""
        if self.stage != "play":
            return Slot(self.stage)
        assert self.known_deal.turn is not None
        return Slot("play", len(self.known_deal.tricks) + 1, self.known_deal.turn)

    @property
    def known_deal(self) -> Deal:
        if self.deal is None:
            raise ValueError("First give your hand.")
        return self.deal

    @property
    def view(self) -> View:
        return replace(self.known_deal.view(0), totals=self.totals)

    @property
    def cards_wanted(self) -> int:
        """How many have to be picked at this stage."""
        return one_hand.hand_size(self.rules) if self.stage == "hand" else self.rules.pass_count

    def with_card(self, card: Card) -> "Entries":
        if self.stage == "leader":
            raise ValueError("First say who led the first trick.")
        if self.stage not in ("hand", "pass", "received"):
            return replace(self, deal=one_hand.after_seeing(self.known_deal, card))
        self._check_can_pick(card)
        picked = self.picked | card
        if len(picked) < self.cards_wanted:
            return replace(self, picked=picked)
        if self.stage == "hand":
            return self.with_deal(one_hand.dealt(picked, self.rules, self.direction, self.leg))
        if self.stage == "pass":
            return self.with_pass(picked)
        return self.with_deal(one_hand.after_receiving(self.known_deal, picked))

    def without_card(self, card: Card) -> "Entries":
        return replace(self, picked=self.picked - card)

    def with_pass(self, cards: Cards) -> "Entries":
        return self.with_deal(self.known_deal.pass_cards(0, cards))

    def with_direction(self, typed: object) -> "Entries":
        direction = read_direction(typed, self.rules.players)
        if self.deal is None:
            return replace(self, direction=direction)
        if self.stage not in ("pass", "leader") or self.deal.passed[0]:
            raise ValueError("The pass has been made. Undo it first.")
        deal = one_hand.dealt(self.deal.hands[0], self.rules, direction, self.leg)
        return replace(self, direction=direction).with_deal(deal)

    def with_leader(self, seat: int) -> "Entries":
        if self.stage != "leader":
            raise ValueError("Nobody has to be named as the leader now.")
        return replace(self, deal=one_hand.led_by(self.known_deal, seat), leader_is_known=True)

    def with_moon(self, choice: str) -> "Entries":
        return replace(self, deal=self.known_deal.choose_moon(choice))

    @property
    def totals_after(self) -> tuple[int, ...]:
        if self.known_deal.scores is None:
            raise ValueError("Finish this deal before starting the next.")
        return Game.new(seed=0, totals=self.totals, deal=self.known_deal).totals

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.rules, self.totals_after, self.leg)

    def next_deal(self) -> "Entries":
        """With the totals carried over or, if somebody has won, the start of a new game."""
        if self.winners:
            return Entries(self.rules, direction_of_deal(self.rules, 1))
        skipped = self._deals_skipped_by_now()
        return Entries(
            self.rules,
            direction_of_deal(self.rules, self.number + skipped + 1),
            self.totals_after,
            scoring.next_leg(self.rules, self.totals_after, self.leg),
            self.number + 1,
            deals_skipped=skipped,
        )

    def cleared(self) -> "Entries":
        return replace(self, deal=None, picked=NO_CARDS, leader_is_known=False, waiting=())

    def _deals_skipped_by_now(self) -> int:
        """A direction may come twice in a round, so it alone doesn't say which comes next."""
        for skipped in range(self.deals_skipped, self.deals_skipped + len(self.rules.passing)):
            if direction_of_deal(self.rules, self.number + skipped) == self.direction:
                return skipped
        return self.deals_skipped

    def _check_can_pick(self, card: Card) -> None:
        one_hand.check_in_deck(Cards(card), self.rules)
        if card in self.picked:
            raise ValueError(f"You have given {card} already.")
        if self.stage == "pass" and card not in self.view.hand:
            raise ValueError(f"{card} is not in your hand, so you can't pass it.")
        if self.stage == "received":
            one_hand.check_could_receive(self.view, Cards(card))

    def with_deal(self, deal: Deal) -> "Entries":
        """Where only one seat can lead, there is no need to ask."""
        entries = replace(self, deal=deal, picked=NO_CARDS, leader_is_known=False)
        if deal.phase == "play" and len(leaders := one_hand.possible_leaders(deal.view(0))) == 1:
            return entries.with_leader(leaders[0])
        return entries
