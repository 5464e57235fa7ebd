"""One question's votes, and how much of them the teacher has shown."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from hearts_lab.classroom.live.question import Question, Vote
from hearts_lab.table.protocol import Refused

Stage = Literal["open", "votes", "answer"]
MOST_ROUNDS = 2


@dataclass
class Poll:
    id: str
    question: Question
    stage: Stage = "open"
    rounds: list[dict[str, Vote]] = field(default_factory=lambda: [{}])  # each by student

    @property
    def votes(self) -> dict[str, Vote]:
        """In the latest round."""
        return self.rounds[-1]

    @property
    def can_be_asked_again(self) -> bool:
        return self.stage == "votes" and len(self.rounds) < MOST_ROUNDS

    def as_a_vote(self, chosen: list[str]) -> Vote:
        if self.stage != "open":
            raise Refused("The voting is over.")
        choices, pick = self.question["choices"], self.question["pick"]
        if any(choice not in choices for choice in chosen):
            raise Refused("That isn't one of the choices.")
        vote = [choice for choice in choices if choice in chosen]
        if not vote:
            raise Refused("Pick your answer first.")
        wanted = 1 if pick is None else pick
        if wanted and len(vote) != wanted:
            raise Refused(f"Pick {wanted}, and then press Send.")
        return vote

    def tallies(self) -> list[Counter[str]]:
        """For each round, how many students made each choice."""
        return [
            Counter(choice for vote in votes.values() for choice in vote) for votes in self.rounds
        ]

    def right_in(self, votes: dict[str, Vote]) -> int:
        return sum(vote in self.question["right"] for vote in votes.values())
