"""Cards as bytes, and a variant's predicates as look-up tables, for the searches' inner loops."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from spider.rules.cards import ACE, KING, SUITS, Card
from spider.rules.column import Column
from spider.rules.variants import Variant

# A code is rank + 16 * suit, so two cards run down in suit exactly when they differ by one.
RANK = 0x0F
FACE_DOWN = 0x40
UNSEEN = 0x0F  # A card that the player has not seen. It does not move, and nothing goes on it.

SPACE = 0  # The socket of an empty column.
_CLOSED = 0xFE  # The socket of a card that takes nothing.
_NO_PLUG = 0xFF  # The plug of a card that goes on nothing.


def encode(cards: Iterable[Card]) -> bytes:
    return bytes([card.rank + 16 * SUITS.index(card.suit) for card in cards])


def decode(code: int) -> Card:
    return Card(code & RANK, SUITS[code >> 4])


def column_as_known(column: Column) -> bytes:
    """A column with the faces of its face-down cards."""
    return bytes(code | FACE_DOWN for code in encode(column.down)) + encode(column.up)


def column_as_seen(column: Column) -> bytes:
    """A column as the player sees it."""
    return bytes([UNSEEN | FACE_DOWN]) * len(column.down) + encode(column.up)


class Links:
    """Which cards build on which, and which move together.

    A card goes on a column when its `plug` equals the `socket` of the column's last card, so
    finding the targets of a move is one search of a short byte string.
    """

    def __init__(self, variant: Variant) -> None:
        codes = [rank + 16 * suit for suit in range(len(SUITS)) for rank in range(ACE, KING + 1)]
        cards = {code: decode(code) for code in codes}
        self.plug = [_NO_PLUG] * 2 * FACE_DOWN
        self.socket = [_CLOSED] * 2 * FACE_DOWN
        self._variant = variant
        self._cards = cards
        self._carried: dict[int, frozenset[int]] = {}
        for under, card in cards.items():
            taken = [over for over in codes if variant.build.holds(card, cards[over])]
            for over in taken:
                self.socket[under] = self.plug[over] = taken[0]
        self.enters_space = frozenset(
            code for code in codes if code & RANK == KING or not variant.kings_only_in_spaces
        )

    def carries(self, under: int) -> frozenset[int]:
        """The cards that can be picked up together with the one that they lie on."""
        if under not in self._carried:
            card, holds = self._cards.get(under), self._variant.group.holds
            self._carried[under] = frozenset(
                code for code, over in self._cards.items() if card and holds(card, over)
            )
        return self._carried[under]


links_of = cache(Links)
