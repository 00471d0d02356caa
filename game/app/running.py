"""From an open store to the game in its window, and to the picture that the next launch shows."""

import signal
from contextlib import closing

from pygame import Surface

from game.app.app import App
from game.app.options import Launch
from game.app.preview import Preview
from game.app.reader.bridge import Bridge
from game.app.window import Placement, Window
from game.i18n.name import game_title
from game.play.session import Session
from game.rules import Game
from game.store import Store
from game.ui import routes
from game.ui.kit.compositor import Compositor
from game.ui.kit.host import Host

_PLAIN = Launch()


def run(store: Store, launch: Launch, bridge: Bridge, window: Window | None) -> Preview | None:
    """`window` is given where a preview has opened it already."""
    with store, closing(Session(store)) as session:
        if launch.variant:
            session.change(variant=launch.variant.name)
        game = launch.opening(session.variant) if launch.opening else None
        window = window or Window(session.settings, launch.fullscreen, launch.size, bridge.attach)
        window.native.title = game_title()
        app = App(session, window, bridge)
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        try:
            open_first_scene(app, game, launch)
            app.run()
            session.change(**window.remembered())
            return None if launch.language else next_preview(session, window)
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


def next_preview(session: Session, window: Window) -> Preview | None:
    """Opens the game again, unseen, as a launch with no options will find it."""
    session.save()
    if session.interrupted_run():
        return None
    app = App(Session(session.store, session.now, session.findings), window)
    open_first_scene(app)
    app.compose()
    picture = Surface(app.canvas.pixels, 0, window.surface)
    Compositor().paint(picture, app.canvas.commands)
    return Preview(Placement(*(getattr(session.settings, f) for f in Placement._fields)), picture)
