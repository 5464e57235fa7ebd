"""The coach as a player meets it: a hint, the questions under it, and a plan that it holds to."""

from collections.abc import Iterator
from copy import copy
from typing import Literal, NamedTuple

from hearts_lab.coach import answers
from hearts_lab.coach.advice import Advice, advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.coach.hints import hint_for
from hearts_lab.coach.plan_changes import Told
from hearts_lab.coach.positions import is_the_queen
from hearts_lab.coach.verdicts import Verdict, judge
from hearts_lab.coach.voices import PLAIN, WITH_FIGURES, Voice
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.scoring import allows_moon
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps, finish
from hearts_lab.storage import settings
from hearts_lab.table.base import Table, check_card
from hearts_lab.table.coaching import remarks
from hearts_lab.table.coaching.thinking import has_options, while_thinking
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Button, Click, ClickCard, Press, Refused, Scene
from hearts_lab.table.show_me import ShowMe
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

# Each is also the action of its button.
Topic = Literal["hint", "tell-more", "ask-plan", "ask-queen", "ask-moon", "ask-card"]

_HINTS: tuple[Topic, ...] = ("hint", "tell-more")
_MOST_PLANS_REMEMBERED = 200


class _Question(NamedTuple):
    view: View
    topic: Topic
    card: Card | None = None  # the one that was clicked, for "ask-card"
    move: Cards | None = None  # one that was made. The coach speaks of it in place of a hint


