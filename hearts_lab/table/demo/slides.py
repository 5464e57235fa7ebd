"""A line of play as one HTML file, with a slide for each move. It has no script in it."""

from html import escape

from hearts_lab.coach.coach import Coach
from hearts_lab.draw.card_art import svg_definitions
from hearts_lab.draw.pictures import felt_in_words
from hearts_lab.draw.table_picture import table_svg
from hearts_lab.engine.cards import FULL_DECK
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Scene

_STYLE = """
html { scroll-snap-type: y mandatory; color-scheme: light dark; }
body { margin: 0; font: clamp(16px, 3.2vh, 34px)/1.35 system-ui, Helvetica, Arial, sans-serif; }
section { box-sizing: border-box; display: flex; flex-direction: column; gap: 1.5vh;
  max-width: 160vh; height: 100vh; margin: auto; padding: 2vh 3vw;
  scroll-snap-align: start; scroll-snap-stop: always; break-after: page; }
section svg { display: block; width: 100%; height: auto; max-height: 68vh; }
p { flex: 1; margin: 0; overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap; }
nav { display: flex; gap: 1.5em; font-size: 0.7em; }
nav a:not([href]) { opacity: 0.4; }
nav span { flex: 1; }
pre { flex: 1; overflow: auto; font-size: 0.6em; white-space: pre-wrap; }
@media print { nav a { display: none; } }
"""


def slides_html(timeline: Timeline, seat: int | None) -> str:
    """`seat` is whose view it is, or None for every hand face up."""
    record = timeline.record
    line = Timeline(record)
    table, notes = DemoTable(line, Display(seat), Coach()), line.notes
    slides = []
    for place in range(line.last_place + 1):
        line.go_to(place)
        slides.append(_slide(table.felt_with_message(), place, line.last_place, notes))
    art = f'<svg width="0" height="0" style="position: absolute">{svg_definitions(FULL_DECK)}</svg>'
    the_record = (
        "<section>The record, which <code>demo</code> opens again:"
        f"<pre>{escape(write_annotated(record))}</pre></section>"
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>Hearts, move by move</title><style>{_STYLE}</style>"
        f"{art}{''.join(slides)}{the_record}</html>\n"
    )


def _slide(scene: Scene, place: int, last_place: int, notes: dict[int, str]) -> str:
    targets = {
        "Back": place - 1,
        "Forward": place + 1,
        "Next note": min((later for later in notes if later > place), default=-1),
    }
    links = [
        f'<a href="#move-{target}">{label}</a>' if 0 <= target <= last_place else f"<a>{label}</a>"
        for label, target in targets.items()
    ]
    description = escape(f"{felt_in_words(scene)} {scene['message']}")
    return (
        f'<section id="move-{place}">'
        f'<div role="img" aria-label="{description}">{table_svg(scene, with_card_art=False)}</div>'
        f"<p>{escape(notes.get(place, ''))}</p>"
        f"<nav><span>{place + 1} of {last_place + 1}</span>{''.join(links)}</nav></section>"
    )
