"""The ninth board is cleared: the run is won, and may go on for score."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import _
from game.i18n.coaching import sentences
from game.modes.sting.choice import ChoiceScene
from game.modes.sting.drawings import charm_image
from game.modes.sting.mode import StingMode
from game.modes.sting.parts import AMBER, CREAM, ScorePage, draw_poster, draw_scorpion
from game.modes.sting.path import PathReadout
from game.modes.sting.words import lives_words, venom_words
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Heading, Label, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_top
from game.ui.kit.widgets.buttons import Button


class VictoryScene(ScorePage):
    def __init__(self, host: Host, mode: StingMode, end: Callable[[], object]) -> None:
        super().__init__(host, mode.run.standing.score, fresh=True)
        self._mode, self._end = mode, end

    def celebrate(self) -> None:
        self.host.sounds.play("trophy")
        self.host.rumble()
        self.fireworks(18)

    def default_focus(self) -> str:
        return "go-on"

    def navigate(self, action: Action) -> None:
        super().navigate(Action.MENU if action is Action.CANCEL else action)

    def build(self, canvas: Canvas) -> None:
        run, self.title = self._mode.run, _("You won the run!")
        body = centred(canvas.area, 1000, 680, margin=18)
        road = self.sheet(cut_bottom(body, 86, 12))
        self.add(PathReadout(road, run, run.standing.stage, here=False))
        self.add(Picture(body.copy(), lambda canvas, rect: draw_poster(canvas, rect, AMBER)))
        inside = body.inflate(-48, -36)
        self.add(Heading(cut_top(inside, 60), self.title, 56, CREAM, "Black", "centre"))
        self.add_score(cut_top(inside, 76))
        go_on, end = columns(centred(cut_bottom(inside, 54, 4), 620, 54), 2, 14)
        words = sentences(
            _("{lives}.").format(lives=lives_words(run.standing.lives)), venom_words()
        )
        self.add(Label(cut_bottom(inside, 46), words, 17, CREAM, align="centre"))
        self.add(Picture(inside, self._draw_spoils))
        self.add(Button(go_on, "go-on", _("Go on for score"), self._go_on, primary=True, size=22))
        self.add(Button(end, "end-run", _("End it here"), self._end, size=19))

    def _draw_spoils(self, canvas: Canvas, rect: FRect) -> None:
        """The scorpion, with the run's charms on either side."""
        draw_scorpion(canvas, centred(rect, rect.w * 0.36, rect.h))
        side = min(rect.h * 0.44, rect.w * 0.12, 96)
        for index, held in enumerate(self._mode.run.standing.charms):
            way, place = (1 if index % 2 else -1), index // 2
            x = rect.centerx + way * (rect.w * 0.25 + place // 2 * side * 1.15)
            y = rect.centery + (place % 2 - 0.5) * side * 1.1
            canvas.image(charm_image(held.id, canvas.px(side)), (x, y))

    def _go_on(self) -> None:
        host, mode = self.host, self._mode
        host.back()
        host.push(ChoiceScene(host, mode, mode.run))
