"""Searches every legal move. Only this can prove that something cannot be done."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from spider.rules.move import DEAL, Move
from spider.solver.codes import SPACE
from spider.solver.piles import Pile, Piles
from spider.solver.work import Work

Table = tuple[Pile, ...]
Step = tuple[int, int, int]  # A Move's source, target and count, which are far cheaper to make.
_Trail = tuple[Step, "_Trail"] | None
_DEAL = (DEAL.source, DEAL.target, DEAL.count)
_MOVES_PER_NODE = 6


def exhaust(
    piles: Piles, start: Table, stock: bytes, is_goal: Callable[[Table, bytes], bool]
) -> Work[tuple[bool, list[Move]]]:
    """Whether a goal can be reached, and the moves that reach it. Cheap tables are tried first."""
    queue: list[tuple[int, int, Table, bytes, _Trail]] = [(0, 0, start, stock, None)]
    seen = {_identity(start, stock)}
    while queue:
        _, _, table, stock, trail = heappop(queue)
        successors = [(step, after, stock) for step, after in legal_steps(piles, table, not stock)]
        if stock and piles.can_deal(table):
            successors.append((_DEAL, tuple(piles.dealt(table, stock)), stock[len(table) :]))
        for step, after, left in successors:
            identity = _identity(after, left)
            if identity in seen:
                continue
            if is_goal(after, left):
                return True, _moves((step, trail))
            seen.add(identity)
            price = sum([pile.price for pile in after])
            heappush(queue, (price, -len(seen), after, left, (step, trail)))
        yield 1 + len(successors) // _MOVES_PER_NODE
    return False, []


def legal_steps(piles: Piles, table: Table, spaces_alike: bool) -> Iterator[tuple[Step, Table]]:
    """Each legal move of cards and its result; if `spaces_alike`, into one empty column only."""
    columns_by_socket: dict[int, list[int]] = {}
    for index, pile in enumerate(table):
        columns_by_socket.setdefault(pile.socket, []).append(index)
    spaces = columns_by_socket.get(SPACE, [])[: 1 if spaces_alike else None]
    for source, pile in enumerate(table):
        for plug, cards, rest, spares, _, enters_space in piles.lifts(pile):
            if spares:
                break
            for target in columns_by_socket.get(plug, []) + (spaces if enters_space else []):
                if target != source:
                    after = list(table)
                    after[source], after[target] = rest, piles[table[target].cards + cards]
                    yield (source, target, len(cards)), tuple(after)


def _identity(table: Table, stock: bytes) -> bytes:
    """Exact, since a proof cannot rest on a hash. Column order matters only to a deal."""
    columns = [pile.cards for pile in table]
    return b"\0".join([*columns, stock] if stock else sorted(columns))


def _moves(trail: _Trail) -> list[Move]:
    moves = []
    while trail:
        step, trail = trail
        moves.append(Move(*step))
    return moves[::-1]
