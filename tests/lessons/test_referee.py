"""Every kind's answer key, in seeded random positions, against brute force on plain strings.

Each case is a preset, a number of players and a seed. It writes a question as a teacher would, and
clicks each answer as a student would.
"""

import re
from fractions import Fraction
from itertools import combinations, product

import pytest

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.recorded_exercise import RecordedExercise
from hearts_lab.classroom.understanding import understanding_html
from hearts_lab.classroom.worksheets import worksheet_html
from hearts_lab.lessons.kinds import all_kinds
from tests.classroom.quiz import question
from tests.helpers import click, obvious_click
from tests.lessons.plain_hearts import NAMES, PRESETS, SUITS, in_suit
from tests.lessons.plain_layouts import hidden_position, layouts_from_the_screen, tricks_on
from tests.lessons.random_positions import RandomPositions

SUIT_WORDS = dict(zip(SUITS, ["club", "diamond", "heart", "spade"], strict=True))
REFEREES = {}


def referee(kind):
    """Marks the function that checks this kind's answers in a `Case`."""
    return lambda check: REFEREES.setdefault(kind, check)


class Case(RandomPositions):
    """It sets a question on its position, and clicks the answers."""

    def exercise(self, kind, **keys):
        assignment = read_assignment(question(kind, **self.keys, **keys), prove=True)
        assert "<section>" in worksheet_html(assignment)
        assert "<li>" in understanding_html(assignment)
        return assignment.exercises["q"]

    def check_options(self, kind, answer, others, /, **keys):
        options = list(dict.fromkeys(map(str, [*others, answer, "None of these"])))
        exercise = self.exercise(kind, options=options, **keys)
        right = [option for option in options if is_right(exercise, ("answer", option))]
        assert right == [str(answer)]
        return RecordedExercise(exercise).scene()

    def check_lines(self, kind, lines, **keys):
        """`lines` says of each list of clicks whether it is right."""
        keys |= {"prompt": "Meet the goal.", "guided": True}
        if True not in lines.values():
            with pytest.raises(ValueError, match="no solution"):
                self.exercise(kind, **keys)
            return
        exercise = self.exercise(kind, **keys)
        assert {line: is_right(exercise, *line) for line in lines} == lines


def is_right(exercise, *clicks):
    table = RecordedExercise(exercise)
    for action, value in clicks:
        click(table, action, value)
    return table.mark == "first time"


def named(seats, joint, nobody="Nobody"):
    names = [NAMES[seat] for seat in sorted(seats)] or [nobody]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


# The rules


@referee("winner")
def winner(case):
    position = case.play_on(case.start(2), case.players * case.rng.choice([1, 2]))
    trick = case.played[-case.players :]
    best = case.rules.best(trick)
    assert best in position.taken[position.leader]
    case.check_lines("winner", {(("card", card),): card == best for card in trick})


@referee("legal")
def legal(case):
    start = case.start(4)
    position = case.play_on(start, case.rng.randrange(case.players), to_the_student=True)
    hand, allowed = position.hands[0], set(position.legal())
    picks = [cards for size in range(1, 5) for cards in combinations(hand, size)]
    case.check_lines("legal", {(("check", cards),): set(cards) == allowed for cards in picks})


@referee("count")
def count(case):
    pile = case.rng.sample(case.rules.deck, case.rng.randrange(1, 20))
    case.check_options("count", case.rules.total(pile), [0, 13], pile=" ".join(pile))


@referee("score")
def score(case):
    position = case.play_on(case.start(2), 2 * case.players)
    if position.shooter is not None and case.rules.preset == "classic":
        with pytest.raises(ValueError, match="must be over"):
            case.exercise("score", options=[0, 26])
    else:
        case.check_options("score", position.scores()[0], [0, 26])


@referee("broken")
def broken(case):
    position = case.play_on(case.start(3), case.rng.randrange(3 * case.players))
    case.check_options("broken", "Yes" if position.broken else "No", ["Yes", "No"])


