"""The names and arguments that `check` knows, and what to say of a function that has others."""

import re
from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any

from hearts_lab.words.english import listed
from hearts_lab.words.user_input import quoted

# Each function's arguments, and what it returns.
_FORMS = {
    "trick_winner": ("cards", "the winning card's place, from 0"),
    "legal_cards": ("hand, trick, first_trick, hearts_broken", "a list of cards"),
    "is_legal": ("card, hand, trick, first_trick, hearts_broken", "True or False"),
    "score_hand": ("cards", "their points"),
    "choose_card": ("view", "the card to play"),
    "choose_pass": ("view", "the cards to pass"),
    "choose_moon": ("view", '"add" or "subtract"'),
}
# Signs of what a function is for, in its name. The first that fits is taken.
_SIGNS = {
    "choose_pass": "pass",
    "is_legal": "^(is|can|may|check).*(legal|valid|allowed|play)",
    "legal_cards": "legal|valid|allowed|playable",
    "trick_winner": "win|won",
    "score_hand": "scor|point|penalt",
    "choose_card": "play|choose|select|pick",
}
_WORDS_FOR_CARDS = {"cards", "hand", "pile", "taken", "trick", "tricks"}


def _needed_arguments(function: Callable[..., Any]) -> list[str]:
    parameters = signature(function).parameters.values()
    return [parameter.name for parameter in parameters if parameter.default is Parameter.empty]


def _form_of(name: str) -> str:
    arguments, result = _FORMS[name]
    return f"{name}({arguments}), which returns {result}"


def fault_in_arguments(name: str, function: Callable[..., Any]) -> str:
    """Of a function that has one of the known names. It is "" if they will do."""
    if name not in _FORMS:
        return ""
    wanted = _FORMS[name][0].split(", ")
    try:
        signature(function).bind(*wanted)
    except TypeError:
        return f"{name} has the wrong arguments. Make it {_form_of(name)}."
    if name == "choose_pass" and set(_needed_arguments(function)) & _WORDS_FOR_CARDS:
        return f"Make it {_form_of(name)}. Your cards are in view.hand."
    return ""


def _likely_name(name: str) -> str | None:
    return next((known for known, sign in _SIGNS.items() if re.search(sign, name.lower())), None)


def is_surely_a_bot(name: str, function: Callable[..., Any]) -> bool:
    """If so, its failure as a bot is worth showing. If not, it has only the wrong name."""
    needed = _needed_arguments(function)
    if len(needed) != 1 or needed[0] in _WORDS_FOR_CARDS:
        return False
    if needed == ["view"]:
        return not re.search("pass_|_pass|^pass$", name.lower())
    return _likely_name(name) in (None, "choose_card")


def what_to_rename(name: str, function: Callable[..., Any]) -> str:
    likely = _likely_name(name)
    if likely == "legal_cards" and "card" in _needed_arguments(function):
        likely = "is_legal"
    if likely and likely != name:
        return f"check goes by a function's name. Rename {name} to {_form_of(likely)}."
    if likely:
        return f"Make it {_form_of(likely)}. Your cards are in view.hand."
    return (
        f"{quoted(name)} isn't called {listed(_FORMS, 'or')}, "
        "and it isn't a bot, which takes one view. Give it the name that says what it does."
    )
