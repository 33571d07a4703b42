"""Beam search through the moves between two deals. The solver and the hint both stand on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

from spider.rules.move import DEAL, Move
from spider.solver.codes import SPACE
from spider.solver.piles import Lift, Pile, Piles, run_length
from spider.solver.work import Work

_NODES_PER_YIELD = 64


class Node:
    """A table, and the way to it. The lower its `score`, the better."""

    __slots__ = ("key", "moves", "parent", "price", "score", "step", "table")

    def __init__(
        self,
        score: int,
        price: int,
        key: int,
        moves: int,
        table: list[Pile],
        parent: Node | None = None,
        step: tuple[int, int, Lift] | None = None,
    ) -> None:
        self.score = score
        self.price = price
        self.key = key
        self.moves = moves
        self.table = table
        self.parent = parent
        self.step = step  # Source, target and cards. None after a deal.


# A node that is not made until it has earned a place in the beam:
# score, price, key, moves, parent, source, target, lift, and the pile that the target becomes.
Child = tuple[int, int, int, int, Node, int, int, Lift, Pile]
by_score = itemgetter(0)


def grown(child: Child) -> Node:
    score, price, key, moves, parent, source, target, lift, landed = child
    table = parent.table.copy()
    table[source] = lift.rest
    table[target] = landed
    return Node(score, price, key, moves, table, parent, (source, target, lift))


class Beam:
    """A table's score is `judge` of the sum of its piles' prices, plus a cost for each move."""

    def __init__(
        self,
        piles: Piles,
        move_cost: int,
        judge: Callable[[int], int] = int,
        *,
        carries: bool = True,
        any_split: bool = False,
    ) -> None:
        self.piles = piles
        self.move_cost = move_cost
        self.judge = judge
        self.carries = carries
        self.any_split = any_split

    def node(self, table: list[Pile], parent: Node | None = None) -> Node:
        """A starting table, or the one that a deal makes of `parent`."""
        price = sum([pile.price for pile in table])
        key = sum([pile.key for pile in table])
        moves = parent.moves + 1 if parent else 0
        return Node(self.judge(price) + moves * self.move_cost, price, key, moves, table, parent)

    def explore(
        self, starts: list[Node], width: int, patience: int, seen: set[int]
    ) -> Work[list[Node]]:
        """Every node kept, until the table is clear or `patience` levels bring nothing better."""
        kept, level = starts.copy(), starts
        seen.update(node.key for node in starts)
        best, waited = min(node.score for node in starts), 0
        while level and waited < patience and level[0].key:
            children: list[Child] = []
            for first in range(0, len(level), _NODES_PER_YIELD):
                batch = level[first : first + _NODES_PER_YIELD]
                for node in batch:
                    self.expand(node, seen, children)
                yield len(batch)
            level = fittest(children, width, seen)
            kept += level
            waited += 1
            if level and level[0].score < best:
                best, waited = level[0].score, 0
        return kept

    def expand(self, node: Node, seen: set[int], children: list[Child]) -> None:
        """Adds the moves worth trying. This is the hot loop, so it is written out flat."""
        piles, judge, move_cost, any_split = self.piles, self.judge, self.move_cost, self.any_split
        table = node.table
        sockets = bytes([pile.socket for pile in table])
        spaces = sockets.count(SPACE)
        space = sockets.find(SPACE)
        room = spaces if self.carries else 0
        for source, pile in enumerate(table):
            for lift in pile.lifts or piles.lifts(pile):
                plug, cards, rest, spares, splits, enters_space = lift
                if spares > room:
                    break
                if plug in sockets:
                    targets = [i for i, socket in enumerate(sockets) if socket == plug]
                    if splits and not any_split:
                        targets = [i for i in targets if _lengthens(table[i].cards, lift)]
                elif spaces and not splits:
                    targets = []
                else:
                    continue
                if spares < spaces and enters_space and not splits and rest.cards:
                    targets.append(space)
                for target in targets:
                    if target == source:
                        continue
                    onto = table[target]
                    landed = piles[onto.cards + cards]
                    key = node.key - pile.key + rest.key - onto.key + landed.key
                    if key not in seen:
                        price = node.price - pile.price + rest.price - onto.price + landed.price
                        moves = node.moves + 1 + 2 * spares
                        score = judge(price) + moves * move_cost
                        children.append(
                            (score, price, key, moves, node, source, target, lift, landed)
                        )

    def fillings(self, node: Node) -> Iterator[Child]:
        """Every plain move into the first empty column that does not empty another."""
        piles, table = self.piles, node.table
        target = next(index for index, pile in enumerate(table) if not pile.cards)
        space, moves = table[target], node.moves + 1
        for source, pile in enumerate(table):
            for lift in piles.lifts(pile):
                if lift.spares:
                    break
                if lift.enters_space and len(lift.cards) < len(pile.cards):
                    rest, landed = lift.rest, piles[lift.cards]
                    key = node.key - pile.key + rest.key + landed.key
                    price = node.price - pile.price + rest.price - space.price + landed.price
                    score = self.judge(price) + moves * self.move_cost
                    yield score, price, key, moves, node, source, target, lift, landed

    def ready_to_deal(self, nodes: list[Node], width: int, seen: set[int]) -> Work[list[Node]]:
        """The best ways to fill the empty columns of `nodes`, where the rules demand it."""
        ready = []
        while nodes:
            children: list[Child] = []
            for node in nodes:
                if self.piles.can_deal(node.table):
                    ready.append(node)
                else:
                    children += self.fillings(node)
                yield 1
            nodes = fittest(children, width, seen)
        return ready


def _lengthens(target: bytes, lift: Lift) -> bool:
    """Whether splitting a run makes a longer one than it breaks."""
    return target[-1] - lift.cards[0] == 1 and run_length(target, len(target)) > lift.splits


def fittest(children: list[Child], width: int, seen: set[int]) -> list[Node]:
    """The best `width` tables not yet seen. The sort is stable, so ties fall the same way."""
    children.sort(key=by_score)
    level = []
    for child in children:
        if child[2] not in seen:
            seen.add(child[2])
            level.append(grown(child))
            if len(level) == width:
                break
    return level


def path_to(node: Node) -> list[Node]:
    """The nodes from the start to `node`."""
    path = [node]
    while node.parent:
        node = node.parent
        path.append(node)
    return path[::-1]


def moves_to(node: Node, piles: Piles) -> list[Move]:
    """The legal single moves that lead to a node."""
    return [move for step in path_to(node) for move in _moves_into(step, piles)]


def _moves_into(node: Node, piles: Piles) -> Iterable[Move]:
    if node.parent is None:
        return []
    if node.step is None:
        return [DEAL]
    source, target, lift = node.step
    table = node.parent.table
    # A mixed pile is carried: each piece waits in an empty column while the deepest one moves.
    piece_ends = {each.spares: len(each.cards) for each in piles.lifts(table[source])}
    spaces = (index for index, pile in enumerate(table) if not pile.cards and index != target)
    out: list[Move] = []
    back: list[Move] = []
    taken = 0
    for piece, space in zip(range(lift.spares), spaces, strict=False):
        out.append(Move(source, space, piece_ends[piece] - taken))
        back.insert(0, Move(space, target, piece_ends[piece] - taken))
        taken = piece_ends[piece]
    return [*out, Move(source, target, len(lift.cards) - taken), *back]
