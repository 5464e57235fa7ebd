"""The deal of a date, and a go at it. Neither may ever change, since goes are stored by date."""

from datetime import date, datetime
from functools import cache
from itertools import count

from hearts_lab.bots.levels import bot
from hearts_lab.bots.playing_out import play_deal
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import game_of_one_deal
from hearts_lab.engine.moves import Move, Pass
from hearts_lab.engine.rules import Rules
from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import DailyGo
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import seat_players
from hearts_lab.words.user_input import quoted, unwrapped

_DIRECTIONS = 3  # left, right and across, so that there is always a pass
_SCORES_TO_BEAT = range(10, 26)  # 26 would be another's moon.


def read_day(day: date | str | None) -> date:
    if day is None:
        return progress.today()
    if isinstance(day, datetime):
        return day.date()
    if isinstance(day, date):
        return day
    if not isinstance(day, str):
        raise TypeError(f'A day is a date, or text such as "2027-01-31", not {quoted(day)}.')
    try:
        return datetime.strptime(unwrapped(day).strip(), "%Y-%m-%d").date()
    except ValueError:
        raise ValueError(
            f'{quoted(day)} is not a day. Give the year, the month and the day, as in "2027-01-31".'
        ) from None


@cache
def deal_of(day: date) -> Deal:
    """The first of the date's deals that takes thought: `beginner` does badly with your cards."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    first_number = 1 + day.toordinal() % _DIRECTIONS
    numbers = count(first_number, step=len(Rules().passing))  # All have the same direction.
    deals = (Deal.shuffled(seed=seed, number=number) for number in numbers)
    beginners = [("beginner", bot("beginner"))] * Rules().players
    return next(deal for deal in deals if play_deal(deal, beginners)[0] in _SCORES_TO_BEAT)


def match_after(go: DailyGo, day: date) -> Match:
    """Against `beginner`, the one bot that plays alike on every computer and in every release."""
    match = Match(game_of_one_deal(deal_of(day)), seat_players(4, "beginner"))
    passed = match.game.rules.pass_count
    moves: list[Move] = [Pass(0, Cards(go.cards[:passed]))] if go.cards else []
    for move in [*moves, *map(Card, go.cards[passed:])]:
        match.go_on_to(match.game.apply(move))
        list(match.bots_move())
    return match


def go_in(deal: Deal) -> DailyGo:
    played = [card for seat, card in all_plays(deal) if seat == 0]
    codes = tuple(card.code for card in (*deal.passed[0], *played))
    return DailyGo(codes, deal.scores[0] if deal.scores else None)
