"""Reading records. Every move is played again, so a record can't hold an illegal one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from hearts_lab.engine.cards import Cards, in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.legality import IllegalMove
from hearts_lab.engine.notation import tidy
from hearts_lab.engine.pbn import read_hands
from hearts_lab.engine.rules import FIELDS, SWITCHES, Rules
from hearts_lab.engine.words import one_of, quoted
from hearts_lab.engine.writing import VERSION

_HEADING_KEYS = ("hearts-lab", "record", "rules", "seed", "totals", *FIELDS)
_SETUP_KEYS = ("direction", "leg", "leader", "taken", "hearts_broken")
_DEAL_KEYS = ("deal", *_SETUP_KEYS, "pass", "play", "moon_choice")


class _Line(NamedTuple):
    number: int
    text: str


_Section = dict[str, _Line]


def read_deal(text: str) -> Deal:
    record = read_record(text)
    if isinstance(record, Game):
        raise ValueError("This is the record of a whole game. Read it with Game.from_text.")
    return record


def read_game(text: str) -> Game:
    record = read_record(text)
    return record if isinstance(record, Game) else Game.new(deal=record)


def read_record(text: str) -> Deal | Game:
    """Read whichever it is: a game's record, a deal's record or a PBN deal."""
    text = tidy(text)
    heading, *deals = _sections(text)
    if not heading:
        if text.count(".") < 6:
            raise ValueError(
                "This is neither a record, which starts 'hearts-lab: 1', nor a PBN deal."
            )
        return Deal.from_hands(read_hands(text))
    if not deals:
        raise ValueError("This record has no 'deal:' line. Was all of it copied?")
    rules, seed = _rules(heading), _value(heading, "seed")
    deal = _played(_dealt(deals[0], rules, seed), deals[0])
    if _value(heading, "record") != "game":
        if len(deals) > 1:
            raise ValueError(f"Line {deals[1]['deal'].number}: a deal's record holds one deal.")
        return deal
    with _blamed_on(heading.get("totals", deals[0]["deal"])):
        game = Game.new(seed=seed, totals=_value(heading, "totals"), deal=deal)
    for section in deals[1:]:
        deal = _dealt(section, rules, seed)
        with _blamed_on(section["deal"]):
            game = game.next_deal()
            if deal != game.deal:
                raise ValueError(f"Deal {len(game.deals)}, on the way {game.deal.leg}, comes next.")
        game = Game(game.seed, game.starting_totals, (*game.deals[:-1], _played(deal, section)))
    return game


def _sections(text: str) -> list[_Section]:
    """The heading, then one section a deal. A title or a chat's code fence is passed over."""
    sections: list[_Section] = [{}]
    latest: _Line | None = None
    for number, raw in enumerate(text.splitlines(), start=1):
        typed, colon, value = (part.strip() for part in raw.strip().strip('`"').partition(":"))
        if latest is None and (typed.lower(), colon) != ("hearts-lab", ":"):
            continue
        if raw.strip() in ("```", '"'):
            break
        if not typed and not colon:
            continue
        latest = _Line(number, value)
        with _blamed_on(latest):
            if not colon:
                raise ValueError(f"Expected 'key: value', but got {quoted(raw.strip())}.")
            if not sections[0] and value != str(VERSION):
                raise ValueError(f"This Hearts Lab reads format {VERSION}, not {quoted(value)}.")
            if typed.lower() == "deal":
                sections.append({})
            key = one_of(_DEAL_KEYS if sections[1:] else (*_HEADING_KEYS, "deal"), typed, "key")
            if key in sections[-1]:
                raise ValueError(f"{key!r} is given twice.")
        sections[-1][key] = latest
        if raw.rstrip().endswith(("```", '"')):
            break
    return sections


@contextmanager
def _blamed_on(line: _Line) -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise IllegalMove(error.rule, f"Line {line.number}: {error} ({error.rule})") from None
    except ValueError as error:
        raise ValueError(f"Line {line.number}: {error}") from None


def _value(section: _Section, key: str) -> Any:
    if key not in section:
        return None
    text = section[key].text
    with _blamed_on(section[key]):
        if key in (*SWITCHES, "hearts_broken"):
            return one_of(("yes", "no", "true", "false"), text, "answer") in ("yes", "true")
        match key:
            case "record":
                return one_of(("deal", "game"), text, "kind of record")
            case "players" | "pass_count" | "seed" | "leader" | "target":
                return _number(text)
            case "totals":
                return [_number(word) for word in text.replace(",", " ").split()]
            case "card_points":
                pairs = (word.partition("=") for word in text.replace(",", " ").split())
                return {Cards(card): _number(points) for card, _, points in pairs}
            case "taken" | "pass" | "play":
                return [in_order(pile.strip().removeprefix("-")) for pile in text.split("/")]
    return text


def _number(text: str) -> float:
    if re.fullmatch(r"[-+]?\d{1,100}", text):
        return int(text)
    try:
        return float(text)
    except ValueError:
        raise ValueError(f"Expected a number, but got {quoted(text)}.") from None


def _rules(heading: _Section) -> Rules:
    changes = {field: _value(heading, field) for field in FIELDS if field in heading}
    try:
        return Rules.preset(_value(heading, "rules") or "standard", **changes)
    except ValueError as error:
        lines = [heading[key].number for key in ("rules", *changes) if key in heading]
        where = f"Line {lines[0]}" if len(lines) == 1 else f"Lines {min(lines)} to {max(lines)}"
        raise ValueError(f"{where}: {error}") from None


def _dealt(section: _Section, rules: Rules, seed: int | None) -> Deal:
    setup = {key: _value(section, key) for key in _SETUP_KEYS if key in section}
    line = section["deal"]
    with _blamed_on(line):
        numbered = re.fullmatch(r"(\d{1,9})(?:\s+seed\s+(-?\d{1,100}))?", line.text.lower())
        if not numbered:
            return Deal.from_hands(read_hands(line.text), rules, **setup)
        seed = int(numbered[2]) if numbered[2] else seed
        if seed is None:
            raise ValueError("A numbered deal needs a 'seed:' line above it.")
        if extra := sorted(setup.keys() - {"leg"}):
            raise ValueError(f"A numbered deal can't have a {extra[0]!r} line.")
        return Deal.shuffled(rules, seed=seed, number=int(numbered[1]), **setup)


def _played(deal: Deal, section: _Section) -> Deal:
    for seat, cards in enumerate(_value(section, "pass") or ()):
        with _blamed_on(section["pass"]):
            deal = deal.pass_cards(seat, cards) if cards else deal
    for trick in _value(section, "play") or ():
        for card in trick:
            with _blamed_on(section["play"]):
                if refusal := deal.why_not(card):
                    where = f"{card} can't be played to trick {len(deal.tricks) + 1}"
                    raise IllegalMove(refusal.rule, f"{where}. {refusal}")
            deal = deal.play(card)
    if "moon_choice" in section:
        with _blamed_on(section["moon_choice"]):
            deal = deal.choose_moon(section["moon_choice"].text)
    return deal
