"""The help: a rail of chapters, and the open one beside it."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.i18n import _
from game.rules import Variant
from game.scenes.help.keys import add_keys
from game.scenes.help.topics import Chapter, Topic, chapters
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page, turned
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.signs import draw_creature
from game.ui.kit.widgets.base import Heading, Label, Look, Paragraph, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    rows,
)
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Choice

GAP = 10
MOST_ROWS = 4
_TURNS = {
    **dict.fromkeys((Action.UP, Action.PAGE_UP), Action.LEFT),
    **dict.fromkeys((Action.DOWN, Action.PAGE_DOWN), Action.RIGHT),
}


class _Rail(Choice[str]):
    def __init__(
        self, rect: FRect, book: Mapping[str, Chapter], page: str, turn: Callable[[str], object]
    ) -> None:
        titles = {name: chapter.title for name, chapter in book.items()}
        super().__init__(rect, "page", _("Page"), titles, page, turn)
        self._icons = [chapter.icon for chapter in book.values()]
        for option, row in zip(self.parts, rows(rect.inflate(-10, -10), len(book), 0), strict=True):
            option.rect.update(row)

    def press(self, key: Key) -> bool:
        return super().press(Key(_TURNS.get(key.action, key.action)))

    def point(self, pointer: Pointer) -> None:
        for option in self.parts:
            if pointer.kind == "release" and option.rect.collidepoint(pointer.at):
                option.select()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.sheet(self.rect)
        for option, icon in zip(self.parts, self._icons, strict=True):
            row, sign, ink = option.rect.copy(), theme.accent, theme.text
            if option.selected:
                canvas.box(row, theme.accent, radius=10)
                sign = ink = theme.on_accent
            elif look.pointer and row.collidepoint(look.pointer):
                canvas.box(row, theme.control, radius=10)
            at = cut_left(row, 42).center
            if isinstance(icon, Variant):
                draw_creature(canvas, at, 32, icon, sign)
            else:
                canvas.icon(icon, at, 22, sign)
            canvas.label(option.label, row.inflate(-4, 0), 17, ink, "Semibold")

    def draw_focus(self, canvas: Canvas) -> None:
        ring = self.parts[self._index].rect.inflate(6, 6)
        canvas.box(ring, None, canvas.theme.text, radius=12, thickness=2)


class HelpScene(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = "rules"
        self.focus = "page"

    def _turn_to(self, page: str) -> None:
        self._page = page

    def turn_page(self, by: int) -> None:
        self._page = turned(list(chapters()), self._page, by)

    def navigate(self, action: Action) -> None:
        if action is not Action.HELP:
            super().navigate(action)

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("How to play"), 1060, 700)
        learn, rect = self.going(routes.OpenMode("journey")), cut_right(header, 190)
        self.add(Button(rect, "learn", _("Journey"), learn, icon="lesson"))
        book = chapters()
        self.add(
            _Rail(cut_left(body, max(184, body.w * 0.22), GAP), book, self._page, self._turn_to)
        )
        chapter = book[self._page]
        if not (topics := chapter.topics):
            change, rect = self.going(routes.OpenSettings("controls")), cut_right(header, 160)
            self.add(Button(rect.move(-GAP, 0), "change", _("Change"), change, icon="settings"))
            add_keys(self, canvas, self.sheet(body))
            return
        if isinstance(chapter.icon, Variant):
            self._opening(self.sheet(cut_top(body, body.h * 0.46, GAP)), topics[0])
            topics = topics[1:]
        if len(topics) > MOST_ROWS:
            self._gallery(canvas, body, topics)
            return
        for topic, row in zip(topics, rows(body, len(topics), GAP), strict=True):
            inside = self.sheet(row).inflate(10, 2)
            self.add(Picture(cut_left(inside, inside.w * 0.34, 18), topic.picture))
            self._words(canvas, inside, topic)

    def _gallery(self, canvas: Canvas, body: FRect, topics: tuple[Topic, ...]) -> None:
        """In two rows, with each picture above its words."""
        cells = grid(body, 2, len(topics) // 2, GAP, GAP)
        for topic, cell in zip(topics, cells, strict=True):
            inside = self.sheet(cell).inflate(12, 8)
            words = max(canvas.height_of(each.text, 16, inside.w) for each in topics)
            self.add(Picture(cut_top(inside, inside.h - words - 32, 6), topic.picture))
            self.add(Heading(cut_top(inside, 26), topic.title, 20, canvas.theme.accent, "Black"))
            self.add(Paragraph(inside, topic.text, 16))

    def _opening(self, area: FRect, topic: Topic) -> None:
        area.inflate_ip(10, 2)
        self.add(Label(cut_bottom(area, 40, 4), topic.text, 19, weight="Semibold", align="centre"))
        self.add(Picture(area, topic.picture))

    def _words(self, canvas: Canvas, area: FRect, topic: Topic) -> None:
        size = 18 if area.w < 420 else 20
        area = centred(area, area.w, 32 + canvas.height_of(topic.text, size, area.w))
        self.add(Heading(cut_top(area, 28, 4), topic.title, size + 5, canvas.theme.accent, "Black"))
        self.add(Paragraph(area, topic.text, size))
