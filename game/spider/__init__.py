"""Spider Solitaire. The names exported here are the whole public Python API."""

from spider.rules.deal import Deal
from spider.rules.errors import IllegalMoveError, NotationError
from spider.rules.move import Move
from spider.rules.position import Position

__all__ = ["Deal", "IllegalMoveError", "Move", "NotationError", "Position"]
