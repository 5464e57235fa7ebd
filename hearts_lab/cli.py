"""The `hearts-lab` command."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.folder_tournament import USUAL_DEALS, play_folder
from hearts_lab.classroom.grade_reports import deal_results, grades_as_text
from hearts_lab.classroom.hand_in_folders import grade_folder, reports_for
from hearts_lab.classroom.links import advice_on, link_to
from hearts_lab.classroom.teachers_files import write_unless_edited
from hearts_lab.classroom.understanding import understanding_lines
from hearts_lab.classroom.worksheets import answer_key_html, worksheet_html, worksheet_paths
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import all_tricks
from hearts_lab.formats import pbn
from hearts_lab.formats.files import read_file
from hearts_lab.formats.records import read_annotated
from hearts_lab.launch.course_folder import copy_course
from hearts_lab.launch.launcher import open_course, open_game
from hearts_lab.launch.static_site import build_site
from hearts_lab.online.settings import LOOPBACK, PORT, Limits, default_database
from hearts_lab.storage.running_class import running_class
from hearts_lab.table import wording
from hearts_lab.words.english import as_points, pass_name
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import one_line

_COURSE_FOLDER = "~/Hearts Lab"


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}")
    except ValueError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Stopped.")
    return 0


def _fail(cause: str) -> int:
    for line in cause.splitlines():
        _print(f"hearts-lab: {line}", sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-lab", description="With no command, opens the Hearts course in JupyterLab."
    )
    parser.set_defaults(run=_open, folder=Path(_COURSE_FOLDER), port=None, no_browser=False)
    commands = parser.add_subparsers()

    def add_command(
        name: str, run: Callable[[argparse.Namespace], None], path: str = ""
    ) -> argparse.ArgumentParser:
        """Its help is the function's docstring."""
        command = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        if path:
            command.add_argument("path", type=Path, metavar=path)
        return command

    play = add_command("play", _play)
    copy = add_command("copy", _copy)
    # These may come before the command or after it, so neither place gives them a default.
    unset = argparse.SUPPRESS
    for opener in (parser, play):
        opener.add_argument("--port", type=int, default=unset, help="the port to open it on")
        opener.add_argument(
            "--no-browser", action="store_true", default=unset, help="only print the address"
        )
    for copier in (parser, copy):
        where = f"where your copy of the notebooks is kept (default: {_COURSE_FOLDER})"
        copier.add_argument("--folder", type=Path, default=unset, help=where)
    replay = add_command("replay", _replay, "FILE")
    replay.add_argument("--board", type=int, metavar="N", help="which board of a PBN file")
    assign = add_command("assign", _assign, "FILE")
    assign.add_argument(
        "--site", metavar="URL", help="the class's site or Binder: print a link instead of the text"
    )
    add_command("worksheet", _worksheet, "FILE")
    grade = add_command("grade", _grade, "FOLDER")
    grade.add_argument("--assignment", type=Path, metavar="FILE", help="if it isn't in the folder")
    grade.add_argument("--class-list", type=Path, metavar="FILE", help="to name who is missing")
    tournament = add_command("tournament", _tournament, "FOLDER")
    tournament.add_argument("--deals", type=int, metavar="N", help=f"default: {USUAL_DEALS}")
    tournament.add_argument("--games", type=int, metavar="N", help="whole games, instead of deals")
    tournament.add_argument(
        "--rules", default="standard", metavar="PRESET", help="default: standard"
    )
    tournament.add_argument(
        "--seconds", type=float, default=5, metavar="S", help="the limit for a move (default: 5)"
    )
    add_command("site", _site, "FOLDER")
    serve = add_command("serve", _serve)
    serve.add_argument("--host", default=LOOPBACK, help="0.0.0.0 lets other computers in")
    serve.add_argument("--port", type=int, default=unset, help=f"default: {PORT}")
    serve.add_argument("--db", type=Path, metavar="FILE", help="default: in your data folder")
    live = add_command("class", _class)
    live.add_argument("path", type=Path, nargs="?", metavar="FILE", help="an assignment to set")
    live.add_argument("--host", default=LOOPBACK, help="0.0.0.0 lets phones in at once")
    live.add_argument("--port", type=int, default=unset, help=f"default: {PORT}")
    live.add_argument(
        "--no-browser", action="store_true", default=unset, help="only print the teacher's link"
    )
    return parser


def _open(options: argparse.Namespace) -> None:
    _copy(options)

    def ready(address: str) -> None:
        _print(f"The course is at {address}")
        _print("Leave this window open while you use it. To stop, press Ctrl+C twice.")

    open_course(options.folder.expanduser(), options.port, ready, browser=not options.no_browser)


def _copy(options: argparse.Namespace) -> None:
    """copy the course to your folder, or bring it up to date, and open nothing"""
    folder = options.folder.expanduser()
    for name in copy_course(folder):
        _print(f"Your edited {name} is kept. To get its new version, rename or delete yours.")
    _print(f"Your notebooks are in {folder}.")


def _play(options: argparse.Namespace) -> None:
    """open just the game in a browser"""

    def ready(address: str) -> None:
        _print(f"The game is at {address}")
        _print("It is saved after every move. To stop, press Ctrl+C here.")

    open_game(options.port, ready, browser=not options.no_browser)


