"""Small scenes that ask one thing: confirm, pause, and the table's other actions."""

from collections.abc import Callable

from game.rules import Game
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Paragraph
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_top, rows
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.frames import Dialog, logo_picture
from game.ui.shell.app import App


class ConfirmDialog(Dialog):
    """The focus starts on Cancel, so that a stray Enter loses nothing."""

    def __init__(
        self, app: App, title: str, text: str, yes: str, action: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._yes, self._action = title, text, yes, action

    def build(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, self._title, 470, canvas.height_of(self._text, 17, 418) + 66)
        self.add(Paragraph(inside, self._text))
        cancel, confirm = columns(cut_bottom(inside, 44), 2, 12)
        self.add(Button(cancel, "Cancel", self.app.pop, Action.CANCEL))
        self.add(Button(confirm, self._yes, self._confirm, primary=True))

    def _confirm(self) -> None:
        self.app.pop()
        self._action()


class PauseScene(Scene):
    """It hides the cards, since the clock has stopped."""

    def build(self, canvas: Canvas) -> None:
        area = centred(canvas.area, 260, 400)
        self.add(logo_picture(cut_top(area, 200, 18), self.app.go.variant))
        self.add(Label(cut_top(area, 44, 24), "Paused", 40, weight="Bold", align="centre"))
        self.add(Button(cut_top(area, 48, 10), "Resume", self.app.pop, Action.PAUSE, primary=True))
        self.add(Button(cut_top(area, 44), "Menu", self.app.go.menu, Action.MENU))


class MoreDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game

    def build(self, canvas: Canvas) -> None:
        go = self.app.go
        choices = [
            ("Settings", go.settings, None),
            ("Statistics", go.stats, None),
            ("Copy this game", lambda: go.copy(self._game), Action.COPY),
            ("Paste a deal or game", go.paste, Action.PASTE),
            ("New deal", go.new_deal, Action.NEW),
            ("Close", lambda: None, Action.CANCEL),
        ]
        inside = self.frame(canvas, "More", 380, 50 * len(choices) - 8)
        for (label, action, key), rect in zip(choices, rows(inside, len(choices)), strict=True):
            self.add(Button(rect, label, self._closing(action), key, flush_left=True))

    def _closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.app.pop()
            action()

        return close_and_act
