"""The daily deal, and the calendar of how each one went."""

from __future__ import annotations

import re
from datetime import date, timedelta
from enum import IntEnum

from spider.play.reading import Reader
from spider.play.settings import SUIT_COUNTS
from spider.rules.deal import Deal
from spider.rules.errors import NotationError, quote
from spider.rules.variants import DEFAULT_VARIANT, Variant

# Earlier days can be played, as ordinary deals. The bound keeps the calendar small.
FIRST_DAY = date(2020, 1, 1)
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_SEED_PREFIX = "daily-"
_MOST_MONTHS = 3 * 12 * 100


def utc_day(unix_time: float) -> date:
    return date(1970, 1, 1) + timedelta(days=unix_time // 86_400)


def parse_day(text: str) -> date:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise NotationError(f"{quote(text)} is not a date: write YYYY-MM-DD")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NotationError(f"there is no such day as {text}") from None


def short_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def daily_deal(day: date, suits: int, variant: Variant = DEFAULT_VARIANT) -> Deal:
    return Deal(variant, suits, f"{_SEED_PREFIX}{day.isoformat()}")


def day_of(deal: Deal) -> date | None:
    """The day whose seed a deal has, however the player came by it."""
    if not deal.seed.startswith(_SEED_PREFIX):
        return None
    try:
        return parse_day(deal.seed.removeprefix(_SEED_PREFIX))
    except NotationError:
        return None


def refuse_future(deal: Deal, today: date) -> None:
    day = day_of(deal)
    if day and day > today:
        raise NotationError(f"the daily deal for {day} is not out yet: today is {today} (UTC)")


class Mark(IntEnum):
    """How a daily deal went. A mark only ever rises."""

    UNTRIED = 0
    TRIED = 1
    WON = 2
    WON_ON_THE_DAY = 3


class Calendar:
    """A digit for each day, under a name such as "4.2026-12": the suits and the month."""

    def __init__(self) -> None:
        self.months: dict[str, str] = {}

    @classmethod
    def read(cls, reader: Reader) -> Calendar:
        calendar = cls()
        suits = "|".join(map(str, SUIT_COUNTS))
        for month in reader.names(rf"({suits})\.[0-9]{{4}}-[0-9]{{2}}", _MOST_MONTHS):
            if digits := reader.text(month, "[0-3]{31}", "31 digits from 0 to 3"):
                calendar.months[month] = digits
        return calendar

    def mark_of(self, deal: Deal) -> Mark:
        place = _place(deal)
        if place is None or place[0] not in self.months:
            return Mark.UNTRIED
        return Mark(int(self.months[place[0]][place[1]]))

    def raise_mark(self, deal: Deal, mark: Mark) -> None:
        if place := _place(deal):
            month, index = place
            self._raise_month(month, f"{'0' * index}{mark:d}".ljust(31, "0"))

    def merge(self, other: Calendar) -> None:
        for month, digits in other.months.items():
            self._raise_month(month, digits)

    def streak(self, suits: int, today: date) -> int:
        """Days in a row won on the day. Today does not break it while it is still to be played."""
        day = today
        if self.mark_of(daily_deal(day, suits)) == Mark.UNTRIED:
            day -= timedelta(days=1)
        length = 0
        while self.mark_of(daily_deal(day - timedelta(days=length), suits)) == Mark.WON_ON_THE_DAY:
            length += 1
        return length

    def _raise_month(self, month: str, digits: str) -> None:
        self.months[month] = "".join(map(max, self.months.get(month, digits), digits))


def _place(deal: Deal) -> tuple[str, int] | None:
    day = day_of(deal)
    if day is None or day < FIRST_DAY or deal.variant is not DEFAULT_VARIANT:
        return None
    return f"{deal.suits}.{day.isoformat()[:7]}", day.day - 1
