"""Reading a deal or a game from text. docs/records.md describes the format.

Reading plays every move again, so a record can't hold an illegal one.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from hearts_lab.engine.cards import Cards, as_listed
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import Setup, lay_out
from hearts_lab.engine.game import Game, game_of_one_deal, with_deal
from hearts_lab.engine.plain_tricks import plain_rules
from hearts_lab.engine.rules import FIELDS, SWITCHES, Rules, RulesLike
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.formats import pbn
from hearts_lab.formats.notes import Annotated, Place, read_note, read_players_names
from hearts_lab.formats.pbn_play import play_recorded_card, read_played_deal
from hearts_lab.formats.record_writing import VERSION
from hearts_lab.words.user_input import one_of, quoted, tidy

_HEADING_KEYS = ("hearts-lab", "record", "rules", "seed", "totals", "names", *FIELDS)
_SETUP_KEYS = ("direction", "leg", "leader", "taken", "hearts_broken")
_DEAL_KEYS = ("deal", *_SETUP_KEYS, "opener", "pass", "play", "moon_choice", "note")
_FIRST_KEY = re.compile(r"hearts-lab\s*:\s*\d", re.IGNORECASE)
_OWN_WORDS_KEYS = {"names", "note"}
_NUMBERED_DEAL = re.compile(r"(?P<number>\d{1,9})(?:\s+seed\s+(?P<seed>-?\d{1,100}))?")


class _Entry(NamedTuple):
    """The value on one "key: value" line."""

    line_number: int
    text: str


# The heading, or one deal, by key. A deal may have many notes, so each one's key has its line too.
_Section = dict[str, _Entry]


def looks_like_record(text: str) -> bool:
    """A PBN file may mention Hearts Lab, but not as a key with a version."""
    return bool(_FIRST_KEY.search(text)) or (
        "hearts-lab" in text.lower() and not pbn.is_a_file(text)
    )


def read_deal(text: str, board: int | None = None) -> Deal:
    game = read_annotated(text, board).game
    if not game.is_one_deal:
        raise ValueError("This is the record of a whole game. Read it with Game.from_text.")
    return game.deal


def read_game(text: str) -> Game:
    game = read_annotated(text).game
    return Game.new(deal=game.deal) if game.is_one_deal else game


def read_annotated(text: str, board: int | None = None) -> Annotated:
    """A record or a PBN deal. Any names and notes are somebody's own words, and aren't tidied."""
    if isinstance(text, str) and pbn.is_a_file(text) and not looks_like_record(text):
        return Annotated(read_pbn(text, board))  # which may be too long to be a record
    heading, *deals = sections = _split_into_sections(tidy(text), as_typed=text)
    if not heading:
        return Annotated(read_pbn(tidy(text), board))
    if board is not None:
        raise ValueError("board chooses a deal from a PBN file, and this is a record.")
    game = _read_moves(sections)
    names: tuple[str, ...] = ()
    if "names" in heading:
        with _blamed_on(heading["names"]):
            names = read_players_names(heading["names"].text, game.rules.players)
    notes: dict[Place, str] = {}
    for index, (deal, section) in enumerate(zip(game.deals, deals, strict=True)):
        for key, entry in section.items():
            if key.startswith("note"):
                with _blamed_on(entry):
                    number, words = read_note(entry.text, deal)
                place = Place(index, number)
                notes[place] = f"{notes[place]}\n{words}" if place in notes else words
    return Annotated(game, names, notes)


def read_from_one_line(line: str) -> Game:
    return read_annotated(line.replace("|", "\n")).game


def read_stored_game(text: str) -> Game:
    """A record that Hearts Lab wrote and kept. Unlike pasted text, it may be of any length."""
    game = _read_moves(_split_into_sections(text, as_typed=text))
    if game.is_one_deal:
        raise ValueError("This is the record of one deal, and not of a game.")
    return game


def _read_moves(sections: list[_Section]) -> Game:
    heading, *deals = sections
    if not deals:
        raise ValueError("This record has no 'deal:' line. Was all of it copied?")
    rules = _read_rules(heading)
    seed = _value(heading, "seed")
    first = _make_moves(_read_start(deals[0], rules, seed), deals[0])
    if _value(heading, "record") != "game":
        if len(deals) > 1:
            raise ValueError(
                f"Line {deals[1]['deal'].line_number}: a deal's record holds one deal."
            )
        return game_of_one_deal(first)
    with _blamed_on(heading.get("totals", deals[0]["deal"])):
        game = Game.new(seed=seed, totals=_value(heading, "totals"), deal=first)
    for section in deals[1:]:
        start = _read_start(section, rules, seed)
        with _blamed_on(section["deal"]):
            game = game.next_deal()
            _check_comes_next(start.setup, game)
        game = with_deal(game, _make_moves(start, section))
    return game


def _check_comes_next(given: Setup, game: Game) -> None:
    """The game has just dealt its own cards. A record may give other hands in their place."""
    due, number = game.deal.setup, len(game.deals)
    if given.seed is not None:
        if given != due:
            raise ValueError(f"Deal {number}, on the way {due.leg}, comes next.")
    elif len(given.hands[0]) != len(due.hands[0]) or given.leader is not None:
        raise ValueError(f"Deal {number} has to start with the whole deck dealt.")
    else:
        for key in ("direction", "leg", "opener"):
            if getattr(given, key) != getattr(due, key):
                raise ValueError(f"Deal {number} needs '{key}: {getattr(due, key)}'.")


def read_pbn(text: str, board: int | None, rules: RulesLike = None, **setup: Any) -> Game:
    """`setup` is for `Deal.from_hands`."""
    if not pbn.looks_like_pbn(text):
        raise ValueError("This is neither a record, which starts 'hearts-lab:', nor a PBN deal.")
    lines = pbn.deal_lines(text, board)
    try:
        return game_of_one_deal(read_played_deal(text, board, rules, **setup))
    except ValueError as error:
        raise ValueError(f"{_name_lines(lines)}: {error}") from None


def _split_into_sections(text: str, as_typed: str) -> list[_Section]:
    """The heading, and then a section for each deal. Chat around the record is passed over."""
    heading: _Section = {}
    sections = [heading]
    in_chat = True
    lines = zip(text.splitlines(), as_typed.splitlines(), strict=False)
    for number, (line, typed_line) in enumerate(lines, start=1):
        key, colon, value = (part.strip(' \t`"') for part in line.partition(":"))
        if in_chat and not (colon and _counts_among_chat(key, heading)):
            continue
        if key.lower() in _OWN_WORDS_KEYS:
            value = typed_line.partition(":")[2].strip().removesuffix("```")
        in_chat = _closes_a_quotation(line)
        if not key and not colon:
            continue
        entry = _Entry(number, value)
        with _blamed_on(entry):
            if not colon:
                raise ValueError(f"Expected 'key: value', but got {quoted(line.strip())}.")
            _add_entry(sections, key, entry)
    return sections


def _counts_among_chat(key: str, heading: _Section) -> bool:
    """A chat may split a record in two, so its own lines count even after a closing fence."""
    if not heading:
        return key.lower() == "hearts-lab"
    if key.lower() in _OWN_WORDS_KEYS:
        # "Note: ..." is more likely to be the chat's. Version 1 had no notes at all.
        return key.islower() and heading["hearts-lab"].text != "1"
    return key.lower() in (*_HEADING_KEYS, *_DEAL_KEYS)


def _closes_a_quotation(line: str) -> bool:
    quotes_only_its_value = line.count('"') == 2
    return line.rstrip().endswith(("```", '"')) and not quotes_only_its_value


def _add_entry(sections: list[_Section], typed_key: str, entry: _Entry) -> None:
    has_begun = bool(sections[0])
    if has_begun and typed_key.lower() == "hearts-lab":
        raise ValueError("A second record starts here. Give one at a time.")
    if not has_begun and entry.text not in [str(version) for version in range(1, VERSION + 1)]:
        raise ValueError(f"This Hearts Lab reads up to format {VERSION}, not {quoted(entry.text)}.")
    if typed_key.lower() == "deal":
        sections.append({})
    in_heading = len(sections) == 1
    key = one_of((*_HEADING_KEYS, "deal") if in_heading else _DEAL_KEYS, typed_key, "key")
    if key == "note":
        key += f" on line {entry.line_number}"
    if key in sections[-1]:
        raise ValueError(f"{key!r} is given twice.")
    sections[-1][key] = entry


@contextmanager
def _blamed_on(*entries: _Entry) -> Iterator[None]:
    """Put these entries' line numbers in front of any error."""
    try:
        yield
    except ValueError as error:
        where = _name_lines([entry.line_number for entry in entries])
        if isinstance(error, IllegalMove):
            raise IllegalMove(error.rule, f"{where}: {error} ({error.rule})") from None
        raise ValueError(f"{where}: {error}") from None


