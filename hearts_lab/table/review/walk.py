"""A review on the table: step through the deal, see each decision graded, and try other moves."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.reviews import DealReview, Review, when_planned
from hearts_lab.coach.scope import can_advise
from hearts_lab.coach.verdicts import judge
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.moves import cards_in
from hearts_lab.engine.view import View
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table, move_for, remark, with_remark
from hearts_lab.table.coaching import remarks
from hearts_lab.table.coaching.adviser import Adviser, open_show_me
from hearts_lab.table.coaching.figures import ranking_with
from hearts_lab.table.coaching.thinking import has_options, while_thinking
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import (
    Aside,
    Button,
    ChangeSetting,
    Click,
    Footnotes,
    GoTo,
    Press,
    Refused,
    Scene,
)
from hearts_lab.table.review import panel, summary
from hearts_lab.table.review.side_line import SideLine
from hearts_lab.table.review.stops import Stop, stops_in
from hearts_lab.table.tree import Tree
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

Practise = Callable[[Sequence[DealReview]], None]
_PRACTISE = button("Practise my mistakes", "practise")
_ASK = button("Ask a question", "tell-more")


class Walk(Table):
    """The table that opened it, if there is one, answers "close"."""

    def __init__(
        self,
        coach: Coach,
        deals: Sequence[DealReview],
        names: Names | None = None,
        levels: Sequence[str] | None = None,
        *,
        opened_by: Adviser | None = None,
    ) -> None:
        """`levels` are the bots that stand in for each seat, in a side line or for the expert.

        A review that was opened at a table can be closed, and can switch that table's voice.
        """
        super().__init__()
        first = deals[0].played
        players = first.deal.rules.players
        self.coach = coach
        self.deals = deals
        self._names = names or Names.usual(players, you=first.seat)
        self._levels = levels or ["skilled"] * players
        self._opened_by = opened_by
        self._shows_every_hand = False
        # The cell around the table provides this.
        self.practise: Practise | None = None
        self._open_deal(0)

    def _open_deal(self, index: int) -> None:
        self._deal_index = index
        self._stops = stops_in(self.deals[index], self._names)
        self._tree = Tree(self._stops)
        self._tree.go_to_place(0)
        self._side_line: SideLine | None = None
        self._side_lines_aside: Aside = {}
        self._experts_score: int | None = None
        # It holds to the review's plan, whatever the table under it has told the player.
        self._adviser = Adviser(self.coach, self.deals[index].voice)
        for stop in self._stops:
            if stop.advice:
                self._adviser.remember(stop.advice.told, was_shown=True)

    @property
    def _played(self) -> PlayedDeal:
        return self.deals[self._deal_index].played

    @property
    def _stop(self) -> Stop:
        return self._tree.position

    @property
    def _place(self) -> int:
        return self._tree.here.place

    @property
    def _view_to_ask_about(self) -> View | None:
        move = self._stop.move
        if move and not self._side_line and has_options(move.evaluation.view):
            return move.evaluation.view
        return None

    def __repr__(self) -> str:
        return repr(Review(tuple(self.deals)))

    def think_ahead(self) -> Iterator[None]:
        if self._expert_can_play:
            self._experts_score = yield from self.coach.score_of(
                "expert", self._played, self._levels
            )

    @property
    def _expert_can_play(self) -> bool:
        deal = self._played.deal
        return bool(deal.scores) and not self._played.is_one_hand and can_advise(deal.rules)

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        view, adviser = self._view_to_ask_about, self._adviser
        backdrop = self.scene() if view else {}
        if not (view and adviser.takes(click, view)):
            yield from self._carry_out(click)
        elif adviser.has_been_asked_more_than_a_hint(view):
            yield from while_thinking(adviser.preparing(view, self._names), backdrop)

    def _carry_out(self, click: Click) -> Iterator[Scene]:
        match click:
            case GoTo(place):
                self._side_line = None
                self._tree.go_to_place(place)
            case ChangeSetting("deal", int(index)) if 0 <= index < len(self.deals):
                self._open_deal(index)
            case Press("hands") if not self._played.is_one_hand:
                self._shows_every_hand = not self._shows_every_hand
            case Press("practise") if self.practise:
                self._make_puzzles(self.practise)
            case Press("plain-words" | "with-figures" as command) if self._opened_by:
                self._switch_voice(self._opened_by, command)
            case Press("show-me") if self._stop.verdict and not self._side_line:
                asked = self._adviser.verdict(self._stop.verdict.standpoint.view, self._names)
                pair = (asked or self._stop.verdict).pair
                yield from open_show_me(self, self.coach, pair, self.scene())
            case _ if self._side_line:
                yield from self._go_on_with(self._side_line, click)
            case _ if self._stop.is_the_opening:
                raise Refused
            case _:
                move = move_for(click, self._played.view_of(self._stop.position))
                self._stop.position.apply(move)  # which may refuse it
                yield from self._try(cards_in(move), click)

    def _switch_voice(self, adviser: Adviser, command: str) -> None:
        self._remark = adviser.switch_voice(command)
        self.deals = [deal.in_voice(adviser.voice) for deal in self.deals]
        place = self._place
        self._open_deal(self._deal_index)
        self._tree.go_to_place(place)

    def clicks_to_reopen(self) -> list[tuple[str, Any]]:
        """The switch has closed any side line or question."""
        return [("go", self._place)]

    def _try(self, cards: Cards, click: Click) -> Iterator[Scene]:
        if self._stop.move is None:
            raise Refused
        evaluation = self._stop.move.evaluation
        steps = self.coach.trying(evaluation, cards)
        tried = yield from while_thinking(steps, self.scene())
        verdict = judge(evaluation, tried, self._names, self.deals[0].voice)
        if self._played.is_one_hand:
            # Nobody knows what the others would have played.
            self._remark = remarks.verdict_scene(verdict) | {"lit": codes(cards), "questions": []}
            self._remark["verdict"] = f"Trying {listed(cards)}. {verdict.heading}"
            return
        self._side_lines_aside = {
            "title": f"Trying {listed(cards)}",
            "paragraphs": [f"{verdict.heading} {verdict.text}"],
            "ranking": ranking_with(verdict, tried, clickable=False),
        }
        self._side_line = SideLine(self._played, self._stop.position, self._names, self._levels)
        yield from self._go_on_with(self._side_line, click)

    def _go_on_with(self, side_line: SideLine, click: Click) -> Iterator[Scene]:
        for scene in side_line.handle(click):
            yield scene | self._around_the_felt() | {"aside": self._beside_the_side_line()}

    def _make_puzzles(self, practise: Practise) -> None:
        try:
            practise(self.deals)
        except ValueError as nothing_to_practise:
            self._remark = remark(str(nothing_to_practise), "hint")
        else:
            self._remark = remark("Your puzzles are just below this table.", "hint")

    # Scenes

    def _resting_scene(self) -> Scene:
        if self._side_line:
            return self._side_line_scene(self._side_line) | self._around_the_felt()
        stop = self._stop
        scene = self._felt(stop) | self._around_the_felt() | {"aside": self._aside()}
        if stop.is_the_summary:
            return scene | summary.lesson_scene(self._stops) | {"buttons": self._summary_buttons()}
        scene["buttons"] = self._step_buttons()
        if stop.move:
            return self._with_questions(scene | self._decision_scene(stop))
        if stop.advice:
            return scene | remarks.plan_scene(stop.advice) | {"verdict": when_planned(stop.advice)}
        return scene | {"message": self._what_has_just_happened()}

    def _side_line_scene(self, side_line: SideLine) -> Scene:
        side_line.shows_every_hand = self._shows_every_hand
        scene = side_line.scene()
        is_over = side_line.game.deal.phase == "over"
        back = button("Back to the review", "go", self._place, id="leave-side-line", main=is_over)
        buttons = [*scene.get("buttons", []), back]
        return scene | {"buttons": buttons, "aside": self._beside_the_side_line()}

    def _beside_the_side_line(self) -> Aside:
        return self._side_lines_aside | {"beside_title": self._hands_button()}

    def _felt(self, stop: Stop) -> Scene:
        """The summary is shown on the cards as they were dealt."""
        deal = self._played.start if stop.is_the_summary else stop.position
        view = self._played.view_of(deal)
        open_hands = deal.hands if self._shows_every_hand else None
        # A decision to lead is shown with the last trick cleared away, as the player saw it.
        scene = scenes.position(view, self._names, open_hands, hold_trick=stop.move is None)
        scene["status"].insert(0, ("Review", True))
        if stop.is_the_summary:
            scene["status"][1:] = [("The cards as they were dealt", False)]
            scene |= {"points": list(stop.position.scores or stop.position.points), "turn": None}
        return scene | scenes.public_knowledge(view)

    def _around_the_felt(self) -> Scene:
        scene: Scene = {"layout": "review", "thinks_ahead": True, "tools": [], "menu": []}
        if not self._played.is_one_hand:
            scene["record"] = self._played.deal.to_text()
        if self._opened_by:
            scene["tools"].append(button("Close the review", "close"))
            scene["menu"].append(self._opened_by.voice_button())
        if self._stops[0].is_the_opening:
            scene["menu"].append(button("Back to the plan", "go", 0, id="plan"))
        if self.practise:
            scene["menu"].append(_PRACTISE)
        return scene

    def _hands_button(self) -> list[Button]:
        if self._played.is_one_hand:
            return []
        return [button("All hands", "hands", on=self._shows_every_hand)]

    def _decision_scene(self, stop: Stop) -> Scene:
        _, move, verdict, advice, _ = stop
        assert move and verdict and advice
        view, made = move.evaluation.view, move.made.cards
        notes = [(card.code, "out" if view.phase == "pass" else "yours") for card in made]
        scene = scenes.ready_to_play(view)
        if view.phase == "pass":
            scene = scenes.ready_to_pass(view)
            try_it = scene["buttons"][0] | {"label": "Try this pass"}
            scene["buttons"] = [try_it, *self._step_buttons()[1:]]
        plan: Footnotes = {"change": advice.change}
        if advice.next_step:
            plan["quiet"] = f"Your plan: {advice.next_step}."
        scene |= remarks.verdict_scene(verdict) | remarks.plan_on_the_cards(advice.plan, plan)
        names_a_better_move = verdict.pair is not None and verdict.grade not in ("good", "great")
        return scene | {
            "notes": notes,
            "received": [],
            "lit": codes(verdict.advised if names_a_better_move else made),
            "questions": remarks.offer_to_show(verdict),
        }

    def _with_questions(self, scene: Scene) -> Scene:
        """They wait behind one button, as under a plain hint."""
        view, adviser = self._view_to_ask_about, self._adviser
        if view is None:
            return scene
        if not adviser.has_been_asked(view):
            return scene | {"questions": [*scene["questions"], _ASK]}
        if not adviser.has_been_asked_more_than_a_hint(view):
            return scene | {"questions": [*scene["questions"], *adviser.question_buttons(view)]}
        answer = adviser.scene(view, self._names)
        answer["questions"].remove(adviser.voice_button())  # A review's is under More.
        scene = with_remark(scene | {"lit": []}, answer)
        return adviser.with_cards_to_ask_about(scene, view, back="Back to the review")

    def _what_has_just_happened(self) -> str:
        deal = self._stop.position
        view = deal.view(self._played.seat)
        if all_plays(deal):
            return wording.last_play(deal, self._names)
        if view.received:
            return wording.cards_received(view, self._names)
        return "The play starts here."

    def _step_buttons(self) -> list[Button]:
        place, last = self._place, len(self._stops) - 1
        mistakes = [later for later in range(place + 1, last) if self._stops[later].is_a_mistake]
        onward = "Next mistake" if mistakes else "The lesson"
        return [
            button("Back", "go", place - 1, id="back", off=place == 0),
            button("Forward", "go", place + 1, id="forward"),
            button(onward, "go", min(mistakes, default=last), id="onward", main=True),
        ]

    def _aside(self) -> Aside:
        aside = panel.for_a_stop(self._played, self._stops, self._place, self._names)
        if self._stop.is_the_summary:
            aside["paragraphs"] = list(self._summaries())
        deal_buttons = panel.deal_buttons(self._deal_index, len(self.deals))
        aside["beside_title"] = [*deal_buttons, *self._hands_button()]
        return aside

    def _summaries(self) -> Iterator[str]:
        yield Review((self.deals[self._deal_index],)).summary
        if self._experts_score is not None:
            yield summary.about_the_expert(self._experts_score, self._levels, self._played.seat)
        elif self._expert_can_play:
            yield "The expert is playing your cards…"
        if len(self.deals) > 1 and self._is_the_last_deal:
            yield f"Over all {len(self.deals)} deals. {Review(tuple(self.deals)).summary}"

    @property
    def _is_the_last_deal(self) -> bool:
        return self._deal_index == len(self.deals) - 1

    def _summary_buttons(self) -> list[Button]:
        back, *_ = self._step_buttons()
        buttons = [back]
        if self.practise and Review(tuple(self.deals)).mistakes:
            buttons.append(_PRACTISE)
        if not self._is_the_last_deal:
            next_deal = ("deal", self._deal_index + 1)
            buttons.append(button("Next deal", "set", next_deal, main=True))
        return buttons
