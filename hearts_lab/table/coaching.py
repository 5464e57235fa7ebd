"""The coach's advice as parts of scenes."""

import time
from collections.abc import Callable, Generator

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Evaluation, Tried, highest_like, merit
from hearts_lab.coach.hints import hint_for
from hearts_lab.coach.ideas import IDEAS, NO_ADVICE
from hearts_lab.coach.verdicts import Grade, Verdict
from hearts_lab.course.contents import address_of
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Result, Steps, finish, if_finished
from hearts_lab.table.base import remark, with_remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Aside, Button, IdeaLink, RankedMove, Ranking, Scene, Tone
from hearts_lab.words.english import with_minus
from hearts_lab.words.player_names import Names

_TONES: dict[Grade, Tone] = {
    "good": "right",
    "great": "right",
    "mistake": "wrong",
    "blunder": "wrong",
}
_SECONDS_BETWEEN_SCENES = 0.3
_MOST_BESIDE_A_MOVE = 4


def while_thinking(
    steps: Steps[Result], backdrop: Scene, message: Callable[[], str] = lambda: "Thinking…"
) -> Generator[Scene, None, Result]:
    """Do the work now. If it takes long, scenes tell the screen that Python is still there."""
    next_scene_at = time.monotonic() + 0.1
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
        if time.monotonic() >= next_scene_at:
            yield with_remark(backdrop, {"message": message(), "pause": 0})
            next_scene_at = time.monotonic() + _SECONDS_BETWEEN_SCENES


def has_options(view: View) -> bool:
    """Whether this seat has a pass or a card to choose, which the coach can evaluate."""
    has_to_pass = view.phase == "pass" and not view.passed
    return not view.rules.trumps and (has_to_pass or bool(view.legal_cards()))


def evaluating_any(coach: Coach, view: View) -> Steps[None]:
    if has_options(view):
        yield from coach.evaluating(view)


def idea_link(idea: str) -> IdeaLink | None:
    if idea not in IDEAS:
        return None
    name, _, chapter = IDEAS[idea]
    return {"name": name, "chapter": chapter.title, "address": address_of(chapter)}


def with_idea(scene: Scene, idea: str) -> Scene:
    link = idea_link(idea)
    return scene | {"idea": link} if link else scene


def hint_scene(coach: Coach, view: View, names: Names) -> Scene:
    advice = hint_for(coach, view, names)
    scene: Scene = {"message": advice.reason, "tone": "hint", "lit": codes(advice.cards)}
    return with_idea(scene, advice.idea)


def advice_aside(coach: Coach, view: View, names: Names, *, clickable: bool) -> Aside:
    """For a table that thinks ahead. Until it has, the panel only says so."""
    aside: Aside = {}
    if has_options(view):
        evaluation = if_finished(coach.evaluating(view))
        if evaluation is None:
            return {"paragraphs": ["Thinking…"]}
        aside["ranking"] = ranking(evaluation, clickable=clickable)
    advice = hint_for(coach, view, names)
    aside["paragraphs"] = [advice.reason]
    if link := idea_link(advice.idea):
        aside["idea"] = link
    return aside


def verdict_scene(verdict: Verdict) -> Scene:
    tone = _TONES.get(verdict.grade, "hint")
    scene: Scene = {"verdict": verdict.heading, "message": verdict.text, "tone": tone}
    return with_idea(scene, verdict.idea)


def odds_scene(coach: Coach, view: View) -> Scene:
    if view.rules.trumps:
        return remark(NO_ADVICE, "hint")
    evaluation = finish(coach.evaluating(view))
    notes = []
    for card in view.legal_cards():
        move = evaluation.find(Cards(card))
        assert move is not None
        notes.append((card.code, _main_figure(view, move)))
    if could_end_the_game(view):
        message = "This deal could end the game. Each card shows your chance of winning it."
    else:
        message = "Each card shows the points that it costs on average, against the best one."
    scene: Scene = {"notes": notes, "tone": "hint", "lit": codes(evaluation.best.cards)}
    if chances := coach.trials.queen_chances(view):
        scene["queen_chances"] = [round(100 * chance) for chance in chances]
        message += " By each name is the chance that they hold Q♠."
    return scene | {"message": message}


def _main_figure(view: View, move: Tried) -> str:
    """The one that moves are ranked by."""
    return f"{move.outcome.win:.0%}" if could_end_the_game(view) else _rounded(move.gap.cost)


def _rounded(points: float) -> str:
    return with_minus(f"{round(points, 1) + 0.0:.1f}")  # Adding 0.0 turns -0.0 into 0.0.


def ranking(evaluation: Evaluation, made: Tried | None = None, *, clickable: bool) -> Ranking:
    """The options, best first. Beside a move that was `made`, only the best few are listed."""
    view = evaluation.view
    moves = list(evaluation.moves[: len(evaluation.options)])
    if made:
        same_move = highest_like(view, made.cards)
        moves = [made if move.cards == same_move else move for move in moves]
        moves = moves[:_MOST_BESIDE_A_MOVE]
    if made and made not in moves:
        moves = sorted([*moves, made], key=lambda move: merit(move.outcome), reverse=True)
    by_winning = could_end_the_game(view)
    rows = []
    for move in moves:
        figures = [_main_figure(view, move), _rounded(move.outcome.score)]
        row: RankedMove = {
            "cards": str(move.cards),
            "tag": "yours" if move is made else "",
            "figures": figures,
        }
        if clickable:
            row["button"] = _button_for(view, move.cards)
        rows.append(row)
    if by_winning:
        note = "Wins: your chance of winning the game. Score: your average score for this deal."
    else:
        note = "Cost: points lost against the table. Score: your average score for this deal."
    return {"columns": ["wins" if by_winning else "cost", "score"], "moves": rows, "note": note}


def _button_for(view: View, cards: Cards) -> Button:
    if view.phase == "pass":
        return button(str(cards), "pass", str(cards))
    return button(str(cards), "card", cards[0].code)
