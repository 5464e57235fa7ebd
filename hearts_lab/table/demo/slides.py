"""What is on a demonstration's tables as one HTML file, with a slide for each move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.voices import WITH_FIGURES
from hearts_lab.draw.card_art import svg_definitions
from hearts_lab.draw.pictures import felt_in_words
from hearts_lab.draw.table_picture import table_svg
from hearts_lab.engine.cards import FULL_DECK
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Scene
from hearts_lab.table.rulebook import rules_for_any_hands
from hearts_lab.templates import render


class _Line(NamedTuple):
    heading: str
    record: Annotated
    seat: int | None  # whose view it is, or None for every hand face up


class _Slide(NamedTuple):
    scene: Scene
    note: str
    small_print: str


def slides_html(tables: Sequence[DemoTable]) -> str:
    """Each table's line in turn, and then any that was left for another and has notes on it."""
    lines = _lines_on(tables)
    slides: list[_Slide] = []
    seen: list[tuple[Deal, int | None, str]] = []
    for line in lines:
        slides += _slides_of(line, seen)
    return render(
        "slides.html",
        slides=slides,
        noted_places=[place for place, slide in enumerate(slides) if slide.note],
        records=[(line.heading, write_annotated(line.record)) for line in lines],
        card_art=svg_definitions(FULL_DECK),
        table_svg=table_svg,
        felt_in_words=felt_in_words,
    )


def _lines_on(tables: Sequence[DemoTable]) -> list[_Line]:
    lines = [
        _Line(f"Line {number}", table.timeline.record_on_show, table.display.seat)
        for number, table in enumerate(tables, start=1)
    ]
    for table in tables:
        noted = table.timeline.record
        if table.timeline.has_left_its_notes and all(line.record != noted for line in lines):
            seat = table.display.seat
            is_at_that_table = seat is not None and seat < noted.game.rules.players
            lines.append(
                _Line("The line with the notes", noted, seat if is_at_that_table else None)
            )
    if len(lines) == 1:
        return [lines[0]._replace(heading="")]
    return lines


def _slides_of(line: _Line, seen: list[tuple[Deal, int | None, str]]) -> Iterator[_Slide]:
    """From where it parts from the earlier lines. What it shows is added to `seen`."""
    timeline = Timeline(line.record)
    table = DemoTable(timeline, Display(line.seat), Adviser(Coach(), WITH_FIGURES))
    notes = timeline.notes
    shown = []
    for place in range(timeline.last_place + 1):
        timeline.go_to(place)
        shown.append((table.deal, line.seat, notes.get(place, "")))
    first_new = next((place for place, each in enumerate(shown) if each not in seen), len(shown))
    seen += shown
    start = max(0, first_new - 1)
    for place in range(start, len(shown)):
        timeline.go_to(place)
        words = [f"{line.heading}."] if line.heading else []
        if place == start:
            words += _house_rules(table.deal.rules)
        yield _Slide(table.felt_with_message(), notes.get(place, ""), " ".join(words))


def _house_rules(rules: Rules) -> list[str]:
    standard = rules_for_any_hands(Rules(rules.players))
    return [rule for rule in rules_for_any_hands(rules) if rule not in standard]
