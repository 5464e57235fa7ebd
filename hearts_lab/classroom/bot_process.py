"""A student's file, played in a process of its own so that it can be stopped.

This guards against accidents. It is no sandbox: the file can do whatever its user can.
"""

import io
import json
import multiprocessing
import os
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from hearts_lab.bots.levels import OwnBot, choose_move
from hearts_lab.bots.misnamed import method_to_rename
from hearts_lab.bots.playing_out import describe_error
from hearts_lab.bots.standings import BotFault
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.moves import ScoreMoon, cards_in
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.formats.files import read_file
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import one_line

# Starting Python and importing a library can take longer than a move may.
LEAST_SECONDS_TO_LOAD = 15.0
_MOST_LETTERS_KEPT = 60


class NoAnswer(Exception):
    """Its message follows the bot's name, as in "ran out of time"."""


class BotProcess:
    """It plays as any bot does. `close` ends its process."""

    def __init__(self, name: str, path: Path, seconds: float) -> None:
        self.name = name
        self.printed = ""  # the start of what it has printed
        self.advice = ""  # on a function that is never called, as it has another course's name
        self._seconds = seconds
        source = read_file(path)
        # Whatever a bot writes goes here, and not over another's files.
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (source, str(path.resolve()), self._folder.name, far_end)
        self._process = context.Process(target=_serve, args=arguments)
        self._process.start()
        far_end.close()

    def wait_until_loaded(self) -> None:
        self.advice = self._answer_within(max(self._seconds, LEAST_SECONDS_TO_LOAD))

    def choose_pass(self, view: View) -> Cards:
        return Cards(self._ask(view))

    def choose_card(self, view: View) -> Card:
        return Card(self._ask(view))

    def choose_moon(self, view: View) -> str:
        return self._ask(view)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._folder.cleanup()

    def _ask(self, view: View) -> str:
        with suppress(OSError):  # If it has died, waiting for its answer will say so.
            self._pipe.send(view)
        try:
            return self._answer_within(self._seconds)
        except NoAnswer as cause:
            raise BotFault(self.name, str(cause), view) from None

    def _answer_within(self, seconds: float) -> str:
        try:
            if not self._pipe.poll(seconds):
                self._process.kill()  # or its loop would slow everybody else down
                raise NoAnswer(f"ran out of time: the limit is {seconds:g} s.")
            move, fault, self.printed = json.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            raise NoAnswer("ended its own process, or crashed it.") from None
        if fault:
            raise NoAnswer(one_line(fault))
        return str(move)


# The rest runs in the bot's process.


class _StartOfPrinting(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: _MOST_LETTERS_KEPT - self.tell()])
        return len(text)


def _serve(source: str, path: str, folder: str, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the tournament.
    os.chdir(folder)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdout = sys.stderr = printed = _StartOfPrinting()

    def answer(move: object = "", fault: str = "") -> None:
        pipe.send_bytes(json.dumps([str(move), fault, printed.getvalue()]).encode())

    try:
        module = _load(source, path)
        player = OwnBot(module)
        answer(method_to_rename(module))
        while True:
            move = choose_move(player, pipe.recv())
            answer(move.choice if isinstance(move, ScoreMoon) else cards_in(move))
    except NoAnswer as cause:
        answer(fault=str(cause))
    except IllegalMove as refusal:
        answer(fault=f"made an illegal move. {refusal}")
    except BaseException as error:
        answer(fault=describe_error(error))


def _load(source: str, path: str) -> ModuleType:
    # Under its own name, a file called random.py would hide Python's module.
    module = sys.modules["students_bot"] = ModuleType("students_bot")
    module.__file__ = path
    exec(compile(source, Path(path).name, "exec"), vars(module))
    if not callable(getattr(module, "choose_card", None)):
        raise NoAnswer(f"has no function called choose_card. {_what_to_rename(module)}".strip())
    return module


def _what_to_rename(module: ModuleType) -> str:
    written = {
        name: thing
        for name, thing in vars(module).items()
        if getattr(thing, "__module__", None) == module.__name__ and callable(thing)
    }
    if len(written) != 1:
        return method_to_rename(SimpleNamespace(**written))
    ((name, thing),) = written.items()
    if not isinstance(thing, type):
        return f"Rename {name} to choose_card."
    advice = [method_to_rename(thing), f"Add the line: choose_card = {name}().choose_card"]
    # Without these, the file would load, and beginner would make its passes.
    if others := [method for method in ("choose_pass", "choose_moon") if hasattr(thing, method)]:
        advice.append(f"(and one like it for {listed(others)})")
    return " ".join(advice).strip()
