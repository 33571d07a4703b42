"""A few tips for a first game. They teach the rules, and never point at a move."""

from __future__ import annotations

from spider.rules.position import Position

_MOVES_PER_TIP = 2


def tips(position: Position) -> list[str]:
    variant = position.variant
    lessons = [
        f"{variant.build.rule.capitalize()}, like a 6 on a 7. Drag it, or tap it, then a column.",
        f"Build King down to Ace in one suit, and the run leaves. Clear all {variant.runs} to win.",
        f"{variant.group.rule.capitalize()}. Tap a chosen card again to send it to its best place.",
    ]
    if any(variant.hidden):
        lessons.append("Turn up face-down cards first: each one gives you more to work with.")
    if variant.stock_size:
        lessons.append("Out of good moves? Press the stock to deal more cards.")
    return lessons


def tip_for(position: Position) -> str:
    """The tip for this point of the game, or nothing once they have all been seen."""
    lessons, index = tips(position), (position.moves + 1) // _MOVES_PER_TIP
    return lessons[index] if index < len(lessons) else ""
