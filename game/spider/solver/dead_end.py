"""Proves that no sequence of moves can turn a card, finish a run or allow a deal.

It looks only at face-up cards, so announcing a dead end gives nothing away.
"""

from __future__ import annotations

from spider.rules.position import Position
from spider.solver.codes import UNSEEN, column_as_seen
from spider.solver.costs import Costs
from spider.solver.exhaust import Table, exhaust
from spider.solver.piles import Piles
from spider.solver.work import Work, complete, within

QUICK_NODES = 40
FULL_NODES = 150_000


def quick_dead_end(position: Position) -> bool | None:
    """The answer if a moment's search finds it, or None."""
    return complete(within(QUICK_NODES, is_dead_end(position)))


def is_dead_end(position: Position) -> Work[bool]:
    variant = position.variant
    if not position.stock and not any(position.columns):
        return False
    # Where any card may enter an empty column, single cards can always fill them for a deal.
    if position.can_deal or (position.stock and not variant.kings_only_in_spaces):
        return False
    piles = Piles(variant, Costs().pricing(variant))
    start = tuple(piles[column_as_seen(column)] for column in position.columns)
    cards = sum(map(len, position.columns))

    def is_progress(table: Table, _stock: bytes) -> bool:
        joined = b"".join([pile.cards for pile in table])
        turned, finished = UNSEEN in joined, len(joined) < cards
        return turned or finished or (bool(position.stock) and piles.can_deal(table))

    reached, _ = yield from exhaust(piles, start, b"", is_progress)
    return not reached