def _site(options: argparse.Namespace) -> None:
    """build the course as a static JupyterLite site"""
    if note := build_site(options.path):
        _print(note)
    _print(f"Put {options.path} on any web host, and send students to its start.html")


def _replay(options: argparse.Namespace) -> None:
    """print a record's tricks and scores"""
    record = read_annotated(read_file(options.path, pbn.MAX_FILE), options.board)
    game = record.game
    names = record.names_or(Names.usual(game.rules.players))
    for number, deal in enumerate(game.deals, start=1):
        _print(f"Deal {deal.setup.number or number}: {pass_name(deal.direction)}")
        for line in _deal_in_words(deal, names):
            _print(f"  {line}")
        for place, note in sorted(record.notes.items()):
            if place.deal_index == number - 1:
                _print(f"  Note on move {place.number}: {one_line(note)}")
    if not game.is_one_deal:
        for number, halved in enumerate(wording.halved_totals(game, names), start=1):
            for sentence in halved:
                _print(f"After deal {number}: {sentence}")
        _print(f"Totals: {_by_name(game.totals, names)}")
        if game.winners:
            _print(wording.victory(game.winners, game.totals, names))


def _deal_in_words(deal: Deal, names: Names) -> Iterator[str]:
    for seat, cards in enumerate(deal.passed):
        if cards:
            yield f"{names.does(seat, 'pass')} {cards}"
    for number, trick in enumerate(all_tricks(deal), start=1):
        in_columns = "".join(str(card).rjust(4) for card in trick.cards)
        line = f"{number:2}. {names[trick.leader]:{max(4, *map(len, names))}} {in_columns}"
        if len(trick.cards) == deal.rules.players:
            yield f"{line}   {names.does(trick.winner, 'take')} {as_points(trick.points)}"
        elif trick.cards:
            yield line
    if deal.scores:
        yield f"Scores: {_by_name(deal.scores, names)}"
    else:
        yield f"Unfinished. Points so far: {_by_name(deal.points, names)}"


def _by_name(numbers: Sequence[int], names: Names) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))


def _assign(options: argparse.Namespace) -> None:
    """check a file of exercises, and print the text to hand out"""
    assignment = read_assignment(read_file(options.path), prove=True)
    link = None if options.site is None else link_to(assignment, options.site)
    _print("\n".join([f"{assignment.summary()}.", *understanding_lines(assignment)]), sys.stderr)
    if link and advice_on(link):
        _print(advice_on(link), sys.stderr)
    _print(link or assignment.hand_out())


def _worksheet(options: argparse.Namespace) -> None:
    """write a printable sheet and its answer key, beside a file of exercises"""
    assignment = read_assignment(read_file(options.path), prove=True)
    pages = worksheet_html(assignment), answer_key_html(assignment)
    for line in write_unless_edited(dict(zip(worksheet_paths(options.path), pages, strict=True))):
        _print(line)


def _grade(options: argparse.Namespace) -> None:
    """mark a folder or a .zip of hand-ins, and write the grades as CSV and HTML"""
    grades = grade_folder(options.path, options.assignment, options.class_list)
    _print(grades_as_text(grades))
    for results in deal_results(grades):
        _print(str(results))
    for line in write_unless_edited(reports_for(grades, options.path)):
        _print(line)


def _tournament(options: argparse.Namespace) -> None:
    """play a folder of .py bots against each other. This runs their code, and is no sandbox"""
    report = play_folder(options.path, options.rules, options.deals, options.games, options.seconds)
    for line in report:
        _print(line)


def _serve(options: argparse.Namespace) -> None:
    """run a server for playing together"""
    from hearts_lab.online.server import serve  # loads Tornado, which no other command needs

    def ready(addresses: list[str]) -> None:
        _print(f"Players open {' or '.join(addresses)}")
        if options.host == LOOPBACK:
            _print("That works on this computer only. To let others in, add --host 0.0.0.0")
        _print("Press Ctrl+C to stop. Games are kept, and go on when it starts again.")

    database = (options.db or default_database()).expanduser()
    port = PORT if options.port is None else options.port
    serve(options.host, port, database, ready, Limits())


def _class(options: argparse.Namespace) -> None:
    """run a live class, which students join from their phones"""
    from hearts_lab.online.classes.class_server import serve_a_class  # loads Tornado

    def ready(address: str, teachers_link: str) -> None:
        _print(f"Students open {address}")
        if options.host == LOOPBACK:
            _print("That works on this computer only, until you let phones in from your screen.")
        _print(f"Your screen is at {teachers_link}")
        _print("That link works once, so open it before you put this window on a projector.")
        _print("Press Ctrl+C to stop. Names and answers are kept until you delete them.")
        if not options.no_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[teachers_link], daemon=True).start()

    if running := running_class():
        raise ValueError(f"A class is running already, at {running.url}. Stop that one first.")
    assignment = read_assignment(read_file(options.path), prove=True) if options.path else None
    serve_a_class(assignment, options.host, PORT if options.port is None else options.port, ready)


def _print(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:  # Some terminals have no suit symbols.
        in_letters = text.translate(str.maketrans("♣♦♥♠−“”", 'CDHS-""'))
        text = in_letters.encode(encoding, errors="replace").decode(encoding)
    print(text, file=stream, flush=True)
