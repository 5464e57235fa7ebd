"""Following a deal of which only one hand is known, as at a kitchen table.

A `Deal` needs every hand, so the hidden ones are made up: any that agree with all that has been
seen. Such a deal is a stand-in, and only the known seat's view of it means anything.
"""

from collections.abc import Sequence
from random import Random

from hearts_lab.engine.cards import NO_CARDS, Card, Cards, CardsLike, as_listed
from hearts_lab.engine.counting import random_layout
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import Setup, read_leg, seed_or_new
from hearts_lab.engine.facts import all_plays, all_tricks, shown_voids
from hearts_lab.engine.game import Game
from hearts_lab.engine.inference import (
    Holders,
    hands_that_fit,
    holders_by_play,
    holders_if_led_by,
    holders_now,
    lowest_club,
    rules_out,
)
from hearts_lab.engine.passing import giver_to, receiver_from
from hearts_lab.engine.rules import Rules, RulesLike, read_direction
from hearts_lab.engine.rulings import WHY_NOT_NOW, IllegalMove
from hearts_lab.engine.view import View, situation_in
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import counted, listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import whole_number


def view_from_hand(
    hand: CardsLike,
    rules: RulesLike,
    direction: str,
    passed: CardsLike,
    received: CardsLike,
    leader: int | None,
    played: CardsLike,
    totals: Sequence[int] | None,
) -> View:
    game = Game.new(rules, seed=0, totals=totals)  # In a Dutch game, the totals show the leg.
    deal = dealt(hand, game.rules, direction, game.deal.leg)
    if passed := as_listed(passed):
        deal = deal.pass_cards(0, passed)
    if received := as_listed(received):
        deal = after_receiving(deal, Cards(received))
    if deal.phase == "play":
        deal = led_by(deal, leader)
    for card in as_listed(played):
        deal = after_seeing(deal, card)
    return deal.view(0) if totals is None else Game.new(totals=totals, deal=deal).view(0)


# Each of these steps gives a stand-in for seat 0, or refuses what can't have happened.


def dealt(typed: CardsLike, rules: Rules, direction: str, leg: str = "up") -> Deal:
    hand = Cards(typed)
    check_in_deck(hand, rules)
    size = hand_size(rules)
    if len(hand) != size:
        raise ValueError(f"Give your hand as it was dealt: {size} cards, not {len(hand)}.")
    rest = rules.deck - hand
    others = [Cards(rest[start : start + size]) for start in range(0, len(rest), size)]
    setup = Setup(
        hands=(hand, *others),
        direction=read_direction(direction, rules.players),
        leg=read_leg(leg, rules),
        taken=(NO_CARDS,) * rules.players,
    )
    return start_deal(rules, setup)


def after_receiving(deal: Deal, received: Cards) -> Deal:
    view, rules = deal.view(0), deal.rules
    check_could_receive(view, received)
    if len(received) != rules.pass_count:
        count = counted(rules.pass_count, "card")
        raise ValueError(f"You are passed {count}, not {len(received)}.")
    holders = {card: set(range(1, rules.players)) for card in view.unseen}
    holders |= {card: {giver_to(0, view.direction, rules.players)} for card in received}
    deal = _dealt_again(view, holders)
    for seat in range(1, rules.players):
        hand = deal.hands[seat]
        deal = deal.pass_cards(seat, (hand & received) or hand[: rules.pass_count])
    return deal


def possible_leaders(view: View) -> list[int]:
    """Who may have to lead the first trick, for all that this seat knows."""
    if view.rules.opening_lead == "any":
        return list(range(view.rules.players))
    club = lowest_club(view)
    return [view.seat] if club in view.hand else sorted(holders_by_play(view)[club])


