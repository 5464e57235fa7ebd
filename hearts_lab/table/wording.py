"""The sentences with which tables say what is happening."""

from collections.abc import Sequence

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import halvings, moon_value_in, trick_just_finished
from hearts_lab.engine.game import Game
from hearts_lab.engine.passing import giver_to, receiver_from
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES, SUIT_SYMBOLS
from hearts_lab.words.english import NUMBERS, as_points, counted, listed, pass_name, with_minus
from hearts_lab.words.player_names import Names


def pass_prompt(view: View, names: Names) -> str:
    count = view.rules.pass_count
    number = NUMBERS[count] if count < len(NUMBERS) else count
    cards = "card" if count == 1 else "cards"
    receiver = names.mid_sentence(receiver_from(view.seat, view.direction, view.rules.players))
    return f"Pick {number} {cards} to {pass_name(view.direction)}, to {receiver}."


def turn_prompt(view: View) -> str:
    suit_led = view.trick.suit_led
    if suit_led is None and view.first_trick and view.rules.opening_lead == "any":
        return "It is your turn to start the deal: lead a card."
    if suit_led is None and view.first_trick:
        return f"You hold the lowest club, so you start: lead {view.legal_cards()}."
    if suit_led is None and view.legal_cards() != view.hand:
        return "Your lead: start the next trick. Hearts aren't broken, so you can't lead one yet."
    if suit_led is None:
        return "Your lead: play a card to start the next trick."
    if view.hand.of_suit(suit_led):
        return f"Your turn: {SUIT_NAMES[suit_led]} were led."
    if view.rules.trumps and view.legal_cards().of_suit(view.rules.trumps):
        return f"Your turn. You have no {SUIT_NAMES[suit_led]}, so you may play a trump."
    discard = f"Your turn. You have no {SUIT_NAMES[suit_led]}, so discard from another suit."
    if view.first_trick and view.legal_cards() != view.hand:
        return f"{discard} Cards that cost points can't be discarded on the first trick."
    return discard


def cards_received(view: View, names: Names) -> str:
    giver = names[giver_to(view.seat, view.direction, view.rules.players)]
    return f"{giver} passed you {listed(view.received)}."


def last_play(deal: Deal, names: Names) -> str:
    """The latest card and, if it finished a trick, who takes that."""
    finished = trick_just_finished(deal)
    trick = finished or deal.trick
    seat, card = trick.plays[-1]
    played = f"{names.does(seat, 'lead' if seat == trick.leader else 'play')} {card}."
    if not finished:
        return played
    worth = f": {as_points(trick.points)}" if trick.points else ""
    return f"{played} {names.does(trick.winner, 'take')} the trick{worth}."


def why_it_wins(trick: Trick, names: Names) -> str:
    best = trick.winning_card
    place = "highest" if len(trick.contenders) > 1 else "only"
    its_suit = "were led" if best.suit == trick.suit_led else "are trumps"
    text = (
        f"{names.does(trick.winner, 'take')} the trick: {SUIT_NAMES[best.suit]} {its_suit}, "
        f"and {best} is the {place} {SINGULAR_SUIT_NAMES[best.suit]}."
    )
    if higher := [card for card in trick.cards if card.rank > best.rank]:
        why = "not the suit that was led" if best.suit == trick.suit_led else "trumped"
        text += f" {listed(higher)} can't win: {why}."
    return text


def state_of_hearts(are_broken: bool) -> str:
    return "Hearts are broken." if are_broken else "Hearts are not broken."


def moon_shot(shooter: int, names: Names) -> str:
    return f"{names[shooter]} shot the moon!"


def moon_explained(shooter: int, names: Names) -> str:
    return f"{moon_shot(shooter, names)} That means taking every point, and it earns a reward."