@referee("leader")
def leader(case):
    start = case.start(3)
    cards_decide = start.first and case.rules.preset != "black-maria"
    position = case.play_on(start, case.players * case.rng.randrange(not cards_decide, 3))
    case.check_options("leader", NAMES[position.leader], NAMES)


@referee("receiver")
def receiver(case):
    number = case.rng.randrange(1, 14)
    seat = case.rules.pass_to(number)
    source = case.rng.choice([{}, {"seed": number}])
    answer = NAMES[seat] if seat else "Nobody"
    case.check_options("receiver", answer, NAMES, number=number, **source)


@referee("champion")
def champion(case):
    totals = case.totals()
    if case.rng.random() < 0.5 and case.rules.preset != "classic":
        scores = case.play_on(case.start(1), case.players).scores()
        totals = [total + gain for total, gain in zip(totals, scores, strict=True)]
    elif case.down:
        case.keys["leg"] = "down"
    answer = named(case.rules.winners(totals, case.down), "and", "Nobody yet")
    assert case.check_options("champion", answer, [*NAMES, "Nobody yet"])["totals"] == totals


@referee("pass")
def a_pass(case):
    rng, hand = case.rng, case.deal(5)[0]
    number = rng.randrange(1, 7)
    can_start = "C" in "".join(case.keys["hands"]) or case.rules.preset == "black-maria"
    if not case.rules.pass_to(number) or not can_start:
        with pytest.raises(ValueError, match=r"no pass to choose|no hand has a club"):
            case.exercise("pass", number=number, guided=True)
        return
    suit = rng.choice(hand)[1]
    parts = {"pass": rng.choice(hand), "keep": rng.choice(hand)}
    parts["void"] = rng.choice([True, f"{SUIT_WORDS[suit]}s"])
    goal = dict(rng.sample(sorted(parts.items()), rng.choice([1, 1, 2, 3])))

    def meets_goal(cards):
        emptied = {card[1] for card in cards} - {card[1] for card in hand if card not in cards}
        met = {"pass": parts["pass"] in cards, "keep": parts["keep"] not in cards}
        met["void"] = bool(emptied) if parts["void"] is True else suit in emptied
        return all(met[key] for key in goal)

    passes = combinations(hand, case.rules.pass_count)
    lines = {(("pass", cards),): meets_goal(cards) for cards in passes}
    case.check_lines("pass", lines, goal=goal, number=number)
    scene = RecordedExercise(case.exercise("pass", number=number, guided=True)).scene()
    assert scene["pass_offset"] == case.rules.pass_to(number)


# Playing to a goal


def scripted_endings(position, last_trick, clicks=()):
    """Each way to play, with where it ends and how a moon is to score."""
    has_a_choice = position.shooter == 0 and position.rules.preset == "classic"
    if position.is_over and has_a_choice and last_trick is None:
        for choice in ("add", "subtract"):
            yield (*clicks, ("moon", choice)), position, choice
    elif position.is_over or len(position.winners) == last_trick:
        yield clicks, position, "add"
    elif position.turn:
        yield from scripted_endings(position.play(position.legal()[0]), last_trick, clicks)
    else:
        for card in position.legal():
            yield from scripted_endings(position.play(card), last_trick, (*clicks, ("card", card)))


