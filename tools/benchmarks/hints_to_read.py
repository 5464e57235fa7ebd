"""A hundred hints in each voice, each with its position, for somebody to read without the code."""

import random
from collections.abc import Iterator
from itertools import islice

from hearts_lab import Trick, View
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.words.player_names import Names
from tools.benchmarks.coached_deals import Turn, coached_deals
from tools.benchmarks.running import Run


def trick_in_words(trick: Trick, names: Names) -> str:
    return ", ".join(f"{names[seat]} {card}" for seat, card in trick.plays)


def position_in_words(view: View) -> Iterator[str]:
    names = Names.usual(view.rules.players)
    yield f"Rules: {nearest_preset(view.rules)[0]}, {view.rules.players} players"
    if view.totals:
        yield f"Totals in the game: {dict(zip(names, view.totals, strict=True))}"
    yield f"Your hand: {view.hand}"
    if view.phase == "pass":
        yield f"You are to pass {view.direction}."
        return
    if view.passed:
        yield f"You passed {view.passed} ({view.direction}), and got {view.received}."
    for number, trick in enumerate(view.tricks, start=1):
        yield f"Trick {number}: {trick_in_words(trick, names)}"
    yield f"Points so far: {dict(zip(names, view.points, strict=True))}"
    yield f"This trick: {trick_in_words(view.trick, names) or 'you are to lead'}"


def choices(seed: int, *, follows_plain: bool) -> Iterator[Turn]:
    """One in three of the turns with more than one legal move, so as to cover many deals."""
    rng = random.Random(seed)
    for deal in coached_deals(seed, follows_plain=follows_plain):
        for turn in deal.turns:
            if len(turn.evaluation.view.legal_cards()) != 1 and rng.random() < 1 / 3:
                yield turn


def measure(run: Run) -> None:
    """Each run has new deals, since a reader's complaints are mended before the next."""
    seed, count = random.randrange(50_000, 1_000_000), run.scaled(100)
    print(f"Seed {seed}")
    for number, turn in enumerate(islice(choices(seed, follows_plain=True), count), start=1):
        print(f"\nPlain {number}", *position_in_words(turn.evaluation.view), sep="\n  ")
        print(f"  HINT: {turn.plain.text}")
    for number, turn in enumerate(islice(choices(seed + 1, follows_plain=False), count), start=1):
        print(f"\nFigures {number}", *position_in_words(turn.evaluation.view), sep="\n  ")
        print(f"  HINT: {turn.with_figures.text}\n  KNOWN:", *turn.with_figures.known)
