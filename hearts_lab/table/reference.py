"""What a player can look up during play: the sheet, the last trick, the tracker, the rules."""

from hearts_lab.draw.scene import Scene, codes, plays
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.table.rulebook import rulebook


def score_sheet(game: Game) -> Scene:
    return {
        "sheet": [list(deal.scores) for deal in game.deals if deal.scores],
        "sheet_start": list(game.starting_totals),
        "winners": list(game.winners),
    }


def public_knowledge(view: View) -> Scene:
    """What anybody who had watched closely would know."""
    tricks = (*view.tricks, view.trick)
    played = [card for trick in tricks for card in trick.cards]
    before_the_position = view.rules.deck - view.hand - view.unseen - played
    voids = [
        {t.cards[0].suit for t in tricks for s, c in t.plays if s == seat and c.suit != t.suit_led}
        for seat in range(view.rules.players)
    ]
    scene: Scene = {
        "rules": rulebook(view.rules),
        "deck": codes(view.rules.deck),
        "gone": codes([*before_the_position, *played]),
        "voids": ["".join(sorted(suits)) for suits in voids],
    }
    if view.tricks:
        scene["last_trick"], scene["last_winner"] = plays(view.tricks[-1]), view.tricks[-1].winner
    return scene
