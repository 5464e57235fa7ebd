import pytest

from hearts_lab import Cards, Game, IllegalMove, Rules
from tests.helpers import HEARTS, LAST_CARDS, after, last_trick

MOON = [f"{HEARTS} QS", "", "", ""]
DUTCH_ALL = "7H 8H 9H TH JH QH KH AH JC QS"


def scores(taken, rules=None, **setup):
    return after(last_trick(taken, rules, **setup), LAST_CARDS).scores


def game_after(totals, taken, rules=None, **setup):
    return after(Game.new(totals=totals, deal=last_trick(taken, rules, **setup)), LAST_CARDS)


def test_points_without_a_moon_are_the_scores():
    assert scores(["", ".23456789T..", "QS JH QH KH", "AH"]) == (0, 9, 16, 1)
    assert scores([HEARTS, "QS", "", ""]) == (13, 13, 0, 0)


@pytest.mark.parametrize(
    ("moon", "expected"),
    [("add", (0, 26, 26, 26)), ("subtract", (-26, 0, 0, 0)), ("none", (26, 0, 0, 0))],
)
def test_the_moon(moon, expected):
    assert scores(MOON, Rules(moon=moon)) == expected


def test_omnibus_jack_is_no_substitute_for_a_heart():
    assert scores([Cards(HEARTS) - "AH" | "QS JD", "AH", "", ""], "omnibus") == (15, 1, 0, 0)


def test_omnibus_jack_counts_on_top_of_a_moon():
    assert scores([MOON[0], "JD", "", ""], "omnibus") == (0, 16, 26, 26)
    assert scores([MOON[0] + " JD", "", "", ""], "omnibus") == (-10, 26, 26, 26)


def test_a_deal_counts_only_once_it_is_over():
    game = Game.new(totals=(93, 45, 45, 20), deal=last_trick(["QS", "", "", ""]))
    assert (game.deal.scores, game.totals, game.winners) == (None, (93, 45, 45, 20), ())
    with pytest.raises(IllegalMove, match="Finish this deal"):
        game.next_deal()


def test_the_lowest_total_wins():
    game = game_after((93, 45, 45, 20), ["QS", "", "", ""])
    assert (game.totals, game.winners) == ((106, 45, 45, 20), (3,))
    with pytest.raises(IllegalMove, match="game is over"):
        game.next_deal()


def test_the_game_ends_at_the_target_and_not_before():
    assert game_after((86, 45, 45, 20), ["QS", "", "", ""]).winners == ()
    assert game_after((87, 45, 45, 20), ["QS", "", "", ""]).winners == (3,)


def test_a_tie_is_shared_or_played_off():
    assert game_after((93, 45, 45, 60), ["QS", "", "", ""]).winners == (1, 2)
    game = game_after((93, 45, 45, 60), ["QS", "", "", ""], Rules(play_off_ties=True))
    assert game.winners == ()
    assert game.next_deal().deal.phase == "pass"


def test_the_classic_shooter_chooses():
    choosing = game_after((30, 0, 0, 0), MOON, "classic")
    assert (choosing.deal.phase, choosing.deal.turn) == ("moon", 0)
    assert choosing.choose_moon("subtract").totals == (4, 0, 0, 0)
    assert choosing.totals == (30, 0, 0, 0)
    assert choosing.choose_moon("add").totals == (30, 26, 26, 26)


def test_dutch_moon_is_worth_fifteen_on_the_way_up_and_is_none_on_the_way_down():
    assert scores([DUTCH_ALL, "", "", ""], "dutch") == (0, 15, 15, 15)
    assert scores([DUTCH_ALL, "", "", ""], "dutch", leg="down") == (-15, 0, 0, 0)


def test_dutch_turns_for_everyone_and_stays_turned():
    assert game_after((44, 9, 9, 9), ["QS", "", "", ""], "dutch").next_deal().deal.leg == "up"
    turned = game_after((45, 9, 9, 9), ["QS", "", "", ""], "dutch")
    assert (turned.winners, turned.next_deal().deal.leg) == ((), "down")
    falling = game_after((30, 9, 9, 9), ["QS", "", "", ""], "dutch", leg="down")
    assert (falling.totals, falling.next_deal().deal.leg) == ((25, 9, 9, 9), "down")


def test_dutch_is_won_at_zero_by_the_lowest():
    assert game_after((4, 2, 9, 9), ["QS", "JC", "", ""], "dutch", leg="down").winners == (0,)
    assert game_after((9, 2, 9, 9), ["QS", "JC", "", ""], "dutch", leg="down").winners == (1,)
    assert game_after((45, 9, 0, 9), ["QS", "", "", ""], "dutch").winners == (2,)
    assert game_after((10, 9, 0, 9), ["QS", "", "", ""], "dutch").winners == ()
