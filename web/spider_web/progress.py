"""What the bundler says while it works. All of it goes to standard error."""

from __future__ import annotations

import sys


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size < 10e6 else f"{size / 1e6:.0f} MB"


class Progress:
    """A percentage, redrawn in place on a terminal and given by quarters in a log."""

    def __init__(self, label: str, total: int) -> None:
        self._label = label
        self._total = max(total, 1)
        self._done = 0
        self._shown = 0
        self._in_place = sys.stderr.isatty()

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        percent = min(100, 100 * self._done // self._total)
        if not self._in_place:
            percent -= percent % 25
        if percent > self._shown:
            self._shown = percent
            end = "\r" if self._in_place and percent < 100 else "\n"
            print(f"  {self._label}: {percent}%", end=end, file=sys.stderr, flush=True)
