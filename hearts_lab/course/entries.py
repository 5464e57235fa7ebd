"""Reading the course's files: each topic's exercises, and those that have been retired."""

import tomllib
from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import Any

_RETIRED = "retired"  # the file of those that are off the map, topic by topic


@cache
def entries_on(topic: str) -> dict[str, Any]:
    """By name, in the order that the topic's notebook has them."""
    text = (files("hearts_lab.course") / f"{topic}.toml").read_text("utf-8")
    return {name: entry for name, entry in tomllib.loads(text).items() if name != "version"}


def topics_with_retired_entries() -> list[str]:
    return list(entries_on(_RETIRED))


def retired_entries_on(topic: str) -> dict[str, Any]:
    """As they were on the map, since a hand-in's codes are made from every key."""
    entries: dict[str, Any] = deepcopy(entries_on(_RETIRED).get(topic, {}))
    for entry in entries.values():
        del entry["replaced_by"]
    return entries


def place_on_the_map(name: str) -> str:
    """For a retired exercise, the name of the one that has taken its place. Otherwise its own."""
    topic, _, key = name.partition("/")
    if retired := entries_on(_RETIRED).get(topic, {}).get(key):
        return f"{topic}/{retired['replaced_by']}"
    return name
