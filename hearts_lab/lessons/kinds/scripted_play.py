"""The kind in which the learner plays towards a goal, against opponents who follow a script."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from hearts_lab.draw.felt import codes
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats, plays_last, would_be_winning
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.scoring import MOON_CHOICES
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import situation_in
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import ChooseMoon, Click, ClickCard, Refused, Scene
from hearts_lab.words.english import as_points, counted, listed, spaced, with_minus
from hearts_lab.words.user_input import one_of, quoted

_GOALS = {"tricks": int, "points": int, "hearts_broken": bool, "moon": bool, "win": bool}
_GOALS_IN_WORDS: dict[tuple[str, int], str] = {
    ("hearts_broken", True): "End with hearts broken.",
    ("hearts_broken", False): "End with hearts not broken.",
    ("moon", True): "Shoot the moon.",
    ("moon", False): "Let nobody shoot the moon.",
    ("win", True): "Win the game.",
    ("win", False): "Don't win the game.",
}


def _read_goal(typed: Mapping[str, Any]) -> dict[str, int]:
    goal = {one_of(_GOALS, key, "goal"): value for key, value in typed.items()}
    for key, value in goal.items():
        if type(value) is not _GOALS[key]:
            wanted = "a whole number" if _GOALS[key] is int else "true or false"
            raise ValueError(f"The goal {key!r} must be {wanted}, not {quoted(value)}.")
    return goal


class ScriptedPlay(Attempt):
    """With no goal, any legal card will do, and the way to fail is to click an illegal one."""

    kind = "play"
    prompt = "Play a card that the rules allow."
    keys: ClassVar = {"goal": dict, "tricks": int, "lit": bool}

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._goal = _read_goal(exercise.task.get("goal", {}))
        self._lights_legal_cards: bool = exercise.task.get("lit", False)
        self._start = exercise.position  # at the learner's first turn
        while self._start.turn not in (0, None):
            self._start = self._reply_to(self._start)
        # In version 1, `tricks` and the goal count the tricks in `played` too.
        self._first_trick = 0 if exercise.version == 1 else len(self._start.tricks)
        tricks_in_deal = len(self._start.setup.hands[0])
        self._tricks_to_count = exercise.task.get("tricks", tricks_in_deal - self._first_trick)
        super().__init__(exercise)

    def _restart(self) -> None:
        super()._restart()
        self._deal = self._start
        self._cards_played: list[Card] = []
        self._why_last_card_was_legal = ""

    # The proof

    def outcomes(self) -> Iterator[Outcome]:
        start = self._start
        if start.phase == "pass":
            raise ValueError("It starts with a pass. Give 'hands' with no 'direction'.")
        if "tricks" in self.exercise.task and not 0 < self._tricks_to_play <= len(start.hands[0]):
            raise ValueError(self._why_tricks_is_wrong())
        if start.phase == "over":
            raise ValueError("It is over before the first hand has a card to play.")
        if "win" in self._goal and not self.exercise.totals:
            raise ValueError("The goal 'win' needs 'totals'.")
        return self._outcomes_from(start, [], [])

    @property
    def _tricks_to_play(self) -> int:
        return int(self._first_trick + self._tricks_to_count - len(self._start.tricks))

    def _why_tricks_is_wrong(self) -> str:
        gone = len(self._start.tricks) - self._first_trick
        reason = f"Its 'tricks' must be from {gone + 1} to {gone + len(self._start.hands[0])}."
        if gone:
            reason += " Without 'version = 2', it counts the tricks in 'played' too."
        return reason

    def prove_the_key(self) -> None:
        super().prove_the_key()
        if self._goal and not self.exercise.open and not self._can_be_solved_unseen():
            raise ValueError(
                "Its answer rests on the other hands, so they can't be hidden with 'open = false'."
            )

    def _can_be_solved_unseen(self) -> bool:
        """With one card, which either ends the trick or ducks under it."""
        if self._tricks_to_play != 1:
            return False
        view = self._start.view(0)
        if plays_last(view):
            return True
        can_duck = not all(would_be_winning(card, view.trick) for card in view.legal_cards())
        is_to_duck = self._goal.keys() <= {"tricks", "points"} and not any(self._goal.values())
        return can_duck and is_to_duck

    def as_answer(self, typed: str) -> str:
        """The cards in the order of their playing, and then any choice of how a moon scores."""
        *cards, last = typed.split() or [""]
        if last.lower() in MOON_CHOICES:
            return spaced([*as_listed(spaced(cards)), last.lower()])
        return spaced(as_listed(typed))

    def wrong_answers(self) -> Iterator[Card | str]:
        yield from self._start.hands[0] - self._start.legal_cards()
        if self._tricks_to_play > 1:  # Any card may be illegal in a later trick.
            yield from self._start.hands[0]
        yield from super().wrong_answers()

    def _outcomes_from(
        self, deal: Deal, clicks: list[Click], words: list[str]
    ) -> Iterator[Outcome]:
        if self._is_finished(deal):
            yield Outcome(clicks, self._meets_goal(deal), spaced(words))
        elif deal.phase == "moon":
            for choice in MOON_CHOICES:
                is_right = self._meets_goal(deal.choose_moon(choice))
                yield Outcome([*clicks, ChooseMoon(choice)], is_right, spaced([*words, choice]))
        else:
            for card in deal.hands[0]:
                so_far = [*clicks, ClickCard(card)]
                if card in deal.legal_cards():
                    after = self._after_replies(deal.play(card))
                    yield from self._outcomes_from(after, so_far, [*words, str(card)])
                elif not self._goal:
                    yield Outcome(so_far, False, str(card))

    def why_unsolvable(self) -> str:
        reason = "No way of playing the first hand meets the goal."
        if "moon" in self._goal:
            reason += " For a moon, 'taken' must hold the other points."
        return reason

    # Playing

    def take_answer(self, click: Click) -> Iterator[Scene]:
        match click:
            case ChooseMoon(choice):
                deal = self._current_deal.choose_moon(choice)
            case ClickCard(card):
                deal = self._play(card)
                yield self._show_move(deal)
            case _:
                raise Refused
        for reply in self._replies(deal):
            deal = reply
            yield self._show_move(deal)
        self._deal = deal
        if self._is_finished(deal):
            result = self._describe_result(deal)
            self.conclude(self._meets_goal(deal), result, self._cards_played)

    def _play(self, card: Card) -> Deal:
        view = self._current_deal.view(0)
        if refusal := view.why_not(card):
            # With a goal, the author's `wrong` is about missing that.
            has_a_comment = self.comments.key_in_why(card) or not self._goal
            comment = self.comments.on_wrong([card]) if has_a_comment else ""
            raise IllegalMove(refusal.rule, f"{refusal} {comment}".strip())
        self._why_last_card_was_legal = rulings.reason_for(card, situation_in(view))
        self._cards_played.append(card)
        return self._current_deal.play(card)

    def _replies(self, deal: Deal) -> Iterator[Deal]:
        while not self._is_finished(deal) and deal.turn not in (0, None):
            deal = self._reply_to(deal)
            yield deal

    def _reply_to(self, deal: Deal) -> Deal:
        """Each opponent plays the first legal card of its hand, as that was typed."""
        if deal.phase == "moon":
            return deal.choose_moon("add")
        (seat,) = due_seats(deal)
        legal = deal.legal_cards()
        return deal.play(next(card for card in self._in_order(deal, seat) if card in legal))

    def _in_order(self, deal: Deal, seat: int) -> list[Card]:
        typed = as_listed(self.exercise.typed_hands[seat])
        return [card for card in typed if card in deal.hands[seat]]

    def _after_replies(self, deal: Deal) -> Deal:
        replies = list(self._replies(deal))
        return replies[-1] if replies else deal

    def _is_finished(self, deal: Deal) -> bool:
        tricks = deal.tricks[self._first_trick :]
        if deal.phase == "over" or len(tricks) == self.exercise.task.get("tricks"):
            return True
        # There is no use in playing on once too many tricks have got away.
        tricks_lost = sum(trick.winner != 0 for trick in tricks)
        return bool(self._tricks_to_count - tricks_lost < self._goal.get("tricks", 0))

    def _tricks_won(self, deal: Deal) -> list[Trick]:
        return [trick for trick in deal.tricks[self._first_trick :] if trick.winner == 0]

    def _points_won(self, deal: Deal) -> int:
        return sum(trick.points for trick in self._tricks_won(deal))

    def _meets_goal(self, deal: Deal) -> bool:
        if "moon" in self._goal and deal.shooter not in (0, None):
            return False  # Somebody else's is neither the learner's own moon nor a moon stopped.
        achieved = {
            "tricks": len(self._tricks_won(deal)),
            "points": self._points_won(deal),
            "hearts_broken": deal.hearts_broken,
            "moon": deal.shooter == 0,
            "win": 0 in self.exercise.game_at(deal).winners,
        }
        return all(achieved[key] == wanted for key, wanted in self._goal.items())

    # Scenes and words

    def _show_move(self, deal: Deal) -> Scene:
        learner_is_next = self._is_finished(deal) or deal.turn == 0
        return self._show_last_card(deal, pause=not learner_is_next)

    def ask(self) -> Scene:
        deal = self._current_deal
        if deal.phase == "moon":
            return scenes.ready_to_score_moon(deal.view(0), self.names)
        scene = scenes.ready_to_play(deal.view(0), show_legal=self._lights_legal_cards)
        if self._lights_legal_cards:
            scene["lit"] = codes(deal.legal_cards())
        if self._cards_played:
            trick = deal.tricks[-1]
            worth = f", with {as_points(trick.points)}" if trick.points else ""
            next_up = "Your turn." if deal.trick.cards else "Now you lead."
            scene["message"] = f"{self.names[trick.winner]} took the last trick{worth}. {next_up}"
            scene["buttons"] = [button("Start again", "again")]
        return scene

    def _describe_result(self, deal: Deal) -> str:
        """What happened, in the goal's own terms."""
        goal = self._goal
        if "win" in goal:
            game = self.exercise.game_at(deal)
            if game.winners:
                return wording.game_result(game, self.names)
            totals = listed(wording.numbers_by_name(game.totals, self.names))
            return f"The totals are now {totals}, so the game goes on."
        if "moon" in goal and deal.phase == "over":
            return wording.deal_result(deal, self.names)
        if "points" in goal:
            return f"You took {as_points(self._points_won(deal))}."
        if "hearts_broken" in goal:
            return (
                "Hearts are now broken." if deal.hearts_broken else "Hearts are still not broken."
            )
        if goal or self.exercise.guided:
            return wording.why_it_wins(deal.tricks[-1], self.names)
        return self._why_last_card_was_legal

    def _give_away_answer(self) -> Scene:
        answer = self._one_answer()
        if len(answer.split()) > 1:
            return remark(f"From the start, play: {answer}.", "hint")
        return super()._give_away_answer()

    # What the learner and the teacher are told

    def as_understood(self) -> str:
        goals = [_GOALS_IN_WORDS[goal] for goal in self._goal.items() if isinstance(goal[1], bool)]
        sentences = [self._how_long(), self._what_to_take(), *goals]
        if not self._goal:
            sentences.append("Any legal card is right.")
        return spaced(filter(None, sentences))

    def _how_long(self) -> str:
        if "tricks" not in self.exercise.task:
            return "Play to the end."
        return f"Play {counted(self._tricks_to_play, 'trick')}."

    def _what_to_take(self) -> str:
        amounts = []
        if "tricks" in self._goal:
            amounts.append(counted(self._goal["tricks"], "trick"))
        if "points" in self._goal:
            amounts.append(with_minus(counted(self._goal["points"], "point")))
        if not amounts:
            return ""
        if won := self._tricks_won(self._start):
            so_far = f"{counted(len(won), 'trick')} and {as_points(self._points_won(self._start))}"
            return f"Take exactly {listed(amounts)}, counting the {so_far} that you won before."
        return f"Take exactly {listed(amounts)}{stated_facts.where_counting_starts(self._start)}."

    def facts(self) -> list[tuple[str, str]]:
        facts = super().facts() + self._facts_on_the_turn()
        facts += stated_facts.points_taken(self._start, self.names)
        if self._goal:
            facts.append(("Goal", f"{self._how_long()} {self._what_to_take()}".strip()))
        if self._goal and self.exercise.open:
            facts += self._facts_about_the_script()
        return facts

    def _facts_about_the_script(self) -> list[tuple[str, str]]:
        """The table sorts each hand, so it doesn't show which card an opponent prefers."""
        facts = []
        has_played = [seat for seat, _ in self._start.trick.plays]
        for seat in range(1, len(self.names)):
            cards = self._in_order(self._start, seat)
            if len(cards) > 1 and (self._tricks_to_play > 1 or seat not in has_played):
                facts.append((self.names[seat], f"plays the first legal card of {spaced(cards)}"))
        if "win" in self._goal and self.exercise.rules.moon == "choose":
            facts.append(("Rule", "An opponent who shoots the moon adds it to the others."))
        return facts

    def paper_form(self) -> PaperForm:
        notes = self._notes_on_the_turn()
        if not self._goal:
            notes.append(self._how_long())
        return PaperForm(
            "Your cards, in the order that you play them:", has_blank=True, notes=notes
        )