def led_by(deal: Deal, leader: int | None) -> Deal:
    """With no leader named it is seat 0, unless the cards show who it is."""
    view = deal.view(0)
    names, possible = Names.usual(deal.rules.players), possible_leaders(view)
    if leader is None and 0 not in possible and len(possible) > 1:
        raise ValueError(
            f"You don't hold {lowest_club(view)}, so say who leads it: "
            f"leader=1 for the player on your left, up to leader={possible[-1]} on your right."
        )
    if leader is None:
        leader = possible[0]
    leader = whole_number(leader, "The leader", 0, deal.rules.players - 1)
    if leader not in possible:
        holder = listed(map(names.mid_sentence, possible), "or")
        raise ValueError(
            f"{names[leader]} can't lead first: {lowest_club(view)} does, and it is with {holder}."
        )
    return _dealt_again(view, holders_if_led_by(view, leader), opener=leader)


def after_seeing(deal: Deal, card: Card) -> Deal:
    """The next card is played, by whichever seat's turn it is."""
    view, seat = deal.view(0), deal.turn
    if view.phase != "play" or seat is None:
        why = "First give the pass: the cards that you passed, and those that you received."
        why = why if view.phase == "pass" else WHY_NOT_NOW[view.phase]
        raise IllegalMove("wrong-phase", f"{card} can't be played now. {why}")
    check_in_deck(Cards(card), deal.rules)
    _check_not_played(view, card)
    if seat == 0:
        return deal.play(card)
    holders = holders_by_play(view)
    _check_could_hold(view, seat, card, holders)
    holders[card] = {seat}
    for other in view.unseen - card:
        if rules_out(other, card, situation_in(view)):
            holders[other].discard(seat)
    if hands_that_fit(view, holders) is None:
        raise _no_room_for(view, seat, card, holders)
    return _dealt_again(view, holders).play(card)


def stand_in(view: View) -> Deal:
    """A deal, with all its moves, that this seat can't tell from the real one."""
    return _dealt_again(view, holders_now(view))


def with_hands(view: View, hands: Sequence[Cards]) -> Deal:
    """A stand-in in which the seats now hold these hands, which have to fit the view."""
    seat_of = {card: seat for seat, hand in enumerate(hands) for card in hand}
    return _dealt_again(view, {card: {seat_of[card]} for card in view.unseen})


def sample(view: View, seed: int | None) -> Deal:
    """A stand-in whose layout is drawn at random."""
    deal = _dealt_again(view, random_layout(view, Random(seed_or_new(seed))))
    if deal.phase == "moon" and view.phase == "over":
        return deal.choose_moon("add")  # A view doesn't say which was chosen.
    return deal


def hand_size(rules: Rules) -> int:
    return len(rules.deck) // rules.players


def _dealt_again(view: View, holders: Holders, opener: int | None = None) -> Deal:
    """Share out the hidden cards, work back to the start, and make every move again."""
    hands_now = hands_that_fit(view, holders)
    assert hands_now is not None
    hands = list(hands_now)
    for seat, card in all_plays(view):
        hands[seat] |= card
    passes = _passes_behind(view, hands)
    if view.phase != "pass":
        for seat in range(len(hands)):
            giver = giver_to(seat, view.direction, len(hands))
            hands[seat] = (hands[seat] - passes[giver]) | passes[seat]
    first_leader = all_tricks(view)[0].leader if opener is None else opener
    played = [card for _, card in all_plays(view)]
    setup = Setup(
        hands=tuple(hands),
        direction=view.direction,
        leg=view.leg,
        taken=tuple(pile - played for pile in view.taken),
        leader=first_leader if view.midway else None,
        hearts_broken=view.began_broken,
        opener=first_leader if view.rules.opening_lead == "any" and not view.midway else 0,
    )
    deal = start_deal(view.rules, setup)
    for seat, cards in enumerate(passes):
        if cards:
            deal = deal.pass_cards(seat, cards)
    for card in played:
        deal = deal.play(card)
    return deal