def deal_result(deal: Deal, names: Names) -> str:
    assert deal.scores is not None
    scores = ", ".join(numbers_by_name(deal.scores, names))
    if deal.shooter is None:
        return f"The deal is over. Scores: {scores}."
    value = moon_value_in(deal.view(deal.shooter))
    shot = moon_explained(deal.shooter, names)
    if value > scoring.moon_value(deal.rules):
        shot = f"{names[deal.shooter]} took every trick, and shot the sun!"
    is_added = (deal.moon_choice or deal.rules.moon) == "add"
    by_the_moon_alone = [value if is_added else 0] * deal.rules.players
    by_the_moon_alone[deal.shooter] = 0 if is_added else -value
    if list(deal.scores) != by_the_moon_alone:
        return f"{shot} It is worth {value}. With the bonus, the scores are: {scores}."
    if is_added:
        return f"{shot} Everyone else scores {value}."
    return f"{shot} That takes {value} off the total."


def numbers_by_name(numbers: Sequence[int], names: Names) -> list[str]:
    """As in "you 4" and "Fox 13"."""
    return [
        f"{names.mid_sentence(seat)} {with_minus(number)}" for seat, number in enumerate(numbers)
    ]


def halved_totals(game: Game, names: Names) -> list[list[str]]:
    """For each finished deal, a sentence about each total that it sent back from the target."""
    target = game.rules.target
    landed = f"landed on exactly {target:g}, which goes back to {target // 2:g}"
    return [[f"{names[seat]} {landed}." for seat in by_seat] for by_seat in halvings(game)]


def game_result(game: Game, names: Names) -> str:
    """After a deal: who has won or, if nobody has, what happens now."""
    halved = halved_totals(game, names)[-1] if game.deal.scores else []
    if game.winners:
        ended_by_a_moon = game.deal.scores and game.deal.shooter is not None
        moon = [deal_result(game.deal, names)] if ended_by_a_moon else []
        return " ".join([*moon, *halved, victory(game.winners, game.totals, names)])
    text = " ".join([deal_result(game.deal, names), *halved])
    if scoring.next_leg(game.rules, game.totals, game.deal.leg) != game.deal.leg:
        return f"{text} The game turns: from now on, points come off your total."
    if scoring.end_is_reached(game.rules, game.totals, game.deal.leg):
        return f"{text} The lowest total is tied, so there is another deal."
    return text


def victory(winners: Sequence[int], totals: Sequence[int], names: Names) -> str:
    lowest = f"with the lowest total, {with_minus(totals[winners[0]])}"
    if len(winners) == 1:
        return f"{names.does(winners[0], 'win')} the game, {lowest}!"
    return f"{listed(names.of(winners))} share the win, {lowest}!"


def word_on_the_game(game: Game, seat: int) -> str:
    """To one player, once it is over: how near they came, and how they fared with the queen."""
    said = []
    if seat not in game.winners:
        behind = game.totals[seat] - game.totals[game.winners[0]]
        ahead_of = sum(total > game.totals[seat] for total in game.totals)
        beat = f", and beat {counted(ahead_of, 'player')}" if ahead_of else ""
        said.append(f"You finished {as_points(behind)} behind{beat}.")
    # The queen does no harm in a moon, and on the way down she helps.
    deals = [deal for deal in game.deals if deal.scores and deal.leg == "up"]
    if QUEEN_OF_SPADES in game.rules.penalty_cards and len(deals) == len(game.deals) > 1:
        caught = sum(QUEEN_OF_SPADES in deal.taken[seat] and deal.shooter is None for deal in deals)
        how_often = f"in {caught} of" if caught else "in none of"
        said.append(f"{QUEEN_OF_SPADES} caught you {how_often} the {len(deals)} deals.")
    return " ".join(said)


def suit_by_suit(cards: Cards) -> str:
    """As in "♣ 3 9  ♥ 2". A line can break only between suits."""
    no_break_space, wide_space = "\u00a0", "\u2003"
    suits = []
    for suit, symbol in SUIT_SYMBOLS.items():
        ranks = [str(card).removesuffix(symbol) for card in cards.of_suit(suit)]
        if ranks:
            suits.append(no_break_space.join([symbol, *ranks]))
    return wide_space.join(suits)
