"""What can be asked of a controller. Mouse, keys, pad and screen reader all end in these."""

from game.rules import Game, Move
from game.values import Value


class Play(Value):
    move: Move


class Undo(Value):
    pass


class Redo(Value):
    pass


class Restart(Value):
    pass


class Rewind(Value):
    """Back to where the game could last be won, once the player has been told that it cannot."""


class AskHint(Value):
    """Asked again while the hint shows, it plays the hint."""


class AskVerdict(Value):
    pass


class Reveal(Value):
    """Show the face-down cards of the knot."""


class Dismiss(Value):
    """Put away whatever answer is showing."""


class Finish(Value):
    """Let the last few moves of a win play themselves."""


class TakeBack(Value):
    """Unmake the moves after `cursor`, so that redo cannot bring them back."""

    cursor: int


class BreakChain(Value):
    pass


class PlayOut(Value):
    line: tuple[Move, ...]


class Load(Value):
    """Put another game on the table."""

    game: Game


class Announce(Value):
    """Pass a value of the mode's own on to whoever shows the game."""

    news: object


Help = AskHint | AskVerdict | Reveal | Rewind
Retreat = Undo | Redo | Restart
# The player gives these, and the mode may refuse them.
Command = Play | Retreat | Help | Dismiss | Finish
# A mode may give these too.
Order = Command | TakeBack | BreakChain | PlayOut | Load | Announce
