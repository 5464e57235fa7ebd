import gc

import pytest

from hearts_lab import Card, Cards, Deal, Game, Rules, bot
from tests.helpers import (
    EVERY_TABLE,
    HEARTS,
    LAST_CARDS,
    after,
    go_on,
    last_trick,
    random_states,
    sit,
)

thinking = pytest.mark.parametrize("level", ["beginner", "casual", "skilled", "expert"])
strong = pytest.mark.parametrize("level", ["skilled", "expert"])
NO_MOON = ["2H", "3H", "", ""]


def choice(level, hands, played="", **setup):
    deal = after(Deal.from_hands(hands, **({"leader": 0, "taken": NO_MOON} | setup)), played)
    return bot(level).choose_card(deal.view(deal.turn))


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", "casual"])
@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_every_choice_is_legal_and_repeats(level, rules):
    check_choices_through_a_deal(level, rules)


# Every third table takes in each preset and each number of players.
@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_TABLE[::3])
def test_every_choice_of_skilled_is_legal_and_repeats(rules):
    check_choices_through_a_deal("skilled", rules)


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_TABLE[1::3] + EVERY_TABLE[2::3])
def test_so_is_every_choice_of_skilled_at_the_other_tables(rules):
    check_choices_through_a_deal("skilled", rules)


def check_choices_through_a_deal(level, rules):
    for leg in ["up", "down"] if rules.two_legs else ["up"]:
        player = bot(level, seed=1)
        for deal in random_states(Deal.shuffled(rules, seed=5, leg=leg), 5):
            if deal.phase == "pass" and not deal.view(0).passed:
                assert deal.pass_cards(0, player.choose_pass(deal.view(0))).view(0).passed
            elif deal.phase == "play":
                view = deal.view(deal.turn)
                card = player.choose_card(view)
                assert card in deal.legal_cards()
                assert card == bot(level, seed=1).choose_card(view)


def test_random_depends_on_its_seed():
    view = Deal.from_hands(["2D 3D 4D", "5D 6D 7D"], leader=0).view(0)
    assert Cards({bot("random", seed=seed).choose_card(view) for seed in range(30)}) == view.hand


@thinking
def test_it_ducks_the_queen(level):
    assert choice(level, ["TD 2C", "QS 3C", "2D 4C", "QD 4D"], "TD QS 2D") == Card("4D")


@thinking
def test_it_drops_the_queen_under_the_ace(level):
    assert choice(level, ["AS 2C", "KS QS", "2S 4C", "3S 4D"], "AS") == Card("QS")


@thinking
def test_it_does_not_lead_a_dead_suit(level):
    assert choice(level, ["2D 4C", "QS 9C", "5S TC", "3S 3C"]) == Card("4C")


@thinking
def test_it_subtracts_a_moon_when_adding_would_lose(level):
    def moon_choice(totals):
        deal = last_trick([f"{HEARTS} QS", "", "", ""], "classic")
        return bot(level).choose_moon(after(Game.new(totals=totals, deal=deal), LAST_CARDS).view(0))

    assert moon_choice((70, 90, 20, 50)) == "subtract"
    assert moon_choice((10, 90, 20, 50)) == "add"


def test_beginner_passes_the_queen_and_high_cards_but_keeps_low_spades():
    hands = ["QS 3S 2S AD KH 4H 3H 5C", "..23456789.", "...2346789T", "456789TJ..."]
    view = Deal.from_hands(hands, direction="left").view(0)
    assert bot("beginner").choose_pass(view) == Cards("QS AD KH")


def test_beginner_wants_points_only_on_the_way_down():
    hands = ["TD 7C", "QS 8C", "8D 9C", "QD 7D"]
    setup = {"rules": "dutch", "taken": None}
    assert choice("beginner", hands, "TD QS 8D", leg="down", **setup) == Card("QD")
    assert choice("beginner", hands, "TD QS 8D", **setup) == Card("7D")


def test_a_function_is_a_bot_that_passes_like_beginner():
    player, view = bot(lambda view: "2c"), Deal.shuffled(seed=1).view(0)
    assert player.choose_card(view) == Card("2C")
    assert player.choose_pass(view) == bot("beginner").choose_pass(view)


def test_a_misspelt_level_gets_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'beginner'"):
        bot("begginer")


