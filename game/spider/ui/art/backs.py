"""The spider-web backs, on a grid that is 100 wide."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, pi, sin
from typing import NamedTuple

from spider.ui.art import svg


class Back(NamedTuple):
    ground: str
    deep: str
    silk: str
    trim: str
    spokes: int


BACKS = {
    "crimson": Back("#a81c30", "#6e0f20", "#f9d9c4", "#f3cf7e", spokes=16),
    "navy": Back("#21498c", "#132a57", "#d3e3fa", "#f4f7fc", spokes=12),
    "emerald": Back("#0d6e5c", "#06423a", "#cdeedd", "#f3cf7e", spokes=20),
    "midnight": Back("#25233c", "#121120", "#e2c27c", "#ecc873", spokes=8),
}

_SAG = 0.24
_LEGS = "M3-7L12-14L10-27M4-5L18-9L23-20M4-3L19 1L24 12M3-1L14 9L12 25"
_BODY = "M0 0C6 0 8.5 5 8.5 10C8.5 16 4 21 0 22C-4 21-8.5 16-8.5 10C-8.5 5-6 0 0 0Z"


def spider(colour: str, pen: float = 2.2) -> str:
    """A spider about 52 tall, head up, about the origin."""
    return (
        svg.with_mirror(svg.line(_LEGS + "M1.5-9L2.6-13", colour, pen))
        + svg.fill(_BODY, colour)
        + svg.fill(svg.circle(0, -4.5, 5.4), colour)
    )


def web(spokes: int, rings: Iterable[float], reach: float) -> str:
    """A round web about the origin, as path data."""
    step = 2 * pi / spokes
    course = [f"M0 0L{_at(reach, spoke * step)}" for spoke in range(spokes)]
    for ring in rings:
        slack = ring * (cos(step / 2) - _SAG * step)
        course.append(f"M{_at(ring, 0)}")
        course += (
            f"Q{_at(slack, (spoke + 0.5) * step)} {_at(ring, (spoke + 1) * step)}"
            for spoke in range(spokes)
        )
    return "".join(course)


def _at(distance: float, angle: float) -> str:
    return f"{distance * sin(angle):.2f} {-distance * cos(angle):.2f}"


def back(design: Back, height: float, pixel: float, bold: bool) -> str:
    margin = max(2, round(3.5 / pixel)) * pixel
    ground = svg.fill(
        svg.box(margin, margin, 100 - 2 * margin, height - 2 * margin, 4), design.ground
    )
    silk = svg.line(web(design.spokes, range(16, 42, 8), 42), design.silk, max(0.6, pixel * 0.7))
    return ground + svg.placed(silk + svg.placed(spider(design.trim), scale=0.7), 50, height / 2)
