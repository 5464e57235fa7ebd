"""The kind in which the learner plays towards a goal, against opponents who follow a script."""

from collections.abc import Iterator
from typing import ClassVar

from hearts_lab.draw.felt import codes
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.scoring import MOON_CHOICES
from hearts_lab.engine.view import situation_in
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import remark
from hearts_lab.table.protocol import ChooseMoon, Click, ClickCard, Refused, Scene
from hearts_lab.words.english import as_points, counted, listed, spaced
from hearts_lab.words.user_input import one_of

_GOALS = ("tricks", "points", "hearts_broken", "moon", "win")


class ScriptedPlay(Attempt):
    """With no goal, any legal card will do, and the way to fail is to click an illegal one."""

    kind = "play"
    prompt = "Play a card that the rules allow."
    keys: ClassVar = {"goal": dict, "tricks": int, "lit": bool}

    def __init__(self, exercise: Exercise) -> None:
        self._goal: dict[str, int] = exercise.task.get("goal", {})
        self._tricks_to_play: int | None = exercise.task.get("tricks")
        self._lights_legal_cards: bool = exercise.task.get("lit", False)
        for key, value in self._goal.items():
            one_of(_GOALS, key, "goal")
            if not isinstance(value, int):
                raise ValueError(f"The goal {key!r} must be a number, true or false.")
        super().__init__(exercise)

    def _restart(self) -> None:
        super()._restart()
        self._deal = self._after_replies(self.exercise.position)
        self._cards_played: list[Card] = []
        self._why_last_card_was_legal = ""

    # The proof

    def outcomes(self) -> Iterator[Outcome]:
        start = self._after_replies(self.exercise.position)
        if start.phase == "pass":
            raise ValueError("It starts with a pass. Give 'hands' with no 'direction'.")
        if self._is_finished(start):
            raise ValueError("It is over before the first hand has a card to play.")
        return self._outcomes_from(start, [], [])

    def _outcomes_from(
        self, deal: Deal, clicks: list[Click], words: list[str]
    ) -> Iterator[Outcome]:
        if self._is_finished(deal):
            yield Outcome(clicks, self._meets_goal(deal), spaced(words))
        elif deal.phase == "moon":
            for choice in MOON_CHOICES:
                after = deal.choose_moon(choice)
                yield from self._outcomes_from(
                    after, [*clicks, ChooseMoon(choice)], [*words, choice]
                )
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
            comment = self.exercise.why.get(card.code, "")
            raise IllegalMove(refusal.rule, f"{refusal} {comment}".strip())
        self._why_last_card_was_legal = rulings.reason_for(card, situation_in(view))
        self._cards_played.append(card)
        return self._current_deal.play(card)

    def _replies(self, deal: Deal) -> Iterator[Deal]:
        """Each opponent plays the first legal card of its hand, as that was typed."""
        while not self._is_finished(deal):
            seat = deal.turn
            if seat is None or seat == 0:
                return
            if deal.phase == "moon":
                deal = deal.choose_moon("add")
            else:
                typed = as_listed(self.exercise.typed_hands[seat])
                legal = deal.legal_cards()
                deal = deal.play(next(card for card in typed if card in legal))
            yield deal

    def _after_replies(self, deal: Deal) -> Deal:
        replies = list(self._replies(deal))
        return replies[-1] if replies else deal

    def _is_finished(self, deal: Deal) -> bool:
        if deal.phase == "over" or len(deal.tricks) == self._tricks_to_play:
            return True
        # There is no use in playing on once too many tricks have got away.
        tricks_in_all = self._tricks_to_play or len(deal.setup.hands[0])
        tricks_lost = sum(trick.winner != 0 for trick in deal.tricks)
        return tricks_in_all - tricks_lost < self._goal.get("tricks", 0)

    def _meets_goal(self, deal: Deal) -> bool:
        if "moon" in self._goal and deal.shooter not in (0, None):
            return False  # Somebody else's is neither the learner's own moon nor a moon stopped.
        achieved = {
            "tricks": sum(trick.winner == 0 for trick in deal.tricks),
            "points": _points_won(deal),
            "hearts_broken": deal.hearts_broken,
            "moon": deal.shooter == 0,
            "win": 0 in self._as_game(deal).winners,
        }
        return all(achieved[key] == wanted for key, wanted in self._goal.items())

    def _as_game(self, deal: Deal) -> Game:
        return Game.new(totals=self.exercise.totals, deal=deal)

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
            scene["lit"] = scene["playable"]
        if self._cards_played:
            trick = deal.tricks[-1]
            worth = f", with {as_points(trick.points)}" if trick.points else ""
            next_up = "Your turn." if deal.trick.cards else "Now you lead."
            scene["message"] = f"{self.names[trick.winner]} took the last trick{worth}. {next_up}"
            scene["buttons"] = [{"label": "Start again", "action": "again"}]
        return scene

    def _describe_result(self, deal: Deal) -> str:
        """What happened, in the goal's own terms."""
        goal = self._goal
        if "win" in goal:
            game = self._as_game(deal)
            if game.winners:
                return wording.game_result(game, self.names)
            totals = listed(wording.numbers_by_name(game.totals, self.names))
            return f"The totals are now {totals}, so the game goes on."
        if "moon" in goal and deal.phase == "over":
            return wording.deal_result(deal, self.names)
        if "points" in goal:
            return f"You took {as_points(_points_won(deal))}."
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

    # On paper

    def paper_form(self) -> PaperForm:
        notes = self._notes_on_the_turn()
        if self._goal and self.exercise.open:
            notes.append("Each of the others plays their leftmost legal card.")
        if self._tricks_to_play:
            to_play = self._tricks_to_play - len(self._current_deal.tricks)
            notes.append(f"Play {counted(to_play, 'trick')}.")
        return PaperForm(
            "Your cards, in the order that you play them:", has_blank=True, notes=notes
        )

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_about_points_taken()

    def paper_scene(self) -> Scene:
        """The opponents' cards are in the order that they prefer them."""
        scene = self.scene()
        for seat, hand in enumerate(scene["hands"]):
            if seat != 0 and isinstance(hand, list):
                typed = codes(as_listed(self.exercise.typed_hands[seat]))
                scene["hands"][seat] = [code for code in typed if code in hand]
        return scene


def _points_won(deal: Deal) -> int:
    """By the learner, since the exercise began."""
    return sum(trick.points for trick in deal.tricks if trick.winner == 0)
