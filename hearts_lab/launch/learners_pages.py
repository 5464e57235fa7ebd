"""What the reading view needs to know of the course: its pages, and the glossary's terms."""

import re
from typing import TypedDict

from hearts_lab.course.contents import STAGES
from hearts_lab.lessons.chapters import exercises_in

GLOSSARY = "glossary.ipynb"

_OTHER_TITLES = {
    "practice.ipynb": "Practice",
    "analyse.ipynb": "Analyse a hand",
    "play_with_friends.ipynb": "Play with friends",
    "homework.ipynb": "Homework",
    GLOSSARY: "Glossary",
}
_GLOSSARY_ROW = re.compile(r"\| \*\*(.+)\*\* \| (.+) \| \[.+\]\((.+\.ipynb)\) \|")


class Page(TypedDict):
    title: str
    stage: str
    exercises: list[str]


class Term(TypedDict):
    word: str
    meaning: str
    explainedIn: str


def learners_pages() -> dict[str, Page]:
    """By their notebooks' names, in the order of the contents."""
    pages = {}
    for stage, chapters in STAGES.items():
        for chapter in chapters:
            names = [exercise.name for exercise in exercises_in(chapter)]
            pages[f"{chapter.path}.ipynb"] = Page(title=chapter.title, stage=stage, exercises=names)
    for name, title in _OTHER_TITLES.items():
        pages[name] = Page(title=title, stage="Any time", exercises=[])
    return pages


def read_terms(glossary: str) -> list[Term]:
    """From the Markdown of the glossary's table."""
    terms = []
    for line in glossary.splitlines():
        if not line.startswith("| **"):
            continue
        row = _GLOSSARY_ROW.fullmatch(line)
        if not row:
            raise ValueError(f"A row of the glossary needs a word, a meaning and a link: {line}")
        word, meaning, notebook = row.groups()
        terms.append(Term(word=word, meaning=meaning.replace("*", ""), explainedIn=notebook))
    return terms
