"""Writing records. docs/records.md describes the format."""

from collections.abc import Iterable, Iterator

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.points import CardPoints
from hearts_lab.engine.rules import Rules, nearest_preset
from hearts_lab.formats.pbn import write_hands

VERSION = 1


def write_deal(deal: Deal) -> str:
    seed = deal.setup.seed
    return "\n".join([*_heading("deal", deal.rules, seed), *_deal_lines(deal, seed)]) + "\n"


def write_game(game: Game) -> str:
    lines = list(_heading("game", game.rules, game.seed))
    if any(game.starting_totals) or game.deals[0].leg == "down":
        lines.append("totals: " + " ".join(map(str, game.starting_totals)))
    lines += _deal_lines(game.deals[0], game.seed)
    # A deal remembers its own record, so saving a long game after each move stays quick.
    later = ["deal:" + deal.to_text().partition("\ndeal:")[2] for deal in game.deals[1:]]
    return "\n".join(lines) + "\n" + "".join(later)


def _heading(kind: str, rules: Rules, seed: int | None) -> Iterator[str]:
    preset, changes = nearest_preset(rules)
    yield from (f"hearts-lab: {VERSION}", f"record: {kind}", f"rules: {preset}")
    yield from (f"{field}: {_setting(value)}" for field, value in changes.items())
    if seed is not None:
        yield f"seed: {seed}"


def _setting(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case CardPoints():
            return " ".join(f"{card.code}={points}" for card, points in value.items())
        case Cards():
            return _piles([value])
        case tuple():
            return " ".join(value)
    return str(value)


def _deal_lines(deal: Deal, record_seed: int | None) -> Iterator[str]:
    setup = deal.setup
    if setup.seed is None:
        yield f"deal: {write_hands(setup.hands)}"
        if setup.direction != "hold":
            yield f"direction: {setup.direction}"
    else:
        yield f"deal: {setup.number}" + ("" if setup.seed == record_seed else f" seed {setup.seed}")
    if setup.leg != "up":
        yield f"leg: {setup.leg}"
    if setup.leader is not None:
        yield f"leader: {setup.leader}"
    if any(setup.taken):
        yield f"taken: {_piles(setup.taken)}"
    if setup.hearts_broken:
        yield "hearts_broken: yes"
    if any(deal.passed):
        yield f"pass: {_piles(deal.passed)}"
    if tricks := [trick.cards for trick in (*deal.tricks, deal.trick) if trick.cards]:
        yield f"play: {_piles(tricks)}"
    if deal.moon_choice:
        yield f"moon_choice: {deal.moon_choice}"


def _piles(piles: Iterable[Iterable[Card]]) -> str:
    return " / ".join(" ".join(card.code for card in pile) or "-" for pile in piles)
