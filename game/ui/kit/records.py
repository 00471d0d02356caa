"""Scenes that show the player's records, and keep up with them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.play.session import Session
from game.ui.kit.frames import Dialog, Page
from game.ui.kit.host import Host
from game.ui.kit.scene import Scene

F = TypeVar("F")


class Feed(Generic[F]):
    """Supplies a page's facts: `gather(session, **choices)`, run again when they may be stale."""

    def __init__(self, session: Session, gather: Callable[..., F], **choices: object) -> None:
        self._session, self._gather, self._choices = session, gather, choices
        self._last: tuple[object, F] | None = None

    def choose(self, **choices: object) -> None:
        """Changes what is gathered, such as the variant or the month."""
        self._choices |= choices

    def current(self) -> F:
        session = self._session
        # By the minute, which catches both midnights (UTC and local) and a countdown to either.
        minute = session.now().replace(second=0, microsecond=0)
        key = session.store.revision, minute, dict(self._choices)
        if not self._last or self._last[0] != key:
            self._last = key, self._gather(session, **self._choices)
        return self._last[1]


class RecordScene(Scene, Generic[F]):
    """A scene that shows `facts`, and is built again whenever its feed has new ones."""

    def __init__(self, host: Host, feed: Feed[F]) -> None:
        super().__init__(host)
        self.feed = feed
        self._shown: F | None = None

    @property
    def facts(self) -> F:
        return self.feed.current()

    def enter(self) -> None:
        self._shown = self.facts

    def update(self, elapsed: float) -> None:
        if self.facts is not self._shown:
            self.enter()
            self.refresh()


class RecordPage(RecordScene[F], Page):
    pass


class RecordDialog(RecordScene[F], Dialog):
    pass
