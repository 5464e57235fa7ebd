"""Reasons for when the gap comes from a moon."""

from collections.abc import Iterator
from dataclasses import replace

from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison, Reason
from hearts_lab.coach.positions import higher_cards, is_high, lone_shooter, lower_cards
from hearts_lab.coach.purposes import winning
from hearts_lab.coach.trouble import NO_TROUBLE
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import is_costly, is_sure_to_win, would_be_winning
from hearts_lab.words.english import listed

_OUTSIDE_CHANCE = 0.08


def for_a_moon(pair: Comparison) -> Iterator[Reason]:
    seat = pair.view.seat
    best, other = pair.best.outcome.moons[seat], pair.other.outcome.moons[seat]
    is_too_slight = best < _OUTSIDE_CHANCE or (best < MOON_WORTH_NAMING and other > best / 2)
    if best - other < 0.02 or is_too_slight:
        return
    why = next(winning.for_a_moon(pair.choice)).clause
    harm = f"{pair.making_other} {_how_it_hurts_a_moon(pair)}"
    if other == 0:
        harm = f"{pair.making_other} gives up the chance to {pair.voice.moon()}"
    if best < MOON_WORTH_NAMING:
        # So long a shot only tips the balance, between moves that are made for other reasons.
        worse = pair.making_other[0].lower() + pair.making_other[1:]
        harm = f"It also keeps an outside chance to {pair.voice.moon()}, which {worse} would spoil"
        yield pair.reason("shoot", harm)
    reason = pair.reason("shoot", harm, why=why)
    if pair.view.phase == "pass":
        yield reason._replace(in_brief="Then the points go to the others instead.")
    yield reason._replace(in_brief=winning.grounds_for_a_moon(pair.view, pair.best.cards))


def _how_it_hurts_a_moon(pair: Comparison) -> str:
    view, harder = pair.view, f"makes it harder to {pair.voice.moon()}"
    if view.phase == "pass":
        kept = (pair.best.cards - pair.other.cards) & view.rules.penalty_cards
        if losers := [card for card in kept if higher_cards(card, view.unseen)]:
            return f"leaves {losers[0]}, which could lose a point"
        is_higher = _ranks(pair.other.cards) > _ranks(pair.best.cards)
        return "gives away winners that you need" if is_higher else harder
    more_tricks = pair.other.outcome.wins_trick - pair.best.outcome.wins_trick
    if more_tricks >= 0.25 and higher_cards(pair.best_card, view.unseen):
        return f"leaves {pair.best_card} to lose a later trick"
    if more_tricks <= -0.25:
        if higher_cards(pair.best_card, view.unseen):
            return "has less chance of winning this trick"
        return "could lose the lead, and a point with it"
    if is_costly(pair.other_card, view.rules) and pair.other.outcome.wins_trick > 0.5:
        return "takes its points too soon, which warns the others"
    if pair.other_card.rank > pair.best_card.rank and is_high(pair.other_card, view):
        return "uses up a card that could win the lead back"
    return harder


