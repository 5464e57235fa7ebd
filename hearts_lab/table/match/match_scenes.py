"""What a table shows of a match against bots, be it a whole game or one deal."""

from collections.abc import Iterator

from hearts_lab.draw.felt import fanned
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.table import scenes, wording
from hearts_lab.table.controls import button
from hearts_lab.table.match.match import Match
from hearts_lab.table.protocol import Scene
from hearts_lab.words.player_names import Names


def position(game: Game, view: View, names: Names, *, hold_trick: bool) -> Scene:
    """The suits keep the places that they had at the first trick, even when one has run out."""
    scene = scenes.game_position(game, view, names, hold_trick=hold_trick)
    played = [card for seat, card in all_plays(view) if seat == view.seat]
    scene["hands"][view.seat] = [code for code in fanned(view.hand | played) if code in view.hand]
    return scene


def seen_from(match: Match, seat: int, *, hold_trick: bool) -> Scene:
    view = match.game.deal.view(seat)
    scene = position(match.game, view, match.names, hold_trick=hold_trick)
    return scene | scenes.score_sheet(match.game) | scenes.public_knowledge(view)


def play_on(match: Match, before: Game, viewer: int, draw: scenes.DrawTable) -> Iterator[Scene]:
    """Show what a person has done since `before`. Then let the bots reply, and show each move."""
    yield from scenes.between(before, match.game, viewer, match.names, draw)
    is_still_the_pass = before.deal.phase == "pass" and match.game.deal.phase == "pass"
    if is_still_the_pass and match.due(before) in match.people and match.person_due() is None:
        yield draw(hold_trick=False) | {"message": "The others are choosing…", "pause": 0}
    for earlier in match.bots_move():
        yield from scenes.between(earlier, match.game, viewer, match.names, draw)


def ask_for_move(match: Match, seat: int) -> Scene:
    """If it is a bot's seat, then that bot has gone wrong."""
    if seat not in match.people:
        retry = button("Try again", "retry", main=True)
        return {"message": f"Waiting for {match.names[seat]}.", "buttons": [retry]}
    scene = scenes.ready_to_move(match.game.view(seat), match.names)
    if match.nothing_at_stake:
        scene["message"] += " No points are left to take."
        scene["buttons"] = [button("Finish the deal", "finish", main=True)]
    return scene


def game_result(match: Match) -> Scene:
    """When a deal of a whole game is over: how things stand, and the ways on."""
    game, harder = match.game, match.seating.next_level
    plays_alone = len(match.people) == 1
    buttons = []
    if plays_alone:
        first_deal = 1 if game.winners else len(game.deals)
        buttons.append(button("Review", "review", (0, first_deal)))
    if not game.winners:
        buttons.append(button("Next deal", "next", main=True))
    elif harder and 0 in game.winners:
        buttons.append(button("New game", "new"))
        buttons.append(button(f"Take on the {harder} bots", "new", harder, main=True))
    else:
        buttons.append(button("New game", "new", main=True))
    message = wording.game_result(game, match.names)
    if game.winners and plays_alone:
        message = f"{message} {wording.word_on_the_game(game, 0)}".strip()
    return {"message": message, "buttons": buttons, "sheet_open": True}