def _name_lines(numbers: Collection[int]) -> str:
    if len(numbers) > 1:
        return f"Lines {min(numbers)} to {max(numbers)}"
    return f"Line {min(numbers, default=1)}"


def _value(section: _Section, key: str) -> Any:
    """A key's value in its proper type, or None if the key is left out."""
    if key not in section:
        return None
    text = section[key].text
    words = text.replace(",", " ").split()
    with _blamed_on(section[key]):
        if key in SWITCHES or key == "hearts_broken":
            return one_of(("yes", "no", "true", "false"), text, "answer") in ("yes", "true")
        match key:
            case "record":
                return one_of(("deal", "game"), text, "kind of record")
            case "players" | "pass_count" | "seed" | "leader" | "opener" | "target":
                return _read_number(text)
            case "totals":
                return [_read_number(word) for word in words]
            case "card_points":
                pairs = [word.partition("=") for word in words]
                return {Cards(card): _read_number(points) for card, _, points in pairs}
            case "taken" | "pass" | "play":
                return [as_listed(pile.strip().removeprefix("-")) for pile in text.split("/")]
    return text


def _read_number(text: str) -> float:
    if re.fullmatch(r"[-+]?\d{1,100}", text):
        return int(text)
    try:
        return float(text)
    except ValueError:
        raise ValueError(f"Expected a number, but got {quoted(text)}.") from None


