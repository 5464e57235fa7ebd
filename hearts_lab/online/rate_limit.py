"""Slowing down a client that asks too often."""

import time

from hearts_lab.table.protocol import Refused


class RateLimit:
    """Allows a burst, and then a steady rate."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._allowance = burst
        self._last_refill = time.monotonic()

    @property
    def is_unused(self) -> bool:
        self._refill()
        return self._allowance >= self._burst

    def use(self, refusal: str) -> None:
        self._refill()
        if self._allowance < 1:
            raise Refused(refusal)
        self._allowance -= 1

    def give_back(self) -> None:
        self._allowance += 1

    def _refill(self) -> None:
        now = time.monotonic()
        earned = (now - self._last_refill) * self._per_second
        self._allowance = min(self._burst, self._allowance + earned)
        self._last_refill = now
