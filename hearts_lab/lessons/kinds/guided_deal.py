"""A whole deal from the course: choose each move, see how it compares, read why, and go on."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from hearts_lab.coach.verdicts import Verdict, judge
from hearts_lab.draw.felt import codes
from hearts_lab.engine import history
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import shown_voids
from hearts_lab.engine.moves import Move, Pass, cards_in
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import remembered_pass, trick_in_words
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.long_work.steps import finish
from hearts_lab.storage.progress import position_as_a_question
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import move_for
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Click, ClickCard, PassCards, Press, Refused, Scene
from hearts_lab.table.tree import Node, Tree
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed

_GO_ON = button("Go on", "next", main=True)
_NOTHING = "–"


class GuidedDeal(Attempt):
    """Whatever the learner chooses, the deal goes on as it is in the record."""

    kind = "guided-deal"
    prompt = "Choose each move."
    keys: ClassVar = {"notes": dict}
    is_simulated = True
    is_a_whole_deal = True
    hides_other_hands = True

    # The deal as it was played

    @cached_property
    def _tree(self) -> Tree[Deal]:
        """Every position. The learner is the last to pass."""
        deal = self.exercise.position
        return Tree(history.positions(deal, first_to_pass=range(1, deal.rules.players)))

    def _move_at(self, node: Node[Deal]) -> Cards:
        deal = self.exercise.position
        return deal.passed[0] if node.position.phase == "pass" else cards_in(deal.moves[node.place])

    def _note_at(self, node: Node[Deal]) -> dict[str, str]:
        key = "pass" if node.position.phase == "pass" else self._move_at(node)[0].code
        note: dict[str, str] = self.exercise.task["notes"].get(key, {})
        return note

    @cached_property
    def _questions(self) -> list[Node[Deal]]:
        """Where the learner chooses. After the last note, the deal plays itself."""
        choices = [node for node in self._tree.line if _has_a_choice(node.position)]
        last_noted = max((node.place for node in choices if self._note_at(node)), default=-1)
        return [node for node in choices if node.place <= last_noted]

    @property
    def choice_on_show(self) -> View | None:
        is_open = self._tree.here in self._questions and not (self._comment or self.has_ended)
        return self.exercise.view_of(self._tree.position) if is_open else None

    def _verdict_at(self, node: Node[Deal], move: Cards) -> Verdict:
        view = self.exercise.view_of(node.position)
        return judge(*finish(self.coach.judging(view, move)), self.names, self.voice)

    # The proof

    def prove(self) -> None:
        """The coach has to find no fault in the deal, and to agree with what each note rejects."""
        notes = self.exercise.task.get("notes", {})
        if self.exercise.position.phase != "over" or not notes:
            raise ValueError("It needs the record of a finished deal, and some 'notes'.")
        if sum(bool(self._note_at(node)) for node in self._questions) != len(notes):
            raise ValueError("Each note has to be on the pass, or on a card that was a choice.")
        for node in self._questions:
            move, rejected = self._move_at(node), Cards(self._note_at(node).get("over", ""))
            if self._verdict_at(node, move).harm:
                raise ValueError(f"The coach has a better move than {move}.")
            if rejected and not self._verdict_at(node, rejected).harm:
                raise ValueError(f"The coach doesn't find {rejected} worse than {move}.")

    def outcomes(self) -> Iterator[Outcome]:
        clicks: list[Click] = []
        for node in self._questions:
            move = self._move_at(node)
            is_the_pass = node.position.phase == "pass"
            clicks += [PassCards(move) if is_the_pass else ClickCard(move[0]), Press("next")]
        yield Outcome(clicks, True, "the deal as it was played")

    def paper_form(self) -> PaperForm:
        return PaperForm("Play it at a computer.")

    # Clicks

    def _restart(self) -> None:
        super()._restart()
        self._sound_choices = 0
        self._comment: Scene = {}  # on the choice that has just been made
        self._go_to(self._questions[0] if self._questions else self._tree.line[0])

    def _go_to(self, node: Node[Deal]) -> None:
        self._tree.go_to(node)
        self._deal = node.position

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if not self._comment:
            yield from self._comment_on(move_for(click, self._tree.position.view(0)))
        elif click == Press("next"):
            yield from self._go_on()
        else:
            raise Refused

    def _comment_on(self, tried: Move) -> Iterator[Scene]:
        node, after = self._tree.here, self._tree.position.apply(tried)
        move = cards_in(tried)
        shown: Scene = {}
        if isinstance(tried, Pass):
            shown["picked"] = codes(tried.cards)
        else:
            self._deal = after
        trying: Scene = {"message": "Trying it out…", "pause": 0}
        backdrop = self.picture() | self._heading() | shown | trying
        yield backdrop
        steps = self.coach.judging(self.exercise.view_of(node.position), move)
        yield from while_thinking(steps, backdrop, lambda: trying["message"])
        verdict = self._verdict_at(node, move)
        if verdict.is_mistake:
            self._bring_back(position_as_a_question(node.position, self.exercise.totals))
        else:
            self._sound_choices += 1
        # The tones "right" and "wrong" would look as if the exercise were over.
        self._comment = shown | {
            "verdict": verdict.heading,
            "message": self._words_on(move, verdict),
            "tone": "hint",
            "turn": None,
        }

    def _words_on(self, move: Cards, verdict: Verdict) -> str:
        as_played, note = (
            self._move_at(self._tree.here),
            self._note_at(self._tree.here).get("text", ""),
        )
        if move == as_played:
            return note or verdict.text
        about_it = verdict.harm if note else verdict.text
        view = self.exercise.view_of(self._tree.position)
        if view.phase == "pass" and verdict.harm and verdict.advised != as_played:
            # The harm is told by comparison with the coach's own pass, which is a third one.
            about_it = f"The coach would pass {listed(verdict.advised)}. {verdict.harm}"
        return f"{about_it} The deal goes on with {listed(as_played)}. {note}".strip()

    def _go_on(self) -> Iterator[Scene]:
        self._comment = {}
        here, line = self._tree.here, self._tree.line
        later_questions = [node for node in self._questions if node.place > here.place]
        stop = later_questions[0] if later_questions else line[-1]
        for before, node in pairwise(line[here.place : stop.place + 1]):
            self._go_to(node)
            if before.position.phase == "pass":
                arrival = scenes.pass_arrives(node.position.view(0), self.names)
                yield self.picture() | self._heading() | arrival
            else:
                yield self._show_last_card(node.position)
        if not later_questions:
            self._finish()

    def _finish(self) -> None:
        """It counts as solved if at least half of the choices were sound."""
        sound, asked = self._sound_choices, len(self._questions)
        result = wording.deal_result(self._tree.position, self.names)
        self.was_right_first_time = sound == asked  # Each mistake already comes back by itself.
        fact = f"{result} Sound choices: {sound} of {asked}."
        self.conclude(2 * sound >= asked, fact, shown={"verdict": "The end."})

    # Scenes

    def ask(self) -> Scene:
        if self._comment:
            return self._comment | {"buttons": [_GO_ON]}
        view = self._tree.position.view(0)
        return scenes.ready_to_move(view, self.names)

    def _heading(self) -> Scene:
        scene = super()._heading()
        if self._comment or self._tree.here not in self._questions[:1]:
            del scene["prompt"]  # The notes need the room.
        return scene

    def _clues(self, view: View) -> list[tuple[str, str]]:
        """Always as many, so that the table stays the same height."""
        view = self._tree.position.view(0)
        the_pass = remembered_pass(view, self.names)
        if view.direction != "hold" and not the_pass:
            the_pass = [("Your pass", _NOTHING), ("You got", _NOTHING)]
        voids = [
            f"{self.names[seat]} in {SUIT_NAMES[suit]}"
            for seat, suit in sorted(shown_voids(view.tricks))
            if seat != 0
        ]
        last_trick = trick_in_words(view.tricks[-1], self.names) if view.tricks else _NOTHING
        is_playing = view.phase == "play" and view.unseen
        return [
            *the_pass,
            ("Last trick", last_trick),
            ("Void", ", ".join(voids) or _NOTHING),
            ("Still out", wording.suit_by_suit(view.unseen) if is_playing else _NOTHING),
        ]


def _has_a_choice(deal: Deal) -> bool:
    if deal.phase == "pass":
        return all(deal.passed[1:])
    return len(deal.view(0).legal_cards()) > 1
