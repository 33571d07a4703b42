"""Reads game records for the commands."""

from __future__ import annotations

import sys
from pathlib import Path

from spider.rules.errors import IllegalMoveError, NotationError
from spider.rules.record import MAX_RECORD_BYTES, Record


class InputError(ValueError):
    """A file or argument that a command cannot use."""


def read_record(name: str) -> Record:
    """The record in a file, or on standard input for "-". Its moves are all legal."""
    place = "standard input" if name == "-" else name if name.isprintable() else ascii(name)
    try:
        record = Record.from_bytes(_read(name))
        record.positions()
    except OSError as error:
        raise InputError(f"cannot read {place}: {error.strerror or error}") from None
    except (NotationError, IllegalMoveError) as error:
        raise InputError(f"{place}: {error}") from None
    return record


def _read(name: str) -> bytes:
    # One byte past the limit is enough to refuse an endless stream.
    if name == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)
