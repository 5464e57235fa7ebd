"""Reading exercises from TOML, and finding every fault. docs/exercises.md has the format."""

import re
import tomllib
from dataclasses import replace
from typing import Any, Literal

from hearts_lab.engine.dealing import read_leg
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons.exercise import SETUP_KEYS, SOURCE_KEYS, VERSION, Exercise, as_text
from hearts_lab.lessons.exercise_positions import read_rules_and_deal
from hearts_lab.lessons.kinds import all_kinds, kind_named, table_for
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.words.english import counted, listed
from hearts_lab.words.user_input import folded, one_of, quoted, tidy, whole_number

# The keys that every kind has, with their types. Each kind adds its own.
WORDING_KEYS = {
    "title": str,
    "prompt": str,
    "right": str,
    "wrong": str,
    "why": dict,
    "hints": list,
    "best": str,
    "tempting": str,
}
_OTHER_KEYS = {
    "kind": str,
    "rules": str,
    "house_rules": dict,
    "played": str,
    "totals": list,
    "number": int,
    "open": bool,
    "hide": list,
    "guided": bool,
}
_COMMON_KEYS: dict[str, type] = {**WORDING_KEYS, **SOURCE_KEYS, **SETUP_KEYS, **_OTHER_KEYS}
_TYPE_NAMES: dict[type, str] = {
    str: '"text in quotes"',
    int: "a whole number",
    bool: "true or false",
    list: "a [list]",
    dict: "{ key = value }",
}
_NAME = re.compile(r"\w[\w -]{0,39}")
_HEADER = re.compile(r"\s*\[([^\[\]]+)\]\s*(?:#.*)?")
_CODE_FENCE = re.compile(r"(?m)^[ \t]*```.*$")
# Parsing a key takes memory that grows with the square of its number of parts.
_KEY_OF_MANY_PARTS = re.compile(
    r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){50}"""
)

Entry = dict[str, Any]  # one exercise's keys and values


def read_toml(text: str) -> dict[str, Any]:
    """The exercises' entries by name, and any plain keys such as a title."""
    tidied = _CODE_FENCE.sub("", tidy(text))
    if _KEY_OF_MANY_PARTS.search(text) or _KEY_OF_MANY_PARTS.search(tidied):
        raise ValueError("A key in this text has too many dotted parts: the limit is 50.")
    try:
        document = _parse(text, tidied)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_explain_syntax_error(str(error), tidied.split("\n"))) from None
    except RecursionError:
        raise ValueError("The brackets in this text are nested too deeply.") from None
    # An exercise's name keeps its capitals.
    document = {
        key if isinstance(value, dict) else key.lower(): value for key, value in document.items()
    }
    if "version" in document:
        document["version"] = _read_version(document["version"])
    return document


def _read_version(typed: object) -> int:
    for version in range(1, VERSION + 1):
        if typed == version or str(typed).strip() == str(version):
            return version
    raise ValueError(f"This Hearts Lab reads versions up to {VERSION}, not {quoted(typed)}.")


def _parse(as_typed: str, tidied: str) -> dict[str, Any]:
    """Curly quotes may be meant, inside a prompt. If not, a word processor has put them in."""
    try:
        return tomllib.loads(as_typed)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(tidied)


def _explain_syntax_error(complaint: str, lines: list[str]) -> str:
    """tomllib gives the line and the cause only as English, so they are picked out of that."""
    found = re.search(r" \(at line (\d+),.*", complaint)
    number = int(found[1]) if found else len(lines)
    cause = complaint.partition(" (at ")[0][:200]
    if cause == "Invalid value":
        cause = 'Invalid value: text needs "quotes", and true and false need small letters'
    elif "table declaration" in cause:
        cause = 'A name with spaces needs quotes, as in ["Question 1"]'
    where = "Line"
    for line in lines[:number]:
        if header := _HEADER.fullmatch(line):
            where = f"Exercise {header[1][:60]}, line"
    return f"{where} {number}: {cause}, in {quoted(lines[number - 1].strip())}."


def read_exercises(
    entries: dict[str, Any],
    *,
    prefix: str = "",
    version: int = VERSION,
    unsound: Literal["trust", "refuse", "set aside"] = "trust",
) -> dict[str, Exercise]:
    """The exercises, or a ValueError with a line for each fault.

    `unsound` says what becomes of one that fails its proof. With "trust", none is proved.
    """
    exercises = {}
    faults = []
    for key, entry in entries.items():
        name = prefix + key
        if not isinstance(entry, dict):
            faults.append(f"{quoted(key)} is outside any exercise. Start each with its [name].")
            continue
        causes = _faults_in_keys(entry)
        if not _NAME.fullmatch(key):
            causes.append("A name is up to 40 letters, digits, spaces and dashes.")
        if not causes:
            try:
                exercises[name] = _make_exercise(name, entry, version)
                if unsound == "refuse":
                    table_for(exercises[name]).prove()
                elif unsound == "set aside":
                    table_for(exercises[name]).prove_the_key()
            except ValueError as error:
                if unsound == "set aside":
                    exercises[name] = _set_aside(name, with_plain_keys(entry), str(error))
                else:
                    causes.append(str(error))
        faults += [f"Exercise {name[:60]}: {cause}" for cause in causes]
    if faults:
        raise ValueError("\n".join(faults))
    return exercises


