"""The presets and switches that came after the first release."""

from pathlib import Path

import pytest

from hearts_lab import Card, Cards, Deal, Game, Rules, bot, hint, play, practise, review, solve
from hearts_lab.engine.facts import due_seats
from hearts_lab.lessons.exercise_files import read_exercises, read_toml
from hearts_lab.lessons.kinds import table_for
from tests.helpers import HEARTS, LAST_CARDS, after, click, last_trick, random_states, sit

# So few cards that suns come up all the time.
SMALL = Rules(2, deck="2C AC 3C 2H AH 3D 4D 5D", passing="hold", sun=True)


@pytest.mark.parametrize(
    ("name", "in_a_deal", "target"),
    [("black-maria", 43, 100), ("spot", 129, 500), ("hooligan", 33, 100)],
)
@pytest.mark.parametrize("players", range(2, 7))
def test_what_a_deal_holds(name, in_a_deal, target, players):
    rules = Rules.preset(name, players=players)
    *_, end = random_states(Deal.shuffled(rules, seed=1), 1)
    assert (sum(end.points), rules.target) == (in_a_deal, target)


def test_black_maria_for_three():
    rules = Rules.preset("black-maria", players=3)
    assert (rules.pass_count, rules.passing) == (3, ("right",))
    deal = Deal.from_hands(["2H 5D", "AS KS", "3C QS"], rules)
    assert deal.legal_cards() == Cards("2H 5D")
    assert after(deal, "5D KS QS").points == (23, 0, 0)


def test_players_take_turns_to_open_with_any_card_that_could_be_led_later():
    rules = Rules(opening_lead="any")
    for number, seat in enumerate([0, 1, 2, 3, 0], start=1):
        states = random_states(Deal.shuffled(rules, seed=1, number=number), 1)
        deal = next(state for state in states if state.phase == "play")
        hand = deal.hands[seat]
        assert (deal.turn, deal.legal_cards()) == (seat, hand - hand.of_suit("H"))
        assert deal.why_not(hand.of_suit("H")[0]).rule == "hearts-not-broken"


def test_without_the_lowest_club_no_club_is_needed():
    rules = Rules(2, deck="2D 3D 2H 3H", passing="hold", opening_lead="any")
    assert Deal.from_hands(["2D 2H", "3D 3H"], rules).legal_cards() == Cards("2D")
    with pytest.raises(ValueError, match="needs a club"):
        rules.replace(opening_lead="lowest-club")


@pytest.mark.parametrize(
    ("moon", "sun", "scores"),
    [("add", True, (0, 4)), ("subtract", True, (-4, 0)), ("add", False, (0, 2))],
)
def test_a_moon_with_every_trick_counts_double(moon, sun, scores):
    rules = SMALL.replace(moon=moon, sun=sun, opening_lead="any", must_break_hearts=False)
    deal = Deal.from_hands(["AC AH 5D", "2C 2H 4D"], rules)
    assert after(deal, "AC 2C AH 2H 5D 4D").scores == scores


def test_there_is_no_sun_with_a_trick_lost_or_from_the_middle():
    rules = SMALL.replace(opening_lead="any", must_break_hearts=False)
    lost_one = after(Deal.from_hands(["AC AH 3D", "2C 2H 4D"], rules), "AC 2C AH 2H 3D 4D")
    midway = after(Deal.from_hands(["AH 5D", "2H 4D"], rules, leader=0), "AH 2H 5D 4D")
    assert lost_one.scores == midway.scores == (0, 2)


def minimax(deal, seat):
    if deal.scores:
        return deal.scores[seat]
    scores = [minimax(deal.play(card), seat) for card in deal.legal_cards()]
    return min(scores) if deal.turn == seat else max(scores)


@pytest.mark.parametrize(
    "changes", [{}, {"moon": "subtract"}, {"trumps": "D"}, {"opening_lead": "any"}]
)
def test_the_solver_knows_the_switches(changes):
    for seed in range(25):
        for deal in random_states(Deal.shuffled(SMALL.replace(**changes), seed=seed), seed):
            if deal.phase == "play":
                plain = {card: minimax(deal.play(card), deal.turn) for card in deal.legal_cards()}
                assert solve(deal) == plain


def game_after_a_last_trick(totals, **rules):
    deal = last_trick(["QS", HEARTS, "", ""], Rules(reset_on_target=True, **rules))
    return after(Game.new(totals=totals, deal=deal), LAST_CARDS)


def test_landing_on_the_target_halves_a_total():
    game = game_after_a_last_trick((87, 10, 20, 30))
    assert (game.totals, game.winners) == ((50, 23, 20, 30), ())
    assert game_after_a_last_trick((38, 0, 0, 0), target=51).totals[0] == 25
    assert game_after_a_last_trick((88, 10, 20, 30)).winners == (2,)


def test_it_is_halved_before_the_winner_is_found():
    assert game_after_a_last_trick((87, 95, 60, 70)).winners == (0,)


def test_the_table_shows_a_halving():
    table = sit(
        totals=(87, 10, 20, 30),
        deal=last_trick(["QS", HEARTS, "", ""], Rules(reset_on_target=True)),
    )
    scene = click(table, "card", "AD")[-1]
    assert "You landed on exactly 100, which goes back to 50." in scene["message"]
    assert (scene["sheet_halved"], scene["totals"][0]) == ([(0, 0, 50)], 50)


