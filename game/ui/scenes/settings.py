"""Settings. Each takes effect and is saved at once, so the scene is its own preview."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.text import _
from game.ui.kit.art.theme import THEMES, Theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.widgets.base import Label, Look, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_top
from game.ui.kit.widgets.buttons import Clickable
from game.ui.kit.widgets.inputs import Choice, Slider, Switch
from game.ui.table.cardlets import draw_pile

ROW, GAP, CAPTION = 38, 8, 92
PREVIEW = ("? 9S KS", "? 5C QH", "8D 7D", "? 2H JC")


class _Swatch(Clickable):
    def __init__(self, rect: FRect, name: str, theme: Theme, choose: Callable[[], object]) -> None:
        super().__init__(rect, f"theme-{name}", _(theme.title), choose)
        self._theme = theme

    def draw(self, canvas: Canvas, look: Look) -> None:
        own, chosen = self._theme, canvas.theme is self._theme
        edge = canvas.theme.accent if chosen or look.pointer else canvas.theme.line
        canvas.box(self.rect, own.felt, edge, thickness=2.5 if chosen else 1)
        x, y = self.rect.centerx, self.rect.y + 20
        canvas.icon("check" if chosen else "dot", (x, y), 18, own.accent)
        name = own.title.split()[-1].capitalize()
        canvas.text(
            name, (x, self.rect.bottom - 16), 14, own.text, "Semibold", "centre", self.rect.w - 8
        )


class SettingsScene(Page):
    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.host.change(**{name: value})

    def _switch(self, area: FRect, label: str, name: str) -> None:
        value = getattr(self.session.settings, name)
        self.add(Switch(cut_top(area, ROW, GAP), name, label, value, self._setter(name)))

    def _captioned(self, area: FRect, caption: str) -> FRect:
        row = cut_top(area, ROW, GAP)
        self.add(Label(cut_left(row, CAPTION - 8, 8), caption, 16))
        return row

    def _choice(self, area: FRect, caption: str, name: str, options: dict[Any, str]) -> None:
        value = getattr(self.session.settings, name)
        self.add(
            Choice(
                self._captioned(area, caption), name, caption, options, value, self._setter(name)
            )
        )

    def _set_volume(self, volume: int) -> None:
        self.host.change(volume=volume, sound=True)
        self.host.sounds.play("place")

    def build(self, canvas: Canvas) -> None:
        _header, body = self.frame(canvas, _("Settings"), 940, 590)
        left, right = columns(body, 2, 12)
        look = self.sheet(left, _("Look"))
        swatches = columns(cut_top(look, 58, GAP + 2), len(THEMES), 6)
        for (name, theme), rect in zip(THEMES.items(), swatches, strict=True):
            self.add(_Swatch(rect, name, theme, partial(self.host.change, theme=name)))
        self._choice(
            look, _("Deck"), "four_colour", {True: _("Four colours"), False: _("Two colours")}
        )
        self._choice(look, _("Panel"), "panel_side", {"left": _("Left"), "right": _("Right")})
        self._choice(
            look,
            _("Animation"),
            "animation",
            {"none": _("None"), "slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")},
        )
        self._switch(look, _("Large text"), "large_text")
        self.add(Picture(look, self._draw_preview))
        play = self.sheet(cut_top(right, right.h - 158, 12), _("Play"))
        self._switch(play, _("One click moves a card"), "one_click")
        self._switch(play, _("Mark the partners of the card I point at"), "mark_partners")
        self._switch(play, _("Mark every card that can move"), "mark_movable")
        self._switch(play, _("Show the clock"), "show_clock")
        self.add(Label(cut_top(play, 24, 4), _("Say whether I can still win"), 16))
        verdict = self.session.settings.verdict
        self.add(
            Choice(
                cut_top(play, ROW, GAP),
                "verdict",
                _("Verdict"),
                {"always": _("Always"), "request": _("On request"), "never": _("Never")},
                verdict,
                self._setter("verdict"),
            )
        )
        note = _("Being told marks a game as assisted.")
        self.add(Label(cut_top(play, 18), note, 15, canvas.theme.dim))
        sound = self.sheet(right, _("Sound"))
        self._switch(sound, _("Play sounds"), "sound")
        volume = self.session.settings.volume
        self.add(
            Slider(
                self._captioned(sound, _("Volume")),
                "volume",
                _("Volume"),
                volume,
                100,
                self._set_volume,
                5,
            )
        )

    def _draw_preview(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, canvas.theme.felt, canvas.theme.line)
        width = min((rect.w - 60) / 4, (rect.h - 20) / 1.8)
        area = centred(rect, 4 * width + 36, width * 1.8)
        for names, column in zip(PREVIEW, columns(area, 4, 12), strict=True):
            draw_pile(canvas, column.topleft, width, names)
