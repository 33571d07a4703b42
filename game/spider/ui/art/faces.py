"""What is printed on the face of a card, on a grid that is 100 wide."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.cards import ACE
from spider.ui.art import marks, svg

PAPER = "#fffefb"


class Face(NamedTuple):
    rank: int
    suit: str
    ink: str
    height: float
    pixel: float
    bold: bool

    def snap(self, length: float) -> float:
        """The nearest whole number of pixels, so that level strokes are sharp."""
        return max(1, round(length / self.pixel)) * self.pixel


class Index(NamedTuple):
    """The measures of the rank and suit in the top strip."""

    strip: float
    left: float
    top: float
    height: float
    pen: float
    widest: float
    pip: float


NORMAL = Index(strip=29, left=7, top=4.5, height=21.5, pen=3.7, widest=26, pip=20)
LARGE = Index(strip=55, left=7, top=6, height=45, pen=8.4, widest=49, pip=38)

# Where pips go: across from -1 to 1, and down from -1 to 1.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
ARRANGEMENTS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -0.85), (0, 0.85)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def normal_face(face: Face) -> str:
    top, bottom = NORMAL.strip + 1, face.height - 6
    middle, room = (top + bottom) / 2, bottom - top
    if face.rank in ARRANGEMENTS:
        picture = _pips(face, room - 7)
    else:
        picture = marks.pip(face.suit, face.ink, 0, -6, 52)
    return _index(face, NORMAL) + svg.placed(picture, 50, middle)


def large_face(face: Face) -> str:
    room = face.height - LARGE.strip
    pip = marks.pip(face.suit, face.ink, 50, LARGE.strip + room / 2 - 1, min(70, room - 16))
    return _index(face, LARGE) + pip


def _index(face: Face, index: Index) -> str:
    pen = max(1.3 * face.pixel, index.pen * (1.15 if face.bold else 1))
    left, top, height = face.snap(index.left), face.snap(index.top), face.snap(index.height)
    width = face.snap(min(index.widest, 1.1 * marks.letter_width(face.rank, height, pen)))
    letter = marks.letter(face.rank, face.ink, width, height, pen)
    # Suits line up down a column, which shows at a glance where a run breaks.
    pip_x = min(left + index.widest + index.pip * 0.62, 95 - index.pip * 0.47)
    pip = marks.pip(face.suit, face.ink, pip_x, top + index.pip / 2, index.pip)
    return svg.placed(letter, left, top) + pip


def _pips(face: Face, room: float) -> str:
    size = min(room / 4.25, 24) if face.rank > 6 else min(room / 3.6, 28)
    reach = (room - size) / 2
    return "".join(
        marks.pip(face.suit, face.ink, x * 24, y * reach, size, turn=180 if y > 0 else 0)
        for x, y in ARRANGEMENTS[face.rank]
    )
