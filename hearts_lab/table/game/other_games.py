"""The games that a table can turn to: a new one like its own, and those that were saved."""

from hearts_lab.bots.levels import LEVELS
from hearts_lab.engine.endless import check_game_can_end
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules, nearest_preset
from hearts_lab.storage.saves import SavedGame
from hearts_lab.table.controls import button
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import HUMAN, Seating, seat_players
from hearts_lab.table.protocol import Button, Refused


def new_game_like(match: Match, level: str | None) -> tuple[Game, Seating]:
    """With the same rules and players, unless there is another `level` for the opponents."""
    rules, seating = match.game.rules, match.seating
    try:
        check_game_can_end(rules)  # They may have come from a record.
    except ValueError as endless:
        raise Refused(str(endless)) from None
    if level:
        seating = seat_players(rules.players, level, list(seating.names))
    return Game.new(rules), seating


def seating_of(saved: SavedGame) -> Seating:
    """A user's own bot can't be saved, so Beginner stands in for it."""
    levels = [level if level in (*LEVELS, HUMAN) else "beginner" for level in saved.levels]
    return seat_players(saved.game.rules.players, levels[1:], saved.names)


def resume_button(saved: Game, rules_on_the_table: Rules) -> Button:
    kind = "saved" if saved.rules == rules_on_the_table else nearest_preset(saved.rules)[0]
    return button(f"Resume {kind} game (deal {len(saved.deals)})", "resume")
