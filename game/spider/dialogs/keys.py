"""The list of keys."""

from __future__ import annotations

from spider.dialogs import elements as el
from spider.dialogs.dialog import Dialog


class Keys(Dialog):
    def view(self) -> el.Element:
        cards = el.shortcuts(
            (("Left", "Right"), "Go to another column"),
            (("Up", "Down"), "Take more or fewer cards"),
            (
                ("Enter", "Space"),
                "Pick up, then put down. Twice on one column finds the best place",
            ),
            (("1–9", "0"), "Columns 1 to 10: one key picks up, the next puts down"),  # noqa: RUF001
            (("Q", "W", "E"), "Columns 11 to 13"),
            (("Esc",), "Put the cards back"),
            (("D",), "Deal"),
            (("Z",), "Magnify the column"),
            (("F",), "Finish the game, when offered"),
        )
        anywhere = el.shortcuts(
            (("N",), "New game"), (("S",), "Statistics"), (("M",), "Menu"), (("?",), "This list")
        )
        practice = el.shortcuts((("U", "R"), "Undo, redo"), (("H",), "Hint"))
        replay = el.shortcuts(
            (("Space",), "Play or pause"),
            (("Left", "Right"), "Step"),
            (("Home", "End"), "First or last move"),
            (("Esc",), "Close"),
        )
        return el.view(
            "Keys",
            el.group(
                "columns",
                el.section("Cards", cards),
                el.group(
                    "stack",
                    el.section("Game", anywhere),
                    el.section("In Practice", practice),
                    el.section("In a replay", replay),
                ),
            ),
            size="medium",
        )
