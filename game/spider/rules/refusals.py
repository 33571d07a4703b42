"""The sentences that tell a player which rule a move broke."""

from __future__ import annotations

from collections.abc import Sequence

from spider.rules.cards import ACE, Card
from spider.rules.column import Column
from spider.rules.variants import Variant

SAME_COLUMN = "Cards must move to another column."


def of_deal(stock: Sequence[Card], empty_columns: Sequence[int]) -> str:
    if not stock:
        return "There are no cards left to deal."
    *most, last = (str(index + 1) for index in empty_columns)
    which = f"columns {', '.join(most)} and {last} are" if most else f"column {last} is"
    return f"Every column needs a card before you deal: {which} empty."


def of_column_number(variant: Variant, index: int) -> str:
    return f"There is no column {index + 1}: {variant.name} has {variant.columns}."


def of_pickup(variant: Variant, column: Column, index: int, count: int) -> str:
    if not column:
        return f"Column {index + 1} is empty."
    if count < 1:
        return "A move takes at least one card."
    if count > len(column):
        return f"Column {index + 1} does not have {count} cards."
    if count > len(column.up):
        return "Face-down cards cannot move."
    return f"In {variant.name}, {variant.group.rule}."


def of_drop(variant: Variant, card: Card, target: Column) -> str:
    if not target:
        return f"In {variant.name}, only a King can go into an empty column."
    under = target.up[-1]
    if under.rank == ACE:
        return "Nothing goes on an Ace."
    return f"The {card.name} cannot go on the {under.name}: {variant.build.rule}."


def of_carry(pieces: int, needed: int, spare: int) -> str:
    room = "1 spare empty column" if needed == 1 else f"{needed} spare empty columns"
    have = {0: "there are none", 1: "there is 1"}.get(spare, f"there are {spare}")
    return f"Carrying these {pieces} pieces takes {room}, and {have}."
