"""The `hearts-lab` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from hearts_lab.classroom import grade_folder as folders
from hearts_lab.classroom import grade_reports as reports
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.worksheets import sheet_paths, worksheet
from hearts_lab.formats.files import read_file
from hearts_lab.formats.records import read_record
from hearts_lab.launch.launcher import copy_course, open_course, open_game
from hearts_lab.launch.static_site import build_site
from hearts_lab.online import LOOPBACK, PORT, default_database
from hearts_lab.online.limits import Limits
from hearts_lab.table.transcript import transcript
from hearts_lab.words.english import counted


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
        _print("\n".join(f"hearts-lab: {line}" for line in cause.splitlines()), sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-lab", description="With no command, opens the Hearts course in JupyterLab."
    )
    parser.set_defaults(run=_open)
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("~/Hearts Lab"),
        help="where your copy of the notebooks is kept (default: %(default)s)",
    )
    commands = parser.add_subparsers()
    play = commands.add_parser("play", help=_play.__doc__, description=_play.__doc__)
    play.set_defaults(run=_play)
    for opener in (parser, play):
        opener.add_argument("--port", type=int, help="the port to open it on")
        opener.add_argument("--no-browser", action="store_true", help="only print the address")
    for name, run, path in [
        ("replay", _replay, "FILE"),
        ("assign", _assign, "FILE"),
        ("worksheet", _worksheet, "FILE"),
        ("grade", _grade, "FOLDER"),
        ("site", _site, "FOLDER"),
    ]:
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.add_argument("path", type=Path, metavar=path)
        command.set_defaults(run=run)
    commands.choices["grade"].add_argument(
        "--assignment", type=Path, metavar="FILE", help="if it isn't in the folder"
    )
    serve = commands.add_parser("serve", help=_serve.__doc__, description=_serve.__doc__)
    serve.set_defaults(run=_serve)
    serve.add_argument("--host", default=LOOPBACK, help="0.0.0.0 lets other computers in")
    serve.add_argument("--port", type=int, default=PORT, help="default: %(default)s")
    serve.add_argument("--db", type=Path, metavar="FILE", help="default: in your data folder")
    return parser


def _open(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    for name in copy_course(folder):
        _print(f"Your edited {name} is kept. To get its new version, rename or delete yours.")
    _print(f"Your notebooks are in {folder}. Press Ctrl+C twice here to stop.")
    open_course(folder, options.port, browser=not options.no_browser)


def _play(options: argparse.Namespace) -> None:
    """open just the game in a browser"""
    _print("Press Ctrl+C here to stop. Your game is saved after every move.")
    open_game(options.port, browser=not options.no_browser)


def _site(options: argparse.Namespace) -> None:
    """build the course as a static JupyterLite site"""
    build_site(options.path)
    _print(f"Put {options.path} on any web host, and send students to its start.html")


def _replay(options: argparse.Namespace) -> None:
    """print a record's tricks and scores"""
    _print("\n".join(transcript(read_record(read_file(options.path)))))


def _assign(options: argparse.Namespace) -> None:
    """check a file of exercises, and print the text to hand out"""
    assignment = read_assignment(read_file(options.path), prove=True)
    _print(f"{counted(len(assignment.exercises), 'exercise')}, with no faults.", sys.stderr)
    _print(assignment.hand_out())


def _worksheet(options: argparse.Namespace) -> None:
    """write a printable sheet and its answer key, beside a file of exercises"""
    assignment = read_assignment(read_file(options.path), prove=True)
    for path, key in zip(sheet_paths(options.path), (False, True), strict=True):
        path.write_text(worksheet(assignment, key=key), encoding="utf-8")
        _print(f"Wrote {path}")


def _grade(options: argparse.Namespace) -> None:
    """mark a folder of hand-ins, and write grades.csv and grades.html there"""
    grades = folders.grade_folder(options.path, options.assignment)
    _print("\n".join([reports.as_text(grades), *reports.against_the_expert(grades)]))
    folders.write_reports(grades, options.path)
    _print(f"Wrote {folders.CSV} and {folders.HTML} in {options.path}")


def _serve(options: argparse.Namespace) -> None:
    """run a server for playing together"""
    from hearts_lab.online.server import serve  # loads Tornado, which no other command needs

    def ready(addresses: list[str]) -> None:
        _print(f"Players open {' or '.join(addresses)}")
        if options.host == LOOPBACK:
            _print("That works on this computer only. To let others in, add --host 0.0.0.0")
        _print("Press Ctrl+C to stop. Games are kept, and go on when it starts again.")

    serve(
        options.host, options.port, (options.db or default_database()).expanduser(), ready, Limits()
    )


def _print(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    try:
        print(text, file=stream, flush=True)
    except UnicodeEncodeError:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
        print(text.translate(str.maketrans("♣♦♥♠−", "CDHS-")), file=stream, flush=True)
