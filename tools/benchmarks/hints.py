"""Do hints vary, are plans steady and right about dangers, and what does the plain voice cost?"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise

from hearts_lab import Cards, Deal
from hearts_lab.bots.standings import estimate
from hearts_lab.coach.advice import Advice
from hearts_lab.coach.ideas import AGAINST_A_MOON, ANY, IDEAS
from hearts_lab.words.player_names import OPPONENTS
from tools.benchmarks.coached_deals import CoachedDeal, Turn, coached_deals
from tools.benchmarks.figures import proportion, show
from tools.benchmarks.running import Run

SEED = 30_000  # The sentences were written while reading deals from seeds below 1,000.
CARD_OR_NAME = re.compile(f"(10|[2-9JQKA])[♣♦♥♠]|{'|'.join(OPPONENTS)}")
FEWEST_WORDS_IN_A_CLAUSE = 3  # "Play 9♠" isn't one.


def clauses_in(text: str) -> set[str]:
    """With cards and names masked, and without those that give a figure."""
    clauses = (clause.strip() for clause in re.split("[.,:] ", CARD_OR_NAME.sub("X", f"{text} ")))
    return {
        clause
        for clause in clauses
        if len(clause.split()) >= FEWEST_WORDS_IN_A_CLAUSE and not re.search(r"\d", clause)
    }


def show_the_wording(voice: str, hints: Sequence[Advice]) -> None:
    that_matter = [advice for advice in hints if advice.idea != ANY]
    clauses = [clauses_in(advice.text) for advice in that_matter]
    ((commonest, _),) = Counter(clause for each in clauses for clause in each).most_common(1)
    show(f"{voice}, the commonest clause", proportion([commonest in each for each in clauses]))
    show("  which is", commonest)
    show("  a named idea", proportion([advice.idea in IDEAS for advice in that_matter]))


def points_won_with(cards: Cards, deal: Deal) -> int:
    return sum(trick.points for trick in deal.tricks if trick.winning_card in cards)


def show_the_dangers(deals: Sequence[CoachedDeal]) -> None:
    """Points that go into the seat's own moon are no harm, so those deals are left out."""
    with_dangers, with_highest, named = [], [], []
    for deal, turns in deals:
        first = next(turn for turn in turns if turn.evaluation.view.phase == "play")
        highest = sorted(first.evaluation.view.hand, key=lambda card: card.rank)[-4:]
        if deal.shooter != 0:
            dangers = first.with_figures.plan.dangers
            named.append(len(dangers))
            with_dangers.append(points_won_with(dangers, deal))
            with_highest.append(points_won_with(Cards(highest), deal))
    show("points won with the dangers named at trick 1", estimate(with_dangers))
    show("  with the four highest cards", estimate(with_highest))
    more = [ours - theirs for ours, theirs in zip(with_dangers, with_highest, strict=True)]
    show("  the difference", estimate(more))
    show("  dangers named", estimate(named))


def changes_of_aim(turns: Sequence[Turn]) -> int:
    return sum(
        one.with_figures.plan.aim != two.with_figures.plan.aim for one, two in pairwise(turns)
    )


def cost_of_the_plain_voice(turns: Sequence[Turn]) -> float:
    moves = [turn.evaluation.find(turn.plain.cards) for turn in turns]
    return sum(move.gap.cost for move in moves if move)


def measure(run: Run) -> None:
    count = run.scaled(150)
    deals = list(islice(coached_deals(SEED, follows_plain=False), count))
    plain_deals = list(islice(coached_deals(SEED + 1, follows_plain=True), count))
    hints = [turn.with_figures for deal in deals for turn in deal.turns]
    show("decisions", len(hints))
    show_the_wording("with figures", hints)
    show_the_wording("plain", [turn.plain for deal in plain_deals for turn in deal.turns])
    both = [*deals, *plain_deals]
    show_the_dangers(both)
    show("at most two changes of aim", proportion([changes_of_aim(d.turns) <= 2 for d in both]))
    about_moons = [advice for advice in hints if advice.idea in ("shoot", *AGAINST_A_MOON)]
    show(
        "a moon is the reason, and the aim", proportion([a.plan.aim != "duck" for a in about_moons])
    )
    costs = [cost_of_the_plain_voice(deal.turns) for deal in plain_deals]
    show("points a deal that the plain voice costs", estimate(costs))
