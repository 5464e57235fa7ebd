import pytest

from hearts_lab import Game, Rules
from tests.helpers import click, go_on, obvious_click, sit

SEED = 424242


def shared(rules=None):
    rules = rules or Rules()
    return sit(rules, opponents=["human", *["beginner"] * (rules.players - 2)], seed=SEED)


def covers_every_hand(scenes):
    return all(isinstance(hand, int) for scene in scenes for hand in scene["hands"])


def moves_of(deals):
    return [(deal.setup.hands, deal.passed, deal.tricks, deal.scores) for deal in deals]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(players=6, target=45),
        Rules.preset("black-maria", players=6, target=80),
        Rules.preset("dutch", target=20),
    ],
    ids=["standard", "black-maria", "dutch"],
)
def test_until_the_game_is_over_only_finished_deals_are_copied_and_with_no_seed(rules):
    table, records = shared(rules), {}
    while not table.game.winners:
        finished = [deal for deal in table.game.deals if deal.phase == "over"]
        scene = table.scene()
        assert str(SEED) not in str(scene)
        assert ("record" in scene) == bool(finished)
        if finished:
            records[scene["record"]] = finished
        click(table, *obvious_click(scene))
    assert len(records) == len(table.game.deals) - 1 >= 2
    for record, finished in records.items():
        copied = Game.from_text(record)
        assert moves_of(copied.deals) == moves_of(finished)
        gone_on = copied.next_deal()
        assert gone_on.deal.hands != table.game.deals[len(finished)].setup.hands
        assert Game.from_text(gone_on.to_text()) == gone_on
    assert table.scene()["record"] == table.game.to_text()


def test_a_later_deal_given_as_hands_must_be_the_one_that_is_due():
    table = shared(Rules(players=6))
    while len(table.game.deals) < 3:
        go_on(table, 1)
    record = table.scene()["record"]
    with pytest.raises(ValueError, match="Deal 2 needs 'direction: right'"):
        Game.from_text(record.replace("direction: right", "direction: left"))
    first_deal = record[: record.rindex("deal:")]
    with pytest.raises(ValueError, match="Deal 2 has to start with the whole deck"):
        Game.from_text(first_deal + "deal: N:...9 ...T ...J ...Q ...K ...A")


@pytest.mark.parametrize("back", ["undo", "replay"])
def test_going_back_or_forward_or_dealing_covers_every_hand(back):
    table = go_on(shared(Rules(players=6)), 2)
    while table.game.deal.phase != "over":
        for action in (back, "redo"):
            assert not covers_every_hand(click(table, "reveal"))
            assert covers_every_hand(click(table, action))
        go_on(table, 2)
    assert covers_every_hand(click(table, "next"))


def test_a_game_resumed_just_before_the_bots_pass_names_nobodys_cards():
    table = go_on(shared(), 3)
    next(table.act(*obvious_click(table.scene())))  # and then the kernel is killed
    scenes = click(sit(), "resume")
    (passing,) = [scene for scene in scenes if scene.get("motion") == "pass"]
    assert passing["message"] == "The cards have been passed."
