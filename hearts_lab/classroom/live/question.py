"""A question for the whole room, as plain JSON. Whoever asks it works out its answer beforehand."""

from typing import TypedDict

from hearts_lab.table.protocol import Scene

Vote = list[str]  # the choices that one student made, in the question's own order


class Question(TypedDict):
    scene: Scene  # the cards and the words, with nothing to click and no answer
    choices: dict[str, str]  # each card's code or each option, with its label
    is_on_cards: bool  # or else the choices are buttons
    pick: int | None  # how many choices make a vote, if one tap doesn't. 0 is any number
    right: list[Vote]
    others_are_wrong: bool  # or else they haven't been judged
    answer: Scene  # what is added to the scene once the answer is shown
