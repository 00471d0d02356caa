"""A land for each grade, with a trail of puzzles through it."""

import math
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.journey import library, puzzling
from game.modes.journey import puzzle_words as puzzles
from game.modes.journey.map.lands import HORIZON, landscape
from game.modes.journey.map.pieces import LandTab, Sign, Stone
from game.modes.journey.puzzle import GRADES, Puzzle
from game.store.progress import ProgressKind, Standing
from game.ui import routes
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, cut_top

GAP, CORNER = 10, 16


class PuzzlesScene(Page):
    alone = True

    music = "menu"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._grade = GRADES[0]
        self._standings: dict[str, Standing] = {}
        self._shown: object = None

    def enter(self) -> None:
        """It turns to the land of the puzzle that was tried last, or else of the next."""
        standings = self.session.store.progress.all(ProgressKind.PUZZLE)
        tried = [id_ for id_, each in standings.items() if each != self._standings.get(id_)]
        if self._shown is None:
            self._grade = puzzling.level(standings)
        elif tried:
            self._grade = library.puzzles()[max(tried, key=lambda id_: standings[id_].when)].grade
        self._standings = standings
        self.update(0.0)

    def update(self, elapsed: float) -> None:
        if (facts := (self.session.today(), self.session.store.revision)) != self._shown:
            self._shown = facts
            self.refresh()

    def default_focus(self) -> str | None:
        return "next" if puzzling.next_puzzle(self._standings) else super().default_focus()

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Puzzles"), 1240, 760)
        upcoming = puzzling.next_puzzle(self._standings)
        self._totals(cut_right(header, 260))
        self._tabs(cut_top(body, 58, GAP))
        signs = cut_bottom(body, 66, GAP)
        self._map(canvas, body, upcoming)
        self._signs(signs, upcoming)

    def _of(self, some: list[Puzzle]) -> list[Standing]:
        return [self._standings[each.id] for each in some if each.id in self._standings]

    def _totals(self, area: FRect) -> None:
        every = list(library.puzzles().values())
        solved = puzzles.share_words(sum(each.solved for each in self._of(every)), len(every))
        stars = number_words(sum(each.first_try for each in self._of(every)))

        def draw(canvas: Canvas, rect: FRect) -> None:
            y, x = rect.centery, rect.right - canvas.width_of(stars, 22, "Bold")
            canvas.text(stars, (x, y), 22, weight="Bold")
            canvas.image(big_star(canvas.px(32), True, canvas.theme.line), (x - 22, y - 1))
            x -= 60 + canvas.width_of(solved, 22, "Bold")
            canvas.text(solved, (x, y), 22, weight="Bold")
            canvas.icon("check", (x - 18, y), 20, canvas.theme.good)

        told = _("{solved} solved, {stars} at the first try").format(solved=solved, stars=stars)
        self.add(Picture(area, draw, told, id="totals"))

    def _tabs(self, row: FRect) -> None:
        for grade, rect in zip(GRADES, columns(row, len(GRADES), 8), strict=True):
            some, choose = library.of_grade(grade), partial(self._turn_to, grade)
            solved = sum(each.solved for each in self._of(some))
            self.add(LandTab(rect, grade, solved, len(some), grade == self._grade, choose))

    def _turn_to(self, grade: int) -> None:
        self._grade = grade

    def _map(self, canvas: Canvas, area: FRect, upcoming: Puzzle | None) -> None:
        grade, ground = self._grade, area.copy()
        some = library.of_grade(grade)
        cut_top(ground, area.h * HORIZON + 8)
        places, size = _trail(ground.inflate(-56, -12), len(some))
        self.add(Picture(area, partial(_draw_land, grade, places)))
        for number, (puzzle, at) in enumerate(zip(some, places, strict=True), 1):
            rect, standing = centred(area, size, size), self._standings.get(puzzle.id)
            rect.center = at
            go = self.going(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
            self.add(Stone(rect, puzzle.id, grade, number, standing, puzzle == upcoming, go))

    def _signs(self, row: FRect, upcoming: Puzzle | None) -> None:
        first, second, third = columns(row, 3, GAP)
        today = library.of_the_day(self.session.today())
        standing = self._standings.get(today.id)
        state = puzzles.standing_words(standing) if standing else puzzles.grade_words(today.grade)
        go = self.going(routes.OpenMode("journey", f"puzzle:{today.id}"))
        self.add(Sign(first, "of-the-day", _("Puzzle of the day"), state, "calendar", go))

        waiting = puzzling.open_mistakes(self.session)
        state = puzzles.waiting_words(len(waiting))
        sign = Sign(second, "mistakes", _("Your mistakes"), state, "sting", self._open_mistake)
        sign.enabled, sign.helps = bool(waiting), True
        self.add(sign)

        state = puzzles.task_title(upcoming.task) if upcoming else _("All solved!")
        go = self.going(routes.OpenMode("journey", f"puzzle:{(upcoming or today).id}"))
        sign = Sign(third, "next", _("Next puzzle"), state, "play", go)
        sign.primary = sign.enabled = bool(upcoming)
        sign.shortcut = Action.NEW
        self.add(sign)

    def _open_mistake(self) -> None:
        if mistake := puzzling.next_mistake(self.session):
            self.host.open(routes.OpenMode("journey", f"mistake:{mistake.id}"))


def _trail(area: FRect, count: int) -> tuple[tuple[Point, ...], float]:
    """The stones' places, winding to and fro, and their size."""
    lines = max(2, round(math.sqrt(count * area.h / area.w) - 0.2))
    across = math.ceil(count / lines)
    wide, high = area.w / across, area.h / lines
    places = []
    for index in range(count):
        row, step = divmod(index, across)
        column = across - 1 - step if row % 2 else step
        # The two stones of a bend lean toward each other.
        bend = 0.1 * ((step == across - 1) - (step == 0))
        sway = bend + 0.14 * math.sin(column * 0.9 + row * 0.5)
        places.append((area.x + wide * (column + 0.5), area.y + high * (row + 0.5 + sway)))
    return tuple(places), min(52, wide * 0.68, high * 0.68)


def _draw_land(grade: int, places: tuple[Point, ...], canvas: Canvas, rect: FRect) -> None:
    area = canvas.to_pixels(rect)
    if not canvas.theme.plain:
        trail = tuple((x * canvas.scale - area.x, y * canvas.scale - area.y) for x, y in places)
        canvas.blit(landscape(area.size, canvas.px(CORNER), grade, HORIZON, trail), *area.topleft)
    canvas.box(rect, None, canvas.theme.line, CORNER, 1.5)
