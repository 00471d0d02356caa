"""The scene for each route. Each is imported on first use, to keep the launch quick."""

from itertools import takewhile

from game.ui import routes
from game.ui.kit.host import Host, Route
from game.ui.kit.scene import Scene


def stack_for(route: Route, host: Host, stack: list[Scene]) -> list[Scene]:
    """The scenes that are open once the route is taken, from the bottom up."""
    match route:
        case routes.Menu():
            return [_scene_for(route, host)]
        case routes.Table() | routes.Puzzles() | routes.Lessons():
            return [_scene_for(routes.Menu(), host), _scene_for(route, host)]
        case routes.Play(mode, deal_out):
            from game.app.presenting import presenter_for
            from game.ui.table.scene import TableScene

            # One uncounted game at a time: a new one replaces the last, and all that it led to.
            beneath = list(takewhile(lambda scene: not _gives_way(scene), stack))
            controller, over_a_game = host.session.start(mode), bool(beneath[-1].controller)
            table = TableScene(host, controller, deal_out, over_a_game, presenter_for(mode))
            return [*beneath, table]
        case routes.RunTable(run):
            from game.modes.sting.mode import Sting

            mode = Sting(host.session, host.session.findings, run)
            scenes = stack_for(
                routes.Play(mode, not run.id), host, [_scene_for(routes.Menu(), host)]
            )
            return stack_for(routes.Pause(), host, scenes) if run.id else scenes
        case routes.RunResult(just_ended=True):
            return [_scene_for(routes.Menu(), host), _scene_for(route, host)]
    return [*stack, _scene_for(route, host)]


def _gives_way(scene: Scene) -> bool:
    return scene.overlay or bool(scene.controller and not scene.controller.mode.counted)


def _scene_for(route: Route, host: Host) -> Scene:
    match route:
        case routes.Menu():
            from game.scenes.menu.scene import open_menu

            return open_menu(host)
        case routes.Table(deal_out):
            from game.ui.table.scene import TableScene

            assert host.session.in_hand
            return TableScene(host, host.session.in_hand, deal_out)
        case routes.Confirm():
            from game.scenes.dialogs import ConfirmDialog

            return ConfirmDialog(host, route)
        case routes.UnderWay():
            from game.scenes.menu.under_way import UnderWayDialog

            return UnderWayDialog(host)
        case routes.NewDeal():
            from game.scenes.new_deal import NewDealDialog

            return NewDealDialog(host)
        case routes.DealByNumber():
            from game.scenes.new_deal import NumberDialog

            return NumberDialog(host)
        case routes.Pause():
            from game.scenes.dialogs import PauseScene

            return PauseScene(host)
        case routes.More(offers):
            from game.scenes.more import MoreDialog

            return MoreDialog(host, offers)
        case routes.Win():
            from game.scenes.win.scene import open_win

            return open_win(host, route)
        case routes.Review(game, undone):
            from game.scenes.review import ReviewScene

            return ReviewScene(host, game, undone)
        case routes.StingHall():
            from game.modes.sting.hall import HallScene

            return HallScene(host)
        case routes.StingIntro():
            from game.modes.sting.intro import IntroScene

            return IntroScene(host)
        case routes.RunResult(run, just_ended):
            from game.modes.sting.result import ResultScene

            return ResultScene(host, run, just_ended)
        case routes.Puzzles():
            from game.modes.journey.map import PuzzlesScene

            return PuzzlesScene(host)
        case routes.Lessons():
            from game.modes.journey.lessons_page import LessonsScene

            return LessonsScene(host)
        case routes.Stats():
            from game.scenes.stats.scene import open_stats

            return open_stats(host)
        case routes.History():
            from game.scenes.history import open_history

            return open_history(host)
        case routes.Trophies():
            from game.scenes.trophies import open_trophies

            return open_trophies(host)
        case routes.Calendar():
            from game.scenes.daily import open_calendar

            return open_calendar(host)
        case routes.Settings():
            from game.scenes.settings import SettingsScene

            return SettingsScene(host)
        case routes.Help():
            from game.scenes.help import HelpScene

            return HelpScene(host)
        case routes.About():
            from game.scenes.about import AboutDialog

            return AboutDialog(host)
    raise LookupError(f"no scene answers to {type(route).__name__}")
