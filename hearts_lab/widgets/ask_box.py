"""A question with a box for its answer.

An ipywidgets box sends its text a little behind the keys, so a quick Enter can lose the end of it.
"""

from collections.abc import Callable
from typing import Any

from hearts_lab.widgets.page_widget import PageWidget
from hearts_lab.words.user_input import MAX_TEXT


class AskBox(PageWidget):
    def __init__(
        self, question: str, button: str, take_answer: Callable[[str], None], rows: int = 1
    ) -> None:
        """`take_answer` may raise an error, whose words are shown beside the box."""
        too_long = f"That text is too long: the limit is {MAX_TEXT:,} characters."
        super().__init__(
            "askbox",
            question=question,
            button=button,
            rows=rows,
            most_letters=MAX_TEXT,
            too_long=too_long,
        )
        self._take_answer = take_answer
        self._is_answered = False
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def _receive(self, message: dict[str, Any]) -> None:
        if self._is_answered:  # by the first half of a double click
            return
        try:
            self._take_answer(message["answer"])
        except Exception as error:  # Left alone, it would appear nowhere.
            self.send({"problem": str(error)})
        else:
            self._is_answered = True
            self.send({})
