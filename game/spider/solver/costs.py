"""What a column costs the solver: roughly, the work left in it. A won table costs nothing."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.cards import KING
from spider.rules.variants import Variant
from spider.solver.codes import FACE_DOWN, RANK, links_of
from spider.solver.piles import Pricing


class Costs(NamedTuple):
    gap: int = 100  # A card on one that it does not build on.
    off_suit: int = 95
    hidden: int = 40
    column: int = 150
    king_column: int = 100
    move: int = 10

    def shaken(self, seed: int) -> Costs:
        """Each cost moved by up to a quarter, so that a new attempt takes a new path."""
        shaken = []
        for cost in self:
            seed = (seed * 1103515245 + 12345) % 2**31
            shaken.append(cost * (75 + (seed >> 8) % 51) // 100)
        return Costs(*shaken)

    def pricing(self, variant: Variant) -> Pricing:
        links = links_of(variant)
        plug, socket = links.plug, links.socket
        gap, off_suit, hidden, column, king_column, _ = self

        def price(cards: bytes) -> int:
            if not cards:
                return 0
            under = cards[0]
            total = king_column if under & RANK == KING else column
            for over in cards[1:]:
                if under & FACE_DOWN:
                    total += hidden
                    under ^= FACE_DOWN
                face = over & ~FACE_DOWN
                if under - face != 1:
                    total += off_suit if socket[under] & plug[face] else gap
                under = over
            return total

        return price
