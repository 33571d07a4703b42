"""What the solver can tell the table without peeking: a hint, a dead end, a plain finish."""

from __future__ import annotations

from collections.abc import Callable

from spider.app.host import Host, Json
from spider.app.messages import Messages
from spider.app.timers import Timers
from spider.play.game import Game
from spider.rules.move import Move
from spider.solver.dead_end import quick_dead_end
from spider.solver.finish import finishing_moves
from spider.ui.facts import Button, Message

_PATIENCE = 0.3
_DEAD_END_DELAY = 0.9  # Longer than a deal takes to land, so that no frame waits for the search.


class Adviser:
    """One for each position: `dismiss` it when the position changes."""

    def __init__(
        self,
        game: Game,
        host: Host,
        timers: Timers,
        messages: Messages,
        on_verdict: Callable[[bool], None],
    ) -> None:
        self._game, self._host, self._timers, self._messages = game, host, timers, messages
        self._on_verdict = on_verdict
        self._searches: dict[str, Callable[[], None]] = {}
        self._hint_progress = 0.0
        playing = game.status == "playing"
        self.finish = finishing_moves(game.position) if playing else None
        self.dead_end = False
        if playing and not self.finish:
            timers.set("dead-end", _DEAD_END_DELAY, self._look_for_dead_end)

    @property
    def offer(self) -> Button | None:
        if "hint" in self._searches and "hint" not in self._timers:
            label = f"Thinking, {self._hint_progress:.0%} · Cancel"
            return Button("cancel-hint", label, "close")
        if self.finish:
            return Button("finish", "Finish", "finish")
        return Button("dead-end", "Dead end", "review") if self.dead_end else None

    def ask_for_hint(self) -> None:
        if "hint" not in self._searches:
            self._hint_progress = 0.0
            self._timers.set("hint", _PATIENCE)
            self._search("hint", self._show_hint, self._note_progress)

    def cancel_hint(self) -> None:
        if cancel := self._searches.pop("hint", None):
            cancel()

    def dismiss(self) -> None:
        self._timers.cancel("hint", "dead-end")
        while self._searches:
            self._searches.popitem()[1]()

    def _search(
        self, job: str, on_done: Callable[[Json], None], on_progress: Callable[[float], None]
    ) -> None:
        def done(reply: Json) -> None:
            del self._searches[job]
            on_done(reply)

        request = {"job": job, "record": str(self._game.record)}
        self._searches[job] = self._host.search(request, done, on_progress)

    def _note_progress(self, progress: float) -> None:
        self._hint_progress = progress

    def _show_hint(self, reply: Json) -> None:
        if "error" in reply:
            self._messages.remark(Message(reply["error"], warning=True))
            return
        move = Move.parse(reply["move"]) if reply["move"] else None
        self._messages.remark(Message(reply["reason"], move=move))
        if move and not move.is_deal:
            card = self._game.position.columns[move.source].up[-move.count]
            where = f"from column {move.source + 1} to column {move.target + 1}"
            self._host.announce(f"Move the {card.name} {where}.")

    def _look_for_dead_end(self) -> None:
        verdict = quick_dead_end(self._game.position)
        if verdict is None:
            self._search("dead-end", self._judge, lambda _: None)
        else:
            self._judge({"dead_end": verdict})

    def _judge(self, reply: Json) -> None:
        # A search that failed or ran out proves nothing, so the table says nothing.
        self.dead_end = bool(reply.get("dead_end"))
        self._on_verdict(self.dead_end)
