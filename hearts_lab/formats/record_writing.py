"""Writing a deal or a game as text. docs/records.md describes the format."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import all_tricks
from hearts_lab.engine.game import Game
from hearts_lab.engine.plain_tricks import PLAIN_FIELDS, is_plain
from hearts_lab.engine.rules import CardPoints, Rules, nearest_preset
from hearts_lab.formats import pbn
from hearts_lab.formats.notes import Annotated
from hearts_lab.words.english import spaced

VERSION = 2

# Hashes of records name puzzles and files, so the way in which rules are spelt must never change.
# They are changes to one of the first presets, unless they use one of the later rules.
_FIRST_PRESETS = ("standard", "classic", "relaxed", "american", "dutch", "omnibus")
_LATER_RULES = ("opening_lead", "sun", "reset_on_target", "trumps")


def write_deal(deal: Deal) -> str:
    seed = deal.setup.seed
    return _as_text([*_heading("deal", deal.rules, seed), *_deal_section(deal, seed)])


def write_finished_deals(game: Game) -> str:
    """As hands, since the seed would give away the deals to come. It is empty until one is over."""
    finished = [
        replace(deal, setup=replace(deal.setup, seed=None, number=None))
        for deal in game.deals
        if deal.phase == "over"
    ]
    return write_game(replace(game, deals=tuple(finished)), seed=None) if finished else ""


def write_game(game: Game, seed: int | None) -> str:
    first = game.deals[0]
    lines = _heading("game", game.rules, seed)
    if any(game.starting_totals) or first.leg == "down":
        lines.append(f"totals: {spaced(game.starting_totals)}")
    # A deal keeps its own record, so using that keeps a long game quick to save after each move.
    sections = [_without_heading(deal.to_text()) for deal in game.deals]
    if first.setup.seed not in (None, seed):  # It was dealt elsewhere, so it names its own seed.
        sections[0] = _as_text(list(_deal_section(first, seed)))
    return _as_text(lines) + "".join(sections)


def write_annotated(record: Annotated) -> str:
    plain = record.game.to_text()
    if not record.names and not record.notes:
        return plain
    heading, *deals = plain.rstrip("\n").split("\ndeal:")
    lines = heading.splitlines()
    if record.names:
        lines.append(f"names: {' / '.join(record.names)}")
    for index, deal in enumerate(deals):
        lines.append(f"deal:{deal}")
        for place, note in sorted(record.notes.items()):
            if place.deal_index == index:
                lines += [f"note: {place.number} {line}" for line in note.splitlines()]
    return _as_text(lines)


def write_on_one_line(played: Deal | Game) -> str:
    """For a file that has many records."""
    return "|".join(played.to_text().splitlines())


def for_hashing(text: str) -> str:
    """Text that holds a record, with the version line that it had when it was first hashed."""
    signs_of_later_rules = ["rules: black-maria", *(f"{rule}: " for rule in _LATER_RULES)]
    version = 2 if any(sign in text for sign in signs_of_later_rules) else 1
    return text.replace(f"hearts-lab: {VERSION}", f"hearts-lab: {version}", 1)


def _as_text(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def _without_heading(record: str) -> str:
    return record[record.index("\ndeal:") + 1 :]


def _heading(kind: str, rules: Rules, seed: int | None) -> list[str]:
    preset, changes = nearest_preset(rules, _FIRST_PRESETS)
    if is_plain(rules):
        _, from_standard = nearest_preset(rules, ("standard",))
        preset = "plain"
        changes = {name: from_standard[name] for name in PLAIN_FIELDS if name in from_standard}
    elif any(rule in changes for rule in _LATER_RULES):
        preset, changes = nearest_preset(rules)
    lines = [f"hearts-lab: {VERSION}", f"record: {kind}", f"rules: {preset}"]
    lines += [f"{name}: {_write_setting(value)}" for name, value in changes.items()]
    if seed is not None:
        lines.append(f"seed: {seed}")
    return lines


def _write_setting(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case CardPoints():
            return spaced(f"{card.code}={points}" for card, points in value.items())
        case Cards():
            return _write_piles([value])
        case tuple():
            return spaced(value)
    return str(value)


def _deal_section(deal: Deal, seed_in_heading: int | None) -> Iterator[str]:
    setup = deal.setup
    if setup.seed is None:
        yield f"deal: {pbn.write_hands(setup.hands)}"
        if setup.direction != "hold":
            yield f"direction: {setup.direction}"
        if setup.opener != 0:
            yield f"opener: {setup.opener}"
    elif setup.seed == seed_in_heading:
        yield f"deal: {setup.number}"
    else:
        yield f"deal: {setup.number} seed {setup.seed}"
    if setup.leg != "up":
        yield f"leg: {setup.leg}"
    if setup.leader is not None:
        yield f"leader: {setup.leader}"
    if any(setup.taken):
        yield f"taken: {_write_piles(setup.taken)}"
    if setup.hearts_broken:
        yield "hearts_broken: yes"
    if any(deal.passed):
        yield f"pass: {_write_piles(deal.passed)}"
    if tricks := [trick.cards for trick in all_tricks(deal) if trick.cards]:
        yield f"play: {_write_piles(tricks)}"
    if deal.moon_choice:
        yield f"moon_choice: {deal.moon_choice}"


def _write_piles(piles: Iterable[Iterable[Card]]) -> str:
    return " / ".join(spaced(card.code for card in pile) or "-" for pile in piles)
