"""Prove an exercise by trying its answers, so that its author hears of a fault before a class."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from hearts_lab.words.user_input import quoted

if TYPE_CHECKING:
    from hearts_lab.lessons.kinds.attempt import Attempt, Outcome

MOST_OUTCOMES = 2000


def within_the_limit(outcomes: Iterable["Outcome"]) -> Iterator["Outcome"]:
    for count, outcome in enumerate(outcomes):
        if count == MOST_OUTCOMES:
            raise ValueError(
                f"It has over {count:,} answers, which is too many to try. "
                "Use fewer cards, or end it sooner with 'tricks'."
            )
        yield outcome


def prove_it_can_be_solved(attempt: "Attempt") -> None:
    solution = _first(attempt, right=True)
    if solution is None:
        raise ValueError(f"It has no solution. {attempt.why_unsolvable()}".strip())
    _try_on_the_table(attempt, solution)


def prove_its_authors_claims(attempt: "Attempt") -> None:
    """It has to be possible to fail it, and each answer has to be what its author says."""
    exercise = attempt.exercise
    if (exercise.wrong or not exercise.guided) and _first(attempt, right=False) is None:
        if exercise.guided:
            raise ValueError("It can't be failed, so its 'wrong' would never be said.")
        raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
    if exercise.best and attempt.is_right(exercise.best) is not True:
        raise ValueError(f"Its 'best' answer, {exercise.best}, isn't a right one.")
    if exercise.tempting and attempt.is_right(exercise.tempting) is not False:
        raise ValueError(f"Its 'tempting' answer, {exercise.tempting}, isn't a wrong one.")
    _check_each_why_can_be_said(attempt)


def _first(attempt: "Attempt", *, right: bool) -> "Outcome | None":
    for outcome in within_the_limit(attempt.outcomes()):
        if outcome.right == right:
            return outcome
    return None


def _check_each_why_can_be_said(attempt: "Attempt") -> None:
    unsaid = list(attempt.exercise.why)
    if not unsaid:
        return
    for answer in attempt.wrong_answers():
        if (key := attempt.key_in_why(answer)) in unsaid:
            unsaid.remove(key)
        if not unsaid:
            return
    raise ValueError(
        f"Its 'why' for {quoted(unsaid[0])} would never be said. "
        "Each is for a different wrong card or option."
    )


def _try_on_the_table(attempt: "Attempt", solution: "Outcome") -> None:
    """What `outcomes` calls right has to be right on the table too."""
    table = type(attempt)(attempt.exercise)
    table.coach = attempt.coach
    if not table.ask():
        raise ValueError("Its table offers nothing to click.")
    for click in solution.clicks:
        list(table.handle(click))
    if table.scene().get("tone") != "right":
        raise ValueError(f"Its table doesn't accept the answer {solution.answer}.")
