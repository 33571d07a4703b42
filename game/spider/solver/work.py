"""Searches are generators that yield the work they have done, so callers can meter or stop them.

The unit is the node, about the work of trying the moves of one position. Counting nodes, never
seconds, is what makes every machine give the same answer.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[int, None, T]


def within(nodes: int, work: Work[T]) -> Work[T | None]:
    """The result of `work`, or None if it needs more nodes. It can then be resumed."""
    while nodes > 0:
        try:
            done = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        nodes -= done
        yield done
    return None


def counted(work: Work[T]) -> Work[tuple[T, int]]:
    """The result of `work`, and the nodes that it took."""
    nodes = 0
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            return stop.value, nodes
        nodes += done
        yield done


def complete(work: Generator[object, None, T]) -> T:
    """Runs a search to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
