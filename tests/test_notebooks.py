"""What nbval's own run of the notebooks doesn't prove."""

import ast
import json
import os
import re
import subprocess
import symtable
import sys
from pathlib import Path

import pytest

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.course.contents import CHAPTERS
from hearts_lab.launch.shipped import CELL_LIST, shipped_cell_list
from hearts_lab.lessons.chapters import cell_id, exercises_in

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted([*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/strategy/*.ipynb")])


def cells(path, kind):
    found = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [
        cell | {"source": "".join(cell["source"])} for cell in found if cell["cell_type"] == kind
    ]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_cell_is_short_stands_alone_is_compared_and_has_a_picture(path):
    for cell in cells(path, "code"):
        assert len(cell["source"].splitlines()) <= 2
        assert "NBVAL" not in cell["source"].upper()
        tags = set(cell["metadata"].get("tags", []))
        assert tags <= {"on-request", "needs-a-computer", "uses-earlier-cells"}
        assert re.fullmatch(
            r"from hearts_lab import (?:Rules, |View, )?(\w+)\n\1\(.*\)", cell["source"]
        )
        (output,) = cell["outputs"]
        assert set(output["data"]) == {"text/plain", "text/html"}
        assert "".join(output["data"]["text/html"]).startswith(("<img ", "<p"))


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("notebooks/**/[!.]*.ipynb")), ids=lambda p: p.stem
)
def test_links_lead_somewhere(path):
    text = " ".join(cell["source"] for cell in cells(path, "markdown"))
    links = re.findall(r"\]\(([^)#]+)\)", text)
    assert links
    assert all((path.parent / link).exists() for link in links)
    for link, linked_cell in re.findall(r"\]\(([^)#]+)#cell-id=([^)]+)\)", text):
        there = cells(path.parent / link, "code") + cells(path.parent / link, "markdown")
        assert linked_cell in [cell["id"] for cell in there]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.topic)
def test_a_notebook_has_its_chapters_exercises_in_the_maps_order(chapter):
    shown = [
        (found[1], cell["id"])
        for cell in cells(ROOT / "notebooks" / f"{chapter.path}.ipynb", "code")
        if (found := re.search(r'exercise\("(.+)"\)', cell["source"]))
    ]
    assert shown == [(exercise.name, cell_id(exercise)) for exercise in exercises_in(chapter)]


def test_the_extensions_list_of_cells_is_up_to_date():
    assert CELL_LIST.read_text(encoding="utf-8") == shipped_cell_list()


def test_slow_cells_and_servers_wait_to_be_asked():
    slow = re.compile(r"\b(experiment|tournament|assign|grade|host|join|live_class|LocalCluster)\(")
    notebooks = json.loads(shipped_cell_list()).values()
    found = [cell for book in notebooks for cell in book["cells"] if slow.search(cell["source"])]
    assert len(found) > 10
    assert [cell["source"] for cell in found if "on-request" not in cell["tags"]] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "passes"),
    [
        ("import hearts_lab.draw.card_art as art; art.INK['H'] = 'green'", True),
        ("import hearts_lab.engine.deal as deal; deal.breaks_hearts = lambda *_: True", False),
        (
            "from hearts_lab.engine import legality; legality.restrictions_in = lambda _: []",
            False,
        ),
    ],
    ids=["card art", "what breaks hearts", "what may be played"],
)
def test_a_changed_rule_fails_a_notebook_and_changed_art_does_not(change, passes, tmp_path):
    startup = tmp_path / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "change.py").write_text(f"{change}\nopen({str(tmp_path / 'ran')!r}, 'w').close()")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-n0", "notebooks/04_breaking_hearts.ipynb"],
        cwd=ROOT,
        env=os.environ | {"IPYTHONDIR": str(tmp_path)},
        capture_output=True,
    )
    assert (tmp_path / "ran").exists()
    assert run.returncode == (0 if passes else 1)


def prose(chapter):
    """All that a learner can read in a notebook, but for its links."""
    path = ROOT / "notebooks" / f"{chapter.path}.ipynb"
    parts = [re.sub(r"\[.*?\]\(.*?\)", "", cell["source"]) for cell in cells(path, "markdown")]
    for found in exercises_in(chapter):
        parts += [found.title, found.prompt, found.right, found.wrong, *found.hints]
        parts += found.why.values()
    return " ".join(parts).lower()


def test_no_term_is_used_before_the_notebook_that_explains_it():
    glossary = cells(ROOT / "notebooks" / "glossary.ipynb", "markdown")[0]["source"]
    terms = dict(re.findall(r"\| \*\*(.+)\*\* \|.*\]\((.+)\.ipynb\)", glossary))
    assert len(terms) > 30
    first_uses = {
        term: next(
            chapter.path
            for chapter in CHAPTERS
            if re.search(r"\b" + term.replace(" ", r"(?:ing)? ") + r"(s|ing|ed)?\b", prose(chapter))
        )
        for term in terms
    }
    assert first_uses == terms


@pytest.mark.parametrize("idea", IDEAS.values(), ids=IDEAS)
def test_an_idea_is_taught_in_its_chapter_in_the_coachs_words(idea):
    assert f"**{idea.name}.** {idea.advice}".lower() in prose(idea.chapter)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("notebooks/classroom/lesson_*.ipynb")), ids=lambda path: path.stem
)
def test_a_lessons_code_gives_away_no_hidden_hand(path):
    hides_hands = re.compile('ask="known"|"chances"|seat=')
    for cell in cells(path, "code"):
        if hides_hands.search(cell["source"]):
            assert cell["metadata"]["jupyter"]["source_hidden"]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("notebooks/classroom/lesson_*.ipynb")), ids=lambda path: path.stem
)
def test_a_lesson_has_the_same_work_with_a_network_and_without_and_shows_no_answer(path):
    code = cells(path, "code")
    calls = [cell["source"].splitlines()[-1] for cell in code]
    assert calls[0] == "live_class()"
    assert {"live_class(work)", "assign(work)"} <= set(calls)
    (work,) = [cell for cell in code if cell["source"].startswith("work = ")]
    assert work["metadata"] == {"jupyter": {"source_hidden": True}}  # It runs unasked.
    assert not any('panel="chances"' in cell["source"] for cell in code)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("notebooks/classroom/*.ipynb")), ids=lambda path: path.stem
)
def test_a_cell_that_uses_earlier_ones_says_so(path):
    """Or else it would be woken before them, or without them."""
    made_above = set()
    for cell in cells(path, "code"):
        table = symtable.symtable(cell["source"], "cell", "exec")
        made = {name.get_name() for name in table.get_symbols() if name.is_local()}
        used = {node.id for node in ast.walk(ast.parse(cell["source"])) if type(node) is ast.Name}
        if (used - made) & made_above:
            assert "uses-earlier-cells" in cell["metadata"].get("tags", []), cell["source"]
        made_above |= made


@pytest.mark.parametrize("chapter", CHAPTERS[1:], ids=lambda chapter: chapter.topic)
def test_a_chapter_ends_with_what_you_can_now_do_and_one_way_on(chapter):
    last = json.loads((ROOT / "notebooks" / f"{chapter.path}.ipynb").read_bytes())["cells"][-1]
    *_, can_do, onward = "".join(last["source"]).split("\n\n")
    assert can_do.startswith("**You can now**")
    assert re.fullmatch(r"\*\*Next: \[.+\]\(.+\.ipynb\)\*\*", onward)
