"""The cabinet of trophies, and a spotlight on one of them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.i18n.looks import back_title, theme_title
from game.i18n.trophies import progress_words, trophy_description, trophy_title, unlock_words
from game.rules import VARIANTS
from game.rules.levels import ANY, HARD
from game.scenes.awards import CabinetFacts, gather_cabinet
from game.store.trophies import (
    JOURNEY_SHELF,
    SHELVES,
    STING_SHELF,
    TODAY_SHELF,
    Achievement,
    Trophy,
    variant_trophy,
)
from game.ui import routes
from game.ui.kit.art.badges import badge
from game.ui.kit.art.colours import BLACK, GOLD, OLD_GOLD, WHITE, Colour, mix
from game.ui.kit.art.posters import glory
from game.ui.kit.art.theme import theme_named
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.signs import draw_poster, draw_progress
from game.ui.kit.widgets.base import Heading, Label, Look, Paragraph, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from game.ui.kit.widgets.buttons import Button, Clickable
from game.ui.kit.widgets.swatches import Sample, back_sample, theme_sample
from game.ui.routes import Route

SHELF = 16
WOOD: Colour = (112, 68, 36)
LIT: Colour = (104, 58, 168)
UNLIT: Colour = (58, 68, 88)
# Where a trophy is won, if not by way of New deal; and what New deal should open on.
_PLACES: dict[str, Route] = {
    **{trophy.id: routes.Today() for trophy in TODAY_SHELF},
    **{trophy.id: routes.OpenMode("journey") for trophy in JOURNEY_SHELF},
    **{trophy.id: routes.OpenMode("sting") for trophy in STING_SHELF},
    **dict.fromkeys(("sharp-eye", "wiser"), routes.OpenMode("journey", "puzzles")),
    "comeback": routes.History(),
}
_CHOICES = {
    **{variant_trophy(name): {"variant": name} for name in VARIANTS},
    "flawless-hard": {"level": HARD},
    "all-rounder": {"level": HARD},
    "wild": {"level": ANY},
}


def _share(achievement: Achievement) -> float:
    return achievement.have / achievement.trophy.need


def _state(achievement: Achievement) -> str:
    if achievement.earned:
        return _("Earned")
    return progress_words(achievement) if achievement.trophy.need > 1 else _("Not yet earned")


def _prize(trophy: Trophy, variant: str) -> Sample | None:
    if trophy.theme:
        return theme_sample(theme_named(trophy.theme))
    return back_sample(variant, trophy.back) if trophy.back else None


def _draw_shelf(canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    if theme.plain:
        canvas.box(rect, theme.control, theme.line, 3)
        return
    canvas.box(rect.move(0, 3), mix(theme.panel, BLACK, 0.4), radius=4)
    canvas.box(rect, WOOD, mix(WOOD, BLACK, 0.35), 3)
    canvas.fill(FRect(rect.x + 2, rect.y, rect.w - 4, 2.5), mix(WOOD, OLD_GOLD, 0.7))


def _draw_spotlight(canvas: Canvas, rect: FRect, achievement: Achievement) -> None:
    draw_poster(canvas, rect, LIT if achievement.earned else UNLIT, (0.5, 0.45))
    size = canvas.px(min(rect.size) - 16)
    canvas.image(badge(achievement.trophy.id, size, achievement.earned), rect.center)


class _Stand(Clickable):
    """A badge in its place, with its prize beside it and its progress on the shelf's edge."""

    def __init__(
        self,
        rect: FRect,
        achievement: Achievement,
        prize: Sample | None,
        chosen: bool,
        action: Callable[[], object],
    ) -> None:
        trophy = achievement.trophy
        about = trophy_description(trophy), _state(achievement), unlock_words(trophy)
        words = " · ".join(filter(None, about))
        super().__init__(rect, f"trophy-{trophy.id}", trophy_title(trophy), action, words)
        self.tip = "" if chosen else self.label
        self._achievement, self._prize, self._chosen = achievement, prize, chosen

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, niche, earned = canvas.theme, self.rect.copy(), self._achievement.earned
        edge = cut_bottom(niche, SHELF)
        if self._chosen or look.pointer:
            canvas.box(niche, theme.hover if self._chosen else theme.control, radius=10)
        if earned and not theme.plain:
            canvas.image(glory(canvas.to_pixels(niche).size, theme.trim), niche.center)
        size = min(niche.w + 6, niche.h)
        image = badge(self._achievement.trophy.id, canvas.px(size), earned)
        canvas.image(image, (niche.centerx, niche.bottom - size / 2))
        if self._prize:
            width = size * 0.32
            self._prize(canvas, FRect(niche.x, niche.bottom - width * 1.3, width, width * 1.3))
        plate = centred(edge.move(0, 1), niche.w * 0.68, 9)
        if earned:
            canvas.icon("check", plate.center, 14, mix(OLD_GOLD, WHITE, 0.6))
        elif self._achievement.trophy.need > 1:
            draw_progress(canvas, plate, _share(self._achievement), GOLD, mix(WOOD, BLACK, 0.6))

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(2, 2), None, canvas.theme.text, radius=10, thickness=2)


