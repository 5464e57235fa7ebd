"""What is on a demonstration's screen, as a picture to keep."""

from collections.abc import Iterator

from hearts_lab.draw.table_picture import PanelRow, tables_svg
from hearts_lab.table.protocol import Aside, Scene


def scenes_svg(scenes: list[Scene]) -> str:
    """One above another."""
    return tables_svg([(scene, list(_panel(scene.get("aside", {})))) for scene in scenes])


def _panel(aside: Aside) -> Iterator[PanelRow]:
    """Its words, and the settings that are in force, but none of its buttons."""
    if "title" in aside:
        yield PanelRow(aside["title"], is_heading=True)
    for paragraph in aside.get("paragraphs", []):
        yield PanelRow(paragraph)
    if "ranking" in aside:
        yield PanelRow(" · ".join(aside["ranking"]["columns"]), is_heading=True)
        for move in aside["ranking"]["moves"]:
            yield PanelRow(f"{move['cards']}: {' · '.join(move['figures'])}")
    for heading, steps in aside.get("sections", []):
        yield PanelRow(heading, is_heading=True)
        for question, answer in steps:
            yield PanelRow(question, answer)
    for group in aside.get("choices", []):
        for button in group["buttons"]:
            if not group["label"]:
                yield PanelRow(button["label"], "on" if button.get("on") else "off")
            elif button.get("on"):
                yield PanelRow(group["label"], button["label"])
