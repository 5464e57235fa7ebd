"""What stands beside the felt in a review: the chart of the deal, and a decision's options."""

from collections.abc import Sequence

from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.table.coaching.figures import ranking_with
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Aside, Button, Dot
from hearts_lab.table.review.stops import Stop
from hearts_lab.words.english import as_points, listed, with_minus
from hearts_lab.words.player_names import Names


def for_a_stop(played: PlayedDeal, stops: Sequence[Stop], place: int, names: Names) -> Aside:
    stop = stops[place]
    aside: Aside = {
        "title": f"Deal {played.number}, {_when(stop)}",
        "chart": _chart(played, stops, place),
    }
    if stop.is_the_opening:
        aside["paragraphs"] = ["Go forward a card at a time, or click the chart."]
    if stop.move and stop.verdict:
        aside["paragraphs"] = [_what_came_of_it(played, stop, names)]
        aside["ranking"] = ranking_with(stop.verdict, stop.move.made, clickable=True)
    return aside


def deal_buttons(index: int, count: int) -> list[Button]:
    if count == 1:
        return []
    return [
        button("‹ Deal", "set", ("deal", index - 1), id="previous-deal", off=index == 0),
        button("Deal ›", "set", ("deal", index + 1), id="next-deal", off=index == count - 1),
    ]


def _when(stop: Stop) -> str:
    deal = stop.position
    if stop.is_the_summary:
        return "the end"
    if stop.is_the_opening:
        return "the plan"
    if deal.phase == "pass":
        return "the pass"
    shows_the_last_trick = deal.tricks and not deal.trick.cards and stop.move is None
    return f"trick {len(deal.tricks) if shows_the_last_trick else len(deal.tricks) + 1}"


def _chart(played: PlayedDeal, stops: Sequence[Stop], current: int) -> list[Dot]:
    """The score that each move could expect, and then the real one."""
    dots: list[Dot] = []
    for place, stop in enumerate(stops):
        if stop.move and stop.verdict:
            label = "P" if stop.position.phase == "pass" else str(len(stop.position.tricks) + 1)
            value, grade = round(stop.move.made.outcome.score, 1), str(stop.verdict.grade)
            said = f"{stop.verdict.heading} Expected score"
        elif stop.is_the_summary and played.deal.scores and dots:
            label, value, grade, said = "=", played.deal.scores[played.seat], "end", "You scored"
        else:
            continue
        said = f"{_when(stop).capitalize()}. {said} {with_minus(value)}."
        is_current = _when(stop) == _when(stops[current])
        dots.append(
            Dot(label=label, value=value, grade=grade, said=said, place=place, current=is_current)
        )
    return dots


def _what_came_of_it(played: PlayedDeal, stop: Stop, names: Names) -> str:
    assert stop.move is not None
    made = listed(stop.move.made.cards)
    if stop.position.phase == "pass":
        received = played.deal.view(played.seat).received
        return (
            f"You passed {made}, and got {listed(received)}." if received else f"You passed {made}."
        )
    number = len(stop.position.tricks)
    if number == len(played.deal.tricks):
        return f"You played {made}."
    trick = played.deal.tricks[number]
    taker = "took" if trick.winner == played.seat else f"{names[trick.winner]} took"
    return f"You played {made}, and {taker} {as_points(trick.points)}."
