"""The board on which a real deal is entered card by card, with advice at each of your turns."""

from collections.abc import Iterator, Sequence

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.reviews import preparing
from hearts_lab.engine.cards import Card, Cards, as_listed
from hearts_lab.engine.view import View
from hearts_lab.formats.typed_hands import only_hand
from hearts_lab.long_work.steps import finish
from hearts_lab.table.analysis import correction_scenes, corrections, questions
from hearts_lab.table.analysis.call import as_a_call
from hearts_lab.table.analysis.entries import Entries, Entry
from hearts_lab.table.base import remark
from hearts_lab.table.coaching.advice_panel import with_advice
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.chosen_voice import voice_on_a_board
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import (
    AskForReview,
    ChangeSetting,
    ChooseMoon,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
    TypeText,
)
from hearts_lab.table.review.advising_board import AdvisingBoard
from hearts_lab.table.tree import Tree
from hearts_lab.words.english import spaced
from hearts_lab.words.player_names import Names


class OneHandTable(AdvisingBoard):
    def __init__(self, coach: Coach, history: Sequence[Entries]) -> None:
        """The last of the `history` is on the table, and Undo goes back through the rest."""
        super().__init__(Adviser(coach, voice_on_a_board()))
        self.has_been_used = False  # for more than questions to the coach
        self._tree = Tree(history)
        self._names = Names.usual(self._entries.rules.players)
        self._is_correcting = False
        self._wrong: Entry | None = None  # the card that is being corrected, once it is chosen
        self._seen_already: Entry | None = None  # why the latest card was refused

    @property
    def _entries(self) -> Entries:
        return self._tree.position

    @property
    def _played(self) -> PlayedDeal:
        entries = self._entries
        return PlayedDeal(entries.number, entries.known_deal, entries.totals, 0, is_one_hand=True)

    @property
    def view_to_advise(self) -> View | None:
        is_advising = questions.is_your_move(self._entries) and not self._is_correcting
        return self._entries.view if is_advising else None

    def _turns(self) -> list[View]:
        line = [node.position for node in self._tree.line]
        this_deal = [entries for entries in line if entries.number == self._entries.number]
        return [entries.view for entries in this_deal if questions.is_your_move(entries)]

    def __repr__(self) -> str:
        return f"The board for {as_a_call(self._entries)}"

    def _respond(self, click: Click) -> Iterator[Scene]:
        is_your_move = questions.is_your_move(self._entries)
        self._seen_already = None
        if self._is_correcting:
            self._correct(click)
        elif isinstance(click, Press) and click.command in ("plain-words", "with-figures"):
            self._remark = self.adviser.switch_voice(click.command)
        elif is_your_move and click == Press("show-me"):
            yield from self.adviser.show_me(self, self._entries.view, self._names, self.scene())
        elif not (is_your_move and self.adviser.takes(click, self._entries.view)):
            self.has_been_used = True
            yield from self._carry_out(click)

    def _carry_out(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("undo") if self._tree.here.parent:
                self._tree.go_to(self._tree.here.parent)
            case Press("redo") if self._can_redo:
                self._tree.go_to_place(self._tree.here.place + 1)
            case Press("correct") if self._entries.deal:
                self._is_correcting = True
            case ChangeSetting("wrong", _):
                self._correct(click)
            case TypeText(text):
                self._enter_typed_cards(text)
            case AskForReview() if self._entries.deal:
                yield from self._open_review([self._played], self._names)
            case _:
                try:
                    self._go_on_to(corrections.carried_on(self._entries_after(click)))
                except ValueError as impossible:
                    if isinstance(click, ClickCard):
                        self._note_if_seen_already(click.card)
                    raise Refused(str(impossible)) from None

    def _go_on_to(self, result: corrections.CarriedOn) -> None:
        self._tree.add(result.entries)
        if result.refused:
            self._remark = remark(correction_scenes.about_what_was_refused(result, self._names))

    def _note_if_seen_already(self, card: Card) -> None:
        """That is how a wrong card usually comes to light."""
        for entry in corrections.correctable(self._entries):
            if entry.card == card and entry.slot.stage == "play":
                self._seen_already = entry

    def _correct(self, click: Click) -> None:
        match click:
            case Press("cancel"):
                self._is_correcting, self._wrong = False, None
            case ChangeSetting("wrong", name):
                self._wrong = correction_scenes.entry_called(name, self._entries)
                self._is_correcting = True
            case ClickCard(card):
                self._put_right(card)
            case _:
                raise Refused

    def _put_right(self, card: Card) -> None:
        if self._wrong is None:
            raise Refused("First choose the card that is wrong, from the list.")
        try:
            result = corrections.corrected(self._entries, self._wrong, card)
        except ValueError as impossible:
            raise Refused(str(impossible)) from None
        self._is_correcting, self._wrong = False, None
        self._remark = {"verdict": "Corrected."}
        self._go_on_to(result)

    def _entries_after(self, click: Click) -> Entries:
        entries = self._entries
        match click:
            case ClickCard(card) if card in entries.picked:
                return entries.without_card(card)
            case ClickCard(card):
                return entries.with_card(card)
            case PassCards(cards):
                return entries.with_pass(Cards(cards))
            case ChangeSetting("direction", direction):
                return entries.with_direction(direction)
            case ChangeSetting("leader", int(seat)):
                return entries.with_leader(seat)
            case ChooseMoon(choice):
                return entries.with_moon(choice)
            case Press("next"):
                return entries.next_deal()
            case Press("clear"):
                return entries.cleared()
        raise Refused

    def _enter_typed_cards(self, text: str) -> None:
        """Those before an impossible card stay on the table, and the rest go back in the box."""
        not_entered = text
        try:
            cards = as_listed(only_hand(text) or text)
            for place, card in enumerate(cards):
                not_entered = spaced(cards[place:])
                self._enter(card, is_the_last=place == len(cards) - 1)
        except ValueError as error:
            self._remark = remark(str(error), "refused") | {"not_entered": not_entered}

    def _enter(self, card: Card, *, is_the_last: bool) -> None:
        """Cards that are typed together go in together, before any that are waiting."""
        try:
            entries = self._entries.with_card(card)
        except ValueError:
            self._note_if_seen_already(card)
            raise
        if is_the_last:
            self._go_on_to(corrections.carried_on(entries))
        else:
            self._tree.add(entries)

    def prepare_the_first_advice(self) -> None:
        """So that it is there when the board first shows, and in a saved notebook's picture."""
        if questions.is_your_move(self._entries):
            finish(self.adviser.preparing(self._entries.view, self._names))

    def _prepare_advice(self) -> Iterator[None]:
        # Advice is sent once the work is done, so it mustn't wait for the review's work too.
        if questions.is_your_move(self._entries):
            yield from self.adviser.preparing(self._entries.view, self._names)
        elif self._entries.deal:
            yield from preparing(self.coach, self._played)

    def _resting_scene(self) -> Scene:
        entries = self._entries
        if self._wrong:
            scene = correction_scenes.ask_for_the_right_card(entries, self._wrong, self._names)
        elif self._is_correcting:
            scene = correction_scenes.ask_which_is_wrong(entries, self._names)
        else:
            scene = self._ask_for_the_next_entry()
        return scene | {
            "layout": "review",
            "thinks_ahead": True,
            "record": as_a_call(entries),
            "record_note": "Run this line in a cell to come back to this position.",
        }

    def _ask_for_the_next_entry(self) -> Scene:
        entries = self._entries
        scene = questions.scene_for(entries, self._names)
        if questions.is_your_move(entries):
            scene = with_advice(scene, self.adviser, entries.view, self._names)
        if self._seen_already:
            scene["buttons"] = [correction_scenes.offer_to_correct(self._seen_already)]
        undo = button("Undo", "undo", off=self._tree.here.parent is None)
        redo = button("Redo", "redo", off=not self._can_redo)
        if "deck" in scene.get("aside", {}):
            # On a phone, the buttons above the felt are out of sight from there.
            scene["aside"]["beside_title"] = [
                button("Undo", "undo", id="undo-by-deck", off=undo["off"])
            ]
        correct = button("Correct a card", "correct", off=entries.deal is None)
        has_a_move = entries.deal is not None and self._played.move_count > 0
        review = button("Review my moves", "review", (0, 1), off=not has_a_move)
        return scene | {
            "tools": [correct, undo, redo],
            "menu": [undo, redo, correct, review, button("Start this deal again", "clear")],
        }

    @property
    def _can_redo(self) -> bool:
        return self._tree.here is not self._tree.line[-1]
