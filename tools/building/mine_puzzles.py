"""Find the puzzles from the middle of a deal, and write them to `puzzles/puzzle_bank.txt`.

python -m tools.building.mine_puzzles --deals 285

Run it again whenever the networks or the coach change.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hearts_lab import Deal, Game, View, bot
from hearts_lab.bots.levels import choose_move, take_turn
from hearts_lab.bots.trained import FirstChoice
from hearts_lab.coach.candidates import moves_to_try
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.coach.evaluation import Effort, Evaluation, beginners_move
from hearts_lab.coach.ideas import IDEAS, theme_of
from hearts_lab.coach.reasons import reason_for
from hearts_lab.engine import history
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.moves import cards_in
from hearts_lab.formats.record_writing import write_on_one_line
from hearts_lab.formats.records import read_from_one_line
from hearts_lab.long_work.steps import finish
from hearts_lab.puzzles.puzzle_bank import BankedPuzzle, all_puzzles
from hearts_lab.words.player_names import Names
from tools import ROOT

BANK = ROOT / "hearts_lab" / "puzzles" / "puzzle_bank.txt"
SEED = 40_000
NAMES = Names.usual(4)
FEWEST_CARDS = 6
MOST_OF_A_KIND = 12  # with the same theme and idea
LEAST_COST, LEAST_CHANCE_LOST = 1.5, 0.05
QUICK_LOOK = Effort(
    for_a_card=(6000,), for_a_pass=(6000,)
)  # cards played, to pass over the positions that aren't worth a full evaluation
# What is added to a puzzle's difficulty if a level gets it wrong.
STEPS = {"beginner": 250, "casual": 250, "skilled": 300, "expert": 200}


def game_for(number: int) -> Game:
    """Mostly the standard game from 0. Some ideas need the end of a game, or other rules."""
    rng = random.Random(number)
    rules, leg, totals = "standard", "up", None
    if number > 260:
        rules = "hooligan"  # which has a costly card besides the queen
    elif number > 220:  # By now only the ideas about totals are short of puzzles.
        totals = [rng.randint(56, 60), rng.randint(61, 65), *rng.sample(range(76, 90), 2)]
        rng.shuffle(totals)
    elif number % 5 == 0:
        totals = [rng.randint(84, 98), *(rng.randint(55, 80) for _ in range(3))]
        rng.shuffle(totals)
    elif number % 40 == 1:
        rules = "omnibus"
    elif number % 40 == 2:
        rules, leg, totals = "dutch", "down", [rng.randint(30, 45) for _ in range(4)]
    deal = Deal.shuffled(rules, seed=SEED, number=number, leg=leg)
    return Game.new(seed=0, totals=totals, deal=deal)


def positions(game: Game) -> Iterator[Game]:
    """Each real choice in the deal, with the table turned so that it is seat 0's."""
    players = [FirstChoice(), bot("casual")] * 2
    while (seats := due_seats(game.deal)) and len(game.deal.hands[seats[0]]) >= FEWEST_CARDS:
        seat, totals = seats[0], game.totals
        if game.deal.phase == "pass" or len(game.deal.legal_cards()) > 1:
            turned = history.turned_for(game.deal, seat)
            yield Game.new(seed=0, totals=totals[seat:] + totals[:seat], deal=turned)
        game = take_turn(players[seat], game, seat)


def view_of(position: Game) -> View:
    view = position.view(0)
    return view if any(position.totals) else replace(view, totals=None)


def costly_moves(evaluation: Evaluation) -> list[Comparison]:
    """The most tempting comes first: a beginner's, and then those that the network likes."""
    view = evaluation.view
    pairs = [Comparison(view, NAMES, evaluation.best, move) for move in evaluation.moves[1:]]
    costly = [p for p in pairs if p.gap.cost >= LEAST_COST or p.win_lost >= LEAST_CHANCE_LOST]
    beginners = evaluation.find(beginners_move(view))
    assert beginners is not None
    return sorted(costly, key=lambda pair: (pair.other.place != beginners.place, pair.other.place))


def is_right(evaluation: Evaluation, move: Cards) -> bool:
    tried = finish(Coach.thorough().trying(evaluation, move))
    return not Comparison(evaluation.view, NAMES, evaluation.best, tried).is_mistake


def has_one_best_idea(evaluation: Evaluation) -> bool:
    """Every right card is of one suit. Every right pass has a card in common."""
    right = [move.cards for move in evaluation.moves if is_right(evaluation, move.cards)]
    if evaluation.view.phase == "pass":
        return any(all(card in cards for cards in right) for card in right[0])
    return len({cards[0].suit for cards in right}) == 1


def difficulty(evaluation: Evaluation, tempting: Comparison) -> int:
    """From 600 for a plain choice that no bot gets wrong, to about 2,000."""
    view = evaluation.view
    wrong_by_chance = [not is_right(evaluation, move.cards) for move in evaluation.moves]
    points = 500 + 300 * sum(wrong_by_chance) / len(wrong_by_chance)
    points += 500 / max(tempting.gap.cost, tempting.win_lost * 30, LEAST_COST)
    for level, step in STEPS.items():
        if not is_right(evaluation, cards_in(choose_move(bot(level), view))):
            points += step
    return int(round(points, -1))


def puzzles(deals: int) -> Iterator[str]:
    found: Counter[tuple[str, str]] = Counter()
    for number in range(1, deals + 1):
        ideas_in_this_deal: set[str] = set()

        def is_wanted(pair: Comparison, taken: set[str] = ideas_in_this_deal) -> bool:
            idea = reason_for(pair).idea
            has_room = found[theme_of(pair.view), idea] < MOST_OF_A_KIND
            return idea in IDEAS and has_room and idea not in taken

        for position in positions(game_for(number)):
            view = view_of(position)
            if len(moves_to_try(view)) == 1:
                continue
            at_a_glance = costly_moves(finish(Coach(QUICK_LOOK).evaluating(view)))
            if not (at_a_glance and at_a_glance[0].is_clearly_worse and is_wanted(at_a_glance[0])):
                continue
            evaluation = finish(Coach.thorough().evaluating(view))
            mistakes = [pair for pair in costly_moves(evaluation) if pair.is_mistake]
            if mistakes and is_wanted(mistakes[0]) and has_one_best_idea(evaluation):
                tempting = mistakes[0]
                theme, idea = theme_of(view), reason_for(tempting).idea
                found[theme, idea] += 1
                ideas_in_this_deal.add(idea)
                answers = [evaluation.best.cards, tempting.other.cards]
                best, worse = (",".join(card.code for card in cards) for cards in answers)
                record = write_on_one_line(position if view.totals else position.deal)
                yield f"{theme} {idea} {difficulty(evaluation, tempting)} {best} {worse} {record}"


def relabelled(banked: BankedPuzzle) -> str:
    """The same puzzle, under the idea that the coach names now. Progress knows it by its record."""
    game = read_from_one_line(banked.record)
    evaluation, made = finish(Coach.thorough().judging(view_of(game), Cards(banked.tempting)))
    idea = reason_for(Comparison(evaluation.view, NAMES, evaluation.best, made)).idea
    return " ".join(map(str, banked._replace(idea=idea if idea in IDEAS else banked.idea)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=285)
    parser.add_argument("--relabel", action="store_true", help="keep the puzzles that are there")
    options = parser.parse_args()
    lines = map(relabelled, all_puzzles()) if options.relabel else puzzles(options.deals)
    with BANK.open("w", encoding="utf-8") as bank:
        for line in lines:
            print(line, file=bank, flush=True)


if __name__ == "__main__":
    main()
