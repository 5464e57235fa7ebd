"""Reading exercises from TOML, and finding every fault. docs/exercises.md has the format."""

import re
import tomllib
from typing import Any, Literal

from hearts_lab.engine.cards import Card, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import FIELDS, Rules
from hearts_lab.formats.records import read_deal
from hearts_lab.lessons.exercise import VERSION, Exercise
from hearts_lab.lessons.kinds import all_kinds, table_for
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.words.user_input import one_of, quoted, tidy, unknown_name, whole_number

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
_SOURCE_KEYS = {"hands": list, "position": str, "trick": str, "seed": int}
_RULES_KEYS = {"rules": str, "house_rules": dict}
_SETUP_KEYS = {"leader": int, "taken": list, "hearts_broken": bool, "direction": str, "leg": str}
_OTHER_KEYS = {
    "kind": str,
    "played": str,
    "totals": list,
    "number": int,
    "open": bool,
    "hide": list,
    "guided": bool,
}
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
                exercises[name] = _make_exercise(name, with_plain_keys(entry), version)
                if unsound != "trust":
                    table_for(exercises[name]).prove()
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
    types: dict[str, type] = {
        **WORDING_KEYS,
        **_SOURCE_KEYS,
        **_RULES_KEYS,
        **_SETUP_KEYS,
        **_OTHER_KEYS,
    }
    # Hand-outs exist that have another kind's keys, so those are allowed, and ignored.
    for kind in all_kinds().values():
        for key, wanted in kind.keys.items():
            types.setdefault(key, wanted)
    faults = []
    if "kind" not in with_plain_keys(entry):
        faults.append("It needs a 'kind'.")
    elif own_kind := all_kinds().get(str(with_plain_keys(entry)["kind"]).strip().lower()):
        types |= own_kind.keys
    else:
        faults.append(
            str(unknown_name(all_kinds(), with_plain_keys(entry)["kind"], "kind of exercise"))
        )
    for key, value in entry.items():
        try:
            wanted = types[one_of(types, key, "key")]
        except ValueError as error:
            faults.append(str(error))
            continue
        if wanted is not object and type(value) is not wanted:
            faults.append(f"{key!r} must be {_TYPE_NAMES[wanted]}, not {quoted(value)}.")
    return faults


def unused_keys(entry: Entry) -> list[str]:
    """Of an exercise that can be read: the keys that make no difference to its kind."""
    entry = with_plain_keys(entry)
    kind = _kind_of(entry)
    unused = {key for other in all_kinds().values() for key in other.keys} - kind.keys.keys()
    if kind.is_marked_by_score:
        unused |= {"right", "wrong", "why", "hints", "best", "tempting", "hide", "open", "guided"}
    if not entry.keys() & _SOURCE_KEYS.keys():
        unused |= {"played", *_SETUP_KEYS}
    return [key for key in entry if key in unused]


def _kind_of(entry: Entry) -> type[Kind]:
    return all_kinds()[one_of(all_kinds(), entry["kind"], "kind of exercise")]


def with_plain_keys(entry: Entry) -> Entry:
    return {key.strip().lower(): value for key, value in entry.items()}


def _set_aside(name: str, entry: Entry, fault: str) -> Exercise:
    title, prompt = _title_of(name, entry), entry.get("prompt", "")
    return Exercise(name, _kind_of(entry).kind, Rules(), None, title, prompt, fault=fault)


def _title_of(name: str, entry: Entry) -> str:
    return str(entry.get("title", name.rpartition("/")[2].replace("-", " ").capitalize()))


def _make_exercise(name: str, entry: Entry, version: int) -> Exercise:
    kind = _kind_of(entry)
    task = {key: entry[key] for key in kind.keys if key in entry}
    if task.get("goal"):
        task["goal"] = with_plain_keys(task["goal"])
        if "prompt" not in entry:
            raise ValueError("It has a goal, so it needs a 'prompt' that says what the goal is.")
    totals = None
    if "totals" in entry:
        totals = [whole_number(total, "A total") for total in entry["totals"]]
    rules, deal, typed_hands = _read_position(entry, kind)
    return Exercise(
        name=name,
        kind=kind.kind,
        rules=rules,
        deal=_after_played_cards(deal, entry.get("played", "")),
        title=_title_of(name, entry),
        prompt=entry.get("prompt", kind.default_prompt(task)),
        task=task,
        version=version,
        typed_hands=typed_hands,
        totals=totals,
        number=entry.get("number", 1),
        open=entry.get("open", True),
        hide=[one_of(("points", "status"), part, "part to hide") for part in entry.get("hide", [])],
        right=entry.get("right", ""),
        wrong=entry.get("wrong", ""),
        why={_code_if_card(answer): str(text) for answer, text in entry.get("why", {}).items()},
        hints=[str(hint) for hint in entry.get("hints", [])],
        best=entry.get("best", ""),
        tempting=entry.get("tempting", ""),
        guided=entry.get("guided", False),
    )


def _read_position(entry: Entry, kind: type[Kind]) -> tuple[Rules, Deal | None, list[str]]:
    """The rules, the deal if it has one, and its hands as they were typed."""
    _check_one_source(entry)
    setup = {key: entry[key] for key in _SETUP_KEYS if key in entry}
    if "position" in entry:
        deal = read_deal(entry["position"])
        return deal.rules, deal, [str(hand) for hand in deal.hands]
    if "seed" in entry:
        rules = _read_rules(entry, hands=[])
        deal = Deal.shuffled(rules, seed=entry["seed"], number=entry.get("number", 1), **setup)
        return rules, deal, [str(hand) for hand in deal.hands]
    hands = entry.get("hands", [])
    trick = as_listed(entry.get("trick", ""))
    if trick:
        # A trick on its own is a deal of one card each.
        leader = setup.setdefault("leader", 0)
        hands = [trick[(seat - leader) % len(trick)].code for seat in range(len(trick))]
    rules = _read_rules(entry, hands)
    if not hands:
        return rules, None, []
    setup.setdefault("direction", kind.default_direction)
    deal = Deal.from_hands(hands, rules, **setup)
    for card in trick:
        deal = deal.play(card)
    return rules, deal, hands


def _check_one_source(entry: Entry) -> None:
    """A record says everything about its position, and a seed all but the rules and the leg."""
    sources = [key for key in _SOURCE_KEYS if key in entry]
    clashes = sources[1:]
    if "position" in entry:
        clashes += [key for key in (*_RULES_KEYS, *_SETUP_KEYS) if key in entry]
    if "seed" in entry:
        clashes += sorted(key for key in _SETUP_KEYS if key in entry and key != "leg")
    if clashes:
        raise ValueError(f"It can't have both {sources[0]!r} and {clashes[0]!r}.")


def _read_rules(entry: Entry, hands: list[str]) -> Rules:
    players = len(hands) or len(entry.get("totals", [])) or 4
    changes = {"players": players}
    for rule, value in entry.get("house_rules", {}).items():
        changes[one_of(FIELDS, rule, "rule")] = value
    return Rules.preset(entry.get("rules", "standard"), **changes)


def _after_played_cards(deal: Deal | None, played: str) -> Deal | None:
    cards = as_listed(played)
    if deal is None:
        return None
    for card in cards:
        if refusal := deal.why_not(card):
            raise ValueError(f"In 'played', {card} isn't legal. {refusal}")
        deal = deal.play(card)
    return deal


def _code_if_card(typed: str) -> str:
    """A card's code, however it was typed. Any other answer stays as it is."""
    try:
        return Card(typed).code
    except ValueError:
        return typed
