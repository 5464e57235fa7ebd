"""What a learner who had watched the whole deal would remember, for when the hands are hidden."""

from hearts_lab.engine.cards import FULL_DECK
from hearts_lab.engine.facts import all_tricks, shown_voids
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import giver_to, receiver_from
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.table import wording
from hearts_lab.words.player_names import Names

_FEW_TRICKS = 4


def remembered_pass(view: View, names: Names) -> list[tuple[str, str]]:
    if not view.received:
        return []
    receiver = names[receiver_from(view.seat, view.direction, len(names))]
    giver = names[giver_to(view.seat, view.direction, len(names))]
    return [
        ("Your pass", f"{view.passed} to {receiver}"),
        ("You got", f"{view.received} from {giver}"),
    ]


def remembered_play(view: View, names: Names) -> list[tuple[str, str]]:
    """The learner's pass, and the tricks that tell something, each with a label."""
    clues = remembered_pass(view, names)
    for number, trick in telling_tricks(view).items():
        clues.append(
            ("Earlier" if view.midway else f"Trick {number}", trick_in_words(trick, names))
        )
    return clues + what_the_leads_tell(view, names)


def remembered_and_still_out(view: View, names: Names) -> list[tuple[str, str]]:
    clues = remembered_play(view, names)
    is_all_the_rest = view.phase == "pass" and view.hand | view.unseen == FULL_DECK
    if view.unseen and not is_all_the_rest:
        clues.append(("Still out", wording.suit_by_suit(view.unseen)))
    return clues


def what_the_leads_tell(view: View, names: Names) -> list[tuple[str, str]]:
    """A lead can say what a player holds, in ways that the cards alone don't show."""
    if trick := _early_heart_lead(view):
        lead = f"{names[trick.leader]} led {trick.cards[0]}"
        return [("Hearts", f"weren't broken when {lead}")]
    is_the_first_card = view.phase == "play" and view.first_trick and not view.trick.cards
    if is_the_first_card and view.turn != view.seat:
        return [("To lead", names[view.trick.leader])]
    return []


def _early_heart_lead(view: View) -> Trick | None:
    """Led by an opponent before hearts were broken, which only some hands may do."""
    if view.began_broken or not view.rules.must_break_hearts:
        return None
    for trick in all_tricks(view):
        if any(breaks_hearts(card, view.rules) for card in trick.cards):
            return trick if trick.suit_led == "H" and trick.leader != view.seat else None
    return None


def trick_in_words(trick: Trick, names: Names) -> str:
    return ", ".join(f"{names[seat]}\u00a0{card}" for seat, card in trick.plays)


def telling_tricks(view: View) -> dict[int, Trick]:
    """By number: every trick if there are few, or else those that limit what an opponent holds."""
    numbered = dict(enumerate(view.tricks, start=1))
    if len(numbered) <= _FEW_TRICKS:
        return numbered
    discards = [card for (seat, _), card in shown_voids(view.tricks).items() if seat != view.seat]
    early_heart_lead = _early_heart_lead(view)
    return {
        number: trick
        for number, trick in numbered.items()
        if trick == early_heart_lead or any(card in trick.cards for card in discards)
    }
