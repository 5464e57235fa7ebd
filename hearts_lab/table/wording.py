"""The sentences with which a table tells what is happening."""

from collections.abc import Sequence

from hearts_lab.draw.scene import Button, Scene
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import RANK_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, listed


def does(name: str, verb: str) -> str:
    """ "You take", but "Fox takes"."""
    return f"You {verb}" if name == "You" else f"{name} {verb}{'es' if verb[-1] == 's' else 's'}"


def within(name: str) -> str:
    """A name in the middle of a sentence."""
    return "you" if name == "You" else name


def points(count: int) -> str:
    return counted(count, "point").replace("-", "−") if count else "no points"


def pass_prompt(view: View, names: Sequence[str]) -> str:
    count, players = view.rules.pass_count, view.rules.players
    number = ("one", *RANK_NAMES.values())[count - 1] if count <= 10 else count
    receiver = names[(view.seat + seats_away(view.direction, players)) % players]
    way = view.direction.replace("-", " ")
    return f"Pick {number} card{'s' * (count > 1)} to pass {way}, to {within(receiver)}."


def turn_prompt(view: View) -> str:
    if not view.trick.suit_led:
        if view.first_trick:
            return f"You hold the lowest club, so you start: lead {view.legal_cards()}."
        return "Your lead: play a card to start the next trick."
    suits = SUIT_NAMES[view.trick.suit_led]
    if view.hand.of_suit(view.trick.suit_led):
        return f"Your turn: {suits} were led."
    return f"Your turn. You have no {suits}, so discard from another suit."


def received(view: View, names: Sequence[str]) -> str:
    giver = names[view.seat - seats_away(view.direction, view.rules.players)]
    return f"{giver} passed you {listed(view.received)}."


def last_card(deal: Deal) -> Card:
    return (deal.trick.cards or deal.tricks[-1].cards)[-1]


def last_play(deal: Deal, names: Sequence[str]) -> str:
    """The latest card and, if it finished a trick, who takes that."""
    trick = deal.trick if deal.trick.cards else deal.tricks[-1]
    seat, card = trick.plays[-1]
    played = f"{does(names[seat], 'lead' if seat == trick.leader else 'play')} {card}."
    if deal.trick.cards:
        return played
    worth = f": {points(trick.points)}" if trick.points else ""
    return f"{played} {does(names[trick.winner], 'take')} the trick{worth}."


def why_it_wins(trick: Trick, names: Sequence[str]) -> str:
    best, suits = trick.winning_card, SUIT_NAMES[trick.winning_card.suit]
    text = (
        f"{does(names[trick.winner], 'take')} the trick: {suits} were led, "
        f"and {best} is the {'highest' if trick.contenders[1:] else 'only'} {suits[:-1]}."
    )
    higher = [card for card in trick.cards if card.rank > best.rank]
    return f"{text} {listed(higher)} can't win: wrong suit." if higher else text


def moon_prompt(deal: Deal, names: Sequence[str]) -> Scene:
    assert deal.shooter is not None
    value = scoring.moon_value(deal.rules)
    buttons: list[Button] = [
        {"label": f"Add {value} to the others", "action": "moon", "value": "add"},
        {"label": f"Take {value} off my total", "action": "moon", "value": "subtract"},
    ]
    message = f"{names[deal.shooter]} shot the moon! Choose how it scores."
    return {"message": message, "buttons": buttons}


def deal_result(deal: Deal, names: Sequence[str]) -> str:
    assert deal.scores is not None
    if deal.shooter is None:
        scored = [f"{within(n)} {score}" for n, score in zip(names, deal.scores, strict=False)]
        return f"The deal is over. Scores: {', '.join(scored).replace(' -', ' −')}."
    value = scoring.moon_value(deal.rules)
    adds = (deal.moon_choice or deal.rules.moon) == "add"
    effect = f"Everyone else scores {value}" if adds else f"That takes {value} off the total"
    return f"{names[deal.shooter]} shot the moon! {effect}."


def game_result(game: Game, names: Sequence[str]) -> str:
    """After a deal: who has won or, if nobody has, what happens now."""
    if game.winners:
        return victory(game.winners, game.totals, names)
    text = deal_result(game.deal, names)
    if scoring.next_leg(game.rules, game.totals, game.deal.leg) != game.deal.leg:
        return f"{text} The game turns: from now on, points come off your total."
    shared = game.rules.replace(play_off_ties=False) if game.rules.play_off_ties else game.rules
    if scoring.winners(shared, game.totals, game.deal.leg):
        return f"{text} The lowest total is tied, so there is another deal."
    return text


def victory(winners: Sequence[int], totals: Sequence[int], names: Sequence[str]) -> str:
    lowest = f"with the lowest total, {totals[winners[0]]}".replace("-", "−")
    if len(winners) == 1:
        return f"{does(names[winners[0]], 'win')} the game, {lowest}!"
    return f"{listed(names[seat] for seat in winners)} share the win, {lowest}!"


def moment(before: Deal, after: Deal, names: Sequence[str]) -> tuple[str, str] | None:
    """What makes the latest card special, if anything does."""
    if after.shooter is not None and before.shooter is None:
        return "moon", f"{names[after.shooter]} shot the moon!"
    card = last_card(after)
    if card == QUEEN_OF_SPADES and card in after.rules.penalty_cards:
        return "queen", "The queen falls"
    if after.rules.must_break_hearts and after.hearts_broken and not before.hearts_broken:
        return "hearts", "Hearts are broken"
    return None


def pass_name(direction: str) -> str:
    return "no pass" if direction == "hold" else f"pass {direction.replace('-', ' ')}"
