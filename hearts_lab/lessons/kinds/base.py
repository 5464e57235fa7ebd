"""What every kind of exercise has to provide."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, NamedTuple

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.stated_facts import unusual_rules
from hearts_lab.table.base import Table, remark
from hearts_lab.table.coaching.chosen_voice import voice_in_an_exercise
from hearts_lab.table.protocol import Scene
from hearts_lab.words.player_names import Names


class PaperForm(NamedTuple):
    """How an exercise is set on a worksheet."""

    instruction: str
    options: Sequence[str] = ()  # to circle
    has_blank: bool = False  # to write on
    lines: int = 0  # to write a sentence on
    notes: Sequence[str] = ()  # facts that the screen would show, and the cards on paper don't


class Result(NamedTuple):
    """How an answer came out. Both what the learner is shown and the mark are made from it."""

    right: bool
    words: str
    shown: Scene  # anything else that goes with the words, such as which cards are lit
    is_final: bool = True  # or else the exercise stays open for another answer

    def as_scene(self) -> Scene:
        return remark(self.words, "right" if self.right else "wrong") | self.shown


class Kind(Table):
    """A kind of exercise. An instance is one learner's go at one exercise of that kind."""

    kind: ClassVar[str]  # its name in TOML
    prompt: ClassVar[str] = ""  # what it asks, unless the exercise has a prompt of its own
    keys: ClassVar[Mapping[str, type]] = {}  # its own keys, which arrive in `exercise.task`
    # Of the keys that every kind may have. One that would be ignored is refused.
    unused_keys: ClassVar[Collection[str]] = ()
    keys_with_no_deal: ClassVar[Collection[str]] = ()  # of those that usually need cards
    uses_the_deals_number: ClassVar[bool] = False  # for more than a seed's cards
    is_simulated: ClassVar[bool] = False  # judged by trials, which two computers may differ on
    is_marked_by_score: ClassVar[bool] = False  # and not as right or wrong
    takes_a_sentence: ClassVar[bool] = False  # which isn't marked, and can always be changed
    is_a_whole_deal: ClassVar[bool] = False  # with many choices, and no one answer
    hides_other_hands: ClassVar[bool] = False  # and gives clues about them instead

    by_name: ClassVar[dict[str, type["Kind"]]] = {}

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            return  # It is only a base for other kinds.
        if cls.kind != cls.kind.lower():
            raise ValueError(f"A kind's name has no capitals, so write {cls.kind.lower()!r}.")
        earlier = Kind.by_name.get(cls.kind, cls)
        # A class of the same name is the same cell of a notebook, run again.
        if earlier.__name__ != cls.__name__:
            raise ValueError(f"{earlier.__name__} is already the kind called {cls.kind!r}.")
        Kind.by_name[cls.kind] = cls

    @classmethod
    def default_prompt(cls, exercise: Exercise) -> str:
        return cls.prompt

    @classmethod
    def default_direction(cls, rules: Rules, number: int, version: int) -> Direction:
        """Of the pass, from typed hands."""
        return "hold"

    def as_understood(self) -> str:
        """For the teacher: the question that the key answers, whatever their own prompt says."""
        return self.default_prompt(self.exercise) or self.exercise.prompt

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self.names = Names.usual(exercise.rules.players)
        self.result: Result | None = None  # of the latest answer, for as long as it is on show
        self.sentence = ""  # the learner's, in a kind that takes one
        self.is_in_an_assignment = False
        self.uses_the_learners_voice = False  # A proof or an answer key is the same for everybody.
        # Whoever has one that knows the position already may put it here.
        self.coach = Coach.thorough()

    def join_the_course(self) -> None:
        """From now on, results go into the learner's progress."""
        self.keeps_progress = True
        self.uses_the_learners_voice = True

    @property
    def voice(self) -> Voice:
        """For the coach's words. A mark never depends on it."""
        return voice_in_an_exercise() if self.uses_the_learners_voice else WITH_FIGURES

    @abstractmethod
    def prove(self) -> None:
        """Raise ValueError, for its author, unless the exercise is sound."""

    def prove_the_key(self) -> None:
        """The part of that which a mark rests on. It is all that is asked once it has gone out."""
        self.prove()

    @abstractmethod
    def paper_form(self) -> PaperForm: ...

    @abstractmethod
    def answer_key(self) -> tuple[str, str]:
        """For the teacher: the answer, and what the table says about it."""

    def facts(self) -> list[tuple[str, str]]:
        """What the answer rests on and the cards don't show, each with a label.

        The course's prompts say these things in their own words. A teacher's may not.
        """
        return unusual_rules(self.exercise)

    def paper_scene(self) -> Scene:
        """What a worksheet draws. Like the screen, it leaves out whatever is the answer."""
        return self.scene()

    @property
    def choice_on_show(self) -> View | None:
        """In a whole deal: the learner's view, while they have a move to choose."""
        return None

    @property
    def is_solved(self) -> bool:
        return self.result is not None and self.result.right

    @property
    def score(self) -> int | None:
        """For a kind that is marked by its score, once there is one."""
        return None

    def __repr__(self) -> str:
        return f"Exercise {self.exercise.name}: {self.exercise.title}"
