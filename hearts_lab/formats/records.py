"""Reading records. Every move is played again, so a record can't hold an illegal one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from hearts_lab.engine.cards import Cards, in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.legality import IllegalMove
from hearts_lab.engine.rules import FIELDS, SWITCHES, Rules
from hearts_lab.formats.pbn import deal_lines, read_hands
from hearts_lab.formats.record_writing import VERSION
from hearts_lab.words.card_names import tidy
from hearts_lab.words.english import one_of, quoted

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
        with _blamed_on(*(_Line(*line) for line in deal_lines(text).items())):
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
    """The heading, then one section a deal. Words around its quotes or fence are passed over."""
    sections: list[_Section] = [{}]
    outside = True
    for number, raw in enumerate(text.splitlines(), start=1):
        typed, colon, value = (part.strip(' \t`"') for part in raw.partition(":"))
        # A chat may split a record in two, so its own lines count even after a closing fence.
        ours = (*_HEADING_KEYS, *_DEAL_KEYS) if sections[0] else ("hearts-lab",)
        if outside and not (colon and typed.lower() in ours):
            continue
        outside = raw.rstrip().endswith(("```", '"')) and raw.count('"') != 2
        if not typed and not colon:
            continue
        with _blamed_on(line := _Line(number, value)):
            if not colon:
                raise ValueError(f"Expected 'key: value', but got {quoted(raw.strip())}.")
            if sections[0] and typed.lower() == "hearts-lab":
                raise ValueError("A second record starts here. Give one at a time.")
            if not sections[0] and value != str(VERSION):
                raise ValueError(f"This Hearts Lab reads format {VERSION}, not {quoted(value)}.")
            if typed.lower() == "deal":
                sections.append({})
            key = one_of(_DEAL_KEYS if sections[1:] else (*_HEADING_KEYS, "deal"), typed, "key")
            if key in sections[-1]:
                raise ValueError(f"{key!r} is given twice.")
        sections[-1][key] = line
    return sections


@contextmanager
def _blamed_on(*lines: _Line) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        first, *rest = sorted(line.number for line in lines) or [1]
        where = f"Lines {first} to {rest[-1]}" if rest else f"Line {first}"
        if isinstance(error, IllegalMove):
            raise IllegalMove(error.rule, f"{where}: {error} ({error.rule})") from None
        raise ValueError(f"{where}: {error}") from None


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
    with _blamed_on(*(heading[key] for key in ("rules", *changes) if key in heading)):
        return Rules.preset(_value(heading, "rules") or "standard", **changes)


def _dealt(section: _Section, rules: Rules, seed: int | None) -> Deal:
    setup = {key: _value(section, key) for key in _SETUP_KEYS if key in section}
    line = section["deal"]
    with _blamed_on(line, *(section[key] for key in setup)):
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
