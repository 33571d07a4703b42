"""Takes the detours out of a winning line: a card that moves twice can often move once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from spider.rules.cards import Card
from spider.rules.move import Move
from spider.rules.position import Position
from spider.solver.work import Work

# A move by what it means, so that it still makes sense once an earlier one has changed:
# this very card goes onto that very card, or into that empty column.
_Intent = tuple[Card, "Card | int"]

_LONGEST_DETOUR = 24


def shorten(position: Position, moves: Sequence[Move]) -> Work[list[Move]]:
    """A line that is no longer, and ends on the same table."""
    line = list(moves)
    positions = list(accumulate(line, Position.play, initial=position))
    first = len(line) - 1
    while first >= 0:
        detour = _detour(positions[first : first + _LONGEST_DETOUR], line[first:])
        yield 1 + len(detour)
        for shortcut in _shortcuts(detour):
            end = first + len(detour)
            played = _replay(positions[first], shortcut)
            if played and played[1][-1].columns == positions[end].columns:
                line[first:end], positions[first : end + 1] = played
                first = min(first, len(line) - 1)
                break
        else:
            first -= 1
    return line


def _detour(positions: Sequence[Position], moves: Sequence[Move]) -> list[_Intent]:
    """The moves up to the next one of the card that moves first, if no deal comes between."""
    intents: list[_Intent] = []
    for position, move in zip(positions, moves, strict=False):
        if move.is_deal:
            break
        target = position.columns[move.target].up
        card = position.columns[move.source].up[-move.count]
        intents.append((card, target[-1] if target else move.target))
        if len(intents) > 1 and card is intents[0][0]:
            return intents
    return []


def _shortcuts(detour: list[_Intent]) -> Iterator[list[_Intent]]:
    """The card stays where it is, moves only at the end, or goes straight to its last place."""
    if detour:
        between, last = detour[1:-1], detour[-1]
        yield between
        yield [*between, last]
        yield [last, *between]


def _replay(position: Position, intents: list[_Intent]) -> tuple[list[Move], list[Position]] | None:
    moves, positions = [], [position]
    for card, onto in intents:
        source, count = _find(position, card)
        target, covered = (onto, 1) if isinstance(onto, int) else _find(position, onto)
        move = Move(source, target, count)
        if not count or covered != 1 or position.refusal(move):
            return None
        position = position.play(move)
        moves.append(move)
        positions.append(position)
    return moves, positions


def _find(position: Position, card: Card) -> tuple[int, int]:
    """A face-up card's column and its place from the end, from 1; or place 0 if it is not up."""
    for index, column in enumerate(position.columns):
        for height, other in enumerate(column.up):
            if other is card:
                return index, len(column.up) - height
    return 0, 0
