"""Which of the coach's voices a player hears."""

from hearts_lab.coach.voices import PLAIN, PLAIN_WORDS, WITH_FIGURES, Voice
from hearts_lab.course.contents import STRATEGY_CHAPTERS
from hearts_lab.course.entries import entries_on, place_on_the_map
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
    if not solved:
        return False
    # Somebody who finished them before an exercise was replaced has still finished them.
    solved |= {place_on_the_map(name) for name in solved}
    return all(
        f"{chapter.topic}/{name}" in solved
        for chapter in STRATEGY_CHAPTERS
        for name in entries_on(chapter.topic)
    )
