"""The coach's figures: the odds on the cards, and lists of moves."""

from collections.abc import Sequence

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Tried, highest_like, merit
from hearts_lab.coach.scope import NO_ADVICE, can_advise
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.verdicts import Verdict
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import finish
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Button, RankedMove, Ranking, Scene
from hearts_lab.words.english import with_minus

# What fits beside a review on a laptop. The pass has longer words above its list.
_MOST_CARDS_LISTED, _MOST_PASSES_LISTED = 4, 3


def odds_scene(coach: Coach, view: View) -> Scene:
    if not can_advise(view.rules):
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


def ranking(standpoint: Standpoint) -> Ranking:
    """The options, best first. The plain voice has only the one that it advises."""
    evaluation, pair = standpoint.evaluation, standpoint.tempting
    moves = [standpoint.advised]
    if not standpoint.voice.is_plain:
        moves = list(evaluation.moves[: len(evaluation.options)])
        if pair and pair.other not in moves:
            moves.append(pair.other)
    return _listing(standpoint, moves, None, clickable=True)


def ranking_with(verdict: Verdict, made: Tried | None = None, *, clickable: bool) -> Ranking:
    """The move that was `made`, and each that the verdict names. With figures, the best few too."""
    standpoint = verdict.standpoint
    wanted = [made] if made else []
    if verdict.pair:
        wanted += [verdict.pair.best, verdict.pair.other]
    wanted.append(standpoint.advised)
    # Of cards that come to the same, the one that was named first stands for them all.
    by_cards: dict[Cards, Tried] = {}
    for move in wanted:
        by_cards.setdefault(highest_like(standpoint.view, move.cards), move)
    if not standpoint.voice.is_plain:
        most = _MOST_PASSES_LISTED if standpoint.view.phase == "pass" else _MOST_CARDS_LISTED
        for move in standpoint.evaluation.moves:
            if len(by_cards) < most:
                by_cards.setdefault(move.cards, move)
    moves = sorted(by_cards.values(), key=lambda move: merit(move.outcome), reverse=True)
    if standpoint.voice.is_plain:
        advised = by_cards[highest_like(standpoint.view, standpoint.advised.cards)]
        moves.sort(key=lambda move: move is not advised)
    return _listing(standpoint, moves, made, clickable=clickable)


def _listing(
    standpoint: Standpoint, moves: Sequence[Tried], made: Tried | None, *, clickable: bool
) -> Ranking:
    view, is_plain = standpoint.view, standpoint.voice.is_plain
    rows = []
    for move in moves:
        row: RankedMove = {"cards": str(move.cards), "tag": "", "figures": []}
        if move is made:
            row["tag"] = "yours"
        elif is_plain:
            row["tag"] = "my choice" if move is moves[0] else "worse"
        if not is_plain:
            row["figures"] = [_main_figure(view, move), _rounded(move.outcome.score)]
        if clickable:
            row["button"] = _button_for(view, move.cards)
        rows.append(row)
    if is_plain:
        return {"columns": [], "moves": rows, "note": ""}
    if could_end_the_game(view):
        note = "Wins: your chance of winning the game. Score: your average score for this deal."
        return {"columns": ["wins", "score"], "moves": rows, "note": note}
    note = "Cost: points lost against the table. Score: your average score for this deal."
    return {"columns": ["cost", "score"], "moves": rows, "note": note}


def _button_for(view: View, cards: Cards) -> Button:
    if view.phase == "pass":
        return button(str(cards), "pass", str(cards))
    return button(str(cards), "card", cards[0].code)
