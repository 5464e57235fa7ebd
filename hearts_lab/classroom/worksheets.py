"""An assignment on paper, and its answer key. Both are plain black and white."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from pathlib import Path

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.draw.card_art import printed_card
from hearts_lab.draw.felt import coded_plays, codes
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.table.protocol import Scene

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


def worksheet_paths(source: Path) -> tuple[Path, Path]:
    """Where the worksheet and the answer key go, for a file of exercises."""
    return (
        source.with_name(f"{source.stem}-worksheet.html"),
        source.with_name(f"{source.stem}-answers.html"),
    )


def worksheet_html(assignment: Assignment) -> str:
    name_line = f"<p>Name: {_BLANK}</p>"
    return html_page(escape(assignment.title), name_line, *_sections(assignment, _answer_space))


def answer_key_html(assignment: Assignment) -> str:
    return html_page(escape(f"{assignment.title}: answers"), *_sections(assignment, _answer))


def html_page(title: str, *parts: str) -> str:
    """A whole HTML file. The title and the parts are HTML already."""
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return f'<!doctype html><html lang="en">{head}<h1>{title}</h1>{"".join(parts)}</html>\n'


def _sections(assignment: Assignment, last_line: Callable[[Kind], str]) -> Iterator[str]:
    for number, exercise in enumerate(assignment.exercises.values(), start=1):
        table = table_for(exercise)
        scene = table.paper_scene()
        notes = [*table.paper_form().notes, *_general_notes(table, scene)]
        yield (
            f"<section><h2>{number}. {escape(exercise.title)}</h2><p>{escape(exercise.prompt)}</p>"
            f'<div class="piles">{"".join(_piles(table, scene))}</div>'
            f"<p>{escape(' '.join(notes))}</p><p>{last_line(table)}</p></section>"
        )


def _piles(table: Kind, scene: Scene) -> Iterator[str]:
    names, deal = table.names, table.exercise.deal
    if scene.get("row"):
        yield _pile("", scene["row"])
    if deal is None or "hands" not in scene:
        return
    if not table.hides_other_hands:
        for trick in deal.tricks:
            if coded_plays(trick) != scene["trick"]:
                players = ", ".join(names[seat] for seat, _ in trick.plays)
                yield _pile(f"Earlier: {players}", codes(trick.cards))
    if scene["trick"]:
        players = ", then ".join(names[seat] for seat, _ in scene["trick"])
        yield _pile(f"The trick: {players}", [code for _, code in scene["trick"]])
    for seat, hand in enumerate(scene["hands"]):
        if isinstance(hand, list) and hand:
            yield _pile(names[seat], hand)


def _pile(caption: str, cards: Sequence[str]) -> str:
    faces = "".join(printed_card(Card(code)) for code in cards)
    return f"<figure><figcaption>{escape(caption)}</figcaption>{faces}</figure>"


def _general_notes(table: Kind, scene: Scene) -> Iterator[str]:
    if "hands" in scene:
        yield f"Clockwise, the players are: {', '.join(table.names)}."
    hidden = [
        f"{table.names[seat]} {hand}"
        for seat, hand in enumerate(scene.get("hands", []))
        if isinstance(hand, int) and table.hides_other_hands
    ]
    if hidden:
        yield f"Cards held: {', '.join(hidden)}."
    for label, words in [*table.facts(), *scene.get("clues", [])]:
        yield f"{label}: {words.removesuffix('.')}."
    if "totals" in scene:
        pairs = zip(table.names, scene["totals"], strict=True)
        yield f"Totals: {', '.join(f'{name} {total}' for name, total in pairs)}."


def _answer_space(table: Kind) -> str:
    form = table.paper_form()
    line = " &emsp; ".join(escape(part) for part in [form.instruction, *form.options])
    return f"{line} {_BLANK}" if form.has_blank else line


def _answer(table: Kind) -> str:
    answer, explanation = table.answer_key()
    return f"<b>{escape(answer)}</b> {escape(explanation)}".strip()
