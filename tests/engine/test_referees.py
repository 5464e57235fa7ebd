"""Other programs' verdicts on the same cards."""

import json
import os
import random
from pathlib import Path

import pytest

from hearts_lab import Card, Cards, Deal, Rules
from tests.helpers import dev_module, missing

SPIEL_CARDS = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
SPIEL_DIRECTIONS = ["hold", "left", "across", "right"]


@pytest.mark.parametrize("switches", range(64))
def test_open_spiel_agrees_on_legal_cards_and_scores(switches):
    """Each of the 64 settings of the six shared switches gets 32 deals: 2,048 in all."""
    relaxed, must_break, queen_breaks, instead, jack, passing = (
        bool(switches >> bit & 1) for bit in range(6)
    )
    game = dev_module("pyspiel").load_game(
        "hearts",
        {
            "no_pts_on_first_trick": not relaxed,
            "must_break_hearts": must_break,
            "qs_breaks_hearts": queen_breaks,
            "can_lead_hearts_instead_of_qs": instead,
            "jd_bonus": jack,
            "pass_cards": passing,
        },
    )
    rules = Rules.preset(
        "omnibus" if jack else "standard",
        points_on_first_trick=relaxed,
        must_break_hearts=must_break,
        queen_breaks_hearts=queen_breaks,
        hearts_instead_of_queen=instead,
    )
    rng = random.Random(switches)
    for _ in range(32):
        direction = rng.randrange(4) if passing else 0
        state, order = game.new_initial_state(), rng.sample(range(52), 52)
        for action in [direction, *order]:
            state.apply_action(action)
        hands = [[SPIEL_CARDS[action] for action in order[seat::4]] for seat in range(4)]
        deal = Deal.from_hands(hands, rules, direction=SPIEL_DIRECTIONS[direction])
        for seat in range(4 if direction else 0):
            picked = rng.sample(hands[seat], 3)
            deal = deal.pass_cards(seat, picked)
            for card in picked:
                state.apply_action(SPIEL_CARDS.index(card))
        while not state.is_terminal():
            assert deal.turn == state.current_player()
            assert deal.legal_cards() == Cards(SPIEL_CARDS[a] for a in state.legal_actions())
            action = rng.choice(state.legal_actions())
            state.apply_action(action)
            deal = deal.play(SPIEL_CARDS[action])
        assert deal.scores == tuple(26 - value for value in state.returns())


@pytest.mark.parametrize(("name", "count"), [("four-players", 700), ("two-players", 70)])
def test_recorded_hands_replay_to_their_scores(name, count):
    folder = os.environ.get("HEARTS_LAB_RECORDED_HANDS")
    if not folder:
        missing("recorded hands in the folder that HEARTS_LAB_RECORDED_HANDS names")
    lines = Path(folder, f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == count
    for hand in map(json.loads, lines):
        by_seat = [trick.split() for trick in hand["tricks"]]
        deal = Deal.from_hands(list(zip(*by_seat, strict=True)))
        for trick in by_seat:
            for _ in trick:
                deal = deal.play(trick[deal.turn])
        expected = hand["scores"] if "scores" in hand else [hand["first_score"]]
        assert list(deal.scores[: len(expected)]) == expected
