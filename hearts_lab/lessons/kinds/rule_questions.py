"""Questions on the rules, whose answers the engine works out."""

from typing import ClassVar

from hearts_lab.draw.felt import fanned
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.facts import all_plays, trick_just_finished
from hearts_lab.engine.legality import breaks_hearts
from hearts_lab.engine.passing import USUAL_DIRECTIONS, Direction, receiver_from
from hearts_lab.engine.trick import one_took_every_trick
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.exercise import SOURCE_KEYS
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table import wording
from hearts_lab.table.protocol import Scene
from hearts_lab.table.rulebook import order_of_passes
from hearts_lab.words.english import counted, listed, pass_name, with_minus


class CountPoints(Question):
    kind = "count"
    prompt = "How many points are these cards worth?"
    nudge = "Pick out the cards that carry points, and add them up one by one."
    keys: ClassVar = {"options": list, "pile": str}
    unused_keys = ("totals", *SOURCE_KEYS)

    @property
    def _pile(self) -> Cards:
        pile = Cards(self.exercise.task.get("pile", ""))
        if not pile:
            raise ValueError("A 'count' exercise needs a 'pile' of cards.")
        if strangers := pile - self.exercise.rules.deck:
            raise ValueError(f"With these rules, the deck has no {listed(strangers, 'or')}.")
        return pile

    def as_understood(self) -> str:
        return f"How many points for {self._pile}?"

    def picture(self) -> Scene:
        return {"row": fanned(self._pile)}

    def work_out(self) -> Answer:
        values = self.exercise.rules.card_points
        hearts = self._pile.of_suit("H")
        parts = []
        if hearts:
            parts.append(f"{with_minus(values.total(hearts))} for {counted(len(hearts), 'heart')}")
        for card in self._pile - hearts:
            if card in values:
                parts.append(f"{with_minus(values[card])} for {card}")
        total = values.total(self._pile)
        if not parts:
            return Answer(str(total), "Nothing here scores.")
        if len(parts) == 1:
            return Answer(str(total), f"That is {parts[0]}.")
        return Answer(str(total), f"{listed(parts)} make {with_minus(total)}.")


class YourScore(Question):
    kind = "score"
    prompt = "What do you score?"

    def work_out(self) -> Answer:
        deal = self.exercise.position
        if deal.scores is None:
            raise ValueError("The deal must be over before it has a score.")
        return Answer(str(deal.scores[0]), wording.deal_result(deal, self.names))

    def _hide_answer(self, scene: Scene) -> None:
        super()._hide_answer(scene)
        scene.pop("points", None)

    def facts(self) -> list[tuple[str, str]]:
        deal = self.exercise.position
        facts = super().facts() + stated_facts.points_taken(deal, self.names)
        if deal.rules.sun and deal.shooter is not None:
            took_all = one_took_every_trick(deal.tricks, deal.view(0).midway)
            facts.append(("Tricks", f"{'One player' if took_all else 'Nobody'} took them all."))
        if deal.moon_choice:
            facts.append(("Choice", f"The shooter chose to {deal.moon_choice}."))
        return facts


class AreHeartsBroken(Question):
    kind = "broken"
    prompt = "Are hearts broken?"

    def work_out(self) -> Answer:
        deal = self.exercise.position
        seen = [card for pile in deal.taken for card in pile]
        seen += [card for _, card in all_plays(deal)]
        if deal.hearts_broken and not any(breaks_hearts(card, deal.rules) for card in seen):
            raise ValueError(
                "Nothing on the table shows that hearts are broken. Put one in 'taken' or 'played'."
            )
        are_broken = deal.hearts_broken
        return Answer("Yes" if are_broken else "No", wording.state_of_hearts(are_broken))

    def facts(self) -> list[tuple[str, str]]:
        deal = self.exercise.position
        facts = super().facts() + stated_facts.points_taken(deal, self.names)
        # A card that scores nothing isn't among those taken.
        gone = Cards(card for trick in deal.tricks for card in trick.cards)
        worthless = Cards(card for card in gone if card not in deal.rules.card_points)
        if any(breaks_hearts(card, deal.rules) for card in worthless):
            facts.append(("Also played", wording.suit_by_suit(worthless)))
        return facts


