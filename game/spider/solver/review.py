"""Looks back over a game: up to which move could it still have been won?"""

from __future__ import annotations

from dataclasses import dataclass

from spider.rules.move import Move
from spider.rules.position import Position
from spider.rules.record import Record
from spider.solver.solve import UNKNOWN, Answer, Verdict, attempt_position, polish, prove, search
from spider.solver.work import Work, within

OPENING_NODES = 300_000
PROBE_NODES = 20_000
PROOF_NODES = 8_000
SHORT_LINE_WIDTH = 40


@dataclass(frozen=True, slots=True)
class Review:
    answers: tuple[Answer, ...]  # One for each position, the opening first.
    last_win: int | None  # Moves played at the last position with a proved win.
    moves: tuple[Move, ...]  # That win.
    best: tuple[Move, ...]  # A whole win from the opening.
    best_score: int | None


def review(record: Record) -> Work[Review]:
    """A win proves all earlier positions winnable, and a loss all later ones lost: so bisect."""
    positions = record.positions()
    opening = (yield from within(OPENING_NODES, search(positions[0]))) or UNKNOWN
    if opening.answer == "lost":
        return Review(tuple[Answer, ...]("lost" for _ in positions), None, (), (), None)

    last_win, win = (0, opening) if opening.answer == "win" else (-1, UNKNOWN)
    first_lost = no_win_found = len(positions)
    probe = len(positions) - 1
    while last_win < probe < no_win_found:
        verdict = (yield from within(PROBE_NODES, search(positions[probe]))) or UNKNOWN
        if verdict.answer == "win":
            last_win, win = probe, verdict
        else:
            no_win_found = probe
            first_lost = probe if verdict.answer == "lost" else first_lost
        probe = (last_win + no_win_found) // 2

    unproved = no_win_found
    while first_lost < len(positions) and unproved < (probe := (unproved + first_lost) // 2):
        verdict = (yield from within(PROOF_NODES, prove(positions[probe]))) or UNKNOWN
        if verdict.answer == "lost":
            first_lost = probe
            continue
        unproved = probe
        if verdict.answer == "win":
            last_win, win = probe, verdict

    answers = tuple[Answer, ...](
        "win" if index <= last_win else "lost" if index >= first_lost else "unknown"
        for index in range(len(positions))
    )
    if last_win < 0:
        return Review(answers, None, (), (), None)
    win = yield from polish(positions[last_win], win)
    known = opening.moves or record.moves[:last_win] + win.moves
    best = yield from _best_line(positions[0], known)
    return Review(
        answers, last_win, win.moves, best, Record(record.deal, best).positions()[-1].score
    )


def _best_line(opening: Position, known: tuple[Move, ...]) -> Work[tuple[Move, ...]]:
    """A wider beam usually finds a shorter win, which is a fairer mark to set a player."""
    wider = yield from attempt_position(opening, SHORT_LINE_WIDTH)
    shortest = tuple(wider) if wider and len(wider) < len(known) else known
    return (yield from polish(opening, Verdict("win", shortest))).moves
