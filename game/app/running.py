"""From an open store to the game in its window."""

import signal
from contextlib import closing

from game.app.app import App
from game.app.options import Launch
from game.app.reader.bridge import Bridge
from game.app.window import Window
from game.play.session import Session
from game.rules import Game
from game.store import Store
from game.ui import routes
from game.ui.kit.host import Host

_PLAIN = Launch()


def run(store: Store, launch: Launch) -> None:
    bridge = Bridge()
    with store, closing(Session(store)) as session:
        if launch.variant:
            session.change(variant=launch.variant.name)
        game = launch.opening(session.variant) if launch.opening else None
        window = Window(session.settings, launch.fullscreen, launch.size, bridge.attach)
        app = App(session, window, bridge)
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        try:
            open_first_scene(app, game, launch)
            app.run()
            session.change(**window.remembered())
        finally:
            app.sounds.close()
            bridge.close()
            window.native.destroy()


def open_first_scene(host: Host, game: Game | None = None, launch: Launch = _PLAIN) -> None:
    session = host.session
    host.open(routes.Table() if session.in_hand else routes.Menu())
    if launch.sting:
        host.open(routes.OpenRun(launch.run))
    elif launch.daily:
        host.open(routes.OpenDeal(session.todays_deal(session.variant)))
    elif launch.puzzle:
        host.open(routes.Puzzle(launch.puzzle))
    elif game:
        host.open(routes.OpenGame(game))
    elif session.interrupted_run():
        host.open(routes.OpenRun())
