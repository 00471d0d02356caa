"""The title screen: the emblem on one side, and what there is to play on the other."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _, title
from game.i18n.cards import variant_title
from game.i18n.deals import deal_words
from game.play.deals import Deal
from game.rules import Variant
from game.scenes.awards import announce_awards
from game.scenes.menu import tiles
from game.scenes.menu.facts import MenuFacts, gather_menu
from game.scenes.menu.hero import VariantMedals, draw_name
from game.scenes.menu.showcase import Showcase
from game.scenes.menu.tiles import TileButton, WideTile
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from game.ui.kit.widgets.buttons import IconButton
from game.ui.kit.widgets.calm_switch import CalmSwitch
from game.ui.table.miniature import miniature

GAP = 12


class MenuScene(RecordPage[MenuFacts]):
    music = "menu"
    alone = True

    def __init__(self, host: Host, feed: Feed[MenuFacts], announce: Callable[[], object]) -> None:
        super().__init__(host, feed)
        self.stage, self._announce = Showcase(host), announce

    def enter(self) -> None:
        self._announce()
        super().enter()

    @property
    def ambient(self) -> bool:
        return self.host.is_on_top(self) and self.stage.lively

    @property
    def animating(self) -> bool:
        return self.stage.opening

    def step(self) -> None:
        if self.host.is_on_top(self) or self.stage.opening:
            self.stage.step()

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        if (emblem := self.find("emblem")) and self.stage.lively:
            yield from self.stage.art_ahead(canvas, emblem.rect)

    def build(self, canvas: Canvas) -> None:
        self.title = variant_title(self.facts.variant)
        area = centred(canvas.area, 1180, 1320 if canvas.portrait else 680, margin=20)
        foot = cut_bottom(area, 56, 14)
        if canvas.portrait:
            menu = centred(cut_bottom(area, min(640, area.h * 0.52), 20), 720, 640)
        else:
            menu = cut_right(area, min(540, max(404, area.w * 0.48)), 20)
        self._menu(menu)
        settings = self.facts.settings
        offers_styles = self.facts.newcomer and not settings.style_chosen
        self._hero(centred(area, 640, 720), offers_styles)
        room = centred(
            cut_left(foot, 220 if canvas.portrait or foot.w < 1000 else area.w, 20), 260, 48
        )
        if offers_styles:
            self.add(
                Label(room, _("You can switch at any time."), 16, canvas.theme.dim, align="centre")
            )
        else:
            self.add(CalmSwitch(room, settings.calm, self.host.change))
        self._others(centred(foot, 720, foot.h))

    def _menu(self, menu: FRect) -> None:
        under_way = bool(self.facts.under_way or self.facts.resumed)
        offer = not self.facts.settings.tutorial_offered
        height = 68 if under_way and offer else 100 if menu.h > 500 else 88
        if under_way:
            self._continue(cut_top(menu, height, GAP))
        if offer:
            self._lessons(cut_top(menu, height, GAP), primary=not under_way)
        self._tiles(menu)

    def _hero(self, area: FRect, offers_styles: bool) -> None:
        """A newcomer chooses a style here, and has the variants in its place afterwards."""
        variant, height = self.facts.variant, 196 if offers_styles else 102
        choice = centred(cut_bottom(area, height, 6), 520, height)
        name = cut_bottom(area, min(132, max(108, area.h * 0.28)))
        self.add(Picture(area, self.stage.draw, self.title, id="emblem")).live = True
        self.add(Picture(name, partial(draw_name, variant=variant)))
        if offers_styles:
            self.add(CalmSwitch(choice, self.facts.settings.calm, self.host.change, pictures=True))
        else:
            self.add(VariantMedals(choice, variant, self._choose))

    def _choose(self, variant: Variant) -> None:
        self.host.change(variant=variant.name)

    def _continue(self, row: FRect) -> None:
        """It goes back to the game that was played last, as a launch does."""
        attempts, tile = self.facts.under_way, self.facts.resumed
        beside = cut_right(row, 44, 8) if attempts else None
        if tile and tile.resume:
            route, state, picture = tile.resume, [tile.title, tile.state], tiles.on_its_colour(tile)
        else:
            attempt, timed = attempts[0], self.facts.settings.show_clock
            route, picture = routes.OpenDeal(Deal.of(attempt)), miniature(attempt.game.position)
            state = [deal_words(Deal.of(attempt)), title.attempt_state(attempt, timed)]
        self.add(WideTile(row, "continue", _("Continue"), self.going(route), state, picture))
        if beside:
            label, action = _("Games under way"), self.going(routes.UnderWay())
            self.add(tiles.CountButton(beside, "under-way", label, len(attempts), action))

    def _lessons(self, row: FRect, primary: bool) -> None:
        beside, state = cut_right(row, 44, 8), [_("Short lessons that you play")]
        learn = self.going(routes.OpenMode("journey", "next"))
        self.add(
            WideTile(row, "learn", _("Learn to play"), learn, state, tiles.first_move)
        ).primary = primary
        skip = partial(self.host.change, tutorial_offered=True)
        self.add(
            IconButton(centred(beside, 44, 44), "no-thanks", _("Skip the lessons"), "cross", skip)
        )

    def _tiles(self, area: FRect) -> None:
        first, *others = self.facts.tiles
        shown = [first, tiles.today_tile(self.facts.today), *others]
        pairs = [shown[index : index + 2] for index in range(0, len(shown), 2)]
        for pair, band in zip(pairs, rows(area, len(pairs), GAP), strict=True):
            for tile, cell in zip(pair, columns(band, len(pair), GAP), strict=True):
                self.add(TileButton(cell, tile, self.going(tile.route)))

    def _others(self, row: FRect) -> None:
        buttons = [
            ("trophies", _("Trophies"), "trophy", self.going(routes.Trophies())),
            ("stats", _("Statistics"), "stats", self.going(routes.Stats())),
            ("settings", _("Settings"), "settings", self.going(routes.OpenSettings())),
            ("help", _("Help"), "help", self.going(routes.Help())),
            ("quit", _("Quit"), "quit", self.host.quit),
        ]
        for button, rect in zip(buttons, columns(row, len(buttons), 2), strict=True):
            self.add(tiles.MenuButton(rect, *button))

    def navigate(self, action: Action) -> None:
        if action not in (Action.MENU, Action.CANCEL):
            super().navigate(action)


def open_menu(host: Host) -> Scene:
    return MenuScene(host, Feed(host.session, gather_menu), partial(announce_awards, host))