def _faults_in_keys(entry: Entry) -> list[str]:
    """Every key that is misspelt, missing or of the wrong type."""
    types = dict(_COMMON_KEYS)
    faults = []
    if "kind" not in with_plain_keys(entry):
        faults.append("It needs a 'kind'.")
    else:
        try:
            types |= _kind_of(with_plain_keys(entry)).keys
        except ValueError as error:
            faults.append(str(error))
    if entry.keys() - types.keys():
        # Another kind's key is no misspelling. Hand-outs exist that have one, and have to open.
        for kind in all_kinds().values():
            for key, wanted in kind.keys.items():
                types.setdefault(key, wanted)
    for key, value in entry.items():
        try:
            wanted = types[one_of(types, key, "key")]
        except ValueError as error:
            faults.append(str(error))
            continue
        if wanted is not object and type(value) is not wanted:
            faults.append(f"{key!r} must be {_TYPE_NAMES[wanted]}, not {quoted(value)}.")
            if folded(key) == "house_rules":
                faults[-1] += ' For example: house_rules = { sun = true }, or rules = "omnibus"'
    return faults


def _kind_of(entry: Entry) -> type[Kind]:
    return kind_named(entry["kind"])


def with_plain_keys(entry: Entry) -> Entry:
    return {key.strip().lower(): value for key, value in entry.items()}


def _set_aside(name: str, entry: Entry, fault: str) -> Exercise:
    title, prompt = _title_of(name, entry), entry.get("prompt", "")
    return Exercise(name, _kind_of(entry).kind, Rules(), None, title, prompt, fault=fault)


def _title_of(name: str, entry: Entry) -> str:
    return str(entry.get("title", name.rpartition("/")[2].replace("-", " ").capitalize()))


def _make_exercise(name: str, typed: Entry, version: int) -> Exercise:
    entry = _each_key_once(typed)
    kind = _kind_of(entry)
    if unused := _unused_keys(entry, kind):
        keys = listed(map(repr, unused), "or")
        raise ValueError(f"A {kind.kind!r} exercise like this makes no use of {keys}.")
    task = {key: entry[key] for key in kind.keys if key in entry}
    if task.get("goal"):
        task["goal"] = _each_key_once(task["goal"])
        if not entry.get("prompt"):
            raise ValueError("It has a goal, so it needs a 'prompt' that says what the goal is.")
    rules, deal, typed_hands = read_rules_and_deal(entry, kind, version)
    exercise = Exercise(
        name=name,
        kind=kind.kind,
        rules=rules,
        deal=deal,
        title=_title_of(name, entry),
        prompt=entry.get("prompt", ""),
        task=task,
        given=frozenset(entry),
        version=version,
        typed_hands=typed_hands,
        totals=_read_totals(entry["totals"], rules) if "totals" in entry else None,
        number=whole_number(entry.get("number", 1), "The deal's number", 1),
        leg=read_leg(entry.get("leg", "up"), rules),
        open=entry.get("open", True),
        hide=[one_of(("points", "status"), part, "part to hide") for part in entry.get("hide", [])],
        right=entry.get("right", ""),
        wrong=entry.get("wrong", ""),
        why={answer: as_text(text, "'why'") for answer, text in entry.get("why", {}).items()},
        hints=[as_text(hint, "hint") for hint in entry.get("hints", [])],
        best=entry.get("best", ""),
        tempting=entry.get("tempting", ""),
        guided=entry.get("guided", False),
    )
    if exercise.prompt.strip():
        return exercise
    return replace(exercise, prompt=kind.default_prompt(exercise))


def _each_key_once(typed: Entry) -> Entry:
    entry = with_plain_keys(typed)
    if len(entry) < len(typed):
        raise ValueError("Two of its keys differ only in their capitals.")
    return entry


def _unused_keys(entry: Entry, kind: type[Kind]) -> list[str]:
    """Those that would make no difference, which is never what their author meant."""
    unused = (entry.keys() - _COMMON_KEYS.keys()) | set(kind.unused_keys)
    if not entry.keys() & SOURCE_KEYS.keys():
        unused |= {"played", "open", "hide", *SETUP_KEYS} - set(kind.keys_with_no_deal)
    if "seed" not in entry and not kind.uses_the_deals_number:
        unused.add("number")
    if kind.hides_other_hands and entry.get("open"):
        unused.add("open")
    return [key for key in entry if key in unused and key not in kind.keys]


def _read_totals(typed: list[Any], rules: Rules) -> list[int]:
    if len(typed) != rules.players:
        raise ValueError(f"It has {rules.players} players, and {counted(len(typed), 'total')}.")
    return [whole_number(total, "A total") for total in typed]
