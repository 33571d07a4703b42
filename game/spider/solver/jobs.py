"""The searches as the page's worker runs them: JSON in, progress along the way, JSON out."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from spider.rules.deal import Deal
from spider.rules.errors import NotationError, quote
from spider.rules.move import Move
from spider.rules.position import Position
from spider.rules.record import Record
from spider.solver.dead_end import FULL_NODES, is_dead_end
from spider.solver.hint.adviser import shipped_adviser
from spider.solver.hint.view import History
from spider.solver.review import review
from spider.solver.solve import search, solve
from spider.solver.work import Work, within

Request = Mapping[str, Any]
Reply = dict[str, Any]

SLICE_NODES = 400
SOLVE_NODES = 250_000
NODES_PER_CANDIDATE = 20_000


def run(request: Request) -> Generator[float, None, Reply]:
    """Yields progress from 0 to 1 after each slice of work, so a caller can stop at any one."""
    name = request.get("job")
    if not isinstance(name, str) or name not in _JOBS:
        raise NotationError(f"{quote(name)} is not a search: choose {', '.join(_JOBS)}")
    job, usual_nodes = _JOBS[name]
    work = job(request)
    nodes = reported = 0
    while True:
        try:
            nodes += next(work)
        except StopIteration as stop:
            reply: Reply = stop.value
            return reply
        if nodes - reported >= SLICE_NODES:
            reported = nodes
            # No search knows its length beforehand. This is half way at the usual length.
            yield nodes / (nodes + usual_nodes)


def _hint(request: Request) -> Work[Reply]:
    record = _record(request)
    move, reason = yield from shipped_adviser().hint(History.of(record.positions(), record.moves))
    return {"move": move and str(move), "reason": reason}


def _solve(request: Request) -> Work[Reply]:
    verdict = yield from solve(_last_position(request), SOLVE_NODES)
    return {"answer": verdict.answer, "moves": _notation(verdict.moves)}


def _review(request: Request) -> Work[Reply]:
    found = yield from review(_record(request))
    return {
        "answers": list(found.answers),
        "last_win": found.last_win,
        "moves": _notation(found.moves),
        "best": _notation(found.best),
        "best_score": found.best_score,
    }


def _winnable(request: Request) -> Work[Reply]:
    texts = request.get("deals")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise NotationError('this search needs "deals", a list of deal ids')
    for deal in [Deal.parse(text) for text in texts]:
        verdict = yield from within(NODES_PER_CANDIDATE, search(deal.start()))
        if verdict and verdict.answer == "win":
            return {"deal": str(deal)}
    return {"deal": None}


def _dead_end(request: Request) -> Work[Reply]:
    return {"dead_end": (yield from within(FULL_NODES, is_dead_end(_last_position(request))))}


def _record(request: Request) -> Record:
    text = request.get("record")
    if not isinstance(text, str):
        raise NotationError('this search needs "record", the text of a game record')
    return Record.parse(text)


def _last_position(request: Request) -> Position:
    return _record(request).positions()[-1]


def _notation(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


_JOBS: dict[str, tuple[Callable[[Request], Work[Reply]], int]] = {
    "hint": (_hint, 2_000),
    "solve": (_solve, 15_000),
    "review": (_review, 40_000),
    "winnable": (_winnable, 10_000),
    "dead-end": (_dead_end, 20_000),
}
