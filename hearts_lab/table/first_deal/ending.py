"""The end of the first deal: the score, and one thing that the learner did well."""

from collections.abc import Iterator

from hearts_lab.engine import history
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import would_be_winning
from hearts_lab.engine.moves import cards_in
from hearts_lab.words.english import as_points
from hearts_lab.words.player_names import Names


def the_score(deal: Deal, names: Names) -> str:
    assert deal.scores is not None
    if deal.shooter is not None:
        return f"{names[deal.shooter]} took every point, so the others score 26 each: a rare feat!"
    ours, best_of_the_rest = deal.scores[0], min(deal.scores[1:])
    if ours < best_of_the_rest:
        return f"You won, with {as_points(ours)}!"
    if ours == best_of_the_rest:
        return f"You shared the win, with {as_points(ours)}!"
    return f"You took {as_points(ours)} in all. Fewest wins."


def one_thing_done_well(deal: Deal, names: Names) -> str:
    # Giving points away is no help when one player ends up with them all.
    good_things = [] if deal.shooter is not None else list(_good_things(deal, names))
    if not good_things:
        return "And you have played a whole deal of Hearts."
    return f"Well done for {good_things[0]}."


def _good_things(deal: Deal, names: Names) -> Iterator[str]:
    """The best first. A card that was forced earns no praise."""
    choices = [
        (before, deal.tricks[len(before.tricks)], cards_in(move)[0])
        for before, move in zip(history.positions(deal), deal.moves, strict=False)
        if before.turn == 0 and len(before.legal_cards()) > 1
    ]
    for _, trick, card in choices:
        if card == QUEEN_OF_SPADES and trick.winner != 0:
            yield f"giving {card} to {names[trick.winner]}"
    for before, trick, card in choices:
        winners = [one for one in before.legal_cards() if would_be_winning(one, before.trick)]
        if trick.points and winners and card not in winners:
            left = f"{as_points(trick.points)} to {names[trick.winner]}"
            yield f"staying low with {card}, leaving {left}"
    for _, trick, card in choices:
        if card.suit == "H" and trick.suit_led != "H":
            yield f"giving {card} to {names[trick.winner]}"
    if QUEEN_OF_SPADES not in deal.taken[0]:
        yield f"keeping clear of {QUEEN_OF_SPADES}"