def against_a_moon(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best.outcome, pair.other.outcome
    if pair.their_moon(other) - pair.their_moon(best) < 0.04:
        return
    pair = replace(pair, trouble=NO_TROUBLE)  # This is no time to speak of losing high cards.
    shooter = lone_shooter(view)
    who = "somebody" if shooter is None else pair.names[shooter]
    to_shoot = f"{who} {pair.voice.moon()}"
    if view.phase != "pass":
        yield from _taking_a_point(pair, to_shoot)
    if stopper := stopper_in(pair):
        spent = pair.other.cards - pair.best.cards
        if stopper in spent:
            harm = f"Keep {stopper} to win a point, and stop {who} {pair.voice.shooting()}"
            yield pair.reason("keep-a-stopper", harm)
        elif cover := spent & lower_cards(stopper, view.hand):
            harm = f"Without {cover[0]}, {stopper} may fall too soon, and let {to_shoot}"
            yield pair.reason("keep-a-stopper", harm)
    helps = f"{pair.making_other} would help {to_shoot}"
    if view.phase == "pass":
        kept, spent = pair.best.cards - pair.other.cards, pair.other.cards - pair.best.cards
        if _ranks(spent) > _ranks(kept) and all(is_high(card, view) for card in spent):
            enough = f"enough high cards to {pair.voice.moon()}"
            helps = f"Passing {listed(spent)} may give somebody {enough}"
            yield pair.reason("starve-the-moon", helps)
        if hearts := spent.of_suit("H") & view.rules.penalty_cards:
            helps = f"Keep {hearts[-1]} to give away, and stop {who} {pair.voice.shooting()}"
        yield pair.reason("starve-the-moon", helps)
        return
    penalties = view.rules.penalty_cards
    if pair.other_card in penalties and not would_be_winning(pair.other_card, view.trick):
        why = None if pair.best_card in penalties else "it adds no points to this trick"
        yield pair.reason("starve-the-moon", helps, why=why)
    if shooter is None:
        return  # No player could see how this card bears on a moon that nobody has begun.
    would_overtake = view.trick.cards and would_be_winning(pair.other_card, view.trick)
    if is_high(pair.other_card, view) or would_overtake:
        helps = f"Keep {pair.other_card} to win a point, and stop {who} {pair.voice.shooting()}"
    yield pair.reason("stop-the-moon", helps)


def _taking_a_point(pair: Comparison, to_shoot: str) -> Iterator[Reason]:
    """Or seeing that a third player does."""
    view, card, shooter = pair.view, pair.best_card, lone_shooter(pair.view)
    harm = f"{pair.other_card} could let {to_shoot}"
    if pair.best.outcome.takes_points - pair.other.outcome.takes_points >= 0.1:
        is_sure = is_sure_to_win(card, view) and pair.best.outcome.takes_points == 1
        wins = "it wins" if is_sure else "it may win"
        why = f"{wins} a point, and then nobody else can take them all"
        if shooter is not None:
            why = f"{pair.names[shooter]} has every point so far, and {wins} one"
        yield pair.reason("stop-the-moon", harm, why=why)
    is_given = card in view.rules.penalty_cards and not would_be_winning(card, view.trick)
    if shooter is None and is_given and pair.other_card not in view.rules.penalty_cards:
        why = f"it gives one player a point, so nobody else can {pair.voice.moon()}"
        yield pair.reason("stop-the-moon", harm, why=why)
    if shooter is not None and _gives_a_point_to_another(pair, shooter):
        name, taker = pair.names[shooter], pair.names[view.trick.winner]
        why = f"{name} has every point so far, and this can give {taker} one"
        yield pair.reason("stop-the-moon", harm, why=why)


def _ranks(cards: Cards) -> int:
    return sum(card.rank for card in cards)


def _gives_a_point_to_another(pair: Comparison, shooter: int) -> bool:
    view, best = pair.view, pair.best_card
    if not view.trick.cards or would_be_winning(best, view.trick):
        return False
    penalties = view.rules.penalty_cards
    return best in penalties and pair.other_card not in penalties and view.trick.winner != shooter


def stopper_in(pair: Comparison) -> Card | None:
    """The card of this hand that most often stops the moons which the other move lets through."""
    view = pair.view
    chances = {card: pair.gap.stoppers.get(card.code, 0) for card in view.hand}
    more_moons = pair.their_moon(pair.other.outcome) - pair.their_moon(pair.best.outcome)
    if view.phase != "pass":
        stopper = max(chances, key=chances.__getitem__)
        looks_like_one = is_high(stopper, view) or stopper in view.rules.penalty_cards
        return stopper if looks_like_one and chances[stopper] >= more_moons / 3 else None
    # Before the play, only a high heart can be counted on to win a point.
    hearts = (view.hand - pair.best.cards).of_suit("H") & view.rules.penalty_cards
    high_hearts = [card for card in hearts if is_high(card, view)]
    if not high_hearts or higher_cards(hearts[-1], pair.best.cards):
        return None
    if sum(chances[card] for card in hearts) >= more_moons / 3:
        return high_hearts[-1]
    return None
