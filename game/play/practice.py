"""A game that is neither counted nor saved."""

from collections.abc import Iterator

from game.play.commands import Order
from game.play.deals import Deal
from game.play.events import Event, Moved, TakenBack, Won
from game.play.mode import Mode, Win
from game.play.profile import Profile
from game.play.undone import with_line
from game.rules import Game
from game.rules.score import score


class Practice(Mode):
    """It remembers its first win, and the lines that were played over."""

    def __init__(self, profile: Profile, start: Game, deal: Deal | None = None) -> None:
        super().__init__(profile, start, deal)
        self._line = start.moves

    def react(self, event: Event) -> Iterator[Order]:
        yield from super().react(event)
        match event:
            case Moved(game) | TakenBack(game):
                self.undone, self._line = with_line(self.undone, self._line, game.moves), game.moves
            case Won(game) if not self.win:
                self.clock.running = False
                helped = self.profile.is_helped(game)
                self.win = Win(game, self.clock.seconds, helped, score(game), undone=self.undone)
