"""From an open store to the game in its window."""

import signal
from contextlib import closing

from game import modes
from game.app.app import App
from game.app.awake_clock import AwakeClock
from game.app.loop import Loop
from game.app.options import Launch
from game.app.reader.bridge import Bridge
from game.app.routing import resume
from game.app.window import Window
from game.play.session import Session
from game.store import Store
from game.ui import routes
from game.ui.kit.host import Host


def run(store: Store, launch: Launch) -> None:
    bridge = Bridge()
    with store, closing(Session(store, modes.stakes)) as session:
        if launch.variant:
            session.change(variant=launch.variant.name)
        route = launch.route(session.variant) if launch.route else None
        window = Window(session.settings, launch.fullscreen, launch.size, bridge.attach)
        app = App(session, window, bridge)
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        try:
            open_first_scene(app, route)
            with AwakeClock() as clock:
                Loop(app).run(clock)
            session.change(**window.remembered())
        finally:
            app.sounds.close()
            bridge.close()
            window.native.destroy()


def open_first_scene(host: Host, route: routes.Route | None = None) -> None:
    """What was asked for opens over the game under way, since it may first ask a question."""
    resume(host, modes.MODES[0] if route else host.session.settings.last_mode)
    if route:
        host.open(route)
