"""Says why, in a player's words. Moves that only pay off together are told as numbered steps."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from spider.rules.cards import SUIT_NAMES, Card, a_rank, rank_name
from spider.rules.move import Move
from spider.solver.codes import UNSEEN, decode
from spider.solver.dead_end import way_forward
from spider.solver.hint.planner import LAST_RESORT_NODES
from spider.solver.hint.view import View
from spider.solver.piles import Piles, run_length
from spider.solver.work import Work, within

_PLURALS = (
    *("Aces", "twos", "threes", "fours", "fives", "sixes", "sevens"),
    *("eights", "nines", "tens", "Jacks", "Queens", "Kings"),
)
_Columns = Sequence[bytes]


class _Step(NamedTuple):
    move: Move
    before: _Columns
    after: _Columns

    @property
    def code(self) -> int:
        return self.before[self.move.source][-self.move.count]

    @property
    def card(self) -> Card:
        return decode(self.code)

    @property
    def onto(self) -> Card | None:
        target = self.before[self.move.target]
        return decode(target[-1]) if target else None

    @property
    def joins_suit(self) -> bool:
        return self.onto is not None and self.onto.suit == self.card.suit

    @property
    def finishes_run(self) -> bool:
        return sum(map(len, self.after)) < sum(map(len, self.before))

    @property
    def turned_column(self) -> int | None:
        return next((index + 1 for index, cards in enumerate(self.after) if UNSEEN in cards), None)


def explain(view: View, moves: Sequence[Move]) -> list[str]:
    """A reason for each move of a plan."""
    piles = Piles(view.variant, len)
    card_moves = [move for move in moves if not move.is_deal]
    start = [piles[column] for column in view.columns]
    tables = [
        [pile.cards for pile in table]
        for table in accumulate(card_moves, piles.after, initial=start)
    ]
    steps = [_Step(move, *pair) for move, pair in zip(card_moves, pairwise(tables), strict=True)]
    reasons: list[str] = []
    while steps:
        length, goal = _first_goal(steps) or _tidying(steps, view)
        reasons += _numbered(steps[:length], goal)
        steps = steps[length:]
    if len(reasons) < len(moves):
        which = "the last cards" if view.deals_left == 1 else "now"
        reasons.append(f"Deal {which}: no move is worth making first")
    return reasons


def why_no_hint(view: View) -> Work[str]:
    if not view.stock and not any(view.columns):
        return "The game is won"
    search = way_forward(view.variant, view.columns, bool(view.stock))
    found = yield from within(LAST_RESORT_NODES, search)
    if found is None:
        return "No way was found to turn a card or finish a run"
    if found[0]:
        return "The only way on is back through an earlier position: undo and try again"
    return "No moves can turn a card or finish a run from here"


def _first_goal(steps: Sequence[_Step]) -> tuple[int, str] | None:
    """How many of these steps it takes to gain something, and what that is."""
    start = steps[0].before
    for length, step in enumerate(steps, 1):
        if step.finishes_run:
            return length, _finished(step)
        if step.turned_column:
            in_suit = "builds in suit and " if length == 1 and _gains_suit(start, step) else ""
            return length, f"{in_suit}turns a card in column {step.turned_column}"
        if _spaces(step.after) > _spaces(start):
            return length, f"empties column {step.move.source + 1}, to make room for other moves"
        # A borrowed empty column is part of the manoeuvre until it is given back.
        will_give_back = _spaces(step.after) < _spaces(start) and any(
            _spaces(later.after) >= _spaces(start) for later in steps[length:]
        )
        if _suit_links(step.after) > _suit_links(start) and not will_give_back:
            return length, _joined(steps[:length])
    return None


def _gains_suit(start: _Columns, step: _Step) -> bool:
    return _suit_links(step.after) > _suit_links(start)


def _finished(step: _Step) -> str:
    if len(step.after[step.move.target]) < len(step.before[step.move.target]) + step.move.count:
        ace = decode(step.before[step.move.source][-1])
        return f"finishes a run of {SUIT_NAMES[ace.suit]}"
    return f"uncovers a finished run in column {step.move.source + 1}"


def _joined(steps: Sequence[_Step]) -> str:
    last = next(step for step in reversed(steps) if step.joins_suit)
    card = last.card
    if any(step.card.rank == card.rank and _traded(step, last) for step in steps):
        return f"swaps the {_PLURALS[card.rank - 1]} into suit"
    landed = last.before[last.move.target] + last.before[last.move.source][-last.move.count :]
    end = len(last.before[last.move.target]) + 1
    while end < len(landed) and landed[end - 1] - landed[end] == 1:
        end += 1
    length, higher = run_length(landed, end), rank_name(card.rank + 1)
    if length == 2:
        return f"puts the {card.name} on {a_rank(card.rank + 1)} of its own suit"
    return f"joins the {card.name} to its {higher}, making a run of {length}"


def _traded(other: _Step, last: _Step) -> bool:
    """Whether `other` took a card of another suit off the one that `last` lands on."""
    return other.card.suit != last.card.suit and other.move.source == last.move.target


def _tidying(steps: Sequence[_Step], view: View) -> tuple[int, str]:
    """The goal of moves that end a plan without a plain gain, mostly just before a deal."""
    step, when = steps[0], "before the deal" if view.stock else "for later"
    if step.onto and step.joins_suit:
        return 1, f"moves the {step.card.name} to a better {rank_name(step.onto.rank)}"
    if step.onto:
        return 1, f"tidies up {when}: the {step.card.name} goes on {a_rank(step.onto.rank)}"
    for length, later in enumerate(steps, 1):
        if _spaces(later.after) >= _spaces(step.before):
            return length, f"puts cards in order {when}"
    column = step.move.target + 1
    if view.stock and not view.variant.deals_into_spaces:
        return 1, f"fills column {column}: every column needs a card before a deal"
    return 1, f"moves the {step.card.name} out of the way, to column {column}"


def _numbered(steps: Sequence[_Step], goal: str) -> list[str]:
    if len(steps) == 1:
        return [goal[0].upper() + goal[1:]]
    return [
        f"Step {index + 1} of {len(steps)}: {goal}{_aside(step, steps[index + 1 :])}"
        for index, step in enumerate(steps)
    ]


def _aside(step: _Step, later: Sequence[_Step]) -> str:
    """What one step does towards the goal, where that is not plain to see."""
    source = step.move.source
    if any(other.move.source == step.move.target and other.code == step.code for other in later):
        return f" (the {rank_name(step.card.rank)} waits here)"
    left = step.after[source]
    if left and any(source in (other.move.source, other.move.target) for other in later):
        return f" (this frees the {decode(left[-1]).name})"
    return ""


def _spaces(columns: _Columns) -> int:
    return sum(not cards for cards in columns)


def _suit_links(columns: _Columns) -> int:
    return sum(under - over == 1 for cards in columns for under, over in pairwise(cards))
