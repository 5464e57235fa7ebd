"""Somebody's own tip, tried in seat 0 while `skilled`'s network makes every other choice.

The deals are played in a batch, for speed, and in the engine too, which gives the tip its views.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hearts_lab.bots.playing_out import describe_error, without_printing
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import Array, cards_of, count_cards, mask_of, or_else
from hearts_lab.bots.standings import BotFault
from hearts_lab.bots.trained import Skilled
from hearts_lab.engine.cards import NO_CARDS, Card, Cards, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import finish
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import quoted

Tip = Callable[[View], Any]  # It gives a move, the cards that it allows, or None.

_DEALS_AT_ONCE = 125


def deals_in_batches(rules: Rules, count: int, seed: int) -> Iterator[list[Deal]]:
    """The deals of a batch have to start alike. The passes take turns, as in a game."""
    alike = defaultdict(list)
    for number in range(1, count + 1):
        deal = Deal.shuffled(rules, seed=seed, number=number)
        start = deal.direction, deal.setup.opener
        alike[start].append(deal)
        if len(alike[start]) == _DEALS_AT_ONCE:
            yield alike.pop(start)
    yield from alike.values()


class TipOnTrial:
    """With no tip, it is the play that a tip is compared with."""

    def __init__(self, tip: Tip | None) -> None:
        self._tip = tip
        self.name = getattr(tip, "__name__", "the tip").replace("<lambda>", "the tip")
        self._choices = self._changes = 0
        self._times_nothing_was_legal = 0
        self._has_answered_a_pass = False
        self._has_had_an_opinion = False
        self._fault_at_the_pass: BotFault | None = None

    @property
    def share_changed(self) -> float:
        return self._changes / max(self._choices, 1)

    def _check_it_was_tried(self) -> None:
        """A tip that failed at the pass, and has nothing to say about cards, is simply broken."""
        if self._fault_at_the_pass and not self._has_had_an_opinion:
            raise self._fault_at_the_pass

    def remarks(self) -> Iterator[str]:
        if self.share_changed > 0.005:
            share = f"{self.share_changed:.0%}"
        else:
            share = "under 1%" if self._changes else "none"
        yield f"Of the moves in which there was a choice, {self.name} changed {share}."
        if self._fault_at_the_pass:
            cause = self._fault_at_the_pass.cause
            yield f"It was asked only about cards, since at the pass it {cause}"
        if self._times_nothing_was_legal:
            times = counted(self._times_nothing_was_legal, "time")
            yield f"It allowed no card that could be chosen, and was ignored, {times}."

    def scores(self, deals: list[Deal]) -> Array:
        """Seat 0's, in each of these deals."""
        first = deals[0]
        hands = np.array([[mask_of(hand) for hand in deal.hands] for deal in deals], np.uint64).T
        batch = Batch(first.rules, hands, first.direction, opener=first.setup.opener)
        if self._tip is None:
            finish(network.play_out(batch))
        with without_printing():
            if batch.pickers:
                deals = self._pass(batch, deals)
            while batch.cards_left:
                deals = self._play_a_card(batch, deals)
        self._check_it_was_tried()
        own_scores: Array = batch.scores()[0]
        return own_scores

    def _pass(self, batch: Batch, deals: list[Deal]) -> list[Deal]:
        wanted = np.array([mask_of(self._cards_to_pass(deal.view(0))) for deal in deals], np.uint64)
        while batch.pickers:
            # Only seat 0 holds any of the wanted cards.
            batch.move(network.best_cards(batch, or_else(batch.legal() & wanted, batch.legal())))
        for seat, passes in enumerate(batch.passed):
            pairs = zip(deals, passes, strict=True)
            deals = [deal.pass_cards(seat, cards_of(cards)) for deal, cards in pairs]
        return deals

    def _play_a_card(self, batch: Batch, deals: list[Deal]) -> list[Deal]:
        among = network.best_cards(batch)
        for index in np.flatnonzero((batch.turn == 0) & (count_cards(batch.legal()) > 1)):
            if instead := self._cards_instead_of(cards_of(among[index])[0], deals[index].view(0)):
                among[index] = mask_of(instead)
        chosen = network.best_cards(batch, among)
        batch.move(chosen)
        return [deal.play(cards_of(card)[0]) for deal, card in zip(deals, chosen, strict=True)]

    def _cards_to_pass(self, view: View) -> Cards:
        """Those to pass first, or none if the tip changes nothing."""
        self._choices += 1
        if self._fault_at_the_pass:
            return NO_CARDS
        try:
            allowed = self._ask(view)
        except BotFault as fault:
            if self._has_answered_a_pass:
                raise
            self._fault_at_the_pass = fault  # Many a tip is written with only cards in mind.
            return NO_CARDS
        self._has_answered_a_pass = True
        if not allowed:
            return NO_CARDS
        usual = Skilled().choose_pass(view)
        if len(allowed & usual) == min(len(allowed), len(usual)):
            return NO_CARDS
        self._changes += 1
        return allowed

    def _cards_instead_of(self, networks_card: Card, view: View) -> Cards:
        """Those to choose among, or none if the tip changes nothing."""
        self._choices += 1
        allowed = self._ask(view)
        # `skilled` looks ahead in an ending, and agreeing with that is no credit to a tip.
        if not allowed or networks_card in allowed or Skilled().choose_card(view) in allowed:
            return NO_CARDS
        self._changes += 1
        return allowed

    def _ask(self, view: View) -> Cards:
        """The cards that the tip allows, of those that can be chosen."""
        assert self._tip is not None
        try:
            answer = self._tip(view)
            if isinstance(answer, Iterator):
                answer = list(answer)
        except (Exception, SystemExit) as error:
            raise BotFault(self.name, describe_error(error), view) from None
        if answer is None:
            return NO_CARDS
        self._has_had_an_opinion = True
        try:
            cards = Cards(set(as_listed(answer)))
        except ValueError:
            raise BotFault(self.name, f"returned {quoted(answer)}, not cards.", view) from None
        is_a_move = isinstance(answer, Card | str) and len(cards) == 1
        if view.phase == "play" and is_a_move and (refusal := view.why_not(cards[0])):
            raise BotFault(self.name, f"chose an illegal card. {refusal}", view)
        allowed = cards & (view.hand if view.phase == "pass" else view.legal_cards())
        if cards and not allowed:
            self._times_nothing_was_legal += 1
        return allowed
