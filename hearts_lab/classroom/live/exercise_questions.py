"""An exercise as a question for the room. The vote is on its first real choice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hearts_lab.classroom.live.position_questions import Offer, offer_of_a_move
from hearts_lab.classroom.live.question import Question
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.attempt import Attempt
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.table.protocol import (
    CheckCards,
    ChooseMoon,
    ChooseOption,
    Click,
    ClickCard,
    PassCards,
    Refused,
    Scene,
)
from hearts_lab.words.english import listed


def can_be_asked(table: Kind) -> bool:
    if table.is_a_whole_deal:
        return table.choice_on_show is not None
    return isinstance(table, Attempt)


def offers_in(table: Kind) -> list[Offer]:
    return [Offer(table.exercise.title, partial(question_on, table))] if can_be_asked(table) else []


def question_on(table: Kind) -> Question:
    """A whole deal is asked about where it stands, and any other exercise from its start."""
    if not can_be_asked(table):
        raise Refused("This one has no answer to vote on.")
    if view := table.choice_on_show:
        return offer_of_a_move(view, table.names).question()
    # A hand-out's verdicts speak to the one student who chose that card.
    task = {key: value for key, value in table.exercise.task.items() if key != "verdicts"}
    untouched = table_for(replace(table.exercise, task=task))
    assert isinstance(untouched, Attempt)
    untouched.is_in_an_assignment, untouched.coach = table.is_in_an_assignment, table.coach
    return _on_the_first_choice(untouched)


def _on_the_first_choice(table: Attempt) -> Question:
    solutions = [solution.clicks for solution in table.solutions()]
    worked, reason = table.worked_answer()
    line = worked.clicks
    while len(line) > 1 and len(_choices_in(table.scene())) == 1:
        list(table.handle(line[0]))
        line, solutions = line[1:], [clicks[1:] for clicks in solutions]
    scene = table.scene()
    choices = _choices_in(scene)
    first_clicks = dict.fromkeys(clicks[0] for clicks in solutions)
    right = [[each for each in choices if each in _chosen_by(click)] for click in first_clicks]
    labels = [[choices[each] for each in vote] for vote in right]
    is_judged = table.exercise.kind != "best-pass"  # which tries only two passes
    answer = _answer_in_words(labels, line, reason)
    words = [scene.get("prompt", ""), scene.pop("message", "")]
    if any(len(clicks) > 1 for clicks in solutions):
        words.append("Which card comes first?")
    scene["prompt"] = " ".join(filter(None, words))
    is_on_cards, pick = bool(scene.pop("active", None)), scene.pop("pick", None)
    scene.pop("playable", None)
    scene.pop("buttons", None)
    return {
        "scene": scene,
        "choices": choices,
        "is_on_cards": is_on_cards,
        "pick": pick,
        "right": right,
        "others_are_wrong": is_judged,
        "answer": {"message": answer if is_judged else f"{answer} Other passes may be as good."},
    }


def _answer_in_words(right: list[list[str]], line: Sequence[Click], reason: str) -> str:
    """`reason` is about one of the right answers, which is given by the clicks of `line`."""
    if isinstance(line[0], CheckCards):
        return reason  # which lists the cards
    if isinstance(line[0], PassCards):
        lead_in = "Answer" if len(right) == 1 else "One answer"
        return f"{lead_in}: pass {listed(line[0].cards)}. {reason}".strip()
    answers = listed([vote[0].rstrip(".") for vote in right], "or")
    if reason.startswith(f"{answers} ") and isinstance(line[0], ChooseOption):
        return reason
    cards = ", then ".join(str(click.card) for click in line if isinstance(click, ClickCard))
    if cards and reason and cards != answers and not reason.startswith(f"Why {cards}"):
        reason = f"With {cards}: {reason}"
    elif reason[:1].isdigit() or reason.startswith(answers):  # "15. 2 for…" would read as 15.2.
        reason = f"Why: {reason}"
    return f"Answer: {answers}. {reason}".strip()


def _choices_in(scene: Scene) -> dict[str, str]:
    cards = [code for code in scene.get("active", []) if code not in scene.get("dimmed", [])]
    if cards:
        return {code: str(Card(code)) for code in cards}
    options = [button for button in scene["buttons"] if button["action"] in ("answer", "moon")]
    return {str(button["value"]): button["label"] for button in options}


def _chosen_by(click: Click) -> list[str]:
    match click:
        case ClickCard(card):
            return [card.code]
        case PassCards(cards) | CheckCards(cards):
            return codes(cards)
        case ChooseOption(option) | ChooseMoon(option):
            return [option]
    raise Refused("This one has no answer to vote on.")
