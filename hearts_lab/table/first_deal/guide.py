"""What is said in the first deal. The learner is seat 0, and the rules are the standard ones."""

from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import as_points
from hearts_lab.words.player_names import Names


class Guide:
    """It tells each rule once. What it says of a card is still true at the learner's turn."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._told: set[str] = set()

    @property
    def rules_told(self) -> int:
        return len(self._told)

    def _is_new(self, rule: str) -> bool:
        """From now on, it isn't."""
        is_new = rule not in self._told
        self._told.add(rule)
        return is_new

    def on_the_last_card(self, deal: Deal) -> list[str]:
        finished = trick_just_finished(deal)
        trick = finished or deal.trick
        seat, card = trick.plays[-1]
        name, suit_led = self._names[seat], trick.cards[0].suit
        said = []
        if self._is_new("opening"):
            said.append(f"Whoever holds {card} starts, and {name} did.")
        if card.suit != suit_led and self._is_new("discard"):
            said.append(
                f"{name} had no {SUIT_NAMES[suit_led]}, so discarded {card}, which can't win."
            )
        if card.suit == "H" and self._is_new("hearts"):
            said.append("A heart has been played, so hearts are “broken”: anyone may lead one.")
            said.append("Each costs 1 point.")
        if card == QUEEN_OF_SPADES and self._is_new("queen"):
            said.append(f"{card} costs whoever takes it 13 points.")
        if finished:
            winner = self._names[finished.winner]
            if self._is_new("winner"):
                highest = f"the highest {SINGULAR_SUIT_NAMES[suit_led]}"
                said.append(f"{winner} took that trick with {highest}. The winner leads next.")
            elif finished.points:
                said.append(f"{winner} took {as_points(finished.points)}.")
            elif finished.winner == 0:
                said.append(f"{winner} took that trick.")
        return said

    def on_the_learners_turn(self, view: View) -> list[str]:
        said = []
        if QUEEN_OF_SPADES in view.legal_cards() and self._is_new("queen"):
            said.append(f"Your {QUEEN_OF_SPADES} costs whoever takes it 13 points.")
        if len(view.hand) == 1:
            return [*said, "Play your last card."]
        suit_led = view.trick.suit_led
        return [*said, self._to_follow(view, suit_led) if suit_led else self._to_lead(view)]

    def _to_lead(self, view: View) -> str:
        if self._is_new("opening"):
            return f"Whoever holds {view.legal_cards()} starts. Click yours."
        if view.legal_cards() == view.hand:
            return "Lead any card."
        if self._is_new("hearts wait"):
            return "Lead anything but a heart: nobody has discarded one yet."
        return "Lead anything but a heart."

    def _to_follow(self, view: View, suit_led: str) -> str:
        suit = SINGULAR_SUIT_NAMES[suit_led]
        rule = (
            "You must follow suit (match the first card) if you can. "
            if self._is_new("follow")
            else ""
        )
        if QUEEN_OF_SPADES in view.legal_cards() and suit_led == "S":
            highest = view.trick.winning_card
            if highest.rank > QUEEN_OF_SPADES.rank:
                return f"{rule}Play a spade. {QUEEN_OF_SPADES} is safe under {highest}."
        if view.hand.of_suit(suit_led):
            return f"{rule}Play a {suit}."
        discard = "any card" if view.legal_cards() == view.hand else "a card with no points"
        if QUEEN_OF_SPADES in view.legal_cards():
            discard = f"{QUEEN_OF_SPADES}, or any card"
        asked = f"{rule}No {SUIT_NAMES[suit_led]}? Discard {discard}."
        return f"{asked} It can't win." if self._is_new("discard") else asked