def _passes_behind(view: View, hands_after: list[Cards]) -> list[Cards]:
    """By seat: passes that could have led to these hands. Two of them are known."""
    players = view.rules.players
    passes = [NO_CARDS] * players
    if view.received:
        for seat in range(players):
            receivers_hand = hands_after[receiver_from(seat, view.direction, players)]
            passes[seat] = Cards(receivers_hand[: view.rules.pass_count])
        passes[giver_to(view.seat, view.direction, players)] = view.received
    passes[view.seat] = view.passed
    return passes


# Refusals


def check_in_deck(cards: Cards, rules: Rules) -> None:
    if missing := cards - rules.deck:
        table = f"With {rules.players} players and these rules"
        raise ValueError(f"{table}, the deck has no {listed(missing, 'or')}.")


def check_could_receive(view: View, cards: Cards) -> None:
    if view.direction == "hold":
        raise ValueError("No cards are passed in this deal, so none are received.")
    if not view.passed:
        raise ValueError("Give the cards that you passed, as well as those that you received.")
    check_in_deck(cards, view.rules)
    if own := cards & view.hand:
        raise ValueError(f"You were dealt {listed(own)}, so nobody can have passed you that.")


def _check_not_played(view: View, card: Card) -> None:
    names = Names.usual(view.rules.players)
    for number, trick in enumerate(all_tricks(view), start=1):
        for seat, played in trick.plays:
            if played == card:
                reason = f"{card} has been seen already: {names.mid_sentence(seat)} played it"
                raise IllegalMove("not-in-hand", f"{reason} to trick {number}.")


def _check_could_hold(view: View, seat: int, card: Card, holders: Holders) -> None:
    names = Names.usual(view.rules.players)
    cannot = f"{names[seat]} can't play {card}"
    if card in view.hand:
        raise IllegalMove("not-in-hand", f"It is {names[seat]}'s turn, and {card} is in your hand.")
    is_opening = view.first_trick and not view.trick.cards
    if is_opening and view.rules.opening_lead == "lowest-club" and card != lowest_club(view):
        raise IllegalMove("opening-lead", f"{cannot}: {lowest_club(view)} starts the deal.")
    if seat in holders[card]:
        return
    receiver = receiver_from(view.seat, view.direction, view.rules.players)
    if card in view.passed and seat != receiver:
        raise IllegalMove("not-in-hand", f"{cannot}: you passed it to {names[receiver]}.")
    suits = SUIT_NAMES[card.suit]
    if discard := shown_voids(all_tricks(view)).get((seat, card.suit)):
        reason = f"{names[seat]} is void in {suits}, having played {discard} when they were led"
        raise IllegalMove("follow-suit", f"{cannot}. {reason}.")
    reason = f"With that in hand, {names[seat]} couldn't have played points so early in the deal"
    raise IllegalMove("not-in-hand", f"{cannot}. {reason}.")


def _no_room_for(view: View, seat: int, card: Card, holders: Holders) -> IllegalMove:
    """For a card that would leave the hidden cards no way to lie."""
    name = Names.usual(view.rules.players)[seat]
    homeless = Cards(other for other in holders if not holders[other])
    suit_led = view.trick.suit_led
    if suit_led and homeless.of_suit(suit_led):
        held = homeless.of_suit(suit_led)[0]
        reason = f"{name} has to follow suit: nobody else can hold {held}."
        return IllegalMove("follow-suit", reason)
    if homeless:
        reason = f"{name} can't play {card} while holding {homeless[0]}, which nobody else can."
        return IllegalMove("first-trick" if suit_led else "hearts-not-broken", reason)
    if not suit_led and card.suit == "H" and not view.hearts_broken:
        reason = f"Hearts aren't broken, and {name} must still hold another suit."
        return IllegalMove("hearts-not-broken", reason)
    reason = f"If {name} plays {card}, the cards that are left don't fit into the hands."
    return IllegalMove("not-in-hand", f"{reason} Was an earlier card entered wrongly?")