@strong
def test_it_takes_a_cheap_heart_to_stop_a_moon(level):
    hands = ["JH AH AC KC", "5C 6C 2D 3D", "7C 8C 4D 5D", "QH 4H 2C 3C"]
    taken = ["QS 2H 3H 5H 6H 7H 8H 9H TH KH", "", "", ""]
    assert choice(level, hands, "JH 5C 7C", taken=taken) == Card("QH")


def everything_in(value, seen):
    """Every object that can be reached from this one, through attributes and containers."""
    if id(value) in seen or isinstance(value, type):
        return
    seen.add(id(value))
    yield value
    for part in gc.get_referents(value):
        yield from everything_in(part, seen)


def test_no_hidden_hand_and_no_seed_can_be_reached_from_what_a_bot_is_given():
    given = []

    def spy(view):
        given.append((view, table.game.deal))
        return view.legal_cards()[0]

    table = sit(opponents=spy, seed=987_654)
    go_on(table, 8)
    assert len(given) > 15
    for view, deal in given:
        reachable = list(everything_in(view, set()))
        hidden = [hand for seat, hand in enumerate(deal.hands) if seat != view.seat]
        piles = [set(thing) for thing in reachable if isinstance(thing, Cards)]
        assert set(view.hand) in piles
        assert not any(set(hand) in piles for hand in hidden)
        assert not any(isinstance(thing, Deal | Game) for thing in reachable)
        assert 987_654 not in [thing for thing in reachable if isinstance(thing, int)]


@strong
def test_it_wants_points_on_the_way_down(level):
    hands = ["TD 7C", "QS 8C", "8D 9C", "QD 7D"]
    assert choice(level, hands, "TD QS 8D", rules="dutch", leg="down", taken=None) == Card("QD")


@pytest.mark.parametrize("rules", [*EVERY_TABLE[::7], Rules(card_points={}, pass_count=1)])
def test_the_expert_plays_any_table_and_repeats_itself(rules):
    start, *_, late, _ = list(random_states(Deal.shuffled(rules, seed=5), 5))[: -2 * rules.players]
    if start.phase == "pass" and rules.players != 4:
        assert start.pass_cards(0, bot("expert").choose_pass(start.view(0))).passed[0]
    view = late.view(late.turn)
    assert bot("expert", seed=3).choose_card(view) == bot("expert", seed=3).choose_card(view)
    assert bot("expert").choose_card(view) in late.legal_cards()


def test_the_expert_takes_the_queen_when_that_keeps_it_in_the_game():
    deal = after(Deal.from_hands(["KD 2D", "TD 2C", "QS 3C", "3D 4C"], leader=1), "TD QS 3D")

    def card(totals):
        return bot("expert").choose_card(Game.new(totals=totals, deal=deal).view(0))

    assert card((10, 0, 0, 0)) == Card("2D")
    assert card((40, 90, 38, 80)) == Card("KD")


def test_the_expert_shoots_a_moon_that_is_there():
    hands = ["AH 2D AC", "KH 5C 9D", "QH 8C 6D", "4S 9C JD"]
    taken = ["QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH", "", "", ""]
    assert choice("expert", hands, taken=taken) in Cards("AH AC")


@strong
def test_it_keeps_a_queen_that_would_end_the_game_with_another_player_ahead(level):
    hands = ["QS 2S 3S 2C", "AD 5S 3C 4C", "2D 6S 5C 6C", "3D 7S 7C 8C"]
    deal = after(Deal.from_hands(hands, leader=1, taken=NO_MOON), "AD 2D 3D")

    def card(totals):
        return bot(level).choose_card(Game.new(totals=totals, deal=deal).view(0))

    assert card((60, 90, 40, 70)) != Card("QS")
    assert card((30, 90, 40, 70)) == card((0, 0, 0, 0)) == Card("QS")


@strong
def test_it_takes_a_free_jack_of_diamonds(level):
    deal = after(Deal.shuffled("omnibus", seed=15, number=4), "2C JC QC AC 5D 8D 4D")
    assert bot(level).choose_card(deal.view(deal.turn)) == Card("JD")


def test_casual_misses_a_moon_that_skilled_stops():
    hands = ["JH AH AC KC", "5C 6C 2D 3D", "7C 8C 4D 5D", "QH 4H 2C 3C"]
    taken = ["QS 2H 3H 5H 6H 7H 8H 9H TH KH", "", "", ""]
    assert choice("casual", hands, "JH 5C 7C", taken=taken) == Card("4H")
