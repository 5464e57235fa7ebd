"""Whatever the coach says of a position is checked on the real deal, under every preset."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from hearts_lab import Deal, Rules, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.coach import answers
from hearts_lab.coach.advice import advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.ideas import ANY, IDEAS, OTHER
from hearts_lab.coach.verdicts import judge
from hearts_lab.coach.voices import PLAIN, WITH_FIGURES
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names
from tests.coach.claims import CLAIMS, Case, cards, claims_in, expanded
from tests.helpers import PRESETS

FIGURES = {
    "You take the queen": "queen",
    "You shoot the moon": "moon",
    "A moon is shot": "their_moon",
    "You win the game": "win",
}
TWO_CARDS = expanded(
    f"({'|'.join(FIGURES)}) (?:in )?N% of (?:the time|my trials) with CARD, and N% with CARD"
)


def tables():
    for name in PRESETS:
        yield Rules.preset(name, players=3 if name == "black-maria" else 4), "up", None
    yield Rules.preset("dutch"), "down", (30, 50, 12, 40)
    yield Rules.preset("omnibus", players=5), "up", None
    yield Rules(players=6), "up", None
    yield Rules(players=2), "up", None
    yield Rules(), "up", (70, 95, 62, 80)
    yield Rules(moon="none", card_points={"2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH": 1}), "up", None


def turns(rules, leg, seed):
    """Every seat's, in a deal that is played partly at random."""
    rng, deal = random.Random(seed), Deal.shuffled(rules, seed=seed, leg=leg)
    while (seats := due_seats(deal)) and deal.phase != "moon":
        yield deal, seats[0]
        deal = take_turn(
            bot(rng.choice(["beginner", "casual", "random"]), seed=seed), deal, seats[0]
        )


def all_that_is_said(coach, evaluation, voice, plans):
    """Each text, with the move that it is about. `plans` holds what each seat was last told."""
    view = evaluation.view
    names = Names.usual(view.rules.players, view.seat)
    advice = advise(evaluation, names, voice, plans.get((view.seat, voice)))
    plans[view.seat, voice] = advice.told
    assert cards(re.split("[:.]", advice.text)[0]) == advice.cards
    assert advice.idea in (*IDEAS, ANY, OTHER) and 1 <= len(advice.known) <= 3
    assert not advice.plan.dangers & advice.plan.exits
    texts = [advice.text, *advice.known, advice.plan.text, advice.change]
    texts.append(answers.where_is_the_queen(coach, advice.standpoint))
    texts.append(answers.is_a_moon_on(evaluation, advice.standpoint))
    yield from ((advice.cards, text) for text in texts if text)
    for move in evaluation.moves:
        verdict = judge(evaluation, move, names, voice)
        yield move.cards, verdict.text
        if (answer := answers.why_not(verdict, move).text) != verdict.text:
            yield move.cards, answer


def wrong_figures(text, evaluation):
    for event, *pairs in re.findall(TWO_CARDS, text):
        for percent, card in (pairs[:2], pairs[2:]):
            option = evaluation.as_option(evaluation.find(cards(card)))
            if abs(100 * getattr(option, FIGURES[event]) - int(percent)) > 0.51:
                yield event


def false_claims(seeds, times_made):
    for seed in seeds:
        for number, (rules, leg, totals) in enumerate(tables()):
            coach, plans = Coach(), {}
            for deal, seat in turns(rules, leg, 100 * seed + number):
                evaluation = finish(coach.evaluating(replace(deal.view(seat), totals=totals)))
                case = Case(deal, seat, totals)
                times_made["decisions"] += 1
                for voice in (WITH_FIGURES, PLAIN):
                    for move, text in all_that_is_said(coach, evaluation, voice, plans):
                        case.move = move
                        faults = list(wrong_figures(text, evaluation))
                        if voice is PLAIN and (len(text.split()) > 25 or "%" in text):
                            faults.append("not plain")
                        for pattern, is_true in claims_in(text, case):
                            times_made[pattern] += 1
                            faults += [] if is_true else [pattern]
                        if faults:
                            yield faults, text, deal


@pytest.mark.slow
def test_every_claim_is_true(quick_coach):
    times_made = Counter()
    assert list(false_claims([30, 31], times_made)) == []
    assert times_made["decisions"] > 1000
    never_made = [pattern for pattern in CLAIMS if not times_made[pattern]]
    assert len(never_made) <= 5, never_made
