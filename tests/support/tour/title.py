"""The title screen in each of its states."""

from collections.abc import Iterator

from game.rules import VARIANTS, parse_game
from game.scenes.menu.showcase import DEMO_AFTER
from game.ui import routes
from tests.support.driver import Driver
from tests.support.sample_games import WON
from tests.support.tour import Moving


def stops(player: Driver) -> Iterator[str]:
    player.open(" ".join(WON.split()[: 2 + 20]))
    player.key("m")
    yield "title-lessons-and-game"
    player.press("no-thanks")
    for variant in VARIANTS.values():
        player.app.open(routes.OpenDeal(player.session.todays_deal(variant)))
        game = parse_game(f"{variant.name} {player.session.todays_deal(variant).number}")
        player.table.play(game.position.legal_moves()[0])
        player.key("m")
        yield f"title-{variant.name}"
    player.press("under-way")
    yield "under-way"
    player.key("escape")
    player.app.time += DEMO_AFTER
    player.wait(4)
    yield Moving("title-demo")
