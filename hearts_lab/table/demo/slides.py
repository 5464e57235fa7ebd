"""A line of play as one HTML file, with a slide for each move. It has no script in it."""

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.voices import WITH_FIGURES
from hearts_lab.draw.card_art import svg_definitions
from hearts_lab.draw.pictures import felt_in_words
from hearts_lab.draw.table_picture import table_svg
from hearts_lab.engine.cards import FULL_DECK
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.templates import render


def slides_html(timeline: Timeline, seat: int | None) -> str:
    """`seat` is whose view it is, or None for every hand face up."""
    record = timeline.record
    line = Timeline(record)
    table, notes = DemoTable(line, Display(seat), Adviser(Coach(), WITH_FIGURES)), line.notes
    scenes = []
    for place in range(line.last_place + 1):
        line.go_to(place)
        scenes.append(table.felt_with_message())
    return render(
        "slides.html",
        scenes=scenes,
        notes=notes,
        record=write_annotated(record),
        card_art=svg_definitions(FULL_DECK),
        table_svg=table_svg,
        felt_in_words=felt_in_words,
    )
