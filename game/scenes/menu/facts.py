"""What the title screen shows."""

from typing import TYPE_CHECKING, NamedTuple

from game import modes
from game.play.session import Session
from game.rules import Variant
from game.scenes.today.facts import TodayFacts, gather_today
from game.store import Attempt, Settings

if TYPE_CHECKING:
    from game.ui.kit.tiles import Tile


class MenuFacts(NamedTuple):
    """What the menu shows. The player is a `newcomer` until the first move of the first game."""

    variant: Variant
    settings: Settings
    newcomer: bool
    under_way: list[Attempt]
    today: TodayFacts
    tiles: list["Tile"]

    @property
    def resumed(self) -> "Tile | None":
        """The tile of the mode last played, if it has a game of its own to go back to."""
        last = self.settings.last_mode
        return next((tile for tile in self.tiles if tile.id == last and tile.resume), None)


def gather_menu(session: Session) -> MenuFacts:
    return MenuFacts(
        variant=session.variant,
        settings=session.settings,
        newcomer=not session.store.history(None, None, 0, 1),
        under_way=session.store.under_way(),
        today=gather_today(session, session.variant),
        tiles=[tile for tiles in modes.each("tiles") for tile in tiles(session)],
    )
