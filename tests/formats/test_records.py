from pathlib import Path

import pytest

from hearts_lab import Cards, Deal, Game, IllegalMove, Rules, bot
from hearts_lab.bots.levels import take_turn
from tests.helpers import HEARTS, LAST_CARDS, after, last_trick, random_states

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = "hearts-lab: 1\nrecord: deal\nplayers: 2\ndeal: N:..5.2 Q...9\nplay: 2C 9C\n"
PBN = "N:Q.5..2 A..9.K 3.K..7 .2.4.A"


def played_out(game):
    while not game.winners:
        deal = game.deal
        if deal.phase == "over":
            game = game.next_deal()
        else:
            seat = deal.passed.index(Cards()) if deal.phase == "pass" else deal.turn
            game = take_turn(bot("random"), game, seat)
    return game


@pytest.mark.parametrize(
    "game",
    [
        Game.new("dutch", seed=1),
        Game.new(Rules.preset("classic", players=3, target=40.5), seed=2),
        Game.new(seed=3, totals=(90, -4, 0, 7), deal=Deal.shuffled(seed=9, number=3)),
        Game.new(
            seed=4, totals=(9, 9, 9, 9), deal=last_trick(["QS", "", "", ""], "dutch", leg="down")
        ),
    ],
)
def test_a_game_round_trips(game):
    for state in (game, played_out(game)):
        assert Game.from_text(state.to_text()) == state


def test_typed_deals_and_house_rules_round_trip():
    moon = after(last_trick([f"{HEARTS} QS", "", "", ""], "classic"), LAST_CARDS)
    rules = Rules(2, deck="2C 3C 2H QS", pass_count=1, card_points={"QS": -3}, moon="none")
    tiny = Deal.from_hands(["2C QS", "3C 2H"], rules, direction="left")
    for deal in (moon, moon.choose_moon("subtract"), *random_states(tiny, 1)):
        assert Deal.from_text(deal.to_text()) == deal


def test_a_seed_stands_in_for_the_hands():
    assert Deal.shuffled(seed=7, number=2).to_text() == (
        "hearts-lab: 2\nrecord: deal\nrules: standard\nseed: 7\ndeal: 2\n"
    )


def test_a_record_of_format_1_still_opens():
    game = Game.from_text((SAMPLES / "game-1.txt").read_text(encoding="utf-8"))
    assert (game.totals, game.winners) == ((28, 18, 34, 50), (1,))


@pytest.mark.parametrize(
    "text",
    [
        PBN,
        PBN[2:],
        f"Try this: my deal\n```text\n{PBN}\n```",
        f"Try this…\n“{PBN}”",
        PBN.replace(" ", "\n"),
        "e:a..9.k 3.k..7 .2.4.a q.5..2",
        f'[Event "?"]\n[Deal "{PBN}"]\n[Board "1"]',
    ],
)
def test_a_pbn_deal(text):
    assert Deal.from_text(text) == Deal.from_hands(["QS 5H 2C", "AS 9D KC", "3S KH 7C", "2H 4D AC"])
    assert Game.from_text(text).deal == Deal.from_text(text)


@pytest.mark.parametrize(
    "text",
    [
        RECORD.upper(),
        RECORD.lower(),
        "\ufeff" + RECORD.replace("\n", "\r\n\r\n"),
        f"Look at this: my deal\n```text\n{RECORD}```\nNice, no?",
        f"```{RECORD.strip()}```\nNice, no?",
        f'"{RECORD}"\nNice, no?',
        RECORD.replace("N:..5.2 Q...9", "“N:..5.2 Q...9”").replace("d: deal", 'd: "deal"'),
        "```\n" + RECORD.replace("play:", "```\nAnd the rest:\n```text\nplay:") + "```",
        RECORD.replace("2C 9C", "♣2,\t9♣\ufe0f").replace(" ", "\u00a0"),
    ],
)
def test_a_record_as_people_paste_it(text):
    assert Deal.from_text(text) == after(Deal.from_hands(["5D 2C", "QS 9C"]), "2C 9C")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "neither a record"),
        (RECORD.replace(": 1", ": 3"), "Line 1: .*reads up to format 2"),
        (RECORD.replace("players: 2", "rules: standrd"), "Line 3: .*Did you mean 'standard'"),
        (RECORD.replace("play:", "plya:"), "Line 5: .*Did you mean 'play'"),
        (RECORD.replace("9C\n", "9X\n"), "Line 5: '9X' is not a card"),
        (RECORD.replace("Q...9", "Q...2"), "Line 4: 2♣ appears twice"),
        (RECORD + "play: QS", "Line 6: 'play' is given twice"),
        (RECORD[: RECORD.index("deal: N")], "no 'deal:' line"),
        (Game.new(seed=1).to_text(), "Game.from_text"),
        ("x" * 200_001, "too long"),
        (f"```\n{RECORD}```\n{RECORD}", "Line 8: A second record"),
        (RECORD.replace("play:", "leader: 7\nplay:"), "Lines 4 to 5: The leader"),
        ("N:Q.5..3\nA..9.K\n3.K..7\n2.4.A", r"Lines 1 to 4: .* has '2\.4\.A'"),
        (f'[Event "?"]\n[Deal "{PBN.replace("A..", "Q..")}"]', "Line 2: Q♠ appears twice"),
    ],
    ids=range(14),
)
def test_a_bad_record_names_the_line_and_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.from_text(text)


def test_an_illegal_play_in_a_record_names_its_rule():
    with pytest.raises(IllegalMove, match=r"Line 5: Q♠ can't be played to trick 1.*follow-suit"):
        Deal.from_text(RECORD.replace("2C 9C", "2C QS"))


def test_a_game_started_from_a_later_deal_is_neither_won_nor_dealt_it_again():
    game = Game.from_text(Deal.shuffled("dutch", seed=7, number=2, leg="down").to_text())
    assert (game.winners, game.totals) == ((), (50, 50, 50, 50))
    *_, ended = random_states(game.deal, 1)
    assert Game.from_text(ended.to_text()).next_deal().deal.hands != game.deal.hands
