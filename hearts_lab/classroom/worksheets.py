"""An assignment on paper, and its answer key. Both are plain black and white."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.draw.card_art import printed_card
from hearts_lab.draw.felt import coded_plays, codes
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.table.protocol import Scene
from hearts_lab.templates import render

Pile = tuple[str, list[str]]  # its caption, and an SVG for each card


def worksheet_paths(source: Path) -> tuple[Path, Path]:
    """Where the worksheet and the answer key go, for a file of exercises."""
    return (
        source.with_name(f"{source.stem}-worksheet.html"),
        source.with_name(f"{source.stem}-answers.html"),
    )


def worksheet_html(assignment: Assignment) -> str:
    return _page(assignment, assignment.title, with_answers=False)


def answer_key_html(assignment: Assignment) -> str:
    return _page(assignment, f"{assignment.title}: answers", with_answers=True)


def _page(assignment: Assignment, title: str, *, with_answers: bool) -> str:
    questions = []
    for exercise in assignment.exercises.values():
        table = table_for(exercise)
        scene = table.paper_scene()
        notes = [*table.paper_form().notes, *_general_notes(table, scene)]
        questions.append((table, list(_piles(table, scene)), notes))
    return render("worksheet.html", title=title, questions=questions, with_answers=with_answers)


def _piles(table: Kind, scene: Scene) -> Iterator[Pile]:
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


def _pile(caption: str, cards: Sequence[str]) -> Pile:
    return caption, [printed_card(Card(code)) for code in cards]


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
