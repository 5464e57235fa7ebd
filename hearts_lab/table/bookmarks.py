"""Where a table has got to, in a form from which a new kernel can bring it back."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from hearts_lab.table.base import Table

# These leave the table as it was: they open or close something beside it, as a dialog does.
_NOT_KEPT = ("options", "compare", "exercise", "practise")
# The settings file has the voice. Made again, these would undo a later choice at another table.
_VOICE_SWITCHES = ("plain-words", "with-figures")

KeptClick = tuple[str, Any]  # an action and its value, as the screen sent them


class Bookmark(TypedDict):
    start: Any  # from `Table.starting_point`
    clicks: list[KeptClick]  # since then
    # In a review, Show me or the first deal. They leave the table under them as it was.
    clicks_on_top: list[KeptClick]
    advice: NotRequired[Any]  # from `Table.advice_given`


class Bookmarker:
    """Follows the clicks on one table."""

    def __init__(self, table: Table, clicks_so_far: Sequence[KeptClick] = ()) -> None:
        self._table = table
        self._start = table.starting_point()
        self._clicks = list(clicks_so_far)
        self._clicks_on_top: list[KeptClick] = []

    def note(self, action: str, value: Any) -> None:
        """Called when the table has carried the click out."""
        if action in _VOICE_SWITCHES:
            self._catch_up()
            self._latest_clicks.extend((self._table.on_top or self._table).clicks_to_reopen())
            return
        is_back_on_the_table = action == "close" and not self._has_a_table_on_top
        is_left_out = action in _NOT_KEPT or is_back_on_the_table
        if not is_left_out and not self._table.has_opened_a_dialog:
            self._latest_clicks.append((action, value))
        self._catch_up()

    def bookmark(self) -> Bookmark:
        self._catch_up()
        bookmark: Bookmark = {
            "start": self._start,
            "clicks": list(self._clicks),
            "clicks_on_top": list(self._clicks_on_top),
        }
        if advice := self._table.advice_given():
            bookmark["advice"] = advice
        return bookmark

    def go_back_to(self, bookmark: Bookmark) -> None:
        """For a table that has had no click yet."""
        self._clicks = list(bookmark["clicks"])
        self._clicks_on_top = list(bookmark["clicks_on_top"])
        self._table.go_back_to(bookmark["start"], self._clicks)
        if "advice" in bookmark:
            self._table.recall_advice(bookmark["advice"])
        self._table.click_again(self._clicks_on_top)
        self._start = self._table.starting_point()

    @property
    def _has_a_table_on_top(self) -> bool:
        return self._table.on_top is not None

    @property
    def _latest_clicks(self) -> list[KeptClick]:
        return self._clicks_on_top if self._has_a_table_on_top else self._clicks

    def _catch_up(self) -> None:
        if not self._has_a_table_on_top:
            self._clicks_on_top = []
        start = self._table.starting_point()
        if start != self._start:  # It takes in all the clicks that led to it.
            self._start, self._clicks = start, []
