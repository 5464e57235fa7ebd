"""The codes that tie a hand-in to its assignment, and tell a mended quiz from a different one.

Students hold these in their hand-ins, so how they are made must never change.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from hearts_lab.lessons.exercise_files import WORDING_KEYS, Entry
from hearts_lab.words.user_input import folded

_MOST_WORDS = 40
_QUESTION_CODE = re.compile(r"(\w{6})(?:-(\w{4})-((?:\w{3})*|x)-(\w{4})?(\w*))?")


def digest(value: object, length: int) -> str:
    text = json.dumps(value, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def option_code(option: object) -> str:
    return digest(folded(str(option)), 3)


class QuestionCode(NamedTuple):
    task: str  # its name, its cards and its goal. A change to these makes it another question
    wording: str = ""  # changes with any option, a choice's prompt or answer, or a verdict
    options: tuple[str, ...] = ()
    # The prompt of a `choice` or an `explain` is its whole question. It has a code, and a digit
    # for each of its words.
    prompt: str = ""
    words: str = ""

    def __str__(self) -> str:
        if not self.wording:
            return self.task
        options = "".join(self.options) or "x"  # Some editors would make one dash out of two.
        return f"{self.task}-{self.wording}-{options}-{self.prompt}{self.words}"

    def has_the_options_of(self, earlier: QuestionCode) -> bool:
        """But for a few, which may have been mended."""
        still_there = [option for option in earlier.options if option in self.options]
        return 2 * len(still_there) >= len(earlier.options)

    def has_nearly_the_prompt_of(self, earlier: QuestionCode) -> bool:
        """One word may differ, or one in four."""
        blocks = SequenceMatcher(None, self.words, earlier.words).get_matching_blocks()
        words = max(len(self.words), len(earlier.words))
        changed = words - sum(block.size for block in blocks)
        return changed <= max(1, words // 4)


class Codes(NamedTuple):
    version: int  # of the exercises, which says what their keys meant
    title: str
    questions: tuple[QuestionCode, ...]

    def __str__(self) -> str:
        return " / ".join(map(str, [self.version, self.title, *self.questions]))

    @property
    def whole(self) -> str:
        """The assignment's own code."""
        return digest([self.title, *map(str, self.questions)], 8)

    def counterpart_of(self, question: QuestionCode) -> QuestionCode | None:
        """Of these, the same question as it was before any mending."""
        for earlier in self.questions:
            if earlier.task == question.task and question.has_the_options_of(earlier):
                return earlier
        return None

    def could_be_mended_into(self, later: Codes) -> bool:
        """Whether they are one assignment, before and after the teacher's corrections."""
        count = max(len(self.questions), len(later.questions))
        same = reworded = 0
        for question in later.questions:
            earlier = self.counterpart_of(question)
            if earlier and earlier.prompt == question.prompt:
                same += 1
            elif earlier and question.has_nearly_the_prompt_of(earlier):
                reworded += 1
        if self.title != later.title:
            return same == count
        return 2 * same > count or (reworded == 1 and same == count - 1)


def codes_for(version: int, title: str, entries: Mapping[str, Entry]) -> Codes:
    questions = tuple(_question_code(name, entry) for name, entry in entries.items())
    return Codes(version, digest(folded(title), 4), questions)


def _question_code(name: str, entry: Entry) -> QuestionCode:
    can_be_mended = {*WORDING_KEYS, "options", "answer", "guided", "verdicts"}
    task = digest([folded(name), {key: entry[key] for key in entry.keys() - can_be_mended}], 6)
    if entry["kind"] == "best-card":
        return QuestionCode(task, wording=digest(_cards_accepted(entry), 4))
    if "options" not in entry and entry["kind"] != "explain":
        return QuestionCode(task)
    options = entry.get("options", [])
    prompt = entry.get("prompt", "") if entry["kind"] in ("choice", "explain") else ""
    words = [word.strip(".,:;?!") for word in folded(prompt).split()]
    return QuestionCode(
        task,
        wording=digest([options, entry.get("answer"), words], 4),
        options=tuple(option_code(option) for option in options),
        prompt=digest(words, 4) if words else "",
        words="".join(digest(word, 1) for word in words[:_MOST_WORDS]),
    )


def _cards_accepted(entry: Entry) -> list[str]:
    verdicts = entry.get("verdicts", {}).items()
    return sorted(card for card, said in verdicts if isinstance(said, dict) and said.get("right"))


def read_codes(text: str) -> Codes | None:
    """As a hand-in has them, where mail may have put a line break anywhere."""
    parts = "".join(text.lower().split()).split("/")
    if len(parts) < 3 or parts[0] not in ("1", "2"):
        return None
    questions = []
    for part in parts[2:]:
        found = _QUESTION_CODE.fullmatch(part)
        if not found:
            return None
        task, wording, options, prompt, words = found.groups("")
        each_option = tuple(re.findall("...", options))
        questions.append(QuestionCode(task, wording, each_option, prompt, words))
    return Codes(int(parts[0]), parts[1], tuple(questions))


def version_1_code(entries: Mapping[str, Any]) -> str:
    """One hash of all the exercises, without their wording."""
    tasks = {}
    for name, entry in entries.items():
        tasks[name] = {key: entry[key] for key in entry if key.lower() not in WORDING_KEYS}
    return digest(tasks, 6)