@referee("play")
def play(case):
    rng, totals = case.rng, case.totals()
    start = case.play_on(case.start(4), rng.randrange(case.players, 2 * case.players))
    while start.turn:
        start = start.play(start.legal()[0])
    gone = len(start.winners)
    keys = {"tricks": 1} if rng.random() < 0.3 else {}

    def achieved(end, choice):
        facts = {
            "tricks": end.winners[gone:].count(0),
            "points": case.rules.total(end.taken[0]) - case.rules.total(start.taken[0]),
            "hearts_broken": end.broken,
        }
        if not keys:
            final = [total + gain for total, gain in zip(totals, end.scores(choice), strict=True)]
            facts["win"] = 0 in case.rules.winners(final, case.down)
            facts["moon"] = {0: True, None: False}.get(end.shooter, "somebody else's")
        return facts

    endings = scripted_endings(start, gone + 1 if keys else None)
    results = {clicks: achieved(end, choice) for clicks, end, choice in endings}
    wanted = rng.choice(list(results.values()))
    goal = {key: wanted[key] for key in rng.sample(sorted(wanted), rng.choice([1, 1, 2]))}
    if goal.get("moon") == "somebody else's":
        goal["moon"] = False
    lines = {clicks: goal.items() <= facts.items() for clicks, facts in results.items()}
    case.check_lines("play", lines, goal=goal, **keys)


def can_force(position, is_met):
    if position.is_over:
        return is_met(position)
    results = (can_force(position.play(card), is_met) for card in position.legal())
    return all(results) if position.turn else any(results)


@referee("ending")
def ending(case):
    rng, rules = case.rng, case.rules
    start = case.start(4 if case.players <= 3 else 3)
    start = case.play_on(start, rng.choice([0, case.players]), to_the_student=True)
    live = {*start.trick, *(card for hand in start.hands for card in hand)}
    most, so_far = rng.choice([-9, 0, 0, 1, 2, 13]), rules.total(start.taken[0])
    goals = [({"points": most}, lambda end: rules.total(end.taken[0]) - so_far <= most)]
    if "QS" in live:
        target = rng.randrange(1, case.players)
        goals.append(({"queen": target}, lambda end: "QS" in end.taken[target]))
    gone = rules.penalties - live
    if gone and not case.down and gone <= set(start.taken[0]):
        goals.append(({"moon": True}, lambda end: end.shooter == 0))
    if gone and not case.down and gone <= set(start.taken[1]):
        goals.append(({"moon": False}, lambda end: end.shooter is None))
    goal, is_met = rng.choice(goals)
    keys = {"goal": goal, "prompt": "Meet the goal.", "guided": True}
    if not can_force(start, is_met):
        with pytest.raises(ValueError, match="no solution"):
            case.exercise("ending", **keys)
        return
    exercise = case.exercise("ending", **keys)
    for first_card in start.legal():
        # Follow one line to its end. The table has to object at the first card that fails.
        table, position, card = RecordedExercise(exercise), start, first_card
        while True:
            scenes = click(table, "card", card)
            position = position.play(card)
            assert (scenes[-1].get("tone") != "wrong") == can_force(position, is_met)
            if scenes[-1].get("tone") == "wrong":
                assert click(table, "watch")[-1]["tone"] == "wrong"
                break
            for scene in scenes:
                for _, played in scene["trick"]:
                    if played in position.hands[position.turn]:
                        position = position.play(played)
            if table.done:
                assert not can_force(position, lambda end: not is_met(end))
                break
            card = rng.choice(position.legal())


@referee("deal")
def deal(case):
    position = case.start(3, midway=True)
    table = RecordedExercise(case.exercise("deal"))
    scenes = [table.scene()]
    while not table.done:
        scenes += click(table, *obvious_click(scenes[-1]))
    for scene in scenes:
        for _, card in scene["trick"]:
            if card in position.hands[position.turn]:
                assert card in position.legal()
                position = position.play(card)
    assert position.is_over
    ways = ["add", "subtract"] if case.rules.preset == "classic" else ["add"]
    assert table.mark in [position.scores(way)[0] for way in ways]
    assert ("as many" in table.exercise.prompt) == case.down


# The hidden hands


def check_the_screen_is_enough(case, scene, fitting):
    def as_sets(many):
        return {tuple(frozenset(hand) for hand in hands) for hands in many}

    assert as_sets(layouts_from_the_screen(scene, case.rules)) == as_sets(fitting)


