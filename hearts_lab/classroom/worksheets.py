"""An assignment on paper, and its answer key. Both are plain black and white."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from hearts_lab.classroom.answering import table_for
from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.set_deal import experts_score
from hearts_lab.draw.card_art import printed_card
from hearts_lab.draw.scene import Scene, codes, plays
from hearts_lab.engine.cards import Card, in_order
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons import attempt
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table.rulebook import rulebook
from hearts_lab.table.wording import points

_STYLE = """
body { max-width: 48em; margin: 1.5em auto; padding: 0 1em; background: #fff; color: #000;
  font: 11pt/1.35 system-ui, Helvetica, Arial, sans-serif; }
h1 { margin: 0 0 0.4em; font-size: 1.5em; }
h2 { margin: 0; font-size: 1.1em; }
p { margin: 0.3em 0; }
section { break-inside: avoid; margin-top: 0.8em; padding-top: 0.5em; border-top: 1px solid; }
.piles { display: flex; flex-wrap: wrap; gap: 0.4em 1.6em; margin: 0.4em 0; }
figure { margin: 0; }
figcaption { font-size: 0.85em; }
svg { width: 2.5em; margin-right: 0.3em; }
.blank { display: inline-block; width: 18em; height: 1.6em; border-bottom: 1px solid; }
@page { margin: 15mm; }
@media print { body { margin: 0; } }
"""
_BLANK = '<span class="blank"></span>'
_ON_PAPER = {
    "winner": "Circle the card.",
    "legal": "Circle the cards.",
    "pass": "Circle the cards that you pass.",
    "play": f"Your cards, in the order that you play them: {_BLANK}",
    "ending": "Circle the card that you play now. The others will play their best against you.",
    "deal": f"Play it at a computer, or with real cards. Your score: {_BLANK}",
}


def sheet_paths(source: Path) -> list[Path]:
    """Where the worksheet and the answer key go, for a file of exercises."""
    return [source.with_name(f"{source.stem}-{name}.html") for name in ("worksheet", "answers")]


def worksheet(assignment: Assignment, *, key: bool = False) -> str:
    title = escape(assignment.title + ": answers" * key)
    sections = [
        f"<section><h2>{number}. {escape(exercise.title)}</h2><p>{escape(exercise.prompt)}</p>"
        f"{_position(exercise)}<p>{_answer(exercise) if key else _space(exercise)}</p></section>"
        for number, exercise in enumerate(assignment.exercises.values(), start=1)
    ]
    return page(title, "" if key else f"<p>Name: {_BLANK}</p>", *sections)


def page(title: str, *parts: str) -> str:
    """A whole HTML file. The title and the parts are HTML already."""
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return f'<!doctype html><html lang="en">{head}<h1>{title}</h1>{"".join(parts)}</html>\n'


def _position(exercise: Exercise) -> str:
    # The scene has already left out whatever would give the answer away.
    scene = table_for(exercise).scene()
    notes = " ".join(_notes(exercise, scene))
    return f'<div class="piles">{"".join(_piles(exercise, scene))}</div><p>{escape(notes)}</p>'


def _piles(exercise: Exercise, scene: Scene) -> Iterator[str]:
    names = scene.get("names", [])
    if "row" in scene:
        yield _pile("", scene["row"])
    if exercise.deal and not scene.get("clues"):
        for trick in exercise.deal.tricks:
            if plays(trick) != scene["trick"]:
                players = ", ".join(names[seat] for seat, _ in trick.plays)
                yield _pile(f"Earlier: {players}", codes(trick.cards))
    if scene.get("trick"):
        players = ", then ".join(names[seat] for seat, _ in scene["trick"])
        yield _pile(f"The trick: {players}", [code for _, code in scene["trick"]])
    for seat, hand in enumerate(scene.get("hands", []) if exercise.deal else []):
        if isinstance(hand, list) and hand:
            if seat and exercise.kind == "play":
                hand = [code for code in codes(in_order(exercise.hands[seat])) if code in hand]
            yield _pile(names[seat], hand)


def _pile(caption: str, cards: Sequence[str]) -> str:
    faces = "".join(printed_card(Card(code)) for code in cards)
    return f"<figure><figcaption>{escape(caption)}</figcaption>{faces}</figure>"


def _notes(exercise: Exercise, scene: Scene) -> Iterator[str]:
    names, deal = scene.get("names", []), exercise.deal
    if exercise.kind in ("play", "legal", "ending") and deal:
        if deal.view(0).first_trick:
            yield "This is the first trick."
        else:
            yield f"Hearts are {'' if deal.hearts_broken else 'not '}broken."
        if not scene["trick"] or "winner" in scene:
            yield "You lead."
    if exercise.kind == "play" and exercise.goal and exercise.open:
        yield "Each of the others plays their leftmost legal card."
    if exercise.kind == "receiver":
        yield f"It is deal {exercise.number}. Clockwise, the players are: {', '.join(names)}."
    if exercise.kind in ("play", "ending", "score", "broken") and deal and any(deal.setup.taken):
        piles = zip(names, deal.setup.taken, strict=True)
        yield " ".join(f"{name} took {pile} earlier." for name, pile in piles if pile)
    yield from (f"{label}: {clue}." for label, clue in scene.get("clues", []))
    if exercise.totals:
        yield f"Totals: {', '.join(map('{} {}'.format, names, exercise.totals))}."
    usual = rulebook(Rules(exercise.rules.players))
    yield from (rule for rule in rulebook(exercise.rules) if rule not in usual)


def _space(exercise: Exercise) -> str:
    options = " &emsp; ".join(escape(str(option)) for option in exercise.options)
    return _ON_PAPER.get(exercise.kind, f"Circle one: &emsp; {options}")


def _answer(exercise: Exercise) -> str:
    if exercise.kind == "deal":
        return f"<b>The expert bot scores {points(experts_score(exercise.position))}.</b>"
    table = attempt(exercise)
    solutions = table.solutions()
    shown = "; or ".join(way.answer for way in solutions[:8]) + "; and others" * (
        len(solutions) > 8
    )
    for action, value in solutions[0].clicks:
        list(table.act(action, value))
    return f"<b>Answer: {escape(shown)}.</b> {escape(table.scene()['message'])}"
