"""Between two boards: the path, the twist ahead, and three charms to choose from."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.sting.charms import CHARMS, Family
from game.modes.sting.drawings import charm_image
from game.modes.sting.mode import StingMode
from game.modes.sting.overview import ROAD_HEIGHT, OverviewScene, add_road
from game.modes.sting.parts import CREAM, GOLD, GROUND, TEAL, VIOLET, GuardedPage, draw_poster
from game.modes.sting.readouts import CharmRack, CountdownReadout, LivesReadout
from game.modes.sting.run import Run
from game.modes.sting.words import venom_words
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Buttons, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Look, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.ui.kit.widgets.buttons import Clickable, IconButton

_GROUNDS = {Family.CRAFT: VIOLET, Family.DARE: GROUND, Family.WARD: TEAL}


class CharmCard(Clickable):
    """A charm on offer. `note` stands at its foot, and `digit` is its key."""

    def __init__(
        self, rect: FRect, charm: str, digit: int, note: str, take: Callable[[], object]
    ) -> None:
        self._charm, self._digit, self._note = charm, digit, note
        self._line = _(CHARMS[charm].line)
        value = f"{self._line} {note}".strip()
        super().__init__(rect, f"charm-{digit}", _(CHARMS[charm].name), take, value)

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_poster(canvas, self.rect, _GROUNDS[CHARMS[self._charm].family])
        if look.pointer:
            canvas.box(self.rect, None, GOLD, 16, 3)
        inside = self.rect.inflate(-24, -20)
        if canvas.buttons is Buttons.KEYS:
            cap = FRect(inside.x, inside.y + 2, 26, 26)
            canvas.box(cap, None, CREAM, 6)
            canvas.text(str(self._digit), cap.center, 16, CREAM, "Bold", "centre")
        note, line, name = (cut_bottom(inside, height, 2) for height in (26, 100, 32))
        canvas.image(charm_image(self._charm, canvas.px(min(*inside.size, 150))), inside.center)
        canvas.label(self.label, name, 28, GOLD, "Black", "centre")
        canvas.paragraph(self._line, line, 19, CREAM, "Semibold", "centre")
        if self._note:
            canvas.label(self._note, note, 17, GOLD, "Semibold", "centre")


@lru_cache(maxsize=len(Family))
def worth_of(charm: str, run: Run) -> int:
    """The points that it would have added to the board just cleared."""
    # A charm that only changes the clock can add points by way of the Scales, which misleads.
    scores = CHARMS[charm].move or CHARMS[charm].quiet or CHARMS[charm].clear
    return run.would_have_added(charm) if scores else 0


def _note_on(charm: str, run: Run) -> str:
    if run.untimed and CHARMS[charm].needs_clock:
        return _("This run has no clock.")
    if (worth := worth_of(charm, run)) > 0:
        return _("+{points} on the board just played").format(points=number_words(worth))
    return ""


class ChoiceScene(GuardedPage):
    """The choice of a charm. It lies over the cleared board, and Back leads only to the menu."""

    music = "sting"

    def __init__(self, host: Host, mode: StingMode, run: Run) -> None:
        super().__init__(host, fresh=True)
        self._mode, self._run = mode, run

    def prepare(self, at_rest: bool) -> bool:
        """The table draws the next board's art, since it must hold it once this page has closed."""
        if not isinstance(table := self.host.beneath(self), Scene):
            return False
        table.build_if_stale()
        return table.prepare(at_rest)

    def default_focus(self) -> str:
        return "charm-1"

    def shortcut(self, key: Key) -> None:
        if key.action is Action.DIGIT and 1 <= key.digit <= len(self._run.offer):
            self._take(self._run.offer[key.digit - 1])
        else:
            super().shortcut(key)

    def navigate(self, action: Action) -> None:
        super().navigate(Action.MENU if action is Action.CANCEL else action)

    def build(self, canvas: Canvas) -> None:
        run, self.title = self._run, _("Take a charm")
        body = centred(canvas.area, 1000, 680, margin=18)
        self._add_header(canvas, cut_top(body, 42, 14))
        add_road(self, canvas, cut_top(body, ROAD_HEIGHT, 14), run)
        foot = cut_bottom(body, 46, 12)
        for digit, (charm, cell) in enumerate(zip(run.offer, columns(body, 3, 14), strict=True), 1):
            note = _note_on(charm, run)
            self.add(CharmCard(cell, charm, digit, note, partial(self._take, charm)))
        self.add(CharmRack(cut_left(foot, 368, 12), run.standing, self._list_charms))
        leave = self.going(routes.Menu())
        self.add(IconButton(cut_right(foot, 46, 12), "menu", _("Menu"), "menu", leave, Action.MENU))
        if run.standing.won:
            self.add(Label(foot, venom_words(), 16, canvas.theme.dim, align="right"))

    def _add_header(self, canvas: Canvas, row: FRect) -> None:
        standing = self._run.standing
        width = canvas.width_of(self.title, 30, "Bold") + 2
        self.add(Heading(cut_left(row, width, 18), self.title, 30, weight="Bold"))
        if not self._run.untimed:
            self.add(CountdownReadout(cut_right(row, 96, 12).inflate(0, 6), self._mode))
        self.add(LivesReadout(cut_right(row, 132, 12).inflate(0, -8), standing.lives))
        score = number_words(standing.score)

        def draw(canvas: Canvas, rect: FRect) -> None:
            canvas.text(score, rect.midright, 30, canvas.theme.accent, "Black", "right", rect.w)

        self.add(Picture(row, draw, _("Score"), score, "score"))

    def _list_charms(self) -> None:
        self.host.push(OverviewScene(self.host, self._run))

    def _take(self, charm: str) -> None:
        self.host.sounds.play("star", 1)
        self._mode.take(charm)
        self.host.back()
