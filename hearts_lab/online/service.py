"""What a server serves, which is games or a live class, and what that knows of a connection."""

from collections.abc import Mapping
from typing import Protocol

from hearts_lab.online.messages import Request
from hearts_lab.online.settings import Limits


class Visitor(Protocol):
    name: str  # empty until they have said hello
    address: str
    longest_message: int

    def send(self, message: Mapping[str, object]) -> None: ...
    def dismiss(self, reason: str) -> None: ...


class Service(Protocol):
    limits: Limits

    async def handle(self, visitor: Visitor, request: Request) -> None:
        """Anything wrong with the request is a ValueError, for the visitor alone."""

    def goodbye(self, visitor: Visitor) -> None: ...
    def tick(self) -> None: ...
