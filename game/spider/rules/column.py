"""One column of the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from spider.rules.cards import ACE, RUN_LENGTH, Card, descends_in_suit


@dataclass(frozen=True, slots=True)
class Column:
    """Face-down cards under face-up ones, each from the deepest to the exposed."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    def __len__(self) -> int:
        return len(self.down) + len(self.up)

    def linked(self, holds: Callable[[Card, Card], bool]) -> int:
        """How many cards at the end form an unbroken chain under `holds`."""
        up = self.up
        first = len(up) - 1
        while first > 0 and holds(up[first - 1], up[first]):
            first -= 1
        return len(up) - first if up else 0

    def ends_in_run(self) -> bool:
        return (
            len(self.up) >= RUN_LENGTH
            and self.up[-1].rank == ACE
            and self.linked(descends_in_suit) == RUN_LENGTH
        )

    def plus(self, cards: tuple[Card, ...]) -> Column:
        return Column(self.down, self.up + cards)

    def minus(self, count: int) -> Column:
        """Without its last `count` cards. A face-down card left at the end turns up."""
        if count == len(self.up) and self.down:
            return Column(self.down[:-1], self.down[-1:])
        return Column(self.down, self.up[:-count])
