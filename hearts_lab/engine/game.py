"""A game: deal after deal, until somebody wins."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import CardLike, CardsLike
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.display import Drawn
from hearts_lab.engine.legality import IllegalMove
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.setup import seed_or_new
from hearts_lab.engine.view import View
from hearts_lab.words.english import as_list, quoted, whole_number


@dataclass(frozen=True, repr=False)
class Game(Drawn):
    """Make one with `Game.new` or `Game.from_text`."""

    seed: int
    starting_totals: tuple[int, ...]
    deals: tuple[Deal, ...]  # the last is the one on the table

    @classmethod
    def new(
        cls,
        rules: RulesLike = None,
        *,
        seed: int | None = None,
        totals: Sequence[int] | None = None,
        deal: Deal | None = None,
    ) -> Game:
        """Start a game, or join one part-way with its totals so far and the deal on the table."""
        if deal is None:
            rules = as_rules(rules)
        elif not isinstance(deal, Deal):
            raise ValueError(f"The deal must be a Deal, not {quoted(deal)}.")
        elif rules is None or as_rules(rules, deal.rules.players) == deal.rules:
            rules = deal.rules
        else:
            raise ValueError(f"The deal was made under other rules: {deal.rules!r}.")
        if totals is None:
            # On the way down, totals of 0 would have won already.
            totals = [math.ceil(rules.target) if deal and deal.leg == "down" else 0] * rules.players
        start = tuple(whole_number(total, "A total") for total in as_list(totals, "totals"))
        if len(start) != rules.players:
            raise ValueError(f"{rules.players} players need as many totals, not {len(start)}.")
        if seed is None and deal and deal.setup.number == 1:
            seed = deal.setup.seed
        seed = seed_or_new(seed)
        leg = scoring.next_leg(rules, start, "up")
        return cls(seed, start, (deal or Deal.shuffled(rules, seed=seed, leg=leg),))

    @classmethod
    def from_text(cls, text: str) -> Game:
        """Read a game's record. A deal's record, or a PBN deal, starts a game with that deal."""
        from hearts_lab.formats.records import read_game  # records are built on games

        return read_game(text)

    def to_text(self) -> str:
        from hearts_lab.formats.record_writing import write_game

        return write_game(self)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @cached_property
    def totals(self) -> tuple[int, ...]:
        rows = [self.starting_totals, *(deal.scores for deal in self.deals if deal.scores)]
        return tuple(sum(column) for column in zip(*rows, strict=True))

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.rules, self.totals, self.deal.leg)

    def view(self, seat: int) -> View:
        return replace(self.deal.view(seat), totals=self.totals)

    def pass_cards(self, seat: int, cards: CardsLike) -> Game:
        return self._with(self._live_deal().pass_cards(seat, cards))

    def play(self, card: CardLike) -> Game:
        return self._with(self._live_deal().play(card))

    def choose_moon(self, choice: str) -> Game:
        return self._with(self._live_deal().choose_moon(choice))

    def next_deal(self) -> Game:
        if self._live_deal().phase != "over":
            raise IllegalMove("wrong-phase", "Finish this deal before dealing the next.")
        leg = scoring.next_leg(self.rules, self.totals, self.deal.leg)
        deal = Deal.shuffled(self.rules, seed=self.seed, number=len(self.deals) + 1, leg=leg)
        return replace(self, deals=(*self.deals, deal))

    def _live_deal(self) -> Deal:
        if self.winners:
            raise IllegalMove("wrong-phase", f"The game is over, with totals of {self.totals}.")
        return self.deal

    def _with(self, deal: Deal) -> Game:
        return replace(self, deals=(*self.deals[:-1], deal))

    def __repr__(self) -> str:
        state = f"winners {self.winners}" if self.winners else self.deal.phase
        return f"<Game: deal {len(self.deals)}; totals {self.totals}; {state}>"
