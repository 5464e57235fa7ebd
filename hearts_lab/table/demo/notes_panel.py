"""The note on the move on show, and the buttons that lead to the others and change them."""

from hearts_lab.table.demo.settings import go_button
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Aside, Button

AWAY_FROM_THE_NOTES: Aside = {
    "title": "Notes",
    "paragraphs": ["The notes are about another line of play, which is kept."],
    "buttons": [{"label": "Back to the notes", "action": "to-notes"}],
}


def notes_aside(timeline: Timeline) -> Aside:
    if timeline.has_left_its_notes:
        return AWAY_FROM_THE_NOTES
    notes, here = timeline.notes, timeline.place
    edits: list[Button] = [{"label": "Write a note", "action": "write-note"}]
    title, paragraphs = "Notes", ["There is none on this move."]
    if here in notes:
        title = f"Note {list(notes).index(here) + 1} of {len(notes)}"
        paragraphs = notes[here].splitlines()
        edits = [
            {"label": "Change it", "action": "write-note"},
            {"label": "Remove it", "action": "remove-note"},
        ]
    earlier = max((place for place in notes if place < here), default=here)
    later = min((place for place in notes if place > here), default=here)
    return {
        "title": title,
        "beside_title": [
            go_button("Previous", "previous-note", earlier, off=earlier == here),
            go_button("Next", "next-note", later, off=later == here),
        ],
        "paragraphs": paragraphs,
        "buttons": edits,
    }
