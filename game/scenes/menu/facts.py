"""What the title screen shows."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING

from game import modes
from game.play.deals import Deal
from game.play.session import Session
from game.rules import Variant
from game.store import Attempt, Dailies, Settings

if TYPE_CHECKING:
    from game.ui.kit.tiles import Tile


@dataclass(frozen=True, slots=True)
class MenuFacts:
    variant: Variant
    settings: Settings
    now: datetime
    today: date
    under_way: list[Attempt]
    daily: Deal
    dailies: Dailies
    tiles: list["Tile"]


def gather_menu(session: Session) -> MenuFacts:
    store, variant, now = session.store, session.variant, session.now()
    return MenuFacts(
        variant=variant,
        settings=session.settings,
        now=now,
        today=session.today(),
        under_way=store.under_way(),
        daily=session.todays_deal(variant),
        dailies=store.dailies(variant, now),
        tiles=[tile for tiles in modes.each("tiles") for tile in tiles(session)],
    )
