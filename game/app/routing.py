"""What answers each route. Scenes and modes are loaded here, when they are first opened."""

from pkgutil import resolve_name

from game import modes
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.kit.scene import Scene
from game.ui.table.presenter import ShowWin

# Each is called with the host and the route's fields, and returns the scene to show, if any.
OPENERS: dict[type[routes.Route], str] = {
    routes.Menu: "game.scenes.menu.scene:open_menu",
    routes.Stats: "game.scenes.stats.scene:open_stats",
    routes.History: "game.scenes.history:open_history",
    routes.Trophies: "game.scenes.trophies:open_trophies",
    routes.Today: "game.scenes.today.scene:open_today",
    routes.OpenSettings: "game.scenes.settings:open_settings",
    routes.Help: "game.scenes.help.scene:HelpScene",
    routes.About: "game.scenes.about:AboutDialog",
    routes.Confirm: "game.scenes.dialogs:ConfirmDialog",
    routes.Pause: "game.scenes.dialogs:PauseScene",
    routes.OpenReview: "game.scenes.review:open_review",
    routes.Paste: "game.app.opening:open_pasted",
    routes.OpenFile: "game.app.opening:open_dropped",
    ShowWin: "game.scenes.win.scene:open_win",
}


def follow(route: routes.Route, host: Host) -> Scene | None:
    """Do what the route asks. Returns a scene that is still to be shown, if there is one."""
    arguments = vars(route)
    if isinstance(route, routes.OpenMode):
        opener = modes.load(route.name, modes.spec_of(route.name).open)
        arguments = {"what": route.what}
    elif type(route) in OPENERS:
        opener = resolve_name(OPENERS[type(route)])
    else:
        mode = next(mode for mode in modes.MODES if type(route) in modes.spec_of(mode).routes)
        opener = modes.load(mode, modes.spec_of(mode).routes[type(route)])
    scene: Scene | None = opener(host, **arguments)
    return scene


def load_the_win() -> None:
    resolve_name(OPENERS[ShowWin])


def resume(host: Host, mode: str) -> None:
    """Open the game that is under way in that mode, or else in the first, or else the menu."""
    for name in (mode, modes.MODES[0]):
        entry = name in modes.MODES and modes.spec_of(name).resume
        if entry and modes.load(name, entry)(host):
            return
    host.open(routes.Menu())
