"""Which of the coach's voices a player hears."""

import tomllib
from functools import cache
from importlib.resources import files

from hearts_lab.coach.voices import PLAIN, PLAIN_WORDS, WITH_FIGURES, Voice
from hearts_lab.course.contents import STRATEGY_CHAPTERS, Chapter
from hearts_lab.storage import settings
from hearts_lab.storage.progress import solved_exercises


def voice_in_a_game() -> Voice:
    is_plain = settings.wants_plain_words()
    if is_plain is None:
        is_plain = not _has_finished_the_strategy_chapters()
    return PLAIN if is_plain else WITH_FIGURES


def voice_on_a_board() -> Voice:
    """`analyse` and `demo` are for club players and teachers."""
    return PLAIN if settings.wants_plain_words() else WITH_FIGURES


def voice_in_an_exercise() -> Voice:
    return PLAIN_WORDS if voice_in_a_game().is_plain else WITH_FIGURES


def _has_finished_the_strategy_chapters() -> bool:
    try:
        solved = set(solved_exercises())
    except (OSError, ValueError):  # That is reported when a result can't be added.
        return False
    return bool(solved) and all(_exercises_in(chapter) <= solved for chapter in STRATEGY_CHAPTERS)


@cache
def _exercises_in(chapter: Chapter) -> set[str]:
    text = (files("hearts_lab.course") / f"{chapter.topic}.toml").read_text("utf-8")
    return {f"{chapter.topic}/{name}" for name in tomllib.loads(text) if name != "version"}
