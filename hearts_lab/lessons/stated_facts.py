"""What an answer rests on and the cards don't show. An assignment states each, with a label."""

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table import wording
from hearts_lab.table.rulebook import opening_lead, order_of_passes, rules_for_any_hands
from hearts_lab.words.player_names import Names

Facts = list[tuple[str, str]]

_LEGS = {
    "up": "The game is on the way up.",
    "down": "The game is on the way down: points come off the totals, and there is no moon.",
}


def unusual_rules(exercise: Exercise) -> Facts:
    rules, deal = exercise.rules, exercise.deal
    left_out = rules_for_any_hands(Rules(rules.players))
    if deal and deal.direction not in rules.passing:
        left_out.append(order_of_passes(rules))  # This position has a pass of its own, or none.
    if deal and deal.phase != "pass" and not deal.view(0).first_trick:
        left_out.append(opening_lead(rules, for_any_hands=True))  # It would seem to be about now.
    in_force = rules_for_any_hands(rules)
    facts = [("Rule", rule) for rule in in_force if rule not in left_out]
    if rules.two_legs and (deal or exercise.totals or "leg" in exercise.given):
        facts.append(("Now", _LEGS[deal.leg if deal else exercise.leg]))
    return facts


def the_turn(exercise: Exercise, deal: Deal) -> Facts:
    """Short hands don't show which trick this is, and the status line may be hidden."""
    if deal.phase == "pass":
        return [("Now", "The pass is still to come.")]
    if deal.view(0).first_trick:
        return [("Now", "This is the first trick.")]
    hearts_are_held = any(hand.of_suit("H") for hand in deal.hands)
    if "status" in exercise.hide and deal.rules.must_break_hearts and hearts_are_held:
        return [("Now", wording.state_of_hearts(deal.hearts_broken))]
    return []


def notes_on_the_turn(exercise: Exercise, deal: Deal, names: Names) -> list[str]:
    """For paper: what the screen shows with its status line, and by marking a seat."""
    notes = []
    if "status" not in exercise.hide and deal.phase == "play" and not is_plain(deal.rules):
        notes.append(wording.state_of_hearts(deal.hearts_broken))
    if deal.phase == "play" and not deal.trick.cards:
        notes.append(f"{names.does(deal.trick.leader, 'lead')}.")
    return notes


def points_taken(deal: Deal, names: Names) -> Facts:
    """Before the trick that is on the table."""
    on_the_table = (trick_just_finished(deal) or deal.trick).cards
    piles = [pile - on_the_table for pile in deal.taken]
    return [
        (f"{names[seat]} took", wording.suit_by_suit(pile))
        for seat, pile in enumerate(piles)
        if pile
    ]


def where_counting_starts(deal: Deal) -> str:
    """To follow a goal, in words that stay true as the play goes on."""
    if deal.trick.cards:
        return f", counting the trick that {deal.trick.cards[0]} was led to"
    if deal.tricks:
        return f", after the trick that {deal.tricks[-1].winning_card} won"
    return ", not counting any taken earlier" if any(deal.taken) else ""
