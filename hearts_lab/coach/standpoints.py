"""An evaluation as one voice sees it: the move that it advises, and the one to warn against."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from hearts_lab.coach.cautious_choice import simplest_first, without_long_shots
from hearts_lab.coach.choices import Choice, Purpose
from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison, Reason
from hearts_lab.coach.evaluation import Evaluation, Tried, beginners_move, highest_like, merit
from hearts_lab.coach.ideas import OTHER
from hearts_lab.coach.obvious_cards import obvious_instead_of
from hearts_lab.coach.plan_changes import Told, carried_on
from hearts_lab.coach.positions import equal_cards, lower_cards
from hearts_lab.coach.purposes import purpose_of
from hearts_lab.coach.purposes.winning import LIKELY, for_a_moon
from hearts_lab.coach.reasons import reason_for
from hearts_lab.coach.reasons.exceptions import advice_against
from hearts_lab.coach.trouble import Trouble, trouble_in
from hearts_lab.coach.voices import Voice
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import is_costly
from hearts_lab.engine.view import View
from hearts_lab.words.player_names import Names


@dataclass(frozen=True)
class Standpoint:
    evaluation: Evaluation  # with the move that is advised in first place
    names: Names
    voice: Voice
    trouble: Trouble

    @classmethod
    def of(
        cls, evaluation: Evaluation, names: Names, voice: Voice, earlier: Told | None = None
    ) -> "Standpoint":
        """`earlier` is the plan that was told before, in this deal."""
        if voice.is_cautious:
            evaluation = without_long_shots(evaluation)
        trouble = trouble_in(evaluation).for_voice(voice)
        if earlier:
            trouble = carried_on(earlier, evaluation, trouble).for_voice(voice)
        if voice.is_cautious:
            evaluation = simplest_first(evaluation, names, trouble)
        return cls(evaluation, names, voice, trouble)

    @property
    def view(self) -> View:
        return self.evaluation.view

    @property
    def advised(self) -> Tried:
        return self.evaluation.best

    def purpose(self, move: Tried) -> Purpose:
        choice = Choice(self.view, self.names, move, self.trouble, self.voice)
        is_a_try = move.outcome.moons[self.view.seat] >= MOON_WORTH_NAMING
        if self.reason and self.reason.idea == "shoot" and is_a_try:
            return next(for_a_moon(choice))
        return purpose_of(choice)

    def compare(self, other: Tried, advised: Tried | None = None) -> Comparison:
        better = advised or self.advised
        return Comparison(self.view, self.names, better, other, self.trouble, self.voice)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return [self.compare(other) for other in self.evaluation.moves[1:]]

    @cached_property
    def obvious(self) -> Comparison | None:
        """With the card that anybody would ask about, unless that is the one advised."""
        view = self.view
        if view.phase == "pass" or self.advised.outcome.moons[view.seat] >= LIKELY:
            return None
        card = obvious_instead_of(self.advised.cards[0], view)
        if card is None or card not in view.legal_cards():
            return None
        tried_as = highest_like(view, Cards(card))
        return next((pair for pair in self.comparisons if pair.other.cards == tried_as), None)

    @cached_property
    def cards_spoken_of(self) -> Cards:
        """Those that go now, or could as well. It would be odd to call one a danger to come."""
        cards, view = self.advised.cards, self.view
        if view.phase == "pass":
            return cards
        cards |= equal_cards(cards[0], view) | lower_cards(cards[0], view.hand)
        if self.obvious and not self.obvious.is_clearly_worse:
            cards |= self.obvious.other.cards
        return Cards(
            card for card in cards if card in self.advised.cards or not is_costly(card, view.rules)
        )

    @cached_property
    def tempting(self) -> Comparison | None:
        """A clearly worse move: a beginner's, one that lets a moon by, or one that teaches most."""
        worse = [pair for pair in self.comparisons if pair.is_clearly_worse]
        is_a_card = self.view.phase != "pass"
        if is_a_card:
            worse.sort(key=lambda pair: pair.other.place)
        else:
            # Good passes differ by little. The worst of them shows what matters most.
            worse.sort(key=lambda pair: merit(pair.other.outcome))
        beginners = [pair for pair in worse if self.is_the_beginners(pair)]
        is_an_exception = advice_against(self.view, self.advised.cards) is not None
        by_the_book = [pair for pair in worse if not advice_against(self.view, pair.other.cards)]
        in_order_of_interest = chain(
            (pair for pair in beginners if pair.lets_a_moon_by),
            (pair for pair in worse if pair.lets_a_moon_by),
            (pair for pair in worse if pair is self.obvious),
            by_the_book if is_an_exception else (),
            (pair for pair in beginners if is_a_card or pair.is_mistake),
            (pair for pair in worse if reason_for(pair).idea != OTHER),
            worse,
        )
        return next(in_order_of_interest, None)

    @cached_property
    def reason(self) -> Reason | None:
        return reason_for(self.tempting) if self.tempting else None

    def is_the_beginners(self, pair: Comparison) -> bool:
        return pair.other.cards == self._beginners_move

    @cached_property
    def _beginners_move(self) -> Cards:
        return highest_like(self.view, beginners_move(self.view))
