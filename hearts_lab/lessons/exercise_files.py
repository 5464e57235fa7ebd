"""Reading a TOML text of exercises, and finding every fault in it."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from hearts_lab.lessons.exercise import Exercise, key_faults, make_exercise
from hearts_lab.words.user_input import quoted, tidy

VERSION = 1
_NAME = re.compile(r"\w[\w -]{0,39}")
_HEADER = re.compile(r"\s*\[([^\[\]]+)\]\s*(?:#.*)?")


def read_tables(text: str) -> dict[str, Any]:
    """The TOML as typed or, if that fails, without what a word processor or a chat did to it."""
    tidied = re.sub(r"(?m)^[ \t]*```.*$", "", tidy(text))
    try:
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            tables = tomllib.loads(tidied)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_located(str(error), tidied.split("\n"))) from None
    except RecursionError:
        raise ValueError("The brackets in this text are nested too deeply.") from None
    tables = {key if isinstance(v, dict) else key.lower(): v for key, v in tables.items()}
    if (version := tables.pop("version", VERSION)) != VERSION:
        raise ValueError(f"This Hearts Lab reads version {VERSION}, not {quoted(version)}.")
    return tables


def _located(complaint: str, lines: list[str]) -> str:
    found = re.search(r" \(at line (\d+),.*", complaint)
    number = int(found[1]) if found else len(lines)
    names = [header[1] for line in lines[:number] if (header := _HEADER.fullmatch(line))]
    cause = complaint.partition(" (at ")[0][:200]
    if cause == "Invalid value":
        cause = 'Invalid value: text needs "quotes", and true and false need small letters'
    elif "table declaration" in cause:
        cause = 'A name with spaces needs quotes, as in ["Question 1"]'
    where = f"Exercise {names[-1][:60]}, line" if names else "Line"
    return f"{where} {number}: {cause}, in {quoted(lines[number - 1].strip())}."


def read_exercises(
    tables: dict[str, Any], prefix: str = "", check: Callable[[Exercise], None] = lambda _: None
) -> dict[str, Exercise]:
    """The exercises, or a ValueError with a line for each fault."""
    exercises, faults = {}, []
    for key, table in tables.items():
        name = prefix + key
        if not isinstance(table, dict):
            faults.append(f"{quoted(key)} is outside any exercise. Start each with its [name].")
            continue
        causes = key_faults(table)
        if not _NAME.fullmatch(key):
            causes.append("A name is up to 40 letters, digits, spaces and dashes.")
        if not causes:
            try:
                exercises[name] = make_exercise(name, table)
                check(exercises[name])
            except ValueError as error:
                causes.append(str(error))
        faults += [f"Exercise {name[:60]}: {cause}" for cause in causes]
    if faults:
        raise ValueError("\n".join(faults))
    return exercises