def test_the_highest_trump_wins_but_following_suit_comes_first():
    deal = Deal.from_hands(["AD 2C", "2S 3C", "3S KD", "5S 4C"], Rules(trumps="♠"), leader=0)
    assert after(deal, "AD 2S").why_not("3S").rule == "follow-suit"
    assert after(deal, "AD 2S KD 5S").tricks[0].winning_card == Card("5S")
    assert after(deal, "AD 2S KD 4C").turn == 1
    assert after(deal, "2C 3C KD 4C").turn == 3


@pytest.mark.parametrize("level", ["beginner", "casual", "skilled", "expert"])
def test_bots_play_legally_with_trumps_and_the_coach_has_no_advice(level):
    deal = Deal.shuffled(
        Rules(3, deck="2C 3C AC 2D 9D KD 2H 9H AH 2S QS AS", trumps="C", passing="hold"), seed=3
    )
    assert (hint(deal.view(deal.turn)).cards, "no advice" in hint(deal.view(deal.turn)).reason) == (
        Cards(""),
        True,
    )
    while due_seats(deal):
        deal = deal.play(bot(level).choose_card(deal.view(deal.turn)))
    assert "no advice" in review(deal).summary


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"trumps": "stars"}, "not a suit"),
        ({"opening_lead": "left"}, "no opening lead called"),
        ({"sun": "yes"}, "True or False"),
        ({"reset_on_target": True, "two_legs": True}, "can't go with"),
    ],
)
def test_a_bad_switch_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"card_points": {}}, "no card in the deck costs"),
        ({"card_points": {"JD": -10}}, "no card in the deck costs"),
        ({"card_points": {"QS": 13}, "moon": "subtract"}, "every deal is a moon"),
        ({"card_points": {"QS": 10}, "reset_on_target": True}, "always land on the target"),
    ],
)
def test_a_game_that_could_never_end_is_not_started(changes, cause):
    rules = Rules(**changes)
    assert Game.from_text(Game.new(rules).to_text()).rules == rules
    with pytest.raises(ValueError, match=f"could never end: .*{cause}"):
        play(rules)


@pytest.mark.parametrize(
    "changes",
    [
        {"card_points": {"QS": 13}},
        {"card_points": {"QS": 13}, "reset_on_target": True},
        {"card_points": {"QS KS": 10}, "moon": "subtract"},
    ],
)
def test_a_game_that_can_end_is_started(changes):
    assert play(Rules(**changes)).game.deal.phase == "pass"


@pytest.mark.parametrize(
    ("rules", "heading"),
    [
        (Rules.preset("black-maria", players=3), "black-maria\nplayers: 3"),
        (Rules(sun=True, trumps="S"), "standard\nsun: yes\ntrumps: S"),
        (Rules(reset_on_target=True), "standard\nreset_on_target: yes"),
        (Rules.preset("hooligan"), "standard\ncard_points: 7C=7 "),
        (Rules.preset("spot"), "standard\ncard_points: 2H=2 "),
    ],
)
def test_a_record_spells_its_rules_as_it_always_has(rules, heading):
    *_, first = random_states(Deal.shuffled(rules, seed=4), 4)
    game = Game.new(deal=first).next_deal()
    assert game.to_text().startswith(f"hearts-lab: 2\nrecord: game\nrules: {heading}")
    assert Game.from_text(game.to_text()) == game


def test_a_record_can_say_who_opens_typed_hands():
    text = Deal.from_hands(["2D 3C", "5D 4C"], "black-maria").to_text() + "opener: 1\n"
    assert (Deal.from_text(text).turn, Deal.from_text(text).to_text()) == (1, text)
    with pytest.raises(ValueError, match="only for typed hands"):
        Deal.from_text(Deal.shuffled("black-maria").to_text() + "opener: 1")


def test_an_exercise_takes_the_switches():
    lines = ["[ruff]", 'kind = "winner"', 'trick = "AD 2S KD 3C"', 'house_rules = { trumps = "S" }']
    table = table_for(*read_exercises(read_toml("\n".join(lines))).values())
    assert table.scene()["status"] == [("♠ trumps", True)]
    assert "A trump was played" in click(table, "card", "AD")[-1]["message"]
    assert "are trumps, and 2♠ is the only spade" in click(table, "card", "2S")[-1]["message"]


def test_a_halving_that_decides_the_game_is_explained():
    deal = last_trick(["QS", HEARTS, "", ""], Rules(reset_on_target=True))
    message = click(sit(totals=(87, 95, 60, 70), deal=deal), "card", "AD")[-1]["message"]
    assert message.startswith("You landed on exactly 100, which goes back to 50. You win")


def test_beginner_does_not_spend_its_ace_on_a_first_trick_of_spades():
    deal = Deal.from_hands(["3S 2D", "AS 2S", "QS 5S", "4S 6D"], Rules(opening_lead="any"))
    assert bot("beginner").choose_card(deal.play("3S").view(1)) == Card("2S")


def test_a_game_with_trumps_has_nothing_to_practise():
    with pytest.raises(ValueError, match="no advice"):
        practise(Deal.shuffled(Rules(trumps="S"), seed=1))


def test_a_stored_record_of_version_2_opens():
    text = (Path(__file__).parents[1] / "samples" / "game-2.txt").read_text(encoding="utf-8")
    game = Game.from_text(text)
    assert game.rules == Rules.preset("black-maria", players=3, sun=True, reset_on_target=True)
    assert (game.to_text(), game.deal.turn, sum(game.totals)) == (text, 1, 43)