def _read_rules(heading: _Section) -> Rules:
    changes = {name: _value(heading, name) for name in FIELDS if name in heading}
    entries = [heading[key] for key in ("rules", *changes) if key in heading]
    with _blamed_on(*entries):
        name = _value(heading, "rules") or "standard"
        if name.lower() == "plain":
            return plain_rules(Rules()).replace(**changes)
        return Rules.preset(name, **changes)


def _read_start(section: _Section, rules: Rules, seed: int | None) -> Deal:
    """A section's deal, before any move."""
    setup = {key: _value(section, key) for key in _SETUP_KEYS if key in section}
    opener = _value(section, "opener")
    entries = [section[key] for key in ("deal", *setup, "opener") if key in section]
    with _blamed_on(*entries):
        numbered = _NUMBERED_DEAL.fullmatch(section["deal"].text.lower())
        if opener is not None and (numbered or rules.opening_lead != "any"):
            raise ValueError("An 'opener' line is only for typed hands, with 'opening_lead: any'.")
        if not numbered:
            hands = pbn.read_hands(section["deal"].text)
            return start_deal(rules, lay_out(rules, hands, **setup, opener=opener or 0))
        if numbered["seed"]:
            seed = int(numbered["seed"])
        if seed is None:
            raise ValueError("A numbered deal needs a 'seed:' line above it.")
        if extra_keys := sorted(setup.keys() - {"leg"}):
            raise ValueError(f"A numbered deal can't have a {extra_keys[0]!r} line.")
        return Deal.shuffled(rules, seed=seed, number=int(numbered["number"]), **setup)


def _make_moves(deal: Deal, section: _Section) -> Deal:
    if passes := _value(section, "pass"):
        with _blamed_on(section["pass"]):
            for seat, cards in enumerate(passes):
                if cards:
                    deal = deal.pass_cards(seat, cards)
    if tricks := _value(section, "play"):
        with _blamed_on(section["play"]):
            for trick in tricks:
                for card in trick:
                    deal = play_recorded_card(deal, card)
    if "moon_choice" in section:
        with _blamed_on(section["moon_choice"]):
            deal = deal.choose_moon(section["moon_choice"].text)
    return deal
