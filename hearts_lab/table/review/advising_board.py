"""For the boards of `demo` and `analyse`, which advise at every turn without being asked."""

from abc import abstractmethod
from typing import Any

from hearts_lab.engine.view import View
from hearts_lab.table.coaching import kept_plans
from hearts_lab.table.review.opening import OpensReviews


class AdvisingBoard(OpensReviews):
    @property
    @abstractmethod
    def view_to_advise(self) -> View | None:
        """None while the board has no advice on show."""

    @abstractmethod
    def _turns(self) -> list[View]:
        """What the player who was to move could see, at each turn of the deal on show."""

    def clicks_to_reopen(self) -> list[tuple[str, Any]]:
        view = self.view_to_advise
        return self.adviser.clicks_to_ask_again(view) if view else []

    def advice_given(self) -> dict[str, Any]:
        return kept_plans.along_a_line(self.adviser, self._turns())

    def recall_advice(self, advice: dict[str, Any]) -> None:
        kept_plans.bring_back(advice, self.adviser, self._turns())
        # This turn's plan was told after the last click, and so after the bookmark was made.
        if self.view_to_advise:
            list(self._prepare_advice())
            self._resting_scene()
