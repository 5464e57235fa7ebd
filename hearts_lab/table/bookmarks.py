"""Where a table has got to, in a form from which a new kernel can bring it back."""

from collections.abc import Sequence
from typing import Any, TypedDict

from hearts_lab.table.base import Table

# These leave the table as it was: they make a file, or open something beside it.
_NOT_KEPT = ("picture", "slides", "options", "compare", "practise")

KeptClick = tuple[str, Any]  # an action and its value, as the screen sent them


class Bookmark(TypedDict):
    start: Any  # from `Table.starting_point`
    clicks: list[KeptClick]  # since then


class Bookmarker:
    """Follows the clicks on one table."""

    def __init__(self, table: Table, clicks_so_far: Sequence[KeptClick] = ()) -> None:
        self._table = table
        self._start = table.starting_point()
        self._clicks = list(clicks_so_far)

    def note(self, action: str, value: Any) -> None:
        """Called when the table has carried the click out."""
        if action not in _NOT_KEPT:
            self._clicks.append((action, value))
        if action == "close":
            self._forget_the_review()
        self._catch_up()

    def bookmark(self) -> Bookmark:
        self._catch_up()
        return {"start": self._start, "clicks": list(self._clicks)}

    def go_back_to(self, bookmark: Bookmark) -> None:
        """For a table that has had no click yet."""
        self._table.go_back_to(bookmark["start"], bookmark["clicks"])
        self._start = self._table.starting_point()
        self._clicks = [(action, value) for action, value in bookmark["clicks"]]

    def _forget_the_review(self) -> None:
        """It changed nothing, and would be slow to open again only to be closed."""
        opened = [place for place, (action, _) in enumerate(self._clicks) if action == "review"]
        if opened:
            del self._clicks[opened[-1] :]

    def _catch_up(self) -> None:
        """A new starting point takes in all the clicks that led to it."""
        start = self._table.starting_point()
        if start != self._start:
            self._start, self._clicks = start, []
