"""A teacher's table: the hands on show, the question for the class, and the panel beside it."""

from collections.abc import Iterator, Sequence

from hearts_lab.draw.felt import codes, trumps_status
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats, last_card, trick_just_finished
from hearts_lab.engine.game import game_of_one_deal
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.view import View, situation_in
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table
from hearts_lab.table.coaching.advice_panel import with_advice
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.controls import button
from hearts_lab.table.demo import panels
from hearts_lab.table.demo.chances_panel import card_to_ask_about, chances_aside
from hearts_lab.table.demo.notes_panel import notes_aside
from hearts_lab.table.demo.settings import (
    ABOUT_HIDDEN_CARDS,
    Display,
    rule_buttons,
)
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.demo.without_points import tricks_at_the_end
from hearts_lab.table.protocol import (
    Aside,
    Button,
    Scene,
    Section,
)
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.player_names import Names, read_names


class DemoScreen(Table):
    """What the table holds, and how it looks. `DemoTable` adds what each click does."""

    def __init__(self, timeline: Timeline, display: Display, adviser: Adviser) -> None:
        super().__init__()
        self.adviser = adviser
        self.timeline = timeline
        self.display = display.checked(len(self.names))
        self._revealed = False  # whether the answer to the question is on show
        self._refused_card: Card | None = None

    @property
    def deal(self) -> Deal:
        return self.timeline.game.deal

    @property
    def names(self) -> Names:
        return read_names(self.timeline.names, Names.shared_screen(self.deal.rules.players))

    def __repr__(self) -> str:
        """With the panel and the message, so that a changed rule shows in a notebook's test."""
        scene = self._resting_scene()
        lines = [f"Demonstration of {self.deal!r}", scene["message"]]
        if note := self.timeline.notes.get(self.timeline.place):
            lines.append(f"Note: {note}")
        for heading, steps in scene.get("aside", {}).get("sections", []):
            lines += [f"{heading} | {question} {answer}" for question, answer in steps]
        return "\n".join(lines)

    def _holder_of(self, card: Card) -> int:
        for seat, hand in enumerate(self.deal.hands):
            if card in hand:
                return seat
        return self._seat_due

    @property
    def _seat_due(self) -> int:
        """When the deal is over, it is seat 0 whose moves are refused."""
        return min(due_seats(self.deal), default=0)

    @property
    def _open_seats(self) -> Sequence[int]:
        return range(len(self.names)) if self.display.seat is None else [self.display.seat]

    @property
    def onlookers_view(self) -> View:
        """With every hand on show, it is the nearest seat's."""
        return self.timeline.game.view(self._open_seats[0])

    @property
    def movers_view(self) -> View | None:
        """Of whoever is to move, if their hand is on show."""
        is_on_show = self.deal.phase != "over" and self._seat_due in self._open_seats
        return self.timeline.game.view(self._seat_due) if is_on_show else None

    @property
    def _question(self) -> str | None:
        """The question for the class, if it fits this position."""
        match self.display.ask:
            case "winner" if trick_just_finished(self.deal):
                return "winner"
            case "legal" if self.deal.phase == "play" and self._seat_due in self._open_seats:
                return "legal"
            case "known" | "chances" as question if self.deal.view(self._open_seats[0]).unseen:
                return question
        return None

    @property
    def _open_question(self) -> str | None:
        """The question, for as long as its answer is hidden."""
        return None if self._revealed else self._question

    @property
    def hides_the_winner(self) -> bool:
        return self._open_question == "winner"

    def felt_with_message(self) -> Scene:
        scene = self._position(self.deal) | self._ask_for_move()
        scene["message"] = " ".join([*self._explain_last_card(), scene["message"]])
        return scene

    def _resting_scene(self) -> Scene:
        scene = self.felt_with_message()
        scene["buttons"] = [*scene.get("buttons", []), *self._step_buttons()]
        if self._open_question:
            self._pose_question(scene)
        elif self._question == "legal":
            scene |= self._answer_what_is_legal()
        if self.display.panel:
            scene["aside"] = self._aside()
        if self.display.panel == "advice":
            scene["thinks_ahead"] = True
        if view := self.view_to_advise:
            scene = with_advice(scene, self.adviser, view, self.names)
        return scene | {
            "layout": "demo",
            "large": self.display.large,
            "record": self._record(),
            "menu": self._menu(),
            "settings": self.display.buttons(self.names, self.deal.rules),
        }

    def _record(self) -> str:
        """Of the position on show. But notes are on a whole line, so with any, it is of that."""
        timeline = self.timeline
        if timeline.notes and not timeline.has_left_its_notes:
            return write_annotated(timeline.record)
        return write_annotated(Annotated(game_of_one_deal(self.deal), timeline.names))

    def _position(self, deal: Deal) -> Scene:
        seat = self.display.seat
        if seat is None:
            scene = scenes.position(deal.view(0), self.names, deal.hands, hold_trick=True)
        else:
            scene = scenes.position(deal.view(seat), self.names, hold_trick=True)
        return scene | scenes.public_knowledge(deal.view(0))

    def _ask_for_move(self) -> Scene:
        deal, open_seats = self.deal, self._open_seats
        if deal.scores and is_plain(deal.rules):
            return {"message": tricks_at_the_end(deal, self.names)}
        if deal.scores:
            return {"points": list(deal.scores), "message": wording.deal_result(deal, self.names)}
        view = deal.view(self._seat_due)
        name = self.names[view.seat]
        if deal.phase == "moon":
            return scenes.ready_to_score_moon(view, self.names)
        if deal.phase == "pass":
            scene = scenes.ready_to_pass(view) if view.seat in open_seats else {}
            scene["picked"] = codes(card for seat in open_seats for card in deal.passed[seat])
            prompt = f"{name}: {wording.pass_prompt(view, self.names)}"
            return scene | {"turn": view.seat, "message": prompt}
        scene = scenes.ready_to_play(view) if view.seat in open_seats else {}
        scene["active"] = codes(card for seat in open_seats for card in deal.hands[seat])
        if not deal.tricks:
            received = [deal.view(seat).received for seat in open_seats]
            scene["received"] = codes(card for cards in received for card in cards)
        return scene | {"message": f"{name} to {'play' if deal.trick.cards else 'lead'}."}

    def _view_before_last_card(self) -> View | None:
        """As its player saw it."""
        before = self.timeline.before_last_card
        return before.view(due_seats(before)[0]) if before else None

    def _explain_last_card(self) -> Iterator[str]:
        """Why it was legal, and why its trick went where it did."""
        if view := self._view_before_last_card():
            yield rulings.reason_for(last_card(self.deal), situation_in(view))
            if trick := trick_just_finished(self.deal):
                yield wording.why_it_wins(trick, self.names)

    def _pose_question(self, scene: Scene) -> None:
        """Ask, and take out of the scene whatever would give the answer away."""
        if self._question == "winner":
            trick = self.deal.tricks[-1]
            earlier = self._position(self.timeline.before_last_card or self.deal)
            del scene["winner"], scene["last_trick"], scene["last_winner"]
            scene |= {"turn": None, "active": [], "playable": [], "dimmed": []}
            scene["status"] = trumps_status(self.deal.rules)
            if "tricks" in earlier:
                scene["tricks"] = earlier["tricks"]
            else:
                scene["points"] = earlier["points"]
            scene["message"] = f"{self.names[trick.leader]} led {trick.cards[0]}. Who wins?"
        elif self._question == "legal":
            scene["dimmed"] = []
            scene["message"] = f"Which cards may {self.names[self._seat_due]} play?"
        elif self._question == "chances":
            view = self.deal.view(self._open_seats[0])
            card = card_to_ask_about(view.unseen, Card(self.display.about))
            events = f"to hold {card}, and to have no {SUIT_NAMES[card.suit]}"
            scene["message"] = f"How likely is each of the others {events}?"
        else:
            name = self.names[self._open_seats[0]]
            scene["message"] = f"What can {name} work out about the other hands?"
        reveal = button("Reveal", "reveal", main=True)
        scene["buttons"] = [*self._step_buttons(), reveal]

    def _answer_what_is_legal(self) -> Scene:
        view = self.deal.view(self._seat_due)
        return {"message": panels.what_is_legal(view, self.names), "lit": codes(view.legal_cards())}

    def _aside(self) -> Aside:
        if self.display.panel == "rules":
            return {"title": "Switch a rule", "choices": rule_buttons(self.deal)}
        if self.display.panel == "advice":
            return self._advice_heading()
        if self.display.panel == "why":
            return {"sections": list(self._why_sections()) or [("Click a card to see why.", [])]}
        if self.display.panel == "notes":
            return notes_aside(self.timeline)
        view = self.deal.view(self._open_seats[0])
        with_answers = self._open_question not in ABOUT_HIDDEN_CARDS
        if self.display.panel == "chances":
            about = Card(self.display.about)
            return chances_aside(view, self.names, about, with_answers=with_answers)
        return {
            "title": f"What {self.names[view.seat]} can work out",
            "sections": panels.what_is_known(view, self.names, with_answers=with_answers),
        }

    @property
    def view_to_advise(self) -> View | None:
        """Advice would give away a hand that is hidden, or the answer to a question."""
        is_wanted = self.display.panel == "advice" and not self._open_question
        return self.movers_view if is_wanted and not is_plain(self.deal.rules) else None

    def think_ahead(self) -> Iterator[None]:
        if view := self.view_to_advise:
            yield from self.adviser.preparing(view, self.names)

    def _advice_heading(self) -> Aside:
        view = self.view_to_advise
        if view is None:
            return {"title": "Advice", "paragraphs": ["There is none to show at this point."]}
        return {"title": f"Advice for {self.names[view.seat]}, who sees one hand"}

    def _why_sections(self) -> Iterator[Section]:
        if card := self._refused_card:
            seat = self._holder_of(card)
            yield panels.may_it_be_played(card, self.deal.view(seat), self.names[seat])
        elif view := self._view_before_last_card():
            yield panels.may_it_be_played(last_card(self.deal), view, self.names[view.seat])
            trick = trick_just_finished(self.deal)
            if trick and not self.hides_the_winner:
                yield panels.who_takes_the_trick(trick, self.names)

    def _step_buttons(self) -> list[Button]:
        place = self.timeline.place
        at_the_end = place == self.timeline.last_place
        back = button("Back", "go", place - 1, id="back", off=place == 0)
        if at_the_end and self.deal.phase != "over":
            return [back, button("Bot's move", "suggest")]
        return [back, button("Forward", "go", place + 1, id="forward", off=at_the_end)]

    def _menu(self) -> list[Button]:
        here, end = self.timeline.place, self.timeline.last_place
        menu = [
            button("To the start", "go", 0, id="start", off=here == 0),
            button("To the end", "go", end, id="end", off=here == end),
        ]
        starts = self.timeline.deal_starts
        if len(starts) > 1:
            earlier = max((start for start in starts if start < here), default=here)
            later = min((start for start in starts if start > here), default=here)
            menu.append(
                button("Previous deal", "go", earlier, id="previous-deal", off=earlier == here)
            )
            menu.append(button("Next deal", "go", later, id="next-deal", off=later == here))
        return menu