class Adviser:
    """A question stays open until the position changes, or the table drops it.

    Asking is instant. The work is in `preparing`, which a table does at once or between clicks.
    """

    def __init__(self, coach: Coach, voice: Voice) -> None:
        self.coach = coach
        self.voice = voice
        self._question: _Question | None = None
        self._told: dict[View, Told] = {}  # with the latest last
        self._plan_shown_at: frozenset[View] = frozenset()  # A hint holds to a plan unseen.

    def copy(self) -> "Adviser":
        twin = copy(self)
        twin._told = dict(self._told)
        return twin

    # The voice

    def voice_button(self) -> Button:
        if self.voice.is_plain:
            return button("Explain with figures", "with-figures")
        return button("Explain in plain words", "plain-words")

    def switch_voice(self, command: str) -> Scene:
        """The result is a remark, with a notice if there was any trouble."""
        self.voice = PLAIN if command == "plain-words" else WITH_FIGURES
        self._told = {}  # The other voice's plan may differ, though nothing has happened.
        self._plan_shown_at = frozenset()
        if self._question and self._question.topic == "hint":
            self._question = self._question._replace(topic="tell-more")  # The switch stays in view.
        notice = settings.mend()
        try:
            settings.keep_wants_plain_words(self.voice.is_plain)
        except OSError as error:
            notice = settings.why_not_kept(error)
        return {"notice": notice} if notice else {}

    # Clicks

    def takes(self, click: Click, view: View) -> bool:
        """Whether it is a question about this position. Any other click ends the open one."""
        question = self._open_question(view)
        match click:
            case Press("show-me" | "with-figures" | "plain-words"):
                return False
            case ClickCard(card) if question and question.topic == "ask-card":
                if view.phase == "play" or card not in view.hand:
                    check_card(view, card)
                self._question = question._replace(card=card)
                return True
        for topic in (*_HINTS, *self._further_questions(view)):
            if click == Press(topic):
                self._question = _Question(view, topic)
                return True
        self.drop_the_question()
        return False

    def speak_of(self, move: Cards, view: View) -> None:
        self._question = _Question(view, "hint", move=move)

    def drop_the_question(self) -> None:
        self._question = None

    def has_been_asked(self, view: View) -> bool:
        return self._open_question(view) is not None

    def has_been_asked_more_than_a_hint(self, view: View) -> bool:
        question = self._open_question(view)
        return question is not None and question.topic not in _HINTS

    def clicks_to_ask_again(self, view: View) -> list[tuple[str, str | None]]:
        question = self._open_question(view)
        if question is None:
            return []
        if question.card:
            return [(question.topic, None), ("card", question.card.code)]
        return [(question.topic, None)]

    def _open_question(self, view: View) -> _Question | None:
        return self._question if self._question and self._question.view == view else None

    def _further_questions(self, view: View) -> dict[Topic, str]:
        if not has_options(view):
            return {}
        topics: dict[Topic, str] = {"ask-plan": "What is my plan?"}
        if QUEEN_OF_SPADES in view.rules.deck and is_the_queen(QUEEN_OF_SPADES, view):
            topics["ask-queen"] = "Where is the queen?"
        if allows_moon(view.rules, view.leg):
            is_plain = self.voice.is_plain
            topics["ask-moon"] = "Can anyone take every point?" if is_plain else "Is a moon on?"
        topics["ask-card"] = "Why not this card?"
        return topics

    def show_me(self, table: Table, view: View, names: Names, backdrop: Scene) -> Iterator[Scene]:
        if not has_options(view):
            raise Refused
        yield from while_thinking(self.preparing(view, names), backdrop)
        yield from open_show_me(table, self.coach, self._pair(view, names), backdrop)

    # Thinking

    def preparing(self, view: View, names: Names) -> Steps[bool]:
        """All the slow work behind `scene`. The result says whether there are moves to rank."""
        if not has_options(view):
            return False
        yield from self.coach.evaluating(view)
        yield from self._judging(view, names)
        return True

    def _judging(self, view: View, names: Names) -> Steps[Verdict | None]:
        question = self._open_question(view)
        if question and question.move:
            return (yield from self.judging(view, question.move, names))
        if question and question.card:
            evaluation = yield from self.coach.evaluating(view)
            move = yield from self.coach.trying(evaluation, self._move_with(question, names))
            verdict = yield from self.judging(view, move.cards, names)
            return answers.why_not(verdict, move)
        return None

    def judging(self, view: View, move: Cards, names: Names) -> Steps[Verdict]:
        """By the same plan as a hint here, so that both would advise the same card."""
        evaluation, made = yield from self.coach.judging(view, move)
        return judge(evaluation, made, names, self.voice, self.plan_told_before(view))

    def _move_with(self, question: _Question, names: Names) -> Cards:
        assert question.card is not None
        return answers.move_with_card(question.card, self.advice(question.view, names).standpoint)

    def verdict(self, view: View, names: Names) -> Verdict | None:
        """On the card or the move that the open question is about, if it is about one."""
        return finish(self._judging(view, names))

    def advice(self, view: View, names: Names) -> Advice:
        """From now on its plan counts as told."""
        evaluation = finish(self.coach.evaluating(view))
        earlier = self.plan_told_before(view)
        advice = advise(evaluation, names, self.voice, earlier)
        self.remember(advice.told)
        was_shooting = earlier is not None and earlier.aim == "shoot"
        begins_or_ends_a_moon = was_shooting != (advice.plan.aim == "shoot")
        if begins_or_ends_a_moon or self.has_shown_a_plan_before(view):
            return advice
        return advice._replace(change="")

    def has_shown_a_plan_before(self, view: View) -> bool:
        return any(self._told[then].came_before(view) for then in self._plan_shown_at)

    def has_shown_the_plan_at(self, view: View) -> bool:
        return view in self._plan_shown_at

    def plan_told_at(self, view: View) -> Told | None:
        return self._told.get(view)

    def plan_told_before(self, view: View) -> Told | None:
        """The nearest, and not one from further back that was looked at after an undo."""
        earlier = [told for told in self._told.values() if told.came_before(view)]
        return min(
            earlier, key=lambda told: (len(told.view.hand), told.view.phase == "pass"), default=None
        )

    def remember(self, told: Told, *, was_shown: bool = False) -> None:
        self._told[told.view] = told
        if was_shown:
            self._plan_shown_at |= {told.view}
        if len(self._told) > _MOST_PLANS_REMEMBERED:
            oldest = next(iter(self._told))
            del self._told[oldest]
            self._plan_shown_at -= {oldest}

    def _pair(self, view: View, names: Names) -> Comparison | None:
        if verdict := self.verdict(view, names):
            return verdict.pair
        return self.advice(view, names).standpoint.tempting

    # Scenes

    def has_only_a_brief_hint(self, view: View) -> bool:
        """In a game, the plain voice keeps the rest until the player asks for more."""
        is_a_hint = self._question == _Question(view, "hint")
        return is_a_hint and self.voice.is_plain and has_options(view)

    def scene(self, view: View, names: Names) -> Scene:
        """The answer to the open question, or else a hint, with the questions under it."""
        if not has_options(view):
            hint = hint_for(self.coach, view, names, self.voice)
            return remarks.with_idea({"message": hint.reason, "tone": "hint"}, hint.idea)
        question = self._open_question(view) or _Question(view, "hint")
        questions = self.question_buttons(view)
        has_two_moves = question.topic in _HINTS or question.card
        if has_two_moves and self._pair(view, names):
            questions.insert(0, remarks.SHOW_ME)
        return self._answer(question, names) | {"questions": [*questions, self.voice_button()]}

    def question_buttons(self, view: View) -> list[Button]:
        question = self._open_question(view) or _Question(view, "hint")
        return [
            button(label, topic, on=topic == question.topic)
            for topic, label in self._further_questions(view).items()
        ]

    def _answer(self, question: _Question, names: Names) -> Scene:
        view = question.view
        if verdict := self.verdict(view, names):
            scene = remarks.verdict_scene(verdict) | {"tone": "hint", "lit": codes(verdict.advised)}
            if question.card:
                passing = "pass " if view.phase == "pass" else ""
                scene["verdict"] = f"Why not {passing}{listed(self._move_with(question, names))}?"
                scene["notes"] = [(question.card.code, "?")]
            return scene
        if question.topic == "ask-card":
            done = "passed" if view.phase == "pass" else "played"
            return remarks.answer_scene(f"Click a card to hear about it. It won't be {done}.")
        advice = self.advice(view, names)
        match question.topic:
            case "ask-plan":
                self.remember(advice.told, was_shown=True)
                return remarks.plan_scene(advice)
            case "ask-queen":
                answer = answers.where_is_the_queen(self.coach, advice.standpoint)
            case "ask-moon":
                evaluation = finish(self.coach.evaluating(view))
                answer = answers.is_a_moon_on(evaluation, advice.standpoint)
            case _:
                return remarks.hint_scene(advice)
        return remarks.answer_scene(answer)

    def with_cards_to_ask_about(self, scene: Scene, view: View, back: str = "") -> Scene:
        """While "Why not this card?" is open, no click on the hand makes a move."""
        question = self._open_question(view)
        if not question or question.topic != "ask-card":
            return scene
        scene = scene | {"active": codes(view.hand)}
        scene.pop("pick", None)
        scene.pop("playable", None)
        back = back or ("Back to passing" if view.phase == "pass" else "Back to playing")
        return scene | {"buttons": [button(back, "hint", id="stop-asking", main=True)]}


def open_show_me(
    table: Table, coach: Coach, pair: Comparison | None, backdrop: Scene
) -> Iterator[Scene]:
    """It has the table's screen until it is closed."""
    if pair is None:
        raise Refused("No move is clearly worse here, so there is nothing to show.")
    lines = yield from while_thinking(answers.show_me(coach, pair), backdrop)
    table.on_top = show = ShowMe(lines, pair.names)
    yield from show.play()
