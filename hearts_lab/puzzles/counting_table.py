"""The counting drill: a deal plays by with no aids, and stops to ask what has been noticed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.learner.counting_level import TOP_LEVEL, counting_so_far, level_after
from hearts_lab.puzzles.counting_deals import LEVELS, QUESTIONS_IN_A_DEAL, counting_deal
from hearts_lab.puzzles.counting_questions import NAMES, CountingQuestion
from hearts_lab.puzzles.practice import readable_progress
from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import CountedDeal
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table
from hearts_lab.table.controls import button, choice_group
from hearts_lab.table.protocol import ChangeSetting, ChooseOption, Click, Press, Refused, Scene
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import NUMBERS, listed

_TRICK_PAUSE = 1600  # longer than in a game, as there is adding up to do


class CountingTable(Table):
    keeps_progress = True

    def __init__(self, seed: int | None) -> None:
        super().__init__()
        self._notice = ""  # why some results are still waiting, for as long as they are
        self._deal_out(seed_or_new(seed), _level_in_progress())

    def _deal_out(self, seed: int, level: int) -> None:
        self._seed, self._level = seed, level
        self._level_then_in_progress = _level_in_progress()
        self._counting = counting_deal(seed, level)
        self._questions: list[CountingQuestion] = []  # so far
        self._answers: list[str] = []
        self.deal = self._counting.positions[0]  # as it stands now

    def catch_up(self) -> bool:
        """Before Start, follow a level that was reached elsewhere. Says whether there was one."""
        level = _level_in_progress()
        if self._questions or level == self._level_then_in_progress:
            return False
        self._deal_out(self._seed, level)
        return True

    def starting_point(self) -> dict[str, int]:
        return {"seed": self._seed, "level": self._level}

    def go_back_to(self, point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        self._deal_out(point["seed"], point["level"])
        super().go_back_to(point, clicks)

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        return "The counting drill"

    # Clicks

    @property
    def _is_asking(self) -> bool:
        return len(self._answers) < len(self._questions)

    @property
    def _is_over(self) -> bool:
        return len(self._answers) == QUESTIONS_IN_A_DEAL

    @property
    def _result(self) -> CountedDeal:
        marked = zip(self._questions, self._answers, strict=False)
        right = sum(question.answer == answer for question, answer in marked)
        return CountedDeal(progress.today(), self._level, right, len(self._answers))

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("go-on") if not self._is_asking and not self._is_over:
                yield from self._play_to_the_next_stop()
            case ChooseOption(option) if self._is_asking and option in self._questions[-1].options:
                self._answers.append(option)
                if self._is_over and self.keeps_progress:
                    with suppress(*progress.NOT_SAVED):
                        progress.note_counted_deal(self._result)
            case Press("next"):
                level = level_after(self._result) if self._is_over else self._level
                self._deal_out(self._seed + 1, level)
            case ChangeSetting("level", int(level)) if level in LEVELS:
                self._deal_out(self._seed + 1, level)
            case _:
                raise Refused
        self._notice = progress.save_what_is_waiting()

    def _play_to_the_next_stop(self) -> Iterator[Scene]:
        positions = self._counting.positions
        stop, question = self._counting.stops[len(self._questions)]
        to_show = positions[4 * len(self.deal.tricks) + 1 : stop + 1]
        self._questions.append(question)
        # The eye needs a moment to get from the button to the cards.
        yield self._felt() | {"prompt": self._what_to_watch(), "must_be_seen": True, "pause": 500}
        for deal in to_show:
            self.deal = deal
            shown: Scene = {
                "prompt": self._what_to_watch(),
                "message": wording.last_play(self.deal, NAMES),
                "must_be_seen": True,
            }
            if trick_just_finished(self.deal):
                yield self._felt(hold_trick=True) | shown | {"pause": _TRICK_PAUSE}
                yield self._felt() | shown | {"pause": scenes.SWEEP_PAUSE}
            else:
                yield self._felt() | shown | {"pause": LEVELS[self._level].card_pause}

    # Scenes

    def _felt(self, *, hold_trick: bool = False) -> Scene:
        scene = scenes.position(self.deal.view(0), NAMES, hold_trick=hold_trick)
        scene.pop("points", None)  # They would count the hearts.
        scene.pop("next", None)
        title = f"Counting: level {self._level} of {TOP_LEVEL}"
        return scene | {"layout": "lesson", "title": title, "status": [], "turn": None}

    def _what_to_watch(self) -> str:
        suits = self._counting.suits
        if len(suits) == len(SUIT_NAMES):
            return "Watch all four suits."
        return f"Watch the {listed(SUIT_NAMES[suit] for suit in suits)}."

    def _resting_scene(self) -> Scene:
        scene = self._felt()
        if not self._questions:
            scene |= self._invitation()
        elif self._is_asking:
            scene |= self._question()
        else:
            scene |= self._marking()
        if self._notice:
            scene["notice"] = self._notice
        levels = {level: str(level) for level in LEVELS}
        scene["settings"] = [choice_group("Level", "level", levels, self._level)]
        scene["menu"] = [button("Another deal", "next")]
        return scene

    def _invitation(self) -> Scene:
        return {
            "prompt": f"{self._what_to_watch()} {LEVELS[self._level].what_to_do}",
            "message": "Look at your hand first. The deal plays itself, and stops to ask you "
            f"{NUMBERS[QUESTIONS_IN_A_DEAL]} questions.",
            "buttons": [button("Start", "go-on", main=True)],
        }

    def _question(self) -> Scene:
        question = self._questions[-1]
        return {
            "prompt": f"Question {len(self._questions)} of {QUESTIONS_IN_A_DEAL}",
            "message": question.words,
            "buttons": [button(option, "answer", option) for option in question.options],
        }

    def _marking(self) -> Scene:
        question, answer = self._questions[-1], self._answers[-1]
        scene: Scene = {"message": question.working, "tone": "right"}
        if answer != question.answer:
            scene = {
                "prompt": f"{question.words} You said: {answer}.",
                "clues": question.evidence,
                "message": question.working,
                "tone": "wrong",
            }
        if self._is_over:
            scene["message"] += f" {self._summing_up()}"
            return scene | {"buttons": [button("Next deal", "next", main=True)]}
        return scene | {"buttons": [button("Go on", "go-on", main=True)]}

    def _summing_up(self) -> str:
        result = self._result
        level = level_after(result)
        score = f"You got {result.right} of {result.asked} in this deal"
        if level > self._level:
            return f"{score}, and go up to level {level}."
        if level < self._level:
            return f"{score}, so the next is easier: level {level}."
        return f"{score}, and stay at level {level}."


def _level_in_progress() -> int:
    return counting_so_far(readable_progress()).level
