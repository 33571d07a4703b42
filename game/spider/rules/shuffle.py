"""The shuffle, version 1. It must never change: a deal id means the same deal for ever."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_WORD_RANGE = 2**32


def word_stream(deal_id: str) -> Iterator[int]:
    for block in count():
        digest = sha256(f"spider-shuffle-v1|{deal_id}|{block}".encode()).digest()
        for start in range(0, len(digest), 4):
            yield int.from_bytes(digest[start : start + 4], "big")


def shuffled(items: Sequence[T], words: Iterator[int]) -> list[T]:
    """Fisher-Yates, passing over the few words that would favour the low indexes."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        limit = _WORD_RANGE - _WORD_RANGE % (i + 1)
        j = next(word for word in words if word < limit) % (i + 1)
        result[i], result[j] = result[j], result[i]
    return result
