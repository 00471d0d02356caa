"""The game's name and version, and where its translations and type come from."""

from game import __version__
from game.i18n import _
from game.i18n.name import game_title
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog, logo_picture
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Label, Paragraph
from game.ui.kit.widgets.boxes import cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button

WIDTH, TEXT_WIDTH, LOGO, GAP = 660, 604, 96, 14


class AboutDialog(Dialog):
    def build(self, canvas: Canvas) -> None:
        paragraphs = [
            _(
                "The translations are model-translated, and no native speaker has checked them. "
                "To correct one, edit its file in {folder} in the game's source, as {guide} "
                "describes."
            ).format(folder="translations/", guide="docs/languages.md"),
            _("The type is {first} and {second}, under the SIL Open Font License.").format(
                first="Source Sans Pro", second="Noto Sans CJK"
            ),
        ]
        heights = [canvas.height_of(words, 17, TEXT_WIDTH) + 2 for words in paragraphs]
        inside = self.frame(canvas, _("About"), WIDTH, LOGO + sum(heights) + 3 * GAP + 44)
        head = cut_top(inside, LOGO, GAP)
        self.add(logo_picture(cut_left(head, LOGO, 20), self.host.variant))
        self.add(Label(cut_top(head, 58), game_title(), 30, canvas.theme.accent, "Black"))
        version = _("Version {number}").format(number=__version__)
        self.add(Label(cut_top(head, 22), version, 17, canvas.theme.dim))
        for words, height in zip(paragraphs, heights, strict=True):
            self.add(Paragraph(cut_top(inside, height, GAP), words))
        place = cut_right(cut_bottom(inside, 44), 170)
        self.add(Button(place, "close", _("Close"), self.host.back, Action.CANCEL, primary=True))
