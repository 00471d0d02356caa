"""The settings pages. A change takes effect and is saved at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _, language, pgettext
from game.i18n.formats import language_name
from game.i18n.looks import back_title, theme_title
from game.i18n.trophies import trophy_description
from game.scenes.controls import ControlsPage
from game.store.trophies import Trophy
from game.ui import routes
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.theme import THEMES
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page, turned
from game.ui.kit.host import Host
from game.ui.kit.widgets.base import Label, Picture, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.calm_switch import CalmSwitch
from game.ui.kit.widgets.inputs import CarefulChoice, CarefulSlider, Choice, Switch
from game.ui.kit.widgets.swatches import Sample, Swatch, back_sample, theme_sample, words_sample
from game.ui.kit.widgets.tips import HelpMarkLegend
from game.ui.table.cardlets import draw_pile

ROW, GAP, PAD, CAPTION = 46, 10, 18, 190
LANGUAGES_ACROSS = 4
PREVIEW = ("? 9S KS", "? 5C QH", "8D 7D", "? 2H JC", "? TD AS")


class SettingsScene(Page):
    """The settings. Each page is a column of rows, and each row takes a setting's name."""

    def __init__(self, host: Host, page: str, unearned: list[Trophy]) -> None:
        super().__init__(host)
        self.focus, self._page, self._room = "page", page, FRect()
        self._controls = ControlsPage(self)
        self._locks = {
            "theme": {trophy.theme: trophy for trophy in unearned if trophy.theme},
            "card_back": {trophy.back: trophy for trophy in unearned if trophy.back},
        }

    def _pages(self) -> dict[str, tuple[str, Callable[[], None]]]:
        return {
            "general": (_("General"), self._general),
            "look": (_("Look"), self._look),
            "play": (pgettext("settings page", "Play"), self._play),
            "controls": (_("Controls"), lambda: self._controls.build(self._room)),
            "language": (_("Language"), self._language),
        }

    def turn_page(self, by: int) -> None:
        self._turn_to(turned(list(self._pages()), self._page, by))
        self.focus = "page"

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Settings"), 860, 590)
        pages = self._pages()
        titles = {page: title for page, (title, _rows) in pages.items()}
        tabs = cut_right(header, min(header.w, 560))
        self.add(Choice(tabs, "page", _("Page"), titles, self._page, self._turn_to))
        sheet, self._room = self.add(Sheet(body)), body.inflate(-2 * PAD, -2 * PAD)
        pages[self._page][1]()
        sheet.rect.h = self._room.top - GAP + PAD - body.top

    def _general(self) -> None:
        host, calm = self.host, self.session.settings.calm
        self.add(CalmSwitch(cut_top(self._room, 186, GAP), calm, host.change, pictures=True))
        left, right = columns(cut_top(self._room, ROW, GAP), 2, GAP)
        self._switch("large_text", _("Large text"), left)
        screen = _("Full screen")
        self.add(
            Switch(
                right, "full-screen", screen, host.fullscreen, lambda _on: host.toggle_fullscreen()
            )
        )
        left, right = columns(cut_top(self._room, ROW, GAP), 2, GAP)
        self._switch("sound", _("Play sounds"), left)
        self._switch("reduced_motion", _("Reduced motion"), right)
        self._volume("volume", _("Effects"))
        self._volume("music_volume", _("Music"))

    def _look(self) -> None:
        themes = {name: (theme_title(name), theme_sample(theme)) for name, theme in THEMES.items()}
        self._swatches("theme", _("Table"), themes, 56)
        variant = self.host.variant.name
        backs = {name: (back_title(name), back_sample(variant, name)) for name in ("", *BACKS)}
        self._swatches("card_back", _("Card back"), backs, 92)
        self._choice("four_colour", _("Deck"), {True: _("Four colours"), False: _("Two colours")})
        self._choice("panel_side", _("Panel"), {"left": _("Left"), "right": _("Right")})
        self.add(Picture(cut_top(self._room, self._room.h, GAP), self._draw_preview))

    def _play(self) -> None:
        self._switch("one_click", _("One click moves a card"))
        self._switch("mark_partners", _("Mark the partners of the card I point at"))
        self._switch("mark_movable", _("Mark every card that can move"))
        speeds = {"none": _("None"), "slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        self._choice("animation", _("Animation"), speeds)
        shown = {"always": _("Always"), "arcade": _("In Arcade"), "never": _("Never")}
        self._choice("clock", _("Show the clock"), shown)
        when = {"always": _("Always"), "request": _("On request"), "never": _("Never")}
        self._choice("verdict", _("Say whether I can still win"), when)
        self.add(HelpMarkLegend(cut_top(self._room, 44, GAP)))

    def _language(self) -> None:
        names = {code: language_name(code) for code in language.available()}
        options = [("", _("Same as the system")), *names.items()]
        for start in range(0, len(options), LANGUAGES_ACROSS):
            cells = columns(cut_top(self._room, 64, GAP), LANGUAGES_ACROSS, GAP)
            for (code, name), cell in zip(options[start:], cells, strict=False):
                id, choose = f"language-{code or 'system'}", partial(self._setter("language"), code)
                chosen = code == self._value("language")
                self.add(Swatch(cell, id, name, words_sample(name), choose, chosen)).tip = ""
        row = cut_top(self._room, ROW + 8, GAP).move(0, 8).inflate(0, -8)
        self.add(Button(cut_right(row, 190, GAP), "about", _("About"), self.going(routes.About())))
        note = _("Every language but English is model-translated.")
        self.add(Label(row, note, 16, self.host.canvas.theme.dim))

    def _turn_to(self, page: str) -> None:
        self._page, self.music = page, None

    def _value(self, name: str) -> Any:
        return getattr(self.session.settings, name)

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.host.change(**{name: value})

    def _row(self, caption: str, height: float = ROW) -> FRect:
        row = cut_top(self._room, height, GAP)
        self.add(Label(cut_left(row, CAPTION - 10, 10), caption))
        return row

    def _switch(self, name: str, label: str, rect: FRect | None = None) -> None:
        rect = rect or cut_top(self._room, ROW, GAP)
        self.add(Switch(rect, name, label, self._value(name), self._setter(name)))

    def _choice(self, name: str, caption: str, options: Mapping[Any, str]) -> None:
        row = self._row(caption)
        self.add(CarefulChoice(row, name, caption, options, self._value(name), self._setter(name)))

    def _volume(self, name: str, caption: str) -> None:
        def change(volume: int) -> None:
            self.host.change(**{name: volume}, sound=True)
            if name == "volume":
                self.host.sounds.play("place")
            else:
                self.music = "menu"

        self.add(
            CarefulSlider(self._row(caption), name, caption, self._value(name), 100, change, 5)
        )

    def _swatches(
        self, name: str, caption: str, samples: Mapping[str, tuple[str, Sample]], height: float
    ) -> None:
        cells = columns(self._row(caption, height), len(samples), 7)
        for (value, (title, sample)), cell in zip(samples.items(), cells, strict=True):
            lock = _lock_words(self._locks[name].get(value))
            choose = partial(self.host.say, lock) if lock else partial(self._setter(name), value)
            id, chosen = f"{name}-{value or 'own'}", value == self._value(name)
            self.add(Swatch(cell, id, title, sample, choose, chosen, lock)).context = caption

    def _draw_preview(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, canvas.theme.felt, canvas.theme.line)
        count = len(PREVIEW)
        width = min(rect.w / count - 16, (rect.h - 20) / 2)
        area = centred(rect, count * (width + 12) - 12, width * 2)
        for names, column in zip(PREVIEW, columns(area, count, 12), strict=True):
            draw_pile(canvas, column.topleft, width, names)


def _lock_words(trophy: Trophy | None) -> str:
    return _("To unlock: {goal}").format(goal=trophy_description(trophy)) if trophy else ""


def open_settings(host: Host, page: str) -> Page:
    achievements = host.session.store.achievements(host.session.now())
    return SettingsScene(host, page, [each.trophy for each in achievements if not each.earned])
