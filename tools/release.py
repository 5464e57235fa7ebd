"""The first release's bots, taken from git: where training starts, and what it has to beat."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from subprocess import PIPE

import numpy as np

from hearts_lab import Card, Cards, Deal, Rules, View
from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import observe
from hearts_lab.bots.search.masks import Array, cards_of

COMMIT = "c5511e3"
ROOT = Path(__file__).parents[1]


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


@cache
def released_policy() -> dict[str, Array]:
    """Its network, with a weight of zero for each fact that has been added since."""
    weights = network.read_weights(git("show", f"{COMMIT}:hearts_lab/bots/policy.npz"))
    batch = Batch.shuffled(Rules(), 1, "left", np.random.default_rng(0))
    seen = observe(batch, np.arange(1), batch.legal())
    for layer, facts in (("table", seen.table), ("cards", seen.cards)):
        new_facts = facts.shape[1] - len(weights[layer])
        weights[layer] = np.pad(weights[layer], [(0, new_facts), (0, 0)])
    return weights


class ReleasedSkilled(Beginner):
    """It makes the same choices as the release's `skilled`."""

    def choose_pass(self, view: View) -> Cards:
        batch = Batch.as_seen(view)
        for _ in range(view.rules.pass_count):
            batch.move(network.best_cards(batch, weights=released_policy()))
        return cards_of(batch.passed[view.seat, 0])

    def choose_card(self, view: View) -> Card:
        (mask,) = network.best_cards(Batch.as_seen(view), weights=released_policy())
        return cards_of(mask)[0]


_THINKER = """
import json, sys, time
from hearts_lab import Deal, bot
for line in sys.stdin:
    level, record, seat = json.loads(line)
    player, view = bot(level), Deal.from_text(record).view(seat)
    started = time.process_time()
    move = player.choose_pass(view) if view.phase == "pass" else player.choose_card(view)
    print(json.dumps([str(move), time.process_time() - started]), flush=True)
"""


@contextmanager
def released_code() -> Iterator[Callable[[str, Deal, int], tuple[Cards, float]]]:
    """Gives a function that asks the release's own code for a level's move, and times it."""
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(git("archive", COMMIT, "hearts_lab"))) as archive:
            archive.extractall(folder, filter="data")
        command = [sys.executable, "-c", _THINKER]
        with subprocess.Popen(command, cwd=folder, stdin=PIPE, stdout=PIPE, text=True) as release:

            def ask(level: str, deal: Deal, seat: int) -> tuple[Cards, float]:
                assert release.stdin and release.stdout
                print(json.dumps([level, deal.to_text(), seat]), file=release.stdin, flush=True)
                move, seconds = json.loads(release.stdout.readline())
                return Cards(move), seconds

            yield ask
