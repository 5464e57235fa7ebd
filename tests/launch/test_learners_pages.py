import json

import pytest

from hearts_lab.launch.learners_pages import GLOSSARY, learners_pages, read_terms
from hearts_lab.launch.shipped import course_notebooks


def test_every_notebook_outside_the_classroom_is_a_page_with_its_own_title():
    notebooks, pages = course_notebooks(), learners_pages()
    assert set(pages) == {name for name in notebooks if not name.startswith("classroom/")}
    for name, page in pages.items():
        heading = json.loads(notebooks[name].read_bytes())["cells"][0]["source"][0]
        assert page["title"].lower() in heading.lower()


def test_every_row_of_the_glossary_is_a_term_that_a_page_explains():
    (cell,) = json.loads(course_notebooks()[GLOSSARY].read_bytes())["cells"]
    rows = [line for line in cell["source"] if line.startswith("|")][2:]
    terms = read_terms("".join(cell["source"]))
    assert [term["word"] for term in terms] == [row.split("**")[1] for row in rows]
    assert {term["explainedIn"] for term in terms} <= set(learners_pages())
    with pytest.raises(ValueError, match="needs a word, a meaning and a link"):
        read_terms("| **void** | holding no card of a suit | Tricks |")
