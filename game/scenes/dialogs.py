"""Small scenes that ask one thing: confirm, and pause."""

from collections.abc import Callable

from game.i18n import _
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog, logo_picture
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Paragraph
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_top
from game.ui.kit.widgets.buttons import Button


class ConfirmDialog(Dialog):
    """A question with Cancel and a yes. The focus starts on Cancel, so a stray Enter is safe."""

    def __init__(
        self, host: Host, title: str, text: str, yes: str, action: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self.title, self._text, self._yes, self._action = title, text, yes, action

    def build(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, self.title, 470, canvas.height_of(self._text, 17, 418) + 66)
        cancel, confirm = columns(cut_bottom(inside, 44), 2, 12)
        self.add(Paragraph(inside, self._text))
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(Button(confirm, "confirm", self._yes, self._confirm, primary=True))

    def _confirm(self) -> None:
        self.host.back()
        self._action()


class PauseScene(Scene):
    """The pause screen. It hides the cards, since the clock has stopped."""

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
