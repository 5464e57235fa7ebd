"""A game: deal after deal, until somebody wins."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearts_lab.engine import conveniences, scoring
from hearts_lab.engine.cards import CardLike, CardsLike
from hearts_lab.engine.conveniences import Drawn
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.moves import Move
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.words.user_input import as_list, quoted, whole_number


@dataclass(frozen=True, repr=False)
class Game(Drawn):
    """A whole game of Hearts. Make one with `Game.new` or `Game.from_text`.

    Like a `Deal`, a game never changes: each move returns the next one.

    Attributes:
        seed: the same seed always deals the same cards.
        starting_totals: each seat's total before the first deal.
        deals: every deal so far. The last is the one on the table.
        is_one_deal: whether it only stands for a deal on its own, with no totals and no winner.

    >>> game = Game.new(seed=7)
    >>> game.deal.phase, game.totals, game.winners
    ('pass', (0, 0, 0, 0), ())
    """

    seed: int
    starting_totals: tuple[int, ...]
    deals: tuple[Deal, ...]
    is_one_deal: bool = False

    @classmethod
    def new(
        cls,
        rules: RulesLike = None,
        *,
        seed: int | None = None,
        totals: Sequence[int] | None = None,
        deal: Deal | None = None,
    ) -> Game:
        """Start a game, or join one part-way.

        Args:
            rules: a `Rules`, or the name of a preset. The default is the standard game.
            seed: the same seed always deals the same cards.
            totals: each seat's total so far.
            deal: the deal on the table, instead of a fresh one.

        >>> Game.new("dutch", totals=[40, 12, 7, 31]).rules.target
        50
        """
        rules = _read_rules(rules, deal)
        totals = _read_totals(totals, rules, deal)
        if seed is None and deal is not None and deal.setup.number == 1:
            seed = deal.setup.seed
        seed = seed_or_new(seed)
        if deal is None:
            deal = Deal.shuffled(rules, seed=seed, leg=scoring.next_leg(rules, totals, "up"))
        return cls(seed, totals, (deal,))

    @classmethod
    def from_text(cls, text: str) -> Game:
        """Read a game's record. A deal's record, or a PBN deal, starts a game with that deal."""
        return conveniences.read_game(text)

    def to_text(self) -> str:
        """The game's record: every hand and every move, as text that `Game.from_text` reads."""
        return self.deal.to_text() if self.is_one_deal else conveniences.write_game(self)

    @property
    def deal(self) -> Deal:
        """The deal on the table."""
        return self.deals[-1]

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.deal.rules

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each seat's scores added up. A deal counts once it is over."""
        return running_totals(self)[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. There are none until the game is over."""
        if self.is_one_deal:
            return ()
        return scoring.winners(self.rules, self.totals, self.deal.leg)

    def view(self, seat: int) -> View:
        """What one seat knows of the deal on the table, with everyone's totals."""
        return replace(self.deal.view(seat), totals=None if self.is_one_deal else self.totals)

    def apply(self, move: Move) -> Game:
        """The game after a move of any kind. See `Deal.apply`."""
        self._check_not_over()
        return with_deal(self, self.deal.apply(move))

    def pass_cards(self, seat: int, cards: CardsLike) -> Game:
        """The game after a seat has chosen its pass. See `Deal.pass_cards`."""
        self._check_not_over()
        return with_deal(self, self.deal.pass_cards(seat, cards))

    def play(self, card: CardLike) -> Game:
        """The game after the seat whose turn it is has played this card. See `Deal.play`."""
        self._check_not_over()
        return with_deal(self, self.deal.play(card))

    def choose_moon(self, choice: str) -> Game:
        """The game after a shooter has chosen "add" or "subtract". See `Deal.choose_moon`."""
        self._check_not_over()
        return with_deal(self, self.deal.choose_moon(choice))

    def next_deal(self) -> Game:
        """The game with fresh cards dealt. The deal on the table has to be over."""
        self._check_not_over()
        if self.deal.phase != "over":
            raise IllegalMove("wrong-phase", "Finish this deal before dealing the next.")
        leg = scoring.next_leg(self.rules, self.totals, self.deal.leg)
        deal = Deal.shuffled(self.rules, seed=self.seed, number=len(self.deals) + 1, leg=leg)
        return replace(self, deals=(*self.deals, deal))

    def _check_not_over(self) -> None:
        if self.winners:
            raise IllegalMove("wrong-phase", f"The game is over, with totals of {self.totals}.")

    def __repr__(self) -> str:
        state = f"winners {self.winners}" if self.winners else self.deal.phase
        return f"<Game: deal {len(self.deals)}; totals {self.totals}; {state}>"


def game_of_one_deal(deal: Deal) -> Game:
    """So that whatever shows, records or reviews play has only games to deal with."""
    return Game(0, (0,) * deal.rules.players, (deal,), is_one_deal=True)


def running_totals(game: Game) -> list[tuple[int, ...]]:
    """The totals at the start, and then after each finished deal."""
    totals = [game.starting_totals]
    for deal in game.deals:
        if deal.scores is not None:
            totals.append(scoring.new_totals(game.rules, totals[-1], deal.scores))
    return totals


def with_deal(game: Game, deal: Deal) -> Game:
    """The game with another position on the table."""
    return replace(game, deals=(*game.deals[:-1], deal))


def _read_rules(typed: RulesLike, deal: Deal | None) -> Rules:
    if deal is None:
        return as_rules(typed)
    if not isinstance(deal, Deal):
        raise ValueError(f"The deal must be a Deal, not {quoted(deal)}.")
    if typed is not None and as_rules(typed, deal.rules.players) != deal.rules:
        raise ValueError(f"The deal was made under other rules: {deal.rules!r}.")
    return deal.rules


def _read_totals(typed: Sequence[int] | None, rules: Rules, deal: Deal | None) -> tuple[int, ...]:
    if typed is None:
        if deal is not None and deal.leg == "down":
            # On the way down, totals of 0 would have won already.
            return (math.ceil(rules.target),) * rules.players
        return (0,) * rules.players
    totals = tuple(whole_number(total, "A total") for total in as_list(typed, "totals"))
    if len(totals) != rules.players:
        raise ValueError(f"{rules.players} players need as many totals, not {len(totals)}.")
    return totals
