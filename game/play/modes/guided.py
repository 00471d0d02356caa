"""The guided first game: the last moves of a real deal, four of them taught."""

from game.play.commands import Command, Play
from game.play.events import Denial
from game.play.modes.practice import Practice
from game.play.profile import Profile
from game.rules import Game, Move, parse_game

_TAUGHT = 4
_GAME = (
    "scorpion 2588 2D-5 6C-6 4H-3 7H-2 5S-2 5C-6 8D-1 TC-2 7S-2 6S-2 TS-4 KC-7 6H-1 9D-6 TH-5 "
    "QS-1 8H-2 JC-3 AH-2 TD-7 KS-6 9H-5 6D-1 AD-3 7D-7 KD-1 5H-5 JS-6 3C-4 3H-5 QD-1 2H-5 8C-1 "
    "8S-2 9S-6 9C-3 7C-3 3S-1 2C-4 AS-3 KH-2 stock"
)


class Guided(Practice):
    def __init__(self, profile: Profile) -> None:
        game = parse_game(_GAME)
        self.first_move = game.cursor - _TAUGHT
        self.taught = game.moves[self.first_move :]
        super().__init__(profile, game.at(self.first_move).play())

    def step(self, game: Game) -> int | None:
        """Which of the taught moves is next, if any."""
        step = game.cursor - self.first_move
        return step if step < _TAUGHT else None

    def suggestion(self, game: Game) -> Move | None:
        return None if (step := self.step(game)) is None else self.taught[step]

    def denial(self, command: Command, game: Game) -> Denial | None:
        if isinstance(command, Play) and self.suggestion(game) not in (None, command.move):
            return Denial.NOT_THE_MARKED_MOVE
        return super().denial(command, game)
