"""Named alarms, so that an idle table can sleep until exactly the next one."""

from __future__ import annotations

from collections.abc import Callable

from spider.play.clock import Clock


class Timers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarms: dict[str, tuple[float, Callable[[], object]]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._alarms

    def set(self, name: str, seconds: float, action: Callable[[], object] = lambda: None) -> None:
        self._alarms[name] = self._clock.monotonic() + seconds, action

    def cancel(self, *names: str) -> None:
        for name in names:
            self._alarms.pop(name, None)

    def ring(self) -> bool:
        """Runs what is due, and says whether anything was."""
        now = self._clock.monotonic()
        due = [(name, alarm) for name, alarm in self._alarms.items() if alarm[0] <= now]
        for name, alarm in due:
            if self._alarms.get(name) is alarm:
                del self._alarms[name]
                alarm[1]()
        return bool(due)

    def next_due(self) -> float:
        return min((time for time, _ in self._alarms.values()), default=float("inf"))
