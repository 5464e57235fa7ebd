"""Buttons, rows of choices, and dialogs, for a table to put in its scenes."""

from collections.abc import Container, Mapping
from typing import Any, Unpack

from hearts_lab.engine.cards import Card
from hearts_lab.engine.rules import Rules
from hearts_lab.table.protocol import (
    Button,
    ButtonGroup,
    ButtonLook,
    ButtonValue,
    DialogParts,
    Scene,
    SettingValue,
)


def button(
    label: str, action: str, value: ButtonValue = None, **look: Unpack[ButtonLook]
) -> Button:
    """With a new action and no value, it comes back to the table as `Press(action)`."""
    made: Button = {"label": label, "action": action, "value": value, **look}
    if value is None:
        del made["value"]
    return made


def switch_button(label: str, setting: str, on: bool) -> Button:
    return button(label, "set", (setting, not on), id=setting, on=on)


def choice_group(
    label: str, setting: str, labels: Mapping[Any, str], current: SettingValue
) -> ButtonGroup:
    """A button for each value that a setting can have."""
    buttons = [
        button(words, "set", (setting, value), id=f"{setting}:{value}", on=value == current)
        for value, words in labels.items()
    ]
    return {"label": label, "buttons": buttons}


def deck_buttons(rules: Rules, used: Container[Card]) -> list[list[Button]]:
    """A row for each suit."""
    return [
        [button(str(card), "card", card.code, on=card in used) for card in rules.deck.of_suit(suit)]
        for suit in "CDSH"
    ]


def dialog(title: str, **parts: Unpack[DialogParts]) -> Scene:
    """As a table's remark on a click, it opens over the felt. The screen closes it by itself."""
    return {"dialog": {"title": title, **parts}}
