"""The title screen."""

import math
from datetime import timedelta
from functools import partial

from pygame import FRect

from game.rules import VARIANTS, Card, Variant
from game.rules.notation import format_time
from game.store import DailyMark
from game.text import N_, _
from game.text.cards import level_title, variant_title
from game.ui import routes
from game.ui.kit.art.logo import logo
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import variant_choice
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Picture, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton

_FAN = (Card(13, "C"), Card(12, "H"), Card(1, "S"), Card(12, "C"), Card(11, "D"))
_FAN_DEGREES = 27
_TAGLINES = {
    "scorpion": N_("Four suits, King to Ace. Mind the sting."),
    "wasp": N_("Scorpion’s kinder cousin: any card fills a gap."),
}
_DAILY_STATES = {
    DailyMark.ON_THE_DAY: N_("✓ won"),
    DailyMark.LATER: N_("✓ won"),
    DailyMark.TRIED: N_("tried"),
}
MENU_WIDTH = 372


def countdown(left: timedelta) -> str:
    hours, minutes = divmod(math.ceil(left.total_seconds() / 60), 60)
    if hours and minutes:
        return _("{hours} h {minutes} min").format(hours=hours, minutes=minutes)
    return (_("{hours} h") if hours else _("{minutes} min")).format(hours=hours, minutes=minutes)


class MenuScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._countdown = ""

    def update(self, elapsed: float) -> None:
        if (left := countdown(self.session.until_tomorrow())) != self._countdown:
            self._countdown = left
            self.refresh()

    def build(self, canvas: Canvas) -> None:
        in_hand = self.session.in_hand
        resumable = in_hand is not None and not in_hand.game.position.won
        offer = not self.session.settings.tutorial_offered
        height = 426 + 62 * (resumable + offer)
        area = centred(canvas.area, 1060, 1200, margin=16)
        if canvas.portrait:
            hero, menu = cut_top(area, area.h - height, 0), area
        else:
            menu, hero = cut_right(area, MENU_WIDTH, 12), area
        self.add(Picture(hero, self._draw_hero, variant_title(self.session.variant)))
        inside = self.add(Sheet(centred(menu, MENU_WIDTH, height))).rect.inflate(-36, -36)
        if in_hand and resumable:
            deal, time = in_hand.game, format_time(in_hand.seconds)
            detail = _("{variant} #{number} · move {move}").format(
                variant=variant_title(deal.variant), number=deal.number, move=in_hand.game.cursor
            )
            detail += f" · {time}" if self.session.settings.show_clock else ""
            row = cut_top(inside, 54, 8)
            self.add(
                Button(
                    row,
                    "continue",
                    _("Continue"),
                    self.going(routes.Table()),
                    primary=True,
                    detail=detail,
                    size=19,
                )
            )
        level = level_title(self.session.settings.level)
        self.add(
            Button(
                cut_top(inside, 54, 8),
                "new-deal",
                _("New deal"),
                self.going(routes.NewDeal()),
                Action.NEW,
                primary=not resumable,
                detail=f"{variant_title(self.session.variant)} · {level}",
                size=19,
            )
        )
        if offer:
            row = cut_top(inside, 54, 8)
            dismiss = cut_right(row, 40, 6)
            detail = _("A guided first game, in one minute")
            self.add(
                Button(
                    row,
                    "learn",
                    _("Learn to play"),
                    self.going(routes.Tutorial()),
                    detail=detail,
                    size=19,
                )
            )
            decline = partial(self.host.change, tutorial_offered=True)
            self.add(IconButton(dismiss, "no-thanks", _("No thanks"), "cross", decline))
        self.add(variant_choice(cut_top(inside, 40, 12), self.session.variant, self._choose))
        self._dailies(canvas, cut_top(inside, 80, 14))
        self._others(inside)

    def _choose(self, variant: Variant) -> None:
        self.host.change(variant=variant.name)

    def _dailies(self, canvas: Canvas, area: FRect) -> None:
        session, theme = self.session, canvas.theme
        heading = cut_top(area, 22, 4)
        self.add(Label(cut_left(heading, 120), _("Today’s deals"), 16, theme.accent, "Bold"))
        left = _("New in {time}").format(time=countdown(session.until_tomorrow()))
        self.add(Label(heading, left, 15, theme.dim, align="right"))
        for variant, rect in zip(VARIANTS.values(), columns(area, len(VARIANTS)), strict=True):
            deal = session.todays_deal(variant)
            mark = session.store.daily_marks(variant).get(session.today())
            state = _(_DAILY_STATES[mark]) if mark else _("not played")
            detail = f"{level_title(deal.level)} · {state}"
            play = partial(self._play_daily, variant)
            self.add(
                Button(rect, f"daily-{variant.name}", variant_title(variant), play, detail=detail)
            )

    def _play_daily(self, variant: Variant) -> None:
        self.host.open(routes.OpenDeal(self.session.todays_deal(variant)))

    def _others(self, area: FRect) -> None:
        host, going = self.host, self.going
        screen = _("Window") if host.fullscreen else _("Full screen")
        buttons = [
            ("calendar", _("Calendar"), going(routes.Calendar()), None),
            ("by-number", _("Deal by number"), going(routes.DealByNumber()), None),
            ("stats", _("Statistics"), going(routes.Stats()), None),
            ("history", _("History"), going(routes.History()), None),
            ("settings", _("Settings"), going(routes.Settings()), None),
            ("help", _("How to play"), going(routes.Help()), Action.HELP),
            ("full-screen", screen, host.toggle_fullscreen, Action.FULLSCREEN),
            ("quit", _("Quit"), host.quit, None),
        ]
        cells = [cell for _ in range(4) for cell in columns(cut_top(area, 39, 8), 2)]
        for (id, label, action, key), rect in zip(buttons, cells, strict=True):
            self.add(Button(rect, id, label, action, key, size=16, flush_left=True))

    def _draw_hero(self, canvas: Canvas, rect: FRect) -> None:
        theme, variant = canvas.theme, self.session.variant
        unit = min(rect.w / 560, rect.h / 560, 1.15)
        x, y = rect.centerx, rect.centery - 20 * unit
        deck = canvas.deck(132 * unit)
        for place in (-2, 2, -1, 1, 0):
            angle = math.radians(place * _FAN_DEGREES)
            centre = x + 196 * unit * math.sin(angle), y + (30 - 178 * math.cos(angle)) * unit
            canvas.image(deck.turned(_FAN[place + 2], -place * _FAN_DEGREES), centre)
        canvas.image(logo(canvas.px(236 * unit), theme, variant.name), (x, y + 24 * unit))
        title = "\u2009".join(variant_title(variant).upper())
        canvas.text(title, (x, y + 190 * unit), 66 * unit, theme.text, "Black", "centre")
        canvas.text(
            " ".join(_("SOLITAIRE")),
            (x, y + 240 * unit),
            21 * unit + 2,
            theme.accent,
            "Bold",
            "centre",
        )
        for side in (-1, 1):
            rule = FRect(0, y + 239.5 * unit, 92 * unit, 1.5)
            rule.centerx = x + side * 146 * unit
            canvas.fill(rule, theme.accent)
        tagline = _(_TAGLINES.get(variant.name, _TAGLINES["scorpion"]))
        canvas.text(tagline, (x, y + 276 * unit + 4), 17, theme.dim, align="centre", fit=rect.w)

    def navigate(self, action: Action) -> None:
        if action is not Action.MENU:
            super().navigate(action)
