"""What the board shows and says while an earlier card is being corrected."""

from hearts_lab.engine.cards import Cards
from hearts_lab.table import scenes
from hearts_lab.table.analysis.corrections import CarriedOn, correctable
from hearts_lab.table.analysis.entries import Entries, Entry, Slot
from hearts_lab.table.controls import button, choice_group, deck_buttons
from hearts_lab.table.protocol import Button, Refused, Scene
from hearts_lab.words.english import counted
from hearts_lab.words.player_names import Names

_CANCEL = button("Cancel", "cancel")
_HEADINGS = {"hand": "Dealt", "pass": "Passed", "received": "Received"}


def ask_which_is_wrong(entries: Entries, names: Names) -> Scene:
    """The latest trick comes first, as it is the likeliest."""
    rows: dict[str, dict[str, str]] = {}
    for entry in correctable(entries):
        stage, trick, seat = entry.slot
        label = f"{names[seat]} {entry.card}" if stage == "play" else str(entry.card)
        heading = _HEADINGS.get(stage, f"Trick {trick}")
        rows.setdefault(heading, {})[_name_of(entry)] = label
    choices = [choice_group(heading, "wrong", row, None) for heading, row in reversed(rows.items())]
    return _felt(entries, names) | {
        "message": "Which card is wrong? The later ones will be kept, where they are possible.",
        "aside": {"title": "The cards so far", "choices": choices},
    }


def offer_to_correct(entry: Entry) -> Button:
    return button(f"Correct trick {entry.slot.trick}", "set", ("wrong", _name_of(entry)))


def entry_called(name: object, entries: Entries) -> Entry:
    for entry in correctable(entries):
        if _name_of(entry) == name:
            return entry
    raise Refused


def _name_of(entry: Entry) -> str:
    """For a button to send. A card of your own is there twice: as dealt, and as played."""
    return f"{entry.slot.stage} {entry.card.code}"


def ask_for_the_right_card(entries: Entries, wrong: Entry, names: Names) -> Scene:
    entered = correctable(entries)
    earlier = entered[: entered.index(wrong)]
    is_a_card_of_yours = wrong.slot.stage in ("pass", "play") and wrong.slot.seat == 0
    used = Cards({e.card for e in earlier if e.slot.stage == "play" or not is_a_card_of_yours})
    return _felt(entries, names) | {
        "message": f"Which card {_was(wrong.slot, names)}, instead of {wrong.card}?",
        "aside": {"title": f"Instead of {wrong.card}", "deck": deck_buttons(entries.rules, used)},
    }


def _was(slot: Slot, names: Names) -> str:
    match slot.stage:
        case "hand":
            return "were you dealt"
        case "pass":
            return "did you pass"
        case "received":
            return "were you passed"
    return f"did {names.mid_sentence(slot.seat)} play to trick {slot.trick}"


def _felt(entries: Entries, names: Names) -> Scene:
    felt = scenes.position(entries.view, names, hold_trick=True)
    felt.pop("next", None)
    return felt | {"buttons": [_CANCEL], "tools": []}


def about_what_was_refused(result: CarriedOn, names: Names) -> str:
    """It ends by asking for the card that is wanted now."""
    (entry, reason), *_ = result.refused.items()
    question = f"Which card {_was(entry.slot, names)}, instead of {entry.card}?"
    if not result.entries.waiting:
        return f"{reason} {question}"
    waiting = counted(len(result.entries.waiting), "later card")
    return f"{reason} {question} The {waiting} will then follow."
