"""A link to hand out."""

import random
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest

from hearts_lab import assign, homework
from hearts_lab.cli import main
from tests.classroom.quiz import QUIZ, question
from tests.widgets.screens import answer, click_on, tables_in, words_in

SITE = "https://example.org/hearts/"
BINDER = "https://mybinder.org/v2/gh/OWNER/REPOSITORY/HEAD"


def opened(link, cell=None):
    """As the Lab extension hands it over."""
    cell = cell or homework()
    cell._repr_mimebundle_()
    cell._handle_custom_msg({"link": f"#{urlsplit(link).fragment}"}, [])
    return cell


@pytest.mark.parametrize(
    "page", ["", "start.html", "index.html", "lab", "lab/index.html?path=00_start_here.ipynb#top"]
)
def test_any_page_of_a_site_gives_the_same_link(page):
    link = assign(QUIZ, f" {SITE}{page}\n").link
    assert link == assign(QUIZ, SITE.rstrip("/")).link
    assert link.startswith(f"{SITE}lab/index.html?path=homework.ipynb#")


def test_a_link_opens_the_assignment_and_a_reload_keeps_the_work():
    handed_out = assign(QUIZ, site=SITE)
    cell = opened(handed_out.link)
    assert cell.work.assignment.code == handed_out.assignment.code
    answer(cell, "Owl")
    click_on(tables_in(cell)[0], "card", "9D")
    assert "[no-trumps] 9D" in opened(handed_out.link, cell).text
    assert "Owl" not in words_in(opened(assign(question("explain", prompt="?"), SITE).link, cell))


def test_binder_is_given_the_fragment_in_the_page_that_it_is_to_open():
    link = assign(QUIZ, f"{BINDER}?urlpath=lab").link
    assert link.startswith(f"{BINDER}?")
    (page,) = parse_qs(urlsplit(link).query)["urlpath"]
    landed = urljoin("https://example.org/user/someone/", page)
    assert urlsplit(landed).path == "/user/someone/lab/tree/notebooks/homework.ipynb"
    assert opened(landed).work.assignment.title == "Tuesday's quiz"


@pytest.mark.parametrize("site", [SITE, BINDER])
def test_a_link_can_be_pasted_in_place_of_the_text(site):
    handed_out, cell = assign(QUIZ, site), homework()
    assert answer(cell, f"Do this: {handed_out.link} by Friday") is None
    assert cell.work.assignment.code == homework(handed_out.link).work.assignment.code


def test_a_link_that_is_cut_or_newer_says_so():
    link = assign(QUIZ, SITE).link
    assert "missing or changed" in words_in(opened(link[:-40]))
    assert "Upgrade" in words_in(opened(link.replace("hand-out=2", "hand-out=3")))
    assert "isn&#39;t a hand-out" in words_in(opened(f"{SITE}#hand-out=import os"))


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ("example.org/hearts", "starts https://"),
        ("", "starts https://"),
        (7, "starts https://"),
        ("javascript:alert(1)", "starts https://"),
        ("https://a b/", "starts https://"),
        ("https://example.org:port/", "isn't a web address"),
        ("https://github.com/OWNER/REPOSITORY", "repository's address"),
        ("https://mybinder.org/", "names no repository"),
        ("https://example.org/user/me/lab/tree/homework.ipynb", "your own Jupyter"),
        ("https://example.org/lab/tree/homework.ipynb?token=1", "token"),
        ("https://me:secret@example.org/", "password"),
        ("https://example.org/hub/user-redirect/lab/tree/hearts", "not homework.ipynb"),
    ],
)
def test_a_bad_site_gets_its_cause(site, cause):
    with pytest.raises(ValueError, match=cause):
        assign(QUIZ, site)


def test_a_long_link_is_warned_of_and_then_refused(tmp_path, capsys):
    def run(letters):
        quiz = question("explain", prompt=random.Random(0).randbytes(letters).hex())
        (tmp_path / "quiz.toml").write_text(quiz, encoding="utf-8")
        status = main(["assign", str(tmp_path / "quiz.toml"), "--site", SITE])
        return status, *capsys.readouterr()

    status, link, said = run(2000)
    assert (status, link.count("\n"), "about 2,000" in said) == (0, 1, True)
    status, link, said = run(7000)
    assert (status, link, "the limit is 8,000" in said) == (1, "", True)
