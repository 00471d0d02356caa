"""A page that shows what is in the store, and so has to keep up with it."""

from game.ui.kit.frames import Page


class RecordPage(Page):
    _read_at: object = None

    def read(self) -> None:
        """Fetch from the store all that `build` needs."""
        raise NotImplementedError

    def enter(self) -> None:
        self._read_at = self._moment()
        self.read()
        self.refresh()

    def update(self, elapsed: float) -> None:
        if self._moment() != self._read_at:
            self.enter()

    def _moment(self) -> object:
        # A daily streak can lapse at either midnight.
        session = self.session
        return session.store.revision, session.today(), session.now().astimezone().date()
