"""The note on the move on show, and the buttons that lead to the others and change them."""

from hearts_lab.table.controls import button
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Aside

_AWAY_FROM_THE_NOTES: Aside = {
    "title": "Notes",
    "paragraphs": ["The notes are about another line of play, which is kept."],
    "buttons": [button("Back to the notes", "to-notes")],
}


def notes_aside(timeline: Timeline) -> Aside:
    if timeline.has_left_its_notes:
        return _AWAY_FROM_THE_NOTES
    notes, here = timeline.notes, timeline.place
    edits = [button("Write a note", "write-note")]
    title, paragraphs = "Notes", ["There is none on this move."]
    if here in notes:
        title = f"Note {list(notes).index(here) + 1} of {len(notes)}"
        paragraphs = notes[here].splitlines()
        edits = [
            button("Change it", "write-note"),
            button("Remove it", "remove-note"),
        ]
    earlier = max((place for place in notes if place < here), default=here)
    later = min((place for place in notes if place > here), default=here)
    return {
        "title": title,
        "beside_title": [
            button("Previous", "go", earlier, id="previous-note", off=earlier == here),
            button("Next", "go", later, id="next-note", off=later == here),
        ],
        "paragraphs": paragraphs,
        "buttons": edits,
    }
