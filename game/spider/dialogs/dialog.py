"""What all dialogs share: their place in the stack, a question to confirm, and a search."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from spider.dialogs.elements import Element, button, progress, text, view
from spider.dialogs.stack import Dialogs

_ANSWERS_KEPT = 4


class Search:
    """One solver job. `reply` is None until it is done, and stays so if it fails."""

    def __init__(
        self, dialogs: Dialogs, request: dict[str, Any], on_done: Callable[[], object]
    ) -> None:
        self._answers = dialogs.answers
        self._key = repr(request)
        self._on_done = on_done
        self._share = 0.0
        self._cancel: Callable[[], None] | None = None
        self.reply = self._answers.get(self._key)
        self.error = ""
        self.running = self.reply is None
        if self.running:
            self._cancel = dialogs.services.search(request, self._finish, self._advance)

    def bar(self, label: str) -> Element | None:
        return progress(label, self._share) if self.running else None

    def cancel(self) -> None:
        if self.running and self._cancel:
            self.running = False
            self._cancel()

    def _advance(self, share: float) -> None:
        self._share = share

    def _finish(self, reply: dict[str, Any]) -> None:
        if not self.running:
            return
        self.running = False
        if "error" in reply:
            self.error = reply["error"]
        else:
            self.reply = self._answers[self._key] = reply
            for key in list(self._answers)[:-_ANSWERS_KEPT]:
                del self._answers[key]
        self._on_done()


class Dialog(ABC):
    def __init__(self, dialogs: Dialogs) -> None:
        self.dialogs = dialogs
        self.session = dialogs.session
        self.services = dialogs.services
        self.search: Search | None = None
        self._opened_on = self.session.game, self.session.game.position, self.session.game.status

    @abstractmethod
    def view(self) -> Element: ...

    def applies(self) -> bool:
        """A dialog that no longer applies closes by itself."""
        return True

    def opened(self) -> None:  # noqa: B027 - most dialogs have nothing to start
        """Starts what should run while the dialog is open."""

    def closed(self) -> None:
        if self.search:
            self.search.cancel()

    def table_is_unchanged(self) -> bool:
        """Another tab, or a new link, can change the game under an open dialog."""
        game = self.session.game
        return self._opened_on == (game, game.position, game.status)

    def start_search(
        self, request: dict[str, Any], on_done: Callable[[], object] = lambda: None
    ) -> None:
        if self.search:
            self.search.cancel()
        self.search = Search(self.dialogs, request, on_done)

    def then_close(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action after which the player should see the table."""

        def act() -> None:
            self.dialogs.close()
            action()

        return act

    def leads_to(self, name: str) -> Callable[[], None]:
        return lambda: self.dialogs.push(name)

    def confirm(
        self, title: str, warning: str, yes: str, action: Callable[[], object], no: str
    ) -> None:
        self.dialogs.push(Confirm(self.dialogs, title, warning, (yes, no), action))

    def copy_link(self, fragment: str) -> None:
        self.services.copy(f"{self.services.site_url}#{fragment}")


class Confirm(Dialog):
    """Asks before something that cannot be undone.

    The safe answer has the focus, and stands where the button that led here stood: a key or a
    finger that comes down twice loses nothing.
    """

    def __init__(
        self,
        dialogs: Dialogs,
        title: str,
        warning: str,
        answers: tuple[str, str],
        action: Callable[[], object],
    ) -> None:
        super().__init__(dialogs)
        self._title, self._warning, self._answers, self._action = title, warning, answers, action

    def applies(self) -> bool:
        return self.table_is_unchanged()

    def view(self) -> Element:
        yes, no = self._answers
        return view(
            self._title,
            text(self._warning),
            footer=(button(yes, self._agree, "danger"), button(no, self.dialogs.back, focus=True)),
        )

    def _agree(self) -> None:
        self.dialogs.back()
        self._action()
