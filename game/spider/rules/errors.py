"""The two ways in which input can be wrong."""

_QUOTE_LIMIT = 40


class NotationError(ValueError):
    """Text or data that does not spell a card, move, deal id, record or position."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. The message names the rule."""


def quote(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    text = str(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_QUOTE_LIMIT])
    return f'"{shown}..."' if len(text) > _QUOTE_LIMIT else f'"{shown}"'
