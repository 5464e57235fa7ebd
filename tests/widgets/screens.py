"""What a page does to a cell's widgets, by the messages that it would send."""

import json

from hearts_lab.widgets.ask_box import AskBox
from hearts_lab.widgets.cells import parts_of
from hearts_lab.widgets.live_table import TableWidget


def as_json(value):
    return json.loads(json.dumps(value))


def tables_in(cell):
    return [part for part in parts_of(cell) if isinstance(part, TableWidget)]


def scene_on(widget):
    return as_json(widget.state["snapshot"]["scene"])


def click_on(widget, action, value=None):
    click = {"action": action, "value": value, "step": widget.state["snapshot"]["step"]}
    widget._handle_custom_msg(as_json(click), [])
    return scene_on(widget)


def any_click(scene, rng):
    """Any card or button that the scene offers."""
    aside = scene.get("aside", {})
    buttons = [*scene.get("buttons", []), *scene.get("menu", []), *aside.get("buttons", [])]
    for group in [*scene.get("settings", []), *aside.get("choices", [])]:
        buttons += rng.sample(group["buttons"], 1)
    for row in aside.get("deck", []):
        buttons += rng.sample(row, 2)
    active = scene.get("active", [])
    clicks = [("card", code) for code in active if "pick" not in scene]
    for button in buttons:
        value = button.get("value")
        if button.get("takes_picks"):
            value = rng.sample(active, scene["pick"] or rng.randrange(len(active)))
        clicks.append((button["action"], value))
    return rng.choice(clicks)


def answer(cell, text):
    """Type in the cell's box, and press its button. Gives what is said against that."""
    (box,) = [part for part in parts_of(cell) if isinstance(part, AskBox)]
    said = []
    box.send = said.append
    box._handle_custom_msg({"answer": text}, [])
    return said[0].get("problem")


def request_of(cell, kind, request, files=()):
    """Send it from the cell's widget of that kind. Gives the last answer."""
    (widget,) = [part for part in parts_of(cell) if getattr(part, "_parts", {}).get("kind") == kind]
    said = []
    widget.send = said.append
    widget._handle_custom_msg(request, [memoryview(data) for data in files])
    return said[-1]


def add_hand_ins(cell, text="", files=None):
    """Paste a text into the grading cell, or choose files. Gives what is said against that."""
    files = files or {}
    request = {"text": text, "names": list(files)}
    return request_of(cell, "inbox", request, files.values()).get("problem")


def names_shown_by(cell):
    return request_of(cell, "names", {"wants": "html"})["html"]


def words_in(cell):
    """All that the cell has sent to be shown."""
    parts = parts_of(cell)
    shown = [
        getattr(part, name, "") for part in parts for name in ("value", "description", "state")
    ]
    return " ".join(map(str, shown))


def woken(cell, make_again):
    """The same cell in a new kernel, once it has been handed this one's bookmark."""
    again = make_again()
    again.go_back_to(as_json(cell.bookmark()))
    return again
