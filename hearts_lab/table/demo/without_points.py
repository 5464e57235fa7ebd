"""A demonstration of plain trick-taking: reading its position, and what its table does."""

from typing import Any

from hearts_lab.engine.cards import Card, CardSequence
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import lay_out
from hearts_lab.engine.game import Game, game_of_one_deal
from hearts_lab.engine.plain_tricks import PLAIN_FIELDS, is_plain, plain_rules, tricks_won
from hearts_lab.engine.rules import FIELDS, Rules, RulesLike, as_rules
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.formats import pbn
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.pbn_play import trumps_of_contract
from hearts_lab.formats.positions import Position, count_players, read_position
from hearts_lab.formats.records import looks_like_record
from hearts_lab.table import wording
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

_ONLY_IN_HEARTS = ("direction", "taken", "hearts_broken", "leg")


def contradiction(what: str) -> ValueError:
    return ValueError(f"points=False is plain trick-taking, which can't go with {what}.")


def read_plain_position(
    position: Position, rules: RulesLike, board: int | None, **setup: Any
) -> Annotated:
    """As `read_position`, but with none of Hearts' own rules."""
    for keyword in _ONLY_IN_HEARTS:
        if keyword in setup:
            raise contradiction(keyword)
    is_a_record = isinstance(position, str) and looks_like_record(position)
    if is_a_record or isinstance(position, Deal | Game):
        return _made_plain(read_position(position, rules, board, **setup))
    given = as_rules(rules, count_players(position, board))
    if rules is None and isinstance(position, str) and pbn.is_a_file(position):
        given = given.replace(trumps=trumps_of_contract(position, board))
    _check_has_no_rule_of_hearts(given)
    return read_position(position, plain_rules(given), board, **setup)


def _made_plain(record: Annotated) -> Annotated:
    deal = record.game.deal
    if is_plain(deal.rules):
        return record
    if not record.game.is_one_deal or deal.moves or any(deal.taken):
        raise contradiction("a game of Hearts, or a deal of it that has begun. Give the hands")
    _check_has_no_rule_of_hearts(deal.rules)
    rules = plain_rules(deal.rules)
    start = start_deal(rules, lay_out(rules, deal.hands, leader=deal.setup.leader))
    return Annotated(game_of_one_deal(start), record.names, record.notes)


def _check_has_no_rule_of_hearts(rules: Rules) -> None:
    """One that is as in the standard game wasn't asked for."""
    standard, plain = Rules(rules.players), plain_rules(rules)
    asked_for = [
        field
        for field in FIELDS
        if field not in PLAIN_FIELDS
        and getattr(rules, field) not in (getattr(standard, field), getattr(plain, field))
    ]
    if asked_for:
        raise contradiction(f"these rules' {listed(asked_for)}. Give only {listed(PLAIN_FIELDS)}")


def card_to_take_tricks(view: View) -> Card:
    """Lead high, and then take the trick as cheaply as it can be taken, or else play low."""
    cheapest_first = sorted(
        view.legal_cards(), key=lambda card: (card.suit == view.rules.trumps, card.rank)
    )
    trick = view.trick
    if not trick.cards:
        return max(cheapest_first, key=lambda card: card.rank)
    for card in cheapest_first:
        with_card = Trick(view.rules, trick.leader, CardSequence((*trick.cards, card)))
        if with_card.winning_card == card:
            return card
    return cheapest_first[0]


def tricks_at_the_end(deal: Deal, names: Names) -> str:
    tricks = wording.numbers_by_name(tricks_won(deal.tricks, deal.rules.players), names)
    return f"The deal is over. Tricks: {', '.join(tricks)}."
