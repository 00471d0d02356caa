"""What can be asked of a controller. Mouse, keys, pad and screen reader all end in these."""

from dataclasses import dataclass

from game.rules import Game, Move


@dataclass(frozen=True, slots=True)
class Play:
    move: Move


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


@dataclass(frozen=True, slots=True)
class Restart:
    pass


@dataclass(frozen=True, slots=True)
class Rewind:
    """Back to where the game could last be won, once the player has been told that it cannot."""


@dataclass(frozen=True, slots=True)
class AskHint:
    """Asked again while the hint shows, it plays the hint."""


@dataclass(frozen=True, slots=True)
class AskVerdict:
    pass


@dataclass(frozen=True, slots=True)
class Reveal:
    """Show the face-down cards of the knot."""


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Put away whatever answer is showing."""


@dataclass(frozen=True, slots=True)
class Finish:
    """Let the last few moves of a win play themselves."""


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Unmake the moves after `cursor`, so that redo cannot bring them back."""

    cursor: int


@dataclass(frozen=True, slots=True)
class BreakChain:
    pass


@dataclass(frozen=True, slots=True)
class PlayOut:
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Load:
    """Put another game on the table."""

    game: Game


@dataclass(frozen=True, slots=True)
class Announce:
    """Pass a value of the mode's own on to whoever shows the game."""

    news: object


Help = AskHint | AskVerdict | Reveal | Rewind
Retreat = Undo | Redo | Restart
# The player gives these, and the mode may refuse them.
Command = Play | Retreat | Help | Dismiss | Finish
# A mode may give these too.
Order = Command | TakeBack | BreakChain | PlayOut | Load | Announce
