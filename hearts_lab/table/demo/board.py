"""What `demo` puts on the screen: a demonstration, or the editor while it is being changed."""

from collections.abc import Callable, Iterator

from hearts_lab.engine.deal import Deal
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.editor import PositionEditor
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import AskForReview, Button, Click, Press, Refused, Scene
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.words.player_names import Names


class Board(OpensReviews):
    def __init__(self, demonstration: DemoTable, editor: PositionEditor | None = None) -> None:
        super().__init__()
        self.demonstration = demonstration
        self._editor = editor
        # The cell around the board provides this. It opens or closes a second board.
        self.compare: Callable[[], None] = lambda: None

    @property
    def deal(self) -> Deal:
        return self._editor.build() if self._editor else self.demonstration.deal

    def __repr__(self) -> str:
        return "A position to build" if self._editor else repr(self.demonstration)

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("edit"):
                self._editor = PositionEditor(self.deal.rules, self.deal)
            case Press("done"):
                self._finish_editing()
            case Press("cancel"):
                self._editor = None
            case Press("compare"):
                self.compare()
            case AskForReview(seat) if 0 <= seat < self.deal.rules.players:
                yield from self._review(seat)
            case _:
                yield from (self._editor or self.demonstration).handle(click)

    def _review(self, seat: int) -> Iterator[Scene]:
        from hearts_lab.coach.decisions import played_deals  # loads NumPy

        names = Names.shared_screen(self.deal.rules.players).seen_by(seat)
        yield from self._open_review(played_deals(self.demonstration.line, seat), names)

    def _prepare_advice(self) -> Iterator[None]:
        return self.demonstration.think_ahead()

    def _finish_editing(self) -> None:
        try:
            deal = self.deal
        except ValueError as error:
            raise Refused(str(error)) from None
        display = self.demonstration.display
        if display.seat is not None and display.seat >= deal.rules.players:
            display = display.changed("seat", None, deal.rules.players)
        self.demonstration = DemoTable(Timeline(deal), display)
        self._editor = None

    def _resting_scene(self) -> Scene:
        if self._editor:
            return self._editor.scene()
        scene = self.demonstration.scene()
        scene["menu"] += [
            {"label": "Edit the position", "action": "edit"},
            {"label": "One line or two", "action": "compare"},
        ]
        display = self.demonstration.display
        if display.panel == "advice":
            seat = display.seat or 0
            review: Button = {
                "label": f"Review {scene['names'][seat]}'s play",
                "action": "review",
                "value": (seat, 1),
            }
            scene["tools"] = [review]
            scene["menu"].append(review)
        return scene
