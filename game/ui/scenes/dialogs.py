"""Small scenes that ask one thing: confirm, pause, and the table's other actions."""

from collections.abc import Callable

from game.rules import Game
from game.text import _
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.frames import Dialog, logo_picture
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Paragraph
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_top, rows
from game.ui.kit.widgets.buttons import Button


class ConfirmDialog(Dialog):
    """The focus starts on Cancel, so that a stray Enter loses nothing."""

    def __init__(self, host: Host, question: routes.Confirm) -> None:
        super().__init__(host)
        self._question = question

    def build(self, canvas: Canvas) -> None:
        question = self._question
        inside = self.frame(
            canvas, question.title, 470, canvas.height_of(question.text, 17, 418) + 66
        )
        cancel, confirm = columns(cut_bottom(inside, 44), 2, 12)
        self.add(Paragraph(inside, question.text))
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(Button(confirm, "confirm", question.yes, self._confirm, primary=True))

    def _confirm(self) -> None:
        self.host.back()
        self._question.action()


class PauseScene(Scene):
    """It hides the cards, since the clock has stopped."""

    def build(self, canvas: Canvas) -> None:
        area = centred(canvas.area, 260, 400)
        self.add(logo_picture(cut_top(area, 200, 18), self.host.variant))
        self.add(Heading(cut_top(area, 44, 24), _("Paused"), 40, weight="Bold", align="centre"))
        self.add(
            Button(
                cut_top(area, 48, 10),
                "resume",
                _("Resume"),
                self.host.back,
                Action.PAUSE,
                primary=True,
            )
        )
        self.add(
            Button(cut_top(area, 44), "menu", _("Menu"), self.going(routes.Menu()), Action.MENU)
        )


class MoreDialog(Dialog):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self._game = game

    def build(self, canvas: Canvas) -> None:
        choices = [
            ("settings", _("Settings"), self.going(routes.Settings()), None),
            ("stats", _("Statistics"), self.going(routes.Stats()), None),
            ("copy", _("Copy this game"), lambda: copy_game(self.host, self._game), Action.COPY),
            ("paste", _("Paste a deal or game"), self.going(routes.Paste()), Action.PASTE),
            ("new-deal", _("New deal"), self.going(routes.NewDeal()), Action.NEW),
            ("close", _("Close"), lambda: None, Action.CANCEL),
        ]
        inside = self.frame(canvas, _("More"), 380, 50 * len(choices) - 8)
        for (id, label, action, key), rect in zip(choices, rows(inside, len(choices)), strict=True):
            self.add(Button(rect, id, label, self._closing(action), key, flush_left=True))

    def _closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.host.back()
            action()

        return close_and_act
