"""Everything that finished games leave behind. It is stored as one value, so it changes whole."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from spider.play.daily import Calendar, Mark, day_of, utc_day
from spider.play.reading import Reader
from spider.play.saved_game import ID_PATTERN, SavedGame, new_id
from spider.play.tally import Point, Tally, total
from spider.rules.deal import Deal

MAX_RECENT = 50
MAX_RECENT_CHARACTERS = 180_000  # Room for the moves of the longest game that can be played.
MAX_TRIED = 10_000
MAX_POINTS = 30
MAX_DEVICES = 100

_TRIED_DIGITS = 12
_TABLE_PATTERN = r"[a-z-]{1,32}\.[0-9]\.[a-z]{1,16}"
_MAX_TABLES = 200


class Results:
    def __init__(self) -> None:
        self.device = new_id()
        self.totals: dict[str, dict[str, Tally]] = {}  # By device, then by table.
        self.calendar = Calendar()
        self.charts: dict[str, list[Point]] = {}  # By table, oldest first.
        self.recent: list[SavedGame] = []  # Newest first.
        self._tried = ""  # The start of each deal's fingerprint, oldest first.

    def tally(self, table: str) -> Tally:
        return total(tables[table] for tables in self.totals.values() if table in tables)

    def find(self, game_id: str) -> SavedGame | None:
        return next((game for game in self.recent if game.id == game_id), None)

    def has_tried(self, deal: Deal) -> bool:
        return (
            deal.fingerprint[:_TRIED_DIGITS] in self._tried
            or self.calendar.mark_of(deal) != Mark.UNTRIED
        )

    def mark_tried(self, deal: Deal) -> None:
        if not self.has_tried(deal):
            self._set_tried(f"{self._tried} {deal.fingerprint[:_TRIED_DIGITS]}")
        self.calendar.raise_mark(deal, Mark.TRIED)

    def add(self, game: SavedGame) -> bool:
        """Takes in an ended game, and says whether it was news. Twice is the same as once."""
        if self.find(game.id):
            return False
        counts = game.first_try and not self.has_tried(game.deal)
        if counts:
            self.mark_tried(game.deal)
        if not game.started:
            return counts
        if counts:
            self._count(game)
        if game.status == "won":
            on_the_day = day_of(game.deal) == utc_day(game.saved_at / 1000)
            for_streak = counts and on_the_day and game.mode == "classic"
            self.calendar.raise_mark(game.deal, Mark.WON_ON_THE_DAY if for_streak else Mark.WON)
        standing = " ".join(game.moves.split()[: game.played])
        self._set_recent([replace(game, first_try=counts, moves=standing), *self.recent])
        return True

    def reset(self) -> None:
        """Counting goes on under a new device id, so an earlier export can still be merged in."""
        self.device = new_id()
        self.totals, self.charts, self.recent = {}, {}, []

    def merge(self, other: Results) -> None:
        for device, tables in other.totals.items():
            mine = self.totals.setdefault(device, {})
            for table, tally in tables.items():
                mine[table] = max(tally, mine.get(table, tally))
        for table, points in other.charts.items():
            self.charts[table] = sorted({*points, *self.charts.get(table, ())})[-MAX_POINTS:]
        games = {game.id: game for game in (*other.recent, *self.recent)}.values()
        self._set_recent(sorted(games, key=lambda game: (game.saved_at, game.id), reverse=True))
        self.calendar.merge(other.calendar)
        known = set(self._tried.split())
        news = [digits for digits in other._tried.split() if digits not in known]
        self._set_tried(" ".join([*news, self._tried]))

    def to_json(self) -> dict[str, Any]:
        return {
            "device": self.device,
            "totals": {
                device: {table: tally._asdict() for table, tally in tables.items()}
                for device, tables in self.totals.items()
            },
            "daily": self.calendar.months,
            "charts": {
                table: [point._asdict() for point in points]
                for table, points in self.charts.items()
            },
            "recent": [game.to_json() for game in self.recent],
            "tried": self._tried,
        }

    @classmethod
    def read(cls, reader: Reader) -> Results:
        """Keeps every entry that is sound."""
        results = cls()
        device = reader.text("device", ID_PATTERN, "16 hex digits")
        totals = reader.child("totals")
        # One more than an import allows, as this device may not have played by then.
        for name in totals.names(ID_PATTERN, MAX_DEVICES + 1):
            results.totals[name] = _read_tallies(totals.child(name))
        if totals.sound and device:  # After damage, counters could no longer be said only to grow.
            results.device = device
        results.calendar = Calendar.read(reader.child("daily"))
        charts = reader.child("charts")
        for table in charts.names(_TABLE_PATTERN, _MAX_TABLES):
            results.charts[table] = []
            for item in charts.items(table, MAX_POINTS):
                point = Point.read(item)
                if item.sound:
                    results.charts[table].append(point)
        for item in reader.items("recent", MAX_RECENT):
            game = SavedGame.read(item)
            if game and not game.ended:
                item.fault("status", "should be won or lost")
            if game and item.sound:
                results.recent.append(game)
        results._set_tried(reader.text("tried", "[0-9a-f ]*", "groups of hex digits"))
        return results

    def _count(self, game: SavedGame) -> None:
        table = game.table
        tables = self.totals.setdefault(self.device, {})
        tables[table] = tables.get(table, Tally()).after(game)
        point = Point(game.saved_at, game.status == "won", game.score)
        self.charts[table] = [*self.charts.get(table, ()), point][-MAX_POINTS:]

    def _set_tried(self, tried: str) -> None:
        self._tried = tried.strip()[1 - MAX_TRIED * (_TRIED_DIGITS + 1) :]

    def _set_recent(self, games: list[SavedGame]) -> None:
        self.recent = games[:MAX_RECENT]
        while sum(len(game.moves) for game in self.recent) > MAX_RECENT_CHARACTERS:
            self.recent.pop()


def _read_tallies(reader: Reader) -> dict[str, Tally]:
    tallies = {}
    for table in reader.names(_TABLE_PATTERN, _MAX_TABLES):
        entry = reader.child(table)
        tally = Tally.read(entry)
        if entry.sound:
            tallies[table] = tally
    return tallies
