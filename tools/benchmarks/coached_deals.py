"""Deals in which one seat takes the coach's advice, against `casual` bots."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle
from typing import NamedTuple

from hearts_lab import Deal, Rules, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.coach.advice import Advice, advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Evaluation
from hearts_lab.coach.voices import PLAIN
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.moves import move_with
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names

# The rules, and the totals before the deal. Half are the standard game from its start.
_TABLES = [
    (Rules(), None),
    (Rules.preset("omnibus"), None),
    (Rules(), None),
    (Rules(players=3), None),
    (Rules(), None),
    (Rules.preset("black-maria", players=3), None),
    (Rules(), None),
    (Rules(players=5), None),
    (Rules(), None),
    (Rules(), (70, 88, 62, 80)),
]


class Turn(NamedTuple):
    evaluation: Evaluation
    with_figures: Advice
    plain: Advice


class CoachedDeal(NamedTuple):
    deal: Deal  # finished
    turns: list[Turn]  # seat 0's


def coached_deals(seed: int, *, follows_plain: bool) -> Iterator[CoachedDeal]:
    for number, (rules, totals) in zip(count(1), cycle(_TABLES)):
        deal = Deal.shuffled(rules, seed=seed, number=number)
        names, opponent, turns = Names.usual(rules.players), bot("casual", seed=number), []
        while seats := due_seats(deal):
            if seats[0] != 0 or deal.phase == "moon":
                deal = take_turn(opponent, deal, seats[0])
                continue
            view = replace(deal.view(0), totals=totals)
            evaluation = finish(Coach().evaluating(view))
            turn = Turn(evaluation, advise(evaluation, names), advise(evaluation, names, PLAIN))
            turns.append(turn)
            advice = turn.plain if follows_plain else turn.with_figures
            deal = deal.apply(move_with(advice.cards, view))
        yield CoachedDeal(deal, turns)
