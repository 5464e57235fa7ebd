"""Show me: a better move and a worse one, played out with open hands."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from hearts_lab.coach.lines import Line, Lines, Tally
from hearts_lab.draw.felt import codes
from hearts_lab.engine import history
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import could_end_the_game, trick_just_finished, value_of
from hearts_lab.engine.game import Game
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Button, Click, Press, Refused, Scene
from hearts_lab.words.english import as_points, listed
from hearts_lab.words.player_names import Names

ONE_WAY = "This is only one way that the hidden cards could lie."
# In milliseconds. The tricks between the move and the one that makes the difference go by quickly.
_QUICK_CARD, _QUICK_TRICK, _TIME_TO_LOOK, _TIME_TO_READ = 250, 700, 2500, 4500

WATCH_AGAIN = _WATCH_BETTER, _WATCH_WORSE = Press("watch-better"), Press("watch-worse")

Moment = tuple[Deal, Scene]  # a position, and what is said over it


class ShowMe(Table):
    """The table that opened it answers "close"."""

    def __init__(self, lines: Lines, names: Names) -> None:
        super().__init__()
        self._lines = lines
        self._story = Story(lines, names)
        self._names = names
        self._on_show = lines.worse_line

    def play(self) -> Iterator[Scene]:
        """Both lines, for the click that opens it."""
        yield from self._play(self._lines.better_line)
        yield from self._play(self._lines.worse_line)

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click not in WATCH_AGAIN:
            raise Refused
        yield from self._play(self._story.line_asked_for(click))

    def _play(self, line: Line) -> Iterator[Scene]:
        self._on_show = line
        for deal, said in self._story.moments(line):
            yield self._draw(deal) | said

    def _resting_scene(self) -> Scene:
        deal, said = self._story.last_moment(self._on_show)
        return self._draw(deal) | said

    def _draw(self, deal: Deal) -> Scene:
        """Every scene has the buttons, so that nobody has to wait for the cards to stop."""
        lines, story = self._lines, self._story
        view = replace(deal.view(lines.view.seat), totals=lines.view.totals)
        scene = scenes.position(view, self._names, deal.hands, hold_trick=True)
        scene["status"].insert(0, (story.after(self._on_show), True))
        return scene | {
            "layout": "review",
            "aside": {"title": "Show me", "paragraphs": story.paragraphs()},
            "tools": [],
            "menu": [],
            "buttons": [*story.buttons(), button("Go back", "close", main=True)],
        }


class Story:
    """What is shown and said of two lines. Exercises tell it on their own table."""

    def __init__(self, lines: Lines, names: Names) -> None:
        self._lines = lines
        self._view = lines.view
        self._names = names

    def moments(self, line: Line) -> Iterator[Moment]:
        """From before the move, to the trick that makes the difference."""
        view = self._view
        verb = "pass" if view.phase == "pass" else "play"
        move = f"{self._names.does(view.seat, verb, mid_sentence=True)} {listed(line.move)}"
        opening = f"{ONE_WAY} Suppose that {move}."
        yield (
            self._lines.before,
            {"message": opening, "lit": codes(line.move), "pause": _TIME_TO_LOOK},
        )
        *on_the_way, _ = self._positions(line)
        for deal in on_the_way:
            yield deal, self._last_move(deal, line)
        deal, said = self.last_moment(line)
        yield deal, said | {"pause": _TIME_TO_READ}

    def last_moment(self, line: Line) -> Moment:
        *_, deal = self._positions(line)
        return deal, {"message": self._what_happens(line), "lit": codes([line.trick.winning_card])}

    def paragraphs(self) -> list[str]:
        lines = self._lines
        return [
            self._what_happens(lines.better_line),
            self._what_happens(lines.worse_line),
            f"{ONE_WAY} {_how_often(lines.tally)}",
        ]

    def buttons(self) -> list[Button]:
        better, worse = str(self._lines.better_line.move), str(self._lines.worse_line.move)
        if self._view.phase == "pass":
            better, worse = "the better pass", "the other pass"
        return [
            button(f"Watch {better} again", _WATCH_BETTER.command),
            button(f"Watch {worse} again", _WATCH_WORSE.command),
        ]

    def line_asked_for(self, click: Click) -> Line:
        return self._lines.better_line if click == _WATCH_BETTER else self._lines.worse_line

    def after(self, line: Line) -> str:
        passing = "passing " if self._view.phase == "pass" else ""
        return f"After {passing}{listed(line.move)}"

    def _positions(self, line: Line) -> Iterator[Deal]:
        for deal in islice(history.positions(line.deal), len(self._lines.before.moves) + 1, None):
            if deal.phase != "pass":
                yield deal
            if len(deal.tricks) == line.trick_number:
                return

    def _last_move(self, deal: Deal, line: Line) -> Scene:
        if not deal.tricks and not deal.trick.cards:
            return scenes.pass_arrives(deal.view(self._view.seat), self._names)
        if trick_just_finished(deal):
            number, pause, quick_pause = len(deal.tricks), scenes.TRICK_PAUSE, _QUICK_TRICK
        else:
            number, pause, quick_pause = len(deal.tricks) + 1, scenes.CARD_PAUSE, _QUICK_CARD
        if number not in (len(self._view.tricks) + 1, line.trick_number):
            pause = quick_pause
        return {"message": wording.last_play(deal, self._names), "pause": pause}

    def _what_happens(self, line: Line) -> str:
        return f"{self.after(line)}, {self._the_trick(line)}. {self._the_end(line)}"

    def _the_trick(self, line: Line) -> str:
        lines, names, trick = self._lines, self._names, line.trick
        where = f"trick {line.trick_number}"
        is_about_a_moon = lines.part in ("moon", "their_moon")
        if is_about_a_moon and line.deal.shooter is not None:
            return f"{names.does(trick.winner, 'complete', mid_sentence=True)} a moon in {where}"
        takes = names.does(trick.winner, "take", mid_sentence=True)
        if is_about_a_moon:
            shooter = lines.worse.shooter if line is lines.better_line else lines.better.shooter
            assert shooter is not None
            penalties = listed(Cards(trick.cards) & self._view.rules.penalty_cards)
            stopped = names.mid_sentence(shooter)
            return f"{takes} {penalties} in {where}, so {stopped} can't shoot the moon"
        prize = as_points(trick.points)
        if lines.part == "queen":
            prize = str(QUEEN_OF_SPADES)
        elif lines.part == "bonus":
            prize = listed(card for card in trick.cards if self._is_a_bonus(card))
        wins = names.does(trick.winner, "win", mid_sentence=True)
        if prize == str(trick.winning_card):
            return f"{wins} {where} with {prize} itself"
        return f"{wins} {where} with {trick.winning_card}, taking {prize}"

    def _is_a_bonus(self, card: Card) -> bool:
        return value_of(card, self._view.rules) < 0

    def _the_end(self, line: Line) -> str:
        view, names, scores = self._view, self._names, line.deal.scores
        assert scores is not None
        ends = f"{names.does(view.seat, 'end')} the deal with {as_points(scores[view.seat])}"
        if not could_end_the_game(view):
            return f"{ends}."
        game = Game.new(seed=0, totals=view.totals, deal=line.deal)
        totals = ", ".join(wording.numbers_by_name(game.totals, names))
        if not game.winners:
            return f"{ends}, and the game goes on ({totals})."
        result = names.does(
            view.seat, "win" if view.seat in game.winners else "lose", mid_sentence=True
        )
        return f"{ends}, and {result} the game ({totals})."


def _how_often(tally: Tally) -> str:
    if not tally.that_way:
        return f"The second move did no worse than the first in any of {tally.trials} trials."
    out_of, about = tally.trials, ""
    for round_number in (10, 100):
        that_way, other_way = (round(round_number * count / tally.trials) for count in tally[:2])
        if that_way >= 2 and that_way != other_way and that_way < round_number < tally.trials:
            out_of, about = round_number, "about "
            break
    else:
        that_way, other_way = tally[:2]
    went = f"It went this way in {about}{that_way} of {out_of} trials"
    if not tally.other_way:
        return f"{went}, and never the other way round."
    if not other_way:
        return f"{went}, and seldom the other way round."
    return f"{went}, and the other way round in {about}{other_way}."
