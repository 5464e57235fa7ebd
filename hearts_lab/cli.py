"""The `hearts-lab` command."""

import argparse
import codecs
import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from hearts_lab.draw.scene import NAMES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.notation import MAX_TEXT
from hearts_lab.engine.reading import read_record
from hearts_lab.launcher import copy_course, open_course
from hearts_lab.table import commentary


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "replay":
            _print(_report(read_record(_read(options.file))))
        else:
            folder = options.folder.expanduser()
            copy_course(folder)
            _print(iter([f"Your notebooks are in {folder}. Press Ctrl+C twice here to stop."]))
            port = [] if options.port is None else [f"--port={options.port}"]
            open_course(folder, port + ["--no-browser"] * options.no_browser)
    except (OSError, ValueError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        print(f"hearts-lab: {cause}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-lab", description="With no command, opens the Hearts course in JupyterLab."
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("~/Hearts Lab"),
        help="where your copy of the notebooks is kept (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    commands = parser.add_subparsers(dest="command")
    replay = commands.add_parser("replay", help="print a record's tricks and scores")
    replay.add_argument("file", type=Path, metavar="FILE")
    return parser


def _read(path: Path) -> str:
    with path.open("rb") as file:
        # At four bytes a character, this is enough for a text that is too long to be seen as such.
        data = file.read(4 * MAX_TEXT + 8)
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if utf16 else "utf-8", errors="replace")


def _print(lines: Iterator[str]) -> None:
    text = "\n".join(lines)
    try:
        print(text, flush=True)
    except UnicodeEncodeError:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        print(text.translate(str.maketrans("♣♦♥♠−", "CDHS-")), flush=True)


def _report(record: Deal | Game) -> Iterator[str]:
    names = NAMES[: record.rules.players]
    for number, deal in enumerate(record.deals if isinstance(record, Game) else [record], start=1):
        yield f"Deal {deal.setup.number or number}: {commentary.pass_name(deal.direction)}"
        for name, cards in zip(names, deal.passed, strict=True):
            if cards:
                yield f"  {commentary.does(name, 'pass')} {cards}"
        for count, trick in enumerate((*deal.tricks, deal.trick), start=1):
            line = f"  {count:2}. {names[trick.leader]:4} " + "".join(
                f"{c!s:>4}" for c in trick.cards
            )
            if trick is not deal.trick:
                taker = commentary.does(names[trick.winner], "take")
                yield f"{line}   {taker} {commentary.points(trick.points)}"
            elif trick.cards:
                yield line
        heading = "Scores" if deal.scores else "Unfinished. Points so far"
        yield f"  {heading}: {_by_name(names, deal.scores or deal.points)}"
    if isinstance(record, Game):
        yield f"Totals: {_by_name(names, record.totals)}"
        if record.winners:
            yield commentary.victory(record.winners, record.totals, names)


def _by_name(names: Sequence[str], numbers: Sequence[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))