class TrophiesScene(RecordPage[CabinetFacts]):
    music = "menu"

    def __init__(self, host: Host, feed: Feed[CabinetFacts]) -> None:
        super().__init__(host, feed)
        nearest = max(self._cabinet.values(), key=lambda each: (not each.earned, _share(each)))
        self.focus = self._chosen = f"trophy-{nearest.trophy.id}"

    @property
    def _cabinet(self) -> dict[str, Achievement]:
        return {f"trophy-{each.trophy.id}": each for each in self.facts.achievements}

    def build(self, canvas: Canvas) -> None:
        if self.focus and self.focus in self._cabinet:
            self._chosen = self.focus
        header, body = self.frame(canvas, _("Trophies"))
        self._total(cut_right(header, min(header.w, 340)))
        if canvas.portrait:
            about = cut_bottom(body, 290, 12)
            spotlight = cut_left(about, 290, 12)
        else:
            about = cut_right(body, max(264, body.w * 0.3), 12)
            spotlight = cut_top(about, min(about.w, about.h - 350), 12)
        self._shelves(self.sheet(body))
        chosen = self._cabinet[self._chosen]
        self.add(Picture(spotlight, partial(_draw_spotlight, achievement=chosen)))
        self._describe(canvas, self.sheet(about), chosen)

    def _total(self, rect: FRect) -> None:
        have, need = sum(each.earned for each in self._cabinet.values()), len(self._cabinet)
        words = _("{have} of {need}").format(have=number_words(have), need=number_words(need))
        self.add(Label(cut_right(rect, 110, 8), words, 24, weight="Black", align="right"))
        self.add(Picture(centred(rect, rect.w, 14), partial(draw_progress, share=have / need)))

    def _shelves(self, area: FRect) -> None:
        cabinet, across = self._cabinet, max(map(len, SHELVES))
        for shelf, row in zip(SHELVES, rows(area, len(SHELVES), 6), strict=True):
            self.add(Picture(cut_bottom(row.inflate(12, 0), SHELF), _draw_shelf))
            cells = columns(centred(row, row.w * len(shelf) / across, row.h), len(shelf), 2)
            for trophy, cell in zip(shelf, cells, strict=True):
                id, prize = f"trophy-{trophy.id}", _prize(trophy, self.host.variant.name)
                self.add(_Stand(cell, cabinet[id], prize, id == self._chosen, self._to_button))

    def _describe(self, canvas: Canvas, area: FRect, chosen: Achievement) -> None:
        theme, trophy = canvas.theme, chosen.trophy
        title = trophy_title(trophy)
        self.add(Heading(cut_top(area, 40, 2), title, 26, theme.accent, "Black", "centre"))
        if not chosen.earned:
            rect, go = cut_bottom(area, 42, 8), partial(self._go_for, trophy)
            self.add(Button(rect, "act", _("Go for it"), go, primary=True))
        if prize := _prize(trophy, self.host.variant.name):
            self._add_prize(canvas, area, chosen, prize)
        goal = trophy_description(trophy)
        room = cut_top(area, min(area.h - 46, canvas.height_of(goal, 18, area.w)), 6)
        self.add(Paragraph(room, goal, 18, align="centre"))
        ink = theme.good if chosen.earned else theme.dim
        self.add(Label(cut_top(area, 24, 4), _state(chosen), 17, ink, "Bold", "centre"))
        if trophy.need > 1 and not chosen.earned:
            bar = centred(cut_top(area, 12), 240, 12)
            self.add(Picture(bar, partial(draw_progress, share=_share(chosen))))

    def _add_prize(self, canvas: Canvas, area: FRect, chosen: Achievement, prize: Sample) -> None:
        theme, trophy = canvas.theme, chosen.trophy
        setting, value = ("theme", trophy.theme) if trophy.theme else ("card_back", trophy.back)
        if chosen.earned:
            in_use = getattr(self.facts.settings, setting) == value
            label, use = _("In use") if in_use else _("Use it"), partial(self._use, setting, value)
            rect = cut_bottom(area, 42, 8)
            self.add(Button(rect, "act", label, use, primary=True, enabled=not in_use))
        row = cut_bottom(area, 78, 8)
        self.add(Picture(row.copy(), lambda canvas, rect: canvas.box(rect, theme.control)))
        row.inflate_ip(-12, -10)
        self.add(Picture(cut_left(row, 56, 10), prize))
        name = theme_title(value) if trophy.theme else back_title(value)
        self.add(Label(cut_bottom(row, 30), name, 20, weight="Bold"))
        self.add(Label(row, unlock_words(trophy), 16, theme.dim))

    def _to_button(self) -> None:
        if self.host.using_keys and (button := self.find("act")) and button.enabled:
            self.focus = button.id

    def _go_for(self, trophy: Trophy) -> None:
        self.focus = self._chosen
        self.host.change(**_CHOICES.get(trophy.id, {}))
        self.host.open(_PLACES.get(trophy.id, routes.NewDeal()))

    def _use(self, setting: str, value: str) -> None:
        self.focus = self._chosen
        self.host.change(**{setting: value})


def open_trophies(host: Host) -> Scene:
    return TrophiesScene(host, Feed(host.session, gather_cabinet))
