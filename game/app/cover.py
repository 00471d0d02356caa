"""What stands over a timed table while the window is without the focus."""

from game.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Sheet
from game.ui.kit.widgets.boxes import centred, cut_top


class Cover(Scene):
    """Hides a timed table.

    It is never on the stack and takes no input, so nothing need close it.
    """

    overlay = True

    def build(self, canvas: Canvas) -> None:
        title = self.title = _("Paused")
        line = _("The clock is stopped and the cards are hidden until you come back.")
        inside = self.add(Sheet(centred(canvas.area, 440, 148))).rect.inflate(-48, -40)
        self.add(Heading(cut_top(inside, 44, 8), title, 34, weight="Bold", align="centre"))
        self.add(Label(inside, line, 19, align="centre"))