class WhoLeads(Question):
    kind = "leader"
    prompt = "Who leads?"

    def work_out(self) -> Answer:
        deal = self.exercise.position
        if deal.phase == "pass":
            raise ValueError(
                "The pass is still to come, so nobody can tell who leads. "
                "Give 'hands' with no 'direction', or a deal that has no pass."
            )
        if deal.trick.cards:
            raise ValueError("A trick is under way, so nobody is to lead. Finish it in 'played'.")
        if not deal.tricks:
            self._check_the_cards_show_the_first_leader()
        return Answer(self.names[deal.trick.leader], "")

    def _check_the_cards_show_the_first_leader(self) -> None:
        deal = self.exercise.position
        if deal.view(0).midway or deal.rules.opening_lead == "any":
            raise ValueError("Nothing on the table shows who leads. Give a trick as 'played'.")
        if not self.exercise.open and min(deal.rules.deck.of_suit("C")) not in deal.hands[0]:
            raise ValueError("With the other hands hidden, nothing shows who has the lowest club.")

    def facts(self) -> list[tuple[str, str]]:
        if trick_just_finished(self.exercise.position):
            return super().facts()
        return [*super().facts(), ("Now", "This is the first trick.")]

    def _hide_answer(self, scene: Scene) -> None:
        super()._hide_answer(scene)
        scene.pop("winner", None)
        scene.pop("next", None)
        scene.pop("points", None)
        scene.pop("tricks", None)


class WhoGetsThePass(Question):
    kind = "receiver"
    prompt = "Who gets your pass?"
    unused_keys = ("trick", "played", "leader", "taken", "hearts_broken", "totals")
    uses_the_deals_number = True

    @property
    def _number(self) -> int | None:
        """Of the deal, unless only the direction of its pass is known."""
        exercise = self.exercise
        if "number" in exercise.given or not exercise.given & {"direction", "position"}:
            return exercise.number
        return exercise.position.setup.number

    @property
    def _direction(self) -> Direction:
        exercise, number = self.exercise, self._number
        if not exercise.given & {"direction", "position"}:
            return direction_of_deal(exercise.rules, exercise.number)
        deal = exercise.position
        if deal.view(0).midway:
            raise ValueError("Its position starts in the middle of a deal, so it shows no pass.")
        if number and deal.setup.number not in (None, number):
            raise ValueError(f"Its 'number' is {number}, but this is deal {deal.setup.number}.")
        if number and direction_of_deal(exercise.rules, number) != deal.direction:
            raise ValueError(f"Its direction, {deal.direction!r}, isn't that of deal {number}.")
        return deal.direction

    def work_out(self) -> Answer:
        direction = self._direction
        which_deal = f"Deal {self._number}" if self._number else "This deal"
        working = f"{which_deal}: {pass_name(direction)}."
        if direction == "hold":
            return Answer("Nobody", working)
        return Answer(self.names[receiver_from(0, direction, len(self.names))], working)

    def as_understood(self) -> str:
        return f"{self.prompt} {self.work_out().working}"

    def facts(self) -> list[tuple[str, str]]:
        if not self._number:
            return [("This deal", pass_name(self._direction)), *super().facts()]
        facts = [("Deal", f"number {self._number} of the game"), *super().facts()]
        rules = self.exercise.rules
        # Only the order of passes at a table of four is common knowledge.
        order = ("Rule", order_of_passes(rules))
        if order not in facts and rules.passing != USUAL_DIRECTIONS[4]:
            facts.append(order)
        return facts


class WhoHasWon(Question):
    kind = "champion"
    prompt = "Who has won?"
    keys_with_no_deal = ("leg",)

    @property
    def _totals(self) -> tuple[int, ...]:
        """As the table shows them, with the scores of a deal that is over."""
        exercise, rules = self.exercise, self.exercise.rules
        if not exercise.totals:
            raise ValueError("A 'champion' exercise needs 'totals'.")
        typed = tuple(exercise.totals)
        if scoring.new_totals(rules, typed, (0,) * len(typed)) != typed:
            raise ValueError(f"By these rules, a total of {rules.target:g} would have been halved.")
        return exercise.game_at(exercise.deal).totals if exercise.deal else typed

    def work_out(self) -> Answer:
        exercise, totals = self.exercise, self._totals
        leg = exercise.deal.leg if exercise.deal else exercise.leg
        winners = scoring.winners(exercise.rules, totals, leg)
        if not winners:
            return Answer("Nobody yet", "The game goes on.")
        return Answer(listed(self.names.of(winners)), wording.victory(winners, totals, self.names))

    def as_understood(self) -> str:
        totals = listed(wording.numbers_by_name(self._totals, self.names))
        return f"{self.prompt} The totals are {totals}."

    def facts(self) -> list[tuple[str, str]]:
        deal = self.exercise.deal
        if deal and deal.scores:
            return [*super().facts(), ("Now", "The deal is over, and is in the totals.")]
        return super().facts()
