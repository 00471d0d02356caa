"""A game with undo and help, which most modes build on."""

from collections.abc import Collection

from game.play.commands import Command
from game.play.deals import Deal
from game.play.events import Event, Moved, TakenBack, Won
from game.play.mode import Mode, Win
from game.play.session import Session
from game.play.undone import with_line
from game.rules import Game
from game.rules.score import score


class FreePlay(Mode):
    """A mode that allows every command, and remembers its first win and the undone lines."""

    def __init__(self, session: Session, start: Game, deal: Deal | None = None) -> None:
        super().__init__(session, start, deal)
        self._line = start.moves

    @property
    def allows(self) -> Collection[Command]:
        return frozenset(Command)

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Moved(game) | TakenBack(game):
                self.undone, self._line = with_line(self.undone, self._line, game.moves), game.moves
            case Won(game) if not self.win:
                self.clock.running = False
                helped = self.session.is_helped(game)
                self.win = Win(game, self.clock.seconds, helped, score(game), undone=self.undone)
