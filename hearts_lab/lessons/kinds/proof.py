"""Prove an exercise by trying its answers, so that its author hears of a fault before a class."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hearts_lab.lessons.kinds.attempt import Attempt

MOST_OUTCOMES = 2000


def prove_exercise(attempt: "Attempt") -> None:
    """It has to be possible to solve it and to fail it, just as its author claims."""
    exercise = attempt.exercise
    is_right = _try_answers(attempt)
    if True not in is_right.values():
        raise ValueError(f"It has no solution. {attempt.why_unsolvable()}".strip())
    if False not in is_right.values() and not exercise.guided:
        raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
    if exercise.best and is_right.get(attempt.as_answer(exercise.best)) is not True:
        raise ValueError(f"Its 'best' answer, {exercise.best}, isn't a right one.")
    if exercise.tempting and is_right.get(attempt.as_answer(exercise.tempting)) is not False:
        raise ValueError(f"Its 'tempting' answer, {exercise.tempting}, isn't a wrong one.")
    _try_a_solution(attempt)


def _try_answers(attempt: "Attempt") -> dict[str, bool]:
    """Whether each is right. With no claim to test, one right and one wrong are enough."""
    has_claims = attempt.exercise.best or attempt.exercise.tempting
    is_right = {}
    for count, outcome in enumerate(attempt.outcomes(), start=1):
        is_right[outcome.answer] = outcome.right
        if not has_claims and set(is_right.values()) == {True, False}:
            break
        if count == MOST_OUTCOMES:
            raise ValueError(
                f"It has over {count:,} answers, which is too many to try. "
                "Use fewer cards, or end it sooner with 'tricks'."
            )
    return is_right


def _try_a_solution(attempt: "Attempt") -> None:
    """What `outcomes` calls right has to be right on the table too."""
    table = type(attempt)(attempt.exercise)
    if not table.ask():
        raise ValueError("Its table offers nothing to click.")
    solution = next(outcome for outcome in attempt.outcomes() if outcome.right)
    for click in solution.clicks:
        list(table.handle(click))
    if table.scene().get("tone") != "right":
        raise ValueError(f"Its table doesn't accept the answer {solution.answer}.")
