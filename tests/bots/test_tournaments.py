import multiprocessing
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count
from statistics import stdev

import pytest

from hearts_lab import Rules, check, tournament
from hearts_lab.bots.standings import Standings
from tests.helpers import dev_module


def lowest(view):
    return min(view.legal_cards(), key=lambda card: card.rank)


def test_the_result_is_the_same_on_an_executor():
    players = ["random", "beginner", lowest, "random", "skilled"]
    alone = tournament(players, Rules(players=3), deals=5)
    with ThreadPoolExecutor(2) as pool:
        assert tournament(players, Rules(players=3), deals=5, executor=pool) == alone
    assert list(alone.scores) == ["random", "beginner", "lowest", "random (4)", "skilled"]
    assert tournament(players[:2], deals=5, seed=2) != tournament(players[:2], deals=5)


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    twins = tournament({"one": "beginner", "two": "beginner"}, Rules(moon="none"), deals=8)
    assert twins.lead("one", "two") == (0, 0)
    assert [points.mean for _, points in twins.rows] == [6.5, 6.5]


@pytest.mark.parametrize(
    ("deals", "students_t"),
    [(2, 12.706), (3, 4.303), (4, 3.182), (5, 2.776), (10, 2.262), (30, 2.045), (1001, 1.962)],
)
def test_the_intervals_agree_with_a_table_of_students_t(deals, students_t):
    scores = tuple(number % 14 for number in range(deals))
    ((_, points),) = Standings({"mine": scores}).rows
    assert points.margin == pytest.approx(students_t * stdev(scores) / deals**0.5, rel=0.005)


def test_standings_as_text_table_and_plot():
    standings = tournament({"<b>$x": "beginner", "random": "random"}, deals=20)
    (name, points), _ = standings.rows
    assert repr(standings).startswith(f"1. {name:6}  {points.mean:.2f} ± {points.margin:.2f}")
    assert "&lt;b&gt;$x" in standings._repr_html_()
    figure = standings.plot()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()][-1] == name


def test_a_tournament_needs_two_players():
    with pytest.raises(ValueError, match="at least two"):
        tournament(["beginner"])


def crashes(view):
    return view.legal_cards()[len(view.tricks) // 12]


def cheats(view):
    return view.hand[-1]


def forgets(view):
    pass


def test_a_faulty_bot_is_reported_with_its_position_and_loses_only_its_own_entry():
    standings = tournament([crashes, lowest, cheats, "random", forgets], deals=5)
    assert standings == tournament([lowest, "random"], deals=5)
    faults = {fault.name: fault for fault in standings.faults}
    assert "raised IndexError on line" in str(faults["crashes"])
    assert len(faults["crashes"].view.hand) == 1
    assert faults["cheats"].view.why_not(cheats(faults["cheats"].view)).text in repr(standings)
    assert "returned None" in str(faults["forgets"])
    assert standings._repr_html_().count("<img") == 3
    assert repr(tournament([cheats, forgets], deals=2)).count("Left out") == 2


@pytest.mark.slow
def test_the_result_and_the_faults_are_the_same_on_a_dask_cluster():
    distributed = dev_module("distributed")
    players = {"low": lambda view: view.legal_cards()[0], "bad": lambda view: 1 / 0, "r": "random"}
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        together = tournament(players, deals=20, executor=client.get_executor())
    alone = tournament(players, deals=20)
    assert (together, repr(together)) == (alone, repr(alone))
    assert [fault.name for fault in together.faults] == ["bad"]


class _LazyFuture(Future):
    """Waits, as in a long queue, until its result is asked for."""

    def __init__(self, work):
        super().__init__()
        self.work = work

    def result(self, timeout=None):
        self.set_result(self.work())
        return super().result(timeout)


class _LazyExecutor(Executor):
    def __init__(self):
        self.futures = []

    def submit(self, work, *arguments):
        self.futures.append(_LazyFuture(lambda: work(*arguments)))
        return self.futures[-1]


def test_a_fault_leaves_no_deals_waiting_on_the_executor():
    executor = _LazyExecutor()
    standings = tournament([lowest, "random", crashes], deals=20, executor=executor)
    assert [fault.name for fault in standings.faults] == ["crashes"]
    assert any(future.cancelled() for future in executor.futures)
    assert all(future.done() for future in executor.futures)


def test_the_plot_says_why_a_bot_is_missing():
    figure = tournament([lowest, "random", crashes], deals=2).plot()
    assert "Left out: crashes raised IndexError" in figure.get_supxlabel()


def test_bots_are_quiet_and_too_many_deals_are_refused(capsys):
    def chatty(view):
        print(view)
        return lowest(view)

    tournament([chatty, "random"], deals=2)
    assert capsys.readouterr().out == ""
    with pytest.raises(ValueError, match="deals must be from 2 to"):
        tournament([lowest, "random"], deals=10**9)


def test_an_interrupt_gives_the_standings_so_far():
    turns = count()

    def slow(view):
        if next(turns) == 3 * 52 + 5:
            raise KeyboardInterrupt
        return lowest(view)

    standings = tournament({"mine": slow, "random": "random"})
    assert standings == tournament({"mine": lowest, "random": "random"}, deals=3)
    assert "stopped after 3 of 1,000 deals. mine was choosing a move." in repr(standings)


def test_an_object_needs_only_choose_card():
    class Lowest:
        def choose_card(self, view):
            return lowest(view).code

    assert tournament([Lowest(), "random"], deals=3) == tournament([lowest, "random"], deals=3)
    assert check(Lowest()).passed
    with pytest.raises(ValueError, match=r"Lowest is a class.*Lowest\(\)"):
        check(Lowest)


def test_a_notebooks_bot_plays_in_processes_that_are_spawned_as_on_windows():
    notebook = {"__name__": "__main__"}
    exec("PLACE = -1\ndef mine(view):\n    return view.legal_cards()[PLACE]", notebook)
    players = [notebook["mine"], "beginner"]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert tournament(players, deals=5, executor=pool) == tournament(players, deals=5)
