"""Turns presses, movement and releases into taps, drags and a call for the magnifier."""

from __future__ import annotations

from dataclasses import dataclass
from math import dist, inf

from pygame import Rect

from spider.ui.hand import Hand
from spider.ui.intents import Intent, Play, Say
from spider.ui.layout import Point
from spider.ui.spread import Grip, Spread

DOUBLE_PRESS = 0.4
_DWELL = 0.45
_MOUSE_SLOP, _FINGER_SLOP = 5, 10
_FINGER_REACH = 14
_LEAST_OVERLAP = 0.22


@dataclass(slots=True)
class _Press:
    column: int
    origin: Point
    touch: bool
    time: float


@dataclass(slots=True)
class Drag:
    """`box` is where the held cards are now, and `target` the column that would take them."""

    box: Rect
    offset: Point
    in_part: bool
    legal: frozenset[int]
    target: int | None = None


class Pointer:
    def __init__(self, hand: Hand, spread: Spread) -> None:
        self.hand = hand
        self.spread = spread
        self.drag: Drag | None = None
        self.magnified: Grip | None = None
        self.dwell_ends = inf
        self.cursor = "default"
        self._press: _Press | None = None
        self._over: Grip | None = None
        self._last_sent: tuple[int, float] = (-1, -inf)

    def cancel(self) -> None:
        if self.drag:
            self.hand.put_back()
        self.drag = self._press = self._over = self.magnified = None
        self.dwell_ends = inf
        self.cursor = "default"

    def press(self, point: Point, touch: bool, now: float) -> Intent | None:
        self.cancel()
        column = self.spread.layout.column_at(point)
        if column is None:
            return self.hand.put_back()
        self._press = _Press(column, point, touch, now)
        self._hover(point, now)
        return None

    def move(self, point: Point, now: float) -> Intent | None:
        if self.drag:
            self._follow(self.drag, point)
            return None
        press, layout = self._press, self.spread.layout
        if press and self.magnified:
            # Sliding along a magnified column chooses a card, and leaving it takes that card.
            if layout.column_at(point) != press.column:
                return self._start_drag(press, point)
            press.origin = point
        elif press and dist(point, press.origin) > layout.px(
            _FINGER_SLOP if press.touch else _MOUSE_SLOP
        ):
            return self._start_drag(press, point)
        self._hover(point, now)
        return None

    def release(self, point: Point, now: float) -> Intent | None:
        if self._press and now - self._press.time < _DWELL:
            self.magnified = None  # On a busy device it can open before a quick release arrives.
        intent = self.move(point, now)
        drag, press, only_looked = self.drag, self._press, self.magnified
        if drag:
            intent = self._drop(drag, point)
        elif press and not only_looked:
            intent = self._tap(press, now)
        elif press and only_looked and 0 < only_looked.size <= self.hand.liftable(press.column):
            intent = self.hand.pick_up(only_looked)
        self.drag = self._press = self._over = self.magnified = None
        self.dwell_ends = inf
        self.cursor = self._cursor_at(point)
        return intent

    def tick(self, now: float) -> None:
        if now >= self.dwell_ends:
            self.magnified, self.dwell_ends = self._over, inf

    def _hover(self, point: Point, now: float) -> None:
        self.cursor = self._cursor_at(point)
        was, self._over = self._over, self._grip_at(point)
        if not (self._over and self._over.size and self.spread.cramped(self._over.column)):
            self._over = self.magnified = None
            self.dwell_ends = inf
        elif was is None or was.column != self._over.column:
            self.magnified, self.dwell_ends = None, now + _DWELL
        elif self.magnified:
            self.magnified = self._over

    def _grip_at(self, point: Point) -> Grip | None:
        column = self.spread.layout.column_at(point)
        return None if column is None else Grip(column, self.spread.size_at(column, point[1]))

    def _cursor_at(self, point: Point) -> str:
        grip = self._grip_at(point)
        if grip and self.hand.grip and self.hand.grip.column != grip.column:
            return (
                "pointer" if isinstance(self.hand.outcome(grip.column, True), Play) else "default"
            )
        return "grab" if grip and 0 < grip.size <= self.hand.liftable(grip.column) else "default"

    def _tap(self, press: _Press, now: float) -> Intent:
        hand, column = self.hand, press.column
        size = self.spread.size_at(column, press.origin[1])
        if not 0 < size <= hand.liftable(column):
            size = hand.position.movable(column)
        if hand.grip is None and not size:
            return Say()
        if hand.grip or not hand.settings.one_tap:
            return hand.choose(Grip(column, size))
        # The second half of a double-click must not send off the card that lay beneath.
        if self._last_sent[0] == column and now - self._last_sent[1] < DOUBLE_PRESS:
            return Say()
        self._last_sent = column, now
        hand.pick_up(Grip(column, size))
        return hand.send_to_best_place()

    def _start_drag(self, press: _Press, point: Point) -> Intent | None:
        self.cancel()
        hand, spread, column = self.hand, self.spread, press.column
        size, most = spread.size_at(column, press.origin[1]), hand.liftable(column)
        if press.touch and most and not 0 < size <= most:
            reach = 2 * spread.layout.px(_FINGER_REACH)
            if spread.box(Grip(column, most)).inflate(reach, reach).collidepoint(press.origin):
                size = most if size else 1
        if not size:
            return None
        intent = hand.pick_up(Grip(column, size))
        if hand.grip:
            box = spread.box(hand.grip)
            legal = frozenset(
                target
                for target in range(len(hand.position.columns))
                if target != column and isinstance(hand.outcome(target, press.touch), Play)
            )
            offset = press.origin[0] - box.left, press.origin[1] - box.top
            self.drag = Drag(box, offset, press.touch, legal)
            self.cursor = "grabbing"
            self._follow(self.drag, point)
        return intent

    def _follow(self, drag: Drag, point: Point) -> None:
        drag.box.topleft = point[0] - drag.offset[0], point[1] - drag.offset[1]
        drag.target = next((c for c in self._columns_under(drag, point) if c in drag.legal), None)

    def _columns_under(self, drag: Drag, point: Point) -> list[int]:
        """The columns that a drop could mean, likeliest first; none if it is too doubtful."""
        layout, grip = self.spread.layout, self.hand.grip
        if not (
            grip and 0 <= point[0] < layout.window.width and 0 <= point[1] < layout.window.height
        ):
            return []
        overlaps = [drag.box.clip(area).width for area in layout.columns]
        least = max(overlaps[grip.column], layout.card[0] * _LEAST_OVERLAP)
        under = [column for column, overlap in enumerate(overlaps) if overlap > least]
        return sorted(under, key=lambda column: -overlaps[column])

    def _drop(self, drag: Drag, point: Point) -> Intent:
        under = self._columns_under(drag, point)
        if not under:
            return self.hand.put_back()
        return self.hand.put_down(under[0] if drag.target is None else drag.target, drag.in_part)
