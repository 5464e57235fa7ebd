"""A tournament of a class's files."""

import os
from collections.abc import Container, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from hearts_lab.bots.tournaments import MAX_DEALS, tournament, tournament_of_games
from hearts_lab.classroom.bot_process import BotProcess, NoAnswer
from hearts_lab.engine.rules import as_rules
from hearts_lab.storage.files import allow_open_files
from hearts_lab.words.user_input import one_line, quoted, whole_number

MAX_FILES, MAX_SECONDS = 200, 3600
USUAL_DEALS = 100
_OPEN_FILES_FOR_A_BOT = 3  # its pipe, and two by which its process is watched


def play_folder(
    folder: Path, preset: str, deals: int | None, games: int | None, seconds: float
) -> Iterator[str]:
    """The lines of its report, each as soon as it is known."""
    rules = as_rules(preset)
    if deals is not None and games is not None:
        raise ValueError("Give --deals or --games, and not both.")
    deals = whole_number(USUAL_DEALS if deals is None else deals, "--deals", 2, MAX_DEALS)
    if games is not None:
        whole_number(games, "--games", 2, MAX_DEALS)
    if not 0 < seconds <= MAX_SECONDS:
        raise ValueError(f"--seconds must be above 0 and at most {MAX_SECONDS}, not {seconds:g}.")
    paths = _bot_files(folder)
    allow_open_files(_OPEN_FILES_FOR_A_BOT * len(paths) + 256)
    with ExitStack() as to_close:
        entrants: dict[str, BotProcess] = {}
        for path in paths:
            name = _name_of(path, taken=entrants)
            try:
                entrant = to_close.enter_context(closing(BotProcess(name, path, seconds)))
                entrant.wait_until_loaded()
            except NoAnswer as cause:
                yield f"Left out: {name}, as it was being loaded, {cause}"
            except OSError as error:
                yield f"Left out: {name} can't be read. {error.strerror}."
            except ValueError as error:
                yield f"Left out: {name} can't be read. {error}"
            else:
                entrants[name] = entrant
                if entrant.advice:
                    yield f"{name} leaves a choice to beginner. {entrant.advice}"
        if len(entrants) < 2:
            raise ValueError(f"A tournament needs two .py files that load. {folder} has fewer.")
        if games:
            yield repr(tournament_of_games(entrants, rules, games))
        else:
            yield repr(tournament(entrants, rules, deals=deals))
        for name, entrant in entrants.items():
            if entrant.printed:
                yield f"{name} prints, which was kept out of sight: {quoted(entrant.printed)}"


def _bot_files(folder: Path) -> list[Path]:
    paths = [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() == ".py" and path.is_file() and not path.name.startswith(".")
    ]
    if len(paths) > MAX_FILES:
        raise ValueError(f"{folder} has {len(paths):,} .py files, and the limit is {MAX_FILES}.")
    return paths


def _name_of(path: Path, taken: Container[str]) -> str:
    name = one_line(os.fsencode(path.stem).decode(errors="backslashreplace"))
    while name in taken:
        name += "+"
    return name