@referee("holder")
def holder(case):
    hidden, fitting = hidden_position(case)
    card = case.rng.choice(hidden)
    seats = {seat for hands in fitting for seat, hand in enumerate(hands) if card in hand}
    others = [*NAMES[1:], "Fox or Owl", named(range(1, case.players), "or")]
    scene = case.check_options("holder", named(seats, "or"), others, about=card)
    check_the_screen_is_enough(case, scene, fitting)


@referee("void")
def void(case):
    _, fitting = hidden_position(case)
    suit = case.rng.choice(SUITS)
    seats = range(1, case.players)
    sure = [seat for seat in seats if not any(in_suit(hands[seat], suit) for hands in fitting)]
    others = [*NAMES[1:], "Nobody"]
    scene = case.check_options("void", named(sure, "and"), others, about=SUIT_WORDS[suit] + "s")
    check_the_screen_is_enough(case, scene, fitting)


@referee("chance")
def chance(case):
    hidden, fitting = hidden_position(case)
    card, seat = case.rng.choice(hidden), case.rng.randrange(1, case.players)
    word = SUIT_WORDS[card[1]]
    about, is_so = case.rng.choice(
        [
            (f"holds {card}", lambda hand: card in hand),
            (f"doesn't hold {card}", lambda hand: card not in hand),
            (f"has a {word}", lambda hand: in_suit(hand, card[1])),
            (f"is not void in {word}s", lambda hand: in_suit(hand, card[1])),
            (f"has no {word}s", lambda hand: not in_suit(hand, card[1])),
        ]
    )
    ways = [sum(bool(is_so(hands[each])) for hands in fitting) for each in range(case.players)]
    answer = Fraction(ways[seat], len(fitting))
    others = [0, 1, Fraction(1, 2), 1 - answer]
    scene = case.check_options("chance", answer, others, about=f"{NAMES[seat]} {about}")
    check_the_screen_is_enough(case, scene, fitting)
    if most := max(ways[1:]):
        likeliest = [each for each in range(1, case.players) if ways[each] == most]
        case.check_options("chance", named(likeliest, "or"), NAMES[1:], about=about)


@referee("still-out")
def still_out(case):
    start, suit = case.start(case.whole_hand), case.rng.choice(SUITS)
    now = case.play_on(start, case.rng.randrange(len(case.rules.deck)))
    out = sum(len(in_suit(hand, suit)) for hand in now.hands[1:])
    scene = case.check_options("still-out", out, range(5), about=suit)
    seen = {card for plays, _ in tricks_on(scene) for _, card in plays} | set(scene["hands"][0])
    in_deck = re.search(r"The deck has (\d+)", str(scene["clues"]))
    assert int(in_deck[1] if in_deck else 13) - len(in_suit(seen, suit)) == out


@referee("choice")
def choice(case):
    case.play_on(case.start(2), case.rng.randrange(2 * case.players))
    answer = case.rng.choice(["Yes", "No"])
    case.check_options("choice", answer, ["Yes", "No"], prompt="Well?", answer=answer)


TABLES = list(product(PRESETS, range(2, 7)))


def test_every_kind_that_can_be_assigned_has_a_referee():
    kinds = all_kinds().values()
    worked_out = {kind.kind for kind in kinds if not (kind.is_simulated or kind.takes_a_sentence)}
    assert set(REFEREES) == worked_out


@pytest.mark.parametrize("kind", REFEREES)
def test_a_sample_of_keys(kind):
    for preset, players in TABLES[::3]:
        REFEREES[kind](Case(preset, players, seed=0))


def test_endings_with_a_bonus_in_them():
    for players, seed in product([2, 3, 4], range(100, 120)):
        ending(Case("omnibus", players, seed))


@pytest.mark.slow
@pytest.mark.parametrize("kind", REFEREES)
def test_keys_at_every_table(kind):
    for (preset, players), seed in product(TABLES, range(1, 5)):
        REFEREES[kind](Case(preset, players, seed))
